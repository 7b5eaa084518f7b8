import random
from itertools import combinations, product

import pytest

from jejak import InputError
from jejak.fsm import Machine, circles, limits

# Every stretch between the constants below has a value here.
WORLDS = [
    {"p": p, "q": q, "x": x, "mode": mode}
    for p, q, x, mode in product(
        [False, True], [False, True], [-1, 0, 0.5, 1, 1.5, 2, 3], ["", "a", "b", "z"]
    )
]
TESTS = [
    *("p", "q", "p == false", "x", "mode", "mode == 'a'", "mode != 'b'", "0 < x <= 2", "1 >= x"),
    *(f"x {symbol} {constant}" for symbol in ("<", "<=", "==", "!=", ">", ">=") for constant in (1, 2)),
]


def random_guard(rng, depth=2):
    if depth == 0 or rng.random() < 0.5:
        return rng.choice(TESTS)
    form = rng.choice(["({} and {})", "({} or {})", "not ({})"])
    return form.format(random_guard(rng, depth - 1), random_guard(rng, depth - 1))


def random_mapping(rng):
    names = [f"s{i}" for i in range(rng.randint(2, 7))]

    def transitions(most):
        return [
            {
                "to": rng.choice(names),
                "when": random_guard(rng) if rng.random() < 0.9 else None,
                "event": "ping" if rng.random() < 0.15 else None,
                "after": rng.choice([1, 2]) if rng.random() < 0.15 else None,
            }
            for _ in range(rng.randint(0, most))
        ]

    states = {
        name: {"final": True} if rng.random() < 0.1 else {"transitions": transitions(4)} for name in names
    }
    return {"initial": "s0", "states": states, "any": transitions(2) if rng.random() < 0.3 else []}


def brute_force(mapping):
    """The findings, by trying every combination of facts, event and clock with Python's own `eval`."""
    states, everywhere = mapping["states"], mapping["any"]
    truth = {None: [True] * len(WORLDS)}

    def holds(transition, world):
        text = transition["when"]
        if text not in truth:
            code = compile(text, "guard", "eval")
            truth[text] = [eval(code, {"false": False}, each) for each in WORLDS]
        return truth[text][world]

    def tried(name):
        own = states[name].get("transitions")
        return [] if own is None else [each for each in everywhere if each["to"] != name] + own

    def winner(name, world, event=None, clock=0):
        due = (each for each in tried(name) if each["event"] == event and (each["after"] or 0) <= clock)
        return next((each for each in due if holds(each, world)), None)

    worlds = range(len(WORLDS))
    moments = list(product(worlds, [None, "ping"], [0, 1, 2]))
    fired = {name: [each for moment in moments if (each := winner(name, *moment))] for name in states}
    reached = {"s0"}
    for _ in states:
        reached |= {each["to"] for name in reached for each in fired[name]}
    found = [("unreachable", (name,)) for name in states if name not in reached]
    live = {id(each) for each in sum(fired.values(), [])}  # noqa: RUF017
    for each in everywhere:
        has_a_home = any(each is other for name in states for other in tried(name))
        if id(each) not in live and (has_a_home or not any(holds(each, world) for world in worlds)):
            found.append(("shadowed", ()))
    for name, state in states.items():
        own = state.get("transitions", [])
        found += [("shadowed", (name,)) for each in own if id(each) not in live]
        if "final" not in state and all(each["to"] == name for each in fired[name]):
            found.append(("trap", (name,)))
        overlapped = {
            id(b)
            for a, b in combinations([each for each in own if each["when"]], 2)
            if a["event"] == b["event"] and any(holds(a, world) and holds(b, world) for world in worlds)
        }
        found += [("overlap", (name,))] * len(overlapped)
    loops = set()
    for world, start in product(worlds, states):
        path = [start]
        while (move := winner(path[-1], world)) and move["to"] not in path:
            path.append(move["to"])
        if move and move["to"] == start == min(path) and len(path) > 1:
            loops.add(("oscillation", tuple(path)))
    return sorted([*found, *loops])


def assert_goes_round(machine, finding):
    facts = dict.fromkeys(machine.facts, 0) | finding.facts
    agent = machine.restore(machine.start(facts).snapshot() | {"state": finding.states[-1]}, facts)
    assert tuple(agent.update(0) and agent.state for _ in finding.states) == finding.states


