"""The options of path, paths, field and reach, one example each."""

from math import inf, sqrt

import numpy as np
import pytest

from jejak import Grid, Reason

pytestmark = pytest.mark.kernels


def test_a_route_is_tuples_or_an_array():
    route = Grid.from_text("..#/#..").path((0, 0), (2, 1))
    assert list(route) == route.states == route[:] == [(0, 0), (1, 0), (1, 1), (2, 1)]
    assert {type(number) for tile in route for number in tile} == {int}
    assert (route.points.tolist(), route.points.dtype.kind) == ([[0, 0], [1, 0], [1, 1], [2, 1]], "i")
    assert (route[-1], route.actions, route.optimal) == ((2, 1), [(1, 0), (0, 1), (1, 0)], True)


def test_the_same_call_gives_the_same_tiles_whatever_was_asked_before():
    dice = np.random.default_rng(2)
    cost, trips = dice.integers(0, 4, (30, 30)), dice.integers(0, 30, (80, 2, 2)).tolist()
    one, other = Grid(cost=cost), Grid(cost=cost)
    backwards = [list(other.path(*trip)) for trip in reversed(trips)]
    assert [list(one.path(*trip)) for trip in trips] == backwards[::-1]


def test_of_several_goals_the_cheapest_wins():
    route = Grid.from_text("9....#").path((1, 0), goals=[(0, 0), (4, 0), (5, 0)])
    assert (route[-1], route.cost) == ((4, 0), 3)


@pytest.mark.parametrize(
    "occupied",
    [[(1, 0)], {(1, 0)}, {(1, 0): "orc"}, np.array([[1, 0]]), np.array([[0, 1, 0], [0, 0, 0]], bool)],
)
def test_avoid_takes_any_collection_and_lasts_one_call(occupied):
    grid = Grid.from_text(".../...")
    assert grid.path((0, 0), (2, 0), avoid=occupied).cost == 4
    assert grid.path((0, 0), (2, 0), avoid=[]).cost == grid.path((0, 0), (2, 0)).cost == 2


def test_avoid_spares_the_start_and_blocks_no_diagonal():
    grid = Grid.from_text("../..", diagonal=True)
    assert grid.path((0, 0), (1, 1), avoid=[(0, 0), (1, 0), (0, 1)]).cost == sqrt(2)


@pytest.mark.parametrize(("text", "avoid"), [("...#", []), ("....", [(3, 0)])])
def test_only_within_and_closest_accept_a_blocked_goal(text, avoid):
    grid = Grid.from_text(text)
    assert grid.path((0, 0), (3, 0), avoid=avoid).reason is Reason.GOAL_BLOCKED
    near = grid.path((0, 0), (3, 0), avoid=avoid, within=1)
    closest = grid.path((0, 0), (3, 0), avoid=avoid, closest=True)
    assert (near.found, closest.partial) == (True, True)
    assert near[-1] == closest[-1] == (2, 0)


@pytest.mark.parametrize(("diagonal", "cost"), [(False, 6), (True, 2 * sqrt(2))])
def test_within_counts_manhattan_or_chebyshev_moves(diagonal, cost):
    assert Grid(cost=np.ones((5, 5)), diagonal=diagonal).path((0, 0), (4, 4), within=2).cost == cost


def test_within_ignores_walls_unless_the_goal_must_be_in_sight():
    grid = Grid.from_text(".#./...")
    assert list(grid.path((0, 0), (2, 0), within=2)) == [(0, 0)]
    assert grid.path((0, 0), (2, 0), within=2, in_sight=True)[-1] == (1, 1)


def test_within_and_closest_measure_round_a_wrapped_edge():
    grid = Grid.from_text(".....##.#", wrap="x")
    assert list(grid.path((1, 0), (7, 0), within=2)) == [(1, 0), (0, 0)]
    assert list(grid.path((3, 0), (7, 0), closest=True)) == [(3, 0), (2, 0), (1, 0), (0, 0)]


def test_giving_up_has_its_own_reason():
    grid = Grid.maze(41, 41, seed=1)
    route = grid.path((1, 1), (39, 39), max_expanded=10)
    assert (route.reason, route.cost, list(route), route.expanded) == (Reason.LIMIT, inf, [], 10)
    so_far = grid.path((1, 1), (39, 39), max_expanded=10, closest=True)
    assert (so_far.reason, so_far.partial, so_far.cost) == (Reason.LIMIT, True, len(so_far) - 1)
    assert grid.path((1, 1), (39, 39), max_expanded=10**30).cost == grid.path((1, 1), (39, 39)).cost


