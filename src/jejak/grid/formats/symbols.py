"""What the characters or cells of a map stand for. Every format that is a table of them ends here."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import inf
from numbers import Real
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from jejak.errors import InputError
from jejak.grid import Tile

Array = NDArray[Any]
Symbol = str | float
Walls = Symbol | Iterable[Symbol] | None
Costs = Mapping[Any, float] | None
Definition = dict[str, Any]
"""The keywords of a Grid."""

MOST_PLACES = 100_000
MOST_KINDS = 256  # more values than this are costs, not kinds of ground
PLACES = {"S": "start", "G": "goal", "s": "start", "g": "goal"}
USUAL: dict[Symbol, float] = {"#": 0, "█": 0, "-": 0, ".": 1, "·": 1, "S": 1, "G": 1, "s": 1, "g": 1}


class Symbols(NamedTuple):
    """A map as it was written. Tile (x, y) holds `values[codes[y, x]]`."""

    name: str
    values: list[Symbol]
    codes: Array
    where: Callable[[int], str]  # the place of a row in its file

    def tiles_with(self, value: Symbol, most: int | None = MOST_PLACES) -> list[Tile]:
        """In reading order."""
        if value not in self.values:
            return []
        found = self.codes == self.values.index(value)
        if most and (count := np.count_nonzero(found)) > most:
            raise InputError(f"{self.name} has {value!r} {count:,} times, past the limit of {most:,}.")
        return [(x, y) for y, x in np.argwhere(found).tolist()]

    def refuse(self, value: Symbol, why: str) -> NoReturn:
        found = self.codes == self.values.index(value)
        y, x = divmod(int(found.argmax()), found.shape[1])
        shown = f"{value:g}" if isinstance(value, float) else repr(value[:40]) if value else "empty"
        raise InputError(f"{self.where(y)}: tile ({x}, {y}) is {shown}. {why}")

    def spread(self, numbers: list[float]) -> Array:
        """An array with each value's number in its place, in single bytes where those hold them."""
        table = np.array(numbers, float)
        if np.all((table >= 0) & (table <= 255) & (table == np.floor(table))):
            table = table.astype(np.uint8)
            if self.codes.dtype == np.uint8:
                spread = self.codes.tobytes().translate(table.tobytes().ljust(256))
                return np.frombuffer(spread, np.uint8).reshape(self.codes.shape)
        return np.asarray(table[self.codes])


class Numbers(NamedTuple):
    """A map of numbers alone."""

    name: str
    array: Array
    where: Callable[[int], str]

    def coded(self) -> Symbols:
        with np.errstate(invalid="ignore"):
            codes: Array = self.array.astype(np.uint8)
        if np.array_equal(codes, self.array):  # the usual case, which needs no sorting
            kinds, codes = coded_bytes(codes.tobytes())
            values = np.frombuffer(kinds, np.uint8)
        else:
            values = np.unique(self.array)
            codes = values.searchsorted(self.array)
        return Symbols(self.name, values.astype(float).tolist(), codes.reshape(self.array.shape), self.where)


