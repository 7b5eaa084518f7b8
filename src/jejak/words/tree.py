"""The tree of a letter search, as counts and as indented text."""

from collections import Counter
from collections.abc import Iterator

from jejak.search import Node, Trace
from jejak.words.bfs import Spelling


def level_sizes(trace: Trace[Spelling]) -> list[int]:
    """How many nodes entered the queue on each level below the root.

    >>> from jejak import explain
    >>> from jejak.words import letter_problem
    >>> level_sizes(explain(letter_problem("katakana", "anak"), "bfs"))
    [4, 4, 12, 24]
    """
    depths = Counter(child.node.depth for step in trace.steps for child in step.children if child.fate.enters)
    return [depths[depth] for depth in sorted(depths)]


def outline(trace: Trace[Spelling]) -> Iterator[str]:
    """A line for each node that entered the queue, indented below its parent."""
    children = {step.node: [each.node for each in step.children if each.fate.enters] for step in trace.steps}
    waiting: list[tuple[Node[Spelling], str, str]] = [(trace.steps[0].node, "", "")]
    while waiting:
        node, lead, indent = waiting.pop()
        yield f"{lead}{node.action}  {node.state.text}" if node.parent else trace.problem.label(node.state)
        for place, child in enumerate(reversed(children.get(node, []))):
            branch, below = ("├─ ", "│  ") if place else ("└─ ", "   ")
            waiting.append((child, indent + branch, indent + below))
