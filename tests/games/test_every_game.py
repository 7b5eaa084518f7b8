"""What every game promises, whoever wrote it."""

import subprocess
import sys

import pygame
import pytest

from jejak.games import entries
from jejak.games.window import Driver

every_game = pytest.mark.parametrize("name", entries())


def pixels(driver):
    driver.window.draw()
    return pygame.image.tobytes(driver.window.display.surface.subsurface(0, 44, 1280, 640), "RGB")


@every_game
def test_the_common_options_give_the_same_picture_twice(name, jejak, tmp_path):
    for file in ("a.png", "b.png"):
        result = jejak(
            "play", name, "--seed", 3, "--autoplay", "--frames", 12, "--screenshot", tmp_path / file
        )
        assert result.status == 0, result.err
    first, second = (pygame.image.load(tmp_path / file) for file in ("a.png", "b.png"))
    assert first.size == (1280, 720)
    assert pygame.image.tobytes(first, "RGB") == pygame.image.tobytes(second, "RGB")


@every_game
def test_the_computer_plays_and_the_windows_keys_work(name):
    with Driver(name, autoplay=True) as driver:
        at_first = pixels(driver)
        driver.run(150)
        assert pixels(driver) != at_first
        assert driver.game.controls()
        for key in (pygame.K_TAB, pygame.K_F5):
            before = pixels(driver)
            driver.key_down(key)
            driver.window.frame(steps=0)
            driver.window.settle()
            assert pixels(driver) != before
        driver.resize(900, 700)
        driver.run(30)
        assert not driver.host.message.startswith("Cannot")
        assert driver.host.playing


def test_listing_the_games_loads_nothing_heavy():
    check = "import sys, jejak.cli.play; print({'pygame', 'numba', 'panda3d'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
