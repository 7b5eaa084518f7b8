"""How one kind of unit moves."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from jejak.errors import InputError, check_choice
from jejak.grid.checks import check_amount, check_cost, check_count
from jejak.grid.directions import Tile
from jejak.limits import MAP_SIDE, check_limit

CutCorners = bool | Literal["always"]
Wrap = bool | Literal["x", "y"]


class Portal(NamedTuple):
    """A move between any two tiles. Without a `cost` it costs what the tile that it enters costs."""

    start: Tile
    end: Tile
    cost: float | None = None
    two_way: bool = True


@dataclass
class Rules:
    jump: float = 1
    diagonal: bool = False
    cut_corners: CutCorners = False
    size: int = 1
    costs: dict[Hashable, float] = field(default_factory=dict)  # of each kind of ground

    def __post_init__(self) -> None:
        check_choice("diagonal", self.diagonal, [False, True])
        check_choice("cut_corners", self.cut_corners, [False, True, "always"])
        self.diagonal = bool(self.diagonal)
        self.jump = check_amount(self.jump, "jump")
        self.size = check_count(self.size, "size", 1)
        check_limit("size", self.size, MAP_SIDE)


def check_kind_costs(costs: Mapping[Hashable, float]) -> dict[Hashable, float]:
    if not isinstance(costs, Mapping):
        raise InputError(
            f"costs is {costs!r}; it must map each kind of ground to its cost, like {{0: 1, 1: 3}}."
        )
    return {kind: check_cost(cost, f"The cost of the kind {kind!r}") for kind, cost in costs.items()}
