"""Jejak's own `.jejak` format: TOML that holds every rule of a grid, with its layers drawn as text."""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from enum import Enum
from math import inf, nan
from typing import Any

import numpy as np

from jejak.errors import InputError, check_choice
from jejak.grid import Grid, Portal, Tile
from jejak.grid.formats.symbols import Array, Costs, Definition, legend_from, symbol
from jejak.grid.formats.text import Line, character_symbols, rows_of
from jejak.limits import check_map_size

VERSION = 1
OPENING = re.compile(r"^[ \t]*jejak[ \t]*=", re.MULTILINE)

_RULES = ("diagonal", "cut_corners", "jump", "size", "wrap", "origin")
_LISTS = ("fences", "one_way", "portals", "kinds")
# The marks that a layer has beside numbers. Over terrain, "_" leaves a tile's cost to its kind.
_LAYERS: dict[str, dict[str, float]] = {"terrain": {}, "cost": {"#": inf, ".": 1, "_": nan}, "height": {}}


def as_native(grid: Grid) -> str:
    definition = grid.definition()
    if "terrain" in definition:
        definition |= _numbered_kinds(definition["terrain"], definition["costs"])
    definition["portals"] = [portal._asdict() for portal in definition["portals"]]
    return "\n".join(_lines(definition, grid.width)) + "\n"


def _numbered_kinds(terrain: Array, costs: Mapping[Hashable, float]) -> Definition:
    """The terrain as places in a list of kinds."""
    kinds = [{"name": _plain(kind), "cost": cost} for kind, cost in costs.items()]
    if len({kind["name"] for kind in kinds}) < len(kinds):
        raise InputError(f"Two of the kinds {list(costs)!r:.200} have one name. Rename one to save the map.")
    place = {kind: index for index, kind in enumerate(costs)}
    rows = [np.fromiter(map(place.__getitem__, row.tolist()), np.int32) for row in terrain]
    return {"kinds": kinds, "terrain": np.array(rows)}


def _plain(kind: object) -> Any:
    """A kind that is no number or string, such as a member of a plain Enum, is saved by its name."""
    kind = kind.item() if isinstance(kind, np.generic) else kind
    if isinstance(kind, Enum):
        return kind.value if isinstance(kind, int | str) else kind.name
    return kind if isinstance(kind, int | float | str) else str(kind)


def _lines(definition: Definition, columns: int) -> Iterator[str]:
    yield f"jejak = {VERSION}"
    yield f"columns = {columns}"
    yield from (f"{key} = {_toml(definition[key])}" for key in _RULES)
    for key in _LISTS:
        if definition.get(key):
            yield from (f"\n{key} = [", *(f"  {_toml(each)}," for each in definition[key]), "]")
    for key, marks in _LAYERS.items():
        if key in definition:
            yield from (f"\n{key} = '''", *rows_of(definition[key], marks), "'''")
    if definition["places"]:
        yield "\n[places]"
        yield from map(_entry, definition["places"].items())


def _entry(entry: tuple[object, Any]) -> str:
    key = str(entry[0])
    return f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else _toml(key)} = {_toml(entry[1])}"


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(_entry(each) for each in value.items() if each[1] is not None) + "}"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, float):
        return repr(float(value)).removesuffix(".0")
    return json.dumps(_plain(value), ensure_ascii=False).replace("\x7f", "\\u007f")


def parse_native(text: str, name: str, *, costs: Costs = None) -> Definition:
    document = _document(text, name)
    columns = document.pop("columns", None)
    if type(columns) is not int:
        raise InputError(f"{name} must give the map's width, as in 'columns = 20'.")
    definition: Definition = {}
    for key, value in document.items():
        check_choice(f"{name}: a key", key, [*_FORMS, *_LAYERS])
        if key in _LAYERS:
            definition[key] = _layer(value, key, columns, text, name)
            continue
        example, convert = _FORMS[key]
        try:
            definition[key] = convert(value)
        except (TypeError, ValueError, AttributeError) as error:
            raise InputError(f"{name}: {key} is {value!r:.80}; write it as in: {key} = {example}") from error
    kinds = definition.pop("kinds", [])
    if costs or "terrain" in definition:
        definition |= _named_kinds(definition.get("terrain"), kinds, costs, name)
    return definition


