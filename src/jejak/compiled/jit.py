"""The two decorators that all compiled code uses."""

import gc
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import config, njit, typeof
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numpy.typing import NDArray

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
            compiled._cache = _KernelCache(function)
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


class _KernelCache(FunctionCache):  # type: ignore[misc]
    """Numba's disk cache, made to notice edits in other files and to survive a bad folder."""

    def _index_key(self, sig: Any, codegen: Any) -> Any:
        return super()._index_key(sig, codegen), bool(config.BOUNDSCHECK), _ingredients(self._py_func)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # Numba would load its whole compiler here, which finished code does not need.
        rtsys.initialize(target_context)
        try:
            with _holding_ctrl_c():
                return self._load_overload(sig, target_context)
        except Exception:  # a damaged file can fail in any way
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            self._save_overload(sig, data)


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """LLVM calls back into Python as it loads code, and an exception there would crash the process."""
    handler, presses = signal.getsignal(signal.SIGINT), []
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, lambda *press: presses.append(press))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if presses:
            handler(*presses[0])


def _ingredients(function: Any) -> tuple[str, ...]:
    """The constants that a kernel and its helpers use, and the versions of the files they stand in."""
    found, seen, waiting = set(), set(), [function]
    while waiting:
        function = waiting.pop()
        if function in seen:
            continue
        seen.add(function)
        with suppress(OSError):  # a frozen game has no source files
            source = Path(function.__code__.co_filename)
            found.add(f"{source.name} {source.stat().st_mtime_ns}")
        for name in function.__code__.co_names:
            value = function.__globals__.get(name)
            if isinstance(value, int | float | tuple):
                found.add(f"{name} {value}")
            elif hasattr(value, "_fields"):
                found.add(f"{name} {value._fields}")
            elif inner := getattr(value, "py_func", None) or getattr(value, "_defn", None):
                waiting.append(inner)
    return tuple(sorted(found))
