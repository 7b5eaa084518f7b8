"""Drawing in stage units, at whatever resolution the window has."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import ceil

import pygame
from pygame import FRect, Rect, Surface, Vector2

from jejak.games.window import fonts, shapes, style
from jejak.games.window.fonts import Face
from jejak.games.window.style import Box, Colour, Point

LINE_SPACING = 1.4


class Canvas:
    """A surface, and where on it the units lie. An `anchor` is a point of a `pygame.Rect`, by name.

    Rectangles, circles, glows and text may be translucent; lines, ellipses and polygons are opaque.
    """

    def __init__(
        self, surface: Surface, scale: float = 1, origin: Point = (0, 0), *, smooth: bool = True
    ) -> None:
        self.surface = surface
        self.scale = scale
        self._x, self._y = origin[0], origin[1]
        self._smooth = smooth

    def pixel(self, point: Point) -> tuple[float, float]:
        return self._x + point[0] * self.scale, self._y + point[1] * self.scale

    def pixels(self, box: Box) -> Rect:
        """Boxes that touch in units touch in pixels too."""
        x, y = self.pixel((box[0], box[1]))
        left, top = round(x), round(y)
        return Rect(left, top, round(x + box[2] * self.scale) - left, round(y + box[3] * self.scale) - top)

    def unit(self, pixel: Point) -> tuple[float, float]:
        return (pixel[0] - self._x) / self.scale, (pixel[1] - self._y) / self.scale

    def moved(self, origin: Point, zoom: float = 1) -> "Canvas":
        """A canvas whose (0, 0) is at `origin`, and whose unit is `zoom` of this one's."""
        return Canvas(self.surface, self.scale * zoom, self.pixel(origin), smooth=self._smooth)

    @contextmanager
    def clip(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def rect(
        self,
        box: Box,
        fill: Colour | None,
        radius: float = 0,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        area = self.pixels(box)
        if area.width <= 0 or area.height <= 0:
            return
        if fill and len(fill) == 3 and not radius and not outline:
            self.surface.fill(fill, area.clip(self.surface.get_clip()))
        else:
            corner = min(round(radius * self.scale), min(area.size) // 2)
            self.surface.blit(shapes.rounded(area.size, corner, fill, outline, width * self.scale), area)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        across = max(1, round(2 * radius * self.scale))
        disc = shapes.rounded((across, across), ceil(across / 2), fill, outline, width * self.scale)
        self._blit(disc, centre, "center")

    def ellipse(self, box: Box, fill: Colour) -> None:
        """Its edge is smooth only inside a sprite."""
        pygame.draw.ellipse(self.surface, fill, self.pixels(box))

    def polygon(self, points: Sequence[Point], fill: Colour) -> None:
        corners = [self.pixel(point) for point in points]
        pygame.draw.polygon(self.surface, fill, corners)
        if self._smooth:
            pygame.draw.aalines(self.surface, fill, True, corners)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        """A line through `points`, with round joints."""
        if width * self.scale < 1.75:
            if len(points) > 1:
                draw = pygame.draw.aalines if self._smooth else pygame.draw.lines
                draw(self.surface, colour, False, [self.pixel(point) for point in points])
            return
        half = (width - 1 / self.scale) / 2  # a polygon covers its own outline, which is one pixel wide
        for start, end in pairwise(map(Vector2, points)):
            if start != end:
                side = (end - start).normalize().rotate(90) * half
                self.polygon([start + side, end + side, end - side, start - side], colour)
        if width * self.scale >= 3:
            for point in points:
                self.circle(point, width / 2, colour)

    def arrow(self, points: Sequence[Point], colour: Colour, width: float = 2, head: float = 9) -> None:
        tip = Vector2(points[-1])
        back = Vector2(points[-2]) - tip
        if back:
            back.scale_to_length(head)
            shaft = [point for point in points[1:] if tip.distance_to(point) > head]
            self.line([points[0], *shaft, tip + back * 0.8], colour, width)
            self.polygon([tip, tip + back.rotate(24), tip + back.rotate(-24)], colour)

    def glow(self, centre: Point, radius: float, colour: Colour) -> None:
        self._blit(shapes.glow(max(1, round(radius * self.scale)), colour), centre, "center")

    def gradient(self, box: Box, top: Colour, bottom: Colour) -> None:
        area = self.pixels(box)
        self.surface.blit(shapes.gradient(area.size, top, bottom), area)

    def text(
        self,
        text: object,
        at: Point,
        size: float = 16,
        colour: Colour = style.TEXT,
        anchor: str = "topleft",
        face: Face = "regular",
        fit: float | None = None,
    ) -> FRect:
        """Draw one line, made smaller if it is wider than `fit`, and return its box."""
        line, pixels = str(text), round(size * self.scale)
        if fit and (wide := fonts.width_of(line, face, pixels)) > fit * self.scale:
            pixels = int(pixels * fit * self.scale / wide)
        area = self._blit(fonts.render(line, face, pixels, colour), at, anchor)
        return FRect(self.unit(area.topleft), (area.width / self.scale, area.height / self.scale))

    def text_width(self, text: str, size: float = 16, face: Face = "regular") -> float:
        return fonts.width_of(text, face, round(size * self.scale)) / self.scale

    def wrap(self, text: str, width: float, size: float = 16, face: Face = "regular") -> tuple[str, ...]:
        return fonts.wrap(text, face, round(size * self.scale), round(width * self.scale))

    def paragraph(
        self,
        text: str,
        at: Point,
        width: float,
        size: float = 16,
        colour: Colour = style.TEXT,
        anchor: str = "topleft",
        face: Face = "regular",
    ) -> float:
        """Draw wrapped text, and return the y just below it."""
        y = at[1]
        for line in self.wrap(text, width, size, face):
            self.text(line, (at[0], y), size, colour, anchor, face, fit=width)
            y += size * LINE_SPACING
        return y

    def panel(self, box: Box, title: str = "", fill: Colour = style.PANEL) -> FRect:
        """Draw a card, and return the room inside it, below the title."""
        self.rect(box, fill, 12, style.RAISED)
        room = FRect(box[0] + 14, box[1] + 12, box[2] - 28, box[3] - 24)
        if title:
            self.text(title.upper(), (room.x, room.y - 2), 12, style.MUTED, face="bold", fit=room.width)
            room.y, room.height = room.y + 22, room.height - 22
        return room

    def stat(
        self, label: str, value: object, at: Point, colour: Colour = style.TEXT, size: float = 26
    ) -> None:
        """A small label with a large value below it."""
        self.text(label.upper(), at, 12, style.MUTED, face="bold")
        self.text(value, (at[0], at[1] + 14), size, colour, face="bold")

    def bar(self, box: Box, share: float, colour: Colour = style.GOLD) -> None:
        self.rect(box, style.RAISED, box[3] / 2)
        self.rect((box[0], box[1], box[2] * min(1, share), box[3]), colour, box[3] / 2)

    def keycap(self, key: str, midleft: Point) -> FRect:
        cap = FRect(midleft[0], midleft[1] - 11, max(22, self.text_width(key, 12, "bold") + 14), 22)
        self.rect(cap, style.RAISED, 5, style.LINE)
        self.text(key, cap.center, 12, style.TEXT, "center", "bold")
        return cap

    def sprite(
        self, size: Point, paint: Callable[..., None], *values: Hashable, background: Colour | None = None
    ) -> Surface:
        """What `paint(canvas, *values)` draws on a canvas of `size`, with smooth edges, for `stamp`.

        It is painted once for each set of values and each scale. A `background` makes it opaque and faster.
        """
        pixels = max(1, round(size[0] * self.scale)), max(1, round(size[1] * self.scale))

        def make() -> Surface:
            area = pixels[0] * pixels[1]
            times = 3 if area < 20_000 else 2 if area < 200_000 else 1
            large = Surface((pixels[0] * times, pixels[1] * times), 0 if background else pygame.SRCALPHA, 32)
            large.fill(background or (0, 0, 0, 0))
            paint(Canvas(large, self.scale * times, smooth=times == 1), *values)
            return large if times == 1 else shapes.shrink(large, times)

        return shapes.cached((paint, values, pixels, self.scale, background), make)

    def stamp(
        self,
        sprite: Surface,
        at: Point,
        anchor: str = "center",
        *,
        angle: float = 0,
        zoom: float = 1,
        opacity: float = 1,
        flip: bool = False,
    ) -> None:
        """Draw a sprite, turned clockwise by `angle` degrees."""
        if flip:
            sprite = pygame.transform.flip(sprite, True, False)
        if angle or zoom != 1:
            sprite = pygame.transform.rotozoom(sprite, -angle, zoom)
        if opacity < 1:
            sprite = sprite.copy()
            sprite.set_alpha(max(0, round(255 * opacity)))
        self._blit(sprite, at, anchor)

    def stamp_each(self, sprite: Surface, centres: Iterable[Point]) -> None:
        """Draw one sprite in many places, faster than `stamp` would."""
        scale, left, top = self.scale, self._x - sprite.width / 2 + 0.5, self._y - sprite.height / 2 + 0.5
        self.surface.fblits([(sprite, (left + at[0] * scale, top + at[1] * scale)) for at in centres])

    def image(self, picture: Surface, box: Box, *, smooth: bool = True) -> None:
        """Stretch any surface over `box`. This scales on every call: put a still picture in a sprite."""
        area = self.pixels(box)
        if picture.size != area.size:
            scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
            picture = scale(picture, area.size)
        self.surface.blit(picture, area)

    def _blit(self, picture: Surface, at: Point, anchor: str) -> Rect:
        x, y = self.pixel(at)
        area = picture.get_rect()
        setattr(area, anchor, (round(x), round(y)))
        self.surface.blit(picture, area)
        return area
