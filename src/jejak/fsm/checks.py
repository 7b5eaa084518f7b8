"""Finding a machine's faults before it runs. A fault rests only on what is certain about the guards."""

from collections.abc import Iterator, Sequence

from jejak.errors import InputError, check_choice
from jejak.fsm import limits
from jejak.fsm.circles import CircleSearch, steps_of
from jejak.fsm.conditions import Conditions
from jejak.fsm.decisions import ALWAYS, NEVER, Condition, TooEntangledError
from jejak.fsm.definition import Definition, Transition
from jejak.fsm.findings import Finding, Findings
from jejak.fsm.guard import Value
from jejak.fsm.why import list_facts
from jejak.texts import LANGUAGES, Text
from jejak.texts import fsm as texts

_MOST_LISTED = 12


def check(definition: Definition, language: str) -> Findings:
    check_choice("language", language, LANGUAGES)
    try:
        checker = _Checker(definition, language)
        notes = list(checker.overlaps())
        faults = [*checker.unreachable(), *checker.traps(), *checker.shadowed()]
        oscillations, complete = checker.oscillations()  # last, as it may use up the decisions
    except (TooEntangledError, RecursionError):
        raise InputError(
            f"The guards are too entangled to check in the limit of {limits.CHECK_DECISIONS:,} decisions. "
            "Split the states that read the most facts, or let the owner combine some facts into one."
        ) from None
    findings = Findings([*faults, *oscillations, *notes])
    findings.complete = complete
    return findings


