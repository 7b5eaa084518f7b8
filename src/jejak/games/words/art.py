"""A lake at night, paper lanterns, and the small lights that rise from found words."""

from math import cos, pi, sin
from random import Random

from jejak.games.window import Canvas, Colour, Point, style

LANTERN = (76, 104)
PAPERS = ((255, 176, 76), (255, 132, 96), (255, 204, 104), (250, 146, 140))
INK = (66, 24, 22)
_WOOD = (74, 40, 34)


def paint_lake(canvas: Canvas, width: float, height: float) -> None:
    shore, dice = height * 0.6, Random(4)
    canvas.gradient((0, 0, width, shore), (12, 14, 40), (84, 50, 104))
    for _ in range(round(width * height / 4500)):
        star = dice.uniform(0, width), dice.uniform(0, shore * 0.8)
        canvas.circle(star, dice.uniform(0.5, 1.3), style.fade(style.WHITE, dice.uniform(0.25, 0.8)))
    moon = width * 0.84, shore * 0.42
    canvas.glow(moon, height * 0.2, (255, 236, 200, 70))
    canvas.circle(moon, height * 0.045, (252, 240, 214))
    for dx, dy, size in ((-0.3, -0.2, 0.22), (0.35, 0.25, 0.16), (-0.05, 0.5, 0.11)):
        radius = height * 0.045
        canvas.circle((moon[0] + dx * radius, moon[1] + dy * radius), size * radius, (234, 220, 196))
    _ridge(canvas, width, shore, [(0.2, 0.42, 0.17), (0.47, 0.26, 0.12), (0.95, 0.2, 0.2)], (48, 36, 84))
    _ridge(canvas, width, shore, [(0.0, 0.16, 0.2), (0.68, 0.13, 0.22)], (30, 26, 62))
    _shrine(canvas, (width * 0.66, shore), height * 0.027, 5)
    _shrine(canvas, (width * 0.73, shore), height * 0.02, 3)
    canvas.gradient((0, shore, width, height - shore), (44, 34, 82), (12, 14, 34))
    for _ in range(round(height / 9)):
        x, y = dice.uniform(0, width), dice.uniform(shore + 3, height)
        canvas.rect((x, y, dice.uniform(14, 60), 1.5), (190, 170, 255, 16), 1)


def _ridge(
    canvas: Canvas, width: float, shore: float, peaks: list[tuple[float, ...]], colour: Colour
) -> None:
    """Mountains, each given as (place, height, spread) in shares of the picture."""

    def rise(x: float) -> float:
        return max(min(0.9, 2.2 ** -(abs(x - at) / spread * 1.6)) * tall for at, tall, spread in peaks)

    skyline = [(width * step / 120, shore * (1 - rise(step / 120))) for step in range(121)]
    canvas.polygon([(0, shore), *skyline, (width, shore)], colour)


def _shrine(canvas: Canvas, foot: Point, tier: float, tiers: int) -> None:
    x, y, dark = foot[0], foot[1] - tier * 1.2, (16, 15, 40)
    canvas.rect((x - tier * 0.9, y, tier * 1.8, tier * 1.2), dark)
    canvas.rect((x - tier * 0.2, y + tier * 0.35, tier * 0.4, tier * 0.7), style.GOLD)
    for level in range(tiers):
        half, top = tier * (1.8 - 1.25 * level / tiers), y - (level + 1) * tier
        eaves = top + tier * 0.95
        canvas.polygon(
            [(x - half, eaves), (x - half * 0.3, top), (x + half * 0.3, top), (x + half, eaves)], dark
        )
    canvas.line([(x, y), (x, y - (tiers + 0.6) * tier)], dark, 2)


def paint_lantern(canvas: Canvas, letter: str, paper: Colour, lit: bool) -> None:
    """It hangs from the middle of its top edge."""
    paper = paper if lit else style.mix(paper, style.PANEL, 0.78)
    canvas.line([(38, 0), (38, 12)], _WOOD, 2)
    canvas.line([(38, 82), (38, 92)], _WOOD, 2)
    canvas.polygon([(36, 90), (40, 90), (43, 103), (33, 103)], style.mix(paper, style.RED, 0.6 * lit))
    for ring in range(8):
        shade = style.mix(style.mix(paper, INK, 0.22), (255, 246, 214) if lit else paper, ring / 9)
        inset = ring * 3.4
        canvas.ellipse((2 + inset, 12 + inset * 0.8, 72 - 2 * inset, 70 - 1.6 * inset), shade)
    for bulge in (-28, -16, 16, 28):
        rib = [(38 + bulge * cos(turn * pi / 24), 47 + 34 * sin(turn * pi / 24)) for turn in range(-11, 12)]
        canvas.line(rib, style.mix(paper, INK, 0.1), 0.8)
    canvas.rect((24, 9, 28, 8), _WOOD, 3)
    canvas.rect((26, 78, 24, 7), _WOOD, 3)
    canvas.text(letter, (38, 46), 38, INK if lit else style.mix(paper, style.TEXT, 0.25), "center", "bold")


def draw_sky_lantern(canvas: Canvas, at: Point, size: float) -> None:
    size = round(size)
    canvas.glow(at, size * 2.2, (255, 170, 70, 88))
    canvas.stamp(canvas.sprite((size, size * 1.25), _paint_sky_lantern, size), at)


def _paint_sky_lantern(canvas: Canvas, size: float) -> None:
    canvas = canvas.moved((0, 0), size / 20)
    canvas.ellipse((0, 0, 20, 16), (255, 164, 72))
    canvas.polygon([(0.4, 9), (19.4, 9), (15, 23), (5, 23)], (255, 164, 72))
    canvas.ellipse((4, 8, 12, 15), (255, 214, 124))
    canvas.ellipse((6, 19, 8, 5), (255, 250, 220))
