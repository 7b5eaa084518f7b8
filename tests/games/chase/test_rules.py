from collections import deque
from itertools import pairwise
from random import Random

import pytest

from jejak import InputError, explain
from jejak.games.chase import arena, pilot
from jejak.games.chase.ghosts import TEMPERS, ghost_machine
from jejak.games.chase.rules import LEVELS, Phase, Rules
from jejak.games.chase.table import excerpt
from jejak.graph import Graph

DT = 1 / 60
UP, RIGHT, DOWN, LEFT = HEADINGS = (0, -1), (1, 0), (0, 1), (-1, 0)
SMALL = """\
%%%%%%%%%%%
%.       G%
% %%%%%%% %
   Po      
% %%%%%%% %
%.        %
%%%%%%%%%%%
"""  # noqa: W291


def generated(seed):
    return Rules([arena.generate(seed * 5 + level) for level in range(5)], seed)


@pytest.fixture
def small(tmp_path):
    (tmp_path / "small.lay").write_text(SMALL)
    rules = Rules([arena.load(tmp_path / "small.lay")] * 5, seed=1)
    run(rules, 1.7)
    return rules


def run(rules, seconds, turn=None):
    return [
        event for frame in range(round(seconds * 60)) for event in rules.update(DT, None if frame else turn)
    ]


def play_out(rules, steer):
    for _ in range(60 * 60 * 20):
        rules.update(DT, steer(rules, DT))
        if rules.phase in (Phase.WON, Phase.LOST):
            break
    return rules


def steps_from(rows, start):
    steps, queue = {start: 0}, deque([start])
    while queue:
        x, y = tile = queue.popleft()
        for dx, dy in HEADINGS:
            beside = (x + dx) % len(rows[0]), (y + dy) % len(rows)
            if rows[beside[1]][beside[0]] != "#" and beside not in steps:
                steps[beside] = steps[tile] + 1
                queue.append(beside)
    return steps


def test_the_computer_wins_all_five_levels():
    games = (play_out(generated(seed), pilot.steer) for seed in range(3))
    rules = next(game for game in games if game.phase is Phase.WON)
    assert (rules.level, rules.sparks) == (4, set())


def test_a_player_who_stands_still_loses():
    rules = play_out(generated(1), lambda *_: None)
    assert (rules.phase, rules.lives, rules.score) == (Phase.LOST, 0, 0)


def test_a_seed_and_the_inputs_decide_the_game():
    def played():
        random = Random(4)
        rules = play_out(generated(2), lambda *_: random.choice([*HEADINGS, *[None] * 40]))
        return rules.score, rules.sparks, [ghost.position for ghost in rules.ghosts]

    assert played() == played()


@pytest.mark.parametrize("seed", range(25))
def test_mazes_are_mirrored_and_joined_with_a_tunnel_and_no_dead_end(seed):
    maze = arena.generate(seed)
    assert all(row == row[::-1] for row in maze.rows)
    assert set(steps_from(maze.rows, maze.start)) == set(maze.tiles) >= set(maze.homes)
    assert len(maze.tiles) > 180
    assert any(row[0] == "." for row in maze.rows)
    assert min(map(len, maze.exits.values())) >= 2
    assert len(maze.lanterns) == 4


@pytest.mark.parametrize("seed", range(4))
def test_a_ghosts_route_is_a_shortest_one(seed):
    maze, random = arena.generate(seed), Random(seed)
    for _ in range(40):
        start, goal = random.choice(maze.tiles), random.choice(maze.tiles)
        route = [start, *maze.route(start, goal)]
        assert (len(route) - 1, route[-1]) == (steps_from(maze.rows, start)[goal], goal)
        assert all(b in maze.exits[a].values() for a, b in pairwise(route))


def test_the_four_ghosts_have_four_aims():
    rules = generated(1)
    for _ in range(240):
        rules.update(DT, pilot.steer(rules, DT))
    assert len({temper.aim(rules) for temper in TEMPERS}) == 4


@pytest.mark.parametrize("level", LEVELS)
def test_the_ghosts_machine_has_no_fault(level):
    assert [finding for finding in ghost_machine(level).check() if finding.is_fault] == []


def test_ghosts_take_turns_at_scattering_and_chasing(small):
    ghost = small.ghosts[0]
    for seconds, state in ((7, "scatter"), (2, "chase"), (12, "scatter")):
        for _ in range(seconds * 60):
            ghost.update(DT)
        assert ghost.state == state


def test_a_frightened_ghost_is_eaten_goes_home_and_returns(small):
    assert [event.kind for event in run(small, 0.2, RIGHT)] == ["lantern"]
    assert {ghost.state for ghost in small.ghosts} == {"frightened"}
    ghost = small.ghosts[0]
    ghost.tile = ghost.ahead = small.player.nearest
    assert [(event.kind, event.points) for event in run(small, DT)] == [("ghost", 150)]
    assert (ghost.state, small.lives) == ("eaten", 3)
    run(small, 1)
    assert (ghost.state, ghost.tile, ghost.dangerous) == ("scatter", (9, 1), False)


def test_the_tunnel_wraps_round(small):
    run(small, 0.7, LEFT)
    assert small.player.nearest == (10, 3)


def test_a_turn_waits_for_its_junction_and_a_wall_stops_the_player(small):
    run(small, DT, LEFT)
    run(small, 1, DOWN)
    assert (small.player.position, small.player.moving, small.score) == ((1, 5), False, 10)


def test_a_turn_that_comes_a_moment_late_still_counts(small):
    run(small, 22 * DT, LEFT)
    assert small.player.position[0] < 1
    run(small, 0.5, UP)
    assert small.player.position == (1, 1)


@pytest.mark.parametrize(
    ("name", "text", "wall"),
    [
        ("plain.txt", "#######\n#.....#\n#.###.#\n#.....#\n#######\n#.#####", None),
        ("digits.txt", "1111111\r\n1000001\r\n1011101\r\n1000001\r\n1111111\r\n", 1),
        ("layout.txt", "%%%%%%%\n%P    %\n% %%% %\n%     %\n%%%%%%%\n%.G%%%%", None),
    ],
)
def test_any_map_can_be_played_and_what_is_cut_off_is_left_out(tmp_path, name, text, wall):
    (tmp_path / name).write_bytes(text.encode())
    maze = arena.load(tmp_path / name, wall)
    assert len(maze.tiles) == 12
    assert maze.sparks
    assert maze.sparks | set(maze.homes) <= set(maze.tiles) - {maze.start}
    assert play_out(Rules([maze] * 5, 1), pilot.steer).phase in (Phase.WON, Phase.LOST)


@pytest.mark.parametrize(
    ("text", "message"),
    [("###\n#.#\n###", "at least 12"), ("##\n##", "at least 12"), ("." * 49, "at most 48x48")],
)
def test_a_maze_that_cannot_be_played_is_refused(tmp_path, text, message):
    (tmp_path / "maze.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        arena.load(tmp_path / "maze.txt")


def test_the_table_shows_the_worked_example(examples):
    trace = explain(Graph.load(examples / "roads.csv").problem("K", "A"), "dijkstra")
    table = excerpt(trace, 10)
    assert [row.node for row in table.rows] == list("KMJNCBA")
    assert table.rows[0].cells[table.columns.index("A")] is None
    assert table.rows[-1].cells[table.columns.index("A")][:2] == (13, "B")
    assert [(row.step, row.node) for row in excerpt(trace, 4).rows] == [
        (1, "K"),
        (2, "M"),
        (6, "B"),
        (7, "A"),
    ]
