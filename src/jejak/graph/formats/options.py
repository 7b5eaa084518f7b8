"""What a caller may say about a graph file."""

from typing import Literal, NamedTuple

from jejak.graph.convert import Zero

Layout = Literal["edges", "matrix", "dimacs"]

LARGE_FILE = 400_000  # characters; from here on, the compiled scanner repays loading Numba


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
