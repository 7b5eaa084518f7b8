"""Marking a folder of answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from jejak.errors import InputError, MissingExtraError, check_choice
from jejak.files import FilePath
from jejak.limits import check_limit
from jejak.search.rules import alphabetical
from jejak.teach.check.verdict import Verdict
from jejak.teach.table import Table
from jejak.texts import LANGUAGES
from jejak.texts import check as texts

MOST_FILES = 10_000
Result = Literal["correct", "wrong", "unreadable", "missing"]
_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx")


class Mark(NamedTuple):
    """One file's verdict, or the `trouble` that kept it from having one. `sheet` is its exercise's number."""

    file: str
    verdict: Verdict | None = None
    trouble: str = ""
    sheet: int | None = None

    @property
    def result(self) -> Result:
        if self.verdict is None:
            return "unreadable" if self.file else "missing"
        return "correct" if self.verdict else "wrong"

    @property
    def step(self) -> int | None:
        return None if self.verdict is None else self.verdict.step

    @property
    def feedback(self) -> str:
        return self.trouble if self.verdict is None else " ".join(self.verdict.lines())


class Marks:
    """The marks of a class, which iterate as `Mark`s and print as a table."""

    def __init__(self, marks: Iterable[Mark], language: str = "en") -> None:
        check_choice("language", language, LANGUAGES)
        self.marks: Sequence[Mark] = list(marks)
        self.language = language

    def table(self) -> Table:
        language = self.language
        first = 0 if any(mark.sheet for mark in self) else 1
        rows = [
            [
                mark.sheet,
                mark.file,
                texts.RESULTS[mark.result](language),
                mark.step,
                "" if mark.verdict is None else texts.FORMS[mark.verdict.form](language),
                mark.feedback,
            ][first:]
            for mark in self
        ]
        return Table(
            [column(language) for column in texts.MARK_COLUMNS[first:]], rows, notes=[self.summary()]
        )

    def summary(self) -> str:
        counts = Counter[str](mark.result for mark in self)
        parts = [f"{counts[key]} {text(self.language)}" for key, text in texts.RESULTS.items() if counts[key]]
        return ", ".join(parts) + "."

    def save(self, path: FilePath) -> None:
        """Write the table as .csv, .txt, .md or .tex."""
        self.table().save(path)

    def to_list(self) -> list[dict[str, Any]]:
        """The marks as the command line's `--json` gives them."""
        return [
            {"sheet": mark.sheet, "file": mark.file, "result": mark.result}
            | {"correct": mark.result == "correct", "step": mark.step, "message": mark.feedback}
            for mark in self
        ]

    def __iter__(self) -> Iterator[Mark]:
        return iter(self.marks)

    def __len__(self) -> int:
        return len(self.marks)

    def __repr__(self) -> str:
        return str(self.table())


def mark_folder(folder: FilePath, check: Callable[[Path], Verdict], language: str = "en") -> Marks:
    """Check each file in a folder and the folders below it. One that cannot be read stops no other."""
    files = answer_files(folder)
    return Marks((mark_file(path, name, check) for name, path in files.items()), language)


def mark_file(path: Path, name: str, check: Callable[[Path], Verdict]) -> Mark:
    try:
        return Mark(name, check(path))
    except (InputError, MissingExtraError) as error:
        return Mark(name, trouble=str(error).replace(str(path), name))


def answer_files(folder: FilePath) -> dict[str, Path]:
    """The files by their names within the folder, without hidden ones and without marks saved earlier."""
    root = Path(folder)
    if not root.is_dir():
        raise InputError(f"{folder} is not a folder. Put the answers in one, a file for each student.")
    files = {}
    for count, path in enumerate(root.rglob("*"), 1):
        check_limit(f"{folder}: the number of files", count, MOST_FILES)
        name = path.relative_to(root)
        is_hidden = any(part.startswith((".", "~$")) or part.casefold() in _CLUTTER for part in name.parts)
        if path.is_file() and not is_hidden and not holds_marks(path):
            files[name.as_posix()] = path
    if not files:
        raise InputError(f"{folder} holds no answers.")
    return {name: files[name] for name in sorted(files, key=alphabetical)}


def holds_marks(path: Path) -> bool:
    """Whether `Marks.save` wrote the file."""
    try:
        with path.open("rb") as file:
            header = file.readline(500)
    except OSError:
        return False
    return any(all(each(lang).encode() in header for each in texts.MARK_COLUMNS[1:]) for lang in LANGUAGES)
