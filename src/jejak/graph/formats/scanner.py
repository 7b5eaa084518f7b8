"""Kernels that read plain lines of UTF-8. They give up at anything else, and never guess."""

import numpy as np

from jejak.compiled.jit import Array, helper, kernel
from jejak.compiled.machine import raw, shift_down

GAVE_UP = -1
TAB, NEWLINE, RETURN, SPACE, QUOTE, HASH, ZERO = b'\t\n\r "#0'
_ARC, _COMMENT = b"ac"
_POINT, _COMMA, _PLUS, _MINUS, _E, _I, _N, _F = b".,+-einf"
_LOWER_CASE = 0x20
_EXACT_DIGITS = 15  # a float holds these without rounding
_SCRAMBLE = -0x61C8864680B583EB  # 2**64 divided by the golden ratio


@kernel
def split(
    data: Array, at: int, delimiter: int, dimacs: bool, slots: Array, spans: Array, lines: Array
) -> int:
    """Find the wanted cells of each row from `at` on, and return the number of rows. `data` ends a line.

    Column c is not wanted if `slots[c]` is negative. Otherwise its begin and end go into that slot of
    the row's three in `spans`. `lines` gets the number of lines before each row.
    """
    size, width = len(data), len(slots)
    data, slots, spans, lines = raw(data), raw(slots), raw(spans), raw(lines)
    rows = line = 0
    while at < size:
        at = _past_blanks(data, at, delimiter)
        if dimacs and data[at] == _COMMENT:
            while data[at] != NEWLINE:
                at += 1
        if data[at] == HASH:  # with one cell it is a comment; otherwise it may be an edge
            while data[at] >= SPACE and data[at] != delimiter:
                at += 1
            at += data[at] == RETURN
            if data[at] != NEWLINE:
                return GAVE_UP
        if dimacs and data[at] > SPACE and (data[at] != _ARC or data[at + 1] > SPACE):
            return GAVE_UP
        column = filled = missing = 0
        while column < width or data[at] != NEWLINE:
            wanted = column < width and slots[column] >= 0
            begin, end, at = _cell(data, at, delimiter, wanted)
            if at == GAVE_UP or (column >= width and end > begin):
                return GAVE_UP
            if wanted:
                place = 6 * rows + 2 * slots[column]
                spans[place], spans[place + 1] = begin, end
                missing += end == begin
            filled += end > begin
            column += 1
        if filled and missing:
            return GAVE_UP
        lines[rows] = line
        rows, line, at = rows + (filled > 0), line + 1, at + 1
    return rows


@helper
def _past_blanks(data: Array, at: int, delimiter: int) -> int:
    while data[at] == SPACE or (data[at] == TAB and delimiter != TAB):
        at += 1
    return at


@helper
def _cell(data: Array, at: int, delimiter: int, wanted: bool) -> tuple[int, int, int]:
    """Where the cell at `at` begins and ends, and where the next begins or the line ends."""
    begin = end = _past_blanks(data, at, delimiter)
    quoted = data[begin] == QUOTE
    if quoted:
        begin = end = begin + 1
    stop = QUOTE if quoted else delimiter
    while True:
        while data[end] != stop and data[end] >= SPACE:
            end += 1
        if wanted or not (quoted and data[end] == QUOTE and data[end + 1] == QUOTE):
            break
        end += 2  # a doubled quotation mark, in a cell that will not be read
    if quoted and data[end] != QUOTE:
        return begin, end, GAVE_UP
    at = end + quoted
    while end > begin and data[end - 1] == SPACE:
        end -= 1
    if data[at] == delimiter or (delimiter == SPACE and data[at] == TAB):
        return begin, end, at + 1
    at += data[at] == RETURN
    return begin, end, at if data[at] == NEWLINE else GAVE_UP


@kernel
def whole_numbers(data: Array, spans: Array, values: Array) -> bool:
    """Read the first two slots of each row, and say whether all were whole numbers."""
    data, spans = raw(data), raw(spans)
    for cell in range(len(values)):
        begin, end = _name_span(spans, cell)
        values[cell], stop = _digits(data, begin, end, 0)
        if stop < end or end - begin > _EXACT_DIGITS:
            return False
    return True


