"""The rows of a CSV or xlsx file, however a person or a spreadsheet saved it."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from io import BytesIO, StringIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from jejak.errors import InputError, check_choice
from jejak.extras import needs_extra
from jejak.files import FilePath, read_bytes, read_text
from jejak.limits import MAP_SIDE, check_limit

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")  # only the first two can be read
WORKBOOK_BYTES = 1 << 30  # unpacked
WORKBOOK_CELLS = MAP_SIDE * MAP_SIDE
HEADER_WITHIN = 30  # rows

# What a number looks like under each decimal mark. Thousands are grouped by the other mark, or by spaces.
_NUMBER = (
    r"[+-]?(?:(?:[1-9]\d{{0,2}}(?:[{group} ]\d{{3}})+|\d+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][+-]?\d+)?"
)
_NUMBERS = {mark: re.compile(_NUMBER.format(mark=mark, group=group)) for mark, group in (".,", ",.")}
_UNSEEN = str.maketrans("\u00a0\u202f", "  ", "\u200b\ufeff")
_INFINITY = {"inf", "+inf", "infinity", "∞"}


class Row(NamedTuple):
    """A row that is not empty. Its cells are text, without spaces at their ends."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """The cell in `column`, counted from 0; empty past the end of the row."""
        return self.cells[column] if column < len(self.cells) else ""

    def quoted(self) -> str:
        """The row as an error message shows it."""
        text = ", ".join(self.cells[:40])
        return repr(text if len(text) <= 80 else text[:77] + "...")


class _Stored(str):
    """A cell that a workbook holds as a number, so that its decimal mark is beyond doubt."""


@dataclass(frozen=True)
class Sheet:
    """Rows with their line numbers, and what it takes to read their numbers and to name their place.

    >>> sheet = parse_sheet("Roads\\n\\nDari;Ke;Jarak (km)\\nA;B;1,5\\n", "roads.csv")
    >>> sheet.find_header({"from": ["from", "dari"], "weight": ["jarak"]})
    (1, {'from': 0, 'weight': 2})
    >>> sheet.where(sheet.rows[2]), sheet.number(sheet.rows[2], 2)
    ('roads.csv, line 4', 1.5)
    """

    name: str
    rows: list[Row]
    delimiter: str | None = None  # None for a workbook
    decimal: str | None = None  # None: as the sheet's own numbers show

    def __post_init__(self) -> None:
        check_choice("decimal", self.decimal, (".", ",", None))

    def where(self, row: Row) -> str:
        return f"{self.name}, {'line' if self.delimiter else 'row'} {row.line}"

    def filled_columns(self) -> list[int]:
        return sorted({column for row in self.rows for column, cell in enumerate(row.cells) if cell})

    def compact(self) -> "Sheet":
        """The sheet without its empty columns, and without the empty cells that end a row."""
        used = self.filled_columns()
        if used[-1:] == [len(used) - 1] and all(row.cells[-1] for row in self.rows):
            return self
        place = {column: index for index, column in enumerate(used)}
        rows = []
        for line, cells in self.rows:
            last = max(column for column, cell in enumerate(cells) if cell)
            rows.append(Row(line, [cells[column] for column in used[: place[last] + 1]]))
        return replace(self, rows=rows)

    def find_header(
        self, titles: Mapping[str, Collection[str]], needs: Collection[str] | None = None
    ) -> tuple[int, dict[str, int]] | None:
        """The index of the header among the rows, and the column of each of `titles` that it has.

        `titles` gives the spellings of each column, the likeliest first. The header is the first row
        that has all that it `needs` (by default, all of them).
        """
        for index, row in enumerate(self.rows[:HEADER_WITHIN]):
            found = [heading(cell) for cell in row.cells]
            columns: dict[str, int] = {}
            for key, spellings in titles.items():
                if known := [each for each in map(heading, spellings) if each in found]:
                    columns[key] = found.index(known[0])
            if all(key in columns for key in (titles if needs is None else needs)):
                return index, columns
        return None

    def number(self, row: Row, column: int, what: str = "the value") -> float:
        """The number in a cell. `inf` and `∞` are infinity; anything else is an InputError."""
        cell = row.cell(column)
        if isinstance(cell, _Stored) or cell.isdecimal():
            return float(cell)
        readings = _readings(cell)
        if not readings:
            shown = repr(cell[:60]) if cell else "missing"
            raise InputError(f"{self.where(row)}: {what} is {shown}; it must be a number.")
        mark = self.decimal or (min(readings) if len(set(readings.values())) == 1 else self._mark_shown)
        if mark not in readings:
            raise InputError(
                f"{self.where(row)}: {what} is {cell!r}, and its mark may begin decimals or group thousands. "
                "Say which mark begins decimals: --decimal . or --decimal , (in Python, decimal=)."
            )
        return readings[mark]

    @cached_property
    def _mark_shown(self) -> str | None:
        """The decimal mark for a number such as 1,250: that of the other numbers, or else the usual one."""
        cells = {cell for row in self.rows for cell in row.cells if "," in cell or "." in cell}
        readings = [_readings(cell) for cell in cells if not isinstance(cell, _Stored)]
        if proven := {min(each) for each in readings if len(each) == 1}:
            return proven.pop() if len(proven) == 1 else None
        usual, other = (",", ".") if self.delimiter == ";" else (".", ",")
        return None if any(other in cell and _readings(cell) for cell in cells) else usual


def _readings(cell: str) -> dict[str, float]:
    """The cell's value under each decimal mark that makes a number of it."""
    cell = normalize("NFKC", cell).replace("−", "-").removeprefix("'")
    if cell.casefold() in _INFINITY:
        return {".": float("inf"), ",": float("inf")}
    return {
        mark: float(cell.replace(" ", "").replace(group, "").replace(mark, "."))
        for mark, group in (".,", ",.")
        if _NUMBERS[mark].fullmatch(cell)
    }


