"""The sky and three layers of landscape, which slide past at different speeds."""

from collections.abc import Iterator
from math import sin
from random import Random

from pygame import Vector2

from jejak.games.quest.view.themes import Theme
from jejak.games.window import Canvas, Colour, style

PLANT = 170, 230
CLOUD = 220, 70
LOWEST = 580  # the ground and the water hide whatever is below


def _scattered(shift: float, gap: float, width: float) -> Iterator[tuple[int, float]]:
    """The things in view, of a row that has one about every `gap`: a number for its looks, and its x."""
    for place in range(int(shift // gap) - 2, int((shift + width) // gap) + 2):
        looks = place * 2654435761 % 4093
        yield looks, (place + looks % 60 / 100) * gap - shift


def _hill(x: float, layer: int) -> float:
    return 408 + 56 * layer + 20 * sin(x / 190 + 2 * layer) + 9 * sin(x / 71 + layer)


def draw(canvas: Canvas, theme: Theme, camera: float, width: float, time: float) -> None:
    canvas.stamp(
        canvas.sprite((style.WIDTH, 480), _paint_sky, theme, background=theme.sky), (0, 0), "topleft"
    )
    cloud = style.mix(theme.horizon, theme.sky if theme.night else style.WHITE, 0.6)
    for looks, x in _scattered(camera * 0.05 + time * 5, 430, width):
        canvas.stamp(canvas.sprite(CLOUD, _paint_cloud, cloud, looks % 3), (x, 110 + looks % 150))
    for looks, x in _scattered(camera * 0.08, 470, width):
        _draw_mountain(canvas, theme, x, 130 + looks % 120)
    for layer, speed in enumerate((0.2, 0.42)):
        colour = style.mix(theme.hills, theme.horizon, 0.42 - 0.3 * layer)
        if theme.sea and not layer:
            canvas.rect((0, 420, width, LOWEST - 420), colour)
            for looks, x in _scattered(camera * speed + time * 6, 90, width):
                canvas.rect((x, 426 + looks % 44, 14 + looks % 30, 2), theme.horizon)
            continue
        shift, land = camera * speed, style.mix(theme.grass, theme.horizon, 0.3) if theme.sea else colour
        leaves = style.mix((52, 140, 104) if theme.sea else theme.hills, theme.sky, 0.22)
        far = canvas.moved((0, 0), 0.45 + 0.55 * layer)
        tint = style.mix(leaves, theme.horizon, 0.4 - 0.38 * layer)
        for looks, x in _scattered(shift, 120 + 110 * layer, width):
            kind = theme.scenery[looks // 7 % len(theme.scenery)]
            plant = far.sprite(PLANT, _PAINTERS[kind], tint, theme.night)
            canvas.stamp(plant, (x, _hill(x + shift, layer) + 12 + 8 * layer), "midbottom")
        _draw_terraces(canvas, land, shift, layer, width)


def _draw_terraces(canvas: Canvas, colour: Colour, shift: float, layer: int, width: float) -> None:
    columns = [step * 24 - shift % 24 for step in range(int(width / 24) + 3)]
    ridge = [(x, _hill(x + shift, layer)) for x in columns]
    bottom = LOWEST if layer else 500
    canvas.polygon([*ridge, (columns[-1], bottom), (columns[0], bottom)], colour)
    for step in (1, 2, 3):
        level = [(x, y + step * 17 + 4 * sin((x + shift) / 53 + step)) for x, y in ridge]
        canvas.line(level, style.mix(colour, style.WHITE, 0.16), 0.6)


def _draw_mountain(canvas: Canvas, theme: Theme, x: float, height: float) -> None:
    foot, colour = 460, style.mix(theme.mountains, theme.horizon, (250 - height) / 300)
    flank = [(20 + 400 * (step / 7) ** 1.5, foot - (height + 30) * (1 - step / 7)) for step in range(8)]
    right, left = [(x + dx, y) for dx, y in flank], [(x - dx, y) for dx, y in reversed(flank)]
    crater = x, flank[0][1] + 5
    canvas.polygon([*left, crater, *right], colour)
    gully = [(x + dx * 0.3 + (12 if step % 2 else -6), y) for step, (dx, y) in enumerate(flank)][:0:-1]
    canvas.polygon([crater, *right, *gully], style.mix(colour, theme.sky, 0.16))


def _paint_sky(canvas: Canvas, theme: Theme) -> None:
    canvas.gradient((0, 0, style.WIDTH, 480), theme.sky, theme.horizon)
    random = Random(1)
    for _ in range(90 * theme.night):
        at = random.uniform(0, style.WIDTH), random.uniform(0, 260)
        canvas.circle(at, random.choice((1, 1, 1.5)), style.fade(style.WHITE, 0.9 - at[1] / 330))
    canvas.glow(theme.sun_at, 170, style.fade(theme.sun, 0.7))
    canvas.circle(theme.sun_at, 38, theme.sun)


def _paint_cloud(canvas: Canvas, colour: Colour, shape: int) -> None:
    with canvas.clip((0, 0, CLOUD[0], 62)):
        for x, radius in ((50, 20 + 4 * shape), (92, 40 - 5 * shape), (134, 26 + 5 * shape), (170, 18)):
            canvas.circle((x, 58 - radius * 0.4), radius, colour)
    canvas.rect((8, 48, 204, 16), colour, 8)


def _leaf(canvas: Canvas, root: Vector2, angle: float, length: float, width: float, colour: Colour) -> None:
    """A blade that droops toward its tip."""
    way = Vector2(length, 0).rotate(angle)
    spine = [(root + way * (n / 8) + (0, length * 0.4 * (n / 8) ** 2), sin(n / 8 * 3.14)) for n in range(9)]
    side = way.rotate(90) * (width / length)
    canvas.polygon(
        [at + side * fat for at, fat in spine] + [at - side * fat for at, fat in spine[::-1]], colour
    )


def _shade(colour: Colour, share: float = 0.18) -> Colour:
    return style.mix(colour, style.NIGHT, share)


def _paint_palm(canvas: Canvas, colour: Colour, night: bool) -> None:
    trunk = [(72 + 16 * (step / 8) ** 2, 230 - 20 * step) for step in range(9)]
    canvas.line(trunk, style.mix(colour, (120, 90, 70), 0.5), 8)
    for place, angle in enumerate((-175, -5, -145, -35, -110, -70, 160, 20)):
        _leaf(canvas, Vector2(trunk[-1]), angle, 72, 7, _shade(colour, 0.12 * (place % 3)))


def _paint_tree(canvas: Canvas, colour: Colour, night: bool) -> None:
    for branch in ((60, 130), (85, 110), (112, 132)):
        canvas.line([(85, 230), (85, 175), branch], style.mix(colour, (100, 74, 60), 0.5), 10)
    for x, y, radius, dark in (
        (42, 138, 32, 0.16),
        (128, 138, 34, 0.16),
        (85, 120, 46, 0.08),
        (66, 102, 30, 0),
    ):
        canvas.circle((x, y), radius, _shade(colour, dark))


def _paint_pine(canvas: Canvas, colour: Colour, night: bool) -> None:
    canvas.rect((80, 180, 10, 50), _shade(colour, 0.3))
    for tier in range(4):
        top, half = 132 - tier * 28, 50 - tier * 9
        canvas.polygon(
            [(85, top), (85 + half, top + 62), (85 - half, top + 62)], _shade(colour, 0.2 - tier / 20)
        )


def _paint_bamboo(canvas: Canvas, colour: Colour, night: bool) -> None:
    for place, (foot, lean) in enumerate(((62, -3), (104, 3), (76, -1), (91, 1))):
        joints = [Vector2(foot + lean * step**1.3, 230 - step * (27 + place)) for step in range(8)]
        canvas.line(joints, _shade(colour, 0.15 - place / 20), 6)
        for step, joint in enumerate(joints):
            canvas.line([joint - (3, 0), joint + Vector2(3, 0)], _shade(colour, 0.3), 2)
            if step > 2:
                _leaf(canvas, joint, -25 if (step + place) % 2 else -155, 30, 3.5, _shade(colour, 0.08))


def _paint_house(canvas: Canvas, colour: Colour, night: bool) -> None:
    """A house on stilts, whose roof sweeps up at both ends."""
    wall = style.mix(colour, (214, 170, 120), 0.2 if night else 0.55)
    for x in (40, 68, 96, 124):
        canvas.rect((x, 190, 6, 40), _shade(wall, 0.35))
    canvas.rect((34, 152, 102, 44), wall)
    for x in (46, 78, 110):
        canvas.rect((x, 166, 14, 18), style.GOLD if night else _shade(wall, 0.4), 3)
    ridge = [(85 + step * 9, 122 - step**2 * 0.5) for step in range(-8, 9)]
    canvas.polygon([*ridge, (142, 160), (28, 160)], style.mix(colour, (104, 58, 52), 0.3 if night else 0.6))


def _paint_boat(canvas: Canvas, colour: Colour, night: bool) -> None:
    canvas.polygon([(84, 92), (132, 178), (84, 184)], (252, 246, 230))
    canvas.polygon([(79, 110), (79, 184), (44, 180)], (250, 176, 140))
    canvas.polygon([(20, 180), (44, 192), (126, 192), (152, 178), (130, 222), (44, 222)], (164, 122, 100))


_PAINTERS = {
    "palm": _paint_palm,
    "tree": _paint_tree,
    "pine": _paint_pine,
    "bamboo": _paint_bamboo,
    "house": _paint_house,
    "boat": _paint_boat,
}
