"""The referee of the searches that keep no frontier."""

from collections.abc import Iterator
from typing import Any

from jejak.search import Node
from jejak.search.local import lowest
from jejak.search.node import cheaper
from jejak.teach.check.referee import Referee, Why
from jejak.texts import check as texts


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