def is_number(cell: str) -> bool:
    """Whether the cell is a number under either decimal mark."""
    return cell.isdecimal() or bool(_readings(cell))


def heading(cell: str) -> str:
    """A column's title without its letter case, spaces, punctuation and unit.

    >>> heading(" Travel_Time (min) "), heading("h(n)")
    ('traveltime', 'h')
    """
    return "".join(filter(str.isalnum, re.split(r"(?<=.)[(\[]", cell, maxsplit=1)[0])).casefold()


def is_workbook(path: FilePath) -> bool:
    return Path(path).suffix.lower() in WORKBOOK_SUFFIXES


def read_sheet(
    path: FilePath,
    *,
    encoding: str | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    spaces: bool = False,
    wide: bool = False,
) -> Sheet:
    """Read a CSV file or one `sheet` of a workbook.

    With `spaces`, spaces may separate the cells too. `wide` says that the table has several columns,
    so that a sheet with only one holds notes and need not be asked about.
    """
    if is_workbook(path):
        return Sheet(str(path), _workbook_rows(path, sheet, wide), None, decimal)
    text = read_text(path, encoding)
    return parse_sheet(text, str(path), delimiter=delimiter, decimal=decimal, spaces=spaces)


def parse_sheet(
    text: str,
    name: str = "the text",
    *,
    delimiter: str | None = None,
    decimal: str | None = None,
    spaces: bool = False,
) -> Sheet:
    """The rows of CSV text."""
    if "\0" in text:
        raise InputError(
            f"{name} is not text. If it is, name its encoding: --encoding (in Python, encoding=)."
        )
    if declared := re.match(r'"?sep=(.)"?[^\S\r\n]*(?=[\r\n])', text, re.IGNORECASE):  # a hint for Excel
        text, delimiter = text[declared.end() :], delimiter or declared[1]
    delimiter = {"tab": "\t", "\\t": "\t", "space": " "}.get(delimiter or "", delimiter)
    delimiter = delimiter or find_delimiter(text, spaces)
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise InputError(f"delimiter is {delimiter!r}; it must be one character, 'tab' or 'space'.")
    return Sheet(name, list(_text_rows(text, name, delimiter)), delimiter, decimal)


