"""Which view of a trace goes into which kind of file."""

from pathlib import Path
from typing import Any

from jejak.errors import check_choice
from jejak.files import FilePath
from jejak.search import Trace
from jejak.teach import table
from jejak.texts import LANGUAGES

SUFFIXES = table.SUFFIXES


def check_suffix(path: FilePath, suffixes: tuple[str, ...] = SUFFIXES) -> str:
    suffix = Path(path).suffix.lower()
    check_choice(f"The suffix of {path}", suffix, suffixes)
    return suffix


def save_trace(trace: Trace[Any], path: FilePath, language: str, compact: bool | None) -> None:
    check_choice("language", language, LANGUAGES)
    check_suffix(path)
    trace.table(language, compact=compact).save(path)