class _Checker:
    def __init__(self, definition: Definition, language: str) -> None:
        self.definition, self.language = definition, language
        self.logic = Conditions(each.when for each in definition.guarded if each.when)
        self.live = {name: list(self._can_fire(name)) for name in definition.states}

    def _can_fire(self, state: str) -> Iterator[Transition]:
        """A transition's best moment is when its timer ends: earlier ones with longer timers still wait."""
        logic = self.logic
        passed_over: dict[str | None, dict[float, Condition]] = {}  # by event, then by timer
        for each in self.definition.tried_in(state):
            by_timer, timer = passed_over.setdefault(each.event, {}), each.after or 0.0
            reached = logic.all(condition for after, condition in by_timer.items() if after <= timer)
            if logic.both(reached, logic.possibly(each.when, True)) != NEVER:
                yield each
            by_timer[timer] = logic.both(by_timer.get(timer, ALWAYS), logic.possibly(each.when, False))

    def unreachable(self) -> Iterator[Finding]:
        initial = self.definition.initial
        reached, waiting = {initial}, [initial]
        while waiting:
            new = {each.to for each in self.live[waiting.pop()]} - reached
            reached |= new
            waiting += new
        for name, state in self.definition.states.items():
            if name not in reached:
                message = texts.UNREACHABLE(self.language, state=name, initial=initial)
                yield Finding("unreachable", (name,), message, state.where)

    def traps(self) -> Iterator[Finding]:
        for name, state in self.definition.states.items():
            if not state.final and all(each.to == name for each in self.live[name]):
                yield Finding("trap", (name,), texts.TRAP(self.language, state=name), state.where)

    def shadowed(self) -> Iterator[Finding]:
        live = {each for transitions in self.live.values() for each in transitions}
        for each in self.definition.transitions():
            if each in live:
                continue
            possible = self.logic.possibly(each.when, True)
            rivals = self._rivals(each, possible)
            if possible != NEVER and not rivals:
                continue  # from any state, in a machine that has no state to try it in
            facts = self._example(possible) if rivals else {}
            message = (texts.SHADOWED if rivals else texts.IMPOSSIBLE)(
                self.language,
                state=texts.ANY_STATE(self.language) if each.source is None else each.source,
                transition=self._name(each),
                rivals=_abridged([self._name(rival) for rival in rivals]),
                facts=self._with(facts, texts.FOR_EXAMPLE),
            )
            states = () if each.source is None else (each.source,)
            yield Finding("shadowed", states, message, each.where, facts, (each, *rivals))

    def _rivals(self, loser: Transition, possible: Condition) -> list[Transition]:
        """The earlier transitions that between them win whenever `loser` applies."""
        states = self.definition.states
        homes = (name for name, state in states.items() if not state.final and name != loser.to)
        home = next(homes, None) if loser.source is None else loser.source
        rivals = []
        for each in [] if home is None else self.definition.tried_in(home):
            if each is loser or possible == NEVER:
                break
            if each.event == loser.event and each.due <= loser.due:
                left = self.logic.both(possible, self.logic.possibly(each.when, False))
                if left != possible:
                    rivals.append(each)
                possible = left
        return rivals

    def oscillations(self) -> tuple[list[Finding], bool]:
        names = list(self.definition.states)
        number = {name: place for place, name in enumerate(names)}
        edges: dict[int, dict[int, Condition]] = {place: {} for place in number.values()}
        certain = {name: list(self._sure_moves(name)) for name in names}
        for name, moves in certain.items():
            exits = edges[number[name]]
            for each, condition in moves:
                exits[number[each.to]] = self.logic.either(exits.get(number[each.to], NEVER), condition)
        search = CircleSearch(self.logic, edges)
        findings = []
        for circle in sorted(search.found, key=lambda circle: (len(circle), circle)):
            values, states = search.found[circle], tuple(names[each] for each in circle)
            facts = self.logic.facts(values, (edges[a][b] for a, b in steps_of(circle)))
            followed = tuple(
                next(each for each, condition in certain[name] if self.logic.holds(condition, values))
                for name in states
            )
            listed = _abridged([*states, states[0]])
            message = texts.OSCILLATION(self.language, facts=self._with(facts), circle=listed)
            findings.append(Finding("oscillation", states, message, followed[0].where, facts, followed))
        return findings, search.complete

    def _sure_moves(self, state: str) -> Iterator[tuple[Transition, Condition]]:
        """The facts under which each untimed way out is certain to win the state's first update."""
        reached = ALWAYS
        for each in self.definition.tried_in(state):
            if each.event is None and not each.after:
                wins = self.logic.both(reached, self.logic.surely(each.when, True))
                if wins != NEVER and each.to != state and each.after is None:
                    yield each, wins
                reached = self.logic.both(reached, self.logic.surely(each.when, False))

    def overlaps(self) -> Iterator[Finding]:
        """One note for each guard that can hold together with an earlier one."""
        for name, state in self.definition.states.items():
            earlier: dict[str | None, list[tuple[Transition, Condition]]] = {}
            for second in state.transitions:
                if second.when is None:
                    continue
                holds, rivals = self.logic.surely(second.when, True), earlier.setdefault(second.event, [])
                for first, condition in rivals:
                    if (together := self.logic.both(condition, holds)) != NEVER:
                        yield self._overlap(name, first, second, self._example(together))
                        break
                rivals.append((second, holds))

    def _overlap(self, state: str, first: Transition, second: Transition, facts: dict[str, Value]) -> Finding:
        message = texts.OVERLAP(
            self.language,
            state=state,
            first=self._name(first),
            second=self._name(second),
            facts=self._with(facts),
        )
        return Finding("overlap", (state,), message, second.where, facts, (first, second))

    def _example(self, condition: Condition) -> dict[str, Value]:
        return self.logic.facts(self.logic.example(condition), [condition])

    def _with(self, facts: dict[str, Value], phrase: Text = texts.WITH_FACTS) -> str:
        if not facts:
            return texts.WHATEVER_THE_FACTS(self.language)
        return phrase(
            self.language, facts=_abridged([list_facts({k: v}, self.language) for k, v in facts.items()])
        )

    def _name(self, transition: Transition) -> str:
        name = texts.TO_STATE(self.language, target=transition.to)
        label = transition.caption(self.language)
        return f"{name} ({label})" if label else name


def _abridged(items: Sequence[str]) -> str:
    return ", ".join(items if len(items) <= _MOST_LISTED else [*items[: _MOST_LISTED - 2], "...", items[-1]])
