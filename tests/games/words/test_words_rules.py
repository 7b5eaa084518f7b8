import pytest

from jejak import InputError
from jejak.games.words.rules import Match, Phase
from jejak.words import Lexicon

WORDS = Lexicon(["anak", "kata", "katak", "tak", "akan", "tanak", "kanak"])


@pytest.mark.parametrize("language", ["en", "id"])
def test_five_longer_and_longer_levels_can_be_won(language):
    match = Match(Lexicon.builtin(language), seed=5)
    assert [len(stage.round.source) for stage in match.stages] == [6, 7, 7, 8, 9]
    assert match.tiles == Match(match.lexicon, seed=5).tiles
    for stage in match.stages:
        while not stage.reached:
            assert match.guess(stage.missed[0])
        match.end_level()
        match.go_on()
    assert match.phase is Phase.WON


def test_the_clock_loses_the_game_and_a_word_buys_time():
    match = Match(WORDS, 1, source="katakana")
    match.guess("tak")
    match.tick(182.5)
    assert match.phase is Phase.PLAYING
    match.tick(0.5)
    assert (match.phase, match.guess("anak")) == (Phase.REVIEW, None)
    match.go_on()
    assert match.phase is Phase.LOST


def test_with_no_clock_only_giving_up_loses():
    match = Match(WORDS, 1, source="katakana", timed=False)
    match.tick(1e6)
    assert match.phase is Phase.PLAYING
    match.end_level()
    match.go_on()
    assert match.phase is Phase.LOST


def test_hints_run_out_and_a_long_word_earns_one():
    match = Match(WORDS, 1, source="katakana")
    assert [str(match.hint()) for _ in range(4)] == ["t _ _", "t a _", "a _ _ _", "None"]
    match.guess("katak")
    assert str(match.hint("tanak")) == "t _ _ _ _"


def test_a_shuffle_never_spells_something_rude():
    match = Match(Lexicon(["hit"]), 1, source="this")
    seen = {match.tiles for _ in range(300) if match.shuffle()}
    assert len(seen) == 23
    assert "shit" not in seen


def test_a_short_list_still_fills_the_levels():
    match = Match(Lexicon(["planet", "plan", "net", "plant"]), 1)
    assert all(stage.board for stage in match.stages)


@pytest.mark.parametrize(
    ("source", "message"), [("zzzz", "no shorter word"), ("katakanakatakana", "12 lanterns")]
)
def test_an_unplayable_source_is_refused(source, message):
    with pytest.raises(InputError, match=message):
        Match(WORDS, 1, source=source)
