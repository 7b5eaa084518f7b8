"""Words made from the letters of paper lanterns, each judged by a breadth-first search."""

from dataclasses import dataclass
from pathlib import Path

from jejak.games.catalogue import Entry
from jejak.texts import words_game as texts


@dataclass(frozen=True)
class Options:
    no_clock: bool = False
    """Play without a time limit."""
    source: str | None = None
    """Play one round on this word, of up to 12 letters."""
    dictionary: Path | None = None
    """A word list or a Hunspell .dic, in place of the built-in dictionary."""
    column: str | None = None
    """The list's column that holds the words: a title, a number from 1, or "all"."""
    encoding: str | None = None
    """The list's text encoding, where it is misread."""


ENTRY = Entry("words", "WordsGame", texts.TITLE, texts.GOAL, texts.TECHNIQUE, Options, place=3)
