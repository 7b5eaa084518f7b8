import numpy as np
import pytest

from jejak import Grid
from jejak.games.maze.rules.level import Level
from jejak.games.maze.rules.world import World


@pytest.fixture
def world_of():
    """A world from rows: P player, E exit, s sentry, # wall, ~ mud, and a digit for a raised tile."""

    def build(plan, **level):
        cells = np.array([list(row) for row in plan.split("/")])
        cost = np.select([cells == "#", cells == "~"], [0, 3], 1)
        height = np.where(np.char.isdigit(cells), cells, "0").astype(int)

        def where(letter):
            return [(x, y) for y, x in np.argwhere(cells == letter).tolist()]

        return World(Level(Grid(cost=cost, height=height), *where("P"), *where("E"), where("s"), **level))

    return build
