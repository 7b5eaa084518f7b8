"""The level as a ruined temple, built a block of tiles at a time as the camera nears it."""

import math
from collections import defaultdict
from itertools import accumulate, pairwise, product
from random import Random

import numpy as np

from jejak.games.maze.rules.level import MUD, SIDES, STONE, WATER, Level, Tile, tiles_of
from jejak.games.maze.view import props
from jejak.games.maze.view.film import NEAREST_FIRST, Node
from jejak.games.maze.view.lighting import Hour, Lighting, studio
from jejak.games.maze.view.mesh import Mesh, flare, join, sheet
from jejak.games.maze.view.space import STEP, TILE, WALL, place
from jejak.games.maze.view.textures import texture

BLOCK = 5
JUNGLE = 5  # tiles of it around the maze
VIEW_DISTANCE = 24  # tiles
GROUND = {STONE: "paving", WATER: "water", MUD: "mud"}
FACE = WALL + STEP  # the height that the wall texture covers
PLAIN = ""

Pieces = dict[tuple[Tile | None, str], list[Mesh]]
"""Meshes by the wall that they belong to, if any, and by texture."""


class Temple:
    """Each wall is a node of its own, so that it can turn see-through."""

    def __init__(self, parent: Node, level: Level, hour: Hour) -> None:
        self._root = parent.attach_new_node("temple")
        self._root.set_bin(NEAREST_FIRST, 0)
        self._level = level
        grid = level.grid
        self._tops = grid.height_array * STEP + np.where(grid.walkable, 0, WALL)
        self._standing = set(tiles_of(~grid.walkable))
        self._ornaments = self._choose_ornaments()
        self._torches = {tile: side for tile in level.tiles if (side := self._torch_side(tile))}
        flames = [self._torch_position(tile, 0.7) for tile in self._torches]
        self._light = Lighting(self._tops, np.reshape(flames, (-1, 3)), hour)
        self._unbuilt = set(
            product(*(range(-JUNGLE, side + JUNGLE, BLOCK) for side in (grid.width, grid.height)))
        )
        self._flames: dict[Tile, Node] = {}
        self._mounted: dict[Tile, list[Node]] = defaultdict(list)  # each wall's torches
        self.walls: dict[Tile, Node] = {}
        while self._build_nearest(level.entrance):
            pass

    def top(self, tile: Tile) -> float:
        return float(self._tops[tile[1], tile[0]]) if tile in self._level.grid else 0.0

    def summit(self, wall: Tile) -> float:
        """The height of a wall with whatever stands on it."""
        return (
            float(self._ornaments[wall].points[..., 2].max()) if wall in self._ornaments else self.top(wall)
        )

    def fade(self, wall: Tile, opacity: float) -> None:
        node, solid = self.walls[wall], opacity == 1
        layers = max(1, (self.summit(wall) - self.top(wall)) / 1.5)  # a tower's tiers cover one another
        node.set_alpha_scale(1 if solid else opacity / layers)
        node.set_transparency(not solid)
        node.set_depth_write(solid)
        node.set_bin(NEAREST_FIRST if solid else "transparent", 0)
        for torch in self._mounted[wall]:
            (torch.show if solid else torch.hide)()

    def update(self, near: Tile, clock: float) -> None:
        self._build_nearest(near)
        for (x, y), flame in self._flames.items():
            if math.dist((x, y), near) < 8:
                flicker = math.sin(clock * 13 + x) * math.sin(clock * 7.3 + y)
                flame.set_scale(1 + 0.08 * flicker, 1 + 0.08 * flicker, 1 + 0.22 * flicker)

    def _build_nearest(self, tile: Tile) -> bool:
        middle = tile[0] - BLOCK // 2, tile[1] - BLOCK // 2
        corner = min(self._unbuilt, key=lambda each: math.dist(each, middle), default=None)
        if corner is None or math.dist(corner, middle) > VIEW_DISTANCE + BLOCK:
            return False
        self._unbuilt.remove(corner)
        self._build([(corner[0] + x, corner[1] + y) for x, y in product(range(BLOCK), repeat=2)])
        return True

    def _build(self, tiles: list[Tile]) -> None:
        block = self._root.attach_new_node("block")
        pieces: Pieces = defaultdict(list)
        for tile in tiles:
            if tile in self._level.floor:
                self._lay_floor(tile, pieces)
            elif tile in self._level.grid:
                self._raise_wall(tile, pieces)
                self.walls[tile] = block.attach_new_node("wall")
            else:
                self._plant_jungle(tile, pieces)
        meshes = [join(each) for each in pieces.values()]
        lit = join(meshes).lit(self._light)  # all at once, which is many times faster than piece by piece
        spans = pairwise(accumulate((len(mesh.points) for mesh in meshes), initial=0))
        for (wall, name), span in zip(pieces, spans, strict=True):
            lit.part(*span).attach(self.walls[wall] if wall else block, texture(name) if name else None)
        for tile in self._torches.keys() & tiles:
            self._light_torch(tile, block)

    def _lay_floor(self, tile: Tile, pieces: Pieces) -> None:
        level, top = self._level, self.top(tile)
        toppled = not level.moves[tile]
        pieces[None, "coping" if toppled else GROUND[int(level.resistance[tile])]].append(_lid(tile, top, 4))
        for side in SIDES:
            beside = tile[0] + side[0], tile[1] + side[1]
            if (bottom := self._ground(beside)) < top:
                face = _face(tile, side, bottom, top, 2)
                pieces[None, "wall" if toppled else "ledge"].append(_hang(face, top) if toppled else face)
            if tile == level.entrance and beside not in level.grid:
                edge = tile[0] + side[0] / 2, tile[1] + side[1] / 2
                pieces[None, PLAIN].append(props.railing().moved(*place(edge, above=top)))
        random = Random(str(tile))
        walls = [side for side in SIDES if (tile[0] + side[0], tile[1] + side[1]) in self._standing]
        if walls and random.random() < 0.3:
            (dx, dy), along = random.choice(walls), random.uniform(-0.35, 0.35)
            spot = tile[0] + dx * 0.45 + dy * along, tile[1] + dy * 0.45 + dx * along
            pieces[None, PLAIN].append(props.fern().scaled(0.6, 0.6, 0.9).moved(*place(spot, above=top)))

    def _raise_wall(self, tile: Tile, pieces: Pieces) -> None:
        top, ground = self.top(tile), self._ground(tile)
        pieces[None, "moss"].append(_lid(tile, ground, 1))
        pieces[tile, "coping"].append(_lid(tile, top, 1))
        for side in SIDES:
            beside = tile[0] + side[0], tile[1] + side[1]
            bottom = self._ground(beside)
            buried = beside in self._standing  # it shows only above a lower wall, or beside a faded one
            face = _face(tile, side, bottom, top, 1 if buried else 3)
            inward = place((-side[0] / 100, -side[1] / 100))
            pieces[tile, "wall"].append(_hang(_narrow(face) if buried else face, top))
            if bottom < ground:
                pieces[None, "moss"].append(_face(tile, side, bottom, ground, 1).moved(*inward))
        if tile in self._ornaments:
            pieces[tile, "paving"].append(_clad(self._ornaments[tile]))

    def _plant_jungle(self, tile: Tile, pieces: Pieces) -> None:
        pieces[None, "moss"].append(_lid(tile, 0, 1))
        (x, y), grid, random = tile, self._level.grid, Random(str(tile))
        out = max(-x, -y, x - grid.width + 1, y - grid.height + 1)
        if out >= 4 and random.random() < 0.55:  # nearer, and a tree could come between camera and player
            size = random.uniform(0.8, 1.4)
            plant = random.choice((props.palm, props.tree))().scaled(size, size, size)
            pieces[None, PLAIN].append(plant.turned(random.uniform(0, 360)).moved(*place(tile)))

    def _ground(self, tile: Tile) -> float:
        return self.top(tile) - (WALL if tile in self._standing else 0)

    def _choose_ornaments(self) -> dict[Tile, Mesh]:
        level, ornaments = self._level, {}
        for x, y in self._standing:
            random = Random(str((x, y)))
            if sum((x + dx, y + dy) in self._standing for dx, dy in SIDES) <= 1:
                ornaments[x, y] = props.stupa()
            elif random.random() < 0.16:
                ornaments[x, y] = props.fern().moved(random.uniform(-0.4, 0.4), random.uniform(-0.4, 0.4))
        for side in (-1, 1):
            ornaments[level.entrance[0] + side, level.entrance[1]] = props.stupa()
            ornaments[level.exit[0] + side, level.exit[1]] = props.gate_tower().turned(90 + 90 * side)
        return {tile: mesh.moved(*place(tile, above=self.top(tile))) for tile, mesh in ornaments.items()}

    def _torch_side(self, tile: Tile) -> Tile | None:
        x, y = tile
        walls = [(dx, dy) for dx, dy in SIDES if (x + dx, y + dy) in self._standing]
        spaced = x % 2 and y % 2 and (x + y) % 4 == 0
        return Random(str(tile)).choice(walls) if walls and spaced and self._level.moves[tile] else None

    def _torch_position(self, tile: Tile, from_wall: float) -> tuple[float, float, float]:
        (dx, dy), out = self._torches[tile], 0.5 - from_wall / TILE
        return place((tile[0] + dx * out, tile[1] + dy * out), above=self.top(tile) + 1.45)

    def _light_torch(self, tile: Tile, block: Node) -> None:
        torch, (dx, dy) = props.sconce().lit(studio).attach(block), self._torches[tile]
        torch.set_pos(self._torch_position(tile, 0.17))
        self._mounted[tile[0] + dx, tile[1] + dy].append(torch)
        flame = self._flames[tile] = props.flame().attach(torch)
        flare(flame, 0.6, (0.9, 0.5, 0.15)).set_z(0.2)


