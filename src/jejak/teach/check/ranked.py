"""The referees of the searches that take the best node: Dijkstra, greedy, A* and bidirectional."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Any

from jejak.search import Node
from jejak.search.node import cheaper, level
from jejak.teach.check.referee import Referee, Why
from jejak.texts import check as texts

Rank = tuple[Any, ...]
"""A priority, then whatever the rules say about ties. Nodes of equal rank may leave in any order."""


class Frontier:
    """The best way to each state, and the ranks of those that wait."""

    def __init__(self, root: Node[Any], rank: Callable[[Node[Any]], Rank], reopens: bool) -> None:
        self.reached = {root.state: root}
        self.waiting: dict[Any, Rank] = {root.state: (0,)}
        self.parents: dict[Any, list[Any]] = {root.state: []}  # of all the ways that are as cheap
        self.replaced: dict[Any, Node[Any]] = {}  # the way that the best one lowered
        self._heap: list[tuple[Rank, int, Node[Any]]] = [((0,), 0, root)]
        self._arrivals = count(1)
        self._rank = rank
        self._reopens = reopens

    def first(self) -> Node[Any] | None:
        while self._heap:
            node = self._heap[0][-1]
            if node.state in self.waiting and self.reached[node.state] is node:
                return node
            heappop(self._heap)
        return None

    def at_front(self, state: Any) -> Node[Any] | None:
        first = self.first()
        return self.reached[state] if first and self.waiting.get(state) == self.waiting[first.state] else None

    def front(self) -> Iterator[Node[Any]]:
        return filter(None, map(self.at_front, self.waiting))

    def gains_by(self, child: Node[Any]) -> bool:
        rival = self.reached.get(child.state)
        return rival is None or (cheaper(child.g, rival.g) and (self._reopens or child.state in self.waiting))

    def expand(self, node: Node[Any], children: list[Node[Any]]) -> list[Node[Any]]:
        del self.waiting[node.state]
        kept = []
        for child in children:
            state = child.state
            if self.gains_by(child):
                if state in self.reached:
                    self.replaced[state] = self.reached[state]
                self.reached[state], self.parents[state] = child, [node.state]
                self.waiting[state] = self._rank(child)
                heappush(self._heap, (self.waiting[state], next(self._arrivals), child))
                kept.append(child)
            elif state in self.waiting and not cheaper(self.reached[state].g, child.g):
                self.parents[state].append(node.state)
        return kept


class Ranked(Referee):
    def prepare(self) -> None:
        self.kind = self.words.score_kind or "g"
        self._arrivals = count()
        self.frontier = Frontier(self.root, self.rank, bool(self.rules.reopen))

    def rank(self, node: Node[Any]) -> Rank:
        priority, ties = level(getattr(node, self.kind)), self.rules.ties
        if not self.fixed_ties:
            return (priority,)
        arrival = next(self._arrivals) if self.fixed_order else self.step  # free siblings arrive together
        if ties in ("first", "last") or not self.search.tie_break:
            return priority, -arrival if ties == "last" else arrival
        return priority, self.search.tie_break(node.state, node.h), arrival if self.fixed_order else 0

    def candidates(self) -> Iterator[Node[Any]]:
        return self.frontier.front()

    def candidate(self, state: Any) -> Node[Any] | None:
        return self.frontier.at_front(state)

    def parents(self, node: Node[Any]) -> list[Any]:
        return self.frontier.parents[node.state]

    def expand(self, node: Node[Any]) -> list[Node[Any]]:
        return self.frontier.expand(node, self.search.children(node))

    def objection(self, state: Any, right: Node[Any]) -> Why | None:
        return self.compare(self.frontier.reached[state], right) if state in self.frontier.waiting else None

    def compare(self, node: Node[Any], right: Node[Any]) -> Why:
        if level(getattr(node, self.kind)) == level(getattr(right, self.kind)):
            return Why("tie", self.say(texts.TIED, state=node, right=right, winner=self.words.tie_winner()))
        scores = {"value": self.words.score(node), "least": self.words.score(right)}
        said = self.say(texts.WORSE[self.kind], state=node, right=right, **scores)
        return Why("order", said + self._lowering(right))

    def reason(self, right: Node[Any]) -> str:
        return self.say(texts.LEAST[self.kind], right=right, least=self.words.score(right)) + self._lowering(
            right
        )

    def _lowering(self, node: Node[Any]) -> str:
        old = self.frontier.replaced.get(node.state)
        if old is None or self.kind == "h" or self.frontier.reached[node.state] is not node:
            return ""
        return " " + self.say(texts.WAS_LOWERED, state=node, parent=node.parent, old=old.g, new=node.g)


class BothEnds(Ranked):
    """Bidirectional Dijkstra. Without a rule for ties, either side may go when they are equally near."""

    def prepare(self) -> None:
        super().prepare()
        self.behind = Frontier(Node(self.problem.goal, None, None, 0, 0, 0), self.rank, False)
        self.best = inf

    def _sides(self) -> list[Frontier]:
        ahead, behind = (node.g if (node := side.first()) else inf for side in (self.frontier, self.behind))
        if not cheaper(ahead + behind, self.best):
            return []
        if cheaper(behind, ahead):
            return [self.behind]
        return [self.frontier] if self.fixed_ties or cheaper(ahead, behind) else [self.frontier, self.behind]

    def candidates(self) -> Iterator[Node[Any]]:
        return (node for side in self._sides() for node in side.front())

    def candidate(self, state: Any) -> Node[Any] | None:
        return next(filter(None, (side.at_front(state) for side in self._sides())), None)

    def parents(self, node: Node[Any]) -> list[Any]:
        return self._side_of(node).parents[node.state]

    def ends_at(self, node: Node[Any]) -> bool:
        return bool(self.problem.start == self.problem.goal)

    def expand(self, node: Node[Any]) -> list[Node[Any]]:
        side = self._side_of(node)
        other, moves = self.behind, self.search.successors
        if side is self.behind and self.problem.predecessors:
            other, moves = self.frontier, self.search.in_order(self.problem.predecessors)
        kept = side.expand(node, self.search.children(node, moves(node.state)))
        for child in kept:
            if met := other.reached.get(child.state):
                self.best = min(self.best, child.g + met.g)
        return kept

    def why_not(self, state: Any, name: str) -> Why:
        if self.best < inf and not self._sides():
            return Why("extra", self.say(texts.SIDES_MET, cost=self.best))
        return super().why_not(state, name)

    def objection(self, state: Any, right: Node[Any]) -> Why | None:
        ways = [side.reached[state] for side in (self.frontier, self.behind) if state in side.waiting]
        return self.compare(min(ways, key=lambda node: node.g), right) if ways else None

    def _side_of(self, node: Node[Any]) -> Frontier:
        return self.frontier if self.frontier.reached.get(node.state) is node else self.behind
