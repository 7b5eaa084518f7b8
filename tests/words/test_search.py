from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jejak import InputError, explain
from jejak.search import Fate
from jejak.words import Lexicon, letter_problem, level_sizes, solution_space


def dropped(step):
    return {child.node.action: child.why("en") for child in step.children if child.fate is Fate.DROPPED}


def test_katakana():
    trace = explain(Lexicon([]).problem("katakana", "anak"), "bfs")
    assert [node.text for node in trace.route] == ["", "a", "an", "ana", "anak"]
    assert trace.route.cost == 4
    assert level_sizes(trace) == [4, 4, 12, 24]
    assert [node.action for node in trace.frontier(0)] == ["A2", "A4", "A6", "A8"]
    assert dropped(trace.steps[0]) == dict.fromkeys(["K1", "T3", "K5", "N7"], "not a prefix of the guess")
    assert not explain(letter_problem("katakana", "nanak"), "bfs").route


def test_merging_keeps_the_first_sibling_and_the_answer():
    apart, merged = (
        explain(letter_problem("katakana", "anak", merge=merge), "bfs") for merge in (False, True)
    )
    assert level_sizes(merged) == [1, 1, 1, 1]
    assert merged.route.states == apart.route.states
    assert "same letter" in dropped(merged.steps[0])["A4"]


def test_a_large_tree_is_merged_unless_that_is_forbidden():
    trace = explain(letter_problem("ab" * 100, "a" * 100), "bfs")
    assert (trace.route.cost, len(trace), len(trace.problem.notes)) == (100, 101, 1)
    with pytest.raises(InputError, match="too large"):
        letter_problem("ab" * 100, "a" * 100, merge=False)


def test_a_blank_is_used_last():
    trace = explain(letter_problem("?at", "tat"), "bfs")
    assert trace.route[-1] == ("tat", (3, 2, 1))
    assert "blank" in dropped(trace.steps[0])["?1"]


@given(st.text("aabñ", min_size=1, max_size=5), st.integers(0, 6))
def test_the_solution_space_is_every_arrangement(source, depth):
    every = ["".join(each) for length in range(depth + 1) for each in permutations(source, length)]
    for merge, expected in ((False, every), (True, list(dict.fromkeys(every)))):
        trace = explain(solution_space(source, depth, merge=merge), "bfs")
        assert sorted(node.text for node in trace.expanded) == sorted(expected)


def test_a_huge_solution_space_is_refused_with_a_depth_that_fits():
    with pytest.raises(InputError, match="at most 5"):
        solution_space("abcdefghijkl", 9)
    with pytest.raises(InputError, match="at most"):
        solution_space("abcdefghij" * 100, 1000)
