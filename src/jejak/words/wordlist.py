"""A teacher's word list, however it was typed or saved."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from jejak.errors import InputError, check_choice
from jejak.files import FilePath, read_text
from jejak.sheets import (
    HEADER_WITHIN,
    Bounds,
    Row,
    Sheet,
    heading,
    is_workbook,
    parse_sheet,
    read_sheet,
    with_plain_newlines,
)
from jejak.words.letters import MOST_WORDS

FILE_BYTES = 128 << 20
_TITLES = ("word", "words", "kata", "kosakata", "daftarkata", "wordlist", "vocabulary", "term", "istilah")
_TOP_LINES = 10 * HEADER_WITHIN
_BOUNDS = Bounds(MOST_WORDS, MOST_WORDS, f"{MOST_WORDS:,} words")
_COMMENT = re.compile(r"^[^\S\r\n]*#[^\r\n,;\t]*(?:[,;] [^\r\n]*)?(?=[\r\n]|\Z)", re.MULTILINE)
_BULLET = re.compile(r"^(?:\d+[.)]\s*|[a-zA-Z][.)]\s+|\d+\s+|[-*•·–]\s+|[•'])")
_MEANING = re.compile(r"\s[-–—=(]|[=:]\s")
_PUNCTUATION = ' .,;:!"“”()'
_COUNT = re.compile(r"\s[\d.,]+$")


def listed_words(
    path: FilePath,
    *,
    encoding: str | None = None,
    column: int | str | None = None,
    header: bool | None = None,
    sheet: str | None = None,
) -> list[str]:
    """The words of a list or of one column of a table, without title, header, numbering or comments."""
    plain: list[str] = []
    if is_workbook(path):
        table = read_sheet(path, sheet=sheet)
    else:
        text = with_plain_newlines(read_text(path, encoding, FILE_BYTES))
        if Path(path).suffix.lower() == ".json":
            return _json_words(text, path)
        if column is None:
            text, plain = _set_plain_words_aside(text)
        table = parse_sheet(_COMMENT.sub("", text) if "#" in text else text, str(path), bounds=_BOUNDS)
    table = table.compact()
    is_table = is_workbook(path) or Path(path).suffix.lower() in (".csv", ".tsv")
    titles, rows = _split_header(table, column, header, is_table)
    columns = _word_columns(table, titles, rows, column)
    entries = [entry for row in rows for entry in _entries(row, columns)] + plain
    if 2 * sum(entry.endswith(":") for entry in entries) < len(entries):  # they head parts of the list
        entries = [entry for entry in entries if not entry.endswith(":")]
    if 2 * sum(" " in entry for entry in entries) > len(entries):
        entries = _words_in_phrases(entries)
    return [entry.strip(_PUNCTUATION) for entry in entries]


def _json_words(text: str, path: FilePath) -> list[str]:
    """A list of words, alone or under titles, or an object whose keys are the words."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"Cannot read {path} as JSON: {error}.") from error
    if isinstance(data, dict):
        lists = [value for value in data.values() if isinstance(value, list)]
        data = [word for words in lists for word in words] if lists else list(data)
    if not (isinstance(data, list) and all(isinstance(word, str) for word in data)):
        raise InputError(f'{path} must hold a list of words, such as ["cat", "dog"].')
    return data


def _words_in_phrases(entries: list[str]) -> list[str]:
    """Lines that hold a word and then its meaning, or else several words."""
    if 2 * sum(bool(_MEANING.search(entry)) for entry in entries) > len(entries):
        return [_MEANING.split(entry, maxsplit=1)[0] for entry in entries]
    return [word for entry in entries for word in entry.split() if _has_letter(word)]


def _set_plain_words_aside(text: str) -> tuple[str, list[str]]:
    """In a long list of a word a line, only the top and the odd lines need reading as a table."""
    top = text.split("\n", _TOP_LINES)
    if len(top) <= _TOP_LINES or 2 * sum(map(str.isalpha, top[:-1])) <= _TOP_LINES:
        return text, []
    if '"' in text or text.count("\n") > MOST_WORDS:
        return text, []
    rest = top.pop().split("\n")
    odd = ["" if line.isalpha() else line for line in rest]
    return "\n".join(top + odd).rstrip("\n"), list(filter(str.isalpha, rest))


