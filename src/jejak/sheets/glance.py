"""What a sheet's XML shows at a glance. Searching it is a hundred times as quick as parsing it."""

import re
from collections import defaultdict
from html import unescape
from typing import IO, NamedTuple

from jejak.sheets.sheet import Bounds, Formula

_CHUNK = 1 << 22  # bytes
_VALUE = re.compile(rb"<(?:v|t)>[^<]")
# A formula whose result is empty text is marked "str".
_NO_RESULT = re.compile(
    rb'<c r="([A-Z]{1,3})(\d{1,7})"(?![^<>]*t="str")[^<>]*><f[^<>]*>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>'
)


class Glance(NamedTuple):
    rows: int  # that hold a value, at least
    columns: int  # likewise
    formulas: dict[int, dict[str, Formula]]  # those with no result, by row number and column letters


def glance(xml: IO[bytes], bounds: Bounds) -> Glance:
    """Look through a sheet, or as much of it as shows that it is too large."""
    filled, widest, rest = 0, 0, b""
    formulas: dict[int, dict[str, Formula]] = defaultdict(dict)
    while bounds.hold(filled, widest) and len(rest) < _CHUNK and (chunk := xml.read(_CHUNK)):
        *rows, rest = (rest + chunk).split(b"</row>")
        filled += sum(map(bool, map(_VALUE.search, rows)))
        widest = max(widest, len(_VALUE.findall(max(rows, key=len, default=b""))))
        for column, line, text in (
            found for row in rows if b"<f" in row for found in _NO_RESULT.findall(row)
        ):
            formulas[int(line)][column.decode()] = Formula("=" + unescape(text.decode()))
    return Glance(filled, widest, formulas)
