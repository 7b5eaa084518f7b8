"""Answers that others have worked out."""

from math import inf

import numpy as np
import pytest

from jejak import Grid

pytestmark = pytest.mark.kernels

MOVING_AI = [
    "16room_000", "AR0011SR", "Berlin_0_256", "Paris_0_1024", "arena", "brc202d", "den312d",
    "maze512-1-0", "maze512-32-0", "random512-10-0",
]  # fmt: skip
ROUNDING = 0.011  # of the published lengths


def test_the_worked_example_of_a_movement_range():
    resistance = [[1, 1, 3, 1], [1, 1, 1, 1], [2, 1, 1, 1]]
    height = [[0, 0, 0, 0], [0, 0, 2, 0], [1, 2, 2, 0]]
    area = Grid(cost=resistance, height=height, jump=1).reach((0, 0), budget=4, avoid=[(1, 1)])
    assert [[area.cost((x, y)) for x in range(4)] for y in range(3)] == [
        [0, 1, 4, inf],
        [1, inf, inf, inf],
        [3, 4, inf, inf],
    ]
    assert list(area.path((1, 2))) == [(0, 0), (0, 1), (0, 2), (1, 2)]


@pytest.mark.parametrize("prepared", [False, True], ids=["plain", "prepared"])
@pytest.mark.parametrize("name", MOVING_AI)
def test_every_moving_ai_scenario_has_its_published_length(data, name, prepared):
    grid = Grid.load(data / "movingai" / f"{name}.map", diagonal=True)
    if prepared:
        grid.prepare()
    floor = grid.walkable
    scenarios = np.loadtxt(data / "movingai" / f"{name}.map.scen", skiprows=1, usecols=range(4, 9))
    for part in np.array_split(scenarios, len(scenarios) // 200 + 1):
        starts, goals, lengths = part[:, :2], part[:, 2:4], part[:, 4]
        routes = grid.paths(starts, goals)
        np.testing.assert_allclose(routes.costs, lengths, rtol=0, atol=ROUNDING)
        np.testing.assert_array_equal(routes.points[routes.ends[:-1]], starts)
        np.testing.assert_array_equal(routes.points[routes.ends[1:] - 1], goals)
        np.testing.assert_allclose(walked_lengths(routes, floor), routes.costs, atol=1e-6)
        assert list(grid.path(starts[-1], goals[-1])) == list(routes[-1])


def walked_lengths(routes, floor):
    """The length of each route by its points, none of which may leap, enter a wall or cut a corner."""
    x, y = routes.points.T
    dx, dy = np.diff(x), np.diff(y)
    legal = (
        (abs(dx) <= 1) & (abs(dy) <= 1) & floor[y[1:], x[1:]] & floor[y[1:], x[:-1]] & floor[y[:-1], x[1:]]
    )
    legal[routes.ends[1:-1] - 1] = True  # from the end of one route to the start of the next
    assert legal.all()
    so_far = np.concatenate([[0], np.sqrt(dx * dx + dy * dy).cumsum()])
    return so_far[routes.ends[1:] - 1] - so_far[routes.ends[:-1]]
