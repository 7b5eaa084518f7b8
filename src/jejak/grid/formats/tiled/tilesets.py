"""The meaning of each tile id, from the tilesets' properties and from the caller."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from jejak.errors import InputError, check_choice
from jejak.grid.formats.symbols import Array
from jejak.grid.formats.tiled.document import Node, properties_of
from jejak.grid.formats.tiled.meaning import SHAPE, Meaning, PropertyReader
from jejak.limits import check_limit

HIGHEST_ID = 1 << 22
DESCRIBED_TILES = 1 << 18


class Tilesets:
    def __init__(self, tilesets: Sequence[Node], reader: PropertyReader, name: str) -> None:
        self._tilesets = sorted(tilesets, key=lambda tileset: int(tileset["firstgid"]))
        self._firsts = [int(tileset["firstgid"]) for tileset in self._tilesets]
        self._name = name
        self.meanings: dict[int, Meaning] = {}
        described = sum(len(each.get("tiles") or each.get("tileproperties") or ()) for each in tilesets)
        check_limit(f"{name}: the number of tiles with properties", described, DESCRIBED_TILES)
        for first, tileset in zip(self._firsts, self._tilesets, strict=True):
            for number, properties in _described(tileset).items():
                where = f"{name}: tile {number} of tileset {tileset.get('name')!r}"
                self.add(first + number, reader.meaning(properties, where))

    def add(self, tile_id: int, meaning: Meaning) -> None:
        if meaning.says_anything:
            if not 0 <= tile_id <= HIGHEST_ID:
                raise InputError(
                    f"{self._name}: tile id {tile_id} is not from 0 to the limit of {HIGHEST_ID:,}."
                )
            self.meanings[tile_id] = meaning.over(self.meanings.get(tile_id, Meaning()))

    def global_id(self, key: str | float) -> int:
        """A number is an id as the map stores it; "dungeon:7" is the tile that the editor shows as 7."""
        if isinstance(key, float) and key.is_integer():
            return int(key)
        name, _, number = str(key).rpartition(":")
        if not (name and number.isdecimal()):
            raise InputError(f"{self._name}: {key!r} is not a tile id. Give a number, or TILESET:NUMBER.")
        names = [tileset.get("name") for tileset in self._tilesets]
        check_choice(f"{self._name}: the tileset", name, names)
        return self._firsts[names.index(name)] + int(number)

    def alignment(self, tile_id: int) -> str | None:
        index = bisect_right(self._firsts, tile_id)
        return self._tilesets[index - 1].get("objectalignment") if index else None

    def table(self) -> tuple[Array, list[Meaning]]:
        """For each id, its index among the different meanings. Ids past the end take the last entry."""
        different = {str(Meaning()): Meaning()} | {str(each): each for each in self.meanings.values()}
        index = {key: place for place, key in enumerate(different)}
        table = np.zeros(max(self.meanings, default=0) + 2, np.min_scalar_type(len(index)))
        for tile_id, meaning in self.meanings.items():
            table[tile_id] = index[str(meaning)] if tile_id else 0  # 0 is no tile, and covers nothing
        return table, list(different.values())


def _described(tileset: Node) -> Mapping[int, dict[str, Any]]:
    tiles = tileset.get("tiles", [])
    if isinstance(tiles, dict):  # JSON from before Tiled 1.2
        tiles = [tile | {"id": number} for number, tile in tiles.items()]
    found = {
        int(key): properties_of({"properties": each})
        for key, each in tileset.get("tileproperties", {}).items()
    }
    for tile in tiles:
        shape = {SHAPE: True} if tile.get("objectgroup", {}).get("objects") else {}
        found[int(tile["id"])] = found.get(int(tile["id"]), {}) | shape | properties_of(tile)
    return found
