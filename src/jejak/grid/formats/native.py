"""Jejak's own `.jejak` format: TOML that holds every rule of a grid, with its layers drawn as text."""

import json
import re
from collections.abc import Callable, Iterator
from math import inf
from typing import Any

import numpy as np

from jejak.errors import InputError, check_choice
from jejak.grid import Grid, Portal
from jejak.grid.formats.symbols import Array, Definition, plain_numbers
from jejak.grid.formats.text import Line, character_symbols, rows_of
from jejak.limits import check_map_size

VERSION = 1
OPENING = re.compile(r"^[ \t]*jejak[ \t]*=", re.MULTILINE)

_RULES = ("diagonal", "cut_corners", "jump", "size", "wrap", "origin")
_PAIRS = ("fences", "one_way")
_LAYERS: dict[str, dict[float, str]] = {
    "cost": {0: "#", inf: "#", 1: "."},
    "terrain": {},
    "walls": {0: ".", 1: "#"},
    "height": {},
}


def as_native(grid: Grid) -> str:
    return "\n".join(_lines(grid.definition(), grid.width)) + "\n"


def _lines(definition: Definition, columns: int) -> Iterator[str]:
    yield f"jejak = {VERSION}"
    yield f"columns = {columns}"
    yield from (f"{key} = {_toml(definition[key])}" for key in _RULES if key in definition)
    for key in (*_PAIRS, "portals"):
        if len(definition.get(key, ())):
            yield from (f"\n{key} = [", *(f"  {_toml(each)}," for each in definition[key]), "]")
    for key, marks in _LAYERS.items():
        if definition.get(key) is not None and (key in ("cost", "terrain") or np.any(definition[key])):
            yield from (f"\n{key} = '''", *rows_of(np.asarray(definition[key]), marks), "'''")
    for key in ("costs", "places"):
        if definition.get(key):
            yield f"\n[{key}]"
            yield from (f"{_key(name)} = {_toml(value)}" for name, value in definition[key].items())


def _key(name: object) -> str:
    return str(name) if re.fullmatch("[A-Za-z0-9_-]+", str(name)) else _toml(str(name))


def _toml(value: Any) -> str:
    if isinstance(value, Portal):
        fields = {"start": value.start, "end": value.end, "cost": value.cost, "two_way": value.two_way}
        return (
            "{"
            + ", ".join(f"{key} = {_toml(each)}" for key, each in fields.items() if each is not None)
            + "}"
        )
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, bool | str):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return repr(float(value)).removesuffix(".0")


def parse_native(text: str, name: str) -> Definition:
    import tomllib

    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not a whole .jejak file: {error}.") from error
    version = document.pop("jejak", None)
    if type(version) is not int or version < 1:
        raise InputError(f"{name} must begin with its version, as in 'jejak = {VERSION}'.")
    if version > VERSION:
        raise InputError(
            f"{name} is of version {version}, and this Jejak reads up to {VERSION}. Upgrade Jejak."
        )
    columns = document.pop("columns", None)
    if type(columns) is not int:
        raise InputError(f"{name} must give the map's width, as in 'columns = 20'.")
    definition = {}
    for key, value in document.items():
        check_choice(f"{name}: a key", key, [*_FORMS, *_LAYERS])
        if key in _LAYERS:
            definition[key] = _layer(value, key, columns, text, name)
            continue
        example, convert = _FORMS[key]
        try:
            definition[key] = convert(value)
        except (TypeError, ValueError, AttributeError, OverflowError) as error:
            raise InputError(f"{name}: {key} is {value!r:.80}; write it as in: {key} = {example}") from error
    return definition


def _layer(drawing: object, key: str, columns: int, text: str, name: str) -> Array:
    if not isinstance(drawing, str):
        raise InputError(f"{name}: {key} must be rows of text between ''' and '''.")
    opening = re.search(rf"^[ \t]*{key}[ \t]*=", text, re.MULTILINE)
    first = text.count("\n", 0, opening.start() if opening else 0) + 2
    lines = [
        Line(number, row) for number, row in enumerate(map(str.strip, drawing.split("\n")), first) if row
    ]
    check_map_size(columns, len(lines), f"{name}: {key}")
    marks = {mark: value for value, mark in reversed(_LAYERS[key].items())}
    if all(len(row) == columns for _, row in lines) or (columns > 1 and " " not in lines[0].text):
        symbols = character_symbols(lines, name)
        values = [
            float(marks[each]) if isinstance(each, str) and each in marks else each for each in symbols.values
        ]
        numbers = plain_numbers(symbols._replace(values=values), f"In {key}, a tile")
        if numbers.shape[1] != columns:
            raise InputError(f"{name}, line {first}: {key} has {numbers.shape[1]} columns, not {columns}.")
    else:
        numbers = np.array([_cells(line, columns, marks, name) for line in lines])
    return numbers != 0 if key == "walls" else numbers


def _cells(line: Line, columns: int, marks: dict[str, float], name: str) -> Array:
    cells = line.text.split()
    if len(cells) != columns:
        raise InputError(
            f"{name}, line {line.number} has {len(cells)} tiles, but the map has {columns} columns."
        )
    try:
        return np.array(list(map(marks.get, cells, cells)), float)
    except ValueError as error:
        raise InputError(f"{name}, line {line.number}: a tile must be a number ({error!s:.80}).") from error


def _of(*kinds: type) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if type(value) not in kinds or (type(value) is int and abs(value) >= 2**63):
            raise TypeError
        return value

    return check


_whole, _number, _truth = _of(int), _of(int, float), _of(bool)


def _tile(value: Any) -> tuple[int, int]:
    x, y = value
    return _whole(x), _whole(y)


def _pairs(value: Any) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    return [(_tile(a), _tile(b)) for a, b in _of(list)(value)]


def _portal(start: Any, end: Any, cost: Any = None, two_way: Any = True) -> Portal:
    return Portal(_tile(start), _tile(end), None if cost is None else _number(cost), _truth(two_way))


# For each key, an example to show, and what turns its value into Grid's.
_FORMS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "diagonal": ("true", _truth),
    "cut_corners": ("false", _truth),
    "jump": ("1", _number),
    "size": ("1", _whole),
    "wrap": ('"x"', _of(bool, str)),
    "origin": ("[0, 0]", _tile),
    "fences": ("[[[0, 0], [1, 0]]]", _pairs),
    "one_way": ("[[[0, 0], [1, 0]]]", _pairs),
    "portals": (
        "[{start = [0, 0], end = [5, 5], cost = 1, two_way = true}]",
        lambda portals: [_portal(**each) for each in _of(list)(portals)],
    ),
    "costs": (
        "{0 = 1, 1 = 3}",
        lambda costs: {_whole(int(kind)): _number(each) for kind, each in costs.items()},
    ),
    "places": ("{start = [1, 1]}", lambda places: {name: _tile(tile) for name, tile in places.items()}),
}
