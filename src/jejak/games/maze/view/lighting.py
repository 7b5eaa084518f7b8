"""Light worked out once for each vertex: sky, sun with soft shadows, dark corners and torches."""

from typing import NamedTuple

import numpy as np

from jejak.games.maze.view.space import TILE, Colour, Floats

TORCH = np.array([2.9, 1.35, 0.35])
TORCH_REACH = 6.5
AROUND = np.array([(np.cos(angle), np.sin(angle), 0) for angle in (np.arange(8) + 0.5) * np.pi / 4])


class Hour(NamedTuple):
    """A time of day. `sky` runs from the horizon up."""

    ambient: Colour
    sunlight: Colour
    sun: tuple[float, float, float]
    sky: tuple[Colour, Colour, Colour]
    hills: Colour
    stars: int = 0


HOURS = (
    Hour(
        (0.62, 0.62, 0.95), (2.3, 1.45, 0.75), (-0.55, 0.62, 0.56),
        ((1.0, 0.74, 0.42), (0.90, 0.45, 0.44), (0.27, 0.22, 0.50)), (0.36, 0.24, 0.42),
    ),
    Hour(
        (0.26, 0.36, 0.72), (0.45, 0.65, 1.0), (0.45, 0.6, 0.66),
        ((0.20, 0.33, 0.52), (0.08, 0.14, 0.33), (0.02, 0.03, 0.12)), (0.05, 0.09, 0.20), stars=260,
    ),
    Hour(
        (0.72, 0.88, 1.15), (2.0, 1.8, 1.3), (0.6, 0.35, 0.72),
        ((0.98, 0.93, 0.78), (0.62, 0.82, 0.92), (0.26, 0.52, 0.86)), (0.36, 0.52, 0.62),
    ),
)  # fmt: skip


class Lighting:
    """The `Light` of one level. `tops` is the height of every tile's top in metres, indexed [y, x]."""

    def __init__(self, tops: Floats, torches: Floats, hour: Hour) -> None:
        self._tops = np.pad(tops, 1)
        self._torches = torches
        self._hour = hour

    def __call__(self, points: Floats, normals: Floats) -> Floats:
        points = points + normals * 0.06
        light = np.outer(self._sky(points, normals), self._hour.ambient)
        light += np.outer(self._sun(points, normals), self._hour.sunlight)
        light += np.outer(self._torchlight(points, normals), TORCH)
        return 1 - np.exp(-1.15 * light)

    def _clearance(self, points: Floats) -> Floats:
        """How far above the temple each point is; negative inside it."""
        rows, columns = self._tops.shape
        x = (points[..., 0] / TILE + 1.5).astype(int).clip(0, columns - 1)
        y = (1.5 - points[..., 1] / TILE).astype(int).clip(0, rows - 1)
        clearance: Floats = points[..., 2] - self._tops[y, x]
        return clearance

    def _sky(self, points: Floats, normals: Floats) -> Floats:
        probes = (points + normals * 0.45)[:, None] + AROUND * 0.6
        openness = (self._clearance(probes) > 0).mean(axis=1)
        above_ground = (self._clearance(points + normals * 0.6) / 1.6).clip(0, 1)
        sky: Floats = (0.25 + 0.75 * openness) * np.maximum(0.5 + 0.4 * above_ground, normals[:, 2])
        return sky

    def _sun(self, points: Floats, normals: Floats) -> Floats:
        distances = np.linspace(0.4, 5, 10)
        rays = points[:, None] + np.outer(distances, self._hour.sun)
        # A ray that only just clears an edge is in half shadow, which is what makes the shadows soft.
        unshaded = (0.75 + 2.5 * self._clearance(rays) / distances).min(axis=1).clip(0, 1)
        sun: Floats = unshaded * (normals @ self._hour.sun).clip(0)
        return sun

    def _torchlight(self, points: Floats, normals: Floats) -> Floats:
        total = np.zeros(len(points))
        low, high = points.min(axis=0) - TORCH_REACH, points.max(axis=0) + TORCH_REACH
        for torch in self._torches[((self._torches > low) & (self._torches < high)).all(axis=1)]:
            distance = np.linalg.norm(torch - points, axis=1)
            near = distance < TORCH_REACH
            towards = torch - points[near]
            rays = points[near, None] + towards[:, None] * np.array([0.2, 0.45, 0.7])[:, None]
            facing = (0.4 + 0.6 * (towards * normals[near]).sum(axis=1) / (distance[near] + 1e-6)).clip(0)
            total[near] += (
                (self._clearance(rays) > -0.05).mean(axis=1) ** 3
                * facing
                * (1 - distance[near] / TORCH_REACH) ** 2
            )
        return total


def studio(points: Floats, normals: Floats) -> Floats:
    """The `Light` of things that move: warm from above and behind, and cool elsewhere."""
    key = (normals @ (-0.45, -0.5, 0.74)).clip(0)
    light: Floats = np.array([0.58, 0.58, 0.70]) + np.outer(key, (0.62, 0.55, 0.36))
    return light
