"""The layers of a Tiled map, and the tile ids in them."""

import zlib
from base64 import b64decode
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from jejak.errors import InputError, check_choice
from jejak.extras import needs_extra
from jejak.grid.formats.symbols import Array
from jejak.grid.formats.tiled.document import GROUP_DEPTH, Node, properties_of
from jejak.limits import check_map_size

ID_BITS = 0x0FFF_FFFF  # the four bits above say how the tile is flipped and turned


class Layer(NamedTuple):
    """A layer of tiles or objects, with what it inherits from its groups."""

    node: Node
    path: tuple[str, ...]
    offset: tuple[float, float]
    properties: dict[str, Any]

    @property
    def title(self) -> str:
        return "/".join(self.path)

    def is_named(self, name: str) -> bool:
        """By its own name, that of a group that holds it, or a path such as Ground/Water."""
        return f"/{name.strip()}/".casefold() in f"/{self.title}/".casefold()


class Chunk(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    data: Any


def layers_in(group: Layer, name: str) -> Iterator[Layer]:
    """From the bottom up, as they are drawn."""
    if len(group.path) > GROUP_DEPTH:
        raise InputError(f"{name} nests deeper than the limit of {GROUP_DEPTH}.")
    for node in group.node.get("layers", []):
        x, y = group.offset
        offset = (x + float(node.get("offsetx", 0)), y + float(node.get("offsety", 0)))
        path = (*group.path, node.get("name", "").strip())
        layer = Layer(node, path, offset, group.properties | properties_of(node))
        if node["type"] == "group":
            yield from layers_in(layer, name)
        elif node["type"] in ("tilelayer", "objectgroup"):
            yield layer


def chunks_of(layer: Layer, infinite: bool, name: str) -> list[Chunk]:
    node = layer.node
    if node["type"] != "tilelayer":
        return []
    parts = node.get("chunks", []) if infinite or "chunks" in node else [node]
    chunks = [
        Chunk(
            int(part.get("x", 0)),
            int(part.get("y", 0)),
            int(part["width"]),
            int(part["height"]),
            part["data"],
        )
        for part in parts
    ]
    for chunk in chunks:
        check_map_size(chunk.width, chunk.height, f"{name}: layer {layer.title!r}")
    return chunks


def tile_ids(layer: Layer, chunk: Chunk, name: str) -> Array:
    """The global id of each tile of the chunk, whichever way it is flipped; 0 where there is none."""
    where, count = f"{name}: layer {layer.title!r}", chunk.width * chunk.height
    encoding = layer.node.get("encoding") or "csv"
    check_choice(f"{where}: the encoding", encoding, ("csv", "base64"))
    try:
        if isinstance(chunk.data, list):
            ids = np.array(chunk.data, np.uint32)
        elif encoding == "csv":
            ids = _from_csv(chunk.data)
        else:
            ids = np.frombuffer(
                _unpack(b64decode(chunk.data), layer.node.get("compression"), 4 * count, where), "<u4"
            )
    except InputError:
        raise
    except (ValueError, OverflowError, zlib.error) as error:
        raise InputError(f"{where} is damaged: {error!s:.120}. Save it again from Tiled.") from error
    if ids.shape != (count,):
        held = "more" if ids.size > count else f"{ids.size:,}"
        raise InputError(
            f"{where} is {chunk.width}x{chunk.height}, so it needs {count:,} tiles, but it has {held}."
        )
    return (ids & np.uint32(ID_BITS)).reshape(chunk.height, chunk.width)


def _from_csv(text: str) -> Array:
    text = text.replace("\n", "").strip().removesuffix(",")
    return (
        np.loadtxt([text], np.uint32, delimiter=",", comments=None, ndmin=1)
        if text
        else np.empty(0, np.uint32)
    )


def _unpack(data: bytes, compression: str | None, size: int, where: str) -> bytes:
    """Unpack at most one tile more than the layer holds, so that a small file cannot fill the memory."""
    check_choice(f"{where}: the compression", compression or "", ("", "zlib", "gzip", "zstd"))
    if not compression:
        return data
    if compression == "zstd":
        return _unpack_zstd(data, size + 4)
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # 32: with either header
    unpacked = unpacker.decompress(data, size + 4)
    if len(unpacked) == size and not unpacker.eof:
        raise ValueError("its checksum is cut off")
    return unpacked


def _unpack_zstd(data: bytes, most: int) -> bytes:
    import sys

    with needs_extra("formats"):
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
    try:
        return zstd.ZstdDecompressor().decompress(data, most)
    except zstd.ZstdError as error:
        raise ValueError(error) from error
