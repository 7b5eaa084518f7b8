"""Reading and writing users' files. Bytes become text here and nowhere else."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from jejak.errors import InputError
from jejak.limits import FILE_BYTES, check_limit

FilePath = str | os.PathLike[str]

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # `read_text` says what went wrong


def read_bytes(path: FilePath, limit: int = FILE_BYTES) -> bytes:
    try:
        check_limit(f"{path}: the size in bytes", Path(path).stat().st_size, limit)
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def read_text(path: FilePath, encoding: str | None = None, limit: int = FILE_BYTES) -> str:
    """The file's text, in UTF-8, UTF-16 or the Windows code page unless `encoding` names another."""
    data = read_bytes(path, limit)
    if encoding is None:
        from bs4.dammit import UnicodeDammit

        guess = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
        if data and guess.contains_replacement_characters:
            raise InputError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Name its encoding.")
        return guess.unicode_markup or ""
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise InputError(f"Cannot read {path} with encoding {encoding!r}: {error}.") from error


@contextmanager
def replacing(path: FilePath) -> Iterator[Path]:
    """Yield a draft file that replaces `path` when the block ends, so a failed save spoils nothing."""
    target = Path(path).resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}{target.suffix}")
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_file(path: FilePath, content: str | bytes) -> None:
    """Write `content` whole or not at all. Text is written as UTF-8."""
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
