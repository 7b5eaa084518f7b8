"""Messages for a Problem whose functions give the wrong kind of thing."""

from itertools import islice
from math import inf
from numbers import Number
from typing import Any

from jejak.errors import InputError
from jejak.search.problem import Problem, check_state

_USUAL = (int, float)


def plain(number: Any) -> Any:
    """A NumPy number as Python's own. Sums of its small types would wrap round, or lose their digits."""
    return number.item() if getattr(number, "shape", None) == () else number


def check_cost(cost: Any, state: object, other: object) -> bool:
    """Whether a move can be made: one of infinite cost cannot. A negative cost is refused."""
    if not (_is_number(cost) and cost >= 0):
        raise InputError(
            f"The move between {state!r:.80} and {other!r:.80} costs {cost!r:.80}; "
            "a cost must be a number, 0 or more."
        )
    return bool(cost != inf)


def check_estimate(h: float, state: object) -> float:
    if type(h) is not int and type(h) is not float:
        h = plain(h)
    if not _is_number(h) or h != h:
        raise InputError(f"The heuristic gives {h!r:.80} for {state!r:.80}; it must give a number.")
    return h


def _is_number(value: object) -> bool:
    return isinstance(value, _USUAL) or (isinstance(value, Number) and not isinstance(value, complex))


def check_moves(problem: Problem[Any], state: object) -> None:
    """Look for a malformed move at `state`. This runs only after a search has tripped there."""
    for name in ("successors", "predecessors"):
        if (give := getattr(problem, name)) is None:
            continue
        moves = give(state)
        advice = "it must give (action, state, cost) for each move"
        if not hasattr(moves, "__iter__"):
            raise InputError(f"{name}({state!r:.80}) gives {moves!r:.80}; {advice}.")
        for move in islice(moves, 10_000):
            if not isinstance(move, tuple | list) or len(move) != 3:
                raise InputError(f"{name}({state!r:.80}) gives {move!r:.80}; {advice}.")
            check_state(move[1], f"A state that {name}({state!r:.80}) gives")
            if check_cost(plain(move[2]), state, move[1]) and problem.heuristic:
                check_estimate(problem.heuristic(move[1]), move[1])
