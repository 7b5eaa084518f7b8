"""What a machine's diagram shows, whichever format it is written in."""

import textwrap
from collections.abc import Iterable
from typing import NamedTuple

from jejak.draw.graphviz import attributes
from jejak.fsm import Finding, Machine, Transition, limits
from jejak.limits import check_limit
from jejak.texts import fsm as texts

START, ANY = "start", "any"  # the nodes that are not states
FONT_SIZE = 13
INK, PAPER, FAULT, FAULT_PAPER, LIT, FADED = "#1f2933", "#eef3f8", "#c62828", "#fdecea", "#ffd54f", "#6b7785"

_LABEL_WIDTH = 28
# Curved arrows between layers read best, but take minutes to lay out on a large, tangled machine.
_MOST_FOR_CURVES, _MOST_FOR_LAYERS = 150, 400
_QUICK_LAYERS = attributes(splines="line", nslimit=1, nslimit1=1, mclimit=0.1, outputorder="edgesfirst")
_SPRINGS = attributes(layout="neato", overlap="vpsc", sep="+30", maxiter=60, outputorder="edgesfirst")


class Node(NamedTuple):
    key: str
    label: str
    faults: tuple[str, ...] = ()
    final: bool = False
    lit: bool = False


class Link(NamedTuple):
    """All the transitions from one node to another that have the same fault, or none."""

    tail: str
    head: str
    label: str
    fault: str | None = None


class Figure(NamedTuple):
    nodes: list[Node]
    links: list[Link]
    initial: str


def figure(machine: Machine, faults: Iterable[Finding], current: str | None, language: str) -> Figure:
    keys = {name: f"s{place}" for place, name in enumerate(machine.states)}
    state_faults: dict[str, dict[str, None]] = {name: {} for name in keys}
    link_faults: dict[Transition, str] = {}
    for each in faults:
        marked = each.transitions[:1] if each.kind == "shadowed" else each.transitions
        link_faults |= dict.fromkeys(marked, each.kind)
        for name in () if each.kind == "shadowed" else each.states:
            state_faults[name][texts.KINDS[each.kind](language)] = None
    nodes = [
        Node(keys[name], name, tuple(state_faults[name]), state.final, name == current)
        for name, state in machine.states.items()
    ]
    if machine.any:
        nodes.append(Node(ANY, texts.ANY_STATE(language)))
    captions: dict[tuple[str, str, str | None], list[str]] = {}
    for transition in machine.transitions:
        tail = ANY if transition.source is None else keys[transition.source]
        lines = captions.setdefault((tail, keys[transition.to], link_faults.get(transition)), [])
        lines += textwrap.wrap(transition.caption(language), _LABEL_WIDTH, max_lines=4, subsequent_indent=" ")
    shadowed = [f"({texts.KINDS['shadowed'](language)})"]
    links = [
        Link(tail, head, "\n".join(lines + shadowed if fault == "shadowed" else lines), fault)
        for (tail, head, fault), lines in captions.items()
    ]
    return Figure(nodes, links, keys[machine.initial])


def as_dot(figure: Figure, direction: str = "down", start_mark: bool = True) -> str:
    font = {"fontname": "Helvetica,Arial,sans-serif", "fontcolor": INK, "color": INK}
    lines = [
        "graph "
        + attributes(rankdir="TB" if direction == "down" else "LR", pad=0.2, nodesep=0.35, ranksep=0.4),
        "node "
        + attributes(shape="box", style="rounded,filled", fillcolor=PAPER, fontsize=FONT_SIZE, **font),
        f"edge {attributes(fontsize=FONT_SIZE - 2, arrowsize=0.8, **font)}",
    ]
    if len(figure.links) > _MOST_FOR_CURVES:
        lines.append(f"graph {_QUICK_LAYERS if len(figure.links) <= _MOST_FOR_LAYERS else _SPRINGS}")
    if start_mark:
        lines.append(f"{START} {attributes(label='', shape='point', width=0.15, fillcolor=INK)}")
    lines += [f"{node.key} {_node_style(node)}" for node in figure.nodes]
    if start_mark:
        lines.append(f"{START} -> {figure.initial} {attributes(label='')}")
    lines += [f"{link.tail} -> {link.head} {_link_style(link)}" for link in figure.links]
    return "digraph machine {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def drawable(figure: Figure) -> Figure:
    """The figure, if it is small enough to lay out. DOT and Mermaid text have no such limit."""
    check_limit(
        "The number of states to draw", sum(node.key != ANY for node in figure.nodes), limits.DRAWN_STATES
    )
    check_limit("The number of arrows to draw", len(figure.links), limits.DRAWN_ARROWS)
    return figure


def _node_style(node: Node) -> str:
    if node.key == ANY:
        return attributes(label=node.label, style="rounded,dashed", color=FADED, fontcolor=FADED)
    return attributes(
        label=f"{node.label}\n({', '.join(node.faults)})" if node.faults else node.label,
        peripheries=2 if node.final else None,
        color=FAULT if node.faults else None,
        fillcolor=LIT if node.lit else FAULT_PAPER if node.faults else None,
    )


def _link_style(link: Link) -> str:
    colour = FAULT if link.fault else None
    return attributes(
        label="\n".join(f" {line} " for line in link.label.splitlines()),
        color=colour,
        fontcolor=colour,
        style="dashed" if link.fault == "shadowed" else None,
        penwidth=2 if link.fault == "oscillation" else None,
    )
