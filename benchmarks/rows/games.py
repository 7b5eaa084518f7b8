"""The time of each game's frames, while the computer plays with the AI view on."""

import os
from collections.abc import Iterator
from functools import partial
from time import perf_counter

import numpy as np

from benchmarks.harness import Budget, Job
from jejak.games import entries

FRAMES = 900
RATES = {"maze": 30}  # frames a second; the others must hold 60


def frame_times(name: str, seed: int) -> list[float]:
    """Milliseconds for each whole frame: events, rules, drawing and widgets. Slow work runs beside them."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    from jejak.games.window import Driver

    times, pictures = [], set()
    with Driver(name, seed=seed, autoplay=True, ai_view=True) as driver:
        for frame in range(FRAMES * RATES.get(name, 60) // 60):
            started = perf_counter()
            driver.window.frame(steps=60 // RATES.get(name, 60))
            times.append(1000 * (perf_counter() - started))
            if frame % 60 == 0:
                pictures.add(hash(driver.window.display.surface.get_buffer().raw))
        assert len(pictures) > 3, f"{name} stood still"
    return times


def frames(name: str, seed: int) -> Iterator[Budget]:
    times, most = frame_times(name, seed), 1000 / RATES.get(name, 60)
    yield Budget("mean frame", float(np.mean(times)), most, "ms")
    yield Budget("99 frames in 100", float(np.percentile(times, 99)), most, "ms")


JOBS = [
    Job(name, f"Frames of `jejak play {name}` at 1280x720, with the AI view on", partial(frames, name))
    for name in entries()
]
