"""Machine instructions and compiler hints that Numba has no name for. They work only in compiled code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import intrinsic

from jejak.compiled.jit import Array
from jejak.compiled.pinned import PinnedType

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


def _rarely(_: Any, condition: Any) -> Any:
    """The condition, with word that it is seldom true, so that its code stays out of the usual way."""

    def expect(context: Any, build: Any, _: Any, args: Any) -> Any:
        bit = ir.IntType(1)
        hint = cgutils.get_or_insert_function(
            build.module, ir.FunctionType(bit, [bit, bit]), "llvm.expect.i1"
        )
        return build.call(hint, [context.is_true(build, condition, args[0]), bit(0)])

    return types.boolean(condition), expect


def _prefetch(_: Any, table: Any, index: Any) -> Any:
    """Start fetching `table[index]` into the cache. Nothing is read, so the index may be out of range."""

    def fetch(context: Any, build: Any, _: Any, args: Any) -> Any:
        is_array = isinstance(table, types.Array)
        data = context.make_array(table)(context, build, args[0]).data if is_array else args[0]
        word = ir.IntType(32)
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        address = build.bitcast(build.gep(data, [args[1]]), cgutils.voidptr_t)
        to_read, keep_near, as_data = word(0), word(3), word(1)
        function = cgutils.get_or_insert_function(build.module, shape, "llvm.prefetch.p0")
        build.call(function, [address, to_read, keep_near, as_data])
        return context.get_dummy_value()

    return types.none(table, types.int64), fetch


def _pick(_: Any, value: Any, named_tuple: Any, if_so: Any, if_not: Any) -> Any:
    """`if_so if isinstance(value, named_tuple) else if_not`, settled so that only one is compiled."""
    is_so = getattr(value, "instance_class", None) is named_tuple.instance_class
    chosen = if_so if is_so else if_not
    return chosen(value, named_tuple, if_so, if_not), lambda _, __, ___, args: args[2 if is_so else 3]


def _can_be_raw(kind: Any) -> bool:
    flat = isinstance(kind, types.Array) and kind.ndim == 1 and kind.layout == "C"
    return flat and not isinstance(kind.dtype, types.Record) and not config.BOUNDSCHECK


def _raw_type(kind: Any) -> Any:
    if isinstance(kind, PinnedType):
        return _raw_type(kind.members)
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_raw_type(each) for each in kind], kind.instance_class)
    return types.CPointer(kind.dtype) if _can_be_raw(kind) else kind


def _raw_value(context: Any, build: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, PinnedType):
        return _raw_value(context, build, kind.members, kind.unpin(context, build, value))
    if isinstance(kind, types.BaseNamedTuple):
        members = zip(kind, cgutils.unpack_tuple(build, value), strict=True)
        return context.make_tuple(build, _raw_type(kind), [_raw_value(context, build, *m) for m in members])
    return context.make_array(kind)(context, build, value).data if _can_be_raw(kind) else value


def _raw(_: Any, arrays: Any) -> Any:
    """A contiguous 1-D array, or each one in a named tuple, pinned or not, as a bare pointer.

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


pick = cast(Callable[[object, type, Any, Any], Any], intrinsic(_pick))
prefetch = cast(Callable[[Array, int], None], intrinsic(_prefetch))
rarely = cast(Callable[[object], bool], intrinsic(_rarely))
raw = cast(Callable[[Value], Value], intrinsic(_raw))
local = cast(Callable[[int], Array], intrinsic(prefer_literal=True)(_local))
