"""The look that the games share: lamplight on indigo, as in a shadow play."""

from collections.abc import Sequence

from pygame import FRect, Rect, Vector2

Colour = tuple[int, ...]  # red, green, blue, and perhaps opacity
Point = Sequence[float] | Vector2
Box = Sequence[float] | FRect | Rect  # left, top, width, height

# Games draw on a stage of this size, whatever the size of the window.
WIDTH, HEIGHT = 1280, 640
TOP_BAR, BOTTOM_BAR = 44, 36

NIGHT: Colour = (11, 13, 28)
BACKGROUND: Colour = (18, 21, 42)
PANEL: Colour = (27, 32, 60)
RAISED: Colour = (42, 49, 86)
LINE: Colour = (62, 71, 116)
MUTED: Colour = (156, 165, 202)
TEXT: Colour = (240, 238, 232)
WHITE: Colour = (255, 255, 255)

GOLD: Colour = (255, 201, 84)
ORANGE: Colour = (255, 148, 72)
RED: Colour = (255, 98, 110)
PINK: Colour = (246, 132, 204)
VIOLET: Colour = (172, 140, 255)
BLUE: Colour = (96, 166, 255)
TEAL: Colour = (66, 214, 200)
GREEN: Colour = (132, 222, 120)

# Every AI view gives these colours the same meaning.
FRONTIER, VISITED, CURRENT, ROUTE = TEAL, BLUE, PINK, GOLD


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from `first` to `second`."""
    share = min(1.0, max(0.0, share))
    return tuple(round(a + (b - a) * share) for a, b in zip(first[:3], second[:3], strict=True))


def fade(colour: Colour, opacity: float) -> Colour:
    """`colour` with an opacity from 0 to 1, in few enough steps that shapes drawn in it can be cached."""
    return (*colour[:3], min(255, max(0, round(opacity * 32) * 8)))
