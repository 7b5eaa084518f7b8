"""Finding the first mistake in a student's answer, and the faults of a heuristic."""

from jejak.teach.check.answer import Answer
from jejak.teach.check.heuristic import HeuristicVerdict, check_heuristic
from jejak.teach.check.marking import Mark, Marks, mark_folder
from jejak.teach.check.order import check_answer
from jejak.teach.check.verdict import Mistake, Verdict
from jejak.teach.check.walk import check_walk

__all__ = [
    "Answer",
    "HeuristicVerdict",
    "Mark",
    "Marks",
    "Mistake",
    "Verdict",
    "check_answer",
    "check_heuristic",
    "check_walk",
    "mark_folder",
]
