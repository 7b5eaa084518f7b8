"""Writing Graphviz's DOT language safely, and turning it into pictures."""

import re
from threading import Lock

from jejak.extras import needs_extra

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": "\\n"})
_in_graphviz = Lock()  # Graphviz keeps its parser and layout in global variables


def quote(text: object) -> str:
    """`text` as a DOT string that is drawn as it reads, whatever it holds."""
    return '"' + _UNPRINTABLE.sub(" ", str(text)).translate(_ESCAPES) + '"'


def attributes(**values: object) -> str:
    """A DOT attribute list, without the values that are None.

    >>> print(attributes(label="A & B", penwidth=2, color=None))
    [label="A &amp; B", penwidth="2"]
    """
    pairs = (f"{name}={quote(value)}" for name, value in values.items() if value is not None)
    return f"[{', '.join(pairs)}]"


def render(source: str, format: str = "svg", engine: str = "dot") -> bytes:
    """Lay out DOT `source` and draw it as svg, png or pdf; json0 gives the positions.

    Give every node a label: pygraphviz leaves the others blank.
    """
    with needs_extra("pictures"):
        import pygraphviz

    with _in_graphviz:
        # AGraph(string=...) would take a label that ends in `charset=` for the encoding.
        graph = pygraphviz.AGraph().from_string(source)
        try:
            return bytes(graph.draw(format=format, prog=engine))
        finally:
            graph.close()


def inline_svg(source: str, engine: str = "dot") -> str:
    """The `<svg>` element alone, for a page or a notebook."""
    svg = render(source, "svg", engine).decode()
    return svg[svg.index("<svg") :]
