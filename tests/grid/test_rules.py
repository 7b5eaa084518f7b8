"""The conventions of movement, one example each."""

from enum import Enum
from math import inf, sqrt

import numpy as np
import pytest

from jejak import Grid, Reason
from jejak.grid import DIRECTIONS, Portal

pytestmark = pytest.mark.kernels


def floor(width, height, **rules):
    return Grid(cost=np.ones((height, width)), **rules)


def test_tiles_are_x_y_and_arrays_are_y_x():
    grid = Grid(cost=[[1, 2, 3], [4, 5, 6]])
    assert (grid.width, grid.height, grid.shape) == (3, 2, (2, 3))
    assert grid.cost_at((2, 0)) == grid.cost_array[0, 2] == 3
    assert (2, 1) in grid
    assert (1, 2) not in grid


def test_the_defaults_are_flat_ground_a_jump_of_one_and_four_directions():
    grid = floor(2, 2)
    assert (grid.jump, grid.diagonal, grid.cut_corners, grid.size, grid.wrap) == (1, False, False, 1, False)
    assert grid.height_at((1, 1)) == 0
    assert grid.path((0, 0), (1, 1)).cost == 2


def test_a_step_costs_the_tile_that_it_enters_and_neighbours_come_clockwise():
    grid = Grid(cost=[[1, 2, 3], [4, 99, 6], [7, 8, 9]], diagonal=True)
    moves = grid.moves((1, 1))
    assert moves[:4] == [((1, 0), 2), ((2, 1), 6), ((1, 2), 8), ((0, 1), 4)]
    assert dict(moves[4:]) == {(0, 0): sqrt(2), (2, 0): 3 * sqrt(2), (0, 2): 7 * sqrt(2), (2, 2): 9 * sqrt(2)}


def test_the_move_mask_has_a_bit_for_each_direction():
    mask = Grid.from_text("../#.", diagonal=True).move_mask[0, 1]
    assert [step for bit, step in enumerate(DIRECTIONS) if mask >> bit & 1] == [(0, 1), (-1, 0)]


@pytest.mark.parametrize(
    ("low", "high", "jump", "passable"),
    [
        (0, 1, 1, True),
        (0, 2, 1, False),
        (0, 1, 0, False),
        (-1, 1, 2, True),
        (1.2, 2.2, 1, True),
        (0, 99, inf, True),
    ],
)
def test_jump_limits_steps_up_and_down(low, high, jump, passable):
    grid = Grid(height=[[low, high]], jump=jump)
    assert grid.path((0, 0), (1, 0)).found == grid.path((1, 0), (0, 0)).found == passable


@pytest.mark.parametrize(
    ("height", "cost"),
    [([[0, 1], [1, 1]], sqrt(2)), ([[0, 1], [1, 2]], 2), ([[0, 5], [0, 0]], 2)],
    ids=["all gentle", "the ends are too far apart", "one way round is a cliff"],
)
def test_a_diagonal_needs_both_ways_round_and_near_heights(height, cost):
    assert Grid(height=height, diagonal=True).path((0, 0), (1, 1)).cost == cost


def test_a_fence_bars_both_ways_and_the_diagonals_past_its_ends():
    grid = floor(2, 2, diagonal=True, fences=[((0, 0), (1, 0))])
    assert grid.path((0, 0), (1, 0)).cost == grid.path((1, 0), (0, 0)).cost == 3
    grid.remove_fence((1, 0), (0, 0))
    assert (grid.path((0, 0), (1, 1)).cost, grid.fences) == (sqrt(2), [])


def test_a_one_way_move_cannot_be_taken_back():
    grid = floor(3, 1, one_way=[((0, 0), (1, 0))])
    assert not grid.path((2, 0), (0, 0))
    assert grid.path((0, 0), (2, 0)).cost == 2
    assert grid.field((0, 0)).array.tolist() == [[0, inf, inf]]
    grid.remove_one_way((0, 0), (1, 0))
    assert grid.path((2, 0), (0, 0)).cost == 2


@pytest.mark.parametrize(
    ("options", "there", "back"),
    [({}, 7, 2), ({"cost": 0}, 0, 0), ({"cost": 0.5, "two_way": False}, 0.5, inf)],
)
def test_a_portal_costs_the_tile_that_it_enters_unless_it_has_a_price(options, there, back):
    grid = Grid.from_text("2#7", height="009", portals=[Portal((0, 0), (2, 0), **options)])
    assert (grid.path((0, 0), (2, 0)).cost, grid.path((2, 0), (0, 0)).cost) == (there, back)
    grid.remove_portal((2, 0), (0, 0))
    assert not grid.path((0, 0), (2, 0))


