"""Boards as people type them, and the facts that follow from a board alone."""

import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from math import isqrt
from typing import Any

from jejak.errors import InputError
from jejak.limits import check_limit

Board = tuple[tuple[int, ...], ...]
"""Rows of tiles, with 0 for the blank."""

BoardLike = str | Iterable[Any]

LONGEST_SIDE = 10
LONGEST_TEXT = 10_000
_MOST_FAULTS = 12
_EXAMPLE = '"1 8 2 / 0 4 3 / 7 6 5"'
_WORD = re.compile(r"[^\s,'\"]+")
_ROW_END = re.compile(r"[/;|\r\n\[\](){}]")


def parse_board(board: BoardLike, *, width: int | None = None, name: str = "board") -> Board:
    """Read and check a board given as text, as rows, or as a flat list.

    Tiles that are not split into rows make a square, unless `width` says otherwise.

    >>> parse_board("1 2 / _ 3") == parse_board("1203") == parse_board([[1, 2], [0, 3]]) == ((1, 2), (0, 3))
    True
    """
    rows = _rows_of_text(board, name) if isinstance(board, str) else _rows_of_items(board, name)
    if any(type(tile) is not int for row in rows for tile in row):
        rows = [[_tile(tile, number, name) for tile in row] for number, row in enumerate(rows, 1)]
    if len(rows) <= 1:
        rows = _fold(rows[0] if rows else [], width, name)
    lengths = [len(row) for row in rows]
    usual = max(lengths[: LONGEST_SIDE + 1], key=lengths.count)
    check_size(usual, len(rows), name)
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            raise InputError(
                f"Row {number} of the {name} has {len(row)} tiles where {usual} are expected"
                f"{_faults(chain(*rows), usual * len(rows))}. "
                "Make the rows equally long, and write the blank as 0, _ or a dot."
            )
    parsed = tuple(map(tuple, rows))
    if sorted(tiles := tiles_of(parsed)) != list(range(len(tiles))):
        raise InputError(
            f"The {name} has the wrong tiles{_faults(tiles, len(tiles))}. "
            f"It needs each of 1 to {len(tiles) - 1} once, and one blank (0, _ or a dot)."
        )
    return parsed


def check_size(width: int, height: int, name: str = "board") -> None:
    if not all(hasattr(side, "__index__") and 2 <= side <= LONGEST_SIDE for side in (width, height)):
        raise InputError(
            f"The {name} is {width!r} wide and {height!r} high; "
            f"each side must be a whole number from 2 to {LONGEST_SIDE}."
        )


def board_text(board: Board) -> str:
    """A board on one line, which `parse_board` reads back.

    >>> board_text(((1, 2), (0, 3)))
    '1 2 / _ 3'
    """
    return " / ".join(" ".join(str(tile or "_") for tile in row) for row in board)


def board_lines(board: Board) -> list[str]:
    """A board's rows as text, with the columns lined up."""
    digits = len(str(len(board) * len(board[0]) - 1))
    return [" ".join(str(tile or "_").rjust(digits) for tile in row) for row in board]


def tiles_of(board: Board) -> list[int]:
    return list(chain.from_iterable(board))


def board_of(tiles: Sequence[int], width: int) -> Board:
    return tuple(zip(*[iter(tiles)] * width, strict=True))


@cache
def usual_goal(width: int, height: int) -> Board:
    return board_of([*range(1, width * height), 0], width)


