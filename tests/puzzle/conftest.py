"""An independent account of the puzzle's rules, to hold the library to."""

from functools import cache

import pytest

STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


def _play(board, moves):
    """The boards that moves such as "LEFT 4" lead through. An illegal move fails the test."""
    rows, boards = [list(row) for row in board], [board]
    for move in moves:
        way, tile = move.split()
        x, y = next((row.index(int(tile)), y) for y, row in enumerate(rows) if int(tile) in row)
        to_x, to_y = x + STEPS[way][0], y + STEPS[way][1]
        assert min(to_x, to_y) >= 0
        assert rows[to_y][to_x] == 0
        rows[to_y][to_x], rows[y][x] = int(tile), 0
        boards.append(tuple(map(tuple, rows)))
    return boards


@pytest.fixture(scope="session")
def play():
    return _play


@pytest.fixture(scope="session")
def solves():
    def check(puzzle, route):
        assert _play(puzzle.board, route.actions) == list(route)
        return route.found and route[-1] == puzzle.goal and route.cost == len(route.actions)

    return check


@pytest.fixture(scope="session")
def distances():
    """The distance of every board that can reach a goal, by breadth-first search."""

    @cache
    def search(goal):
        width, start = len(goal[0]), sum(goal, ())
        found, queue = {start: 0}, [start]
        for tiles in queue:
            blank = tiles.index(0)
            for cell in (blank - width, blank + width, blank - 1, blank + 1):
                if 0 <= cell < len(tiles) and (
                    cell // width == blank // width or cell % width == blank % width
                ):
                    after = list(tiles)
                    after[blank], after[cell] = after[cell], 0
                    if (after := tuple(after)) not in found:
                        found[after] = found[tiles] + 1
                        queue.append(after)
        return {tuple(zip(*[iter(tiles)] * width, strict=True)): moves for tiles, moves in found.items()}

    return search
