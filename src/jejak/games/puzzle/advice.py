"""Asking the solver about the board as it stands, without holding up a frame."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event

from jejak import Route
from jejak.puzzle import Board, Move, Puzzle

Background = Callable[[Callable[[], Route[Board]]], Future[Route[Board]]]


class Adviser:
    """It remembers every board on every solution, so following its advice needs no new search."""

    def __init__(self, background: Background, solution: Route[Board]) -> None:
        self._background = background
        self._known: dict[Board, tuple[Move, int]] = {}
        self._asked: Board | None = None
        self._answer: Future[Route[Board]] | None = None
        self._cancel = Event()
        self._learn(solution)

    def _learn(self, route: Route[Board]) -> None:
        # Only a shorter way replaces a known one, so the count falls with each move and advice cannot loop.
        for done, (board, move) in enumerate(zip(route, route.actions, strict=False)):
            to_go = len(route) - 1 - done
            if board not in self._known or to_go < self._known[board][1]:
                self._known[board] = move, to_go

    def advice(self, puzzle: Puzzle) -> tuple[Move, int] | None:
        """The next move and the moves to go; None while the solver thinks, or at the goal."""
        if self._answer and self._answer.done():
            self._learn(self._answer.result())
            self._answer = None
        if puzzle.board not in self._known and puzzle.board != self._asked and not puzzle.solved:
            self.close()
            cancel = self._cancel = Event()
            self._asked, self._answer = puzzle.board, self._background(lambda: puzzle.solve(cancel=cancel))
        return self._known.get(puzzle.board)

    def close(self) -> None:
        self._cancel.set()
