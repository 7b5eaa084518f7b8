"""The format of the 9th DIMACS Challenge: `c` comments, `p sp NODES ARCS`, and `a FROM TO WEIGHT` lines."""

import re
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jejak.errors import InputError
from jejak.graph.convert import from_arrays
from jejak.graph.edges import EdgeList
from jejak.graph.formats.options import LARGE_FILE
from jejak.limits import GRAPH_EDGES, check_limit

Arcs = tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any]]
"""Line numbers, tails, heads and weights."""

_FIRST_ARC = re.compile(r"^[ \t]*a[ \t]", re.MULTILINE | re.IGNORECASE)
_SIZES = re.compile(r"^[ \t]*p[ \t]+\w+[ \t]+(\d{1,18})[ \t]+(\d{1,18})\s*$", re.MULTILINE | re.IGNORECASE)


def looks_like(path: Path, text: str) -> bool:
    if path.suffix.lower() in (".gr", ".dimacs"):
        return True
    return bool(re.search(r"^(p sp \d+ \d+|a \d+ \d+ \d+)\s*$", text[:10_000], re.MULTILINE))


def parse(text: str, name: str) -> EdgeList:
    if "\n" not in text:
        text = text.replace("\r", "\n")
    first_arc = _FIRST_ARC.search(text)
    top = first_arc.start() if first_arc else len(text)
    sizes = _SIZES.search(text, 0, top)
    nodes, promised = map(int, sizes.groups()) if sizes else (0, 0)
    check_limit(f"{name}: the number of nodes", nodes, GRAPH_EDGES)
    check_limit(f"{name}: the number of edges", promised, GRAPH_EDGES)
    lines, tails, heads, weights = _arcs(text, top, name)
    if len(lines) < promised:
        raise InputError(
            f"{name} has {len(lines):,} arcs, but its p line says {promised:,}. Is it cut short?"
        )
    if not (sizes or len(lines)):
        raise InputError(f"{name} has no arcs. Write one on each line, such as: a 1 2 40")

    def where(edge: int) -> str:
        return f"{name}, line {lines[edge]}"

    edges = _declared(nodes, tails, heads, weights, where) if sizes else from_arrays(tails, heads, weights)
    return edges._replace(directed=True, where=where)


def _declared(
    nodes: int, tails: NDArray[Any], heads: NDArray[Any], weights: NDArray[Any], where: Callable[[int], str]
) -> EdgeList:
    """The nodes are 1 to `nodes`, or begin at 0 in a file that uses 0."""
    least = int(tails.all() and heads.all())
    higher = np.maximum(tails, heads)
    for edge in np.flatnonzero(higher >= least + nodes)[:1]:
        raise InputError(
            f"{where(edge)}: there is no node {higher[edge]}; the p line says {nodes:,} nodes, "
            f"which are {least} to {least + nodes - 1}."
        )
    return EdgeList(range(least, least + nodes), tails - least, heads - least, weights)


def _arcs(text: str, top: int, name: str) -> Arcs:
    if len(text) > LARGE_FILE:
        from jejak.graph.formats.bulk import plain_arcs

        _read_lines(text[:top], name)
        if arcs := plain_arcs(text, name, top):
            return arcs
    return _read_lines(text, name)


def _read_lines(text: str, name: str) -> Arcs:
    places: list[tuple[int, int, int]] = []
    weights = []
    for number, line in enumerate(StringIO(text.rstrip("\x1a"), newline=None), start=1):
        words = line.lower().split()
        if not words or words[0][0] in "c#" or (not places and _SIZES.match(line)):
            continue
        try:
            kind, tail, head, weight = words
            if kind != "a" or not all(end.isdecimal() and len(end) < 16 for end in (tail, head)):
                raise ValueError
            weights.append(float(weight))
            places.append((number, int(tail), int(head)))
        except ValueError:
            raise InputError(
                f"{name}, line {number}: {line.strip()!r:.80} is not an arc. "
                "Write 'a FROM TO WEIGHT' with whole numbers for nodes, or begin a comment with 'c'."
            ) from None
    lines, tails, heads = np.array(places, np.int64).reshape(-1, 3).T
    return lines, tails, heads, np.array(weights, np.float64)
