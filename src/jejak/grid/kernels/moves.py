"""Compiling the movement rules to the move mask. Nothing else in Jejak decides whether a step is legal."""

from math import inf
from typing import NamedTuple

from numba import int64

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import count_ones, raw
from jejak.grid.kernels.terrain import (
    DIAGONALS,
    OTHER_COSTS,
    PLACES,
    SMALL_COST_SHIFT,
    SMALL_COSTS,
    STRAIGHT_MOVES,
    STRAIGHTS,
    Terrain,
    around,
    beside,
)


class Obstacles(NamedTuple):
    """What, besides walls, can stop a unit."""

    height: Array
    barriers: Array  # four bits a cell, for the ways out that a fence, a one-way move or the edge bars
    barrier_shift: int  # which half of the byte holds them
    jump: float
    ways_needed: int  # how many of the two L-shaped ways round a diagonal must be legal
    squeezes: bool  # whether such a way may lead through a wall


@kernel
def repair_moves(
    terrain: Terrain, obstacles: Obstacles, left: int, top: int, right: int, bottom: int
) -> bool:
    """Decide the moves out of a window of cells, and say whether any was lost.

    The window ends before `right` and `bottom`. It may hang over an edge that wraps.
    """
    terrain, obstacles = raw(terrain), raw(obstacles)
    lost = 0
    for stage in range(1 + terrain.diagonal):  # the diagonals build on their neighbours' straight moves
        decided, moves, places, other_costs = STRAIGHTS << 4 * stage, 0, 0, 0
        for row in range(top, bottom):
            y = around(row, terrain.height)
            for column in range(left, right):
                x = around(column, terrain.width)
                cell = y * terrain.width + x
                if terrain.cost[cell] == inf:
                    legal = 0
                elif stage:
                    legal = _diagonal_moves(terrain, obstacles, cell, x, y)
                else:
                    legal = _straight_moves(terrain, obstacles, cell, x, y)
                before, small = int64(terrain.moves[cell]), _small_cost(terrain.cost[cell])
                kept = before & ~decided & (1 << SMALL_COST_SHIFT) - 1
                terrain.moves[cell] = kept | legal | small << SMALL_COST_SHIFT
                lost |= before & decided & ~legal
                moves += count_ones(legal) - count_ones(before & decided)
                places += (legal != 0) - (before & decided != 0)
                other_costs += (small == 0) - (before >> SMALL_COST_SHIFT == 0)
        terrain.tally[DIAGONALS if stage else STRAIGHT_MOVES] += moves
        terrain.tally[PLACES] += 0 if stage else places
        terrain.tally[OTHER_COSTS] += other_costs
    return lost != 0


@helper
def _small_cost(cost: float) -> int:
    whole = int(min(cost, SMALL_COSTS - 1))
    return whole if whole == cost else int(cost == inf)


@helper
def _can_step(terrain: Terrain, obstacles: Obstacles, cell: int, other: int) -> bool:
    climb = abs(obstacles.height[other] - obstacles.height[cell])
    return bool((terrain.cost[other] < inf) & (climb <= obstacles.jump))


@helper
def _straight_moves(terrain: Terrain, obstacles: Obstacles, cell: int, x: int, y: int) -> int:
    legal = 0
    for direction in range(4):
        legal |= _can_step(terrain, obstacles, cell, beside(terrain, x, y, direction)) << direction
    return legal & _unbarred(obstacles, cell)


@helper
def _diagonal_moves(terrain: Terrain, obstacles: Obstacles, cell: int, x: int, y: int) -> int:
    legal = 0
    for first in range(4):
        second = (first + 1) & 3
        by_first, by_second = beside(terrain, x, y, first), beside(terrain, x, y, second)
        here = _legs(terrain, obstacles, cell)
        one, other = _legs(terrain, obstacles, by_first), _legs(terrain, obstacles, by_second)
        ways = (here >> first & one >> second & 1) + (here >> second & other >> first & 1)
        fits = _can_step(terrain, obstacles, cell, by_first + by_second - cell)
        legal |= (fits & (ways >= obstacles.ways_needed)) << (4 + first)
    return legal


@helper
def _unbarred(obstacles: Obstacles, cell: int) -> int:
    barred: int = int64(obstacles.barriers[cell]) >> obstacles.barrier_shift
    return ~barred


@helper
def _legs(terrain: Terrain, obstacles: Obstacles, cell: int) -> int:
    """The straight moves out of a cell that count towards a way round a diagonal."""
    return _unbarred(obstacles, cell) if obstacles.squeezes else int64(terrain.moves[cell])
