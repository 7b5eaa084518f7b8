"""Reading and writing maps. `Grid.load`, `Grid.from_text`, `grid.save` and `str(grid)` lead here."""

import os
import re
from collections.abc import Callable
from inspect import signature
from math import inf
from pathlib import Path
from typing import Any

import numpy as np

from jejak.errors import InputError, check_choice, did_you_mean
from jejak.files import FilePath, read_text, write_file
from jejak.grid import Grid
from jejak.grid.formats import movingai, native
from jejak.grid.formats.arrays import PICTURES, brightness, npy_numbers, read_npy, read_picture
from jejak.grid.formats.layout import Layout, parse_lay, parse_layout, read_layout
from jejak.grid.formats.symbols import Array, Definition, plain_numbers
from jejak.grid.formats.tables import read_cells, read_table
from jejak.grid.formats.text import parse_text, rows_of, text_symbols
from jejak.sheets import is_workbook

__all__ = [
    "FORMATS",
    "Layout",
    "as_text",
    "is_map_file",
    "parse",
    "parse_layout",
    "read",
    "read_layout",
    "write",
]

Reader = Callable[..., Definition]

_PARSERS: dict[str, Reader] = {
    "text": parse_text,
    "movingai": movingai.parse_movingai,
    "jejak": native.parse_native,
    "lay": parse_lay,
}
FORMATS = (*_PARSERS, "tiled", "cells", "picture", "npy")
_SUFFIXES = (
    {".jejak": "jejak", ".lay": "lay", ".npy": "npy"}
    | dict.fromkeys((".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj"), "tiled")
    | dict.fromkeys((".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"), "cells")
    | dict.fromkeys(PICTURES, "picture")
)


def read(path: FilePath, *, format: str | None = None, **options: Any) -> Grid:
    """Load a map. Its suffix gives the format, or else its first lines do.

    `options` are the format's own and any keyword of Grid, which wins over the file.
    `height` may also name a file of heights.
    """
    format = format or _SUFFIXES.get(_as_path(path).suffix.lower())
    check_choice("format", format or "text", FORMATS)
    if format is None or format in _PARSERS:
        text = read_text(path, options.pop("encoding", None))
        return parse(text, name=str(path), format=format, **options)
    return _build(_reader(format), (path,), str(path), options)


def parse(text: str, *, name: str = "The map", format: str | None = None, **options: Any) -> Grid:
    """A map from text: rows of characters or numbers, a Moving AI map, a layout or Jejak's own format."""
    if isinstance(text, list | tuple) and all(isinstance(row, str) for row in text):
        text = "\n".join(text)
    if not isinstance(text, str):
        raise InputError(f"The map is {text!r:.60}; it must be text, a row a line.")
    format = format or _recognise(text[:4096], options)
    check_choice("format", format, _PARSERS)
    return _build(_PARSERS[format], (text.removeprefix("\ufeff"), name), name, options)


def _as_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or re.search("[\n\0]", str(path)):
        raise InputError(
            f"{path!r:.60} is not the name of a file. For the text of a map, use Grid.from_text."
        )
    return Path(path)


def _recognise(opening: str, options: dict[str, Any]) -> str:
    opening = opening.removeprefix("\ufeff").replace("\r", "\n")
    if native.OPENING.search(opening):
        return "jejak"
    if movingai.OPENING.search(opening):
        return "movingai"
    has_legend = options.get("wall") is not None or options.get("costs")
    return "lay" if re.match(r"\s*%%%", opening) and not has_legend else "text"


def _reader(format: str) -> Reader:
    if format == "tiled":
        from jejak.grid.formats.tiled import read_tiled

        return read_tiled
    readers: dict[str, Reader] = {"cells": read_cells, "picture": read_picture, "npy": read_npy}
    return readers[format]


def _build(reader: Reader, source: tuple[Any, ...], name: str, options: dict[str, Any]) -> Grid:
    own, of_grid = reader.__kwdefaults__ or {}, signature(Grid).parameters
    given = {key: value for key, value in options.items() if value is not None}
    for key in given.keys() - own.keys() - of_grid.keys():
        raise InputError(
            f"{name}: the option {key} does not apply to this kind of map, which takes "
            f"{', '.join([*own, 'the rules of Grid'])}.{did_you_mean(key, [*own, *of_grid])}"
        )
    definition = reader(*source, **{key: value for key, value in given.items() if key in own})
    rules = {key: value for key, value in given.items() if key not in own}
    if isinstance(rules.get("height"), str | os.PathLike):
        rules["height"] = read_heights(rules["height"])
    if "walls" in rules and "walls" in definition:  # the caller's walls add to the file's
        definition["cost"] = ~definition.pop("walls")
    try:
        return Grid(**definition | rules)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def read_heights(source: FilePath) -> Array:
    """A table of heights from text, CSV, a workbook, `.npy` or a picture, or typed as in "00/01"."""
    name = str(source)
    if (
        isinstance(source, str)
        and re.fullmatch(r"[-\d\s.,;#/]+", source)
        and not Path(source[:200]).is_file()
    ):
        return plain_numbers(text_symbols(source, "The heights", header=False), "A height")
    format = _SUFFIXES.get(_as_path(source).suffix.lower())
    if format in ("npy", "picture"):
        return npy_numbers(source) if format == "npy" else brightness(source)
    if format == "cells":
        return plain_numbers(read_table(source, header=False), "A height")
    return plain_numbers(text_symbols(read_text(source), name, header=False), "A height")


def is_map_file(path: FilePath, **saved_as: str | None) -> bool:
    """Whether the file holds a map rather than a graph. Tables and text are told apart by their content.

    `saved_as` may give the `encoding`, `delimiter` and `sheet`.
    """
    from jejak.graph import is_graph_file

    if _SUFFIXES.get(_as_path(path).suffix.lower(), "cells") != "cells":
        return True
    if not is_workbook(path) and _recognise(read_text(path, saved_as.get("encoding"))[:4096], {}) != "text":
        return True
    return not is_graph_file(path, **saved_as)


def as_text(grid: Grid) -> str:
    """The costs, as `Grid.from_text` reads them."""
    rows = rows_of(grid.cost_array, {"#": inf, ".": 1})
    is_lone_column = grid.width == 1 and len(rows[0]) > 1  # whose 12 would read as a 1 and a 2
    return "\n".join(f"{row};" if is_lone_column else row for row in rows)


def write(grid: Grid, path: FilePath) -> None:
    """Save in Jejak's own format. A `.txt` file gets plain rows instead, if they can hold the whole grid."""
    suffix = _as_path(path).suffix.lower()
    if _SUFFIXES.get(suffix, "jejak") != "jejak" or suffix == ".svg":
        raise InputError(
            f"Cannot save a map as {path}: a {suffix} file would not hold its rules. "
            f"Name it {Path(path).with_suffix('.jejak')}. For a picture, use jejak.draw.map.MapDrawing."
        )
    write_file(path, (suffix == ".txt" and _plain_rows(grid)) or native.as_native(grid))


def _plain_rows(grid: Grid) -> str | None:
    rows = as_text(grid).split("\n")
    for letter, name in (("S", "start"), ("G", "goal")):
        if name in grid.places:
            x, y = grid.places[name]
            rows[y] = rows[y][:x] + letter + rows[y][x + 1 :]
    text = "\n".join(rows) + "\n"
    try:
        again, mine = parse(text).definition(), grid.definition()
    except InputError:
        return None
    is_same = again.keys() == mine.keys() and all(
        np.array_equal(again[key], value) if isinstance(value, np.ndarray) else again[key] == value
        for key, value in mine.items()
    )
    return text if is_same else None
