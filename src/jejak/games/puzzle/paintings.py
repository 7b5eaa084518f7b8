"""Three pictures to put back together. Each fills 100 x 100 units, with something to tell every tile by."""

from math import cos, sin
from random import Random

from pygame import Vector2

from jejak.games.window import Canvas, Colour, Point, style


def _swell(canvas: Canvas, y: float, height: float, length: float, phase: float, colour: Colour) -> None:
    """Everything below a wavy line."""
    crest = [(x, y + height * sin(x / length + phase)) for x in range(-1, 102)]
    canvas.polygon([(-1, 101), *crest, (101, 101)], colour)


def _cloud(canvas: Canvas, at: Point, size: float, colour: Colour) -> None:
    canvas.rect((at[0] - 2 * size, at[1], 4 * size, size), colour, size / 2)
    canvas.circle((at[0] - 0.6 * size, at[1] + 0.1 * size), 0.8 * size, colour)
    canvas.circle((at[0] + 0.6 * size, at[1] + 0.25 * size), 0.6 * size, colour)


def _bird(canvas: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
    wings = [(x + size * step / 4, y - size * 0.45 * sin(abs(step) * 0.55)) for step in range(-4, 5)]
    canvas.line(wings, colour, 0.5)


def _rays(canvas: Canvas, sun: Point, radius: float, colour: Colour) -> None:
    for ring in (3.2, 2.3, 1.55):
        canvas.circle(sun, radius * ring, style.fade(colour, 0.16))
    canvas.circle(sun, radius, colour)


def _palm(canvas: Canvas, foot: Point, height: float, lean: float, colour: Colour) -> None:
    trunk = [(foot[0] + lean * (step / 6) ** 2, foot[1] - height * step / 6) for step in range(7)]
    canvas.line(trunk, style.mix(colour, (90, 50, 30), 0.6), height / 20)
    crown = Vector2(trunk[-1])
    for angle in (-200, -165, -125, -85, -45, -10, 25):
        along = Vector2(height * 0.4, 0).rotate(angle)
        spine = [crown + along * share + (0, height * 0.14 * share**2) for share in (0, 0.25, 0.5, 0.75, 1)]
        side = along.rotate(90) * 0.13
        widths = list(zip(spine, (0, 0.8, 1, 0.7, 0), strict=True))
        canvas.polygon(
            [at + side * wide for at, wide in widths] + [at - side * wide for at, wide in widths[::-1]],
            colour,
        )


def volcano(canvas: Canvas) -> None:
    canvas.gradient((0, 0, 100, 36), (94, 84, 176), (250, 140, 136))
    canvas.gradient((0, 36, 100, 30), (250, 140, 136), (255, 216, 130))
    _rays(canvas, (76, 33), 9, (255, 244, 190))
    _cloud(canvas, (15, 12), 5, (226, 176, 214))
    _cloud(canvas, (88, 9), 3.5, (200, 160, 214))
    for puff in range(6):
        canvas.circle((43 + 1.6 * puff + sin(puff * 2), 24 - 3.4 * puff), 2.2 + 0.6 * puff, (246, 222, 226))
    canvas.polygon([(52, 66), (80, 45), (86, 47), (101, 58), (101, 66)], (160, 108, 160))
    canvas.polygon(
        [(-1, 62), (20, 48), (37, 26), (42, 28), (48, 26), (63, 47), (88, 66), (-1, 66)], (84, 66, 132)
    )
    canvas.polygon([(48, 26), (63, 47), (88, 66), (56, 66), (54, 50), (47, 41), (45, 27)], (126, 84, 146))
    for x, y, size in ((62, 14, 3), (69, 18, 2.2), (24, 28, 2.4)):
        _bird(canvas, x, y, size, (60, 44, 100))
    for step in range(7):
        green = style.mix((176, 208, 96), (30, 120, 88), step / 6)
        _swell(
            canvas, 62 + 5.6 * step, 1 + 0.4 * step, 12, step * 0.6, style.mix(green, (255, 244, 190), 0.5)
        )
        _swell(canvas, 62.9 + 5.6 * step, 1 + 0.4 * step, 12, step * 0.6, green)
    canvas.rect((55, 76, 14, 9), (236, 196, 140))
    canvas.rect((60, 79, 4, 6), (96, 52, 44))
    canvas.polygon([(51, 77), (57, 68), (67, 68), (73, 77)], (176, 74, 54))
    _palm(canvas, (12, 97), 42, 6, (18, 80, 72))
    _palm(canvas, (90, 88), 24, -3, (22, 96, 76))


def schooner(canvas: Canvas) -> None:
    canvas.gradient((0, 0, 100, 66), (52, 146, 222), (204, 240, 240))
    _rays(canvas, (15, 15), 7, (255, 240, 160))
    _cloud(canvas, (82, 12), 6, style.WHITE)
    _cloud(canvas, (12, 42), 3.5, style.WHITE)
    canvas.ellipse((74, 55, 40, 20), (62, 152, 110))
    _palm(canvas, (92, 58), 18, -3, (26, 110, 84))
    _swell(canvas, 64, 0.4, 2, 0, (44, 170, 196))
    sail, shade, wood = (255, 246, 224), (236, 96, 76), (104, 56, 40)
    for x, top in ((36, 20), (56, 10)):
        canvas.line([(x, 68), (x, top)], wood, 1)
        canvas.polygon([(x - 1, top + 20), (x - 14, top + 14), (x - 18, 62), (x - 1, 63)], sail)
        canvas.polygon([(x - 1, top + 3), (x - 13, top + 12.5), (x - 1, top + 18.5)], shade)
        canvas.polygon([(x, top), (x + 7, top + 1.5), (x, top + 3.5)], style.GOLD)
    for jib, colour in enumerate((sail, style.GOLD, shade)):
        canvas.polygon(
            [(57.5, 34 - 9 * jib), (68 + 8 * jib, 62 - 1.6 * jib), (60 + 8.5 * jib, 58 - 2 * jib)], colour
        )
    canvas.line([(64, 66), (86, 59)], wood, 1)
    canvas.polygon([(13, 62), (28, 66), (58, 67), (76, 62), (64, 78), (22, 78)], wood)
    canvas.line([(17, 66.5), (29, 69.5), (57, 70.5), (70, 67)], sail, 0.9)
    for step in range(4):
        blue = style.mix((34, 150, 196), (16, 62, 130), step / 3)
        _swell(canvas, 75 + 6.5 * step, 1.3, 3 + step * 0.6, step * 2, style.mix(blue, style.WHITE, 0.6))
        _swell(canvas, 75.8 + 6.5 * step, 1.3, 3 + step * 0.6, step * 2, blue)
    for x, y, colour in (
        (12, 90, style.ORANGE),
        (23, 94, style.GOLD),
        (50, 89, style.PINK),
        (73, 93, style.GREEN),
    ):
        canvas.polygon([(x - 2, y), (x - 6, y - 2.2), (x - 6, y + 2.2)], colour)
        canvas.ellipse((x - 3.5, y - 2, 8, 4), colour)
        canvas.circle((x + 2.4, y - 0.4), 0.5, style.NIGHT)
    for x, y in ((72, 27), (88, 35), (80, 41)):
        _bird(canvas, x, y, 2.6, (30, 70, 120))


def _kite(canvas: Canvas, at: Point, size: float, tilt: float, colours: tuple[Colour, Colour]) -> None:
    centre = Vector2(at)
    tips = [centre + Vector2(tip).rotate(tilt) * size for tip in ((0, -1), (0.85, 0), (0, 1.35), (-0.85, 0))]
    tail = [tips[2] + Vector2(2 * sin(step * 0.7), step * size / 9).rotate(tilt) for step in range(15)]
    canvas.line(tail, colours[0], 0.6)
    for bow in tail[4::5]:
        canvas.polygon(
            [bow + Vector2(x, y) for x, y in ((-2, -1.2), (2, 1.2), (2, -1.2), (-2, 1.2))], colours[1]
        )
    for side in range(4):
        canvas.polygon([centre, tips[side], tips[side - 1]], colours[side % 2])
    canvas.circle(centre, size * 0.26, style.WHITE)
    canvas.circle(centre, size * 0.13, style.NIGHT)


def kites(canvas: Canvas) -> None:
    canvas.gradient((0, 0, 100, 84), (26, 132, 150), (255, 230, 170))
    _rays(canvas, (14, 72), 8, (255, 250, 220))
    for at, size in (((50, 8), 4), ((88, 62), 5), ((8, 44), 3)):
        _cloud(canvas, at, size, (240, 248, 240))
    flying = (
        ((20, 19), 12, -18, (style.RED, style.GOLD)),
        ((52, 38), 15, 8, ((96, 60, 170), style.PINK)),
        ((83, 18), 11, 24, (style.ORANGE, style.WHITE)),
    )
    hands = ((33, 79), (55, 81), (72, 78))
    for (at, *_), hand in zip(flying, hands, strict=True):
        canvas.line([at, hand], (250, 250, 240), 0.25)
    for kite in flying:
        _kite(canvas, *kite)
    _swell(canvas, 80, 3, 16, 1, (132, 190, 96))
    _swell(canvas, 89, 2.5, 13, 3.5, (58, 146, 88))
    for (x, y), shirt in zip(hands, (style.RED, style.GOLD, style.BLUE), strict=True):
        skin = (150, 96, 64)
        canvas.line([(x + 2, y + 12), (x + 3.5, y + 7), (x + 5, y + 12)], (50, 44, 70), 1.2)
        canvas.line([(x, y), (x + 3, y + 3.5)], skin, 0.9)
        canvas.rect((x + 1.6, y + 2, 3.8, 6), shirt, 1.4)
        canvas.circle((x + 3.6, y), 2, skin)
    dice = Random(3)
    for flower in range(16):
        spot = 3 + 6.2 * flower, 96 + 2 * cos(flower * 2.4)
        canvas.circle(spot, 1.1, dice.choice((style.WHITE, style.PINK, style.GOLD)))


PAINTINGS = (volcano, schooner, kites)
