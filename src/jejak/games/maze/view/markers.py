"""The light on the floor: the guide's arrows and its firefly, and tiles lit by a search."""

import math
from itertools import pairwise

import numpy as np
from panda3d import core

from jejak.games.maze.rules.level import Level, Tile, bearing
from jejak.games.maze.view.film import Node
from jejak.games.maze.view.mesh import UNIT_SQUARE, ball, flare, halo, join, quads
from jejak.games.maze.view.space import TILE, Colour, degrees, place

ARROWS = 64
GOLD, TIP, RIM = (1.0, 0.68, 0.05), (1.0, 0.95, 0.55), (0.3, 0.12, 0.02)
CHEVRON = [
    [(0, 0.3, 0), (-0.42, -0.1, 0), (-0.42, -0.32, 0), (0, 0.06, 0)],
    [(0, 0.3, 0), (0, 0.06, 0), (0.42, -0.32, 0), (0.42, -0.1, 0)],
]
OUTLINE = [
    [(0, 0.4, -0.02), (-0.49, -0.07, -0.02), (-0.49, -0.48, -0.02), (0, -0.04, -0.02)],
    [(0, 0.4, -0.02), (0, -0.04, -0.02), (0.49, -0.48, -0.02), (0.49, -0.07, -0.02)],
]


class Trail:
    def __init__(self, parent: Node, level: Level) -> None:
        self._level = level
        self._root = parent.attach_new_node("trail")
        shape = join([quads(CHEVRON, [TIP, GOLD, GOLD, GOLD]), quads(OUTLINE, RIM)])
        arrow = shape.attach(core.NodePath("arrow"))
        halo(arrow, 0.9, (0.6, 0.36, 0.02)).set_z(-0.04)
        self._arrows = [arrow.copy_to(self._root) for _ in range(ARROWS)]
        self._firefly = ball(0.07, (1, 1, 0.8)).attach(self._root)
        flare(self._firefly, 0.55, (1, 0.85, 0.3))
        self._firefly.set_pos(place(level.entrance, level.floor[level.entrance], 2))
        self._route: list[Tile] = []

    def update(self, route: list[Tile], clock: float, seconds: float) -> None:
        if not route:
            self._root.hide()
            return
        self._root.show()
        if route != self._route:
            self._lay(route)
        for index, arrow in enumerate(self._arrows):
            arrow.set_scale(0.85 + 0.3 * max(0, math.sin(clock * 6 - index * 0.8)))
        ahead = route[min(2, len(route) - 1)]
        perch = core.Point3(*place(ahead, self._level.floor[ahead], 1.7 + 0.2 * math.sin(clock * 3)))
        perch.x += 0.4 * math.sin(clock * 2.1)
        self._firefly.set_pos(perch + (self._firefly.get_pos() - perch) * math.exp(-4 * seconds))

    def _lay(self, route: list[Tile]) -> None:
        """Two arrows for each step: one that leaves a tile, and one that enters the next."""
        self._route = route
        spots = [
            (here, there, share)
            for here, there in pairwise(route[: ARROWS // 2 + 1])
            for share in (0.25, 0.75)
        ]
        for arrow, (here, there, share) in zip(self._arrows, spots, strict=False):
            at = here[0] + (there[0] - here[0]) * share, here[1] + (there[1] - here[1]) * share
            arrow.set_pos(place(at, self._level.floor[here if share < 0.5 else there], 0.1))
            arrow.set_h(degrees(bearing(here, there)))
            arrow.show()
        for arrow in self._arrows[len(spots) :]:
            arrow.hide()


class LitTiles:
    def __init__(self, parent: Node, level: Level) -> None:
        self._level = level
        self._root = parent.attach_new_node("lit tiles")
        self._root.set_transparency(True)
        self._root.set_alpha_scale(0.6)
        self._root.set_depth_write(False)
        self._root.set_bin("fixed", -1)
        self._colours: dict[Tile, Colour] = {}

    def update(self, colours: dict[Tile, Colour]) -> None:
        if colours == self._colours:
            return
        self._colours = colours
        self._root.get_children().detach()
        if colours:
            centres = np.array([place(tile, self._level.floor[tile], 0.04) for tile in colours])
            square = np.pad((UNIT_SQUARE - 0.5) * TILE * 0.92, ((0, 0), (0, 1)))
            quads(centres[:, None] + square, np.array(list(colours.values()))[:, None]).attach(self._root)
