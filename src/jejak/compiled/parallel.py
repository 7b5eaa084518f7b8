"""Running a batch on all cores. Kernels free the GIL, so plain threads will do."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Lock
from time import perf_counter
from typing import Generic, TypeVar

from jejak.errors import InputError

Result = TypeVar("Result")

WORTH_SHARING = 300e-6  # seconds of work that repay waking another thread
SHORTEST_SLICE = 50e-6  # keeps the Python between two kernel calls a small share
LONGEST_SLICE = 0.1  # keeps Ctrl-C prompt


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_slices(work: Callable[[int, int], Result], count: int, threads: int | None = None) -> list[Result]:
    """Call `work(begin, end)` on slices that cover `range(count)`, and list the results in slice order.

    `work` runs on several threads at once, so it takes its scratch memory from the thread that it is on.
    A batch too short to repay a second thread stays on this one. `threads` defaults to all cores.

    >>> sum(run_slices(lambda begin, end: sum(range(begin, end)), 1000))
    499500
    """
    if threads is not None and not (isinstance(threads, int) and threads >= 1):
        raise InputError(
            f"threads is {threads!r}; it must be a whole number from 1 up, or None for all cores."
        )
    batch = _Batch(work, count, threads or cores())
    while batch.seconds < SHORTEST_SLICE and batch.run_next():
        pass  # the first few items tell what the rest will take
    sharing = batch.seconds_left() > WORTH_SHARING
    others = [_pool().submit(batch.run_rest) for _ in range(batch.threads - 1 if sharing else 0)]
    try:
        batch.run_rest()
    finally:
        batch.stop()
        # A thread that never started is not waited for, so a batch inside a batch cannot deadlock.
        for other in others:
            if not other.cancel():
                other.result()
    return [batch.results[begin] for begin in sorted(batch.results)]


class _Batch(Generic[Result]):
    """Hands out slices that shrink towards the end, so that all threads finish together."""

    def __init__(self, work: Callable[[int, int], Result], count: int, threads: int) -> None:
        self.work, self.count, self.threads = work, count, min(threads, count)
        self.results: dict[int, Result] = {}
        self.claimed = self.finished = 0
        self.seconds = 0.0
        self.lock = Lock()

    def seconds_left(self) -> float:
        return (self.count - self.claimed) * self.seconds / max(self.finished, 1)

    def _claim(self) -> tuple[int, int]:
        with self.lock:
            begin, left = self.claimed, self.count - self.claimed
            size = 1
            if self.finished:
                wanted = min(max(self.seconds_left() / (2 * self.threads), SHORTEST_SLICE), LONGEST_SLICE)
                # Growing by steps keeps one quick item from vouching for a million.
                size += min(int(wanted * self.finished / max(self.seconds, 1e-9)), 16 * self.finished)
            self.claimed += min(size, left)
            return begin, self.claimed

    def run_next(self) -> bool:
        begin, end = self._claim()
        if begin == end:
            return False
        started = perf_counter()
        self.results[begin] = self.work(begin, end)
        with self.lock:
            self.seconds += perf_counter() - started
            self.finished += end - begin
        return True

    def run_rest(self) -> None:
        try:
            while self.run_next():
                pass
        finally:
            self.stop()

    def stop(self) -> None:
        with self.lock:
            self.claimed = self.count


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(max(cores() - 1, 1), thread_name_prefix="jejak")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)  # a forked child has none of the threads
