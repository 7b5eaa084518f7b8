"""Routes with more to them than a start and a goal: many goals, tiles to avoid, a range, a limit."""

from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING

import numpy as np

from jejak.compiled.jit import Array, call
from jejak.grid.kernels.best_first import EXHAUSTED, GAVE_UP, OUT_OF_ROOM
from jejak.grid.kernels.estimate import Box
from jejak.grid.kernels.jump_tables import Jumps
from jejak.grid.kernels.routes import UNLIMITED, retrace_steps, route_to_marks
from jejak.grid.kernels.scratch import AVOID, GOAL, LANDMARKS
from jejak.grid.landmarks import NO_WAY
from jejak.grid.layout import NO_CELLS
from jejak.grid.navigator import Navigator
from jejak.grid.route import GridRoute
from jejak.grid.sight import in_range
from jejak.search.route import Reason

if TYPE_CHECKING:
    from jejak.grid.grid import Grid


@dataclass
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
        ends = self._free(ends)
        if not (len(ends) or within or closest):
            return GridRoute.none(self.grid, Reason.GOAL_BLOCKED)
        ends = self._in_start_region(ends)
        if len(ends) or (closest and self.most_expanded != UNLIMITED):
            route = self._search(ends)
        else:
            route = GridRoute.none(self.grid, Reason.UNREACHABLE)
        if closest and not route:
            route = self._as_near_as_possible(route)
        route._avoided = self.avoided
        return route

    def _free(self, cells: Array) -> Array:
        """Those of the cells on which the trip may end."""
        free = self.navigator.layout.forward.cost[cells] < inf
        return np.asarray(cells[free & ~self._is_avoided(cells) if len(self.avoided) else free])

    def _is_avoided(self, cells: Array) -> Array:
        workspace = self.navigator.workspace
        with workspace.marking(self.avoided, AVOID):
            return np.asarray(workspace.scratch.marks[cells] == AVOID)

    def _in_start_region(self, cells: Array) -> Array:
        if self.navigator.regions.forest is None:
            return cells
        regions = self.navigator.regions.of(np.append(cells, self.start))
        return np.asarray(cells[regions[:-1] == regions[-1]])

    def _search(self, ends: Array) -> GridRoute:
        """Jumps know nothing of avoided tiles, but a cheapest route that misses them is the answer."""
        navigator, limited = self.navigator, self.most_expanded != UNLIMITED
        if navigator.jumps and not limited:
            route = self._run(ends, navigator.jumps, NO_CELLS)
            if not (
                len(self.avoided)
                and route
                and self._is_avoided(navigator.layout.cells_of(route.points)).any()
            ):
                return route
        return self._run(ends, None, self.avoided)

    def _run(self, ends: Array, jumps: Jumps | None, avoided: Array) -> GridRoute:
        navigator = self.navigator
        workspace, terrain, hints = navigator.workspace, navigator.layout.forward, navigator.hints
        y, x = np.divmod(ends if len(ends) else self.goals, terrain.width)
        box = Box(int(x.min()), int(y.min()), int(x.max()), int(y.max()))
        goal_cost = 0.0
        if hints.landmark_unit:
            goal_cost = float(terrain.cost[ends].min()) if len(ends) else 0.0
            distances = hints.landmarks.reshape(-1, LANDMARKS)[ends]
            greatest, least = workspace.scratch.goal_distances.reshape(2, LANDMARKS)
            greatest[:] = distances.max(axis=0) if len(ends) else NO_WAY
            least[:] = distances.min(axis=0) if len(ends) and hints.symmetric else 0
        with workspace.marking(avoided, AVOID), workspace.marking(ends, GOAL):
            while True:
                aim = self.start, box, goal_cost, self.most_expanded
                first, cost, expanded = call(route_to_marks, terrain, hints, jumps, workspace.scratch, *aim)
                if first != OUT_OF_ROOM:
                    break
                workspace.make_room()
        if first == EXHAUSTED and not len(avoided) and self.most_expanded == UNLIMITED:
            navigator.relabel()
        if first < 0:
            return GridRoute.none(
                self.grid, Reason.LIMIT if first == GAVE_UP else Reason.UNREACHABLE, expanded
            )
        return GridRoute(self.grid, workspace.rows[first:].copy(), cost, expanded)

    def _as_near_as_possible(self, failure: GridRoute) -> GridRoute:
        if self.most_expanded == UNLIMITED:
            # The start's region holds all that can be reached, so try its nearest cells first.
            self.navigator.relabel()
            layout, radius, near = self.navigator.layout, 1, NO_CELLS
            while not len(near) and radius < 2 * (layout.width + layout.height):
                near = self._in_start_region(
                    self._free(in_range(self.navigator, self.goals, 0, radius, False))
                )
                radius *= 2
            route = self._search(self._nearest(near))
            if route:
                route.reason = failure.reason
                return route
            failure = self._run(NO_CELLS, None, self.avoided)
        return self._best_so_far(failure)

    def _nearest(self, cells: Array) -> Array:
        layout, moves = self.navigator.layout, np.full(len(cells), NO_WAY)
        for goal in self.goals.tolist():
            across, down = layout.gaps(cells, goal)
            np.minimum(moves, np.maximum(across, down) if layout.rules.diagonal else across + down, out=moves)
        return np.asarray(cells[moves == moves.min()])

    def _best_so_far(self, failure: GridRoute) -> GridRoute:
        """The route to the nearest cell that the search just now has reached, step by step."""
        layout, workspace = self.navigator.layout, self.navigator.workspace
        scratch = workspace.scratch
        nearest = self._nearest(self._free(scratch.reached[1 : scratch.reached[0] + 1]))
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
