"""Tiles, their wooden frame, and stars."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from jejak.games.window import Canvas, Colour, Point, style

_WOOD, _GROOVE = (124, 78, 50), (44, 28, 30)
_ROWS = (style.GOLD, style.ORANGE, style.PINK, style.VIOLET, style.TEAL)


@lru_cache(3)
def painted(painting: Callable[[Canvas], None], side: int = 900) -> Surface:
    picture = Surface((side, side), 0, 32)
    painting(Canvas(picture, side / 100))
    return picture


def paint_frame(canvas: Canvas, side: float, border: float) -> None:
    canvas.rect((0, 0, side, side), _WOOD, 16, style.mix(_WOOD, style.GOLD, 0.35), 2)
    canvas.rect((border - 4, border - 4, side - 2 * border + 8, side - 2 * border + 8), _GROOVE, 10)
    inlay, middle, count = style.mix(_WOOD, style.GOLD, 0.55), border / 2 - 1.5, round(side / 22)
    for step in range(1, count):
        along = side * step / count
        for x, y in ((along, middle), (along, side - middle), (middle, along), (side - middle, along)):
            if step % 2:
                canvas.polygon([(x - 4, y), (x, y - 4), (x + 4, y), (x, y + 4)], inlay)
            else:
                canvas.circle((x, y), 1.5, inlay)


def paint_number_tile(canvas: Canvas, tile: int, size: int, side: float) -> None:
    """Each row of the goal has its own colour, under four petals as on a kawung cloth."""
    colour = _ROWS[(tile - 1) // size]
    canvas.rect((2, 2, side - 4, side - 4), style.mix(colour, style.NIGHT, 0.4), side / 12)
    canvas.rect((2, 2, side - 4, side * 0.96 - 4), colour, side / 12)
    centre = Vector2(side / 2, side * 0.48)
    for corner in range(4):
        petal = [
            Vector2(0.3, 0) + Vector2(1, 0).rotate(turn).elementwise() * Vector2(0.22, 0.12)
            for turn in range(0, 360, 15)
        ]
        canvas.polygon(
            [centre + point.rotate(45 + 90 * corner) * side for point in petal],
            style.mix(colour, style.WHITE, 0.25),
        )
    canvas.text(tile, centre, side * 0.44, style.NIGHT, "center", "bold")


def paint_picture_tile(canvas: Canvas, tile: int, size: int, side: float, picture: Surface) -> None:
    row, column = divmod(tile - 1, size)
    piece, box = picture.width // size, (2, 2, side - 4, side - 4)
    canvas.rect(box, style.WHITE, side / 16)
    area = canvas.pixels(box)
    cut = pygame.transform.smoothscale(
        picture.subsurface(column * piece, row * piece, piece, piece), area.size
    )
    canvas.surface.blit(cut, area, special_flags=pygame.BLEND_RGB_MULT)  # keeps the round corners
    if side > 50:
        canvas.circle((22, 22), 15, (*style.NIGHT, 184))
        canvas.text(tile, (22, 22), 17, style.WHITE, "center", "bold")


def draw_tile(
    canvas: Canvas, centre: Point, tile: int, size: int, side: float, picture: Surface | None
) -> None:
    if picture is None:
        sprite = canvas.sprite((side, side), paint_number_tile, tile, size, side)
    else:
        sprite = canvas.sprite((side, side), paint_picture_tile, tile, size, side, picture)
    canvas.stamp(sprite, centre)


def paint_picture(canvas: Canvas, picture: Surface, side: float) -> None:
    canvas.image(picture, (0, 0, side, side))


def draw_star(canvas: Canvas, centre: Point, radius: float, colour: Colour) -> None:
    spikes = [Vector2(0, -radius * (0.48 if point % 2 else 1)).rotate(36 * point) for point in range(10)]
    canvas.polygon([spike + centre for spike in spikes], colour)
