"""The Python front of the kernels: it owns their memory, a set for each thread."""

from threading import local
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from jejak.compiled.heap import SPARE
from jejak.graph.edges import Adjacency
from jejak.graph.kernels import LABEL, find_route, spread

if TYPE_CHECKING:
    from jejak.graph.landmarks import Landmarks

_NO_LANDMARKS = np.empty(0, np.int32), 0.0
_LAST_STAMP = 2**32 - 4


class Router(local):
    """Queries on node numbers. Each thread that uses a Router gets its own scratch arrays."""

    def __init__(self, adjacency: Adjacency, nodes: int) -> None:
        self.adjacency, self.nodes = adjacency, nodes
        # A side queues a node at most once for each arc. Pages that no search touches take no memory.
        room = len(adjacency.arcs) + 2 + SPARE
        self.keys, self.items = np.empty(2 * room, np.float64), np.empty(2 * room, np.uint32)
        self.labels = np.zeros(2 * nodes, LABEL)
        self.found = np.empty(2 * nodes, np.uint32)
        self.stamp = 0

    def route(self, start: int, goal: int, landmarks: "Landmarks | None") -> tuple[NDArray[Any], float]:
        table, unit = (landmarks.table, landmarks.unit) if landmarks else _NO_LANDMARKS
        if self.stamp >= _LAST_STAMP:
            self.labels["mark"] = self.stamp = 0
        self.stamp = stamp = self.stamp + 2
        first, arcs, backward, _ = self.adjacency
        length, cost = find_route(
            first,
            arcs,
            backward,
            table,
            unit,
            self.labels,
            self.keys,
            self.items,
            stamp,
            start,
            goal,
            self.found,
        )
        return self.found[:length].copy(), cost

    def distances(self, node: int, reverse: bool = False, unit: float = 0.0) -> NDArray[np.float64]:
        costs = np.full(self.nodes, np.inf)
        costs[node] = 0
        self.spread(costs, node, reverse, unit)
        return costs

    def spread(self, costs: NDArray[Any], source: int, reverse: bool, unit: float) -> None:
        first, arcs, backward, _ = self.adjacency
        spread(first[backward if reverse else 0 :], arcs, source, unit, costs, self.keys, self.items)
