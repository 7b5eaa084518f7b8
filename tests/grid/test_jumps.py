"""Jumps past avoided tiles and to many goals, on maps too large for the oracle. Fields go step by step."""

from itertools import pairwise

import numpy as np
import pytest

from jejak import Grid

pytestmark = pytest.mark.kernels


@pytest.mark.parametrize("seed", range(16))
def test_jumps_cost_what_steps_cost(seed):
    dice = np.random.default_rng(seed)
    height, width = dice.integers(3, 150, 2)
    walls = dice.random((height, width)) < dice.choice([0, 0.01, 0.15])
    heights = (dice.random((height, width)) < 0.05 * (seed % 3 == 0)) * dice.integers(1, 3, (height, width))
    grid = Grid(walls=walls, height=heights, diagonal=seed % 2 == 0)
    if seed % 4 < 2:
        grid.prepare()
    tiles = np.argwhere(~walls)[:, ::-1]
    for _ in range(10):
        goals = [tuple(tile) for tile in dice.choice(tiles, dice.choice([1, 1, 5])).tolist()]
        avoid = {tuple(tile) for tile in dice.choice(tiles, dice.choice([0, 3, len(tiles) // 20])).tolist()}
        x, y = goals[0]
        avoid = (avoid | {(min(x + 2, width - 1), row) for row in range(max(y - 9, 0), y)}) - set(goals)
        avoid = [(int(x), int(y)) for x, y in avoid]
        field = grid.field(goals=goals, avoid=avoid)
        for start in dice.choice(tiles, 12).tolist():
            route = grid.path(start, goals=goals, avoid=avoid)
            assert route.cost == pytest.approx(field.cost(start))
            assert not set(route[1:]).intersection(avoid)
            if route:
                assert sum(dict(grid.moves(a))[b] for a, b in pairwise(route)) == pytest.approx(route.cost)


@pytest.mark.parametrize("costs", [[1], [1, 2]])
def test_a_surrounded_goal_does_not_flood_the_map(costs):
    grid = Grid(cost=np.resize(costs, (99, 99)))
    ring = [(49, 50), (51, 50), (50, 49), (50, 51)]
    route = grid.path((40, 50), (50, 50), avoid=ring)
    assert (route.found, route.expanded) == (False, 0)
    route = grid.path((40, 50), (50, 50), avoid=ring, closest=True)
    assert (route.partial, route[-1]) == (True, (48, 50))
    assert route.expanded < 500
    grid.add_portal((0, 0), (50, 50), two_way=False)
    assert grid.path((40, 50), (50, 50), avoid=ring)[-2] == (0, 0)


def test_a_start_inside_the_pocket_finds_its_way():
    ring = [(49, 50), (52, 50), (50, 49), (50, 51), (51, 49), (51, 51)]
    assert Grid(cost=np.ones((99, 99))).path((51, 50), (50, 50), avoid=ring).cost == 1
