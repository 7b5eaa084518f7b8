import pygame

from jejak.games.chase import Options, ai_view
from jejak.games.chase.rules import Phase
from jejak.games.window import Driver

LOOP = "%%%%%%%%%\n%..P    %\n% %%%%% %\n%      G%\n%%%%%%%%%\n"


def test_keys_play_a_maze_from_a_file_to_a_win(tmp_path):
    (tmp_path / "loop.lay").write_text(LOOP)
    with Driver("chase", Options(maze=tmp_path / "loop.lay", level=4)) as driver:
        driver.run(600)
        assert driver.game.rules.phase is Phase.READY, "it waits for the first key"
        driver.press(pygame.K_LEFT)
        driver.run_until(lambda: driver.game.rules.level == 4)
        driver.press(pygame.K_a, 150)
        driver.run_until(lambda: driver.host.outcome, seconds=5)
        assert driver.host.outcome.won
        driver.click_button("Play again")
        assert (driver.game.outcome, driver.game.rules.score, driver.game.rules.level) == (None, 0, 3)


def test_standing_still_loses_and_escape_leads_to_the_menu(tmp_path):
    (tmp_path / "loop.lay").write_text(LOOP)
    with Driver("chase", Options(maze=tmp_path / "loop.lay"), ai_view=True) as driver:
        driver.press(pygame.K_UP)
        driver.run_until(lambda: driver.host.outcome, seconds=90)
        assert not driver.host.outcome.won
        driver.press(pygame.K_ESCAPE)
        assert driver.host.entry is None


def test_a_paused_ghosts_table_is_its_own_search_and_can_be_saved(tmp_path):
    with Driver("chase", ai_view=True, autoplay=True) as driver:
        driver.run(400)
        driver.press(pygame.K_ESCAPE)
        driver.press(pygame.K_2)
        ghost = driver.game.rules.ghosts[driver.game.watched]
        search = ai_view.search_of(ghost)
        assert ghost.temper.name == "Kabut"
        assert search.settled[search.trace.route[-1]] == ghost.route[-1]
        driver.press(pygame.K_t)
        driver.pick_file(tmp_path / "table.txt")
        assert (tmp_path / "table.txt").read_text(encoding="utf-8").strip() == str(
            search.trace.table()
        ).strip()


def test_a_dropped_maze_is_played_and_a_bad_one_is_refused(tmp_path):
    (tmp_path / "loop.lay").write_text(LOOP)
    (tmp_path / "bad.lay").write_text("%%%\n%?%\n%%%")
    with Driver("chase") as driver:
        game = driver.game
        driver.post(pygame.DROPFILE, file=str(tmp_path / "bad.lay"))
        driver.run(2)
        assert driver.game is game
        assert "bad.lay" in driver.host.message
        driver.post(pygame.DROPFILE, file=str(tmp_path / "loop.lay"))
        driver.run(3)
        assert driver.game.rules.sparks == {(1, 1), (2, 1)}
