"""What the player has asked to be shown: the guide's route, a movement range, and the search at work."""

from jejak.games.maze import Method
from jejak.games.maze.rules.guide import Guide, search_levels
from jejak.games.maze.rules.level import Tile
from jejak.games.maze.rules.world import World

BUDGETS = range(1, 13)
FIRST_PACE, QUICKENING = 4.0, 2.5  # BFS levels a second, and how fast that grows
REST = 2.0


class Wave:
    """One breadth-first search, replayed a level at a time: slowly near the player, where it can be seen."""

    def __init__(self, world: World) -> None:
        self.levels = search_levels(world.level, world.runner.tile)
        self._age = self._rested = 0.0

    @property
    def depth(self) -> int:
        return min(len(self.levels) - 1, int(self._age * (FIRST_PACE + QUICKENING * self._age / 2)))

    @property
    def arrived(self) -> bool:
        return self.depth == len(self.levels) - 1

    @property
    def stale(self) -> bool:
        return self._rested > REST

    @property
    def depths(self) -> dict[Tile, int]:
        """The visited table so far."""
        return {tile: depth for depth, tiles in enumerate(self.levels[: self.depth + 1]) for tile in tiles}

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._rested += seconds * self.arrived


class Hints:
    def __init__(self, world: World, method: Method | None) -> None:
        self.world = world
        self.guide = Guide(world.level, method) if method else None
        self.budget: int | None = None
        self.wave: Wave | None = None

    @property
    def route(self) -> list[Tile]:
        return self.guide.route_from(self.world.runner.tile) if self.guide else []

    @property
    def in_budget(self) -> dict[Tile, float]:
        """The cost of each tile that the budget pays for, going round the tiles that sentries hold."""
        if self.budget is None:
            return {}
        world = self.world
        area = world.level.grid.reach(world.runner.tile, budget=self.budget, avoid=list(world.held))
        return {tile: area.cost(tile) for tile in area}

    def update(self, seconds: float, searching: bool) -> None:
        if not searching:
            self.wave = None
        elif self.wave is None or self.wave.stale:
            self.wave = Wave(self.world)
        else:
            self.wave.update(seconds)
