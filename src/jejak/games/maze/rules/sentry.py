"""The enemies. sentry.yaml decides what a sentry does; this file gives it senses and legs."""

from __future__ import annotations

import math
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from jejak.fsm import Machine
from jejak.games.maze.rules.level import Tile, bearing, turn_between

if TYPE_CHECKING:
    from jejak.games.maze.rules.world import World
    from jejak.grid import Field

FULL_HEALTH = 4
SIGHT, ATTACK_RANGE = 6.5, 4.5
HALF_VIEW = math.radians(65)
STROLL, HURRY = 0.8, 1.6  # seconds a tile are `resistance / speed`
BEAT = 8  # the movement budget of a patrol, from the sentry's post


@cache
def machine() -> Machine:
    return Machine.load(Path(__file__).with_name("sentry.yaml"))


class Sentry:
    """It glides from tile to tile and holds both until it arrives, so no two ever share one."""

    def __init__(self, world: World, post: Tile) -> None:
        self.world = world
        self.post = self.tile = self.came_from = post
        self.left_at, self.arrives_at = -1.0, 0.0
        self.heading = 0.0
        self.health = FULL_HEALTH
        self.sees_player = self.in_range = False
        self._beat = sorted(world.level.grid.reach(post, budget=BEAT))
        self._way: Field
        world.held[post] = self
        self.agent = machine().start(self)

    def progress(self, time: float) -> float:
        """How much of its present step is behind it, from 0 to 1."""
        return min(1.0, max(0.0, (time - self.left_at) / (self.arrives_at - self.left_at)))

    def position(self, time: float) -> tuple[float, float]:
        share, (x, y), (to_x, to_y) = self.progress(time), self.came_from, self.tile
        return x + (to_x - x) * share, y + (to_y - y) * share

    @property
    def wounded(self) -> bool:
        return self.health == 1

    def think(self, seconds: float) -> None:
        if self.came_from != self.tile and self.world.time >= self.arrives_at:
            del self.world.held[self.came_from]
            self.came_from = self.tile
        self._look()
        self.agent.update(seconds)

    def hear(self, way_to_noise: Field) -> None:
        if self.agent.state in ("patrol", "search"):
            self._way = way_to_noise
            self.agent.send("noise")

    def _look(self) -> None:
        player = self.world.runner.tile
        distance = math.dist(self.tile, player)
        self.in_range = distance <= ATTACK_RANGE
        self.sees_player = (
            distance <= SIGHT
            and (self.agent.state != "patrol" or self._faces(player))
            and self.world.level.grid.in_sight(self.tile, player)
        )

    def _faces(self, tile: Tile) -> bool:
        return tile == self.tile or abs(turn_between(self.heading, bearing(self.tile, tile))) <= HALF_VIEW

    def _follow(self, way: Field, speed: float) -> bool:
        """Take the field's next step once the last is done. Returns False where there is none to take."""
        world = self.world
        if self.came_from != self.tile:
            return True
        ahead = way.step(self.tile)
        if ahead in world.held or ahead == world.runner.tile:
            return False
        world.held[ahead] = self
        self.heading, self.tile = bearing(self.tile, ahead), ahead
        self.left_at, self.arrives_at = world.time, world.time + world.level.resistance[ahead] / speed
        return True

    # The actions that sentry.yaml names.

    def choose_beat(self) -> None:
        self._way = self.world.level.grid.field(self.world.random.choice(self._beat))

    def walk_beat(self) -> None:
        if not self._follow(self._way, STROLL):
            self.choose_beat()

    def walk_to_clue(self) -> None:
        self._follow(self._way, HURRY)

    def raise_alarm(self) -> None:
        self.world.report("alarm", self.tile)

    def close_in(self) -> None:
        self._way = self.world.way_to_player()
        if not self.in_range:
            self._follow(self._way, HURRY)

    def face_player(self) -> None:
        self._way = self.world.way_to_player()
        self.heading = bearing(self.position(self.world.time), self.world.runner.position)

    def shoot(self) -> None:
        self.world.launch_bolt(self.position(self.world.time))

    def run_away(self) -> None:
        if self.came_from == self.tile:
            self._follow(self.world.way_to_player().flee(), HURRY)

    def recover(self) -> None:
        if self.wounded:
            self.health += 1
