"""Breadth-first search from both ends, which serves mazes.

Where corridors seldom join up again, no estimate can tell which of them leads to the goal, and a jump is
only a tile or two long. Then the search with the least work for each tile wins.
"""

from functools import cache
from math import inf
from typing import NamedTuple

import numpy as np
from numba import int64

from jejak.compiled.jit import Array, helper
from jejak.compiled.machine import rarely, shift_down
from jejak.grid.directions import DIRECTIONS
from jejak.grid.kernels.scratch import Scratch
from jejak.grid.kernels.search import EXHAUSTED, MARKED, Aim, Found, Hints
from jejak.grid.kernels.terrain import ON_EDGE, STRAIGHTS, Terrain, beside, locate, stride

# An entry of the queue is a step that may be taken: the cell that it enters, and three bits.
# A cell that has been entered has those three bits, and ENTERED, as its mark. Any other mark bars it.
DIRECTION, FROM_GOAL, ENTERED = 3, 4, 8
EXIT_COUNTS = sum(moves.bit_count() << 4 * moves for moves in range(16))


class Maze(NamedTuple):
    """A map where every move is straight, costs the same and can be taken back."""

    step_cost: float
    exits: Array  # for each set of straight moves, what they add to 8 * cell to make entries of the queue
    ways: Array  # on a small prepared map, [goal * cells + cell] is the next cell on a shortest way
    has_ways: bool


@cache
def list_exits(width: int) -> Array:
    entries = [8 * (dy * width + dx) + direction for direction, (dx, dy) in enumerate(DIRECTIONS[:4])]
    sets = ([entry for bit, entry in enumerate(entries) if moves >> bit & 1] for moves in range(16))
    return np.array([(*listed, 0, 0, 0, 0)[:4] for listed in sets], np.int32).ravel()


@helper
def meet(terrain: Terrain, hints: Hints, maze: Maze, scratch: Scratch, start: int, aim: Aim) -> Found:
    """Find a shortest route to the one goal in the box of `aim`.

    The two searches share a queue, so they take turns level by level and first meet on a shortest route.
    """
    queue, marks, cells = scratch.queue, scratch.marks, terrain.width * terrain.height
    goal = aim.box.top * terrain.width + aim.box.left
    if maze.has_ways and aim.goal != MARKED:
        return _follow_ways(terrain, maze, scratch, start, goal)
    if start == goal:
        return _follow_marks(terrain, scratch, cells, start, start), 0.0, 0
    head, tail, first = 0, int64(0), EXHAUSTED
    for cell, side in (start, 0), (goal, FROM_GOAL):
        marks[cell] = ENTERED | side
        tail = _queue_steps(terrain, maze, queue, tail, cell, side, int64(terrain.moves[cell]))
    while head < tail:
        step = int64(queue[head])
        cell, side = step >> 3, step & FROM_GOAL
        if not rarely(marks[cell]):
            marks[cell] = ENTERED | step & 7
            onward = terrain.moves[cell] & ~(1 << (step & DIRECTION ^ 2))
            tail = _queue_steps(terrain, maze, queue, tail, cell, side, onward)
        elif marks[cell] & (ENTERED | FROM_GOAL) == ENTERED | side ^ FROM_GOAL:
            behind = _before(terrain, cell, step)
            near, far = (cell, behind) if side else (behind, cell)
            first = _write_route(terrain, scratch, start, near, far, goal)
            break
        head += 1
    marks[start] = marks[goal] = 0
    for place in range(head):
        marks[queue[place] >> 3] = 0
    return first, (cells - first - 1) * maze.step_cost if first >= 0 else inf, head


@helper
def _queue_steps(
    terrain: Terrain, maze: Maze, queue: Array, tail: int, cell: int, side: int, moves: int
) -> int:
    """All four are written down, and only the count depends on which are legal: that needs no branch."""
    if rarely(moves & ON_EDGE):
        x, y = locate(terrain, cell)
        for direction in range(4):
            queue[tail] = 8 * beside(terrain, x, y, direction) + side + direction
            tail += moves >> direction & 1
        return tail
    exits, first, base = maze.exits, 4 * (moves & STRAIGHTS), 8 * cell + side
    entries = base + exits[first], base + exits[first + 1], base + exits[first + 2], base + exits[first + 3]
    queue[tail], queue[tail + 1], queue[tail + 2], queue[tail + 3] = entries
    return tail + (shift_down(EXIT_COUNTS, first) & 7)


@helper
def _before(terrain: Terrain, cell: int, step: int) -> int:
    if rarely(terrain.wrap):
        x, y = locate(terrain, cell)
        return beside(terrain, x, y, step & DIRECTION ^ 2)
    return cell - stride(terrain, step & DIRECTION)


@helper
def _write_route(terrain: Terrain, scratch: Scratch, start: int, near: int, far: int, goal: int) -> int:
    """Follow the marks from the meeting to the goal, turn that half round, and then go back to the start."""
    pairs, cells = scratch.pairs, terrain.width * terrain.height
    middle = _follow_marks(terrain, scratch, cells, far, goal)
    for place in range((cells - middle) >> 1):
        one, other = 2 * (middle + place), 2 * (cells - 1 - place)
        pairs[one], pairs[other] = pairs[other], pairs[one]
        pairs[one + 1], pairs[other + 1] = pairs[other + 1], pairs[one + 1]
    return _follow_marks(terrain, scratch, middle, near, start)


@helper
def _follow_marks(terrain: Terrain, scratch: Scratch, row: int, cell: int, end: int) -> int:
    """Write the tiles from `cell` to `end` into the rows before `row`, backwards, and give the first."""
    while True:
        row -= 1
        scratch.pairs[2 * row], scratch.pairs[2 * row + 1] = locate(terrain, cell)
        if cell == end:
            return row
        cell = _before(terrain, cell, int64(scratch.marks[cell]))


@helper
def _follow_ways(terrain: Terrain, maze: Maze, scratch: Scratch, start: int, goal: int) -> Found:
    """Routes are written backwards, so this walks from the goal to the start."""
    row = cells = terrain.width * terrain.height
    cell = goal
    while cell >= 0 and row:
        row -= 1
        scratch.pairs[2 * row], scratch.pairs[2 * row + 1] = locate(terrain, cell)
        if cell == start:
            return row, (cells - row - 1) * maze.step_cost, 0
        cell = maze.ways[start * cells + cell]
    return EXHAUSTED, inf, 0
