"""Everything made of ink: the enemies and the flood."""

from math import sin, tau

from pygame import Vector2

from jejak.games.quest.rules.foes import Blot, Burr, Foe, GreatBlot, Moth, Pot
from jejak.games.quest.view.themes import TILE
from jejak.games.window import Canvas, Colour, Point, style

INK, SHINE, EDGE = (40, 26, 74), (112, 88, 176), (196, 176, 255)
SIZE = 76, 68
FRAMES = 8


def draw_foe(canvas: Canvas, foe: Foe) -> None:
    frame = int(foe.age * (18 if foe.hunting or isinstance(foe, Moth) else 8)) % FRAMES
    great, warning = isinstance(foe, GreatBlot), foe.agent.state == "warn"
    feet = foe.x * TILE + 2 * sin(foe.age * 70) * warning, foe.y * TILE + 3
    colour = (150, 214, 255) if foe.since_hit < 0.08 else INK
    sized = canvas.moved((0, 0), 2.5 if great else 1)
    sprite = sized.sprite(SIZE, PAINTERS[type(foe)], frame, foe.hunting, colour)
    canvas.stamp(sprite, feet, "midbottom", flip=foe.facing < 0)
    above = foe.x * TILE, (foe.y - foe.height) * TILE - (44 if great else 20)
    if warning:
        canvas.circle((above[0], above[1] - 14), 11, style.RED, style.WHITE, 2)
        canvas.text("!", (above[0], above[1] - 14), 16, style.WHITE, "center", "bold")
    if foe.health < foe.toughness:
        half = foe.width * TILE / 2
        canvas.bar((above[0] - half, above[1], 2 * half, 6), foe.health / foe.toughness, style.RED)


def _blob(canvas: Canvas, outline: list[Vector2], colour: Colour) -> None:
    canvas.line([*outline, outline[0]], EDGE, 2.6)
    canvas.polygon(outline, colour)


def _eyes(canvas: Canvas, middle: Point, angry: bool, colour: Colour, size: float = 1) -> None:
    face = canvas.moved(middle, size)
    for side in (-1, 1):
        face.ellipse((side * 7 - 5, -6, 10, 12), (255, 226, 130) if angry else style.WHITE)
        face.circle((side * 7 + 1.8, 1), 2.6, INK)
        if angry:
            face.polygon([(side * 14, -8), (0, -8), (0, -1)], colour)


def _paint_blot(canvas: Canvas, frame: int, angry: bool, colour: Colour) -> None:
    turn = tau * frame / FRAMES
    half, height = 23 + 2 * sin(turn), 36 - 2.5 * sin(turn)
    arc = (Vector2(1, 0).rotate(-step * 10) for step in range(19))
    dome = [Vector2(38 + half * at.x, 60 + height * at.y) for at in arc]
    skirt = [
        Vector2(38 - half - 3 + step * (half + 3) / 8, 63 + 2 * sin(step * 1.5 + turn)) for step in range(17)
    ]
    dome[10:11] = [dome[9] + Vector2(-9 + 2 * sin(turn), -9)]  # the tip of a drop
    _blob(canvas, dome + skirt, colour)
    canvas.ellipse((22, 38 + sin(turn), 6, 10), SHINE)
    _eyes(canvas, (43, 45 + sin(turn)), angry, colour)


def _paint_great_blot(canvas: Canvas, frame: int, angry: bool, colour: Colour) -> None:
    _paint_blot(canvas, frame, True, colour)
    bob = 2.5 * sin(tau * frame / FRAMES)
    canvas.rect((36, 54, 17, 6), (150, 40, 76), 3)
    for x in (38, 43, 48):
        canvas.polygon([(x, 54), (x + 3.5, 54), (x + 1.7, 57.5)], style.WHITE)
    crown = (32, 27), (30, 15), (36, 20), (41, 12), (45, 21), (52, 17), (48, 28)
    canvas.polygon([(x, y + bob) for x, y in crown], style.GOLD)


def _paint_burr(canvas: Canvas, frame: int, angry: bool, colour: Colour) -> None:
    middle = Vector2(38, 43)
    spikes = [
        middle + Vector2(16 if n % 2 else 24, 0).rotate(n * 15 + frame * 30 / FRAMES) for n in range(24)
    ]
    canvas.line([*spikes, spikes[0]], (255, 130, 150), 2.6)
    canvas.polygon(spikes, colour)
    _eyes(canvas, (41, 43), angry, colour, 0.85)


def _paint_moth(canvas: Canvas, frame: int, angry: bool, colour: Colour) -> None:
    beat = 30 * sin(tau * frame / FRAMES)
    for side in (-1, 1):
        shape = ((0, 0), (14, -17), (30, -13), (29, -2), (20, 2), (22, 10), (12, 11))
        wing = [Vector2(38 + side * at.x, 48 + at.y) for at in (Vector2(p).rotate(beat - 14) for p in shape)]
        _blob(canvas, wing, style.mix(colour, SHINE, 0.6))
        canvas.circle(wing[1].lerp(wing[3], 0.5), 3.5, style.PINK)
        canvas.line([(38 + side * 3, 40), (38 + side * 7, 30)], EDGE, 1.5)
    canvas.circle((38, 50), 12.5, colour, EDGE, 1.3)
    _eyes(canvas, (39, 50), angry, colour, 0.7)


def _paint_pot(canvas: Canvas, frame: int, angry: bool, colour: Colour) -> None:
    canvas.circle((38, 21 + 2 * sin(tau * frame / FRAMES)), 7, colour, EDGE, 1.2)
    canvas.rect((28, 22, 20, 14), (178, 206, 226), 2)
    canvas.rect((15, 31, 46, 35), (178, 206, 226), 11, INK, 1.3)
    canvas.rect((19, 37, 38, 25), colour, 8)
    canvas.rect((25, 20, 26, 6), style.GOLD, 3, INK, 1.2)
    _eyes(canvas, (40, 49), angry, colour, 0.9)


PAINTERS = {
    Blot: _paint_blot,
    Burr: _paint_burr,
    Moth: _paint_moth,
    Pot: _paint_pot,
    GreatBlot: _paint_great_blot,
}


def draw_flood(canvas: Canvas, front: float, left: float, time: float) -> None:
    """A wave that curls over, with its face at `front`."""
    if front + 120 < left:
        return
    for lead, top, colour in ((16, 128, EDGE), (8, 136, SHINE), (-8, 154, INK)):
        face = [
            (front + lead + 9 * sin(y / 26 + time * 7 + lead) + 70 * max(0, 1 - abs(y - 215) / 95) ** 0.7, y)
            for y in range(top, style.HEIGHT + 16, 12)
        ]
        behind = range(int(face[0][0] - left) // 30 + 2, 0, -1)
        back = [
            (face[0][0] - n * 30, top + 7 * sin(n - time * 5) - 26 * sin(min(3.1, n / 2.5))) for n in behind
        ]
        canvas.polygon([*back, *face, (min(left, front) - 60, style.HEIGHT + 16)], colour)
    for bubble in range(9):
        at = front - 40 - bubble * 47 % 300, style.HEIGHT - (time * 70 + bubble * 131) % 440
        canvas.circle(at, 5 + bubble % 3 * 3, None, SHINE, 2)
    _eyes(canvas, (front - 56, 260 + 8 * sin(time * 3)), True, INK, 3.6)
