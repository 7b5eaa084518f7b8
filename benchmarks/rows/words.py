"""All words in some letters, beside the fastest way found to do it with NumPy."""

from collections.abc import Iterator
from random import Random

import numpy as np

from benchmarks.harness import Budget, Case, Job, race
from jejak.words import Lexicon

SOURCES = 40
LENGTHS = (8, 12, 16, 22)


class CountMatrix:
    """The peer: a mask of each word's letters picks candidates, and their letter counts decide."""

    def __init__(self, words: list[str]) -> None:
        self.words = np.array(words, dtype=object)
        self.counts = np.array([self.count(word) for word in words], np.uint8)
        self.masks = ((self.counts > 0) @ (1 << np.arange(26))).astype(np.uint32)

    @staticmethod
    def count(word: str) -> list[int]:
        counts = [0] * 26
        for letter in word.encode():
            counts[letter - 97] += 1
        return counts

    def formed_from(self, letters: str) -> list[str]:
        absent = np.uint32(0xFFFFFFFF ^ sum(1 << letter - 97 for letter in set(letters.encode())))
        candidates = np.flatnonzero(self.masks & absent == 0)
        fits = (self.counts.take(candidates, axis=0) <= np.array(self.count(letters), np.uint8)).all(axis=1)
        return self.words.take(candidates[fits]).tolist()


def draw_sources(words: list[str], length: int, dice: Random) -> list[str]:
    """Real words, run together and cut where there are too few of this length."""
    exact = [word for word in words if len(word) == length]
    if len(exact) >= SOURCES:
        return dice.sample(exact, SOURCES)
    return ["".join(dice.choices(words, k=length))[:length] for _ in range(SOURCES)]


def all_words(seed: int) -> Iterator[Case | Budget]:
    for language in ("id", "en"):
        lexicon = Lexicon.builtin(language)
        words = list(lexicon)
        peer = CountMatrix(words)
        for length in LENGTHS:
            sources = draw_sources(words, length, Random(f"{seed} {language} {length}"))
            for source in sources:
                assert lexicon.formed_from(source) == peer.formed_from(source), source

            def ask(finder: Lexicon | CountMatrix, sources: list[str] = sources) -> None:
                for source in sources:
                    finder.formed_from(source)

            ours, theirs = race(lambda it=lexicon: ask(it), lambda it=peer: ask(it), rounds=9, per=SOURCES)
            yield Case(f"{language}, {length} letters", ours, theirs, "NumPy count matrix")
        (opening,) = race(lambda language=language: "kata" in Lexicon.builtin(language), rounds=3)
        yield Budget(f"opening the {language} dictionary", opening, 0.1, "s")


JOBS = [Job("formed", "All words from 8-22 letters", all_words, target=2, floor=2)]
