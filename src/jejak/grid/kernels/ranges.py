"""Ranges, counted in moves as if nothing were in the way."""

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import raw
from jejak.grid.kernels.lines import Scenery, sees
from jejak.grid.kernels.terrain import WRAP_X, WRAP_Y, Terrain, around, locate

LISTED, CENTRE = 1, 2  # marks


@kernel
def cells_in_range(
    terrain: Terrain,
    scenery: Scenery,
    marks: Array,
    centres: Array,
    near: int,
    far: int,
    in_sight: bool,
    out: Array,
) -> int:
    """List the cells that are `near` to `far` moves from some centre.

    A step changes a distance by at most 1, so a centre adds only its two rims to its neighbour's range.
    """
    marks, out, count = raw(marks), raw(out), 0
    for cell in centres:
        marks[cell] = CENTRE
    for cell in centres:
        x, y = locate(terrain, cell)
        follows = (x > 0 and marks[cell - 1] & CENTRE) or (y > 0 and marks[cell - terrain.width] & CENTRE)
        rims_only = bool(follows) and not in_sight and far - near > 1
        for rim in range(1 + rims_only):
            band = (near, far) if not rims_only else (far, far) if rim else (near, near)
            count = _list_band(terrain, scenery, marks, x, y, band, in_sight, out, count)
    for cell in centres:
        marks[cell] = 0
    for place in range(count):
        marks[out[place]] = 0
    return count


@helper
def _list_band(
    terrain: Terrain,
    scenery: Scenery,
    marks: Array,
    x: int,
    y: int,
    band: tuple[int, int],
    in_sight: bool,
    out: Array,
    count: int,
) -> int:
    near, far = band
    top, bottom = _span(y, far, terrain.height, terrain.wrap & WRAP_Y)
    for row in range(top, bottom):
        spent = 0 if terrain.diagonal else abs(row - y)
        hole = near - spent if abs(row - y) < near else 0
        column, right = _span(x, far - spent, terrain.width, terrain.wrap & WRAP_X)
        while column < right:
            if abs(column - x) < hole:
                column = x + hole
                continue
            to_x, to_y = around(column, terrain.width), around(row, terrain.height)
            cell = to_y * terrain.width + to_x
            if not marks[cell] & LISTED and (not in_sight or sees(terrain, scenery, x, y, to_x, to_y)):
                marks[cell], out[count] = marks[cell] | LISTED, cell
                count += 1
            column += 1
    return count


@helper
def _span(centre: int, radius: int, size: int, wraps: int) -> tuple[int, int]:
    if wraps:
        return centre - min(radius, size // 2), centre + min(radius, size // 2) + 1
    return max(centre - radius, 0), min(centre + radius + 1, size)


@kernel
def count_moves(terrain: Terrain, centres: Array, moves: Array, queue: Array) -> None:
    """Give each cell its moves from the nearest centre, breadth first. `moves` comes filled with -1."""
    width, height, size, place = terrain.width, terrain.height, 0, 0
    for cell in centres:
        if moves[cell] < 0:
            moves[cell], queue[size], size = 0, cell, size + 1
    while place < size:
        x, y = locate(terrain, queue[place])
        top, bottom = _span(y, 1, height, terrain.wrap & WRAP_Y)
        for row in range(top, bottom):
            left, right = _span(x, 1 if terrain.diagonal or row == y else 0, width, terrain.wrap & WRAP_X)
            for column in range(left, right):
                cell = around(row, height) * width + around(column, width)
                if moves[cell] < 0:
                    moves[cell], queue[size], size = moves[queue[place]] + 1, cell, size + 1
        place += 1
