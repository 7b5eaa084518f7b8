"""The time of each game's frames: in play with the AI view on, and while it loads for the very first time."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from benchmarks.harness import Budget, Job
from jejak.games import Settings, entries

FRAMES = 900
RATES = {"maze": 30}  # frames a second; the others must hold 60
LONGEST_PAUSE = 250  # ms between two frames of the loading screen
FIRST_SECONDS = 3  # of play, which count as part of a first start
NO_SCREEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def frame_times(name: str, seed: int) -> list[float]:
    """Milliseconds for each whole frame: events, rules, drawing and widgets. Slow work runs beside them."""
    os.environ.update(NO_SCREEN | os.environ)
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


def start_in_real_time(name: str, seed: int) -> dict[str, float]:
    """The seconds until play begins, and the longest time between two frames until soon after."""
    from pygame import Clock

    from jejak.games.window import Window

    window = Window(Settings(seed=seed, autoplay=True, ai_view=True))
    window.frame()
    clock = Clock()
    window.session.start(name)
    loading, playing = [], []
    while sum(playing) < 1000 * FIRST_SECONDS:
        window.frame()
        (playing if window.session.playing else loading).append(clock.tick(60))
    window.close()
    return {"seconds": sum(loading) / 1000, "pause": max(loading + playing)}


def first_start(name: str, seed: int) -> Iterator[Budget]:
    """In a new process, with nothing compiled and no table or word list built."""
    with TemporaryDirectory() as empty:
        environment = NO_SCREEN | os.environ | {"JEJAK_CACHE": empty, "NUMBA_CACHE_DIR": empty}
        printed = subprocess.check_output([sys.executable, "-m", __name__, name, str(seed)], env=environment)
    figures = json.loads(printed)
    yield Budget("longest pause between frames", figures["pause"], LONGEST_PAUSE, "ms")
    yield Budget("time on the loading screen", figures["seconds"], 20, "s")


JOBS = [
    Job(name, f"Frames of `jejak play {name}` at 1280x720, with the AI view on", partial(frames, name))
    for name in entries()
] + [
    Job(
        f"{name}-cold",
        f"The first start of `jejak play {name}`, with empty caches",
        partial(first_start, name),
    )
    for name in entries()
]

if __name__ == "__main__":
    print(json.dumps(start_in_real_time(sys.argv[1], int(sys.argv[2]))))
