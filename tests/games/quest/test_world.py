import pytest

from jejak import solve
from jejak.games.quest.rules import levels, pilot
from jejak.games.quest.rules.hero import RUN, WALK, Input
from jejak.games.quest.rules.letters import LETTERS
from jejak.games.quest.rules.levels import LEVELS, Level
from jejak.games.quest.rules.world import World

PIECES = [piece for group in levels.pieces().values() for piece in group]
RIGHT = Input(1)


def world_of(*rows, flood_speed=0, health=3):
    return World(Level("", 0, flood_speed=flood_speed), levels.join([rows]), LETTERS, health)


def play(world, seconds, keys=None, pace=WALK):
    """The kinds of everything that happened."""
    world.happenings.clear()
    for _ in range(round(seconds * 60)):
        world.step(keys or Input(), pace, 1 / 60)
    return [each.kind for each in world.happenings]


@pytest.mark.parametrize("piece", PIECES, ids=range(len(PIECES)))
def test_every_floor_of_a_piece_can_be_reached_and_left(piece):
    assert len({len(row) for row in piece}) == 1
    terrain = levels.join([("###",), piece, ("###",)])
    floors = {(x, y) for x, y in terrain.tiles if pilot.is_floor(terrain, x, y)}
    assert {(int(x), int(y)) for x, y in terrain.places("L")} <= floors
    for tile in floors:
        assert solve(pilot.journey(terrain, (0, 11), tile)), tile
        assert solve(pilot.journey(terrain, tile, (terrain.width - 1, 11))), tile


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_a_lantern_for_each_letter(level):
    assert all(len(levels.build(level, seed).places("L")) >= 7 for seed in range(8))


def test_the_seed_picks_the_pieces():
    first, again, other = (levels.build(LEVELS[4], seed).tiles for seed in (1, 1, 2))
    assert first == again != other


def test_a_held_jump_climbs_two_tiles_but_not_three_and_a_tap_climbs_less():
    world = world_of("...#.", "...#.", "P..#B", "#####")
    play(world, 1, RIGHT)
    assert world.hero.x == pytest.approx(2.7)
    play(world, 1, Input(1, jump=True))
    assert world.hero.y == 11
    world = world_of("...######", "P..#####B", "#########")
    for held, height in ((0.05, 11), (0.5, 9)):
        play(world, 0.6, RIGHT)
        play(world, held, Input(1, jump=True))
        play(world, 0.5, RIGHT)
        assert world.hero.y == height


@pytest.mark.parametrize(("pace", "health"), [(WALK, 2), (RUN, 3)])
def test_only_a_running_jump_just_past_the_edge_clears_a_wide_gap(pace, health):
    world = world_of("P..................B", "######......########")
    while world.hero.floor:
        play(world, 1 / 60, RIGHT, pace)
    play(world, 1, Input(1, jump=True), pace)
    assert (world.health, world.hero.y) == (health, 11)


def test_bamboo_holds_from_above_until_the_hero_drops():
    world = world_of("===..", ".P..B", "#####")
    play(world, 1, Input(jump=True))
    assert world.hero.y == 9
    play(world, 1, Input(drop=True))
    assert world.hero.y == 11


def test_a_plank_gives_way_and_comes_back():
    world = world_of(".P.......B", "###---####")
    play(world, 0.6, RIGHT)
    assert {"plank", "splash"} <= set(play(world, 3))
    assert (world.health, world.hero.floor[0] < 3) == (2, True)
    assert [world.terrain.at(x, 11) for x in (3, 4, 5)] == ["-"] * 3


def test_thorns_hurt_once_and_a_heart_heals():
    world = world_of("P..^^....+..B", "#############")
    assert [kind for kind in play(world, 2.6, RIGHT) if kind in ("hurt", "heart")] == ["hurt", "heart"]
    assert world.health == 3


def test_a_shot_breaks_a_stack_of_crates():
    world = world_of("...X..", "...X..", "P..X.B", "######")
    world.shoot()
    assert play(world, 0.5).count("crates") == 3


@pytest.mark.parametrize(("mark", "shots"), [("b", 2), ("s", 3), ("m", 1), ("p", 3), ("K", 24)])
def test_each_enemy_warns_then_hurts_and_can_be_washed_away(mark, shots):
    rows = f"......P....{mark}.......B", "#" * 20
    happened = play(world_of(*rows), 4)
    assert happened.index("notice") < happened.index("hurt")
    world = world_of(*rows)
    for _ in range(shots):
        assert world.foes
        world.shoot()
    assert play(world, 0.4).count("washed") == 1
    assert not world.foes


@pytest.mark.parametrize(("mark", "result"), [("b", "washed"), ("s", "hurt")])
def test_the_hero_can_land_on_a_blot_but_not_on_a_burr(mark, result):
    assert result in play(world_of(".P.", "...", f"#{mark}#B", "####"), 0.4)


@pytest.mark.parametrize(("pace", "heard"), [(WALK, False), (RUN, True)])
def test_an_enemy_hears_a_hero_who_runs_behind_it(pace, heard):
    world = world_of(".p.P...........B", "#" * 16)
    assert ("notice" in play(world, 0.6, RIGHT, pace)) == heard


@pytest.mark.parametrize(("pace", "caught"), [(WALK, True), (RUN, False)])
def test_the_flood_catches_a_walker_but_not_a_runner(pace, caught):
    world = world_of("P" + "." * 120 + "G...", "#" * 125, flood_speed=LEVELS[2].flood_speed)
    assert ("hurt" in play(world, 18, RIGHT, pace)) == caught
