"""Tiled's files as plain data. XML is brought to the shape of the JSON format, so one reader serves both."""

import json
import re
from functools import cache, partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from jejak.errors import InputError
from jejak.files import read_text
from jejak.limits import MAP_SIDE, check_map_size

Node = dict[str, Any]

GROUP_DEPTH = 64
LINKED_BYTES = 64 << 20  # a tileset or a template
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def parse_document(text: str, name: str) -> Node:
    text = text.removeprefix("\ufeff").rstrip("\x1a")
    _check_claimed_size(text, name)
    if not re.match(r"\s*<", text):
        try:
            document = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{name} is neither XML nor whole JSON: {error}. Save it again from Tiled."
            ) from error
        if not isinstance(document, dict):
            raise InputError(f"{name} holds JSON, but nothing that Tiled wrote.")
        return document
    if "<!ENTITY" in text:
        raise InputError(f"{name} defines XML entities, which Tiled never writes. Save it again from Tiled.")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"{name} is not whole XML: {error}. Save it again from Tiled.") from error
    return _from_xml(root, name) | {"type": root.tag}


def _check_claimed_size(text: str, name: str) -> None:
    """Refuse a huge map before it is parsed. Tiled writes the size at the top, or in JSON at both ends."""
    top, bottom = text[:2000], text[-200:]
    if re.search(r'infinite"?\s*[=:]\s*"?(1|true)', top):
        return
    tag, opening = re.search("<map\\s[^>]*", top), re.match(r"\s*\{[^{[]*", top)
    own = tag[0] if tag else opening[0] + re.split(r"[]}]\s*,", bottom)[-1] if opening else ""
    sides = dict(re.findall(r'\b(width|height)"?\s*[=:]\s*"?(\d{1,18})\b', own))
    if len(sides) == 2 and max(map(int, sides.values())) > MAP_SIDE:
        check_map_size(int(sides["width"]), int(sides["height"]), name)


class Links:
    """The tilesets and templates that a map names. Each file is read once."""

    def __init__(self, map_name: str, folder: Path, encoding: str | None) -> None:
        self._folder = folder
        self._read = cache(partial(_read_linked, map_name, encoding))

    def __getitem__(self, source: str) -> Node:
        return self._read((self._folder / source.replace("\\", "/")).resolve())


def _read_linked(map_name: str, encoding: str | None, path: Path) -> Node:
    if not path.is_file():
        raise InputError(
            f"{map_name} needs the file {path}, which is missing. Put it there, or read the map by its "
            "layers and tile ids alone: --no-tilesets (in Python, tilesets=False)."
        )
    return parse_document(read_text(path, encoding, LINKED_BYTES), str(path))


def _from_xml(element: ElementTree.Element, name: str, depth: int = 0) -> Node:
    if depth > GROUP_DEPTH:
        raise InputError(f"{name} nests deeper than the limit of {GROUP_DEPTH}.")
    node: Node = dict(element.attrib)
    for child in element:
        if child.tag == "data":
            node |= _tile_data(child)
        elif child.tag == "properties":
            node["properties"] = [{"value": each.text or ""} | each.attrib for each in child]
        elif child.tag in ("polygon", "polyline"):
            corners = (corner.split(",") for corner in child.get("points", "").split())
            node[child.tag] = [{"x": x, "y": y} for x, y in corners]
        elif child.tag in ("ellipse", "point"):
            node[child.tag] = True
        elif (element.tag, child.tag) in (("tile", "objectgroup"), ("template", "object")):
            node[child.tag] = _from_xml(child, name, depth + 1)
        elif child.tag in _LAYERS:
            node.setdefault("layers", []).append(
                _from_xml(child, name, depth + 1) | {"type": _LAYERS[child.tag]}
            )
        elif child.tag in ("tileset", "tile", "object"):
            node.setdefault(f"{child.tag}s", []).append(_from_xml(child, name, depth + 1))
    return node


def _tile_data(data: ElementTree.Element) -> Node:
    def content(element: ElementTree.Element) -> Any:
        if "encoding" in data.attrib:
            return element.text or ""
        return [int(tile.get("gid", 0)) for tile in element.iterfind("tile")]

    chunks = [chunk.attrib | {"data": content(chunk)} for chunk in data.iterfind("chunk")]
    return data.attrib | ({"chunks": chunks} if chunks else {"data": content(data)})


def properties_of(node: Node) -> dict[str, Any]:
    """Custom properties by their name in lower case. A class counts as a property that is true."""
    listed = node.get("properties") or []
    pairs = (
        listed.items() if isinstance(listed, dict) else [(each["name"], each.get("value")) for each in listed]
    )
    found = {name.strip().casefold(): value for name, value in pairs}
    kind = node.get("class") or node.get("type")
    return {kind.casefold(): True} | found if kind and kind not in _LAYERS.values() else found


def is_true(value: object) -> bool:
    return str(value).strip().casefold() not in ("", "0", "0.0", "false", "no", "none")
