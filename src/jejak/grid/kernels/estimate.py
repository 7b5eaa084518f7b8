"""Lower bounds on the cost from a cell to the goal."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from jejak.compiled.jit import Array, helper
from jejak.grid.directions import DIAGONAL_LENGTH
from jejak.grid.kernels.scratch import LANDMARKS
from jejak.grid.kernels.terrain import WRAP_X, WRAP_Y, Terrain


class Box(NamedTuple):
    """A rectangle that holds all the goals. Its four edges belong to it."""

    left: int
    top: int
    right: int
    bottom: int


@helper
def open_distance(terrain: Terrain, box: Box, x: int, y: int) -> float:
    """The length of the shortest way into the box, were nothing in the way."""
    across, down = max(box.left - x, x - box.right, 0), max(box.top - y, y - box.bottom, 0)
    if terrain.wrap:
        if terrain.wrap & WRAP_X:
            across = min(across, terrain.width - (box.right - box.left) - across)
        if terrain.wrap & WRAP_Y:
            down = min(down, terrain.height - (box.bottom - box.top) - down)
    if terrain.diagonal:
        return max(across, down) + (DIAGONAL_LENGTH - 1) * min(across, down)
    return float(across + down)


def _landmark_gap(_: Any, distances: Any, cell: Any, goal_distances: Any) -> Any:
    """The most by which a cell is farther from some landmark than all the goals are, or nearer.

    By the triangle inequality, no route from the cell to a goal is shorter. It is written as
    vector instructions, which Numba would not find by itself.
    """

    def compare(context: Any, build: Any, _: Any, args: Any) -> Any:
        lanes = ir.VectorType(ir.IntType(32), LANDMARKS)

        def row(kind: Any, table: Any, number: Any) -> Any:
            if isinstance(kind, types.Array):
                table = context.make_array(kind)(context, build, table).data
            rows = build.bitcast(table, lanes.as_pointer())
            return build.load(build.gep(rows, [number]), align=4)

        own = row(distances, args[0], args[1])
        greatest, least = (row(goal_distances, args[2], ir.IntType(64)(number)) for number in (0, 1))
        farther, nearer = build.sub(own, greatest), build.sub(least, own)
        gaps = build.select(build.icmp_signed(">", farther, nearer), farther, nearer)
        name, shape = f"llvm.vector.reduce.smax.v{LANDMARKS}i32", ir.FunctionType(ir.IntType(32), [lanes])
        largest = build.call(cgutils.get_or_insert_function(build.module, shape, name), [gaps])
        return build.sext(largest, ir.IntType(64))

    return types.int64(distances, types.int64, goal_distances), compare


landmark_gap = cast(Callable[[Array, int, Array], int], intrinsic(_landmark_gap))
