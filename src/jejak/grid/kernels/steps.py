"""Expanding a cell one step at a time, which serves any map."""

from typing import NamedTuple

from numba import int64

from jejak.compiled.jit import helper
from jejak.compiled.machine import rarely
from jejak.grid.directions import DIAGONAL_LENGTH
from jejak.grid.kernels.search import BACKWARDS, Search, offer, price
from jejak.grid.kernels.terrain import HAS_PORTAL, ON_EDGE, beside, first_portal, locate, stride


class Origin(NamedTuple):
    cell: int
    cost_so_far: float
    price: float
    moves: int


@helper
def expand_steps(search: Search, no_jumps: None, cell: int, parent: int) -> None:
    terrain = search.terrain
    origin = Origin(cell, search.scratch.cost_so_far[cell], price(search, cell), int64(terrain.moves[cell]))
    if rarely(origin.moves & (ON_EDGE | HAS_PORTAL)):
        x, y = locate(terrain, cell)
        for direction in range(4 + 4 * terrain.diagonal):
            _step(search, origin, direction, beside(terrain, x, y, direction))
        for place in range(first_portal(terrain, cell), first_portal(terrain, cell + 1)):
            portal = terrain.portals[place]
            offer(search, portal.end, origin.cost_so_far + portal.cost, cell, True)
        return
    for direction in range(4):
        _step(search, origin, direction, cell + stride(terrain, direction))
    if terrain.diagonal:  # a loop of its own, so that both unroll
        for direction in range(4, 8):
            _step(search, origin, direction, cell + stride(terrain, direction))


@helper
def _step(search: Search, origin: Origin, direction: int, other: int) -> None:
    entry = origin.price if search.aim.purpose == BACKWARDS else price(search, other)
    cost = origin.cost_so_far + entry * (DIAGONAL_LENGTH if direction >= 4 else 1.0)
    offer(search, other, cost, origin.cell, origin.moves >> direction & 1 != 0)
