"""Fixtures for all tests, and the collection of the examples in docstrings, the README and docs/."""

import doctest
import os
import shlex
import shutil
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings
from sybil import Sybil
from sybil.document import PythonDocStringDocument
from sybil.parsers.doctest import DocTestParser
from sybil.parsers.markdown import CodeBlockParser, PythonCodeBlockParser

from jejak.cli import BAD_INPUT, main

ROOT = Path(__file__).parent

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("JEJAK_CACHE", str(ROOT / ".pytest_cache" / "jejak"))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class AbsentGraphviz:
    """On a bare Linux, pygraphviz lacks glib and X11. A test that gets as far as drawing is then skipped."""

    REASON = "pygraphviz cannot load: install the glib and X11 libraries"

    @classmethod
    def AGraph(cls, *_, **__):  # noqa: N802
        pytest.skip(cls.REASON)


try:
    import pygraphviz
except ImportError:
    pygraphviz = sys.modules["pygraphviz"] = AbsentGraphviz


def pytest_collection_modifyitems(items):
    """A doctest, or another process, cannot be skipped from inside."""
    for item in items:
        if pygraphviz is AbsentGraphviz and item.path.name in (
            "state-machines.md",
            "views.md",
            "test_film.py",
        ):
            item.add_marker(pytest.mark.skip(reason=AbsentGraphviz.REASON))


@pytest.fixture(scope="session")
def data():
    """The folder of public maps, roads and boards, which is not part of the repository."""
    folder = Path(os.environ.get("JEJAK_DATA", ROOT.parent / "shared" / "data")).resolve()
    if not folder.is_dir():
        pytest.skip("the public data is absent: set JEJAK_DATA to its folder")
    return folder


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def jejak(capsys):
    """Run the command line in this process: `jejak("maze", "--seed", 1).out`."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def in_scratch_clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("docs")
    shutil.copytree(ROOT / "examples", folder / "examples")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        yield


def run_console_block(example):
    """Run each `$ jejak` line, and compare what it prints with the lines below it, if there are any."""
    for entry in f"\n{example.parsed}".split("\n$ ")[1:]:
        command, _, shown = entry.partition("\n")
        words = shlex.split(command, comments=True)
        with redirect_stdout(StringIO()) as printed:
            assert main(words[words.index("jejak") + 1 :]) != BAD_INPUT, command
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        if shown.strip() and not doctest.OutputChecker().check_output(shown, printed.getvalue(), flags):
            return f"$ {command}\nprinted:\n{printed.getvalue()}"
    return None


manual = Sybil(
    parsers=[
        PythonCodeBlockParser(doctest_optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE),
        CodeBlockParser("console", run_console_block),
    ],
    patterns=["README.md", "docs/*.md", "docs/*/*.md"],
    fixtures=["in_scratch_clone"],
)
docstrings = Sybil(
    parsers=[DocTestParser(doctest.ELLIPSIS)],
    path=str(ROOT / "src"),
    patterns=["*.py"],
    document_types={".py": PythonDocStringDocument},
)
pytest_collect_file = (manual + docstrings).pytest()


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("JEJAK_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA test was skipped, which JEJAK_NO_SKIPS forbids.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
