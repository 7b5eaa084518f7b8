"""The states that a student's words stand for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from jejak.errors import InputError, did_you_mean
from jejak.search import BoardLayout, MapLayout, Problem
from jejak.search.problem import check_state
from jejak.sheets import tidy
from jejak.teach.escape import one_line
from jejak.texts import check as texts

_MARKS = r"\s,;.|/>→⇒➔➜=\-–—•*\"'“”‘’()\[\]{}"
_MARK = re.compile(f"[{_MARKS}]")
_WORD = re.compile(f"[^{_MARKS}]+")
_SCORE = re.compile(r" ?\([\d.,+= ]{1,40}\)")
_JOINING_WORDS = ("then", "and", "to", "lalu", "kemudian", "dan", "ke")
_MOST_HINTED = 10_000


class Name(NamedTuple):
    """What was written, and the states that it can mean: none if unknown, several if they look alike."""

    text: str
    states: Sequence[Any] = ()


def names_for(problem: Problem[Any]) -> "Names":
    if isinstance(problem.layout, MapLayout):
        return TileNames(problem, problem.layout)
    return BoardNames(problem) if isinstance(problem.layout, BoardLayout) else Labels(problem)


class Names:
    """Reads one problem's states. If it knows them all, any other name is bad input, not a wrong step."""

    knows_all = True

    def __init__(self, problem: Problem[Any]) -> None:
        self.problem = problem

    def scan(self, text: str) -> list[Name]:
        """The names in a line, whatever stands between them."""
        raise NotImplementedError

    def one(self, text: str) -> Name:
        """The single state that a cell names."""
        found = self.scan(text)
        return found[0] if len(found) == 1 else Name(text)

    def given(self, item: object) -> Name:
        """The state that a program passed, as itself or by its label."""
        with suppress(TypeError, ValueError, LookupError):
            return self.one(item if isinstance(item, str) else self.problem.label(item))
        return Name(str(item))

    def check(self, name: Name, where: str, language: str) -> Name:
        if name.states or not self.knows_all:
            return name
        example = one_line(self.problem.label(self.problem.start))
        known = map(self.problem.label, islice(self.problem.states or (), _MOST_HINTED))
        hint = did_you_mean(name.text[:100], known) if language == "en" else ""
        raise InputError(
            texts.UNKNOWN_NAME(language, where=where, name=repr(name.text[:60]), example=example) + hint
        )


class Labels(Names):
    """Takes the longest label that fits, so that a name may hold spaces, commas or arrows.

    Where the problem does not list its states, each state that is read makes its neighbours known.
    """

    def __init__(self, problem: Problem[Any]) -> None:
        super().__init__(problem)
        self.knows_all = problem.states is not None
        self._exact: dict[str, list[Any]] = {}
        self._folded: dict[str, list[Any]] = {}
        self._lengths: list[int] = []
        self._known: set[Any] = set()
        self._opened: set[Any] = set()
        self._learn([problem.start] if problem.goal is None else [problem.start, problem.goal])
        self._learn(problem.states or ())

    def scan(self, text: str) -> list[Name]:
        return list(self._scan(_plain(text)))

    def one(self, text: str) -> Name:
        return self._meaning(_plain(text)) or super().one(text)

    def given(self, item: object) -> Name:
        check_state(item, "A state in the answer")
        if item in self._known:
            self._open([item])
            return Name(str(self.problem.label(item)), [item])
        return self.one(item) if isinstance(item, str) else Name(str(item), () if self.knows_all else [item])

    def _scan(self, text: str) -> Iterator[Name]:
        at, has_scores = 0, not text.startswith("(")
        while at < len(text):
            if name := self._longest(text, at):
                yield name
                at += len(name.text)
                if has_scores and (score := _SCORE.match(text, at)):
                    at = score.end()
                at += text.startswith("-", at)  # a dash after a name joins, and is no minus sign
            elif word := _WORD.match(text, at):
                yield from self._unknown(word[0])
                at = word.end()
            else:
                at += 1

    def _longest(self, text: str, at: int) -> Name | None:
        for length in self._lengths:
            end = at + length
            is_whole = end == len(text) or (end < len(text) and _MARK.search(text, end - 1, end + 1))
            if is_whole and (name := self._meaning(text[at:end])):
                return name
        return None

    def _unknown(self, word: str) -> list[Name]:
        if word.casefold() in _JOINING_WORDS:
            return []
        if self._lengths == [1] and self.knows_all and not word.istitle():  # as in "KMJN"
            letters = [name for letter in word if (name := self._meaning(letter))]
            if len(letters) == len(word):
                return letters
        return [Name(word)]

    def _meaning(self, text: str) -> Name | None:
        states = self._exact.get(text) or self._folded.get(text.casefold())
        if states:
            self._open(states)
        return Name(text, states) if states else None

    def _open(self, states: Sequence[Any]) -> None:
        for state in () if self.knows_all else [each for each in states if each not in self._opened]:
            self._opened.add(state)
            for moves in filter(None, (self.problem.successors, self.problem.predecessors)):
                self._learn(other for _, other, _ in islice(moves(state), _MOST_HINTED))

    def _learn(self, states: Iterable[Any]) -> None:
        lengths = set(self._lengths)
        for state in states:
            if state not in self._known:
                self._known.add(state)
                label = _plain(str(self.problem.label(state))) or "ε"
                self._exact.setdefault(label, []).append(state)
                self._folded.setdefault(label.casefold(), []).append(state)
                lengths.add(len(label))
        self._lengths = sorted(lengths, reverse=True)


class TileNames(Names):
    """Tiles are pairs of numbers: 3,4 or (3, 4)."""

    def __init__(self, problem: Problem[Any], layout: MapLayout) -> None:
        super().__init__(problem)
        self._grid = layout.grid

    def scan(self, text: str) -> list[Name]:
        names = []
        for found in re.finditer(rf"((?<![\d)])-)?(\d{{1,9}})[ ,;\t\"]+(-?\d{{1,9}})|{_WORD.pattern}", text):
            if found[2]:
                x, y = int((found[1] or "") + found[2]), int(found[3])
                is_inside = 0 <= x < self._grid.width and 0 <= y < self._grid.height
                names.append(Name(f"{x},{y}", [(x, y)] if is_inside else ()))
            elif found[0].casefold() not in _JOINING_WORDS:
                names.append(Name(found[0]))
        return names


class BoardNames(Names):
    """Boards are their tiles in reading order, however the rows are parted."""

    def scan(self, text: str) -> list[Name]:
        from jejak.puzzle import parse_board

        width = len(self.problem.start[0])
        cells = width * len(self.problem.start)
        tiles = re.findall(r"[\d_]|[^\W\d_]+" if cells <= 10 else r"\d+|_|[^\W\d_]+", text)
        names = []
        for first in range(0, len(tiles), cells):
            part, boards = tiles[first : first + cells], []
            with suppress(InputError):
                boards = [parse_board(part, width=width)] if len(part) == cells else []
            names.append(Name(" ".join(part), boards))
        return names


def _plain(text: str) -> str:
    """Text without the differences in spacing that nobody means."""
    return re.sub(r" ?, ?", ",", " ".join(one_line(tidy(text)).split()))
