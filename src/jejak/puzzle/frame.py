"""Boards of up to 16 cells, turned and renumbered so that few tables serve every goal.

In the frame a board is no wider than it is high, the goal's blank lies towards the top left, and each tile
is numbered by its goal cell, as is the blank. Cells count row by row, and a set of cells is a bit mask.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from jejak.puzzle.board import Board, cells_beside, tiles_of

MOST_CELLS = 16


class Shape(NamedTuple):
    """All that a table depends on: the size of the board, and the blank's cell in the goal."""

    width: int
    height: int
    blank: int

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def mirrors(self) -> bool:
        """Whether flipping the goal about its diagonal leaves the blank in place."""
        return self.width == self.height and self.blank % (self.width + 1) == 0


class Frame(NamedTuple):
    shape: Shape
    cell_shown: tuple[int, ...]  # for each cell of the frame, the cell of the user's board
    number_of: dict[int, int]  # for each of the user's tiles, its number in the frame

    def pack(self, board: Board) -> tuple[int, int]:
        """The tiles at four bits a cell, as a signed 64-bit word; and the blank's cell."""
        tiles = tiles_of(board)
        shown = [tiles[cell] for cell in self.cell_shown]
        word = sum([self.number_of[tile] << 4 * cell for cell, tile in enumerate(shown)])
        return word - (word >> 63 << 64), shown.index(0)


@lru_cache(maxsize=256)
def frame_for(goal: Board) -> Frame:
    width, height, tiles = len(goal[0]), len(goal), tiles_of(goal)
    rows = [tuple(range(y * width, (y + 1) * width)) for y in range(height)]
    turns = []
    for upright in (rows, list(zip(*rows, strict=True))):
        if len(upright) >= len(upright[0]):
            turns += [[c for row in upright[::y] for c in row[::x]] for y in (1, -1) for x in (1, -1)]
    blank = tiles.index(0)
    cells = min(turns, key=lambda turn: turn.index(blank))
    shape = Shape(min(width, height), max(width, height), cells.index(blank))
    return Frame(shape, tuple(cells), {tiles[cell]: number for number, cell in enumerate(cells)})


@cache
def masks_beside(width: int, height: int) -> tuple[int, ...]:
    """For each cell, the set of cells that touch it."""
    return tuple(sum(1 << other for other in others) for others in cells_beside(width, height))
