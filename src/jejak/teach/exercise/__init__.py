"""A different small problem for each student, with printable sheets and an answer key."""

from jejak.teach.exercise.exercise import Exercise, GraphExercise, PuzzleExercise
from jejak.teach.exercise.exercises import KINDS, Exercises

__all__ = ["KINDS", "Exercise", "Exercises", "GraphExercise", "PuzzleExercise"]
