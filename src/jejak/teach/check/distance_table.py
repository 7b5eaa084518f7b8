"""Reading Dijkstra's table: a column for each node, and a row for each node that is settled."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from jejak.errors import InputError
from jejak.sheets import HEADER_WITHIN, Row, Sheet, heading, is_number
from jejak.teach.check.answer import STEP_TITLES, Answer, body_rows, where
from jejak.teach.check.names import Name, Names
from jejak.teach.check.reading import NOTHING, SCORES, TAKEN_TITLES, Figure
from jejak.texts import check as texts

# A Windows code page has no ∞, and saves it as a question mark.
_INFINITY = re.compile(r"(?i)[(\[]?\+?(∞|♾|inf(inity|inite)?|oo|~|\?|ta?k[ -](ter)?hingga)(\W.*)?")
_SETTLED_MARKS = "*✓✔√"
_DITTO = (*NOTHING, '"', "x", "X", ".", "|")
_NUMBER = r"-?\d+(?:[.,]\d+)*(?:e[-+]?\d+)?"
_DISTANCE_FIRST = re.compile(rf"[(\[]?({_NUMBER})[ ,;/_]*(?:(?:via|from|dari|lewat) )?(.*)")
_DISTANCE_LAST = re.compile(rf"[(\[]?(.+?)[ ,;/:=(\[]{{1,3}}({_NUMBER})[)\]]?")
_LONGEST_CELL = 300


class Cell(NamedTuple):
    distance: Figure
    parent: Name | None = None


class TableRow(NamedTuple):
    """The node that a row settles, if it says, and those of its cells that are filled in."""

    name: Name | None
    cells: dict[Any, Cell]


def read_table(answer: Answer, names: Names, language: str) -> list[TableRow] | None:
    """The rows of the table; None if the answer is not one."""
    for sheet in answer.tables:
        for index, (row, below) in enumerate(pairwise(sheet.rows[:HEADER_WITHIN])):
            columns = _node_columns(row, names)
            is_mostly_nodes = len(columns) > 1 and 2 * len(columns) >= sum(map(bool, row.cells))
            if is_mostly_nodes and not any(_is_distance(cell, names) for cell in row.cells):
                body = sheet.rows[index + 1 : index + 3]
                if any(_is_distance(cell, names) for each in body for cell in each.cells[1:]):
                    return _Reader(sheet, index, names, language).rows()
            elif any(heading(cell) in TAKEN_TITLES and below.cell(at) for at, cell in enumerate(row.cells)):
                break  # another kind of table begins here
    return None


def _node_columns(header: Row, names: Names) -> dict[Any, int]:
    columns = {}
    for column, title in enumerate(header.cells):
        inner = re.fullmatch(r"[dDlL][(\[](.+)[)\]]", title)  # as in d(K)
        if title and (states := names.one(inner[1] if inner else title).states):
            columns[states[0]] = column
    # The titles g, h and f are scores, not the nodes G, H and F, if the other nodes have no column.
    are_scores = all(heading(header.cells[column]) in SCORES for column in columns.values())
    others = (state for state in names.problem.states or () if state != names.problem.start)
    return {} if are_scores and any(state not in columns for state in others) else columns


def _is_distance(cell: str, names: Names) -> bool:
    """Whether a cell could not be part of a mere list of nodes."""
    if names.one(cell).text == cell and names.one(cell).states:
        return False
    is_figure = _INFINITY.fullmatch(cell) or re.search(r"(?<![^\W\d])\d", cell)
    has_parent = re.fullmatch(r"[\d.,]+ ?\(.+\)[ *]*", cell)
    return bool(has_parent or (is_figure and not all(name.states for name in names.scan(cell) or [Name("")])))


class _Reader:
    def __init__(self, sheet: Sheet, header: int, names: Names, language: str) -> None:
        self.sheet, self.names, self.language = sheet, names, language
        self.header, self.body = sheet.rows[header], body_rows(sheet, header, language)
        corner = len(self.body[0].cells) - len(self.header.cells) if self.body else 0
        if corner > 0 and names.one(self.header.cells[0]).states:  # no title over the first columns
            self.header = Row(self.header.line, [""] * corner + self.header.cells)
        self.columns = _node_columns(self.header, names)
        self.body = [row for row in self.body if len(row.cells) > 1 or names.one(row.cells[0]).states]
        self.settled_column = self._settled_column()

    def rows(self) -> list[TableRow]:
        states = {column: state for state, column in self.columns.items()}
        parts = [self._split_row(row, states) for row in self.body]
        # The distances are read together, since one number may show which mark begins the decimals of all.
        numbers = [
            Row(row.line, [each[0] for each in cells.values()])
            for row, cells in zip(self.body, parts, strict=True)
        ]
        distances = replace(self.sheet, rows=numbers)
        rows, settled = [], set[Any]()
        for row, cells, figures in zip(self.body, parts, numbers, strict=True):
            starred = [states[at] for at, cell in enumerate(row.cells) if at in states and _is_starred(cell)]
            name = self._settled(row, starred, settled)
            settled.update(name.states if name else ())
            read = {
                state: Cell(Figure.read(distances, figures, place), parent)
                for place, (state, (_, parent)) in enumerate(cells.items())
            }
            if name or read:
                rows.append(TableRow(name, read))
        return rows

    def _settled_column(self) -> int | None:
        taken = set(self.columns.values())
        others = {at: heading(title) for at, title in enumerate(self.header.cells) if at not in taken}
        for title in TAKEN_TITLES:
            if titled := [at for at, each in others.items() if each == title]:
                return titled[0]
        for column in [at for at in reversed(others) if at < min(taken) and others[at] not in STEP_TITLES]:
            if 2 * sum(bool(self._named_in(row.cell(column))) for row in self.body) > len(self.body):
                return column
        return None

    def _named_in(self, cell: str) -> list[Name]:
        return [name for name in self.names.scan(cell) if name.states]

    def _settled(self, row: Row, starred: list[Any], settled: set[Any]) -> Name | None:
        """The node that a row names, adds to a list of the settled, or marks for the first time."""
        cell = "" if self.settled_column is None else row.cell(self.settled_column)
        listed = self.names.scan(cell)
        is_titled_initial = row is self.body[0] and not self._named_in(cell) and self._finite(row) <= 1
        if not is_titled_initial:
            listed = [
                self.names.check(name, where(self.sheet, row, self.language), self.language)
                for name in listed
            ]
        listed = [name for name in listed if name.states]
        if len(listed) == 1:
            return listed[0]
        listed = listed or [Name(self.names.problem.label(state), [state]) for state in starred]
        new = [name for name in listed if name.states[0] not in settled]
        if len(new) > 1:
            place = where(self.sheet, row, self.language)
            raise InputError(texts.TWO_SETTLED(self.language, where=place, a=new[0].text, b=new[1].text))
        return new[0] if new else None

    def _finite(self, row: Row) -> int:
        return sum(any(map(str.isdigit, row.cell(column))) for column in self.columns.values())

    def _split_row(self, row: Row, states: dict[int, Any]) -> dict[Any, tuple[str, Name | None]]:
        place = where(self.sheet, row, self.language)
        if len(row.cells) > len(self.header.cells):
            raise InputError(texts.LONG_ROW(self.language, where=place, row=row.quoted()))
        bare = {states[at]: _unstarred(cell) for at, cell in enumerate(row.cells) if at in states}
        return {state: self._split(cell, place) for state, cell in bare.items() if cell not in _DITTO}

    def _split(self, cell: str, place: str) -> tuple[str, Name | None]:
        """The distance as it is written, and the predecessor."""
        if _INFINITY.fullmatch(cell):
            return str(inf), None
        whole, comma, last = cell.strip("()[]").rpartition(",")
        if (
            comma
            and is_number(cell.strip("()[]"))
            and self.sheet.decimal != ","
            and self.names.one(last).states
        ):
            if self.sheet.decimal is None and cell[0] not in "([":
                raise InputError(texts.COMMA_IN_CELL(self.language, where=place, cell=repr(cell)))
            return whole, self.names.one(last)
        if is_number(cell):
            return cell, None
        for pattern, distance, parent in ((_DISTANCE_FIRST, 1, 2), (_DISTANCE_LAST, 2, 1)):
            if len(cell) <= _LONGEST_CELL and (found := pattern.fullmatch(cell)):
                with suppress(LookupError):
                    return found[distance], self._parent(found[parent])
        raise InputError(texts.BAD_CELL(self.language, where=place, cell=repr(cell[:60])))

    def _parent(self, text: str) -> Name | None:
        if (name := self.names.one(text)).states:
            return name
        if text.strip("()[] ").casefold() in (*NOTHING, "none", "null", "nil"):
            return None
        raise LookupError(text)


def _is_starred(cell: str) -> bool:
    return _unstarred(cell) != cell


def _unstarred(cell: str) -> str:
    bare = cell.strip(_SETTLED_MARKS + " ")
    return cell if bare == cell else bare  # a workbook's number stays the object that it was
