"""The kernels that search without a goal: movement ranges and fields."""

from math import inf

from jejak.compiled.jit import Array, kernel
from jejak.compiled.machine import raw, trailing_zeros
from jejak.grid.directions import DIAGONAL_LENGTH
from jejak.grid.kernels.best_first import best_first
from jejak.grid.kernels.estimate import Box
from jejak.grid.kernels.scratch import Scratch, start_from
from jejak.grid.kernels.search import BACKWARDS, CLEARLY, MARKED, OUT_OF_ROOM, WITHIN_BUDGET, Aim, Hints
from jejak.grid.kernels.terrain import STEPS, Terrain, beside, locate


@kernel
def flood_budget(
    terrain: Terrain, hints: Hints, scratch: Scratch, visits: Array, start: int, budget: float, marked: bool
) -> int:
    """Write a row of `visits` for each cell that the budget pays for, and give their number.

    If there are too few rows, only give the number that is needed.
    """
    terrain, hints, scratch = raw(terrain), raw(hints), raw(scratch)
    if terrain.cost[start] == inf:
        return 0
    start_from(scratch, terrain.width * terrain.height, start)
    aim = Aim(WITHIN_BUDGET, Box(0, 0, 0, 0), MARKED if marked else 0, 0.0, inf, budget, 0)
    if best_first(terrain, hints, None, scratch, aim, 1)[0] == OUT_OF_ROOM:
        return OUT_OF_ROOM
    if scratch.reached[0] > len(visits):
        return int(scratch.reached[0])
    count = 0
    for place in range(1, scratch.reached[0] + 1):
        cell = scratch.reached[place]
        visits[count, 0], visits[count, 1] = locate(terrain, cell)
        visits[count, 2], visits[count, 3] = scratch.cost_so_far[cell], scratch.came_from[cell]
        count += scratch.came_from[cell] >= 0  # an avoided cell is reached, but never expanded
    return count


@kernel
def flood_backwards(
    reversed_terrain: Terrain, hints: Hints, scratch: Scratch, sources: int, marked: bool
) -> int:
    """Find each cell's cost to the first offers in `scratch`, and its next cell on the way."""
    aim = Aim(BACKWARDS, Box(0, 0, 0, 0), MARKED if marked else 0, 0.0, inf, inf, 0)
    return best_first(raw(reversed_terrain), raw(hints), None, raw(scratch), aim, sources)[0]


@kernel
def find_refuges(terrain: Terrain, danger: Array, cells: Array, own: Array, is_refuge: Array) -> None:
    """Tell for each cell whether no step beats its `own` danger. `danger` is infinite where none may go.

    A flood from those cells alone gives all the others their cost, and spares the heap a map of sources.
    """
    terrain, danger = raw(terrain), raw(danger)
    for place in range(len(cells)):
        x, y = locate(terrain, cells[place])
        steps, best = terrain.moves[cells[place]] & STEPS, inf
        while steps:
            direction = trailing_zeros(steps)
            steps &= steps - 1
            other, length = beside(terrain, x, y, direction), DIAGONAL_LENGTH if direction >= 4 else 1.0
            best = min(best, danger[other] + length * terrain.cost[other])
        is_refuge[place] = best >= own[place] * CLEARLY
