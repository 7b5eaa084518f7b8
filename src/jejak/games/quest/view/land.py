"""The tiles that the hero walks on, and the water between them."""

from math import sin
from random import Random

from pygame import Vector2

from jejak.games.quest.rules import terrain as kinds
from jejak.games.quest.rules.terrain import GROUND, GROUND_ROW, WATER_LINE
from jejak.games.quest.rules.world import PLANK_HOLDS, World
from jejak.games.quest.view.themes import TILE, Theme
from jejak.games.window import Canvas, style

WOOD, DARK_WOOD = (196, 142, 82), (112, 72, 46)
RIM = 16  # a tile's sprite reaches this far past it, for grass and overhangs
PIECE = TILE + 2 * RIM, TILE + 2 * RIM
ROWS = 14


def draw(canvas: Canvas, world: World, theme: Theme, left: float, right: float, time: float) -> None:
    """Draw what lies between `left` and `right`, which are in stage units like the canvas."""
    _draw_water(canvas, theme, left, right, time)
    terrain = world.terrain
    for x in range(int(left // TILE) - 1, int(right // TILE) + 2):
        for y in range(ROWS - 1, 2, -1):
            if not (kind := terrain.at(x, y)) or not 0 <= x < terrain.width:
                continue
            if kind == GROUND:
                top, *sides = (terrain.at(x + dx, y + dy) != GROUND for dx, dy in ((0, -1), (-1, 0), (1, 0)))
                looks, depth = (x * 7 + y * 3 + x // 3) % 4, max(0, y - GROUND_ROW)
                if top or any(sides):
                    sprite = canvas.sprite(PIECE, paint_edge, theme, top, *sides, looks, depth)
                else:
                    sprite = canvas.sprite(
                        (TILE + 1,) * 2, _paint_soil, theme, looks, depth, background=theme.soil
                    )
            else:
                sprite = canvas.sprite(PIECE, _PAINTERS[kind])
            shake = 2 * sin(time * 60 + x) if (x, y) in world.trodden else 0
            canvas.stamp(sprite, ((x + 0.5) * TILE, (y + 0.5) * TILE + shake))
    for (x, y), seconds in world.trodden.items():
        if 0 < (falling := seconds - PLANK_HOLDS) < 0.5:
            at = (x + 0.5) * TILE, (y + 0.5 + 14 * falling**2) * TILE
            canvas.stamp(canvas.sprite(PIECE, _paint_plank), at, angle=falling * 90, opacity=1 - 2 * falling)


def _draw_water(canvas: Canvas, theme: Theme, left: float, right: float, time: float) -> None:
    surface = WATER_LINE * TILE
    columns = range(int(left // 16) * 16, int(right) + 32, 16)
    for lower, colour, pace in ((-5, style.mix(theme.water, style.WHITE, 0.5), -2), (1, theme.water, 2.6)):
        crests = [(x, surface + lower + 3 * sin(x / 22 + time * pace)) for x in columns]
        canvas.polygon([*crests, (columns[-1], surface + 10), (columns[0], surface + 10)], colour)
    deep = style.mix(theme.water, style.NIGHT, 0.45)
    canvas.gradient((left, surface + 8, right - left, style.HEIGHT - surface), theme.water, deep)


def _paint_soil(canvas: Canvas, theme: Theme, looks: int, depth: int) -> None:
    soil = style.mix(theme.soil, style.NIGHT, 0.13 * depth)
    canvas.rect((0, 0, TILE + 1, TILE + 1), soil)
    random = Random(looks)
    for place in range(3):
        pebble = random.uniform(5, 30), 5 + place * 14 + random.uniform(0, 4), random.uniform(6, 13), 5
        canvas.rect(pebble, style.mix(soil, style.WHITE if place == looks else style.NIGHT, 0.12), 2.5)


def paint_edge(
    canvas: Canvas, theme: Theme, top: bool, left: bool, right: bool, looks: int, depth: int
) -> None:
    tile = canvas.moved((RIM - 0.5, RIM - 0.5))
    _paint_soil(tile, theme, looks, depth)
    for x in [0] * left + [TILE - 3] * right:
        tile.rect((x, 0, 4, TILE + 1), style.mix(theme.soil, style.NIGHT, 0.25 + 0.1 * depth))
    if not top:
        return
    under = style.mix(theme.grass, style.NIGHT, 0.22)
    for x in range(6, TILE, 12):
        tile.circle((x + 0.5, 12), 6.5, under)
    start, end = -3 if left else -8, TILE + (4 if right else 9)
    with tile.clip((-3 * left, -RIM, TILE + 1 + 3 * (left + right), TILE)):
        tile.rect((start, -1, end - start, 14), theme.grass, 6)
        tile.rect((start + 3, -1, end - start - 6, 3), style.mix(theme.grass, style.WHITE, 0.3), 1.5)
    if looks < 2 and not theme.sea:
        x = 14 + 18 * looks
        for lean in (-5, 0, 5):
            tile.polygon(
                [(x + lean / 2 - 2, 0), (x + lean, abs(lean) - 11), (x + lean / 2 + 2, 0)], theme.grass
            )
        if looks:
            tile.circle((x, -11), 2.6, (255, 236, 240))


def _paint_bamboo(canvas: Canvas) -> None:
    tile = canvas.moved((RIM, RIM))
    for top, colour in ((7, (150, 132, 52)), (0, (222, 200, 96))):
        tile.rect((-2, top - 1, TILE + 4, 10), (84, 72, 34), 4)
        tile.rect((-1, top, TILE + 2, 8), colour, 3)
    tile.rect((2, 1, TILE - 4, 2), (248, 236, 164))
    tile.rect((21, -2, 6, 19), DARK_WOOD, 2)


def _paint_plank(canvas: Canvas) -> None:
    tile = canvas.moved((RIM, RIM))
    tile.rect((1, 0, TILE - 2, 12), (222, 178, 134), 2, (74, 50, 40), 1.5)
    tile.line([(22, 1), (26, 5), (21, 8), (25, 12)], (74, 50, 40), 1.5)
    for x in (7, 41):
        tile.circle((x, 6), 1.5, (74, 50, 40))


def _paint_crate(canvas: Canvas) -> None:
    tile = canvas.moved((RIM, RIM))
    tile.rect((0, 0, TILE, TILE), WOOD, 3, DARK_WOOD, 2)
    tile.rect((7, 7, TILE - 14, TILE - 14), style.mix(WOOD, DARK_WOOD, 0.45))
    for start, end in (((8, 8), (40, 40)), ((40, 8), (8, 40))):
        tile.line([start, end], WOOD, 6)


def _paint_mushroom(canvas: Canvas) -> None:
    tile = canvas.moved((RIM, RIM))
    tile.rect((14, 18, 20, 31), (246, 232, 206), 6, (190, 164, 134), 1.5)
    with tile.clip((-RIM, -RIM, PIECE[0], RIM + 20)):
        tile.ellipse((-6, -3, 60, 46), (232, 78, 84))
    tile.rect((-6, 17, 60, 8), (190, 54, 70), 4)
    for x, y, radius in ((8, 11, 4), (24, 6, 5), (40, 12, 4)):
        tile.circle((x, y), radius, (255, 240, 226))


def _paint_thorns(canvas: Canvas) -> None:
    tile = canvas.moved((RIM, RIM))
    for x in (12, 36):
        root = Vector2(x, TILE)
        for angle in (-62, 62, -30, 30, 0):
            way = Vector2(0, -1).rotate(angle)
            tip, side = root + way * (25 - abs(angle) / 8), way.rotate(90)
            tile.polygon([root + side * 5, tip, root - side * 5], (92, 34, 58))
            tile.polygon([tip - way * 9 + side * 2, tip, tip - way * 9 - side * 2], (255, 206, 196))


_PAINTERS = {
    kinds.BAMBOO: _paint_bamboo,
    kinds.PLANK: _paint_plank,
    kinds.CRATE: _paint_crate,
    kinds.MUSHROOM: _paint_mushroom,
    kinds.THORNS: _paint_thorns,
}
