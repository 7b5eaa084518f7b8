"""A machine for people to read: as a switch statement, as a table, and in plain words."""

import re
from collections.abc import Iterator, Sequence

from jejak.fsm.definition import Action, Definition, State, Transition
from jejak.fsm.notation import C_LIKE, show, show_value
from jejak.texts import fsm as texts

_INDENT = "    "


def switch(definition: Definition, language: str) -> str:
    lines = [f"// {texts.CODE_NOTE(language)}", "start():"]
    initial = definition.states[definition.initial]
    lines += _indented([f"state = {_symbol(initial.name)}; clock = 0;", *_calls(initial.enter)])
    lines += ["", "update(dt):", *_indented(["clock += dt;", *_cases(definition, on_event=False)])]
    if definition.events:
        lines += ["", "send(event):", *_indented(list(_cases(definition, on_event=True)))]
    lines += ["", "go(next):", *_indented(_action_switch(definition, "exit"))]
    lines += _indented(["state = next; clock = 0;", *_action_switch(definition, "enter")])
    return "\n".join(lines)


def _indented(lines: Sequence[str]) -> list[str]:
    return [_INDENT + line for line in lines]


def _symbol(name: str) -> str:
    return name if name.isidentifier() else repr(name)


def _call(action: Action) -> str:
    return action.name.removesuffix("()") + "()"


def _calls(actions: Sequence[Action]) -> list[str]:
    return [f"{_call(each)};" for each in actions]


def _cases(definition: Definition, on_event: bool) -> Iterator[str]:
    yield "switch (state) {"
    for name, state in definition.states.items():
        tried = [each for each in definition.tried_in(name) if (each.event is not None) == on_event]
        if tried or not on_event:
            body = [] if on_event else _calls(state.update)
            for place, each in enumerate(tried):
                body.append(f"{'else ' if place else ''}if ({_condition(each)}) go({_symbol(each.to)});")
            yield from _indented([f"case {_symbol(name)}:", *_indented([*body, "break;"])])
    yield "}"


def _condition(transition: Transition) -> str:
    tests = [] if transition.event is None else [f"event == {_symbol(transition.event)}"]
    if transition.after is not None:
        tests.append(f"clock >= {show_value(transition.after)}")
    if transition.when is not None:
        tests.append(show(transition.when, C_LIKE, in_conjunction=bool(tests)))
    return " && ".join(tests) or "true"


def _action_switch(definition: Definition, moment: str) -> list[str]:
    cases = [
        f"case {_symbol(name)}: {' '.join(_calls(getattr(state, moment)))} break;"
        for name, state in definition.states.items()
        if getattr(state, moment)
    ]
    return ["switch (state) {", *_indented(cases), "}"] if cases else []


def table(definition: Definition, language: str) -> str:
    rows = [[heading(language) for heading in texts.TABLE_HEADINGS]]
    rows += [_row(texts.ANY_STATE(language), each) for each in definition.any]
    for name, state in definition.states.items():
        nowhere = [name, "", "", "", texts.FINAL_CELL(language) if state.final else ""]
        rows += [_row(name, each) for each in state.transitions] or [nowhere]
    rows = [[re.sub(r"[\\|`\[]|<(?![ =])|&(?=#?\w+;)", r"\\\g<0>", cell) for cell in row] for row in rows]
    widths = [min(60, max(map(len, column))) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def _row(source: str, transition: Transition) -> list[str]:
    after = "" if transition.after is None else show_value(transition.after)
    return [
        source,
        transition.event or "",
        after,
        show(transition.when) if transition.when else "",
        transition.to,
    ]


def words(definition: Definition, language: str) -> str:
    paragraphs = [texts.STARTS_IN(language, state=definition.initial)]
    if definition.any:
        paragraphs.append("\n".join([texts.FROM_ANY(language), *_moves_in_words(definition.any, language)]))
    paragraphs += ["\n".join(_state_in_words(state, language)) for state in definition.states.values()]
    return "\n\n".join(paragraphs)


def _state_in_words(state: State, language: str) -> Iterator[str]:
    yield texts.IN_STATE(language, state=state.name)
    for moment, sentence in texts.ACTIONS.items():
        if actions := getattr(state, moment):
            yield f"- {sentence(language, actions=', '.join(map(_call, actions)))}"
    yield from _moves_in_words(state.transitions, language)
    if not state.transitions:
        yield f"- {(texts.IS_FINAL if state.final else texts.NO_TRANSITIONS)(language)}"


def _moves_in_words(transitions: Sequence[Transition], language: str) -> Iterator[str]:
    spelling = {symbol: word(language) for symbol, word in texts.WORDS.items()}
    tried = set()
    for each in sorted(transitions, key=lambda each: each.event or ""):  # "otherwise" follows its rival
        clauses = [texts.OTHERWISE(language)] if each.event in tried else []
        tried.add(each.event)
        if each.event is not None:
            clauses.append(texts.WHEN_EVENT(language, event=each.event))
        if each.after is not None:
            clauses.append(texts.ONCE_PASSED(language, after=show_value(each.after)))
        if each.when is not None:
            clauses.append(texts.IF_GUARD(language, guard=show(each.when, spelling)))
        outcome = (texts.STARTS_AGAIN if each.to == each.source else texts.GOES_TO)(language, target=each.to)
        sentence = ", ".join([*(clauses or [texts.AT_NEXT_UPDATE(language)]), outcome])
        yield f"- {sentence[0].upper()}{sentence[1:]}."
