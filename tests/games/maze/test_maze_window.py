"""The game through the window, by real key and mouse events, and what its picture shows."""

import math
from random import Random

import numpy as np
import pygame
import pytest

from jejak.games.maze import Options
from jejak.games.maze.rules.hints import Hints
from jejak.games.maze.rules.level import generate
from jejak.games.maze.rules.world import World
from jejak.games.maze.view.audio import FOOTSTEPS
from jejak.games.maze.view.film import Film
from jejak.games.maze.view.scene import Scene
from jejak.games.window import Driver

SMALL = Options(size="11x11", renderer="software")


@pytest.fixture
def driver():
    with Driver("maze", SMALL) as driver:
        yield driver


def test_keys_and_mouse_move_turn_jump_and_shoot(driver):
    world = driver.game.mode.pane.world
    runner, (x, y) = world.runner, world.level.entrance
    driver.press(pygame.K_w, 20)
    assert runner.x == pytest.approx(x)
    assert runner.y < y - 0.2
    driver.move((600, 300), rel=(200, 0))
    driver.run(2)
    assert runner.heading > -math.pi / 2 + 0.3
    driver.press(pygame.K_SPACE)
    driver.run(6)
    assert runner.airborne
    ammo = world.ammo
    driver.click((600, 300))
    assert world.ammo == ammo - 1
    driver.key_down(pygame.K_LSHIFT)
    driver.run(2)
    assert runner.running


def test_each_stride_is_sounded(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(driver.host, "play", lambda sound, *_: heard.append(sound))
    driver.press(pygame.K_w, 60)
    footsteps = sum(sound in FOOTSTEPS.values() for sound in heard)
    assert footsteps == int(driver.game.mode.pane.world.runner.strides) > 0


def test_keys_switch_the_guide_the_range_and_the_ai_view(driver):
    hints = driver.game.mode.pane.hints
    driver.press(pygame.K_g)
    assert hints.guide.method == "resistance"
    driver.press(pygame.K_g)
    assert hints.route == []
    driver.press(pygame.K_r)
    driver.press(pygame.K_MINUS)
    assert 0 < max(hints.in_budget.values()) <= hints.budget == 4
    driver.press(pygame.K_TAB, 60)
    assert 0 < hints.wave.depth < 8


def test_the_demonstration_wins(driver):
    driver.press(pygame.K_F3)
    driver.run_until(lambda: driver.game.outcome, seconds=240)
    assert driver.game.outcome.won
    assert driver.game.mode.pane.world.level.number == 5


def test_a_fall_ends_the_game(driver):
    driver.press(pygame.K_w)
    driver.game.mode.pane.world.health = 0
    driver.run_until(lambda: driver.game.outcome, seconds=3)
    assert not driver.game.outcome.won


def test_compare_runs_one_maze_twice():
    with Driver("maze", Options(size="13", compare=True, renderer="software"), language="id") as driver:
        alone, helped = (pane.world for pane in driver.game.mode.panes)
        driver.press(pygame.K_SPACE)
        driver.run_until(lambda: driver.game.outcome)
        assert alone.level is helped.level
        assert alone.escaped
        assert helped.escaped


def test_the_command_saves_a_picture_and_refuses_a_bad_size(jejak, tmp_path):
    assert (
        jejak("play", "maze", "--size", "9x12", "--frames", 2, "--screenshot", tmp_path / "maze.png").status
        == 0
    )
    assert len(np.unique(pygame.surfarray.array2d(pygame.image.load(tmp_path / "maze.png")))) > 5000
    refusal = jejak("play", "maze", "--size", "500x500", "--frames", 1)
    assert refusal.status == 2
    assert "500x500" in refusal.err


def test_no_wall_hides_the_character_from_any_side():
    """Compare the pixels of a character painted magenta with those that it has with no walls at all."""
    level, random, film = generate((13, 13), seed=5), Random(1), Film("software")
    world = World(level)
    world.supplies.clear()  # a gem is magenta too
    scene = Scene(Hints(world, None), 2)
    scene.cast.explorer.node.set_color((1, 0, 1, 1), 1)

    def pixels_of_character():
        red, green, blue = pygame.surfarray.array3d(film.draw(scene.camera.node, (320, 160))).astype(int).T
        return ((red - green > 90) & (blue - green > 90)).sum()

    runner = world.runner
    for _ in range(80):
        runner.tile = random.choice(
            [tile for tile in level.tiles if level.moves[tile] and tile != level.exit]
        )
        runner.x, runner.y = (each + random.choice([-0.33, 0, 0.33]) for each in runner.tile)
        runner.z = level.floor[runner.tile]
        for _ in range(2):  # a second tick on the spot, to stand still
            scene.cast.take_tick()
        scene.update(0, 0, False, 0, 2)
        scene.update(random.uniform(0, 7), random.uniform(-1, 1), random.random() < 0.3, 0, 0.1)
        shown = pixels_of_character()
        for wall in scene.temple.walls.values():
            wall.hide()
        assert shown >= 0.95 * pixels_of_character() > 100  # a raised blaster can poke into a wall
        for wall in scene.temple.walls.values():
            wall.show()
    film.close()
