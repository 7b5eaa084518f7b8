"""Asking the processor for memory ahead of need."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from jejak.compiled.jit import Array

_READ, _KEEP_NEAR, _DATA = 0, 3, 1


def _prefetch(_: Any, items: Any, index: Any) -> Any:
    """Start loading `items[index]`, where `items` came from `raw`. It changes no result, and never faults."""

    def emit(_: Any, build: Any, __: Any, arguments: Any) -> None:
        if isinstance(items, types.CPointer):  # with bounds checks it is an array, and speed is no concern
            pointer, flag = cgutils.voidptr_t, cgutils.int32_t
            kind = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
            place = build.bitcast(build.gep(arguments[0], [arguments[1]]), pointer)
            function = build.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
            build.call(function, [place, flag(_READ), flag(_KEEP_NEAR), flag(_DATA)])

    return types.void(items, types.int64), emit


prefetch = cast(Callable[[Array, int], None], intrinsic(_prefetch))
