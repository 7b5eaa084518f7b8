"""Routes, ranges and fields on tile maps."""

from jejak.grid.area import Area
from jejak.grid.directions import DIRECTIONS, Tile
from jejak.grid.field import Field
from jejak.grid.grid import Grid
from jejak.grid.route import GridRoute, Routes
from jejak.grid.rules import Portal

__all__ = ["DIRECTIONS", "Area", "Field", "Grid", "GridRoute", "Portal", "Routes", "Tile", "warm_up"]


def warm_up() -> None:
    """Compile or load every kernel, by asking each kind of question about a maze, a room and rough ground."""
    for rows in "1101 1001", "1111101 1111101 1111101", "1101 1201":
        grid = Grid(cost=[list(map(int, row)) for row in rows.split()]).prepare()
        grid.path((0, 0), (0, 1))
        grid.path((0, 0), (grid.width - 1, 0), closest=True)
        grid.path((0, 0), (0, 1), closest=True, max_expanded=0)
        grid.paths([(0, 0)], [(0, 1)])
    route = grid.path((0, 1), (1, 0))
    Grid.maze(5, 5, seed=1, loops=1)
    grid.path((0, 1), goals=[(0, 0), (1, 0), (3, 0)], within=6)
    grid.smooth(route)
    grid.in_sight((0, 0), (1, 1))
    grid.reach((0, 0), 1)
    grid.field((0, 0)).flee().crowd_step([(1, 1)])
