import os
import subprocess
import sys


def test_the_scene_opens_after_graphviz_where_no_x_server_runs():
    program = "import pygraphviz; from jejak.games.maze.view.film import Film; Film()"
    settings = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "EGL_PLATFORM")}
    run = subprocess.run([sys.executable, "-c", program], env=settings)
    assert run.returncode == 0
