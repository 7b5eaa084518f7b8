"""Breadth-first search from both ends, which serves mazes.

Where corridors seldom join up again, no estimate can tell which of them leads to the goal, and a jump is
only a tile or two long. Then the search with the least work for each tile wins.
"""

from jejak.compiled.jit import Array, helper
from jejak.compiled.machine import rarely
from jejak.grid.kernels.scratch import Scratch
from jejak.grid.kernels.search import Hints
from jejak.grid.kernels.terrain import (
    DIAGONALS,
    ON_EDGE,
    PLACES,
    STRAIGHT_MOVES,
    Terrain,
    beside,
    locate,
    stride,
)

# An entry of the queue is a step that may be taken: the cell that it enters, and three bits.
# A cell that has been entered has those three bits, and ENTERED, as its mark. Any other mark bars it.
DIRECTION, FROM_GOAL, ENTERED = 3, 4, 8
MAZE_EXITS = 2.3  # the mean for a tile, up to which a map is a maze; one without any loop has 2
SMALL = 1000  # tiles, up to which this search beats landmarks too


@helper
def suits(terrain: Terrain, hints: Hints) -> bool:
    tally = terrain.tally
    is_maze = not tally[DIAGONALS] and tally[STRAIGHT_MOVES] <= MAZE_EXITS * tally[PLACES]
    return bool(hints.plain and is_maze and (tally[PLACES] <= SMALL or not hints.landmark_unit))


@helper
def meet(terrain: Terrain, scratch: Scratch, start: int, goal: int) -> tuple[int, int]:
    """Write a shortest route to the end of `scratch.pairs`.

    Give its first row, or -1 if there is none, and the number of steps tried.
    The two searches share a queue, so they take turns level by level and first meet on a shortest route.
    """
    queue, marks = scratch.queue, scratch.marks
    if start == goal:
        return _follow_marks(terrain, scratch, terrain.width * terrain.height, start, start), 0
    marks[start], marks[goal] = ENTERED, ENTERED | FROM_GOAL
    tail = _queue_steps(terrain, queue, 0, start, 0, terrain.moves[start])
    tail = _queue_steps(terrain, queue, tail, goal, FROM_GOAL, terrain.moves[goal])
    head, first = 0, -1
    while head < tail:
        step = queue[head]
        cell, side = step >> 3, step & FROM_GOAL
        if not rarely(marks[cell]):
            marks[cell] = ENTERED | step & 7
            onward = terrain.moves[cell] & ~(1 << (step & DIRECTION ^ 2))
            tail = _queue_steps(terrain, queue, tail, cell, side, onward)
        elif marks[cell] & (ENTERED | FROM_GOAL) == ENTERED | side ^ FROM_GOAL:
            behind = _before(terrain, cell, step)
            near, far = (cell, behind) if side else (behind, cell)
            first = _write_route(terrain, scratch, start, near, far, goal)
            break
        head += 1
    marks[start] = marks[goal] = 0
    for place in range(head):
        marks[queue[place] >> 3] = 0
    return first, head


@helper
def _queue_steps(terrain: Terrain, queue: Array, tail: int, cell: int, side: int, moves: int) -> int:
    """All four are written down, and only the count depends on which are legal: that needs no branch."""
    if rarely(moves & ON_EDGE):
        x, y = locate(terrain, cell)
        for direction in range(4):
            queue[tail] = 8 * beside(terrain, x, y, direction) + side + direction
            tail += moves >> direction & 1
    else:
        for direction in range(4):
            queue[tail] = (8 * cell + side) + (8 * stride(terrain, direction) + direction)
            tail += moves >> direction & 1
    return tail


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
        cell = _before(terrain, cell, scratch.marks[cell])
