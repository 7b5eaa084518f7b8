"""Routes with more to them than a start and a goal: many goals, tiles to avoid, a range, a limit."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING

import numpy as np

from jejak.compiled.jit import Array, call
from jejak.grid.kernels.routes import retrace_steps
from jejak.grid.kernels.scratch import AVOID, NO_WAY
from jejak.grid.kernels.search import BLOCKED, EXHAUSTED, GAVE_UP, OUT_OF_ROOM, UNLIMITED
from jejak.grid.navigator import Navigator
from jejak.grid.route import GridRoute
from jejak.grid.sight import in_range, moves_from, worth_counting
from jejak.search.route import Reason

if TYPE_CHECKING:
    from jejak.grid.grid import Grid


REASONS = {EXHAUSTED: Reason.UNREACHABLE, GAVE_UP: Reason.LIMIT, BLOCKED: Reason.GOAL_BLOCKED}

NUMPY_CALLS = 2000  # what those for one goal cost, in cells


@dataclass(slots=True)
class Trip:
    """One call of `Grid.path`, after its checks. Places are cells."""

    grid: "Grid"
    navigator: Navigator
    start: int
    goals: Array
    avoided: Array
    most_expanded: int

    def route(self, within: int, in_sight: bool, closest: bool) -> GridRoute:
        if self.navigator.layout.forward.cost[self.start] == inf:
            return GridRoute.none(self.grid, Reason.START_BLOCKED)
        ends = in_range(self.navigator, self.goals, 0, within, in_sight) if within else self.goals
        route = self._search(ends)
        if route.reason is Reason.GOAL_BLOCKED and (within or closest):
            route.reason = Reason.UNREACHABLE
        if closest and not route:
            route = self._as_near_as_possible(route)
        route._avoided = self.avoided
        return route

    def _search(self, ends: Array, in_vain: bool = False) -> GridRoute:
        navigator, limited = self.navigator, self.most_expanded != UNLIMITED
        if limited or in_vain:
            search = navigator.searches.step_to_any
        else:
            search = navigator.searches.route_to_one if len(ends) == 1 else navigator.searches.route_to_any
        scratch, rows = navigator.workspace.pinned_and_rows
        first, cost, expanded = search(scratch, self.start, ends, self.avoided, self.most_expanded, in_vain)
        if first >= 0:
            return GridRoute(self.grid, rows[first:].copy(), cost, expanded)
        if first == OUT_OF_ROOM:
            navigator.workspace.make_room()
            return self._search(ends, in_vain)
        if first == EXHAUSTED and expanded and not (limited or len(self.avoided)):
            navigator.relabel()
        return GridRoute.none(self.grid, REASONS[first], expanded)

    def _free(self, cells: Array) -> Array:
        """Those of the cells on which the trip may end."""
        workspace, cost = self.navigator.workspace, self.navigator.layout.forward.cost
        with workspace.marking(self.avoided, AVOID):
            return np.asarray(cells[(cost[cells] < inf) & (workspace.scratch.marks[cells] == 0)])

    def _in_start_region(self, cells: Array) -> Array:
        regions = self.navigator.regions.of(np.append(cells, self.start))
        return np.asarray(cells[regions[:-1] == regions[-1]])

    def _as_near_as_possible(self, failure: GridRoute) -> GridRoute:
        if self.most_expanded == UNLIMITED:
            self.navigator.relabel()
            for ends in self._rings():
                route = self._search(ends)
                if route:
                    route.reason = failure.reason
                    return route
                if route.expanded:  # rather than flood the map for each ring, do it once
                    break
        if self.most_expanded == UNLIMITED or not (failure.expanded or failure.reason is Reason.LIMIT):
            failure = self._search(self.goals, in_vain=True)
        return self._best_so_far(failure)

    def _rings(self) -> Iterator[Array]:
        """The free cells of the start's region, in groups that are ever farther from the goals."""
        layout, tried, radius = self.navigator.layout, -1, 1
        while tried < layout.width + layout.height:
            cells = self._in_start_region(self._free(in_range(self.navigator, self.goals, 0, radius, False)))
            moves = self._moves_to_goals(cells)
            for ring in np.unique(moves[moves > tried]):
                yield cells[moves == ring]
            tried, radius = radius, 2 * radius

    def _moves_to_goals(self, cells: Array) -> Array:
        if len(self.goals) > 1 and worth_counting(
            self.navigator, (len(cells) + NUMPY_CALLS) * len(self.goals)
        ):
            return np.asarray(moves_from(self.navigator, self.goals)[cells])
        layout, moves = self.navigator.layout, np.full(len(cells), NO_WAY)
        for goal in self.goals.tolist():
            across, down = layout.gaps(cells, goal)
            np.minimum(moves, np.maximum(across, down) if layout.rules.diagonal else across + down, out=moves)
        return moves

    def _best_so_far(self, failure: GridRoute) -> GridRoute:
        """The route to the nearest cell that the search just now has reached, step by step."""
        layout, workspace = self.navigator.layout, self.navigator.workspace
        scratch = workspace.scratch
        cells = self._free(scratch.reached[1 : scratch.reached[0] + 1])
        moves = self._moves_to_goals(cells)
        nearest = cells[moves == moves.min()]
        end = int(nearest[scratch.cost_so_far[nearest].argmin()])
        points = workspace.rows[call(retrace_steps, layout.forward, scratch, end) :].copy()
        route = GridRoute(
            self.grid, points, float(scratch.cost_so_far[end]), failure.expanded, failure.reason
        )
        # A cell on the way may have become cheaper since `end` was reached.
        if failure.reason is Reason.LIMIT:
            steps = (min(cost for tile, cost in layout.moves(a) if tile == b) for a, b in pairwise(route))
            route.cost, route.optimal = float(sum(steps)), False
        return route
