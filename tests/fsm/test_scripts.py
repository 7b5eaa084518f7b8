from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jejak import InputError
from jejak.fsm import Machine, Rehearsal

MACHINE = Machine.from_text("""
initial: idle
states:
  idle: {transitions: [{to: busy, when: enemy or mode == 'on' or health < 2.5}, {to: busy, event: noise}]}
  busy: {final: true}
""")
PIECES = "set send tick wait noise enemy= mode= health= 3 0 , . - e9 ' \" # ; yes on ٣".split()  # noqa: SIM905


def state_after(script):
    return list(Rehearsal(MACHINE).run(f"set enemy=no mode=off health=9; {script}"))[-1].state


@pytest.mark.parametrize("script", ["enemy=Ya", "enemy=on", "mode=on", "health=2,4", "health=-1."])
def test_values_that_fire_a_guard(script):
    assert state_after(script) == "busy"


@pytest.mark.parametrize("script", ["enemy=tidak", "enemy=OFF", "enemy=n", "mode=calm", "health=2,5"])
def test_values_that_fire_none(script):
    assert state_after(script) == "idle"


@pytest.mark.parametrize(
    ("script", "message"),
    [("enemy=flase", "'enemy' is 'flase'"), ("health=low", "'health' is 'low'"), ("wait 3,", "seconds")],
)
def test_a_slip_is_named(script, message):
    with pytest.raises(InputError, match=message):
        state_after(script)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, " ", "\n"]), max_size=10).map("".join))
def test_any_script_gives_steps_or_an_input_error(script):
    with suppress(InputError):
        assert all(step.state in MACHINE.states for step in Rehearsal(MACHINE, dt=1e9).run(script))
