"""A tree of labelled boxes, as DOT and through Graphviz as a picture."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from jejak.draw.graphviz import attributes, render

Status = Literal["expanded", "frontier", "left out", "route", "more"]

# Fill, outline, the outline's pattern and its width: no status is told by its colour alone.
LOOKS: dict[Status, tuple[str, str, str, float]] = {
    "expanded": ("#dbe7f6", "#5c7ca6", "solid", 1.2),
    "frontier": ("#ffedb3", "#a35f00", "dashed", 1.2),
    "left out": ("#ffffff", "#8b93a1", "dotted", 1.2),
    "route": ("#ffe4dc", "#c9341c", "solid", 2.6),
    "more": ("#ffffff", "#ffffff", "dotted", 1),
}
_MOST_PIXELS = 8000  # along a PNG's longer side
_DPI = 110


class Branch(NamedTuple):
    """A node, the place of its `parent` in the list, and the `move` written on the edge between them."""

    parent: int | None
    lines: Sequence[str]
    move: str
    status: Status


def tree_dot(
    branches: Sequence[Branch], caption: str = "", *, monospace: bool = False, **graph: object
) -> str:
    spacing = {"ordering": "out", "nodesep": 0.16, "ranksep": 0.3, "pad": 0.2}
    title = {"label": caption, "labelloc": "t", "fontname": "Helvetica", "fontsize": 12}
    font = {"fontname": "Courier" if monospace else "Helvetica", "fontsize": 12}
    lines = [
        "digraph {",
        f"  graph {attributes(**title, **spacing, **graph)}",
        f"  node {attributes(shape='box', width=0.4, height=0.3, margin='0.09,0.05', **font)}",
        f"  edge {attributes(fontname='Helvetica', fontsize=10, arrowhead='none')}",
    ]
    for place, branch in enumerate(branches):
        fill, outline, pattern, width = LOOKS[branch.status]
        box = {"label": "\n".join(branch.lines), "style": f"rounded,filled,{pattern}", "fillcolor": fill}
        lines.append(f"  n{place} {attributes(**box, color=outline, penwidth=width)}")
        if branch.parent is not None:
            colour = LOOKS["left out"][1] if branch.status == "more" else outline
            edge = attributes(
                label=f" {branch.move}" if branch.move else None, color=colour, style=pattern, penwidth=width
            )
            lines.append(f"  n{branch.parent} -> n{place} {edge}")
    return "\n".join([*lines, "}\n"])


def tree_picture(branches: Sequence[Branch], caption: str, format: str, *, monospace: bool = False) -> bytes:
    """The tree as an svg, png or pdf file."""
    bounds = {"dpi": _DPI, "size": f"{_MOST_PIXELS / _DPI:.1f}"} if format == "png" else {}
    return render(tree_dot(branches, caption, monospace=monospace, **bounds), format)
