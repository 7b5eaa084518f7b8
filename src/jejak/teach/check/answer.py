"""A student's answer, typed or in a file, before anything is known of what it holds."""

import html
import os
import re
from bisect import bisect
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple, Self

from jejak.errors import InputError
from jejak.files import FilePath, read_bytes, read_text
from jejak.limits import check_limit
from jejak.sheets import HEADER_WITHIN, Row, Sheet, heading, is_workbook, parse_sheet, read_sheet, tidy
from jejak.texts import check as texts

ANSWER_BYTES = 1 << 20
NOT_TEXT = (".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf", ".jpg", ".jpeg", ".png", ".heic", ".zip")
STEP_TITLES = ("step", "langkah", "no", "nomor", "iteration", "iterasi", "tahap")

# What people write before a colon on the lines around an answer.
_RESULTS = ("route", "rute", "path", "jalur", "lintasan", "cost", "biaya", "total", "distance", "jarak")
_ASIDES = (
    *_RESULTS,
    *("name", "nama", "nim", "nis", "npm", "class", "kelas", "date", "tanggal", "sheet", "lembar"),
    *("note", "notes", "catatan", "keterangan", "start", "awal", "goal", "tujuan"),
)
_SUMMARIES = ("answer", "jawaban", "order", "urutan", "moves", "gerakan")
_LABEL = re.compile(r"([^\W\d][^:]{0,40}):")
_NUMBERED = re.compile(r"(?i)(?<![^\s,;\"])(?:(?:step|langkah) ?\d{1,9}\b[.):]?|\d{1,9}[.):](?!\d))")
_COUNTER = re.compile(r'"?(\d{1,9})"?[\s,;|]+(?=\S)')


Cells = list[tuple[int, list[str]]]


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Answer:
    """Text as a student gave it. `Answer.load` takes the options for a file that can be read in two ways."""

    text: str
    name: str = ""
    delimiter: str | None = None
    decimal: str | None = None
    workbook: Sheet | None = None

    def __post_init__(self) -> None:
        check_limit(f"{self.name or 'The answer'}: the number of characters", len(self.text), ANSWER_BYTES)

    @classmethod
    def load(
        cls,
        path: FilePath,
        *,
        encoding: str | None = None,
        delimiter: str | None = None,
        decimal: str | None = None,
        sheet: str | None = None,
        language: str = "en",
    ) -> Self:
        """Read plain text, CSV, a Markdown table or an xlsx workbook."""
        if is_workbook(path):
            read_bytes(path, ANSWER_BYTES)  # to refuse a large one before it is unpacked
            book = read_sheet(path, decimal=decimal, sheet=sheet, wide=True).compact()
            rows = {row.line: "\t".join(" ".join(cell.split()) for cell in row.cells) for row in book.rows}
            text = "\n".join(rows.get(line, "") for line in range(1, max(rows, default=0) + 1))
            return cls(text, str(path), workbook=book)
        if Path(path).suffix.lower() in NOT_TEXT or "\0" in (text := read_text(path, encoding, ANSWER_BYTES)):
            raise InputError(texts.NOT_TEXT(language, file=path))
        return cls(text, str(path), delimiter, decimal)

    @classmethod
    def of(cls, given: "str | os.PathLike[str] | Answer", language: str) -> "Answer":
        if isinstance(given, os.PathLike):
            return cls.load(given, language=language)
        return given if isinstance(given, Answer) else cls(given)

    def where(self, line: int, language: str) -> str:
        if not self.name and "\n" not in self.text.strip():
            return texts.THE_ANSWER(language)
        return texts.LINE(language, file=self.name or texts.THE_ANSWER(language), line=line)

    def lines(self) -> list[Line]:
        """The lines that hold something."""
        numbered = enumerate(map(tidy, self.text.rstrip("\x1a").splitlines()), 1)
        return [Line(number, text) for number, text in numbered if text.strip(',;|\t" ')]

    @cached_property
    def tables(self) -> list[Sheet]:
        """Each way to cut the answer into cells, the likeliest first."""
        if self.workbook:
            return [self.workbook]
        if self.delimiter:
            return [self._as_csv(self.text, self.delimiter)]
        lines = list(enumerate(self.text.splitlines(), 1))
        if len(lines) < 2:
            return []
        if rows := _markdown_rows(lines) or _ruled_rows(lines):
            return [self._as_sheet(rows, "\t")]
        likeliest = self._as_csv(self.text, None)
        marks = [mark for mark in "\t;,|" if mark in self.text and mark != likeliest.delimiter]
        # Where spaces part the cells, an empty cell leaves no trace: the delimiter " " warns of that.
        aligned = self._as_sheet([(line, re.split(r"[ \t]{2,}", text.strip())) for line, text in lines], " ")
        spaced = self._as_csv(re.sub(r" (?=\*|\([^\s,()]{1,40}\))", "", self.text), " ")
        return [likeliest, *(self._as_csv(self.text, mark) for mark in marks), aligned, spaced]

    def _as_csv(self, text: str, delimiter: str | None) -> Sheet:
        return parse_sheet(
            text, self.name or "The answer", delimiter=delimiter, decimal=self.decimal
        ).compact()

    def _as_sheet(self, rows: Cells, delimiter: str) -> Sheet:
        tidied = (Row(line, [tidy(cell) for cell in cells]) for line, cells in rows)
        filled = [row for row in tidied if any(row.cells)]
        return Sheet(self.name or "The answer", filled, delimiter, self.decimal).compact()


