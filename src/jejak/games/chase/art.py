"""The chase's pictures. One tile is `TILE` units, and every figure is painted on a square of `FIGURE`."""

from math import pi, sin
from random import Random
from typing import NamedTuple

from pygame import Vector2

from jejak.games.window import Canvas, Colour, style

TILE = 32
FIGURE = (48, 48)
MIDDLE = Vector2(24, 24)
FLICKERS = 8
GHOST_COLOURS = (style.RED, style.VIOLET, style.BLUE, style.GREEN)
PALE: Colour = (196, 206, 226)
LIGHT: Colour = (255, 240, 150)


class Stone(NamedTuple):
    floor: Colour
    top: Colour
    moss: Colour


STONES = (
    Stone((14, 24, 34), (66, 98, 108), (96, 156, 104)),
    Stone((28, 18, 28), (140, 82, 68), (150, 150, 76)),
    Stone((16, 18, 40), (78, 82, 142), (96, 170, 176)),
    Stone((26, 22, 24), (136, 114, 78), (112, 146, 84)),
    Stone((22, 12, 30), (104, 60, 108), (214, 112, 128)),
)


def paint_maze(canvas: Canvas, rows: tuple[str, ...], level: int) -> None:
    stone = STONES[level]
    walls = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    flagstone = style.mix(stone.floor, stone.top, 0.07)
    for y, row in enumerate(rows):
        for x in range(y % 2, len(row), 2):
            canvas.rect((x * TILE, y * TILE, TILE, TILE), flagstone)
    _lay_course(canvas, walls, 7, style.mix(stone.floor, (0, 0, 0), 0.45))
    _lay_course(canvas, walls, 3, style.mix(stone.top, stone.floor, 0.55))
    _lay_course(canvas, walls, -4, style.mix(stone.top, style.WHITE, 0.25))
    _lay_course(canvas, walls, -2.5, stone.top)
    for x, y in sorted(walls):
        joins = (x + 1, y) in walls, (x, y + 1) in walls
        canvas.stamp(
            canvas.sprite((TILE, TILE), _paint_carving, level, (x * 7 + y * 13 + x * y) % 9, joins),
            (x * TILE, y * TILE),
            "topleft",
        )


def _lay_course(canvas: Canvas, walls: set[tuple[int, int]], drop: float, colour: Colour) -> None:
    """One layer of the walls: a block on each wall tile, joined to the blocks beside it."""
    inset, side = 5, TILE - 10
    for x, y in walls:
        left, top = x * TILE + inset, y * TILE + inset + drop
        east, south = (x + 1, y) in walls, (x, y + 1) in walls
        if east:
            canvas.rect((left, top, side + TILE, side), colour, 6)
        if south or not east:
            canvas.rect((left, top, side, side + TILE * south), colour, 6)
        if east and south and (x + 1, y + 1) in walls:
            canvas.rect((left + 6, top + 6, TILE, TILE), colour)


def _paint_carving(canvas: Canvas, level: int, pattern: int, joins: tuple[bool, bool]) -> None:
    """The joints of a block, and moss or a four-petalled kawung carving on it."""
    stone, random = STONES[level], Random(pattern)
    groove = style.mix(stone.top, stone.floor, 0.3)
    if joins[0]:
        canvas.rect((TILE - 1.2, 3, 1.2, 21), groove)
    if joins[1]:
        canvas.rect((5, TILE - 3, 22, 1.2), groove)
    centre = Vector2(16, 13.5)
    if pattern < 3:
        for turn in range(45, 360, 90):
            canvas.polygon(_oval(centre + Vector2(5, 0).rotate(turn), 4, 2.3, turn), groove)
    elif pattern < 5:
        for _ in range(7):
            spot = centre + Vector2(random.uniform(-6, 6), random.uniform(-7, 2))
            canvas.circle(
                spot, random.uniform(1.5, 3.2), style.mix(stone.top, stone.moss, random.uniform(0.4, 1))
            )


def _oval(centre: Vector2, along: float, across: float, angle: float) -> list[Vector2]:
    rim = (Vector2(1, 0).rotate(turn) for turn in range(0, 360, 18))
    return [centre + Vector2(point.x * along, point.y * across).rotate(angle) for point in rim]


