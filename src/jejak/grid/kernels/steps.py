"""Expanding a cell one step at a time, which serves any map."""

from jejak.compiled.jit import helper
from jejak.compiled.machine import trailing_zeros
from jejak.grid.directions import DIAGONAL_LENGTH
from jejak.grid.kernels.search import BACKWARDS, Search, is_cheaper, reach
from jejak.grid.kernels.terrain import HAS_PORTAL, ON_SEAM, STEPS, beside, first_portal, locate, offset


@helper
def expand_steps(search: Search, cell: int, x: int, y: int) -> None:
    terrain = search.terrain
    moves, cost = terrain.moves[cell] & (STEPS | ON_SEAM | HAS_PORTAL), search.scratch.cost_so_far[cell]
    steps, portal, end = moves & STEPS, 0, 0
    if moves & HAS_PORTAL:
        portal, end = first_portal(terrain, cell), first_portal(terrain, cell + 1)
    while steps or portal < end:
        if steps:
            direction = trailing_zeros(steps)
            steps &= steps - 1
            dx, dy = offset(direction)
            other = beside(terrain, x, y, direction) if moves & ON_SEAM else cell + dy * terrain.width + dx
            price = terrain.cost[cell if search.aim.purpose == BACKWARDS else other]
            price *= DIAGONAL_LENGTH if direction >= 4 else 1.0
        else:
            other, price = terrain.portals[portal].end, terrain.portals[portal].cost
            portal += 1
        if is_cheaper(search, other, cost + price):
            other_x, other_y = locate(terrain, other)
            reach(search, other, other_x, other_y, cost + price, cell)
