"""The lab's picture in the menu: a search that spreads round a wall."""

import numpy as np

from jejak import Problem, explain
from jejak.games.lab import art
from jejak.games.window import Canvas, style

START, GOAL = (3, 4), (16, 3)


def paint(canvas: Canvas) -> None:
    cost, height = np.ones((9, 19)), np.zeros((9, 19))
    cost[1:6, 8] = cost[1, 5:8] = cost[4:, 13] = np.inf
    cost[6:, 1:5] = cost[:2, 11:15] = 5
    height[6:, 15:], height[7:, 16:] = 1, 3

    def moves(tile: tuple[int, int]) -> list[tuple[None, tuple[int, int], float]]:
        beside = [(tile[0] + dx, tile[1] + dy) for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))]
        return [
            (None, (x, y), cost[y, x]) for x, y in beside if 0 <= x < 19 and 0 <= y < 9 and cost[y, x] < 9
        ]

    trace = explain(
        Problem(START, GOAL.__eq__, moves, lambda at: abs(at[0] - GOAL[0]) + abs(at[1] - GOAL[1]))
    )
    colours = art.ground_colours(cost, height)
    for place, (x, y) in enumerate(trace.expanded):
        colours[y, x] = style.mix(art.FLOOR, style.VISITED, 0.25 + 0.4 * place / len(trace))
    for node in trace.frontier(-1):
        colours[node.state[::-1]] = style.mix(art.FLOOR, style.FRONTIER, 0.8)
    scene = canvas.moved((-2, -6))
    art.draw_colours(scene, colours)
    art.paint_details(scene, cost, height, 1)
    art.draw_way(scene, list(trace.route), style.ROUTE, 4)
    for tile, marker in ((START, art.paint_start), (GOAL, art.paint_goal)):
        scene.stamp(scene.sprite((26, 26), marker), art.centre(tile))
