from xml.etree import ElementTree

import nbformat
from nbclient import NotebookClient

from jejak import solve
from tests.search.problems import HOSTILE, hostile, line


def test_the_example_notebook_runs_and_everything_shows_itself(examples):
    notebook = nbformat.read(examples / "tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": examples}}).execute()
    shown = {}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            assert output.output_type == "execute_result", output
            shown[cell.id] = set(output.data) - {"text/plain"}
    pictures = ["grid", "route", "field", "graph", "graph-route", "board", "solution"]
    pages = ["map-trace", "graph-trace", "table", "own-trace"]
    assert shown == {name: {"image/svg+xml"} for name in pictures} | {name: {"text/html"} for name in pages}


def texts(route):
    return [each.text for each in ElementTree.fromstring(route._repr_svg_()).findall("{*}text")]


def test_a_route_shows_its_states_as_text():
    assert texts(solve(hostile()))[::2] == HOSTILE


def test_a_long_route_shows_its_ends_and_no_route_shows_its_reason():
    assert texts(solve(line(5000)))[98:103:2] == ["49", "…", "4951"]
    assert solve(line(-1), max_expanded=3)._repr_svg_() is None
