"""One step of many agents down a field, in which no two take one tile."""

from math import inf

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import raw
from jejak.grid.directions import DIAGONAL_LENGTH
from jejak.grid.kernels.scratch import AVOID
from jejak.grid.kernels.terrain import HAS_PORTAL, Terrain, around, beside, first_portal, locate

AGENT = 2 * AVOID


@kernel
def step_crowd(
    terrain: Terrain, size: int, costs: Array, marks: Array, cells: Array, nexts: Array, order: Array
) -> None:
    """Move each of `cells`, in the given order, to its best free neighbour that is nearer the goal.

    Above their own bits, the marks count the agents on each tile. They are left as they were found.
    """
    terrain, costs, nexts, marks = raw(terrain), raw(costs), raw(nexts), raw(marks)
    for agent in range(len(cells)):
        _cover(terrain, size, marks, cells[agent], 1)
    for place in range(len(order)):
        cell = best = cells[order[place]]
        _cover(terrain, size, marks, cell, -1)
        x, y = locate(terrain, cell)
        portal, end, least = 0, 0, inf
        if terrain.moves[cell] & HAS_PORTAL:
            portal, end = first_portal(terrain, cell), first_portal(terrain, cell + 1)
        for move in range(8 + end - portal if costs[cell] < inf else 0):
            if move >= 8:
                other, price = terrain.portals[portal + move - 8].end, terrain.portals[portal + move - 8].cost
            elif terrain.moves[cell] >> move & 1:
                other = beside(terrain, x, y, move)
                price = terrain.cost[other] * (DIAGONAL_LENGTH if move >= 4 else 1.0)
            else:
                continue
            planned = other == nexts[order[place]]  # the field's own step wins all ties
            total = -1.0 if planned else price + costs[other]
            allowed = (planned or costs[other] < costs[cell]) and not marks[other] & AVOID
            if allowed and total < least and not _cover(terrain, size, marks, other, 0):
                best, least = other, total
        _cover(terrain, size, marks, best, 1)
        cells[order[place]] = best
    for agent in range(len(cells)):
        _cover(terrain, size, marks, cells[agent], -1)


@helper
def _cover(terrain: Terrain, size: int, marks: Array, cell: int, change: int) -> bool:
    """Add `change` to each tile under a unit, and say whether any of them is taken."""
    x, y = locate(terrain, cell)
    found = 0
    for row in range(y, y + size):
        for column in range(x, x + size):
            under = around(row, terrain.height) * terrain.width + around(column, terrain.width)
            marks[under] += change * AGENT
            found |= marks[under]
    return found >= AGENT
