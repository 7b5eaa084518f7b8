"""The eight levels. Each is a row of pieces from pieces.txt, which the seed picks."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from jejak.games.quest.rules.terrain import GROUND_ROW, Terrain, Tile

Piece = tuple[str, ...]


class Level(NamedTuple):
    groups: str  # the group of each piece, from left to right
    lesson: int  # which seven letters it teaches; an escape goes over those up to them
    vigour: float = 1  # how fast its enemies are
    choices: int = 4
    tricky: bool = True  # whether the wrong choices look like the right one
    joined: bool = False
    flood_speed: float = 0  # tiles a second

    @property
    def escape(self) -> bool:
        return self.flood_speed > 0


LEVELS = (
    Level("start jump water blot crates leap spring easy box", 0, 0.8, choices=3, tricky=False),
    Level("start easy easy moth easy planks fair fair box", 1, 0.9, tricky=False),
    Level("flee dash dash dash dash dash dash rush gate", 1, 0.9, flood_speed=5.6),
    Level("start easy pot fair fair fair fair hard box", 2, 1.0),
    Level("start fair fair fair hard fair hard hard box", 3, 1.1),
    Level("flee dash rush rush dash rush rush rush dash gate", 3, 1.1, flood_speed=6.6),
    Level("start fair hard hard fair hard hard hard box", 0, 1.2, joined=True),
    Level("start hard hard hard fair hard hard hard lair", 1, 1.3, joined=True),
)


@cache
def pieces() -> dict[str, list[Piece]]:
    """The pieces by group."""
    _legend, *blocks = Path(__file__).with_name("pieces.txt").read_text("utf-8").strip().split("\n\n")
    groups: dict[str, list[Piece]] = {}
    for block in blocks:
        group, *rows = block.split("\n")
        groups.setdefault(group, []).append(tuple(rows))
    return groups


def join(row: list[Piece]) -> Terrain:
    marks: dict[Tile, str] = {}
    left = 0
    for piece in row:
        for y, line in enumerate(piece, GROUND_ROW + 1 - len(piece)):
            marks |= {(x, y): mark for x, mark in enumerate(line, left) if mark != "."}
        left += len(piece[-1])
    return Terrain(marks, left)


def build(level: Level, seed: int) -> Terrain:
    """No piece comes twice in a level."""
    random = Random(f"{level.groups} {seed}")
    unused = {group: random.sample(found, len(found)) for group, found in pieces().items()}
    return join([unused[group].pop() for group in level.groups.split()])