@kernel
def decimals(data: Array, spans: Array, values: Array, others: Array) -> tuple[int, int]:
    """Read the last slot of each row as a number. All decimal marks must be alike.

    A short number is exactly its digits over a power of ten. Any other gives NaN, and is copied as a
    line of `others`. Return the size of those, and the first row that has a mark.
    """
    data, spans, others = raw(data), raw(spans), raw(others)
    copied, mark, first_marked = 0, 0, len(values)
    for row in range(len(values)):
        begin, end = spans[6 * row + 4], spans[6 * row + 5]
        digits, point = _digits(data, begin, end, 0)
        stop, scale = point, 1.0
        marked = begin < point < end and (data[point] == _POINT or data[point] == _COMMA)
        if marked:
            if mark and mark != data[point]:
                return GAVE_UP, 0
            mark, first_marked = data[point], min(first_marked, row)
            digits, stop = _digits(data, point + 1, end, digits)
            for _ in range(point + 1, stop):
                scale *= 10
        values[row] = digits / scale
        if stop < end or end - begin > _EXACT_DIGITS:
            if not _is_tail_of_number(data, stop, end, point > begin):
                return GAVE_UP, 0
            values[row], start, copied = np.nan, copied, _copy_line(data, begin, end, others, copied)
            if marked:
                others[start + point - begin] = _POINT
    return copied, first_marked


@helper
def _digits(data: Array, at: int, end: int, value: int) -> tuple[int, int]:
    """`value` with the digits from `at` appended, and where they stop."""
    while at < end and ZERO <= data[at] <= ZERO + 9:
        value, at = 10 * value + (data[at] - ZERO), at + 1
    return value, at


@helper
def _is_tail_of_number(data: Array, at: int, end: int, after_digits: bool) -> bool:
    """Whether what is left of a cell is nothing, an exponent, or the whole of "inf"."""
    if not after_digits:
        return bool(end - at == 3 and data[at] == _I and data[at + 1] == _N and data[at + 2] == _F)
    if at == end:
        return True
    first = at + 1 + (data[at + 1] == _PLUS or data[at + 1] == _MINUS)
    return bool(data[at] | _LOWER_CASE == _E and first < end and _digits(data, first, end, 0)[1] == end)


@kernel
def hash_names(data: Array, spans: Array, hashes: Array) -> None:
    """Hash the first two slots of each row. A name of under 8 bytes gets an even hash that no other has."""
    count, data, spans = len(hashes), raw(data), raw(spans)
    for cell in range(count):
        begin, end = _name_span(spans, cell)
        packed = 0
        for at in range(begin, end):
            packed = (packed << 8 | data[at]) + shift_down(packed, 56) * _SCRAMBLE
        hashes[cell] = (2 * packed + (end - begin >= 8)) * _SCRAMBLE  # an odd factor loses nothing


@kernel
def number_names(
    data: Array, spans: Array, hashes: Array, table: Array, shift: int, numbers: Array, names: Array
) -> int:
    """Number the names as they first turn up, and copy each new one as a line of `names`.

    `table` is an open hash table of first mentions, each stored as its cell plus one.
    """
    count, last = len(hashes), len(table) - 1
    data, spans, hashes, table, numbers = raw(data), raw(spans), raw(hashes), raw(table), raw(numbers)
    known = copied = 0
    for cell in range(count):
        place = shift_down(hashes[cell], shift)
        while table[place] and not _same_name(data, spans, hashes, table[place] - 1, cell):
            place = (place + 1) & last
        if table[place]:
            numbers[cell] = numbers[table[place] - 1]
        else:
            table[place], numbers[cell], known = cell + 1, known, known + 1
            begin, end = _name_span(spans, cell)
            copied = _copy_line(data, begin, end, raw(names), copied)
    return copied


@helper
def _name_span(spans: Array, cell: int) -> tuple[int, int]:
    place = 6 * (cell >> 1) + 2 * (cell & 1)
    return spans[place], spans[place + 1]


@helper
def _same_name(data: Array, spans: Array, hashes: Array, a: int, b: int) -> bool:
    if hashes[a] != hashes[b] or not hashes[a] & 1:
        return bool(hashes[a] == hashes[b])
    (begin_a, end_a), (begin_b, end_b) = _name_span(spans, a), _name_span(spans, b)
    same = end_a - begin_a == end_b - begin_b
    for step in range(end_a - begin_a if same else 0):
        same &= data[begin_a + step] == data[begin_b + step]
    return same


@helper
def _copy_line(data: Array, begin: int, end: int, into: Array, filled: int) -> int:
    for at in range(begin, end):
        into[filled] = data[at]
        filled += 1
    into[filled] = NEWLINE
    return filled + 1
