"""Short, but not shortest, solutions of boards of more than 16 cells.

A beam search does most of the work, but can stall. Each time it does, one edge of the board is finished
tile by tile, as a person would, and never touched again. So the board shrinks until it is solved.
"""

from collections.abc import Callable, Collection, Iterator

from jejak.puzzle.beam import Beam
from jejak.puzzle.board import Board, cell_distance, cells_beside, tiles_of
from jejak.search import Problem, solve

Cells = tuple[int, ...]


def quick_slides(board: Board, goal: Board, check: Callable[[], None]) -> list[int]:
    """The cells that the blank visits after its first, for a solvable board."""
    work = _Work(board, goal)
    beam = Beam(work.width, len(board), work.blank_tile)
    rows = [tuple(range(start, start + work.width)) for start in range(0, len(work.tiles), work.width)]
    while len(work.free) > 4:
        work.slide(beam.improve(work.tiles, work.free, check))
        if work.tiles == sorted(work.tiles):
            return work.path[1:]
        if len(rows) < len(rows[0]):
            rows = list(zip(*rows, strict=True))
        if work.blank_tile in rows[0]:
            rows.reverse()
        work.finish_edge(rows)
        del rows[0]
    work.bring({tile: {tile} for tile in sorted(work.free) if tile != work.blank_tile}, work.free)
    return work.path[1:]


class _Work:
    """A board on its way to the goal. A tile is numbered by its goal cell."""

    def __init__(self, board: Board, goal: Board) -> None:
        homes = {tile: home for home, tile in enumerate(tiles_of(goal))}
        self.width, self.beside = len(board[0]), cells_beside(len(board[0]), len(board))
        self.tiles, self.blank_tile = [homes[tile] for tile in tiles_of(board)], homes[0]
        self.free = set(range(len(homes)))
        self.path = [self.tiles.index(self.blank_tile)]

    def slide(self, cells: list[int]) -> None:
        for cell in cells:
            self.tiles[self.path[-1]], self.tiles[cell] = self.tiles[cell], self.blank_tile
            if self.path[-2:-1] == [cell]:  # it undoes the last move
                self.path.pop()
            else:
                self.path.append(cell)

    def finish_edge(self, rows: list[Cells]) -> None:
        """Bring the first of at least three rows home, and fix it there."""
        *others, next_to_last, last = rows[0]
        for tile in [*others, next_to_last]:
            self.bring({tile: {tile}}, self.free)
            self.free.remove(tile)
        # The last tile cannot enter the corner past its neighbour. But in a block of 2x3 cells, any two
        # tiles can be put anywhere.
        block = {cell for row in rows[:3] for cell in row[-2:]}
        self.bring({last: block}, self.free)
        self.free.add(next_to_last)
        self.bring({next_to_last: {next_to_last}, last: {last}}, block)
        self.free -= {next_to_last, last}

    def bring(self, targets: dict[int, set[int]], within: Collection[int]) -> None:
        """Take each tile to one of its target cells, keeping it `within` bounds. Other tiles go anywhere."""

        def moves(state: Cells) -> Iterator[tuple[int, Cells, int]]:
            blank, *places = state
            for cell in self.beside[blank]:
                if cell in self.free and (cell not in places or blank in within):
                    yield cell, (cell, *[blank if place == cell else place for place in places]), 1

        def estimate(state: Cells) -> int:
            """About five moves take a tile one cell on, once the blank is beside it."""
            gaps = [
                min(cell_distance(place, cell, self.width) for cell in cells)
                for place, cells in zip(state[1:], targets.values(), strict=True)
            ]
            return 5 * sum(gaps) + cell_distance(state[0], state[1], self.width) if any(gaps) else 0

        start = (self.path[-1], *map(self.tiles.index, targets))
        self.slide(solve(Problem(start, lambda state: not estimate(state), moves, estimate)).actions)
