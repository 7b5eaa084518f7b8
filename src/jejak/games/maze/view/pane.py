"""One run on the stage: its scene, with the map, gauges and labels over it."""

import math

from pygame import FRect, Vector2

from jejak.games.maze.rules.hints import Hints
from jejak.games.maze.rules.level import bearing, turn_between
from jejak.games.maze.rules.runner import TICK, Controls
from jejak.games.maze.rules.sentry import FULL_HEALTH
from jejak.games.maze.view import ai_view, hud
from jejak.games.maze.view.cast import CHEST, NEAR, mood_ink
from jejak.games.maze.view.film import Film
from jejak.games.maze.view.minimap import Minimap
from jejak.games.maze.view.scene import Scene
from jejak.games.maze.view.space import Vector
from jejak.games.window import Canvas, Host, approach, style
from jejak.texts import maze_game as texts
from jejak.texts import number

LABEL_RANGE = 7


class Pane:
    """Making one is slow and needs no screen. `heading` and `tilt` point the camera."""

    def __init__(self, hints: Hints, box: FRect) -> None:
        self.hints, self.world, self.box = hints, hints.world, box
        self.scene = Scene(hints, box.width / box.height)
        self.heading, self.tilt = self.world.runner.heading, 0.0
        self._minimap = Minimap(hints)
        self._aiming = False
        self._undrawn = self._since_tick = self._pain = self._hit_from = 0.0

    def take_tick(self, controls: Controls) -> None:
        self.scene.cast.take_tick()
        self._aiming, self._since_tick = controls.aim, 0.0
        for kind, at in self.world.events:
            if kind == "hurt":
                self._pain, self._hit_from = 1.0, bearing(self.world.runner.position, at)

    def update(self, seconds: float, searching: bool) -> None:
        self.hints.update(seconds, searching)
        self._undrawn += seconds
        self._since_tick += seconds
        self._pain = max(0, self._pain - 1.8 * seconds)

    def trail_runner(self, seconds: float) -> None:
        """Swing the camera after a simulated player, whose turns are too sharp to watch."""
        self.heading += approach(
            0, turn_between(self.heading, self.world.runner.heading), seconds, 18 if self._aiming else 8
        )

    def draw(self, canvas: Canvas, host: Host, film: Film) -> None:
        box = self.box
        lag = max(0, TICK - self._since_tick) * (not self.world.over)
        self.scene.update(self.heading, self.tilt, self._aiming, lag, self._undrawn)
        self._undrawn = 0
        canvas.image(film.draw(self.scene.camera.node, canvas.pixels(box).size), box)
        with canvas.clip(box):
            self._label_tiles(canvas)
            self._label_sentries(canvas, host)
            self._mark_aim(canvas)
        if self._pain:
            hud.draw_wound(canvas, box, self._hit_from - self.heading, self._pain)
        hud.draw_vitals(canvas, host, self.world, box)
        hud.draw_hints(canvas, host, self.hints, box)
        self._draw_map(canvas, host)

    def _on_stage(self, point: Vector) -> Vector2 | None:
        share = self.scene.camera.project(point)
        return Vector2(share).elementwise() * Vector2(self.box.size) + self.box.topleft if share else None

    def _label_tiles(self, canvas: Canvas) -> None:
        hints, here = self.hints, self.world.runner.tile
        for tile, value in (hints.wave.depths if hints.wave else hints.in_budget).items():
            near = 0 < math.dist(tile, here) < LABEL_RANGE
            if near and (at := self._on_stage(self.scene.cast.above(tile, 0))):
                hud.tag(canvas, number(value), at)

    def _label_sentries(self, canvas: Canvas, host: Host) -> None:
        here = self.world.runner.tile
        for sentry in self.world.sentries:
            if math.dist(sentry.tile, here) >= NEAR or not (
                at := self._on_stage(self.scene.cast.head_of(sentry))
            ):
                continue
            if self.hints.wave:
                hud.tag(canvas, host.say(texts.STATES[sentry.agent.state]), at, mood_ink(sentry), 12)
            elif sentry.agent.state != "patrol" and self.world.level.grid.in_sight(here, sentry.tile):
                canvas.bar((at.x - 24, at.y - 4, 48, 7), sentry.health / FULL_HEALTH, mood_ink(sentry))

    def _mark_aim(self, canvas: Canvas) -> None:
        end, target = self.world.aim(self.heading)
        if not self.world.over and (at := self._on_stage(self.scene.cast.above(end, CHEST))):
            hud.draw_crosshair(canvas, at, target is not None)

    def _draw_map(self, canvas: Canvas, host: Host) -> None:
        wave = self.hints.wave
        side = 316 if wave and self.box.width == style.WIDTH else 266 if wave else 191
        card = FRect(self.box.right - 16 - side, self.box.y + 14, side, side)
        canvas.rect(card, hud.GLASS, 12)
        self._minimap.draw(canvas, card.inflate(-16, -16), self.heading)
        if wave:
            ai_view.draw_search(canvas, host, wave, FRect(card.x, card.bottom + 10, side, 86))
