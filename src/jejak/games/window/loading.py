"""The screen that shows while a game's slow work is done."""

from importlib import import_module
from math import sin
from typing import Any

from jejak.games.catalogue import Entry
from jejak.games.window import style
from jejak.games.window.canvas import Canvas
from jejak.games.window.game import Game, Host
from jejak.games.window.jobs import Jobs
from jejak.games.window.menu import COVER, draw_cover
from jejak.texts import window as texts


class Loading(Game):
    def __init__(self, host: Host, jobs: Jobs, entry: Entry, options: Any) -> None:
        super().__init__(host)
        self._jobs, self._entry, self.options = jobs, entry, options
        self._time = 0.0
        seed, language = host.seed, host.language

        def load() -> tuple[type[Game], Any]:
            kind = getattr(import_module(f"jejak.games.{entry.name}.game"), entry.game_class)
            return kind, kind.load(options, seed, language)

        self._job = jobs.start(load)

    def finished(self) -> Game | None:
        """The game, once it is loaded. What went wrong in loading is raised here."""
        if not self._job.done():
            return None
        kind, loaded = self._job.result()
        return kind(self.host, self.options, loaded)

    def language_changed(self) -> None:
        self.host.restart()

    def update(self, dt: float) -> None:
        self._time += dt

    def draw(self, canvas: Canvas) -> None:
        say, middle = self.host.say, style.WIDTH / 2
        draw_cover(canvas, self._entry, (middle - COVER[0] / 2, 110), style.BACKGROUND)
        canvas.text(say(self._entry.title), (middle, 296), 32, style.GOLD, "midtop", "bold")
        canvas.paragraph(say(self._entry.goal), (middle, 348), 560, 17, style.TEXT, "midtop")
        for step in range(7):
            lit = max(0.0, sin(self._time * 5 - step * 0.6))
            at = middle + (step - 3) * 26, 446 + (5 if step % 2 else -5)
            canvas.circle(at, 5, style.mix(style.RAISED, style.GOLD, round(lit, 1)))
        title, share = self._jobs.progress or (texts.LOADING, 0)
        canvas.text(say(title), (middle, 470), 14, style.MUTED, "midtop")
        if share:
            canvas.bar((middle - 160, 500, 320, 8), share)
