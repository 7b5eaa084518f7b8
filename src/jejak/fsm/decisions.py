"""Conditions on yes-or-no variables, as reduced ordered binary decision diagrams.

A condition is an integer. Two conditions that mean the same are the same integer, so "can this ever
hold?" is a comparison with NEVER.
"""

from collections.abc import Iterable

from jejak.fsm import limits

NEVER, ALWAYS = 0, 1

Condition = int
Assignment = dict[int, bool]


class TooEntangledError(Exception):
    """The conditions need more memory than the checker may take."""


class Decisions:
    """A store of conditions. A higher variable is tested first, so adding a new one rebuilds nothing."""

    def __init__(self) -> None:
        self._nodes = [(-1, NEVER, NEVER), (-1, ALWAYS, ALWAYS)]  # variable, if it is false, if it is true
        self._known: dict[tuple[int, int, int], Condition] = {}
        self._combined: dict[tuple[int, int, int], Condition] = {}
        self._restricted: dict[tuple[int, int, bool], Condition] = {}
        self._variables: dict[Condition, frozenset[int]] = {}

    @property
    def work(self) -> int:
        """How many pairs of conditions have been combined."""
        return len(self._combined)

    def branch(self, variable: int, if_false: Condition, if_true: Condition) -> Condition:
        """Both branches may use only lower variables."""
        if if_false == if_true:
            return if_true
        node = variable, if_false, if_true
        condition = self._known.setdefault(node, len(self._nodes))
        if condition == len(self._nodes):
            self._nodes.append(node)
        return condition

    def both(self, a: Condition, b: Condition) -> Condition:
        return self._combine(NEVER, a, b)

    def either(self, a: Condition, b: Condition) -> Condition:
        return self._combine(ALWAYS, a, b)

    def all(self, conditions: Iterable[Condition]) -> Condition:
        result = ALWAYS
        for each in conditions:
            result = self.both(result, each)
        return result

    def any(self, conditions: Iterable[Condition]) -> Condition:
        result = NEVER
        for each in conditions:
            result = self.either(result, each)
        return result

    def _combine(self, decisive: Condition, a: Condition, b: Condition) -> Condition:
        """`and` if NEVER is the operand that decides the result, `or` if ALWAYS is."""
        if a > b:
            a, b = b, a
        if a <= ALWAYS:
            return a if a == decisive else b
        if a == b:
            return a
        result = self._combined.get((decisive, a, b))
        if result is None:
            if len(self._combined) > limits.CHECK_DECISIONS:
                raise TooEntangledError
            top, false_a, true_a = self._nodes[a]
            top_b, false_b, true_b = self._nodes[b]
            if top < top_b:
                top, false_a, true_a = top_b, a, a
            elif top_b < top:
                false_b = true_b = b
            result = self._combined[decisive, a, b] = self.branch(
                top,
                self._combine(decisive, false_a, false_b),
                self._combine(decisive, true_a, true_b),
            )
        return result

    def given(self, condition: Condition, variable: int, value: bool) -> Condition:
        """What is left of `condition` once `variable` is known."""
        top, if_false, if_true = self._nodes[condition]
        if top <= variable:
            return condition if top < variable else if_true if value else if_false
        result = self._restricted.get((condition, variable, value))
        if result is None:
            if len(self._restricted) > limits.CHECK_DECISIONS:
                raise TooEntangledError
            result = self.branch(
                top, self.given(if_false, variable, value), self.given(if_true, variable, value)
            )
            self._restricted[condition, variable, value] = result
        return result

    def variables(self, condition: Condition) -> frozenset[int]:
        """The variables that `condition` depends on."""
        if condition not in self._variables:
            reached, waiting = {NEVER, ALWAYS}, [condition]
            while waiting:
                if (node := waiting.pop()) not in reached:
                    reached.add(node)
                    waiting += self._nodes[node][1:]
            self._variables[condition] = frozenset(self._nodes[each][0] for each in reached if each > ALWAYS)
        return self._variables[condition]

    def example(self, condition: Condition) -> Assignment:
        """Values under which a possible `condition` holds, whatever the other variables are."""
        values = {}
        while condition > ALWAYS:
            variable, if_false, if_true = self._nodes[condition]
            values[variable] = if_false == NEVER
            condition = if_true if values[variable] else if_false
        return values

    def holds(self, condition: Condition, values: Assignment) -> bool:
        """Variables without a value count as false."""
        while condition > ALWAYS:
            variable, if_false, if_true = self._nodes[condition]
            condition = if_true if values.get(variable) else if_false
        return condition == ALWAYS
