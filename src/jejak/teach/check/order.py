"""Checking a search that a student worked by hand."""

import os
from collections.abc import Iterable
from typing import Any, Unpack, cast

from jejak.errors import InputError
from jejak.search import Options, Problem
from jejak.search.rules import RANKED
from jejak.search.search import LimitReached
from jejak.teach.check.answer import Answer
from jejak.teach.check.distance_table import read_table
from jejak.teach.check.distances import TableCheck
from jejak.teach.check.follow import follow, referee_for
from jejak.teach.check.lookalikes import lookalikes, without_goal
from jejak.teach.check.names import Name, names_for
from jejak.teach.check.ranked import Ranked
from jejak.teach.check.reading import Entry, read_steps
from jejak.teach.check.referee import Referee
from jejak.teach.check.verdict import Form, Mistake, Verdict
from jejak.texts import check as texts

_NOT_FOR_CHECKS = ("choose", "max_expanded", "max_seconds")
_ABOUT_FIGURES = ("distance", "predecessor", "score")


def check_answer(
    problem: Problem[Any],
    algorithm: str,
    answer: str | os.PathLike[str] | Answer | Iterable[Any],
    *,
    exhaustive: bool = False,
    language: str = "en",
    **rules: Unpack[Options],
) -> Verdict:
    """Find the first wrong step in an order of expansion, or in a table of Dijkstra's algorithm.

    >>> counting = Problem(1, lambda n: n == 4, lambda n: [("+1", n + 1, 1), ("+2", n + 2, 1)])
    >>> check_answer(counting, "bfs", "1 2 3 4").correct, check_answer(counting, "bfs", [1, 2, 4]).step
    (True, 3)

    Args:
        answer: Text, the states themselves, a `Path` to a file, or an `Answer`.
        exhaustive: The search goes on past the goal, until its frontier is empty.
        rules: Those of `explain`. Without `order` or `ties`, any order of siblings and of ties is right.
    """
    options = cast(Options, {name: value for name, value in rules.items() if value is not None})
    referee = referee_for(problem, algorithm, options, language)
    _check_task(referee, options, exhaustive)
    if exhaustive:
        referee = referee_for(without_goal(problem), algorithm, options, language)
    try:
        return _judge(referee, options, answer)
    except LimitReached:
        limit = referee.rules.max_states
        raise InputError(f"A state has more moves than max_states allows, which is {limit:,}.") from None


def _check_task(referee: Referee, options: Options, exhaustive: bool) -> None:
    algorithm = referee.algorithm
    if referee.problem.impossible:
        raise InputError(f"There is no search to check. {referee.problem.impossible.describe()}")
    for name in _NOT_FOR_CHECKS:
        if name in options:
            raise InputError(f"{name} has no use in a check, which goes as far as the answer does.")
    if algorithm not in RANKED and ("ties" in options or "seed" in options):
        raise InputError(
            f"{algorithm} has no ties to break. For the order of siblings, give order (--order)."
        )
    if exhaustive and algorithm == "bidirectional":
        raise InputError("bidirectional ends where its two sides meet, so it cannot be exhaustive.")


def _judge(referee: Referee, options: Options, answer: Any) -> Verdict:
    names, language = names_for(referee.problem), referee.words.language
    if isinstance(answer, str | os.PathLike | Answer):
        answer = Answer.of(answer, language)
        if rows := read_table(answer, names, language):
            if not (referee.algorithm == "dijkstra" and isinstance(referee, Ranked)):
                raise InputError(texts.TABLE_FOR_DIJKSTRA(language, algorithm=referee.algorithm))
            check = TableCheck(referee, rows)
            notes = [] if check.has_parents else [texts.DISTANCES_ONLY(language)]
            order = [row.name for row in check.rows if row.name]
            return _verdict("table", check.first_mistake(), referee, options, order, notes)
        entries = read_steps(answer, names, language)
    elif isinstance(answer, Iterable):
        place = texts.THE_ANSWER(language)
        entries = [Entry(names.check(names.given(item), place, language)) for item in answer]
    else:
        raise InputError(f"The answer is {answer!r:.80}; give text, a list of states, or a Path to a file.")
    return _verdict("order", follow(referee, entries), referee, options, [each.name for each in entries], [])


def _verdict(
    form: Form,
    mistake: Mistake | None,
    referee: Referee,
    options: Options,
    order: list[Name],
    notes: list[str],
) -> Verdict:
    alike = {}
    if mistake and order and mistake.kind not in _ABOUT_FIGURES:
        alike = lookalikes(referee, options, order, mistake.kind == "unfinished")
    mistakes = (mistake,) if mistake else ()
    return Verdict(form, mistakes, tuple(alike), (*alike.values(), *notes), referee.words.language)
