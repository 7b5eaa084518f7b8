"""Numba takes its lock both to compile a kernel and to load one. The window's thread must never need it."""

import subprocess
import sys

PLAY = """
import sys, threading, traceback
from numba.core import event
from jejak.games.window import Driver

class Watch(event.Listener):
    def on_start(self, _):
        if threading.current_thread() is threading.main_thread():
            traceback.print_stack(file=sys.stdout)
        else:
            print("elsewhere")

    def on_end(self, _):
        pass

event.register("numba:compiler_lock", Watch())
for name in ("words", "puzzle", "chase", "lab"):
    with Driver(name, autoplay=True, ai_view=True) as driver:
        for _ in range(14):
            driver.run(60)
"""


def test_kernels_are_compiled_and_loaded_only_on_other_threads():
    played = subprocess.run([sys.executable, "-c", PLAY], capture_output=True, text=True, check=True)
    assert set(played.stdout.split()) == {"elsewhere"}, played.stdout
