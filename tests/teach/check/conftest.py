import pytest

from jejak import Graph
from jejak.graph import load_heuristic


@pytest.fixture(scope="session")
def roads(examples):
    graph = Graph.load(examples / "roads.csv")
    return graph.problem("K", "A", load_heuristic(examples / "roads_heuristic.csv", graph))
