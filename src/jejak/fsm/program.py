"""A machine made ready for agents: each state's transitions become one Python function.

The function is written from the guards' trees, which hold only checked names, constants and operators.
No other text from a file reaches it, and it runs without Python's built-in names.
"""

from collections.abc import Callable, Sequence
from operator import methodcaller
from typing import Any

from jejak.errors import InputError
from jejak.fsm.definition import Action, Definition
from jejak.fsm.guard import Arithmetic, Call, Comparison, Constant, Fact, Guard, Logic, Not, calculate, inputs
from jejak.fsm.notation import show_value
from jejak.fsm.owner import owner_of

UNREAD = object()
"""Stands for a fact that a decision did not need."""

Decision = tuple[Any, ...]
"""The transition that won or None, the Menu, the state's clock, then the value of each input."""

Routine = Callable[[Any], object]

_FILE_NAME = "<guards>"
_FIRST_TEST_LINE = 4


class Menu:
    """The transitions that one state tries on an update, or on one event.

    `choose(owner, clock)` reads a fact at most once, and only if it is needed. It hands back what it read,
    so an agent can explain itself later without asking its owner again.
    """

    __slots__ = ("choose", "event", "inputs", "state", "transitions")

    def __init__(self, definition: Definition, state: str, event: str | None) -> None:
        self.state, self.event = state, event
        self.transitions = [each for each in definition.tried_in(state) if each.event == event]
        read = dict.fromkeys(node for each in self.transitions for node in inputs(each.when))
        self.inputs = {node: slot for slot, node in enumerate(read)}
        scope: dict[str, Any] = {
            "__builtins__": {},
            "callable": callable,
            "calculate": calculate,
            "UNREAD": UNREAD,
            "menu": self,
            "transitions": self.transitions,
            "calls": {slot: _routine(node) for node, slot in self.inputs.items() if isinstance(node, Call)},
        }
        exec(compile(self._source(), _FILE_NAME, "exec"), scope)
        self.choose: Callable[[Any, float], Decision] = scope["choose"]

    def _source(self) -> str:
        slots = [f"v{slot}" for slot in self.inputs.values()]
        lines = ["def choose(owner, clock):", f" {' = '.join([*slots, 'UNREAD'])}", " while True:"]
        seen: set[Guard] = set()
        for place, each in enumerate(self.transitions):
            tests = [f"clock >= {each.due!r}"] if each.after else []
            if each.when is not None:
                tests.append(self._expression(each.when, seen))
            lines.append(f"  if {' and '.join(tests) or True}: won = transitions[{place}]; break")
        return "\n".join([*lines, "  won = None; break", f" return won, menu, clock, {', '.join(slots)}"])

    def _expression(self, guard: Guard, seen: set[Guard]) -> str:
        """Python for a guard. `seen` holds the inputs that earlier code may have read already."""

        def value(operand: Guard) -> str:
            code = self._expression(operand, seen)
            return f"(not not {code})" if isinstance(operand, Logic) else code

        match guard:
            case Constant(constant):
                return f"({constant!r})"
            case Fact() | Call():
                return self._reading(guard, seen)
            case Not(operand):
                return f"(not {self._expression(operand, seen)})"
            case Logic(word, operands):
                return "(" + f" {word} ".join(self._expression(each, seen) for each in operands) + ")"
            case Comparison(symbols, (first, *rest)):
                links = (f" {symbol} {value(each)}" for symbol, each in zip(symbols, rest, strict=True))
                return f"({value(first)}{''.join(links)})"
            case Arithmetic(symbol, (left, right)):
                return f"calculate({symbol!r}, {value(left)}, {value(right)})"
        raise AssertionError(guard)

    def _reading(self, node: Fact | Call, seen: set[Guard]) -> str:
        slot = self.inputs[node]
        kept = f"v{slot}"
        if isinstance(node, Call):
            read = f"({kept} := calls[{slot}](owner))"
        else:
            read = f"(({kept} := {kept}()) if callable({kept} := owner.{node.name}) else {kept})"
        if node in seen:
            return f"({read} if {kept} is UNREAD else {kept})"
        seen.add(node)
        return read


def blame_facts(error: BaseException) -> None:
    """Raise an InputError if a guard itself failed, as `None < 5` does. Errors in the owner's code pass."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != _FILE_NAME:
        trace = trace.tb_next
    if trace is None or not isinstance(error, TypeError | ValueError | AttributeError | OverflowError):
        return
    if trace.tb_next is None or trace.tb_next.tb_frame.f_code is calculate.__code__:
        menu, kept = trace.tb_frame.f_globals["menu"], trace.tb_frame.f_locals
        failed = menu.transitions[trace.tb_lineno - _FIRST_TEST_LINE]
        values = {node.name: kept[f"v{menu.inputs[node]}"] for node in inputs(failed.when)}
        read = ", ".join(
            f"{name} = {show_value(each)}" for name, each in values.items() if each is not UNREAD
        )
        message = f"{failed.where}: cannot work out {failed.label!r} with {read or 'this owner'}: {error}."
        raise InputError(message) from error


def _routine(action: Action) -> Routine:
    if isinstance(action, Fact):
        return methodcaller(action.name)
    function = action.function
    return (lambda subject: function(owner_of(subject))) if action.takes_owner else lambda _: function()


def _in_turn(actions: Sequence[Action]) -> Routine | None:
    routines = [_routine(each) for each in actions]
    if len(routines) < 2:
        return routines[0] if routines else None
    return lambda owner: [each(owner) for each in routines]


class Stage:
    """One state, ready to run."""

    __slots__ = ("choose", "enter", "exit", "final", "menus", "name", "update")

    def __init__(self, definition: Definition, name: str) -> None:
        state = definition.states[name]
        self.name, self.final = name, state.final
        self.enter, self.update, self.exit = map(_in_turn, (state.enter, state.update, state.exit))
        self.choose = Menu(definition, name, None).choose
        self.menus: dict[str, Menu] = {}  # by event, filled as events arrive


class Program(dict[str, Stage]):
    """The stages that a machine's agents share, each built when an agent first enters it."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition

    def __missing__(self, name: str) -> Stage:
        stage = self[name] = Stage(self.definition, name)
        return stage
