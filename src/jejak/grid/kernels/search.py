"""The state of one best-first search, and the step that all of them share: reaching a cell."""

from math import inf
from typing import NamedTuple

from numba import int64

from jejak.compiled.jit import Array, helper
from jejak.compiled.machine import prefetch
from jejak.grid.kernels.estimate import Box, landmark_gap, open_distance
from jejak.grid.kernels.frontier import Frontier, push
from jejak.grid.kernels.scratch import GOAL, LANDMARKS, Scratch
from jejak.grid.kernels.terrain import SMALL_COST_SHIFT, Terrain, locate, stride

# A new cost counts as lower only beyond rounding error, or equally good routes would take turns.
CLEARLY = 1 - 2.0**-46

# What a search is for. Each kernel passes a constant, so its code holds that case alone.
TO_GOAL, WITHIN_BUDGET, BACKWARDS = range(3)

# Why a search has no route. BLOCKED and OFF_MAP are said of the start or the goal.
EXHAUSTED, GAVE_UP, OUT_OF_ROOM, BLOCKED, OFF_MAP = -1, -2, -3, -4, -5

Found = tuple[int, float, int]
"""Where the route begins in `scratch.pairs`, or else why there is none; its cost; the cells expanded."""

UNLIMITED = -1
MARKED = -1  # in place of a goal: goals and avoided cells have marks

AHEAD = 4  # how many steps before the frontier memory is fetched

# The entries of `Search.counts`.
OFFERS, REACHED = range(2)


class Hints(NamedTuple):
    """What is known about a map that makes searching it quicker."""

    cheapest: float  # no tile costs less
    buckets_per_cost: float
    whole: bool  # every cost is a whole number
    two_way: bool  # every step can be taken back
    landmarks: Array  # each cell's distances to them, rounded down to units
    landmark_unit: float  # 0 without landmarks
    symmetric: bool  # the distances hold both ways
    centred: bool  # they run between the middles of tiles: see landmarks.py
    regions: Array  # the forest of regions.py
    labelled: bool  # whether there is one yet


class Aim(NamedTuple):
    purpose: int
    box: Box
    goal: int  # the only one, or MARKED
    goal_cost: float  # no goal costs less to enter
    by_portal: float  # no route through a portal costs less
    budget: float
    most_expanded: int


class Search(NamedTuple):
    terrain: Terrain
    hints: Hints
    scratch: Scratch
    aim: Aim
    frontier: Frontier
    counts: Array
    costs_are_small: bool


@helper
def price(search: Search, cell: int) -> float:
    """The cost of entering an open cell. A large search is as quick as memory is, so it reads little."""
    terrain = search.terrain
    return float(terrain.moves[cell] >> SMALL_COST_SHIFT if search.costs_are_small else terrain.cost[cell])


@helper
def estimate(search: Search, cell: int) -> float:
    """What to add to a cell's cost to get its key."""
    terrain, hints, aim = search.terrain, search.hints, search.aim
    if aim.purpose == WITHIN_BUDGET:
        return 0.0
    if aim.purpose == BACKWARDS:  # each step on from here pays for this cell, unless it takes a portal
        return 0.0 if len(terrain.portals) else price(search, cell)
    x, y = locate(terrain, cell)
    bound = min(hints.cheapest * open_distance(terrain, aim.box, x, y), aim.by_portal)
    if hints.landmark_unit:  # one unit less makes up for the rounding
        gap = landmark_gap(hints.landmarks, cell, search.scratch.goal_distances)
        ends = (aim.goal_cost - terrain.cost[cell]) / 2 if hints.centred else 0.0
        return max(bound, (gap - 1) * hints.landmark_unit + ends)
    return bound


@helper
def is_goal(search: Search, cell: int) -> bool:
    return bool(search.scratch.marks[cell] & GOAL if search.aim.goal == MARKED else cell == search.aim.goal)


@helper
def offer(search: Search, cell: int, cost: float, parent: int, legal: bool) -> None:
    """List a way to a cell, if it is the cheapest so far.

    Whether it is cannot be predicted. So every way is written down, and only the count depends on it.
    """
    scratch, count = search.scratch, search.counts[OFFERS]
    scratch.pairs[2 * count], scratch.pairs[2 * count + 1], scratch.offered_costs[count] = cell, parent, cost
    affordable = search.aim.purpose != WITHIN_BUDGET or cost <= search.aim.budget
    search.counts[OFFERS] = count + ((cost < scratch.cost_so_far[cell]) & affordable & legal)


@helper
def _fetch_ahead(search: Search, cell: int, parent: int) -> None:
    """A frontier crosses too many rows at once for the processor to foresee what it will read."""
    terrain, ahead = search.terrain, cell + AHEAD * (cell - parent)
    prefetch(search.scratch.cost_so_far, ahead)
    prefetch(search.scratch.came_from, ahead)
    prefetch(terrain.cost, 0 if search.costs_are_small else ahead)
    prefetch(terrain.moves, ahead)
    if search.aim.purpose == TO_GOAL and search.hints.landmark_unit:
        for direction in range(4):
            prefetch(search.hints.landmarks, (cell + stride(terrain, direction)) * LANDMARKS)


@helper
def accept_offers(search: Search) -> None:
    """Follow up the listed ways. Most still hold, so here a branch is cheap."""
    scratch = search.scratch
    for place in range(search.counts[OFFERS]):
        cell, parent = int64(scratch.pairs[2 * place]), int64(scratch.pairs[2 * place + 1])
        if reach(search, cell, scratch.offered_costs[place], parent):
            _fetch_ahead(search, cell, parent)
    search.counts[OFFERS] = 0


@helper
def reach(search: Search, cell: int, cost: float, parent: int) -> bool:
    """If this way to a cell is the cheapest so far, record it, queue the cell, and say so."""
    scratch, counts = search.scratch, search.counts
    before = scratch.cost_so_far[cell]
    if cost >= before * CLEARLY:
        return False
    if search.aim.purpose != BACKWARDS:  # a field keeps its arrays, so nothing is reset
        scratch.reached[counts[REACHED] + 1] = cell
    counts[REACHED] += before == inf
    scratch.cost_so_far[cell], scratch.came_from[cell] = cost, ~parent
    push(search.frontier, cost + estimate(search, cell), cell)
    return True
