"""The other algorithms and conventions under which a wrong answer would be right."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from jejak.search import Node, Options, Problem, solve
from jejak.search.node import cheaper
from jejak.search.rules import DEPTH_FIRST, INFORMED, LOCAL, USED_BY
from jejak.teach.check.follow import follow, referee_for
from jejak.teach.check.names import Name
from jejak.teach.check.ranked import Ranked
from jejak.teach.check.reading import Entry
from jejak.teach.check.referee import Referee
from jejak.teach.check.unranked import Queue
from jejak.texts import Text
from jejak.texts import check as texts
from jejak.texts.search import NAMES

MOST_LOOKALIKES = 2
SHORTEST_LOOKALIKE = 3  # steps; nearly every search begins alike
_LIKELIEST_FIRST = ("bfs", "dfs", "dijkstra", "greedy", "astar", "ids", "idastar", "bidirectional", *LOCAL)
_ROUTE_SEARCH_STEPS = 20_000


class MarksOnPush(Queue):
    """Breadth-first search with a stack for its queue, which is often taken for depth-first search."""

    served = -1


class NeverLowers(Ranked):
    """Keeps the first way to each state."""

    def expand(self, node: Node[Any]) -> list[Node[Any]]:
        new = [child for child in self.search.children(node) if child.state not in self.frontier.reached]
        return self.frontier.expand(node, new)


def without_goal(problem: Problem[Any]) -> Problem[Any]:
    return replace(problem, is_goal=lambda state: False)


def lookalikes(judge: Referee, options: Options, names: list[Name], is_unfinished: bool) -> dict[str, str]:
    """A sentence for each likeness, by a short key."""
    entries, language = [Entry(name) for name in names], judge.words.language
    whole: dict[str, str] = {}
    begun: dict[str, str] = {}
    if as_route := _as_route(judge, options, names):
        whole["route"] = as_route(language)
    for key, what, referee in _others(judge, options):
        mistake = follow(referee, entries)
        if mistake is None and len(whole) < MOST_LOOKALIKES:
            whole[key] = texts.LOOKS_LIKE(language, what=what(language))
        elif mistake and mistake.kind == "unfinished" and not begun:
            begun[key] = texts.BEGINS_LIKE(language, what=what(language))
    return whole or ({} if is_unfinished or len(names) < SHORTEST_LOOKALIKE else begun)


def _others(judge: Referee, options: Options) -> Iterator[tuple[str, Text, Referee]]:
    problem, algorithm, language = judge.problem, judge.algorithm, judge.words.language
    for key, changed in _conventions(judge, options):
        yield key, texts.CONVENTIONS[key], referee_for(problem, algorithm, changed, language)
    if algorithm in ("bfs", "dfs", "dijkstra"):
        endless = referee_for(without_goal(problem), algorithm, options, language)
        yield "exhaustive", texts.CONVENTIONS["exhaustive"], endless
    for other in _LIKELIEST_FIRST:
        lacks_heuristic = other in INFORMED and problem.heuristic is None
        lacks_way_back = other == "bidirectional" and (problem.goal is None or not problem.predecessors)
        if other != algorithm and not lacks_heuristic and not lacks_way_back:
            yield other, NAMES[other], referee_for(problem, other, {}, language)
    if algorithm == "dfs":
        yield "marks_on_push", texts.CONVENTIONS["marks_on_push"], MarksOnPush(problem, "bfs", {}, language)
    if algorithm in ("dijkstra", "astar"):
        yield "never_lowers", texts.CONVENTIONS["never_lowers"], NeverLowers(problem, algorithm, {}, language)


def _conventions(judge: Referee, options: Options) -> Iterator[tuple[str, Options]]:
    rules, algorithm = judge.rules, judge.algorithm
    if judge.fixed_ties:
        free = {name: value for name, value in options.items() if name not in ("order", "ties", "seed")}
        yield "other_ties", cast(Options, free)
    if algorithm in USED_BY["goal_test"]:
        other = Options(goal_test="generate" if rules.goal_test == "expand" else "expand")
        yield f"goal_test={other['goal_test']}", options | other
    if algorithm in ("astar", "greedy", *DEPTH_FIRST):
        other = Options(reopen=not rules.reopen)
        yield f"reopen={'no' if rules.reopen else 'yes'}", options | other
    if algorithm in DEPTH_FIRST and rules.reopen != "always":
        yield "reopen=always", options | Options(reopen="always")


def _as_route(judge: Referee, options: Options, names: list[Name]) -> Text | None:
    """What to say of an answer that is a cheapest route, or the one that this search finds."""
    problem = judge.problem
    if len(names) < 2 or problem.start not in names[0].states:
        return None
    states, cost = [problem.start], 0.0
    for name in names[1:]:
        moves = [(step, after) for _, after, step in problem.successors(states[-1]) if after in name.states]
        if not moves:
            return None
        step, state = min(moves, key=lambda move: move[0])
        states.append(state)
        cost += step
    if not problem.is_goal(states[-1]):
        return None
    best = solve(problem, "dijkstra", max_expanded=_ROUTE_SEARCH_STEPS)
    if best.found and not cheaper(best.cost, cost):
        return texts.IS_THE_ROUTE
    own = solve(problem, judge.algorithm, **(options | Options(max_expanded=_ROUTE_SEARCH_STEPS)))
    return texts.IS_ITS_ROUTE if own.found and list(own.states) == states else None
