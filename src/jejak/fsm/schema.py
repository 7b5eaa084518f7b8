"""Turning a mapping, from a file or from Python, into a valid Definition."""

import inspect
import reprlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from jejak.errors import InputError, did_you_mean
from jejak.fsm import limits
from jejak.fsm.definition import Action, Definition, State, Transition, seconds, unknown
from jejak.fsm.guard import Call, Constant, Fact, Guard, parse, with_decimal_points
from jejak.limits import check_limit

_MACHINE_KEYS = ("initial", "states", "any", "name", "title", "description")
_STATE_KEYS = ("transitions", "enter", "update", "exit", "final", "description")
_TRANSITION_KEYS = ("to", "when", "event", "after", "description")
_INDONESIAN = {
    "awal": "initial",
    "keadaan": "states",
    "semua": "any",
    "judul": "title",
    "keterangan": "description",
    "transisi": "transitions",
    "masuk": "enter",
    "perbarui": "update",
    "keluar": "exit",
    "akhir": "final",
    "ke": "to",
    "jika": "when",
    "kejadian": "event",
    "setelah": "after",
}
_KEYS_OF_OTHER_LIBRARIES = {
    "dest": "to",
    "target": "to",
    "trigger": "event",
    "on": "event",
    "conditions": "when",
    "guard": "when",
    "if": "when",
    "timeout": "after",
    "on_enter": "enter",
    "on_exit": "exit",
}
_YES_OR_NO = dict.fromkeys(("true", "yes", "on", "ya", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "tidak", "0"), False
)
NEVER_RUNS = "is async or yields, so its body would never run. Give a plain function that starts it."

T = TypeVar("T")


class _Entry(NamedTuple):
    """A value, and how to tell its user where it is."""

    value: Any
    source: str  # the file; empty for a Python mapping
    place: str  # "line 4", or "['states']['patrol']"

    @property
    def where(self) -> str:
        return f"{self.source}, {self.place}" if self.source else f"machine{self.place}"

    @property
    def is_empty(self) -> bool:
        return self.value is None or (isinstance(self.value, str) and not self.value)

    def child(self, key: Any) -> "_Entry":
        place = f"line {self.value.lines[key]}" if self.source else f"{self.place}[{key!r}]"
        return _Entry(self.value[key], self.source, place)

    def error(self, message: object) -> InputError:
        return InputError(f"{self.where}: {message}")

    def expected(self, what: str) -> InputError:
        return self.error(f"expected {what}, but found {'nothing' if self.is_empty else _brief(self.value)}.")

    def read(self, convert: Callable[[Any], T]) -> T:
        try:
            return convert(self.value)
        except InputError as error:
            raise self.error(error) from None

    def fields(self, what: str, keys: Sequence[str]) -> dict[str, "_Entry"]:
        """The entries of a mapping by their proper keys, leaving out those that are None."""
        if not isinstance(self.value, Mapping):
            raise self.expected(what)
        found: dict[str, _Entry] = {}
        for written in self.value:
            key, entry = str(written).strip().lower(), self.child(written)
            key = _INDONESIAN.get(key, key)
            if key in found:
                raise entry.error(f"{key!r} is given twice. Remove one.")
            if key not in keys and not key.startswith("x-"):
                raise entry.error(f"unknown key {_brief(written)}.{_key_mend(key, keys)}")
            found[key] = entry
        return {key: entry for key, entry in found.items() if entry.value is not None}

    def items(self, what: str, limit: int) -> list["_Entry"]:
        """The entries of a list. A lone value stands for a list of one."""
        if not isinstance(self.value, list | tuple):
            return [] if self.is_empty else [self]
        check_limit(f"{self.where}: the number of {what}", len(self.value), limit)
        return [self.child(index) for index in range(len(self.value))]

    def name(self, what: str) -> str:
        if isinstance(self.value, bool) or not isinstance(self.value, str | int) or self.is_empty:
            raise self.expected(f"the name of {what}")
        name = self.value if isinstance(self.value, str) else str(self.value)
        check_limit(f"{self.where}: the length of the name", len(name), limits.NAME_LENGTH)
        if not name.isprintable():
            raise self.error(f"the name {name!r} holds a character that cannot be printed. Remove it.")
        return name


def _brief(value: object) -> str:
    if isinstance(value, Mapping | list):
        return "a list" if isinstance(value, list) else "a mapping"
    return reprlib.repr(value)


def _key_mend(key: str, keys: Sequence[str]) -> str:
    if ":" in key:
        return " Put a space after the colon."
    nearest = did_you_mean(_KEYS_OF_OTHER_LIBRARIES.get(key, key[: limits.NAME_LENGTH]), keys)
    return nearest or f" The keys here are: {', '.join(keys)}."


def required_arguments(function: Callable[..., object]) -> int:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # many built-in functions publish no signature
        return 0
    named = (each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD))
    return sum(each.default is each.empty for each in named)


def never_runs(function: object) -> bool:
    """Whether a call only makes a coroutine or generator, which does nothing and counts as true."""
    kinds = (inspect.iscoroutinefunction, inspect.isgeneratorfunction, inspect.isasyncgenfunction)
    return any(is_kind(function) for is_kind in kinds)


