"""A route on a grid as a Problem, for the textbook searches."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import product
from math import hypot, sqrt
from typing import Any

import numpy as np

from jejak.errors import InputError, check_choice
from jejak.grid import DIRECTIONS, Grid
from jejak.search import MapLayout, Problem, Reason
from jejak.texts import LANGUAGES, Text
from jejak.texts.maps import HEURISTICS, NEIGHBOUR_ORDER, THEN_DIAGONALS

Tile = tuple[int, int]
Heuristic = Callable[[Tile], float]

ACTIONS = ("up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left")
DISTANCES: dict[str, Callable[[int, int], float]] = {
    "manhattan": lambda across, down: across + down,
    "octile": lambda across, down: max(across, down) + (sqrt(2) - 1) * min(across, down),
    "euclidean": hypot,
    "chebyshev": max,
    "zero": lambda across, down: 0,
}


@dataclass(frozen=True, kw_only=True)
class GridProblem(Problem[Tile]):
    """Its states are tiles, and its actions "up", "down-left", ... or "portal"."""

    grid: Grid = field(repr=False)
    goals: tuple[Tile, ...]
    avoid: frozenset[Tile]


def grid_problem(
    grid: Grid,
    start: Any,
    goal: Any = None,
    *,
    goals: Iterable[Any] | None = None,
    avoid: Iterable[Any] = (),
    heuristic: str | Heuristic | None = None,
) -> GridProblem:
    """The search that `grid.path` answers.

    The default `heuristic` never overestimates. A named one counts tiles, as a textbook does, so it
    may: "manhattan" does with diagonals, and all do with portals or costs below 1.
    """
    start, ends = grid.tile(start), _ends(grid, goal, goals)
    avoided = frozenset(map(grid.tile, avoid))
    closed = overlapping(grid, avoided) - {start}
    actions = _actions(grid)

    def successors(tile: Tile) -> list[tuple[str, Tile, float]]:
        x, y = tile
        moves = grid.moves(tile)
        return [
            (actions.get((to[0] - x, to[1] - y), "portal"), to, cost)
            for to, cost in moves
            if to not in closed
        ]

    def predecessors(tile: Tile) -> list[tuple[str, Tile, float]]:
        x, y = tile
        moves = [(back, cost) for back, cost in grid.moves_into(tile) if back not in closed]
        return [(actions.get((x - back[0], y - back[1]), "portal"), back, cost) for back, cost in moves]

    return GridProblem(
        start,
        frozenset(ends).__contains__,
        successors,
        _heuristic(grid, ends, heuristic),
        goal=ends[0] if len(ends) == 1 else None,
        predecessors=predecessors,
        label=tile_label,
        layout=MapLayout(grid),
        impossible=_obstacle(grid, start, ends, closed),
        unit_costs=_has_unit_costs(grid),
        notes=_notes(grid, heuristic),
        grid=grid,
        goals=ends,
        avoid=avoided,
    )


def tile_label(tile: Tile) -> str:
    return f"{tile[0]},{tile[1]}"


def _ends(grid: Grid, goal: Any, goals: Iterable[Any] | None) -> tuple[Tile, ...]:
    if (goal is None) == (goals is None):
        raise InputError("Give either a goal or goals=[...].")
    ends = tuple(map(grid.tile, [goal] if goals is None else goals))
    if not ends:
        raise InputError("goals is empty; it needs at least one tile.")
    return ends


def overlapping(grid: Grid, tiles: Iterable[Tile]) -> frozenset[Tile]:
    """Where a unit would stand on any of the tiles."""
    wraps_x, wraps_y = grid.wrap in (True, "x"), grid.wrap in (True, "y")
    return frozenset(
        ((x - dx) % grid.width if wraps_x else x - dx, (y - dy) % grid.height if wraps_y else y - dy)
        for (x, y), dx, dy in product(tiles, range(grid.size), range(grid.size))
    )


def _actions(grid: Grid) -> dict[Tile, str]:
    """The name of each move by how it changes x and y, also where it leaves by one edge for the other."""
    names = dict(zip(DIRECTIONS, ACTIONS[: 8 if grid.diagonal else 4], strict=False))
    across = (0, grid.width) if grid.wrap in (True, "x") else (0,)
    down = (0, grid.height) if grid.wrap in (True, "y") else (0,)
    return {
        (dx - dx * w, dy - dy * h): name for w in across for h in down for (dx, dy), name in names.items()
    } | names


def _heuristic(grid: Grid, ends: tuple[Tile, ...], choice: str | Heuristic | None) -> Heuristic:
    if callable(choice):
        return choice
    check_choice("heuristic", choice, (None, *DISTANCES))
    estimate: Callable[[Tile, Tile], float] = grid.estimate
    if choice is not None:
        distance = DISTANCES[choice]

        def estimate(tile: Tile, end: Tile) -> float:
            return distance(abs(tile[0] - end[0]), abs(tile[1] - end[1]))

    if len(ends) == 1:
        return lambda tile: estimate(tile, ends[0])
    return lambda tile: min(estimate(tile, end) for end in ends)


def _obstacle(grid: Grid, start: Tile, ends: tuple[Tile, ...], closed: frozenset[Tile]) -> Reason | None:
    if not grid.is_open(start):
        return Reason.START_BLOCKED
    return None if any(grid.is_open(end) and end not in closed for end in ends) else Reason.GOAL_BLOCKED


def _has_unit_costs(grid: Grid) -> bool:
    if grid.diagonal:
        return False
    cost = grid.cost_array
    cheapest = cost.min()
    fares = all(portal.cost in (None, cheapest) for portal in grid.portals)
    return fares and bool(np.all((cost == cheapest) | np.isinf(cost)))


def _notes(grid: Grid, heuristic: str | Heuristic | None) -> tuple[Text, ...]:
    order = Text(
        *(NEIGHBOUR_ORDER(each, diagonals=THEN_DIAGONALS(each) * grid.diagonal) for each in LANGUAGES)
    )
    return (order,) if callable(heuristic) else (order, HEURISTICS[heuristic or "bound"])
