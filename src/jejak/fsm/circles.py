"""Finding the circles that a machine follows for ever under one set of facts.

Trying every set of facts would be exponential. Only an edge inside a strongly connected component can be
on a circle, and only a variable that two of its states read can make one edge rule out another. So the
search fixes one such variable at a time, and keeps the components that survive. When no variable is
shared, every circle that is left is a real one.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from jejak.fsm import limits
from jejak.fsm.decisions import NEVER, Assignment, Condition, Decisions

Edges = Mapping[int, Mapping[int, Condition]]
"""For each state, by number, the condition under which it is sure to move on to each other state."""

Circle = tuple[int, ...]


def steps_of(circle: Circle) -> Iterator[tuple[int, int]]:
    return pairwise((*circle, circle[0]))


class CircleSearch:
    """Fills `found` with each circle, from its lowest state, and values that drive it.

    Every circle of two states is found. `complete` is False if a limit cut the search for longer ones short.
    """

    def __init__(self, decisions: Decisions, edges: Edges) -> None:
        self._decisions = decisions
        self._steps = 0
        self.found: dict[Circle, Assignment] = {}
        self.complete = True
        for state, exits in edges.items():
            for other, there in exits.items():
                if state < other and (both := decisions.both(there, edges[other].get(state, NEVER))) != NEVER:
                    self.found[state, other] = decisions.example(both)
        for component in sorted(components(edges), key=len):
            self.complete &= self._search(component)

    def _search(self, whole: Edges) -> bool:
        enough = len(self.found) + limits.CHECK_CIRCLES
        seen = set()
        waiting: list[tuple[Edges, Assignment]] = [(whole, {})]
        while waiting:
            edges, fixed = waiting.pop()
            key = frozenset((state, *edge) for state, exits in edges.items() for edge in exits.items())
            if len(edges) <= 2 or key in seen:
                continue
            seen.add(key)
            self._steps += len(key)
            if self._steps > limits.CHECK_STEPS:
                return False
            variable = self._most_shared(edges)
            if variable is not None:
                for value in (False, True):
                    parts = components(self._given(edges, variable, value))
                    waiting += [(part, fixed | {variable: value}) for part in parts]
                continue
            root = min(edges)
            for circle in _circles_through(root, edges):
                if circle not in self.found:
                    if len(self.found) == enough:
                        return False
                    self.found[circle] = values = dict(fixed)
                    for state, other in steps_of(circle):
                        values |= self._decisions.example(edges[state][other])
            waiting += [(part, fixed) for part in components({**edges, root: {}})]
        return True

    def _most_shared(self, edges: Edges) -> int | None:
        variables = self._decisions.variables
        readers = Counter(
            each for exits in edges.values() for each in frozenset().union(*map(variables, exits.values()))
        )
        count, variable = max(((count, variable) for variable, count in readers.items()), default=(0, 0))
        return variable if count > 1 else None

    def _given(self, edges: Edges, variable: int, value: bool) -> Edges:
        given = self._decisions.given
        return {
            state: {other: left for other, each in exits.items() if (left := given(each, variable, value))}
            for state, exits in edges.items()
        }


def components(edges: Edges) -> list[Edges]:
    """The strongly connected components of two or more states, with their inner edges (Kosaraju)."""
    finished, reached = [], set()
    entries: dict[int, list[int]] = {state: [] for state in edges}
    for root in edges:
        stack = [] if root in reached else [(root, iter(edges[root]))]
        reached.add(root)
        while stack:
            state, exits = stack[-1]
            for other in exits:
                entries[other].append(state)
                if other not in reached:
                    reached.add(other)
                    stack.append((other, iter(edges[other])))
                    break
            else:
                finished.append(stack.pop()[0])
    found: list[Edges] = []
    home: dict[int, int] = {}
    for root in reversed(finished):
        if root in home:
            continue
        home[root], members = root, [root]
        for state in members:
            for other in entries[state]:
                if other not in home:
                    home[other] = root
                    members.append(other)
        if len(members) > 1:
            found.append({s: {t: c for t, c in edges[s].items() if home.get(t) == root} for s in members})
    return found


def _circles_through(root: int, edges: Edges) -> Iterator[Circle]:
    """Johnson's algorithm: a state that led nowhere stays blocked until a state in its way is released."""
    path, exits, closed = [root], [iter(edges[root])], [False]
    blocked = {root}
    waiting_on: dict[int, set[int]] = {}
    while path:
        for other in exits[-1]:
            if other == root:
                closed[-1] = True
                yield tuple(path)
            elif other not in blocked:
                blocked.add(other)
                path.append(other)
                exits.append(iter(edges[other]))
                closed.append(False)
                break
        else:
            state = path.pop()
            exits.pop()
            if closed.pop():
                closed[-1:] = [True]
                _release(state, blocked, waiting_on)
            else:
                for other in edges[state]:
                    waiting_on.setdefault(other, set()).add(state)


def _release(state: int, blocked: set[int], waiting_on: dict[int, set[int]]) -> None:
    released = [state]
    for each in released:
        if each in blocked:
            blocked.remove(each)
            released += waiting_on.pop(each, ())
