"""Expanding a cell by jumps, which serves maps where all tiles cost the same. jump_tables.py has the idea."""

from numba import int64

from jejak.compiled.jit import helper
from jejak.compiled.machine import prefetch, trailing_zeros
from jejak.grid.directions import DIAGONAL_LENGTH, DOWN, LEFT, RIGHT, UP
from jejak.grid.kernels.jump_tables import Jumps, forced_turns, is_sweep, runs_of, sweep_length
from jejak.grid.kernels.search import MARKED, OFFERS, Search, reach
from jejak.grid.kernels.stops import column_bit, is_flagged, row_bit, steps_to_flag
from jejak.grid.kernels.terrain import STEPS, Terrain, locate, offset, stride

NEVER = 1 << 20  # more steps than any map is long


@helper
def last_run(terrain: Terrain, dx: int, dy: int) -> int:
    """The direction in which a jump over (dx, dy) arrives."""
    if abs(dx) > abs(dy) * terrain.diagonal:
        return RIGHT if dx > 0 else LEFT
    return DOWN if dy > 0 else UP


@helper
def accept_start(search: Search) -> None:
    """Jumps reach their cells at once, so the start is the only offer."""
    if search.counts[OFFERS]:
        search.counts[OFFERS], start = 0, int64(search.scratch.pairs[0])
        reach(search, start, 0.0, start)


@helper
def expand_jumps(search: Search, jumps: Jumps, cell: int, parent: int) -> None:
    terrain = search.terrain
    x, y = locate(terrain, cell)
    directions = terrain.moves[cell] & STEPS
    if parent != cell and not _is_marked(search, cell):
        parent_x, parent_y = locate(terrain, parent)
        onward = last_run(terrain, x - parent_x, y - parent_y)
        directions &= 1 << onward | forced_turns(terrain, cell - stride(terrain, onward), cell, onward)
    while directions:
        direction = trailing_zeros(directions)
        directions &= directions - 1
        _jump(search, jumps, cell, x, y, direction)


@helper
def _jump(search: Search, jumps: Jumps, origin: int, x: int, y: int, direction: int) -> None:
    """Reach the jump points and goals that lie along one run, or along the runs from one sweep."""
    terrain, unit = search.terrain, search.hints.cheapest
    cell, cost = origin, search.scratch.cost_so_far[origin]
    dx, dy = offset(direction)
    sweeping = is_sweep(terrain, direction)
    first, second = runs_of(terrain, direction) if sweeping else (direction, direction)
    while True:
        if sweeping:
            most = _steps_to_pause(search, x, y, dx, dy)
            if jumps.has_sweeps:
                length = min(jumps.sweeps[4 * cell + (direction & 3)], most)
            else:
                length = sweep_length(terrain, jumps.runs, cell, direction, most)
            if not length:
                return
            x, y, cell = x + length * dx, y + length * dy, cell + length * stride(terrain, direction)
            cost += length * unit * (DIAGONAL_LENGTH if terrain.diagonal else 1.0)
        runs = 1 << first | 1 << second
        while runs:
            run = trailing_zeros(runs)
            runs &= runs - 1
            length = _run(search, jumps.runs[4 * cell + run], cell, x, y, run, 1 - sweeping)
            end = cell + length * stride(terrain, run)
            if length >= 0 and reach(search, end, cost + length * unit, origin):
                prefetch(jumps.runs, 4 * end)
                prefetch(terrain.moves, end)
        if not sweeping or _is_marked(search, cell):
            return


@helper
def _is_marked(search: Search, cell: int) -> bool:
    return bool(search.aim.goal == MARKED and search.scratch.marks[cell])


@helper
def _steps_to_pause(search: Search, x: int, y: int, dx: int, dy: int) -> int:
    """A sweep pauses in line with a goal or a marked cell, since from there a run may meet it."""
    if search.aim.goal == MARKED:
        lines = search.scratch.lines
        across = steps_to_flag(lines, column_bit(search.terrain, x), dx) if dx else NEVER
        return min(across, steps_to_flag(lines, row_bit(y), dy))
    across, down = (search.aim.box.left - x) * dx, (search.aim.box.top - y) * dy
    return min(across if across > 0 else NEVER, down if down > 0 else NEVER)


@helper
def _run(search: Search, length: int, cell: int, x: int, y: int, run: int, least: int) -> int:
    """The steps, from `least` up, to a run's first goal, marked cell or jump point; -1 if it has none."""
    terrain, box = search.terrain, search.aim.box
    dx, dy = offset(run)
    if search.aim.goal == MARKED:
        if is_flagged(search.scratch.lines, row_bit(y) if dx else column_bit(terrain, x)):
            for steps in range(least, abs(length) + 1):
                if search.scratch.marks[cell + steps * stride(terrain, run)]:
                    return steps
    elif not (y - box.top if dx else x - box.left):
        steps = (box.left - x) * dx + (box.top - y) * dy
        if 0 <= steps <= abs(length):
            return steps
    return length if length > 0 else -1
