"""State machines: checked before they run, for one agent or a crowd."""

from typing import TYPE_CHECKING, Any

from jejak.fsm.agent import Agent, Move
from jejak.fsm.definition import State, Transition
from jejak.fsm.findings import Finding, Findings
from jejak.fsm.machine import Machine
from jejak.fsm.rehearsal import Rehearsal, Step
from jejak.fsm.why import Attempt, Why

if TYPE_CHECKING:
    from jejak.fsm.crowd import Crowd
else:

    def __getattr__(name: str) -> Any:
        """Only a crowd needs NumPy, so it is imported on first use."""
        if name != "Crowd":
            raise AttributeError(f"module 'jejak.fsm' has no attribute {name!r}")
        from jejak.fsm.crowd import Crowd

        return Crowd


__all__ = [
    "Agent",
    "Attempt",
    "Crowd",
    "Finding",
    "Findings",
    "Machine",
    "Move",
    "Rehearsal",
    "State",
    "Step",
    "Transition",
    "Why",
]
