"""The part of Dijkstra's table that fits beside the maze."""

from typing import NamedTuple

from jejak import Trace


class Cell(NamedTuple):
    distance: float
    via: str
    changed: bool
    settled: bool


class Row(NamedTuple):
    step: int
    node: str
    cells: list[Cell | None]  # None is still ∞


class Excerpt(NamedTuple):
    columns: list[str]
    rows: list[Row]


def excerpt(trace: Trace[str], room: int) -> Excerpt:
    """At most `room` columns, with the rows that settle them. The route's nodes have first claim."""
    route = list(trace.route)
    if len(route) > room:
        route = route[: room // 2] + route[room // 2 - room :]
    reached = [child.state for step in trace.steps for child in step.children]
    in_order = list(dict.fromkeys(trace.expanded + reached))
    chosen = list(dict.fromkeys(route + in_order))[:room]
    columns = [node for node in in_order if node in chosen]

    best: dict[str, tuple[float, str]] = {}
    settled: set[str] = set()
    rows = []
    for number, step in enumerate(trace.steps, start=1):
        lowered = {child.state: (child.node.g, step.state) for child in step.children if child.fate.enters}
        best.setdefault(step.state, (0, ""))
        best |= lowered
        settled.add(step.state)
        if step.state in columns:
            cells = [
                Cell(*best[node], node in lowered, node in settled) if node in best else None
                for node in columns
            ]
            rows.append(Row(number, step.state, cells))
    return Excerpt(columns, rows)
