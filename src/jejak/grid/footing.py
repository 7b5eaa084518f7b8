"""The ground as one kind of unit finds it: by its own costs, and under all of its feet."""

from math import inf

import numpy as np

from jejak.grid.checks import Array, Window
from jejak.grid.directions import DOWN, RIGHT
from jejak.grid.ground import FENCE, Ground
from jejak.grid.rules import Rules


class Footing:
    """`cost`, `heights` and `barriers` hold what applies to a unit whose top-left tile is at [y, x].

    Where the unit makes no difference, they are the ground's own arrays.
    """

    def __init__(self, ground: Ground, rules: Rules) -> None:
        self.ground, self.size = ground, rules.size
        self.prices = np.array([rules.costs[kind] for kind in ground.kind_names])
        self.tile_cost = ground.cost if ground.kinds is None else np.empty_like(ground.cost)
        self.cost, self.heights, self.barriers = self.tile_cost, ground.heights, ground.barriers
        if self.size > 1:
            self.cost = np.full_like(ground.cost, inf)
            self.heights, self.barriers = np.zeros_like(ground.heights), np.zeros_like(ground.barriers)

    def update(self, window: Window) -> None:
        """Follow an edit of the tiles in a window."""
        left, top, right, bottom = window
        ground = self.ground
        if ground.kinds is not None:
            tiles = np.s_[top:bottom, left:right]
            own = ground.cost[tiles]
            self.tile_cost[tiles] = np.where(np.isnan(own), self.prices[ground.kinds[tiles]], own)
        if 1 < self.size <= min(ground.width, ground.height):
            self._update_footprints(window)

    def _update_footprints(self, window: Window) -> None:
        # Footprints go round the edges. An edge that does not wrap is a fence, which none may straddle.
        left, top, right, bottom = window
        ground, size = self.ground, self.size
        rows = np.arange(top - size + 1, bottom + size - 1)[:, None] % ground.height
        columns = np.arange(left - size + 1, right + size - 1) % ground.width
        cost, barriers = self.tile_cost[rows, columns], ground.barriers[rows, columns]
        fence_right, fence_down = (barriers & FENCE << side == FENCE << side for side in (RIGHT, DOWN))
        straddles = _over(np.maximum, fence_right[:, :-1], size, size - 1)
        straddles = straddles | _over(np.maximum, fence_down[:-1], size - 1, size)
        anchors = rows[: 1 - size], columns[: 1 - size]
        self.cost[anchors] = np.where(straddles, inf, _over(np.maximum, cost, size, size))
        self.heights[anchors] = _over(np.maximum, ground.heights[rows, columns], size, size)
        self.barriers[anchors] = _over(np.bitwise_or, barriers, size, size)


def _over(combine: np.ufunc, layer: Array, rows: int, columns: int) -> Array:
    """Combine each block of so many rows and columns. Overlap does no harm, so blocks grow by doubling."""
    for length in rows, columns:
        covered = 1
        while covered < length:
            step = min(covered, length - covered)
            layer, covered = combine(layer[:-step], layer[step:]), covered + step
        layer = layer.T
    return layer
