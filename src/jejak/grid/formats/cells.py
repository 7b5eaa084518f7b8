"""Finding the map in a sheet, among its title, labels and margins."""

from collections.abc import Collection, Sequence
from itertools import count

import numpy as np

from jejak.errors import InputError
from jejak.grid.formats.symbols import USUAL, Symbol, Symbols, symbol
from jejak.limits import check_map_size
from jejak.sheets import HEADER_WITHIN, Row, Sheet, is_number

RULER_LENGTH = 4  # a shorter row of 0, 1, 2 is taken for tiles


def tile_rows(
    sheet: Sheet, known: Collection[Symbol], header: bool | None, unseen: int = 0
) -> tuple[list[Row], range]:
    """The rows of the map, without its title and labels, and its columns. `unseen` more rows follow."""
    if not sheet.rows:
        raise InputError(f"{sheet.name} is empty. A map needs at least one row.")
    rows = _without_labels(sheet, _without_title(sheet.rows, known), known, header)
    left = min(_first_filled(row.cells) for row in rows)
    right = max(len(row.cells) - _first_filled(row.cells[::-1]) for row in rows)
    check_map_size(right - left, len(rows) + unseen, sheet.name)
    return rows, range(left, right)


def cell_symbols(sheet: Sheet, known: Collection[Symbol], header: bool | None) -> Symbols:
    rows, columns = tile_rows(sheet, known, header)
    left, right = columns.start, columns.stop
    if any("" in row.cells[left:right] or len(row.cells) < right for row in rows):
        rows = _with_gaps(sheet, rows, left, right)

    book = _CodeBook(sheet)
    codes = np.empty((len(rows), right - left), np.uint32)
    for y, row in enumerate(rows):
        book.line = row.line
        codes[y] = np.fromiter(map(book.__getitem__, row.cells[left:right]), np.uint32, right - left)
    narrow = codes.astype(np.min_scalar_type(len(book.symbols)), copy=False)
    return Symbols(sheet.name, list(book.symbols), narrow, lambda y: sheet.where(rows[y]))


class _CodeBook(dict[str, int]):
    """The code of each cell's text. A text is read once, however often it occurs."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.line = 0
        self.symbols: dict[Symbol, int] = {}

    def __missing__(self, cell: str) -> int:
        value = self.sheet.number(Row(self.line, [cell]), 0, "a tile") if is_number(cell) else symbol(cell)
        self[cell] = code = self.symbols.setdefault(value, len(self.symbols))
        return code


def _first_filled(cells: Sequence[str]) -> int:
    return next((column for column, cell in enumerate(cells) if cell), len(cells))


def _is_word(cell: str, known: Collection[Symbol]) -> bool:
    value = symbol(cell)
    return bool(cell) and isinstance(value, str) and not (value in USUAL or value in known or is_number(cell))


def _are_labels(cells: Sequence[str], known: Collection[Symbol]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(set(filled)) == len(filled) and 2 * sum(_is_word(cell, known) for cell in filled) > len(filled)


def _without_title(rows: list[Row], known: Collection[Symbol]) -> list[Row]:
    """Drop the rows of words above the map. A row with a slip in it is still a row, and is refused later."""
    width = sum(map(bool, rows[-1].cells))
    for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        filled = [cell for cell in cells if cell]
        is_remark = len(filled) < width and any(
            len(cell) > 2 and _is_word(cell, known) for cell in filled[:2]
        )
        if not (is_remark or _are_labels(cells, known)):
            return rows[index:]
    return rows


def _counts_up(cells: Sequence[str], starts: Sequence[int] = (0, 1)) -> bool:
    return any(all(cell == str(each) for cell, each in zip(cells, count(start))) for start in starts)


def _without_labels(
    sheet: Sheet, rows: list[Row], known: Collection[Symbol], header: bool | None
) -> list[Row]:
    """Drop a row that numbers the columns, and a column that numbers or names the rows."""
    if header is False or len(rows) < 2:
        return rows
    left = min(_first_filled(row.cells) for row in rows)
    corner, *top = rows[0].cells[left:]
    top = [cell for cell in top if cell]
    side = [row.cell(left) for row in rows]
    if (not corner or _is_word(corner, known)) and top and _counts_up(top) and _counts_up(side[1:]):
        return [Row(line, cells[left + 1 :]) for line, cells in rows[1:]]
    if len(top) + 1 >= RULER_LENGTH and _counts_up([corner, *top], (0, 1) if header else (0,)):
        if header:
            return rows[1:]
        raise InputError(
            f"{sheet.where(rows[0])} counts 0, 1, 2, ..., so it may number the columns or be tiles. "
            "Say which: --header or --no-header (in Python, header=True or header=False)."
        )
    above = [row for row in sheet.rows[:HEADER_WITHIN] if row.line < rows[0].line]
    is_headed = bool(above) and sum(map(bool, above[-1].cells)) >= len(top) > 1
    has_corner = is_headed and above[-1].cell(left).casefold() in ("", "y", "y/x", "y\\x", "row", "baris")
    if (has_corner and _counts_up(side)) or (is_headed and _are_labels(side, known)):
        return [Row(line, cells[left + 1 :]) for line, cells in rows]
    return rows[1:] if header and not is_headed else rows


def _with_gaps(sheet: Sheet, rows: list[Row], left: int, right: int) -> list[Row]:
    """A map with empty cells. Where only one mark was filled in, an empty row between two is a row too."""
    marks = {cell.upper() for row in rows for cell in row.cells} - {"", "S", "G"}
    for y, row in enumerate(rows):
        if len(row.cells) < right and sheet.delimiter and (len(marks) > 1 or all(map(is_number, marks))):
            raise InputError(
                f"{sheet.where(row)}: row {y} has {len(row.cells) - left} tiles, but another has "
                f"{right - left}. Make all rows the same length."
            )
    if len(marks) == 1:
        filled = {row.line: row for row in rows}
        check_map_size(right - left, rows[-1].line - rows[0].line + 1, sheet.name)
        rows = [filled.get(line, Row(line, [])) for line in range(rows[0].line, rows[-1].line + 1)]
    return [Row(line, cells + [""] * (right - len(cells))) for line, cells in rows]
