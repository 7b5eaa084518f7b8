"""Panda3D's offscreen buffers, and which OpenGL driver makes them. Run as a program, it prints that."""

import os
import re
import subprocess
import sys
from functools import cache
from typing import Any, NamedTuple

from panda3d import core

GPU_MODULES = ("p3headlessgl", "pandagl")  # EGL first: it needs no window system

core.load_prc_file_data("jejak", "notify-level-display fatal\ntextures-power-2 none\nsync-video false")


class OpenGL(NamedTuple):
    module: str
    driver: str


@cache
def find_opengl() -> OpenGL | None:
    """Asks another process: a driver is slow to start, and Panda3D halts every thread while it does."""
    run = subprocess.run([sys.executable, "-P", __file__], capture_output=True, text=True, errors="replace")
    found = re.search(r"^OpenGL (\w+) (.*)", run.stdout, re.MULTILINE)
    return OpenGL(found[1], found[2]) if found else None


def try_opengl() -> OpenGL | None:
    for module in GPU_MODULES:
        if buffer := open_buffer(module, (16, 16)):
            driver = buffer.get_gsg().driver_renderer
            buffer.engine.remove_window(buffer)
            return OpenGL(module, driver)
    return None


def open_buffer(module: str, size: tuple[int, int]) -> Any:
    pipe = _pipe(module)
    if pipe is None:
        return None
    wanted = core.FrameBufferProperties()
    wanted.rgb_color, wanted.depth_bits = True, 24
    wanted.multisamples = 4 if module in GPU_MODULES else 0
    wanted.set_rgba_bits(8, 8, 8, 8)
    shape, offscreen = core.WindowProperties.size(*size), core.GraphicsPipe.BF_refuse_window
    return core.GraphicsEngine.get_global_ptr().make_output(pipe, "maze", 0, wanted, shape, offscreen)


@cache
def _pipe(module: str) -> Any:
    # Left to itself, EGL would call on X, which crashes once pygraphviz has brought in its own libxcb.
    os.environ.setdefault("EGL_PLATFORM", "surfaceless")
    return core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)


if __name__ == "__main__" and (opengl := try_opengl()):
    print("OpenGL", *opengl)
