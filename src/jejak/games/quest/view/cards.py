"""The box's question, its correction, and the report at the end."""

from pygame import FRect

from jejak.games.quest.rules.lessons import LESSON, Question
from jejak.games.quest.rules.letters import FORMS, LETTERS, Letter
from jejak.games.quest.rules.story import Story
from jejak.games.quest.view import props
from jejak.games.window import Canvas, Colour, Host, style
from jejak.texts import quest as texts

FAINT_PEN = (122, 98, 84)
GOOD, BAD, PRACTISE = (190, 240, 176), (255, 190, 186), (255, 206, 140)


def card_at(middle: float) -> FRect:
    return FRect(middle - 370, 84, 740, 536)


def button_row(middle: float) -> FRect:
    return FRect(middle - 120, card_at(middle).bottom - 58, 240, 42)


def choice_boxes(question: Question, middle: float) -> list[FRect]:
    left = middle - (len(question.choices) * 172 - 12) / 2
    return [
        FRect(left + place * 172, card_at(middle).y + 318, 160, 146) for place in range(len(question.choices))
    ]


def draw_forms(canvas: Canvas, host: Host, letter: Letter, room: FRect, size: float) -> None:
    """The letter's four forms, from right to left."""
    for place, form in enumerate(FORMS):
        x = room.right - (place + 0.5) * room.width / len(FORMS)
        props.write(canvas, letter.written(form), (x, room.centery - 10), size)
        canvas.text(host.say(texts.FORMS[form]), (x, room.bottom - 10), 13, FAINT_PEN, "center", "bold")


def draw_question(
    canvas: Canvas, host: Host, story: Story, question: Question, selected: int, middle: float
) -> None:
    card, verdict, letter = card_at(middle), story.verdict, question.letter
    colour = style.GOLD if not verdict else style.GREEN if verdict.right else style.ORANGE
    canvas.rect(card, style.PANEL, 22, colour, 2.5)
    for place in range(story.all_locks):
        lock = canvas.sprite(props.SMALL, props.paint_lock, place >= story.all_locks - story.locks)
        canvas.stamp(lock, (middle + (place - (story.all_locks - 1) / 2) * 38, card.y + 34))
    if verdict:
        chosen = question.choices[verdict.chosen].name
        heading = host.say(texts.RIGHT if verdict.right else texts.WRONG, name=letter.name, chosen=chosen)
    else:
        heading = host.say(texts.WHICH_NAME if question.asks_name else texts.WHICH_LETTER)
    canvas.text(heading, (middle, card.y + 82), 24, colour, "center", "bold", card.width - 40)

    page = FRect(card.x + 32, card.y + 114, card.width - 64, 186)
    canvas.rect(page, props.PAPER, 16)
    if story.studying:
        canvas.text(letter.name, (page.x + 104, page.centery), 46, props.PEN, "center", "bold", 170)
        draw_forms(canvas, host, letter, FRect(page.x + 200, page.y + 16, page.width - 216, 150), 56)
    else:
        _draw_subject(canvas, host, question, page)
        if letter in story.lessons.owed and not verdict:
            canvas.text(host.say(texts.AGAIN), (page.x + 16, page.y + 10), 13, FAINT_PEN, face="bold")
    for place, box in enumerate(choice_boxes(question, middle)):
        fill: Colour = props.PAPER
        if verdict:
            fill = GOOD if place == question.answer else BAD if place == verdict.chosen else style.MUTED
        elif place == selected:
            canvas.rect(box.inflate(12, 12), style.GOLD, 19)
        canvas.rect(box, fill, 14, style.PANEL, 2)
        canvas.keycap(str(place + 1), (box.x + 9, box.y + 20))
        _draw_choice(canvas, question, question.choices[place], box, revealed=verdict is not None)


def _draw_subject(canvas: Canvas, host: Host, question: Question, page: FRect) -> None:
    hint = texts.FORM_HINTS.get(question.form)
    centre = page.centerx, page.centery - (12 if hint else 0)
    if question.asks_name:
        props.write(canvas, question.letter.written(question.form), centre, 104)
    else:
        canvas.text(question.letter.name, centre, 68, props.PEN, "center", "bold")
    if hint:
        canvas.text(host.say(hint), (page.centerx, page.bottom - 17), 16, FAINT_PEN, "center", "bold")


def _draw_choice(canvas: Canvas, question: Question, letter: Letter, box: FRect, *, revealed: bool) -> None:
    """Once the answer is in, each choice shows both its letter and its name."""
    if revealed:
        props.write(canvas, letter.written(question.form), (box.centerx, box.y + 58), 56)
        canvas.text(letter.name, (box.centerx, box.bottom - 24), 22, props.PEN, "center", "bold")
    elif question.asks_name:
        canvas.text(letter.name, box.center, 34, props.PEN, "center", "bold", box.width - 20)
    else:
        props.write(canvas, letter.written(question.form), box.center, 68)


def draw_report(canvas: Canvas, host: Host, story: Story, middle: float) -> None:
    """All 28 letters, from right to left, coloured by how the player did."""
    card, lessons = card_at(middle), story.lessons
    colour = style.GOLD if story.won else style.RED
    canvas.rect(card, style.PANEL, 22, colour, 2.5)
    canvas.text(
        host.say((texts.WON if story.won else texts.LOST)[0]),
        (middle, card.y + 34),
        28,
        colour,
        "center",
        "bold",
    )
    figures = host.say(texts.REPORT, right=lessons.right, asked=lessons.asked, score=story.score)
    canvas.text(figures, (middle, card.y + 70), 16, style.TEXT, "center")
    for place, letter in enumerate(LETTERS):
        row, column = divmod(place, LESSON)
        box = FRect(card.right - 30 - (column + 1) * 98 + 6, card.y + 94 + row * 86, 92, 80)
        fill = PRACTISE if letter in lessons.owed else GOOD if letter in lessons.known else style.MUTED
        canvas.rect(box, fill, 10)
        props.write(canvas, letter.glyph, (box.centerx, box.y + 30), 36)
        canvas.text(letter.name, (box.centerx, box.bottom - 13), 14, props.PEN, "center", "bold")
    for place, (fill, label) in enumerate(
        ((GOOD, texts.KNOWN), (PRACTISE, texts.OWED), (style.MUTED, texts.UNSEEN))
    ):
        x = middle - 240 + place * 170
        canvas.circle((x, card.y + 453), 7, fill)
        canvas.text(host.say(label), (x + 14, card.y + 453), 14, style.TEXT, "midleft")
