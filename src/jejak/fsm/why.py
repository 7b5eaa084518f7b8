"""An agent's account of its latest decision."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from jejak.fsm.definition import Transition
from jejak.fsm.guard import inputs
from jejak.fsm.notation import show, show_value
from jejak.fsm.program import UNREAD, Decision
from jejak.texts import fsm as texts
from jejak.texts import number


class Attempt(NamedTuple):
    """One transition that was tried, how that ended, and the facts that its guard read."""

    transition: Transition
    outcome: Literal["taken", "early", "false"]
    facts: dict[str, object]


@dataclass(frozen=True)
class Why:
    """`str(why)` is the account in words. `target` is None if the agent stayed."""

    state: str
    target: str | None
    event: str | None
    attempts: tuple[Attempt, ...]
    message: str

    @property
    def moved(self) -> bool:
        return self.target is not None

    def __str__(self) -> str:
        return self.message


def list_facts(facts: Mapping[str, object], language: str) -> str:
    """
    >>> list_facts({"enemy": True, "health": 12.0}, "en")
    'enemy true, health 12'
    """
    truths = {word: texts.WORDS[word](language) for word in ("true", "false")}
    return ", ".join(f"{name} {show_value(value, truths)}" for name, value in facts.items())


def explain(state: str, decision: Decision | None, language: str) -> Why:
    if decision is None:
        return Why(state, None, None, (), texts.NOT_YET_RUN(language, state=state))
    won, menu, clock, *values = decision
    attempts = []
    for each in menu.transitions:
        if clock < each.due:
            attempts.append(Attempt(each, "early", {}))
            continue
        read = {node.name: values[menu.inputs[node]] for node in inputs(each.when)}
        facts = {name: value for name, value in read.items() if value is not UNREAD}
        attempts.append(Attempt(each, "taken" if each is won else "false", facts))
        if each is won:
            break
    target = won.to if won else None
    if menu.event is None:
        heading = texts.MOVED if won else texts.STAYED if attempts else texts.NOTHING_TO_TRY
    else:
        heading = texts.EVENT_MOVED if won else texts.EVENT_REFUSED if attempts else texts.EVENT_UNUSED
    lines = [heading(language, state=menu.state, target=target, event=menu.event)]
    lines += [f"  {_attempt_line(each, clock, language)}" for each in attempts]
    return Why(menu.state, target, menu.event, tuple(attempts), "\n".join(lines))


def _attempt_line(attempt: Attempt, clock: float, language: str) -> str:
    transition = attempt.transition
    reasons = []
    if transition.after is not None and attempt.outcome != "false":
        timer = texts.TIMER_RUNNING if attempt.outcome == "early" else texts.TIMER_DONE
        reasons.append(timer(language, clock=number(clock), after=number(transition.after)))
    if transition.when is not None and attempt.outcome != "early":
        verdict = texts.GUARD_TRUE if attempt.outcome == "taken" else texts.GUARD_FALSE
        guard = show(transition.when)
        facts = f" ({list_facts(attempt.facts, language)})" if set(attempt.facts) - {guard} else ""
        reasons.append(verdict(language, guard=guard) + facts)
    return texts.ATTEMPT(
        language, target=transition.to, reason="; ".join(reasons) or texts.NO_GUARD(language)
    )