def _call(entry: _Entry) -> Call:
    if never_runs(entry.value):
        raise entry.error(f"the callable {NEVER_RUNS}")
    count = required_arguments(entry.value)
    if count > 1:
        raise entry.error(f"the callable needs {count} arguments; it may take the owner, or nothing.")
    return Call(entry.value, takes_owner=count == 1)


def _timer(value: object) -> float:
    if isinstance(value, str):
        text = with_decimal_points(value)
        with suppress(ValueError):
            value = float(text)
    return seconds("'after'", value)


def _flag(entry: _Entry) -> bool:
    word = str(entry.value).lower() if isinstance(entry.value, str | int) else ""
    if word not in _YES_OR_NO:
        raise entry.expected("true or false")
    return _YES_OR_NO[word]


class _Reader:
    def __init__(self, states: _Entry) -> None:
        if not isinstance(states.value, Mapping) or not states.value:
            raise states.expected("a mapping from each state's name to the state")
        check_limit(f"{states.where}: the number of states", len(states.value), limits.STATES)
        self.bodies: dict[str, _Entry] = {}
        for key in states.value:
            body = states.child(key)
            name = body._replace(value=key).name("a state")
            if self.bodies.setdefault(name, body) is not body:
                raise body.error(f"there are two states named {name!r}. Rename one.")
        self.actions: dict[str, str] = {}
        self._guards: dict[str, Guard] = {}
        self._guard_text = self._transitions = 0

    def state_name(self, entry: _Entry) -> str:
        name = entry.name("a state")
        if name not in self.bodies:
            raise entry.error(unknown("state", name, self.bodies))
        return name

    def state(self, name: str) -> State:
        body = self.bodies[name]
        fields = {} if body.is_empty else body.fields("a state, such as {transitions: [...]}", _STATE_KEYS)
        enter, update, exit = (
            tuple(map(self._action, fields[key].items("actions", limits.ACTIONS_IN_A_LIST)))
            if key in fields
            else ()
            for key in ("enter", "update", "exit")
        )
        transitions = self.transitions(name, fields.get("transitions"), limits.TRANSITIONS_OF_A_STATE)
        final = "final" in fields and _flag(fields["final"])
        if final and transitions:
            raise body.error(f"{name!r} is final, so it is never left. Remove 'final' or its transitions.")
        return State(name, transitions, enter, update, exit, final, body.where)

    def transitions(self, source: str | None, entry: _Entry | None, limit: int) -> tuple[Transition, ...]:
        if entry is None:
            return ()
        entries = entry.items("transitions", limit)
        self._transitions += len(entries)
        check_limit(
            f"{entry.where}: the machine's count of transitions", self._transitions, limits.TRANSITIONS
        )
        return tuple(self._transition(source, each) for each in entries)

    def _transition(self, source: str | None, entry: _Entry) -> Transition:
        fields = entry.fields("a transition, such as {to: chase, when: enemy}", _TRANSITION_KEYS)
        if "to" not in fields:
            raise entry.error("the transition needs 'to', the state that it leads to.")
        return Transition(
            source,
            self.state_name(fields["to"]),
            self._guard(fields["when"]) if "when" in fields else None,
            fields["event"].name("an event") if "event" in fields else None,
            fields["after"].read(_timer) if "after" in fields else None,
            fields.get("when", entry).where,
        )

    def _action(self, entry: _Entry) -> Action:
        if callable(entry.value):
            return _call(entry)
        name = entry.name("a method").strip()
        if not name.isidentifier() or name.startswith("_"):
            raise entry.error(f"{name!r} is not an action. Name a public method, without brackets.")
        self.actions.setdefault(name, entry.where)
        return Fact(name)

    def _guard(self, entry: _Entry) -> Guard:
        text = entry.value
        if callable(text):
            return _call(entry)
        if isinstance(text, bool):
            return Constant(text)
        if not isinstance(text, str) or not text:
            raise entry.expected("a guard, such as: enemy and health > 20")
        if text not in self._guards:
            self._guards[text] = entry.read(parse)
            self._guard_text += len(text)
            check_limit(f"{entry.where}: the length of all guards", self._guard_text, limits.GUARD_TEXT)
        return self._guards[text]


def define(mapping: object, source: str = "") -> Definition:
    """Check `mapping` and copy it. With a `source`, it came from `read_document` and knows its lines."""
    whole = _Entry(mapping, source, f"line {getattr(mapping, 'line', 1)}" if source else "")
    fields = whole.fields("a mapping with 'initial' and 'states'", _MACHINE_KEYS)
    if "states" not in fields:
        raise whole.error("the machine needs 'states', a mapping from each state's name to the state.")
    reader = _Reader(fields["states"])
    if "initial" not in fields:
        raise whole.error(f"the machine needs its first state. Add 'initial: {next(iter(reader.bodies))}'.")
    return Definition(
        reader.state_name(fields["initial"]),
        {name: reader.state(name) for name in reader.bodies},
        reader.transitions(None, fields.get("any"), limits.TRANSITIONS_FROM_ANY),
        reader.actions,
    )
