"""The kernels that search one map, ready to be called."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from jejak.compiled.jit import Array, bind
from jejak.compiled.pinned import pin
from jejak.grid.kernels import floods, goals, routes
from jejak.grid.kernels.corridors import Maze
from jejak.grid.kernels.jump_tables import Jumps
from jejak.grid.kernels.scratch import Scratch
from jejak.grid.kernels.search import Found, Hints
from jejak.grid.kernels.terrain import Terrain
from jejak.grid.layout import NO_CELLS
from jejak.grid.workspace import Workspace

ToAny = Callable[[Scratch, int, Array, Array, int, bool], Found]


class Searches:
    """Each has the map filled in, and takes a pinned Scratch next. It is compiled when it is first used."""

    def __init__(
        self, terrain: Terrain, hints: Hints, jumps: Jumps | None, maze: Maze | None, workspace: Workspace
    ) -> None:
        self._terrain, self._hints, self._jumps, self._maze = terrain, hints, jumps, maze
        self._workspace = workspace

    @cached_property
    def pinned(self) -> tuple[Terrain, Hints, routes.Method]:
        """The map, and the quickest way to one goal on it."""
        return pin(self._terrain), pin(self._hints), pin(self._maze or self._jumps)

    @cached_property
    def route_between(self) -> Callable[[Scratch, int, int, int, int], Found]:
        return bind(routes.route_between, self.pinned, self._workspace.pinned, 0, 0, 0, 0)

    @cached_property
    def route_to_one(self) -> ToAny:
        return self._bind_route_to_any(self.pinned[2])

    @cached_property
    def route_to_any(self) -> ToAny:
        return self._bind_route_to_any(pin(self._jumps))

    @cached_property
    def step_to_any(self) -> ToAny:
        """The same without jumps, so that it visits each tile on its way."""
        return self._bind_route_to_any(None)

    def _bind_route_to_any(self, method: routes.Method) -> ToAny:
        example = self._workspace.pinned, 0, NO_CELLS, NO_CELLS, 0, False
        return bind(goals.route_to_any, (*self.pinned[:2], method), *example)

    @cached_property
    def flood_budget(self) -> Callable[[Scratch, Array, int, float, bool], int]:
        example = self._workspace.pinned, np.empty((0, 4)), 0, 0.0, False
        return bind(floods.flood_budget, self.pinned[:2], *example)
