"""The ghosts: a state machine says what each one wants, and Dijkstra's algorithm says how to get there."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from jejak.fsm import Machine
from jejak.games.chase.arena import Heading, Tile, heading_between
from jejak.games.chase.walker import Walker

if TYPE_CHECKING:
    from jejak.games.chase.rules import Rules

FRIGHTENED_SPEED, EATEN_SPEED = 3.0, 11.0  # tiles a second
REST_AFTER_EATEN = 2.5


class Difficulty(NamedTuple):
    """One level: a speed in tiles a second, and the seconds spent in each state."""

    speed: float
    scatter: float
    chase: float
    frightened: float


def ghost_machine(level: Difficulty) -> Machine:
    lantern = {"to": "frightened", "event": "lantern"}
    transitions = {
        "scatter": [lantern, {"to": "chase", "after": level.scatter}],
        "chase": [lantern, {"to": "scatter", "after": level.chase}],
        "frightened": [
            lantern,
            {"to": "eaten", "event": "caught"},
            {"to": "chase", "after": level.frightened},
        ],
        "eaten": [{"to": "scatter", "when": "at_home"}],
    }
    states = {name: {"enter": "forget_route", "transitions": each} for name, each in transitions.items()}
    states["eaten"]["exit"] = "rest"
    return Machine({"initial": "scatter", "states": states})


def _hunt(rules: "Rules") -> Tile:
    return rules.player.nearest


def _ambush(rules: "Rules") -> Tile:
    """Six tiles ahead of the player, round any corner that leaves no choice."""
    tile, heading = rules.player.nearest, rules.player.heading
    for _ in range(6):
        exits = rules.arena.exits[tile]
        onward = [each for each in exits if each != (-heading[0], -heading[1])]
        if heading not in exits:
            if len(onward) != 1:
                break
            heading = onward[0]
        tile = exits[heading]
    return tile


def _track(rules: "Rules") -> Tile:
    return rules.trail[0]


def _guard(rules: "Rules") -> Tile:
    """The lantern nearest to the player or, when none is left, the shrine."""
    return min(sorted(rules.lanterns), key=rules.steps_to_player, default=rules.arena.homes[0])


class Temper(NamedTuple):
    """Where a ghost heads in a chase, and within how many steps it goes straight for the player."""

    name: str
    aim: Callable[["Rules"], Tile]
    pounce: int


TEMPERS = (
    Temper("Bara", _hunt, 0),
    Temper("Kabut", _ambush, 3),
    Temper("Embun", _track, 4),
    Temper("Lumut", _guard, 5),
)


class Ghost(Walker):
    """While it is `resting` at home, it neither moves nor harms."""

    def __init__(self, rules: "Rules", place: int, machine: Machine) -> None:
        self.home = rules.arena.homes[place]
        super().__init__(rules.arena, self.home)
        self.rules, self.temper = rules, TEMPERS[place]
        self.corner = rules.arena.corners[place]
        self.resting = 0.5 + 2.0 * place
        self.route: list[Tile] = []
        self.question = self.home, self.corner  # the start and the goal of its latest search
        self.agent = machine.start(self, log=1)

    @property
    def state(self) -> str:
        return self.agent.state

    @property
    def dangerous(self) -> bool:
        return self.state in ("scatter", "chase") and self.resting <= 0

    def at_home(self) -> bool:
        return self.tile == self.home and not self.moving

    def forget_route(self) -> None:
        self.route = []

    def rest(self) -> None:
        self.resting = REST_AFTER_EATEN

    def update(self, dt: float) -> None:
        self.resting -= dt
        self.agent.update(dt)
        if self.resting <= 0 or self.state == "eaten":
            speeds = {"frightened": FRIGHTENED_SPEED, "eaten": EATEN_SPEED}
            self.walk(speeds.get(self.state, self.rules.difficulty.speed) * dt, self._choose)

    def _choose(self) -> Heading | None:
        """It searches again at each lettered node, so it never dithers along a corridor."""
        if not self.route or self.tile in self.arena.letters:
            self.question = self.tile, self._goal()
            self.route = self.arena.route(*self.question)
        return heading_between(self.tile, self.route.pop(0)) if self.route else None

    def _goal(self) -> Tile:
        if self.state == "eaten":
            return self.home
        if self.state == "frightened":
            return self._refuge()
        if self.state == "scatter":
            goal = self.route[-1] if self.route else self.corner
        elif self.rules.steps_to_player(self.tile) <= self.temper.pounce:
            goal = self.rules.player.nearest
        else:
            goal = self.temper.aim(self.rules)
        if goal == self.tile:  # it has arrived, so it prowls about
            goal = self.rules.random.choice(sorted(set(self.arena.grid.reach(goal, budget=6)) - {goal}))
        return goal

    def _refuge(self) -> Tile:
        """Of the tiles that it reaches before the player could, the farthest from the player."""
        mine, theirs = self.arena.grid.field(self.tile).array, self.rules.distances
        y, x = divmod(int(np.where(mine < theirs, theirs, 0).argmax()), self.arena.grid.width)
        return (x, y) if (x, y) in self.arena.exits else self.corner
