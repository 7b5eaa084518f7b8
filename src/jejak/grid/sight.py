"""Ranges that ignore walls, and straight walks that do not."""

import numpy as np

from jejak.compiled.jit import Array, call
from jejak.grid.kernels.lines import cells_in_range, pull_straight
from jejak.grid.kernels.scratch import AVOID
from jejak.grid.navigator import Navigator


def in_range(navigator: Navigator, centres: Array, near: int, far: int, in_sight: bool) -> Array:
    """The cells that are `near` to `far` moves from some centre, counted as if there were no walls."""
    layout, scratch = navigator.layout, navigator.workspace.scratch
    beyond = layout.width + layout.height
    scene = layout.forward, layout.scenery, scratch.marks
    count = call(
        cells_in_range, *scene, centres, min(near, beyond), min(far, beyond), in_sight, scratch.pairs
    )
    return scratch.pairs[:count].astype(np.int64)


def waypoints(navigator: Navigator, points: Array, avoided: Array) -> Array:
    """The places in a route between which a unit can walk in straight lines."""
    if len(points) < 3:
        return np.arange(len(points))
    workspace, places = navigator.workspace, np.empty(len(points) + 1, np.int64)
    with workspace.marking(avoided, AVOID):
        return places[
            : call(pull_straight, navigator.layout.forward, workspace.scratch.marks, points, places)
        ]
