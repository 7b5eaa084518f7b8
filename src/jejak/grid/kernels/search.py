"""The state of one best-first search, and the step that all of them share: reaching a cell."""

from math import inf
from typing import NamedTuple

from jejak.compiled.jit import Array, helper
from jejak.grid.kernels.estimate import Box, landmark_gap, open_distance
from jejak.grid.kernels.frontier import Frontier, push
from jejak.grid.kernels.scratch import GOAL, Scratch
from jejak.grid.kernels.terrain import Terrain

# A new cost counts as lower only beyond rounding error, or equally good routes would take turns.
CLEARLY = 1 - 2.0**-46

# What a search is for. Each kernel passes a constant, so its code holds that case alone.
TO_GOAL, WITHIN_BUDGET, BACKWARDS = range(3)


class Hints(NamedTuple):
    """What is known about a map that makes searching it quicker."""

    cheapest: float  # no tile costs less
    buckets_per_cost: float
    whole: bool  # every cost is a whole number
    landmarks: Array  # each cell's distances to them, rounded down to units
    landmark_unit: float  # 0 without landmarks
    symmetric: bool  # every trip costs the same both ways
    regions: Array  # the forest of regions.py
    labelled: bool  # whether there is one yet


class Aim(NamedTuple):
    purpose: int
    box: Box
    marked: bool  # whether goals and avoided cells have marks; if not, the whole box is the goal
    by_portal: float  # no route through a portal costs less
    budget: float
    most_expanded: int


class Search(NamedTuple):
    terrain: Terrain
    hints: Hints
    scratch: Scratch
    aim: Aim
    frontier: Frontier
    reached: Array  # how many cells are


@helper
def estimate(search: Search, cell: int, x: int, y: int) -> float:
    """What to add to a cell's cost to get its key."""
    terrain, hints, aim = search.terrain, search.hints, search.aim
    if aim.purpose == WITHIN_BUDGET:
        return 0.0
    if aim.purpose == BACKWARDS:  # each step on from here pays for this cell, unless it takes a portal
        return 0.0 if len(terrain.portals) else float(terrain.cost[cell])
    bound = min(hints.cheapest * open_distance(terrain, aim.box, x, y), aim.by_portal)
    if hints.landmark_unit:  # one unit less makes up for the rounding
        gap = landmark_gap(hints.landmarks, cell, search.scratch.goal_distances)
        return max(bound, (gap - 1) * hints.landmark_unit)
    return bound


@helper
def is_goal(search: Search, cell: int, x: int, y: int) -> bool:
    box = search.aim.box
    if (x - box.left | box.right - x | y - box.top | box.bottom - y) < 0:
        return False
    return not search.aim.marked or search.scratch.marks[cell] == GOAL


@helper
def is_cheaper(search: Search, cell: int, cost: float) -> bool:
    affordable = search.aim.purpose != WITHIN_BUDGET or cost <= search.aim.budget
    return bool((cost < search.scratch.cost_so_far[cell] * CLEARLY) & affordable)


@helper
def note(search: Search, cell: int, cost: float, parent: int) -> None:
    """Record a cheaper way to a cell."""
    scratch = search.scratch
    scratch.reached[search.reached[0] + 1] = cell
    search.reached[0] += scratch.cost_so_far[cell] == inf
    scratch.cost_so_far[cell], scratch.came_from[cell] = cost, ~parent


@helper
def reach(search: Search, cell: int, x: int, y: int, cost: float, parent: int) -> None:
    """Record a cheaper way to a cell, and queue it."""
    note(search, cell, cost, parent)
    push(search.frontier, cost + estimate(search, cell, x, y), cell)
