"""The one search loop behind routes, ranges and fields.

It works in rounds: expand some cells of the first bucket, and then queue the neighbours that they improve.
The cells of a round do not wait for each other, so the processor works on several at once.
"""

from math import inf

from numba import int64

from jejak.compiled.jit import helper
from jejak.compiled.machine import local, pick, rarely
from jejak.grid.kernels.frontier import CURRENT, OVERFLOWED, ROOM, Frontier, advance, bucket_of
from jejak.grid.kernels.jump_tables import Jumps
from jejak.grid.kernels.jumps import accept_start, expand_jumps
from jejak.grid.kernels.scratch import AVOID, BUCKETS, ROUND, Scratch
from jejak.grid.kernels.search import (
    BACKWARDS,
    CLEARLY,
    EXHAUSTED,
    GAVE_UP,
    MARKED,
    OFFERS,
    OUT_OF_ROOM,
    REACHED,
    TO_GOAL,
    Aim,
    Hints,
    Search,
    accept_offers,
    estimate,
    is_goal,
)
from jejak.grid.kernels.steps import expand_steps
from jejak.grid.kernels.terrain import OTHER_COSTS, Terrain


@helper
def best_first(
    terrain: Terrain, hints: Hints, jumps: Jumps | None, scratch: Scratch, aim: Aim, sources: int
) -> tuple[int, int]:
    """Search from the first offers in `scratch`. Give the cheapest goal and the count of expansions."""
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
    search = Search(terrain, hints, scratch, aim, frontier, local(2), terrain.tally[OTHER_COSTS] == 0)
    state, sizes = frontier.state, frontier.sizes
    search.counts[OFFERS], state[ROOM] = sources, scratch.bucket_room
    if sources == 1:  # begin the ring at the start's key, or the first cells would all go to the heap
        first_key = scratch.offered_costs[0] + estimate(search, int64(scratch.pairs[0]))
        state[CURRENT] = bucket_of(frontier, first_key)

    goal, to_beat, last_bucket = EXHAUSTED, inf, bucket_of(frontier, inf)
    expanded, at_once, slot, size = 0, 1, 0, 0
    while True:
        pick(jumps, Jumps, accept_start, accept_offers)(search)
        # A bucket that keeps refilling is open ground, where it pays to follow one way to its end.
        at_once = 1 if jumps is not None or sizes[slot] >= size else min(2 * at_once, ROUND)
        if goal == GAVE_UP or not advance(frontier) or state[CURRENT] > last_bucket:
            break
        slot = state[CURRENT] & (BUCKETS - 1)
        size = left = sizes[slot]
        while left > max(size - at_once, 0) and search.counts[OFFERS] < ROUND:
            left = sizes[slot] = left - 1
            cell = int64(frontier.buckets[slot * frontier.bucket_room + left])
            parent = ~int64(scratch.came_from[cell])
            if parent < 0 or (aim.goal == MARKED and scratch.marks[cell] & AVOID):
                continue  # expanded already, by a cheaper entry, or not to be entered
            if aim.purpose == TO_GOAL:
                # A bucket is not sorted, so after a goal its other cells may still lead to a cheaper one.
                if rarely(goal >= 0) and scratch.cost_so_far[cell] + estimate(search, cell) >= to_beat:
                    continue
                if rarely(is_goal(search, cell)):
                    scratch.came_from[cell] = parent
                    goal, to_beat = cell, _next_cheaper(terrain, hints, scratch.cost_so_far[cell])
                    last_bucket = bucket_of(frontier, to_beat)
                    continue
                if rarely(expanded == aim.most_expanded):
                    goal = GAVE_UP
                    break
            scratch.came_from[cell] = parent
            expanded += 1
            pick(jumps, Jumps, expand_jumps, expand_steps)(search, jumps, cell, parent)
        if expanded > 2 * search.counts[REACHED]:  # the buckets are too coarse for these costs
            state[ROOM] = 0
    if aim.purpose != BACKWARDS:
        scratch.reached[0] = search.counts[REACHED]
    return OUT_OF_ROOM if frontier.state[OVERFLOWED] else goal, expanded


@helper
def _next_cheaper(terrain: Terrain, hints: Hints, cost: float) -> float:
    """Any route that is cheaper than `cost` at all is cheaper than this.

    Whole costs differ by 1. With diagonals they differ by some a + b√2, whose product with a - b√2 is a
    whole number other than 0, so the difference is at least 1 / (2 * cost).
    """
    grain = (0.4 / max(cost, 1.0) if terrain.diagonal else 0.9) if hints.whole else 0.0
    return min(cost - grain, cost * CLEARLY)
