"""Knowing without a search that there is no route."""

import numpy as np

from jejak.compiled.jit import Array, call
from jejak.grid.checks import Window
from jejak.grid.kernels.regions import join_regions, name_regions
from jejak.grid.layout import Layout


class Regions:
    """Optimistic labels: no route joins two regions, but one region may hold cells that none joins.

    That keeps edits cheap. A move that opens joins two regions, and one that shuts changes nothing.
    The map is labelled anew only when a search has failed in vain.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.forest: Array | None = None
        self._stale = True

    def update(self, window: Window, lost_a_move: bool) -> None:
        self._stale |= lost_a_move
        if self.forest is not None:
            call(join_regions, self._layout.forward, self.forest, *window)

    def relabel(self) -> bool:
        """Label the map if it has lost a move since the last time, and say whether it had."""
        if stale := self._stale:
            forest = np.arange(len(self._layout.forward.cost), dtype=np.int32)
            call(join_regions, self._layout.forward, forest, *self._layout.everywhere)
            self.forest, self._stale = forest, False  # whole, for other threads' sake
        return stale

    def of(self, cells: Array) -> Array:
        """The region of each cell. Before the first labelling, all are in one."""
        regions = np.zeros(len(cells), np.int64)
        if self.forest is not None:
            call(name_regions, self.forest, np.ascontiguousarray(cells, np.int64), regions)
        return regions
