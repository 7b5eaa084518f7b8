"""Where a jump must stop although the tables do not say so: at goals, and next to avoided cells.

Those cells have marks. Their rows and columns have a bit each, so that most jumps need not read any mark.
"""

from jejak.compiled.jit import Array, helper
from jejak.compiled.machine import leading_zeros, shift_down, trailing_zeros
from jejak.grid.kernels.scratch import Scratch
from jejak.grid.kernels.terrain import Terrain


@helper
def row_bit(y: int) -> int:
    return y + 64  # after a spare word, so that the line before the first has a bit too


@helper
def column_bit(terrain: Terrain, x: int) -> int:
    return row_bit(terrain.height + x)


@helper
def flag_lines(terrain: Terrain, scratch: Scratch, x: int, y: int) -> None:
    for bit in row_bit(y), column_bit(terrain, x):
        scratch.lines[bit >> 6] |= 1 << (bit & 63)


@helper
def clear_lines(terrain: Terrain, scratch: Scratch) -> None:
    for word in range((column_bit(terrain, terrain.width) >> 6) + 1):
        scratch.lines[word] = 0


@helper
def is_flagged(lines: Array, bit: int) -> bool:
    return bool(lines[bit >> 6] >> (bit & 63) & 1)


@helper
def steps_to_flag(lines: Array, bit: int, step: int) -> int:
    """The steps to the next flagged line, or to the next word of flags: a needless pause does no harm."""
    word, place = lines[(bit + step) >> 6], (bit + step) & 63
    if step > 0:
        return 1 + min(trailing_zeros(shift_down(word, place)), 64 - place)
    return 1 + min(leading_zeros(word << (63 - place)), place + 1)