@pytest.mark.parametrize(("wrap", "cost"), [(False, 12), ("x", 5), ("y", 9), (True, 2)])
def test_wrap_joins_opposite_edges(wrap, cost):
    assert floor(9, 5, wrap=wrap).path((0, 0), (8, 4)).cost == cost


def test_a_large_unit_is_placed_by_its_top_left_tile_and_pays_for_the_dearest():
    ogre = Grid.from_text("...2/..5.", size=2)
    assert ogre.path((0, 0), (2, 0)).cost == 10
    assert ogre.path((0, 0), (3, 0)).reason is Reason.GOAL_BLOCKED


def test_a_large_unit_stands_on_its_highest_tile():
    stairs = Grid(height=[[0, 0, 1, 2, 3], [0, 0, 0, 0, 0]], size=2)
    assert stairs.path((0, 0), (3, 0)).cost == 3
    stairs.set_height((2, 1), 2)
    assert not stairs.path((0, 0), (3, 0))


def test_a_large_unit_touches_no_avoided_tile_but_those_under_it_at_the_start():
    ogre = floor(5, 2, size=2)
    assert not ogre.path((0, 0), (3, 0), avoid=[(2, 1)])
    assert ogre.path((0, 0), (3, 0), avoid=[(0, 0), (1, 0), (0, 1), (1, 1)]).cost == 3


def test_a_unit_larger_than_the_map_stands_nowhere():
    assert floor(3, 2, size=3).path((0, 0), (0, 0)).reason is Reason.START_BLOCKED


def test_for_unit_inherits_the_other_rules_and_changes_none():
    grid = floor(4, 4, diagonal=True, jump=3, wrap="x")
    ogre = grid.for_unit(size=2).for_unit(cut_corners=True)
    assert (ogre.size, ogre.jump, ogre.diagonal, ogre.cut_corners, ogre.wrap) == (2, 3, True, True, "x")
    assert (grid.size, grid.cut_corners) == (1, False)


Land = Enum("Land", "GRASS WATER")


@pytest.mark.parametrize(
    ("grass", "water"), [(0, 1), (-7, 10**12), ("grass", "water"), tuple(Land), (0, "~")]
)
def test_each_unit_has_its_own_costs_for_the_kinds_of_ground(grass, water):
    walker = Grid(terrain=[[grass, water, grass]], costs={grass: 2, water: 0})
    duck = walker.for_unit(costs={water: 0.5})
    assert (walker.path((0, 0), (2, 0)).cost, duck.path((0, 0), (2, 0)).cost) == (inf, 2.5)
    duck.set_terrain((1, 0), grass)
    assert walker.path((0, 0), (2, 0)).cost == duck.path((0, 0), (2, 0)).cost == 4


def test_set_cost_overrides_a_tiles_kind_for_all_units_until_set_terrain():
    walker = Grid(terrain=["~~"], costs={"~": 9})
    duck = walker.for_unit(costs={"~": 1})
    walker.set_cost((1, 0), 4)
    assert (walker.cost_at((1, 0)), duck.cost_at((1, 0))) == (4, 4)
    walker.set_terrain((1, 0), "~")
    assert (walker.cost_at((1, 0)), duck.cost_at((1, 0))) == (9, 1)


def test_a_region_takes_one_value_or_rows_of_them():
    grid = floor(4, 3)
    grid.set_cost((1, 0, 2, 2), 0)
    grid.set_cost((2, 1, 2, 2), [[2, 3], [4, 5]])
    assert grid.cost_array.tolist() == [[1, inf, inf, 1], [1, inf, 2, 3], [1, 1, 4, 5]]


def test_prepare_survives_rising_costs_and_a_door_that_shuts_and_reopens():
    grid = Grid.maze(101, 101, seed=1, loops=0.1, resistance=5)
    start, goal = grid.places["start"], grid.places["goal"]
    plain = grid.path(start, goal)
    door = plain[len(plain) // 2]
    cost = grid.cost_at(door)
    grid.prepare()
    grid.set_cost(door, 0)
    grid.path(start, goal)
    grid.set_cost(door, cost + 0.5)
    prepared = grid.path(start, goal)
    assert plain.cost <= prepared.cost <= plain.cost + 0.5
    assert prepared.expanded < 0.8 * plain.expanded
