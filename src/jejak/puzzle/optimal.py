"""Shortest solutions of boards of up to 16 cells: the Python front of the compiled search."""

import threading
from collections.abc import Callable

import numpy as np

from jejak.compiled.jit import Array
from jejak.puzzle import idastar
from jejak.puzzle.board import Board
from jejak.puzzle.frame import frame_for
from jejak.puzzle.tables import Tables, best_tables, tables_for

_FIRST_SLICE = 1 << 10  # nodes expanded in one call
_LONGEST_SLICE = 1 << 18  # a few hundredths of a second, which keeps a cancel prompt


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.memory = np.empty(idastar.MEMORY, np.int64)


_scratch = _Scratch()


def pattern_estimator(goal: Board) -> Callable[[Board], int]:
    """The pattern databases' lower bound. It always uses the default tables, so that traces repeat."""
    frame = frame_for(goal)
    return lambda board: idastar.begin(
        *tables_for(frame.shape, "default"), _scratch.memory, *frame.pack(board)
    )


def shortest_slides(board: Board, goal: Board, check: Callable[[], None]) -> list[int]:
    """The cells that the blank visits after its first, for a solvable board that is not the goal.

    `check` is called now and then, and may raise to give up.
    """
    frame = frame_for(goal)
    tables = best_tables(frame.shape, check)
    memory = _scratch.memory
    idastar.begin(*tables, memory, *frame.pack(board))
    node = _search(tables, memory, check)
    nodes, cells = memory[idastar.NODES :].data, []
    while node:
        cells.append(frame.cell_shown[nodes[node + idastar.BLANK]])
        node = nodes[node + idastar.PARENT]
    return cells[::-1]


def _search(tables: Tables, memory: Array, check: Callable[[], None]) -> int:
    """Search in ever longer slices. The table of seen boards grows with them, so easy boards stay cheap."""
    budget = _FIRST_SLICE
    seen = np.zeros(2 * budget, np.int64)
    while (node := idastar.resume(*tables, memory, seen, budget)) == idastar.UNFINISHED:
        check()
        if budget < _LONGEST_SLICE:
            budget *= 4
            seen = np.zeros(2 * budget, np.int64)
    return node
