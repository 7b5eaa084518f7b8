"""Finding every word that some tiles make, through one bit a word for each letter and count."""

import threading

import numpy as np

from jejak.compiled.jit import Array
from jejak.words.kernels import sieve
from jejak.words.letters import BLANK, letters_of, shortfall

# These two bound the index's size. A huge alphabet shares columns, and repeats past the cap are not
# counted; either lets some wrong words through the sieve, which plain counting then removes.
_COLUMNS = 128
_REPEATS = 12
_NO_COLUMN = 255


class _Columns(dict[int, int]):
    """A table for `str.translate`, from a letter to its column."""

    def __missing__(self, _: int) -> int:
        return _NO_COLUMN


class LetterIndex:
    """`words` are tidy, not empty, and sorted longest first; answers keep that order."""

    def __init__(self, words: list[str]) -> None:
        self._words = np.array(words, dtype=object)
        lengths = np.fromiter(map(len, words), np.int64, len(words))
        self._longest = len(words[0])
        self._longer_than: list[int] = np.searchsorted(-lengths, -np.arange(self._longest + 1)).tolist()

        codes = np.frombuffer(letters_of("".join(words)).encode("utf-32-le", "surrogatepass"), np.uint32)
        alphabet = np.flatnonzero(np.bincount(codes))
        column_of = np.zeros(alphabet[-1] + 1, np.uint8)
        column_of[alphabet] = np.arange(len(alphabet)) % _COLUMNS
        self._columns = _Columns(zip(alphabet.tolist(), column_of[alphabet].tolist(), strict=True))
        self._columns[ord("ς")] = self._columns[ord("σ")]
        self._columns[ord(BLANK)] = _NO_COLUMN

        self._needs, self._rows, capped = _bit_rows(column_of[codes], lengths)
        self._exact = len(alphabet) <= _COLUMNS and not capped
        self._scratch = threading.local()

    def formed_from(self, tiles: str, shortest: int, longest: int) -> list[str]:
        longest = min(longest, len(tiles), self._longest)
        if shortest > longest:
            return []
        first, last = self._longer_than[longest], self._longer_than[max(shortest - 1, 0)]
        blanks = tiles.count(BLANK)
        if blanks >= longest:
            return list(self._words[first:last])
        columns = tiles.translate(self._columns).encode("latin-1")
        lacking, found = self._room(blanks + 1)
        count = sieve(self._needs, self._rows, columns, blanks, first, last, lacking, found)
        words: list[str] = self._words.take(found[:count]).tolist()
        return words if self._exact else [word for word in words if shortfall(word, tiles) <= blanks]

    def _room(self, planes: int) -> tuple[Array, Array]:
        """This thread's scratch arrays."""
        if getattr(self._scratch, "planes", 0) < planes:
            lacking = np.empty(planes * _blocks(len(self._words)), np.int64)
            self._scratch.arrays = lacking, np.empty(max(len(self._words), _COLUMNS), np.intp)
            self._scratch.planes = planes
        arrays: tuple[Array, Array] = self._scratch.arrays
        return arrays


def _blocks(words: int) -> int:
    return (words + 63) // 64


def _bit_rows(columns: Array, lengths: Array) -> tuple[Array, Array, bool]:
    """The sieve's rows, where each column's rows begin, and whether any count was past the cap."""
    owners = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    by_column = owners[np.argsort(columns, kind="stable")]
    needs, rows, capped = [], [0], False
    for holders in np.split(by_column, np.cumsum(np.bincount(columns))[:-1]):
        counts = np.bincount(holders, minlength=64 * _blocks(len(lengths)))
        most = int(counts.max())
        needs += [np.packbits(counts > times, bitorder="little") for times in range(min(most, _REPEATS))]
        rows.append(len(needs))
        capped |= most > _REPEATS
    return np.concatenate(needs).view("<i8").astype(np.int64), np.array(rows, np.int64), capped
