"""A map's scene as text: plain ASCII, or in ANSI colours."""

from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from jejak.draw.map_scene import (
    FAINT,
    GOAL,
    INK,
    NEAR,
    PORTAL,
    ROUTE,
    START,
    WHITE,
    Array,
    Colour,
    Scene,
    short_number,
)
from jejak.grid import Tile
from jejak.texts.maps import CROPPED, SCALED

MOST_ROWS = 120
MARGIN = 2  # tiles shown round an area on a large map
_DENSITY = " .:%#"  # from no walls to only walls


class Cell(NamedTuple):
    text: str
    ink: Colour = INK
    paper: Colour | None = None


class Window(NamedTuple):
    """The part of the map that is shown."""

    left: int
    top: int
    width: int
    height: int

    @property
    def part(self) -> Any:
        return np.s_[self.top : self.top + self.height, self.left : self.left + self.width]

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile[0] - self.left < self.width and 0 <= tile[1] - self.top < self.height


def as_text(scene: Scene, columns: int, colour: bool, language: str) -> str:
    columns = max(columns, 1)
    window = _window(scene, columns)
    notes = []
    if window[2:] != scene.grid.shape[::-1]:
        last = f"{window.left + window.width - 1},{window.top + window.height - 1}"
        notes.append(CROPPED(language, first=f"{window.left},{window.top}", last=last))
    if window.width <= columns and window.height <= MOST_ROWS:
        rows = _tile_by_tile(scene, window, columns, colour)
    else:
        across = max(ceil(window.width / columns), ceil(window.height / MOST_ROWS / 2))
        rows = _scaled(scene, window, across, colour)
        notes.append(
            SCALED(language, width=scene.grid.width, height=scene.grid.height, across=across, down=2 * across)
        )
    return "\n".join([*map(_in_colour if colour else _plain, rows), *notes])


def _plain(row: list[Cell]) -> str:
    return "".join(cell.text for cell in row).rstrip()


def _in_colour(row: list[Cell]) -> str:
    runs = groupby(row, key=lambda cell: (*cell.ink, *(cell.paper or WHITE)))
    painted = (
        "\x1b[1;38;2;{};{};{};48;2;{};{};{}m".format(*style) + "".join(cell.text for cell in run)
        for style, run in runs
    )
    return "".join(painted) + "\x1b[0m"


def _window(scene: Scene, columns: int) -> Window:
    """The whole map, unless it is large and only an area of it matters."""
    height, width = scene.grid.shape
    if not scene.is_area or scene.values is None or (3 * width <= columns and 3 * height <= MOST_ROWS):
        return Window(0, 0, width, height)
    inside = np.isfinite(scene.values)
    for x, y in [*scene.starts, *scene.route.tolist()]:
        inside[y, x] = True
    xs, ys = (np.flatnonzero(inside.any(axis)).tolist() or [0] for axis in (0, 1))
    left, top = max(xs[0] - MARGIN, 0), max(ys[0] - MARGIN, 0)
    return Window(left, top, min(xs[-1] + MARGIN + 1, width) - left, min(ys[-1] + MARGIN + 1, height) - top)


def _marks(scene: Scene, colour: bool) -> dict[Tile, Cell]:
    """What stands on tiles. Later marks cover earlier ones."""
    marks = {tile: Cell("O", PORTAL) for portal in scene.grid.portals for tile in (portal.start, portal.end)}
    marks |= {(x, y): Cell("•" if colour else "*", ROUTE) for x, y in scene.route.tolist()}
    marks |= dict.fromkeys(scene.avoid, Cell("x"))
    for tile, label in scene.labels.items():
        text = "".join(filter(str.isprintable, label))
        marks[tile] = Cell(text, marks.get(tile, Cell("")).ink)
    for tiles, paper, letter in ((scene.goals, GOAL, "G"), (scene.starts, START, "S")):
        marks |= {
            tile: Cell(marks[tile].text if tile in scene.labels else letter, WHITE, paper) for tile in tiles
        }
    return marks


