"""Which letters a level teaches, what its box asks, and which letters the player still owes."""

from collections import deque
from random import Random
from typing import NamedTuple

from jejak.games.quest.rules.letters import LETTERS, Form, Letter
from jejak.games.quest.rules.levels import Level

LESSON = 7
MOST_EXTRA_LOCKS = 3


class Question(NamedTuple):
    letter: Letter
    form: Form
    asks_name: bool  # it shows the letter and offers names, or else the reverse
    choices: tuple[Letter, ...]

    @property
    def answer(self) -> int:
        return self.choices.index(self.letter)


class Lessons:
    """One learner's record, and the box in hand. The box has a lock for each letter in `waiting`."""

    def __init__(self, seed: int) -> None:
        self._random = Random(f"lessons {seed}")
        self._mixed = self._random.sample(LETTERS, len(LETTERS))
        self.known: set[Letter] = set()
        self.owed: list[Letter] = []  # missed, and not yet answered at the first try in a later box
        self.waiting: deque[Letter] = deque()
        self.asked = self.right = 0
        self._missed_here: set[Letter] = set()
        self._taught: list[Letter] = []

    def begin(self, level: Level) -> list[Letter]:
        """Lock the level's box, and return the letters that its lanterns show."""
        first = level.lesson * LESSON
        if level.escape:
            earlier = [each for each in self._mixed if each in LETTERS[: first + LESSON]]
            self.waiting = deque()
            return list(dict.fromkeys(self.owed + earlier))[:LESSON]
        self._taught = list((self._mixed if level.joined else LETTERS)[first : first + LESSON])
        locks = self._taught + [each for each in self.owed if each not in self._taught][:MOST_EXTRA_LOCKS]
        self.waiting = deque(self._random.sample(locks, len(locks)))
        self._missed_here = set()
        return self._taught

    def ask(self, level: Level) -> Question:
        letter = self.waiting[0]
        others = [each for each in LETTERS if not each.sounds_like(letter)]
        self._random.shuffle(others)
        others.sort(key=lambda each: (level.tricky and each.looks_like(letter), each in self._taught))
        choices = [letter]
        while len(choices) < level.choices:
            other = others.pop()
            if not any(map(other.sounds_like, choices)):
                choices.append(other)
        self._random.shuffle(choices)
        form = self._random.choice(letter.joined_forms) if level.joined else "alone"
        return Question(letter, form, self.asked % 2 == 0, tuple(choices))

    def mark(self, *, right: bool) -> None:
        """A right answer opens the first lock. A wrong one sends its letter to the back."""
        letter = self.waiting.popleft()
        self.asked += 1
        if right:
            self.right += 1
            self.known.add(letter)
            if letter in self.owed and letter not in self._missed_here:
                self.owed.remove(letter)
            return
        self.waiting.append(letter)
        self._missed_here.add(letter)
        if letter not in self.owed:
            self.owed.append(letter)
