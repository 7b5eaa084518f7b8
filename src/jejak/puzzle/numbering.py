"""How a pattern database numbers its states.

A pattern is a few of the tiles. Its state has two parts:

- the layout: which cells the tiles fill, and in which of the regions between them the blank is;
- the order: which tile comes first, second and so on, reading row by row.

A move changes each part without regard to the other, so two small tables give the next state's number.
"""

from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jejak.puzzle.board import cells_beside
from jejak.puzzle.frame import MOST_CELLS

MOST_TILES = 8  # in one pattern: its orders and its layouts then have 16-bit numbers
FILLED = 0xFFFF  # in place of a layout, where the blank would lie on a tile


class Links(NamedTuple):
    """The moves into each layout: those into layout n are at `first[n]:first[n + 1]`."""

    first: NDArray[np.int64]
    source: NDArray[np.int64]
    shift: NDArray[np.int64]  # the tile's old place in the order * MOST_TILES + its new place


def number_layouts(width: int, height: int) -> NDArray[np.uint16]:
    """The layout's number at [filled cells, blank's cell], counted apart for each number of tiles."""
    cells = np.arange(width * height, dtype=np.uint8)[:, None]
    masks = np.arange(1 << width * height)
    free = masks >> cells & 1 == 0
    filled = np.where(free, 0, 255).astype(np.uint8)
    region = cells | filled  # each region takes the number of its first cell
    for _ in range(width * height):
        for cell, others in enumerate(cells_beside(width, height)):
            region[cell] = region[[cell, *others]].min(axis=0) | filled[cell]
    layout_of = np.full((len(masks), MOST_CELLS), FILLED, np.uint16)
    for count in range(1, min(MOST_TILES, width * height - 1) + 1):
        chosen = np.flatnonzero(np.bitwise_count(masks) == count)
        regions, is_free = region[:, chosen].T, free[:, chosen].T
        numbers = (regions == cells.T).cumsum().reshape(regions.shape) - 1
        numbers = np.take_along_axis(numbers, regions * is_free, axis=1)
        layout_of[chosen, : len(cells)] = np.where(is_free, numbers, FILLED)
    return layout_of


def number_orders(count: int) -> NDArray[np.uint16]:
    """The next order at [order, a tile's old place, its new place].

    Order 0 is the sorted one. The orders of fewer tiles come first, so one table serves every pattern.
    """
    orders = np.array(list(permutations(range(count)[::-1])))[:, ::-1]
    weights = -(count ** np.arange(count))
    keys = orders @ weights
    reorder = np.zeros((len(orders), MOST_TILES, MOST_TILES), np.uint16)
    for old in range(count):
        for new in range(count):
            places = list(range(count))
            places.insert(new, places.pop(old))
            reorder[:, old, new] = np.searchsorted(keys, orders[:, places] @ weights)
    return reorder


def link_layouts(layout_of: NDArray[np.uint16], width: int, height: int, count: int) -> Links:
    """Every move of a pattern of `count` tiles, from layout to layout."""
    masks = np.flatnonzero(np.bitwise_count(np.arange(len(layout_of))) == count)
    moves = []
    for blank, others in enumerate(cells_beside(width, height)):
        for cell in others:
            both = 1 << cell | 1 << blank
            before = masks[masks & both == 1 << cell]
            after = before ^ both
            shift = _place(before, cell) * MOST_TILES + _place(after, blank)
            moves.append([layout_of[after, cell], layout_of[before, blank], shift])
    target, source, shift = np.concatenate(moves, axis=1).astype(np.int64)
    by_target = target.argsort(kind="stable")
    return Links(np.append(0, np.bincount(target).cumsum()), source[by_target], shift[by_target])


def _place(masks: NDArray[Any], cell: int) -> NDArray[Any]:
    return np.asarray(np.bitwise_count(masks & (1 << cell) - 1))
