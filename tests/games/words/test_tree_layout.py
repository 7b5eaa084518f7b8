from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from jejak import explain
from jejak.games.words.layout import columns
from jejak.words import letter_problem


def rows_of(source, guess):
    trace = explain(letter_problem(source, guess), "bfs")
    children = {step.node: [child.node for child in step.children] for step in trace.steps}
    rows = [[trace.steps[0].node]]
    while row := [child for node in rows[-1] for child in children.get(node, [])]:
        rows.append(row)
    return rows


@settings(max_examples=40)
@given(st.text("abc", min_size=4, max_size=6), st.text("abc", min_size=1, max_size=3), st.integers(0, 4))
def test_nodes_keep_their_order_stay_apart_and_fit(source, guess, spare):
    rows = rows_of(source, guess)
    width = max(map(len, rows)) + spare
    column = columns(rows, width)
    assert all(column[b] - column[a] > 0.999 for row in rows for a, b in pairwise(row))
    assert max(map(abs, column.values())) < width / 2


def test_a_parent_stands_over_the_middle_of_its_children():
    rows = rows_of("abcd", "ab")
    column = columns(rows, 12)
    assert column[rows[0][0]] == 0
    assert [column[node] - column[node.parent] for node in rows[2]] == [-1, 0, 1]
