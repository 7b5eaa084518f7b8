"""A third-person shooter in a 3D maze, with a guide that finds the exit by breadth-first search."""

from dataclasses import dataclass
from typing import Literal

from jejak.games.catalogue import Entry
from jejak.texts import maze_game as texts

Method = Literal["bfs", "resistance"]
Renderer = Literal["auto", "gpu", "software"]


@dataclass(frozen=True)
class Options:
    size: str = "25x25"
    """The maze's width and height in tiles, from 9 to 75 each."""
    guide: Literal[Method, "off"] = "bfs"
    """Light the way of fewest steps, the way of least resistance, or none."""
    compare: bool = False
    """Watch two simulated players run one maze side by side, without the guide and with it."""
    renderer: Renderer = "auto"
    """Draw with OpenGL or in software. 'auto' takes the GPU where there is one."""


ENTRY = Entry("maze", "Maze", texts.TITLE, texts.GOAL, texts.TECHNIQUE, Options, place=1)