@pytest.mark.parametrize("seed", range(150))
def test_the_checker_agrees_with_trying_every_combination(seed, monkeypatch):
    mapping = random_mapping(random.Random(seed))
    machine, expected = Machine(mapping), brute_force(mapping)
    by_walking = machine.check()
    monkeypatch.setattr(circles.CircleSearch, "_walk", lambda self, edges: False)
    for findings in (by_walking, machine.check()):
        assert findings.complete
        assert sorted((each.kind, each.states) for each in findings) == expected
        for each in findings:
            if each.kind == "oscillation":
                assert_goes_round(machine, each)
            elif each.kind == "overlap":
                facts = WORLDS[0] | each.facts | {"false": False}
                guards = (one.label.rpartition("[")[2].rstrip("]") for one in each.transitions)
                assert all(eval(guard, facts) for guard in guards)


def numbered(count, exits):
    return Machine({"initial": 0, "states": {i: {"transitions": exits(i)} for i in range(count)}})


def kinds(*exits):
    return [(each.kind, *each.states) for each in numbered(len(exits), exits.__getitem__).check()]


@pytest.mark.parametrize("unknown", ["a > b", "x + 1 > 2", lambda: True])
def test_an_unknown_guard_is_never_the_ground_for_a_fault(unknown):
    assert kinds([{"to": 1, "when": unknown}, {"to": 1, "when": unknown}], [{"to": 0, "when": unknown}]) == []
    assert kinds([{"to": 0, "when": unknown}, {"to": 1}], [{"to": 0}]) == []


def test_the_known_part_of_a_guard_still_counts():
    assert kinds([{"to": 1, "when": "health < 20 and a > b and health > 50"}], [{"to": 0}]) == [
        ("unreachable", "1"),
        ("trap", "0"),
        ("shadowed", "0"),
    ]
    assert kinds([{"to": 1, "when": "p or a > b"}], [{"to": 0, "when": "p"}]) == [("oscillation", "0", "1")]


@pytest.mark.parametrize(
    ("guard", "is_possible"),
    [("1 < x < 1.0001", True), ("x < -5 and x > -2 * 2", False), ("'a' < m < 'a!'", True), ("m < ''", False)],
)
def test_narrow_guards_are_judged_exactly(guard, is_possible):
    assert (("shadowed", "0") not in kinds([{"to": 0, "when": guard}])) == is_possible


def test_a_shadowed_transition_names_what_beats_it():
    exits = [{"to": 0, "when": "x < 50"}, {"to": 0, "when": "x > 70"}, {"to": 0, "when": "x < 20"}]
    [finding] = (each for each in numbered(1, lambda _: exits).check() if each.kind == "shadowed")
    assert [each.label for each in finding.transitions] == ["x < 20", "x < 50"]
    assert finding.facts["x"] < 20


def test_a_circle_through_500_states_is_found():
    machine = numbered(500, lambda i: [{"to": (i + 1) % 500, "when": f"a{i} and x > {i}"}])
    [finding] = machine.check()
    assert (len(finding.states), finding.facts["x"]) == (500, 500)
    assert_goes_round(machine, finding)


def test_countless_paths_that_all_meet_one_contradiction_are_cleared():
    gate = {200: "z", 201: "z", 300: "not z", 301: "not z"}
    ladder = numbered(
        500, lambda i: [{"to": (i + k) % 500, "when": f"a{i}_{k} and {gate.get(i, 'true')}"} for k in (1, 2)]
    )
    findings = ladder.check()
    assert (findings.faults, findings.complete) == ([], True)


def test_countless_circles_are_cut_short_and_say_so():
    machine = numbered(12, lambda i: [{"to": j, "when": f"a{i}_{j}"} for j in range(12) if j != i])
    findings = machine.check()
    assert (len(findings.faults), findings.complete) == (12 * 11 // 2 + limits.CHECK_CIRCLES, False)


def test_guards_past_the_checkers_limit_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "CHECK_DECISIONS", 1000)
    guards = [" and ".join(f"a{i}" for i in range(20)), " or ".join(f"a{i} and b{i}" for i in range(20))]
    with pytest.raises(InputError, match="too entangled"):
        kinds([{"to": 0, "when": each} for each in guards])
