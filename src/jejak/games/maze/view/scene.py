"""The whole 3D scene of one run."""

import math
from functools import cache

import numpy as np
from panda3d import core

from jejak.games.maze.rules.hints import Hints
from jejak.games.maze.rules.level import Tile
from jejak.games.maze.view.camera import Camera, Cutaway
from jejak.games.maze.view.cast import Cast
from jejak.games.maze.view.lighting import HOURS
from jejak.games.maze.view.markers import LitTiles, Trail
from jejak.games.maze.view.mesh import BLACK, flare, glowing, halo, lathe
from jejak.games.maze.view.sky import build_sky
from jejak.games.maze.view.space import Colour
from jejak.games.maze.view.temple import Temple
from jejak.games.window import style

PORTAL = np.array([0.25, 0.9, 0.7])


class Scene:
    def __init__(self, hints: Hints, aspect: float) -> None:
        self._hints, self._world = hints, hints.world
        level = self._world.level
        hour = HOURS[(level.number - 1) % len(HOURS)]
        self.root = core.NodePath("scene")
        self.root.set_antialias(core.AntialiasAttrib.M_multisample)
        self._sky = build_sky(self.root, hour)
        self.temple = Temple(self.root, level, hour)
        self.cast = Cast(self.root, self._world)
        self.camera = Camera(self.root, aspect)
        self._cutaway = Cutaway(self.temple)
        self._trail, self._lit = Trail(self.root, level), LitTiles(self.root, level)
        self._build_portal()
        self._clock = 0.0

    def update(self, heading: float, tilt: float, aiming: bool, lag: float, seconds: float) -> None:
        self._clock += seconds
        hints, clock = self._hints, self._clock
        self.cast.update(heading, aiming, lag, clock, seconds)
        shot = "survey" if hints.wave or hints.budget else "aim" if aiming else "follow"
        self.camera.follow(self.cast.feet, heading, shot, tilt, seconds)
        eye = self.camera.node.get_pos()
        self._sky.set_pos(eye)
        self.temple.update(self._world.runner.tile, clock)
        self._cutaway.update(eye, self.cast.feet, seconds)
        self._trail.update(hints.route, clock, seconds)
        self._lit.update({tile: _unit(colour) for tile, colour in tile_colours(hints).items()})
        for index, ring in enumerate(self._rings):
            rise = (clock / 3 + index / len(self._rings)) % 1
            ring.set_z(rise * 3.2)
            ring.set_color_scale(*[math.sin(rise * math.pi)] * 3, 1)

    def _build_portal(self) -> None:
        portal = self.root.attach_new_node("exit")
        portal.set_pos(self.cast.above(self._world.level.exit, 0.06))
        halo(portal, 2.2, tuple(PORTAL))
        glowing(
            lathe([(1.0, 0), (0.9, 2.5), (0.5, 12)], 12, [PORTAL * 0.35, PORTAL * 0.2, BLACK]).attach(portal)
        )
        flare(portal, 2.2, tuple(PORTAL * 0.6)).set_z(1.5)
        ring = lathe([(1.15, 0), (1.15, 0.07)], 20, PORTAL)
        self._rings = [glowing(ring.attach(portal)) for _ in range(4)]


def tile_colours(hints: Hints) -> dict[Tile, style.Colour]:
    """The tiles that are lit, in the scene and on the map alike."""
    if wave := hints.wave:
        queue = wave.levels[wave.depth]
        return dict.fromkeys(wave.depths, style.VISITED) | dict.fromkeys(queue, style.FRONTIER)
    budget = hints.budget or 1
    return {tile: style.mix(style.GREEN, style.TEAL, cost / budget) for tile, cost in hints.in_budget.items()}


@cache
def _unit(colour: style.Colour) -> Colour:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255
