"""Timing Jejak beside its peers."""

import gc
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

DATA = Path(os.environ.get("JEJAK_DATA", Path(__file__).parents[2] / "shared" / "data"))


@dataclass(frozen=True)
class Case:
    """One input, and the seconds that one answer to it took on each side."""

    name: str
    ours: float
    theirs: float
    peer: str

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


@dataclass(frozen=True)
class Budget:
    """A figure that has a ceiling instead of a peer, such as set-up time."""

    name: str
    value: float
    most: float
    unit: str


@dataclass(frozen=True)
class Job:
    """One row of the speed page. `run(seed)` draws its inputs from the seed and checks every answer."""

    key: str
    title: str
    run: Callable[[int], Iterable[Case | Budget]]
    target: float | None = None  # for the geometric mean of the cases' ratios
    floor: float | None = None  # for each case


def race(*runners: Callable[[], object], rounds: int = 5, per: int = 1) -> list[float]:
    """Each runner's best time, divided by `per`. They take turns, so noise falls on all alike.

    Call each runner once beforehand, to check its answers; that also compiles it.
    """
    best = [float("inf")] * len(runners)
    gc.collect()
    for _ in range(rounds):
        for place, runner in enumerate(runners):
            started = perf_counter()
            runner()
            best[place] = min(best[place], perf_counter() - started)
    return [seconds / per for seconds in best]


def seconds_for(work: Callable[[], object]) -> float:
    """The time of work that can be done only once, such as building a table."""
    return race(work, rounds=1)[0]
