"""Short-lived things: sparks, rubble, splashes and the streak of a shot."""

import math
from random import Random
from typing import NamedTuple

from panda3d import core

from jejak.games.maze.view.film import Node
from jejak.games.maze.view.mesh import WHITE, box, flare, glowing
from jejak.games.maze.view.space import Colour, Vector

GRAVITY = 9.0


class _Mote(NamedTuple):
    node: Node
    born: float
    lifetime: float
    size: Vector
    start: Vector
    velocity: Vector | None = None


class Sparks:
    def __init__(self, parent: Node) -> None:
        self._root = parent.attach_new_node("sparks")
        shelf = core.NodePath("shelf")
        self._chip = box(1, 1, 1, WHITE).attach(shelf)
        self._flash = flare(shelf, 1, WHITE)
        self._streak = glowing(box(1, 1, 1, WHITE).moved(y=0.5).attach(shelf))
        self._motes: list[_Mote] = []
        self._random = Random(0)
        self._clock = 0.0

    def burst(self, at: Vector, colour: Colour, count: int, speed: float = 3, size: float = 0.07) -> None:
        uniform = self._random.uniform
        for _ in range(count):
            velocity = uniform(-speed, speed), uniform(-speed, speed), uniform(0.2, 1.3) * speed
            self._add(self._chip, colour, uniform(0.35, 0.7), (size, size, size), at, velocity).set_hpr(
                uniform(0, 90)
            )

    def flash(self, at: Vector, colour: Colour, size: float) -> None:
        self._add(self._flash, colour, 0.25, (size, size, size), at)

    def streak(self, start: Vector, end: Vector, colour: Colour) -> None:
        self._add(self._streak, colour, 0.14, (0.07, math.dist(start, end) + 0.01, 0.07), start).look_at(end)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        for node, born, lifetime, size, start, velocity in self._motes:
            age = self._clock - born
            if age >= lifetime:
                node.remove_node()
                continue
            left = 1 - (age / lifetime) ** 2
            node.set_scale(size[0] * left, size[1] * (1 if size[1] > size[0] else left), size[2] * left)
            if velocity:
                node.set_pos(core.Point3(*start) + core.Vec3(*velocity) * age - (0, 0, GRAVITY * age**2 / 2))
        self._motes = [mote for mote in self._motes if not mote.node.is_empty()]

    def _add(
        self,
        model: Node,
        colour: Colour,
        lifetime: float,
        size: Vector,
        at: Vector,
        velocity: Vector | None = None,
    ) -> Node:
        node = model.copy_to(self._root)
        node.set_color_scale(*colour, 1)
        node.set_pos(at)
        self._motes.append(_Mote(node, self._clock, lifetime, size, at, velocity))
        return node
