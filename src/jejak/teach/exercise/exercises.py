"""A set of exercises, one for each student: making it, saving it, and marking the answers."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from numbers import Integral
from pathlib import Path, PurePosixPath
from random import Random, randrange
from typing import Any, Self

from jejak.errors import InputError, check_choice
from jejak.files import FilePath, read_text, write_file
from jejak.puzzle import board_text
from jejak.puzzle.heuristics import heuristic_named
from jejak.teach.check import Answer, Mark, Marks, Verdict
from jejak.teach.check.marking import answer_files, mark_file
from jejak.teach.check.walk import TAUGHT
from jejak.teach.exercise.drafts import draft_graph, draft_puzzle
from jejak.teach.exercise.exercise import Exercise, GraphExercise, PuzzleExercise
from jejak.teach.exercise.lessons import lesson
from jejak.teach.exercise.pages import key_page, key_table, sheets_page
from jejak.teach.table import Table
from jejak.texts import LANGUAGES
from jejak.texts import exercise as texts

KINDS = ("bfs", "dfs", "dijkstra", "astar", "puzzle")
MOST_EXERCISES = 500
FEWEST_NODES, USUAL_NODES, MOST_NODES = 7, 8, 12
RECORD, RECORD_VERSION, RECORD_BYTES = "exercises.json", 1, 8 << 20


class Exercises:
    """Exercises that each have a different right answer. A larger `count` keeps those of a smaller one.

    >>> exercises = Exercises.make("dijkstra", count=3, seed=1)
    >>> exercises.sheet(2).check(exercises.sheet(2).answer)
    Correct.
    """

    def __init__(self, exercises: Sequence[Exercise], seed: int) -> None:
        self._exercises, self.seed = list(exercises), seed

    @classmethod
    def make(
        cls,
        algorithm: str,
        count: int = 30,
        seed: int | None = None,
        *,
        nodes: int | None = None,
        heuristic: str | None = None,
    ) -> Self:
        """Make a set for one of the KINDS. A graph has so many `nodes`; the puzzle has a `heuristic`."""
        check_choice("algorithm", algorithm, KINDS)
        _check_within("count", count, 1, MOST_EXERCISES)
        seed = randrange(10**9) if seed is None else seed
        if not isinstance(seed, Integral):
            raise InputError(f"seed is {seed!r:.80}; it must be a whole number.")
        draft, random = _drafter(algorithm, nodes, heuristic), Random(f"{algorithm} {seed}")
        by_answer: dict[str, Exercise] = {}
        while len(by_answer) < count:
            if lesson(exercise := draft(len(by_answer) + 1, random)):
                by_answer.setdefault(exercise.answer, exercise)
        return cls(list(by_answer.values()), int(seed))

    @classmethod
    def load(cls, folder: FilePath) -> Self:
        """Read the set that `save` wrote."""
        path = Path(folder) / RECORD
        if not path.is_file():
            raise InputError(f"{folder} has no {RECORD}; name a folder that `jejak exercise` wrote.")
        text = read_text(path, limit=RECORD_BYTES)
        try:
            record = json.loads(text)
            check_choice("version", record["version"], [RECORD_VERSION])
            _check_within("The number of exercises", len(record["exercises"]), 1, MOST_EXERCISES)
            return cls(
                [_restored(n, each) for n, each in enumerate(record["exercises"], 1)], int(record["seed"])
            )
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise InputError(
                f"{path} is damaged ({error}). Make the set again, with the same seed."
            ) from error

    def sheet(self, number: int) -> Exercise:
        """The exercise with this number, counted from 1."""
        _check_within("The sheet's number", number, 1, len(self))
        return self._exercises[number - 1]

    def key(self, language: str = "en") -> Table:
        return key_table(self._exercises, language)

    def save(self, folder: FilePath, language: str = "en") -> None:
        """Write the sheets, the answer key, the problems as files, and the record that `load` reads.

        It replaces only the same set, or a shorter one, so the key to sheets in use is never lost.
        """
        check_choice("language", language, LANGUAGES)
        root, everyone = Path(folder), self._exercises
        writers = {
            "sheets.html": _writer(sheets_page, everyone, language),
            "key.html": _writer(key_page, everyone, self.seed, language),
            "key.csv": self.key(language).save,
        }
        for each in everyone:
            writers[f"sheets/{each.number:02}.html"] = _writer(sheets_page, [each], language)
            writers |= {f"problems/{each.number:02}{end}": write for end, write in _problem_files(each)}
        self._check_replaceable(root, [root / name for name in writers])
        try:
            for name in ("sheets", "problems"):
                (root / name).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make the folder {error.filename}: {error.strerror}.") from error
        record = {"version": RECORD_VERSION, "seed": self.seed, "exercises": list(map(asdict, everyone))}
        write_file(root / RECORD, json.dumps(record) + "\n")  # first, so that a failed save can be repeated
        for name, write in writers.items():
            write(root / name)

    def _check_replaceable(self, root: Path, paths: list[Path]) -> None:
        if (root / RECORD).exists():
            earlier = list(self.load(root))
            if earlier != self._exercises[: len(earlier)]:
                raise InputError(
                    f"{root} holds other exercises, whose key would be lost. Choose a new folder."
                )
        elif taken := [path for path in paths if path.exists()]:
            raise InputError(f"{taken[0]} exists, and would be replaced. Choose a new folder.")

    def mark(self, folder: FilePath, language: str = "en", **reading: Any) -> Marks:
        """Mark a folder of answers, each with its sheet's number in its name, as "07.txt" has.

        The `reading` options are those of `Answer.load`.
        """

        def check(exercise: Exercise, path: Path) -> Verdict:
            return exercise.check(Answer.load(path, language=language, **reading), language)

        marks = []
        for name, path in answer_files(folder).items():
            numbers = _sheet_numbers(name, len(self))
            if len(numbers) == 1:
                mark = mark_file(path, name, partial(check, self.sheet(numbers[0])))
                marks.append(mark._replace(sheet=numbers[0]))
            else:
                trouble = texts.MANY_NUMBERS if numbers else texts.NO_NUMBER
                marks.append(Mark(name, trouble=trouble(language, count=len(self))))
        handed_in = {mark.sheet for mark in marks}
        marks += [Mark("", sheet=each.number) for each in self if each.number not in handed_in]
        return Marks(sorted(marks, key=lambda mark: mark.sheet or len(self) + 1), language)

    def __iter__(self) -> Iterator[Exercise]:
        return iter(self._exercises)

    def __len__(self) -> int:
        return len(self._exercises)

    def __repr__(self) -> str:
        return f"<Exercises: {len(self)} for {self._exercises[0].algorithm}, seed {self.seed}>"


def _drafter(algorithm: str, nodes: int | None, heuristic: str | None) -> Callable[[int, Random], Exercise]:
    if algorithm == "puzzle":
        if nodes is not None:
            raise InputError("nodes is for the exercises on a graph; the puzzle is always 3x3.")
        name = heuristic_named(heuristic or "manhattan")
        check_choice("heuristic", name, TAUGHT)
        return lambda number, random: draft_puzzle(number, name, random)
    if heuristic is not None:
        raise InputError(f"heuristic is for the puzzle, not for {algorithm}.")
    size = USUAL_NODES if nodes is None else nodes
    _check_within("nodes", size, FEWEST_NODES, MOST_NODES)
    return lambda number, random: draft_graph(number, algorithm, size, random)


def _check_within(what: str, value: object, least: int, most: int) -> None:
    if not (isinstance(value, Integral) and least <= int(value) <= most):
        raise InputError(f"{what} is {value!r:.80}; it must be a whole number from {least} to {most}.")


def _restored(number: int, fields: dict[str, Any]) -> Exercise:
    check_choice("algorithm", fields["algorithm"], KINDS)
    exercise: Exercise
    if fields["algorithm"] == "puzzle":
        board, goal = (tuple(map(tuple, fields[name])) for name in ("board", "goal"))
        exercise = PuzzleExercise(number, board, goal, fields["heuristic"])
    else:
        edges, positions = tuple(map(tuple, fields["edges"])), fields["positions"].items()
        shape: dict[str, Any] = {
            "edges": edges,
            "positions": {node: tuple(at) for node, at in positions},
            "number": number,
        }
        exercise = GraphExercise(**fields | shape)
    if not exercise.trace.route:
        raise InputError(f"exercise {number} has no answer")
    return exercise


def _writer(page: Callable[..., str], *arguments: object) -> Callable[[Path], None]:
    return lambda path: write_file(path, page(*arguments))


def _problem_files(exercise: Exercise) -> Iterator[tuple[str, Callable[[Path], None]]]:
    """The ends of the files' names, and what writes them."""
    if isinstance(exercise, PuzzleExercise):
        yield ".txt", _writer("{}\n{}\n".format, board_text(exercise.board), board_text(exercise.goal))
        return
    yield ".csv", exercise.graph.save
    if exercise.estimates:
        yield "-h.csv", Table(["node", "h"], exercise.estimates.items()).save


def _sheet_numbers(name: str, count: int) -> list[int]:
    """The numbers that a file's path may mean, by the first of these patterns to find any."""
    path = PurePosixPath(name)
    stem = re.sub(r" ?\(\d+\)$", "", path.stem)  # what a browser adds to a second download
    patterns = (r"(?i)(?:sheet|lembar|soal)[ _-]?(\d+)", r"^(\d\d+)", r"(?<![^\W_])(\d+)", r"(\d+)")
    for text in (stem, str(path.parent)):
        for pattern in patterns:
            if found := {int(digits) for digits in re.findall(pattern, text) if len(digits) <= 3}:
                return sorted(found) if len(found) > 1 or 1 <= min(found) <= count else []
    return []
