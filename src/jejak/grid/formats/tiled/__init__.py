"""Maps from the Tiled editor, as XML or JSON."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from jejak.errors import InputError, did_you_mean
from jejak.files import FilePath, read_text
from jejak.grid import Tile
from jejak.grid.formats.symbols import Costs, Definition, Walls, legend_from, numbered, symbol
from jejak.grid.formats.tiled.canvas import Canvas
from jejak.grid.formats.tiled.document import Links, Node, is_true, parse_document, properties_of
from jejak.grid.formats.tiled.layers import ID_BITS, Chunk, Layer, chunks_of, layers_in, tile_ids
from jejak.grid.formats.tiled.meaning import Meaning, PropertyReader, amount, listed
from jejak.grid.formats.tiled.shapes import Projection, Shape, cover, shape_of
from jejak.grid.formats.tiled.tilesets import Tilesets
from jejak.limits import MAP_SIDE

NEAR_ORIGIN = 256  # an infinite map that begins within this many tiles of (0, 0) keeps its coordinates


class Thing(NamedTuple):
    """An object of the map."""

    name: str
    shape: Shape
    meaning: Meaning


class Drawing(NamedTuple):
    """What one layer adds to the map."""

    layer: Layer
    meaning: Meaning
    chunks: list[Chunk]
    things: list[Thing]


def read_tiled(
    path: FilePath,
    *,
    wall: Walls = None,
    costs: Costs = None,
    height_tiles: Costs = None,
    wall_layers: str | Iterable[str] | None = None,
    cost_layers: Costs = None,
    height_layers: Costs = None,
    wall_property: str | None = None,
    cost_property: str | None = None,
    height_property: str | None = None,
    tilesets: bool = True,
    encoding: str | None = None,
) -> Definition:
    name = str(path)
    reader = PropertyReader(wall_property, cost_property, height_property)
    by_id = [(key, Meaning(cost=cost)) for key, cost in legend_from(None, costs).items()]
    by_id += [(key, Meaning(wall=True)) for key in legend_from(wall, None)]
    by_id += [(symbol(key), Meaning(height=each)) for key, each in _amounts("height_tiles", height_tiles)]
    by_layer = [(key, Meaning(wall=True)) for key in _names(wall_layers)]
    by_layer += [(key, Meaning(cost=each)) for key, each in _amounts("cost_layers", cost_layers, 0)]
    by_layer += [(key, Meaning(height=each)) for key, each in _amounts("height_layers", height_layers)]
    try:
        document = parse_document(read_text(path, encoding), name)
        links = Links(name, Path(path).parent, encoding) if tilesets else None
        level = _Level(document, name, links, reader)
        for key, meaning in by_id:
            level.tilesets.add(level.tilesets.global_id(key), meaning)
        drawings = level.drawings(by_layer)
        reader.check_met(name)
        canvas = level.canvas(drawings)
        told = (
            costs or cost_layers or wall is not None or wall_layers is not None or wall_property is not None
        )
        if not (told or reader.says_walls or (reader.says_costs and level.has_one_tile_layer)):
            raise InputError(_ask_for_walls(level, reader))
        level.paint(canvas, drawings)
        return level.definition(canvas, [thing for each in drawings for thing in each.things])
    except InputError:
        raise
    except KeyError as error:
        raise InputError(
            f"{name} lacks a {error} that Tiled always writes. Save it again from Tiled."
        ) from error
    except (ValueError, TypeError, AttributeError, ArithmeticError, OSError) as error:
        raise InputError(f"{name} holds a value that Tiled never writes: {error!s:.120}.") from error


def _names(layers: str | Iterable[str] | None) -> list[str]:
    names = (
        []
        if layers is None
        else layers
        if isinstance(layers, Iterable) and not isinstance(layers, str)
        else [layers]
    )
    return [str(name) for name in names if name != ""]


def _amounts(option: str, amounts: Costs, least: float = -np.inf) -> list[tuple[str, float]]:
    if not isinstance(amounts, Mapping | None):
        raise InputError(f"{option} is {amounts!r}; it must give a number for each, as in {{'Hill': 2}}.")
    return [(str(key), amount(each, f"{option}[{key!r}]", least)) for key, each in (amounts or {}).items()]


def _ask_for_walls(level: "_Level", reader: PropertyReader) -> str:
    return (
        f"Nothing in {level.name} says what the walls are. Choose\n"
        f"  a layer, with --wall-layer (in Python, wall_layers=): {listed(level.titles)}\n"
        f"  a property, with --wall-property (wall_property=): {listed(list(reader.met))}\n"
        "  or tile ids, with --wall (wall=).\n"
        'For a map without walls, give --wall-layer "" (wall_layers=[]).'
    )


class _Level:
    def __init__(self, document: Node, name: str, links: Links | None, reader: PropertyReader) -> None:
        if document.get("type", "map") != "map" or "orientation" not in document:
            raise InputError(f"{name} is not a Tiled map{_what_instead(document)}.")
        if (orientation := document["orientation"]) not in ("orthogonal", "isometric"):
            raise InputError(f"{name} is {orientation}. Jejak reads orthogonal and isometric maps only.")
        self.name, self._document, self._links, self._reader = name, document, links, reader
        self._infinite = is_true(document.get("infinite", False))
        self._layers = list(layers_in(Layer(document, (), (0, 0), {}), name))
        self.titles = [layer.title for layer in self._layers]
        # Tiles keep their coordinates under a layer's offset, so objects are measured from the lowest tiles.
        offsets = [layer.offset for layer in self._layers if layer.node["type"] == "tilelayer"]
        self._base, self.has_one_tile_layer = (*offsets, (0, 0))[0], len(offsets) == 1
        self.tilesets = Tilesets([self._tileset(each) for each in document.get("tilesets", [])], reader, name)

    def _tileset(self, entry: Node) -> Node:
        if self._links is None:
            return {"firstgid": entry["firstgid"], "name": entry.get("name")}
        return self._links[entry["source"]] | entry if "source" in entry else entry

    def drawings(self, by_layer: list[tuple[str, Meaning]]) -> list[Drawing]:
        for title, _ in by_layer:
            if not any(layer.is_named(title) for layer in self._layers):
                raise InputError(
                    f"{self.name} has no layer {title!r}. Its layers: {listed(self.titles)}."
                    + did_you_mean(title, self.titles)
                )
        drawings = []
        for layer in self._layers:
            meaning = self._reader.meaning(layer.properties, f"{self.name}: layer {layer.title!r}")
            for title, given in by_layer:
                meaning = given.over(meaning) if layer.is_named(title) else meaning
            chunks = chunks_of(layer, self._infinite, self.name)
            drawings.append(Drawing(layer, meaning, chunks, list(self._things(layer, meaning))))
        return drawings

    def _things(self, layer: Layer, inherited: Meaning) -> Iterator[Thing]:
        for thing in layer.node.get("objects", []):
            size = float(self._document["tilewidth"]), float(self._document["tileheight"])
            projection = Projection(*size, self._document["orientation"] == "isometric")
            shift = projection.shift(layer.offset[0] - self._base[0], layer.offset[1] - self._base[1])
            tile_id = int(thing.get("gid", 0)) & ID_BITS
            model = self._links[thing["template"]]["object"] if self._links and "template" in thing else {}
            thing, properties = model | thing, properties_of(model) | properties_of(thing)
            meaning = self._reader.meaning(properties, f"{self.name}: object {thing.get('id')}")
            if tile_id:
                meaning = meaning.over(self.tilesets.meanings.get(tile_id, Meaning()))
            shape = shape_of(thing, projection, shift, self.tilesets.alignment(tile_id))
            yield Thing(_place_name(thing), shape, meaning.over(inherited))

    def canvas(self, drawings: list[Drawing]) -> Canvas:
        chunks = [chunk for drawing in drawings for chunk in drawing.chunks]
        if self._infinite and chunks:
            named = [thing.shape.tile for drawing in drawings for thing in drawing.things if thing.name]
            tiles = named + [(each.x, each.y) for each in chunks]
            tiles += [(each.x + each.width - 1, each.y + each.height - 1) for each in chunks]
            (left, right), (top, bottom) = (_span(along) for along in zip(*tiles, strict=True))
            canvas = Canvas(left, top, right - left + 1, bottom - top + 1, self.name)
        else:
            canvas = Canvas(0, 0, int(self._document["width"]), int(self._document["height"]), self.name)
        canvas.spend(sum(chunk.width * chunk.height for chunk in chunks))
        return canvas

    def paint(self, canvas: Canvas, drawings: list[Drawing]) -> None:
        table, different = self.tilesets.table()
        meanings, corner = np.array(different, float), complex(canvas.left, canvas.top)
        for layer, meaning, chunks, things in drawings:
            for chunk in chunks:
                canvas.paint_tiles(
                    chunk.x, chunk.y, tile_ids(layer, chunk, self.name), table, meanings, meaning
                )
            for thing in things:
                if thing.meaning.says_anything:
                    shape = thing.shape._replace(corners=[each - corner for each in thing.shape.corners])
                    canvas.paint(cover(shape, canvas.width, canvas.height, canvas.spend), thing.meaning)
        if 0 in self.tilesets.meanings:
            canvas.paint(~canvas.filled, self.tilesets.meanings[0])

    def definition(self, canvas: Canvas, things: list[Thing]) -> Definition:
        """An infinite map is cut to what is drawn, so that the size of its chunks makes no difference."""
        named = [(thing.name, thing.shape.tile) for thing in things if thing.name]
        left, top = canvas.left, canvas.top
        right, bottom = left + canvas.width - 1, top + canvas.height - 1
        if self._infinite and (drawn := canvas.drawn_part()):
            tiles = [(x + left, y + top) for x, y in zip(*drawn, strict=True)] + [tile for _, tile in named]
            (left, right), (top, bottom) = (_span(along) for along in zip(*tiles, strict=True))
            left, top = max(left, canvas.left), max(top, canvas.top)
        part = np.s_[top - canvas.top : bottom - canvas.top + 1, left - canvas.left : right - canvas.left + 1]
        places: Iterable[tuple[str, Tile]] = (
            (name, (x - left, y - top)) for name, (x, y) in named if left <= x <= right and top <= y <= bottom
        )
        return canvas.definition(part) | {"places": numbered(places), "origin": (left, top)}


def _span(coordinates: Iterable[int]) -> tuple[int, int]:
    first, *_, last = sorted(coordinates)
    return (0 if 0 < first <= NEAR_ORIGIN and last < MAP_SIDE else first), last


def _place_name(thing: Node) -> str:
    """An object is the start or the goal by its name or its class, in any letter case."""
    name, kind = thing.get("name", "").strip(), (thing.get("class") or thing.get("type", "")).strip()
    ends = [each.casefold() for each in [name or kind] if each.casefold() in ("start", "goal")]
    return str(ends[0] if ends else name)


def _what_instead(document: Node) -> str:
    kind = document.get("type")
    return f" but a {kind}. Give the map that uses it" if kind in ("tileset", "template") else ""
