"""What a machine is made of, once it has been read and found valid."""

import math
import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Real

from jejak.errors import InputError, did_you_mean
from jejak.fsm.guard import Call, Fact, Guard, inputs
from jejak.fsm.notation import show, show_value
from jejak.texts import fsm as texts

Action = Fact | Call
"""A method of the owner, by name, or a callable."""

# Ten steps of 0.1 add up to 0.9999999999999999, so a timer is due a billionth of its length early.
_ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class Transition:
    """A way to the state `to`. It applies when all that it has of `event`, `after` and `when` hold."""

    source: str | None  # None under `any`
    to: str
    when: Guard | None = None
    event: str | None = None
    after: float | None = None
    where: str = ""  # the file and line, or the place in the mapping

    @property
    def due(self) -> float:
        """The least time in the state at which this applies."""
        return (self.after or 0.0) * (1 - _ROUNDING)

    @cached_property
    def label(self) -> str:
        return self.caption("en")

    def caption(self, language: str) -> str:
        """The trigger, as a diagram shows it: `on noise after 5 s [guard]`, or a lone guard bare."""
        parts = [] if self.event is None else [texts.ON_EVENT(language, event=self.event)]
        if self.after is not None:
            parts.append(texts.AFTER_SECONDS(language, after=show_value(self.after)))
        if self.when is not None:
            parts.append(f"[{show(self.when)}]" if parts else show(self.when))
        return " ".join(parts)


@dataclass(frozen=True, eq=False)
class State:
    name: str
    transitions: tuple[Transition, ...] = ()
    enter: tuple[Action, ...] = ()
    update: tuple[Action, ...] = ()
    exit: tuple[Action, ...] = ()
    final: bool = False
    where: str = ""


@dataclass(frozen=True, eq=False)
class Definition:
    initial: str
    states: Mapping[str, State]
    any: tuple[Transition, ...]
    actions: Mapping[str, str]  # each method that a state names, and where it first appears

    def transitions(self) -> Iterator[Transition]:
        yield from self.any
        for state in self.states.values():
            yield from state.transitions

    def tried_in(self, name: str) -> list[Transition]:
        """The transitions of a state in order of priority, with those from any state first."""
        state = self.states[name]
        return [] if state.final else [*(each for each in self.any if each.to != name), *state.transitions]

    @cached_property
    def events(self) -> dict[str, None]:
        return dict.fromkeys(each.event for each in self.transitions() if each.event is not None)

    @cached_property
    def guarded(self) -> list[Transition]:
        """The first transition with each guard. Guards of the same text share one tree."""
        first: dict[int, Transition] = {}
        for each in self.transitions():
            if each.when is not None:
                first.setdefault(id(each.when), each)
        return list(first.values())

    @cached_property
    def facts(self) -> dict[str, str]:
        """Each name that a guard reads, and where it first appears."""
        places: dict[str, str] = {}
        for each in self.guarded:
            for fact in inputs(each.when):
                if isinstance(fact, Fact):
                    places.setdefault(fact.name, each.where)
        return places

    def check_state(self, name: object) -> None:
        if not isinstance(name, str) or name not in self.states:
            raise InputError(unknown("state", name, self.states))

    def check_event(self, name: object) -> None:
        if not isinstance(name, str) or name not in self.events:
            raise InputError(unknown("event", name, self.events))


def unknown(kind: str, name: object, known: Mapping[str, object]) -> str:
    """The message for a name that the machine lacks, with the nearest name or else the first few."""
    listed = ", ".join(list(known)[:12]) + (", ..." if len(known) > 12 else "")
    choices = f" Its {kind}s are: {listed}." if known else f" It has no {kind}s."
    return f"The machine has no {kind} {name!r}.{did_you_mean(name, known) or choices}"


def seconds(what: str, value: object) -> float:
    """A span of game time as a Python float."""
    if isinstance(value, Real) and not isinstance(value, bool) and not value < 0:
        try:
            if math.isfinite(value):
                return float(value)
        except OverflowError:
            value = math.inf
    raise InputError(f"{what} is {reprlib.repr(value)}; it must be a number of seconds, 0 or more.")
