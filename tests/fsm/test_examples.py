from importlib.resources import files

from jejak.fsm import Machine


def test_the_published_quest_has_its_three_problems(examples):
    machine = Machine.load(examples / "quest_as_published.yaml")
    findings = machine.check()

    def states(kind):
        return {state for each in findings if each.kind == kind for state in each.states}

    assert {each.kind for each in findings} == {"unreachable", "overlap", "oscillation"}
    assert states("unreachable") == set(machine.states) - {"LevelAwal", "Diam", "Jalan"}
    assert states("overlap") == set(machine.states) - {"LevelAwal", "GameOver"}
    [circle] = (each for each in findings if each.kind == "oscillation")
    assert "with enemy true: Soal, Musuh, Soal, ..." in circle.message


def test_the_repaired_quest_has_the_same_states_and_no_fault(examples):
    repaired = Machine.builtin("quest")
    assert list(repaired.states) == list(Machine.load(examples / "quest_as_published.yaml").states)
    assert repaired.check().faults == []


def test_the_example_is_the_machine_that_the_game_runs(examples):
    assert (examples / "quest.yaml").read_bytes() == (files("jejak.fsm") / "builtin/quest.yaml").read_bytes()
