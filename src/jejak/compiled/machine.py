"""Single machine instructions that Numba has no name for. They work only inside compiled code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic

from jejak.compiled.jit import Array

Value = TypeVar("Value")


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


def _can_be_raw(kind: Any) -> bool:
    flat = isinstance(kind, types.Array) and kind.ndim == 1 and kind.layout == "C"
    return flat and not isinstance(kind.dtype, types.Record) and not config.BOUNDSCHECK


def _raw_type(kind: Any) -> Any:
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_raw_type(each) for each in kind], kind.instance_class)
    return types.CPointer(kind.dtype) if _can_be_raw(kind) else kind


def _raw_value(context: Any, build: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.BaseNamedTuple):
        members = zip(kind, cgutils.unpack_tuple(build, value), strict=True)
        return context.make_tuple(build, _raw_type(kind), [_raw_value(context, build, *m) for m in members])
    return context.make_array(kind)(context, build, value).data if _can_be_raw(kind) else value


def _raw(_: Any, arrays: Any) -> Any:
    """A contiguous 1-D array, or each one in a named tuple, as a bare pointer.

    That spares Numba its test for negative indices. Under NUMBA_BOUNDSCHECK arrays stay arrays,
    so that every access is checked.
    """
    return _raw_type(arrays)(arrays), lambda context, build, _, args: _raw_value(
        context, build, arrays, *args
    )


def _local(_: Any, length: Any) -> Any:
    """A few integers on the calling function's stack, all zero. With fixed indices they become registers."""
    if not isinstance(length, types.IntegerLiteral):
        return None

    def allocate(_: Any, build: Any, __: Any, ___: Any) -> Any:
        block = cgutils.alloca_once(build, ir.ArrayType(ir.IntType(64), length.literal_value))
        first = build.bitcast(block, ir.IntType(64).as_pointer())
        cgutils.memset(build, first, ir.IntType(64)(8 * length.literal_value), 0)
        return first

    return types.CPointer(types.int64)(length), allocate


raw = cast(Callable[[Value], Value], intrinsic(_raw))
local = cast(Callable[[int], Array], intrinsic(prefer_literal=True)(_local))
