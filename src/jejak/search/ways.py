"""The nodes of a best-first search. They are bare tuples, which Python makes and sorts fastest."""

from math import inf
from typing import Any, Generic

from jejak.search.node import Node
from jejak.search.route import Route, State
from jejak.search.steps import Fate, Log

Way = tuple[float, Any, float, State, Any, Any]
"""A way to a state: (priority, tie-break, g, state, action, the way to its parent)."""


class WayLog(Generic[State]):
    """Writes a best-first search into a log, with a full Node for each way."""

    def __init__(self, log: Log[State], root: Node[State]) -> None:
        self._log = log
        self._best = {root.state: root}
        self._expanded: set[Node[State]] = set()
        self._parent = root

    def take(self, way: Way[State]) -> None:
        _, _, _, state, _, _ = way
        self._parent = self._best[state]
        self._expanded.add(self._parent)
        self._log.step(self._parent, backward=False)

    def add(self, way: Way[State], h: float) -> None:
        priority, tie, g, state, action, _ = way
        rival = self._best.get(state)
        fate = Fate.ADDED if rival is None else Fate.REOPENED if rival in self._expanded else Fate.LOWERED
        self._best[state] = Node(state, self._parent, action, g, h, self._parent.depth + 1)
        self._log.child(self._best[state], fate, rival, (priority, tie))

    def refuse(self, action: Any, state: State, g: float) -> None:
        if g == inf:  # no move at all
            return
        rival = self._best[state]
        node = Node(state, self._parent, action, g, rival.h, self._parent.depth + 1)
        self._log.child(node, Fate.SEEN if rival in self._expanded else Fate.NO_BETTER, rival)

    def found(self) -> None:
        """Mark the goal: the child just added, or else the node just taken."""
        step = self._log.steps[-1]
        if step.children:
            step.children[-1] = step.children[-1]._replace(fate=Fate.GOAL)
        else:
            step.is_goal = True


def route_of(goal: Way[State], log: WayLog[State] | None) -> Route[State]:
    """Follow the parents back from the goal."""
    if log:
        log.found()
    _, _, cost, _, _, _ = goal
    states, actions = [], []
    way: Way[State] | None = goal
    while way:
        _, _, _, state, action, way = way
        states.append(state)
        actions.append(action)
    return Route(states[::-1], cost, actions=actions[-2::-1])
