"""Referees follow a student's search one step at a time.

A search makes one choice at each step. A referee knows all the choices that the algorithm allows, and
can say why any other is wrong.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from jejak.search import Node, Options, Problem, explain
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
