"""Referees follow a student's search one step at a time.

A search makes one choice at each step. A referee knows all the choices that the algorithm allows, and
can say why any other is wrong. These are the searches with a queue, a stack or no frontier at all.
"""

from collections import OrderedDict, deque
from collections.abc import Iterator
from math import inf
from typing import Any, NamedTuple

from jejak.search import Node, Options, Problem, explain
from jejak.search.depth_first import Visited, depth, f
from jejak.search.local import lowest
from jejak.search.node import cheaper
from jejak.search.search import Search
from jejak.teach.wording import Wording
from jejak.texts import Text, number
from jejak.texts import check as texts
from jejak.texts.search import ORDERS


class Why(NamedTuple):
    kind: str
    message: str


class Referee:
    """Of `order` and `ties`, only those that the options name bind the student."""

    def __init__(self, problem: Problem[Any], algorithm: str, options: Options, language: str) -> None:
        unstarted = explain(problem, algorithm, **options | Options(max_expanded=0))
        self.problem, self.algorithm, self.rules = problem, algorithm, unstarted.rules
        self.words = Wording(unstarted, language)
        self.search = Search(problem, algorithm, self.rules, None)
        self.fixed_order = "order" in options or self.rules.seed is not None
        self.fixed_ties = self.fixed_order or options.get("ties") is not None
        if self.rules.ties == "random" and self.rules.seed is None:
            self.fixed_ties = False
        self.step = 0
        self.taken: dict[Any, int] = {}  # the latest step that took each state
        self.entered: list[Node[Any]] = []  # the children that the latest step kept
        self.goals: list[Node[Any]] | None = None  # once the goal is met: those that may still be written
        self.root = self.search.begin()
        self.prepare()

    def prepare(self) -> None:
        raise NotImplementedError

    def candidates(self) -> Iterator[Node[Any]]:
        """The nodes that may leave the frontier next."""
        raise NotImplementedError

    def expand(self, node: Node[Any]) -> list[Node[Any]]:
        """Take a node from the frontier, and give the children that enter it."""
        raise NotImplementedError

    def objection(self, state: Any, right: Node[Any]) -> Why | None:
        """Why a state that is in view may not go before `right`."""
        raise NotImplementedError

    def reason(self, right: Node[Any]) -> str:
        """Why `right` is next."""
        raise NotImplementedError

    def candidate(self, state: Any) -> Node[Any] | None:
        return next((node for node in self.candidates() if node.state == state), None)

    def parents(self, node: Node[Any]) -> list[Any]:
        """The states from which the node may be said to come."""
        return [node.parent.state] if node.parent else []

    def choices(self) -> list[Node[Any]]:
        return list(self.candidates()) if self.goals is None else self.goals

    def allowed(self, state: Any) -> Node[Any] | None:
        if self.goals is None:
            return self.candidate(state)
        return next((node for node in self.goals if node.state == state), None)

    def may_stop(self) -> bool:
        return self.goals is not None or next(self.candidates(), None) is None

    def take(self, node: Node[Any]) -> None:
        self.step += 1
        self.taken[node.state] = self.step
        if self.goals is not None or self.ends_at(node):
            self.goals, self.entered = [], []
            return
        self.entered = self.expand(node)
        if self.search.tests_early:
            self.goals = [child for child in self.entered if self.problem.is_goal(child.state)] or None

    def ends_at(self, node: Node[Any]) -> bool:
        return self.problem.is_goal(node.state)

    def why_not(self, state: Any, name: str) -> Why:
        if self.goals is not None:
            return Why("extra", self.say(texts.PAST_THE_GOAL))
        if not (choices := self.choices()):
            return Why("extra", self.say(texts.NOTHING_LEFT))
        if not self.step:
            return Why("start", self.why(choices[0]))
        if why := self.objection(state, choices[0]):
            return why
        if state in self.taken:
            return Why("repeated", self.say(texts.REPEATED, state=name, step=self.taken[state]))
        return Why("unreached", f"{self.say(texts.UNREACHED, state=name)} {self.why(choices[0])}")

    def why(self, right: Node[Any]) -> str:
        return self.reason(right) if self.step else self.say(texts.BEGINS, state=self.root)

    def say(self, text: Text, **values: Any) -> str:
        """Fill in a sentence, with a label for each node and a plain number for each cost."""
        for key, value in values.items():
            if isinstance(value, Node):
                values[key] = self.words.label(value.state)
            elif not isinstance(value, str | int):
                values[key] = number(float(value))
        return text(self.words.language, **values)

    def sibling_objection(self, node: Node[Any], right: Node[Any]) -> Why:
        rule = ORDERS["own" if callable(self.rules.order) else self.rules.order](self.words.language)
        return Why(
            "siblings", self.say(texts.SIBLINGS, state=node, right=right, parent=right.parent, rule=rule)
        )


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
        self.families = [deque([self.root])]
        self.cut: dict[Any, Node[Any]] = {}
        self.taken = {}

    def candidates(self) -> Iterator[Node[Any]]:
        for node in self.families[-1] if self.families else ():
            if not self.visited.rules_out(node):
                yield node
                if self.fixed_order:
                    return

    def expand(self, node: Node[Any]) -> list[Node[Any]]:
        self.families[-1].remove(node)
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
        self.families.append(deque(kept))
        self._back_up()
        return kept

    def _back_up(self) -> None:
        while self.families:
            family = self.families[-1]
            while family and self.visited.rules_out(family[0]):
                family.popleft()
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


class Walker(Referee):
    """Hill climbing and the greedy walk, which choose among the neighbours of where they stand."""

    def prepare(self) -> None:
        self.here = self.root
        self.children: list[Node[Any]] = []
        self.best = [self.root]
        self.moves_made: set[tuple[Any, Any]] = set()
        self.is_circling = False

    def candidates(self) -> Iterator[Node[Any]]:
        return iter(self.best)

    def may_stop(self) -> bool:
        repeats = any((self.here.state, node.state) in self.moves_made for node in self.best)
        return repeats or self.is_circling or super().may_stop()

    def expand(self, node: Node[Any]) -> list[Node[Any]]:
        if node.parent:
            self.is_circling = (node.parent.state, node.state) in self.moves_made
            self.moves_made.add((node.parent.state, node.state))
        self.here = node
        self.children = [] if node.depth == self.rules.depth_limit else self.search.children(node)
        if self.algorithm == "hill":
            self.best = lowest([child for child in self.children if cheaper(child.h, node.h)])
        else:
            self.best = lowest([child for child in self.children if not _undoes(child)] or self.children)
        if self.best and self.fixed_ties:
            key = self.search.tie_break
            self.best = [min(self.best, key=lambda child: key(child.state, child.h)) if key else self.best[0]]
        return self.best

    def objection(self, state: Any, right: Node[Any]) -> Why | None:
        node = next((child for child in self.children if child.state == state), None)
        if node is None:
            return Why("unreached", self.say(texts.NO_MOVE, here=self.here))
        if self.algorithm == "walk" and _undoes(node):
            return Why("undo", self.say(texts.UNDOES, state=node))
        if cheaper(right.h, node.h):
            return Why(
                "order", self.say(texts.WORSE["h"], state=node, value=node.h, right=right, least=right.h)
            )
        return Why("tie", self.say(texts.TIED, state=node, right=right, winner=self.words.tie_winner()))

    def reason(self, right: Node[Any]) -> str:
        return self.say(texts.LEAST["h"], right=right, least=right.h)


def _undoes(child: Node[Any]) -> bool:
    before = child.parent.parent if child.parent else None
    return before is not None and bool(before.state == child.state)
