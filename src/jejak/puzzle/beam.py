"""A beam search that brings all the tiles of a large board towards home at once."""

from collections.abc import Callable, Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from jejak.puzzle.board import cells_beside

_EFFORT = 60_000  # the beam's width times the board's cells
_PATIENCE = 60  # moves without a better board, after which it stops
_HASH_BITS, _SEEN = 32, 1 << 18


class Beam:
    """Keeps the best few boards at each depth. A tile is numbered by its goal cell.

    A board is known by one integer, a sum over its tiles: its score in the high bits and a hash in the low
    ones. Sorting those both ranks the boards and merges the duplicates.
    """

    def __init__(self, width: int, height: int, blank_tile: int) -> None:
        cells = width * height
        self.beside, self.size, self.blank_tile = cells_beside(width, height), _EFFORT // cells, blank_tile
        y, x = np.divmod(np.arange(cells), width)
        # A power above 1 brings the farthest tiles first, so that none is left to cross a finished board.
        scores = (16 * np.hypot(x - x[:, None], y - y[:, None]) ** 1.5).astype(np.int64)
        hashes = np.random.default_rng(0).integers(0, (1 << _HASH_BITS) // cells, (cells, cells))
        self.key_of = (scores << _HASH_BITS) + hashes  # at [tile, cell]
        self.key_of[blank_tile] = 0

    def improve(self, tiles: Sequence[int], free: Collection[int], check: Callable[[], None]) -> list[int]:
        """The cells that the blank visits, all of them `free`, on its way to the best board found."""
        onward = np.array(
            [([c for c in near if c in free] + [cell] * 4)[:4] for cell, near in enumerate(self.beside)]
        )
        boards, blanks = np.array([tiles], np.uint8), np.array([tiles.index(self.blank_tile)])
        keys = self.key_of[tiles, np.arange(len(tiles))].sum(keepdims=True)
        seen = np.zeros(_SEEN, np.int64)
        history: list[tuple[NDArray[np.intp], NDArray[np.intp]]] = []
        best, best_depth = keys[0] >> _HASH_BITS, 0
        while best and len(history) - best_depth < _PATIENCE:
            check()
            seen[keys % _SEEN] = keys  # this also rules out standing still, which pads `onward`
            cells = onward[blanks]
            moved = boards[np.arange(len(boards))[:, None], cells]
            keys = (keys[:, None] + self.key_of[moved, blanks[:, None]] - self.key_of[moved, cells]).ravel()
            chosen = np.flatnonzero(seen[keys % _SEEN] != keys)
            if not len(chosen):
                break
            chosen = chosen[keys[chosen].argsort()]
            chosen = chosen[np.diff(keys[chosen], prepend=-1) > 0][: self.size]
            parents, rows = chosen // 4, np.arange(len(chosen))
            keys, boards = keys[chosen], boards[parents]
            boards[rows, blanks[parents]] = moved.ravel()[chosen]
            blanks = cells.ravel()[chosen]
            boards[rows, blanks] = self.blank_tile
            history.append((parents, blanks))
            if keys[0] >> _HASH_BITS < best:
                best, best_depth = keys[0] >> _HASH_BITS, len(history)
        path, row = [], 0
        for parents, blanks in reversed(history[:best_depth]):
            path.append(int(blanks[row]))
            row = parents[row]
        return path[::-1]
