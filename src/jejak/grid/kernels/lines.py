"""Straight lines between the centres of tiles: what can be seen along them, and what can be walked."""

from math import inf
from typing import NamedTuple

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import raw
from jejak.grid.directions import DOWN, LEFT, RIGHT, UP
from jejak.grid.kernels.terrain import WRAP_X, WRAP_Y, Terrain, around, locate


class Scenery(NamedTuple):
    """What blocks the view, tile by tile, whatever the unit's size."""

    cost: Array
    height: Array
    barriers: Array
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


@kernel
def cells_in_range(
    terrain: Terrain,
    scenery: Scenery,
    marks: Array,
    centres: Array,
    near: int,
    far: int,
    in_sight: bool,
    out: Array,
) -> int:
    """List the cells that are `near` to `far` moves from some centre, were nothing in the way."""
    marks, out, count = raw(marks), raw(out), 0
    for place in range(len(centres)):
        x, y = locate(terrain, centres[place])
        top, bottom = _span(y, far, terrain.height, terrain.wrap & WRAP_Y)
        for row in range(top, bottom):
            spent = 0 if terrain.diagonal else abs(row - y)
            left, right = _span(x, far - spent, terrain.width, terrain.wrap & WRAP_X)
            for column in range(left, right):
                to_x, to_y = around(column, terrain.width), around(row, terrain.height)
                cell = to_y * terrain.width + to_x
                if marks[cell] or max(abs(column - x) + spent, abs(row - y)) < near:
                    continue
                if not in_sight or sees(terrain, scenery, x, y, to_x, to_y):
                    marks[cell], out[count] = 1, cell
                    count += 1
    for place in range(count):
        marks[out[place]] = 0
    return count


@helper
def _span(centre: int, radius: int, size: int, wraps: int) -> tuple[int, int]:
    if wraps:
        return centre - min(radius, size // 2), centre + min(radius, size // 2) + 1
    return max(centre - radius, 0), min(centre + radius + 1, size)


@helper
def _can_walk(terrain: Terrain, marks: Array, x: int, y: int, dx: int, dy: int, dearest: float) -> bool:
    """Whether every border that a line crosses is a legal move, onto ground no dearer than `dearest`."""
    sideways, upright = RIGHT if dx > 0 else LEFT, DOWN if dy > 0 else UP
    step_x, step_y = 1 if dx > 0 else -1, terrain.width if dy > 0 else -terrain.width
    cell, across, down = y * terrain.width + x, 0, 0
    while across < abs(dx) or down < abs(dy):
        column, row = _crossing(dx, dy, across, down)
        # Through a corner, both ways round it must be clear.
        if column and not _can_enter(terrain, marks, cell, sideways, step_x, dearest):
            return False
        if row and not _can_enter(terrain, marks, cell, upright, step_y, dearest):
            return False
        if column and row:
            past_x = _can_enter(terrain, marks, cell + step_x, upright, step_y, dearest)
            past_y = _can_enter(terrain, marks, cell + step_y, sideways, step_x, dearest)
            if not (past_x and past_y):
                return False
        cell, across, down = cell + column * step_x + row * step_y, across + column, down + row
    return True


@helper
def _can_enter(terrain: Terrain, marks: Array, cell: int, direction: int, step: int, dearest: float) -> bool:
    legal = terrain.moves[cell] >> direction & 1
    return bool(legal and terrain.cost[cell + step] <= dearest and not marks[cell + step])


@kernel
def pull_straight(terrain: Terrain, marks: Array, points: Array, waypoints: Array) -> int:
    """Of the places where a route turns, list those that a straight walk cannot skip; give their number."""
    terrain, marks = raw(terrain), raw(marks)
    waypoints[0], count, anchor, turn = 0, 1, 0, 0
    cheapest = leg = inf  # since the anchor, and since the last turn
    for place in range(1, len(points)):
        x, y = points[place, 0], points[place, 1]
        step_x, step_y = x - points[place - 1, 0], y - points[place - 1, 1]
        if max(abs(step_x), abs(step_y)) > 1:  # a portal, or round the edge: no line, so both its ends stay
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
        if turn != anchor and not _can_walk(terrain, marks, from_x, from_y, x - from_x, y - from_y, cheapest):
            anchor = waypoints[count] = turn
            count, cheapest = count + 1, leg
        turn, leg = place, inf
    waypoints[count] = len(points) - 1
    return count + (anchor != len(points) - 1)
