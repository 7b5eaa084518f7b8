"""What a tile, a layer or an object of a Tiled map means for movement."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf, nan
from typing import Any, NamedTuple

from jejak.errors import InputError, did_you_mean
from jejak.grid.formats.tiled.document import is_true

SHAPE = "collision shape"  # stands among the properties of a tile that has one
BLOCKING = (
    "wall",
    "solid",
    "blocked",
    "collides",
    "collide",
    "collision",
    "collidable",
    "obstacle",
    "impassable",
)
PASSING = ("walkable", "passable")
COSTS = ("cost", "resistance")
HEIGHTS = ("height", "elevation")


class Meaning(NamedTuple):
    """A cost or a height of NaN leaves that of the layers below."""

    wall: bool = False
    cost: float = nan
    height: float = nan

    def over(self, other: "Meaning") -> "Meaning":
        cost = self.cost if self.cost == self.cost else other.cost
        return Meaning(
            self.wall or other.wall, cost, self.height if self.height == self.height else other.height
        )

    @property
    def says_anything(self) -> bool:
        return self.wall or self.cost == self.cost or self.height == self.height


@dataclass
class PropertyReader:
    """Reads meanings from custom properties, and remembers which ones it has met."""

    wall: str | None
    cost: str | None
    height: str | None

    def __post_init__(self) -> None:
        self.met: dict[str, None] = {}
        self.says_walls = False
        self.says_costs = False
        self._walls = _chosen(self.wall, (*BLOCKING, *PASSING))
        self._costs = _chosen(self.cost, COSTS)
        self._heights = _chosen(self.height, HEIGHTS)

    def meaning(self, properties: Mapping[str, Any], where: str) -> Meaning:
        self.met.update(dict.fromkeys(properties))
        verdicts = [is_true(properties[key]) != (key in PASSING) for key in self._walls if key in properties]
        costs = [amount(properties[key], f"{where}: {key}", 0) for key in self._costs if key in properties]
        heights = [amount(properties[key], f"{where}: {key}") for key in self._heights if key in properties]
        self.says_walls |= any(verdicts) or 0 in costs or inf in costs
        self.says_costs |= bool(costs or heights or verdicts)
        return Meaning(any(verdicts), (*costs, nan)[0], (*heights, nan)[0])

    def check_met(self, name: str) -> None:
        for wanted in (self.wall, self.cost, self.height):
            if wanted is not None and wanted.strip().casefold() not in self.met:
                raise InputError(
                    f"{name} has no property {wanted!r}. Its properties: {listed(list(self.met))}."
                    + did_you_mean(wanted, self.met)
                )


def _chosen(name: str | None, usual: Sequence[str]) -> Sequence[str]:
    if not isinstance(name, str | None):
        raise InputError(f"{name!r} is not the name of a property.")
    return usual if name is None else [name.strip().casefold()]


def amount(value: Any, what: str, least: float = -inf) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = nan
    if not number >= least:
        raise InputError(
            f"{what} is {value!r:.60}; it must be a number{', 0 or more' if least == 0 else ''}."
        )
    return number


def listed(names: Sequence[str]) -> str:
    return ", ".join([*(f"{name!r:.60}" for name in names[:30]), *["..."] * (len(names) > 30)]) or "none"
