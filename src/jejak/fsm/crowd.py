"""One machine run over arrays."""

from collections.abc import Iterator, Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jejak.errors import InputError, did_you_mean
from jejak.fsm import limits
from jejak.fsm.arrays import Evaluator, Mask, Selection, fact_array, member_numbers
from jejak.fsm.definition import Definition, Transition, seconds
from jejak.fsm.guard import Call, inputs
from jejak.limits import check_limit

Members = NDArray[np.intp]
Codes = NDArray[np.int16]

_NOWHERE = -1  # where a member that joins comes from
# Up to this many states, a pass over everyone for each state beats sorting the members by state.
_FEW_STATES = 10


class _Moves(NamedTuple):
    """The members that one transition moved."""

    members: Members
    sources: Codes
    target: int


class _Rules(NamedTuple):
    """The transitions for an update, or for one event, and the facts that they read."""

    any: list[Transition]
    by_state: dict[int, list[Transition]]
    facts: dict[str, str]


class Crowd:
    """Members numbered from 0, which change state exactly as that many agents would."""

    def __init__(self, definition: Definition, size: int) -> None:
        for each in definition.guarded:
            if isinstance(each.when, Call):
                raise InputError(
                    f"{each.where}: a crowd cannot run the callable guard {each.label}. "
                    "Write the guard as text, and give its facts to update()."
                )
        self._definition = definition
        self._code = {name: code for code, name in enumerate(definition.states)}
        self._finals = [self._code[name] for name, state in definition.states.items() if state.final]
        self._rules: dict[str | None, _Rules] = {}
        self._states = np.empty(0, np.int16)
        self._clocks = np.empty(0, np.float64)
        self._facts: dict[str, NDArray[Any]] = {}
        self._tick: list[_Moves] = []
        self._unseen: list[_Moves] = []  # made by send or join, and not yet asked about
        self.join(size)

    def __len__(self) -> int:
        return len(self._states)

    def __repr__(self) -> str:
        return f"<Crowd of {len(self):,}>"

    @property
    def states(self) -> NDArray[np.str_]:
        """The name of each member's state."""
        return np.array(list(self._code))[self._states]

    @property
    def codes(self) -> Codes:
        """Each member's state as its place in `machine.states`: an index into a table of speeds, say."""
        return self._states.copy()

    @property
    def clocks(self) -> NDArray[np.float64]:
        """Each member's seconds of game time in its state."""
        return self._clocks.copy()

    def counts(self) -> dict[str, int]:
        """How many members each state has."""
        return dict(
            zip(self._code, np.bincount(self._states, minlength=len(self._code)).tolist(), strict=True)
        )

    def is_in(self, state: str) -> Mask:
        self._definition.check_state(state)
        return np.equal(self._states, self._code[state])

    def entered(self, state: str) -> Mask:
        """The members whose enter action for `state` would have run in this tick.

        A tick is the latest update with the events and joins since. Those made before that update count
        too, unless `entered` or `left` was called in between, so asking once a frame misses no move.
        """
        code, marked = self._look_at(state)
        for moves in self._tick:
            if moves.target == code:
                marked[moves.members] = True
        return marked

    def left(self, state: str) -> Mask:
        """The members whose exit action for `state` would have run in this tick."""
        code, marked = self._look_at(state)
        for moves in self._tick:
            marked[moves.members[moves.sources == code]] = True
        return marked

    def update(self, /, dt: float, **facts: ArrayLike) -> None:
        """Add `dt` seconds to every clock, and move each member by the first transition that applies.

        A fact is an array with a value for each member, or one value for all. Unused facts are ignored.
        """
        dt = seconds("dt", dt)
        given = self._checked(facts | {"dt": dt})  # no other fact of that name could be passed
        rules = self._rules_for(None)
        _require(rules, given, facts, "update(dt, {}=...)")
        clocks = self._clocks + dt  # kept apart until every guard has been worked out
        moves = self._decide(rules, given, self._states, clocks)
        self._clocks, self._facts = clocks, self._facts | given
        self._tick, self._unseen = self._unseen, []
        self._apply(moves)

    def send(self, /, event: str, who: ArrayLike | None = None, **facts: ArrayLike) -> Mask:
        """Send `event` to `who` (a mask or member numbers; by default everyone), and say who moved.

        Guards read the facts last given to `update`, unless they are given again here.
        """
        self._definition.check_event(event)
        rules = self._rules_for(event)
        kept = {name: array for name, array in self._facts.items() if array.shape in ((), (len(self),))}
        known = kept | self._checked(facts)
        _require(rules, known, facts, "send(event, who, {}=...)")
        told = np.arange(len(self)) if who is None else member_numbers(who, len(self))
        theirs = {name: known[name][told] if known[name].ndim else known[name] for name in rules.facts}
        decided = self._decide(rules, theirs, self._states[told], self._clocks[told])
        moves = [each._replace(members=told[each.members]) for each in decided]
        self._apply(moves)
        self._unseen += moves
        moved = np.zeros(len(self), bool)
        for each in moves:
            moved[each.members] = True
        return moved

    def join(self, count: int = 1) -> Members:
        """Add members in the initial state, after the others, and return their numbers."""
        if not isinstance(count, Integral) or isinstance(count, bool) or count < 0:
            raise InputError(f"The number of members is {count!r}; it must be a whole number, 0 or more.")
        check_limit("The number of members", len(self) + int(count), limits.CROWD_MEMBERS)
        initial = self._code[self._definition.initial]
        moves = _Moves(
            np.arange(len(self), len(self) + int(count)), np.full(count, _NOWHERE, np.int16), initial
        )
        self._states = np.concatenate([self._states, np.full(count, initial, np.int16)])
        self._clocks = np.concatenate([self._clocks, np.zeros(count)])
        self._tick.append(moves)
        self._unseen.append(moves)
        return moves.members.copy()

    def leave(self, who: ArrayLike) -> Mask:
        """Remove members; the rest keep their order and are numbered anew.

        Returns the mask of those who stay, to shorten your own arrays alike: `health = health[stay]`.
        """
        stay = np.ones(len(self), bool)
        stay[member_numbers(who, len(self))] = False
        renumbered = np.cumsum(stay) - 1
        self._states, self._clocks = self._states[stay], self._clocks[stay]
        self._facts = {
            name: array[stay] if array.ndim else array
            for name, array in self._facts.items()
            if array.shape in ((), stay.shape)
        }
        for record in (self._tick, self._unseen):
            for place, (members, sources, target) in enumerate(record):
                kept = stay[members]
                record[place] = _Moves(renumbered[members[kept]], sources[kept], target)
        return stay

    def _look_at(self, state: str) -> tuple[int, Mask]:
        self._definition.check_state(state)
        self._unseen = []
        return self._code[state], np.zeros(len(self), bool)

    def _checked(self, facts: Mapping[str, object]) -> dict[str, NDArray[Any]]:
        used = self._definition.facts
        return {name: fact_array(name, value, len(self)) for name, value in facts.items() if name in used}

    def _rules_for(self, event: str | None) -> _Rules:
        if event not in self._rules:
            rules = _Rules([], {}, {})
            for each in self._definition.transitions():
                if each.event == event:
                    source = each.source
                    own = rules.any if source is None else rules.by_state.setdefault(self._code[source], [])
                    own.append(each)
                    for fact in inputs(each.when):
                        rules.facts.setdefault(fact.name, each.where)
            self._rules[event] = rules
        return self._rules[event]

    def _decide(
        self, rules: _Rules, facts: Mapping[str, NDArray[Any]], states: Codes, clocks: NDArray[np.float64]
    ) -> list[_Moves]:
        """Who takes which transition, by place in the arrays given. Nothing moves yet."""
        moves = []
        waiting = np.ones(len(states), bool)

        def try_in_turn(transitions: Sequence[Transition], among: Selection, undecided: Mask) -> None:
            evaluator = Evaluator(facts, among)
            for each in transitions:
                target = self._code[each.to]
                fires = undecided & (states != target) if each.source is None else undecided
                if each.after:
                    fires = fires & (clocks[among] >= each.due)
                places = np.flatnonzero(_guarded(each, evaluator, fires))
                if len(places):
                    undecided[places] = False
                    members = places if isinstance(among, slice) else among[places]
                    moves.append(_Moves(members, states[members], target))

        if rules.any:
            for code in self._finals:
                waiting &= states != code
            try_in_turn(rules.any, slice(None), waiting)
        for code, among, undecided in _groups(list(rules.by_state), states, waiting):
            try_in_turn(rules.by_state[code], among, undecided)
        return moves

    def _apply(self, moves: list[_Moves]) -> None:
        for members, _, target in moves:
            self._states[members] = target
            self._clocks[members] = 0.0
        self._tick += moves


