"""The land, and how a body moves through it. Lengths are in tiles, and y runs downward."""

from dataclasses import dataclass
from math import dist, floor

Tile = tuple[int, int]
Place = tuple[float, float]

GROUND_ROW = 11
WATER_LINE = GROUND_ROW + 0.9
GRAVITY, FASTEST_FALL = 42.0, 22.0

GROUND, CRATE, MUSHROOM, BAMBOO, PLANK, THORNS = "#Xo=-^"
SOLIDS = frozenset((GROUND, CRATE, MUSHROOM))
LEDGES = frozenset((BAMBOO, PLANK))  # they hold from above only
_SKIN = 1e-6


class Terrain:
    """`tiles` is the land. `marks` is where everything else starts."""

    def __init__(self, marks: dict[Tile, str], width: int) -> None:
        self.width = width
        self.tiles = {tile: mark for tile, mark in marks.items() if mark in SOLIDS | LEDGES | {THORNS}}
        self.marks = {tile: mark for tile, mark in sorted(marks.items()) if tile not in self.tiles}

    def at(self, x: float, y: float) -> str:
        """The ground goes on downward, and walls in both ends."""
        if not 0 <= x < self.width:
            return GROUND
        if y >= GROUND_ROW + 1:
            return GROUND if self.tiles.get((floor(x), GROUND_ROW)) == GROUND else ""
        return self.tiles.get((floor(x), floor(y)), "")

    def places(self, mark: str) -> list[Place]:
        """The middle of the floor of each tile with this mark, from left to right."""
        return [(x + 0.5, y + 1.0) for (x, y), found in self.marks.items() if found == mark]

    def in_view(self, start: Place, end: Place) -> bool:
        steps = int(dist(start, end) * 2) + 1
        across, down = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
        return not any(self.at(start[0] + across * n, start[1] + down * n) in SOLIDS for n in range(1, steps))


@dataclass
class Body:
    """An upright box. (x, y) is the middle of its underside."""

    x: float
    y: float
    width: float
    height: float
    vx: float = 0
    vy: float = 0
    facing: int = 1
    floor: Tile | None = None  # the tile that it stands on

    @property
    def centre(self) -> Place:
        return self.x, self.y - self.height / 2

    def reaches(self, point: Place, margin: float) -> bool:
        x, y = self.centre
        return abs(point[0] - x) < self.width / 2 + margin and abs(point[1] - y) < self.height / 2 + margin

    def touches(self, other: "Body") -> bool:
        beside = abs(self.x - other.x) < (self.width + other.width) / 2
        return beside and self.y > other.y - other.height and other.y > self.y - self.height

    def move(self, terrain: Terrain, dt: float) -> None:
        """Fall and slide, one axis at a time. No step is as long as a tile, so none passes through one."""
        self._slide(terrain, self.vx * dt)
        before, self.vy = self.vy, min(self.vy + GRAVITY * dt, FASTEST_FALL)
        self._fall(terrain, (before + self.vy) / 2 * dt)

    def _slide(self, terrain: Terrain, step: float) -> None:
        side = self.width / 2 if step > 0 else -self.width / 2
        column = floor(self.x + step + side)
        rows = range(floor(self.y - self.height + _SKIN), floor(self.y - _SKIN) + 1)
        if step and any(terrain.at(column, row) in SOLIDS for row in rows):
            self.x, self.vx = column + (step < 0) - side, 0
        else:
            self.x += step

    def _fall(self, terrain: Terrain, step: float) -> None:
        reach = self.width / 2 - _SKIN
        columns = floor(self.x), *range(floor(self.x - reach), floor(self.x + reach) + 1)
        self.floor = None
        if step < 0:
            row = floor(self.y + step - self.height)
            if any(terrain.at(column, row) in SOLIDS for column in columns):
                self.y, self.vy = row + 1 + self.height, 0
                return
        elif (row := floor(self.y + step)) >= self.y - _SKIN:
            for column in columns:
                if (kind := terrain.at(column, row)) in SOLIDS or kind in LEDGES:
                    self.y, self.vy, self.floor = row, 0, (column, row)
                    return
        self.y += step
