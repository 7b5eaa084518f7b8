"""The body obeys the rules that the search does."""

import math
from dataclasses import replace
from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from jejak import InputError
from jejak.games.maze.rules.guide import Guide, search_levels
from jejak.games.maze.rules.hints import Hints
from jejak.games.maze.rules.level import MUD, WATER, generate, parse_size
from jejak.games.maze.rules.players import Player, guided
from jejak.games.maze.rules.runner import RUN_STRIDE, WALK_STRIDE, Controls
from jejak.games.maze.rules.world import World

EAST = Controls(0, forward=1)


def hold(world, controls, seconds):
    events = []
    for _ in range(round(seconds * 30)):
        world.step(controls)
        events += [event.kind for event in world.events]
    return events


def network(level):
    """The legal steps, worked out from the arrays alone."""
    cost, height = level.grid.cost_array.T, level.grid.height_array.T
    graph = nx.DiGraph()
    for a, b in nx.grid_2d_graph(*cost.shape).to_directed().edges:
        if max(cost[a], cost[b]) < math.inf and abs(height[a] - height[b]) <= 1:
            graph.add_edge(a, b, weight=cost[b])
    return graph


@pytest.mark.parametrize("method", ["bfs", "resistance"])
@pytest.mark.parametrize("seed", range(40))
def test_the_guides_route_is_best_and_can_be_walked_tile_for_tile(seed, method):
    level = replace(generate([(25, 25), (9, 9), (16, 30), (33, 13)][seed % 4], seed), posts=[])
    route, graph = Guide(level, method).route_from(level.entrance), network(level)
    weight = "weight" if method == "resistance" else None
    length = nx.path_weight(graph, route, weight) if weight else len(route) - 1
    assert length == nx.shortest_path_length(graph, level.entrance, level.exit, weight)

    world = World(level)
    player, walked = Player(world, guided(world, method)), [level.entrance]
    while not world.over and world.time < 300:
        world.step(player.controls())
        if world.runner.tile != walked[-1]:
            walked.append(world.runner.tile)
    assert walked == route


def test_the_guide_starts_from_wherever_the_player_stands():
    level = generate(seed=3)
    guide, steps = Guide(level), nx.shortest_path_length(network(level), target=level.exit)
    for tile in Random(0).sample(sorted(steps), 60):
        route = guide.route_from(tile)
        assert (route[0], route[-1], len(route) - 1) == (tile, level.exit, steps[tile])


def test_the_ai_views_levels_are_distances_from_the_player():
    level = generate(seed=4)
    levels = search_levels(level, level.entrance)
    layers = list(nx.bfs_layers(network(level), level.entrance))
    assert [set(each) for each in levels] == [set(each) for each in layers[: len(levels)]]
    assert level.exit in levels[-1]


@pytest.mark.parametrize("seed", range(8))
def test_no_thrashing_of_the_keys_makes_an_illegal_step(seed):
    level, random = generate((11, 11), seed), Random(seed)
    world, graph = World(level), network(level)
    tiles = [level.entrance]
    for _ in range(400):
        controls = Controls(random.uniform(0, 7), 1, random.choice([-1, 0, 1]), True, random.random() < 0.5)
        for _ in range(12):
            world.step(controls)
            tiles.append(world.runner.tile)
            assert world.runner.z >= level.floor[world.runner.tile]
    assert len(set(tiles)) > 4
    assert all(a == b or graph.has_edge(a, b) for a, b in pairwise(tiles))


@pytest.mark.parametrize(
    ("plan", "jump", "reaches"),
    [
        ("P.1E", False, 1),
        ("P.1E", True, 3),
        ("P.2E", True, 1),
        ("P122E", True, 3),
        ("P1221E", True, 5),
        ("P.#E", True, 1),
    ],
)
def test_a_ledge_needs_a_jump_and_the_limit_holds_both_up_and_down(world_of, plan, jump, reaches):
    world = world_of(plan)
    hold(world, EAST._replace(jump=jump), 8)
    assert world.runner.tile == (reaches, 0)


@pytest.mark.parametrize(("plan", "prompted"), [("P.1E", True), ("P.2E", False), ("P.#E", False)])
def test_the_jump_prompt_shows_only_where_a_jump_helps(world_of, plan, prompted):
    world = world_of(plan)
    assert not world.runner.faces_ledge
    hold(world, EAST, 2)
    assert world.runner.faces_ledge == prompted


@pytest.mark.parametrize("jump", [False, True])
def test_ground_slows_the_runner_by_its_resistance_even_in_the_air(world_of, jump):
    speeds = []
    for plan in ("P.........E", "P~~~~~~~~~E"):
        world = world_of(plan)
        hold(world, EAST._replace(jump=jump), 2)
        speeds.append(world.runner.vx)
    assert speeds[0] / speeds[1] == pytest.approx(MUD)


@pytest.mark.parametrize("ground", ".~")
@pytest.mark.parametrize(("run", "stride"), [(False, WALK_STRIDE), (True, RUN_STRIDE)])
def test_footsteps_sound_by_distance_with_a_longer_stride_at_a_run(world_of, ground, run, stride):
    world = world_of(f"P{ground * 30}E")
    steps = hold(world, EAST._replace(run=run), 10).count("step")
    assert steps == int(world.runner.x / stride)
    assert RUN_STRIDE > WALK_STRIDE


def test_pushing_at_a_wall_makes_no_footsteps(world_of):
    world = world_of("P.#E")
    hold(world, EAST, 2)
    assert hold(world, EAST, 2) == []


def test_the_range_is_what_the_budget_pays_for_without_occupied_tiles(world_of):
    hints = Hints(world_of("P.~.E/.s2../....."), None)
    hints.budget = 4
    assert hints.in_budget == {(0, 0): 0, (1, 0): 1, (2, 0): 4, (0, 1): 1, (0, 2): 2, (1, 2): 3, (2, 2): 4}


def test_the_map_holds_only_what_was_seen(world_of):
    world = world_of("P.../###./E...")
    assert (3, 0) in world.seen
    assert not {(0, 2), (1, 2)} & world.seen


def test_levels_have_ledges_and_slow_ground_and_grow_harder():
    levels = [generate(seed=1, number=number) for number in (1, 3, 5)]
    assert len(levels[0].posts) < len(levels[1].posts) < len(levels[2].posts)
    for level in levels:
        assert {WATER, MUD} < set(level.resistance.values())
        assert {0, 1, 2} <= set(level.floor.values())
        assert {*level.posts, *level.supplies} <= nx.descendants(network(level), level.entrance)


@pytest.mark.parametrize(("text", "size"), [("31x21", (31, 21)), (" 31 X 21 ", (31, 21)), ("15", (15, 15))])
def test_a_size_as_people_type_it(text, size):
    assert parse_size(text) == size


@pytest.mark.parametrize("text", ["", "big", "9x", "-9x9", "8x25", "25x76", "9" * 5000])
def test_a_bad_size_is_refused(text):
    with pytest.raises(InputError, match=r"25x25|9 to 75"):
        generate(parse_size(text))
