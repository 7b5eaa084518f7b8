"""What a check of an answer finds."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from jejak.texts import check as texts

Form = Literal["order", "table", "moves", "working"]


class Mistake(NamedTuple):
    """One slip: its step, counted from 1, its kind, what was right there, and the reason in words."""

    step: int
    kind: str
    expected: tuple[str, ...]
    message: str


@dataclass(frozen=True, repr=False)
class Verdict:
    """An answer's mistakes, the earliest first. It is true if there are none, and prints as feedback.

    `form` is what the answer was read as. `resembles` names the other algorithms and conventions
    under which it would be right, and `notes` says so in words.
    """

    form: Form
    mistakes: tuple[Mistake, ...] = ()
    resembles: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    language: str = "en"

    @property
    def correct(self) -> bool:
        return not self.mistakes

    @property
    def step(self) -> int | None:
        """The first wrong step, counted from 1."""
        return self.mistakes[0].step if self.mistakes else None

    @property
    def expected(self) -> tuple[str, ...]:
        """Each thing that would have been right at the first wrong step."""
        return self.mistakes[0].expected if self.mistakes else ()

    def lines(self) -> list[str]:
        said = [texts.AT_STEP(self.language, step=each.step, message=each.message) for each in self.mistakes]
        return [*(said or [texts.CORRECT(self.language)]), *self.notes]

    def to_dict(self) -> dict[str, Any]:
        """The verdict as the command line's `--json` gives it."""
        return {
            "correct": self.correct,
            "step": self.step,
            "mistakes": [each._asdict() for each in self.mistakes],
            "resembles": list(self.resembles),
            "message": str(self),
        }

    def __bool__(self) -> bool:
        return self.correct

    def __str__(self) -> str:
        return "\n".join(self.lines())

    __repr__ = __str__
