"""`jejak check`: the first mistake in an answer, the marks of a class, or the faults of a heuristic."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cyclopts import Parameter

from jejak.cli.common import ANSWERED, NO_ANSWER, AsJson, LanguageOption, print_json
from jejak.cli.explain import load_problem
from jejak.cli.graph_options import GraphOptions
from jejak.cli.map_options import MapOptions, tell_saved
from jejak.errors import InputError, check_choice
from jejak.search import Problem
from jejak.search.rules import ALIASES, GoalTest, Order, Ties

if TYPE_CHECKING:
    from jejak.puzzle import Puzzle
    from jejak.teach.check import Answer, HeuristicVerdict, Marks, Verdict

Checker = Callable[["Answer"], "Verdict"]

_BOARD = re.compile(r"[\d\s_.,;/|()\[\]]{4,}")
_FILE_NAME = re.compile(r"(?i).+\.(txt|csv|tsv|md|xlsx)")


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Task:
    """What the student was asked to do.

    Args:
        start: The node, or the tile X,Y, to start from.
        goal: The node, the tile X,Y or the board to reach.
        algorithm: bfs, dfs, ids, dijkstra, greedy, astar, idastar, bidirectional, hill or walk.
            For a board, walk by default.
        heuristic: For a graph, a file of estimates. For a map or a board, a name such as manhattan.
        order: The order of a state's neighbours. By default, any is right.
        ties: Which of equally good states goes first. By default, any is right.
        goal_test: Test a state as it is expanded (the default), or as it is generated.
        reopen: Expand a state again when a better way to it turns up; or always, if not on the path.
        depth_limit: The most moves from the start, for dfs, ids, hill and walk.
        exhaustive: The search goes on past the goal, until its frontier is empty.
        directions: For a board, the order of the moves, such as UDLR.
        moves_by: For a board, whether a move names the tile (the default) or the way of the blank.
        max_states: The most states on which to check a heuristic; 500,000 by default.
    """

    start: Annotated[str | None, Parameter(name="--from", allow_leading_hyphen=True)] = None
    goal: Annotated[str | None, Parameter(name="--to", alias="--goal", allow_leading_hyphen=True)] = None
    algorithm: str | None = None
    heuristic: str | None = None
    order: Order | None = None
    ties: Ties | None = None
    goal_test: GoalTest | None = None
    reopen: Literal["yes", "no", "always"] | None = None
    depth_limit: int | None = None
    exhaustive: bool = False
    directions: str | None = None
    moves_by: Literal["tile", "blank"] | None = None
    max_states: int | None = None

    def rules(self) -> dict[str, Any]:
        rules = {name: getattr(self, name) for name in ("order", "ties", "goal_test", "depth_limit")}
        rules["order"] = self.order or ("given" if self.directions else None)
        return rules | {"reopen": {"yes": True, "no": False}.get(self.reopen or "", self.reopen)}

    def allow_only(self, job: str, *names: str) -> None:
        """An option that would be ignored is a mistake."""
        for name, value in vars(self).items():
            if name not in names and value is not getattr(Task, name):
                option = {"start": "from", "goal": "to"}.get(name, name.replace("_", "-"))
                raise InputError(f"--{option} does not go with {job}.")


def check(
    problem: str,
    /,
    *,
    answer: Annotated[str | None, Parameter(allow_leading_hyphen=True, alias="--table")] = None,
    answers: Path | None = None,
    number: int | None = None,
    out: Path | None = None,
    as_json: AsJson = False,
    language: LanguageOption = "en",
    task: Task | None = None,
    reading: GraphOptions | None = None,
    map_options: MapOptions | None = None,
) -> int:
    """Find the first mistake in a student's answer. With no answer, check the heuristic.

    Args:
        problem: A graph, a map, a board such as "1 8 2 / 0 4 3 / 7 6 5", or a folder of exercises.
        answer: An order of expansion, a puzzle's moves, or a file with those, a table or a worked puzzle.
        answers: A folder with a file for each student, to mark.
        number: In a folder of exercises, the sheet that --answer is for.
        out: Save the marks as .csv, .txt, .md or .tex.
    """
    from jejak.teach.check import Answer, mark_folder

    task, reading, map_options = task or Task(), reading or GraphOptions(), map_options or MapOptions()
    saved_as = {name: getattr(reading, name) for name in ("encoding", "delimiter", "decimal", "sheet")}

    def load(path: Path | str) -> Answer:
        return Answer.load(path, language=language, **saved_as)

    has_exercises = os.path.isdir(problem)  # noqa: PTH112 (Path raises for a name that is too long)
    _check_jobs(answer, answers, number, out, has_exercises)
    if has_exercises:
        from jejak.teach.exercise import Exercises

        task.allow_only("a folder of exercises, which has its own rules")
        exercises = Exercises.load(problem)
        if answers:
            return _report_marks(exercises.mark(answers, language, **saved_as), out, as_json)
        checker: Checker = partial(exercises.sheet(number or 0).check, language=language)
    elif answer is None and answers is None:
        return _report(_check_heuristic(problem, task, reading, map_options, language), as_json)
    else:
        checker = _checker(problem, task, reading, map_options, language)
    if answers:
        checker(Answer(""))  # so that a bad option is reported once, and not for each student
        return _report_marks(mark_folder(answers, lambda path: checker(load(path)), language), out, as_json)
    text = answer or ""
    is_file = _FILE_NAME.fullmatch(text) or (re.search(r"[./\\]", text) and os.path.exists(text))  # noqa: PTH110
    return _report(checker(load(text) if is_file else Answer(text, decimal=reading.decimal)), as_json)


def _check_jobs(
    answer: str | None, answers: Path | None, number: int | None, out: Path | None, has_exercises: bool
) -> None:
    from jejak.teach.check.marking import holds_marks
    from jejak.teach.table import SUFFIXES

    if answer is not None and answers:
        raise InputError("Give --answer for one student or --answers for a folder, not both.")
    if has_exercises and not answers and (answer is None or number is None):
        raise InputError("For a folder of exercises, give --answers FOLDER, or --number N and --answer.")
    if number is not None and (answers or not has_exercises):
        raise InputError("--number goes with a folder of exercises and one --answer.")
    if out and not answers:
        raise InputError("--out saves the marks of a folder; give --answers FOLDER.")
    if out:
        check_choice(f"The suffix of {out}", out.suffix.lower(), SUFFIXES)
        if out.is_file() and out.stat().st_size and not holds_marks(out):
            raise InputError(f"--out {out} would replace a file that holds no marks; choose another name.")


def _checker(
    source: str, task: Task, reading: GraphOptions, map_options: MapOptions, language: str
) -> Checker:
    from jejak.teach.check import check_answer, check_walk

    algorithm = task.algorithm and ALIASES.get(task.algorithm.lower(), task.algorithm.lower())
    puzzle = _puzzle(source, task)
    if puzzle and algorithm in (None, "walk", "puzzle"):
        task.allow_only("a worked puzzle", "goal", "algorithm", "heuristic", "directions", "moves_by")
        return partial(
            check_walk, puzzle, heuristic=task.heuristic, directions=task.directions, language=language
        )
    task.allow_only("an answer", *set(vars(task)) - {"max_states"})
    if not algorithm:
        raise InputError("Say which algorithm the answer is for, as in --algorithm dijkstra.")
    problem = _problem(source, task, task.start, reading, map_options)
    if algorithm in ("greedy", "astar", "idastar", "hill", "walk") and problem.heuristic is None:
        raise InputError(f"{algorithm} needs the estimates that the class was given: --heuristic FILE.")
    return partial(
        check_answer, problem, algorithm, exhaustive=task.exhaustive, language=language, **task.rules()
    )


def _check_heuristic(
    source: str, task: Task, reading: GraphOptions, map_options: MapOptions, language: str
) -> "HeuristicVerdict":
    from jejak.teach.check import check_heuristic

    if task.heuristic is None or task.algorithm:
        raise InputError(
            "Give an --answer to check; or, to check a heuristic, --heuristic without --algorithm."
        )
    task.allow_only("the check of a heuristic", "start", "goal", "heuristic", "max_states")
    is_table = _FILE_NAME.fullmatch(task.heuristic)  # so it is for a graph, all of whose nodes are examined
    problem = _problem(source, task, task.start or (task.goal if is_table else None), reading, map_options)
    limit = {} if task.max_states is None else {"max_states": task.max_states}
    return check_heuristic(problem, language=language, **limit)


def _puzzle(source: str, task: Task) -> "Puzzle | None":
    from jejak.puzzle import Puzzle

    if not _BOARD.fullmatch(source) or os.path.exists(source):  # noqa: PTH110
        return None
    return Puzzle(source, task.goal, moves_by=task.moves_by or "tile")


def _problem(
    source: str, task: Task, start: str | None, reading: GraphOptions, map_options: MapOptions
) -> Problem[Any]:
    if puzzle := _puzzle(source, task):
        task.allow_only("a board", *set(vars(task)) - {"start"})
        return puzzle.problem(task.heuristic or "manhattan", directions=task.directions or "UDLR")
    task.allow_only("a graph or a map", *set(vars(task)) - {"directions", "moves_by"})
    return load_problem(Path(source), start, task.goal, task.heuristic, reading, map_options)


def _report(verdict: "Verdict | HeuristicVerdict", as_json: bool) -> int:
    if as_json:
        print_json(verdict.to_dict())
    else:
        print(verdict)
    return ANSWERED if verdict else NO_ANSWER


def _report_marks(marks: "Marks", out: Path | None, as_json: bool) -> int:
    if out:
        marks.save(out)
    if as_json:
        print_json(marks.to_list())
    else:
        print(marks.summary() if out else marks.table())
        tell_saved(out, marks.language)
    return ANSWERED
