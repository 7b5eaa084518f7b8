import re
import unicodedata

import pygame
import pytest

from jejak.games.quest.rules.lessons import MOST_EXTRA_LOCKS, Lessons
from jejak.games.quest.rules.letters import FORMS, LETTERS
from jejak.games.quest.rules.levels import LEVELS
from jejak.games.window import fonts
from jejak.texts import quest as texts

UNICODE_NAMES = (
    "ALEF BEH TEH THEH JEEM HAH KHAH DAL THAL REH ZAIN SEEN SHEEN SAD "
    "DAD TAH ZAH AIN GHAIN FEH QAF KAF LAM MEEM NOON WAW HEH YEH"
)
TAUGHT_NAMES = (
    "Alif Ba Ta Tsa Jim Ḥa Kha Dal Dzal Ra Zai Sin Syin Shad "
    "Dhad Tha Zha ‘Ain Ghain Fa Qaf Kaf Lam Mim Nun Wau Ha Ya"
)
BOXES = [level for level in LEVELS if not level.escape]


def presentation_form(letter, form):
    """Unicode's own character for a letter in one form, if it has that form."""
    try:
        return unicodedata.lookup(
            f"{unicodedata.name(letter.glyph)} {form.replace('alone', 'isolated')} FORM"
        )
    except KeyError:
        return None


def test_the_letters_are_unicodes_under_their_taught_names():
    found = [(unicodedata.name(each.glyph).removeprefix("ARABIC LETTER "), each.name) for each in LETTERS]
    assert found == list(zip(UNICODE_NAMES.split(), TAUGHT_NAMES.split(), strict=True))


def test_a_letter_has_the_joined_forms_that_unicode_gives_it():
    for letter in LETTERS:
        assert letter.joined_forms == tuple(form for form in FORMS[1:] if presentation_form(letter, form))


def test_the_font_shapes_each_form_as_unicode_defines_it():
    fonts.start()

    def ink(text):
        return pygame.mask.from_surface(fonts.render(text, "arabic", 120, (0, 0, 0)))

    for letter in LETTERS:
        for form in ("alone", *letter.joined_forms):
            written = letter.written(form)
            drawn, meant = ink(written), ink(written.replace(letter.glyph, presentation_form(letter, form)))
            assert drawn.overlap_area(meant, (0, 0)) > 0.9 * max(drawn.count(), meant.count()), (letter, form)


def test_the_latin_font_has_every_name_and_no_text_mixes_the_scripts():
    fonts.start()
    assert all(fonts.font("bold", 20).metrics("".join(each.name for each in LETTERS)))
    assert not re.search(
        "[\u0600-\u06ff]", str([value for name, value in vars(texts).items() if name.isupper()])
    )


def empty_box(lessons, level, miss=()):
    """Answer until the box opens, missing each letter in `miss` once."""
    lessons.begin(level)
    asked, miss = [], set(miss)
    while lessons.waiting:
        asked.append(lessons.ask(level))
        lessons.mark(right=asked[-1].letter not in miss)
        miss.discard(asked[-1].letter)
    return asked


@pytest.mark.parametrize("seed", range(10))
def test_one_game_asks_all_28_letters_both_ways_and_then_joined(seed):
    lessons = Lessons(seed)
    boxes = [empty_box(lessons, level) for level in BOXES]
    alone, joined = ([each for box in part for each in box] for part in (boxes[:4], boxes[4:]))
    assert sorted(each.letter for each in alone) == sorted(LETTERS)
    assert {each.form for each in alone} == {"alone"}
    assert len({each.letter for each in joined}) == 14
    assert all(each.form in each.letter.joined_forms for each in joined)
    for level, box in zip(BOXES, boxes, strict=True):
        assert {each.asks_name for each in box} == {True, False}
        for question in box:
            assert len({each.name.replace("Ḥ", "H") for each in question.choices}) == level.choices
            assert question.choices[question.answer] == question.letter


def test_later_wrong_choices_look_like_the_right_one():
    [fa] = (each for each in empty_box(Lessons(1), BOXES[2]) if each.letter.name == "Fa")
    assert {each.name for each in fa.choices} == {"Fa", "Qaf", "‘Ain", "Ghain"}


def test_a_missed_letter_comes_back_in_this_box_and_the_next():
    lessons, ba = Lessons(1), LETTERS[1]
    counts = [
        [each.letter for each in empty_box(lessons, level, miss)].count(ba)
        for level, miss in zip(BOXES, ([ba], [], []), strict=False)
    ]
    assert counts == [2, 1, 0]
    assert lessons.owed == []


def test_many_missed_letters_come_back_a_few_at_a_time():
    lessons = Lessons(1)
    empty_box(lessons, BOXES[0], miss=LETTERS[:7])
    assert set(lessons.begin(LEVELS[2])) == set(LETTERS[:7])  # the escape's lanterns show them again
    assert [len(empty_box(lessons, level)) - 7 for level in BOXES[1:4]] == [MOST_EXTRA_LOCKS] * 2 + [1]
