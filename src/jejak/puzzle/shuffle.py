"""Random boards."""

from functools import lru_cache
from numbers import Integral
from random import Random

from jejak.errors import InputError
from jejak.puzzle.board import Board, board_of, cells_beside, is_solvable, tiles_of

MOST_CELLS_AT_A_DISTANCE = 9


def seeded(seed: int | str | None) -> Random:
    if not isinstance(seed, Integral | str | None):
        raise InputError(f"seed is {seed!r:.80}; it must be a whole number or a string.")
    return Random(seed if isinstance(seed, str | None) else int(seed))


def any_solvable(goal: Board, random: Random) -> Board:
    """Each solvable board is as likely as any other, since unsolvable ones are simply drawn again."""
    tiles = tiles_of(goal)
    while True:
        random.shuffle(tiles)
        if is_solvable(board := board_of(tiles, len(goal[0])), goal):
            return board


def at_distance(goal: Board, distance: int, random: Random) -> Board:
    """Any of the boards that need exactly `distance` moves, each as likely as another."""
    layers = boards_by_distance(goal)
    if not (isinstance(distance, Integral) and 0 <= distance < len(layers)):
        raise InputError(
            f"distance is {distance!r:.80}; here it must be a whole number from 0 to {len(layers) - 1}."
        )
    return board_of(random.choice(layers[distance]), len(goal[0]))


@lru_cache(maxsize=2)
def boards_by_distance(goal: Board) -> list[list[bytes]]:
    """The tiles of every solvable board, by breadth-first search from the goal."""
    tiles = bytes(tiles_of(goal))
    if len(tiles) > MOST_CELLS_AT_A_DISTANCE:
        raise InputError(
            f"The board has {len(tiles)} cells, and an exact distance is offered for at most "
            f"{MOST_CELLS_AT_A_DISTANCE}. Leave the distance out, or choose a smaller board."
        )
    beside = cells_beside(len(goal[0]), len(goal))
    swap_with_blank = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(len(tiles))]
    layers: list[list[bytes]] = [[], [tiles]]
    while layers[-1]:
        # Every move leads one layer on or one layer back.
        near = {b.translate(swap_with_blank[b[cell]]) for b in layers[-1] for cell in beside[b.index(0)]}
        layers.append(sorted(near.difference(layers[-2])))
    return layers[1:-1]
