"""Building, reading and editing a graph."""

import pickle
import subprocess
import sys
from math import inf, nan

import networkx as nx
import numpy as np
import pytest
from scipy import sparse

from jejak import Graph, InputError, Reason, explain, solve

pytestmark = pytest.mark.kernels


@pytest.fixture
def roads(examples):
    return Graph.load(examples / "roads.csv")


def test_the_worked_example(roads):
    route = roads.path("K", "A")
    assert (list(route), route.cost, route.actions) == (list("KMNCBA"), 13, list("MNCBA"))
    assert explain(roads.problem("K", "A"), "dijkstra").expanded == list("KMJNCBA")
    assert roads.distances("K") == {"K": 0, "M": 2, "J": 4, "N": 5, "C": 7, "B": 10, "A": 13}
    roads.set_weight("M", "N", 10)
    detour = roads.path("K", "A")
    assert (list(detour), detour.cost) == (list("KJCBA"), 14)
    assert (list(route), route[1], route[-2:]) == (list("KMNCBA"), "M", ["B", "A"])


def test_start_equals_goal_and_no_route():
    graph = Graph([("A", "B", 1)], directed=True)
    assert (list(graph.path("A", "A")), graph.path("A", "A").cost) == (["A"], 0)
    route = graph.path("B", "A")
    assert (bool(route), route.cost, route.reason, list(route)) == (False, inf, Reason.UNREACHABLE, [])
    assert graph.distances("B") == {"A": inf, "B": 0}
    assert graph.distances("B", reverse=True) == {"A": 1, "B": 0}


@pytest.mark.parametrize("weight", [-1, nan, -inf, "4", None, 1e305, 10**400, [1]])
def test_a_bad_weight_is_refused_with_its_edge(weight):
    with pytest.raises(InputError, match="edge from 'A' to 'B'"):
        Graph([("A", "B", weight)])
    graph = Graph([("A", "B", 2)])
    with pytest.raises(InputError, match="edge from 'A' to 'B'"):
        graph.set_weight("A", "B", weight)
    assert graph.path("A", "B").cost == 2


@pytest.mark.parametrize("edges", ["roads.csv", 5, [("A",)], ["AB"], [([], "B", 1)], [7], {"A": 3}])
def test_what_is_no_list_of_edges_is_refused(edges):
    with pytest.raises(InputError):
        Graph(edges)


def test_parallel_edges_keep_the_cheapest_in_the_first_place_and_zero_is_kept():
    graph = Graph([("A", "B", 5), ("A", "C", 0), ("A", "B", 3), ("A", "A", 1)])
    assert graph.neighbours("A") == [("B", 3), ("C", 0), ("A", 1)]
    assert graph.path("C", "B").cost == 3


def test_two_ways_that_disagree_ask_for_the_direction():
    edges = [("A", "B", 5), ("B", "A", 7)]
    with pytest.raises(InputError, match=r"'A' to 'B' has the weight 5.* 7.*directed"):
        Graph(edges)
    assert Graph(edges, directed=True).path("B", "A").cost == 7
    assert Graph(edges, directed=False).path("B", "A").cost == 5
    assert Graph([("A", "B", 5), ("B", "A", 5)]).edges == [("A", "B", 5)]


def test_any_hashable_is_a_name_and_neighbours_come_as_listed():
    names = [(0, 1), frozenset("x"), 3, None, "3"]
    graph = Graph(
        [("hub", names[0]), (names[1], "hub"), *(("hub", name) for name in names[2:])], nodes=["lone"]
    )
    assert [node for node, _ in graph.neighbours("hub")] == names
    assert list(graph.path(None, (0, 1))) == [None, "hub", (0, 1)]
    assert not graph.path("lone", 3)
    assert [] not in graph


def test_a_mapping_of_neighbours():
    assert Graph({"A": {"B": 2}, "B": {"A": 3}, "C": {}}, directed=True).edges == [
        ("A", "B", 2),
        ("B", "A", 3),
    ]


def test_unknown_nodes_and_missing_edges_are_named(roads):
    with pytest.raises(InputError, match=r"no node 'k'. Did you mean 'K'"):
        roads.path("k", "A")
    with pytest.raises(InputError, match="no edge from 'K' to 'A'"):
        roads.close("K", "A")
    with pytest.raises(InputError, match="only one from 'A' to 'B'"):
        Graph([("A", "B")], directed=True).set_weight("B", "A", 1)
    with pytest.raises(InputError, match="2 starts and 1 goals"):
        roads.paths("KM", "A")
    with pytest.raises(InputError, match="no node 'Z'"):
        roads.distances("K")["Z"]
    assert roads.distances("K").get("Z") is None


