"""Everything that one kind of unit needs to search a map, and how it follows edits."""

from itertools import product
from math import inf

import numpy as np

from jejak.compiled.jit import Array, bind, call
from jejak.compiled.pinned import pin
from jejak.grid.checks import Window
from jejak.grid.ground import Ground
from jejak.grid.kernels.corridors import Maze, list_exits
from jejak.grid.kernels.floods import flood_backwards
from jejak.grid.kernels.jump_tables import Jumps, measure_runs, measure_sweeps
from jejak.grid.kernels.scratch import AVOID
from jejak.grid.kernels.search import OUT_OF_ROOM, Hints
from jejak.grid.landmarks import Landmarks
from jejak.grid.layout import NO_CELLS, Layout
from jejak.grid.regions import Regions
from jejak.grid.rules import Rules
from jejak.grid.searches import Searches
from jejak.grid.survey import Survey
from jejak.grid.workspace import Workspace

MAZE_EXITS = 2.3  # the mean for a tile, up to which a map is a maze; one without any loop has 2
SMALL_MAZE = 1000  # tiles, up to which landmarks do not help
TINY_MAP = 1024  # tiles, walls too, for which a table of all ways takes 2 MB
NO_TABLE = np.empty(0, np.int16)
NO_NUMBERS = np.empty(0, np.int32)


