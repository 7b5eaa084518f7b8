import os
import subprocess
import sys
import threading

import pytest

from jejak import InputError
from jejak.games.maze import Options
from jejak.games.maze.view import drivers, film
from jejak.games.window import Driver


def test_the_scene_opens_after_graphviz_where_no_x_server_runs():
    program = "import pygraphviz; from jejak.games.maze.view.drivers import try_opengl; try_opengl()"
    settings = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "EGL_PLATFORM")}
    run = subprocess.run([sys.executable, "-c", program], env=settings)
    assert run.returncode == 0


def test_another_process_finds_the_driver_that_the_game_would():
    program = "from jejak.games.maze.view.drivers import *; assert find_opengl() == try_opengl()"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_window_does_not_look_for_a_gpu_on_its_own_thread(monkeypatch):
    askers = []
    monkeypatch.setattr(film, "find_opengl", lambda: askers.append(threading.current_thread()))
    with Driver("maze", Options(size="11x11")) as driver:
        assert not driver.game.film.on_gpu
    assert len(askers) == 1
    assert askers[0] is not threading.current_thread()


@pytest.mark.parametrize(
    ("driver", "renderer", "on_gpu"),
    [
        ("Radeon", "auto", True),
        ("Radeon", "software", False),
        ("LLVMpipe 15", "auto", False),
        ("llvmpipe", "gpu", True),
    ],
)
def test_auto_takes_only_real_hardware(monkeypatch, driver, renderer, on_gpu):
    monkeypatch.setattr(film, "find_opengl", lambda: drivers.OpenGL("pandagl", driver))
    assert film.Film(renderer).on_gpu == on_gpu


def test_gpu_is_refused_where_opengl_does_not_start(monkeypatch):
    monkeypatch.setattr(film, "find_opengl", lambda: None)
    with pytest.raises(InputError, match="OpenGL does not start"):
        film.Film("gpu")
