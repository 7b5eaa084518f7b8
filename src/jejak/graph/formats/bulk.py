"""The fast way through a large, regular file. At anything odd it returns None, for the careful reader."""

from dataclasses import replace
from typing import Any, NamedTuple
from warnings import catch_warnings

import numpy as np
from numpy.typing import NDArray

from jejak.errors import InputError
from jejak.graph.edges import EdgeList
from jejak.graph.formats import scanner
from jejak.graph.formats.dimacs import Arcs
from jejak.graph.formats.edge_list import ENDS, as_name, find_columns
from jejak.graph.formats.options import Options
from jejak.limits import GRAPH_EDGES, check_limit
from jejak.sheets import Row, Sheet, parse_sheet, tidy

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
    if columns.width > 50 or (columns.width > 3 and not sheet.find_header(ENDS)):
        return None  # perhaps a matrix
    slots = np.full(kept[columns.width - 1] + 1, -1)
    for slot, column in enumerate((columns.tail, columns.head, columns.weight)):
        if column is not None:
            slots[kept[column]] = slot
    above = "".join(line + "\n" for line in top.split("\n")[: sheet.rows[columns.first_row].line - 1])
    cells = _split(text, above, name, delimiter, slots)
    if cells is None or (named := _names(cells)) is None:
        return None
    weights = np.ones(len(cells.lines)) if columns.weight is None else _weights(cells, sheet)
    if weights is None:
        return None
    (names, ends), lines = named, cells.lines
    return EdgeList(
        names, ends[0::2], ends[1::2], weights, columns.directed, lambda edge: f"{name}, line {lines[edge]}"
    )


def plain_arcs(text: str, top: int, name: str) -> Arcs | None:
    cells = _split(text, text[:top], name, " ", np.array([-1, 0, 1, 2]), dimacs=True)
    if cells is None:
        return None
    (tails, odd_tails), (heads, odd_heads) = _whole_numbers(cells, 0), _whole_numbers(cells, 1)
    weights = _weights(cells, Sheet(name, [], " ", "."))
    return None if odd_tails or odd_heads or weights is None else (cells.lines, tails, heads, weights)


def _split(
    text: str, above: str, name: str, delimiter: str, slots: NDArray[Any], dimacs: bool = False
) -> Cells | None:
    """The cells of the rows that follow the text `above` them."""
    data = np.frombuffer((text if text.endswith("\n") else text + "\n").encode(errors="replace"), np.uint8)
    most = int(np.count_nonzero(data == scanner.NEWLINE))
    check_limit(f"{name}: the number of edges", most - above.count("\n"), GRAPH_EDGES)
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


def _whole_numbers(cells: Cells, slot: int) -> tuple[NDArray[Any], bytes]:
    values, others = np.empty(len(cells.lines), np.int64), np.empty(len(cells.data), np.uint8)
    size = scanner.whole_numbers(cells.data, cells.spans, slot, values, others)
    return values, others[:size].tobytes()


def _weights(cells: Cells, sheet: Sheet) -> NDArray[np.float64] | None:
    whole, others = _whole_numbers(cells, 2)
    weights = whole.astype(np.float64)
    if not others:
        return weights
    if others.replace(b"inf\n", b"").translate(
        None, b"0123456789eE+-\n," if b"," in others else b"0123456789eE+-\n."
    ):
        return None
    try:
        with catch_warnings(action="error"):
            values = np.fromstring(others.replace(b",", b"."), sep="\n")
        weights[whole < 0] = values.reshape(others.count(b"\n"))
        # All have the same mark. The careful reader judges from the first few that it begins decimals.
        first = others[:_TOP].decode().split("\n")[:-1]
        marked = [cell for cell in first if "," in cell or "." in cell]
        if not marked and (b"," in others or b"." in others):
            return None
        sample = replace(sheet, rows=[Row(0, [cell]) for cell in first])
        agreed = [sample.number(row, 0) for row in sample.rows] == values[: len(first)].tolist()
    except (ValueError, DeprecationWarning):
        return None
    return weights if agreed else None
