"""Routes with many goals, or with cells to avoid."""

from math import inf

from numba import int64

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import pick, raw, trailing_zeros
from jejak.grid.kernels.corridors import Maze, meet
from jejak.grid.kernels.estimate import Box
from jejak.grid.kernels.jump_tables import Jumps
from jejak.grid.kernels.routes import Method, add_goal_distances, best_route, may_be_joined
from jejak.grid.kernels.scratch import AVOID, BESIDE_AVOIDED, GOAL, LANDMARKS, NO_WAY, Scratch
from jejak.grid.kernels.search import BLOCKED, EXHAUSTED, MARKED, TO_GOAL, Aim, Found, Hints
from jejak.grid.kernels.stops import clear_lines, flag_lines
from jejak.grid.kernels.terrain import HAS_PORTAL, STEPS, Terrain, beside, locate

POCKET = 100  # cells
IN_POCKET = 2 * BESIDE_AVOIDED


@kernel
def route_to_any(
    terrain: Terrain,
    hints: Hints,
    method: Method,
    scratch: Scratch,
    start: int,
    goals: Array,
    avoided: Array,
    most_expanded: int,
    in_vain: bool,
) -> Found:
    """The route to the nearest goal. `in_vain` heads for goals that cannot be reached, and never arrives."""
    terrain, hints, method, scratch = raw(terrain), raw(hints), raw(method), raw(scratch)
    marks = scratch.marks
    for cell in avoided:
        marks[cell] = AVOID
    box, goal_cost, free, chosen = _mark_goals(terrain, hints, scratch, start, goals, in_vain)
    if chosen and len(avoided) and not in_vain and _are_shut_in(terrain, hints, scratch, start, goals):
        chosen = 0
    found: Found = EXHAUSTED if free else BLOCKED, inf, 0
    if chosen:
        jumped_past = pick(method, Jumps, len(avoided), 0)
        for place in range(jumped_past):
            _mark_neighbours(terrain, scratch, avoided[place], int64(BESIDE_AVOIDED))
        aim = Aim(TO_GOAL, box, MARKED, goal_cost, inf, inf, most_expanded)
        found = pick(method, Maze, meet, best_route)(terrain, hints, method, scratch, start, aim)
        for place in range(jumped_past):
            _mark_neighbours(terrain, scratch, avoided[place], int64(0))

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
def _are_shut_in(terrain: Terrain, hints: Hints, scratch: Scratch, start: int, goals: Array) -> bool:
    """Whether the goals lie in a small pocket, as when enemies surround the player.

    A search from outside would learn that only by flooding the whole map.
    """
    if not hints.two_way or len(goals) > POCKET:
        return False
    pocket, marks, size, place = scratch.queue, scratch.marks, 0, 0
    for cell in goals:
        if marks[cell] == GOAL:
            pocket[size], marks[cell], size = cell, GOAL | IN_POCKET, size + 1
    most = size + min(POCKET, terrain.width * terrain.height // 64)  # a small map is soon flooded anyway
    while place < size <= most and pocket[place] != start and not terrain.moves[pocket[place]] & HAS_PORTAL:
        x, y = locate(terrain, pocket[place])
        steps = terrain.moves[pocket[place]] & STEPS
        while steps:
            other = beside(terrain, x, y, trailing_zeros(steps))
            steps &= steps - 1
            if not marks[other]:
                pocket[size], marks[other], size = other, IN_POCKET, size + 1
        place += 1
    for each in range(size):
        marks[pocket[each]] &= ~IN_POCKET
    return place == size


@helper
def _mark_neighbours(terrain: Terrain, scratch: Scratch, cell: int, mark: int) -> None:
    """Jumps skip a route only for a twin that passes one tile away, so next to an avoided cell they stop."""
    x, y = locate(terrain, cell)
    for row in range(max(y - 1, 0), min(y + 2, terrain.height)):
        for column in range(max(x - 1, 0), min(x + 2, terrain.width)):
            other = row * terrain.width + column
            scratch.marks[other] = scratch.marks[other] & ~BESIDE_AVOIDED | mark
            flag_lines(terrain, scratch, column, row)
