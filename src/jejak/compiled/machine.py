"""Single machine instructions that Numba has no name for. They work only inside compiled code."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import config, types
from numba.extending import intrinsic

from jejak.compiled.jit import Array


def _instruction(define: Callable[..., Any]) -> Callable[..., int]:
    return cast(Callable[..., int], intrinsic(define))


@_instruction
def trailing_zeros(_: Any, word: Any) -> Any:
    """The number of the lowest set bit of a 64-bit word; 64 if there is none."""
    return types.int64(types.int64), lambda _, build, __, args: build.cttz(args[0], ir.IntType(1)(0))


@_instruction
def leading_zeros(_: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda _, build, __, args: build.ctlz(args[0], ir.IntType(1)(0))


@_instruction
def count_ones(_: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda _, build, __, args: build.ctpop(args[0])


@_instruction
def shift_down(_: Any, word: Any, bits: Any) -> Any:
    """`word >> bits`, filling with zeros. It keeps words signed: Numba makes int64 + uint64 a float."""
    return types.int64(types.int64, types.int64), lambda _, build, __, args: build.lshr(*args)


@_instruction
def float_bits(_: Any, value: Any) -> Any:
    """A float's bits as an integer. Floats that are not negative keep their order."""
    return types.int64(types.float64), lambda _, build, __, args: build.bitcast(args[0], ir.IntType(64))


def _raw(_: Any, array: Any) -> Any:
    """A contiguous 1-D array as a bare pointer, which spares Numba its test for negative indices.

    Under NUMBA_BOUNDSCHECK it stays an array, so that every access is checked.
    """
    if not (isinstance(array, types.Array) and array.ndim == 1 and array.layout == "C"):
        return None
    if config.BOUNDSCHECK:
        return array(array), lambda _, __, ___, args: args[0]
    return types.CPointer(array.dtype)(array), (
        lambda context, build, _, args: context.make_array(array)(context, build, args[0]).data
    )


raw = cast(Callable[[Array], Array], intrinsic(_raw))
