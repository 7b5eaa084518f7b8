"""A map compiled for one kind of unit: its move mask and portal table, kept up to date through edits."""

from collections.abc import Callable, Sized
from contextlib import suppress
from math import inf
from typing import cast

import numpy as np

from jejak.compiled.jit import Array, bind
from jejak.compiled.pinned import pin
from jejak.grid.checks import Tiles, Window, check_points
from jejak.grid.directions import DIAGONAL_LENGTH, Tile
from jejak.grid.footing import Footing
from jejak.grid.ground import Ground
from jejak.grid.kernels.lines import Scenery
from jejak.grid.kernels.moves import Obstacles, repair_moves
from jejak.grid.kernels.terrain import HAS_PORTAL, ON_EDGE, PORTAL, RECIPROCAL_BITS, WRAP_X, WRAP_Y, Terrain
from jejak.grid.rules import Rules

NO_CELLS = np.empty(0, np.int64)
JUMP_SLACK = 1 + 1e-9  # a step from 0.1 up to 1.1 is a jump of 1, whatever rounding says


class Layout:
    """`forward` holds the moves out of each cell, and `backward` the moves into it."""

    def __init__(self, ground: Ground, rules: Rules) -> None:
        self.ground, self.rules, self.footing = ground, rules, Footing(ground, rules)
        width, height = ground.width, ground.height
        self.width: int = width
        self.height: int = height
        self.everywhere = (0, 0, width, height)
        moves = np.zeros((height, width), np.uint16)
        moves[:, [0, -1]] = moves[[0, -1], :] = ON_EDGE
        self.forward = self.backward = Terrain(
            cost=self.footing.cost.ravel(),
            moves=moves.ravel(),
            portals=np.empty(0, PORTAL),
            tally=np.array([0, 0, 0, width * height], np.int64),
            width=width,
            height=height,
            reciprocal=(1 << RECIPROCAL_BITS) // width + 1,
            diagonal=int(rules.diagonal),
            wrap=WRAP_X * ground.wrap_x | WRAP_Y * ground.wrap_y,
        )
        self._obstacles = Obstacles(
            height=self.footing.heights.ravel(),
            barriers=self.footing.barriers.ravel(),
            barrier_shift=0,
            jump=rules.jump * JUMP_SLACK,
            ways_needed=1 if rules.cut_corners else 2,
            squeezes=rules.cut_corners == "always",
        )
        tiles = self.footing.tile_cost.ravel(), ground.heights.ravel(), ground.barriers.ravel()
        self.scenery = Scenery(*tiles, self._obstacles.jump)
        self._portals, self._portal_edits = self.forward.portals, 0  # all of them, usable or not
        self._repair = self._bind_repair(self.forward, self._obstacles)
        self._repair_backward: Callable[..., bool] | None = None  # until a one-way move parts the masks
        self.update(self.everywhere)

    def _bind_repair(self, terrain: Terrain, obstacles: Obstacles) -> Callable[..., bool]:
        return bind(repair_moves, (pin(terrain), pin(obstacles)), *self.everywhere)

    def update(self, edited: Window) -> tuple[Window, bool]:
        """Follow an edit. Give the window of cells whose moves may have changed, and whether any was lost."""
        self.footing.update(edited)
        window = self.widened(edited, self.rules.size, 1)
        lost = self._repair(*window)
        if self._repair_backward:
            self._repair_backward(*window)
        elif self.ground.one_way:
            backward = self.backward._replace(
                moves=self.forward.moves.copy(), tally=self.forward.tally.copy()
            )
            self._repair_backward = self._bind_repair(backward, self._obstacles._replace(barrier_shift=4))
            self._repair_backward(*self.everywhere)
            self.backward = backward
        if self.ground.portal_edits:
            lost |= self._update_portals()
        return window, lost

    def widened(self, window: Window, before: int, after: int) -> Window:
        """A window with margins, which hang over the edges that wrap and stop at the others."""
        left, top, right, bottom = window
        left, top, right, bottom = left - before, top - before, right + after, bottom + after
        if left < 0 or right > self.width:
            hangs = self.ground.wrap_x and right - left < self.width
            if not hangs:
                left, right = (
                    (0, self.width) if self.ground.wrap_x else (max(left, 0), min(right, self.width))
                )
        if top < 0 or bottom > self.height:
            hangs = self.ground.wrap_y and bottom - top < self.height
            if not hangs:
                top, bottom = (
                    (0, self.height) if self.ground.wrap_y else (max(top, 0), min(bottom, self.height))
                )
        return left, top, right, bottom

    def _update_portals(self) -> bool:
        if self._portal_edits != self.ground.portal_edits:
            self._portal_edits = self.ground.portal_edits
            rows = [(self.cell(a), self.cell(b), cost) for (a, b), cost in self.ground.portals.items()]
            self._portals = np.array(rows, PORTAL)  # a cost of None becomes NaN
            for moves in self.forward.moves, self.backward.moves:
                moves[self._portals["start"]] |= HAS_PORTAL
                moves[self._portals["end"]] |= HAS_PORTAL
        cost, before = self.forward.cost, self.forward.portals
        usable = self._portals[np.maximum(cost[self._portals["start"]], cost[self._portals["end"]]) < inf]
        usable["cost"] = np.where(np.isnan(usable["cost"]), cost[usable["end"]], usable["cost"])
        usable = usable[usable["start"].argsort(kind="stable")]
        if usable.tobytes() == before.tobytes():
            return False
        turned = usable.copy()
        turned["start"], turned["end"] = usable["end"], usable["start"]
        self.forward = self.forward._replace(portals=usable)
        self.backward = self.backward._replace(portals=turned[turned["start"].argsort(kind="stable")])
        return True

    def cell(self, tile: Tile) -> int:
        return tile[1] * self.width + tile[0]

    def cells(self, tiles: Tiles, what: str) -> Array:
        width, height = self.width, self.height
        if type(tiles) in (list, set, tuple):  # pairs of ints are checked sooner than NumPy converts them
            with suppress(TypeError, ValueError):
                cells = [
                    y * width + x
                    for x, y in tiles
                    if type(x) is type(y) is int and 0 <= x < width and 0 <= y < height
                ]
                if len(cells) == len(cast(Sized, tiles)):
                    return np.array(cells, np.int64)
        return self.cells_of(check_points(tiles, self.width, self.height, what))

    def cells_of(self, points: Array) -> Array:
        return np.asarray(points[:, 1] * self.width + points[:, 0])

    def points(self, cells: Array) -> Array:
        points = np.empty((len(cells), 2), np.int32)
        points[:, 1], points[:, 0] = np.divmod(cells, self.width)
        return points

    def barred_by(self, avoid: Tiles | None, start: int | None = None, what: str = "avoid") -> Array:
        """The cells on which the unit would touch an avoided tile, other than those that it starts on."""
        if avoid is None:
            return NO_CELLS
        cells, size = self.cells(avoid, what), self.rules.size
        if size == 1 or not len(cells):
            return cells if start is None else cells[cells != start]
        y, x = np.divmod(cells, self.width)
        if start is not None:
            start_y, start_x = divmod(start, self.width)
            outside = ((x - start_x) % self.width >= size) | ((y - start_y) % self.height >= size)
            x, y = x[outside], y[outside]
        # Going round an edge that does not wrap only adds cells where the unit cannot stand anyway.
        reach = np.arange(min(size, self.width, self.height))
        rows = np.unique((y[:, None] - reach) % self.height * self.width + x[:, None])
        y, x = np.divmod(rows[:, None], self.width)
        return np.unique(y * self.width + (x - reach) % self.width)

    def moves(self, tile: Tile, into: bool = False) -> list[tuple[Tile, float]]:
        """The moves out of a tile, or into it, with the tile at their other end and their cost."""
        terrain, cell = self.backward if into else self.forward, self.cell(tile)
        legal, found = terrain.moves.item(cell), []
        for direction in range(8 if terrain.diagonal else 4):
            if legal >> direction & 1:
                other = self.ground.beside(tile, direction)
                cost = terrain.cost.item(cell if into else self.cell(other))
                found.append((other, cost * DIAGONAL_LENGTH if direction >= 4 else cost))
        if legal & HAS_PORTAL:
            first, last = terrain.portals["start"].searchsorted([cell, cell + 1])
            for _, end, cost in terrain.portals[first:last].tolist():
                found.append(((end % self.width, end // self.width), cost))
        return found

    def gaps(self, cells: Array, goal: int) -> tuple[Array, Array]:
        """How many columns and how many rows lie between each cell and a goal, the short way round."""
        y, x = np.divmod(cells, self.width)
        across, down = abs(x - goal % self.width), abs(y - goal // self.width)
        return (
            np.minimum(across, self.width - across) if self.ground.wrap_x else across,
            np.minimum(down, self.height - down) if self.ground.wrap_y else down,
        )
