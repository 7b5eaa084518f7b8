"""The Python front of the kernels: it owns their memory, a set for each thread."""

from collections.abc import Sequence
from threading import local
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from jejak.compiled.heap import SPARE
from jejak.graph.edges import Adjacency
from jejak.graph.kernels import LABEL, find_routes, spread
from jejak.graph.trips import TRIP, UNSURE

Answer = tuple[NDArray[np.uint32], float]
"""The numbers of a route's nodes, and its cost."""

CLIMB = np.dtype(
    [("cost", np.float64), *((name, np.uint32) for name in ("way", "origin", "node"))], align=True
)
"""What a search of a hierarchy knows of an ancestor: it got there by `way`, from the depth `origin`."""

_NO_TABLE = np.empty(0, np.int32)
_LAST_STAMP = 2**32 - 1
_BATCH_NODES = 1 << 16  # room for the routes of one kernel call


class Prepared(Protocol):
    """What `prepare()` builds."""

    def run(self, router: "Router", trips: NDArray[Any]) -> int:
        """Answer the first few `trips` into `router.found`, and return their number."""

    def update(self, router: "Router", tail: int, head: int, weight: float) -> None:
        """Take note that the edge from `tail` to `head` now has this weight."""


class Router(local):
    """Queries on node numbers. Each thread that uses a Router gets its own scratch arrays."""

    def __init__(self, adjacency: Adjacency, nodes: int) -> None:
        self.adjacency, self.nodes = adjacency, nodes
        # A side queues a node at most once for each arc. Pages that no search touches take no memory.
        room = len(adjacency.arcs) + 2 + SPARE
        self.keys, self.items = np.empty(2 * room, np.float64), np.empty(2 * room, np.uint32)
        self.labels, self.climbs = np.zeros(2 * nodes, LABEL), np.empty(2 * nodes, CLIMB)
        self.found, self.trip = np.empty(2 * nodes + _BATCH_NODES, np.uint32), np.zeros(1, TRIP)
        self.stamp = 2

    def route(self, start: int, goal: int, prepared: Prepared | None) -> Answer:
        trip = self.trip
        trip[0] = start, goal, 0, 0, 0
        _ = prepared.run(self, trip) if prepared else self.search(trip)
        _, _, _, length, cost = trip.item()
        return self.route(start, goal, None) if length == UNSURE else (self.found[:length].copy(), cost)

    def routes(
        self, trips: NDArray[Any], prepared: Prepared | None
    ) -> list[tuple[NDArray[Any], NDArray[Any]]]:
        """The trips in runs, each with the nodes of its routes. It holds the GIL only between runs."""
        runs = []
        while len(trips):
            done = prepared.run(self, trips) if prepared else self.search(trips)
            last = trips[done - 1]
            runs.append((trips[:done], self.found[: last["begin"] + max(last["length"], 0)].copy()))
            trips = trips[done:]
        return runs

    def batch(
        self, starts: Sequence[int], goals: Sequence[int], prepared: Prepared | None, threads: int | None
    ) -> list[Answer]:
        from jejak.compiled.parallel import run_slices

        trips = np.zeros(len(starts), TRIP)
        trips["start"], trips["goal"] = starts, goals
        slices = run_slices(lambda begin, end: self.routes(trips[begin:end], prepared), len(trips), threads)
        return [
            self.route(start, goal, None) if length == UNSURE else (found[begin : begin + length], cost)
            for runs in slices
            for answered, found in runs
            for start, goal, begin, length, cost in answered.tolist()
        ]

    def search(self, trips: NDArray[Any], table: NDArray[Any] = _NO_TABLE, unit: float = 0.0) -> int:
        """Run Dijkstra's algorithm from both ends, guided by a table of landmarks if there is one."""
        if self.stamp + 2 * len(trips) >= _LAST_STAMP:
            self.labels["mark"], self.stamp = 0, 2
        stamp, self.stamp = self.stamp, self.stamp + 2 * len(trips)
        first, arcs, backward, _ = self.adjacency
        return find_routes(
            first, arcs, backward, table, unit, self.labels, self.keys, self.items, stamp, trips, self.found
        )

    def distances(self, node: int, reverse: bool = False, unit: float = 0.0) -> NDArray[np.float64]:
        costs = np.full(self.nodes, np.inf)
        costs[node] = 0
        self.spread(costs, node, reverse, unit)
        return costs

    def spread(self, costs: NDArray[Any], source: int, reverse: bool, unit: float) -> None:
        first, arcs, backward, _ = self.adjacency
        spread(first[backward if reverse else 0 :], arcs, source, unit, costs, self.keys, self.items)
