"""One level in motion: the hero, the enemies, the shots, the prizes and the flood."""

from collections.abc import Sequence
from math import dist, inf
from typing import NamedTuple

from jejak.games.quest.rules.foes import INK_GRAVITY, KINDS, Foe, Shot
from jejak.games.quest.rules.hero import Hero, Input
from jejak.games.quest.rules.letters import Letter
from jejak.games.quest.rules.levels import Level
from jejak.games.quest.rules.terrain import (
    BAMBOO,
    CRATE,
    GROUND,
    PLANK,
    SOLIDS,
    THORNS,
    WATER_LINE,
    Place,
    Terrain,
    Tile,
)

MOST_HEALTH = 5
SAFE_SECONDS = 1.6  # after being hurt
RELOAD, SHOT_SPEED, SHOT_RANGE = 0.36, 18.0, 9.0
PLANK_HOLDS, PLANK_RETURNS = 0.55, 2.6
THORN_HEIGHT = 0.45
AWAKE_WITHIN = 24
FLOOD_LAG = 9.0  # the flood is never farther behind than this
HEAD_START = 2.0  # seconds, in which to read what to do
POINTS = {"star": 10, "lantern": 50, "crates": 20}


class Happening(NamedTuple):
    """Something for the window to show or sound."""

    kind: str
    place: Place
    points: int = 0
    letter: Letter | None = None


