"""Run a command in the project's locked environment, with nothing but Python and pip.

    python3 run.py jejak path examples/dungeon.txt --from 1,1 --to 58,15 --diagonal
    python3 run.py pytest

Everything is installed inside this folder: uv in .tools/, the project in .venv/.
Options before the command go to `uv run`, as in `python3 run.py --group lint ruff check`.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def find_uv() -> str:
    tools = ROOT / ".tools"
    folders = os.pathsep.join([str(tools / "bin"), str(tools / "Scripts")])
    if not shutil.which("uv", path=folders):
        # --target works where the system Python refuses installs, or has no venv module.
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(tools)]
        subprocess.run([*install, "uv>=0.9"], check=True)
    return shutil.which("uv", path=folders)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    uv_run = [find_uv(), "run", "--project", str(ROOT), "--frozen", "--all-extras", "--group", "test"]
    try:
        sys.exit(subprocess.call([*uv_run, *sys.argv[1:]]))
    except KeyboardInterrupt:
        sys.exit(130)