@cache
def cells_beside(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, counted row by row, the cells below, above, right and left of it that exist."""
    return tuple(
        tuple(
            (y + dy) * width + x + dx
            for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0))
            if 0 <= x + dx < width and 0 <= y + dy < height
        )
        for y in range(height)
        for x in range(width)
    )


def cell_distance(one: int, other: int, width: int) -> int:
    return abs(one // width - other // width) + abs(one % width - other % width)


def swaps_and_steps(board: Board, goal: Board) -> tuple[int, int]:
    """The fewest swaps of any two cells that give the goal, and how far the blank is from its goal cell.

    A move is one swap and one step of the blank, so a board is solvable only if both are even or both odd.
    On a board of at least 2x2 that is also enough.
    """
    tiles, wanted = tiles_of(board), tiles_of(goal)
    steps = cell_distance(tiles.index(0), wanted.index(0), len(board[0]))
    belongs_there, swaps = dict(zip(tiles, wanted, strict=True)), 0
    while belongs_there:
        first, tile = belongs_there.popitem()
        while tile != first:
            tile, swaps = belongs_there.pop(tile), swaps + 1
    return swaps, steps


def is_solvable(board: Board, goal: Board) -> bool:
    return sum(swaps_and_steps(board, goal)) % 2 == 0


def _rows_of_text(text: str, name: str) -> list[list[Any]]:
    check_limit(f"The number of characters in the {name}", len(text), LONGEST_TEXT)
    lines = [line for line in _ROW_END.split(text.lstrip("\ufeff")) if _WORD.search(line)]
    if len(lines) == 1:
        # On one line, commas part the rows if they part groups of tiles: "1 2, 3 0" or "12,30".
        groups = [group for group in lines[0].split(",") if _WORD.search(group)]
        words = _WORD.findall(lines[0])
        if len(words) > 1 and all(len(word) > 1 for word in words):
            lines = words
        elif all(len(_WORD.findall(group)) > 1 for group in groups):
            lines = groups
    rows = [_WORD.findall(line) for line in lines]
    return [list(row[0]) for row in rows] if all(len(row) == 1 for row in rows) else rows


def _rows_of_items(board: Any, name: str) -> list[list[Any]]:
    check_limit(f"The number of tiles in the {name}", getattr(board, "size", 0), LONGEST_TEXT)
    try:
        items = board.tolist() if hasattr(board, "tolist") else board
        if isinstance(items, Mapping | Set):
            raise TypeError
        items = list(islice(items, LONGEST_TEXT))
        if all(isinstance(item, str) for item in items):
            are_rows = any(len(item) > 2 for item in items)
            return _rows_of_text(("/" if are_rows else ",").join(item.strip() or "_" for item in items), name)
        if not any(hasattr(item, "__iter__") and not isinstance(item, str) for item in items):
            return [items]
        return [list(islice(row, LONGEST_TEXT)) for row in items]
    except TypeError:
        raise InputError(
            f"The {name} is {reprlib.repr(board)}; give a list of rows, or text such as {_EXAMPLE}."
        ) from None


def _fold(tiles: list[Any], width: int | None, name: str) -> list[list[Any]]:
    side = isqrt(len(tiles))
    if width and len(tiles) >= 2 * width and len(tiles) % width == 0:
        side = width
    elif not tiles:
        raise InputError(f"The {name} is empty. Give its rows, as in {_EXAMPLE}.")
    elif side < 2 or side * side != len(tiles):
        nearest = round(len(tiles) ** 0.5) ** 2
        faults = _faults(tiles, nearest) if abs(len(tiles) - nearest) == 1 else ""
        raise InputError(
            f"The {name} has {len(tiles)} tiles in one row, which make no square{faults}. "
            f"Part the tiles by spaces and the rows by /, as in {_EXAMPLE}."
        )
    return [tiles[start : start + side] for start in range(0, len(tiles), side)]


def _tile(value: Any, row: int, name: str) -> int:
    with suppress(TypeError, ValueError, OverflowError):
        if value is None or (isinstance(value, str) and not value.strip(" _.")):
            return 0
        if isinstance(value, str) and value.strip().isdecimal():
            return int(value)
        if int(value) == value:
            return int(value)
    raise InputError(
        f"Row {row} of the {name} has {reprlib.repr(value)}, which is no tile. "
        "Write tiles as whole numbers, and the blank as 0, _ or a dot."
    )


def _faults(tiles: Iterable[int], cells: int) -> str:
    """A clause that names the tiles that are too many or too few for a board of so many cells."""
    counts, wanted = Counter(tiles), range(cells)
    faults = [f"{tile} is out of range" for tile in counts if tile not in wanted]
    faults += [f"{tile or 'the blank'} is repeated" for tile, count in counts.items() if count > 1]
    faults += [f"{tile or 'the blank'} is missing" for tile in wanted if tile not in counts]
    more = ", and more" if len(faults) > _MOST_FAULTS else ""
    return f": {', '.join(faults[:_MOST_FAULTS])}{more}" if faults else ""
