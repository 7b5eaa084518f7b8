"""Turning what callers pass into tiles, numbers and arrays that a kernel can trust."""

from collections.abc import Iterable, Sized
from math import inf
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jejak.errors import InputError
from jejak.grid.directions import Tile
from jejak.limits import check_map_size

Array = NDArray[Any]
TileLike = Any
"""An (x, y) pair of whole numbers: a tuple, a list, an array or a pygame.Vector2."""
Tiles = Iterable[TileLike]
Window = tuple[int, int, int, int]
"""Left, top, right and bottom. A window ends before the last two."""

_PAST_FLOATS = 1 << 1023
DEAREST = 1e290  # any route on the largest map still has a finite cost


def check_tile(tile: TileLike, width: int, height: int, what: str = "The tile") -> Tile:
    try:
        x, y = tile
        if 0 <= x < width and 0 <= y < height:
            if type(x) is type(y) is int:
                return x, y
            if x == int(x) and y == int(y):
                return int(x), int(y)
    except (TypeError, ValueError):
        pass
    raise InputError(
        f"{what} is {tile!r}, which is not a tile of this {width}x{height} map. "
        f"Give (x, y) in whole numbers, from (0, 0) to ({width - 1}, {height - 1})."
    )


def check_points(tiles: Tiles, width: int, height: int, what: str) -> Array:
    """Tiles as a new (n, 2) array of int64. A boolean array of the map's shape marks its true tiles."""
    if isinstance(tiles, np.ndarray) and tiles.dtype == bool:
        if tiles.shape != (height, width):
            raise InputError(f"{what} is a mask of shape {tiles.shape}, but the map's is {(height, width)}.")
        return np.ascontiguousarray(np.argwhere(tiles)[:, ::-1], np.int64)
    if not isinstance(tiles, Iterable) or isinstance(tiles, str):
        raise InputError(f"{what} is {tiles!r}; it must be a list of (x, y) tiles.")
    listed = tiles if isinstance(tiles, np.ndarray) and tiles.ndim else list(tiles)
    try:
        points = np.array(listed, order="C")
    except ValueError:
        points = np.empty(0)
    if points.dtype.kind in "iuf" and points.shape[1:] == (2,) and len(points):
        on_map = points.min() >= 0 and points[:, 0].max() < width and points[:, 1].max() < height
        if on_map and (points.dtype.kind != "f" or (points == points.round()).all()):
            return points.astype(np.int64, copy=False)
    if points.shape == (2,) and points.dtype.kind in "iuf":
        raise InputError(f"{what} is {tiles!r}; it must be a list of tiles. For one tile, write [(x, y)].")
    if points.shape == (height, width) and width != 2:
        raise InputError(
            f"{what} has the map's shape. A mask must be an array of bool: np.array(mask, bool)."
        )
    checked = [check_tile(tile, width, height, f"An item of {what}") for tile in listed]
    return np.array(checked, np.int64).reshape(-1, 2)


def check_window(where: TileLike, width: int, height: int) -> Window:
    """One tile, or a region given as (x, y, width, height)."""
    if not (hasattr(where, "__len__") and len(where) == 4):
        x, y = check_tile(where, width, height)
        return x, y, x + 1, y + 1
    left, top, across, down = tuple(where)
    x, y = check_tile((left, top), width, height, "The region's first tile")
    across, down = check_count(across, "The region's width", 1), check_count(down, "The region's height", 1)
    check_tile((x + across - 1, y + down - 1), width, height, "The region's last tile")
    return x, y, x + across, y + down


def check_amount(value: Any, what: str) -> float:
    if not (type(value) in (int, float) or isinstance(value, Real | np.bool_)) or not value >= 0:
        raise InputError(f"{what} is {value!r}; it must be a number from 0 up.")
    return float(value) if value < _PAST_FLOATS else inf


def check_count(value: Any, what: str, least: int = 0) -> int:
    if type(value) is int and value >= least:
        return value
    is_number = isinstance(value, Real)
    if not (is_number and least <= value < inf) or value % 1:
        raise InputError(f"{what} is {value!r}; it must be a whole number from {least} up.")
    return int(value)


def check_cost(value: Any, what: str) -> float:
    """A tile's cost, with a wall as infinity."""
    cost = check_amount(value, what)
    if DEAREST < cost < inf:
        raise InputError(f"{what} is {value!r}, past the limit of {DEAREST}. A wall costs 0 or infinity.")
    return cost or inf


def check_layer(rows: Any, what: str, shape: tuple[int, ...] | None = None) -> Array:
    """Rows of tiles as a 2-D array, which may share memory with them."""
    if isinstance(rows, list | tuple) and rows and all(isinstance(row, Sized) for row in rows):
        check_map_size(len(rows[0]), len(rows))
        for y, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise InputError(f"In {what}, row {y} has {len(row)} tiles, but row 0 has {len(rows[0])}.")
        rows = [list(row) if isinstance(row, str) else row for row in rows]
    if hasattr(rows, "mask") and np.ma.is_masked(rows):
        raise InputError(f"{what} is a masked array. Say what its masked tiles are, with .filled(value).")
    try:
        layer = np.asarray(rows)
    except ValueError as error:
        raise InputError(f"{what} must be rows of single values: {error}") from error
    if layer.dtype.kind == "U" and isinstance(rows, list | tuple):
        layer = np.array(rows, object)  # NumPy would turn the numbers among strings into strings
    if layer.ndim != 2:
        raise InputError(f"{what} has the shape {layer.shape}; it must be rows of tiles, as [y][x].")
    check_map_size(layer.shape[1], layer.shape[0])
    if shape and layer.shape != shape:
        raise InputError(f"{what} is {layer.shape[1]}x{layer.shape[0]} tiles, not {shape[1]}x{shape[0]}.")
    return layer


def check_numbers(layer: Array, what: str, corner: Tile = (0, 0)) -> Array:
    """A layer as a new array of floats, none of them NaN. `corner` is where it lies on the map."""
    if layer.dtype.kind not in "biuf":
        numeric = np.vectorize(lambda value: isinstance(value, Real | np.bool_), otypes=[bool])
        _refuse_any(~numeric(layer), layer, what, corner, "It must be a number.")
        _refuse_any(
            (abs(layer) >= _PAST_FLOATS) & (abs(layer) < inf), layer, what, corner, "It is too large."
        )
    numbers = np.array(layer, np.float64, order="C")
    _refuse_any(np.isnan(numbers), layer, what, corner, "It must be a number.")
    return numbers


def check_costs(layer: Array, corner: Tile = (0, 0)) -> Array:
    costs = check_numbers(layer, "cost", corner)
    _refuse_any(costs < 0, layer, "cost", corner, "It must be positive, or 0 or infinity for a wall.")
    _refuse_any((costs > DEAREST) & (costs < inf), layer, "cost", corner, f"The limit is {DEAREST}.")
    costs[costs == 0] = inf
    return costs


def check_heights(layer: Array, corner: Tile = (0, 0)) -> Array:
    heights = check_numbers(layer, "height", corner)
    _refuse_any(np.isinf(heights), layer, "height", corner, "It must be finite.")
    return heights


def check_mask(layer: Array, what: str) -> Array:
    return layer if layer.dtype == bool else np.asarray(check_numbers(layer, f"value of {what}") != 0)


def _refuse_any(bad: Array, layer: Array, what: str, corner: Tile, mend: str) -> None:
    if bad.any():
        y, x = divmod(int(bad.argmax()), bad.shape[1])
        raise InputError(
            f"The {what} at tile {(corner[0] + x, corner[1] + y)} is {layer.item(y, x)!r}. {mend}"
        )
