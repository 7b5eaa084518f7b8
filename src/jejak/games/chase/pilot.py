"""The computer's way of playing the chase."""

from math import inf

import numpy as np

from jejak.games.chase.arena import Heading, Tile
from jejak.games.chase.rules import PLAYER_SPEED, Phase, Rules

ESCAPE = 11  # steps of safe flying that count as a way out
HORIZON = 2.5  # seconds; a ghost that stays harmless for longer is ignored
MARGIN = 1.2  # tiles to keep between itself and a ghost
TURNING_BACK = 3  # what it costs, in steps; without it the firefly dithers

Seconds = list[list[float]]


def steer(rules: Rules, dt: float) -> Heading | None:
    """The turn to make on this frame. It decides just before the middle of each tile."""
    player = rules.player
    if rules.phase is not Phase.PLAYING or (player.moving and player.progress + PLAYER_SPEED * dt < 1):
        return None
    exits, threat, wanted = rules.arena.exits[player.ahead], _seconds_to_threat(rules), _wanted(rules)
    toward_prize = rules.arena.grid.field(goals=sorted(wanted))

    def merit(heading: Heading) -> tuple[int, float, float]:
        safety, safe_steps = _prospects(rules, exits[heading], threat, wanted)
        penalty = TURNING_BACK * (exits[heading] == player.tile)
        return safety, -safe_steps - penalty, -toward_prize.cost(exits[heading]) - penalty

    return max(exits, key=merit)


def _seconds_to_threat(rules: Rules) -> Seconds:
    """For each tile, how soon a ghost could be near it."""
    soonest = np.full(rules.arena.grid.shape, inf)
    for ghost in rules.ghosts:
        if ghost.state != "eaten" and (harmless := max(ghost.resting, rules.fright_left(ghost), 0)) < HORIZON:
            steps = rules.arena.grid.field(ghost.nearest).array
            soonest = np.minimum(
                soonest, np.maximum(steps - MARGIN, 0) / rules.difficulty.speed + harmless / 2
            )
    seconds: Seconds = soonest.tolist()
    return seconds


def _wanted(rules: Rules) -> set[Tile]:
    prey = {
        ghost.nearest
        for ghost in rules.ghosts
        if rules.steps_to_player(ghost.nearest) < min(9, (rules.fright_left(ghost) - 1.5) * 3)
    }
    flower = {rules.flower} if rules.flower else set()
    return prey or (rules.sparks | flower) - {rules.player.ahead} or {rules.player.ahead}


def _prospects(rules: Rules, first: Tile, threat: Seconds, wanted: set[Tile]) -> tuple[int, float]:
    """By way of `first`: how many steps it can safely fly, and how many lead safely to a prize.

    This is a breadth-first search in which a tile shuts once a ghost could get there first.
    """
    seen, level = {rules.player.ahead, first}, [first]
    steps, prize, lantern = 0, inf, False
    while level := [(x, y) for x, y in level if threat[y][x] > (steps + 1) / PLAYER_SPEED]:
        steps += 1
        lantern = lantern or not rules.lanterns.isdisjoint(level)
        if not wanted.isdisjoint(level):
            prize = min(prize, steps)
        level = list({tile for each in level for tile in rules.arena.exits[each].values()} - seen)
        seen.update(level)
    return ESCAPE if lantern else min(steps, ESCAPE), prize
