"""The options of every command that reads a graph file."""

import sys
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cyclopts import Parameter

from jejak.cli.common import Encoding
from jejak.errors import InputError

if TYPE_CHECKING:
    from jejak.graph import Graph

Delimiter = Annotated[str | None, Parameter(help="What separates the cells: a character, tab or space.")]
DecimalMark = Annotated[Literal[".", ","] | None, Parameter(help="The mark that begins decimals.")]
SheetName = Annotated[str | None, Parameter(help="The sheet to read from a workbook.")]


@Parameter(name="*", group="Reading a graph")
@dataclass(frozen=True, kw_only=True)
class GraphOptions:
    directed: Annotated[bool, Parameter(help="Each edge goes one way only.")] = False
    undirected: Annotated[bool, Parameter(help="Each edge goes both ways, at its lowest weight.")] = False
    layout: Annotated[
        Literal["edges", "matrix", "dimacs"] | None, Parameter(help="How the file lists the edges.")
    ] = None
    weight: Annotated[str | None, Parameter(help="The header of the column of weights.")] = None
    zero: Annotated[
        Literal["edge", "none"] | None, Parameter(help="Whether 0 in a matrix is a free edge, or none.")
    ] = None
    encoding: Encoding = None
    delimiter: Delimiter = None
    decimal: DecimalMark = None
    sheet: SheetName = None

    def load(self, file: Path) -> "Graph":
        from jejak.graph import Graph

        if self.directed and self.undirected:
            raise InputError("--directed and --undirected contradict each other; give one.")
        graph = Graph.load(
            file,
            self.directed if self.directed or self.undirected else None,
            layout=self.layout,
            weight=self.weight,
            zero=self.zero,
            encoding=self.encoding,
            delimiter=self.delimiter,
            decimal=self.decimal,
            sheet=self.sheet,
        )
        _warn_of_twins(graph, file)
        return graph

    def heuristic(self, file: Path, graph: "Graph", sheet: str | None = None) -> dict[Any, float]:
        """Read the heuristic table that goes with `graph`. It has its own `sheet`."""
        from jejak.graph import load_heuristic

        return load_heuristic(
            file, graph, encoding=self.encoding, delimiter=self.delimiter, decimal=self.decimal, sheet=sheet
        )


def _warn_of_twins(graph: "Graph", file: Path) -> None:
    """Names that differ only in letter case are two nodes, which in a typed file is more often a slip."""
    seen: dict[str, Any] = {}
    for node in islice(graph, 10_000):
        if (twin := seen.setdefault(str(node).casefold(), node)) != node:
            print(f"jejak: note: in {file}, {twin!r} and {node!r} are different nodes.", file=sys.stderr)
            return
