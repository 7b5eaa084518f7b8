"""The record of a search, from which every view is built."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic

from jejak.errors import InputError
from jejak.files import FilePath
from jejak.search.node import Node
from jejak.search.problem import Problem
from jejak.search.route import Route, State
from jejak.search.rules import Rules
from jejak.search.steps import Ending, Fate, Step

if TYPE_CHECKING:
    from jejak.teach.table import Table


class Trace(Generic[State]):
    """What `explain` returns: the route, and each step on the way to it."""

    def __init__(
        self,
        problem: Problem[State],
        algorithm: str,
        rules: Rules,
        steps: list[Step[State]],
        route: Route[State],
        ending: Ending,
    ) -> None:
        self.problem = problem
        self.algorithm = algorithm
        self.rules = rules
        self.steps = steps
        self.route = route
        self.ending = ending

    @property
    def expanded(self) -> list[State]:
        """The states in the order in which they left the frontier, the goal included."""
        return [step.node.state for step in self.steps]

    @cached_property
    def generated(self) -> int:
        """The number of children that the search looked at, kept or not."""
        return sum(child.fate is not Fate.DROPPED for step in self.steps for child in step.children)

    @cached_property
    def largest_frontier(self) -> int:
        return max(max(map(len, self._replay()), default=0), len(self.steps[0].roots) if self.steps else 0)

    def frontiers(self) -> Iterator[list[Node[State]]]:
        """The frontier after each step, with the next node to leave it first."""
        return map(_in_order, self._replay())

    def frontier(self, index: int) -> list[Node[State]]:
        """The frontier after `steps[index]`."""
        return _in_order(next(islice(self._replay(), self._place(index), None)))

    def sentence(self, index: int, language: str = "en") -> str:
        """What `steps[index]` did, and why."""
        from jejak.teach.narration import Narrator

        return Narrator(self, language).sentence(self._place(index))

    def table(self, language: str = "en", *, compact: bool | None = None) -> "Table":
        """The algorithm's own table. A large search, or `compact`, lists only what each step changed."""
        from jejak.teach.tables import trace_table

        return trace_table(self, language, compact)

    def save(self, path: FilePath, language: str = "en", *, compact: bool | None = None) -> None:
        """Write the view that the file's suffix names.

        A page: .html. The table: .txt, .csv, .md, .tex. The search tree: .svg, .png, .dot, .mmd.
        A search on a map, animated: .gif. For the Posthoc viewer: .trace.yaml, .trace.json.
        """
        from jejak.teach.saving import save_trace

        save_trace(self, path, language, compact)

    def to_dict(self) -> dict[str, Any]:
        """The route and the figures of the search, as the command line's `--json` gives them."""
        return self.route.to_dict() | {
            "algorithm": self.algorithm,
            "expanded": self.expanded,
            "largest_frontier": self.largest_frontier,
        }

    def _replay(self) -> Iterator[dict[Node[State], tuple[Any, ...]]]:
        """The frontier's nodes and their ranks after each step: one dictionary, changed in place."""
        frontier: dict[Node[State], tuple[Any, ...]] = {}
        for step in self.steps:
            if step.roots:
                frontier = dict.fromkeys(step.roots, ())
            for node in (*step.discarded, step.node):
                del frontier[node]
            for child in step.children:
                if child.fate is Fate.LOWERED and child.rival:
                    del frontier[child.rival]
                if child.fate.enters:
                    frontier[child.node] = child.rank
            yield frontier

    def _place(self, index: int) -> int:
        if not -len(self) <= index < len(self):
            raise InputError(f"There is no step {index!r}: the trace has {len(self)}, counted from 0.")
        return index % len(self)

    def __len__(self) -> int:
        return len(self.steps)

    def __bool__(self) -> bool:
        return self.route.found

    def __repr__(self) -> str:
        return f"<Trace: {self.algorithm}, {len(self)} steps, {self.route!r}>"

    def _repr_html_(self) -> str:
        from jejak.teach.page import notebook_html

        return notebook_html(self)


def _in_order(frontier: dict[Node[State], tuple[Any, ...]]) -> list[Node[State]]:
    return sorted(frontier, key=frontier.__getitem__)
