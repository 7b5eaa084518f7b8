"""Maps in a CSV file or a workbook, a tile a cell. A large table of plain numbers is left to NumPy."""

from collections.abc import Collection

import numpy as np

from jejak.files import FilePath, read_text
from jejak.grid.formats.cells import cell_symbols, tile_rows
from jejak.grid.formats.symbols import (
    Array,
    Costs,
    Definition,
    Numbers,
    Symbol,
    Symbols,
    Walls,
    ground,
    legend_from,
)
from jejak.limits import MAP_SIDE
from jejak.sheets import (
    HEADER_WITHIN,
    Bounds,
    Row,
    Sheet,
    is_workbook,
    parse_sheet,
    read_sheet,
    with_plain_newlines,
)

BOUNDS = Bounds(MAP_SIDE, MAP_SIDE, f"{MAP_SIDE}x{MAP_SIDE} tiles")
TOP_LINES = HEADER_WITHIN + 4  # enough to show the title, the labels and the first tiles


def read_cells(
    path: FilePath,
    *,
    wall: Walls = None,
    costs: Costs = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    header: bool | None = None,
) -> Definition:
    known = legend_from(wall, costs)
    return ground(read_table(path, known, header, encoding, delimiter, decimal, sheet), wall, costs)


def read_table(
    path: FilePath,
    known: Collection[Symbol] = (),
    header: bool | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Symbols | Numbers:
    if is_workbook(path):
        return cell_symbols(read_sheet(path, decimal=decimal, sheet=sheet, bounds=BOUNDS), known, header)
    return parse_table(read_text(path, encoding), str(path), known, header, delimiter, decimal)


def parse_table(
    text: str,
    name: str,
    known: Collection[Symbol],
    header: bool | None,
    delimiter: str | None,
    decimal: str | None,
) -> Symbols | Numbers:
    def parse(text: str) -> Sheet:
        return parse_sheet(text, name, delimiter=delimiter, decimal=decimal, spaces=True, bounds=BOUNDS)

    text = with_plain_newlines(text)
    lines = text.split("\n", 8 * MAP_SIDE)
    filled = [number for number, line in enumerate(lines, start=1) if line.strip(' \t\n,;|"')]
    if len(filled) > TOP_LINES and len(lines) <= 8 * MAP_SIDE and '"' not in text:
        top, unseen = parse("\n".join(lines[: filled[TOP_LINES] - 1])), filled[TOP_LINES:]
        rows, columns = tile_rows(top, known, header, len(unseen))
        places = [row.line for row in rows] + unseen
        numbers = _plain_numbers([lines[place - 1] for place in places], top, rows)
        if numbers is not None and numbers.shape == (len(places), len(columns)):
            return Numbers(name, numbers, lambda y: f"{name}, line {places[y]}")
    return cell_symbols(parse(text), known, header)


def _plain_numbers(lines: list[str], top: Sheet, rows: list[Row]) -> Array | None:
    """None unless every cell is a number, and the `rows` at the top show what their marks mean."""
    delimiter = top.delimiter or ","
    marks = {mark for mark in ".," if mark != delimiter and any(mark in line for line in lines)}
    if marks and not (len(marks) == 1 and _begins_decimals(min(marks), top, rows)):
        return None
    lines = [line.rstrip(delimiter).replace("," if "," in marks else ".", ".") for line in lines]
    try:
        numbers = np.loadtxt(lines, delimiter=delimiter.strip(" ") or None, comments=None, ndmin=2)
    except ValueError:
        return None
    return None if np.isnan(numbers).any() else numbers


def _begins_decimals(mark: str, top: Sheet, rows: list[Row]) -> bool:
    cell = next((cell for row in rows for cell in row.cells if mark in cell), "")
    try:
        return top.number(Row(0, [cell]), 0) == float(cell.replace(",", "."))
    except ValueError:  # an InputError too
        return False
