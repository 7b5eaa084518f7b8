"""Checking Dijkstra's table, cell by cell."""

from math import inf
from typing import Any

from jejak.search import Node
from jejak.teach.check.distance_table import Cell, TableRow
from jejak.teach.check.follow import chosen, either, unfinished, wrong_choice
from jejak.teach.check.ranked import Ranked
from jejak.teach.check.reading import Figure
from jejak.teach.check.verdict import Mistake
from jejak.texts import check as texts
from jejak.texts import number

_UNREACHED = Cell(Figure(inf))


class TableCheck:
    """Follows a table. An empty cell repeats the one above it.

    Textbooks differ on whether a row shows the distances after its node is settled or before, and on
    whether a row of starting values comes first. The table's first two rows show which it does.
    """

    def __init__(self, referee: Ranked, rows: list[TableRow]) -> None:
        self.referee, self.frontier = referee, referee.frontier
        self.has_parents = any(cell.parent for row in rows for cell in row.cells.values())
        self.written: dict[Any, Cell] = {referee.root.state: Cell(Figure(0))}
        self.rows, self.shows_before = rows, False
        start = referee.root.state
        if len(rows) > 1 and _reached(rows[0]) <= {start}:
            first, second = (row.name is not None and start in row.name.states for row in rows[:2])
            near = {start, *(child.state for child in referee.search.children(referee.root))}
            if second or (rows[0].name is None and rows[1].name is None):
                self.rows = rows[1:]
            elif first or rows[0].name is None:
                self.shows_before = _reached(rows[1]) <= near
        self.lacks_names = all(row.name is None for row in rows)
        self.had_initial_row = self.rows is not rows

    def first_mistake(self) -> Mistake | None:
        referee, node = self.referee, self.referee.root
        for row in self.rows:
            if self.shows_before and (slip := self._wrong_cell(row, node, referee.step + 1)):
                return slip
            taken = chosen(referee, row.name) if row.name else self._likeliest(row)
            if taken is None:
                extra = Mistake(referee.step + 1, "extra", (), referee.say(texts.EXTRA_ROW))
                return wrong_choice(referee, row.name) if row.name else extra
            referee.take(node := taken)
            if not self.shows_before and (slip := self._wrong_cell(row, node, referee.step)):
                return slip
        # With no names, a row of starting values may stand for the start, and then the last for the goal.
        if self.lacks_names and self.had_initial_row and any(map(referee.ends_at, referee.choices())):
            return None
        return unfinished(referee)

    def _likeliest(self, row: TableRow) -> Node[Any] | None:
        """Of the nodes that may be settled, the one that best explains a row that names none."""
        changed = {
            state: cell
            for state, cell in row.cells.items()
            if cell.distance.value != self.written.get(state, _UNREACHED).distance.value
        }

        def doubts(node: Node[Any]) -> tuple[int, bool]:
            ends = self.referee.ends_at(node)
            gains = [] if ends else list(filter(self.frontier.gains_by, self.referee.search.children(node)))
            explained = sum(
                cell.distance.fits(child.g) and (not cell.parent or node.state in cell.parent.states)
                for child in gains
                if (cell := changed.get(child.state))
            )
            return len(gains) + len(changed) - 2 * explained, ends != (row is self.rows[-1])

        return min(self.referee.choices(), key=doubts, default=None)

    def _wrong_cell(self, row: TableRow, settled: Node[Any], step: int) -> Mistake | None:
        before = {state: self.written.get(state, _UNREACHED) for state in row.cells}
        self.written.update(row.cells)
        lowered = [child.state for child in self.referee.entered]
        # A search that tests the goal early may stop in the middle of a row.
        states = [goal.state for goal in self.referee.goals or ()] or dict.fromkeys([*row.cells, *lowered])
        for state in states:
            cell, node = self.written.get(state, _UNREACHED), self.frontier.reached.get(state)
            parents = self.frontier.parents.get(state, [])
            if not cell.distance.fits(node.g if node else inf):
                kind, why = "distance", self._why_distance(state, settled)
            elif parents and cell.parent and not any(each in parents for each in cell.parent.states):
                kind, why = "predecessor", self._why_distance(state, settled)
            elif (
                self.has_parents
                and not cell.parent
                and node
                and before.get(state) != cell
                and state in lowered
            ):
                kind, why = "predecessor", self.referee.say(texts.NO_PREDECESSOR)
            else:
                continue
            return self._mistake(step, kind, state, cell, why)
        return None

    def _mistake(self, step: int, kind: str, state: Any, cell: Cell, why: str) -> Mistake:
        words, node = self.referee.words, self.frontier.reached.get(state)
        distance = number(float(node.g) if node else inf)
        parents = self.frontier.parents.get(state, [])
        expected = tuple(f"{distance} ({words.label(each)})" for each in parents) or (distance,)
        wrote = number(cell.distance.value) + (f" ({cell.parent.text})" if cell.parent else "")
        right = either(expected, words.language)
        said = self.referee.say(texts.WRONG_CELL, state=words.label(state), wrote=wrote, right=right)
        return Mistake(step, kind, expected, f"{said} {why}")

    def _why_distance(self, state: Any, settled: Node[Any]) -> str:
        say, node = self.referee.say, self.frontier.reached.get(state)
        name = self.referee.words.label(state)
        if node is None:
            return say(texts.STAYS_INFINITE, state=name)
        if node.parent is None:
            return say(texts.START_IS_ZERO)
        if state not in self.frontier.waiting:
            return say(texts.STAYS_SETTLED, state=name)
        offers = [child for child in self.referee.search.children(settled) if child.state == state]
        if not offers or self.referee.ends_at(settled):
            return say(texts.STAYS_UNTOUCHED, state=name, parent=settled)
        offer = min(child.g for child in offers)
        way = {"parent": settled, "so_far": settled.g, "edge": offer - settled.g, "total": offer}
        if node.parent is not settled:
            return say(texts.NO_BETTER, old=node.g, **way)
        old = self.frontier.replaced.get(state)
        return say(texts.LOWERS, old=old.g if old else inf, **way)


def _reached(row: TableRow) -> set[Any]:
    return {state for state, cell in row.cells.items() if cell.distance.value < inf}
