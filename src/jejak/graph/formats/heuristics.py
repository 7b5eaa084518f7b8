"""A sheet of estimates: a node and a number on each row, or a row of nodes over a row of numbers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from jejak.errors import InputError, did_you_mean
from jejak.files import FilePath
from jejak.graph.formats.edge_list import as_name
from jejak.graph.nodes import Node, Nodes
from jejak.sheets import Row, Sheet, heading, is_number, read_sheet
from jejak.texts import number

if TYPE_CHECKING:
    from jejak.graph.graph import Graph

_TITLES = {
    "node": ["node", "simpul", "state", "name", "nama", "city", "kota", "vertex", "titik", "n"],
    "h": ["h", "heuristic", "heuristik", "estimate", "perkiraan", "nilaiheuristik", "value", "nilai"],
}
_TITLES["h"] += ["distance", "jarak", "cost", "biaya", "weight", "bobot"]
_EQUATION = re.compile(r"(?:[hH] ?\((.+)\)|([^=:]*[^=: ])) *[=:] *([^=:]+)")


def load_heuristic(
    path: FilePath,
    graph: "Graph | None" = None,
    *,
    encoding: str | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> dict[Node, float]:
    """Read a heuristic table, as CSV or xlsx, for `Graph.problem`.

    With `graph`, the names become its nodes (integers, for a DIMACS graph), and each node must have a value.
    """
    table = read_sheet(
        path, encoding=encoding, delimiter=delimiter, decimal=decimal, sheet=sheet, spaces=True, wide=True
    )
    table = _without_equals_signs(table.compact())
    nodes = Nodes(graph.nodes if graph else ())
    estimates: dict[Node, float] = {}
    for name, row, column in _entries(table):
        node, value = _node(as_name(name), nodes), table.number(row, column, f"the estimate for {name!r}")
        if value < 0:
            raise InputError(
                f"{table.where(row)}: the estimate for {name!r} is {value:g}; it must be 0 or more."
            )
        if estimates.setdefault(node, value) != value:
            raise InputError(
                f"{table.where(row)}: {name!r} has the estimate {number(value)}, "
                f"but had {number(estimates[node])} before. Keep one."
            )
    if not estimates:
        raise InputError(f"{path} has no estimates. Write a node and a number on each line, such as: A,7")
    for node in nodes.names:
        if node not in estimates:
            hint = did_you_mean(node, (name for name in estimates if nodes.find(name) is None))
            raise InputError(f"{path} has no estimate for the node {node!r}; add one.{hint}")
    return estimates


def _without_equals_signs(sheet: Sheet) -> Sheet:
    """Lines as they stand on a slide, `h(A) = 7` or `A: 7`, become rows of two cells."""
    matches = (
        (row, _EQUATION.fullmatch((sheet.delimiter or " ").join(row.cells)[:1000])) for row in sheet.rows
    )
    rows = [
        Row(row.line, [found[1] or found[2], found[3]])
        for row, found in matches
        if found and is_number(found[3])
    ]
    return replace(sheet, rows=rows) if 2 * len(rows) > len(sheet.rows) else sheet


def _node(name: str, nodes: Nodes) -> Node:
    number = nodes.find_typed(name)
    return name if number is None else nodes.names[number]  # the table may cover more than this graph


def _entries(sheet: Sheet) -> Iterator[tuple[str, Row, int]]:
    """Each name, with the row and the column of its estimate."""
    rows = [row for row in sheet.rows if len(row.cells) > 1]
    if found := sheet.find_header(_TITLES):
        index, columns = found
        yield from _down(sheet, index + 1, columns["node"], columns["h"], len(sheet.rows[index].cells))
    elif len(rows) >= 2 and len(rows[-1].cells) > 2 and all(len(row.cells) <= 2 for row in rows[:-2]):
        yield from _across(sheet, *rows[-2:])
    elif len(rows) == 2 and all(map(is_number, rows[1].cells)) and not any(map(is_number, rows[0].cells)):
        yield from _across(sheet, *rows)
    else:
        starts = (index for index, row in enumerate(sheet.rows) if _is_entry(row))
        yield from _down(sheet, next(starts, len(sheet.rows)), 0, 1, 2)


def _is_entry(row: Row) -> bool:
    return len(row.cells) > 1 and is_number(row.cells[-1])


def _down(sheet: Sheet, first: int, names: int, values: int, width: int) -> Iterator[tuple[str, Row, int]]:
    for row in sheet.below(first - 1, [names]):
        if not row.cell(names) or is_number(row.cell(width)):
            raise InputError(
                f"{sheet.where(row)}: {row.quoted()} is not one node and one number. "
                "Head the columns node,h and put quotes round a number that holds a comma."
            )
        yield row.cells[names], row, values


def _across(sheet: Sheet, names: Row, values: Row) -> Iterator[tuple[str, Row, int]]:
    titled = heading(values.cells[0]) in _TITLES["h"] or not names.cells[0]
    if len(values.cells) > len(names.cells):
        raise InputError(
            f"{sheet.where(values)}: {values.quoted()} has more cells than there are nodes above it."
        )
    return ((name, values, column) for column, name in enumerate(names.cells) if column >= titled)
