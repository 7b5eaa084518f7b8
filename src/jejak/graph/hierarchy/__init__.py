"""What `prepare()` builds for a road network: a customizable contraction hierarchy.

The technique is that of Dibbelt, Strasser and Wagner. Nodes are removed one by one, and each removal
links the node's neighbours to each other. A node's rank is its turn. Then:

- every cheapest route has a twin on those links that only climbs in rank and then only descends;
- calling a node's lowest higher neighbour its parent makes a tree, in which all its higher neighbours are
  ancestors. So a query needs no queue: it walks from each end to the root;
- the links do not depend on the weights, so an edit only weighs some of them again.
"""

from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jejak.compiled.heap import SPARE
from jejak.graph.edges import EdgeList, row_starts, sorted_stably
from jejak.graph.hierarchy.kernels import RANK, WAY, find_routes, set_depths, weigh
from jejak.graph.hierarchy.ordering import eliminate
from jejak.graph.router import Finder, Router

# A road network needs a small share of these. A lattice or a tangle of any size runs out of them.
STEPS_AN_EDGE, STEPS_ANYWAY = 400, 20_000_000
POOL_AN_EDGE, POOL_ANYWAY, POOL_AT_MOST = 60, 2_000_000, 1 << 29


class Hierarchy:
    """Each link, from a lower rank to a higher, has two ways: link i goes up as `ways[i]`, and comes
    down as `ways[links + i]`."""

    def __init__(self, edges: EdgeList, rank: NDArray[Any], links: NDArray[Any]) -> None:
        nodes = len(rank)
        self.rank, self.links, self.directed = rank, links, edges.directed
        lows, highs = np.divmod(links, nodes)
        by_high, _ = sorted_stably(highs)
        self.below = np.column_stack([by_high, lows[by_high]]).astype(np.uint32).ravel()
        self.ranks = np.zeros(nodes + 1, RANK)
        self.ranks["up"], self.ranks["down"] = row_starts(lows, nodes), row_starts(highs, nodes)
        linked = np.flatnonzero(np.diff(self.ranks["up"]))
        self.ranks["parent"] = nodes
        self.ranks["parent"][linked] = highs[self.ranks["up"][linked]]
        set_depths(self.ranks)
        self.height = int(self.ranks["depth"].max()) + 1
        self.ways = np.zeros(2 * len(links), WAY)
        self.ways["depth"] = np.tile(self.ranks["depth"][highs], 2)
        self.ways["end"] = np.argsort(rank)[np.concatenate([highs, lows])]
        self.ways["weight"] = inf
        roads = edges.tails != edges.heads
        self._set_weights(edges.tails[roads], edges.heads[roads], edges.weights[roads])
        self._weigh(0, everything=True)

    @classmethod
    def build(cls, edges: EdgeList) -> "Hierarchy | None":
        """None if the graph would need too many links."""
        found = _ranks_and_links(edges)
        return cls(edges, *found) if found else None

    def finder(self, router: Router) -> Finder:
        return router.bind(find_routes, self.rank, self.ranks, self.ways, router.climbs, router.items)

    def update(self, router: Router, tail: int, head: int, weight: float) -> None:
        if tail != head:
            self._set_weights(tail, head, weight)
            self._weigh(int(min(self.rank[tail], self.rank[head])), everything=False)

    def _set_weights(self, tails: Any, heads: Any, weights: Any) -> None:
        a, b, count = self.rank[tails], self.rank[heads], len(self.links)
        link = self.links.searchsorted(np.minimum(a, b) * len(self.rank) + np.maximum(a, b))
        self.ways["weight"][link + count * (a > b)] = weights
        if not self.directed:
            self.ways["weight"][link + count * (a < b)] = weights

    def _weigh(self, lowest: int, everything: bool) -> None:
        link_at, before = np.empty(self.height, np.int64), np.empty(2 * self.height)
        weigh(self.ranks, self.below, self.ways, lowest, everything, link_at, before)


def _ranks_and_links(edges: EdgeList) -> tuple[NDArray[Any], NDArray[Any]] | None:
    """Each node's rank, and the links as sorted numbers: lower rank * nodes + higher rank."""
    nodes, roads = len(edges.names), edges.tails != edges.heads
    tails, heads = edges.tails[roads].astype(np.int64), edges.heads[roads].astype(np.int64)
    pairs = np.sort(np.concatenate([tails * nodes + heads, heads * nodes + tails]))
    owners, neighbours = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], nodes)
    pool = np.empty(max(min(POOL_AN_EDGE * len(tails) + POOL_ANYWAY, POOL_AT_MOST), len(owners)), np.uint32)
    pool[: len(owners)] = neighbours
    begin, degree, room, *_ = columns = np.zeros((5, nodes), np.int64)
    starts = row_starts(owners, nodes)
    begin[:], degree[:], room[:] = starts[:-1], np.diff(starts), np.diff(starts)
    keys, items = (np.empty(len(pool) + nodes + SPARE, np.uint32) for _ in range(2))
    order, budget = np.empty(nodes, np.int64), STEPS_AN_EDGE * len(tails) + STEPS_ANYWAY
    if not eliminate(pool, len(owners), columns.ravel(), keys, items, budget, order):
        return None
    rank = np.argsort(order)
    places = np.arange(degree.sum()) + np.repeat(begin - (np.cumsum(degree) - degree), degree)
    return rank, np.sort(np.repeat(rank, degree) * nodes + rank[pool[places]])
