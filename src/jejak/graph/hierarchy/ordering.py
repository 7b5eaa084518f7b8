"""Choosing the order in which nodes are taken out of the graph, and the shortcuts that this leaves."""

from typing import NamedTuple

from jejak.compiled.heap import pop, push
from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import raw

DEGREE_WEIGHT = 16


class Remaining(NamedTuple):
    """The graph that is left. The neighbours of v are `degree[v]` numbers in `pool`, from `begin[v]` on."""

    pool: Array
    begin: Array
    degree: Array
    room: Array
    height: Array  # of the tallest pile of removed nodes under v
    seen: Array


@kernel
def eliminate(
    pool: Array, filled: int, columns: Array, keys: Array, items: Array, budget: int, order: Array
) -> bool:
    """Remove the nodes one by one, each time joining the neighbours of the one removed to each other.

    `columns` holds the other arrays of `Remaining`, end to end. `order` gets the nodes as they go, and
    each keeps the neighbours that it had then. False says that this took more than `budget` or `pool`.
    """
    nodes, pool_size = len(order), len(pool)
    graph = Remaining(
        raw(pool),
        raw(columns),
        raw(columns[nodes:]),
        raw(columns[2 * nodes :]),
        raw(columns[3 * nodes :]),
        raw(columns[4 * nodes :]),
    )
    keys, items = raw(keys), raw(items)
    size = removed = visit = 0
    for node in range(nodes):
        size = push(keys, items, size, _urgency(graph, node), node)
    while size:
        key, node = keys[0], items[0]
        size = pop(keys, items, size)
        if graph.height[node] < 0 or key != _urgency(graph, node):
            continue
        for place in range(graph.begin[node], graph.begin[node] + graph.degree[node]):
            neighbour = graph.pool[place]
            most = graph.degree[neighbour] + graph.degree[node]
            budget, visit = budget - most, visit + 1
            if budget < 0 or filled + 2 * most > pool_size:
                return False
            if most - 2 > graph.room[neighbour]:
                filled = _move(graph, neighbour, filled, 2 * most)
            _inherit(graph, neighbour, node, visit)
            size = push(keys, items, size, _urgency(graph, neighbour), neighbour)
        order[removed], graph.height[node] = node, -1
        removed += 1
    return True


@helper
def _urgency(graph: Remaining, node: int) -> int:
    """Few neighbours make few shortcuts. A low pile spreads the removals, which keeps searches short."""
    return int(DEGREE_WEIGHT * graph.degree[node] + graph.height[node])


@helper
def _move(graph: Remaining, node: int, filled: int, room: int) -> int:
    for step in range(graph.degree[node]):
        graph.pool[filled + step] = graph.pool[graph.begin[node] + step]
    graph.begin[node], graph.room[node] = filled, room
    return filled + room


@helper
def _inherit(graph: Remaining, heir: int, removed: int, visit: int) -> None:
    """In the neighbours of `heir`, replace `removed` with those of its own that are new."""
    pool, begin, degree, _, height, seen = graph
    end = begin[heir]
    seen[heir] = visit
    for place in range(begin[heir], begin[heir] + degree[heir]):
        other = pool[place]
        pool[end], seen[other] = other, visit
        end += other != removed
    for place in range(begin[removed], begin[removed] + degree[removed]):
        if seen[pool[place]] != visit:
            pool[end] = pool[place]
            end += 1
    degree[heir], height[heir] = end - begin[heir], max(height[heir], height[removed] + 1)
