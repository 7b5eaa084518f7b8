"""The computer as a player. It presses the keys that a person would."""

from collections.abc import Iterator
from random import Random

from jejak.games.words.rules import Match, Phase

ENTER = "\n"


def keystrokes(match: Match, seed: int) -> Iterator[tuple[str, float]]:
    """Each key, with the seconds to wait after it. Now and then it makes a mistake, to show the reason."""
    dice = Random(seed)
    while match.phase in (Phase.PLAYING, Phase.REVIEW):
        stage = match.stage
        if match.phase is Phase.REVIEW:
            yield "", 3
        elif not stage.reached:
            word = max(dice.choices(stage.missed, k=2), key=len)
            if stage.round.found and dice.random() < 0.12:
                word += word[-1]
            for letter in word:
                yield letter, dice.uniform(0.1, 0.22)
            yield "", 0.25
        yield ENTER, 1.2