def coded_bytes(data: bytes) -> tuple[bytes, Array]:
    """The different bytes, and which of them stands in each place."""
    found, rest = b"", data
    while rest:
        new = bytes(dict.fromkeys(rest[:: len(rest) // 500 + 1]))  # a sample finds most of them in one pass
        found, rest = found + new, rest.translate(None, new)
    return found, np.frombuffer(data.translate(bytes.maketrans(found, bytes(range(len(found))))), np.uint8)


def symbol(value: object) -> Symbol:
    """One spelling for each symbol, so that 3, 3.0 and "3" are the same."""
    if isinstance(value, Real | np.bool_):
        return float(value)
    if not isinstance(value, str):
        raise InputError(f"{value!r} cannot stand in a map; give a character or a number.")
    try:
        number = float(value)
    except ValueError:
        return {"TRUE": 1.0, "FALSE": 0.0}.get(value.upper(), value.strip())
    return number if number == number else value


def legend_from(wall: Walls, costs: Costs) -> dict[Symbol, float]:
    """The cost of each symbol that the options name."""
    if costs is not None and not isinstance(costs, Mapping):
        raise InputError(f"costs is {costs!r}; it must map each symbol to its cost, as in {{'~': 3}}.")
    for key, cost in (costs or {}).items():
        if not (isinstance(cost, Real) and float(cost) >= 0):
            raise InputError(f"The cost of {key!r} is {cost!r}; it must be a number, 0 or more.")
    walls = (
        [] if wall is None else wall if isinstance(wall, Iterable) and not isinstance(wall, str) else [wall]
    )
    legend = {symbol(key): float(cost) for key, cost in (costs or {}).items()}
    return legend | dict.fromkeys(map(symbol, walls), 0.0)


def ground(symbols: Symbols | Numbers, wall: Walls = None, costs: Costs = None) -> Definition:
    """The costs and places of a map in the usual symbols. With `costs`, the symbols are kinds of ground."""
    legend = legend_from(wall, costs)
    if isinstance(symbols, Numbers):
        array = symbols.array
        if not legend and array.min() >= 0 and np.any((array != 0) & (array != 1)):
            return {"cost": array}
        symbols = symbols.coded()
    numbers = [value for value in symbols.values if isinstance(value, float)]
    are_ids = len(numbers) == len(symbols.values) and all(
        each % 1 == 0 and abs(each) < 2**31 for each in numbers
    )
    if costs and are_ids and all(isinstance(key, float) for key in legend):
        return _numbered_terrain(symbols, numbers, legend)
    _settle_zero(symbols, legend)
    if not {".", "·"} & set(symbols.values) and all(legend.get(each) == 0 for each in numbers):
        legend.setdefault("", 1.0)  # only the walls were filled in
    known = costs_of(symbols, USUAL | legend, "'#' is a wall, '.' costs 1, and a number is its cost.")
    letters = {letter: name for letter, name in PLACES.items() if letter not in legend}
    places = places_by(symbols, letters)
    if not costs or len(known) > MOST_KINDS:
        return {"cost": symbols.spread(known), "places": places}
    kinds = ["." if each in letters else spelling(each) for each in symbols.values]
    by_kind = {spelling(key): cost for key, cost in legend.items()} | dict(zip(kinds, known, strict=True))
    by_kind |= {".": legend["."]} if "." in legend else {}
    return {"terrain": np.array(kinds)[symbols.codes], "costs": by_kind, "places": places}


def spelling(value: Symbol) -> str:
    return value if isinstance(value, str) else repr(value).removesuffix(".0")


def _settle_zero(symbols: Symbols, legend: dict[Symbol, float]) -> None:
    """0 is a wall, as any cost of 0 is, unless another number is. Among only 0 and 1, it must be said."""
    marks = set(symbols.values) - set(PLACES)
    if 0.0 in marks and marks <= {0.0, 1.0} and not {0.0, 1.0} & legend.keys():
        raise InputError(
            f"{symbols.name} holds only 0 and 1, and either could be the wall. "
            "Say which: --wall 1 or --wall 0 (in Python, wall=1 or wall=0)."
        )
    if any(isinstance(key, float) and cost in (0, inf) for key, cost in legend.items()):
        legend.setdefault(0.0, 1.0)


def _numbered_terrain(symbols: Symbols, kinds: list[float], legend: dict[Symbol, float]) -> Definition:
    for kind in kinds:
        if kind not in legend:
            symbols.refuse(
                kind, f"Give that kind of ground a cost too: --cost {kind:g}=N (in Python, costs=)."
            )
    known = {int(key): cost for key, cost in legend.items() if isinstance(key, float) and key.is_integer()}
    return {"terrain": symbols.spread(kinds).astype(np.int32), "costs": known}


def costs_of(symbols: Symbols, legend: Mapping[Symbol, float], rule: str) -> list[float]:
    """Each value's cost: what the legend says, or else the number that is written there."""
    numbers = []
    for value in symbols.values:
        cost = legend.get(value, value)
        if isinstance(cost, str) or not cost >= 0:
            typed = spelling(value)[:40]
            symbols.refuse(
                value,
                f"{rule if isinstance(cost, str) else 'A cost must be 0 or more.'} Say what this is: "
                f'--wall="{typed}" or --cost="{typed}=1" (in Python, wall= or costs=).',
            )
        numbers.append(0.0 if cost == inf else cost)
    return numbers


def places_by(symbols: Symbols, letters: Mapping[str, str]) -> dict[str, Tile]:
    return numbered((name, tile) for letter, name in letters.items() for tile in symbols.tiles_with(letter))


def numbered(named: Iterable[tuple[str, Tile]]) -> dict[str, Tile]:
    """Places by name, where the second "goal" is "goal2"."""
    places: dict[str, Tile] = {}
    count: Counter[str] = Counter()
    for name, tile in named:
        unique = name
        while unique in places:
            count[name] += 1
            unique = f"{name}{count[name] + 1}"
        places[unique] = tile
    return places


def plain_numbers(symbols: Symbols | Numbers, what: str) -> Array:
    """A table of heights or kinds. The mark of a wall or of plain ground stands for 0."""
    if isinstance(symbols, Numbers):
        if np.isfinite(symbols.array).all():
            return symbols.array
        symbols = symbols.coded()
    for value in symbols.values:
        if (value not in USUAL and value != "") if isinstance(value, str) else not abs(value) < inf:
            symbols.refuse(value, f"{what} must be a number.")
    return symbols.spread([value if isinstance(value, float) else 0.0 for value in symbols.values])
