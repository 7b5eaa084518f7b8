import runpy
import subprocess
import sys
import threading

import pygame
import pytest

from jejak import InputError, progress
from jejak.games import entries
from jejak.games.chase import Options
from jejak.games.chase.game import Chase
from jejak.games.window import Driver, sounds, synth
from jejak.texts import Text


@pytest.fixture
def driver():
    with Driver("chase") as driver:
        yield driver


def test_the_menu_starts_a_game_by_mouse_and_by_keys():
    place = list(entries()).index("lab")
    with Driver() as driver:
        driver.click(driver.game.card(place).center)
        assert (driver.host.entry.name, driver.host.playing) == ("lab", True)
        driver.press(pygame.K_F1)
        assert driver.host.entry is None
        for _ in range(place - list(entries()).index("chase")):
            driver.press(pygame.K_LEFT)
        driver.press(pygame.K_RETURN)
        assert isinstance(driver.game, Chase)


def test_pause_stops_time_and_input(driver):
    driver.press(pygame.K_DOWN)
    driver.press(pygame.K_ESCAPE)
    clock = driver.game.rules.clock
    driver.press(pygame.K_LEFT, 200)
    assert driver.game.rules.clock == clock
    driver.click_button("Resume")
    driver.run(150)
    assert driver.game.rules.clock != clock
    assert driver.game.rules.score == 0


def test_a_pause_covers_none_of_the_ai_view(driver):
    def stage():
        return pygame.image.tobytes(driver.window.display.surface.subsurface(4, 48, 1272, 632), "RGB")

    driver.press(pygame.K_TAB)
    before = stage()
    driver.press(pygame.K_ESCAPE)
    assert driver.host.paused
    assert stage() == before


def test_losing_the_keyboard_pauses(driver):
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.run()
    assert driver.host.paused


@pytest.mark.parametrize(("seed", "mazes"), [(5, 1), (None, 3)])
def test_restart_keeps_only_a_seed_that_was_asked_for(seed, mazes):
    with Driver("chase", seed=seed) as driver:
        seen = set()
        for _ in range(3):
            before = driver.game
            driver.press(pygame.K_F2)
            assert driver.game is not before
            seen.add(driver.game.rules.arena.rows)
        assert len(seen) == mazes


def test_no_letter_digit_or_arrow_belongs_to_the_window(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.game, "handle", heard.append)
    keys = [*b"abcdefghijklmnopqrstuvwxyz0123456789 \r\b", pygame.K_UP, pygame.K_LEFT]
    for key in keys:
        driver.key_down(key)
    driver.run()
    assert [event.key for event in heard] == keys


@pytest.mark.parametrize("size", [(700, 900), (1920, 1080), (900, 400)])
def test_buttons_and_the_pointer_follow_a_resize(driver, size):
    driver.resize(*size)
    driver.click_button("Indonesia")
    driver.click_button("Tampilan AI")
    assert (driver.host.language, driver.host.ai_view) == ("id", True)
    driver.move((1000, 500))
    assert driver.host.mouse == pytest.approx((1000, 500), abs=1)


def test_mute_silences(driver):
    driver.host.play(sounds.WIN)
    assert pygame.mixer.get_busy()
    driver.press(pygame.K_F4)
    driver.host.play(sounds.WIN)
    assert not pygame.mixer.get_busy()


def test_a_machine_without_a_sound_device_plays(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    with Driver("chase", autoplay=True) as driver:
        driver.run(200)
        assert not driver.host.speaker.present
        assert driver.game.rules.score > 0


@pytest.mark.parametrize("wave", ["sine", "triangle", "square", "bell"])
def test_a_note_has_its_pitch_and_length(wave):
    import numpy as np

    samples = synth.samples((synth.Note(440, 1, wave),))[: synth.RATE]
    assert np.abs(np.fft.rfft(samples)).argmax() == 440
    assert abs(samples[-1]) < 5


def test_the_window_draws_and_answers_while_a_game_loads(monkeypatch):
    begun, release, load = threading.Event(), threading.Event(), Chase.load
    title = Text("Building", "Membangun")

    def slow(*arguments):
        with progress.task(title) as report:
            report(0.5)
            begun.set()
            assert release.wait(30)
        return load(*arguments)

    monkeypatch.setattr(Chase, "load", slow)
    with Driver() as driver:
        driver.host.start("chase")
        assert begun.wait(30)
        driver.key_down(pygame.K_TAB)
        driver.window.frame()
        assert (driver.host.ai_view, driver.host.playing) == (True, False)
        assert driver.host.jobs.progress == (title, 0.5)
        release.set()
        driver.run()
        assert driver.host.playing


def test_a_game_that_cannot_load_leads_back_to_the_menu(driver):
    driver.host.restart(Options(level=9))
    driver.run()
    assert driver.host.entry is None
    assert "--level is 9" in driver.host.message
    driver.press(pygame.K_RETURN)
    assert driver.game.rules.level == 0


def test_closing_the_window_ends_the_loop(driver):
    driver.post(pygame.QUIT)
    driver.window.run()
    assert not driver.window.running


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chsae"], "Did you mean 'chase'?"),
        (["chase", "--frames=-1"], "0 or more"),
        (["chase", "--screenshot", "a.txt"], "'.png'"),
        (["chase", "--screenshot", "no/such/a.png"], "no folder"),
        (["chase", "--level", 6], "from 1 to 5"),
        (["chase", "--maze", "absent.lay"], "Cannot read absent.lay"),
        (["lab", "--left", "djikstra"], "Did you mean 'dijkstra'?"),
        (["--language", "fr"], "fr"),
    ],
)
def test_bad_options_get_one_message(jejak, arguments, message):
    result = jejak("play", *arguments)
    assert result.status == 2
    assert message in result.err


def test_no_screen_is_explained(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    with pytest.raises(InputError, match="SDL_VIDEODRIVER=dummy"):
        Driver()


def test_without_the_extra_the_message_says_how_to_install_it():
    script = "import sys; sys.modules['pygame'] = None; from jejak.cli import main; sys.exit(main(['play']))"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 2
    assert "[games]" in result.stderr


def test_the_example_is_short_and_its_crowd_follows_the_pointer(examples, monkeypatch):
    example, frames = examples / "pygame_chase.py", iter(range(999))
    events = {
        0: pygame.Event(pygame.MOUSEMOTION, pos=(84, 84)),
        1: pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(12, 300)),
        150: pygame.Event(pygame.QUIT),
    }

    class FastClock:
        def tick(self, rate):
            if event := events.get(next(frames)):
                pygame.event.post(event)
            return 170

    monkeypatch.setattr(pygame, "Clock", FastClock)
    left = runpy.run_path(str(example))
    assert len(example.read_text().splitlines()) < 60
    assert left["goal"] == (0, 12)
    assert left["goal"] in left["crowd"] or not left["route"]
    assert len(set(left["crowd"])) == 17