def _document(text: str, name: str) -> dict[str, Any]:
    import tomllib

    try:
        document = tomllib.loads(re.sub("\r+\n?", "\n", text) if "\r" in text else text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not a whole .jejak file: {error}.") from error
    version = document.pop("jejak", None)
    if type(version) is not int or version < 1:
        raise InputError(f"{name} must begin with its version, as in 'jejak = {VERSION}'.")
    if version > VERSION:
        raise InputError(f"{name} is of version {version}; this Jejak reads up to {VERSION}. Upgrade Jejak.")
    return document


def _named_kinds(places: Array | None, kinds: list[tuple[Any, float]], costs: Costs, name: str) -> Definition:
    if places is None or not kinds:
        raise InputError(f"{name}: costs for kinds of ground need both 'terrain' and 'kinds' in the file.")
    for y, x in np.argwhere(~np.isin(places, range(len(kinds))))[:1].tolist():
        raise InputError(
            f"{name}: the terrain at tile ({x}, {y}) is {places[y, x]:g}; "
            f"it must be a place in the list of kinds, from 0 to {len(kinds) - 1}."
        )
    names, other = [kind for kind, _ in kinds], legend_from(None, costs)
    for kind in other:
        check_choice(f"{name}: the kind of ground", kind, map(symbol, names))
    terrain = np.array(names, None if len(set(map(type, names))) == 1 else object)[places.astype(np.int32)]
    return {"terrain": terrain, "costs": {kind: other.get(symbol(kind), cost) for kind, cost in kinds}}


def _layer(drawing: object, key: str, columns: int, text: str, name: str) -> Array:
    if not isinstance(drawing, str):
        raise InputError(f"{name}: {key} must be rows of text between ''' and '''.")
    opening = re.search(rf"^[ \t]*{key}[ \t]*=", text, re.MULTILINE)
    first = text.count("\n", 0, opening.start() if opening else 0) + 2
    numbered = enumerate(map(str.strip, drawing.split("\n")), first)
    lines, marks = [Line(number, row) for number, row in numbered if row], _LAYERS[key]
    check_map_size(columns, len(lines), f"{name}: {key}")
    if columns == 1 or len(lines[0].text.split()) > 1:
        return np.array([_cells(line, columns, marks, name) for line in lines])
    symbols = character_symbols(lines, name)
    if symbols.codes.shape[1] != columns:
        raise InputError(f"{name}, line {first} has {symbols.codes.shape[1]} tiles, not {columns}.")
    for value in symbols.values:
        if isinstance(value, str) and value not in marks:
            symbols.refuse(value, f"In {key}, a tile is one of: {' '.join(marks)} 0-9.")
    return symbols.spread([marks[each] if isinstance(each, str) else each for each in symbols.values])


def _cells(line: Line, columns: int, marks: dict[str, float], name: str) -> Array:
    cells = line.text.split()
    if len(cells) != columns:
        raise InputError(f"{name}, line {line.number} has {len(cells)} tiles, not {columns}.")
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


_whole, _number, _truth, _list = _of(int), _of(int, float), _of(bool, int), _of(list)


def _tile(value: Any) -> Tile:
    x, y = value
    return _whole(x), _whole(y)


def _pairs(value: Any) -> list[tuple[Tile, Tile]]:
    return [(_tile(a), _tile(b)) for a, b in _list(value)]


def _portal(start: Any, end: Any, cost: Any = None, two_way: Any = True) -> Portal:
    return Portal(_tile(start), _tile(end), None if cost is None else _number(cost), _truth(two_way))


def _kind(name: Any, cost: Any) -> tuple[Any, float]:
    return _of(str, int, float, bool)(name), _number(cost)


# For each key, an example to show, and what turns its value into Grid's.
_FORMS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "diagonal": ("true", _truth),
    "cut_corners": ("false", _of(bool, int, str)),
    "jump": ("1", _number),
    "size": ("1", _whole),
    "wrap": ('"x"', _of(bool, int, str)),
    "origin": ("[0, 0]", _tile),
    "fences": ("[[[0, 0], [1, 0]]]", _pairs),
    "one_way": ("[[[0, 0], [1, 0]]]", _pairs),
    "portals": (
        "[{start = [0, 0], end = [5, 5], cost = 1, two_way = true}]",
        lambda portals: [_portal(**each) for each in _list(portals)],
    ),
    "kinds": ('[{name = "mud", cost = 3}]', lambda kinds: [_kind(**each) for each in _list(kinds)]),
    "places": ("{start = [1, 1]}", lambda places: {name: _tile(tile) for name, tile in places.items()}),
}
