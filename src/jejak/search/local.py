"""Searches that keep no frontier: they score the moves from where they stand, and take the lowest."""

from jejak.errors import InputError
from jejak.search.node import Node, cheaper
from jejak.search.route import Route, State
from jejak.search.search import LimitReached, Search
from jejak.search.steps import Ending, Fate


def hill(search: Search[State]) -> Route[State]:
    """Hill climbing: go to the neighbour of least h, and stop when none is better than where it stands."""
    node = search.begin()
    try:
        while not arrive(search, node):
            children = search.children(node)
            best = lowest([child for child in children if cheaper(child.h, node.h)])
            if not (chosen := choose(search, best, children)):
                return search.fail(Ending.STUCK, node)
            node = chosen
    except LimitReached as limit:
        return search.fail(limit.ending, node)
    return search.found(node)


def walk(search: Search[State]) -> Route[State]:
    """The taught walk: take the move of least h, even uphill, but do not undo the last move."""
    node = search.begin()
    free_choice = search.rules.ties == "random" or search.rules.choose is not None
    moves_made: set[tuple[State, State]] = set()
    try:
        while not arrive(search, node):
            children = search.children(node)
            onward = [child for child in children if not node.parent or child.state != node.parent.state]
            best = lowest(onward or children)  # the only way out of a dead end is back
            if not (chosen := choose(search, best, onward or children, children)):
                return search.fail(Ending.STUCK, node)
            if free_choice and len(best) > 1:
                moves_made.clear()  # next time round it may choose otherwise
            elif (node.state, chosen.state) in moves_made:
                return search.fail(Ending.CYCLE, chosen)
            else:
                moves_made.add((node.state, chosen.state))
            node = chosen
    except LimitReached as limit:
        return search.fail(limit.ending, node)
    return search.found(node)


def arrive(search: Search[State], node: Node[State]) -> bool:
    """Stand on a node, and say whether it is the goal."""
    search.take(node)
    if search.problem.is_goal(node.state):
        return True
    if node.depth == search.rules.depth_limit:
        raise LimitReached(Ending.DEPTH_LIMIT)
    return False


def lowest(nodes: list[Node[State]]) -> list[Node[State]]:
    """The nodes that tie for the least h."""
    least = min((node.h for node in nodes), default=0)
    return [node for node in nodes if not cheaper(least, node.h)]


def choose(
    search: Search[State],
    best: list[Node[State]],
    scored: list[Node[State]],
    children: list[Node[State]] | None = None,
) -> Node[State] | None:
    """Pick one of the `best`, and note what became of all the children, `scored` or not."""
    if len(best) > 1 and search.rules.choose:
        chosen: Node[State] | None = search.rules.choose(list(best))
        if chosen not in best:
            raise InputError(f"choose gave {chosen!r:.80}; it must give one of the nodes that it was given.")
    elif best and (tie_break := search.tie_break):
        chosen = min(best, key=lambda node: tie_break(node.state, node.h))
    else:
        chosen = best[0] if best else None
    if search.log:
        for child in children or scored:
            search.note(
                child, Fate.CHOSEN if child is chosen else Fate.PASSED if child in scored else Fate.UNDO
            )
    return chosen
