"""The part of a map on which a search is shown."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from jejak.grid import Grid, Tile
from jejak.search import Problem

_MARGIN = 6
_WHOLE_SIDE = 32  # past this many tiles a side, a phone shows the whole map too small to follow


class Window(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def goals_of(problem: Problem[Any]) -> list[Tile]:
    return list(getattr(problem, "goals", [] if problem.goal is None else [problem.goal]))


def window_on(grid: Grid, tiles: Iterable[Tile]) -> Window:
    """A small map whole; of a large one, only the surroundings of the `tiles`."""
    if max(grid.shape) <= _WHOLE_SIDE:
        return Window(0, 0, grid.width, grid.height)
    xs, ys = zip(*tiles, strict=True)
    margin = max(_MARGIN, max(max(xs) - min(xs), max(ys) - min(ys)) // 12)
    left, top = max(min(xs) - margin, 0), max(min(ys) - margin, 0)
    right, bottom = min(max(xs) + margin + 1, grid.width), min(max(ys) + margin + 1, grid.height)
    return Window(left, top, right - left, bottom - top)
