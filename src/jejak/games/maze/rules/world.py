"""One run through one level, a tick at a time."""

import math
from random import Random
from typing import Literal, NamedTuple

from jejak.games.maze.rules.level import Level, Supply, Tile, bearing
from jejak.games.maze.rules.runner import RADIUS, TICK, Controls, Runner
from jejak.games.maze.rules.sentry import Sentry
from jejak.games.maze.rules.shots import Aim, Bolt, Point, take_aim
from jejak.grid import Field

FULL_HEALTH, FIRST_AMMO, MOST_AMMO = 100, 30, 60
HEALTH_PACK, AMMO_PACK = 35, 10
GEM_SCORE, SENTRY_SCORE = 100, 50
RELOAD = 0.25
BOLT_SPEED, BOLT_DAMAGE, BOLT_RADIUS = 4.0, 14, 0.2
SENTRY_RADIUS = 0.2
WALK_NOISE, RUN_NOISE, SHOT_NOISE = 1, 6, 9  # how far a sound carries along the corridors, in movement cost
TICKS_PER_THOUGHT = 6

Happening = Literal[
    "step",
    "jump",
    "shot",
    "empty",
    "hit",
    "destroyed",
    "alarm",
    "bolt",
    "spark",
    "hurt",
    "ammo",
    "health",
    "gem",
]


class Event(NamedTuple):
    """Something to hear or see, and where."""

    kind: Happening
    at: Point


class World:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.random = Random(f"{level.seed} {level.number}")
        self.ticks = 0
        self.time = 0.0
        self.runner = Runner(level)
        self.health, self.ammo, self.score = FULL_HEALTH, FIRST_AMMO, 0
        self.supplies = dict(level.supplies)
        self.seen = set(level.view_from(level.entrance))
        self.held: dict[Tile, Sentry] = {}
        self.sentries = [Sentry(self, post) for post in level.posts]
        self.bolts: list[Bolt] = []
        self.events: list[Event] = []  # of the last tick
        self._loaded_at = 0.0
        self._way_to_player: tuple[Tile, Field] | None = None

    @property
    def escaped(self) -> bool:
        return self.runner.tile == self.level.exit

    @property
    def over(self) -> bool:
        return self.health <= 0 or self.runner.tile == self.level.exit

    def step(self, controls: Controls) -> None:
        self.ticks += 1
        self.time = self.ticks * TICK
        self.events = []
        self._move(controls)
        if controls.shoot and self.time >= self._loaded_at:
            self._shoot()
        if self.bolts:
            self.bolts = [bolt for bolt in self.bolts if self._fly(bolt)]
        # Sentries think five times a second, taking turns so that no one tick bears them all.
        for sentry in self.sentries[self.ticks % TICKS_PER_THOUGHT :: TICKS_PER_THOUGHT]:
            sentry.think(TICK * TICKS_PER_THOUGHT)

    def aim(self, heading: float) -> Aim:
        return take_aim(self.level, self.runner.position, heading, self.sentries, self.time)

    def report(self, kind: Happening, at: Point) -> None:
        self.events.append(Event(kind, at))

    def way_to_player(self) -> Field:
        """One field, shared by every sentry that hears, hunts or flees the player."""
        tile = self.runner.tile
        if self._way_to_player is None or self._way_to_player[0] != tile:
            self._way_to_player = tile, self.level.grid.field(tile)
        return self._way_to_player[1]

    def launch_bolt(self, source: Point) -> None:
        heading = bearing(source, self.runner.position)
        self.bolts.append(Bolt(*source, math.cos(heading) * BOLT_SPEED, math.sin(heading) * BOLT_SPEED))
        self.report("bolt", source)

    def _move(self, controls: Controls) -> None:
        runner = self.runner
        left = runner.tile
        if controls.jump and not runner.airborne:
            self.report("jump", runner.position)
        if runner.step(controls):
            self.report("step", runner.position)
            self._make_noise(RUN_NOISE if runner.running else WALK_NOISE)
        if runner.tile in self.held:
            self._squeeze_past(self.held[runner.tile])
        if runner.tile != left:
            self.seen |= self.level.view_from(runner.tile)
            if runner.tile in self.supplies:
                self._pick_up(runner.tile)

    def _squeeze_past(self, sentry: Sentry) -> None:
        centre = sentry.position(self.time)
        overlap = min(RADIUS + SENTRY_RADIUS - math.dist(centre, self.runner.position), RADIUS / 2)
        if overlap > 0:
            away = bearing(centre, self.runner.position) + 0.3  # askew, so that a head-on push slides by
            self.runner.shift(math.cos(away) * overlap, math.sin(away) * overlap)

    def _make_noise(self, loudness: int) -> None:
        tile = self.runner.tile
        for sentry in self.sentries:
            if (
                math.dist(sentry.tile, tile) <= loudness
                and self.way_to_player().cost(sentry.tile) <= loudness
            ):
                sentry.hear(self.way_to_player())

    def _pick_up(self, tile: Tile) -> None:
        supply = self.supplies[tile]
        if supply is Supply.GEM:
            self.score += GEM_SCORE
        elif supply is Supply.AMMO and self.ammo < MOST_AMMO:
            self.ammo = min(MOST_AMMO, self.ammo + AMMO_PACK)
        elif supply is Supply.HEALTH and self.health < FULL_HEALTH:
            self.health = min(FULL_HEALTH, self.health + HEALTH_PACK)
        else:
            return
        del self.supplies[tile]
        self.report(supply.value, tile)

    def _shoot(self) -> None:
        self._loaded_at = self.time + RELOAD
        if not self.ammo:
            self.report("empty", self.runner.position)
            return
        self.ammo -= 1
        end, target = self.aim(self.runner.heading)
        self.report("shot", end)
        self._make_noise(SHOT_NOISE)
        if target:
            self._damage(target, end)

    def _damage(self, sentry: Sentry, at: Point) -> None:
        sentry.health -= 1
        sentry.hear(self.way_to_player())
        self.report("hit" if sentry.health else "destroyed", at)
        if not sentry.health:
            sentry.think(0)
            self.sentries.remove(sentry)
            self.held = {tile: holder for tile, holder in self.held.items() if holder is not sentry}
            self.supplies.setdefault(sentry.tile, Supply.AMMO)
            self.score += SENTRY_SCORE

    def _fly(self, bolt: Bolt) -> bool:
        """Move a bolt for one tick. Returns whether it is still in the air."""
        bolt.x += bolt.vx * TICK
        bolt.y += bolt.vy * TICK
        at = bolt.x, bolt.y
        if math.dist(at, self.runner.position) <= BOLT_RADIUS:
            self.health = max(0, self.health - BOLT_DAMAGE)
            self.report("hurt", at)
        elif (round(bolt.x), round(bolt.y)) not in self.level.floor:
            self.report("spark", at)
        else:
            return True
        return False
