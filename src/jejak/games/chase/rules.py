"""The rules of the chase. They run without a screen, from a seed and the player's turns."""

from collections import deque
from collections.abc import Sequence
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from jejak.games.chase.arena import GHOSTS, Arena, Heading, Tile
from jejak.games.chase.ghosts import Difficulty, Ghost, ghost_machine
from jejak.games.chase.walker import Walker

LEVELS = (
    Difficulty(speed=3.7, scatter=8, chase=12, frightened=8),
    Difficulty(speed=4.0, scatter=7, chase=15, frightened=7),
    Difficulty(speed=4.3, scatter=7, chase=18, frightened=6),
    Difficulty(speed=4.6, scatter=6, chase=20, frightened=5),
    Difficulty(speed=4.9, scatter=5, chase=22, frightened=4.5),
)
PLAYER_SPEED = 6.0  # tiles a second
LIVES, MOST_LIVES = 3, 5
LATE_TURN = 0.3  # a turn still counts this far past a junction
TOUCH = 0.65
TRAIL = 10
FLOWER_EVERY, FLOWER_SECONDS = 60, 10.0  # a flower opens after this many sparks, for this long
POINTS = {"spark": 10, "lantern": 50, "flower": 300, "ghost": 150, "cleared": 1000}


class Phase(StrEnum):
    READY = auto()
    PLAYING = auto()
    CAUGHT = auto()
    CLEARED = auto()
    WON = auto()
    LOST = auto()


_SECONDS = {Phase.READY: 1.6, Phase.CAUGHT: 1.4, Phase.CLEARED: 2.0}


class Event(NamedTuple):
    """Something to show and sound: one of `POINTS`, or "caught"."""

    kind: str
    tile: Tile
    points: int = 0


class Rules:
    """`arenas` has a maze for each level. `level` counts from 0."""

    def __init__(self, arenas: Sequence[Arena], seed: int, level: int = 0) -> None:
        self.arenas = arenas
        self.random = Random(seed)
        self.score, self.lives = 0, LIVES
        self._events: list[Event] = []
        self._start_level(level)

    def _start_level(self, level: int) -> None:
        self.level, self.arena, self.difficulty = level, self.arenas[level], LEVELS[level]
        self.machine = ghost_machine(self.difficulty)
        self.sparks, self.lanterns = set(self.arena.sparks), set(self.arena.lanterns)
        self._take_places()

    def _take_places(self) -> None:
        self.player = Walker(self.arena, self.arena.start)
        self.trail = deque([self.arena.start], maxlen=TRAIL)
        self.distances = self.arena.grid.field(self.arena.start).array
        self.ghosts = [Ghost(self, place, self.machine) for place in range(GHOSTS)]
        self.flower: Tile | None = None
        self.flower_left = 0.0
        self._turn: Heading | None = None
        self._streak = 0
        self._enter(Phase.READY)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.clock = phase, 0.0

    def steps_to_player(self, tile: Tile) -> float:
        return float(self.distances[tile[1], tile[0]])

    def fright_left(self, ghost: Ghost) -> float:
        return self.difficulty.frightened - ghost.agent.clock if ghost.state == "frightened" else 0

    def update(self, dt: float, turn: Heading | None = None) -> list[Event]:
        """Advance by `dt`, and say what happened. A `turn` is remembered until it can be made."""
        self._events = []
        self._turn = turn or self._turn
        self.clock += dt
        if self.phase is Phase.PLAYING:
            self._play(dt)
        elif self.phase in _SECONDS and self.clock >= _SECONDS[self.phase]:
            self._go_on()
        return self._events

    def _go_on(self) -> None:
        if self.phase is Phase.READY:
            self._enter(Phase.PLAYING)
        elif self.phase is Phase.CAUGHT:
            self._take_places() if self.lives else self._enter(Phase.LOST)
        elif self.level + 1 < len(LEVELS):
            self.lives = min(self.lives + 1, MOST_LIVES)
            self._start_level(self.level + 1)
        else:
            self._enter(Phase.WON)

    def _play(self, dt: float) -> None:
        self._move_player(dt)
        self.flower_left -= dt
        if self.flower_left <= 0:
            self.flower = None
        if (tile := self.player.nearest) != self.trail[-1]:
            self.trail.append(tile)
            self.distances = self.arena.grid.field(tile).array
            self._gather(tile)
        for ghost in self.ghosts:
            ghost.update(dt)
            if self.phase is Phase.PLAYING and ghost.touches(self.player, TOUCH):
                self._meet(ghost)

    def _move_player(self, dt: float) -> None:
        player, turn = self.player, self._turn
        if turn and player.moving and turn != player.heading:
            if turn == (-player.heading[0], -player.heading[1]):
                player.turn_back()
                self._turn = None
            elif player.progress < LATE_TURN and turn in self.arena.exits[player.tile]:
                player.ahead, player.progress = player.tile, 0.0
        player.walk(PLAYER_SPEED * dt, self._choose)

    def _choose(self) -> Heading | None:
        exits = self.arena.exits[self.player.tile]
        if self._turn in exits:
            turn, self._turn = self._turn, None
            return turn
        under_way = len(self.trail) > 1
        return self.player.heading if under_way and self.player.heading in exits else None

    def _gather(self, tile: Tile) -> None:
        if tile == self.flower:
            self.flower = None
            self._award("flower", tile, self.level + 1)
        if tile in self.lanterns:
            self.lanterns.remove(tile)
            self._award("lantern", tile)
            self._streak = 0
            for ghost in self.ghosts:
                ghost.agent.send("lantern")
        if tile in self.sparks:
            self.sparks.remove(tile)
            self._award("spark", tile)
            if not self.sparks:
                self._award("cleared", tile, self.level + 1)
                self._enter(Phase.CLEARED)
            elif (len(self.arena.sparks) - len(self.sparks)) % FLOWER_EVERY == 0:
                self.flower, self.flower_left = self.random.choice(self.arena.tiles), FLOWER_SECONDS

    def _meet(self, ghost: Ghost) -> None:
        if ghost.state == "frightened":
            ghost.agent.send("caught")
            self._award("ghost", ghost.nearest, 2**self._streak)
            self._streak += 1
        elif ghost.dangerous:
            self.lives -= 1
            self._events.append(Event("caught", self.player.nearest))
            self._enter(Phase.CAUGHT)

    def _award(self, kind: str, tile: Tile, times: int = 1) -> None:
        self.score += POINTS[kind] * times
        self._events.append(Event(kind, tile, POINTS[kind] * times))
