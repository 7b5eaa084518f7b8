"""YAML or JSON text as mappings, lists and strings that remember their lines.

Scalars stay text, so states may be called `on`, `no` or `010`; the schema knows where a number belongs.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from jejak.errors import InputError
from jejak.fsm import limits
from jejak.limits import check_limit


class LinedDict(dict[str, Any]):
    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}


class LinedList(list[Any]):
    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[int, int] = {}


class _Size(NamedTuple):
    """What a value adds to the document each time that it is used."""

    values: int
    characters: int
    depth: int


@dataclass
class _Open:
    """A mapping or list whose end has not been read yet."""

    holder: LinedDict | LinedList
    anchor: str | None
    values_before: int
    characters_before: int
    depth: int = 1
    key: str | None = None


class _Builder:
    """Assembles a parser's events without recursion, measuring it as if aliases were written out."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.line = 1
        self.documents: list[Any] = []
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Any, _Size]] = {}
        self._values = self._characters = 0

    @property
    def where(self) -> str:
        return f"{self.source}, line {self.line}"

    def begin(self, kind: type[LinedDict | LinedList], anchor: str | None = None) -> None:
        check_limit(f"{self.where}: the nesting", len(self._open) + 1, limits.FILE_DEPTH)
        self._open.append(_Open(kind(self.line), anchor, self._values, self._characters))

    def end(self) -> None:
        ended = self._open.pop()
        self.line = ended.holder.line
        if isinstance(ended.holder, LinedDict):
            _rejoin_decimal_commas(ended.holder)
            self._merge(ended.holder)
        if ended.anchor:
            values, characters = (
                self._values - ended.values_before,
                self._characters - ended.characters_before,
            )
            self._anchors[ended.anchor] = ended.holder, _Size(values + 1, characters, ended.depth)
        self._add(ended.holder, 1, 0, ended.depth)

    def scalar(self, value: str | None, anchor: str | None = None) -> None:
        characters = len(value or "")
        if anchor:
            self._anchors[anchor] = value, _Size(1, characters, 0)
        self._add(value, 1, characters, 0)

    def alias(self, anchor: str) -> None:
        if anchor not in self._anchors:
            raise InputError(f"{self.where}: *{anchor} needs a finished &{anchor} above it.")
        value, size = self._anchors[anchor]
        self._check("nesting", len(self._open) + size.depth, limits.FILE_DEPTH)
        self._check("length", self._characters + size.characters, limits.FILE_CHARACTERS)
        self._add(value, *size)

    @property
    def wants_key(self) -> bool:
        return (
            bool(self._open) and isinstance(self._open[-1].holder, LinedDict) and self._open[-1].key is None
        )

    def _check(self, what: str, size: int, limit: int) -> None:
        if size > limit:
            check_limit(f"{self.where}: the {what}, with aliases written out,", size, limit)

    def _add(self, value: Any, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        self._check("number of values", self._values, limits.FILE_VALUES)
        if not self._open:
            self.documents.append(value)
            return
        top = self._open[-1]
        top.depth = max(top.depth, depth + 1)
        if isinstance(top.holder, LinedList):
            top.holder.lines[len(top.holder)] = self.line
            top.holder.append(value)
        elif top.key is not None:
            top.holder[top.key], top.key = value, None
        elif not isinstance(value, str):
            raise InputError(f"{self.where}: a key must be a name, not a list or a mapping.")
        elif value in top.holder:
            first = top.holder.lines[value]
            raise InputError(f"{self.where}: {value!r} is also on line {first}. Rename or remove one.")
        else:
            top.key, top.holder.lines[value] = value, self.line

    def _merge(self, mapping: LinedDict) -> None:
        """Apply YAML's `<<` key: the mapping's own entries win, then the earlier of those merged."""
        merged = mapping.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, LinedDict):
                raise InputError(f"{self.where}: << takes a mapping, or a list of mappings.")
            for key in other:
                if key not in mapping:
                    mapping[key], mapping.lines[key] = other[key], other.lines[key]


def _rejoin_decimal_commas(mapping: LinedDict) -> None:
    """YAML reads `{after: 0,5}` as `after: 0` and a key `5` with no value."""
    last = ""
    for key, value in list(mapping.items()):
        if last and value == "" and key[:1].isdigit() and mapping[last][-1:].isdigit():
            mapping[last] += f",{key}"
            del mapping[key]
        else:
            is_numeric = key.lower() in ("after", "when", "setelah", "jika") and isinstance(value, str)
            last = key if is_numeric else ""


