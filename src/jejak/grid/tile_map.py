"""The half of Grid that holds the map: building it, reading it and editing it."""

from collections.abc import Hashable, Iterable, Mapping
from copy import deepcopy
from dataclasses import asdict
from math import inf
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from jejak.errors import InputError
from jejak.grid.checks import Array, TileLike, check_tile
from jejak.grid.directions import DIAGONAL_LENGTH, Tile
from jejak.grid.ground import Ground
from jejak.grid.navigator import Navigator
from jejak.grid.rules import CutCorners, Portal, Rules, Wrap, check_kind_costs
from jejak.grid.shown import Shown

Pair = tuple[TileLike, TileLike]


class TileMap(Shown):
    def __init__(
        self,
        *,
        cost: ArrayLike | None = None,
        terrain: Any = None,
        costs: Mapping[Any, float] | None = None,
        walls: ArrayLike | None = None,
        walkable: ArrayLike | None = None,
        height: ArrayLike | None = None,
        jump: float = 1,
        diagonal: bool = False,
        cut_corners: CutCorners = False,
        size: int = 1,
        wrap: Wrap = False,
        fences: Iterable[Pair] = (),
        one_way: Iterable[Pair] = (),
        portals: Iterable[Portal | Pair] = (),
        places: Mapping[str, TileLike] | None = None,
        origin: Tile = (0, 0),
    ) -> None:
        rules = Rules(jump, diagonal, cut_corners, size, {} if costs is None else check_kind_costs(costs))
        ground = Ground.from_layers(cost, terrain, list(rules.costs), walls, walkable, height, wrap)
        for a, b in _listed(fences, "fences", 2):
            ground.set_fence(a, b, True)
        for a, b in _listed(one_way, "one_way", 2):
            ground.set_one_way(a, b, True)
        for portal in _listed(portals, "portals", 4):
            ground.add_portal(Portal(*portal))
        ground.places = {
            name: ground.tile(tile, f"The place {name!r}") for name, tile in (places or {}).items()
        }
        ground.origin = origin
        self._attach(ground, rules)

    def _attach(self, ground: Ground, rules: Rules) -> None:
        self._ground, self._rules, self._navigator = ground, rules, Navigator(ground, rules)
        self._layout = self._navigator.layout
        self.width: int = ground.width
        self.height: int = ground.height

    def __getstate__(self) -> tuple[Ground, Rules, bool]:
        return self._ground, self._rules, self._navigator.landmarks is not None

    def __setstate__(self, state: tuple[Ground, Rules, bool]) -> None:
        ground, rules, prepared = state
        self._attach(ground, rules)
        if prepared:
            self._navigator.prepare()

    def copy(self) -> Self:
        """An equal grid, to edit on its own."""
        return deepcopy(self)

    __copy__ = copy

    def __repr__(self) -> str:
        return f"<Grid: {self.width}x{self.height}, {8 if self.diagonal else 4} directions>"

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns, as an array has them."""
        return self.height, self.width

    @property
    def diagonal(self) -> bool:
        return self._rules.diagonal

    @property
    def cut_corners(self) -> CutCorners:
        return self._rules.cut_corners

    @property
    def jump(self) -> float:
        return self._rules.jump

    @property
    def size(self) -> int:
        """The side of the unit, in tiles."""
        return self._rules.size

    @property
    def wrap(self) -> Wrap:
        return self._ground.wrap

    @property
    def places(self) -> dict[str, Tile]:
        """Tiles by name, such as a maze's start and goal."""
        return self._ground.places

    @property
    def origin(self) -> Tile:
        """Where tile (0, 0) lies in the editor that the map came from."""
        return self._ground.origin

    @property
    def fences(self) -> list[tuple[Tile, Tile]]:
        return sorted((a, b) for a, b in self._ground.fences if a < b)

    @property
    def one_way(self) -> list[tuple[Tile, Tile]]:
        return sorted(self._ground.one_way)

    @property
    def portals(self) -> list[Portal]:
        ways, listed = self._ground.portals, {}
        for (a, b), cost in ways.items():
            two_way = ways.get((b, a), -1) == cost
            if not (two_way and (b, a) in listed):
                listed[a, b] = Portal(a, b, cost, two_way)
        return list(listed.values())

    @property
    def cost_array(self) -> Array:
        """A copy of each tile's cost to this unit; infinite for a wall."""
        return self._layout.footing.tile_cost.copy()

    @property
    def height_array(self) -> Array:
        return self._ground.heights.copy()

    @property
    def walkable(self) -> Array:
        """A mask of the tiles that are not walls."""
        return np.asarray(self._layout.footing.tile_cost < inf)

    @property
    def move_mask(self) -> Array:
        """A byte for each tile, whose bit i says whether the move `DIRECTIONS[i]` is legal from there."""
        return self._layout.forward.moves.astype(np.uint8).reshape(self.shape)

    def __contains__(self, tile: TileLike) -> bool:
        try:
            return bool(self.tile(tile))
        except InputError:
            return False

    def tile(self, tile: TileLike) -> Tile:
        """A tile as a pair of ints; an InputError if it is not on the map."""
        return check_tile(tile, self.width, self.height)

    def cost_at(self, tile: TileLike) -> float:
        return float(self._layout.footing.tile_cost.item(self.tile(tile)[::-1]))

    def height_at(self, tile: TileLike) -> float:
        return float(self._ground.heights.item(self.tile(tile)[::-1]))

    def is_open(self, tile: TileLike) -> bool:
        """Whether the unit can stand here. A large unit needs all the tiles under it."""
        return bool(self._layout.footing.cost.item(self.tile(tile)[::-1]) < inf)

    def moves(self, tile: TileLike) -> list[tuple[Tile, float]]:
        """The tiles one move away, each with the move's cost: in the order of DIRECTIONS, then portals."""
        return self._layout.moves(self.tile(tile))

    def moves_into(self, tile: TileLike) -> list[tuple[Tile, float]]:
        """The tiles from which one move leads here, each with the move's cost."""
        return self._layout.moves(self.tile(tile), into=True)

    def estimate(self, a: TileLike, b: TileLike) -> float:
        """A lower bound on the cost from `a` to `b`: a consistent heuristic for A*."""
        goal, portals = self.tile(b), self._layout.forward.portals.tolist()
        ways = [(self.tile(a), 0.0), *((divmod(end, self.width)[::-1], cost) for _, end, cost in portals)]
        return min(
            cost + self._navigator.survey.cheapest * self._open_distance(tile, goal) for tile, cost in ways
        )

    def _open_distance(self, a: tuple[int, ...], b: Tile) -> float:
        across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
        across = min(across, self.width - across) if self._ground.wrap_x else across
        down = min(down, self.height - down) if self._ground.wrap_y else down
        return max(across, down) + (DIAGONAL_LENGTH - 1 if self.diagonal else 1) * min(across, down)

    def definition(self) -> dict[str, Any]:
        """The keywords that build an equal Grid.

        With `terrain`, `cost` holds the tiles that have a cost of their own, and NaN for the rest.
        """
        ground, rules = self._ground, asdict(self._rules)
        costs: dict[Hashable, float] = rules.pop("costs")
        tiles: dict[str, Any] = {"cost": ground.cost.copy()}
        if ground.kinds is not None:
            names = np.array(ground.kind_names, None if len(set(map(type, costs))) == 1 else object)
            tiles = {
                "terrain": names[ground.kinds],
                "costs": costs,
                **({} if np.isnan(ground.cost).all() else tiles),
            }
        if ground.heights.any():
            tiles["height"] = self.height_array
        links = {"fences": self.fences, "one_way": self.one_way, "portals": self.portals}
        return tiles | rules | links | {"wrap": self.wrap, "places": dict(self.places), "origin": self.origin}

    def set_cost(self, where: TileLike, cost: ArrayLike) -> None:
        """Change a tile, or a region (x, y, width, height), to one cost or to rows of costs.

        On a map with kinds of ground, it applies to every unit until `set_terrain` changes the tile.
        """
        self._ground.set_cost(where, cost)

    def set_height(self, where: TileLike, height: ArrayLike) -> None:
        self._ground.set_height(where, height)

    def set_terrain(self, where: TileLike, kind: Any) -> None:
        self._ground.set_terrain(where, kind)

    def add_fence(self, a: TileLike, b: TileLike) -> None:
        """Put a wall between two tiles that share a side."""
        self._ground.set_fence(a, b, True)

    def remove_fence(self, a: TileLike, b: TileLike) -> None:
        self._ground.set_fence(a, b, False)

    def add_one_way(self, a: TileLike, b: TileLike) -> None:
        """Forbid the move back from `b` to its neighbour `a`."""
        self._ground.set_one_way(a, b, True)

    def remove_one_way(self, a: TileLike, b: TileLike) -> None:
        self._ground.set_one_way(a, b, False)

    def add_portal(self, a: TileLike, b: TileLike, cost: float | None = None, two_way: bool = True) -> None:
        """Join any two tiles. Without a `cost`, the move costs what the tile that it enters costs."""
        self._ground.add_portal(Portal(a, b, cost, two_way))

    def remove_portal(self, a: TileLike, b: TileLike) -> None:
        """Remove the portal between two tiles, both ways."""
        self._ground.remove_portal(a, b)


def _listed(links: Iterable[Any], what: str, longest: int) -> list[Any]:
    if not isinstance(links, Iterable):
        raise InputError(f"{what} is {links!r}; it must be a list of pairs of tiles.")
    listed = list(links)
    for link in listed:
        if not (isinstance(link, tuple | list | np.ndarray) and 2 <= len(link) <= longest):
            raise InputError(
                f"An item of {what} is {link!r}; it must be a pair of tiles, like ((0, 0), (1, 0))."
            )
    return listed