def _lid(tile: Tile, height: float, cuts: int) -> Mesh:
    return sheet(place((tile[0] - 0.5, tile[1] + 0.5), above=height), (TILE, 0, 0), (0, TILE, 0), cuts)


def _face(tile: Tile, side: Tile, bottom: float, top: float, cuts: int) -> Mesh:
    dx, dy = side
    corner = place((tile[0] + (dx - dy) / 2, tile[1] + (dy + dx) / 2), above=bottom)
    return sheet(corner, place((dy, -dx)), (0, 0, top - bottom), cuts)


def _clad(mesh: Mesh) -> Mesh:
    """Lay a texture on each face of any shape, along the face's own edges and at one scale."""
    a, b, c, d = np.moveaxis(mesh.points, 1, 0)
    axes = np.stack([b - a + c - d, d - a + c - b], axis=2)
    uvs = mesh.points @ (axes / (np.linalg.norm(axes, axis=1, keepdims=True) + 1e-12)) / 1.6
    return mesh._replace(uvs=uvs - np.floor(uvs.min(axis=1, keepdims=True)))


def _narrow(face: Mesh) -> Mesh:
    """Pull a face in a little from its edges, which would otherwise show through the faces that they meet."""
    middle = face.points.mean(axis=(0, 1))
    return face._replace(points=middle + (face.points - middle) * 0.98)


def _hang(face: Mesh, top: float) -> Mesh:
    """Hang the wall texture from the top, so that its courses keep their size on a face of any height."""
    return face._replace(uvs=np.stack([face.uvs[..., 0], 0.995 - (top - face.points[..., 2]) / FACE], axis=2))
