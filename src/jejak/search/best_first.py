"""Dijkstra's algorithm, greedy search and A*: one loop, and three ways to say which state is best."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf
from operator import add

from jejak.search.checks import check_cost, check_estimate, plain
from jejak.search.node import cheaper, level
from jejak.search.route import Route, State
from jejak.search.search import Search
from jejak.search.steps import Ending
from jejak.search.ways import Way, WayLog, route_of

CLOSED = -inf  # no way is cheaper than this, so a state with this cost is never reopened


def dijkstra(search: Search[State]) -> Route[State]:
    """Take the state with the least cost so far, g. Also called uniform-cost search."""
    return best_first(search, priority=lambda g, h: g)


def greedy(search: Search[State]) -> Route[State]:
    """Take the state with the least estimate, h. Quick, but the route may not be the cheapest."""
    return best_first(search, priority=lambda g, h: h)


def astar(search: Search[State]) -> Route[State]:
    """Take the state with the least f = g + h. The route is the cheapest if h never overestimates."""
    return best_first(search, priority=add)


def best_first(search: Search[State], priority: Callable[[float, float], float]) -> Route[State]:
    """Expand the way of least priority, again and again, keeping the cheapest way to each state."""
    is_goal, successors, heuristic = search.problem.is_goal, search.successors, search.heuristic
    tie_break, tests_early, most_states = search.tie_break, search.tests_early, search.rules.max_states
    turns, reopen = search.turns, search.rules.reopen
    root = search.begin()
    log = WayLog(search.log, root) if search.log else None

    frontier: list[Way[State]] = [(0, 0, 0, root.state, None, None)]
    reached: dict[State, float] = {root.state: 0}  # the least cost yet of each state
    arrivals = 0
    while frontier:
        way = heappop(frontier)
        _, _, cost_so_far, state, _, _ = way
        if cost_so_far > reached[state]:  # a cheaper way to it turned up while this one waited
            continue
        next(turns)
        search.current = state
        if log:
            log.take(way)
        if is_goal(state):
            return route_of(way, log)
        if not reopen:
            reached[state] = CLOSED

        for action, child, cost in successors(state):
            g = cost_so_far + (cost if type(cost) is float or type(cost) is int else plain(cost))
            if not g >= cost_so_far:
                check_cost(cost, state, child)
            known = reached.get(child, inf)
            if g >= known or (known is not inf and not cheaper(g, known)):
                if log:
                    log.refuse(action, child, g)
                continue
            h = heuristic(child) if heuristic else 0
            if (type(h) is not float or h != h) and type(h) is not int:
                h = check_estimate(h, child)
            rank = priority(g, h)
            arrivals += 1
            tie = (tie_break(child, h), arrivals) if tie_break else arrivals
            new = (rank if type(rank) is int else level(rank), tie, g, child, action, way)
            heappush(frontier, new)
            reached[child] = g
            if log:
                log.add(new, h)
            if tests_early and is_goal(child):
                return route_of(new, log)
            if arrivals > most_states:
                return search.fail(Ending.MAX_STATES)
    return search.fail(Ending.EXHAUSTED)
