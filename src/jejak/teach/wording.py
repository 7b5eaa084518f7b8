"""The phrases that the views of a trace share: names, scores, rules and the outcome."""

from collections.abc import Iterable, Sequence
from typing import Any

from jejak.errors import check_choice
from jejak.search import Ending, LettersLayout, Node, Trace
from jejak.search.rules import DEPTH_FIRST, INFORMED, LOCAL, RANKED
from jejak.teach.escape import one_line
from jejak.texts import LANGUAGES, number
from jejak.texts import search as texts

# What each algorithm knows about a node, beside its state.
SCORES = {
    "dijkstra": "g",
    "bidirectional": "g",
    "greedy": "h",
    "hill": "h",
    "walk": "h",
    "astar": "f",
    "idastar": "f",
}
ROUTE_ENDS_SHOWN = 20


class Wording:
    """How one trace is put into words, in one language."""

    def __init__(self, trace: Trace[Any], language: str) -> None:
        check_choice("language", language, LANGUAGES)
        self.trace = trace
        self.language = language
        self.score_kind = SCORES.get(trace.algorithm)
        self._labels: dict[object, str] = {}
        self.separator = "; " if "," in self.label(trace.problem.start) else ", "

    def label(self, state: object) -> str:
        if (label := self._labels.get(state)) is None:
            label = self._labels[state] = one_line(str(self.trace.problem.label(state))) or "ε"
        return label

    def action(self, node: Node[Any]) -> str:
        """The move that led to a node; empty if it says no more than the node's own name."""
        if node.action is None:
            return ""
        describe = getattr(node.action, "describe", None)
        text = one_line(str(describe(self.language) if describe else node.action))
        return "" if text in (str(node.state), self.label(node.state)) else text

    def score(self, node: Node[Any]) -> str:
        if self.score_kind == "f":
            return f"{number(node.g)}+{number(node.h)}={number(node.f)}"
        return number(getattr(node, self.score_kind)) if self.score_kind else ""

    def scored(self, node: Node[Any], name: str = "") -> str:
        """A node's label, or another name for it, with its score in brackets."""
        name = name or self.label(node.state)
        return f"{name} ({self.score(node)})" if self.score_kind else name

    def listed(self, items: Iterable[str], most: int | None = None) -> str:
        items = list(items)
        if most is None or len(items) <= most + 1:
            return self.separator.join(items)
        return f"{self.separator.join(items[:most])} {texts.MORE(self.language, count=len(items) - most)}"

    def column(self, key: str) -> str:
        return texts.COLUMNS[key](self.language) if key in texts.COLUMNS else key

    def title(self, name: str = "") -> str:
        problem = self.trace.problem
        values = {"name": name or texts.NAMES[self.trace.algorithm](self.language)}
        if isinstance(layout := problem.layout, LettersLayout):
            text, letters = texts.SPELLING if layout.guess else texts.SPELLINGS, "".join(layout.letters)
            return one_line(text(self.language, guess=layout.guess, letters=letters, **values))
        if problem.goal is None:
            return texts.FROM(self.language, start=self.label(problem.start), **values)
        return texts.FROM_TO(
            self.language, start=self.label(problem.start), goal=self.label(problem.goal), **values
        )

    def outcome(self) -> str:
        route, ending = self.trace.route, self.trace.ending
        if route.found:
            return texts.ROUTE(self.language, route=self._route(route.states), cost=number(route.cost))
        if ending is Ending.IMPOSSIBLE:
            return route.reason.describe(self.language)
        return texts.ENDINGS[ending](self.language, limit=number(getattr(self.trace.rules, ending, 0)))

    def effort(self) -> str:
        return texts.EFFORT(self.language, expanded=len(self.trace), largest=self.trace.largest_frontier)

    def tie_winner(self) -> str:
        rules = self.trace.rules
        if rules.choose or callable(rules.ties):
            key = "own"
        elif rules.ties == "random" and rules.seed is not None:
            key = "seed"
        elif rules.ties in ("first", "last") and self.trace.algorithm in LOCAL:
            key = f"{rules.ties} move"
        else:
            key = str(rules.ties)
        return texts.TIE_WINNERS[key](self.language, seed=rules.seed)

    def rules(self) -> list[str]:
        """The conventions that this search followed, a sentence each."""
        algorithm, rules, language = self.trace.algorithm, self.trace.rules, self.language
        said = [texts.ORDERS["own" if callable(rules.order) else rules.order](language)]
        if algorithm in RANKED:
            said.append(texts.TIE_RULE(language, winner=self.tie_winner()))
        if algorithm not in LOCAL:
            said.append(
                texts.GOAL_TESTS["meet" if algorithm == "bidirectional" else rules.goal_test](language)
            )
            can_reopen = algorithm in ("astar", "greedy", *DEPTH_FIRST)
            said.append(texts.REOPENING[rules.reopen if can_reopen else False](language))
        if rules.depth_limit is not None:
            said.append(texts.DEPTH_LIMIT(language, limit=rules.depth_limit))
        if algorithm in INFORMED and self.trace.problem.heuristic is None:
            said.append(texts.NO_HEURISTIC(language))
        return said + [note(language) for note in self.trace.problem.notes]

    def _route(self, states: Sequence[object]) -> str:
        if len(states) <= 2 * ROUTE_ENDS_SHOWN + 1:
            return " → ".join(map(self.label, states))
        return f"{self._route(states[:ROUTE_ENDS_SHOWN])} → … → {self._route(states[-ROUTE_ENDS_SHOWN:])}"
