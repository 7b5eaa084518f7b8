"""Edges as arrays: checking them, merging parallel ones, and sorting them by node."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jejak.errors import InputError
from jejak.graph.nodes import Node
from jejak.limits import GRAPH_EDGES, check_limit
from jejak.texts import number

HEAVIEST = 1e300  # so that no route's cost overflows
ARC = np.dtype([("weight", np.float64), ("head", np.uint32), ("tail", np.uint32)], align=True)
ASK_DIRECTION = "Is the graph directed? Say --directed or --undirected (in Python, directed=True or False)."


class EdgeList(NamedTuple):
    """Edges in the order in which they were listed, from node number `tails[i]` to `heads[i]`."""

    names: Sequence[Node]
    tails: NDArray[Any]
    heads: NDArray[Any]
    weights: NDArray[np.float64]
    directed: bool | None = None  # None: not stated
    where: Callable[[int], str] | None = None  # the file and line of an edge

    def describe(self, edge: int) -> str:
        place = f"{self.where(edge)}: the" if self.where else "The"
        return f"{place} edge from {self.names[self.tails[edge]]!r} to {self.names[self.heads[edge]]!r}"


def as_weight(value: Any, edge: str) -> float:
    """`value` as the weight of the `edge` so described, or an InputError."""
    try:
        if isinstance(value, str | bytes):
            raise TypeError
        weight = float(value)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{edge} has the weight {value!r}; it must be a number.") from None
    if not weight >= 0:
        raise InputError(f"{edge} has the weight {weight:g}; it must be 0 or more.")
    if HEAVIEST < weight < np.inf:
        raise InputError(f"{edge} has the weight {weight:g}, past the limit of {HEAVIEST:g}.")
    return weight


def from_tuples(edges: Iterable[Sequence[Any]] | Mapping[Node, Any], nodes: Iterable[Node] = ()) -> EdgeList:
    """Number the nodes of `(a, b, weight)` and `(a, b)` edges in the order in which they turn up."""
    if isinstance(edges, str | bytes) or not isinstance(edges, Iterable):
        raise InputError(f"edges is {edges!r}; it must list (from, to, weight). For a file, use Graph.load.")
    if isinstance(edges, Mapping):
        nodes, edges = [*nodes, *edges], _from_neighbours(edges)
    try:
        numbers = {node: place for place, node in enumerate(dict.fromkeys(nodes))}
    except TypeError as error:
        raise InputError(f"nodes must list hashable names: {error}.") from None
    tails, heads = [], []
    weights: list[float] = []
    for edge in edges:
        try:
            if isinstance(edge, str):
                raise TypeError
            a, b, weight = (*edge, 1) if len(edge) == 2 else edge
            tails.append(numbers.setdefault(a, len(numbers)))
            heads.append(numbers.setdefault(b, len(numbers)))
        except (TypeError, ValueError):
            raise InputError(
                f"Edge {len(weights) + 1} is {edge!r}; "
                "it must be (from, to, weight) or (from, to), with hashable node names."
            ) from None
        if type(weight) not in (int, float) or not 0 <= weight <= HEAVIEST:
            weight = as_weight(weight, f"The edge from {a!r} to {b!r}")
        weights.append(weight)
    ends = np.array([tails, heads], np.uint32)
    return EdgeList(list(numbers), ends[0], ends[1], np.array(weights, np.float64))


def _from_neighbours(graph: Mapping[Node, Any]) -> Iterable[Sequence[Any]]:
    for node, neighbours in graph.items():
        if isinstance(neighbours, Mapping):
            yield from ((node, neighbour, weight) for neighbour, weight in neighbours.items())
        elif isinstance(neighbours, str | bytes) or not isinstance(neighbours, Iterable):
            raise InputError(
                f"The neighbours of {node!r} are {neighbours!r}; give {{node: weight}}, or a list."
            )
        else:
            yield from ((node, *each) if _is_weighted(each, node) else (node, each) for each in neighbours)


def _is_weighted(neighbour: Any, node: Node) -> bool:
    """Whether it is `(node, weight)`. Among nodes such as `(x, y)`, such a pair begins with a tuple."""
    if not isinstance(neighbour, tuple | list) or len(neighbour) != 2:
        return False
    if isinstance(node, tuple):
        return isinstance(neighbour[0], tuple) and not (node and isinstance(node[0], tuple))
    return True


def checked(edges: EdgeList) -> EdgeList:
    """The edges with sound weights and a settled direction. Parallel edges become the first and cheapest."""
    check_limit("The number of edges", len(edges.tails), GRAPH_EDGES)
    if edges.directed not in (None, True, False):
        raise InputError(f"directed is {edges.directed!r}; it must be True or False.")
    weights = edges.weights
    for edge in np.flatnonzero(~(weights >= 0) | ((weights > HEAVIEST) & (weights < np.inf)))[:1]:
        as_weight(weights[edge], edges.describe(edge))
    tails, heads = edges.tails.astype(np.uint32), edges.heads.astype(np.uint32)
    low, high = (tails, heads) if edges.directed else (np.minimum(tails, heads), np.maximum(tails, heads))
    order, pairs = sorted_stably(low.astype(np.int64) * len(edges.names) + high)
    weights = weights + 0.0  # a copy, in which -0.0 is 0.0
    repeats = pairs[1:] == pairs[:-1]
    if repeats.any():
        again = np.concatenate([[False], repeats])
        parallel = again | np.roll(again, -1)
        members, starts = order[parallel], np.flatnonzero(~again[parallel])
        if edges.directed is None:
            _check_both_ways_agree(edges, members, starts)
        weights[members[starts]] = np.minimum.reduceat(weights[members], starts)
        kept = np.ones(len(weights), bool)
        kept[order[again]] = False
        tails, heads, weights = tails[kept], heads[kept], weights[kept]
    return EdgeList(edges.names, tails, heads, weights, bool(edges.directed))


def _check_both_ways_agree(edges: EdgeList, members: NDArray[Any], starts: NDArray[Any]) -> None:
    """`members` lists the edges that share their ends with another, in groups that begin at `starts`."""
    rising, weights = edges.tails[members] < edges.heads[members], edges.weights[members]
    up, down = (np.fmin.reduceat(np.where(way, weights, np.nan), starts) for way in (rising, ~rising))
    clashes = np.flatnonzero((up < down) | (down < up))
    if len(clashes):
        group = clashes[members[starts[clashes]].argmin()]
        there, back = (up, down) if rising[starts[group]] else (down, up)
        raise InputError(
            f"{edges.describe(members[starts[group]])} has the weight {number(there[group])}, "
            f"but the way back has {number(back[group])}. {ASK_DIRECTION}"
        )


def sorted_stably(keys: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The order that sorts whole numbers and keeps equal ones as they were, and the sorted numbers."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 63:
        order = np.argsort(keys, kind="stable")
        return order, keys[order]
    # NumPy sorts values many times faster than it sorts indices, so each index rides in its key's low bits.
    packed = np.left_shift(keys, bits, dtype=np.int64)
    packed |= np.arange(len(keys))
    packed.sort()
    order = packed & ((1 << bits) - 1)
    packed >>= bits
    return order, packed


def row_starts(rows: NDArray[Any], count: int) -> NDArray[np.uint32]:
    """Where each of `count` rows begins once its entries are sorted by row, and then where the last ends."""
    starts = np.zeros(count + 1, np.uint32)
    np.cumsum(np.bincount(rows, minlength=count), out=starts[1:])
    return starts


class Adjacency(NamedTuple):
    """Every edge as two arcs, one seen from each end, sorted by node and otherwise as listed.

    The arcs out of node v are `arcs[first[v]:first[v + 1]]`. Those into it, turned round, are at
    `v + backward`; in a two-way graph they are the same ones, and `backward` is 0.
    """

    first: NDArray[np.uint32]
    arcs: NDArray[Any]
    backward: int
    edges: NDArray[np.uint32]  # the edge that each arc belongs to

    def span(self, row: int) -> slice:
        return slice(self.first[row], self.first[row + 1])


def adjacency(edges: EdgeList) -> Adjacency:
    backward = len(edges.names) if edges.directed else 0
    arcs = np.empty((len(edges.tails), 2), ARC)
    arcs["weight"] = edges.weights[:, None]
    arcs["tail"][:, 0] = arcs["head"][:, 1] = edges.tails
    arcs["head"][:, 0] = arcs["tail"][:, 1] = edges.heads
    order, rows = sorted_stably(np.column_stack([edges.tails, edges.heads + backward]).ravel())
    first = row_starts(rows, len(edges.names) + backward)
    # NumPy moves 16-byte numbers faster than it moves 16-byte records.
    by_row = arcs.ravel().view(np.complex128).take(order).view(ARC)
    return Adjacency(first, by_row, backward, (order >> 1).astype(np.uint32))
