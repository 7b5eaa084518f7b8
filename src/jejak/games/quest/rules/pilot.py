"""The computer as a player. It finds its jumps by A*, and presses the keys that a person would."""

from collections.abc import Iterator
from math import copysign, dist

from jejak import Problem, solve
from jejak.games.quest.rules.hero import AIR_GRIP, BOUNCE, Input
from jejak.games.quest.rules.story import Story
from jejak.games.quest.rules.terrain import (
    CRATE,
    GROUND,
    GROUND_ROW,
    LEDGES,
    MUSHROOM,
    PLANK,
    Terrain,
    Tile,
)
from jejak.games.quest.rules.world import SHOT_RANGE, World

THINKING, READING = 1.1, 2.5  # seconds
SLIPS_EVERY = 9  # questions, so that a demonstration shows a correction too
# How many tiles across a jump or a bounce goes, by the tiles that it climbs.
JUMPS = {0: 5, 1: 4, 2: 3}
BOUNCES = {0: 7, 1: 7, 2: 6, 3: 6, 4: 5}


def is_floor(terrain: Terrain, x: int, y: int) -> bool:
    """Crates count as air, since a shot clears them."""
    kind = terrain.at(x, y)
    return (kind in (GROUND, MUSHROOM) or kind in LEDGES) and terrain.at(x, y - 1) in ("", CRATE)


def _is_open(terrain: Terrain, start: Tile, end: Tile, top: int) -> bool:
    """Whether nothing stops an arc that rises to row `top`, and nothing catches it above its end."""
    between = range(min(start[0], end[0]) + 1, max(start[0], end[0]))
    high = min(start[1], end[1])
    if any(terrain.at(x, high - 1) in (GROUND, MUSHROOM) for x in between):
        return False
    return all(terrain.at(end[0], y) in ("", CRATE) for y in range(top, end[1]))


def moves(terrain: Terrain, start: Tile) -> Iterator[tuple[str, Tile, float]]:
    """The floor tiles that one step or one jump leads to."""
    x, y = start
    springy = terrain.at(x, y) == MUSHROOM
    reaches = BOUNCES if springy else JUMPS
    for row in range(y - max(reaches), GROUND_ROW + 1):
        reach = reaches[max(0, y - row)]
        for column in range(x - reach, x + reach + 1):
            end, across = (column, row), abs(column - x)
            if end == start or not is_floor(terrain, *end):
                continue
            if across == 1 and row >= y and not springy and _is_open(terrain, start, end, y - 1):
                yield "walk", end, 1
            elif _is_open(terrain, start, end, min(row, y - max(reaches))):
                yield "jump", end, 2 + across * 1.2 + abs(row - y) / 2 + (across == reach)


class Pilot:
    def __init__(self) -> None:
        self.route: list[Tile] = []
        self._leaps: list[bool] = []
        self._world: World | None = None
        self._landing: Tile | None = None
        self._jumping = False
        self._read_for = 0.0

    def keys(self, story: Story, dt: float) -> Input:
        self._read_for = self._read_for + dt if story.studying else 0
        if story.question:
            slips = story.lessons.asked % SLIPS_EVERY == 3 and story.health > 3
            choice = (story.question.answer + slips) % len(story.question.choices)
            return Input(answer=choice if story.agent.clock > THINKING else None)
        if story.studying:
            return Input(go_on=self._read_for > READING)
        world = story.world
        if world is not self._world:
            self._world, self.route, self._landing = world, [], None
        return self._fight(world) or self._travel(world)._replace(shoot=self._has_a_shot(world))

    @staticmethod
    def _has_a_shot(world: World) -> bool:
        x, y = world.hero.centre
        crate = any(world.terrain.at(x + ahead * world.hero.facing, y) == CRATE for ahead in range(1, 7))
        return crate or world.target is not None

    def _fight(self, world: World) -> Input | None:
        """Stand and shoot at whatever is after the hero, where there is time and firm ground."""
        hero, terrain = world.hero, world.terrain
        if world.level.escape or not hero.floor or terrain.at(*hero.floor) == PLANK:
            return None
        hunters = [
            foe
            for foe in world.awake
            if foe.hunting
            and dist(foe.centre, hero.centre) < SHOT_RANGE
            and terrain.in_view(hero.centre, foe.centre)
        ]
        if not hunters and not any(shot.ink for shot in world.shots):
            return None
        self._jumping = False
        if (aside := self._dodge(world)) or not hunters:
            return Input(aside, run=True)
        nearest = min(hunters, key=lambda foe: abs(foe.x - hero.x))
        toward = 1 if nearest.x > hero.x else -1
        return Input(
            toward if toward != hero.facing else 0, shoot=toward == hero.facing and bool(world.target)
        )

    @staticmethod
    def _dodge(world: World) -> int:
        """The way to step from under falling ink or a leaping enemy, or 0."""
        hero = world.hero
        falling = [(shot.x + shot.vx * 0.35, 0.9) for shot in world.shots if shot.ink and shot.vy > 0]
        falling += [(foe.x + foe.vx * 0.35, foe.width / 2 + 1) for foe in world.awake if foe.vy]
        for x, width in falling:
            if abs(x - hero.x) < width:
                away = 1 if hero.x > x else -1
                ways = (
                    way for way in (away, -away) if is_floor(world.terrain, int(hero.x + way), int(hero.y))
                )
                return next(ways, 0)
        return 0

    def _travel(self, world: World) -> Input:
        hero = world.hero
        bounced = hero.vy == -BOUNCE
        here = hero.floor or (self._mushroom(world) if bounced else None)
        if here is None:
            return self._glide(world)
        if here not in self.route[:-1]:
            self._plan(world, here)
        if here not in self.route[:-1]:
            return Input(hero.facing)
        place = self.route.index(here)
        self._landing = self.route[place + 1]
        if not hero.floor:
            return self._glide(world)
        way = int(copysign(1, self._landing[0] + 0.5 - hero.x))
        ready = (hero.x - here[0] - 0.5) * way > -0.3 and hero.vx * way >= 0
        self._jumping = self._leaps[place] and ready and not self._jumping
        hurried = world.level.escape or any(self._leaps[place : place + 3]) or bool(world.trodden)
        return Input(way, run=hurried, jump=self._jumping)

    @staticmethod
    def _mushroom(world: World) -> Tile | None:
        hero = world.hero
        under = ((int(hero.x + side), int(hero.y)) for side in (0, -0.3, 0.3))
        return next((tile for tile in under if world.terrain.at(*tile) == MUSHROOM), None)

    def _glide(self, world: World) -> Input:
        hero = world.hero
        if not self._landing:
            return Input(1)
        gap = self._landing[0] + 0.5 - hero.x - hero.vx * abs(hero.vx) / (2 * AIR_GRIP)
        return Input(int(copysign(1, gap)) if abs(gap) > 0.15 else 0, run=True, jump=self._jumping)

    def _plan(self, world: World, here: Tile) -> None:
        """Head for the next lantern, or else the goal."""
        ahead = [place for place in world.lanterns if place[0] > here[0] - (0 if world.level.escape else 5)]
        end = world.goal[0] + 3 * world.level.escape, world.goal[1]
        for x, y in (*ahead[:1], end):
            goal = int(x), int(y)
            route = solve(journey(world.terrain, here, goal))
            if len(route) > 1:
                self.route, self._leaps = list(route), [action == "jump" for action in route.actions]
                return


def journey(terrain: Terrain, start: Tile, goal: Tile) -> Problem[Tile]:
    return Problem(start, goal.__eq__, lambda tile: moves(terrain, tile), lambda tile: abs(tile[0] - goal[0]))
