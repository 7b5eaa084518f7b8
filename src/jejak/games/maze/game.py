"""What the window starts: the adventure or, with --compare, the comparison."""

from collections.abc import Sequence
from typing import get_args

from pygame import Event

from jejak.errors import check_choice
from jejak.games.maze import Options, Renderer
from jejak.games.maze.adventure import Adventure
from jejak.games.maze.comparison import Comparison
from jejak.games.maze.rules.level import parse_size
from jejak.games.maze.view.film import Film
from jejak.games.window import Canvas, Control, Game, Host
from jejak.texts import Language
from jejak.texts import maze_game as texts

Loaded = tuple[Adventure | Comparison, Film]


class Maze(Game):
    @staticmethod
    def load(options: Options, seed: int, language: Language) -> Loaded:
        check_choice("--guide", options.guide, texts.GUIDES)
        check_choice("--renderer", options.renderer, get_args(Renderer))
        method = None if options.guide == "off" else options.guide
        mode = (Comparison if options.compare else Adventure)(parse_size(options.size), seed, method)
        return mode, Film(options.renderer)

    def __init__(self, host: Host, options: Options, loaded: Loaded) -> None:
        super().__init__(host)
        self.mode, self.film = loaded

    def controls(self) -> Sequence[Control]:
        return self.mode.controls

    def captures_mouse(self) -> bool:
        return self.mode.captures_mouse

    def handle(self, event: Event) -> None:
        self.mode.handle(self.host, event)

    def update(self, dt: float) -> None:
        self.mode.update(self.host, dt)
        self.outcome = self.mode.outcome

    def draw(self, canvas: Canvas) -> None:
        self.mode.draw(canvas, self.host, self.film)

    def close(self) -> None:
        self.film.close()
