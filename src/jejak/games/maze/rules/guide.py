"""The assistant that knows the way out."""

from itertools import groupby

from jejak import explain, solve
from jejak.games.maze import Method
from jejak.games.maze.rules.level import Level, Tile
from jejak.search import Fate


class Guide:
    """With "bfs" its routes have the fewest steps, and with "resistance" the lowest cost."""

    def __init__(self, level: Level, method: Method = "bfs") -> None:
        self._level, self.method = level, method
        self._route: list[Tile] = []

    def route_from(self, tile: Tile) -> list[Tile]:
        """The way to the exit, both ends included."""
        # The rest of a best route is a best route, so only straying needs a search.
        if tile not in self._route:
            grid, exit = self._level.grid, self._level.exit
            self._route = list(
                solve(grid.problem(tile, exit), "bfs") if self.method == "bfs" else grid.path(tile, exit)
            )
        return self._route[self._route.index(tile) :]


def search_levels(level: Level, start: Tile) -> list[list[Tile]]:
    """What is in BFS's queue as it begins each level, from `start` to the level that holds the exit."""
    steps = explain(level.grid.problem(start, level.exit), "bfs").steps
    queued = [
        steps[0].node,
        *(child.node for step in steps for child in step.children if child.fate is Fate.ADDED),
    ]
    levels = [[node.state for node in group] for _, group in groupby(queued, key=lambda node: node.depth)]
    return levels[: steps[-1].node.depth + 1]
