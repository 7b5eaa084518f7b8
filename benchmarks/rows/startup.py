"""How long a new process takes to give its first answer. Cold, it has to compile its kernels."""

import os
import shlex
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.harness import Budget, Job

ROOT = Path(__file__).parents[2]
COLD, WARM = 5, 1  # seconds
# An installed package has its bytecode.
SETTINGS = {"PYTHONDONTWRITEBYTECODE": "", "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

ROOM = "from jejak import Grid; assert Grid(cost=[[1, 1, 1]] * 3, diagonal=True)"
PROGRAMS = {
    "8-way route": f"{ROOM}.path((0, 0), (2, 2))",
    "avoiding a tile": f"{ROOM}.path((0, 0), (2, 2), avoid=[(1, 1)])",
    "route in a maze": "from jejak import Grid; assert Grid(cost=[[1, 1]]).path((0, 0), (1, 0))",
    "weighted route": "from jejak import Grid; assert Grid(cost=[[1, 2]]).path((0, 0), (1, 0)).cost == 2",
    "no route": "from jejak import Grid; assert not Grid(cost=[[1, 0, 1]]).path((0, 0), (2, 0))",
    "field": "from jejak import Grid; assert Grid(cost=[[1, 2]]).field((1, 0)).cost((0, 0)) == 2",
    "road route": "from jejak import Graph; assert Graph([(1, 2, 3)], directed=True).path(1, 2).cost == 3",
    "8-puzzle": "from jejak.puzzle import Puzzle; assert Puzzle('182/043/765').solve().cost == 9",
    "words": "from jejak.words import Lexicon; assert Lexicon(['anak']).formed_from('katakana') == ['anak']",
    "state machine": "from jejak.fsm import Machine; assert Machine.load('examples/guard.yaml').crowd(9)",
}


def python(*arguments: str, **settings: str) -> tuple[float, str]:
    """The seconds that a new interpreter takes, in a folder of its own, and what it prints."""
    environment = os.environ | SETTINGS | settings
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples", Path(folder, "examples"))
        started = perf_counter()
        run = subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True)
        seconds = perf_counter() - started
    assert run.returncode == 0, (arguments, run.stderr)
    return seconds, run.stdout.decode()


def importing(_: int):
    def seconds(module: str) -> float:
        timed = f"from time import perf_counter as now; start = now(); import {module}; print(now() - start)"
        return min(float(python("-c", timed)[1]) for _ in range(5))

    yield Budget("import jejak", seconds("jejak") / seconds("numpy"), 1, "x import numpy")


def first_answers(runs: dict[str, list[str]], cold: bool, _: int):
    """From the start of the process to its end. Dictionaries and puzzle tables are built beforehand."""
    for name, arguments in runs.items():
        python(*arguments)
        if cold:
            with TemporaryDirectory() as empty:
                yield Budget(name, python(*arguments, NUMBA_CACHE_DIR=empty)[0], COLD, "s")
        else:
            yield Budget(name, min(python(*arguments)[0] for _ in range(3)), WARM, "s")


def commands() -> dict[str, list[str]]:
    """The manual's example of each command."""
    lines = (ROOT / "docs" / "cli.md").read_text("utf-8").splitlines()
    examples = (shlex.split(line)[1:] for line in lines if line.startswith("$ jejak "))
    return {" ".join(words[:2]): ["-m", *words] for words in examples}


def both_ways(key: str, title: str, runs: dict[str, list[str]]) -> list[Job]:
    return [
        Job(f"{key}-{state}", f"{title}, {state}", partial(first_answers, runs, state == "cold"))
        for state in ("warm", "cold")
    ]


JOBS = [
    Job("import", "Importing Jejak", importing),
    *both_ways("python", "First answer from Python", {name: ["-c", code] for name, code in PROGRAMS.items()}),
    *both_ways("command", "First answer from a command", commands()),
]
