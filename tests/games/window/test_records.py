import pygame
import pytest

from jejak.games.chase import Options
from jejak.games.window import Driver, records


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("JEJAK_CACHE", str(tmp_path))
    return tmp_path / "best-scores.json"


@pytest.mark.parametrize("damage", ["", "[1]", '{"a": null}', '{"a": 1e999}', "\0"])
def test_only_a_higher_score_is_kept_and_damage_is_survived(file, damage):
    file.write_text(damage)
    assert [records.enter("a", score) for score in (5, 3, 9, 1)] == [0, 5, 5, 9]
    assert records.enter("b", 1) == 0


def test_the_players_score_is_kept_and_the_computers_is_not(tmp_path):
    (tmp_path / "loop.lay").write_text("%%%%%%%%%\n%..P    %\n% %%%%% %\n%      G%\n%%%%%%%%%\n")
    bests = []
    with Driver("chase", Options(maze=tmp_path / "loop.lay", level=5)) as driver:
        for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_F3):
            driver.press(key)
            driver.run_until(lambda: driver.host.outcome)
            bests.append(driver.host.best_before)
            driver.press(pygame.K_RETURN)
    assert bests == [0, 2 * 10 + 5 * 1000, None]
