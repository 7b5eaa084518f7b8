"""The referees of the searches with a queue or a stack."""

from collections import OrderedDict, deque
from collections.abc import Iterator
from math import inf
from typing import Any

from jejak.search import Node
from jejak.search.depth_first import Visited, depth, f
from jejak.search.node import cheaper
from jejak.teach.check.referee import Referee, Why
from jejak.texts import check as texts


class Queue(Referee):
    """Breadth-first search. The queue holds families, and a family may leave in any order."""

    served = 0  # the family at the head

    def prepare(self) -> None:
        self.reached = {self.root.state: self.root}
        self.families = deque([OrderedDict(self.reached)])

    def candidates(self) -> Iterator[Node[Any]]:
        for node in self.families[self.served].values() if self.families else ():
            yield node
            if self.fixed_order:
                return

    def candidate(self, state: Any) -> Node[Any] | None:
        if self.fixed_order or not self.families:
            return super().candidate(state)
        return self.families[self.served].get(state)

    def expand(self, node: Node[Any]) -> list[Node[Any]]:
        del self.families[self.served][node.state]
        if not self.families[self.served]:
            del self.families[self.served]
        children = self.search.children(node)
        new = [child for child in children if self.reached.setdefault(child.state, child) is child]
        if new:
            self.families.append(OrderedDict((child.state, child) for child in new))
        return new

    def objection(self, state: Any, right: Node[Any]) -> Why | None:
        if state in self.taken or not (node := self.reached.get(state)):
            return None
        if node.parent is right.parent:
            return self.sibling_objection(node, right)
        parents = {"parent": node.parent, "earlier": right.parent}
        return Why("order", self.say(texts.BEHIND, state=node, right=right, **parents))

    def reason(self, right: Node[Any]) -> str:
        return self.say(texts.HEAD_OF_QUEUE, right=right, parent=right.parent)


class Stack(Referee):
    """Depth-first search, in rounds if it has a bound. The search goes on from the deepest node that can."""

    def prepare(self) -> None:
        limit = self.rules.depth_limit
        self.measure = f if self.algorithm == "idastar" else depth
        self.last_bound = inf if limit is None else limit
        self._begin_round(self.last_bound if self.algorithm == "dfs" else self.measure(self.root))

    def _begin_round(self, bound: float) -> None:
        self.bound, self.next_bound = bound, inf
        self.visited = Visited(self.search, self.measure)
        self.families: list[OrderedDict[Node[Any], None]] = []
        self.by_parent: dict[tuple[Node[Any] | None, Any], list[Node[Any]]] = {}
        self._push([self.root])
        self.cut: dict[Any, Node[Any]] = {}
        self.taken = {}

    def _push(self, family: list[Node[Any]]) -> None:
        self.families.append(OrderedDict.fromkeys(family))
        for node in family:
            self.by_parent.setdefault((node.parent, node.state), []).append(node)

    def candidates(self) -> Iterator[Node[Any]]:
        for node in self.families[-1] if self.families else ():
            if not self.visited.rules_out(node):
                yield node
                if self.fixed_order:
                    return

    def candidate(self, state: Any) -> Node[Any] | None:
        if self.fixed_order or not self.families:
            return super().candidate(state)
        family = self.families[-1]
        ways = self.by_parent.get((next(iter(family)).parent, state), ())
        return next((node for node in ways if node in family and not self.visited.rules_out(node)), None)

    def expand(self, node: Node[Any]) -> list[Node[Any]]:
        del self.families[-1][node]
        self.visited.add(node)
        kept = []
        for child in self.search.children(node):
            if self.visited.rules_out(child):
                continue
            if cheaper(self.bound, self.measure(child)):
                self.next_bound = min(self.next_bound, self.measure(child))
                self.cut[child.state] = child
            else:
                kept.append(child)
        self._push(kept)
        self._back_up()
        return kept

    def _back_up(self) -> None:
        while self.families:
            family = self.families[-1]
            while family and self.visited.rules_out(next(iter(family))):
                family.popitem(last=False)
            if family:
                return
            self.families.pop()
        if self.next_bound < inf and self.next_bound <= self.last_bound:
            self._begin_round(self.next_bound)

    def objection(self, state: Any, right: Node[Any]) -> Why | None:
        if right is self.root:
            return Why("bound", self.reason(right))
        for family in reversed(self.families):
            for node in family:
                if node.state == state and not self.visited.rules_out(node):
                    if node.parent is right.parent:
                        return self.sibling_objection(node, right)
                    return Why("order", f"{self.say(texts.MUST_WAIT, state=node)} {self.reason(right)}")
        if state in self.cut and state not in self.taken:
            node = self.cut[state]
            return Why("bound", self.say(texts.CUT, state=node, value=self.measure(node), bound=self.bound))
        return None

    def reason(self, right: Node[Any]) -> str:
        if right is self.root:
            return self.say(texts.NEW_ROUND, right=right, bound=self.bound)
        return self.say(texts.DEEPEST, parent=right.parent)
