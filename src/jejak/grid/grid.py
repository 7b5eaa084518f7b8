"""Grid: a tile map that answers questions about movement."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from jejak.compiled.jit import call
from jejak.errors import InputError, did_you_mean
from jejak.files import FilePath
from jejak.grid.area import Area
from jejak.grid.batch import route_all
from jejak.grid.checks import Array, TileLike, Tiles, check_amount, check_count, check_points, check_tile
from jejak.grid.directions import Tile
from jejak.grid.field import Field
from jejak.grid.kernels.lines import sees
from jejak.grid.kernels.scratch import AVOID
from jejak.grid.kernels.search import EXHAUSTED, OFF_MAP, OUT_OF_ROOM, UNLIMITED
from jejak.grid.layout import NO_CELLS
from jejak.grid.route import FOUND, GridRoute, Routes
from jejak.grid.routing import Trip
from jejak.grid.rules import check_kind_costs
from jejak.grid.sight import in_range, waypoints
from jejak.grid.tile_map import TileMap
from jejak.search.route import Reason

if TYPE_CHECKING:
    from jejak.grid.junctions import Junctions
    from jejak.grid.problem import GridProblem

_new = object.__new__
BUDGET_SLACK = 1 + 1e-12  # three steps of 0.1 fit a budget of 0.3, whatever rounding says


class Grid(TileMap):
    """A tile map, with the rules by which a unit moves on it. Tiles are (x, y); arrays are [y, x].

    Give the tiles as `cost`, as `terrain` with the `costs` of its kinds, or as a mask of `walls` or of
    `walkable` tiles. A step costs what the tile that it enters costs, times √2 on a diagonal.
    A cost of 0 or infinity is a wall. The grid keeps its own copy.

    >>> grid = Grid(cost=[[1, 9, 1],
    ...                   [1, 1, 1]])
    >>> route = grid.path((0, 0), (2, 0))
    >>> route.cost, list(route)
    (4.0, [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)])
    """

    @classmethod
    def load(cls, path: FilePath, **options: Any) -> "Grid":
        """Read a map file. The options are those of its format, and any keyword of `Grid`."""
        from jejak.grid.formats import read

        return read(path, **options)

    @classmethod
    def from_text(cls, text: str, **options: Any) -> "Grid":
        """Read a map with a row a line: `#` is a wall, `.` costs 1, and a digit is its cost."""
        from jejak.grid.formats import parse

        return parse(text, **options)

    @classmethod
    def maze(cls, width: int, height: int, **options: Any) -> "Grid":
        """Make a maze that can be solved. `jejak.grid.mazes.generate` has the options."""
        from jejak.grid.mazes import generate

        return generate(width, height, **options)

    def save(self, path: FilePath) -> None:
        """Write the map in Jejak's own readable format, which holds every rule."""
        from jejak.grid.formats import write

        write(self, path)

    def __str__(self) -> str:
        from jejak.grid.formats import as_text

        return as_text(self)

    def for_unit(self, *, costs: Mapping[Hashable, float] | None = None, **rules: Any) -> Self:
        """The same map for a unit with another `size`, `jump`, `diagonal`, `cut_corners` or `costs`.

        It inherits the other rules, and the costs of the kinds that `costs` leaves out.
        Edits through either grid reach both.
        """
        for name in rules.keys() - (known := {"size", "jump", "diagonal", "cut_corners", "costs"}):
            raise InputError(f"A unit has no rule {name!r}.{did_you_mean(name, known)}")
        own = {} if costs is None else check_kind_costs(costs)
        for kind in own.keys() - self._rules.costs.keys():
            kinds = ", ".join(map(repr, self._rules.costs)) or "none: build it with terrain= and costs="
            raise InputError(f"costs names the kind {kind!r}, but this map's kinds of ground are {kinds}.")
        unit = object.__new__(type(self))
        unit._attach(self._ground, replace(self._rules, costs=self._rules.costs | own, **rules))
        return unit

    def path(
        self,
        start: TileLike,
        goal: TileLike | None = None,
        *,
        goals: Tiles | None = None,
        avoid: Tiles | None = None,
        within: int = 0,
        in_sight: bool = False,
        closest: bool = False,
        max_expanded: int | None = None,
    ) -> GridRoute:
        """The cheapest route to the `goal`, or to the nearest of the `goals`.

        avoid: tiles not to enter. They never include the start, and block no diagonal.
        within: stop this many moves from the goal, counted as if there were no walls.
        in_sight: with `within`, stop only where the goal can be seen.
        closest: if there is no route, give a partial one that ends as near as it can.
        max_expanded: give up after expanding this many tiles.
        """
        if goals is not None or avoid is not None or max_expanded is not None or within or closest:
            layout = self._layout
            first = layout.cell(self._ground.tile(start, "The start"))
            most = (
                UNLIMITED if max_expanded is None else min(check_count(max_expanded, "max_expanded"), 1 << 62)
            )
            trip = Trip(
                self, self._navigator, first, self._goals(goal, goals), layout.barred_by(avoid, first), most
            )
            return trip.route(check_count(within or 0, "within"), bool(in_sight), bool(closest))

        # The plain call takes a microsecond, so its checks are spelled out for the usual case.
        navigator = self._navigator
        route_between = navigator.searches.route_between
        scratch, rows = navigator.workspace.pinned_and_rows
        try:
            x, y = start
            to_x, to_y = goal  # type: ignore[misc]
            x | y | to_x | to_y  # raises unless all are integers; the kernel checks their range
            first, cost, expanded = route_between(scratch, x, y, to_x, to_y)
        except (TypeError, ValueError, OverflowError):
            first = OFF_MAP
        if first >= 0:
            route = _new(GridRoute)  # calling the class would take 5% of a short route's time
            route.grid, route.points, route.cost = self, rows[first:].copy(), cost
            route.expanded, route.reason, route.optimal = expanded, FOUND, True
            return route
        if first == OFF_MAP:
            return self.path(self._ground.tile(start, "The start"), self._ground.tile(goal, "The goal"))
        if first == OUT_OF_ROOM:
            navigator.workspace.make_room()
            return self.path((x, y), (to_x, to_y))
        if first == EXHAUSTED:
            if expanded:
                navigator.relabel()
            return GridRoute.none(self, Reason.UNREACHABLE, expanded)
        return GridRoute.none(self, Reason.GOAL_BLOCKED if self.is_open((x, y)) else Reason.START_BLOCKED)

    def _goals(self, goal: TileLike | None, goals: Tiles | None) -> Array:
        if (goal is None) == (goals is None):
            raise InputError("Give either one goal, as (x, y), or a list of them as goals=.")
        if goals is None:
            return np.array([self._layout.cell(self._ground.tile(goal, "The goal"))])
        cells = self._layout.cells(goals, "goals")
        if not len(cells):
            raise InputError("goals is empty; give at least one tile.")
        return cells

    def paths(self, starts: Tiles, goals: Tiles, *, threads: int | None = None) -> Routes:
        """The route from each start to the goal at the same place in `goals`, found on all cores."""
        starts = check_points(starts, self.width, self.height, "starts")
        goals = check_points(goals, self.width, self.height, "goals")
        if len(starts) != len(goals):
            raise InputError(
                f"There are {len(starts)} starts and {len(goals)} goals; each start needs one goal."
            )
        return route_all(self, self._navigator, starts, goals, threads)

    def field(
        self, goal: TileLike | None = None, *, goals: Tiles | None = None, avoid: Tiles | None = None
    ) -> Field:
        """The cost of getting to the `goal`, or to the nearest of the `goals`, from every tile.

        >>> Grid(cost=[[1, 1, 9]]).field((2, 0)).array
        array([[10.,  9.,  0.]])
        """
        cells, avoided = self._goals(goal, goals), self._layout.barred_by(avoid)
        cells = cells if len(cells) == 1 else np.unique(cells)
        sources = cells[self._layout.forward.cost[cells] < inf]
        return Field(self, cells, avoided, *self._navigator.flood(sources, 0.0, avoided))

    def reach(
        self, start: TileLike, budget: float, *, avoid: Tiles | None = None, no_stop: Tiles | None = None
    ) -> Area:
        """The tiles that a movement budget pays for.

        avoid: tiles not to enter. no_stop: tiles to pass through, which are not in the area.
        Neither applies to the start.

        >>> sorted(Grid(cost=[[1, 1, 3, 1]]).reach((0, 0), budget=4))
        [(0, 0), (1, 0), (2, 0)]
        """
        navigator, layout = self._navigator, self._layout
        x, y = start = check_tile(start, self.width, self.height, "The start")
        cell, budget = y * self.width + x, check_amount(budget, "budget")
        if avoid is None:
            avoided = NO_CELLS
            visits = stops = navigator.visit(cell, budget * BUDGET_SLACK, False)
        else:
            with navigator.workspace.marking(avoided := layout.barred_by(avoid, cell), AVOID):
                visits = stops = navigator.visit(cell, budget * BUDGET_SLACK, True)
        if no_stop is not None:
            with navigator.workspace.marking(layout.barred_by(no_stop, cell, "no_stop"), AVOID):
                stops = visits[navigator.workspace.scratch.marks[layout.cells_of(visits).astype(int)] == 0]
        return Area(self, start, budget, visits, stops, avoided)

    def prepare(self) -> Self:
        """Spend time and memory now to make routes faster. Answers stay exact after any edit."""
        self._navigator.prepare()
        return self

    def in_sight(self, a: TileLike, b: TileLike) -> bool:
        """Whether the line between two tiles' centres is clear. A wall can be seen, but not seen through.

        A fence blocks the view too, and so does a tile more than `jump` above both ends.
        """
        return call(sees, self._layout.forward, self._layout.scenery, *self.tile(a), *self.tile(b))

    def attackable(
        self,
        tiles: Tiles,
        min_range: int = 1,
        max_range: int = 1,
        *,
        in_sight: bool = False,
        walls: bool = False,
    ) -> set[Tile]:
        """The tiles that are `min_range` to `max_range` moves from some tile of an Area, or of a list.

        Range is counted as if there were no walls. Walls are no targets, unless `walls` is set.
        """
        near, far = check_count(min_range, "min_range"), check_count(max_range, "max_range")
        if near > far:
            raise InputError(f"min_range is {near}, which is more than max_range, {far}.")
        centres = self._layout.cells(tiles.points if isinstance(tiles, Area) else tiles, "tiles")
        cells = in_range(self._navigator, centres, near, far, bool(in_sight))
        cells = cells if walls else cells[self._layout.scenery.cost[cells] < inf]
        return set(zip(*self._layout.points(cells).T.tolist(), strict=True))

    def smooth(self, route: GridRoute | Iterable[TileLike]) -> list[Tile]:
        """A few of a route's tiles, between which the unit can walk in straight lines.

        No shortcut crosses a wall, a fence, a cliff, a tile that the route avoided,
        or ground dearer than the stretch that it replaces.
        """
        tiles = route.points if isinstance(route, GridRoute) else route
        points = check_points(tiles, self.width, self.height, "route")
        avoided = getattr(route, "_avoided", NO_CELLS) if getattr(route, "grid", None) is self else NO_CELLS
        return [(x, y) for x, y in points[waypoints(self._navigator, points, avoided)].tolist()]

    def problem(self, start: TileLike, goal: TileLike | None = None, **options: Any) -> "GridProblem":
        """The trip as a Problem, for `solve` and `explain`."""
        from jejak.grid.problem import grid_problem

        return grid_problem(self, start, goal, **options)

    def junctions(self, **options: Any) -> "Junctions":
        """The map as a graph of its corners, junctions and dead ends."""
        from jejak.grid.junctions import junctions

        return junctions(self, **options)
