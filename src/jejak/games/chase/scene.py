"""Draws the maze and everything in it, on a canvas on which a tile is `art.TILE` units."""

from math import sin

from pygame import Vector2

from jejak.games.chase import art
from jejak.games.chase.ghosts import Ghost
from jejak.games.chase.rules import Phase, Rules
from jejak.games.window import Canvas, Point, style

WARNING_SECONDS = 2


def centre(position: Point) -> tuple[float, float]:
    return (position[0] + 0.5) * art.TILE, (position[1] + 0.5) * art.TILE


def size_of(rules: Rules) -> tuple[int, int]:
    return rules.arena.grid.width * art.TILE, rules.arena.grid.height * art.TILE


def draw_ground(canvas: Canvas, rules: Rules, time: float) -> None:
    arena, floor = rules.arena, art.STONES[rules.level].floor
    canvas.stamp(
        canvas.sprite(size_of(rules), art.paint_maze, arena.rows, rules.level, background=floor),
        (0, 0),
        "topleft",
    )
    for home in set(arena.homes):
        canvas.circle(centre(home), 11, None, style.fade(style.VIOLET, 0.35), 1.5)
    canvas.glow(centre(rules.player.position), 110, style.fade(art.LIGHT, 0.3))
    for twinkle in range(4):
        spots = [centre((x, y)) for x, y in rules.sparks if (x + 3 * y + int(time * 5)) % 4 == twinkle]
        canvas.stamp_each(canvas.sprite((16, 16), art.paint_spark, twinkle), spots)


def draw_figures(canvas: Canvas, rules: Rules, time: float, angle: float) -> None:
    """`angle` is where the firefly points, in degrees."""
    for tile in rules.lanterns:
        canvas.glow(centre(tile), round(34 + 5 * sin(time * 4)), style.fade(style.ORANGE, 0.6))
        canvas.stamp(canvas.sprite(art.FIGURE, art.paint_lantern), centre(tile), angle=7 * sin(time * 2.5))
    if rules.flower and not _blinks(rules.flower_left):
        canvas.glow(centre(rules.flower), 36, style.fade(style.PINK, 0.6))
        canvas.stamp(canvas.sprite(art.FIGURE, art.paint_flower), centre(rules.flower), angle=time * 50)
    if rules.phase not in (Phase.CLEARED, Phase.WON):
        for place, ghost in reversed(list(enumerate(rules.ghosts))):
            _draw_ghost(canvas, rules, place, ghost, time)
    if rules.phase is not Phase.LOST:
        _draw_firefly(canvas, rules, time, angle)


def _blinks(seconds_left: float) -> bool:
    return seconds_left < WARNING_SECONDS and seconds_left % 0.4 < 0.16


def _draw_ghost(canvas: Canvas, rules: Rules, place: int, ghost: Ghost, time: float) -> None:
    afraid = ghost.state == "frightened" and not _blinks(rules.fright_left(ghost))
    mood = "spent" if ghost.state == "eaten" else "afraid" if afraid else "fierce"
    at = Vector2(centre(ghost.position)) + Vector2(0, 1.5 * sin(time * 5 + place * 2) - 4)
    if ghost.dangerous:
        canvas.glow(at, 40, style.fade(art.GHOST_COLOURS[place], 0.45))
    flicker = int(time * 12 + place * 3) % art.FLICKERS
    sprite = canvas.sprite(art.FIGURE, art.paint_ghost, place, flicker, ghost.heading, mood)
    canvas.stamp(sprite, at, opacity=1 - 0.6 * min(1, max(0, ghost.resting)))


def _draw_firefly(canvas: Canvas, rules: Rules, time: float, angle: float) -> None:
    at = centre(rules.player.position)
    sprite = canvas.sprite(art.FIGURE, art.paint_firefly, int(time * 30) % art.FLICKERS)
    if rules.phase is Phase.CAUGHT:
        canvas.stamp(sprite, at, angle=angle + rules.clock * 900, zoom=max(0.05, 1 - rules.clock))
        return
    mighty = any(ghost.state == "frightened" for ghost in rules.ghosts)
    canvas.glow(at, 56 if mighty else 30, style.fade(style.ORANGE if mighty else art.LIGHT, 0.7))
    canvas.stamp(sprite, at, angle=angle)
