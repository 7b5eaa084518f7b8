"""A map as kernels see it: flat arrays of cells, numbered `y * width + x`."""

from typing import NamedTuple

import numpy as np

from jejak.compiled.jit import Array, helper
from jejak.compiled.machine import shift_down

# A cell's entry in `moves`: one bit for each legal direction, two flags, and its cost if that is small.
STRAIGHTS, STEPS = 0x0F, 0xFF
HAS_PORTAL = 0x100
ON_EDGE = 0x200  # a neighbour is off the map, or round its other side
SMALL_COST_SHIFT, SMALL_COSTS = 10, 64  # whole numbers below 64 fit; a wall has 1, and any other cost 0

# What `tally` counts: moves, cells that have a straight one, and cells whose cost is not small.
STRAIGHT_MOVES, DIAGONALS, PLACES, OTHER_COSTS = range(4)

WRAP_X, WRAP_Y = 1, 2
PORTAL = np.dtype([("start", np.int64), ("end", np.int64), ("cost", np.float64)])
RECIPROCAL_BITS = 40  # enough to divide any cell number by any width exactly


class Terrain(NamedTuple):
    cost: Array  # of entering each cell; infinite where the unit cannot stand
    moves: Array
    portals: Array  # those that can be used now, sorted by start
    tally: Array
    width: int
    height: int
    reciprocal: int  # of the width, since multiplying is quicker than dividing
    diagonal: int
    wrap: int


@helper
def locate(terrain: Terrain, cell: int) -> tuple[int, int]:
    y = (cell * terrain.reciprocal) >> RECIPROCAL_BITS
    return cell - y * terrain.width, y


@helper
def offset(direction: int) -> tuple[int, int]:
    """DIRECTIONS[direction], from two bits a direction, so that no table is loaded."""
    return (shift_down(0x0A19, 2 * direction) & 3) - 1, (shift_down(0x2864, 2 * direction) & 3) - 1


@helper
def stride(terrain: Terrain, direction: int) -> int:
    """What a step adds to a cell's number."""
    dx, dy = offset(direction)
    return dy * terrain.width + dx


@helper
def around(coordinate: int, size: int) -> int:
    """Bring a coordinate that is less than one map off the edge back in from the other side."""
    return coordinate + size * ((coordinate < 0) - (coordinate >= size))


@helper
def beside(terrain: Terrain, x: int, y: int, direction: int) -> int:
    """The next cell in a direction, round the edge if need be. `moves` says whether one may go there."""
    dx, dy = offset(direction)
    return around(y + dy, terrain.height) * terrain.width + around(x + dx, terrain.width)


@helper
def first_portal(terrain: Terrain, cell: int) -> int:
    """Where the portals that start at `cell`, or at a later one, begin in the table."""
    low, high = 0, len(terrain.portals)
    while low < high:
        middle = (low + high) >> 1
        if terrain.portals[middle].start < cell:
            low = middle + 1
        else:
            high = middle
    return low
