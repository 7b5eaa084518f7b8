import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jejak import InputError
from jejak.fsm import Machine


def with_guard(text):
    return Machine({"initial": "a", "states": {"a": {"transitions": [{"to": "a", "when": text}]}}})


def holds(text, **facts):
    return with_guard(text).start(facts).update(0)


def joined(parts, symbols):
    return st.builds("({} {} {})".format, parts, st.sampled_from(symbols), parts)


numbers = st.recursive(
    st.sampled_from(["x", "y", "2", "0.5", "-3", "-x"]),
    lambda inner: (
        joined(inner, "+-*") | st.builds("({} {} 4)".format, inner, st.sampled_from(["/", "//", "%"]))
    ),
    max_leaves=4,
)
guards = st.recursive(
    joined(numbers, ["<", "<=", "==", "!=", ">", ">="]) | st.sampled_from(["x", "y", "0 < x <= y"]),
    lambda inner: joined(inner, ["and", "or"]) | inner.map("(not {})".format),
    max_leaves=4,
)


@given(guards, st.integers(-3, 3), st.integers(-3, 3))
def test_a_guard_and_its_printed_form_mean_what_python_means(text, x, y):
    expected = bool(eval(text, {"x": x, "y": y}))
    assert holds(text, x=x, y=y) == expected
    assert holds(with_guard(text).transitions[0].label, x=x, y=y) == expected


@pytest.mark.parametrize(
    "text",
    [
        "on == true",
        "mode == 'a,1'",
        "x > 0,5",
        "x / 0 > 9",
        "not 0 * x / 0 < 9",
        "x\n  and on",
        "on + on == 2",
    ],
)
def test_guards_as_people_write_them(text):
    assert holds(text, on=True, mode="a,1", x=0.6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sees()", "without brackets"),
        ("target.health > 1", "property"),
        ("items[0]", "property"),
        ("_secret", "private"),
        ("__class__", "private"),
        ("ｉｆ", "not allowed"),
        ("9 ** 9 ** 9", "not allowed"),
        ("'a' * 999999999", "string"),
        ("lambda: 1", "not allowed"),
        ("(x := 1)", "not allowed"),
        ("f'{x}'", "not allowed"),
        ("[x for x in y]", "not allowed"),
        ("x is None", "not allowed"),
        ("1e999 > x", "too large"),
        ("'a' < 1", "string with a number"),
        ("a && b", "lower-case words"),
        ("health = 0", "write =="),
        ("gold > 1,000", "1000 or 1.000"),
        ("not " * 50 + "x", "limit of 40"),
        ("(" * 900 + "x" + ")" * 900, "cannot read"),
        ("x or " * 500 + "x", "limit of 2,000"),
    ],
    ids=lambda value: value[:20],
)
def test_anything_outside_the_language_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        with_guard(text)


def test_the_deepest_guard_allowed_runs():
    text = "x"
    for _ in range(19):
        text = f"(x and {text}) == 1"
    assert holds(text, x=1)


TOKENS = [*"xy01()<>=+-*/%,.'\"_ \n\\\0[]é", "==", " and ", " or ", "not ", "1e308", "9" * 30, "true", "'a'"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(TOKENS), max_size=9).map("".join), st.sampled_from([0, True, "a", 1e308]))
def test_any_text_gives_a_working_guard_or_an_input_error(text, value):
    try:
        machine = with_guard(text)
        machine.check()
        facts = dict.fromkeys(machine.facts, value)
        moved = machine.start(facts).update(0)
        crowd = machine.crowd(1)
        crowd.entered("a")
        crowd.update(0, **facts)
    except InputError:
        return
    assert crowd.entered("a").tolist() == [moved]
