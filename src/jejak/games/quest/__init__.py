"""A child washes away spilt ink and unlocks the hijaiyah letters, run by a ten-state machine."""

from dataclasses import dataclass
from typing import Literal

from jejak.games.catalogue import Entry
from jejak.texts import quest as texts


@dataclass(frozen=True)
class Options:
    level: int = 1
    """The level to start at, from 1 to 8."""
    hero: Literal["girl", "boy"] = "girl"
    """Who you play as."""


ENTRY = Entry("quest", "Quest", texts.TITLE, texts.GOAL, texts.TECHNIQUE, Options, place=5)