def _groups(codes: list[int], states: Codes, waiting: Mask) -> Iterator[tuple[int, Selection, Mask]]:
    """For each of these states: whose facts to read, and which of those members may move."""
    if len(codes) <= _FEW_STATES:
        for code in codes:
            yield code, slice(None), waiting & (states == code)
        return
    order = np.argsort(states, kind="stable")  # a radix sort, for 16-bit keys
    bounds = [0, *np.bincount(states, minlength=max(codes) + 1).cumsum().tolist()]
    for code in codes:
        if bounds[code] < bounds[code + 1]:
            members = order[bounds[code] : bounds[code + 1]]
            yield code, members, waiting[members]


def _guarded(transition: Transition, evaluator: Evaluator, candidates: Mask) -> Mask:
    if transition.when is None or not candidates.any():
        return candidates
    try:
        holds = evaluator.truth(transition.when)
    except TypeError as error:
        message = f"{transition.where}: cannot work out {transition.label!r}: it mixes strings and numbers."
        raise InputError(message) from error
    return candidates & holds


def _require(rules: _Rules, known: Mapping[str, object], given: Mapping[str, object], call: str) -> None:
    for name, where in rules.facts.items():
        if name not in known:
            misspelt = (each for each in given if each not in known and did_you_mean(each, [name]))
            mends = (f"You gave {each!r}. Did you mean {name!r}?" for each in misspelt)
            mend = next(mends, f"Pass it: {call.format(name)}.")
            raise InputError(f"{where}: the guard needs the fact {name!r}. {mend}")
