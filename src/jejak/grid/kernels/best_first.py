"""The one search loop behind routes, ranges and fields."""

from math import inf

from jejak.compiled.jit import helper
from jejak.compiled.machine import local
from jejak.grid.kernels.frontier import CURRENT, OVERFLOWED, ROOM, Frontier, bucket_of, pop, push
from jejak.grid.kernels.jump_tables import Jumps
from jejak.grid.kernels.jumps import expand_jumps
from jejak.grid.kernels.scratch import AVOID, BUCKETS, Scratch
from jejak.grid.kernels.search import CLEARLY, TO_GOAL, Aim, Hints, Search, estimate, is_goal
from jejak.grid.kernels.steps import expand_steps
from jejak.grid.kernels.terrain import Terrain, locate

# How a search can end without a goal.
EXHAUSTED, GAVE_UP, OUT_OF_ROOM = -1, -2, -3


@helper
def best_first(
    terrain: Terrain, hints: Hints, jumps: Jumps | None, scratch: Scratch, aim: Aim
) -> tuple[int, int]:
    """Search from the cells in `scratch.reached`. Give the cheapest goal and the count of expansions."""
    frontier = Frontier(
        local(5),
        local(BUCKETS),
        scratch.buckets,
        scratch.heap_keys,
        scratch.heap_cells,
        scratch.bucket_room,
        scratch.heap_room,
        hints.buckets_per_cost,
    )
    search = Search(terrain, hints, scratch, aim, frontier, local(1))
    search.reached[0], frontier.state[ROOM] = scratch.reached[0], scratch.bucket_room
    for place in range(1, scratch.reached[0] + 1):
        cell = scratch.reached[place]
        x, y = locate(terrain, cell)
        key = scratch.cost_so_far[cell] + estimate(search, cell, x, y)
        if scratch.reached[0] == 1:
            frontier.state[CURRENT] = bucket_of(frontier, key)
        push(frontier, key, cell)

    goal, to_beat, last_bucket, expanded = EXHAUSTED, inf, bucket_of(frontier, inf), 0
    while True:
        cell = pop(frontier, last_bucket)
        if cell < 0:
            break
        parent = ~scratch.came_from[cell]
        if parent < 0 or (aim.marked and scratch.marks[cell] & AVOID):
            continue
        x, y = locate(terrain, cell)
        if aim.purpose == TO_GOAL:
            if goal >= 0 and scratch.cost_so_far[cell] + estimate(search, cell, x, y) >= to_beat:
                continue
            if is_goal(search, cell, x, y):
                scratch.came_from[cell] = parent
                goal, to_beat = cell, _next_cheaper(terrain, hints, scratch.cost_so_far[cell])
                last_bucket = bucket_of(frontier, to_beat)
                continue
            if expanded == aim.most_expanded:
                goal = GAVE_UP
                break
        scratch.came_from[cell] = parent
        expanded += 1
        if expanded > 2 * search.reached[0]:  # the buckets are too coarse for these costs
            frontier.state[ROOM] = 0
        if jumps is None:
            expand_steps(search, cell, x, y)
        else:
            expand_jumps(search, jumps, cell, x, y, parent)
    scratch.reached[0] = search.reached[0]
    return OUT_OF_ROOM if frontier.state[OVERFLOWED] else goal, expanded


@helper
def _next_cheaper(terrain: Terrain, hints: Hints, cost: float) -> float:
    """Any route that is cheaper than `cost` at all is cheaper than this.

    Whole costs differ by 1. With diagonals they differ by some a + b√2, whose product with a - b√2 is a
    whole number other than 0, so the difference is at least 1 / (2 * cost).
    """
    grain = (0.4 / max(cost, 1.0) if terrain.diagonal else 0.9) if hints.whole else 0.0
    return min(cost - grain, cost * CLEARLY)
