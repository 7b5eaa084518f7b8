"""The eight moves, in the order in which a tile lists its neighbours and its move mask holds their bits."""

from math import sqrt

Tile = tuple[int, int]

DIRECTIONS: tuple[Tile, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
"""Up, right, down and left, then the diagonals. Diagonal 4 + d lies between d and the next one clockwise."""

UP, RIGHT, DOWN, LEFT = range(4)
DIAGONAL_LENGTH = sqrt(2)
