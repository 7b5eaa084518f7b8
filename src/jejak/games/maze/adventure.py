"""The game that a person plays: keys and mouse in, five levels out."""

from concurrent.futures import Future

import pygame
from pygame import FRect

from jejak.games.maze import Method
from jejak.games.maze.rules.campaign import LEVELS, Campaign
from jejak.games.maze.rules.guide import Guide
from jejak.games.maze.rules.hints import BUDGETS, Hints
from jejak.games.maze.rules.players import Player, explorer, guided
from jejak.games.maze.rules.runner import TICK, Controls
from jejak.games.maze.view import ai_view, hud
from jejak.games.maze.view.audio import play_events
from jejak.games.maze.view.film import Film
from jejak.games.maze.view.pane import Pane
from jejak.games.window import Canvas, Control, Host, Outcome, sounds, style
from jejak.texts import maze_game as texts

STAGE = FRect(0, 0, style.WIDTH, style.HEIGHT)
MOUSE_TURN, MOUSE_TILT = 0.003, 0.004  # for each pixel
KEY_TURN = 2.8  # radians a second
NEXT_METHOD: dict[Method | None, Method | None] = {"bfs": "resistance", "resistance": None, None: "bfs"}
BUDGET_KEYS = {pygame.K_MINUS: -1, pygame.K_EQUALS: 1, pygame.K_PLUS: 1}


class Adventure:
    captures_mouse = True
    controls = (
        Control("W A S D", texts.WALK),
        Control(texts.TURN_KEYS, texts.TURN),
        Control("Shift", texts.RUN),
        Control(texts.SPACE, texts.JUMP),
        Control(texts.SHOOT_KEYS, texts.SHOOT),
        Control(texts.AIM_KEYS, texts.AIM),
        Control("G", texts.GUIDE),
        Control("R  - +", texts.SHOW_RANGE),
    )

    def __init__(self, size: tuple[int, int], seed: int, method: Method | None) -> None:
        self.campaign = Campaign(size, seed)
        self._method, self._budget = method, 5
        self.pane = self._build_pane()
        self._next_pane: Future[Pane] | None = None
        self._demo: Player | None = None
        self._tapped: set[str] = set()  # a press shorter than a tick still counts
        self._owed = 0.0

    @property
    def outcome(self) -> Outcome | None:
        campaign = self.campaign
        values: dict[str, object] = {"score": campaign.score, "level": campaign.number, "levels": LEVELS}
        if campaign.flow.state == "won":
            return Outcome(True, texts.WON, texts.WON_DETAIL, values)
        return Outcome(False, texts.LOST, texts.LOST_DETAIL, values) if campaign.flow.finished else None

    def handle(self, host: Host, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION and not host.autoplay:
            self.pane.heading += event.rel[0] * MOUSE_TURN * (0.5 if _aiming(host) else 1)
            self.pane.tilt = max(-1, min(1, self.pane.tilt + event.rel[1] * MOUSE_TILT))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._tapped.add("shoot")
        elif event.type == pygame.MOUSEWHEEL:
            self._change_budget(event.y)
        elif event.type == pygame.KEYDOWN:
            self._press(event.key)

    def update(self, host: Host, dt: float) -> None:
        if self.pane.world is not self.campaign.world and not self._enter_next_level(host):
            return
        pane = self.pane
        if host.autoplay:
            pane.trail_runner(dt)
        elif not pane.world.over:
            turn = host.held(pygame.K_RIGHT) - host.held(pygame.K_LEFT)
            pane.heading += turn * KEY_TURN * dt * (0.35 if _aiming(host) else 1)
        self._owed += dt
        if self._owed >= TICK:
            self._owed -= TICK
            self._tick(host)
        pane.update(dt, host.ai_view)

    def draw(self, canvas: Canvas, host: Host, film: Film) -> None:
        campaign, say = self.campaign, host.say
        self.pane.draw(canvas, host, film)
        hud.draw_standing(canvas, host, campaign)
        hud.draw_timer(canvas, self.pane.world, (STAGE.centerx, 14))
        if host.ai_view:
            ai_view.draw_machines(canvas, host, self.pane.world, campaign.flow)
        if campaign.flow.state == "playing" and not host.autoplay and self.pane.world.runner.faces_ledge:
            hud.draw_prompt(canvas, say(texts.SPACE), say(texts.JUMP), (STAGE.centerx, STAGE.bottom - 36))
        elif campaign.flow.state == "ready" and not host.ai_view:
            briefing = texts.FOLLOW_GUIDE if self._method else texts.FIND_EXIT
            hud.draw_banner(canvas, say(texts.LEVEL_NUMBER, level=campaign.number), say(briefing), STAGE)
        elif campaign.flow.state == "cleared":
            detail = say(texts.CLEARED_DETAIL, time=hud.clock(campaign.world.time), bonus=campaign.bonus)
            hud.draw_banner(canvas, say(texts.CLEARED), detail, STAGE, style.TEAL)

    def _build_pane(self) -> Pane:
        return Pane(Hints(self.campaign.world, self._method), STAGE)

    def _enter_next_level(self, host: Host) -> bool:
        """Build the next scene on another thread, and show it once it is ready."""
        self._next_pane = self._next_pane or host.background(self._build_pane)
        if not self._next_pane.done():
            return False
        self.pane, self._next_pane, self._demo = self._next_pane.result(), None, None
        self._tapped.clear()
        return True

    def _tick(self, host: Host) -> None:
        controls = self._demo_controls() if host.autoplay else self._read_controls(host)
        before = self.campaign.flow.state
        self.campaign.step(controls)
        self._tapped.clear()
        self.pane.take_tick(controls)
        play_events(host, self.pane.world)
        if (before, self.campaign.flow.state) == ("playing", "cleared"):
            host.play(sounds.LEVEL)

    def _demo_controls(self) -> Controls:
        world, method = self.pane.world, self._method
        if world.over:
            return Controls(world.runner.heading)
        self._demo = self._demo or Player(world, guided(world, method) if method else explorer(world))
        return self._demo.controls()

    def _read_controls(self, host: Host) -> Controls:
        self._demo = None
        return Controls(
            self.pane.heading,
            forward=host.held(pygame.K_w, pygame.K_UP) - host.held(pygame.K_s, pygame.K_DOWN),
            sideways=host.held(pygame.K_d) - host.held(pygame.K_a),
            run=host.held(pygame.K_LSHIFT, pygame.K_RSHIFT),
            jump="jump" in self._tapped or host.held(pygame.K_SPACE),
            aim=_aiming(host),
            shoot="shoot" in self._tapped or host.held(pygame.K_f) or host.mouse_held(pygame.BUTTON_LEFT),
        )

    def _press(self, key: int) -> None:
        hints = self.pane.hints
        if key == pygame.K_SPACE:
            self._tapped.add("jump")
        elif key == pygame.K_f:
            self._tapped.add("shoot")
        elif key == pygame.K_g:
            self._method, self._demo = NEXT_METHOD[self._method], None
            hints.guide = Guide(hints.world.level, self._method) if self._method else None
        elif key == pygame.K_r:
            hints.budget = None if hints.budget else self._budget
        elif key in BUDGET_KEYS:
            self._change_budget(BUDGET_KEYS[key])

    def _change_budget(self, change: int) -> None:
        if self.pane.hints.budget and self._budget + change in BUDGETS:
            self.pane.hints.budget = self._budget = self._budget + change


def _aiming(host: Host) -> bool:
    return host.held(pygame.K_q) or host.mouse_held(pygame.BUTTON_RIGHT)
