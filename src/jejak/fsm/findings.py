"""What the checker reports."""

from dataclasses import dataclass, field
from typing import Literal

from jejak.fsm.definition import Transition
from jejak.fsm.guard import Value

Kind = Literal["unreachable", "trap", "shadowed", "oscillation", "overlap"]


@dataclass(frozen=True)
class Finding:
    """`states` is one state, the circle of an oscillation, or empty for a transition from any state."""

    kind: Kind
    states: tuple[str, ...]
    message: str
    where: str
    facts: dict[str, Value] = field(default_factory=dict, hash=False)  # values that show it
    transitions: tuple[Transition, ...] = field(default=(), repr=False, compare=False)

    @property
    def is_fault(self) -> bool:
        return self.kind != "overlap"

    def __str__(self) -> str:
        return self.message


class Findings(list[Finding]):
    """Faults first, then notes. If `complete` is False, there may be oscillations besides those listed."""

    complete = True

    @property
    def faults(self) -> list[Finding]:
        return [each for each in self if each.is_fault]
