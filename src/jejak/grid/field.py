"""The cost of getting to a goal from every tile, which steers any number of agents at once."""

from math import inf
from typing import TYPE_CHECKING

import numpy as np

from jejak.compiled.jit import Array, call
from jejak.errors import InputError
from jejak.grid.checks import TileLike, Tiles, check_amount
from jejak.grid.directions import Tile
from jejak.grid.kernels.crowds import step_crowd
from jejak.grid.kernels.floods import find_refuges
from jejak.grid.kernels.scratch import AVOID
from jejak.grid.route import GridRoute
from jejak.grid.shown import Shown
from jejak.search.route import Reason

if TYPE_CHECKING:
    from jejak.grid.grid import Grid


class Field(Shown):
    """A field keeps the answers of the moment when it was made. After an edit, ask the grid for a new one."""

    def __init__(self, grid: "Grid", goals: Array, avoided: Array, costs: Array, nexts: Array) -> None:
        self.grid, self._goals, self._avoided = grid, goals, avoided
        self._costs = costs
        self._nexts = (
            nexts  # the search's came_from: ~cell on an avoided tile, and unset where there is no way
        )

    @property
    def array(self) -> Array:
        """The costs as a read-only [y, x] array; infinite where there is no way."""
        costs = self._costs.reshape(self.grid.shape)
        costs.flags.writeable = False
        return costs

    @property
    def goals(self) -> list[Tile]:
        return [(x, y) for x, y in self.grid._layout.points(self._goals).tolist()]

    def cost(self, tile: TileLike) -> float:
        x, y = self.grid.tile(tile)
        return float(self._costs.item(y * self.grid.width + x))

    def step(self, tile: TileLike) -> Tile:
        """The next tile on a cheapest way; the same tile at the goal, or where there is no way."""
        x, y = self.grid.tile(tile)
        cell = y * self.grid.width + x
        if self._costs.item(cell) < inf:
            cell = self._nexts.item(cell)
            y, x = divmod(cell if cell >= 0 else ~cell, self.grid.width)
        return x, y

    def steps(self, positions: Tiles) -> Array:
        """`step` for many tiles at once, as an (n, 2) array."""
        layout = self.grid._layout
        return layout.points(self._after(layout.cells(positions, "positions")))

    def _after(self, cells: Array) -> Array:
        nexts = self._nexts[cells]
        return np.where(self._costs[cells] < inf, np.maximum(nexts, ~nexts), cells)

    def path(self, tile: TileLike) -> GridRoute:
        """The route that the steps from a tile make."""
        tiles = [self.grid.tile(tile)]
        if self.cost(tile) == inf:
            return GridRoute.none(
                self.grid, Reason.UNREACHABLE if self.grid.is_open(tile) else Reason.START_BLOCKED
            )
        while (onward := self.step(tiles[-1])) != tiles[-1]:
            tiles.append(onward)
        route = GridRoute(self.grid, np.array(tiles, np.int32), self.cost(tile) - self.cost(onward), 0)
        route._avoided = self._avoided
        return route

    def flee(self, fear: float = 1.2) -> "Field":
        """A field whose steps lead away from this one's goals, and never through them.

        Each tile is worth `fear` times its distance from the danger, less the cost of getting there.
        So an agent leaves a near dead end for a far refuge, and the more readily the greater its fear.
        """
        if not 1 < check_amount(fear, "fear") <= 1000:
            raise InputError(f"fear is {fear!r}; it must be above 1, so that fleeing pays, and at most 1000.")
        cells = np.flatnonzero((self._costs < inf) & (self.grid._layout.forward.cost < inf))
        distances, avoided = self._costs[cells], np.concatenate([self._avoided, self._goals])
        danger = fear * (distances.max(initial=0) - distances)
        by_cell, refuges = np.full(len(self._costs), inf), np.empty(len(cells), bool)
        by_cell[cells] = danger
        by_cell[avoided] = inf
        call(find_refuges, self.grid._layout.forward, by_cell, cells, danger, refuges)
        flood = self.grid._navigator.flood(cells[refuges], danger[refuges], avoided)
        return Field(self.grid, self._goals, avoided, *flood)

    def crowd_step(self, positions: Tiles, avoid: Tiles | None = None) -> Array:
        """Like `steps`, but no two agents take one tile, and none enters a tile in `avoid`.

        Those nearest the goal move first. An agent whose step is taken tries another that brings it
        nearer, or else waits. Steps obey the map as it is now, so a door that has shut is not entered.
        """
        layout, workspace = self.grid._layout, self.grid._navigator.workspace
        cells = layout.cells(positions, "positions")
        order = self._costs[cells].argsort(kind="stable")
        barred = np.concatenate([self._avoided, layout.barred_by(avoid)])
        with workspace.marking(barred, AVOID):
            crowd = cells, self._after(cells), order
            call(step_crowd, layout.forward, layout.rules.size, self._costs, workspace.scratch.marks, *crowd)
        return layout.points(cells)

    def __repr__(self) -> str:
        return f"<Field: {np.count_nonzero(self._costs < inf)} tiles with a way>"
