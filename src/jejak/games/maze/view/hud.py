"""The gauges and captions over the scene."""

from pygame import FRect, Vector2

from jejak.games.maze.rules.campaign import LEVELS, Campaign
from jejak.games.maze.rules.hints import Hints
from jejak.games.maze.rules.world import FULL_HEALTH, MOST_AMMO, World
from jejak.games.window import Canvas, Colour, Host, Point, style
from jejak.texts import maze_game as texts
from jejak.texts import number

GLASS = style.fade(style.NIGHT, 0.72)


def clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds * 10) % 600 / 10:04.1f}"


def tag(canvas: Canvas, text: str, centre: Point, colour: Colour = style.TEXT, size: float = 14) -> None:
    box = FRect(0, 0, canvas.text_width(text, size, "bold") + size * 1.2, size * 1.7)
    canvas.rect(box.move_to(center=(centre[0], centre[1])), GLASS, box.height / 2)
    canvas.text(text, centre, size, colour, "center", "bold")


def draw_vitals(canvas: Canvas, host: Host, world: World, box: FRect) -> None:
    card = FRect(box.x + 16, box.bottom - 92, 236, 76)
    canvas.rect(card, GLASS, 12)
    gauges = (
        (texts.HEALTH, world.health, FULL_HEALTH, style.GREEN if world.health > 30 else style.RED),
        (texts.AMMO, world.ammo, MOST_AMMO, style.GOLD if world.ammo > 5 else style.RED),
    )
    for row, (label, value, most, colour) in enumerate(gauges):
        y = card.y + 7 + row * 33
        canvas.text(host.say(label).upper(), (card.x + 14, y), 11, style.MUTED, face="bold")
        canvas.bar((card.x + 14, y + 17, 160, 9), value / most, colour)
        canvas.text(value, (card.right - 14, y + 15), 22, colour, "midright", "bold")


def draw_timer(canvas: Canvas, world: World, at: Point) -> None:
    canvas.rect((at[0] - 58, at[1], 116, 42), GLASS, 12)
    canvas.text(clock(world.time), (at[0] - 42, at[1] + 21), 26, style.TEXT, "midleft", "bold", 92)


def draw_standing(canvas: Canvas, host: Host, campaign: Campaign) -> None:
    canvas.rect((16, 14, 190, 58), GLASS, 12)
    canvas.stat(host.say(texts.LEVEL), f"{campaign.number}/{LEVELS}", (30, 20), size=22)
    canvas.stat(host.say(texts.SCORE), campaign.score, (112, 20), style.GOLD, 22)


def draw_hints(canvas: Canvas, host: Host, hints: Hints, box: FRect) -> None:
    """Say what the lights on the floor mean, in the bottom right corner."""
    route, resistance = hints.route, hints.world.level.resistance
    cost = number(sum(resistance[tile] for tile in route[1:]))
    guide = texts.GUIDES[hints.guide.method if hints.guide else "off"]
    lines = [(host.say(guide, steps=len(route) - 1, cost=cost), style.GOLD if route else style.MUTED)]
    if hints.budget and not hints.wave:
        lines.append((host.say(texts.RANGE, budget=hints.budget, tiles=len(hints.in_budget)), style.GREEN))
    for row, (line, colour) in enumerate(lines):
        half = canvas.text_width(line, 14, "bold") / 2
        tag(canvas, line, (box.right - 25 - half, box.bottom - 28 - row * 30), colour)


def draw_crosshair(canvas: Canvas, at: Point, on_target: bool) -> None:
    colour = style.RED if on_target else style.WHITE
    for turn in range(0, 360, 90):
        arm = Vector2(1, 0).rotate(turn + 45 * on_target)
        for ink, width in ((style.NIGHT, 4.5), (colour, 2)):
            canvas.line([arm * 6 + at, arm * 12 + at], ink, width)


def draw_prompt(canvas: Canvas, key: str, action: str, centre: Point) -> None:
    width = canvas.text_width(key, 12, "bold") + canvas.text_width(action, 16, "bold") + 46
    card = FRect(0, 0, width, 38).move_to(center=(centre[0], centre[1]))
    canvas.rect(card, GLASS, 12, style.GOLD, 1.5)
    cap = canvas.keycap(key, (card.x + 10, card.centery))
    canvas.text(action, (cap.right + 9, card.centery), 16, style.GOLD, "midleft", "bold")


def draw_wound(canvas: Canvas, box: FRect, turn: float, pain: float) -> None:
    """Redden the picture, and point to where the bolt came from: `turn` radians right of straight ahead."""
    canvas.rect(box, style.fade(style.RED, 0.25 * pain))
    arc = [Vector2(0, -170).rotate_rad(turn + step * 0.06) + box.center for step in range(-5, 6)]
    canvas.line(arc, style.RED, 2 + 8 * pain)
    canvas.polygon([arc[4], Vector2(0, -175 - 20 * pain).rotate_rad(turn) + box.center, arc[6]], style.RED)


def draw_banner(canvas: Canvas, title: str, detail: str, box: FRect, colour: Colour = style.GOLD) -> None:
    width = min(box.width - 40, max(canvas.text_width(detail, 16), canvas.text_width(title, 32, "bold")) + 60)
    card = FRect(box.centerx - width / 2, box.y + 112, width, 94)
    canvas.rect(card, GLASS, 16, colour, 1.5)
    canvas.text(title, (card.centerx, card.y + 8), 32, colour, "midtop", "bold", width - 30)
    canvas.text(detail, (card.centerx, card.y + 58), 16, style.TEXT, "midtop", fit=width - 30)
