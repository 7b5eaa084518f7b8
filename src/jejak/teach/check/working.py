"""Reading a worked puzzle: its moves alone, or at each step the moves that were weighed and their scores."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby

from jejak.errors import InputError
from jejak.puzzle import Puzzle
from jejak.puzzle.move import parts_of_move
from jejak.sheets import Sheet
from jejak.teach.check.answer import (
    STEP_TITLES,
    Answer,
    Line,
    body_rows,
    is_aside,
    numbered_parts,
    without_counters,
    without_label,
)
from jejak.texts import check as texts

MOST_CHOICES = 4
_TITLES = {
    "step": STEP_TITLES,
    "choices": ("choices", "pilihan", "options", "moves", "move", "gerakan", "gerak"),
    "score": ("score", "skor", "nilai", "h"),
    "chosen": ("chosen", "dipilih", "choice", "pilih", "taken", "diambil"),
}
_TOKEN = re.compile(r"\d{1,9}|[^\W\d_]+|[-=]+>|[>*✓✔√=:(↑↓←→⇒]")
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
    lines = _table_lines(answer, language) or without_counters(answer.lines())
    has_arrows = any(arrow in answer.text for arrow in "↑↓←")  # if not, → only joins
    groups: list[list[Written]] = []
    faults = []
    for line in lines:
        parts = [line.text] if len(lines) > 1 else re.split(r"[;|/]", line.text)
        try:
            groups += [moves for part in parts for moves in _line_moves(part, has_arrows)]
        except LookupError as error:
            place = answer.where(line.number, language)
            faults.append(
                InputError(texts.NO_MOVE_WORD(language, where=place, word=repr(error.args[0][:60])))
            )
            if groups or _begins_with_move(line.text):  # if not, it is a title
                raise faults[-1] from None
    if faults and not groups:
        raise faults[-1]
    if _is_sequence(groups, puzzle):
        return [WorkedStep(taken=move) for moves in groups for move in moves]
    return [_step(moves) for moves in groups]


def _table_lines(answer: Answer, language: str) -> list[Line]:
    """A table's steps, each as the line that one would type."""
    for sheet in answer.tables:
        for needs in ("choices", "chosen"):
            found = sheet.find_header(_TITLES, needs=[needs])
            if found and len(found[1]) > 1 and not re.search(r"\d", "".join(sheet.rows[found[0]].cells)):
                return _rows_as_lines(sheet, *found, language)
    return []


def _rows_as_lines(sheet: Sheet, header: int, columns: dict[str, int], language: str) -> list[Line]:
    rows, step = [], ""
    for row in body_rows(sheet, header, language):
        cells = {key: row.cell(columns[key]) if key in columns else "" for key in _TITLES}
        text, chosen = cells["choices"], cells["chosen"]
        if cells["score"] and columns["score"] > columns.get("choices", len(row.cells)):
            text += f" = {cells['score']}"  # a score to the left is that of the board before the move
        if chosen.casefold() not in _NOT_CHOSEN:
            text += f" > {chosen}" if _begins_with_move(chosen) else " *"
        step = (cells["step"] or step) if "step" in columns else str(row.line)
        rows.append((step, Line(row.line, text)))
    steps = ([line for _, line in group] for _, group in groupby(rows, key=lambda row: row[0]))
    return [Line(lines[0].number, ", ".join(line.text for line in lines)) for lines in steps]


def _begins_with_move(text: str) -> bool:
    first = _TOKEN.search(numbered_parts(text)[0])
    return first is not None and (first[0].isdigit() or _direction(first[0]) is not None)


def _line_moves(text: str, has_arrows: bool) -> list[list[Written]]:
    if is_aside(text := text.strip()):
        return []
    if not _begins_with_move(text):
        text = without_label(text).strip()
    text = text if has_arrows else text.replace("→", ">")
    return [moves for part in numbered_parts(text) if (moves := _moves(part))]


def _moves(text: str) -> list[Written]:
    """Raises LookupError for a word that has no place in a working."""
    tokens: list[str] = []
    for token in _TOKEN.findall(text.casefold().replace("h(n)", "h")):
        tokens += token if re.fullmatch("[udlr]+", token) else [">" if token.endswith(">") else token]
    has_directions = any(map(_direction, tokens))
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
        tile_comes_first = not has_directions or next(filter(_is_part, tokens)).isdecimal()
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
