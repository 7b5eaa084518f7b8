"""Sparks, floating words and easing. None of it touches a game's rules."""

from dataclasses import dataclass
from math import exp
from random import Random

from pygame import Vector2

from jejak.games.window import style
from jejak.games.window.canvas import Canvas
from jejak.games.window.style import Colour, Point


def ease(share: float) -> float:
    """From 0 to 1, with a soft start and a soft stop."""
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def approach(value: float, target: float, dt: float, rate: float = 12) -> float:
    """Move `value` toward `target`, by the same amount whatever the frame rate."""
    return target + (value - target) * exp(-rate * dt)


@dataclass
class _Mote:
    position: Vector2
    velocity: Vector2
    colour: Colour
    size: float
    lifetime: float
    text: str = ""
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._motes: list[_Mote] = []
        self._random = Random(0)

    def burst(self, at: Point, colour: Colour, count: int = 14, speed: float = 160, size: float = 3) -> None:
        uniform = self._random.uniform
        for _ in range(count):
            velocity = Vector2(speed * uniform(0.3, 1), 0).rotate(uniform(0, 360))
            self._motes.append(_Mote(Vector2(at), velocity, colour, size, uniform(0.35, 0.8)))

    def float_text(self, text: str, at: Point, colour: Colour = style.GOLD, size: float = 18) -> None:
        self._motes.append(_Mote(Vector2(at), Vector2(0, -5 * size), colour, size, 1.1, text))

    def update(self, dt: float) -> None:
        for mote in self._motes:
            mote.age += dt
            mote.position += mote.velocity * dt
            mote.velocity *= exp(-3 * dt)
        self._motes = [mote for mote in self._motes if mote.age < mote.lifetime]

    def draw(self, canvas: Canvas) -> None:
        for mote in self._motes:
            left = 1 - mote.age / mote.lifetime
            if mote.text:
                colour = style.fade(mote.colour, 3 * left)
                if colour[3]:  # SDL_ttf takes an opacity of 0 to mean opaque
                    canvas.text(mote.text, mote.position, mote.size, colour, "center", "bold")
            else:
                canvas.circle(mote.position, mote.size * left, mote.colour)
