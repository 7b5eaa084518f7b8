"""One character's run through a machine."""

from collections import deque
from collections.abc import Mapping
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from jejak.errors import InputError
from jejak.fsm import limits
from jejak.fsm.definition import Transition, seconds
from jejak.fsm.owner import check_names, subject_of
from jejak.fsm.program import Decision, Menu, blame_facts
from jejak.fsm.why import Why, explain

if TYPE_CHECKING:
    from jejak.fsm.machine import Machine

SNAPSHOT_FORMAT, SNAPSHOT_VERSION = "jejak-agent", 1


class Move(NamedTuple):
    """One line of an agent's log."""

    time: float
    source: str
    target: str
    trigger: str


class Agent:
    """A current state and its clock. Make one with `Machine.start` or `Machine.restore`."""

    __slots__ = (
        "__weakref__",
        "_busy",
        "_clock",
        "_decision",
        "_entered_at",
        "_log",
        "_program",
        "_queue",
        "_stage",
        "_subject",
        "machine",
        "owner",
    )

    def __init__(self, machine: "Machine", owner: object, log: bool | int) -> None:
        if not isinstance(log, int) or log < 0:
            raise InputError(f"log is {log!r}; it must be True, False or the number of moves to keep.")
        self.machine, self.owner = machine, owner
        self._program = program = machine._program
        self._subject = subject_of(owner)
        check_names(self._subject, program.definition)
        self._stage = program[program.definition.initial]
        self._clock = self._entered_at = 0.0
        self._busy = False
        self._queue: list[str] = []
        self._decision: Decision | None = None
        self._log: deque[Move] | None = deque(maxlen=None if log is True else log) if log else None

    @property
    def state(self) -> str:
        return self._stage.name

    @property
    def clock(self) -> float:
        """Seconds of game time in the current state."""
        return self._clock

    @property
    def time(self) -> float:
        """Seconds of game time since the start."""
        return self._entered_at + self._clock

    @property
    def finished(self) -> bool:
        return self._stage.final

    @property
    def log(self) -> list[Move]:
        """The transitions so far, oldest first, if the agent was started with `log=`."""
        return list(self._log or ())

    def update(self, dt: float) -> bool:
        """Add `dt` seconds to the clock, run the state's update action, and take the first transition
        that applies. Returns whether there was one."""
        if type(dt) is not float or not 0.0 <= dt < inf:
            dt = seconds("dt", dt)
        if self._busy:
            raise InputError(
                "update() was called from one of the agent's own actions. Send an event instead."
            )
        stage, subject = self._stage, self._subject
        self._clock = clock = self._clock + dt
        self._busy = True
        try:
            if stage.update is not None:
                stage.update(subject)
            self._decision = decision = stage.choose(subject, clock)
            if decision[0] is None and not self._queue:
                return False
            return self._follow(decision[0])
        except BaseException as error:
            self._abandon(error)
            raise
        finally:
            self._busy = False

    def send(self, event: str) -> bool:
        """Take the first transition for `event` that applies, and return whether there was one.

        Sent from inside an action, the event waits until the current step is over, and this returns False.
        """
        if self._busy:
            self._program.definition.check_event(event)
            self._queue.append(event)
            return False
        self._busy = True
        try:
            return self._follow(self._choose_for(event))
        except BaseException as error:
            self._abandon(error)
            raise
        finally:
            self._busy = False

    def why(self, language: str = "en") -> Why:
        """Why the latest update or event did or did not move the agent, by the facts as they were then."""
        return explain(self.state, self._decision, language)

    def snapshot(self) -> dict[str, Any]:
        """The agent as plain data that JSON can hold, for `Machine.restore`. The owner is not part of it."""
        if self._queue:
            raise InputError("An event is waiting. Take the snapshot after update() or send() has returned.")
        return {
            "format": SNAPSHOT_FORMAT,
            "version": SNAPSHOT_VERSION,
            "state": self.state,
            "clock": self._clock,
            "entered_at": self._entered_at,
            "keep": self._log is not None and (self._log.maxlen or True),
            "log": [list(move) for move in self.log],
        }

    def __repr__(self) -> str:
        return f"<Agent in {self.state!r} for {self._clock:g} s>"

    def __getstate__(self) -> tuple[Any, ...]:
        return self.machine, self.owner, self.snapshot()

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        # The owner often holds its agent, and is then still empty: its names cannot be checked yet.
        self.machine, self.owner, snapshot = saved
        self._program, self._subject = self.machine._program, subject_of(self.owner)
        self._busy, self._queue, self._decision = False, [], None
        self._resume(snapshot)

    def _begin(self) -> None:
        self._busy = True
        try:
            if self._stage.enter is not None:
                self._stage.enter(self._subject)
            self._follow(None)
        finally:
            self._busy = False

    def _resume(self, snapshot: Mapping[str, Any]) -> None:
        if not isinstance(snapshot, Mapping) or snapshot.get("format") != SNAPSHOT_FORMAT:
            raise InputError("This is not an agent's snapshot. Pass what agent.snapshot() returned.")
        if snapshot.get("version") != SNAPSHOT_VERSION:
            version = snapshot.get("version")
            raise InputError(f"The snapshot has version {version!r}; this Jejak reads {SNAPSHOT_VERSION}.")
        self._program.definition.check_state(snapshot.get("state"))
        self._stage = self._program[snapshot["state"]]
        self._clock = seconds("The snapshot's clock", snapshot.get("clock"))
        self._entered_at = seconds("The snapshot's entered_at", snapshot.get("entered_at"))
        try:
            keep, moves = snapshot["keep"], [Move(*each) for each in snapshot["log"]]
            self._log = deque(moves, None if keep is True else keep) if keep else None
        except (KeyError, TypeError, ValueError, OverflowError):
            raise InputError("The snapshot's log is damaged. Pass what agent.snapshot() returned.") from None

    def _choose_for(self, event: str) -> Transition | None:
        stage = self._stage
        try:
            menu = stage.menus[event]
        except (KeyError, TypeError):
            menu = None
        if menu is None:
            self._program.definition.check_event(event)
            menu = stage.menus[event] = Menu(self._program.definition, stage.name, event)
        self._decision = decision = menu.choose(self._subject, self._clock)
        transition: Transition | None = decision[0]
        return transition

    def _follow(self, transition: Transition | None) -> bool:
        """Take the transition, if there is one, and then answer the events that actions have sent."""
        if transition is not None:
            self._take(transition)
        if self._queue:
            for count, event in enumerate(self._queue):  # the queue may grow meanwhile
                if count == limits.CHAINED_EVENTS:
                    raise InputError(
                        f"Actions sent {count:,} events in one step, the last {event!r} in {self.state!r}. "
                        "Break the circle with a guard or a timer."
                    )
                if (answer := self._choose_for(event)) is not None:
                    self._take(answer)
            self._queue.clear()
        return transition is not None

    def _take(self, transition: Transition) -> None:
        old, new = self._stage, self._program[transition.to]
        if old.exit is not None:
            old.exit(self._subject)
        self._entered_at += self._clock
        self._stage, self._clock = new, 0.0
        if self._log is not None:
            self._log.append(Move(self._entered_at, old.name, new.name, transition.label))
        if new.enter is not None:
            new.enter(self._subject)

    def _abandon(self, error: BaseException) -> None:
        """Leave the agent usable after a step that failed."""
        self._queue.clear()
        blame_facts(error)
