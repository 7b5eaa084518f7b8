"""A node of the search tree, and how costs are compared."""

from typing import Any, Generic

from jejak.search.route import Reason, Route, State


class Node(Generic[State]):
    """One way of reaching a state: `g` is what it has cost, and `h` the estimate of what is left."""

    __slots__ = ("action", "depth", "g", "h", "parent", "state")

    def __init__(
        self, state: State, parent: "Node[State] | None", action: Any, g: float, h: float, depth: int
    ) -> None:
        self.state = state
        self.parent = parent
        self.action = action
        self.g = g
        self.h = h
        self.depth = depth

    @property
    def f(self) -> float:
        return self.g + self.h

    def path(self) -> "list[Node[State]]":
        """The nodes from the root to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def route(self, reason: Reason = Reason.FOUND) -> Route[State]:
        nodes = self.path()
        return Route([node.state for node in nodes], self.g, reason, [node.action for node in nodes[1:]])

    def __repr__(self) -> str:
        return f"<Node {self.state!r}, g={self.g!r}, h={self.h!r}>"


def level(cost: float) -> float:
    """A cost without its rounding error, so that 0.1 + 0.2 ties with 0.3, as it does on paper.

    Veltkamp's splitting rounds off the last 10 of a float's 53 bits. Exact numbers stay as they are.

    >>> level(0.1 + 0.2) == level(0.3)
    True
    >>> level(1e308), level(float("inf"))
    (1e+308, inf)
    """
    if type(cost) is not float:
        return cost
    scaled = cost * 1025.0
    rounded = scaled - (scaled - cost)
    return rounded if rounded == rounded else cost  # NaN, if the scaling overflowed


def cheaper(cost: float, other: float) -> bool:
    """Whether `cost` is below `other` by more than rounding error."""
    return cost < other and not (type(gap := other - cost) is float and gap < abs(cost) * 1e-13)
