"""The Python front of the kernels: it owns their memory, a set for each thread."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from struct import Struct
from threading import local
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from jejak.compiled.heap import SPARE
from jejak.compiled.jit import direct
from jejak.graph.edges import Adjacency
from jejak.graph.kernels import LABEL, find_routes, spread
from jejak.graph.trips import TRIP, UNSURE

Finder = Callable[[NDArray[Any]], int]
"""Answers the first few of some trips into its router's `found`, and returns their number."""

Answer = tuple[NDArray[np.intp], float]
"""The numbers of a route's nodes, and its cost."""

CLIMB = np.dtype([("cost", np.float64), ("way", np.uint32), ("origin", np.uint32)], align=True)
"""What a search of a hierarchy knows of an ancestor: it got there by `way`, from the depth `origin`."""

_NO_TABLE = np.empty(0, np.int32)
_BATCH_NODES = 1 << 16  # room for the routes of one kernel call
# One TRIP's start and goal, and its length and cost. NumPy would take longer than a short search.
_ask, _answer = Struct("qq").pack_into, Struct("24xqd").unpack


class Prepared(Protocol):
    """What `prepare()` builds."""

    def finder(self, router: "Router") -> Finder:
        """A search that works in this thread's scratch arrays."""

    def update(self, router: "Router", tail: int, head: int, weight: float) -> None:
        """Take note that the edge from `tail` to `head` now has this weight."""


class Router(local):
    """Queries on node numbers. Each thread that uses a Router gets its own scratch arrays."""

    def __init__(self, adjacency: Adjacency, nodes: int, prepared: Prepared | None = None) -> None:
        self.adjacency, self.nodes, self.prepared = adjacency, nodes, prepared
        # A side queues a node at most once for each arc. Pages that no search touches take no memory.
        room = len(adjacency.arcs) + 2 + SPARE
        self.keys, self.items = np.empty(2 * room, np.float64), np.empty(2 * room, np.uint32)
        self.labels, self.climbs = np.zeros(2 * nodes, LABEL), np.empty(2 * nodes, CLIMB)
        self.found, self.stamp = np.empty(2 * nodes + _BATCH_NODES, np.intp), np.zeros(1, np.int64)
        self.trip_bytes = bytearray(TRIP.itemsize)
        self.trip = np.frombuffer(self.trip_bytes, TRIP)

    def route(self, start: int, goal: int, plainly: bool = False) -> Answer:
        trip = self.trip_bytes
        _ask(trip, 0, start, goal)
        (self._plain if plainly else self._fastest)(self.trip)
        length, cost = _answer(trip)
        return self.route(start, goal, True) if length == UNSURE else (self.found[:length].copy(), cost)

    def routes(self, starts: Sequence[int], goals: Sequence[int]) -> Iterator[Answer]:
        """The kernel answers the trips in runs, as many as `found` holds, and frees the GIL meanwhile."""
        trips = np.zeros(len(starts), TRIP)
        trips["start"], trips["goal"] = starts, goals
        while len(trips):
            run = trips[: self._fastest(trips)].tolist()
            _, _, last, length, _ = run[-1]
            found, trips = self.found[: last + max(length, 0)].copy(), trips[len(run) :]
            for start, goal, begin, length, cost in run:
                yield (
                    self.route(start, goal, True)
                    if length == UNSURE
                    else (found[begin : begin + length], cost)
                )

    @cached_property
    def _fastest(self) -> Finder:
        return self.prepared.finder(self) if self.prepared else self._plain

    @cached_property
    def _plain(self) -> Finder:
        return self.dijkstra()

    def dijkstra(self, table: NDArray[Any] = _NO_TABLE, unit: float = 0.0) -> Finder:
        """Dijkstra's algorithm from both ends, guided by a table of landmarks if there is one."""
        first, arcs, backward, _ = self.adjacency
        return self.bind(
            find_routes, first, arcs, backward, table, unit, self.labels, self.keys, self.items, self.stamp
        )

    def bind(self, search: Callable[..., int], *arguments: object) -> Finder:
        """A kernel with its first `arguments` filled in. Its last are `found` and the trips."""
        return partial(direct(search, *arguments, self.found, self.trip), *arguments, self.found)

    def distances(self, node: int, reverse: bool = False, unit: float = 0.0) -> NDArray[np.float64]:
        costs = np.full(self.nodes, np.inf)
        costs[node] = 0
        self.spread(costs, node, reverse, unit)
        return costs

    def spread(self, costs: NDArray[Any], source: int, reverse: bool, unit: float) -> None:
        first, arcs, backward, _ = self.adjacency
        spread(first[backward if reverse else 0 :], arcs, source, unit, costs, self.keys, self.items)
