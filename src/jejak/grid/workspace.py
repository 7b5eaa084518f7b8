"""One thread's memory for searching one map."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from jejak.compiled.jit import Array
from jejak.compiled.pinned import pin
from jejak.grid.kernels.scratch import Scratch, new_scratch, with_more_room


class Workspace(threading.local):
    def __init__(self, width: int, height: int) -> None:
        scratch = new_scratch(width, height)
        self.rows = scratch.pairs.reshape(-1, 2)[: width * height]
        self.visits = np.empty((0, 4))
        self._use(scratch)

    def _use(self, scratch: Scratch) -> None:
        self.scratch, self.pinned = scratch, pin(scratch)
        self.pinned_and_rows = self.pinned, self.rows  # each look-up by thread costs a short route 3%

    def make_room(self) -> None:
        self._use(with_more_room(self.scratch))

    @contextmanager
    def marking(self, cells: Array, mark: int) -> Iterator[None]:
        marks = self.scratch.marks
        try:
            marks[cells] = mark
            yield
        finally:
            marks[cells] = 0