def paint_firefly(canvas: Canvas, flicker: int) -> None:
    """Seen from above, flying to the right."""
    shell: Colour = (92, 58, 44)
    canvas.polygon(_oval(MIDDLE + Vector2(-6, 0), 10, 7.5, 0), (236, 226, 84))
    canvas.polygon(_oval(MIDDLE + Vector2(-8, 0), 6.5, 5, 0), (255, 255, 214))
    spread = 42 + 20 * sin(flicker * 4 * pi / FLICKERS)
    for side in (-1, 1):
        angle = 180 + side * spread
        wing = MIDDLE + Vector2(4, 0) + Vector2(9, 0).rotate(angle)
        canvas.polygon(_oval(wing, 9.5, 4.2, angle), (206, 232, 244))
        canvas.polygon(_oval(wing, 7, 1, angle), (150, 190, 214))
        feeler = [
            MIDDLE + Vector2(12, side * 2),
            MIDDLE + Vector2(16, side * 4),
            MIDDLE + Vector2(18, side * 8),
        ]
        canvas.line(feeler, style.GOLD, 1.2)
        canvas.circle(feeler[-1], 1.6, LIGHT)
    canvas.circle(MIDDLE + Vector2(3, 0), 5.5, shell)
    canvas.circle(MIDDLE + Vector2(9, 0), 5.2, style.ORANGE)
    for side in (-1, 1):
        canvas.circle(MIDDLE + Vector2(10.5, side * 2.8), 2.3, style.WHITE)
        canvas.circle(MIDDLE + Vector2(11.2, side * 2.8), 1.2, style.NIGHT)


def _flame(radius: float, height: float, flicker: int) -> list[Vector2]:
    """A round base, and a tongue that sways as it narrows."""
    centre, phase = MIDDLE + Vector2(0, 5), flicker * 2 * pi / FLICKERS
    base = [centre + Vector2(radius, 0).rotate(turn) for turn in range(0, 181, 15)]
    sides = []
    for side in (-1, 1):
        rises = [step / 10 for step in range(1, 11)][::-side]
        for rise in rises:
            width = radius * (1 - rise * rise) ** 1.6 * (1 + 0.14 * rise * sin(rise * 14 + phase * side))
            sides.append(
                centre + Vector2(side * width + 4.5 * rise**2 * sin(phase - rise * 3), -height * rise)
            )
    return base + sides


def paint_ghost(canvas: Canvas, place: int, flicker: int, look: tuple[int, int], mood: str) -> None:
    """A flame that wears a dancer's mask. `mood` is "fierce", "afraid" or "spent" (the mask alone)."""
    colour = PALE if mood == "afraid" else GHOST_COLOURS[place]
    if mood != "spent":
        shrink = 0.82 if mood == "afraid" else 1
        canvas.polygon(_flame(13.5 * shrink, 27 * shrink, flicker), style.mix(colour, style.NIGHT, 0.18))
        canvas.polygon(_flame(10 * shrink, 20 * shrink, flicker + 2), style.mix(colour, style.WHITE, 0.25))
    face = MIDDLE + Vector2(look[0] * 2.2, 4.5 + look[1] * 1.8)
    ivory, ink = ((70, 82, 124), style.WHITE) if mood == "afraid" else ((250, 244, 228), style.NIGHT)
    canvas.polygon(_oval(face, 8.6, 9.2, 0), ivory)
    canvas.polygon(
        [face + Vector2(2.2, 0).rotate(turn) - (0, 6) for turn in range(0, 360, 90)], GHOST_COLOURS[place]
    )
    for side in (-1, 1):
        eye = face + Vector2(side * 3.9, -0.8)
        slant = (-24, -10, 14, 0)[place] * side
        canvas.polygon(
            _oval(eye, 1.8, 1.8, 0) if mood == "afraid" else _oval(eye, 3, 1.3 + place * 0.2, slant), ink
        )
    if mood == "afraid":
        canvas.polygon(_oval(face + Vector2(0, 4.8), 1.8, 2.4, 0), ink)
    else:
        grin = (1.6, 2.2, -1.2, 0)[place]
        mouth = [face + Vector2(x, 4.4 + grin * (0.6 - (x / 3.4) ** 2)) for x in (-3.4, -1.7, 0, 1.7, 3.4)]
        canvas.line(mouth, (176, 44, 60), 1.5)


def paint_spark(canvas: Canvas, twinkle: int) -> None:
    """On a square of 16."""
    centre, reach = Vector2(8, 8), 3.6 + 0.5 * abs(twinkle - 2)
    canvas.glow(centre, 8, style.fade(style.GOLD, 0.6))
    canvas.polygon(
        [centre + Vector2(1.7 if turn % 90 else reach, 0).rotate(turn) for turn in range(0, 360, 45)], LIGHT
    )


def paint_lantern(canvas: Canvas) -> None:
    for width, colour in ((11, (232, 96, 48)), (7.5, style.ORANGE), (3.5, LIGHT)):
        canvas.polygon(_oval(MIDDLE, width, 9.5, 0), colour)
    for top in (12.5, 32):
        canvas.rect((19, top, 10, 3.5), (128, 52, 40), 1.5)
    canvas.rect((23, 35, 2, 5), style.GOLD, 1)


def paint_flower(canvas: Canvas) -> None:
    """A frangipani."""
    for reach, along, across, colour in ((7, 7, 4.4, (255, 240, 244)), (3.5, 4, 2.4, style.GOLD)):
        for turn in range(0, 360, 72):
            canvas.polygon(_oval(MIDDLE + Vector2(reach, 0).rotate(turn), along, across, turn + 22), colour)
    canvas.circle(MIDDLE, 1.8, style.ORANGE)