def _tile_by_tile(scene: Scene, window: Window, columns: int, colour: bool) -> list[list[Cell]]:
    room = columns // window.width
    marks = {tile: mark for tile, mark in _marks(scene, colour).items() if window.holds(tile)}
    ground = _ground(scene, window, room, colour)
    longest = max(len(cell.text) for cells in (*ground, marks.values()) for cell in cells)
    span = min(longest + 1, room)  # a gap between tiles also makes them about square
    papers = scene.colours(window.part).tolist()
    for (x, y), mark in marks.items():
        ground[y - window.top][x - window.left] = mark
    return [
        [
            Cell(_filling(cell.text, span), cell.ink, cell.paper or tuple(paper))
            for cell, paper in zip(*row, strict=True)
        ]
        for row in zip(ground, papers, strict=True)
    ]


def _filling(text: str, span: int) -> str:
    return text.ljust(span) if len(text) <= span else "+".ljust(span)


def _ground(scene: Scene, window: Window, room: int, colour: bool) -> list[list[Cell]]:
    """The costs in an area or a field where they fit; on a bare map, those of the ground."""
    cost = scene.cost[window.part]
    wall, floor = (Cell(" "), Cell(" ")) if colour else (Cell("#"), Cell("."))
    if scene.values is None:
        cells = {
            each: Cell(f"{each:g}" if each in range(10) else "~", FAINT) for each in np.unique(cost).tolist()
        }
        cells |= {1: floor, np.inf: wall}
        return [[cells[each] for each in row] for row in cost.tolist()]
    values = scene.values[window.part]
    texts = {each: short_number(each) for each in np.unique(values[np.isfinite(values)]).tolist()}
    fits = all(len(text) < room or len(text) == 1 for text in texts.values())
    cells = {each: Cell(text if fits else "o") for each, text in texts.items()}
    return [
        [cells.get(value, wall if each == np.inf else floor) for value, each in zip(*row, strict=True)]
        for row in zip(values.tolist(), cost.tolist(), strict=True)
    ]


def _scaled(scene: Scene, window: Window, across: int, colour: bool) -> list[list[Cell]]:
    """A character shows a block of tiles twice as tall as it is wide: in colour, as two halves."""
    if colour:
        halves = _block_means(scene.colours(window.part), across, across).round().astype(int)
        route = (scene.route - window[:2]) // across
        halves[route[:, 1], route[:, 0]] = ROUTE
        lower = np.vstack([halves[1::2], halves[-1:]])
        rows = [
            [Cell("▀", tuple(top), tuple(bottom)) for top, bottom in zip(*pair, strict=True)]
            for pair in zip(halves[::2].tolist(), lower.tolist(), strict=False)
        ]
    else:
        walls = _block_means(np.isinf(scene.cost[window.part]), across, 2 * across)
        rows = [
            [Cell(_DENSITY[each]) for each in row]
            for row in (walls * (len(_DENSITY) - 1)).round().astype(int)
        ]
        if scene.values is not None:
            for y, x in np.argwhere(_block_means(np.isfinite(scene.values[window.part]), across, 2 * across)):
                rows[y][x] = Cell("o", NEAR)
    marks = _marks(scene, colour)
    ends = [
        (tile, marks[tile]._replace(text=letter))
        for letter, tiles in (("G", scene.goals), ("S", scene.starts))
        for tile in tiles
    ]
    trail = [] if colour else [((x, y), Cell("*")) for x, y in scene.route.tolist()]
    for (x, y), mark in [*trail, *ends]:
        if window.holds((x, y)):
            rows[(y - window.top) // (2 * across)][(x - window.left) // across] = mark
    return rows


def _block_means(values: Array, across: int, down: int) -> Array:
    for axis, block in ((0, down), (1, across)):
        starts = np.arange(0, values.shape[axis], block)
        sizes = np.diff(starts, append=values.shape[axis]).reshape(-1, *[1] * (values.ndim - axis - 1))
        values = np.add.reduceat(values, starts, axis, np.float32) / sizes
    return values
