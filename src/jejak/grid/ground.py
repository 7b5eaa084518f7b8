"""What a map is made of, whoever walks on it. All the units of one map share a Ground."""

from collections.abc import Callable, Hashable, Sequence
from math import inf
from typing import Any
from weakref import WeakMethod

import numpy as np

from jejak.errors import InputError, check_choice, did_you_mean
from jejak.grid.checks import (
    DEAREST,
    Array,
    TileLike,
    Window,
    check_amount,
    check_cost,
    check_costs,
    check_heights,
    check_layer,
    check_mask,
    check_tile,
    check_window,
)
from jejak.grid.directions import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Tile
from jejak.grid.rules import Portal, Wrap

Listener = Callable[[Window], None]
FENCE = (
    0x11  # shifted by a direction: the low half of `barriers` bars leaving that way, the high half entering
)


class Ground:
    def __init__(self, cost: Array, wrap: Wrap) -> None:
        check_choice("wrap", wrap, [False, True, "x", "y"])
        self.height, self.width = cost.shape
        self.wrap = wrap
        self.wrap_x, self.wrap_y = wrap in (True, "x"), wrap in (True, "y")
        self.cost = cost  # infinite for a wall, and NaN where the tile's kind decides
        self.heights = np.zeros(cost.shape)
        self.kind_names: list[Hashable] = []
        self.kinds: Array | None = None  # places in kind_names
        self.fences: set[tuple[Tile, Tile]] = set()  # each in both orders
        self.one_way: set[tuple[Tile, Tile]] = set()
        self.portals: dict[tuple[Tile, Tile], float | None] = {}  # one entry for each way
        self.portal_edits = 0
        self.places: dict[str, Tile] = {}
        self.origin = (0, 0)
        self.barriers = np.zeros(cost.shape, np.uint8)
        if not self.wrap_x:
            self.barriers[:, 0] |= FENCE << LEFT
            self.barriers[:, -1] |= FENCE << RIGHT
        if not self.wrap_y:
            self.barriers[0] |= FENCE << UP
            self.barriers[-1] |= FENCE << DOWN
        self._listeners: list[WeakMethod[Listener]] = []

    @classmethod
    def from_layers(
        cls,
        cost: Any,
        terrain: Any,
        kinds: Sequence[Hashable],
        walls: Any,
        walkable: Any,
        height: Any,
        wrap: Wrap,
    ) -> "Ground":
        given = {"cost": cost, "terrain": terrain, "walls": walls, "walkable": walkable, "height": height}
        layers: dict[str, Array] = {}
        shape = None
        for name, rows in given.items():
            if rows is not None:
                layers[name] = check_layer(rows, name, shape)
                shape = layers[name].shape
        if shape is None:
            raise InputError("A Grid needs its tiles: give cost=, terrain=, walls= or walkable=.")
        if (terrain is None) == bool(kinds):
            raise InputError("terrain= and costs= go together. For a cost per tile, give cost= alone.")
        if cost is None:
            tiles = np.full(shape, 1.0 if terrain is None else np.nan)
        elif terrain is None:
            tiles = check_costs(layers["cost"])
        else:
            by_kind = layers["cost"] != layers["cost"]  # NaN
            tiles = np.where(by_kind, np.nan, check_costs(np.where(by_kind, 1, layers["cost"])))
        ground = cls(tiles, wrap)
        if terrain is not None:
            ground.kind_names = list(kinds)
            ground.kinds = ground._number_kinds(layers["terrain"], (0, 0))
        if walls is not None:
            np.putmask(ground.cost, check_mask(layers["walls"], "walls"), inf)
        if walkable is not None:
            np.putmask(ground.cost, ~check_mask(layers["walkable"], "walkable"), inf)
        if height is not None:
            ground.heights = check_heights(layers["height"])
        return ground

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_listeners": []}

    def tile(self, tile: TileLike, what: str = "The tile") -> Tile:
        return check_tile(tile, self.width, self.height, what)

    def beside(self, tile: Tile, direction: int) -> Tile:
        dx, dy = DIRECTIONS[direction]
        x, y = tile[0] + dx, tile[1] + dy
        return x % self.width if self.wrap_x else x, y % self.height if self.wrap_y else y

    def listen(self, listener: Listener) -> None:
        """Call a method after each edit, for as long as its object lives."""
        self._listeners = [*(each for each in self._listeners if each()), WeakMethod(listener)]

    def _announce(self, window: Window) -> None:
        for reference in self._listeners:
            if listener := reference():
                listener(window)

    def _announce_tiles(self, *tiles: Tile) -> None:
        for x, y in tiles:
            self._announce((x, y, x + 1, y + 1))

    def set_cost(self, where: TileLike, cost: Any) -> None:
        window = left, top, right, bottom = check_window(where, self.width, self.height)
        if type(cost) in (int, float) and 0 <= cost <= DEAREST:  # the common edit
            self.cost[top:bottom, left:right] = cost or inf
        elif type(cost) in (int, float):
            self.cost[top:bottom, left:right] = check_cost(cost, f"The cost at tile {(left, top)}")
        else:
            self.cost[top:bottom, left:right] = check_costs(_spread(cost, "cost", window), (left, top))
        self._announce(window)

    def set_height(self, where: TileLike, height: Any) -> None:
        window = left, top, right, bottom = check_window(where, self.width, self.height)
        self.heights[top:bottom, left:right] = check_heights(_spread(height, "height", window), (left, top))
        self._announce(window)

    def set_terrain(self, where: TileLike, kind: Any) -> None:
        if self.kinds is None:
            raise InputError(
                "This map has no kinds of ground. Use set_cost, or build it with terrain= and costs=."
            )
        window = left, top, right, bottom = check_window(where, self.width, self.height)
        self.kinds[top:bottom, left:right] = self._number_kinds(_spread(kind, "terrain", window), (left, top))
        self.cost[top:bottom, left:right] = np.nan
        self._announce(window)

    def _number_kinds(self, layer: Array, corner: Tile) -> Array:
        numbers = {kind: number for number, kind in enumerate(self.kind_names)}
        if layer.dtype == object:  # such as members of an Enum, which cannot be sorted
            present, places = layer.ravel(), np.arange(layer.size)
        else:
            present = np.unique(layer)
            places = np.searchsorted(present, layer)
        numbered = np.array([numbers.get(kind, -1) for kind in present.tolist()], np.int32)[places]
        if numbered.min() < 0:
            y, x = divmod(int(numbered.argmin()), layer.shape[1])
            kind, tile = layer.item(y, x), (corner[0] + x, corner[1] + y)
            hint = did_you_mean(kind, numbers) if isinstance(kind, str) else ""
            raise InputError(f"Tile {tile} is of the kind {kind!r}, which is missing from costs=.{hint}")
        return numbered.reshape(layer.shape)

    def set_fence(self, a: TileLike, b: TileLike, present: bool) -> None:
        a, b = self._neighbours(a, b, "A fence")
        _switch(self.fences, (a, b), present, "fence")
        _switch(self.fences, (b, a), present, "fence")
        self._update_barriers(a, b)

    def set_one_way(self, a: TileLike, b: TileLike, present: bool) -> None:
        a, b = self._neighbours(a, b, "A one-way move")
        _switch(self.one_way, (a, b), present, "one-way move")
        self._update_barriers(a, b)

    def _neighbours(self, a: TileLike, b: TileLike, what: str) -> tuple[Tile, Tile]:
        a, b = self.tile(a, f"{what}'s first tile"), self.tile(b, f"{what}'s second tile")
        if a == b or b not in (self.beside(a, direction) for direction in range(4)):
            raise InputError(f"{what} lies between tiles that share a side, and {a} and {b} do not.")
        return a, b

    def _update_barriers(self, a: Tile, b: Tile) -> None:
        for here, there in (a, b), (b, a):
            fenced = (here, there) in self.fences
            no_exit, no_entry = (
                fenced or (there, here) in self.one_way,
                fenced or (here, there) in self.one_way,
            )
            for direction in range(4):
                if self.beside(here, direction) == there:
                    others = int(self.barriers[here[::-1]]) & ~(FENCE << direction)
                    self.barriers[here[::-1]] = others | (no_exit | no_entry << 4) << direction
        self._announce_tiles(a, b)

    def add_portal(self, portal: Portal) -> None:
        a, b = self.tile(portal.start, "A portal's start"), self.tile(portal.end, "A portal's end")
        what = f"The cost of the portal from {a} to {b}"
        cost = None if portal.cost is None else check_amount(portal.cost, what)
        if cost and check_cost(cost, what) == inf:
            raise InputError(f"{what} is infinite. Leave the portal out, or remove it.")
        self.portals.update(dict.fromkeys([(a, b), (b, a)] if portal.two_way else [(a, b)], cost))
        self.portal_edits += 1
        self._announce_tiles(a, b)

    def remove_portal(self, a: TileLike, b: TileLike) -> None:
        a, b = self.tile(a), self.tile(b)
        if (a, b) not in self.portals and (b, a) not in self.portals:
            raise InputError(f"There is no portal between {a} and {b}.")
        self.portals.pop((a, b), None)
        self.portals.pop((b, a), None)
        self.portal_edits += 1
        self._announce_tiles(a, b)


def _spread(value: Any, what: str, window: Window) -> Array:
    """One value for a whole window, or rows of values that fit it."""
    shape = (window[3] - window[1], window[2] - window[0])
    if isinstance(value, list | tuple) or np.ndim(value):
        return check_layer(value, what, shape)
    return np.full(shape, value)


def _switch(pairs: set[tuple[Tile, Tile]], pair: tuple[Tile, Tile], present: bool, what: str) -> None:
    if present:
        pairs.add(pair)
    elif pair in pairs:
        pairs.remove(pair)
    else:
        raise InputError(f"There is no {what} from {pair[0]} to {pair[1]}.")
