"""Keeping compiled kernels on disk."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from numba import config
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys


class KernelCache(FunctionCache):  # type: ignore[misc]
    """Numba's disk cache, made to notice edits in other files and to survive a bad folder."""

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._cache_file: Any = _LabelledFiles(self._cache_file)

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


class _LabelledFiles:
    """Keeps its key with each piece of code.

    Numba numbers its files and writes the index first. After a race between two processes, or on a full
    disk, the index can name a file that holds other code.
    """

    def __init__(self, files: Any) -> None:
        self._files, self.flush = files, files.flush

    def save(self, key: Any, code: Any) -> None:
        self._files.save(key, (key, code))

    def load(self, key: Any) -> Any:
        label, code = self._files.load(key) or (None, None)
        return code if label == key else None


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
