"""Following an answer to its first mistake."""

from collections.abc import Iterable
from typing import Any

from jejak.search import Node, Options, Problem
from jejak.search.rules import DEPTH_FIRST, LOCAL
from jejak.teach.check.local import Walker
from jejak.teach.check.names import Name
from jejak.teach.check.ranked import BothEnds, Ranked
from jejak.teach.check.reading import Entry
from jejak.teach.check.referee import Referee
from jejak.teach.check.unranked import Queue, Stack
from jejak.teach.check.verdict import Mistake
from jejak.teach.escape import one_line
from jejak.texts import check as texts
from jejak.texts import number

MOST_NAMED = 6
_REFEREES = {"bfs": Queue, "bidirectional": BothEnds} | dict.fromkeys(DEPTH_FIRST, Stack)
_REFEREES |= dict.fromkeys(LOCAL, Walker)


def referee_for(problem: Problem[Any], algorithm: str, options: Options, language: str) -> Referee:
    return _REFEREES.get(algorithm, Ranked)(problem, algorithm, options, language)


def follow(referee: Referee, entries: Iterable[Entry]) -> Mistake | None:
    for entry in entries:
        node = chosen(referee, entry.name)
        if node is None:
            return wrong_choice(referee, entry.name)
        if slip := _wrong_figure(referee, node, entry):
            return slip
        referee.take(node)
    return unfinished(referee)


def chosen(referee: Referee, name: Name) -> Node[Any] | None:
    """The node that a name means, if it may be taken now."""
    return next(filter(None, map(referee.allowed, name.states)), None)


def wrong_choice(referee: Referee, name: Name) -> Mistake:
    state = name.states[0] if name.states else name
    label = referee.words.label(state) if name.states else one_line(name.text)
    kind, why = referee.why_not(state, label)
    expected = _expected(referee) if kind != "extra" else ()
    if expected:
        said = referee.say(texts.INSTEAD, wrote=label, right=either(expected, referee.words.language))
    else:
        said = referee.say(texts.TOO_MANY, wrote=label)
    return Mistake(referee.step + 1, kind, expected, f"{said} {why}")


def unfinished(referee: Referee) -> Mistake | None:
    if referee.may_stop():
        return None
    expected = _expected(referee)
    said = referee.say(texts.UNFINISHED, right=either(expected, referee.words.language))
    return Mistake(referee.step + 1, "unfinished", expected, f"{said} {referee.why(referee.choices()[0])}")


def either(items: Iterable[str], language: str) -> str:
    items = list(items)
    return texts.OR(language).join(items[:MOST_NAMED] + ["…"] * (len(items) > MOST_NAMED))


def _expected(referee: Referee) -> tuple[str, ...]:
    return tuple(dict.fromkeys(referee.words.label(node.state) for node in referee.choices()))


def _wrong_figure(referee: Referee, node: Node[Any], entry: Entry) -> Mistake | None:
    for key, figure in entry.figures.items():
        exact = getattr(node, key)
        if (key == "g" or referee.search.heuristic) and not figure.fits(exact):
            said = referee.say(texts.WRONG_FIGURE, state=node, key=key, right=exact, wrote=figure.value)
            return Mistake(referee.step + 1, "score", (number(float(exact)),), said)
    parents = referee.parents(node)
    if entry.parent and parents and not any(state in parents for state in entry.parent.states):
        labels = tuple(map(referee.words.label, parents))
        right = either(labels, referee.words.language)
        said = referee.say(texts.WRONG_PARENT, state=node, right=right, wrote=entry.parent.text)
        return Mistake(referee.step + 1, "predecessor", labels, said)
    return None
