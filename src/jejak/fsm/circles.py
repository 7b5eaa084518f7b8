"""Finding the circles that a machine follows for ever under one set of facts.

The problem is NP-hard, so two exact searches share the work, each strong where the other is weak.
Walking follows every path whose conditions can hold together, shortest first; it ends soon when guards
contradict one another. Splitting fixes, one at a time, the variables that several states read, and keeps
the strongly connected components that survive; it ends soon when few facts are shared, and every circle
that is left then is a real one.
"""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from itertools import pairwise

from jejak.fsm import limits
from jejak.fsm.decisions import NEVER, Assignment, Condition, Decisions, TooEntangledError

Edges = Mapping[int, Mapping[int, Condition]]
"""For each state, by number, the condition under which it is sure to move on to each other state."""

Circle = tuple[int, ...]

_WALKING_STEPS = 75_000
_SPLITTING_STEPS = 25_000  # once a circle is known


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
        for component in sorted(components(edges), key=len):
            known = len(self.found)
            self._find_pairs(component)
            self._enough = len(self.found) + limits.CHECK_CIRCLES
            try:
                # A component with a known fault deserves less patience than one that may yet prove sound.
                self.complete &= self._walk(component) or self._split(component, len(self.found) == known)
            except TooEntangledError:
                self.complete = False

    def _find_pairs(self, edges: Edges) -> None:
        for state, exits in edges.items():
            for other, there in exits.items():
                if state < other and (both := self._decisions.both(there, edges[other].get(state, NEVER))):
                    self.found[state, other] = self._decisions.example(both)

    def _has_room_for(self, circle: Circle) -> bool:
        return circle in self.found or len(self.found) < self._enough

    def _walk(self, edges: Edges) -> bool:
        """Returns whether it saw every circle."""
        decisions = self._decisions
        # A circle is walked from the edge into its lowest state, so each is met once.
        paths: deque[tuple[Circle, Condition]] = deque(
            ((last, lowest), condition)
            for last, exits in edges.items()
            for lowest, condition in exits.items()
            if lowest < last
        )
        last_step = min(self._steps + _WALKING_STEPS, limits.CHECK_STEPS)
        while paths and self._steps < last_step:
            path, so_far = paths.popleft()
            work = decisions.work
            for other, condition in edges[path[-1]].items():
                is_open = other == path[0] or (other > path[1] and other not in path)
                further = decisions.both(so_far, condition) if is_open else NEVER
                if further == NEVER:
                    continue
                if other != path[0]:
                    paths.append(((*path, other), further))
                elif self._has_room_for(circle := (*path[1:], other)):
                    self.found[circle] = decisions.example(further)
                else:
                    return False
            self._steps += len(edges[path[-1]]) + (decisions.work - work + len(path) // 16) // 2
        return not paths

    def _split(self, whole: Edges, is_patient: bool) -> bool:
        """Returns whether it saw every circle."""
        last_step = min(self._steps + _SPLITTING_STEPS, limits.CHECK_STEPS)
        known = len(self.found)
        seen = set()
        waiting: list[tuple[Edges, Assignment]] = [(whole, {})]
        while waiting and len(self.found) < self._enough:
            edges, fixed = waiting.pop()
            key = frozenset((state, *edge) for state, exits in edges.items() for edge in exits.items())
            if len(edges) <= 2 or key in seen:
                continue
            seen.add(key)
            self._steps += len(key)
            if self._steps > (limits.CHECK_STEPS if is_patient and len(self.found) == known else last_step):
                return False
            variable = self._most_shared(edges)
            if variable is None:
                root = min(edges)
                if not self._take_circles_through(root, edges, fixed):
                    return False
                waiting += [(part, fixed) for part in components({**edges, root: {}})]
                continue
            for value in (False, True):
                parts = components(self._given(edges, variable, value))
                waiting += [(part, fixed | {variable: value}) for part in parts]
        return not waiting

    def _take_circles_through(self, root: int, edges: Edges, fixed: Assignment) -> bool:
        for circle in _circles_through(root, edges):
            if not self._has_room_for(circle):
                return False
            self.found[circle] = values = dict(fixed)
            for state, other in steps_of(circle):
                values |= self._decisions.example(edges[state][other])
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
