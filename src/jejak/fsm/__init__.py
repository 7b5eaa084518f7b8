"""State machines: checked before they run, for one agent or a crowd."""

from jejak.fsm.agent import Agent, Move
from jejak.fsm.definition import State, Transition
from jejak.fsm.machine import Machine
from jejak.fsm.why import Attempt, Why

__all__ = ["Agent", "Attempt", "Machine", "Move", "State", "Transition", "Why"]
