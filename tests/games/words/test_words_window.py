import pygame
import pytest

from jejak.games.window import Driver
from jejak.games.words import Options
from jejak.words import level_sizes


def guess(driver, word):
    driver.type(word)
    driver.press(pygame.K_RETURN)


def test_typing_clicking_and_the_tree():
    with Driver("words", Options(source="katakana"), language="id", ai_view=True) as driver:
        game = driver.game
        driver.type("anaq")
        driver.press(pygame.K_BACKSPACE)
        guess(driver, "K")
        assert level_sizes(game.tree.trace) == [4, 4, 12, 24]
        driver.run_until(lambda: game.tree.grown, seconds=5)
        for place in (4, 7, 6, 6, 2, 1):  # the second click on N puts it back
            driver.click(game.view.lantern_box(place).center)
        driver.click_button("Tebak")
        guess(driver, "nanak")
        assert (game.match.found, game.verdict.letter) == (["anak", "kata"], "n")
        driver.click(game.view.slots["katakan"].center)
        assert game.match.stage.round.revealed == {"katakan": 1}
        driver.type(" ")
        assert game.match.tiles != "katakana"
        assert sorted(game.match.tiles) == sorted("katakana")


def test_the_clock_runs_out():
    with Driver("words") as driver:
        driver.run_until(lambda: not driver.game.match.seconds, seconds=121)
        driver.press(pygame.K_RETURN)
        assert driver.game.outcome.won is False


def test_the_player_names_a_source_word():
    with Driver("words") as driver:
        driver.click_button("My own word")
        guess(driver, "zz")
        assert "no shorter word" in driver.host.message
        driver.press(pygame.K_BACKSPACE)
        driver.press(pygame.K_BACKSPACE)
        guess(driver, "planets")
        driver.run(2)
        assert driver.game.match.tiles == "planets"


def test_the_dictionary_follows_the_language_until_a_word_is_found():
    with Driver("words") as driver:
        driver.press(pygame.K_F5)
        driver.run(2)
        match = driver.game.match
        assert match.lexicon.language == "id"
        guess(driver, match.stage.board[0])
        driver.press(pygame.K_F5)
        assert (driver.game.match, driver.host.message[:14]) == (match, "The dictionary")


def test_a_teachers_list_in_another_alphabet(tmp_path):
    (tmp_path / "list.txt").write_text("столица\nстол\nлиса\nлицо\n", "utf-8")
    with Driver("words", Options(dictionary=tmp_path / "list.txt", no_clock=True)) as driver:
        guess(driver, "СТОЛ")
        assert driver.game.match.score == 10


@pytest.mark.parametrize("language", ["en", "id"])
def test_the_demonstration_wins(language):
    with Driver("words", autoplay=True, ai_view=True, language=language) as driver:
        driver.run_until(lambda: driver.game.outcome, seconds=400)
        assert driver.game.outcome.won
