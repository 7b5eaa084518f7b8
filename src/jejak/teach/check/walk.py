"""Checking a puzzle that was worked by the taught method: score each move, and take the lowest."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from jejak.errors import InputError, check_choice
from jejak.puzzle import Board, Choice, Move, Puzzle
from jejak.puzzle.board import cell_distance, tiles_of
from jejak.puzzle.heuristics import heuristic_named
from jejak.puzzle.move import MovesBy, directions_in
from jejak.teach.check.answer import Answer
from jejak.teach.check.follow import either
from jejak.teach.check.verdict import Form, Mistake, Verdict
from jejak.teach.check.working import WorkedStep, Written, read_working
from jejak.texts import LANGUAGES, Text
from jejak.texts import check as texts
from jejak.texts.puzzle import DIRECTIONS, HEURISTIC_NAMES

TAUGHT = ("manhattan", "misplaced")


def check_walk(
    puzzle: Puzzle,
    answer: str | os.PathLike[str] | Answer | Iterable[str],
    heuristic: str | None = None,
    *,
    directions: str | None = None,
    language: str = "en",
) -> Verdict:
    """Find every slip in a worked puzzle, as far as its moves can be made.

    >>> check_walk(Puzzle("1 2 3 / 4 5 6 / _ 7 8"), "D4 = 3, L7 = 2 > L7; D5 = 2, L8 = 0", "misplaced")
    Step 1: LEFT 7 gives 1, not 2.

    Args:
        answer: The moves, or the whole working: as text, a list of steps, a `Path` or an `Answer`.
        heuristic: By default, whichever of misplaced tiles and Manhattan distance fits the answer better.
        directions: Ties go to the first in this order, such as "UDLR". By default, any choice is right.
    """
    check_choice("language", language, LANGUAGES)
    if not isinstance(puzzle, Puzzle):
        raise InputError(f"The puzzle is {puzzle!r:.80}; give a Puzzle, such as Puzzle('1 2 / _ 3').")
    if not isinstance(answer, str | os.PathLike | Answer):
        if not isinstance(answer, Iterable):
            raise InputError(
                f"The answer is {answer!r:.80}; give text, a list of moves, or a Path to a file."
            )
        answer = "\n".join(map(str, answer))
    steps = read_working(Answer.of(answer, language), puzzle, language)
    order = None if directions is None else directions_in(directions)
    names = TAUGHT if heuristic is None else [heuristic_named(heuristic)]
    methods = [Method(puzzle, name, order, language) for name in names]
    results = [(method, list(method.mistakes(steps))) for method in methods]
    method, mistakes = min(results, key=lambda result: len(result[1]))
    alike = dict(_lookalikes(method, steps)) if mistakes and steps else {}
    notes = list(alike.values())
    if heuristic is None:
        notes.append(texts.SCORED_BY(language, heuristic=HEURISTIC_NAMES[method.heuristic](language)))
    form: Form = "working" if any(step.weighed for step in steps) else "moves"
    return Verdict(form, tuple(mistakes), tuple(alike), tuple(notes), language)


@dataclass(frozen=True)
class Method:
    """One way to work the puzzle."""

    puzzle: Puzzle
    heuristic: str
    tie_order: list[str] | None
    language: str
    counts_blank: bool = False

    def mistakes(self, steps: list[WorkedStep]) -> Iterator[Mistake]:
        board, previous = self.puzzle.board, None
        moves_made: set[tuple[Board, Board]] = set()
        is_circling = False
        for number, (step, following) in enumerate(zip_longest(steps, steps[1:]), 1):
            if board == self.puzzle.goal:
                yield Mistake(number, "extra", (), texts.ALREADY_SOLVED(self.language))
                return
            turn = Turn(self, board, previous, number)
            yield from turn.slips_in_weighing(step)
            written = step.taken or turn.likeliest(step, following)
            yield from turn.slips_in_taking(written, step)
            if not (choice := turn.meant_by(written)):
                return
            is_circling = (board, choice.board) in moves_made
            moves_made.add((board, choice.board))
            board, previous = choice.board, board
        turn = Turn(self, board, previous, len(steps) + 1)
        is_circling = is_circling or any((board, choice.board) in moves_made for choice in turn.best)
        if board != self.puzzle.goal and not is_circling:
            yield turn.mistake("unfinished", texts.UNFINISHED, turn.best)

    def choices(self, board: Board) -> list[Choice]:
        puzzle = self.puzzle
        return [
            Choice(move, after, puzzle.estimate(self.heuristic, after) + self._blank_score(after))
            for move, after in puzzle.moves(board)
        ]

    def _blank_score(self, board: Board) -> int:
        if not self.counts_blank:
            return 0
        cells = (tiles_of(each).index(0) for each in (board, self.puzzle.goal))
        distance = cell_distance(next(cells), next(cells), self.puzzle.width)
        return min(distance, 1) if self.heuristic == "misplaced" else distance


class Turn:
    """One step of the method, against which the student's step is held."""

    def __init__(self, method: Method, board: Board, previous: Board | None, number: int) -> None:
        self.method, self.number, self.language = method, number, method.language
        self.legal = method.choices(board)
        self.onward = [choice for choice in self.legal if choice.board != previous]
        self.least = min(choice.score for choice in self.onward)
        self.best = [choice for choice in self.onward if choice.score == self.least]
        if order := method.tie_order:
            self.best = [min(self.best, key=lambda choice: order.index(choice.move.direction))]

    def meant_by(self, written: Written) -> Choice | None:
        return next((choice for choice in self.legal if _is_named(choice.move, written)), None)

    def slips_in_weighing(self, step: WorkedStep) -> Iterator[Mistake]:
        listed = []
        for written in step.weighed:
            choice = self.meant_by(written)
            if choice is None:
                same_tile = [each for each in self.legal if each.move.tile == written.tile]
                listed += same_tile
                yield self._illegal(written)
            elif choice not in self.onward:
                yield self.mistake("undo", texts.LISTS_UNDO, [], move=self._name(choice))
            else:
                listed.append(choice)
                yield from self._wrong_score(choice, written, step)
        for choice in self.onward if step.weighed else ():
            if choice not in listed:
                yield self.mistake("omitted", texts.OMITTED, [choice], score=choice.score)

    def slips_in_taking(self, written: Written, step: WorkedStep) -> Iterator[Mistake]:
        choice = self.meant_by(written)
        if choice is None:
            if not any(_is_same(written, each) for each in step.weighed):
                yield self._illegal(written)
            return
        if not step.weighed:
            yield from self._wrong_score(choice, written, step)
        move = self._name(choice)
        if choice not in self.onward:
            yield self.mistake("undo", texts.TAKES_UNDO, self.best, move=move)
        elif choice.score > self.least:
            yield self.mistake(
                "order", texts.NOT_LOWEST, self.best, move=move, score=choice.score, least=self.least
            )
        elif choice not in self.best:
            order = ", ".join(DIRECTIONS[each](self.language) for each in self.method.tie_order or ())
            yield self.mistake("tie", texts.MOVE_TIED, self.best, move=move, order=order)

    def likeliest(self, step: WorkedStep, following: WorkedStep | None) -> Written:
        """The move that a step takes without saying so: the next step shows it, or else the scores do."""
        after = [*following.weighed, following.taken] if following else []

        def doubts(written: Written) -> tuple[int, int, bool]:
            choice = self.meant_by(written)
            moves = [move for move, _ in self.method.puzzle.moves(choice.board)] if choice else []
            fitting = sum(any(_is_named(move, each) for move in moves) for each in after if each)
            return -fitting, written.score or 0, choice not in self.best

        return min(step.weighed, key=doubts)

    def mistake(self, kind: str, text: Text, right: list[Choice], **values: object) -> Mistake:
        names = tuple(map(self._name, right))
        return Mistake(
            self.number, kind, names, text(self.language, right=either(names, self.language), **values)
        )

    def _illegal(self, written: Written) -> Mistake:
        parts = (DIRECTIONS[written.direction](self.language) if written.direction else None, written.tile)
        move = " ".join(str(part) for part in parts if part is not None)
        if same_tile := [choice for choice in self.legal if choice.move.tile == written.tile]:
            return self.mistake("illegal", texts.WRONG_WAY, same_tile, move=move)
        return self.mistake("illegal", texts.ILLEGAL, self.onward, move=move)

    def _wrong_score(self, choice: Choice, written: Written, step: WorkedStep) -> Iterator[Mistake]:
        if written.score in (None, choice.score):
            return
        said = texts.WRONG_SCORE(
            self.language, move=self._name(choice), right=choice.score, wrote=written.score
        )
        for other in step.weighed[: len(self.legal)]:
            if other.score == choice.score and (twin := self.meant_by(other)) and twin.score == written.score:
                said += " " + texts.SWAPPED(self.language, move=self._name(twin))
                break
        yield Mistake(self.number, "score", (str(choice.score),), said)

    def _name(self, choice: Choice) -> str:
        return choice.move.describe(self.language)


