from itertools import permutations
from random import Random

import networkx as nx
import pytest

from jejak import Graph, Grid, InputError, Problem
from jejak.puzzle import Puzzle
from jejak.teach.check import check_heuristic


def test_an_admissible_heuristic_that_is_not_consistent():
    edges = [("S", "A", 1), ("S", "B", 2), ("A", "C", 1), ("B", "C", 1), ("C", "G", 3)]
    verdict = check_heuristic(Graph(edges, directed=True).problem("S", "G", lambda node: 4 * (node == "A")))
    assert (verdict.admissible, verdict.consistent, verdict.state, verdict.edge) == (
        True,
        False,
        None,
        ("A", "C"),
    )
    assert "A-C" in str(verdict)


def test_against_networkx():
    random, seen = Random(1), set()
    for _ in range(300):
        edges = [(a, b, random.randint(0, 5)) for a, b in permutations(range(5), 2) if random.random() < 0.3]
        h = {node: random.randint(0, 3) for node in range(1, 5)} | {0: random.choice([0, 0, 0, 1])}
        graph = Graph(edges, directed=True, nodes=range(5))
        true = nx.shortest_path_length(graph.to_networkx(), target=0, weight="weight")
        verdict = check_heuristic(graph.problem(4, 0, h))
        over = {(node, h[node], cost) for node, cost in true.items() if h[node] > cost}
        drops = {(a, b) for a, b, cost in edges if h[a] > cost + h[b]}
        assert (set(verdict.overestimates), {drop.edge for drop in verdict.drops}) == (over, drops)
        assert (verdict.admissible, verdict.consistent) == (not over, not drops and not h[0])
        seen.add((verdict.admissible, verdict.consistent))
    assert len(seen) == 3


def test_rounding_error_is_no_fault():
    graph = Graph([("A", "B", 0.1), ("B", "G", 0.7)])
    assert check_heuristic(graph.problem("A", "G", {"A": 0.8, "B": 0.7, "G": 0}))


def test_manhattan_distance_overestimates_diagonals():
    grid = Grid.from_text("...\n...\n...", diagonal=True)
    assert check_heuristic(grid.problem((0, 0), (2, 2), heuristic="octile"))
    assert check_heuristic(grid.problem((0, 0), (2, 2), heuristic="manhattan")).state == (0, 0)


def test_counting_the_blank_overestimates():
    problem = Puzzle("1 2 3 / 0 4 5").problem("misplaced")
    assert "States examined: 360." in str(check_heuristic(problem))
    with_blank = vars(problem) | {"heuristic": lambda board: problem.heuristic(board) + (board[1][2] != 0)}
    assert check_heuristic(Problem(**with_blank)).admissible is False


def test_endless_states_can_disprove_but_not_prove():
    def line(heuristic):
        return Problem(0, lambda n: n == 5, lambda n: [("up", n + 1, 1)], heuristic)

    verdict = check_heuristic(line(lambda n: max(5 - n, 0)), max_states=100)
    assert (bool(verdict), verdict.admissible, verdict.consistent) == (False, None, None)
    assert check_heuristic(line(lambda n: max(10 - 2 * n, 0)), max_states=100).state == 0


def test_there_must_be_a_heuristic():
    with pytest.raises(InputError, match="no heuristic"):
        check_heuristic(Graph([("A", "B")]).problem("A", "B"))
