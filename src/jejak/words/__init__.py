"""Lexicons, the breadth-first letter search, and the rules of the word game."""

from jejak.words.bfs import Spelling, letter_problem, solution_space
from jejak.words.judging import Fault, Verdict, judge, score_at
from jejak.words.letters import capital
from jejak.words.lexicon import Lexicon
from jejak.words.round import HINT_COST, Hint, Round
from jejak.words.tree import level_sizes, outline
from jejak.words.vulgar import is_vulgar

__all__ = [
    "HINT_COST",
    "Fault",
    "Hint",
    "Lexicon",
    "Round",
    "Spelling",
    "Verdict",
    "capital",
    "is_vulgar",
    "judge",
    "letter_problem",
    "level_sizes",
    "outline",
    "score_at",
    "solution_space",
    "warm_up",
]


def warm_up() -> None:
    """Compile the kernel behind `formed_from`, or load it from the cache."""
    Lexicon(["a"]).formed_from("a")