def test_a_closed_road_keeps_its_weight_for_when_it_reopens(roads):
    roads.close("N", "M")
    roads.close("M", "N")
    assert (roads.path("K", "A").cost, roads.weight("M", "N"), roads.closed) == (14, inf, [("M", "N")])
    assert solve(roads.problem("K", "A")).cost == 14
    roads.set_weight("M", "N", 1)
    assert roads.path("K", "A").cost == 14
    roads.reopen("M", "N")
    assert (roads.path("K", "A").cost, roads.closed) == (11, [])


@pytest.mark.parametrize("clone", [Graph.copy, lambda graph: pickle.loads(pickle.dumps(graph))])
def test_a_copy_is_edited_on_its_own(roads, clone):
    roads.prepare().close("M", "N")
    other = clone(roads)
    other.reopen("M", "N")
    assert (roads.path("K", "A").cost, other.path("K", "A").cost) == (14, 13)
    assert list(pickle.loads(pickle.dumps(other.path("K", "N")))) == list("KMN")


def test_a_star_is_optimal_with_an_inconsistent_heuristic():
    graph = Graph([("S", "A", 1), ("S", "B", 2), ("A", "C", 1), ("B", "C", 1), ("C", "G", 3)], directed=True)
    estimates = dict.fromkeys(graph, 0) | {"A": 4}
    assert solve(graph.problem("S", "G", estimates)).cost == 5
    assert solve(graph.problem("S", "G", estimates.get)).cost == 5
    with pytest.raises(InputError, match="no value for the node 'A'"):
        graph.problem("S", "G", {"S": 0})
    with pytest.raises(InputError, match="node 'B' is -1"):
        graph.problem("S", "G", estimates | {"B": -1})


@pytest.mark.parametrize("directed", [False, True])
def test_to_and_from_networkx_and_scipy(directed):
    graph = Graph([("A", "B", 0), ("B", "C", 2.5), ("C", "C", 1)], directed, nodes=["Z"])
    back = Graph(graph.to_networkx())
    assert (back.nodes, back.edges, back.directed) == (graph.nodes, graph.edges, directed)
    assert Graph.from_scipy(graph.to_scipy(), graph.nodes, directed).edges == graph.edges
    assert (
        sparse.csgraph.dijkstra(graph.to_scipy(), indices=3).tolist() == graph.distances("C").array.tolist()
    )


def test_parallel_edges_from_other_libraries_are_not_added_up():
    streets = nx.MultiDiGraph([(0, 1, {"length": 5}), (0, 1, {"length": 3})])
    assert Graph.from_networkx(streets, "length").path(0, 1).cost == 3
    assert Graph(sparse.coo_array(([5, 3], ([0, 0], [1, 1])), shape=(2, 2))).path(0, 1).cost == 3
    with pytest.raises(InputError, match="Did you mean 'length'"):
        Graph.from_networkx(streets, "lenght")


@pytest.mark.parametrize("names", [(0, 1, 2), (-5, -4, -2), (7, 10**15, 3)])
def test_arrays_of_integer_names(names):
    a, b, c = names
    weights = np.array([1.5, 2])
    graph = Graph.from_arrays(np.array([a, b]), [b, c], weights)
    weights[:] = 9
    assert (list(graph.path(np.int64(c), a)), graph.path(c, a).cost) == ([c, b, a], 3.5)
    with pytest.raises(InputError, match="whole numbers"):
        Graph.from_arrays([0.5], [1])


def test_a_dense_matrix():
    assert Graph.from_matrix([[0, 2, None], [inf, 0, 0], [1, None, 0]], "ABC").path("A", "C").cost == 2
    with pytest.raises(InputError, match="zero="):
        Graph.from_matrix([[0, 2], [0, 0]])


def test_every_node_needs_a_position():
    assert Graph([("A", "B")], positions={"A": (0, 1), "B": [2, 3]}).positions == {"A": (0, 1), "B": (2, 3)}
    with pytest.raises(InputError, match="node 'B'"):
        Graph([("A", "B")], positions={"A": (0, 1)})


def test_loading_explaining_and_drawing_need_no_numba(examples):
    script = (
        "import sys; from jejak import Graph, explain\n"
        "graph = Graph.load(sys.argv[1]); graph.set_weight('M', 'N', 10); graph._repr_svg_()\n"
        "print(explain(graph.problem('K', 'A'), 'dijkstra').route.cost, 'numba' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, examples / "roads.csv"], text=True)
    assert printed.split() == ["14.0", "False"]


@pytest.mark.parametrize(
    ("neighbours", "edges"),
    [
        ({"A": ["B", "C"], "B": []}, [("A", "B", 1), ("A", "C", 1)]),
        ({0: [(1, 2), [2, 3]]}, [(0, 1, 2), (0, 2, 3)]),
        ({(0, 0): {(0, 1)}}, [((0, 0), (0, 1), 1)]),
        ({(0, 0): [((0, 1), 5)]}, [((0, 0), (0, 1), 5)]),
    ],
)
def test_neighbours_may_be_listed(neighbours, edges):
    assert Graph(neighbours).edges == edges
