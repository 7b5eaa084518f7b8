"""The steps of a search, as a student wrote them: a list of states, or a table with a row for each."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from jejak.errors import InputError
from jejak.sheets import Row, Sheet, heading, is_number
from jejak.teach.check.answer import (
    Answer,
    body_rows,
    is_aside,
    is_summary,
    numbered_parts,
    where,
    without_counters,
    without_label,
    without_results,
)
from jejak.teach.check.names import Name, Names
from jejak.texts import check as texts

TAKEN_TITLES = (
    *("settled", "ditetapkan", "taken", "diambil", "expanded", "diekspansi", "current", "state", "keadaan"),
    *("selected", "dipilih", "terpilih", "node", "simpul", "vertex", "titik", "visited", "dikunjungi"),
    *("order", "urutan", "answer", "jawaban"),
)
_TITLES = {
    "state": TAKEN_TITLES,
    "g": ("g", "distance", "jarak", "dist", "cost", "biaya"),
    "h": ("h",),
    "f": ("f",),
    "parent": ("from", "dari", "predecessor", "pendahulu", "previous", "prev", "parent", "induk", "via"),
}
SCORES = ("g", "h", "f")
_FRONTIER_TITLES = ("queue", "antrean", "antrian", "stack", "tumpukan", "open", "terbuka", "frontier")
NOTHING = ("", "-", "–", "—")


class Figure(NamedTuple):
    """A number, and the decimals to which it was written."""

    value: float
    decimals: int = 0

    @classmethod
    def read(cls, sheet: Sheet, row: Row, column: int) -> "Figure":
        value = sheet.number(row, column)
        decimals = re.search(r"[.,](\d+)$", row.cell(column))
        return cls(value, len(decimals[1]) if decimals else 0)

    def fits(self, exact: float) -> bool:
        """Whether it is the `exact` number. One with endless decimals, such as √2, may be rounded."""
        exact = float(exact)
        if self.value == exact or abs(self.value - exact) <= 1e-9 * min(abs(exact), abs(self.value)):
            return True
        is_endless = abs(round(exact, 3) - exact) > 1e-9 * abs(exact)
        return is_endless and self.decimals > 0 and abs(self.value - exact) < 10**-self.decimals


class Entry(NamedTuple):
    """One step of an answer: the state, and whichever of its g, h, f and parent were written down."""

    name: Name
    figures: Mapping[str, Figure] = {}
    parent: Name | None = None


def read_steps(answer: Answer, names: Names, language: str) -> list[Entry]:
    for sheet in answer.tables:
        found = sheet.find_header(_TITLES, needs=["state"])
        if found and _is_header(sheet := _without_frontier(sheet, found[0]), *found, names):
            return _read_rows(sheet, *found, names, language)
    return [Entry(name) for name in _read_list(answer, names, language)]


def _without_frontier(sheet: Sheet, header: int) -> Sheet:
    """Where spaces part the cells, a last column that lists the frontier may be any number of them."""
    *titles, last = sheet.rows[header].cells
    if sheet.delimiter != " " or heading(last) not in _FRONTIER_TITLES:
        return sheet
    width = len(titles)
    rows = [Row(row.line, [*row.cells[:width], ""]) if len(row.cells) >= width else row for row in sheet.rows]
    return replace(sheet, rows=rows)


def _is_header(sheet: Sheet, index: int, columns: dict[str, int], names: Names) -> bool:
    """A line such as "Answer: K, M" is none."""
    cells = sheet.rows[index].cells
    has_states = any(names.one(cell).states for cell in cells if heading(cell) not in SCORES)
    is_sentence = sheet.delimiter == " " and len(cells) != len(sheet.rows[-1].cells)
    return len(cells) > 1 and not (has_states or is_sentence or ":" in cells[columns["state"]])


def _read_rows(sheet: Sheet, index: int, columns: dict[str, int], names: Names, language: str) -> list[Entry]:
    entries, body = [], body_rows(sheet, index, language)
    # Only the figures may show which mark begins decimals: the tile 1,0 is no number.
    scores = [key for key in SCORES if key in columns]
    numbers = replace(
        sheet, rows=[Row(row.line, [_total(row.cell(columns[key])) for key in scores]) for row in body]
    )
    for row, written in zip(body, numbers.rows, strict=True):
        place = where(sheet, row, language)
        if len(row.cells) > len(sheet.rows[index].cells):
            raise InputError(texts.LONG_ROW(language, where=place, row=row.quoted()))
        cells = {key: row.cell(column) for key, column in columns.items()}
        name, parent = names.one(cells["state"]), None
        if not name.states and cells["state"] in NOTHING:
            continue
        if cells.get("parent", "") not in NOTHING:
            parent = names.check(names.one(cells["parent"]), place, language)
        figures = {
            key: Figure.read(numbers, written, at)
            for at, key in enumerate(scores)
            if cells[key] not in NOTHING
        }
        entries.append(Entry(names.check(name, place, language), figures, parent))
    return entries


def _total(cell: str) -> str:
    """The 11 of "6 + 5 = 11"."""
    found = re.fullmatch(r"[\d.,+ ]+= ?(\d[\d.,]*)", cell)
    return found[1] if found else cell


def _read_list(answer: Answer, names: Names, language: str) -> list[Name]:
    problem = names.problem
    numbers = len(re.findall(r"\d+", str(problem.label(problem.start))))
    lines = answer.lines()
    first = next((place for place, line in enumerate(lines) if is_summary(line.text)), 0)
    lines = without_counters(without_results(lines[first:]), numbers or None)
    scanned = [(line, found) for line in lines if (found := _scan_line(line.text, names))]
    body = scanned[_count_titles([found for _, found in scanned], problem.start) :]
    for line, found in body:
        for name in found:
            if len(body) > 1 and not name.states and names.knows_all and is_number(name.text):
                raise InputError(texts.NO_HEADER(language, where=answer.where(line.number, language)))
            names.check(name, answer.where(line.number, language) if not name.states else "", language)
    return [name for _, found in body for name in found]


def _scan_line(text: str, names: Names) -> list[Name]:
    def scan(text: str) -> list[Name]:
        return [name for part in numbered_parts(text.strip()) for name in names.scan(part)]

    found = scan(text)
    if all(name.states for name in found):
        return found
    return [] if is_aside(text) else scan(without_label(text))


def _count_titles(lines: list[list[Name]], start: object) -> int:
    """The lines above the answer. One that is mostly states is more likely an answer with a slip."""
    whole = next((place for place, line in enumerate(lines) if all(name.states for name in line)), None)
    if whole is not None and start in lines[whole][0].states:
        return whole
    for place, line in enumerate(lines):
        if line[0].states or 2 * sum(bool(name.states) for name in line) > len(line):
            return place
    return max(len(lines) - 1, 0)