def _markdown_rows(lines: list[tuple[int, str]]) -> Cells:
    """The cells of a table that is drawn with bars and has a rule under its header."""
    barred = [(line, text) for line, text in lines if "|" in text]
    rows = [(line, text) for line, text in barred if "---" not in text or text.strip("-:+| ")]
    return [
        (line, [html.unescape(re.sub(r"\\(\W|_)", r"\1", cell)) for cell in re.split(r"(?<!\\)\|", text)])
        for line, text in (rows if len(rows) < len(barred) else ())
    ]


def _ruled_rows(lines: list[tuple[int, str]]) -> Cells:
    """The cells of a table whose columns are shown by dashes under its header, as in a terminal."""
    for at, (_, rule) in enumerate(lines[1:HEADER_WITHIN]):
        if re.fullmatch(r" *-+(  +-+)+ *", rule):
            edges = [dashes.start() for dashes in re.finditer("-+", rule)]
            return [
                (line, [text[a:b] for a, b in pairwise([*edges[: bisect(edges, len(text))], None])])
                for line, text in [lines[at], *takewhile(lambda line: line[1].strip(), lines[at + 2 :])]
            ]
    return []


def is_aside(text: str) -> bool:
    """Whether a line is about something else, as "Class: 2B" and "Route: K M A" are."""
    return _first_word_of_label(text) in _ASIDES


def is_summary(text: str) -> bool:
    """Whether a line is labelled as the answer itself, which the lines above it only lead up to."""
    return _first_word_of_label(text) in _SUMMARIES


def without_results(lines: list[Line]) -> list[Line]:
    """The lines without the one that stands under a bare "Route:" or "Cost:" after the answer."""
    under = {
        below
        for above, below in pairwise(lines[1:])
        if _first_word_of_label(above.text) in _RESULTS
        and not without_label(above.text).strip(',;|\t"_. ')
        and not _first_word_of_label(below.text)
    }
    return [line for line in lines if line not in under]


def _first_word_of_label(text: str) -> str:
    label = _LABEL.match(text.lstrip('"'))
    return heading(label[1].split()[0]) if label else ""


def without_label(text: str) -> str:
    """A line without its "Answer:" or "Round 2:"."""
    label = _LABEL.match(text := text.lstrip('"'))
    return text[label.end() :] if label else text


def numbered_parts(text: str) -> list[str]:
    """The items of a line such as "1. K 2. M", or else the whole line."""
    return _NUMBERED.split(text)[1:] if _NUMBERED.match(text.lstrip('"')) else [text]


def without_counters(lines: list[Line], numbers_in_a_line: int | None = None) -> list[Line]:
    """The lines without a first column that only counts them.

    Where the items are numbers too, the column must be one more than the `numbers_in_a_line`.
    """
    counted = [(line, found) for line in lines if (found := _COUNTER.match(line.text))]
    last = int(counted[-1][1][1]) if counted else 0
    if not 2 <= last <= len(counted):
        return lines
    rest = {}
    for place, (line, found) in enumerate(counted[-last:], 1):
        rest[line] = line.text[found.end() :]
        if int(found[1]) != place or numbers_in_a_line not in (None, len(re.findall(r"\d+", rest[line]))):
            return lines
    return [Line(line.number, rest.get(line, line.text)) for line in lines]


def body_rows(sheet: Sheet, header: int, language: str) -> list[Row]:
    """The rows under a header, down to the first remark."""
    rows, titles = [], sheet.rows[header].cells
    for row in sheet.rows[header + 1 :]:
        if is_aside(first := next(filter(None, row.cells))) or is_summary(first):
            break
        if row.cells != titles:  # the header again, at the top of a second page
            rows.append(row)
    for row in rows if sheet.delimiter == " " else ():
        if 1 < len(row.cells) != max(len(titles), len(rows[0].cells)):
            raise InputError(texts.UNEVEN_ROW(language, where=where(sheet, row, language), row=row.quoted()))
    return rows


def where(sheet: Sheet, row: Row, language: str) -> str:
    return texts.LINE(language, file=sheet.name, line=row.line)
