"""Breadth-first search: level by level, with a queue."""

from collections import deque

from jejak.search.route import Route, State
from jejak.search.search import Search
from jejak.search.steps import Ending, Fate


def bfs(search: Search[State]) -> Route[State]:
    """Find the route of fewest moves. Each state enters the queue once."""
    is_goal = search.problem.is_goal
    root = search.begin()
    frontier = deque([root])
    reached = {root.state: root}
    while frontier:
        node = frontier.popleft()
        search.take(node)
        if is_goal(node.state):
            return search.found(node)
        for child in search.children(node):
            if child.state in reached:
                search.note(child, Fate.SEEN, reached[child.state])
            elif search.tests_early and is_goal(child.state):
                return search.found(child)
            else:
                reached[child.state] = child
                frontier.append(child)
                search.note(child, Fate.ADDED, rank=(len(reached),))
        search.hold(len(reached))
    return search.fail(Ending.EXHAUSTED)
