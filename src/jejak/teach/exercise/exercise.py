"""One student's exercise: a search on a small graph, or a puzzle to work by the taught method."""

import os
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from jejak.graph import Graph
from jejak.puzzle import Board, Puzzle
from jejak.search import Options, Problem, Trace, explain
from jejak.teach.check import Answer, Verdict, check_answer, check_walk

GivenAnswer = str | os.PathLike[str] | Answer
TIE_ORDER = "UDLR"


@dataclass(frozen=True)
class GraphExercise:
    """`positions` places the nodes in the picture. Only A* has `estimates`."""

    number: int
    algorithm: str
    edges: tuple[tuple[str, str, int], ...]
    positions: dict[str, tuple[float, float]]
    start: str
    goal: str
    estimates: dict[str, int] | None = None

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.edges, directed=False, nodes=sorted(self.positions), positions=self.positions)

    @cached_property
    def problem(self) -> Problem[str]:
        return self.graph.problem(self.start, self.goal, self.estimates)

    @property
    def rules(self) -> Options:
        """The rules on the sheet, under which there is one right answer."""
        return {"order": "alphabetical"} if self.algorithm in ("bfs", "dfs") else {"ties": "alphabetical"}

    @cached_property
    def trace(self) -> Trace[str]:
        return explain(self.problem, self.algorithm, **self.rules)

    @property
    def answer(self) -> str:
        return " ".join(self.trace.expanded)

    def check(self, answer: GivenAnswer, language: str = "en") -> Verdict:
        return check_answer(self.problem, self.algorithm, answer, language=language, **self.rules)


@dataclass(frozen=True)
class PuzzleExercise:
    number: int
    board: Board
    goal: Board
    heuristic: str
    algorithm: str = "puzzle"

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.board, self.goal)

    @cached_property
    def trace(self) -> Trace[Any]:
        return self.puzzle.walk(self.heuristic, directions=TIE_ORDER)

    @property
    def answer(self) -> str:
        return ", ".join(self.trace.route.actions)

    def check(self, answer: GivenAnswer, language: str = "en") -> Verdict:
        return check_walk(self.puzzle, answer, self.heuristic, directions=TIE_ORDER, language=language)


Exercise = GraphExercise | PuzzleExercise
