"""The map of what the player has seen. The AI view uncovers all of it."""

from itertools import pairwise, takewhile

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Vector2

from jejak.games.maze.rules.hints import Hints
from jejak.games.maze.rules.level import MUD, WATER, Supply, Tile
from jejak.games.maze.view.cast import mood_ink
from jejak.games.maze.view.scene import tile_colours
from jejak.games.window import Canvas, style

MOST_TILES = 25  # across; the map of a larger maze scrolls
WALL, BLOCK, UNSEEN = (52, 58, 92), (110, 96, 110), (16, 18, 36)
FLOOR, SLOW = (168, 164, 172), {WATER: (80, 160, 205), MUD: (146, 102, 66)}
SUPPLIES = {Supply.GEM: style.PINK, Supply.AMMO: style.ORANGE, Supply.HEALTH: style.GREEN}


class Minimap:
    def __init__(self, hints: Hints) -> None:
        self._hints, self._world = hints, hints.world
        level = self._world.level
        self._ground = np.full((level.grid.width, level.grid.height, 3), WALL, np.uint8)
        for tile in level.tiles:
            colour = style.mix(
                SLOW.get(int(level.resistance[tile]), FLOOR), style.WHITE, level.floor[tile] * 0.22
            )
            self._ground[tile] = colour if level.moves[tile] else BLOCK
        self._seen = np.full_like(self._ground, UNSEEN)
        self._count_seen = 0

    def draw(self, canvas: Canvas, box: FRect, heading: float) -> None:
        grid = self._world.level.grid
        side = max(grid.width, grid.height)
        zoom = box.width / (side if self._hints.wave else min(side, MOST_TILES))
        area = FRect(0, 0, grid.width * zoom, grid.height * zoom)
        player = (Vector2(self._world.runner.position) + Vector2(0.5)) * zoom
        # Clamping keeps the box on the map, and centres it along a side where the map is the smaller.
        shown = box.move_to(center=player).clamp(area)
        with canvas.clip(box.inflate(8, 8)):
            self._draw_whole(canvas, area.move(box.x - shown.x, box.y - shown.y), zoom, heading)

    def _draw_whole(self, canvas: Canvas, area: FRect, zoom: float, heading: float) -> None:
        world, hints = self._world, self._hints
        canvas.image(pygame.surfarray.make_surface(self._pixels()), area, smooth=False)

        def spot(at: tuple[float, float]) -> Vector2:
            return Vector2(at[0] + 0.5, at[1] + 0.5) * zoom + area.topleft

        if not hints.wave or hints.wave.arrived:
            for here, there in self._known_steps():
                canvas.line([spot(here), spot(there)], style.ORANGE, 2.5)
        for tile, kind in world.supplies.items():
            if tile in world.seen:
                canvas.circle(spot(tile), max(2, zoom * 0.36), SUPPLIES[kind], style.NIGHT)
        if self._knows(world.level.exit):
            canvas.circle(spot(world.level.exit), 5, style.TEAL, style.WHITE, 1.5)
        for sentry in world.sentries:
            if hints.wave or sentry.tile in world.level.view_from(world.runner.tile):
                canvas.circle(spot(sentry.position(world.time)), 4.5, mood_ink(sentry), style.NIGHT, 1.5)
        for size, colour in ((9, style.NIGHT), (6.5, style.RED)):
            corners = [Vector2(size, 0).rotate_rad(heading + turn) for turn in (0, 2.4, -2.4)]
            canvas.polygon([spot(world.runner.position) + corner for corner in corners], colour)

    def _knows(self, tile: Tile) -> bool:
        return self._hints.wave is not None or tile in self._world.seen

    def _known_steps(self) -> list[tuple[Tile, Tile]]:
        return list(takewhile(lambda step: self._knows(step[1]), pairwise(self._hints.route)))

    def _pixels(self) -> NDArray[np.uint8]:
        seen = self._world.seen
        if len(seen) != self._count_seen:
            self._count_seen, where = len(seen), tuple(np.transpose(list(seen)))
            self._seen[where] = self._ground[where]
        pixels = (self._ground if self._hints.wave else self._seen).copy()
        for tile, colour in tile_colours(self._hints).items():
            pixels[tile] = colour
        return pixels
