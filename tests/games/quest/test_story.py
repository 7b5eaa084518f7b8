import subprocess
import sys

import pytest

from jejak.fsm import Machine, Rehearsal
from jejak.games.quest.rules import foes, story
from jejak.games.quest.rules.hero import Input
from jejak.games.quest.rules.letters import LETTERS
from jejak.games.quest.rules.pilot import Pilot
from jejak.games.quest.rules.story import Story


def play(tale, done, keys=None, seconds=20):
    """Play until `done()`, with one set of keys or a pilot. Returns each state that was entered."""
    states = [tale.agent.state]
    for _ in range(seconds * 60):
        if done():
            return states[1:]
        tale.update(1 / 60, keys.keys(tale, 1 / 60) if isinstance(keys, Pilot) else keys or Input())
        if tale.agent.state != states[-1]:
            states.append(tale.agent.state)
    raise TimeoutError(states[-9:])


def at_the_box(level=0):
    tale = Story(1, level)
    tale.world.hero.x, tale.world.hero.y = tale.world.goal
    return tale


def answer(tale, right):
    play(tale, lambda: tale.question, Input(go_on=True))
    question = tale.question
    tale.update(1 / 60, Input(answer=(question.answer + (not right)) % len(question.choices)))
    return question


def test_the_machine_follows_its_story():
    rehearsal = Rehearsal(Machine.builtin("quest"))

    def visits(script):
        return " ".join(step.state for step in rehearsal.run(script) if step.why.moved)

    visits(
        "set health=3 enemy=no moving=no running=no at_box=no escaped=no studying=no last_level=no locks=1"
    )
    assert (
        visits("wait 1; moving=yes; at_box=yes; wait 1; send wrong_answer") == "Diam Jalan Kotak Soal Kotak"
    )
    assert (
        visits("wait 1; send right_answer; wait 1; locks=0; send right_answer") == "Soal Kotak Soal NextLevel"
    )
    assert visits("set moving=no at_box=no; wait 4; enemy=yes; send shoot") == "LevelAwal Diam Musuh Menembak"
    assert visits("wait 0.5; running=yes; escaped=yes") == "Musuh Lari NextLevel"
    assert visits("health=0") == "GameOver"


def test_the_enemies_machine_has_no_fault():
    assert foes.machine().check().faults == []


@pytest.mark.parametrize("seed", [1, 6])
def test_the_computer_wins_through_all_ten_states(seed):
    tale = Story(seed)
    states = play(tale, lambda: tale.agent.finished, Pilot(), seconds=900)
    assert (tale.won, states.count("NextLevel"), states[-2:]) == (True, 8, ["NextLevel", "GameOver"])
    assert set(states) == set(tale.agent.machine.states)
    assert tale.lessons.known == set(LETTERS)


def test_an_escape_is_won_by_getting_away_and_lost_by_standing():
    tale = Story(1, 2)
    states = play(tale, lambda: tale.agent.state == "NextLevel", Pilot(), seconds=60)
    assert (states[-2], "Soal" in states) == ("Lari", False)
    tale = Story(1, 2)
    assert play(tale, lambda: tale.agent.finished) == ["Diam", "Musuh", "GameOver"]
    assert tale.won is False


def test_a_wrong_answer_costs_health_and_its_correction_waits_to_be_read():
    tale = at_the_box()
    missed = answer(tale, right=False)
    play(tale, lambda: tale.agent.clock > 5)
    assert (tale.agent.state, tale.health, tale.locks, tale.verdict.question) == ("Kotak", 4, 7, missed)
    letters = [answer(tale, right=True).letter for _ in range(7)]
    assert (letters.index(missed.letter), tale.agent.state) == (6, "NextLevel")
    play(tale, lambda: tale.number == 1)
    assert (tale.health, tale.locks) == (5, 8)


def test_wrong_answers_lose_the_game_and_the_last_is_still_corrected():
    tale = at_the_box()
    for _ in range(5):
        answer(tale, right=False)
    play(tale, lambda: tale.agent.finished)
    assert (tale.won, tale.studying) == (False, True)


def test_the_last_box_stays_shut_until_its_guard_is_gone():
    tale = at_the_box(7)
    assert "Kotak" not in play(tale, lambda: tale.agent.time > 2)
    tale.world.foes.clear()
    assert play(tale, lambda: tale.question)[-2:] == ["Kotak", "Soal"]


def test_an_edit_to_the_machine_changes_the_game(monkeypatch, examples):
    def distance_walked():
        tale = Story(1)
        start = tale.world.hero.x
        play(tale, lambda: tale.agent.time > 2, Input(1))
        return tale.world.hero.x - start

    assert distance_walked() > 4
    text = (examples / "quest.yaml").read_text("utf-8").replace("update: walk", "update: stand")
    monkeypatch.setattr(story, "machine", lambda: Machine.from_text(text))
    assert distance_walked() == 0


def test_the_rules_need_no_screen():
    check = "import sys, jejak.games.quest.rules.pilot; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
