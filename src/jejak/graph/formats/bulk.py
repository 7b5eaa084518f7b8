"""The fast way through a large, regular file. At anything odd it returns None, for the careful reader."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jejak.errors import InputError
from jejak.graph.edges import EdgeList
from jejak.graph.formats import scanner
from jejak.graph.formats.dimacs import Arcs
from jejak.graph.formats.edge_list import as_name, find_columns, find_header
from jejak.graph.formats.options import Options
from jejak.limits import GRAPH_EDGES, check_limit
from jejak.sheets import Row, Sheet, parse_sheet, tidy

_SAMPLE = 300  # rows
_TOP = 20_000  # characters that the careful reader sees, to find the columns


class Cells(NamedTuple):
    """The from, to and weight of each row, as spans of `data`."""

    data: NDArray[np.uint8]
    spans: NDArray[np.uint32]
    lines: NDArray[np.uint32]


def plain_edge_list(text: str, name: str, options: Options) -> EdgeList | None:
    top = text[: text.rfind("\n", 0, _TOP) + 1]
    try:
        sheet = parse_sheet(top, name, delimiter=options.delimiter, decimal=options.decimal, spaces=True)
        columns = find_columns(sheet.compact(), options)
    except InputError:
        return None
    delimiter, kept = sheet.delimiter or ",", sheet.filled_columns()
    if columns.first_row >= len(sheet.rows) or not delimiter.isascii() or top.count("\r") > top.count("\r\n"):
        return None
    if columns.width > 50 or (len(sheet.rows) <= columns.width + 1 and not find_header(sheet)):
        return None  # perhaps a matrix
    slots = np.full(kept[columns.width - 1] + 1, -1)
    for slot, column in enumerate((columns.tail, columns.head, columns.weight)):
        if column is not None:
            slots[kept[column]] = slot
    above = "".join(line + "\n" for line in top.split("\n")[: sheet.rows[columns.first_row].line - 1])
    cells = _split(text, name, above, delimiter, slots)
    if cells is None or (named := _names(cells)) is None:
        return None
    weights = np.ones(len(cells.lines)) if columns.weight is None else _weights(cells, sheet)
    if weights is None:
        return None
    (names, ends), lines = named, cells.lines
    return EdgeList(
        names, ends[0::2], ends[1::2], weights, columns.directed, lambda edge: f"{name}, line {lines[edge]}"
    )


def plain_arcs(text: str, name: str, top: int) -> Arcs | None:
    cells = _split(text, name, text[:top], " ", np.array([-1, 0, 1, 2]), dimacs=True)
    if cells is None:
        return None
    ends = np.empty(2 * len(cells.lines), np.int64)
    weights = _weights(cells, Sheet("", [], " ", "."))
    if weights is None or not scanner.whole_numbers(cells.data, cells.spans, ends):
        return None
    return cells.lines, ends[0::2], ends[1::2], weights


def _split(
    text: str, name: str, above: str, delimiter: str, slots: NDArray[Any], dimacs: bool = False
) -> Cells | None:
    """The cells of the rows that follow the text `above` them."""
    most = text.count("\n", len(above)) + 1
    blank_at_end = text[-_TOP:].count("\n") - text[-_TOP:].rstrip().count("\n")
    check_limit(f"{name}: the number of lines of edges", most - blank_at_end, GRAPH_EDGES)
    data = np.frombuffer((text if text.endswith("\n") else text + "\n").encode(errors="replace"), np.uint8)
    spans, lines = np.empty(6 * most, np.uint32), np.empty(most, np.uint32)
    at = len(above.encode(errors="replace"))
    rows = scanner.split(data, at, ord(delimiter), dimacs, slots, spans, lines)
    if rows == scanner.GAVE_UP or len(data) >= 1 << 32:
        return None
    return Cells(data, spans, lines[:rows] + np.uint32(above.count("\n") + 1))


def _names(cells: Cells) -> tuple[list[str], NDArray[Any]] | None:
    count = 2 * len(cells.lines)
    hashes, numbers = np.empty(count, np.int64), np.empty(count, np.uint32)
    bits = (count + count // 4).bit_length()
    table, copies = np.zeros(1 << bits, np.uint32), np.empty(len(cells.data), np.uint8)
    scanner.hash_names(cells.data, cells.spans, hashes)
    size = scanner.number_names(cells.data, cells.spans, hashes, table, 64 - bits, numbers, copies)
    listed = copies[:size].tobytes().decode()
    names = listed.split("\n")[:-1]
    if listed.isascii() and "'" not in listed and "\n " not in f"\n{listed}":
        return names, numbers
    merged: dict[str, int] = {}  # spellings that the careful reader takes for one name
    same = [merged.setdefault(as_name(tidy(each)), len(merged)) for each in names]
    return None if "" in merged else (list(merged), np.array(same, np.uint32)[numbers])


def _weights(cells: Cells, sheet: Sheet) -> NDArray[np.float64] | None:
    weights, others = np.empty(len(cells.lines)), np.empty(len(cells.data), np.uint8)
    size, marked = scanner.decimals(cells.data, cells.spans, weights, others)
    if size == scanner.GAVE_UP:
        return None
    weights[np.isnan(weights)] = np.fromstring(others[:size].tobytes(), sep="\n")
    return weights if _is_decimal_mark(cells, marked, weights, sheet) else None


def _is_decimal_mark(cells: Cells, first: int, weights: NDArray[Any], sheet: Sheet) -> bool:
    """Whether the careful reader, shown the rows from the `first` with a mark, reads them alike."""
    rows = slice(first, min(first + _SAMPLE, len(weights)))
    spans = cells.spans.reshape(-1, 6)[rows, 4:]
    sample = replace(sheet, rows=[Row(0, [cells.data[a:b].tobytes().decode()]) for a, b in spans])
    try:
        return [sample.number(row, 0) for row in sample.rows] == list(weights[rows])
    except InputError:
        return False
