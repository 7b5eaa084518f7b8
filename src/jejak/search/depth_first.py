"""Depth-first search, and the two searches that repeat it under a growing bound."""

from collections.abc import Callable
from math import inf
from typing import Generic

from jejak.search.node import Node, cheaper
from jejak.search.route import Route, State
from jejak.search.search import Search
from jejak.search.steps import Ending, Fate

Measure = Callable[[Node[State]], float]


def dfs(search: Search[State]) -> Route[State]:
    """Follow the first neighbour as deep as it goes, or to the depth limit, then back up."""
    limit = search.rules.depth_limit
    return deepening(search, depth, first=inf if limit is None else limit, last=limit)


def ids(search: Search[State]) -> Route[State]:
    """Iterative deepening: depth-first to depth 0, then 1, then 2. It finds the route of fewest moves."""
    return deepening(search, depth, first=0, last=search.rules.depth_limit)


def idastar(search: Search[State]) -> Route[State]:
    """IDA*: deepening on f = g + h. It finds the cheapest route if h never overestimates."""
    return deepening(search, f, first=search.estimate(search.problem.start), last=None)


def depth(node: Node[State]) -> float:
    return node.depth


def f(node: Node[State]) -> float:
    return node.g + node.h


def deepening(search: Search[State], measure: Measure[State], first: float, last: int | None) -> Route[State]:
    """Search in rounds. Each round's bound is the least that lets in something new."""
    bound = first
    while last is None or bound <= last:
        goal, bound = bounded(search, measure, bound)
        if goal:
            return search.found(goal)
        if bound == inf:
            return search.fail(Ending.EXHAUSTED)
    return search.fail(Ending.DEPTH_LIMIT)


def bounded(search: Search[State], measure: Measure[State], bound: float) -> tuple[Node[State] | None, float]:
    """One round, with a stack. Give the goal if it is met, and the least measure that was cut off."""
    is_goal = search.problem.is_goal
    frontier = [search.begin(None if bound == inf else bound)]
    visited = Visited(search, measure)
    next_bound = inf
    while frontier:
        node = frontier.pop()
        if visited.rules_out(node):  # a deeper branch came to its state while it waited
            if search.log:
                search.log.discard(node)
            continue
        search.take(node)
        if is_goal(node.state):
            return node, bound
        visited.add(node)
        kept: list[Node[State]] = []
        for child in search.children(node):
            rival = visited.nodes.get(child.state)
            if visited.rules_out(child):
                search.note(child, Fate.ON_PATH if visited.only_path else Fate.SEEN, rival)
            elif cheaper(bound, measure(child)):
                next_bound = min(next_bound, measure(child))
                search.note(child, Fate.CUT)
            elif search.tests_early and is_goal(child.state):
                return child, bound
            else:
                kept.append(child)
                search.note(child, Fate.REOPENED if rival else Fate.ADDED, rival, (-child.depth, len(kept)))
        frontier += reversed(kept)  # so that the first neighbour is on top
        search.hold(len(frontier) + len(visited.nodes))
    return None, next_bound


class Visited(Generic[State]):
    """The states that a round remembers: all that it has expanded, or only those on its current path."""

    def __init__(self, search: Search[State], measure: Measure[State]) -> None:
        self.nodes: dict[State, Node[State]] = {}
        self.only_path = search.rules.reopen == "always"
        self._reopens = search.rules.reopen is True
        self._measure = measure

    def add(self, node: Node[State]) -> None:
        while self.only_path and len(self.nodes) > node.depth:
            self.nodes.popitem()
        self.nodes[node.state] = node

    def rules_out(self, node: Node[State]) -> bool:
        rival = self.nodes.get(node.state)
        if rival is None:
            return False
        if self.only_path:
            return rival.depth < node.depth  # the rest of the path is about to be backed out of
        # Under a bound, a better way to a state can get further beyond it than the first way did.
        return not (self._reopens and cheaper(self._measure(node), self._measure(rival)))
