"""Two simulated players in one maze, side by side: an explorer without the guide, and one with it."""

import pygame
from pygame import FRect

from jejak.games.maze import Method
from jejak.games.maze.rules.hints import Hints
from jejak.games.maze.rules.level import generate
from jejak.games.maze.rules.players import Player, explorer, guided
from jejak.games.maze.rules.runner import TICK, Controls
from jejak.games.maze.rules.world import World
from jejak.games.maze.view import hud
from jejak.games.maze.view.audio import play_events
from jejak.games.maze.view.film import Film
from jejak.games.maze.view.pane import Pane
from jejak.games.window import Canvas, Control, Host, Outcome, style
from jejak.texts import maze_game as texts

LEFT = FRect(0, 0, style.WIDTH / 2 - 2, style.HEIGHT)
RIGHT = LEFT.move_to(right=style.WIDTH)
FAST = 4


class Comparison:
    captures_mouse = False
    controls = (Control(texts.SPACE, texts.FAST_FORWARD),)

    def __init__(self, size: tuple[int, int], seed: int, method: Method | None) -> None:
        level, method = generate(size, seed), method or "bfs"
        alone, helped = World(level), World(level)
        self.panes = Pane(Hints(alone, None), LEFT), Pane(Hints(helped, method), RIGHT)
        self._players = Player(alone, explorer(alone)), Player(helped, guided(helped, method))
        self._owed, self._pace = 0.0, 1

    @property
    def outcome(self) -> Outcome | None:
        alone, helped = (pane.world for pane in self.panes)
        if not (alone.over and helped.over):
            return None
        values: dict[str, object] = {"alone": hud.clock(alone.time), "helped": hud.clock(helped.time)}
        if not (alone.escaped and helped.escaped):
            return Outcome(False, texts.ONE_FELL, texts.BOTH_TIMES, values)
        title = (
            texts.TIE
            if helped.ticks == alone.ticks
            else texts.GUIDE_WON
            if helped.time < alone.time
            else texts.GUIDE_LOST
        )
        return Outcome(True, title, texts.BOTH_TIMES, values)

    def handle(self, host: Host, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self._pace = FAST if self._pace == 1 else 1

    def update(self, host: Host, dt: float) -> None:
        seconds = dt * self._pace
        self._owed += seconds
        while self._owed >= TICK:
            self._owed -= TICK
            self._tick(host)
        for pane in self.panes:
            pane.trail_runner(seconds)
            pane.update(seconds, host.ai_view and pane.hints.guide is not None)

    def draw(self, canvas: Canvas, host: Host, film: Film) -> None:
        for pane, title in zip(self.panes, (texts.WITHOUT_GUIDE, texts.WITH_GUIDE), strict=True):
            world, box = pane.world, pane.box
            pane.draw(canvas, host, film)
            canvas.rect((box.x + 16, 14, 212, 58), hud.GLASS, 12)
            colour = style.GOLD if pane.hints.guide else style.TEXT
            canvas.stat(host.say(texts.SIMULATED), host.say(title), (box.x + 30, 20), colour, 20)
            hud.draw_timer(canvas, world, (box.x + 294, 14))
            if world.over:
                verdict = host.say(texts.CLEARED if world.escaped else texts.LOST)
                hud.draw_banner(canvas, verdict, hud.clock(world.time), box.move(0, 330), style.TEAL)

    def _tick(self, host: Host) -> None:
        for side, pane, player in zip((-1, 1), self.panes, self._players, strict=True):
            if pane.world.over:
                pane.world.events = []
                pane.take_tick(Controls(pane.heading))
                continue
            controls = player.controls()
            pane.world.step(controls)
            pane.take_tick(controls)
            if self._pace == 1:
                play_events(host, pane.world, side)
