"""The menu's picture: the explorer in a temple corridor, with the guide's arrows leading to the gate."""

from itertools import pairwise

from jejak.games.window import Canvas, Point, style

VANISHING = 188, 62
SUNLIT, SHADED, DUSK = (196, 146, 112), (88, 76, 104), (120, 84, 110)
DEPTHS = (1.0, 1.5, 2.2, 3.2, 4.6)


def paint(canvas: Canvas) -> None:
    canvas.gradient((0, 0, 376, 76), (74, 56, 128), (255, 176, 108))
    canvas.polygon([(20, 70), (96, 20), (110, 22), (190, 70)], DUSK)
    canvas.gradient((0, 70, 376, 98), (70, 84, 66), (150, 122, 104))
    canvas.glow(_seen(0, 0.9, 5), 46, style.TEAL)
    for side in (-1, 1):
        _paint_wall(canvas, side)
    for depth in (1.75, 2.3, 3.1, 4.2):
        corners = (0, 0.3), (0.3, 0), (0.3, -0.14), (0, 0.14), (-0.3, -0.14), (-0.3, 0)
        canvas.polygon([_seen(x + 0.1, 0, depth + ahead) for x, ahead in corners], style.GOLD)
    _paint_explorer(canvas.moved((146, 160)))


def _seen(x: float, up: float, depth: float) -> Point:
    return VANISHING[0] + 150 * x / depth, VANISHING[1] + 112 * (1 - up) / depth


def _paint_wall(canvas: Canvas, side: int) -> None:
    stone = SUNLIT if side > 0 else SHADED
    for tier in range(5):
        left, top = _seen(side * (1.5 - 0.2 * tier), 1.35 + 0.35 * tier, 4.6)
        right, bottom = _seen(side * 0.45, 0, 4.6)
        canvas.rect(
            (min(left, right), top, abs(right - left), bottom - top), style.mix((214, 112, 76), stone, 0.3)
        )
    for index, (near, far) in enumerate(pairwise((0.7, *DEPTHS))):
        colour = style.mix(stone, DUSK, index * 0.16)
        canvas.polygon(
            [_seen(side, 0, near), _seen(side, 0, far), _seen(side, 1.1, far), _seen(side, 1.1, near)], colour
        )
    for up in (0.22, 0.44, 0.66, 0.88):
        canvas.line([_seen(side, up, 0.7), _seen(side, up, 4.6)], style.mix(stone, style.NIGHT, 0.35))
    canvas.line([_seen(side, 1.1, 0.7), _seen(side, 1.1, 4.6)], (92, 138, 70), 4)
    canvas.glow(_seen(side, 0.75, 1.8), 26, style.ORANGE)
    canvas.circle(_seen(side, 0.75, 1.8), 3.5, style.GOLD)


def _paint_explorer(canvas: Canvas) -> None:
    canvas.ellipse((-18, -5, 36, 10), (86, 70, 68))
    canvas.line([(-6, -30), (-7, -3)], (48, 56, 96), 9)
    canvas.line([(6, -30), (8, -12)], (48, 56, 96), 9)
    canvas.line([(-19, -36), (-13, -55), (13, -55), (25, -62)], (26, 168, 178), 7)
    canvas.line([(25, -62), (33, -69)], (160, 255, 255), 5)
    canvas.rect((-13, -59, 26, 31), (26, 168, 178), 5)
    canvas.rect((-9, -53, 18, 19), (140, 84, 44), 4)
    canvas.circle((0, -67), 8, (40, 28, 26))
    canvas.line([(7, -60), (-7, -60), (-24, -66)], (240, 56, 46), 4)
    canvas.polygon([(-18, -69), (0, -83), (18, -69)], (246, 210, 122))
