"""Where a shot lands."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from jejak.games.maze.rules.level import Level
from jejak.games.maze.rules.sentry import Sentry

Point = tuple[float, float]

RANGE = 9.0
TARGET_RADIUS = 0.27


class Aim(NamedTuple):
    end: Point
    target: Sentry | None


@dataclass(eq=False)
class Bolt:
    """A sentry's shot, which is slow enough to step aside from."""

    x: float
    y: float
    vx: float
    vy: float


def distance_to_wall(level: Level, start: Point, heading: float) -> float:
    """How far a ray flies, up to the range, found by stepping from one tile edge to the next."""
    tile = [round(start[0]), round(start[1])]
    direction = math.cos(heading), math.sin(heading)
    while True:
        distance, axis = min(
            ((tile[axis] + math.copysign(0.5, speed) - start[axis]) / speed, axis)
            for axis, speed in enumerate(direction)
            if speed
        )
        tile[axis] += 1 if direction[axis] > 0 else -1
        if distance >= RANGE or (tile[0], tile[1]) not in level.floor:
            return min(distance, RANGE)


def take_aim(level: Level, start: Point, heading: float, sentries: Iterable[Sentry], time: float) -> Aim:
    east, south = math.cos(heading), math.sin(heading)
    reach, target = distance_to_wall(level, start, heading), None
    for sentry in sentries:
        x, y = sentry.position(time)
        along = (x - start[0]) * east + (y - start[1]) * south
        across = (y - start[1]) * east - (x - start[0]) * south
        if 0 < along < reach and abs(across) <= TARGET_RADIUS:
            reach, target = along, sentry
    return Aim((start[0] + east * reach, start[1] + south * reach), target)
