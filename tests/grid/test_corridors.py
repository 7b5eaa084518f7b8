"""Mazes have a search of their own, and weighted maps their own landmark bounds. Fields use neither."""

from itertools import pairwise

import numpy as np
import pytest

from jejak import Grid

pytestmark = pytest.mark.kernels


def check_routes(grid, dice):
    tiles = [(x, y) for y, x in np.argwhere(grid.walkable).tolist()]
    for start, goal in dice.choice(tiles, (25, 2)).tolist():
        route, cost = grid.path(start, goal), grid.field(goal).cost(start)
        assert route.cost == pytest.approx(cost)
        if route:
            assert [list(route[0]), list(route[-1])] == [start, goal]
            steps = [dict(grid.moves(tile))[onward] for tile, onward in pairwise(route)]
            assert sum(steps) == pytest.approx(cost)


@pytest.mark.parametrize("seed", range(12))
def test_maze_routes_stay_cheapest_as_the_maze_opens_up(seed):
    dice = np.random.default_rng(seed)
    walkable = Grid.maze(21, 17, seed=seed, loops=0.2).walkable[:-1, :-1]
    walkable[1, 0] = walkable[0, 3] = True
    grid = Grid(cost=walkable * 0.7, wrap=seed % 3 == 0, diagonal=seed % 2 == 0)
    for stage in range(6):
        if stage in (1, 2):
            grid.prepare()
        check_routes(grid, dice)
        for x, y in dice.integers(0, 16, (12, 2)).tolist():
            grid.set_cost((x, y), 0.7 * (dice.random() < 0.8))


def test_a_one_way_move_added_to_a_maze_holds():
    grid = Grid.from_text("...\n.#.\n...")
    assert grid.path((1, 0), (0, 0)).cost == 1
    grid.add_one_way((0, 0), (1, 0))
    assert grid.path((1, 0), (0, 0)).cost == 7
    assert grid.path((0, 0), (1, 0)).cost == 1


@pytest.mark.parametrize("seed", range(6))
def test_prepared_weighted_routes_stay_cheapest_as_costs_rise(seed):
    dice = np.random.default_rng(seed)
    grid = Grid(cost=dice.choice([0, 0.1, 1, 2.5, 40], (30, 30)), wrap=seed % 2 == 0).prepare()
    for _ in range(3):
        check_routes(grid, dice)
        goals = [(x, y) for x, y in dice.integers(0, 30, (3, 2)).tolist()]
        assert grid.path((9, 9), goals=goals).cost == pytest.approx(grid.field(goals=goals).cost((9, 9)))
        for x, y in dice.integers(0, 30, (80, 2)).tolist():
            grid.set_cost((x, y), grid.cost_at((x, y)) * 3)