def _is_named(move: Move, written: Written) -> bool:
    return written.direction in (None, move.direction) and written.tile in (None, move.tile)


def _is_same(one: Written, other: Written) -> bool:
    return (one.direction, one.tile) == (other.direction, other.tile)


def _lookalikes(method: Method, steps: list[WorkedStep]) -> Iterator[tuple[str, str]]:
    puzzle, language = method.puzzle, method.language
    naming: MovesBy = "blank" if puzzle.moves_by == "tile" else "tile"
    others = {
        "other_ties": replace(method, tie_order=None),
        **{name: replace(method, heuristic=name) for name in TAUGHT},
        "counts_blank": replace(method, counts_blank=True),
        f"moves_by={naming}": replace(method, puzzle=Puzzle(puzzle.board, puzzle.goal, moves_by=naming)),
    }
    for key, other in others.items():
        if other != method and next(other.mistakes(steps), None) is None:
            yield key, texts.LOOKS_LIKE(language, what=texts.CONVENTIONS[key](language))
            return
    kinds = {mistake.kind for mistake in method.mistakes(steps)}
    if kinds <= {"order", "tie"} and _reaches_goal(puzzle, steps):
        yield "solution", texts.SOLVES_ANYWAY(language)


def _reaches_goal(puzzle: Puzzle, steps: list[WorkedStep]) -> bool:
    board = puzzle.board
    for step in steps:
        if step.taken is None:
            return False
        board = next(after for move, after in puzzle.moves(board) if _is_named(move, step.taken))
    return board == puzzle.goal
