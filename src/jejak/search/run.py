"""The two ways to run an algorithm: for its answer, or for its working."""

from collections.abc import Callable
from typing import Any, Unpack

from jejak.errors import InputError
from jejak.search.best_first import astar, dijkstra, greedy
from jejak.search.bidirectional import bidirectional
from jejak.search.breadth_first import bfs
from jejak.search.checks import check_moves
from jejak.search.depth_first import dfs, idastar, ids
from jejak.search.local import hill, walk
from jejak.search.node import Node
from jejak.search.problem import Problem
from jejak.search.route import Route, State
from jejak.search.rules import Options, Rules, algorithm_named, rules_for
from jejak.search.search import LimitReached, Search
from jejak.search.steps import Child, Ending, Fate, Log
from jejak.search.trace import Trace

EXPLAINED_STEPS = 300_000

_BY_NAME: dict[str, Callable[[Search[Any]], Route[Any]]] = {
    each.__name__: each
    for each in (bfs, dfs, ids, dijkstra, greedy, astar, idastar, bidirectional, hill, walk)
}


def solve(problem: Problem[State], algorithm: str = "astar", **options: Unpack[Options]) -> Route[State]:
    """Search for a route from the start to a goal. The options are the fields of `Rules`.

    >>> endless = Problem(0, lambda n: n < 0, lambda n: [("up", n + 1, 1)])
    >>> solve(endless, "dfs", max_expanded=1000)
    <Route: none, LIMIT>
    """
    algorithm = algorithm_named(algorithm)
    return _run(problem, algorithm, rules_for(algorithm, options), None)[0]


def explain(problem: Problem[State], algorithm: str = "astar", **options: Unpack[Options]) -> Trace[State]:
    """Run the same search as `solve`, and record each step.

    >>> counting = Problem(1, lambda n: n == 4, lambda n: [("+1", n + 1, 1), ("+2", n + 2, 1)])
    >>> explain(counting, "bfs").expanded
    [1, 2, 3, 4]
    """
    algorithm = algorithm_named(algorithm)
    options.setdefault("max_expanded", EXPLAINED_STEPS)
    rules = rules_for(algorithm, options)
    log: Log[State] = Log()
    route, ending = _run(problem, algorithm, rules, log)
    _add_dropped_children(problem, log)
    return Trace(problem, algorithm, rules, log.steps, route, ending)


def _run(
    problem: Problem[State], algorithm: str, rules: Rules, log: Log[State] | None
) -> tuple[Route[State], Ending]:
    if not isinstance(problem, Problem):
        raise InputError(f"The problem is {problem!r:.80}; give a Problem, such as graph.problem('A', 'B').")
    if problem.impossible:
        return Route(reason=problem.impossible), Ending.IMPOSSIBLE
    search = Search(problem, algorithm, rules, log)
    try:
        route = _BY_NAME[algorithm](search)
    except LimitReached as limit:
        route = search.fail(limit.ending)
    except InputError:
        raise
    except (TypeError, ValueError):
        check_moves(problem, search.current)
        raise
    route.optimal = route.found and _proves_optimal(problem, algorithm, rules)
    return route, search.ending


def _proves_optimal(problem: Problem[State], algorithm: str, rules: Rules) -> bool:
    """Whether the route is the cheapest, given a heuristic that never overestimates."""
    if algorithm in ("bfs", "ids"):
        return problem.unit_costs and (algorithm == "bfs" or bool(rules.reopen))
    if algorithm in ("astar", "idastar"):
        return rules.goal_test == "expand" and bool(rules.reopen)
    return algorithm in ("dijkstra", "bidirectional") and rules.goal_test == "expand"


def _add_dropped_children(problem: Problem[State], log: Log[State]) -> None:
    if problem.dropped is None:
        return
    for step in log.steps:
        if not step.is_goal and not step.backward:
            node = step.node
            step.children += [
                Child(Node(state, node, action, node.g, 0, node.depth + 1), Fate.DROPPED, why=why)
                for action, state, why in problem.dropped(node.state)
            ]
