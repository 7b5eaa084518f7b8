"""Every cell's distance to a few far-flung tiles, which bounds its distance to any goal."""

from collections.abc import Callable
from math import ceil, inf, log2

import numpy as np

from jejak.grid.checks import Array, Window
from jejak.grid.kernels.scratch import LANDMARKS, NO_WAY
from jejak.grid.kernels.terrain import STEPS
from jejak.grid.layout import Layout
from jejak.grid.regions import Regions

SMALL_REGION = 64  # cells; a search is quick there without help


class Landmarks:
    """The bounds `hold` for as long as no move is cheaper than it was when they were measured.

    So a door may shut and open again, but a new door sets them aside until it is gone.

    A landmark behind the start helps only if distances hold both ways, and paying on entry spoils that.
    With four directions it can be mended: the way from the middle of one tile to the middle of another costs
    the same both ways, and differs from the real cost only by half of each end.
    """

    def __init__(
        self, layout: Layout, regions: Regions, uniform: bool, flood: Callable[[Array], Array]
    ) -> None:
        self._layout = layout
        terrain, shape = layout.forward, (layout.height, layout.width)
        self._cost, self._moves = terrain.cost.reshape(shape).copy(), terrain.moves.reshape(shape).copy()
        self._portals = {(start, end): cost for start, end, cost in terrain.portals.tolist()}
        self._is_cheaper, self._cheaper_count = np.zeros(shape, bool), 0
        self.hold = True
        two_way = all(self._portals.get((end, start)) == cost for (start, end), cost in self._portals.items())
        self.centred = not (uniform or terrain.diagonal or self._portals or layout.ground.one_way)
        self.symmetric = self.centred or (uniform and two_way and not layout.ground.one_way)
        half = terrain.cost / 2 if self.centred else 0.0
        self.distances, self.unit = _measure(layout, regions, lambda cells: flood(cells) + half)

    def update(self, window: Window) -> bool:
        """Follow an edit of a window that lies on the map, and say whether `hold` has changed."""
        left, top, right, bottom = window
        terrain, tiles = self._layout.forward, np.s_[top:bottom, left:right]
        cost, moves = (layer.reshape(self._cost.shape)[tiles] for layer in (terrain.cost, terrain.moves))
        cheaper = (cost < self._cost[tiles]) | (moves & ~self._moves[tiles] & STEPS > 0)
        self._cheaper_count += int(np.count_nonzero(cheaper)) - int(np.count_nonzero(self._is_cheaper[tiles]))
        self._is_cheaper[tiles] = cheaper
        shortcut = any(
            cost < self._portals.get((start, end), inf) for start, end, cost in terrain.portals.tolist()
        )
        held, self.hold = self.hold, not (self._cheaper_count or shortcut)
        return held != self.hold


def _measure(layout: Layout, regions: Regions, flood: Callable[[Array], Array]) -> tuple[Array, float]:
    """Place each landmark as far as can be from the others, with a twin in every region that is not small."""
    cost = layout.forward.cost
    cells = np.flatnonzero(cost < inf)
    names = regions.of(cells)
    cells = cells[np.bincount(names)[names] >= min(SMALL_REGION, len(cells) // 4)]
    names = regions.of(cells)
    cells, names = cells[order := names.argsort(kind="stable")], names[order]
    firsts = np.flatnonzero(np.diff(names, prepend=-1))
    sizes = np.diff(firsts, append=len(cells))
    columns = np.empty((LANDMARKS, len(cost)), np.int32)
    if not len(cells):
        return columns.ravel(), 0.0

    remoteness, unit = flood(cells[firsts])[cells], 0.0
    for landmark in range(LANDMARKS):
        is_farthest = np.flatnonzero(remoteness == np.repeat(np.maximum.reduceat(remoteness, firsts), sizes))
        distances = flood(cells[is_farthest[is_farthest.searchsorted(firsts)]])
        remoteness = np.minimum(remoteness, distances[cells]) if landmark else distances[cells]
        if not landmark:  # a power of two divides exactly
            longest = max(float(distances.max(where=distances < inf, initial=0)), 1e-290)
            unit = 2.0 ** ceil(log2(4 * longest / NO_WAY))
        # Capping all distances at one value keeps their differences lower bounds.
        np.minimum(distances, NO_WAY * unit, out=distances)
        np.divide(distances, unit, out=columns[landmark], casting="unsafe")
    return _interleaved(columns), unit


def _interleaved(columns: Array) -> Array:
    """The distances cell by cell, with each cell's in one cache line."""
    spare = np.empty(columns.size + LANDMARKS, np.int32)
    skip = -spare.ctypes.data // 4 % LANDMARKS
    table = spare[skip : skip + columns.size]
    table.reshape(-1, LANDMARKS)[:] = columns.T
    return table
