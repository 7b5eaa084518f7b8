import subprocess
import sys

PROGRAM = """
import signal, sys
from llvmlite.binding import ffi
from jejak import Grid

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
make_bytes = ffi.lib.LLVMPY_CreateByteString
def interrupted(*arguments):
    signal.raise_signal(signal.SIGINT)
    return make_bytes(*arguments)

if sys.argv[1] == "press":
    ffi.lib._fntab["LLVMPY_CreateByteString"] = interrupted
try:
    Grid(cost=[[1]])
except KeyboardInterrupt:
    print("stopped")
"""


def test_ctrl_c_while_a_kernel_loads_is_an_ordinary_interrupt():
    for key, printed in ("fill the cache", ""), ("press", "stopped"):
        run = subprocess.run([sys.executable, "-c", PROGRAM, key], capture_output=True, text=True)
        assert (run.returncode, run.stdout.strip()) == (0, printed)
