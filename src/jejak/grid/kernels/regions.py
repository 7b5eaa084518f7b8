"""Which cells may be joined at all, kept as a union-find forest. Moves count in both directions."""

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import raw, trailing_zeros
from jejak.grid.kernels.terrain import STEPS, Terrain, around, beside


@helper
def region_of(forest: Array, cell: int) -> int:
    """Parents have lower numbers, so the walk ends even while another thread changes them."""
    while forest[cell] != cell:
        forest[cell] = forest[forest[cell]]
        cell = forest[cell]
    return cell


@helper
def _join(forest: Array, cell: int, other: int) -> None:
    if forest[cell] != forest[other]:
        cell, other = region_of(forest, cell), region_of(forest, other)
        forest[max(cell, other)] = min(cell, other)


@kernel
def join_regions(terrain: Terrain, forest: Array, left: int, top: int, right: int, bottom: int) -> None:
    """Join the two ends of every portal, and of every move out of a window."""
    terrain, forest = raw(terrain), raw(forest)
    for place in range(len(terrain.portals)):
        _join(forest, terrain.portals[place].start, terrain.portals[place].end)
    for row in range(top, bottom):
        for column in range(left, right):
            x, y = around(column, terrain.width), around(row, terrain.height)
            cell = y * terrain.width + x
            steps = terrain.moves[cell] & STEPS
            while steps:
                _join(forest, cell, beside(terrain, x, y, trailing_zeros(steps)))
                steps &= steps - 1


@kernel
def name_regions(forest: Array, cells: Array, regions: Array) -> None:
    for place in range(len(cells)):
        regions[place] = region_of(raw(forest), cells[place])
