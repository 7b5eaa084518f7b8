"""The best score of each game, kept between runs in the cache folder."""

import json
from contextlib import suppress

from jejak import cache
from jejak.errors import InputError
from jejak.files import read_text, write_file


def enter(contest: str, score: int) -> int:
    """Note a score, and return the best one before it. A lost or damaged file costs only the records."""
    file, best = cache.folder() / "best-scores.json", dict[str, int]()
    with suppress(ValueError, TypeError, AttributeError, OverflowError):
        best = {name: int(each) for name, each in json.loads(read_text(file, "utf-8")).items()}
    before = best.get(contest, 0)
    if score > before:
        with suppress(InputError, OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            write_file(file, json.dumps(best | {contest: score}, indent=1))
    return before
