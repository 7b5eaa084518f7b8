"""What lies over the level while it is played: hearts, letters, the score, banners and signs."""

from pygame import FRect

from jejak.games.quest.rules.letters import Letter
from jejak.games.quest.rules.levels import LEVELS
from jejak.games.quest.rules.story import Story
from jejak.games.quest.rules.world import MOST_HEALTH
from jejak.games.quest.view import cards, props
from jejak.games.quest.view.scene import VERDICT_SECONDS
from jejak.games.quest.view.themes import TILE
from jejak.games.window import Canvas, Host, Point, ease, style
from jejak.texts import quest as texts

SHADE = style.fade(style.NIGHT, 0.8)
SLOT = 44
TITLE_SECONDS, LETTER_SECONDS = 3.2, 3.0
SIGN_REACH = 3.5


def draw_status(canvas: Canvas, host: Host, story: Story, width: float) -> None:
    world = story.world
    canvas.rect((12, 10, 186, 62), SHADE, 14)
    for place in range(MOST_HEALTH):
        canvas.stamp(
            canvas.sprite(props.SMALL, props.paint_heart, place < world.health), (37 + place * 34, 32)
        )
    level = host.say(texts.LEVEL, level=story.number + 1, levels=len(LEVELS))
    canvas.text(level, (105, 59), 13, style.TEXT, "center", "bold")
    canvas.rect((width - 142, 10, 130, 62), SHADE, 14)
    canvas.stat(host.say(texts.SCORE), story.score, (width - 128, 16), style.GOLD)

    shelf = FRect(0, 10, len(story.letters) * SLOT + 16, 62).move_to(centerx=width / 2 + 28 * (width < 900))
    canvas.rect(shelf, SHADE, 14)
    for place, letter in enumerate(story.letters):  # from right to left, as Arabic is read
        slot = FRect(shelf.right - 6 - (place + 1) * SLOT, 16, SLOT - 4, 42)
        found = letter not in world.lanterns.values()
        canvas.rect(slot, props.PAPER if found else style.RAISED, 9)
        if found:
            props.write(canvas, letter.glyph, slot.center, 24)
    track = FRect(shelf.x + 12, 63, shelf.width - 24, 4)
    canvas.bar(track, world.hero.x / world.goal[0])
    if world.flood > 0:
        canvas.rect((*track.topleft, track.width * world.flood / world.goal[0], 4), style.VIOLET, 2)


def draw_letter(
    canvas: Canvas, host: Host, letter: Letter, age: float, middle: float, *, joined: bool
) -> None:
    """The lantern that was just taken slides in, and out again."""
    card = FRect(0, 0, 500 if joined else 250, 96).move_to(centerx=middle)
    card.y = 82 - 180 * (1 - ease(min(age, LETTER_SECONDS - age) * 5))
    canvas.rect(card, props.PAPER, 16, style.ORANGE, 2.5)
    if joined:
        cards.draw_forms(canvas, host, letter, FRect(card.x + 150, card.y + 4, 340, 86), 38)
    else:
        props.write(canvas, letter.glyph, (card.right - 58, card.centery), 58)
    canvas.text(letter.name, (card.x + 80, card.centery), 34, props.PEN, "center", "bold", 124)


def draw_banner(canvas: Canvas, host: Host, story: Story, level_age: float, middle: float) -> None:
    level, agent = story.world.level, story.agent
    if agent.state == "NextLevel" and (level.escape or agent.clock > VERDICT_SECONDS):
        title, detail = texts.GOT_AWAY if level.escape else texts.BOX_OPEN, texts.PLACES[story.number]
    elif level_age < TITLE_SECONDS:
        title = texts.PLACES[story.number]
        detail = texts.GET_AWAY if level.escape else texts.FIND_JOINED if level.joined else texts.FIND_BOX
    else:
        return
    card = FRect(middle - 290, 96, 580, 96)
    canvas.rect(card, SHADE, 20, style.GOLD, 2)
    canvas.text(host.say(title), (middle, card.y + 34), 32, style.GOLD, "center", "bold", 540)
    canvas.text(host.say(detail), (middle, card.y + 72), 16, style.TEXT, "center", fit=540)


def draw_signs(canvas: Canvas, host: Host, story: Story, camera: float, width: float) -> None:
    world = story.world
    for (x, y), mark in world.terrain.marks.items():
        if mark in texts.SIGNS and -SIGN_REACH < world.hero.x - x < SIGN_REACH + 2:
            _draw_bubble(
                canvas, host.say(texts.SIGNS[mark]), ((x + 0.5) * TILE - camera, (y + 2) * TILE), width
            )
    if story.at_box and story.enemy:
        at = world.goal[0] * TILE - camera, (world.goal[1] + 1) * TILE
        _draw_bubble(canvas, host.say(texts.BOX_SHUT), at, width)


def _draw_bubble(canvas: Canvas, words: str, centre: Point, width: float) -> None:
    """It lies over the soil, where it hides nothing that moves."""
    bubble = FRect(0, 0, canvas.text_width(words, 18, "bold") + 32, 42).move_to(center=centre)
    bubble.clamp_ip((8, 0, width - 16, style.HEIGHT))
    canvas.rect(bubble, props.PAPER, 12, style.ORANGE, 2)
    canvas.text(words, bubble.center, 18, props.PEN, "center", "bold")
