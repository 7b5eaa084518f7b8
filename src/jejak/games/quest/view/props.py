"""The things to gather, open and pass."""

from math import cos, pi

from pygame import Vector2

from jejak.games.quest.view.land import DARK_WOOD, WOOD
from jejak.games.window import Canvas, Colour, Point, style

SMALL = 32, 32
LANTERN = 60, 84
BOX = 110, 130
GATE = 250, 260
SIGN = 44, 56
SPINS = 10
PAPER, PEN = (255, 246, 222), (44, 32, 56)


def write(canvas: Canvas, arabic: str, centre: Point, size: float, colour: Colour = PEN) -> None:
    """Arabic, raised a little so that its ink rather than its line box is centred."""
    canvas.text(arabic, (centre[0], centre[1] - size * 0.12), size, colour, "center", "arabic")


def paint_star(canvas: Canvas, spin: int) -> None:
    narrow = 0.35 + 0.65 * abs(cos(pi * spin / SPINS))
    for size, colour in ((1, (176, 108, 30)), (0.8, style.GOLD), (0.4, (255, 244, 190))):
        points = (Vector2(0, -size * (7.5 if n % 2 else 15)).rotate(n * 36) for n in range(10))
        canvas.polygon([(16 + at.x * narrow, 17 + at.y) for at in points], colour)


def paint_heart(canvas: Canvas, full: bool) -> None:
    for grow, colour in ((1.6, style.WHITE if full else style.LINE), (0, style.RED if full else style.PANEL)):
        for x in (10, 22):
            canvas.circle((x, 12), 7 + grow, colour)
        canvas.polygon(
            [(4.6 - grow, 16.5 + grow / 2), (16, 11), (27.4 + grow, 16.5 + grow / 2), (16, 28 + grow * 1.4)],
            colour,
        )


def paint_lock(canvas: Canvas, shut: bool) -> None:
    colour = style.GOLD if shut else style.GREEN
    canvas.rect((9 if shut else 17, 3, 14, 20), None, 7, colour, 3)
    canvas.rect((5, 14, 22, 16), colour, 4)
    canvas.rect((14.5, 18, 3, 8), style.PANEL, 1.5)


def paint_lantern(canvas: Canvas, arabic: str) -> None:
    canvas.circle((30, 7), 5, None, DARK_WOOD, 2)
    canvas.rect((2, 14, 56, 54), PAPER, 18, (226, 132, 52), 2.5)
    for top in (10, 65):
        canvas.rect((17, top, 26, 6), (204, 72, 60), 3)
    canvas.polygon([(30, 70), (34, 83), (26, 83)], (204, 72, 60))
    write(canvas, arabic, (30, 41), 32)


def paint_sign(canvas: Canvas) -> None:
    canvas.rect((19, 20, 6, 36), DARK_WOOD)
    canvas.rect((2, 4, 40, 28), WOOD, 4, DARK_WOOD, 2)
    canvas.arrow([(10, 18), (35, 18)], PAPER, 4, 13)


def paint_box(canvas: Canvas, opening: float) -> None:
    """A carved chest, whose lid rises as `opening` goes from 0 to 1."""
    teak, dark = (150, 82, 48), (84, 44, 34)
    lid = 52 - 30 * opening
    canvas.rect((16, lid + 20, 78, 70 - lid), dark if opening < 0.2 else (255, 236, 160))
    canvas.rect((10, 80, 90, 50), teak, 5, dark, 2.5)
    for x in (36, 55, 74):
        for petal in range(4):
            canvas.circle(Vector2(x, 111) + Vector2(4.5, 0).rotate(45 + 90 * petal), 3.2, (214, 148, 78))
    with canvas.clip((0, lid, BOX[0], 30)):
        canvas.rect((8, lid, 94, 60), teak, 22, dark, 2.5)
    canvas.rect((7, lid + 25, 96, 6), style.GOLD, 2)
    for x in (18, 85):
        canvas.rect((x, lid + 6, 7, 22), style.GOLD, 2)
        canvas.rect((x, 82, 7, 46), style.GOLD)
    if not opening:
        paint_lock(canvas.moved((39, 66)), True)


def paint_gate(canvas: Canvas) -> None:
    """A village gate, with a tiled roof and a string of flags."""
    brick = (190, 98, 70)
    for x in (34, 176):
        canvas.rect((x, 70, 40, 190), brick)
        for y in range(84, 250, 16):
            canvas.rect((x, y, 40, 2), style.mix(brick, DARK_WOOD, 0.6))
        for y in (130, 240):
            canvas.rect((x - 7, y, 54, 20 if y > 200 else 10), (226, 208, 180), 3)
    for place, x in enumerate(range(76, 172, 16)):
        top = 85 - (place - 2.5) ** 2 * 1.4
        canvas.polygon([(x, top), (x + 16, top), (x + 8, top + 20)], style.WHITE if place % 2 else style.RED)
    canvas.rect((22, 62, 206, 14), DARK_WOOD, 3)
    canvas.polygon([(2, 52), (50, 40), (200, 40), (248, 52), (232, 66), (18, 66)], (150, 62, 52))
    canvas.polygon([(52, 42), (88, 8), (162, 8), (198, 42)], (176, 76, 58))
    canvas.rect((80, 4, 90, 7), style.GOLD, 3)
