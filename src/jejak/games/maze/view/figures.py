"""The explorer and the sentries: jointed models, posed anew for every frame."""

import math

from jejak.games.maze.view.film import Node
from jejak.games.maze.view.lighting import studio
from jejak.games.maze.view.mesh import BLACK, Mesh, ball, box, flare, join, lathe
from jejak.games.maze.view.props import GOLD, IRON
from jejak.games.maze.view.space import Colour, Vector
from jejak.games.window import approach

SKIN, HAIR, STRAW = (0.80, 0.56, 0.38), (0.12, 0.09, 0.08), (0.96, 0.82, 0.48)
SHIRT, TROUSERS, LEATHER = (0.10, 0.66, 0.70), (0.20, 0.23, 0.38), (0.55, 0.33, 0.17)
SCARF, ENERGY, BASALT = (0.95, 0.2, 0.17), (0.45, 1.0, 1.0), (0.44, 0.43, 0.5)
HIPS = 0.86
SHOULDERS = 0.46


def _joint(parent: Node, at: Vector, *parts: Mesh) -> Node:
    node = join(parts).lit(studio).attach(parent)
    node.set_pos(at)
    return node


def _limb(top: float, bottom: float, length: float, colour: Colour) -> Mesh:
    """A limb that hangs from its joint."""
    return lathe([(0, -length - 0.04), (bottom, -length), (top, 0), (0, 0.06)], 6, colour)


def shadow(parent: Node, radius: float) -> Node:
    node = lathe([(radius, 0.03), (0, 0.03)], 12, BLACK).attach(parent)
    node.set_transparency(True)
    node.set_alpha_scale(0.35)
    node.set_depth_write(False)
    return node


class Explorer:
    def __init__(self, parent: Node) -> None:
        self.node = parent.attach_new_node("explorer")
        self.node.set_bin("fixed", -2)  # after the see-through walls, which would otherwise veil it
        self._hips = _joint(self.node, (0, 0, HIPS), box(0.36, 0.24, 0.16, LEATHER).moved(z=-0.07))
        self._chest = _joint(
            self._hips,
            (0, 0, 0.06),
            box(0.33, 0.22, 0.5, SHIRT, taper=1.3),
            box(0.32, 0.17, 0.3, LEATHER, taper=0.9).moved(0, -0.2, 0.08),
            box(0.08, 0.03, 0.08, GOLD).moved(0, -0.29, 0.2),
            _limb(0.07, 0.07, 0.38, (0.9, 0.86, 0.74)).turned(roll=90).moved(0.19, -0.2, 0.03),
            lathe([(0.17, 0.47), (0.13, 0.57), (0, 0.57)], 8, SCARF),
        )
        _joint(
            self._chest,
            (0, 0, 0.69),
            ball(0.15, SKIN),
            ball(0.155, HAIR).moved(0, -0.035, 0.01),
            *(ball(0.022, HAIR, 4).moved(x, 0.135, 0.01) for x in (-0.055, 0.055)),
            lathe(
                [(0, 0.08), (0.3, 0.07), (0.16, 0.15), (0.13, 0.18), (0, 0.27)],
                10,
                [STRAW, STRAW, STRAW, SCARF, STRAW],
            ),
        )
        self._scarf = _joint(self._chest, (-0.1, -0.13, 0.53), box(0.11, 0.03, 0.42, SCARF, taper=0.5))
        self._legs = [self._build_leg(side) for side in (-1, 1)]
        self._arms = [self._build_arm(side) for side in (-1, 1)]
        self._muzzle = self._build_blaster(self._arms[1][1])
        self._swing = self._raised = self._tucked = 0.0

    def _build_leg(self, side: int) -> tuple[Node, Node]:
        thigh = _joint(self._hips, (side * 0.1, 0, -0.04), _limb(0.105, 0.08, 0.4, TROUSERS))
        boot = box(0.14, 0.26, 0.12, LEATHER, taper=0.85).moved(0, 0.04, -0.42)
        return thigh, _joint(thigh, (0, 0, -0.4), _limb(0.08, 0.065, 0.32, TROUSERS), boot)

    def _build_arm(self, side: int) -> tuple[Node, Node]:
        upper = _joint(self._chest, (side * 0.26, 0, SHOULDERS - 0.02), _limb(0.08, 0.065, 0.27, SHIRT))
        return upper, _joint(upper, (0, 0, -0.27), _limb(0.055, 0.05, 0.27, SKIN))

    def _build_blaster(self, hand: Node) -> Node:
        parts = box(0.09, 0.14, 0.34, IRON), box(0.11, 0.07, 0.16, ENERGY).moved(0, 0.05, 0.08)
        blaster = _joint(hand, (0, 0.06, -0.56), *parts, _limb(0.04, 0.05, 0.16, GOLD))
        muzzle = flare(blaster, 0.55, ENERGY)
        muzzle.set_z(-0.25)
        return muzzle

    def pose(
        self, strides: float, pace: float, airborne: bool, aiming: bool, recoil: float, seconds: float
    ) -> None:
        """`pace` is 0 when still and 1 at a run. The legs follow `strides`, as the footsteps do."""
        swing = self._swing = approach(self._swing, pace**0.6, seconds, 12)
        tucked = self._tucked = approach(self._tucked, airborne, seconds, 18)
        raised = self._raised = approach(self._raised, aiming, seconds, 25)
        phase = strides * math.pi
        for side, (thigh, shin), (upper, forearm) in zip((-1, 1), self._legs, self._arms, strict=True):
            reach, lift = side * math.cos(phase) * swing, max(0, -side * math.sin(phase)) * swing
            thigh.set_p(_blend(42 * reach + 22 * lift + 3, 35 + 30 * side, tucked))
            shin.set_p(_blend(-85 * lift - 14 * swing - 5, -80, tucked))
            upper.set_hpr(0, _blend(-45 * reach, 40, tucked), -side * (9 + 35 * tucked))
            forearm.set_p(20 + 55 * swing)
        upper, forearm = self._arms[1]
        upper.set_hpr(
            0, _blend(upper.get_p(), 88 + 12 * swing + 14 * recoil, raised), upper.get_r() * (1 - raised)
        )
        forearm.set_p(_blend(forearm.get_p(), 4 + 14 * recoil, raised))
        self._hips.set_z(HIPS - 0.07 * swing * math.cos(phase) ** 2)
        self._chest.set_hpr(-9 * swing * math.cos(phase) * (1 - raised), -12 * swing + 5 * recoil, 0)
        self._scarf.set_hpr(-25, 150 - swing * (62 + 14 * math.sin(phase * 3)), 0)
        self._muzzle.set_scale(max(0.01, recoil))

    def slump(self, share: float) -> None:
        """Sink to the knees from the present pose. Lying down would put the body through a wall."""
        self._hips.set_z(_blend(self._hips.get_z(), 0.3, share))
        self._chest.set_p(_blend(self._chest.get_p(), -55, share))
        for thigh, shin in self._legs:
            thigh.set_p(_blend(thigh.get_p(), 62, share))
            shin.set_p(_blend(shin.get_p(), -152, share))

    def muzzle_position(self, scene: Node) -> Vector:
        """Where the blaster's tip is once it is raised."""
        x, y, z = scene.get_relative_point(self.node, (0.26, 0.8, HIPS + SHOULDERS + 0.08))
        return x, y, z

    def twist(self, angle: float) -> None:
        """Turn the legs by `angle` degrees towards where they walk, while the chest keeps its aim."""
        self._hips.set_h(angle)
        self._chest.set_h(self._chest.get_h() - angle)


