"""The temple's textures, painted from noise and a few shapes. They tile seamlessly."""

from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import pygame
from panda3d import core

from jejak.games.maze.view.space import Colour, Floats

SIDE = 256
MOSS = (0.42, 0.60, 0.28)


@cache
def texture(name: str) -> Any:
    return _upload(PAINTERS[name](np.random.default_rng(7)))


@cache
def glow_texture() -> Any:
    radius = np.hypot(*np.meshgrid(*[np.linspace(-1.05, 1.05, SIDE)] * 2))
    glow = _upload(_mix((0, 0, 0), (1, 1, 1), (1 - radius).clip(0) ** 2))
    glow.wrap_u = glow.wrap_v = core.SamplerState.WM_clamp
    glow.minfilter = core.SamplerState.FT_nearest  # a mipmap would smear light over the black rim
    return glow


def _upload(pixels: Floats) -> Any:
    """`pixels` are indexed [x, y], as in pygame."""
    made = core.Texture()
    made.setup_2d_texture(SIDE, SIDE, core.Texture.T_unsigned_byte, core.Texture.F_rgb)
    made.set_ram_image_as((pixels.clip(0, 1) * 255).astype(np.uint8).swapaxes(0, 1)[::-1].tobytes(), "RGB")
    made.minfilter = core.SamplerState.FT_linear_mipmap_nearest
    made.magfilter = core.SamplerState.FT_linear
    made.anisotropic_degree = 4
    return made


def _noise(random: np.random.Generator, feature: float) -> Floats:
    """Noise of unit spread, whose blobs are about `feature` pixels wide. Filtering by FFT makes it wrap."""
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(SIDE)] * 2))
    noise = np.fft.ifft2(
        np.fft.fft2(random.normal(size=(SIDE, SIDE))) / (1 + (frequency * feature * 2) ** 3)
    ).real
    scaled: Floats = (noise - noise.mean()) / noise.std()
    return scaled


def _mix(under: Floats | Colour, over: Floats | Colour, share: Floats) -> Floats:
    weight = share.clip(0, 1)[..., None]
    mixed: Floats = np.asarray(under) * (1 - weight) + np.asarray(over) * weight
    return mixed


def _lay_stones(relief: pygame.Surface, rows: list[int], per_row: int, random: np.random.Generator) -> None:
    for row, (top, bottom) in enumerate(pairwise(rows)):
        width = SIDE // per_row
        joints = np.arange(per_row) * width + row % 2 * width // 2 + random.integers(-12, 12, per_row)
        for left, right in pairwise([*joints, joints[0] + SIDE]):
            shade = [int(random.integers(195, 245))] * 3
            for wrap in (-SIDE, 0, SIDE):
                stone = (left + wrap + 1, top + 1, right - left - 2, bottom - top - 2)
                pygame.draw.rect(relief, shade, stone, border_radius=4)


def _weather(
    relief: pygame.Surface, colour: Colour, damp: Floats | float, random: np.random.Generator
) -> Floats:
    """Stone from a relief map: edges catch the light, and moss grows in the joints and the damp."""
    height = pygame.surfarray.array_red(relief) / 255
    height = sum(np.roll(height, shift, (0, 1)) for shift in ((0, 0), (0, 1), (1, 0), (1, 1))) / 4
    bevel = height - np.roll(height, (1, 2), (0, 1))
    shade = (height + 0.35 * bevel + 0.025 * _noise(random, 2) + 0.035 * _noise(random, 14))[..., None]
    moss = _noise(random, 30) * 0.5 + _noise(random, 3) * 0.25 + (0.85 - height) * 1.5 + damp
    return _mix(shade * colour, (0.3 + 0.7 * shade) * MOSS, moss * 0.8)


def _blank() -> pygame.Surface:
    relief = pygame.Surface((SIDE, SIDE), depth=32)
    relief.fill((110, 110, 110))
    return relief


def _wall(random: np.random.Generator) -> Floats:
    relief = _blank()
    _lay_stones(relief, [0, 22], 2, random)
    _lay_stones(relief, [66, 98, 130, 162, 194, 226, 256], 4, random)
    relief.fill((140, 140, 140), (0, 26, SIDE, 38))
    for x in range(0, SIDE + 1, 32):  # a frieze of four-petalled kawung flowers
        for petal in ((x - 15, 40, 13, 10), (x + 2, 40, 13, 10), (x - 5, 29, 10, 14), (x - 5, 47, 10, 14)):
            pygame.draw.ellipse(relief, (240, 240, 240), petal)
    return _weather(
        relief, (1.0, 0.93, 0.85), np.interp(range(SIDE), (0, 20, 150, 256), (0.7, -0.6, -0.6, 0.4)), random
    )


def _paving(random: np.random.Generator) -> Floats:
    relief = _blank()
    _lay_stones(relief, [0, 64, 128, 192, 256], 3, random)
    return _weather(relief, (1.0, 0.92, 0.78), -0.45, random)


def _ledge(random: np.random.Generator) -> Floats:
    """The face of a raised tile, with a gilded band that says it can be climbed."""
    relief = _blank()
    _lay_stones(relief, [0, 70], 4, random)
    _lay_stones(relief, [70, 256], 6, random)
    stone = _weather(relief, (0.95, 0.72, 0.58), -0.6, random)
    stone[:, :70] *= (1.3, 1.3, 0.6)
    return stone


def _moss(random: np.random.Generator) -> Floats:
    tufts = _mix(
        (0.26, 0.44, 0.22), (0.50, 0.66, 0.28), 0.5 + 0.2 * _noise(random, 26) + 0.16 * _noise(random, 3)
    )
    return _mix(tufts, (1.0, 0.9, 0.6), (_noise(random, 3) - 3) * 4)


def _coping(random: np.random.Generator) -> Floats:
    """The top of a wall: a kerb of stone round a bed of moss."""
    relief = _blank()
    _lay_stones(relief, [0, 44, 128, 212, 256], 4, random)
    inset = np.minimum(np.arange(SIDE), np.arange(SIDE)[::-1])
    bed = np.minimum.outer(inset, inset) - 40 + 7 * _noise(random, 14)
    return _mix(_weather(relief, (0.86, 0.8, 0.74), -0.1, random), _moss(random), bed / 8)


def _water(random: np.random.Generator) -> Floats:
    bed = _mix(_paving(random), (0.10, 0.62, 0.80), np.full((SIDE, SIDE), 0.8))
    return _mix(bed, (0.8, 1.0, 1.0), 0.55 - abs(_noise(random, 30)) * 3.5)


def _mud(random: np.random.Generator) -> Floats:
    lumps = _noise(random, 20)
    shine = lumps - np.roll(lumps, 3, axis=1)
    return _mix((0.30, 0.18, 0.10), (0.62, 0.42, 0.24), 0.45 + 0.14 * lumps + 0.5 * shine)


PAINTERS = {
    "wall": _wall,
    "coping": _coping,
    "paving": _paving,
    "ledge": _ledge,
    "moss": _moss,
    "water": _water,
    "mud": _mud,
}
