"""A machine's diagram as DOT, Mermaid or a picture, with its faults marked."""

import re
from pathlib import Path

from jejak.draw import graphviz
from jejak.draw.machine_figure import (
    ANY,
    FAULT,
    FAULT_PAPER,
    INK,
    LIT,
    START,
    Figure,
    as_dot,
    drawable,
    figure,
)
from jejak.errors import InputError, MissingExtraError, check_choice
from jejak.files import FilePath, write_file
from jejak.fsm import Machine

_FORMATS = {
    ".svg": "svg",
    ".png": "png",
    ".pdf": "pdf",
    ".dot": "dot",
    ".gv": "dot",
    ".mmd": "mermaid",
    ".mermaid": "mermaid",
    ".md": "markdown",
}
_LARGEST_PAGE = 'size="100,100";'  # inches; a larger drawing is scaled down to fit


def diagram(machine: Machine, format: str, current: str | None, language: str) -> str:
    check_choice("format", format, ("dot", "mermaid", "svg"))
    marked = figure(machine, machine.check().faults, current, language)
    if format == "mermaid":
        return as_mermaid(marked)
    return as_dot(marked) if format == "dot" else graphviz.inline_svg(as_dot(drawable(marked)))


def save(machine: Machine, path: FilePath, language: str) -> None:
    suffix = Path(path).suffix.lower()
    check_choice(f"The ending of {path}", suffix, _FORMATS)
    format = _FORMATS[suffix]
    if format in ("png", "pdf"):
        marked = figure(machine, machine.check().faults, None, language)
        source = as_dot(drawable(marked)).replace("{", "{" + _LARGEST_PAGE, 1)
        write_file(path, graphviz.render(source, format))
    elif format == "markdown":
        write_file(path, f"```mermaid\n{diagram(machine, 'mermaid', None, language)}```\n")
    else:
        write_file(path, diagram(machine, format, None, language))


def notebook_svg(machine: Machine) -> str | None:
    """None, which makes the notebook show the machine as text, if it cannot be drawn."""
    try:
        return diagram(machine, "svg", None, "en")
    except (InputError, MissingExtraError):
        return None


def as_mermaid(figure: Figure) -> str:
    """A flowchart, because Mermaid's state diagrams cannot colour an arrow."""
    lines = [f'{START}((" "))', f"style {START} fill:{INK},stroke:{INK}"]
    for node in figure.nodes:
        label = _mermaid_text(f"{node.label}\n({', '.join(node.faults)})" if node.faults else node.label)
        lines.append(f"{node.key}((({label})))" if node.final else f"{node.key}({label})")
        if node.key == ANY:
            lines.append(f"style {ANY} fill:none,stroke-dasharray:4")
        elif node.lit or node.faults:
            paper, edge = LIT if node.lit else FAULT_PAPER, FAULT if node.faults else INK
            lines.append(f"style {node.key} fill:{paper},stroke:{edge},color:{INK}")
    for link in figure.links:
        arrow = "-.->" if link.fault == "shadowed" else "-->"
        label = f"|{_mermaid_text(link.label)}|" if link.label else ""
        lines.append(f"{link.tail} {arrow}{label} {link.head}")
    lines.append(f"{START} --> {figure.initial}")
    if faulty := [str(place) for place, link in enumerate(figure.links) if link.fault]:
        lines.append(f"linkStyle {','.join(faulty)} stroke:{FAULT},color:{FAULT}")
    return "flowchart TD\n" + "".join(f"  {line}\n" for line in lines)


def _mermaid_text(text: str) -> str:
    """A quoted label. What Mermaid, Markdown or HTML would interpret is written as an entity code."""
    escaped = re.sub(r"[^\w \n(),.=!'/]|(?<![^\W_])_|_(?![^\W_])", lambda mark: f"#{ord(mark[0])};", text)
    return '"' + escaped.replace("\n", "<br>") + '"'
