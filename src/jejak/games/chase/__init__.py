"""A firefly gathers sparks in a temple maze, while four ghosts hunt it by Dijkstra's algorithm."""

from dataclasses import dataclass
from pathlib import Path

from jejak.games.catalogue import Entry
from jejak.texts import chase as texts


@dataclass(frozen=True)
class Options:
    maze: Path | None = None
    """A text or .lay file to play in, in place of generated mazes."""
    wall: int | None = None
    """In a file of only 0 and 1, the digit that is a wall."""
    encoding: str | None = None
    """The file's text encoding, where it is misread."""
    level: int = 1
    """The level to start at, from 1 to 5."""


ENTRY = Entry("chase", "Chase", texts.TITLE, texts.GOAL, texts.TECHNIQUE, Options, place=2)
