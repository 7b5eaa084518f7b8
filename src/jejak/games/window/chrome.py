"""What the window draws around and over a game: two bars, two cards and a message."""

from collections.abc import Sequence

from pygame import FRect

from jejak.games.window import style
from jejak.games.window.canvas import LINE_SPACING, Canvas
from jejak.games.window.game import Control, Host, Outcome
from jejak.texts import Text
from jejak.texts import window as texts

PAUSE_CARD = FRect(440, 230, 400, 160)
PAUSE_TAG = FRect(430, 7 - style.TOP_BAR, 110, 30)
OUTCOME_CARD = FRect(400, 190, 480, 240)


def paint_logo(canvas: Canvas) -> None:
    """A trail of three prints, on a canvas 32 units square."""
    for place, (x, y) in enumerate(((6, 25), (14, 15), (25, 10))):
        canvas.circle((x, y), 3 + place * 1.4, style.mix(style.TEAL, style.GOLD, place / 2))


def draw_top_bar(canvas: Canvas, title: str, seed: str) -> None:
    middle = -style.TOP_BAR / 2
    canvas.stamp(canvas.sprite((32, 32), paint_logo), (30, middle))
    name = canvas.text("Jejak", (54, middle), 20, style.GOLD, "midleft", "bold")
    end = canvas.text(title, (name.right + 14, middle + 1), 16, style.TEXT, "midleft")
    canvas.text(seed, (end.right + 12, middle + 2), 12, style.MUTED, "midleft")


def draw_controls(canvas: Canvas, host: Host, controls: Sequence[Control]) -> None:
    pairs = [(host.say(keys) if isinstance(keys, Text) else keys, host.say(what)) for keys, what in controls]
    width = sum(
        max(22, canvas.text_width(keys, 12, "bold") + 14) + canvas.text_width(what, 13) + 29
        for keys, what in pairs
    )
    zoom = min(1, (style.WIDTH - 16) / max(1, width))
    row = canvas.moved(((style.WIDTH - (width - 22) * zoom) / 2, style.HEIGHT + style.BOTTOM_BAR / 2), zoom)
    x = 0.0
    for keys, what in pairs:
        x = row.keycap(keys, (x, 0)).right + 7
        x = row.text(what, (x, 0), 13, style.MUTED, "midleft").right + 22


def draw_pause(canvas: Canvas, host: Host) -> None:
    """The AI view gets only a tag in the top bar, so that a class can study all of it."""
    if host.ai_view:
        canvas.rect((0, 0, style.WIDTH, style.HEIGHT), None, 0, style.GOLD, 2)
        canvas.rect(PAUSE_TAG, style.GOLD, 15)
        canvas.text(host.say(texts.PAUSED), PAUSE_TAG.center, 15, style.NIGHT, "center", "bold")
    else:
        _draw_card(canvas, PAUSE_CARD, host.say(texts.PAUSED), style.GOLD)


def _draw_card(canvas: Canvas, card: FRect, title: str, colour: style.Colour) -> None:
    canvas.rect((0, 0, style.WIDTH, style.HEIGHT), style.fade(style.NIGHT, 0.55))
    canvas.rect(card, style.PANEL, 18, colour, 2)
    canvas.text(title, (card.centerx, card.y + 22), 32, colour, "midtop", "bold", card.width - 48)


def draw_outcome(canvas: Canvas, host: Host, outcome: Outcome, best_before: int | None) -> None:
    card, room = OUTCOME_CARD, OUTCOME_CARD.width - 48
    _draw_card(canvas, card, host.say(outcome.title), style.GOLD if outcome.won else style.RED)
    detail = host.say(outcome.detail, **outcome.values or {})
    if best_before is not None:
        detail += "\n" + host.say(
            texts.NEW_BEST if outcome.score > best_before else texts.BEST, best=best_before
        )
    top = card.y + 122 - len(canvas.wrap(detail, room)) * 16 * LINE_SPACING / 2
    canvas.paragraph(detail, (card.centerx, top), room, 16, style.TEXT, "midtop")


def draw_toast(canvas: Canvas, message: str) -> None:
    lines = canvas.wrap(message, 760, 15)
    width = min(760, max(canvas.text_width(line, 15) for line in lines)) + 40
    card = FRect((style.WIDTH - width) / 2, 12, width, len(lines) * 15 * LINE_SPACING + 20)
    canvas.rect(card, style.NIGHT, 12, style.TEAL, 1.5)
    canvas.paragraph(message, (card.centerx, card.y + 10), 760, 15, style.TEXT, "midtop")


def draw_progress(canvas: Canvas, title: str, share: float) -> None:
    card = FRect(style.WIDTH / 2 - 190, style.HEIGHT - 62, 380, 50)
    canvas.rect(card, style.NIGHT, 12, style.LINE)
    canvas.text(title, (card.centerx, card.y + 7), 13, style.TEXT, "midtop", fit=card.width - 28)
    canvas.bar((card.x + 14, card.y + 32, card.width - 28, 7), share)
