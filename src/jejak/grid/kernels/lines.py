"""Straight lines between the centres of tiles: what can be seen along them, and what can be walked."""

from math import inf
from typing import NamedTuple

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import raw
from jejak.grid.directions import DOWN, LEFT, RIGHT, UP
from jejak.grid.kernels.terrain import HAS_PORTAL, WRAP_X, WRAP_Y, Terrain, around, offset


class Scenery(NamedTuple):
    """What blocks the view, tile by tile, whatever the unit's size."""

    cost: Array
    height: Array
    barriers: Array
    jump: float


class Going(NamedTuple):
    """What a shortcut must heed besides the legal moves."""

    marks: Array  # of avoided cells
    height: Array  # at which the unit stands
    jump: float


@helper
def _crossing(dx: int, dy: int, across: int, down: int) -> tuple[bool, bool]:
    """Whether a line that has crossed so many columns and rows next crosses a column, a row, or both."""
    lead = (2 * across + 1) * abs(dy) - (2 * down + 1) * abs(dx)
    return lead <= 0, lead >= 0


@helper
def _shortest(delta: int, size: int, wraps: int) -> int:
    return delta - (size if delta > 0 else -size) if wraps and 2 * abs(delta) > size else delta


@helper
def _sees_into(scenery: Scenery, cell: int, direction: int, other: int, target: int, eyes: float) -> bool:
    fence = 0x11 << direction  # barred both ways, unlike a one-way move
    clear = other == target or (scenery.cost[other] < inf and scenery.height[other] <= eyes)
    return bool(clear and scenery.barriers[cell] & fence != fence)


@kernel
def sees(terrain: Terrain, scenery: Scenery, x: int, y: int, to_x: int, to_y: int) -> bool:
    width, scenery = terrain.width, raw(scenery)
    dx = _shortest(to_x - x, width, terrain.wrap & WRAP_X)
    dy = _shortest(to_y - y, terrain.height, terrain.wrap & WRAP_Y)
    sideways, upright = RIGHT if dx > 0 else LEFT, DOWN if dy > 0 else UP
    target = to_y * width + to_x
    eyes = max(scenery.height[y * width + x], scenery.height[target]) + scenery.jump
    across = down = 0
    while across < abs(dx) or down < abs(dy):
        column, row = _crossing(dx, dy, across, down)
        next_x = around(x + column * (1 if dx > 0 else -1), width)
        next_y = around(y + row * (1 if dy > 0 else -1), terrain.height)
        cell, by_x, by_y, end = y * width + x, y * width + next_x, next_y * width + x, next_y * width + next_x
        # Through a corner, the view is clear if it is clear past one side.
        past_x = column and _sees_into(scenery, cell, sideways, by_x, target, eyes)
        past_y = row and _sees_into(scenery, cell, upright, by_y, target, eyes)
        if column and row:
            past_x = past_x and _sees_into(scenery, by_x, upright, end, target, eyes)
            past_y = past_y and _sees_into(scenery, by_y, sideways, end, target, eyes)
        if not (past_x or past_y):
            return False
        x, y, across, down = next_x, next_y, across + column, down + row
    return True


@helper
def _can_walk(terrain: Terrain, going: Going, x: int, y: int, dx: int, dy: int, dearest: float) -> bool:
    """Whether every border that a line crosses is a legal move, onto ground no dearer than `dearest`."""
    sideways, upright = RIGHT if dx > 0 else LEFT, DOWN if dy > 0 else UP
    step_x, step_y = 1 if dx > 0 else -1, terrain.width if dy > 0 else -terrain.width
    marks, cell, across, down = going.marks, y * terrain.width + x, 0, 0
    while across < abs(dx) or down < abs(dy):
        column, row = _crossing(dx, dy, across, down)
        # Through a corner, both ways round it must be clear, and the climb no more than a jump.
        if column and not _can_enter(terrain, marks, cell, sideways, step_x, dearest):
            return False
        if row and not _can_enter(terrain, marks, cell, upright, step_y, dearest):
            return False
        if column and row:
            past_x = _can_enter(terrain, marks, cell + step_x, upright, step_y, dearest)
            past_y = _can_enter(terrain, marks, cell + step_y, sideways, step_x, dearest)
            climb = abs(going.height[cell + step_x + step_y] - going.height[cell])
            if not (past_x and past_y and climb <= going.jump):
                return False
        cell, across, down = cell + column * step_x + row * step_y, across + column, down + row
    return True


@helper
def _can_enter(terrain: Terrain, marks: Array, cell: int, direction: int, step: int, dearest: float) -> bool:
    legal = terrain.moves[cell] >> direction & 1
    return bool(legal and terrain.cost[cell + step] <= dearest and not marks[cell + step])


@helper
def _is_leap(terrain: Terrain, cell: int, dx: int, dy: int) -> bool:
    """Whether a move goes round the edge or by a portal, which may be a ladder to the very next tile."""
    walks = 0
    if terrain.moves[cell] & HAS_PORTAL and max(abs(dx), abs(dy)) == 1:
        for direction in range(8):
            walks += offset(direction) == (dx, dy) and terrain.moves[cell] >> direction & 1 == 1
        return walks == 0
    return max(abs(dx), abs(dy)) > 1


@kernel
def pull_straight(terrain: Terrain, going: Going, points: Array, waypoints: Array) -> int:
    """Of the places where a route turns, list those that a straight walk cannot skip; give their number."""
    terrain, going = raw(terrain), raw(going)
    waypoints[0], count, anchor, turn = 0, 1, 0, 0
    cheapest = leg = inf  # since the anchor, and since the last turn
    for place in range(1, len(points)):
        x, y = points[place, 0], points[place, 1]
        step_x, step_y = x - points[place - 1, 0], y - points[place - 1, 1]
        before = points[place - 1, 1] * terrain.width + points[place - 1, 0]
        if _is_leap(terrain, before, step_x, step_y):  # it has no line, so both its ends stay
            waypoints[count] = place - 1
            count += anchor != place - 1
            anchor = turn = waypoints[count] = place
            count, cheapest, leg = count + 1, inf, inf
            continue
        leg = min(leg, terrain.cost[y * terrain.width + x])
        if place + 1 < len(points) and (points[place + 1, 0] - x, points[place + 1, 1] - y) == (
            step_x,
            step_y,
        ):
            continue
        cheapest = min(cheapest, leg)
        from_x, from_y = points[anchor, 0], points[anchor, 1]
        if turn != anchor and not _can_walk(terrain, going, from_x, from_y, x - from_x, y - from_y, cheapest):
            anchor = waypoints[count] = turn
            count, cheapest = count + 1, leg
        turn, leg = place, inf
    waypoints[count] = len(points) - 1
    return count + (anchor != len(points) - 1)
