"""Maps drawn in characters, a row a line."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from jejak.errors import InputError
from jejak.grid.formats.symbols import (
    USUAL,
    Array,
    Costs,
    Definition,
    Numbers,
    Symbol,
    Symbols,
    Walls,
    coded_bytes,
    ground,
    legend_from,
    symbol,
)
from jejak.grid.formats.tables import parse_table
from jejak.limits import MAP_SIDE, check_map_size
from jejak.sheets import HEADER_WITHIN, is_code_fence


class Line(NamedTuple):
    number: int
    text: str


def parse_text(
    text: str,
    name: str,
    *,
    wall: Walls = None,
    costs: Costs = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
) -> Definition:
    return ground(text_symbols(text, name, legend_from(wall, costs), delimiter, decimal, header), wall, costs)


def text_symbols(
    text: str,
    name: str,
    known: Collection[Symbol] = (),
    delimiter: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
) -> Symbols | Numbers:
    """Each character is a tile, unless every row is cut into cells by spaces, commas or the like."""
    if "[" not in known and re.match(r"""\s*\[\s*[\["']""", text):
        text = _without_list_marks(text)
    lines = filled_lines(text, name)
    if len(lines) == 1 and "/" in text and "/" not in known:
        text = "\n".join(row.strip() for row in lines[0].text.split("/"))
        lines = filled_lines(text, name)
    lines = without_title(lines, known)
    if "" in known or _only_walls_and_spaces(lines):
        drawn = _with_rows_of_floor(lines, split_lines(text))
        if any(" " in line.text for line in drawn):
            return character_symbols(padded(drawn, name), name)
    lines = [Line(number, row.strip()) for number, row in lines]
    marks = [mark for mark in " \t,;|" if mark not in known]
    if delimiter or all(any(mark in line.text for mark in marks) for line in lines):
        body = "\n" * (lines[0].number - 1) + "\n".join(split_lines(text)[lines[0].number - 1 :])
        return parse_table(body, name, known, header, delimiter, decimal)
    return character_symbols(lines, name)


def _without_list_marks(text: str) -> str:
    """A list of rows as code has it, or as NumPy prints it. Rows keep their line numbers."""
    if text.count("[") > 1:
        rows = re.sub(r"\][ \t]*,?[ \t]*\[", "\n", text).replace("],", "")
        return re.sub(r"""[\[\]"']""", "", rows)
    found = (re.findall(r"""["']([^"']*)["']""", line) for line in split_lines(text))
    return "\n".join("\n".join(rows) for rows in found)


def split_lines(text: str) -> list[str]:
    text = text.removeprefix("\ufeff").rstrip("\x1a")
    if "\r" in text:
        text = re.sub("\r+\n?", "\n", text)
    return text.split("\n")


def filled_lines(text: str, name: str) -> list[Line]:
    if (count := max(text.count("\n"), text.count("\r"))) > 8 * MAP_SIDE:
        raise InputError(f"{name} has {count:,} lines, past the limit of {MAP_SIDE} rows.")
    numbered = enumerate(map(str.rstrip, split_lines(text)), start=1)
    lines = [Line(number, row) for number, row in numbered if row and not is_code_fence(row)]
    if not lines:
        raise InputError(f"{name} is empty. A map needs at least one row, such as '..#.'.")
    return lines


def without_title(lines: list[Line], known: Collection[Symbol]) -> list[Line]:
    """Drop the lines of words above the map. A row with a slip in it is still a row, and is refused later."""
    for index, (_, row) in enumerate(lines[:HEADER_WITHIN]):
        strange = [each for each in row[:200] if each.isalpha() and each not in USUAL and each not in known]
        if len(set(strange)) < 3 or 3 * len(strange) < len(row[:200].strip(" #=-*")):
            return lines[index:]
    return lines


def _only_walls_and_spaces(lines: Sequence[Line]) -> bool:
    return not any(re.search(r"[\d.·,;\t]", line.text) for line in lines)


def _with_rows_of_floor(lines: list[Line], everything: list[str]) -> list[Line]:
    """Where a space is floor, a row may be nothing but spaces, or empty because an editor trimmed them."""
    floor = " " * max(len(row) for _, row in lines)
    first, last = lines[0].number, lines[-1].number
    while first > 1 and everything[first - 2] == floor:
        first -= 1
    while last < len(everything) and everything[last] == floor:
        last += 1
    filled = dict(lines)
    indent = min(len(row) - len(row.lstrip()) for _, row in lines)
    walled_in = all(USUAL.get(row[indent]) == 0 for _, row in lines)
    double_spaced = len(lines) > 2 and not any(number + 1 in filled for number in filled)
    trimmed = any(" " in row[indent:] for _, row in lines) and not (walled_in or double_spaced)
    return [
        Line(number, filled.get(number, floor))
        for number in range(first, last + 1)
        if number in filled or trimmed or everything[number - 1] == floor
    ]


def padded(lines: Sequence[Line], name: str) -> list[Line]:
    """Rows in which a space is a tile: without their common indent, and with the spaces that editors trim."""
    indent = min(len(row) - len(row.lstrip()) for _, row in lines)
    end = max(len(row) for _, row in lines)
    check_map_size(end - indent, len(lines), name)
    return [Line(number, row.ljust(end)[indent:]) for number, row in lines]


def character_symbols(lines: Sequence[Line], name: str) -> Symbols:
    width = len(lines[0].text)
    check_map_size(width, len(lines), name)
    for y, (number, row) in enumerate(lines):
        if len(row) != width:
            raise InputError(
                f"{name}, line {number}: row {y} has {len(row)} tiles, but the first row has {width}. "
                "Make all rows the same length."
            )
    characters, codes = _coded("".join(line.text for line in lines))
    values = [symbol(each) if each.isascii() or each.isspace() else each for each in characters]
    return Symbols(name, values, codes.reshape(-1, width), lambda y: f"{name}, line {lines[y].number}")


def _coded(text: str) -> tuple[list[str], Array]:
    """The different characters of the text, and which of them stands in each place."""
    if not text.isascii():
        characters = list(dict.fromkeys(text))
        table = np.zeros(max(map(ord, characters)) + 1, np.min_scalar_type(len(characters)))
        table[list(map(ord, characters))] = range(len(characters))
        return characters, table[np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")]
    found, codes = coded_bytes(text.encode())
    return list(found.decode()), codes


def rows_of(numbers: Array, marks: Mapping[str, float]) -> list[str]:
    """A table as text that reads back exactly: a character a tile if that will do, or else in columns."""
    values = np.unique(numbers)
    mark_of = {repr(float(value)): mark for mark, value in marks.items()}
    exact = list(map(repr, (values + 0.0).tolist()))
    words = [mark_of.get(each) or each.removesuffix(".0") for each in exact]
    width = min(max(map(len, words)), 6)
    if width == 1:
        characters = np.array(words, "S1")
        return [characters[values.searchsorted(row)].tobytes().decode() for row in numbers]
    cells = np.array([("1" if word == "." else word).rjust(width) for word in words], object)
    return [" ".join(cells[values.searchsorted(row)].tolist()) for row in numbers]
