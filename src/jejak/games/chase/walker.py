"""Smooth movement from tile to tile."""

from collections.abc import Callable

from jejak.games.chase.arena import Arena, Heading, Tile


class Walker:
    """Something that is `progress` of the way from `tile` to `ahead`. At rest, the two are one tile."""

    def __init__(self, arena: Arena, tile: Tile) -> None:
        self.arena = arena
        self.tile = self.ahead = tile
        self.heading: Heading = (0, -1)
        self.progress = 0.0

    @property
    def moving(self) -> bool:
        return self.ahead != self.tile

    @property
    def position(self) -> tuple[float, float]:
        """Counted from the nearer tile, so that it leaves by one end of a tunnel and enters by the other."""
        (x, y), along = self.nearest, self.progress - (self.progress >= 0.5)
        return x + self.heading[0] * along, y + self.heading[1] * along

    @property
    def nearest(self) -> Tile:
        return self.ahead if self.progress >= 0.5 else self.tile

    def walk(self, distance: float, choose: Callable[[], Heading | None]) -> None:
        """Go on. At the middle of each tile, `choose` gives the way out, or None to stop."""
        while distance > 0:
            if not self.moving:
                if (heading := choose()) is None:
                    return
                self.heading, self.ahead = heading, self.arena.exits[self.tile][heading]
            self.progress += distance
            distance = self.progress - 1
            if distance >= 0:
                self.tile, self.progress = self.ahead, 0.0

    def turn_back(self) -> None:
        if self.moving:
            self.tile, self.ahead, self.progress = self.ahead, self.tile, 1 - self.progress
            self.heading = -self.heading[0], -self.heading[1]

    def touches(self, other: "Walker", reach: float) -> bool:
        (x, y), (other_x, other_y) = self.position, other.position
        across, down = abs(x - other_x), abs(y - other_y)
        grid = self.arena.grid
        return min(across, grid.width - across) + min(down, grid.height - down) < reach
