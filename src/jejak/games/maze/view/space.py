"""From the rules' tiles, height levels and headings to the scene's metres and degrees."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

TILE = 2.8
STEP = 0.55
WALL = 2.3

Vector = tuple[float, float, float]
Colour = tuple[float, float, float]  # from 0 to 1
Floats = NDArray[np.floating[Any]]


def place(at: tuple[float, float], level: float = 0, above: float = 0) -> Vector:
    return at[0] * TILE, -at[1] * TILE, level * STEP + above


def degrees(heading: float) -> float:
    """The Panda3D heading that turns a model, which faces +y, to a heading of the rules."""
    return -math.degrees(heading) - 90
