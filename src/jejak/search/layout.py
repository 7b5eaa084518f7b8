"""The shapes in which a problem can ask to be drawn. They are plain data: `teach` does the drawing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jejak.graph import Graph
    from jejak.grid import Grid


@dataclass(frozen=True)
class MapLayout:
    """States are the (x, y) tiles of a grid."""

    grid: "Grid"


@dataclass(frozen=True)
class GraphLayout:
    """States are the nodes of a graph."""

    graph: "Graph"


@dataclass(frozen=True)
class BoardLayout:
    """States, like `goal`, are tuples of rows of numbered tiles, with 0 for the blank."""

    goal: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class LettersLayout:
    """States are choices among `letters`; `used(state)` gives their positions, from 0, in order."""

    letters: Sequence[str]
    used: Callable[[Any], Sequence[int]]
    guess: str = ""


Layout = MapLayout | GraphLayout | BoardLayout | LettersLayout