class World:
    def __init__(self, level: Level, terrain: Terrain, letters: Sequence[Letter], health: int) -> None:
        self.level, self.terrain, self.health = level, terrain, health
        self.hero = Hero(terrain.places("P")[0])
        [self.goal] = terrain.places("G" if level.escape else "B")
        self.foes = [kind(self, home) for mark, kind in KINDS.items() for home in terrain.places(mark)]
        self.shots: list[Shot] = []
        self.stars, self.hearts = terrain.places("*"), terrain.places("+")
        self.lanterns = dict(zip(terrain.places("L"), letters, strict=False))
        self.trodden: dict[Tile, float] = {}  # the seconds since each plank was stepped on
        self.flood = self.hero.x - FLOOD_LAG if level.escape else -inf
        self.safe_for = self.reloading = 0.0
        self._ebbing = HEAD_START
        self.happenings: list[Happening] = []
        self._firm_ground = self.hero.x, self.hero.y

    def tell(self, kind: str, place: Place, points: int = 0, letter: Letter | None = None) -> None:
        self.happenings.append(Happening(kind, place, points or POINTS.get(kind, 0), letter))

    @property
    def awake(self) -> list[Foe]:
        return [foe for foe in self.foes if abs(foe.x - self.hero.x) < AWAKE_WITHIN]

    @property
    def target(self) -> Foe | None:
        """The nearest enemy ahead that is after the hero and can be hit. The sling aims at it."""
        hero = self.hero
        found = [
            foe
            for foe in self.awake
            if foe.hunting
            and (foe.x - hero.x) * hero.facing > 0
            and dist(foe.centre, hero.centre) < SHOT_RANGE
            and self.terrain.in_view(hero.centre, foe.centre)
        ]
        return min(found, key=lambda foe: dist(foe.centre, hero.centre), default=None)

    def shoot(self) -> None:
        (x, y), target = self.hero.centre, self.target
        aim = target.centre if target else (x + self.hero.facing * SHOT_RANGE, y + 0.35)
        speed = SHOT_SPEED / dist((x, y), aim)
        self.shots.append(
            Shot(x, y, (aim[0] - x) * speed, (aim[1] - y) * speed, False, SHOT_RANGE / SHOT_SPEED)
        )
        self.reloading = RELOAD
        self.tell("shoot", (x, y))

    def step(self, keys: Input, pace: float, dt: float) -> None:
        hero = self.hero
        self.safe_for -= dt
        self.reloading -= dt
        feet = hero.y
        if move := hero.step(keys, pace, self.terrain, dt):
            self.tell(move, (hero.x, hero.y))
        self._wear_planks(dt)
        self._meet_foes(feet, dt)
        self.shots = [shot for shot in self.shots if self._fly(shot, dt)]
        self._gather()
        self._meet_hazards()
        if self.level.escape:
            self._raise_flood(dt)

    def _hurt(self, source: float) -> None:
        if self.safe_for <= 0:
            self.health -= 1
            self.safe_for = SAFE_SECONDS
            self.hero.vx = 5 if self.hero.x > source else -5
            self.hero.launch(8)
            self.tell("hurt", self.hero.centre)

    def _hit(self, foe: Foe, damage: int) -> None:
        foe.health -= damage
        foe.since_hit = 0
        if foe.health > 0:
            foe.agent.send("hit")
            self.tell("hit", foe.centre)
        else:
            self.foes = [each for each in self.foes if each is not foe]
            self.tell("washed", foe.centre, foe.points)

    def _wear_planks(self, dt: float) -> None:
        tiles = self.terrain.tiles
        if self.hero.floor and tiles.get(self.hero.floor) == PLANK:
            self.trodden.setdefault(self.hero.floor, 0)
        for tile in list(self.trodden):
            self.trodden[tile] += dt
            if self.trodden[tile] > PLANK_RETURNS:
                tiles[tile] = PLANK
                del self.trodden[tile]
            elif self.trodden[tile] > PLANK_HOLDS and tile in tiles:
                del tiles[tile]
                self.tell("plank", (tile[0] + 0.5, tile[1]))

    def _meet_foes(self, feet_before: float, dt: float) -> None:
        hero = self.hero
        for foe in self.awake:
            foe.update(dt)
            if foe.y > WATER_LINE + 0.5:
                self._hit(foe, foe.health)
            elif foe.touches(hero):
                if foe.soft and hero.vy > 0 and feet_before <= foe.centre[1]:
                    self._hit(foe, foe.health)
                    hero.launch(13)
                else:
                    self._hurt(foe.x)

    def _fly(self, shot: Shot, dt: float) -> bool:
        """Move a shot, and return whether it flies on."""
        shot.vy += INK_GRAVITY * dt * shot.ink
        shot.x, shot.y, shot.seconds = shot.x + shot.vx * dt, shot.y + shot.vy * dt, shot.seconds - dt
        place = shot.x, shot.y
        met = self.terrain.at(*place)
        if shot.ink and self.hero.reaches(place, 0.1):
            self._hurt(shot.x - shot.vx)
        elif not shot.ink and (foe := next((foe for foe in self.foes if foe.reaches(place, 0.25)), None)):
            self._hit(foe, 1)
        elif not shot.ink and met == CRATE:
            self._break_crates(int(shot.x))
        elif met not in SOLIDS and shot.y < WATER_LINE and shot.seconds > 0:
            return True
        self.tell("splat" if shot.ink else "drip", place)
        return False

    def _break_crates(self, column: int) -> None:
        tiles = self.terrain.tiles
        for x, y in [tile for tile, kind in tiles.items() if tile[0] == column and kind == CRATE]:
            del tiles[x, y]
            self.tell("crates", (x + 0.5, y + 0.5))

    def _gather(self) -> None:
        def within_reach(places: Sequence[Place], margin: float) -> list[Place]:
            near = (place for place in places if abs(place[0] - self.hero.x) < 2)
            return [(x, y) for x, y in near if self.hero.reaches((x, y - 0.5), margin)]

        for place in within_reach(self.stars, 0.4):
            self.stars.remove(place)
            self.tell("star", place)
        for place in within_reach(self.hearts, 0.4) if 0 < self.health < MOST_HEALTH else ():
            self.hearts.remove(place)
            self.health += 1
            self.tell("heart", place)
        for place in within_reach(list(self.lanterns), 0.8):
            self.tell("lantern", place, letter=self.lanterns.pop(place))

    def _meet_hazards(self) -> None:
        hero, terrain = self.hero, self.terrain
        if hero.y > WATER_LINE + 0.8:
            self.tell("splash", (hero.x, WATER_LINE))
            self.health -= self.safe_for <= 0  # a blow that knocks the hero in has been paid for
            hero.x, hero.y = self._firm_ground
            hero.vx = hero.vy = 0
            self.safe_for, self.flood = SAFE_SECONDS, min(self.flood, hero.x - FLOOD_LAG)
        elif all(terrain.at(hero.x, hero.y - above) == THORNS for above in (0.01, 1 - THORN_HEIGHT)):
            self._hurt(hero.x + hero.facing)
        elif hero.floor and all(self._is_firm(hero.x + side, hero.y) for side in (-1, 0, 1)):
            self._firm_ground = hero.x, hero.y

    def _is_firm(self, x: float, y: float) -> bool:
        return self.terrain.at(x, y) in (GROUND, BAMBOO) and self.terrain.at(x, y - 1) != THORNS

    def _raise_flood(self, dt: float) -> None:
        """It stops short of the gate, and draws back from a hero whom it has caught."""
        self._ebbing -= dt
        speed = -self.level.flood_speed if self._ebbing > 0 else self.level.flood_speed
        ahead = max(self.flood + speed * dt, self.hero.x - FLOOD_LAG)
        self.flood = min(ahead, self.goal[0] - 1.5)
        if self.flood > self.hero.x and self.safe_for <= 0:
            self._hurt(-inf)
            self._ebbing = SAFE_SECONDS / 2
