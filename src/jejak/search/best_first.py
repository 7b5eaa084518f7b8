"""Dijkstra's algorithm, greedy search and A*: one loop, and three ways to say which node is best."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf
from typing import Any

from jejak.search.checks import check_cost, check_estimate
from jejak.search.node import Node, cheaper, level
from jejak.search.route import Route, State
from jejak.search.search import LimitReached, Search
from jejak.search.steps import Ending, Fate


def dijkstra(search: Search[State]) -> Route[State]:
    """Take the node that is cheapest so far. Also called uniform-cost search."""
    return best_first(search, lambda g, h: g)


def greedy(search: Search[State]) -> Route[State]:
    """Take the node that looks nearest to the goal. Quick, but the route may not be the cheapest."""
    return best_first(search, lambda g, h: h)


def astar(search: Search[State]) -> Route[State]:
    """Take the node with the least f = g + h. The route is the cheapest if h never overestimates."""
    return best_first(search, lambda g, h: g + h)


def best_first(search: Search[State], priority: Callable[[float, float], float]) -> Route[State]:
    """Expand the node of least priority, again and again, keeping the cheapest way to each state."""
    is_goal, heuristic, log = search.problem.is_goal, search.heuristic, search.log
    tie_break, reopen = search.tie_break, search.rules.reopen
    root = search.begin()
    frontier: list[tuple[float, Any, int, Node[State]]] = [(0, 0, 0, root)]
    reached = {root.state: root}
    waiting = {root}  # a node that was replaced stays in the heap, but not here
    arrivals = 0
    while waiting:
        node = heappop(frontier)[-1]
        if node not in waiting:
            continue
        waiting.remove(node)
        search.take(node)
        if is_goal(node.state):
            return search.found(node)
        for action, state, cost in search.successors(node.state):
            if not 0 <= cost < inf and not check_cost(cost, node.state, state):
                continue
            g = node.g + cost
            rival = reached.get(state)
            if rival is None:
                h = check_estimate(heuristic(state), state) if heuristic else 0
                fate = Fate.ADDED
            elif g < rival.g and cheaper(g, rival.g) and (reopen or rival in waiting):
                h = rival.h
                fate = Fate.LOWERED if rival in waiting else Fate.REOPENED
                waiting.discard(rival)
            else:
                if log:
                    loser = Node(state, node, action, g, rival.h, node.depth + 1)
                    log.child(loser, Fate.NO_BETTER if rival in waiting else Fate.SEEN, rival)
                continue
            child = reached[state] = Node(state, node, action, g, h, node.depth + 1)
            if search.tests_early and is_goal(state):
                return search.found(child)
            arrivals += 1
            if arrivals > search.rules.max_states:
                raise LimitReached(Ending.MAX_STATES)
            entry = (level(priority(g, h)), tie_break(child) if tie_break else 0, arrivals, child)
            heappush(frontier, entry)
            waiting.add(child)
            if log:
                log.child(child, fate, rival, entry[:-1])
    return search.fail(Ending.EXHAUSTED)
