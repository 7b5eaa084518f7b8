"""Text as pixels, in the typefaces that come with pygame_gui."""

import re
from functools import lru_cache
from importlib.resources import files
from typing import Literal

import pygame

from jejak.games.window.style import Colour

Face = Literal["regular", "bold", "mono", "arabic"]

_FILES = {
    "regular": "NotoSans-Regular.ttf",
    "bold": "NotoSans-Bold.ttf",
    "mono": "FiraCode-Regular.ttf",
    "arabic": "NotoSansArabic-Regular.ttf",
}
# Arrows, mathematical signs and geometric shapes, which only the monospaced face has.
_SYMBOLS = re.compile("([\u2190-\u2211\u2213-\u2713]+)")


@lru_cache(maxsize=128)
def font(face: Face, pixels: int) -> pygame.Font:
    loaded = pygame.Font(str(files("pygame_gui.data") / _FILES[face]), max(pixels, 1))
    if face == "arabic":
        loaded.set_script("Arab")
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def _runs(text: str, face: Face, pixels: int) -> list[tuple[pygame.Font, str]]:
    parts = enumerate(_SYMBOLS.split(text.replace("\0", "")))
    return [(font("mono" if place % 2 else face, pixels), part) for place, part in parts if part]


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, pixels: int) -> int:
    return sum(typeface.size(part)[0] for typeface, part in _runs(text, face, pixels))


@lru_cache(maxsize=2048)
def render(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    """One line of text. The surface is shared: do not draw on it."""
    main = font(face, pixels)
    runs = [(typeface, part) for typeface, part in _runs(text, face, pixels) if typeface.size(part)[0]]
    if len(runs) == 1 and runs[0][0] is main:
        return main.render(runs[0][1], True, colour)
    line = pygame.Surface((width_of(text, face, pixels), main.get_height()), pygame.SRCALPHA)
    left = 0
    for typeface, part in runs:
        piece = typeface.render(part, True, colour)
        line.blit(piece, (left, main.get_ascent() - typeface.get_ascent()))
        left += piece.get_width()
    return line


@lru_cache(maxsize=256)
def wrap(text: str, face: Face, pixels: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *rest = paragraph.split(" ")
        lines.append(first)
        for word in rest:
            if width_of(f"{lines[-1]} {word}", face, pixels) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)


def start() -> None:
    """Fonts do not outlive `pygame.quit`, so each window opens its own."""
    pygame.font.init()
    font.cache_clear()
