import pygame
import pytest

from jejak.games.quest import Options
from jejak.games.quest.view import ai_view, cards
from jejak.games.window import Driver, style


def go_to_the_box(driver):
    tale = driver.game.story
    tale.world.foes.clear()
    tale.world.hero.x, tale.world.hero.y = tale.world.goal
    driver.run_until(lambda: tale.question)
    return tale


def test_keys_walk_run_jump_and_shoot():
    with Driver("quest") as driver:
        tale = driver.game.story
        driver.run_until(lambda: tale.agent.state == "Diam")
        start = tale.world.hero.x
        driver.key_down(pygame.K_RIGHT)
        driver.run(20)
        assert (tale.agent.state, tale.world.hero.x > start + 1) == ("Jalan", True)
        driver.key_down(pygame.K_LSHIFT)
        driver.run(3)
        assert tale.agent.state == "Lari"
        driver.key_up(pygame.K_RIGHT)
        for key in (pygame.K_SPACE, pygame.K_x):  # a tap between two frames still counts
            driver.key_down(key)
            driver.key_up(key)
        driver.run(3)
        assert (tale.agent.state, len(tale.world.shots), tale.world.hero.floor) == ("Menembak", 1, None)
        driver.press(pygame.K_h)
        assert not driver.game.scene.girl


@pytest.mark.parametrize("ai_view", [False, True])
def test_digits_clicks_and_arrows_answer_the_last_box_and_win(ai_view):
    with Driver("quest", Options(level=8), ai_view=ai_view, language="id" if ai_view else "en") as driver:
        tale = go_to_the_box(driver)
        for key in (pygame.K_SPACE, pygame.K_x):
            driver.press(key)
        assert tale.lessons.asked == 0
        driver.press(pygame.K_1 + tale.question.answer)
        driver.run_until(lambda: tale.question)
        while driver.game.selected != tale.question.answer:
            driver.press(pygame.K_LEFT)
        driver.press(pygame.K_RETURN)
        for _ in range(5):
            driver.run_until(lambda: tale.question)
            driver.click(
                cards.choice_boxes(tale.question, driver.game.width / 2)[tale.question.answer].center
            )
        driver.run_until(driver.game.widgets)
        driver.press(pygame.K_RETURN)
        driver.run_until(lambda: driver.host.outcome)
        assert (driver.host.outcome.won, driver.host.outcome.values["known"]) == (True, 7)


def test_a_lost_level_can_be_tried_again_with_its_missed_letters_or_given_up():
    with Driver("quest", Options(level=2)) as driver:
        tale = go_to_the_box(driver)
        tale.world.health, missed = 1, tale.question.letter
        driver.press(pygame.K_1 + (tale.question.answer + 1) % 4)
        driver.run(90)
        driver.click_button("Go on")
        driver.click_button("Try level 2 again")
        tale = driver.game.story
        assert (tale.number, tale.health, tale.lessons.owed) == (1, 5, [missed])
        tale.world.health = 0
        driver.run_until(driver.game.widgets)
        driver.press(pygame.K_q)
        driver.run_until(lambda: driver.host.outcome)
        assert not driver.host.outcome.won


@pytest.mark.parametrize("health", [1, 5])
def test_a_double_tap_on_a_correction_neither_answers_unseen_nor_skips_the_report(health):
    with Driver("quest") as driver:
        tale = go_to_the_box(driver)
        tale.world.health = health
        driver.press(pygame.K_1 + (tale.question.answer + 1) % 3)
        driver.run(90)
        for _ in range(2):
            driver.press(pygame.K_RETURN)
            driver.run(6)
        assert (driver.game.story is tale, tale.studying, tale.lessons.asked) == (True, False, 1)
        driver.run(30)
        driver.press(pygame.K_RETURN)
        assert tale.lessons.asked == 2 if health > 1 else driver.game.story is not tale


def test_the_demonstration_ends_by_itself_and_starts_again():
    with Driver("quest", Options(level=3), autoplay=True) as driver:
        game = driver.game
        game.story.world.health = 0
        driver.run_until(lambda: driver.game is not game, seconds=15)
        assert not game.outcome.won


def test_the_ai_view_lights_the_current_state_and_no_other():
    def lit(driver):
        panel = driver.window.display.surface.subsurface(driver.window.stage.pixels(ai_view.DIAGRAM))
        [patch] = pygame.mask.from_threshold(panel, style.GOLD, (2, 2, 2)).connected_components(900)
        x, y = patch.centroid()
        spot = pygame.Vector2(x / panel.width, (y - 86) / (panel.height - 116))  # below the heading
        return min(ai_view.PLACES, key=lambda state: spot.distance_to(ai_view.PLACES[state]))

    with Driver("quest", ai_view=True) as driver:
        assert lit(driver) == "LevelAwal"
        go_to_the_box(driver)
        assert lit(driver) == "Soal"


@pytest.mark.parametrize("level", range(1, 9))
def test_every_level_is_drawn_from_end_to_end(level):
    with Driver("quest", Options(level, "boy"), autoplay=True, ai_view=True) as driver:
        tale = driver.game.story
        tale.world.health = 99
        for frame in range(120 * 60):
            driver.host.step()
            if frame % 150 == 0:
                driver.window.draw()
            if tale.agent.state == "NextLevel":
                break
        assert tale.agent.state == "NextLevel"
        assert not driver.host.message


@pytest.mark.parametrize(("option", "value"), [("--level", 0), ("--level", 9), ("--hero", "cat")])
def test_a_bad_option_is_named(jejak, option, value):
    result = jejak("play", "quest", option, value, "--frames", 1)
    assert (result.status, option in result.err, str(value) in result.err) == (2, True, True)
