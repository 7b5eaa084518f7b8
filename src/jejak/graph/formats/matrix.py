"""A sheet with a row and a column for each node."""

from collections.abc import Iterator
from math import inf
from operator import not_
from typing import NamedTuple

import numpy as np

from jejak.errors import InputError, did_you_mean
from jejak.graph.convert import from_matrix
from jejak.graph.edges import ASK_DIRECTION, EdgeList
from jejak.graph.formats.edge_list import find_header
from jejak.graph.formats.options import Options
from jejak.limits import GRAPH_EDGES, check_limit
from jejak.sheets import HEADER_WITHIN, Row, Sheet, is_number

_NO_EDGE = {"", "-", "–", "—", "−", "inf", "infinity", "∞"}


class Square(NamedTuple):
    names: list[str]
    rows: list[Row]  # in the order of the names
    margin: int  # 1 where each row begins with its name


def read(sheet: Sheet, options: Options) -> EdgeList | None:
    """The edges, or None if the sheet is no matrix and was not said to be one."""
    told = options.layout == "matrix"
    if not told and find_header(sheet) and not any(_named_rows(sheet, told)):
        return None
    square = next(_named_rows(sheet, told), None) or _unnamed_rows(sheet, told)
    if square is None:
        _refuse_misnamed(sheet, told)
    if square is None and told:
        raise InputError(
            f"{sheet.name} is not a square matrix. Name the nodes in the first row and the first column."
        )
    return _edges(sheet, square, options) if square else None


def _is_no_edge(cell: str) -> bool:
    return cell.casefold() in _NO_EDGE


def _has_empty_diagonal(square: Square) -> bool:
    cells = (row.cell(square.margin + place) for place, row in enumerate(square.rows))
    return all(_is_no_edge(cell) or not cell.strip("0.,") for cell in cells)


def _headers(sheet: Sheet) -> Iterator[tuple[Row, list[Row]]]:
    for index, header in enumerate(sheet.rows[:HEADER_WITHIN]):
        if len(header.cells) > 1 and index + 1 < len(sheet.rows):
            yield header, sheet.rows[index + 1 :]


def _named_rows(sheet: Sheet, told: bool) -> Iterator[Square]:
    """The same names along the top and down the side, with anything or nothing in the corner."""
    for header, rows in _headers(sheet):
        if len(header.cells) - len(rows) not in (0, 1):
            continue
        names = header.cells[-len(rows) :]
        spell = str if len({name.casefold() for name in names}) < len(names) else str.casefold
        by_name = {spell(row.cells[0]): row for row in rows}
        if len(by_name) < len(rows) or by_name.keys() != set(map(spell, names)):
            continue
        if len(header.cells) > len(rows) and all(map(is_number, header.cells)):
            continue  # a number in the corner makes this a row of weights
        ordered = [by_name[spell(name)] for name in names]
        square = Square([row.cells[0] for row in ordered], ordered, 1)
        # A few edges can fit the pattern by chance, so a small matrix needs a further sign.
        is_plain = not header.cells[0] or (len(names) > 2 and not is_number(names[-1]))
        if told or is_plain or (len(names) > 1 and _has_empty_diagonal(square)):
            yield square


def _refuse_misnamed(sheet: Sheet, told: bool) -> None:
    """Refuse what begins as a matrix, but whose rows and columns do not name the same nodes."""
    for header, rows in _headers(sheet):
        names, labels = header.cells[1:], [row.cells[0] for row in rows[: len(header.cells)]]
        shared = len(set(names) & set(labels))
        if not (shared and (not header.cells[0] or ((told or shared > 2) and not is_number(names[-1])))):
            continue
        left = list(names)
        for row in rows:
            if row.cells[0] not in left:
                fault = "is listed twice" if row.cells[0] in names else "has no column"
                hint = did_you_mean(row.cells[0], left)
                raise InputError(f"{sheet.where(row)}: the matrix row {row.cells[0]!r} {fault}.{hint}")
            left.remove(row.cells[0])
        raise InputError(f"{sheet.where(header)}: the matrix column {left[0]!r} has no row. Add one.")


def _unnamed_rows(sheet: Sheet, told: bool) -> Square | None:
    """Rows of numbers alone, under a row of names or under none. Unnamed nodes are "0", "1" and so on."""
    top = len(sheet.rows)
    while top and all(_is_no_edge(cell) or is_number(cell) for cell in set(sheet.rows[top - 1].cells)):
        top -= 1
    rows = sheet.rows[top:]
    if not rows or max(len(row.cells) for row in rows) != len(rows):
        return None
    above = sheet.rows[top - 1].cells if top else []
    named = len(set(above)) == len(above) == len(rows)
    square = Square(above if named else [str(place) for place in range(len(rows))], rows, 0)
    if not (told or _has_empty_diagonal(square)):
        return None
    if not told and len(rows) <= 3 and all(is_number(row.cell(0)) and is_number(row.cell(1)) for row in rows):
        raise InputError(
            f"{sheet.name} may be a matrix of {len(rows)} nodes, or a list of {len(rows)} edges. "
            "Say which: --layout matrix or --layout edges (in Python, layout=)."
        )
    return square


def _edges(sheet: Sheet, square: Square, options: Options) -> EdgeList:
    names, rows, margin = square
    check_limit(f"{sheet.name}: the number of cells in the matrix", len(names) ** 2, GRAPH_EDGES)
    weights = np.full((len(names), len(names)), inf)
    blank = np.ones(weights.shape, bool)
    read: dict[str, float] = {}  # each text is read once
    for tail, row in enumerate(rows):
        if len(row.cells) > margin + len(names):
            raise InputError(
                f"{sheet.where(row)}: {row.quoted()} has more cells than the {len(names)} nodes."
            )
        cells = row.cells[margin:]
        for head, cell in enumerate(cells):
            if cell not in read:
                what = f"the weight to {names[head]!r}"
                read[cell] = inf if _is_no_edge(cell) else sheet.number(row, margin + head, what)
        weights[tail, : len(cells)] = list(map(read.__getitem__, cells))
        blank[tail, : len(cells)] = list(map(not_, cells))
    above = np.triu(np.ones(weights.shape, bool), 1)
    if options.directed is None and blank[above].all() != blank[above.T].all():
        raise InputError(f"{sheet.name}: only one half of the matrix is filled in. {ASK_DIRECTION}")
    return from_matrix(weights, names, options.directed, options.zero, lambda tail: sheet.where(rows[tail]))
