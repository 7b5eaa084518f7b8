"""The `.map` files of the Moving AI benchmarks."""

import re

from jejak.errors import InputError
from jejak.grid.formats.symbols import Costs, Definition, Symbol, Walls, costs_of, legend_from
from jejak.grid.formats.text import Line, character_symbols, filled_lines
from jejak.limits import check_map_size

# Water can be crossed only by a unit that starts in it, so on foot it is a wall.
LEGEND: dict[Symbol, float] = {".": 1, "G": 1, "S": 1, "@": 0, "O": 0, "T": 0, "W": 0}
OPENING = re.compile(r"^[ \t]*(type[ \t]+\w+|(height|width)[ \t]+\d+)[ \t\r]*$", re.IGNORECASE | re.MULTILINE)


def parse_movingai(text: str, name: str, *, wall: Walls = None, costs: Costs = None) -> Definition:
    lines = [Line(number, row.strip()) for number, row in filled_lines(text, name)]
    end = next((index for index, line in enumerate(lines[:40]) if line.text.casefold() == "map"), None)
    if end is None:
        raise InputError(f"{name} has no line that says 'map' between its header and its rows.")
    width, height = (_side(lines[:end], side, name) for side in ("width", "height"))
    check_map_size(width, height, name)
    rows = lines[end + 1 :]
    if len(rows) != height or len(rows[0].text) != width:
        found = f"{len(rows[0].text)}x{len(rows)}" if rows else "missing"
        raise InputError(f"{name}: the header says {width}x{height} tiles, but the rows are {found}.")
    legend = LEGEND | {str(key).lower(): cost for key, cost in LEGEND.items()} | legend_from(wall, costs)
    rule = "In a Moving AI map '.', 'G' and 'S' are open, and '@', 'O', 'T' and 'W' are walls."
    symbols = character_symbols(rows, name)
    return {"cost": symbols.spread(costs_of(symbols, legend, rule))}


def _side(header: list[Line], side: str, name: str) -> int:
    for number, row in header:
        word, *rest = row.split()
        if word.casefold() == side:
            if len(rest) == 1 and re.fullmatch("[0-9]{1,18}", rest[0]):
                return int(rest[0])
            raise InputError(f"{name}, line {number} is {row[:40]!r}; the {side} must be a whole number.")
    raise InputError(f"{name} does not give its {side}. Add a line such as '{side} 512' above 'map'.")