def find_delimiter(text: str, spaces: bool = False) -> str:
    """What separates the cells. Commas also turn up in names and numbers, so they yield to the others."""
    unquoted = re.sub(r'"[^"]*"', "x", text[: 1 << 18])
    lines = list(islice(filter(None, map(str.strip, unquoted.splitlines())), 200))
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    most = max(counts.values())
    if spaces and 2 * most < sum(" " in line for line in lines) and 2 * most < len(lines):
        return " "
    return next(mark for mark, count in counts.items() if 2 * count > most) if most else ","


def _text_rows(text: str, name: str, delimiter: str) -> Iterator[Row]:
    lines: Iterable[str] = StringIO(text.rstrip("\x1a"), newline=None)
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(cells := [tidy(cell) for cell in cells]):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{name}, line {line}: {error}. Is a quotation mark left open?") from error


def tidy(cell: str) -> str:
    """A cell without the spaces and marks that its writer could not see."""
    return cell.strip() if cell.isascii() else normalize("NFC", cell.translate(_UNSEEN)).strip()


def _workbook_rows(path: FilePath, wanted: str | None, wide: bool) -> list[Row]:
    from warnings import catch_warnings
    from zipfile import ZipFile

    if Path(path).suffix.lower() not in WORKBOOK_SUFFIXES[:2]:
        raise InputError(f"{path}: this kind of workbook cannot be read. Save it as .xlsx or .csv.")
    with needs_extra("formats"):
        from openpyxl import load_workbook

    data = BytesIO(read_bytes(path))
    try:
        unpacked = sum(member.file_size for member in ZipFile(data).infolist())
        check_limit(f"{path}: the unpacked size in bytes", unpacked, WORKBOOK_BYTES)
        with catch_warnings(action="ignore"):  # of styles and other things that hold no values
            pages = load_workbook(data, read_only=True, data_only=True).worksheets
            return list(_page_rows(_choose_page(pages, wanted, wide, path), path)) if pages else []
    except InputError:
        raise
    except Exception as error:  # a damaged workbook can fail in any way
        raise InputError(f"Cannot read {path} as a workbook: {error}. Save it again as .xlsx.") from error


def _choose_page(pages: list[Any], wanted: str | None, wide: bool, path: FilePath) -> Any:
    if wanted is not None:
        named = [page for page in pages if page.title.casefold() == str(wanted).casefold()]
        if not named:
            check_choice(f"{path}: sheet", wanted, [page.title for page in pages])
        return named[0]
    filled = [page for page in pages if page.sheet_state == "visible" and any(_page_rows(page, path))]
    if wide:
        filled = [page for page in filled if _is_wide(page, path)] or filled
    if len(filled) > 1:
        titles = ", ".join(repr(page.title) for page in filled)
        raise InputError(f"{path} has the sheets {titles}. Choose one with --sheet (in Python, sheet=).")
    return (filled or pages)[0]


def _is_wide(page: Any, path: FilePath) -> bool:
    return any(sum(map(bool, row.cells)) > 1 for row in islice(_page_rows(page, path), HEADER_WITHIN))


def _page_rows(page: Any, path: FilePath) -> Iterator[Row]:
    page.reset_dimensions()  # the size that a sheet claims is often wrong
    count = 0
    for line, values in enumerate(page.iter_rows(values_only=True), start=1):
        count += len(values)
        check_limit(f"{path}: the number of cells", count, WORKBOOK_CELLS)
        check_limit(f"{path}: the number of rows", line, 1 << 20)
        if values.count(None) < len(values) and any(cells := [_as_cell(value) for value in values]):
            yield Row(line, cells)


def _as_cell(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _Stored(repr(value).removesuffix(".0"))
    return "" if value is None else tidy(str(value))
