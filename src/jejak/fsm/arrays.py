"""A crowd's arrays: checking them, and working out guards on them with the results that agents get."""

from collections.abc import Mapping
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jejak.errors import InputError
from jejak.fsm.guard import ARITHMETIC, COMPARISONS, Arithmetic, Comparison, Constant, Fact, Guard, Logic, Not

Mask = NDArray[np.bool_]
Selection = slice | NDArray[np.intp]


def fact_array(name: str, value: object, size: int) -> NDArray[Any]:
    """A fact as an array with one value for each member, or with no dimensions if they all share it."""
    try:
        array = np.asarray(value)
        if array.dtype.kind == "O":  # as pandas holds strings
            array = np.asarray(array.tolist())
    except ValueError:
        array = np.asarray(None)
    if array.dtype.kind not in "biufUT":
        raise InputError(
            f"The fact {name!r} holds {array.dtype} values; it needs numbers, booleans or strings."
        )
    if array.shape not in ((), (size,)):
        raise InputError(
            f"The fact {name!r} has shape {array.shape}; it needs a single value, or {size:,}: one a member."
        )
    return array


def member_numbers(who: ArrayLike, size: int) -> NDArray[np.intp]:
    """The different members that a mask or a list of numbers names."""
    if isinstance(who, tuple) and len(who) == 1:  # as np.where gives them
        who = who[0]
    try:
        chosen = np.asarray(list(who) if isinstance(who, set | frozenset) else who)
    except ValueError:
        chosen = np.asarray(None)
    if chosen.dtype.kind == "b" and chosen.shape == (size,):
        return np.flatnonzero(chosen)
    if chosen.ndim > 1 or (chosen.size and chosen.dtype.kind not in "iu"):
        raise InputError(
            f"who holds {chosen.dtype} values in shape {chosen.shape}; "
            f"it must be member numbers, or a mask of {size:,} booleans."
        )
    strangers = chosen[(chosen < 0) | (chosen >= size)]
    if len(strangers):
        raise InputError(f"There is no member {strangers[0]}: the crowd has {size:,}, numbered from 0.")
    return np.unique(chosen).astype(np.intp)


class Evaluator:
    """The guards' values for the `selection` of members. A fact is gathered once, if it is needed."""

    def __init__(self, facts: Mapping[str, NDArray[Any]], selection: Selection) -> None:
        self._facts, self._selection = facts, selection
        self._gathered: dict[str, NDArray[Any]] = {}

    def truth(self, guard: Guard) -> Mask:
        return np.asarray(self._value(guard)).astype(bool, copy=False)

    def _value(self, guard: Guard) -> Any:
        match guard:
            case Constant(value):
                return value
            case Fact(name):
                if name not in self._gathered:
                    array = self._facts[name]
                    self._gathered[name] = array[self._selection] if array.ndim else array
                return self._gathered[name]
            case Not(operand):
                return ~self.truth(operand)
            case Logic(word, operands):
                return reduce(np.logical_and if word == "and" else np.logical_or, map(self.truth, operands))
            case Comparison(symbols, operands):
                terms = [self._value(each) for each in operands]
                holds = (_compare(each, terms[i], terms[i + 1]) for i, each in enumerate(symbols))
                return reduce(np.logical_and, holds)
            case Arithmetic(symbol, operands):
                # Floats, so that small integer types cannot wrap round and booleans add up.
                left, right = (_floats(self._value(each)) for each in operands)
                with np.errstate(all="ignore"):
                    return ARITHMETIC[symbol].apply(left, right)
        raise AssertionError(guard)


def _compare(symbol: str, left: Any, right: Any) -> Any:
    try:
        return COMPARISONS[symbol].apply(left, right)
    except OverflowError:  # an integer constant beyond 64 bits, beside booleans
        return COMPARISONS[symbol].apply(_floats(left), _floats(right))


def _floats(value: Any) -> NDArray[np.float64]:
    array = np.asarray(value)
    if array.dtype.kind in "UT":
        raise TypeError("arithmetic takes numbers")
    return array.astype(np.float64, copy=False)
