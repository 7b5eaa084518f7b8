"""The score, and who the ghosts are."""

from pygame import FRect

from jejak.games.chase import art
from jejak.games.chase.rules import LEVELS, Rules
from jejak.games.window import Canvas, Host, Point, style
from jejak.texts import chase as texts

SCORE = FRect(16, 16, 276, 320)
PRIZES = FRect(16, 348, 276, 276)
GHOSTS = FRect(988, 16, 276, 608)
STRIP = FRect(700, 16, 564, 56)


def draw_sides(canvas: Canvas, host: Host, rules: Rules, time: float) -> None:
    room = canvas.panel(SCORE).inflate(-12, -12)
    canvas.stat(host.say(texts.SCORE), rules.score, room.topleft, style.GOLD, 44)
    canvas.stat(host.say(texts.LEVEL), f"{rules.level + 1} / {len(LEVELS)}", (room.x, room.y + 88))
    canvas.stat(host.say(texts.SPARKS), len(rules.sparks), (room.centerx - 10, room.y + 88))
    canvas.bar((room.x, room.y + 148, room.width, 8), 1 - len(rules.sparks) / len(rules.arena.sparks))
    canvas.stat(host.say(texts.LIVES), "", (room.x, room.y + 174))
    _draw_lives(canvas, rules, (room.x + 18, room.y + 216), 42)
    canvas.stat(host.say(texts.LANTERN), "", (room.x, room.y + 248))
    fright = max(map(rules.fright_left, rules.ghosts)) / rules.difficulty.frightened
    canvas.bar((room.x, room.y + 272, room.width, 8), fright, style.ORANGE)
    _draw_prizes(canvas, host)
    _draw_ghosts(canvas, host, rules, time)


def draw_strip(canvas: Canvas, host: Host, rules: Rules) -> None:
    """The score in little room, beside the AI view."""
    room = canvas.panel(STRIP).move(4, -5)
    level = f"{rules.level + 1} / {len(LEVELS)}"
    figures = (texts.SCORE, rules.score), (texts.LEVEL, level), (texts.SPARKS, len(rules.sparks))
    for place, (label, value) in enumerate(figures):
        canvas.stat(
            host.say(label), value, (room.x + place * 105, room.y), style.TEXT if place else style.GOLD, 20
        )
    _draw_lives(canvas, rules, (room.right - 170, STRIP.centery), 36)


def _draw_lives(canvas: Canvas, rules: Rules, first: Point, gap: float) -> None:
    for life in range(rules.lives):
        canvas.stamp(
            canvas.sprite(art.FIGURE, art.paint_firefly, 1), (first[0] + life * gap, first[1]), angle=-90
        )


def _draw_prizes(canvas: Canvas, host: Host) -> None:
    room = canvas.panel(PRIZES, host.say(texts.GATHER))
    large = canvas.moved((0, 0), 2)
    sprites = (
        large.sprite((16, 16), art.paint_spark, 0),
        canvas.sprite(art.FIGURE, art.paint_lantern),
        canvas.sprite(art.FIGURE, art.paint_flower),
    )
    for place, (sprite, (name, use)) in enumerate(zip(sprites, texts.PRIZES, strict=True)):
        top = room.y + 4 + place * 76
        canvas.stamp(sprite, (room.x + 22, top + 26))
        canvas.text(host.say(name), (room.x + 56, top), 16, face="bold")
        canvas.paragraph(host.say(use), (room.x + 56, top + 23), room.width - 56, 13, style.MUTED)


def _draw_ghosts(canvas: Canvas, host: Host, rules: Rules, time: float) -> None:
    room = canvas.panel(GHOSTS, host.say(texts.GHOSTS))
    for place, (ghost, colour) in enumerate(zip(rules.ghosts, art.GHOST_COLOURS, strict=True)):
        card = FRect(room.x, room.y + 2 + place * 142, room.width, 132)
        canvas.rect(card, style.BACKGROUND, 10)
        portrait = canvas.moved((card.x + 42, card.y + 40), 1.5)
        mood = {"frightened": "afraid", "eaten": "spent"}.get(ghost.state, "fierce")
        flicker = int(time * 8 + place * 3) % art.FLICKERS
        portrait.stamp(portrait.sprite(art.FIGURE, art.paint_ghost, place, flicker, (0, 0), mood), (0, 0))
        canvas.text(ghost.temper.name, (card.x + 84, card.y + 16), 22, colour, face="bold")
        canvas.text(host.say(texts.STATES[ghost.state]), (card.x + 84, card.y + 46), 14)
        canvas.paragraph(
            host.say(texts.AIMS[place]), (card.x + 14, card.y + 82), card.width - 28, 13, style.MUTED
        )
