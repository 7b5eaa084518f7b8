"""The memory that one thread's searches on one map reuse."""

from math import inf
from typing import NamedTuple

import numpy as np

from jejak.compiled.heap import SPARE
from jejak.compiled.jit import Array, helper

BUCKETS = 64  # as many as a word has bits
LANDMARKS = 16  # a cell's distances to them fill one cache line
NO_WAY = 1 << 30  # in place of such a distance
ROUND = 256  # the offers at which a round of expansions ends
GOAL, AVOID, BESIDE_AVOIDED = 1, 2, 4  # marks


class Scratch(NamedTuple):
    cost_so_far: Array
    came_from: Array  # negative, as ~cell, until the cell is expanded; a source comes from itself
    reached: Array  # the cells that have a cost, after their count: only these need resetting
    marks: Array  # zero between queries
    lines: Array  # the flags of stops.py, likewise
    pairs: Array  # during a search, each offer's cell and parent; after it, the x and y of a result
    offered_costs: Array
    goal_distances: Array  # the goals' greatest distance to each landmark, then their least
    queue: Array  # of a breadth-first search
    buckets: Array
    heap_keys: Array
    heap_cells: Array
    bucket_room: int
    heap_room: int


def new_scratch(width: int, height: int) -> Scratch:
    """Only `cost_so_far` is filled now. The system hands out the rest as searches touch it."""
    cells = width * height
    offers = ROUND + cells + 8  # a round, and then all that one more cell can offer
    heap_room = cells // 2 + 8
    bucket_room = min(cells, 3 * (width + height)) | 17  # odd, so that buckets start in different cache sets
    return Scratch(
        cost_so_far=np.full(cells, inf),
        came_from=np.empty(cells, np.int32),
        reached=np.zeros(cells + 2, np.int32),
        marks=np.zeros(cells, np.int32),
        lines=np.zeros((width + height) // 64 + 3, np.int64),
        pairs=np.empty(2 * offers, np.int32),
        offered_costs=np.empty(offers),
        goal_distances=np.zeros(2 * LANDMARKS, np.int32),
        queue=np.empty(3 * cells + 8, np.int32),
        buckets=np.empty(BUCKETS * bucket_room, np.int32),
        heap_keys=np.empty(heap_room + SPARE),
        heap_cells=np.empty(heap_room + SPARE, np.int32),
        bucket_room=bucket_room,
        heap_room=heap_room,
    )


def with_more_room(scratch: Scratch) -> Scratch:
    room = 4 * scratch.heap_room
    keys, cells = np.empty(room + SPARE), np.empty(room + SPARE, np.int32)
    return scratch._replace(heap_keys=keys, heap_cells=cells, heap_room=room)


@helper
def start_from(scratch: Scratch, cells: int, cell: int) -> None:
    """Forget the last search, and make `cell` the first offer of the next."""
    if scratch.reached[0] > cells // 8:  # one sweep is quicker than so many scattered writes
        for each in range(cells):
            scratch.cost_so_far[each] = inf
    else:
        for place in range(1, scratch.reached[0] + 1):
            scratch.cost_so_far[scratch.reached[place]] = inf
    scratch.pairs[0], scratch.pairs[1], scratch.offered_costs[0] = cell, cell, 0.0