class SentryFigure:
    """A floating stone mask with loose fists. Its eye shows its mood."""

    def __init__(self, parent: Node) -> None:
        self.node = parent.attach_new_node("sentry")
        shadow(self.node, 0.5)
        tusk = box(0.1, 0.1, 0.3, (1, 0.96, 0.85), taper=0)
        self._body = _joint(
            self.node,
            (0, 0, 0),
            lathe(
                [(0, -0.85), (0.26, -0.45), (0.22, -0.4), (0.5, -0.2), (0.55, 0.25), (0.42, 0.42)], 8, BASALT
            ),
            lathe(
                [(0.42, 0.36), (0.56, 0.42), (0.5, 0.52), (0.3, 0.55), (0.28, 0.68), (0.12, 0.72), (0, 1)],
                8,
                GOLD,
            ),
            box(0.6, 0.14, 0.1, IRON).moved(0, 0.44, -0.27),
            *(
                box(0.36, 0.16, 0.09, IRON).turned(roll=-side * 20).moved(side * 0.19, 0.5, 0.24)
                for side in (-1, 1)
            ),
            *(tusk.turned(roll=side * 18).moved(side * 0.24, 0.52, -0.26) for side in (-1, 1)),
        )
        fist = ball(0.2, BASALT, 6), lathe([(0.17, 0.12), (0.19, 0.22), (0, 0.45)], 6, GOLD)
        self._fists = [_joint(self._body, (side * 0.75, 0.1, 0), *fist) for side in (-1, 1)]
        self._lights = self._body.attach_new_node("lights")
        ball(0.16, (1, 1, 1)).moved(0, 0.46, 0.07).attach(self._lights)
        lathe([(0.27, -0.46), (0.36, -0.32)], 8, (1, 1, 1)).attach(self._lights)
        self._glare = flare(self._lights, 0.5, (0.9, 0.9, 0.9))
        self._glare.set_pos(0, 0.66, 0.07)
        self._charge, self._flinch, self._health = 0.0, 0.0, 0

    def pose(self, mood: Colour, charging: bool, health: int, clock: float, seconds: float) -> None:
        flinch = self._flinch = 1 if health < self._health else approach(self._flinch, 0, seconds, 9)
        self._health = health
        charge = self._charge = approach(self._charge, charging, seconds, 5)
        self._body.set_z(1.25 + 0.08 * math.sin(clock * 2.6))
        self._body.set_p(28 * flinch)
        self._lights.set_color_scale(*(_blend(channel, 1, flinch) for channel in mood), 1)
        self._glare.set_scale(1 + 0.9 * charge + 0.3 * flinch)
        for side, fist in zip((-1, 1), self._fists, strict=True):
            fist.set_z(-0.25 + 0.6 * charge + 0.08 * math.sin(clock * 3.4 + side))


def _blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
