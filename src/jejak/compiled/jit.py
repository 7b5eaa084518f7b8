"""The two decorators that all compiled code uses."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar, cast

from numba import config, njit, typeof
from numpy.typing import NDArray

from jejak.compiled.kernel_cache import KernelCache

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])
Result = TypeVar("Result")

# Without Numba's runtime (_nrt) compiled code cannot allocate, and so counts no references:
# it compiles sooner, and passing an array to a helper is free. The Python front owns all memory.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_machine_code: dict[tuple[object, ...], object] = {}


def helper(function: Function) -> Function:
    """A piece of a kernel. It is inlined into its callers, and cannot be called from Python."""
    return cast(Function, njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS))


def kernel(function: Function) -> Function:
    """Compiled code that Python calls. It frees the GIL, is cached on disk, and allocates nothing."""
    compiled = njit(function, nogil=True, **_OPTIONS)
    if not config.DISABLE_JIT:
        with suppress(RuntimeError):  # no folder can be written, so each process compiles for itself
            compiled._cache = KernelCache(function)
    return cast(Function, compiled)


def direct(compiled: Function, *example: object) -> Function:
    """A kernel's machine code for arguments of the example's types, without Numba's check on each call.

    The check takes microseconds for a named tuple. In return, each array that the caller passes,
    also inside a tuple, must always have the same dtype, layout and number of dimensions.
    """
    if config.DISABLE_JIT:
        return compiled
    key = (compiled, *map(typeof if config.BOUNDSCHECK else type, example))
    if key not in _machine_code:
        with _without_collecting():
            _machine_code[key] = cast(Any, compiled).compile(tuple(map(typeof, example)))
    return cast(Function, _machine_code[key])


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The compiler makes so many objects that looking for garbage among them slows it by 7%."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def call(compiled: Callable[..., Result], *arguments: object) -> Result:
    """Call a kernel as `direct` does."""
    return direct(compiled, *arguments)(*arguments)


def bind(
    compiled: Callable[..., Result], first: tuple[object, ...], *example: object
) -> Callable[..., Result]:
    """A `direct` kernel with its `first` arguments filled in, which takes the rest like the example."""
    return partial(direct(compiled, *first, *example), *first)
