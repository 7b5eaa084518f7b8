"""The things that stand in the temple. Each stands on the origin and faces +y; sizes are in metres."""

from functools import cache

from jejak.games.maze.rules.level import Supply
from jejak.games.maze.view.mesh import Mesh, ball, box, join, lathe, quads
from jejak.games.maze.view.space import TILE

STONE, BRICK = (0.95, 0.95, 1.0), (1.0, 0.62, 0.48)
GOLD, IRON, BARK = (1.0, 0.78, 0.25), (0.22, 0.2, 0.22), (0.42, 0.3, 0.2)
LEAF = (0.3, 0.56, 0.24)


@cache
def stupa() -> Mesh:
    bell = [
        (0.62, 0),
        (0.62, 0.1),
        (0.5, 0.14),
        (0.47, 0.42),
        (0.33, 0.62),
        (0.13, 0.68),
        (0.13, 0.78),
        (0, 1.15),
    ]
    return lathe(bell, 8, STONE)


@cache
def fern() -> Mesh:
    frond = quads(
        [
            [(0, 0, 0), (0.15, 0.4, 0.45), (-0.15, 0.4, 0.45), (0, 0, 0)],
            [(0.15, 0.4, 0.45), (0, 0.95, 0.35), (0, 0.95, 0.35), (-0.15, 0.4, 0.45)],
        ],
        [[LEAF], [(0.45, 0.72, 0.28)]],
    )
    both_sides = join([frond, frond._replace(points=frond.points[:, ::-1])])
    return join(both_sides.turned(heading, pitch=heading % 3 * 12) for heading in range(0, 360, 52))


@cache
def palm() -> Mesh:
    trunk = lathe([(0.3, 0), (0.18, 2), (0.13, 6)], 5, BARK)
    return join([trunk, fern().scaled(3, 3, 2).moved(z=5.7)]).turned(roll=6)


@cache
def tree() -> Mesh:
    crowns = [ball(2.1, LEAF, 6).moved(z=3.6), ball(1.5, (0.4, 0.62, 0.26), 6).moved(1.2, 0.5, 4.8)]
    return join([lathe([(0.4, 0), (0.25, 2.5)], 5, BARK), *crowns])


@cache
def gate_tower() -> Mesh:
    """Half of a split gate: tiers that step back from a sheer face on the +x side."""
    tiers = []
    for tier in range(5):
        width, z = TILE * (1 - 0.18 * tier), 0.85 * tier
        x = (TILE - width) / 2
        tiers += [box(width - 0.3, width - 0.3, 0.65, BRICK).moved(x + 0.14, 0, z)]
        tiers += [box(width, width, 0.2, BRICK).moved(x, 0, z + 0.65)]
        horn = box(0.3, 0.3, 0.55, GOLD, taper=0)
        tiers += [horn.moved(x - width / 2 + 0.15, side * (width / 2 - 0.15), z + 0.85) for side in (-1, 1)]
    return join(tiers)


@cache
def railing() -> Mesh:
    spike = lathe([(0.04, 0), (0.04, 0.5), (0.07, 0.55), (0, 0.7)], 4, IRON)
    return join(
        [box(TILE, 0.06, 0.06, IRON).moved(z=0.35), *(spike.moved(x * TILE / 9) for x in range(-4, 5))]
    )


@cache
def sconce() -> Mesh:
    return lathe([(0, -0.5), (0.05, -0.2), (0.17, -0.05), (0.19, 0), (0, 0)], 6, IRON)


@cache
def flame() -> Mesh:
    return lathe([(0.08, 0), (0.14, 0.12), (0, 0.5)], 5, [(1, 1, 0.7), (1, 0.8, 0.25), (1, 0.35, 0.05)])


@cache
def supply(kind: Supply) -> Mesh:
    if kind is Supply.GEM:
        return lathe([(0, -0.35), (0.32, 0.08), (0.2, 0.25), (0, 0.25)], 6, (1.0, 0.45, 0.95))
    if kind is Supply.HEALTH:
        green = (0.2, 0.85, 0.35)
        cross = [box(0.14, 0.34, 0.38, green).moved(z=-0.19), box(0.38, 0.34, 0.14, green).moved(z=-0.07)]
        return join([box(0.56, 0.3, 0.5, (1, 1, 1)).moved(z=-0.25), *cross])
    cell = lathe([(0, -0.25), (0.09, -0.25), (0.09, 0.15), (0, 0.35)], 6, GOLD)
    return join([box(0.66, 0.22, 0.16, IRON).moved(z=-0.18), *(cell.moved(x) for x in (-0.2, 0, 0.2))])