def _split_header(
    table: Sheet, column: int | str | None, header: bool | None, is_table: bool
) -> tuple[list[str], list[Row]]:
    """The titles of the columns, if there are any, and the rows below them."""
    rows = _below_title(table.rows)
    if header is False or not rows:
        return [], rows
    named = isinstance(column, str) and column != "all" and not column.isdecimal()
    wanted = (heading(str(column)),) if named else _TITLES
    # "kata" and "word" are words too. They are titles only in a spreadsheet, or above several columns.
    if header is None and not named and not (is_table or min(len(rows), _width(rows)) > 1):
        return [], rows
    for place, row in enumerate(rows[: HEADER_WITHIN if _width(rows) > 1 else 1]):
        # In plain text, a "kata" that follows other words is one of them.
        cells = row.cells if is_table or named or header else _up_to_first_word(row, rows[-1])
        if any(heading(cell) in wanted for cell in cells):
            return row.cells, rows[place + 1 :]
        if len(row.cells) >= _width(rows):
            break
    return (rows[0].cells, rows[1:]) if header or named else ([], rows)


def _up_to_first_word(titles: Row, sample: Row) -> list[str]:
    first = next((place for place, cell in enumerate(sample.cells) if _has_letter(cell)), 0)
    return titles.cells[: first + 1]


def _below_title(rows: list[Row]) -> list[Row]:
    """The rows from the first one that looks like the rest: a title is a phrase, or has too few cells."""
    width = _width(rows)

    def is_title(row: Row) -> bool:
        cells = [cell for cell in row.cells if cell]
        if width > 1 and len(cells) > 1:
            return cells[0].endswith(":")
        return any(" " in _bare(cell) or cell.endswith(":") for cell in cells)

    sample = rows[:_TOP_LINES]
    first = next((place for place, row in enumerate(sample[:HEADER_WITHIN]) if not is_title(row)), 0)
    return rows[first:] if 2 * sum(map(is_title, sample[first:])) < len(sample) - first else rows


def _width(rows: list[Row]) -> int:
    """The usual number of cells in a row."""
    widths = sorted(len(row.cells) for row in rows[:_TOP_LINES])
    return widths[len(widths) // 2] if widths else 0


def _word_columns(table: Sheet, titles: list[str], rows: list[Row], column: int | str | None) -> list[int]:
    filled = sorted({place for row in rows for place, cell in enumerate(row.cells) if _has_letter(cell)})
    headings = [heading(title) for title in titles]
    if column == "all":
        return filled
    if column is not None and str(column).isdecimal():
        check_choice(f"{table.name}: column", int(column), [place + 1 for place in filled])
        return [int(column) - 1]
    if column is not None:
        if heading(str(column)) not in headings:
            check_choice(f"{table.name}: column", column, titles)
        return [headings.index(heading(str(column)))]
    if known := [headings.index(title) for title in _TITLES if title in headings]:
        return known[:1]
    if len(filled) < 2 or len(rows) == 1:
        return filled
    row = max(rows[:HEADER_WITHIN], key=lambda row: len(row.cells))
    raise InputError(
        f"{table.where(row)}: {', '.join(row.cells)[:60]!r} stands in several columns, and none is titled "
        "'word' or 'kata'. Say which holds the words: --column 1, or --column all (in Python, column=)."
    )


def _entries(row: Row, columns: list[int]) -> Iterator[str]:
    entries = (_bare(row.cell(place)) for place in columns)
    return (entry for entry in entries if _has_letter(entry) and not entry.startswith("="))  # a formula


def _bare(cell: str) -> str:
    """A cell without the number or bullet before it, or the count after it."""
    return cell if cell.isalpha() else _COUNT.sub("", _BULLET.sub("", cell)).strip()


def _has_letter(cell: str) -> bool:
    return any(map(str.isalpha, cell))
