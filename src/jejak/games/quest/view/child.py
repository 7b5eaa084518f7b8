"""The hero: a girl in a jilbab or a boy in a peci, with a sling."""

from math import cos, sin, tau
from typing import NamedTuple

from pygame import Vector2

from jejak.games.quest.view.land import DARK_WOOD
from jejak.games.window import Canvas, Colour, style

SIZE = 96, 92
FEET = Vector2(48, 90)
FRAMES = 12
SKIN, OUTLINE = (226, 168, 120), (44, 34, 54)
TROUSERS, JILBAB = (58, 68, 128), (250, 250, 255)


class Pose(NamedTuple):
    """Angles are in degrees forward of straight down. Each pair is the far limb, then the near one."""

    thighs: tuple[float, float] = (-8, 8)
    knees: tuple[float, float] = (0, 0)
    arms: tuple[float, float] = (-14, 14)
    lean: float = 0
    lift: float = 0
    face: str = "calm"


JUMPING = Pose((-25, 60), (40, 70), (-70, 115), 2)
FALLING = Pose((-22, 28), (25, 15), (-115, 105), 0)
CHEERING = Pose((-14, 14), (0, 0), (-120, 100), 0, 0, "glad")
BEATEN = Pose((80, 88), (0, 0), (-30, 30), -3, -16, "hurt")


def standing(breath: int) -> Pose:
    return Pose(lift=-breath)


def striding(frame: int, *, fast: bool) -> Pose:
    turn, swing = tau * frame / FRAMES, 52 if fast else 34
    forward, bend = swing * sin(turn), 1.4 * swing * cos(turn)
    knees = max(0, -bend) + 8, max(0, bend) + 8
    return Pose((-forward, forward), knees, (forward, -forward), 5 if fast else 2, -2.5 * abs(sin(turn)))


def aiming(pose: Pose) -> Pose:
    return pose._replace(arms=(70, 92))


def _down(angle: float, length: float) -> Vector2:
    return Vector2(0, length).rotate(-angle)


def _limb(canvas: Canvas, points: list[Vector2], colour: Colour, width: float) -> None:
    canvas.line(points, OUTLINE, width + 2.4)
    canvas.line(points, colour, width)


def paint(canvas: Canvas, girl: bool, pose: Pose) -> None:
    """The hero faces right."""
    shirt = (226, 84, 124) if girl else (248, 248, 240)
    hip = FEET - (0, 23 + pose.lift)
    neck = hip + Vector2(pose.lean, -20)

    def arm(side: int, colour: Colour) -> Vector2:
        hand = neck + Vector2(0, 5) + _down(pose.arms[side], 17)
        _limb(canvas, [neck + Vector2(0, 5), hand], colour, 6)
        canvas.circle(hand, 4.2, SKIN, OUTLINE, 1.1)
        return hand

    arm(0, style.mix(shirt, OUTLINE, 0.25))
    for side in (0, 1):
        knee = hip + _down(pose.thighs[side], 10)
        ankle = knee + _down(pose.thighs[side] - pose.knees[side], 10)
        _limb(canvas, [hip, knee, ankle], style.mix(TROUSERS, OUTLINE, 0.35 - 0.35 * side), 7)
        _limb(canvas, [ankle, ankle + Vector2(5, 0.5)], (250, 240, 224) if girl else DARK_WOOD, 4.5)
    hem = Vector2(13, 10) if girl else Vector2(10, 3)
    body = [neck - (8, 0), neck + Vector2(8, 0), hip + hem, hip + Vector2(-hem.x, hem.y)]
    canvas.line([*body, body[0]], OUTLINE, 2.4)
    canvas.polygon(body, shirt)
    if girl:
        canvas.line([body[2] - (2, 3), body[3] - (-2, 3)], JILBAB, 2)
    else:
        canvas.line([neck + Vector2(6, 3), hip - (7, 1)], (30, 150, 130), 6)  # a sarung, over the shoulder
    _paint_head(canvas.moved(neck + Vector2(1 + pose.lean / 3, -12)), girl, pose.face)
    sling = canvas.moved(arm(1, shirt))
    sling.line([(0, 3), (1, -5), (-3, -12)], DARK_WOOD, 2.6)
    sling.line([(1, -5), (6, -11)], DARK_WOOD, 2.6)


def _paint_head(canvas: Canvas, girl: bool, face: str) -> None:
    if girl:
        drape = [(-13, 4), (-16, 19), (1, 25), (12, 17), (12, 4)]
        canvas.line(drape, OUTLINE, 2.4)
        canvas.circle((0, 0), 16, JILBAB, OUTLINE, 1.2)
        canvas.polygon(drape, JILBAB)
        canvas.ellipse((-7, -10, 21, 22), (30, 150, 130))
        canvas.ellipse((-6, -7.5, 20, 19.5), SKIN)
    else:
        canvas.circle((0, 0), 14.5, SKIN, OUTLINE, 1.2)
        canvas.polygon([(-14, -6), (-4, -6), (-8, 0), (-13, 5)], OUTLINE)
        canvas.circle((-7, 2), 3, style.mix(SKIN, OUTLINE, 0.12))
        canvas.polygon([(-14.5, -6), (-13, -18), (12, -18), (14, -7)], (28, 26, 40))
        canvas.line([(-13, -9), (13, -10)], style.GOLD, 1.2)
    for x in (1.5, 9.5):
        if face == "calm":
            canvas.ellipse((x - 1.6, -2.5, 3.2, 5), OUTLINE)
        else:
            canvas.line([(x - 2, 1), (x, -1.5 if face == "glad" else 2.5), (x + 2, 1)], OUTLINE, 1.3)
    canvas.circle((-2, 5), 2.2, (236, 136, 112))
    canvas.line([(3, 6.5), (5.5, 5.5 if face == "hurt" else 8), (8, 6.5)], (140, 56, 56), 1.3)
