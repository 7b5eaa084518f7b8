"""Checking, before an agent starts, that its owner has every name that the machine uses."""

from collections import OrderedDict, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from types import FunctionType
from typing import Any, cast

from jejak.errors import InputError, did_you_mean
from jejak.fsm.definition import Definition
from jejak.fsm.schema import NEVER_RUNS, never_runs, required_arguments

_DICTS = (dict, defaultdict, OrderedDict)


class _Keys:
    """A mapping's keys as attributes, so that a plain dict of facts can own an agent."""

    def __init__(self, mapping: Mapping[str, Any]) -> None:
        self._mapping = mapping

    def __getattr__(self, name: str) -> Any:
        if name in self._mapping:
            return self._mapping[name]
        raise AttributeError(name)

    def __dir__(self) -> list[str]:
        return [str(key) for key in self._mapping]


def subject_of(owner: object) -> Any:
    """The object whose attributes the guards read and whose methods the actions call."""
    return _Keys(cast("Mapping[str, Any]", owner)) if type(owner) in _DICTS else owner


def owner_of(subject: object) -> object:
    return subject._mapping if type(subject) is _Keys else subject


def check_names(subject: object, definition: Definition) -> None:
    for name, where in definition.facts.items():
        _check_name(subject, name, where, "attribute or method")
    for name, where in definition.actions.items():
        _check_name(subject, name, where, "method")
        if not callable(getattr(subject, name, None)):
            raise InputError(f"{where}: the action {name!r} must be a method of the owner, but is a value.")


def _check_name(subject: object, name: str, where: str, kind: str) -> None:
    declared = getattr(type(subject), name, None)  # looking at the class first leaves properties unread
    if declared is None and not hasattr(subject, name):
        if subject is None:
            raise InputError(f"{where}: {name!r} belongs to an owner. Pass one: machine.start(owner).")
        public = [each for each in dir(subject) if not each.startswith("_")]
        raise InputError(f"{where}: the owner has no {kind} {name!r}.{did_you_mean(name, public)}")
    fault = None
    if isinstance(declared, FunctionType):
        fault = _fault_of_method(declared)
    elif declared is None and isinstance(held := getattr(subject, name), FunctionType):
        fault = _fault_of(held, given=0)
    if fault:
        raise InputError(f"{where}: the owner's method {name!r} {fault}")


@lru_cache(maxsize=1024)
def _fault_of_method(method: FunctionType) -> str | None:
    return _fault_of(method, given=1)


def _fault_of(function: FunctionType, given: int) -> str | None:
    if required_arguments(function) > given:
        return "needs arguments, but is called with none."
    return NEVER_RUNS if never_runs(function) else None