_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}\n]|[^\s\[\]{}:,"]+')
_TITLE = re.compile(r"\A(?:(?!---)(?>#.*|[^:{\n]*)\n)+(?=---| *\{|\w+ *:)")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # pasted from Markdown
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


def read_document(text: str, source: str) -> Any:
    """The one document in `text`. `source` names the file in messages."""
    check_limit(f"{source}: the length", len(text), limits.FILE_BYTES)
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")).replace("\xa0", " ")
    text = "\n".join(line.rstrip(" \t") for line in text.split("\n"))
    text = _FENCE.sub("", text)
    text = _TITLE.sub(lambda title: "\n" * title[0].count("\n"), text)
    builder = _read_json(text, source) or _read_indented_yaml(text, source)
    documents = [each for each in builder.documents if each]
    if len(documents) != 1:
        found = f"{len(documents)} documents" if documents else "nothing"
        raise InputError(f"{source} holds {found}; it needs one machine, with 'initial' and 'states'.")
    return documents[0]


def _read_json(text: str, source: str) -> _Builder | None:
    """None if the text is not JSON. The json module judges the syntax, but cannot tell a value's line."""
    try:
        json.loads(text, parse_int=str)
    except RecursionError:
        pass  # the builder says where the nesting passes its limit
    except json.JSONDecodeError as error:
        if source.lower().endswith(".json") and text.strip():
            raise InputError(f"{source}, line {error.lineno}: this is not valid JSON: {error.msg}.") from None
        return None
    builder = _Builder(source)
    for match in _JSON_TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            builder.line += 1
        elif token in "{[":
            builder.begin(LinedDict if token == "{" else LinedList)
        elif token in "}]":
            line = builder.line
            builder.end()
            builder.line = line
        else:
            builder.scalar(json.loads(token) if token[0] == '"' else None if token == "null" else token)
    return builder


def _read_indented_yaml(text: str, source: str) -> _Builder:
    """YAML forbids tabs as indents. They are read if every usual tab width that works means the same."""
    tabbed = re.search(r"^ *\t[ \t]*[^\s#]", text, re.MULTILINE)
    if not tabbed:
        return _read_yaml(text, source)
    readings = []
    for width in (2, 4, 8):
        with suppress(InputError):
            spaced = _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)  # noqa: B023
            readings.append(_read_yaml(spaced, source))
    if readings and all(each.documents == readings[0].documents for each in readings):
        return readings[0]
    line = text.count("\n", 0, tabbed.start()) + 1
    raise InputError(f"{source}, line {line}: the tabs leave the nesting unclear. Indent with spaces.")


def _read_yaml(text: str, source: str) -> _Builder:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    builder = _Builder(source)
    try:
        for event in YAML(typ="safe").parse(text):
            builder.line = event.start_mark.line + 1
            _take_event(builder, event)
    except InputError:
        raise
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:  # it asserts on `%YAML 1.3`
        raise _yaml_error(error, text, builder) from None
    return builder


def _take_event(builder: _Builder, event: Any) -> None:
    kind = type(event).__name__
    tag = getattr(event, "tag", None)
    if tag and tag.removeprefix("tag:yaml.org,2002:") not in ("str", "int", "float", "bool", "map", "seq"):
        raise InputError(f"{builder.where}: the YAML tag {tag!r} is not allowed. For 'not', write the word.")
    if kind == "ScalarEvent":
        is_null = event.value in ("~", "null", "Null", "NULL") and not event.style and not builder.wants_key
        builder.scalar(None if is_null else event.value, event.anchor)
    elif kind == "AliasEvent":
        builder.alias(event.anchor)
    elif kind in ("MappingStartEvent", "SequenceStartEvent"):
        builder.begin(LinedDict if kind == "MappingStartEvent" else LinedList, event.anchor)
    elif kind in ("MappingEndEvent", "SequenceEndEvent"):
        builder.end()


def _yaml_error(error: Exception, text: str, builder: _Builder) -> InputError:
    mark, began = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    lines = text.split("\n")
    line = min(mark.line + 1 if mark else builder.line, len(lines))
    problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
    since = f", in what begins on line {began.line + 1}" if began and began.line + 1 != line else ""
    return InputError(
        f"{builder.source}, line {line}: {lines[line - 1].strip()[:80]!r} is not valid YAML: "
        f"{problem}{since}. Check the indents, colons, brackets and quotes."
    )
