"""The kernels that find routes."""

from math import inf

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import pick, raw
from jejak.grid.kernels.best_first import best_first
from jejak.grid.kernels.corridors import Maze, meet
from jejak.grid.kernels.estimate import Box, open_distance
from jejak.grid.kernels.jump_tables import Jumps
from jejak.grid.kernels.jumps import last_run
from jejak.grid.kernels.regions import region_of
from jejak.grid.kernels.scratch import LANDMARKS, Scratch, start_from
from jejak.grid.kernels.search import BLOCKED, EXHAUSTED, OFF_MAP, TO_GOAL, UNLIMITED, Aim, Found, Hints
from jejak.grid.kernels.terrain import Terrain, locate, offset

Method = Maze | Jumps | None
"""How to search: from both ends, by jumps, or step by step."""


@kernel
def route_between(
    terrain: Terrain,
    hints: Hints,
    method: Method,
    scratch: Scratch,
    x: int,
    y: int,
    to_x: int,
    to_y: int,
) -> Found:
    terrain, hints, method, scratch = raw(terrain), raw(hints), raw(method), raw(scratch)
    if (x | y | to_x | to_y) < 0 or max(x, to_x) >= terrain.width or max(y, to_y) >= terrain.height:
        return OFF_MAP, inf, 0
    start, goal = y * terrain.width + x, to_y * terrain.width + to_x
    if max(terrain.cost[start], terrain.cost[goal]) == inf:
        return BLOCKED, inf, 0
    if not may_be_joined(hints, start, goal):
        return EXHAUSTED, inf, 0
    add_goal_distances(hints, scratch, goal, True)
    aim = Aim(TO_GOAL, Box(to_x, to_y, to_x, to_y), goal, terrain.cost[goal], inf, inf, UNLIMITED)
    found: Found = pick(method, Maze, meet, best_route)(terrain, hints, method, scratch, start, aim)
    return found


@helper
def may_be_joined(hints: Hints, start: int, goal: int) -> bool:
    return not hints.labelled or region_of(hints.regions, start) == region_of(hints.regions, goal)


@helper
def add_goal_distances(hints: Hints, scratch: Scratch, goal: int, is_first: bool) -> None:
    if hints.landmark_unit:
        bounds = scratch.goal_distances
        for landmark in range(LANDMARKS):
            greatest = least = hints.landmarks[goal * LANDMARKS + landmark]
            if not is_first:
                greatest, least = max(greatest, bounds[landmark]), min(least, bounds[LANDMARKS + landmark])
            bounds[landmark], bounds[LANDMARKS + landmark] = greatest, least if hints.symmetric else 0


@helper
def best_route(
    terrain: Terrain, hints: Hints, jumps: Jumps | None, scratch: Scratch, start: int, aim: Aim
) -> Found:
    by_portal = inf
    for place in range(len(terrain.portals)):
        x, y = locate(terrain, terrain.portals[place].end)
        onward = hints.cheapest * open_distance(terrain, aim.box, x, y)
        by_portal = min(by_portal, terrain.portals[place].cost + onward)
    start_from(scratch, terrain.width * terrain.height, start)
    aim = Aim(TO_GOAL, aim.box, aim.goal, aim.goal_cost, by_portal, inf, aim.most_expanded)
    goal, expanded = best_first(terrain, hints, jumps, scratch, aim, 1)
    if goal < 0:
        return goal, inf, expanded
    return _retrace(terrain, jumps, scratch, goal), scratch.cost_so_far[goal], expanded


@helper
def _retrace(terrain: Terrain, jumps: Jumps | None, scratch: Scratch, cell: int) -> int:
    """Write the route to `cell` at the end of `scratch.pairs`, backwards, and give its first row."""
    row = terrain.width * terrain.height
    x, y = locate(terrain, cell)
    while row:
        row -= 1
        scratch.pairs[2 * row], scratch.pairs[2 * row + 1] = x, y
        parent = scratch.came_from[cell]
        parent = max(parent, ~parent)
        if parent == cell:
            break
        from_x, from_y = locate(terrain, parent)
        if jumps is not None:  # fill in the run, and then the sweep before it
            across, down = abs(x - from_x), abs(y - from_y)
            swept = min(across, down) if terrain.diagonal else down
            ran = across + down - swept * (1 + terrain.diagonal)
            dx, dy = offset(last_run(terrain, x - from_x, y - from_y))
            row = _write_line(scratch.pairs, row, x - dx, y - dy, -dx, -dy, ran - (not swept))
            x, y = x - ran * dx, y - ran * dy
            dx, dy = (x > from_x) - (x < from_x), (y > from_y) - (y < from_y)
            row = _write_line(scratch.pairs, row, x - dx, y - dy, -dx, -dy, swept - 1)
        cell, x, y = parent, from_x, from_y
    return row


@helper
def _write_line(points: Array, row: int, x: int, y: int, dx: int, dy: int, count: int) -> int:
    while count > 0 and row:
        row, count = row - 1, count - 1
        points[2 * row], points[2 * row + 1] = x, y
        x, y = x + dx, y + dy
    return row


@kernel
def retrace_steps(terrain: Terrain, scratch: Scratch, cell: int) -> int:
    """The route to any cell that the last search reached step by step."""
    return _retrace(raw(terrain), None, raw(scratch), cell)


@kernel
def route_batch(
    terrain: Terrain,
    hints: Hints,
    method: Method,
    scratch: Scratch,
    trips: Array,
    found: Array,
    points: Array,
) -> tuple[int, int]:
    """Route each row (x, y, to_x, to_y) of `trips`, until one fails or `points` is full.

    Give the number of trips that are done, and how much of `points` they fill.
    """
    used, cells = 0, raw(terrain).width * raw(terrain).height
    source, target = raw(scratch).pairs, raw(points)
    for trip in range(len(trips)):
        x, y, to_x, to_y = trips[trip, 0], trips[trip, 1], trips[trip, 2], trips[trip, 3]
        first, cost, expanded = route_between(terrain, hints, method, scratch, x, y, to_x, to_y)
        size = 2 * (cells - first)
        if first < 0 or used + size > len(points):
            return trip, used
        for place in range(size):
            target[used + place] = source[2 * first + place]
        used += size
        found[trip].length, found[trip].cost, found[trip].expanded = cells - first, cost, expanded
    return len(trips), used
