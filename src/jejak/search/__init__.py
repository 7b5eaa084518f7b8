"""The textbook searches, in plain Python, for any hashable state."""

from jejak.search.layout import BoardLayout, GraphLayout, LettersLayout, MapLayout
from jejak.search.node import Node
from jejak.search.problem import Problem
from jejak.search.route import Reason, Route
from jejak.search.rules import ALGORITHMS, Options, Rules
from jejak.search.run import explain, solve
from jejak.search.steps import Child, Ending, Fate, Step
from jejak.search.trace import Trace

__all__ = [
    "ALGORITHMS",
    "BoardLayout",
    "Child",
    "Ending",
    "Fate",
    "GraphLayout",
    "LettersLayout",
    "MapLayout",
    "Node",
    "Options",
    "Problem",
    "Reason",
    "Route",
    "Rules",
    "Step",
    "Trace",
    "explain",
    "solve",
]
