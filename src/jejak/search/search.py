"""The bookkeeping that all algorithms share, so that their own code reads like the textbook's."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, islice, repeat
from math import inf
from random import Random
from sys import maxsize
from time import monotonic
from typing import Any, Generic

from jejak.search.checks import check_cost, check_estimate, plain
from jejak.search.node import Node, level
from jejak.search.problem import Move, Problem
from jejak.search.route import Reason, Route, State
from jejak.search.rules import INFORMED, Rules, alphabetical
from jejak.search.steps import Ending, Fate, Log

REASONS = {Ending.EXHAUSTED: Reason.UNREACHABLE, Ending.CYCLE: Reason.CYCLE}


class LimitReached(Exception):  # noqa: N818 (it is an outcome, not an error)
    """Leaves an algorithm's loop, however deep in it the limit is met."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


class Search(Generic[State]):
    """One run of an algorithm: its problem, rules and limits, and its `log` if it is being explained."""

    def __init__(self, problem: Problem[State], algorithm: str, rules: Rules, log: Log[State] | None) -> None:
        self.problem = problem
        self.rules = rules
        self.log = log
        self.heuristic = problem.heuristic if algorithm in INFORMED else None
        self.tests_early = rules.goal_test == "generate"
        self.successors = self.in_order(problem.successors)
        self.tie_break = self._tie_break()
        self.ending = Ending.GOAL
        self.current = problem.start
        self.turns = _turns(rules)

    def begin(self, bound: float | None = None) -> Node[State]:
        """Start a round, and give the root of its tree."""
        start = self.problem.start
        root = Node(start, None, None, 0, self.estimate(start), 0)
        if self.log:
            self.log.begin(root, bound=bound)
        return root

    def estimate(self, state: State) -> float:
        return check_estimate(self.heuristic(state), state) if self.heuristic else 0

    def take(self, node: Node[State], backward: bool = False) -> None:
        """Count a node that has left the frontier against the limits."""
        next(self.turns)
        self.current = node.state
        if self.log:
            self.log.step(node, backward)

    def hold(self, nodes: int) -> None:
        """Count the nodes in memory against their limit."""
        if nodes > self.rules.max_states:
            raise LimitReached(Ending.MAX_STATES)

    def children(self, node: Node[State], moves: Iterable[Move[State]] | None = None) -> list[Node[State]]:
        """The nodes that the state's successors, or other `moves`, lead to."""
        return [
            Node(state, node, action, node.g + plain(cost), self.estimate(state), node.depth + 1)
            for action, state, cost in self._listed(self.successors(node.state) if moves is None else moves)
            if 0 <= cost < inf or check_cost(cost, node.state, state)
        ]

    def note(
        self, child: Node[State], fate: Fate, rival: Node[State] | None = None, rank: tuple[Any, ...] = ()
    ) -> None:
        if self.log:
            self.log.child(child, fate, rival, rank)

    def found(self, node: Node[State]) -> Route[State]:
        """End at a goal: the node just taken, or a child of it."""
        if self.log and self.log.steps[-1].node is node:
            self.log.steps[-1].is_goal = True
        else:
            self.note(node, Fate.GOAL)
        return node.route()

    def fail(self, ending: Ending, at: Node[State] | None = None) -> Route[State]:
        """End without a goal. A walk gives the node that it got to, for a partial route."""
        self.ending = ending
        reason = REASONS.get(ending, Reason.LIMIT)
        return at.route(reason) if at else Route(reason=reason)

    def in_order(
        self, moves: Callable[[State], Iterable[Move[State]]]
    ) -> Callable[[State], Iterable[Move[State]]]:
        """The same moves, in the order that the rules ask for."""
        order = self.rules.order
        if order == "given":
            return moves
        if order == "reversed":
            return lambda state: self._listed(moves(state))[::-1]
        key = order if callable(order) else self._alphabetical
        return lambda state: sorted(self._listed(moves(state)), key=lambda move: key(move[1]))

    def _listed(self, moves: Iterable[Move[State]]) -> list[Move[State]]:
        """The moves as a list. Even one state's moves may have no end."""
        most = self.rules.max_states
        listed = list(moves if most == inf else islice(moves, int(most) + 1))
        self.hold(len(listed))
        return listed

    def _alphabetical(self, state: State) -> Any:
        return alphabetical(self.problem.label(state))

    def _tie_break(self) -> Callable[[State, float], Any] | None:
        """A sort key for a tied state and its h; None where the order of their arrival is enough."""
        ties = self.rules.ties
        if callable(ties):
            return lambda state, h: ties(state)
        if ties == "last":
            arrivals = count()
            return lambda state, h: -next(arrivals)
        if ties == "alphabetical":
            return lambda state, h: self._alphabetical(state)
        if ties == "nearest":
            return lambda state, h: level(h)
        if ties == "random":
            dice = Random(None if self.rules.seed is None else int(self.rules.seed))
            return lambda state, h: dice.random()
        return None


def _turns(rules: Rules) -> Iterator[None]:
    """A turn for each expansion that the limits allow; asking for one more ends the search."""
    turns: Iterator[None] = repeat(None, int(min(rules.max_expanded, maxsize)))
    if rules.max_seconds < inf:
        turns = _until(monotonic() + rules.max_seconds, turns)
    return chain(turns, iter(_out_of_turns, True))


def _until(deadline: float, turns: Iterator[None]) -> Iterator[None]:
    for turn in turns:
        if monotonic() >= deadline:
            raise LimitReached(Ending.MAX_SECONDS)
        yield turn


def _out_of_turns() -> None:
    raise LimitReached(Ending.MAX_EXPANDED)