class Navigator:
    def __init__(self, ground: Ground, rules: Rules) -> None:
        self.layout = Layout(ground, rules)
        self.survey = Survey(self.layout.footing.cost)
        self.regions = Regions(self.layout)
        self.workspace = Workspace(ground.width, ground.height)
        self.landmarks: Landmarks | None = None
        self._runs = self._sweeps = self._ways = NO_TABLE
        self._choose_search()
        ground.listen(self._follow_edit)

    def _choose_search(self) -> None:
        layout, survey, landmarks = self.layout, self.survey, self.landmarks
        has_portals = len(layout.forward.portals) > 0
        self.jumps = None
        if survey.uniform and not (layout.rules.cut_corners or layout.ground.wrap or has_portals):
            if self._runs is NO_TABLE:
                self._runs = np.zeros(4 * layout.width * layout.height, np.int16)
                self._measure_runs = bind(measure_runs, (pin(layout.forward), self._runs), *layout.everywhere)
                self._measure_runs(*layout.everywhere)
            self.jumps = Jumps(self._runs, self._sweeps, has_sweeps=self._sweeps is not NO_TABLE)
        self.hints = Hints(
            cheapest=survey.cheapest,
            buckets_per_cost=2 / max(survey.low, 1e-300),
            whole=survey.whole and not (layout.forward.portals["cost"] % 1).any(),
            two_way=not layout.ground.one_way,
            landmarks=landmarks.distances if landmarks else NO_NUMBERS,
            landmark_unit=landmarks.unit if landmarks and landmarks.hold else 0.0,
            symmetric=bool(landmarks and landmarks.symmetric),
            centred=bool(landmarks and landmarks.centred),
            regions=NO_NUMBERS if self.regions.forest is None else self.regions.forest,
            labelled=self.regions.forest is not None,
        )
        self.maze = None
        if self._is_maze():
            has_ways = self._ways is not NO_TABLE
            self.maze = Maze(survey.cheapest, list_exits(layout.width), self._ways, has_ways)
        self.searches = Searches(layout.forward, self.hints, self.jumps, self.maze, self.workspace)

    def _is_maze(self) -> bool:
        """Whether a search from both ends is exact here, and likely to be the quickest."""
        straight_moves, diagonals, places, _ = self.layout.forward.tally.tolist()
        if diagonals or straight_moves > MAZE_EXITS * places or not self.survey.uniform:
            return False
        outdone = places > SMALL_MAZE and self.landmarks and self.landmarks.hold
        return not (outdone or self.layout.ground.one_way or len(self.layout.forward.portals))

    def relabel(self) -> None:
        """A search has failed in vain: see to it that the next one need not."""
        if self.regions.relabel():
            self._choose_search()

    def _follow_edit(self, edited: Window) -> None:
        layout, terrain = self.layout, self.layout.forward
        window, lost = layout.update(edited)
        self.regions.update(window, lost)
        changed = layout.forward is not terrain or self.hints.two_way == bool(layout.ground.one_way)
        if self._runs is not NO_TABLE:
            self._measure_runs(*layout.widened(window, 1, 1))
        if self._sweeps is not NO_TABLE or self._ways is not NO_TABLE:
            self._sweeps, self._ways, changed = NO_TABLE, NO_TABLE, True
        if layout.rules.size == 1:
            changed |= self.survey.update(edited)
        else:
            for part in self._parts(window):
                changed |= self.survey.update(part)
        if self.landmarks:
            for part in self._parts(window):
                changed |= self.landmarks.update(part)
        if changed or self._is_maze() != bool(self.maze):
            self._choose_search()

    def _parts(self, window: Window) -> list[Window]:
        """A window that may hang over the edges, as windows that lie on the map."""

        def spans(first: int, last: int, size: int) -> list[tuple[int, int]]:
            shifted = ((max(first + shift, 0), min(last + shift, size)) for shift in (0, size, -size))
            return [(low, high) for low, high in shifted if low < high]

        left, top, right, bottom = window
        across, down = spans(left, right, self.layout.width), spans(top, bottom, self.layout.height)
        return [(x[0], y[0], x[1], y[1]) for x, y in product(across, down)]

    def prepare(self) -> None:
        self.survey.redo()
        self._choose_search()
        self.regions.relabel()
        self.landmarks = Landmarks(
            self.layout, self.regions, self.survey.uniform, lambda at: self.flood(at)[0]
        )
        if self.jumps:
            sweeps = np.zeros_like(self._runs)
            call(measure_sweeps, self.layout.forward, self._runs, sweeps)
            self._sweeps = sweeps
        if self._is_maze() and self.layout.width * self.layout.height <= TINY_MAP:
            self._ways = self._list_ways()
        self._choose_search()

    def _list_ways(self) -> Array:
        """From every cell to every other, the first step; -1 where there is no way."""
        cost = self.layout.forward.cost
        ways = np.full((len(cost), len(cost)), -1, np.int16)
        for goal in np.flatnonzero(cost < inf):
            costs, nexts = self.flood(np.array([goal]))
            np.copyto(ways[goal], nexts, "unsafe", where=costs < inf)
        return ways.ravel()

    def visit(self, start: int, budget: float, marked: bool) -> Array:
        """A row of x, y, cost and the cell before, for each cell that the budget pays for."""
        workspace = self.workspace
        while True:
            visits = workspace.visits
            count = self.searches.flood_budget(workspace.pinned, visits, start, budget, marked)
            if count == OUT_OF_ROOM:
                workspace.make_room()
            elif count > len(visits):
                workspace.visits = np.empty((2 * count, 4))
            else:
                return visits[:count].copy()

    def flood(
        self, goals: Array, head_start: Array | float = 0.0, avoided: Array = NO_CELLS
    ) -> tuple[Array, Array]:
        """Each cell's cost to the nearest of some distinct cells, and its `came_from`, in new arrays."""
        workspace, cells = self.workspace, self.layout.width * self.layout.height
        while True:
            costs, nexts = np.full(cells, inf), np.empty(cells, np.int32)
            scratch = workspace.scratch._replace(cost_so_far=costs, came_from=nexts)
            workspace.rows[: len(goals)], scratch.offered_costs[: len(goals)] = goals[:, None], head_start
            with workspace.marking(avoided, AVOID):
                search = self.layout.backward, self.hints, scratch
                ending = call(flood_backwards, *search, len(goals), len(avoided) > 0)
            if ending != OUT_OF_ROOM:
                return costs, nexts
            workspace.make_room()
