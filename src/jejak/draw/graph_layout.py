"""Where the nodes of a graph go when it gives no positions. Points are complex numbers, x + yi."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]

_ROUNDS = 120
_TOO_NEAR = 0.3  # of an edge's length, between a node and another node or an edge


def spread_out(count: int, ends: NDArray[Any], weights: NDArray[Any]) -> Points:
    """Place nodes so that distances on paper follow those in the graph, with an edge about 1 long.

    This is stress majorization. A small graph gets many starts, and keeps the least tangled result.
    """
    if count < 2:
        return np.zeros(count, complex)
    wanted = _distances(count, ends, weights)
    random = np.random.default_rng(0)
    starts = random.normal(size=(max(1, min(24, 30_000 // count**2)), count, 2)) @ np.array([1, 1j])
    starts[0] = _flattened(wanted) + 0.05 * starts[0]
    results, strains = _relax(starts, wanted)
    scores = [_tangles(each, ends) for each in results] if len(results) > 1 and len(ends) < 300 else 0
    return _upright(results[np.argmin(scores + strains)])


def _distances(count: int, ends: NDArray[Any], weights: NDArray[Any]) -> Any:
    """Heavy edges are drawn longer, but only a little, so that every label has room."""
    usual = weights[(weights > 0) & (weights < np.inf)]
    lengths = np.clip(weights**0.3 / (np.median(usual) if len(usual) else 1) ** 0.3, 0.85, 1.3)
    between = np.full((count, count), np.inf)
    between[ends[:, 0], ends[:, 1]] = lengths
    between = np.minimum(between, between.T)
    np.fill_diagonal(between, 0)
    for middle in range(count):
        np.minimum(between, between[:, [middle]] + between[[middle]], out=between)
    apart = between == np.inf
    return np.where(apart, max(0.8 * between[~apart].max() + 0.5, 0.5 * count**0.5), between)


def _flattened(wanted: NDArray[Any]) -> Any:
    """The shadow of the distances on their two main axes, which is seldom folded."""
    squares = wanted**2
    values, axes = np.linalg.eigh(squares.mean(0) + squares.mean(1)[:, None] - squares - squares.mean())
    return axes[:, -2:] @ (np.sqrt(np.abs(values[-2:]) / 2) * np.array([1j, 1]))


def _relax(points: Points, wanted: NDArray[Any]) -> tuple[Points, NDArray[Any]]:
    """Improve several layouts at once. Also give the strain that is left in each, from 0 to about 1."""
    stiffness = np.divide(1, wanted**2, out=np.zeros_like(wanted), where=wanted > 0)
    solve, pull = np.linalg.pinv(np.diag(stiffness.sum(1)) - stiffness, hermitian=True), stiffness * wanted
    for _ in range(_ROUNDS if len(wanted) < 200 else _ROUNDS // 3):
        gaps = points[:, :, None] - points[:, None]
        lengths = np.maximum(np.abs(gaps), 1e-9)
        points = (gaps * (pull / lengths)).sum(2) @ solve
    return points, (stiffness * (lengths - wanted) ** 2).mean((1, 2))


def _tangles(points: Points, ends: NDArray[Any]) -> int:
    """Edges that cross, and nodes that crowd an edge, which is worse."""
    a, b = points[ends[:, 0], None], points[ends[:, 1], None]
    along = (b - a).conj()
    splits = (along * (a.T - a)).imag * (along * (b.T - a)).imag < -1e-9
    crowded = distance_to_lines(points, a, b) < _TOO_NEAR
    crowded[np.arange(len(ends))[:, None], ends] = False
    return int((splits & splits.T).sum() // 2 + 2 * crowded.sum())


def distance_to_lines(points: Any, a: Any, b: Any) -> Any:
    """From points to the line segments from `a` to `b`."""
    share = ((points - a) * np.conj(b - a)).real / np.maximum(np.abs(b - a) ** 2, 1e-12)
    return np.abs(a + np.clip(share, 0, 1) * (b - a) - points)


def _upright(points: Points) -> Points:
    """Lay the long axis level, with the first node on the left and the second above it."""
    points = points - points.mean()
    points = points * np.exp(-0.5j * np.angle((points**2).sum()))
    points = -points if points[0].real > 0 else points
    return np.asarray(points.conj() if points[1].imag > points[0].imag else points)
