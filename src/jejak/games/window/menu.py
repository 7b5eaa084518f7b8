"""The first screen: a card for each game."""

from collections.abc import Callable, Sequence
from importlib import import_module

import pygame
from pygame import FRect

from jejak.games.catalogue import Entry, entries
from jejak.games.window import sounds, style
from jejak.games.window.canvas import Canvas
from jejak.games.window.effects import approach
from jejak.games.window.game import Control, Game, Host
from jejak.texts import window as texts

COLUMNS = 3
CARD = (392, 292)
COVER = (376, 168)
GAP = 18
_MOVES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -COLUMNS, pygame.K_DOWN: COLUMNS}


def draw_cover(canvas: Canvas, entry: Entry, topleft: style.Point, backdrop: style.Colour) -> None:
    paint = import_module(f"jejak.games.{entry.name}.cover").paint
    canvas.stamp(canvas.sprite(COVER, paint, background=style.NIGHT), topleft, "topleft")
    frame = FRect(topleft, COVER).inflate(8, 8)
    canvas.rect(frame, None, 12, backdrop, 4.5)  # rounds the picture's corners


class Menu(Game):
    def __init__(self, host: Host, choose: Callable[[str], object], last: str | None = None) -> None:
        super().__init__(host)
        self._choose = choose
        self._entries = list(entries().values())
        self._selected = list(entries()).index(last) if last else 0
        self._lifts = [0.0] * len(self._entries)

    def controls(self) -> Sequence[Control]:
        return (
            Control("← ↑ → ↓", texts.CHOOSE),
            Control("Enter", texts.PLAY),
            Control("F11", texts.FULL_SCREEN),
        )

    def card(self, place: int) -> FRect:
        row, column = divmod(place, COLUMNS)
        left = (style.WIDTH - COLUMNS * CARD[0] - (COLUMNS - 1) * GAP) / 2
        return FRect((left + column * (CARD[0] + GAP), 20 + row * (CARD[1] + GAP)), CARD)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in _MOVES:
            self._select((self._selected + _MOVES[event.key]) % len(self._entries))
        elif event.type == pygame.KEYDOWN and event.key in (
            pygame.K_RETURN,
            pygame.K_KP_ENTER,
            pygame.K_SPACE,
        ):
            self._choose(self._entries[self._selected].name)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            for place, entry in enumerate(self._entries):
                if self.card(place).collidepoint(event.pos):
                    self._select(place)
                    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                        self._choose(entry.name)

    def _select(self, place: int) -> None:
        if place != self._selected:
            self._selected = place
            self.host.play(sounds.CLICK)

    def update(self, dt: float) -> None:
        self._lifts = [approach(lift, place == self._selected, dt) for place, lift in enumerate(self._lifts)]

    def draw(self, canvas: Canvas) -> None:
        say = self.host.say
        for place, entry in enumerate(self._entries):
            chosen = place == self._selected
            card = self.card(place).move(0, -round(5 * self._lifts[place]))
            canvas.rect(card, style.PANEL, 14, style.GOLD if chosen else style.RAISED, 2 if chosen else 1)
            draw_cover(canvas, entry, (card.x + 8, card.y + 8), style.PANEL)
            left, room = card.x + 18, card.width - 36
            colour = style.GOLD if chosen else style.TEXT
            canvas.text(say(entry.title), (left, card.y + 181), 22, colour, face="bold", fit=room)
            canvas.text(say(entry.technique), (left, card.y + 212), 13, style.TEAL, face="bold", fit=room)
            canvas.paragraph(say(entry.goal), (left, card.y + 235), room, 14, style.MUTED)
