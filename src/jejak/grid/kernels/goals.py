"""Routes with many goals, or with cells to avoid."""

from math import inf

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import raw
from jejak.grid.kernels.best_first import EXHAUSTED
from jejak.grid.kernels.corridors import suits
from jejak.grid.kernels.estimate import Box
from jejak.grid.kernels.jump_tables import Jumps
from jejak.grid.kernels.routes import (
    BLOCKED,
    UNLIMITED,
    Found,
    add_goal_distances,
    may_be_joined,
    route_in_maze,
    route_to,
)
from jejak.grid.kernels.scratch import AVOID, BESIDE_AVOIDED, GOAL, LANDMARKS, NO_WAY, Scratch
from jejak.grid.kernels.search import MARKED, TO_GOAL, Aim, Hints
from jejak.grid.kernels.stops import clear_lines, flag_lines
from jejak.grid.kernels.terrain import Terrain, locate


@kernel
def route_to_any(
    terrain: Terrain,
    hints: Hints,
    jumps: Jumps | None,
    scratch: Scratch,
    start: int,
    goals: Array,
    avoided: Array,
    most_expanded: int,
    in_vain: bool,
) -> Found:
    """The route to the nearest goal. `in_vain` heads for goals that cannot be reached, and never arrives."""
    terrain, hints, jumps, scratch = raw(terrain), raw(hints), raw(jumps), raw(scratch)
    marks = scratch.marks
    for cell in avoided:
        marks[cell] = AVOID
    box, goal_cost, free, chosen = _mark_goals(terrain, hints, scratch, start, goals, in_vain)
    if not chosen:
        found = EXHAUSTED if free else BLOCKED, inf, 0
    elif len(goals) == 1 and most_expanded == UNLIMITED and not in_vain and suits(terrain, hints):
        found = route_in_maze(terrain, hints, scratch, start, goals[0])
    else:
        if jumps is not None:
            for cell in avoided:
                _mark_neighbours(terrain, scratch, cell, BESIDE_AVOIDED)
        aim = Aim(TO_GOAL, box, MARKED, goal_cost, inf, inf, most_expanded)
        found = route_to(terrain, hints, jumps, scratch, start, aim)
        if jumps is not None:
            for cell in avoided:
                _mark_neighbours(terrain, scratch, cell, 0)

    for cell in avoided:
        marks[cell] = 0
    for cell in goals:
        marks[cell] = 0
    clear_lines(terrain, scratch)
    return found


@helper
def _mark_goals(
    terrain: Terrain, hints: Hints, scratch: Scratch, start: int, goals: Array, in_vain: bool
) -> tuple[Box, float, int, int]:
    """Give the box and least cost of the goals that are chosen, and how many are free and chosen."""
    box, goal_cost, free, chosen = Box(terrain.width, terrain.height, 0, 0), inf, 0, 0
    for cell in goals:
        is_free = terrain.cost[cell] < inf and scratch.marks[cell] != AVOID
        free += is_free
        if in_vain or (is_free and may_be_joined(hints, start, cell)):
            x, y = locate(terrain, cell)
            box = Box(min(box.left, x), min(box.top, y), max(box.right, x), max(box.bottom, y))
            goal_cost = 0.0 if in_vain else min(goal_cost, terrain.cost[cell])
            add_goal_distances(hints, scratch, cell, not chosen)
            scratch.marks[cell] |= 0 if in_vain else GOAL
            flag_lines(terrain, scratch, x, y)
            chosen += 1
    if in_vain:  # landmarks would only mislead
        for landmark in range(LANDMARKS):
            scratch.goal_distances[landmark], scratch.goal_distances[LANDMARKS + landmark] = NO_WAY, 0
    return box, goal_cost, free, chosen


@helper
def _mark_neighbours(terrain: Terrain, scratch: Scratch, cell: int, mark: int) -> None:
    """Jumps skip a route only for a twin that passes one tile away, so next to an avoided cell they stop."""
    x, y = locate(terrain, cell)
    for row in range(max(y - 1, 0), min(y + 2, terrain.height)):
        for column in range(max(x - 1, 0), min(x + 2, terrain.width)):
            other = row * terrain.width + column
            scratch.marks[other] = scratch.marks[other] & ~BESIDE_AVOIDED | mark
            flag_lines(terrain, scratch, column, row)
