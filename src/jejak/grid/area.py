"""A movement range."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

import numpy as np

from jejak.grid.checks import Array, TileLike
from jejak.grid.directions import Tile
from jejak.grid.route import GridRoute
from jejak.grid.shown import Shown
from jejak.search.route import Reason
from jejak.texts import number

if TYPE_CHECKING:
    from jejak.grid.grid import Grid

_PLACE, _INT = np.s_[:, :2], np.dtype(np.int32)  # made once: a range takes only microseconds


class Area(Shown):
    """The tiles that a budget pays for, the start included. It is a collection of (x, y) tiles."""

    def __init__(
        self, grid: "Grid", start: Tile, budget: float, visits: Array, stops: Array, avoided: Array
    ) -> None:
        self.grid, self.start, self.budget, self._avoided = grid, start, budget, avoided
        self._visits = visits  # a row of x, y, cost and the cell before, for each tile that can be passed
        self._stops = stops  # those of the rows where the unit may stay

    @property
    def points(self) -> Array:
        """The tiles as an (n, 2) array."""
        return self._stops[_PLACE].astype(_INT)

    @property
    def costs(self) -> Array:
        """What each of `points` costs to reach."""
        return self._stops[:, 2].copy()

    @cached_property
    def _cost_of(self) -> dict[Tile, float]:
        return dict(zip(self, self._stops[:, 2].tolist(), strict=True))

    @cached_property
    def _came_from(self) -> dict[Tile, Tile]:
        width, rows = self.grid.width, self._visits[:, [0, 1, 3]].astype(np.int64).tolist()
        return {(x, y): (before % width, before // width) for x, y, before in rows}

    def cost(self, tile: TileLike) -> float:
        """The cost of the cheapest way to a tile; infinite outside the area."""
        return self._cost_of.get(self.grid.tile(tile), inf)

    def path(self, tile: TileLike) -> GridRoute:
        """The cheapest route to a tile; not found outside the area."""
        tiles = [self.grid.tile(tile)]
        if tiles[0] not in self._cost_of:
            return GridRoute.none(self.grid, Reason.UNREACHABLE if len(self) else Reason.START_BLOCKED)
        while tiles[-1] != self.start:
            tiles.append(self._came_from[tiles[-1]])
        route = GridRoute(self.grid, np.array(tiles[::-1], np.int32), self._cost_of[tiles[0]], 0)
        route._avoided = self._avoided
        return route

    def __contains__(self, tile: TileLike) -> bool:
        try:
            return tuple(tile) in self._cost_of
        except TypeError:
            return False

    def __len__(self) -> int:
        return len(self._stops)

    def __iter__(self) -> Iterator[Tile]:
        return zip(*self.points.T.tolist(), strict=True)

    def __repr__(self) -> str:
        return f"<Area: {len(self)} tiles from {self.start} for {number(self.budget)}>"
