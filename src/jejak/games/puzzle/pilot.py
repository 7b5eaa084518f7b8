"""The computer's turns: the solver's moves or the greedy walk's, at a pace that can be watched."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future

from jejak import Trace
from jejak.games.puzzle.advice import Adviser
from jejak.games.puzzle.rules import Attempt
from jejak.puzzle import Board, Move

PACE = 4.0  # moves a second
SLOW_MOVES = 12
LONGEST_SHOW = 20  # seconds; a long walk is played faster, to fit


class Pilot:
    """It plays the solver's moves, unless it is given a `walk`."""

    def __init__(self, attempt: Attempt, adviser: Adviser, walk: Future[Trace[Board]] | None = None) -> None:
        self._attempt, self._adviser, self._walk = attempt, adviser, walk
        self._script: deque[Move] | None = None
        self._due = 0.0
        self.pace = PACE
        self.played = 0

    @property
    def gave_up(self) -> bool:
        return self._script is not None and not self._script and not self._attempt.over

    def moves(self, dt: float) -> Iterator[Move]:
        """The moves that fall due in `dt` seconds. Make each before taking the next."""
        self._due = min(self._due, 1) + dt * self.pace
        while self._due >= 1 and not self._attempt.over and (move := self._next()):
            self._due -= 1
            self.played += 1
            yield move

    def _next(self) -> Move | None:
        if self._walk is None:
            advice = self._adviser.advice(self._attempt.puzzle)
            return advice[0] if advice else None
        if self._script is None and self._walk.done():
            self._script = deque(self._walk.result().route.actions)
        if not self._script:
            return None
        fastest = (self.played + len(self._script)) / LONGEST_SHOW
        self.pace = max(PACE, min(fastest, self.played - SLOW_MOVES))
        return self._script.popleft()
