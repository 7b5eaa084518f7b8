"""Dijkstra's algorithm from both ends at once."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Any, Generic

from jejak.errors import InputError
from jejak.search.node import Node, cheaper, level
from jejak.search.problem import Move
from jejak.search.route import Route, State
from jejak.search.search import Search
from jejak.search.steps import Ending, Fate


def bidirectional(search: Search[State]) -> Route[State]:
    """Grow the side whose next node is nearer, until no route can beat the best meeting of the two."""
    problem = search.problem
    if problem.goal is None or problem.predecessors is None:
        raise InputError(
            "bidirectional searches back from the goal: give Problem(..., goal=, predecessors=)."
        )
    ahead = Side(search, problem.start, search.successors)
    behind = Side(search, problem.goal, search.in_order(problem.predecessors))
    if search.log:
        search.log.begin(ahead.root, behind.root)
    if problem.start == problem.goal:
        search.take(ahead.root)
        return search.found(ahead.root)

    best, meeting = inf, None
    # A route not seen yet must pass through both frontiers, so it costs at least their two least costs.
    while cheaper(ahead.least() + behind.least(), best):
        side, other = (behind, ahead) if cheaper(behind.least(), ahead.least()) else (ahead, behind)
        for child in side.expand(backward=side is behind):
            if (met := other.reached.get(child.state)) and cheaper(child.g + met.g, best):
                best, meeting = child.g + met.g, (ahead.reached[child.state], behind.reached[child.state])
        search.hold(len(ahead.reached) + len(behind.reached))
    return joined(*meeting) if meeting else search.fail(Ending.EXHAUSTED)


def joined(ahead: Node[State], behind: Node[State]) -> Route[State]:
    """The route through two nodes of one state: one grown from the start, and one from the goal."""
    first, rest = ahead.route(), behind.route()
    states = first.states + rest.states[-2::-1]
    return Route(states, ahead.g + behind.g, actions=first.actions + rest.actions[::-1])


class Side(Generic[State]):
    """One of the two searches."""

    def __init__(
        self, search: Search[State], end: State, moves: Callable[[State], Iterable[Move[State]]]
    ) -> None:
        self.root = Node(end, None, None, 0, 0, 0)
        self.reached = {end: self.root}
        self._frontier: list[tuple[float, Any, int, Node[State]]] = [(0, 0, 0, self.root)]
        self._waiting = {self.root}
        self._arrivals = count(1)
        self._search = search
        self._moves = moves

    def least(self) -> float:
        """The cost of the next node to leave the frontier."""
        while self._frontier and self._frontier[0][-1] not in self._waiting:
            heappop(self._frontier)
        return self._frontier[0][-1].g if self._frontier else inf

    def expand(self, backward: bool) -> list[Node[State]]:
        """Settle the next node, and give its children that are the best way yet to their states."""
        search, node = self._search, heappop(self._frontier)[-1]
        self._waiting.remove(node)
        search.take(node, backward)
        kept = []
        for child in search.children(node, self._moves(node.state)):
            rival = self.reached.get(child.state)
            if rival and not (rival in self._waiting and cheaper(child.g, rival.g)):
                search.note(child, Fate.NO_BETTER if rival in self._waiting else Fate.SEEN, rival)
                continue
            tie = search.tie_break(child.state, 0) if search.tie_break else 0
            rank = (level(child.g), tie, next(self._arrivals))
            heappush(self._frontier, (*rank, child))
            self._waiting.discard(rival)
            self._waiting.add(child)
            self.reached[child.state] = child
            kept.append(child)
            search.note(child, Fate.LOWERED if rival else Fate.ADDED, rival, rank)
        return kept
