"""The backdrop: a dome, volcanoes, and the sun or the moon. It travels with the camera."""

import math
from random import Random

import numpy as np

from jejak.games.maze.view.film import Node
from jejak.games.maze.view.lighting import Hour
from jejak.games.maze.view.mesh import Mesh, ball, halo, join, lathe, sheet

RADIUS = 40


def build_sky(parent: Node, hour: Hour) -> Node:
    sky = parent.attach_new_node("sky")
    sky.set_depth_test(False)
    sky.set_depth_write(False)
    sky.set_two_sided(True)
    bearing = math.degrees(math.atan2(-hour.sun[0], hour.sun[1]))
    sun = _hang(lathe([(1.3, 0), (0, 0)], 20, (1, 0.96, 0.84)).turned(pitch=90), bearing, 7.5)
    pivot = sky.attach_new_node("sun")
    pivot.set_hpr(bearing, 7.5, 0)
    glare = halo(pivot, 10, (0.6, 0.5, 0.35))
    glare.set_pos_hpr(0, RADIUS, 0, 0, 90, 0)
    far, near = join([_dome(hour), *_stars(hour.stars), sun]), join([_clouds(hour), _land(hour)])
    layers = far.attach(sky), glare, near.attach(sky)
    for order, layer in enumerate(layers):
        layer.set_bin("background", order)
    return sky


def _hang(mesh: Mesh, heading: float, elevation: float) -> Mesh:
    return mesh.moved(y=RADIUS).turned(heading, elevation)


def _dome(hour: Hour) -> Mesh:
    angles = np.radians([-1, 7, 19, 90])
    return lathe(
        [(RADIUS * np.cos(each), RADIUS * np.sin(each)) for each in angles], 24, [*hour.sky, hour.sky[-1]]
    )


def _stars(count: int) -> list[Mesh]:
    random, star = Random(1), sheet((0, 0, 0), (0.11, 0, 0), (0, 0, 0.11), colour=(0.7, 0.7, 0.8))
    return [_hang(star, random.uniform(0, 360), random.uniform(3, 30)) for _ in range(count)]


def _clouds(hour: Hour) -> Mesh:
    random = Random(2)
    red, green, blue = np.add(hour.sky[0], hour.sky[1]) * 0.56
    streaks = (ball(1, (red, green, blue), 12).scaled(random.uniform(3, 7), 0.1, 0.28) for _ in range(22))
    return join(_hang(streak, random.uniform(0, 360), random.uniform(5, 14)) for streak in streaks)


def _land(hour: Hour) -> Mesh:
    """Two ranges of hills and the forest before them, from far to near, each fading into mist at its foot."""
    random, meshes = Random(3), []
    for haze, count, height in ((0.45, 9, 5.2), (0.15, 22, 2.0)):
        peak, foot = (
            np.add(hour.hills, np.subtract(hour.sky[0], hour.hills) * share) for share in (haze, haze + 0.3)
        )
        volcano = lathe(
            [(3.2, -0.2), (1.2, 0.45), (0.22, 1), (0, 0.96)], 6, [foot, (foot + peak) / 2, peak, peak]
        )
        for index in range(count):
            size = height * random.uniform(0.55, 1)
            meshes.append(
                _hang(volcano.scaled(size, 0.1, size), (index + random.random() / 2) * 360 / count, 0)
            )
    forest = np.multiply(hour.hills, 0.45) + np.multiply(hour.ambient, (0.02, 0.16, 0.02))
    return join(
        [
            *meshes,
            lathe([(0, -RADIUS), (RADIUS, -4), (RADIUS, -0.2)], 24, np.array([forest, forest, hour.hills])),
        ]
    )