def test_a_batch_pairs_its_lists():
    routes = Grid.from_text("..#.").paths([(0, 0), (0, 0), (2, 0), (1, 0)], [(1, 0), (3, 0), (0, 0), (1, 0)])
    assert [route.reason.name for route in routes] == ["FOUND", "UNREACHABLE", "START_BLOCKED", "FOUND"]
    assert (routes.costs.tolist(), routes.ends.tolist()) == ([1, inf, inf, 0], [0, 2, 2, 2, 3])
    assert [list(route) for route in routes[-2:]] == [[], [(1, 0)]]
    assert list(Grid.from_text("..").paths([], [])) == []


def test_a_field_stays_put_at_the_goal_and_where_there_is_no_way():
    field = Grid.from_text("..#.").field((0, 0))
    assert field.array.tolist() == [[0, 1, inf, inf]]
    assert field.steps([(0, 0), (1, 0), (2, 0), (3, 0)]).tolist() == [[0, 0], [0, 0], [2, 0], [3, 0]]
    assert field.steps([]).shape == field.crowd_step([]).shape == (0, 2)
    with pytest.raises(ValueError, match="read-only"):
        field.array[0, 0] = 1


def test_a_field_leads_off_an_avoided_tile_but_never_onto_one():
    field = Grid.from_text(".../...").field(goals=[(0, 0)], avoid=[(1, 0)])
    assert (field.step((1, 0)), field.cost((2, 0))) == ((0, 0), 4)


def test_fleeing_passes_a_near_dead_end_for_a_far_refuge():
    grid = Grid.from_text("#" + "." * 30 + "/#.#.###########################" + "/###" + "#" * 28)
    assert grid.field((1, 1)).flee().path((3, 1))[-1] == (30, 0)


def test_fleeing_never_passes_through_the_danger():
    assert Grid.from_text("." * 30).field((2, 0)).flee().path((1, 0))[-1] == (0, 0)


def test_a_queue_moves_up_together_and_stops_at_the_goal():
    field = Grid.from_text("....").field((0, 0))
    queue = field.crowd_step([(3, 0), (1, 0), (2, 0)])
    assert queue.tolist() == field.crowd_step(queue).tolist() == [[2, 0], [0, 0], [1, 0]]


def test_of_two_agents_at_one_door_one_waits():
    after = Grid.from_text(".../#.#").field((1, 1)).crowd_step([(0, 0), (2, 0)])
    assert after.tolist() == [[1, 0], [2, 0]]


def test_an_agent_goes_round_an_avoided_tile_and_stops_at_a_door_that_has_shut():
    grid = Grid.from_text("../..")
    field = grid.field((0, 0))
    assert field.crowd_step([(1, 1)], avoid=[(1, 0)]).tolist() == [[0, 1]]
    grid.set_cost((0, 1), 0)
    assert field.crowd_step([(1, 1)], avoid=[(1, 0)]).tolist() == [[1, 1]]


def test_an_area_is_a_collection_of_tiles():
    area = Grid.from_text(".23.").reach((0, 0), budget=4)
    assert (sorted(area), len(area)) == ([(0, 0), (1, 0)], 2)
    assert [tile in area for tile in [(1, 0), [1.0, 0.0], (2, 0), (-1, 0), None]] == [1, 1, 0, 0, 0]
    assert (area.cost((2, 0)), area.path((2, 0)).found) == (inf, False)


def test_allies_are_passed_but_not_stood_on():
    area = Grid.from_text("....").reach((0, 0), budget=2, no_stop=[(0, 0), (1, 0)], avoid=[(0, 0)])
    assert sorted(area) == [(0, 0), (2, 0)]
    assert list(area.path((2, 0))) == [(0, 0), (1, 0), (2, 0)]


def test_rounding_does_not_eat_a_budget():
    assert len(Grid(cost=[[0.1] * 5]).reach((0, 0), budget=0.3)) == 4


def test_an_area_from_a_wall_is_empty():
    area = Grid.from_text("#.").reach((0, 0), budget=5)
    assert (list(area), area.path((1, 0)).reason) == ([], Reason.START_BLOCKED)
