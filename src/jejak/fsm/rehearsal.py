"""Trying a machine out without a game: a script sets facts, sends events and lets time pass."""

import math
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from jejak.errors import InputError
from jejak.fsm import limits
from jejak.fsm.definition import seconds, unknown
from jejak.fsm.guard import Comparison, Constant, Fact, Value, links, walk, with_decimal_points
from jejak.fsm.machine import Machine
from jejak.fsm.why import Why
from jejak.limits import check_limit

_PIECE = re.compile(r"""#.*|(?:"[^"]*"|'[^']*'|[^;#])++""")
_SETTING = re.compile(r"""(\w+)\s*[=:]\s*("[^"]*"|'[^']*'|[-+]?\d+,\d+(?![^\s,])|[^\s,"'=]+)[\s,]*""")
_NUMBER = re.compile(r"[-+]?(\d++(\.\d*+|,\d++)?|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_TRUTHS = {"true": True, "false": False, "yes": True, "no": False, "benar": True, "salah": False}
# These are truths only for a fact that cannot be text.
_SHORT_TRUTHS = {"y": True, "n": False, "on": True, "off": False, "ya": True, "tidak": False}
_FORMS = "A step is NAME=VALUE ..., send EVENT, tick [SECONDS] or wait SECONDS."


class Step(NamedTuple):
    """One update or event, the actions that it ran, and where it left the agent."""

    command: str
    time: float
    state: str
    actions: tuple[str, ...]
    why: Why


def read_value(text: str) -> Value:
    """
    >>> read_value("True"), read_value("2,5"), read_value("idle"), read_value("'7'")
    (True, 2.5, 'idle', '7')
    """
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1]
    if _NUMBER.fullmatch(text):
        return float(with_decimal_points(text))
    return _TRUTHS.get(text.lower(), text)


def _may_be_text(machine: Machine) -> set[str]:
    """The facts that a guard compares with a string, or with another fact."""
    guards = {id(each.when): each.when for each in machine.transitions}.values()
    comparisons = (node for guard in guards for node in walk(guard) if isinstance(node, Comparison))
    return {
        one.name
        for comparison in comparisons
        for left, _, right in links(comparison)
        for one, other in ((left, right), (right, left))
        if isinstance(one, Fact)
        and (isinstance(other, Fact) or (isinstance(other, Constant) and isinstance(other.value, str)))
    }


class Rehearsal:
    """An agent whose owner is a script. Actions are noted instead of run.

    `ask(name)` is called for the text of a fact that a guard needs and the script has not set.

    >>> rehearsal = Rehearsal(Machine.builtin("quest"))
    >>> [step.state for step in rehearsal.run("health=100 enemy=true; wait 1; send shoot")]
    ['LevelAwal', 'Diam', 'Musuh', 'Menembak']
    """

    def __init__(
        self,
        machine: Machine,
        *,
        dt: float = 0.1,
        language: str = "en",
        ask: Callable[[str], str] | None = None,
    ) -> None:
        self._dt, self._language, self._ask = seconds("dt", dt), language, ask
        self._facts: dict[str, Value | None] = dict.fromkeys(machine.facts)
        self._texts = _may_be_text(machine)
        self._actions: list[str] = []
        self._updates = 0
        names = (*machine.facts, *machine.actions)
        self.agent = machine.start({name: partial(self._use, name) for name in names})
        self.opening = self._step("start")

    def run(self, script: str, source: str = "") -> Iterator[Step]:
        """The steps of a script, which are separated by lines or semicolons. `#` starts a comment."""
        check_limit("The length of the script", len(script), limits.FILE_BYTES)
        for number, line in enumerate(script.removeprefix("\ufeff").splitlines(), start=1):
            for piece in _PIECE.findall(line):
                if (command := piece.strip()) and not command.startswith("#"):
                    try:
                        yield from self._obey(command)
                    except InputError as error:
                        raise InputError(f"{source}, line {number}: {error}" if source else error) from None

    def _obey(self, command: str) -> Iterator[Step]:
        if _SETTING.match(command):
            self._set(command)
            yield from self._pass_time(command, self._dt, 1)
            return
        verb, rest = [*command.split(maxsplit=1), ""][:2]
        if verb.lower() == "set":
            self._set(rest)
        elif verb.lower() == "tick":
            yield from self._pass_time(
                command, seconds("The tick", read_value(rest)) if rest else self._dt, 1
            )
        elif verb.lower() == "wait":
            span = seconds("The wait", read_value(rest))
            check_limit(
                "The number of updates to wait", span / self._dt if self._dt else 1, limits.SCRIPT_UPDATES
            )
            count = max(1, math.ceil(round(span / self._dt, 6))) if self._dt else 1
            yield from self._pass_time(command, span / count, count)
        elif verb.lower() == "send" or command in self.agent.machine.events:
            self.agent.send(command if command in self.agent.machine.events else rest)
            yield self._step(command)
        else:
            raise InputError(f"Cannot read {command[:80]!r}. {_FORMS}")

    def _set(self, text: str) -> None:
        values: dict[str, Value] = {}
        position = 0
        while position < len(text) or not values:
            if not (setting := _SETTING.match(text, position)):
                raise InputError(f"Cannot read {text[position:][:80]!r}. Write a fact as NAME=VALUE.")
            if setting[1] not in self._facts:
                raise InputError(unknown("fact", setting[1], self._facts))
            values[setting[1]], position = self._value(setting[1], setting[2]), setting.end()
        self._facts |= values

    def _value(self, fact: str, text: str) -> Value:
        """Any word would count as true, so a slip such as `enemy=flase` is refused."""
        value = read_value(text)
        if not isinstance(value, str) or fact in self._texts:
            return value
        if value.lower() not in _SHORT_TRUTHS:
            raise InputError(f"The fact {fact!r} is {value!r:.80}; give true, false or a number.")
        return _SHORT_TRUTHS[value.lower()]

    def _pass_time(self, command: str, dt: float, count: int) -> Iterator[Step]:
        """Report each update that moves the agent, and the last."""
        self._updates += count
        check_limit("The number of updates in the script", self._updates, limits.SCRIPT_UPDATES)
        for left in reversed(range(count)):
            self._actions.clear()
            if self.agent.update(dt) or not left:
                yield self._step(command)

    def _use(self, name: str) -> Value | None:
        if name not in self._facts:
            self._actions.append(name)
        elif self._facts[name] is None:
            if self._ask is None:
                raise InputError(f"The fact {name!r} has no value yet. Set it first: {name}=...")
            self._facts[name] = self._value(name, self._ask(name).strip())
        return self._facts.get(name)

    def _step(self, command: str) -> Step:
        actions = tuple(self._actions)
        self._actions.clear()
        return Step(command, self.agent.time, self.agent.state, actions, self.agent.why(self._language))
