"""The whole game: five levels, run by the machine in flow.yaml."""

from pathlib import Path

from jejak.fsm import Machine
from jejak.games.maze.rules.level import generate
from jejak.games.maze.rules.runner import TICK, Controls
from jejak.games.maze.rules.world import World

LEVELS = 5
EXIT_SCORE, SCORE_PER_SECOND = 1000, 3


class Campaign:
    def __init__(self, size: tuple[int, int] = (25, 25), seed: int = 0) -> None:
        self.size, self.seed = size, seed
        self.number = 1
        self._banked = 0
        self.world: World
        self.flow = Machine.load(Path(__file__).with_name("flow.yaml")).start(self)

    def step(self, controls: Controls) -> None:
        """Play one tick."""
        if controls.forward or controls.sideways or controls.jump or controls.shoot:
            self.flow.send("move")
        if self.flow.state == "playing":
            self.world.step(controls)
        else:
            self.world.events = []
        self.flow.update(TICK)

    @property
    def bonus(self) -> int:
        """The score for getting out, which is higher the sooner it is done."""
        return max(0, EXIT_SCORE - SCORE_PER_SECOND * int(self.world.time)) if self.escaped else 0

    @property
    def score(self) -> int:
        return self._banked + self.world.score + self.bonus

    # The facts and actions that flow.yaml names.

    @property
    def escaped(self) -> bool:
        return self.world.escaped

    @property
    def fallen(self) -> bool:
        return self.world.health <= 0

    @property
    def last_level(self) -> bool:
        return self.number == LEVELS

    def begin_level(self) -> None:
        self.world = World(generate(self.size, self.seed, self.number))

    def advance(self) -> None:
        self._banked = self.score
        self.number += 1
