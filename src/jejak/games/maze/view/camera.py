"""The camera that follows the player, and the fading of the walls that come between them."""

import math
from itertools import product

from panda3d import core

from jejak.games.maze.rules.level import Tile
from jejak.games.maze.view.film import Node
from jejak.games.maze.view.space import TILE, Vector, degrees
from jejak.games.maze.view.temple import VIEW_DISTANCE, Temple
from jejak.games.window import approach

# Each shot is: metres behind the player, above their feet and to their right; degrees down; field of view.
SHOTS = {
    "follow": (4.3, 3.9, 0.45, 21.0, 58.0),
    "aim": (3.5, 2.6, 0.8, 15.0, 52.0),
    "survey": (6.0, 17.0, 0.0, 63.0, 58.0),
}
SEE_THROUGH, FAINTEST = 0.45, 0.12
BODY = 0.4  # metres to each side of the player that no wall may cover


class Camera:
    def __init__(self, parent: Node, aspect: float) -> None:
        self._aspect = aspect
        self._lens = core.PerspectiveLens()
        self._lens.set_near_far(0.5, (VIEW_DISTANCE + 4) * TILE)
        self.node = parent.attach_new_node(core.Camera("camera", self._lens))
        self._shot: tuple[float, ...] = SHOTS["follow"]
        self._height: float | None = None

    def follow(self, feet: Vector, heading: float, shot: str, tilt: float, seconds: float) -> None:
        """`tilt`, from -1 to 1, lowers or raises the camera on its way round the player."""
        self._shot = tuple(approach(*pair, seconds, 7) for pair in zip(self._shot, SHOTS[shot], strict=True))
        self._height = feet[2] if self._height is None else approach(self._height, feet[2], seconds, 6)
        behind, above, right, down, field = self._shot
        self.node.set_pos_hpr(
            (feet[0], feet[1], self._height + above * (1 + 0.3 * tilt)), (degrees(heading), 0, 0)
        )
        self.node.set_pos(self.node, right, -behind, 0)
        self.node.set_p(-down - 9 * tilt)
        half_width = math.tan(math.radians(field / 2)) * self._aspect
        self._lens.set_fov(2 * math.degrees(math.atan(half_width)), field)

    def project(self, point: Vector) -> tuple[float, float] | None:
        """Where a point of the scene is in the picture, from 0 to 1 each way, if it is in it."""
        film = core.Point2()
        if not self._lens.project(self.node.get_relative_point(self.node.parent, point), film):
            return None
        return (1 + film.x) / 2, (1 - film.y) / 2


class Cutaway:
    """A wall in the way turns see-through at once, and fades back in when it no longer is."""

    def __init__(self, temple: Temple) -> None:
        self._temple = temple
        self._opacity: dict[Tile, float] = {}

    def update(self, eye: Vector, feet: Vector, seconds: float) -> None:
        in_the_way = self._between(eye, feet)
        for tile in in_the_way | self._opacity.keys():
            opacity = self._opacity.pop(tile, 1.0)
            if tile in in_the_way:
                opacity = approach(min(opacity, SEE_THROUGH), FAINTEST, seconds, 10)
            else:
                opacity = min(1.0, opacity + 3 * seconds)
            self._temple.fade(tile, opacity)
            if opacity < 1:
                self._opacity[tile] = opacity

    def _between(self, eye: Vector, feet: Vector) -> set[Tile]:
        """Sight lines to the feet are the lowest, so a wall that misses them misses the whole body."""
        east, north, up = (end - start for end, start in zip(eye, feet, strict=True))
        length = math.hypot(east, north)
        lowest: dict[Tile, float] = {}
        for step, side in product(range(48, -1, -1), (-BODY, 0, BODY)):
            share = step / 48
            x, y = (
                feet[0] + east * share + side * north / length,
                feet[1] + north * share - side * east / length,
            )
            lowest[round(x / TILE), round(-y / TILE)] = feet[2] + up * share
        temple = self._temple
        return {tile for tile, z in lowest.items() if tile in temple.walls and z < temple.summit(tile) + 0.4}
