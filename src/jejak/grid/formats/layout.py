"""The `.lay` mazes of the Berkeley AI course: walls, pellets, a player and ghosts."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from jejak.files import FilePath, read_text
from jejak.grid import Grid, Tile
from jejak.grid.formats.symbols import (
    Costs,
    Definition,
    Symbol,
    Symbols,
    Walls,
    costs_of,
    legend_from,
)
from jejak.grid.formats.text import character_symbols, filled_lines, padded, without_title

_GHOSTS: tuple[Symbol, ...] = (1.0, 2.0, 3.0, 4.0, "G", "g")
_OPEN: tuple[Symbol, ...] = ("", ".", "o", "O", "P", "p", *_GHOSTS)
LEGEND: dict[Symbol, float] = {"%": 0, "#": 0} | dict.fromkeys(_OPEN, 1.0)


@dataclass(frozen=True)
class Layout:
    """A maze and what lies in it. Tiles are listed in reading order, ghosts by their number first."""

    grid: Grid
    _symbols: Symbols

    @cached_property
    def pellets(self) -> list[Tile]:
        return self._symbols.tiles_with(".", most=None)

    @cached_property
    def power_pellets(self) -> list[Tile]:
        return self._symbols.tiles_with("o", most=None) + self._symbols.tiles_with("O", most=None)

    @property
    def player(self) -> Tile | None:
        return _characters(self._symbols).get("player")

    @property
    def ghosts(self) -> list[Tile]:
        return [tile for name, tile in _characters(self._symbols).items() if name.startswith("ghost")]


def read_layout(path: FilePath, *, encoding: str | None = None, **rules: Any) -> Layout:
    """Read a `.lay` file with its pellets. `rules` are those of Grid."""
    return parse_layout(read_text(path, encoding), str(path), **rules)


def parse_layout(text: str, name: str = "The layout", **rules: Any) -> Layout:
    symbols = _symbols(text, name)
    return Layout(Grid(**_definition(symbols, {}) | rules), symbols)


def parse_lay(text: str, name: str, *, wall: Walls = None, costs: Costs = None) -> Definition:
    return _definition(_symbols(text, name), legend_from(wall, costs))


def _symbols(text: str, name: str) -> Symbols:
    lines = without_title(filled_lines(text, name), LEGEND)
    return character_symbols(padded(lines, name), name)


def _definition(symbols: Symbols, legend: dict[Symbol, float]) -> Definition:
    rule = "In a layout '%' is a wall, '.' and 'o' are pellets, 'P' is the player and 'G' a ghost."
    cost = symbols.spread(costs_of(symbols, LEGEND | legend, rule))
    places = _characters(symbols)
    if "player" in places:
        places["start"] = places["player"]
    if "." in symbols.values and (symbols.codes == symbols.values.index(".")).sum() == 1:
        places["goal"] = symbols.tiles_with(".")[0]  # the course's search mazes have one pellet
    return {"cost": cost, "places": places}


def _characters(symbols: Symbols) -> dict[str, Tile]:
    players = symbols.tiles_with("P") + symbols.tiles_with("p")
    ghosts = [tile for mark in _GHOSTS for tile in symbols.tiles_with(mark)]
    named = {f"ghost{number}": tile for number, tile in enumerate(ghosts, start=1)}
    return {"player": players[0]} | named if players else named
