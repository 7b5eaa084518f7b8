"""Smooth-edged shapes as cached surfaces. Everything here is measured in pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Literal

import numpy as np
import pygame
from PIL import Image
from pygame import Surface

from jejak.games.window.style import Colour

CACHE_PIXELS = 24_000_000
OVERSAMPLE = 3


class _Cache:
    """Surfaces by key. When they hold too many pixels, the one unused for longest goes."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._pixels = 0

    def __call__(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        made = self._surfaces[key] = make()
        self._pixels += self._weight(made)
        while self._pixels > CACHE_PIXELS:
            self._pixels -= self._weight(self._surfaces.popitem(last=False)[1])
        return made

    @staticmethod
    def _weight(surface: Surface) -> int:
        return surface.width * surface.height + 1024


cached = _Cache()


def shrink(large: Surface, times: int) -> Surface:
    """Average blocks of pixels. `smoothscale` would dull flat colours and leave a dark fringe."""
    clear = large.get_flags() & pygame.SRCALPHA
    mode: Literal["RGBA", "RGB"] = "RGBA" if clear else "RGB"
    reduced = Image.frombytes(mode, large.size, pygame.image.tobytes(large, mode)).reduce(times)
    return pygame.image.frombytes(reduced.tobytes(), reduced.size, mode).convert(large)


def rounded(
    size: tuple[int, int], radius: int, fill: Colour | None, outline: Colour | None, width: float
) -> Surface:
    """A rounded rectangle. Only its corners are oversampled; its sides are stretched from between them."""
    corner = max(radius, round(width)) + 1
    core = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)

    def corners() -> Surface:
        large = Surface((core[0] * OVERSAMPLE, core[1] * OVERSAMPLE), pygame.SRCALPHA)
        for colour, thickness in ((fill, 0), (outline, max(1, round(width * OVERSAMPLE)))):
            if colour:
                pygame.draw.rect(large, colour, large.get_rect(), thickness, radius * OVERSAMPLE)
        return shrink(large, OVERSAMPLE)

    def stretched() -> Surface:
        small = cached(("corners", core, radius, fill, outline, width), corners)
        return _stretch(_stretch(small, 0, size[0], corner), 1, size[1], corner)

    return cached(("rounded", size, radius, fill, outline, width), stretched)


def _stretch(small: Surface, axis: int, length: int, middle: int) -> Surface:
    """Repeat the column (axis 0) or row (axis 1) at `middle` until the surface has that length."""
    extra = length - small.size[axis]
    if not extra:
        return small

    def band(start: int, extent: int) -> pygame.Rect:
        rect = small.get_rect()
        rect[axis], rect[axis + 2] = start, extent
        return rect

    whole = Surface(band(0, length).size, pygame.SRCALPHA)
    pygame.transform.scale(
        small.subsurface(band(middle, 1)), band(0, extra).size, whole.subsurface(band(middle, extra))
    )
    whole.blit(small, (0, 0), band(0, middle), pygame.BLEND_RGBA_MAX)
    whole.blit(small, band(middle + extra, 0), band(middle, length), pygame.BLEND_RGBA_MAX)
    return whole


def glow(radius: int, colour: Colour) -> Surface:
    def make() -> Surface:
        across = np.linspace(-1, 1, 2 * radius, dtype=np.float32)
        strength = np.clip(1 - np.hypot(across[:, None], across), 0, 1) ** 2
        surface = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        surface.fill(colour)
        pygame.surfarray.pixels_alpha(surface)[:] = strength * pygame.Color(colour).a
        return surface

    return cached(("glow", radius, colour), make)


def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> Surface:
    def make() -> Surface:
        column = Surface((1, size[1]), pygame.SRCALPHA if 4 in (len(top), len(bottom)) else 0, 32)
        for y in range(size[1]):
            column.set_at((0, y), pygame.Color(top).lerp(bottom, y / max(1, size[1] - 1)))
        return pygame.transform.scale(column, size)

    return cached(("gradient", size, top, bottom), make)
