"""The kernels' disk cache, as a new process finds it."""

import os
import subprocess
import sys

import pytest

HELPERS = """
from jejak.compiled.jit import helper

@helper
def twice(number):
    return 2 * number
"""
KERNELS = """
from jejak.compiled.jit import call, kernel
from constants import BONUS
from helpers import twice

@kernel
def score(number):
    return twice(number) + BONUS

print(call(score, 10), "compiled" if score.stats.cache_misses else "loaded")
"""


@pytest.fixture
def run(tmp_path):
    for name, text in ("helpers", HELPERS), ("constants", "BONUS = 1"), ("kernels", KERNELS):
        (tmp_path / f"{name}.py").write_text(text)

    def run(**settings):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
        command = [sys.executable, "-B", "kernels.py"]
        return subprocess.check_output(command, cwd=tmp_path, env=environment | settings, text=True).strip()

    return run


def test_an_edit_in_another_file_is_noticed(run, tmp_path):
    assert (run(), run()) == ("21 compiled", "21 loaded")
    (tmp_path / "helpers.py").write_text(HELPERS.replace("2 *", "3 *"))
    assert run() == "31 compiled"
    (tmp_path / "constants.py").write_text("BONUS = 2")
    assert run() == "32 compiled"


def test_code_without_bounds_checks_never_stands_in_for_code_with_them(run):
    assert (run(), run(NUMBA_BOUNDSCHECK="1"), run()) == ("21 compiled", "21 compiled", "21 loaded")


@pytest.mark.parametrize("part", ["*.nbi", "*.nbc"], ids=["index", "code"])
def test_a_damaged_cache_is_made_again(run, tmp_path, part):
    run()
    (file,) = tmp_path.rglob(part)
    file.write_bytes(file.read_bytes()[:40])
    assert (run(), run()) == ("21 compiled", "21 loaded")


def test_having_no_folder_to_write_in_costs_no_answer(run, tmp_path):
    not_a_folder = tmp_path / "__pycache__"
    not_a_folder.touch()
    assert run(HOME=str(not_a_folder), XDG_CACHE_HOME=str(not_a_folder)) == "21 compiled"


def test_old_code_under_a_new_index_is_not_run(run, tmp_path):
    run()
    (file,) = tmp_path.rglob("*.nbc")
    old_code = file.read_bytes()
    (tmp_path / "kernels.py").write_text(KERNELS.replace("+ BONUS", "- BONUS"))
    assert run() == "19 compiled"
    file.write_bytes(old_code)  # as if the disk had filled up after the index was written
    assert (run(), run()) == ("19 compiled", "19 loaded")
