"""Where the nodes of a tree stand, so that each is as near to its family as the width allows."""

from statistics import fmean
from typing import TypeVar

from jejak.search import Node

State = TypeVar("State")


def columns(rows: list[list[Node[State]]], width: int) -> dict[Node[State], float]:
    """Each node's column, counted from the middle of `width` columns. No row may be longer than that."""
    widest = max(range(len(rows)), key=lambda depth: len(rows[depth]))
    column: dict[Node[State], float] = {}

    def place(row: list[Node[State]], wishes: list[float | None]) -> None:
        column.update(zip(row, _spread(wishes, width), strict=True))

    place(rows[widest], [0] * len(rows[widest]))
    for depth in reversed(range(widest)):
        families = [
            [column[child] for child in rows[depth + 1] if child.parent is node] for node in rows[depth]
        ]
        place(rows[depth], [fmean(family) if family else None for family in families])
    for row in rows[widest + 1 :]:
        place(row, [column[node.parent] if node.parent else None for node in row])
    return column


def _spread(wishes: list[float | None], width: int) -> list[float]:
    """Columns in order and at least 1 apart. Nodes that would collide move as one block."""
    blocks: list[tuple[int, list[float]]] = []  # its length, and each member's wish less its place in the row
    for place, wish in enumerate(wishes):
        length, shifts = 1, [] if wish is None else [wish - place]
        while blocks and (not shifts or not blocks[-1][1] or fmean(blocks[-1][1]) > fmean(shifts)):
            before, earlier = blocks.pop()
            length, shifts = before + length, earlier + shifts
        blocks.append((length, shifts))
    least, most = (1 - width) / 2, (1 + width) / 2 - len(wishes)
    shifted = [min(max(fmean(shifts), least), most) for length, shifts in blocks for _ in range(length)]
    return [shift + place for place, shift in enumerate(shifted)]
