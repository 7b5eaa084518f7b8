"""What a caller may say about a graph file."""

from math import isqrt
from typing import Literal, NamedTuple

from jejak.graph.convert import Zero
from jejak.limits import GRAPH_EDGES
from jejak.sheets import Bounds

Layout = Literal["edges", "matrix", "dimacs"]

LARGE_FILE = 400_000  # characters; from here on, the compiled scanner repays loading Numba
BOUNDS = Bounds(GRAPH_EDGES, isqrt(GRAPH_EDGES), f"{GRAPH_EDGES:,} edges or cells of a matrix")


class Options(NamedTuple):
    """The keywords of `Graph.load`. None leaves each to what the file shows."""

    directed: bool | None = None
    layout: Layout | None = None
    weight: str | None = None
    zero: Zero | None = None
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    sheet: str | None = None
