"""Small problems for the tests of the searches and of their views."""

from itertools import pairwise

from jejak import Problem

ROADS = "K M 2, K J 4, M N 3, M J 5, J C 4, N C 2, N B 6, C B 3, C A 9, B A 3"
ESTIMATES = {"K": 10, "M": 9, "J": 8, "N": 6, "C": 5, "B": 3, "A": 0}
HOSTILE = [
    "<script>",
    "=1+1",
    "a|b",
    "50%_x",
    '"q"',
    "</script><!--",
    r"\input{x}\N",
    "*a* [b](c) &amp;",
    "@x #1;",
    "${{1}}",
]
TREE = "S A 1, S B 1, A C 1, A D 1, B E 1, B G 1"


def network(edges, start, goal, heuristic=None, directed=False, **options):
    """A Problem from (a, b, cost) triples, or from text such as "A B 1, B C 2"."""
    if isinstance(edges, str):
        edges = [(a, b, float(cost)) for a, b, cost in map(str.split, edges.split(","))]
    out, into = {start: []}, {start: []}
    for a, b, cost in edges:
        for here, there in [(a, b)] if directed else [(a, b), (b, a)]:
            out.setdefault(here, []).append(((here, there), there, cost))
            into.setdefault(there, []).append(((here, there), here, cost))
            out.setdefault(there, [])
    return Problem(
        start,
        lambda state: state == goal,
        out.__getitem__,
        heuristic and (lambda state: heuristic.get(state, 0)),
        goal=goal,
        predecessors=lambda state: into.get(state, []),
        states=list(out),
        **options,
    )


def roads(**options):
    return network(ROADS, "K", "A", ESTIMATES, **options)


def line(length):
    """The numbers from 0, in a row, with the goal at `length`. A negative goal is never reached."""
    return Problem(
        0,
        lambda n: n == length,
        lambda n: [("up", n + 1, 1)],
        lambda n: length - n if length > 0 else -n,
        goal=length,
        predecessors=lambda n: [("up", n - 1, 1)],
    )


def hostile():
    """A row of states whose names mean something in some format."""
    return network([(a, b, 1) for a, b in pairwise(HOSTILE)], HOSTILE[0], HOSTILE[-1])
