"""A search on a map as an animated GIF."""

from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from typing import Any

import numpy as np

from jejak.draw.map import MapDrawing
from jejak.draw.map_scene import DETAIL_SIDE, GOAL, INK, ROUTE, START, WHITE, Colour
from jejak.extras import needs_extra
from jejak.grid import Grid, Tile
from jejak.search import Trace
from jejak.teach.history import lives
from jejak.teach.map_window import goals_of, window_on
from jejak.teach.wording import Wording
from jejak.texts import page as texts
from jejak.texts.search import NAMES

with needs_extra("pictures"):
    from PIL import Image, ImageDraw, ImageFont

MOST_FRAMES = 120
LONGER_SIDE, LEAST_WIDTH, CAPTION_HEIGHT = 640, 420, 30  # pixels
_TINTS = np.array([(0, 0, 0, 0), (77, 143, 220, 90), (154, 98, 214, 90), (255, 200, 50, 155)], np.uint8)
_FORWARD, _WAITING = 1, 3  # places in _TINTS
_CURRENT, _DIAMOND = (29, 52, 97), (163, 95, 0)
_LAST_FRAME_MS = 2500


def animation_gif(trace: Trace[Any], grid: Grid, language: str = "en") -> bytes:
    """A frame a step; a long search shows evenly spaced steps. The last frame has the route."""
    film = _Film(trace, grid, language)
    steps = np.unique(
        np.linspace(0, len(trace), min(len(trace) + 1, MOST_FRAMES)).round().astype(int)
    ).tolist()
    # One palette for all frames, so that what does not change is not stored again.
    samples = np.vstack([np.asarray(film.frame(step)) for step in (0, len(trace) // 2, len(trace))])
    palette = Image.fromarray(samples).quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (film.frame(step).quantize(palette=palette, dither=Image.Dither.NONE) for step in steps)
    pause = int(np.clip(round(8000 / len(steps), -1), 70, 600))
    file = BytesIO()
    durations = [pause] * len(rest) + [_LAST_FRAME_MS]
    first.save(
        file, "GIF", save_all=True, append_images=rest, duration=durations if rest else _LAST_FRAME_MS, loop=0
    )
    return file.getvalue()


class _Film:
    def __init__(self, trace: Trace[Any], grid: Grid, language: str) -> None:
        self.trace, self.words = trace, Wording(trace, language)
        nodes = [life for life in lives(trace).values() if life.child.fate.enters]
        self.goals = goals_of(trace.problem)
        tiles = [life.child.state for life in nodes]
        self.window = x, y, width, height = window_on(grid, [trace.problem.start, *tiles, *self.goals])
        self.tiles = np.array(tiles, int).reshape(-1, 2) - (x, y)
        facts = [(life.born, life.gone, life.taken, life.backward) for life in nodes]
        self.born, self.gone, self.taken, self.backward = np.array(facts, int).reshape(-1, 4).T
        self.rounds = np.array(
            [0, *(n for n, step in enumerate(trace.steps, 1) if step.roots and step.round)]
        )

        side = max(width, height)
        self.scale = min(LONGER_SIDE // side, 48) or LONGER_SIDE / side
        self.size = max(round(width * self.scale), 1), max(round(height * self.scale), 1)
        drawing = MapDrawing(grid, avoid=getattr(trace.problem, "avoid", ()))
        if max(grid.shape) <= DETAIL_SIDE:
            left, top, right, bottom = (int(self.scale) * each for each in (x, y, x + width, y + height))
            self.ground = drawing.image(int(self.scale)).crop((left, top, right, bottom)).convert("RGBA")
        else:
            self.ground = self._stretched(drawing.colours()[y : y + height, x : x + width]).convert("RGBA")
        self.radius = max(0.4 * self.scale, 7)
        self.letter_font, self.caption_font = (
            ImageFont.load_default(1.4 * self.radius),
            ImageFont.load_default(15),
        )

    def frame(self, step: int) -> Image.Image:
        known = (self.born >= self.rounds[self.rounds <= step][-1]) & (self.born <= step)
        waiting = known & (self.gone > step)
        expanded = known & ~waiting & (self.taken > 0)
        kinds = np.zeros((self.window.height, self.window.width), np.uint8)
        kinds[self.tiles[expanded, 1], self.tiles[expanded, 0]] = _FORWARD + self.backward[expanded]
        kinds[self.tiles[waiting, 1], self.tiles[waiting, 0]] = _WAITING
        tints = Image.fromarray(_TINTS[np.asarray(self._stretched(kinds))])
        picture = Image.alpha_composite(self.ground, tints).convert("RGB")

        pen = ImageDraw.Draw(picture)
        for x, y in ((self.tiles[waiting] + 0.5) * self.scale).tolist():
            pen.regular_polygon((x, y, max(0.26 * self.scale, 1.2)), 4, 45, _DIAMOND)
        self._trail(pen, step)
        for goal in self.goals:
            self._badge(pen, goal, "G", GOAL, self.radius / 4)
        self._badge(pen, self.trace.problem.start, "S", START, self.radius)
        return self._captioned(picture, step)

    def _trail(self, pen: ImageDraw.ImageDraw, step: int) -> None:
        """The way to the step's tile, with a ring round it; or at the end, the route."""
        tiles, colour, width = self.trace.route.states, ROUTE, max(round(self.scale / 5), 3)
        if step < len(self.trace) or not tiles:
            if not step:
                return
            tiles = [node.state for node in self.trace.steps[step - 1].node.path()]
            colour, width = _CURRENT, max(round(self.scale / 10), 2)
            pen.circle(self._centre(tiles[-1]), self.radius, outline=colour, width=width)
        for a, b in _walked(tiles):
            pen.line([self._centre(a), self._centre(b)], colour, width)
            pen.circle(self._centre(b), max(width / 2 - 1, 0), colour)

    def _badge(
        self, pen: ImageDraw.ImageDraw, tile: Tile, letter: str, colour: Colour, rounding: float
    ) -> None:
        (x, y), radius = self._centre(tile), self.radius
        pen.rounded_rectangle((x - radius, y - radius, x + radius, y + radius), rounding, colour)
        pen.text((x, y), letter, WHITE, self.letter_font, anchor="mm")

    def _captioned(self, picture: Image.Image, step: int) -> Image.Image:
        sheet = Image.new("RGB", (max(picture.width, LEAST_WIDTH), picture.height + CAPTION_HEIGHT), WHITE)
        sheet.paste(picture, ((sheet.width - picture.width) // 2, 0))
        pen, middle, language = (
            ImageDraw.Draw(sheet),
            picture.height + CAPTION_HEIGHT / 2,
            self.words.language,
        )
        pen.text((8, middle), NAMES[self.trace.algorithm](language), INK, self.caption_font, anchor="lm")
        counter = texts.STEP_OF(language, step=step, steps=len(self.trace))
        pen.text((sheet.width - 8, middle), counter, INK, self.caption_font, anchor="rm")
        return sheet

    def _centre(self, tile: Tile) -> tuple[float, float]:
        return (tile[0] - self.window.x + 0.5) * self.scale, (tile[1] - self.window.y + 0.5) * self.scale

    def _stretched(self, tiles: Any) -> Image.Image:
        return Image.fromarray(tiles).resize(self.size, Image.Resampling.NEAREST)


def _walked(tiles: list[Tile]) -> Iterator[tuple[Tile, Tile]]:
    """The moves between neighbours: all but those through a portal or a tunnel."""
    return ((a, b) for a, b in pairwise(tiles) if abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1)
