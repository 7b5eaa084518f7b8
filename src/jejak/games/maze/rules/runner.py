"""The player's body. It reads the grid's own moves, so it can walk exactly what a search can find."""

from math import cos, hypot, sin
from typing import NamedTuple

from jejak.games.maze.rules.level import Level, Tile

TICK = 1 / 30
RADIUS = 0.17
WALK_SPEED, RUN_SPEED = 1.3, 2.3  # tiles a second, on ground of resistance 1
WALK_STRIDE, RUN_STRIDE = 0.36, 0.52  # tiles between footsteps
GRIP = 0.4  # the share of the gap to the wanted velocity that closes in a tick
GRAVITY = 36.0  # height levels a second squared
CLEARANCE = 0.6  # how far a jump rises past the jump limit: less than a whole level


class Controls(NamedTuple):
    """What the player asks for during one tick. `forward` and `sideways` (right) run from -1 to 1."""

    heading: float
    forward: float = 0.0
    sideways: float = 0.0
    run: bool = False
    jump: bool = False
    aim: bool = False
    shoot: bool = False


class Runner:
    """`x` and `y` are in tiles, and `z` in height levels."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.tile = level.entrance
        self.x, self.y = map(float, self.tile)
        self.z = self.ground = level.floor[self.tile]
        self.vx = self.vy = self.vz = 0.0
        self.heading = level.first_heading
        self.running = False
        self.strides = 0.0  # a foot comes down at each whole number
        self._leap = (2 * GRAVITY * (level.grid.jump + CLEARANCE)) ** 0.5

    @property
    def position(self) -> tuple[float, float]:
        return self.x, self.y

    @property
    def airborne(self) -> bool:
        return self.z > self.ground

    @property
    def faces_ledge(self) -> bool:
        """Whether the tile just ahead is one that a jump, and only a jump, leads on to."""
        ahead = round(self.x + 0.7 * cos(self.heading)), round(self.y + 0.7 * sin(self.heading))
        return ahead in self.level.moves[self.tile] and self.level.floor[ahead] > self.z

    def step(self, controls: Controls) -> bool:
        """Move for one tick. Returns whether a foot came down."""
        self.heading, forward, sideways, run, jump, aim, _ = controls
        self.running = run and not aim
        speed = (RUN_SPEED if self.running else WALK_SPEED) / self.level.resistance[self.tile]
        speed /= max(1.0, hypot(forward, sideways))
        east, south = cos(self.heading), sin(self.heading)
        self.vx += ((east * forward - south * sideways) * speed - self.vx) * GRIP
        self.vy += ((south * forward + east * sideways) * speed - self.vy) * GRIP
        x, y = self.x, self.y
        self.shift(self.vx * TICK, self.vy * TICK)
        if jump or self.z > self.ground:
            return self._fly()
        before = int(self.strides)
        self.strides += hypot(self.x - x, self.y - y) / (RUN_STRIDE if self.running else WALK_STRIDE)
        return int(self.strides) > before

    def shift(self, dx: float, dy: float) -> None:
        """Move by less than the body's radius, sliding along whatever is in the way."""
        self.x += dx
        self.y += dy
        column, row = self.tile
        self.ground = self.level.floor[self.tile]
        off_x, off_y = self.x - column, self.y - row
        over_x, over_y = abs(off_x) > 0.5 - RADIUS, abs(off_y) > 0.5 - RADIUS
        if over_x or over_y:
            next_column, next_row = column + (1 if off_x > 0 else -1), row + (1 if off_y > 0 else -1)
            beside, ahead = (next_column, row), (column, next_row)
            free_x = over_x and self._meet(beside, self.tile)
            free_y = over_y and self._meet(ahead, self.tile)
            if free_x and free_y:
                self._meet((next_column, next_row), beside, ahead)
            self.tile = round(self.x), round(self.y)

    def _meet(self, tile: Tile, *by_way_of: Tile) -> bool:
        """Stand on a tile that the body overlaps, or be pushed out of it. Returns whether it is free."""
        away_x = self.x - min(max(self.x, tile[0] - 0.5), tile[0] + 0.5)
        away_y = self.y - min(max(self.y, tile[1] - 0.5), tile[1] + 0.5)
        gap = hypot(away_x, away_y)
        if gap >= RADIUS:
            return True
        level = self.level
        if any(tile in level.moves.get(source, ()) for source in by_way_of) and level.floor[tile] <= self.z:
            self.ground = max(self.ground, level.floor[tile])
            return True
        self.x += away_x * (RADIUS / gap - 1)
        self.y += away_y * (RADIUS / gap - 1)
        return False

    def _fly(self) -> bool:
        """Leave the ground, or go on through the air. Returns whether the runner landed."""
        if not self.airborne:
            self.vz = self._leap
        self.z += (self.vz - GRAVITY * TICK / 2) * TICK
        self.vz -= GRAVITY * TICK
        if self.airborne:
            return False
        self.z, self.vz = self.ground, 0.0
        return True
