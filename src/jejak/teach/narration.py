"""One sentence for each step of a trace: what it did, and why."""

from collections.abc import Iterator
from typing import Any

from jejak.search import BoardLayout, Child, Fate, Step
from jejak.search.rules import DEPTH_FIRST, LOCAL
from jejak.teach.wording import Wording
from jejak.texts import Text, number
from jejak.texts import search as texts

MOST_NAMED = 5
_SCORED = (Fate.ADDED, Fate.REOPENED, Fate.CHOSEN, Fate.PASSED, Fate.CUT)
_FATE_ORDER = {Fate(name): place for place, name in enumerate(texts.FATES)}


class Narrator(Wording):
    def sentence(self, index: int) -> str:
        step, language = self.trace.steps[index], self.language
        before = []
        if step.roots and step.round and step.bound is not None:
            before.append(texts.ROUND(language, bound=number(step.bound)))
        if step.discarded:
            states = self.listed((self.marked(self.label(node.state)) for node in step.discarded), MOST_NAMED)
            before.append(texts.DISCARDED(language, states=states))
        tie = texts.TIE(language, winner=self.tie_winner()) if self.trace.tied[index] else ""
        taking, effects = self._taking(step), list(self._effects(step))
        if self.trace.algorithm in LOCAL and effects:
            effects[0] += tie
        else:
            taking += tie
        if not effects and (index < len(self.trace) - 1 or self.trace.ending in ("exhausted", "stuck")):
            effects = [texts.DEAD_END(language)]
        return " ".join([*before, f"{taking}: {'; '.join(effects)}." if effects else f"{taking}."])

    def name(self, child: Child[Any]) -> str:
        """A short name for a child: on a board, the move says more than the whole board does."""
        by_move = isinstance(self.trace.problem.layout, BoardLayout)
        return (by_move and self.action(child.node)) or self.label(child.state)

    def marked(self, name: str) -> str:
        """A name as it stands in a sentence. A view that can set names apart overrides this."""
        return name

    def _taking(self, step: Step[Any]) -> str:
        node, algorithm = step.node, self.trace.algorithm
        if algorithm in LOCAL:
            key = "stand"
        elif node.parent is None:
            key = "goal" if step.backward else "start"
        elif algorithm in DEPTH_FIRST:
            key = "stack"
        else:
            key = "backward" if step.backward else self.score_kind or "queue"
        scores = {name: number(getattr(node, name)) for name in "ghf"}
        return texts.TAKE[key](self.language, state=self.marked(self.label(node.state)), **scores)

    def _effects(self, step: Step[Any]) -> Iterator[str]:
        if step.is_goal:
            yield texts.IS_GOAL(self.language)
        groups: dict[tuple[Fate, Text | None], list[str]] = {}
        for child in step.children:
            groups.setdefault((child.fate, child.why), []).append(self._item(child))
        if (Fate.PASSED, None) in groups and (Fate.CHOSEN, None) not in groups:
            yield texts.NONE_BETTER(self.language)
        for fate, why in sorted(groups, key=lambda group: _FATE_ORDER[group[0]]):
            effect = texts.FATES[fate](self.language, states=self.listed(groups[fate, why], MOST_NAMED))
            yield f"{effect} ({why(self.language).rstrip('.')})" if why else effect

    def _item(self, child: Child[Any]) -> str:
        name = self.marked(self.name(child))
        if child.fate is Fate.LOWERED and child.rival:
            old, new = number(child.rival.g), number(child.node.g)
            return texts.LOWERED_ITEM(self.language, state=name, old=old, new=new)
        return self.scored(child.node, name) if child.fate in _SCORED else name
