"""A sheet with an edge a row: from, to, and usually a weight."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from jejak.errors import InputError, check_choice
from jejak.graph.edges import ASK_DIRECTION, EdgeList
from jejak.graph.formats.options import Options
from jejak.sheets import HEADER_WITHIN, Row, Sheet, heading, is_number

DIRECTED_TITLE = "# directed"
_ENDS = [  # in English, Indonesian, and the short forms of other tools
    ("from", "to"), ("dari", "ke"), ("source", "target"), ("asal", "tujuan"), ("origin", "destination"),
    ("start", "end"), ("awal", "akhir"), ("src", "dst"), ("tail", "head"), ("from node", "to node"),
    ("kota asal", "kota tujuan"), ("simpul asal", "simpul tujuan"), ("node 1", "node 2"),
    ("simpul 1", "simpul 2"), ("kota 1", "kota 2"), ("city 1", "city 2"), ("sumber", "dest"), ("u", "v"),
    ("node a", "node b"), ("vertex 1", "vertex 2"), ("titik awal", "titik akhir"), ("from city", "to city"),
    ("titik asal", "titik tujuan"), ("simpul awal", "simpul akhir"), ("start node", "end node"),
]  # fmt: skip
ENDS = {"from": [tail for tail, _ in _ENDS], "to": [head for _, head in _ENDS]}
_WEIGHTS = ("weight", "bobot")
_MEASURES = ("cost", "biaya", "distance", "jarak", "length", "panjang", "time", "waktu", "w")
_ROW_NUMBERS = ("", "no", "nomor", "id", "index")
_TOTALS = ("total", "jumlah", "sum", "grandtotal")
_ONE_WAY = ("oneway", "directed", "searah", "satuarah", "berarah")
_YES = ("yes", "ya", "y", "true", "1")
_SAMPLE = 200  # rows
_FORMULA = r"'*[=+\-@]"


class Columns(NamedTuple):
    """Where a sheet keeps its edges."""

    first_row: int  # an index into the sheet's rows
    tail: int
    head: int
    weight: int | None
    width: int
    directed: bool | None = None


def read(sheet: Sheet, options: Options) -> EdgeList:
    columns = find_columns(sheet, options)
    rows = sheet.below(columns.first_row - 1, (columns.tail, columns.head))
    header = sheet.rows[columns.first_row - 1].cells if columns.first_row else None  # pasted tables repeat it
    rows = [row for row in rows if not _is_comment(row) and row.cells != header]
    if rows and _is_total(rows[-1], columns):
        rows.pop()
    if rows and columns.weight is not None:
        rows = _without_unit(rows, columns.weight)
        sheet = replace(sheet, rows=rows)
    numbers: dict[str, int] = {}
    ends, weights = [], []
    for row in rows:
        _check_row(sheet, row, columns)
        ends.append(numbers.setdefault(as_name(row.cells[columns.tail]), len(numbers)))
        ends.append(numbers.setdefault(as_name(row.cells[columns.head]), len(numbers)))
        weights.append(1 if columns.weight is None else sheet.number(row, columns.weight, "the weight"))
    if not rows:
        raise InputError(f"{sheet.name} has a header but no edges. Add a row for each, such as: A,B,4")
    pairs = np.array(ends, np.uint32)
    return EdgeList(
        list(numbers),
        pairs[0::2],
        pairs[1::2],
        np.array(weights, np.float64),
        columns.directed,
        lambda edge: sheet.where(rows[edge]),
    )


def as_text(name: str) -> str:
    """A name as a cell that no spreadsheet takes for a formula."""
    return f"'{name}" if re.match(_FORMULA, name) else name


def as_name(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and re.match(_FORMULA, cell) else cell


def _is_comment(row: Row) -> bool:
    if not row.cells[0].startswith("#") or is_number(row.cell(2)):
        return False
    return len(row.cells) == 1 or row.cells[0][1:2] in ("", " ")


def _is_total(row: Row, columns: Columns) -> bool:
    lacks_an_end = not (row.cell(columns.tail) and row.cell(columns.head))
    return lacks_an_end and any(heading(cell) in _TOTALS for cell in row.cells)


def _without_unit(rows: list[Row], column: int) -> list[Row]:
    """Drop a unit that follows every weight. Where units differ they stay, and are refused."""
    found = re.fullmatch(r"[\d.,\s]*\d\s*([^\W\d]+)", rows[0].cell(column))
    if not (found and all(row.cell(column).endswith(found[1]) for row in rows)):
        return rows
    bare = [row.cells[column].removesuffix(found[1]).strip() for row in rows]
    if not all(map(is_number, bare)):
        return rows
    return [
        Row(line, [*cells[:column], weight, *cells[column + 1 :]])
        for (line, cells), weight in zip(rows, bare, strict=True)
    ]


def _check_row(sheet: Sheet, row: Row, columns: Columns) -> None:
    if not (row.cell(columns.tail) and row.cell(columns.head)):
        raise InputError(
            f"{sheet.where(row)}: {row.quoted()} is not an edge, which needs a node at each end."
        )
    if len(row.cells) > columns.width and (columns.weight is None or is_number(row.cell(columns.width))):
        raise InputError(
            f"{sheet.where(row)}: {row.quoted()} has {len(row.cells)} cells, not {columns.width}. "
            "Give every column a header, and put quotes round a name or number that holds a comma."
        )


def find_header(sheet: Sheet) -> tuple[int, dict[str, int]] | None:
    """An edge between nodes named U and V, or Start and End, is no header."""
    found = sheet.find_header(ENDS)
    if found is None:
        return None
    header, ends = sheet.rows[found[0]], found[1].values()
    if any(heading(title) in (*_WEIGHTS, *_MEASURES) for title in header.cells):
        return found
    titles = {header.cells[column] for column in ends}
    others = (row for row in sheet.rows[:_SAMPLE] if row.cells != header.cells)
    return (
        None
        if is_number(header.cell(2)) or any(row.cell(c) in titles for row in others for c in ends)
        else found
    )


def find_columns(sheet: Sheet, options: Options) -> Columns:
    if not sheet.rows:
        raise InputError(f"{sheet.name} is empty. Write an edge on each line, such as: A,B,4")
    if found := find_header(sheet):
        index, ends = found
        others = {
            place: title for place, title in enumerate(sheet.rows[index].cells) if place not in ends.values()
        }
        if options.directed is None:
            _refuse_one_way_marks(sheet, index, others)
        weight = _weight_column(sheet, index, others, options.weight)
        columns = Columns(index + 1, ends["from"], ends["to"], weight, len(sheet.rows[index].cells))
    else:
        columns = _columns_by_place(sheet, options.weight)
    titled = any(row.cells == [DIRECTED_TITLE] for row in sheet.rows[: columns.first_row])
    return columns._replace(directed=titled or None)


def _refuse_one_way_marks(sheet: Sheet, header: int, others: dict[int, str]) -> None:
    """A column that calls some edges one-way must not be passed over in silence."""
    for place, title in others.items():
        marks = _YES if heading(title) in _ONE_WAY else _ONE_WAY
        for row in sheet.rows[header + 1 : header + _SAMPLE]:
            if heading(row.cell(place)) in marks:
                raise InputError(
                    f"{sheet.where(row)}: {title!r} is {row.cell(place)!r}, but a graph's edges are all "
                    f"one-way or all two-way. {ASK_DIRECTION} If directed, list a two-way road twice."
                )


def _weight_column(sheet: Sheet, header: int, others: dict[int, str], wanted: str | None) -> int | None:
    if wanted is not None:
        named = [place for place, title in others.items() if title.casefold() == wanted.casefold()]
        named = named or [place for place, title in others.items() if heading(title) == heading(wanted)]
        if len(named) != 1:
            check_choice(f"{sheet.where(sheet.rows[header])}: weight", wanted, others.values())
        return named[0]
    sample = sheet.rows[header + 1 : header + _SAMPLE]
    numeric = [
        place
        for place, title in others.items()
        if (heading(title) not in _ROW_NUMBERS or (place and not title))
        and any(re.match(r"[-+.,]?\d", row.cell(place)) for row in sample)
    ]
    weights, measures = (
        [p for p in others if heading(others[p]) in known] for known in (_WEIGHTS, _MEASURES)
    )
    choices = weights or measures or numeric
    if len(choices) > 1:
        titles = " or ".join(repr(others[place]) for place in choices)
        raise InputError(
            f"{sheet.where(sheet.rows[header])}: the weight may be {titles}. "
            "Name its column with --weight (in Python, weight=)."
        )
    return choices[0] if choices else None


def _columns_by_place(sheet: Sheet, wanted: str | None) -> Columns:
    """Without a known header, the columns are from, to and weight."""
    sample = [row for row in sheet.rows[:_SAMPLE] if not _is_comment(row)]
    widths = Counter(len(row.cells) for row in reversed(sample) if len(row.cells) > 1)
    width = widths.most_common(1)[0][0] if widths else 1
    if width == 2 and any(is_number(row.cell(2)) for row in sample):
        width = 3  # so the weights that are missing get an error, not a default
    starts = (index for index, row in enumerate(sheet.rows[:HEADER_WITHIN]) if _is_edge(sheet, row, width))
    first = next(starts, None)
    if first is not None:
        _refuse_other_layouts(sheet, first)
        first += _is_preamble(sheet.rows[first], sheet.rows[first + 1 :])
    if first is None or width > 3 or wanted is not None or _lacks_an_end(sheet.rows[first:_SAMPLE], width):
        row = sheet.rows[first or 0]
        raise InputError(
            f"{sheet.where(row)}: cannot tell which cells of {row.quoted()} are an edge's nodes and weight. "
            "Put a header above them: from,to,weight. If this is an adjacency matrix, say --layout matrix."
        )
    return Columns(first, 0, 1, 2 if width == 3 else None, width)


def _refuse_other_layouts(sheet: Sheet, first: int) -> None:
    """These would pass for an edge list, and give another graph than was meant."""
    row, rest = sheet.rows[first], sheet.rows[first + 1 :]
    if sheet.rows[0].cells[0].startswith("%%MatrixMarket"):
        raise InputError(
            f"{sheet.name} is a Matrix Market file. Use Graph.from_scipy(scipy.io.mmread(path))."
        )
    if all(
        re.search(r":( |$)", each.cells[0]) and ":" not in each.cell(1) for each in [row, *rest[:_SAMPLE]]
    ):
        raise InputError(
            f"{sheet.where(row)}: {row.quoted()} lists a node's neighbours. "
            "Write one edge on each line instead, such as: A,B,4"
        )
    if sheet.delimiter == " " and _are_counts(row, rest) and len(rest[0].cells) == 2:
        raise InputError(
            f"{sheet.where(row)}: {row.quoted()} may be an edge, or the numbers of nodes and edges. "
            "Put the header 'from to' above the first edge."
        )


def _is_preamble(row: Row, rest: list[Row]) -> bool:
    """The counts above weighted edges, or unknown titles above nodes that are all numbers."""
    if not rest or len(row.cells) != 2:
        return False
    if len(rest[0].cells) == 3:
        return _are_counts(row, rest)
    numbered = all(cell.isdecimal() for each in rest[:_SAMPLE] for cell in each.cells)
    return numbered and not any(map(is_number, row.cells))


def _are_counts(row: Row, rest: list[Row]) -> bool:
    """Whether a row gives the numbers of nodes and edges, as a programming contest's input begins."""
    if not rest or row.cells[1:] != [str(len(rest))] or not row.cells[0].isdecimal():
        return False
    return len({cell for each in rest for cell in each.cells[:2]}) <= float(row.cells[0])


def _lacks_an_end(rows: list[Row], width: int) -> bool:
    """Whether the second column holds weights: by its title, or as numbers beside names."""
    if heading(rows[0].cells[1]) in (*_WEIGHTS, "jarak", "distance"):
        return True
    return width == 2 and all(is_number(row.cell(1)) and not is_number(row.cells[0]) for row in rows)


def _is_edge(sheet: Sheet, row: Row, width: int) -> bool:
    """Whether a row is an edge, if only a faulty one, and so no title or header to pass over."""
    if len(row.cells) < 2 or _is_comment(row):
        return False
    if width == 2 or is_number(row.cell(2)) or row.cell(2)[:1].isdigit():
        return True
    return any(not {*row.cells[:2]}.isdisjoint(other.cells[:2]) for other in sheet.rows if other is not row)
