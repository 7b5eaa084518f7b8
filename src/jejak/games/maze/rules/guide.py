"""The assistant that knows the way out."""

from itertools import groupby

from jejak import explain, solve
from jejak.games.maze import Method
from jejak.games.maze.rules.level import Level, Tile


class Guide:
    """With "bfs" its routes have the fewest steps, and with "resistance" the lowest cost."""

    def __init__(self, level: Level, method: Method = "bfs") -> None:
        self._level, self.method = level, method
        self._route: list[Tile] = []

    def route_from(self, tile: Tile) -> list[Tile]:
        """The way to the exit, both ends included."""
        if (
            tile not in self._route
        ):  # the rest of a best route is a best route, so only straying needs a search
            grid, exit = self._level.grid, self._level.exit
            self._route = list(
                solve(grid.problem(tile, exit), "bfs") if self.method == "bfs" else grid.path(tile, exit)
            )
        return self._route[self._route.index(tile) :]


def search_levels(level: Level, start: Tile) -> list[list[Tile]]:
    """The tiles that BFS takes from its queue on the way from `start` to the exit, level by level."""
    steps = explain(level.grid.problem(start, level.exit), "bfs").steps
    return [[step.state for step in group] for _, group in groupby(steps, key=lambda step: step.node.depth)]
