"""The enemies, all of spilt ink. foe.yaml decides when one attacks; its class decides how."""

from dataclasses import dataclass
from functools import cache
from math import cos, dist, sin
from pathlib import Path
from typing import TYPE_CHECKING

from jejak.fsm import Machine
from jejak.games.quest.rules.hero import WALK
from jejak.games.quest.rules.terrain import GRAVITY, LEDGES, SOLIDS, THORNS, Body, Place

if TYPE_CHECKING:
    from jejak.games.quest.rules.world import World

INK_GRAVITY = 16.0


@dataclass
class Shot:
    """A drop of the hero's water, which flies straight, or of ink, which falls."""

    x: float
    y: float
    vx: float
    vy: float
    ink: bool
    seconds: float


@cache
def machine() -> Machine:
    return Machine.load(Path(__file__).with_name("foe.yaml"))


class Foe(Body):
    size = 0.9, 0.75
    toughness = 2
    points = 100
    sight = 6.5
    soft = True  # whether the hero can land on it

    def __init__(self, world: "World", home: Place) -> None:
        super().__init__(*home, *self.size, facing=-1)
        self.world, self.home, self.health = world, home, self.toughness
        self.age, self.since_hit, self._dt = home[0], 1.0, 0.0
        self.agent = machine().start(self)

    @property
    def hunting(self) -> bool:
        return self.agent.state != "roam"

    def update(self, dt: float) -> None:
        self._dt = dt
        self.age += dt
        self.since_hit += dt
        self.agent.update(dt * self.world.level.vigour)

    def sees_hero(self) -> bool:
        """A hero who walks can pass behind it. One who runs is heard."""
        hero = self.world.hero
        if dist(self.centre, hero.centre) > self.sight:
            return False
        noticed = self.hunting or abs(hero.vx) > WALK + 0.5 or (hero.x - self.x) * self.facing > 0
        return noticed and self.world.terrain.in_view(self.centre, hero.centre)

    def roam(self) -> None:
        if not self._crawl(1.3):
            self.facing = -self.facing

    def notice(self) -> None:
        self.facing = 1 if self.world.hero.x > self.x else -1
        self.world.tell("notice", self.centre)

    def hold(self) -> None:
        self._crawl(0)

    def strike(self) -> None:
        """Start the attack."""

    def press_on(self) -> None:
        self.hold()

    def recover(self) -> None:
        self.hold()

    def _crawl(self, speed: float) -> bool:
        """Go forward, and return False at a wall, thorns or an edge. A leap keeps its own speed."""
        terrain, nose = self.world.terrain, self.x + self.facing * (self.width / 2 + 0.1)
        ahead = terrain.at(nose, self.y - 0.1)
        free = ahead not in SOLIDS and ahead != THORNS and terrain.at(nose, self.y + 0.1) in SOLIDS | LEDGES
        if self.floor:
            self.vx = self.facing * speed * self.world.level.vigour * free
        self.move(terrain, self._dt)
        return free

    def _leap(self, seconds: float, farthest: float) -> None:
        across = max(-farthest, min(farthest, self.world.hero.x - self.x))
        self.vx, self.vy, self.floor = across / seconds, -GRAVITY * seconds / 2, None

    def _lob(self, seconds: float, beyond: float = 0) -> None:
        """Throw ink to come down where the hero is now."""
        x, y = self.x, self.y - self.height
        aim = self.world.hero.centre
        up = (aim[1] - y) / seconds - INK_GRAVITY * seconds / 2
        self.world.shots.append(Shot(x, y, (aim[0] + beyond - x) / seconds, up, True, 4))
        self.world.tell("lob", (x, y))


class Blot(Foe):
    """It charges along its ledge."""

    def press_on(self) -> None:
        self._crawl(5.2)


class Burr(Foe):
    """It leaps, and is too prickly to land on."""

    size, toughness, points, soft = (0.85, 0.85), 3, 200, False

    def strike(self) -> None:
        if self.floor:
            self._leap(0.8, 4.5)


class Moth(Foe):
    """It dives at where the hero was when it gave its warning."""

    size, toughness, points, sight = (0.8, 0.6), 1, 150, 7.0

    def roam(self) -> None:
        self._fly((self.home[0] + 1.5 * sin(self.age), self.home[1] + 0.4 * cos(2.3 * self.age)), 3)

    def notice(self) -> None:
        super().notice()
        self._aim = self.world.hero.x, self.world.hero.y - 0.4

    def hold(self) -> None:
        self._fly((self.x, self.y - 1), 0.8)

    def press_on(self) -> None:
        self._fly(self._aim, 6.5)

    def recover(self) -> None:
        self._fly(self.home, 5)

    def _fly(self, to: Place, speed: float) -> None:
        if gap := dist((self.x, self.y), to):
            share = min(1, speed * self.world.level.vigour * self._dt / gap)
            self.x += (to[0] - self.x) * share
            self.y += (to[1] - self.y) * share


class Pot(Foe):
    """It stays where it is, and throws."""

    size, toughness, points, sight = (0.9, 0.95), 3, 200, 8.5

    def roam(self) -> None:
        self.hold()

    def strike(self) -> None:
        self._lob(1.15)


class GreatBlot(Foe):
    """It guards the last box, and throws and leaps by turns. Half washed away, it throws more."""

    size, toughness, points, sight, soft = (2.4, 2.1), 24, 2000, 18.0, False
    _LAIR = -16, 12  # how far it goes from home
    _leaps_next = False

    def sees_hero(self) -> bool:
        return self.world.hero.x > self.home[0] - self.sight

    def roam(self) -> None:
        self.hold()

    def strike(self) -> None:
        if self._leaps_next:
            self._leap(0.9, 9)
        else:
            for beyond in (-3, 0, 3) if self.health > self.toughness / 2 else (-6, -3, 0, 3, 6):
                self._lob(1.4, beyond)
        self._leaps_next = not self._leaps_next

    def hold(self) -> None:
        if self.floor and self.world.terrain.at(*self.floor) in LEDGES:
            self.y += 0.01  # bamboo does not bear it
        super().hold()
        self.x = max(self.home[0] + self._LAIR[0], min(self.home[0] + self._LAIR[1], self.x))


KINDS: dict[str, type[Foe]] = {"b": Blot, "s": Burr, "m": Moth, "p": Pot, "K": GreatBlot}
