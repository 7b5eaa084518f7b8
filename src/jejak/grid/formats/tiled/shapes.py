"""Where the objects of a Tiled map lie, in tiles. A point is a complex number, x + yj."""

from cmath import exp, isfinite
from collections.abc import Callable
from itertools import pairwise
from math import ceil, floor, radians, tau
from typing import NamedTuple

import numpy as np

from jejak.grid import Tile
from jejak.grid.formats.symbols import Array
from jejak.grid.formats.tiled.document import Node

_CIRCLE = [0.5 + 0.5j + exp(1j * tau * step / 32) / 2 for step in range(32)]
_SQUARE = [0j, 1 + 0j, 1 + 1j, 1j]
# The point of its picture by which a tile object is placed.
_ANCHORS = {
    "topleft": 0j, "top": 0.5 + 0j, "topright": 1 + 0j,
    "left": 0.5j, "center": 0.5 + 0.5j, "right": 1 + 0.5j,
    "bottomleft": 1j, "bottom": 0.5 + 1j, "bottomright": 1 + 1j,
}  # fmt: skip


class Projection(NamedTuple):
    tile_width: float
    tile_height: float
    isometric: bool

    def in_tiles(self, point: complex) -> complex:
        """On an isometric map, Tiled measures along both axes in tile heights."""
        across = self.tile_height if self.isometric else self.tile_width
        return complex(point.real / across, point.imag / self.tile_height)

    def shift(self, right: float, down: float) -> complex:
        """A distance on the screen, in tiles."""
        x, y = right / self.tile_width, down / self.tile_height
        return complex(y + x, y - x) if self.isometric else complex(x, y)


class Shape(NamedTuple):
    corners: list[complex]
    closed: bool

    @property
    def box(self) -> tuple[complex, complex]:
        xs, ys = [each.real for each in self.corners], [each.imag for each in self.corners]
        return complex(min(xs), min(ys)), complex(max(xs), max(ys))

    @property
    def tile(self) -> Tile:
        """The tile under its middle."""
        middle = sum(self.box) / 2
        return floor(middle.real), floor(middle.imag)


def shape_of(thing: Node, projection: Projection, shift: complex, alignment: str | None) -> Shape:
    place = complex(float(thing.get("x", 0)), float(thing.get("y", 0)))
    width, height = float(thing.get("width", 0)), float(thing.get("height", 0))
    if "gid" in thing and projection.isometric:  # its picture stands upright, on the near corner of a tile
        corners = [projection.in_tiles(place) - (0.5 + 0.5j) + shift]
    else:
        anchor = _ANCHORS.get(alignment or "", 1j) if "gid" in thing else 0j
        unit = [each - anchor for each in (_CIRCLE if thing.get("ellipse") else _SQUARE)]
        drawn = [
            complex(float(at["x"]), float(at["y"]))
            for at in thing.get("polygon") or thing.get("polyline", [])
        ]
        outline = drawn or [complex(each.real * width, each.imag * height) for each in unit]
        turn = exp(1j * radians(float(thing.get("rotation", 0))))
        corners = [projection.in_tiles(place + each * turn) + shift for each in outline]
    if not all(isfinite(each) and abs(each) < 2**31 for each in corners):
        raise ValueError(f"object {thing.get('id')} lies nowhere")
    return Shape(corners, "polyline" not in thing)


def cover(shape: Shape, width: int, height: int, spend: Callable[[int], None]) -> tuple[Array, Array]:
    """The y and x of the tiles whose centres the shape holds or, if it is thin, of those it crosses."""
    low, high = shape.box
    xs = np.arange(max(ceil(low.real - 0.5), 0), min(ceil(high.real - 0.5), width))
    ys = np.arange(max(ceil(low.imag - 0.5), 0), min(ceil(high.imag - 0.5), height))
    if shape.closed:
        spend(len(shape.corners) * len(xs) * len(ys))
        inside = np.zeros((len(ys), len(xs)), bool)
        for a, b in pairwise([*shape.corners, shape.corners[0]]):
            # Inside is what lies beyond an odd number of edges.
            rows = np.flatnonzero((a.imag <= ys + 0.5) != (b.imag <= ys + 0.5))
            if len(rows):
                crossing = a.real + (ys[rows] + 0.5 - a.imag) / (b.imag - a.imag) * (b.real - a.real)
                inside[rows] ^= xs + 0.5 >= crossing[:, None]
        if inside.any():
            rows, columns = np.nonzero(inside)
            return ys[rows], xs[columns]
    # Drawn in a little, so that a shape that only touches a tile leaves it free.
    corners = [each + ((low + high) / 2 - each) * 1e-6 for each in shape.corners]
    spend(sum(int(abs(b - a) * 64) for a, b in pairwise(corners)))
    lines = [np.linspace(a, b, int(abs(b - a) * 4) + 2) for a, b in pairwise(corners)]
    points = np.concatenate([corners, *lines])
    x, y = np.floor(points.real).astype(int), np.floor(points.imag).astype(int)
    on_map = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return y[on_map], x[on_map]
