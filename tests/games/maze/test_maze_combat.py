"""Sentries, shots, supplies and the flow of the whole game."""

import math
from importlib.resources import files
from itertools import groupby

import pytest

from jejak.fsm import Machine
from jejak.games.maze.rules.campaign import LEVELS, Campaign
from jejak.games.maze.rules.level import Supply, generate
from jejak.games.maze.rules.players import Player, explorer, guided, play, random_walker, wall_follower
from jejak.games.maze.rules.runner import Controls
from jejak.games.maze.rules.world import FIRST_AMMO, World

STILL = Controls(0)


def states_during(world, seconds, controls=STILL):
    """The states that the first sentry passes through, each run of one state given once."""
    sentry, states = world.sentries[0], []
    for _ in range(round(seconds * 30)):
        world.step(controls)
        states.append(sentry.agent.state)
    return [state for state, _ in groupby(states)]


@pytest.mark.parametrize("name", ["sentry.yaml", "flow.yaml"])
def test_the_machines_have_no_faults(name):
    findings = Machine.load(files("jejak.games.maze.rules") / name).check()
    assert [finding.message for finding in findings if finding.is_fault] == []


def test_a_sentry_that_sees_the_player_chases_and_fires(world_of):
    world = world_of("P.....sE")
    assert states_during(world, 20)[:5] == ["patrol", "chase", "attack", "fire", "attack"]
    assert world.health < 100


def test_a_sentry_neither_sees_nor_hears_through_a_wall(world_of):
    world = world_of("P.#s.E/..#...")
    assert states_during(world, 10, Controls(0, shoot=True)) == ["patrol"]


@pytest.mark.parametrize(("run", "state"), [(False, "patrol"), (True, "search")])
def test_running_is_heard_round_a_corner_and_walking_is_not(world_of, run, state):
    world = world_of("P../##./Es.")
    world.step(Controls(0))
    assert states_during(world, 0.45, Controls(0, forward=1, run=run))[-1] == state


def test_a_wounded_sentry_retreats_and_a_last_shot_destroys_it(world_of):
    world = world_of("P.s..........E")
    sentry = world.sentries[0]
    while sentry.health > 1:
        world.step(Controls(0, shoot=True))
    before = sentry.tile
    assert states_during(world, 2.5)[-1] == "retreat"
    assert sentry.tile[0] > before[0]
    world.step(Controls(0, shoot=True))
    assert (sentry.agent.state, world.sentries, world.held) == ("destroyed", [], {})
    assert world.supplies == {sentry.tile: Supply.AMMO}


def test_a_wall_stops_a_shot_and_ammunition_runs_out(world_of):
    world = world_of("P.#sE")
    assert world.aim(0) == ((1.5, 0), None)
    states_during(world, FIRST_AMMO, Controls(0, shoot=True))
    assert (world.ammo, world.sentries[0].health) == (0, 4)


@pytest.mark.parametrize(("sideways", "hurt"), [(0, True), (1, False)])
def test_a_bolt_can_be_dodged(world_of, sideways, hurt):
    world = world_of("P...E")
    world.launch_bolt((3, 0))
    while world.bolts:
        world.step(Controls(0, sideways=sideways))
    assert (world.health < 100) == hurt


def test_a_health_pack_waits_until_it_is_needed(world_of):
    world = world_of("P....E", supplies={(1, 0): Supply.HEALTH, (2, 0): Supply.GEM, (3, 0): Supply.AMMO})
    while not world.over:
        world.step(Controls(0, forward=1))
    assert (world.supplies, world.score, world.ammo) == ({(1, 0): Supply.HEALTH}, 100, FIRST_AMMO + 10)


@pytest.mark.parametrize("seed", range(6))
def test_sentries_never_share_a_tile_even_in_a_pack(seed):
    world = World(generate((15, 15), seed, number=20))
    world.ammo, world.health, world.supplies = 0, math.inf, {}
    player, hunted = Player(world, random_walker(world)), 0
    while not world.over and world.time < 40:
        world.step(player.controls())
        held = [tile for sentry in world.sentries for tile in {sentry.tile, sentry.came_from}]
        assert len(held) == len(set(held))
        hunted = max(hunted, sum(sentry.agent.state != "patrol" for sentry in world.sentries))
    assert hunted >= 2


@pytest.mark.parametrize("plan", [explorer, wall_follower])
@pytest.mark.parametrize("seed", range(8))
def test_unguided_players_find_the_way_out(plan, seed):
    world = World(generate((15, 15), seed))
    assert play(world, plan(world), 600).escaped


def test_the_explorer_cannot_tell_which_unseen_branch_has_the_exit(world_of):
    first_steps = []
    for bottom in ("E.#..", "..#.E"):
        world = world_of(f"..P../.###./.###./{bottom}")
        first_steps.append(next(explorer(world)))
    assert first_steps[0] == first_steps[1]


def run_campaign(campaign, controls_for):
    world, states = None, []
    while not campaign.flow.finished:
        if world is not campaign.world:
            world = campaign.world
            player = Player(world, guided(world))
        campaign.step(STILL if world.over else controls_for(player))
        states.append(campaign.flow.state)
    return [state for state, _ in groupby(states)]


def test_following_the_guide_wins_every_level_and_a_seed_replays():
    campaigns = Campaign((15, 15), seed=2), Campaign((15, 15), seed=2)
    for campaign in campaigns:
        states = run_campaign(campaign, Player.controls)
        assert (states.count("cleared"), states[-1]) == (LEVELS - 1, "won")
    assert campaigns[0].score == campaigns[1].score > 0


def test_making_a_noise_and_not_fighting_loses():
    def provoke(player):
        return (
            Controls(0, jump=True)
            if campaign.world.bolts or campaign.world.health < 100
            else player.controls()._replace(shoot=False)
        )

    campaign = Campaign(seed=1)
    assert run_campaign(campaign, provoke)[-3:] == ["playing", "falling", "lost"]


def test_the_clock_waits_for_the_first_move():
    campaign = Campaign((9, 9))
    campaign.step(STILL)
    assert (campaign.flow.state, campaign.world.time) == ("ready", 0)
