"""Reading a worked puzzle: its moves alone, or at each step the moves that were weighed and their scores."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import inf

from jejak.errors import InputError
from jejak.limits import check_limit
from jejak.puzzle import Puzzle
from jejak.puzzle.move import parts_of_move
from jejak.sheets import Sheet
from jejak.teach.check.answer import (
    STEP_TITLES,
    Answer,
    body_rows,
    is_aside,
    is_summary,
    numbered_parts,
    where,
    without_counters,
    without_label,
)
from jejak.texts import check as texts

MOST_CHOICES = 4
MOST_MOVES = 20_000
_TITLES = {
    "step": STEP_TITLES,
    "choices": ("choices", "pilihan", "options", "moves", "move", "gerakan", "gerak"),
    "board": ("state", "keadaan", "board", "papan"),
    "score": ("score", "skor", "nilai", "h"),
    "chosen": ("chosen", "dipilih", "choice", "pilih", "taken", "diambil"),
}
_TOKEN = re.compile(r"\d{1,9}|[^\W\d_]+|[-=]{1,3}>|[>*✓✔√=:(↑↓←→⇒]")
_CHOOSES_NEXT = ("choose", "take", "pilih", "ambil", ">", "⇒")
_CHOOSES_LAST = ("chosen", "dipilih", "*", "✓", "✔", "√")
_SCORES = ("=", ":", "(", "h", "gives", "score", "skor", "nilai")
_JOINS = ("then", "and", "lalu", "dan", "tile", "ubin", "ke", "geser")
_NOT_CHOSEN = ("", "-", "no", "n", "tidak", "0", "false")


@dataclass
class Written:
    """A move as it was written, with its score. It may name only its direction, or only its tile."""

    direction: str | None = None
    tile: int | None = None
    score: int | None = None
    is_chosen: bool = False


@dataclass
class WorkedStep:
    """The moves that a step weighs, if it shows them, and the one that it takes, if it says."""

    weighed: list[Written] = field(default_factory=list)
    taken: Written | None = None


def read_working(answer: Answer, puzzle: Puzzle, language: str) -> list[WorkedStep]:
    reader = _Reader(answer, language)
    groups = reader.table() or reader.lines()
    check_limit("The number of moves in the answer", sum(map(len, groups)), MOST_MOVES)
    if _is_sequence(groups, puzzle):
        return [WorkedStep(taken=move) for moves in groups for move in moves]
    return [_step(moves) for moves in groups]


class _Reader:
    """Gives the moves in groups: those of each line, or those of each step of a table."""

    def __init__(self, answer: Answer, language: str) -> None:
        self.answer, self.language = answer, language
        self.has_arrows = any(arrow in answer.text for arrow in "↑↓←")  # if not, → only joins

    def lines(self) -> list[list[Written]]:
        lines = without_counters(self.answer.lines())
        groups: list[list[Written]] = []
        for line in lines:
            if groups and is_summary(line.text):
                break
            if is_aside(line.text):
                continue
            text = line.text if _begins_with_move(line.text) else without_label(line.text).strip()
            is_title = not (groups or line is lines[-1] or _begins_with_move(text) or _has_whole_move(text))
            steps = [text] if len(lines) > 1 else re.split(r"[;|/]", text)
            try:
                found = [
                    self._read(part, line.number) for each in steps for part in numbered_parts(each.strip())
                ]
            except InputError:
                if not is_title:
                    raise
            else:
                groups += filter(None, found)
        return groups

    def table(self) -> list[list[Written]]:
        for sheet, needs in product(self.answer.tables, ("choices", "chosen")):
            found = sheet.find_header(_TITLES, needs=[needs])
            if found and len(found[1]) > 1 and not re.search(r"\d", "".join(sheet.rows[found[0]].cells)):
                return self._steps(sheet, *found)
        return []

    def _steps(self, sheet: Sheet, header: int, columns: dict[str, int]) -> list[list[Written]]:
        if (
            "choices" not in columns
            or columns.get("board", inf) < columns.get("score", 0) < columns["choices"]
        ):
            columns.pop("score", None)  # it is the score of the board before the move
        steps: dict[float, list[Written]] = {}
        step = 1.0
        for row in body_rows(sheet, header, self.language):
            cells = {key: row.cell(columns[key]) if key in columns else "" for key in _TITLES}
            if cells["step"] or "step" not in columns:
                step = sheet.number(row, columns["step"], "the step") if cells["step"] else row.line
            moves = self._read(cells["choices"], row.line)
            if cells["score"] and not any(move.score is not None for move in moves):
                score = sheet.number(row, columns["score"], "the score")
                if len(moves) != 1 or not score.is_integer():
                    place = where(sheet, row, self.language)
                    raise InputError(texts.NO_SCORED_MOVE(self.language, where=place, row=row.quoted()))
                moves[0].score = int(score)
            if (chosen := cells["chosen"]).casefold() not in _NOT_CHOSEN:
                if _begins_with_move(chosen) and not (chosen == "1" and len(moves) == 1):
                    moves += self._read(chosen, row.line)
                if moves:
                    moves[-1].is_chosen = True
            steps.setdefault(step, []).extend(moves)
        return [steps[step] for step in sorted(steps) if steps[step]]

    def _read(self, text: str, line: int) -> list[Written]:
        try:
            return _moves(text if self.has_arrows else text.replace("→", ">"))
        except LookupError as error:
            place, word = self.answer.where(line, self.language), repr(error.args[0][:60])
            raise InputError(texts.NO_MOVE_WORD(self.language, where=place, word=word)) from None


def _has_whole_move(text: str) -> bool:
    return any(_direction(word) and after.isdecimal() for word, after in pairwise(_TOKEN.findall(text)))


def _begins_with_move(text: str) -> bool:
    first = _TOKEN.search(numbered_parts(text)[0])
    return first is not None and (first[0].isdigit() or _direction(first[0]) is not None)


def _moves(text: str) -> list[Written]:
    """Raises LookupError for a word that has no place in a working."""
    tokens: list[str] = []
    for token in _TOKEN.findall(re.sub(r"(?<=\d)\.0\b", "", text.casefold()).replace("h(n)", "h")):
        tokens += token if re.fullmatch("[udlr]+", token) else [">" if token.endswith(">") else token]
    tile_comes_first = next(filter(_is_part, tokens), "").isdecimal()
    moves: list[Written] = []
    chooses = scores = False
    for token in tokens:
        last = moves[-1] if moves and moves[-1].score is None else None
        direction, number = _direction(token), int(token) if token.isdecimal() else None
        if direction is None and number is None:
            if token not in (*_CHOOSES_NEXT, *_CHOOSES_LAST, *_SCORES, *_JOINS):
                raise LookupError(token)
            if moves and token in _CHOOSES_LAST:
                moves[-1].is_chosen = True
            chooses, scores = chooses or token in _CHOOSES_NEXT, token in _SCORES
            continue
        if last and direction and last.direction is None and not chooses:
            last.direction = direction
        elif last and number is not None and not tile_comes_first and last.tile is None and not scores:
            last.tile = number
        elif last and number is not None and (scores or not tile_comes_first):
            last.score = number
        else:
            moves.append(Written(direction, number, is_chosen=chooses))
        chooses = scores = False
    return moves


def _is_part(token: str) -> bool:
    return token.isdecimal() or _direction(token) is not None


def _direction(token: str) -> str | None:
    with suppress(InputError):
        return parts_of_move(token)[0]
    return None


def _is_sequence(groups: list[list[Written]], puzzle: Puzzle) -> bool:
    """Whether the moves are made one after another, and are not the choices of a step."""
    if not any(sum(move.score is not None for move in moves) > 1 for moves in groups):
        return not any(len(moves) > 2 and _repeats_its_choice(moves) for moves in groups)
    if any(len(moves) > MOST_CHOICES + 2 for moves in groups):
        return True
    with suppress(InputError):
        first, second = (f"{move.direction or ''} {move.tile or ''}" for move in [*groups[0], Written()][:2])
        return puzzle.move(first).move(second).board != puzzle.board and groups[0][1].tile is not None
    return False


def _repeats_its_choice(moves: list[Written]) -> bool:
    """As in "U7, D1, L4 > L4"."""
    *weighed, last = moves
    is_listed = any((move.direction, move.tile) == (last.direction, last.tile) for move in weighed)
    return last.is_chosen and is_listed and not any(move.is_chosen for move in weighed)


def _step(moves: list[Written]) -> WorkedStep:
    *before, last = moves
    is_repeat = any(move.direction == last.direction and last.tile in (None, move.tile) for move in before)
    if (before and last.score is None and any(move.score is not None for move in before)) or is_repeat:
        return WorkedStep(before, last)
    if not before and last.score is None:
        return WorkedStep(taken=last)
    return WorkedStep(moves, next((move for move in reversed(moves) if move.is_chosen), None))
