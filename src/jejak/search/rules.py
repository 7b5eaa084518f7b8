"""The choices on which textbooks differ, and the limits of a search."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cache
from math import inf
from numbers import Integral, Real
from typing import Any, Literal, TypedDict, cast, get_args

from jejak.errors import InputError, check_choice
from jejak.search.node import Node

Algorithm = Literal[
    "bfs", "dfs", "ids", "dijkstra", "greedy", "astar", "idastar", "bidirectional", "hill", "walk"
]
Order = Literal["given", "alphabetical", "reversed"]
Ties = Literal["first", "last", "alphabetical", "nearest", "random"]
GoalTest = Literal["expand", "generate"]
Reopen = bool | Literal["always"]
Key = Callable[[Any], Any]
Choose = Callable[[list[Node[Any]]], Node[Any]]

ALGORITHMS: tuple[Algorithm, ...] = get_args(Algorithm)
DEPTH_FIRST = ("dfs", "ids", "idastar")
LOCAL = ("hill", "walk")
INFORMED = ("greedy", "astar", "idastar", *LOCAL)
RANKED = ("dijkstra", "greedy", "astar", "bidirectional", *LOCAL)
ALIASES = {
    "a*": "astar",
    "a-star": "astar",
    "ida*": "idastar",
    "iddfs": "ids",
    "ucs": "dijkstra",
    "uniform-cost": "dijkstra",
    "hill-climbing": "hill",
}

# The rules that some algorithms have no use for, and the algorithms that do use them.
USED_BY = {
    "depth_limit": ("dfs", "ids", *LOCAL),
    "choose": LOCAL,
    "goal_test": ("bfs", "dijkstra", "greedy", "astar", *DEPTH_FIRST),
}


class Options(TypedDict, total=False):
    """The keywords of `solve` and `explain`: the fields of `Rules`."""

    order: Order | Key
    ties: Ties | Key | None
    seed: int | None
    choose: Choose | None
    goal_test: GoalTest
    reopen: Reopen | None
    depth_limit: int | None
    max_expanded: float
    max_states: float
    max_seconds: float


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a search settles what its algorithm leaves open.

    Args:
        order: The order of a state's neighbours. A function is a sort key for states.
        ties: Which of equally good states goes first: the one that entered "first" (the default) or
            "last", the first in the alphabet, the "nearest" to the goal by h, or a "random" one.
            A function is a sort key for states.
        seed: Makes random ties repeatable. Given alone, it asks for random ties.
        choose: For `hill` and `walk`: picks one from a list of tied nodes.
        goal_test: Whether a state is tested as it leaves the frontier ("expand") or enters it.
        reopen: Whether a state is expanded again when a better way to it turns up. By default it is
            wherever the answer depends on it. With "always", a depth-first search remembers
            only its current path.
        depth_limit: The most moves from the start.
        max_expanded: The most states to take from the frontier.
        max_states: The most nodes to hold in memory.
        max_seconds: The most time to take.
    """

    order: Order | Key = "given"
    ties: Ties | Key | None = None
    seed: int | None = None
    choose: Choose | None = None
    goal_test: GoalTest = "expand"
    reopen: Reopen | None = None
    depth_limit: int | None = None
    max_expanded: float = 1_000_000
    max_states: float = 5_000_000
    max_seconds: float = inf


def algorithm_named(name: str) -> str:
    """An algorithm's own name, from any that textbooks give it.

    >>> algorithm_named("A*"), algorithm_named("UCS"), algorithm_named("BFS")
    ('astar', 'dijkstra', 'bfs')
    """
    if name in ALGORITHMS:
        return name
    spelling = str(name).lower()
    spelling = ALIASES.get(spelling, spelling)
    if spelling == "dls":
        raise InputError(f"algorithm is {name!r}; for a depth-limited search, give 'dfs' a depth limit.")
    if spelling not in ALGORITHMS:
        check_choice("algorithm", name, ALGORITHMS)
    return spelling


def rules_for(algorithm: str, options: Options) -> Rules:
    """Check the options, and fill in the algorithm's own defaults."""
    return _checked(algorithm, options) if options else _default_rules(algorithm)


@cache
def _default_rules(algorithm: str) -> Rules:
    return _checked(algorithm, {})


def _checked(algorithm: str, options: Options) -> Rules:
    check_choice("algorithm", algorithm, ALGORITHMS)
    if "time_limit" in options:
        raise InputError("An option is 'time_limit'; a textbook search calls it 'max_seconds'.")
    for name in options:
        check_choice("An option", name, (each.name for each in fields(Rules)))
    rules = Rules(**options)
    _check_values(rules)
    _check_use(rules, algorithm)
    needs_reopening = algorithm in ("astar", "ids", "idastar") or rules.depth_limit is not None
    return replace(
        rules,
        ties=rules.ties or ("first" if rules.seed is None else "random"),
        reopen=needs_reopening if rules.reopen is None else rules.reopen,
    )


def usable_by(algorithm: str, options: Options) -> Options:
    """Those of the options that an algorithm has a use for, when several algorithms share them."""
    kept = {name: value for name, value in options.items() if algorithm in USED_BY.get(name, ALGORITHMS)}
    if kept.get("reopen") == "always" and algorithm not in DEPTH_FIRST:
        del kept["reopen"]
    return cast(Options, kept)


def _check_values(rules: Rules) -> None:
    if not callable(rules.order):
        check_choice("order", rules.order, get_args(Order))
    if not callable(rules.ties) and rules.ties is not None:
        check_choice("ties", rules.ties, get_args(Ties))
    check_choice("goal_test", rules.goal_test, get_args(GoalTest))
    check_choice("reopen", rules.reopen, (True, False, "always", None))
    if rules.choose is not None and not callable(rules.choose):
        raise InputError(f"choose is {rules.choose!r}; it must be a function that picks one of a list.")
    if rules.seed is not None and not isinstance(rules.seed, Integral):
        raise InputError(f"seed is {rules.seed!r}; it must be a whole number.")
    depth = rules.depth_limit
    if depth is not None and not (isinstance(depth, Integral) and depth >= 0):
        raise InputError(f"depth_limit is {depth!r}; it must be a whole number, 0 or more.")
    for name in ("max_expanded", "max_states", "max_seconds"):
        limit: Any = getattr(rules, name)
        if not (isinstance(limit, Real) and float(limit) >= 0):
            raise InputError(f"{name} is {limit!r}; it must be 0 or more, or math.inf for no limit.")


def _check_use(rules: Rules, algorithm: str) -> None:
    for name, users in USED_BY.items():
        if algorithm not in users and (value := getattr(rules, name)) != getattr(Rules, name):
            raise InputError(f"{name} is {value!r}, but {algorithm} has none; it is for {', '.join(users)}.")
    if rules.reopen == "always" and algorithm not in DEPTH_FIRST:
        raise InputError(f"reopen is 'always', which is for {', '.join(DEPTH_FIRST)}; give True or False.")


def alphabetical(label: str) -> tuple[list[Any], str]:
    """A sort key that ignores letter case and puts "B2" before "B10"."""
    parts = re.split(r"([0-9]{1,100})", label.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], label
