"""The walls, costs and heights of a Tiled map, painted layer over layer."""

from collections.abc import Sequence
from math import inf
from typing import Any

import numpy as np

from jejak.errors import InputError
from jejak.grid.formats.symbols import Array, Definition
from jejak.grid.formats.tiled.meaning import Meaning
from jejak.limits import MAP_SIDE, check_map_size

PAINTED_TILES = 8 * MAP_SIDE * MAP_SIDE  # by all layers and objects together


class Canvas:
    """Covers the editor's tiles from (`left`, `top`) on."""

    def __init__(self, left: int, top: int, width: int, height: int, name: str) -> None:
        check_map_size(width, height, name)
        self.left, self.top, self.width, self.height, self._name = left, top, width, height, name
        self._spent = 0
        self.filled = np.zeros((height, width), bool)
        self._walls = np.zeros((height, width), bool)
        self._numbers: dict[str, Array] = {}

    def spend(self, tiles: int) -> None:
        self._spent += tiles
        if self._spent > PAINTED_TILES:
            raise InputError(
                f"{self._name}: its layers and objects cover more than the limit of {PAINTED_TILES:,} tiles."
            )

    def paint(self, where: Any, meaning: Meaning) -> None:
        """`where` is any NumPy index."""
        if meaning.wall:
            self._walls[where] = True
        for key, value in (("cost", meaning.cost), ("height", meaning.height)):
            if value == value:
                self._layer(key)[where] = value

    def paint_tiles(self, x: int, y: int, ids: Array, table: Array, meanings: Array, layer: Meaning) -> None:
        """Paint a block of tiles. An id means `meanings[table[id]]`, unless its `layer` says otherwise."""
        x, y = x - self.left, y - self.top
        ids = ids[max(-y, 0) : max(self.height - y, 0), max(-x, 0) : max(self.width - x, 0)]
        block = np.s_[max(y, 0) : max(y, 0) + ids.shape[0], max(x, 0) : max(x, 0) + ids.shape[1]]
        filled = ids != 0
        self.filled[block] |= filled
        if len(meanings) > 1:
            kinds = table.take(ids, mode="clip")
            self._walls[block] |= (meanings[:, 0] != 0)[kinds]
            for key, values in (("cost", meanings[:, 1]), ("height", meanings[:, 2])):
                if not np.isnan(values).all():
                    painted = values[kinds]
                    np.copyto(self._layer(key)[block], painted, where=painted == painted)
        if layer.wall:
            self._walls[block] |= filled
        for key, value in (("cost", layer.cost), ("height", layer.height)):
            if value == value:
                np.copyto(self._layer(key)[block], value, where=filled)

    def _layer(self, key: str) -> Array:
        if key not in self._numbers:
            self._numbers[key] = np.full(self.filled.shape, 1.0 if key == "cost" else 0.0)
        return self._numbers[key]

    def drawn_part(self) -> Sequence[tuple[int, int]]:
        """The first and last column that hold a tile, then those rows; nothing on an empty canvas."""
        lines = [np.flatnonzero(self.filled.any(axis)) for axis in (0, 1)]
        return [(int(each[0]), int(each[-1])) for each in lines if len(each)]

    def definition(self, part: Any) -> Definition:
        numbers = {key: values[part] for key, values in self._numbers.items()}
        if "cost" not in numbers:
            return numbers | {"walls": self._walls[part]}
        numbers["cost"][self._walls[part]] = inf
        return numbers
