"""Ranges that ignore walls, and straight walks that do not."""

import numpy as np

from jejak.compiled.jit import Array, call
from jejak.grid.kernels.lines import Going, pull_straight
from jejak.grid.kernels.ranges import cells_in_range, count_moves
from jejak.grid.kernels.scratch import AVOID
from jejak.grid.navigator import Navigator

COUNTING = 8  # a cell, in looks at one: past this, it is quicker to count the moves of the whole map


def in_range(navigator: Navigator, centres: Array, near: int, far: int, in_sight: bool) -> Array:
    """The cells that are `near` to `far` moves from some centre, counted as if there were no walls."""
    layout, scratch = navigator.layout, navigator.workspace.scratch
    beyond = layout.width + layout.height
    if not (near or in_sight) and worth_counting(navigator, len(centres) * min(far, beyond) ** 2):
        return np.flatnonzero(moves_from(navigator, centres) <= min(far, beyond))
    scene = layout.forward, layout.scenery, scratch.marks
    count = call(
        cells_in_range, *scene, centres, min(near, beyond), min(far, beyond), in_sight, scratch.pairs
    )
    return scratch.pairs[:count].astype(np.int64)


def worth_counting(navigator: Navigator, looks: int) -> bool:
    return looks > COUNTING * len(navigator.layout.forward.cost)


def moves_from(navigator: Navigator, centres: Array) -> Array:
    """Each cell's moves from the nearest centre, counted as if there were no walls."""
    terrain = navigator.layout.forward
    moves = np.full(len(terrain.cost), -1, np.int32)
    call(count_moves, terrain, centres, moves, navigator.workspace.scratch.queue)
    return moves


def waypoints(navigator: Navigator, points: Array, avoided: Array) -> Array:
    """The places in a route between which a unit can walk in straight lines."""
    if len(points) < 3:
        return np.arange(len(points))
    workspace, places = navigator.workspace, np.empty(len(points) + 1, np.int64)
    layout = navigator.layout
    going = Going(workspace.scratch.marks, layout.footing.heights.ravel(), layout.scenery.jump)
    with workspace.marking(avoided, AVOID):
        return places[: call(pull_straight, layout.forward, going, points, places)]
