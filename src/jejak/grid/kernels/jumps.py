"""Expanding a cell by jumps, which serves maps where all tiles cost the same. jump_tables.py has the idea."""

from jejak.compiled.jit import helper
from jejak.compiled.machine import prefetch, trailing_zeros
from jejak.grid.directions import DIAGONAL_LENGTH, DOWN, LEFT, RIGHT, UP
from jejak.grid.kernels.jump_tables import Jumps, forced_turns, is_sweep, runs_of, sweep_length
from jejak.grid.kernels.search import Search, is_goal, reach
from jejak.grid.kernels.terrain import STEPS, Terrain, locate, offset

NEVER = 1 << 20  # more steps than any map is long


@helper
def last_run(terrain: Terrain, dx: int, dy: int) -> int:
    """The direction in which a jump over (dx, dy) arrives."""
    if abs(dx) > abs(dy) * terrain.diagonal:
        return RIGHT if dx > 0 else LEFT
    return DOWN if dy > 0 else UP


@helper
def expand_jumps(search: Search, jumps: Jumps, cell: int, parent: int) -> None:
    terrain = search.terrain
    x, y = locate(terrain, cell)
    directions = terrain.moves[cell] & STEPS
    if parent != cell:
        parent_x, parent_y = locate(terrain, parent)
        onward = last_run(terrain, x - parent_x, y - parent_y)
        dx, dy = offset(onward)
        directions &= 1 << onward | forced_turns(terrain, cell - dy * terrain.width - dx, cell, onward)
    while directions:
        direction = trailing_zeros(directions)
        directions &= directions - 1
        _jump(search, jumps, cell, x, y, direction)


@helper
def _jump(search: Search, jumps: Jumps, origin: int, x: int, y: int, direction: int) -> None:
    """Reach the jump points and goals that lie along one run, or along the runs from one sweep."""
    terrain, box, unit = search.terrain, search.aim.box, search.hints.cheapest
    cell, cost = origin, search.scratch.cost_so_far[origin]
    dx, dy = offset(direction)
    sweeping = is_sweep(terrain, direction)
    first, second = runs_of(terrain, direction) if sweeping else (direction, direction)
    while True:
        if sweeping:
            # A sweep also pauses in line with the goals, from where a run may meet one.
            most = min(_steps_to(x, dx, box.left, box.right), _steps_to(y, dy, box.top, box.bottom))
            if jumps.has_sweeps:
                length = min(jumps.sweeps[4 * cell + (direction & 3)], most)
            else:
                length = sweep_length(terrain, jumps.runs, cell, direction, most)
            if not length:
                return
            x, y, cell = x + length * dx, y + length * dy, cell + length * (dy * terrain.width + dx)
            cost += length * unit * (DIAGONAL_LENGTH if terrain.diagonal else 1.0)
        runs = 1 << first | 1 << second
        while runs:
            run = trailing_zeros(runs)
            runs &= runs - 1
            run_x, run_y = offset(run)
            length = _run(search, jumps.runs[4 * cell + run], cell, x, y, run_x, run_y)
            end = cell + length * (run_y * terrain.width + run_x)
            if length >= 0 and reach(search, end, cost + length * unit, origin):
                prefetch(jumps.runs, 4 * end)
                prefetch(terrain.moves, end)
        if not sweeping:
            return


@helper
def _steps_to(place: int, step: int, low: int, high: int) -> int:
    """After how many steps `place` is next between `low` and `high`."""
    near, far = (low - place, high - place) if step > 0 else (place - high, place - low)
    return max(near, 1) if step and far > 0 else NEVER


@helper
def _run(search: Search, length: int, cell: int, x: int, y: int, dx: int, dy: int) -> int:
    """The steps from a cell to the first goal or jump point of a run, or -1 if it has neither."""
    box = search.aim.box
    if (y - box.top | box.bottom - y if dx else x - box.left | box.right - x) >= 0:
        place, step, low, high = (x, dx, box.left, box.right) if dx else (y, dy, box.top, box.bottom)
        near, far = (low - place, high - place) if step > 0 else (place - high, place - low)
        for steps in range(max(near, 0), min(far, abs(length)) + 1):
            if is_goal(search, cell + steps * (dy * search.terrain.width + dx)):
                return steps
    return length if length > 0 else -1
