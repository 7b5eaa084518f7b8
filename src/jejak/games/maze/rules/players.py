"""Simulated players. They share one body and one way to fight, and differ only in the tile they pick next."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from jejak import Grid
from jejak.games.maze import Method
from jejak.games.maze.rules.guide import Guide
from jejak.games.maze.rules.level import SIDES, Tile, bearing, turn_between
from jejak.games.maze.rules.runner import TICK, Controls
from jejak.games.maze.rules.sentry import Sentry
from jejak.games.maze.rules.world import World

Plan = Iterator[Tile]
"""Yields tiles, each one move from the last. It is asked for the next when the runner stands on the last."""

TURN = 9.0 * TICK  # radians a tick
ARRIVED = 0.3
TAKE_OFF = 0.95  # how far from the centre of a higher tile to jump
FIGHT_RANGE = 5.0
TICKS_PER_GLANCE = 8


def guided(world: World, method: Method = "bfs") -> Plan:
    """Follow the guide."""
    guide = Guide(world.level, method)
    while True:
        yield guide.route_from(world.runner.tile)[1]


def wall_follower(world: World) -> Plan:
    """Keep the right hand on the wall. Both gates are in the outer wall, so this always gets out."""
    facing = 0
    while True:
        x, y = here = world.runner.tile
        sides = [(facing + turn) % 4 for turn in (1, 0, -1, 2)]
        ways = {(x + SIDES[side][0], y + SIDES[side][1]): side for side in sides}
        ahead = next(tile for tile in ways if tile in world.level.moves[here])
        facing = ways[ahead]
        yield ahead


def random_walker(world: World) -> Plan:
    """Choose at random at every junction, and turn back only at a dead end."""
    random, behind = Random(world.level.seed), None
    while True:
        here = world.runner.tile
        moves = world.level.moves[here]
        yield random.choice([tile for tile in moves if tile != behind] or moves)
        behind = here


def explorer(world: World) -> Plan:
    """Remember all that was seen, and go to the nearest edge of it, or to the exit once that is known."""
    level = world.level
    known = Grid(cost=np.zeros(level.grid.shape), height=level.grid.height_array, jump=level.grid.jump)
    mapped: set[Tile] = set()
    edge: set[Tile] = set()
    while True:
        news = (world.seen - mapped) & level.floor.keys()
        for tile in news:
            known.set_cost(tile, level.resistance[tile])
        mapped |= news
        edge = {tile for tile in edge | news if _borders_the_unseen(tile, world)}
        route = known.path(world.runner.tile, level.exit) if level.exit in mapped else None
        yield list(route or known.path(world.runner.tile, goals=sorted(edge)))[1]


def _borders_the_unseen(tile: Tile, world: World) -> bool:
    beside = [(tile[0] + dx, tile[1] + dy) for dx, dy in SIDES]
    return any(each not in world.seen and each in world.level.grid for each in beside)


class Player:
    """Runs where its plan says, jumps at ledges, and stops to shoot any sentry that it has a line to."""

    def __init__(self, world: World, plan: Plan) -> None:
        self._world = world
        self._plan = plan
        self._ahead = world.runner.tile
        self._foe: Sentry | None = None

    def controls(self) -> Controls:
        world, runner = self._world, self._world.runner
        if world.ticks % TICKS_PER_GLANCE == 0:
            self._foe = self._nearest_foe()
        if self._foe and self._foe.health and world.ammo:
            heading, error = self._turn_to(self._foe.position(world.time))
            return Controls(heading, aim=True, shoot=error < 0.03)
        position = runner.x, runner.y
        if math.dist(position, self._ahead) < ARRIVED:
            self._ahead = next(self._plan)
        heading, error = self._turn_to(self._ahead)
        jump = world.level.floor[self._ahead] > runner.z and math.dist(position, self._ahead) < TAKE_OFF
        return Controls(heading, 1.0 if error < 1 else 0.0, 0.0, True, jump)

    def _turn_to(self, target: tuple[float, float]) -> tuple[float, float]:
        """The heading after one tick of turning, and the angle that is then left."""
        runner = self._world.runner
        wanted = turn_between(runner.heading, bearing((runner.x, runner.y), target))
        turn = max(-TURN, min(TURN, wanted))
        return runner.heading + turn, abs(wanted - turn)

    def _nearest_foe(self) -> Sentry | None:
        world, here = self._world, self._world.runner.position
        near = [sentry for sentry in world.sentries if math.dist(sentry.tile, here) <= FIGHT_RANGE]
        for sentry in sorted(near, key=lambda sentry: math.dist(sentry.tile, here)):
            if world.aim(bearing(here, sentry.position(world.time))).target is sentry:
                return sentry
        return None


def play(world: World, plan: Plan, seconds: float) -> World:
    """Let a simulated player run until it is out, or falls, or the time is up."""
    player = Player(world, plan)
    while not world.over and world.time < seconds:
        world.step(player.controls())
    return world
