"""Users' text, made to stay text in each format."""

import re

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_NUMBER_OR_DASH = re.compile(r"-?[0-9]*\.?[0-9]*")
_MARKDOWN = re.compile(r"[\\`*_\[\]|~$]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
        "`": r"\textasciigrave{}",
        "[": "{[}",  # a row that starts with [ or * would be read as part of the \\ before it
        "]": "{]}",
        "*": "{*}",
        "∞": r"$\infty$",
        "→": r"$\rightarrow$",
        "←": r"$\leftarrow$",
        "×": r"$\times$",
        "ε": r"$\varepsilon$",
        "∅": r"$\emptyset$",
    }
)


def one_line(text: str) -> str:
    """The text with a space for each line break or control character."""
    return text if text.isprintable() else _CONTROL.sub(" ", text)


def csv_cell(text: str) -> str:
    """A cell that a spreadsheet will not run as a formula.

    >>> csv_cell("=1+1"), csv_cell("-2.5")
    ("'=1+1", '-2.5')
    """
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER_OR_DASH.fullmatch(text)
    return f"'{text}" if is_formula else text


def markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text)).translate(_ENTITIES)


def latex(text: str) -> str:
    return one_line(text).translate(_LATEX).replace("--", "-{}-")


def mermaid(text: str) -> str:
    """The inside of a quoted Mermaid label, with an entity code for each character that could be syntax."""
    return re.sub(r"[^\w ,.=/→∞]|_", lambda match: f"#{ord(match[0])};", one_line(text)) or " "
