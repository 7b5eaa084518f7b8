"""Models made of coloured quadrilaterals, built as arrays and handed to Panda3D in one piece."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core

from jejak.games.maze.view.film import Node
from jejak.games.maze.view.space import Colour, Floats
from jejak.games.maze.view.textures import glow_texture

Light = Callable[[Floats, Floats], Floats]
"""From points and their normals, each (n, 3), to the light that falls on them."""

WHITE, BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


class Mesh(NamedTuple):
    """Arrays indexed by quadrilateral, then corner. Corners run anticlockwise, seen from outside."""

    points: Floats
    colours: Floats
    uvs: Floats

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Self:
        return self._replace(points=self.points + np.array([x, y, z]))

    def scaled(self, x: float, y: float, z: float) -> Self:
        return self._replace(points=self.points * (x, y, z))

    def turned(self, heading: float = 0, pitch: float = 0, roll: float = 0) -> Self:
        """Rotated about the origin, by Panda3D's angles in degrees."""
        matrix = core.TransformState.make_hpr((heading, pitch, roll)).get_mat().get_upper_3()
        return self._replace(points=self.points @ np.array(matrix))

    def lit(self, light: Light) -> Self:
        """The same mesh with the light baked into its colours, so that drawing it needs no lamps."""
        points = self.points
        normals = np.cross(points[:, 2] - points[:, 0], points[:, 3] - points[:, 1])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
        falling = light(points.reshape(-1, 3), normals.repeat(4, axis=0))
        return self._replace(colours=self.colours * falling.reshape(points.shape))

    def part(self, start: int, stop: int) -> "Mesh":
        return Mesh(*(array[start:stop] for array in self))

    def attach(self, parent: Node, texture: Any = None) -> Node:
        rows = np.concatenate(
            [self.points, self.colours.clip(0, 1), np.ones_like(self.uvs[..., :1]), self.uvs], 2
        )
        vertices = core.GeomVertexData("mesh", _vertex_format(), core.Geom.UH_static)
        vertices.modify_array_handle(0).copy_data_from(rows.astype(np.float32).ravel())
        triangles = core.GeomTriangles(core.Geom.UH_static)
        triangles.set_index_type(core.Geom.NT_uint32)
        corners = (np.arange(len(rows))[:, None] * 4 + (0, 1, 2, 0, 2, 3)).reshape(-1, 3)
        first, second, third = self.points.reshape(-1, 3)[corners.T]
        corners = corners[np.cross(second - first, third - first).any(axis=1)]  # a tip's quad is one triangle
        triangles.modify_vertices().modify_handle().copy_data_from(corners.astype(np.uint32).ravel())
        geom = core.Geom(vertices)
        geom.add_primitive(triangles)
        holder = core.GeomNode("mesh")
        holder.add_geom(geom, core.RenderState.make(core.ColorAttrib.make_vertex()))
        node = parent.attach_new_node(holder)
        if texture:
            node.set_texture(texture)
        return node


def join(meshes: Iterable[Mesh]) -> Mesh:
    return Mesh(*map(np.concatenate, zip(*meshes, strict=True)))


def quads(points: ArrayLike, colours: ArrayLike = WHITE) -> Mesh:
    corners = np.asarray(points, float).reshape(-1, 4, 3)
    shape = corners.shape
    return Mesh(corners, np.broadcast_to(np.asarray(colours, float), shape), np.full((*shape[:2], 2), 0.5))


def sheet(corner: ArrayLike, across: ArrayLike, up: ArrayLike, cuts: int = 1, colour: Colour = WHITE) -> Mesh:
    """A parallelogram that shows a whole texture, cut finely enough to hold the light that falls on it."""
    uvs = _lattice(cuts)
    return quads(np.add(corner, uvs @ np.array([across, up])), colour)._replace(uvs=uvs)


def lathe(profile: Sequence[tuple[float, float]], sides: int, colour: ArrayLike) -> Mesh:
    """A profile of (radius, z), bottom first, spun about the z axis. Give one colour, or one a point."""
    radii, heights = np.array(profile, float).T[:, :, None]
    angles = (np.arange(sides + 1) + 0.5) * 2 * np.pi / sides
    rings = np.stack(np.broadcast_arrays(radii * np.cos(angles), radii * np.sin(angles), heights), axis=2)
    colours = np.broadcast_to(np.reshape(colour, (-1, 1, 3)), rings.shape)
    return quads(_between_rings(rings), _between_rings(colours))


def box(width: float, depth: float, height: float, colour: Colour, taper: float = 1) -> Mesh:
    """A box that stands on the origin. `taper` scales its top."""
    corner = 0.5**0.5
    return lathe([(0, 0), (corner, 0), (corner * taper, 1), (0, 1)], 4, colour).scaled(width, depth, height)


def ball(radius: float, colour: Colour, sides: int = 8) -> Mesh:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe([(radius * np.sin(angle), -radius * np.cos(angle)) for angle in angles], sides, colour)


def glowing(node: Node) -> Node:
    """Make a node add its colour to whatever is behind it."""
    node.set_attrib(core.ColorBlendAttrib.make(core.ColorBlendAttrib.M_add))
    node.set_depth_write(False)
    node.set_two_sided(True)
    node.set_bin("fixed", 0)
    return node


def halo(parent: Node, radius: float, colour: Colour) -> Node:
    """A glow that lies flat. It is one triangle, because the software renderer doubles light at a seam."""
    corners = np.array([(0, 2), (-(3**0.5), -1), (3**0.5, -1), (0, 2)])
    triangle = quads(np.pad(corners * radius, ((0, 0), (0, 1))), colour)._replace(uvs=(corners[None] + 1) / 2)
    return glowing(triangle.attach(parent, glow_texture()))


def flare(parent: Node, radius: float, colour: Colour) -> Node:
    """A glow that always faces the camera."""
    node = parent.attach_new_node("flare")
    halo(node, radius, colour).set_p(90)
    node.set_billboard_point_eye()
    return node


def _between_rings(rings: Floats) -> Floats:
    return np.stack([rings[:-1, :-1], rings[:-1, 1:], rings[1:, 1:], rings[1:, :-1]], axis=2).reshape(
        -1, 4, 3
    )


@cache
def _lattice(cuts: int) -> Floats:
    lattice: Floats = (np.indices((cuts, cuts)).reshape(2, -1).T[:, None] + UNIT_SQUARE) / cuts
    return lattice


@cache
def _vertex_format() -> Any:
    row, geom = core.GeomVertexArrayFormat(), core.Geom
    row.add_column("vertex", 3, geom.NT_float32, geom.C_point)
    row.add_column("color", 4, geom.NT_float32, geom.C_color)
    row.add_column("texcoord", 2, geom.NT_float32, geom.C_texcoord)
    return core.GeomVertexFormat.register_format(row)
