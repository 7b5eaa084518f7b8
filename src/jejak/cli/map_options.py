"""The options of every command that reads a map, and the way those commands show one."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from shutil import get_terminal_size
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cyclopts import Group, Parameter

from jejak.cli.common import Encoding
from jejak.cli.graph_options import DecimalMark, Delimiter, GraphOptions, SheetName
from jejak.errors import InputError, did_you_mean
from jejak.texts import number
from jejak.texts.maps import ORIGIN, PARTIAL, ROUTE, SAVED

if TYPE_CHECKING:
    from jejak.draw.map import MapDrawing
    from jejak.grid import Grid, GridRoute
    from jejak.grid.problem import GridProblem

Tile = tuple[int, int]

MOVING, READING, TILED = map(
    Group.create_ordered, ("Moving on a map", "Reading a map", "Reading a Tiled map")
)
_TILE = r"[(\[]?\s*([-+]?\d{1,18})\s*[,;]\s*([-+]?\d{1,18})\s*[)\]]?"


def _option(group: Group, help: str, **more: Any) -> Parameter:
    return Parameter(group=group, help=help, show_default=False, **more)


Start = Annotated[
    str | None,
    Parameter(
        name="--from", help="X,Y or a named place. By default, the map's start.", allow_leading_hyphen=True
    ),
]
Out = Annotated[Path | None, Parameter(help="Draw the answer into a .png or .svg file.")]
Words = tuple[str, ...]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Movement:
    """How a unit moves. What is not given stays as the map has it."""

    diagonal: Annotated[bool | None, _option(MOVING, "Move in 8 directions.", negative="--no-diagonal")] = (
        None
    )
    cut_corners: Annotated[bool | None, _option(MOVING, "Let diagonals pass the corners of walls.")] = None
    squeeze: Annotated[bool, _option(MOVING, "Let diagonals pass between two walls, too.")] = False
    jump: Annotated[float | None, _option(MOVING, "The greatest step up or down. By default, 1.")] = None
    avoid: Annotated[Words, _option(MOVING, "Tiles X,Y not to enter.", consume_multiple=True)] = ()
    unit_size: Annotated[int | None, _option(MOVING, "The unit's side, in tiles.")] = None
    wrap: Annotated[Literal["x", "y", "both", "none"] | None, _option(MOVING, "Join opposite edges.")] = None
    fence: Annotated[Words, _option(MOVING, "X,Y:X,Y, a wall between two neighbours.")] = ()
    one_way: Annotated[Words, _option(MOVING, "X,Y:X,Y, a step that cannot be taken back.")] = ()
    portal: Annotated[Words, _option(MOVING, "X,Y:X,Y or X,Y:X,Y=COST, a two-way portal.")] = ()

    def rules(self) -> dict[str, Any]:
        """The keywords of Grid that were given."""
        rules = {
            "diagonal": self.diagonal,
            "cut_corners": "always" if self.squeeze else self.cut_corners,
            "jump": self.jump,
            "size": self.unit_size,
            "wrap": {"both": True, "none": False}.get(self.wrap or "", self.wrap),
        }
        return {key: value for key, value in rules.items() if value is not None}

    def with_links(self, grid: "Grid") -> "Grid":
        """Add the fences, one-way moves and portals to those that the grid has."""
        for text in self.fence:
            grid.add_fence(*_pair(grid, text, "--fence"))
        for text in self.one_way:
            grid.add_one_way(*_pair(grid, text, "--one-way"))
        for text in self.portal:
            ends, cost = _setting(text, "--portal") if "=" in text else (text, None)
            grid.add_portal(*_pair(grid, ends, "--portal"), cost=cost)
        return grid

    def avoided(self, grid: "Grid") -> list[Tile]:
        return parse_tiles(grid, self.avoid, "--avoid")


@Parameter(name="*", group=READING)
@dataclass(frozen=True, kw_only=True)
class SavedAs:
    """How the file was saved. A command that reads graphs too has these in its GraphOptions."""

    encoding: Encoding = None
    delimiter: Delimiter = None
    decimal: DecimalMark = None
    sheet: SheetName = None


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class MapOptions(Movement):
    wall: Annotated[Words, _option(READING, "A character, number or tile id that is a wall.")] = ()
    cost: Annotated[Words, _option(READING, "SYMBOL=COST, for a character, number or tile id.")] = ()
    heights: Annotated[
        str | None, _option(READING, "A file of heights, or rows such as 000/012.", alias="--height")
    ] = None
    header: Annotated[
        bool | None, _option(READING, "Whether the first row numbers the columns.", negative="--no-header")
    ] = None
    map_format: Annotated[
        str | None, _option(READING, "text, movingai, jejak, lay, tiled, cells, picture or npy.")
    ] = None
    threshold: Annotated[
        float | None, _option(READING, "In a picture, walls are darker than this (128).")
    ] = None
    tile_pixels: Annotated[int | None, _option(READING, "In a picture, the pixels along a tile's side.")] = (
        None
    )
    wall_layer: Annotated[Words, _option(TILED, "A layer whose tiles or objects are walls.")] = ()
    cost_layer: Annotated[Words, _option(TILED, "LAYER=COST.")] = ()
    height_layer: Annotated[Words, _option(TILED, "LAYER=HEIGHT.")] = ()
    height_tile: Annotated[Words, _option(TILED, "ID=HEIGHT.")] = ()
    wall_property: Annotated[str | None, _option(TILED, "The property that marks a wall.")] = None
    cost_property: Annotated[str | None, _option(TILED, "The property that holds a cost.")] = None
    height_property: Annotated[str | None, _option(TILED, "The property that holds a height.")] = None
    no_tilesets: Annotated[bool, _option(TILED, "Read no tilesets or templates.")] = False

    def load(self, file: Path, saved: SavedAs | GraphOptions | None = None, language: str = "en") -> "Grid":
        from jejak.grid import Grid

        saved = saved or SavedAs()
        grid = Grid.load(
            file,
            format=self.map_format,
            wall=[each for text in self.wall for each in (text.split(",") if text.strip(",") else [text])]
            or None,
            costs=_settings(self.cost, "--cost"),
            height=self.heights,
            header=self.header,
            threshold=self.threshold,
            tile_pixels=self.tile_pixels,
            wall_layers=self.wall_layer or None,
            cost_layers=_settings(self.cost_layer, "--cost-layer"),
            height_layers=_settings(self.height_layer, "--height-layer"),
            height_tiles=_settings(self.height_tile, "--height-tile"),
            wall_property=self.wall_property,
            cost_property=self.cost_property,
            height_property=self.height_property,
            tilesets=False if self.no_tilesets else None,
            encoding=saved.encoding,
            delimiter=saved.delimiter,
            decimal=saved.decimal,
            sheet=saved.sheet,
            **self.rules(),
        )
        if any(grid.origin):
            print(ORIGIN(language, origin=typed(grid.origin)), file=sys.stderr)
        return self.with_links(grid)

    def problem(
        self,
        file: Path,
        start: str | None,
        goal: str | None,
        saved: SavedAs | GraphOptions | None = None,
        heuristic: str | None = None,
    ) -> "GridProblem":
        grid = self.load(file, saved)
        ends = parse_tile(grid, start, "--from", "start"), parse_tile(grid, goal, "--to", "goal")
        return grid.problem(*ends, avoid=self.avoided(grid), heuristic=heuristic)


def parse_tile(grid: "Grid", text: str | None, option: str, default: str | None = None) -> Tile:
    """The tile that `X,Y` or a place's name means. Without `text`, that of the place named `default`."""
    if text is None and default not in grid.places:
        raise InputError(f"{option} is missing, and the map marks no {default}. Give {option} X,Y.")
    text = str(default if text is None else text)
    if numbers := re.fullmatch(_TILE, text.strip()):
        try:
            return grid.tile((int(numbers[1]), int(numbers[2])))
        except InputError as error:
            raise InputError(f"{option}: {error}") from error
    for name in sorted(grid.places, key=lambda name: name != text):
        if name.casefold() == text.strip().casefold():
            return grid.tile(grid.places[name])
    places = f", or one of the map's places: {', '.join(list(grid.places)[:20])}" if grid.places else ""
    raise InputError(
        f"{option} is {text!r}; give a tile as X,Y, such as 3,4{places}.{did_you_mean(text, grid.places)}"
    )


def parse_tiles(grid: "Grid", texts: Iterable[str], option: str) -> list[Tile]:
    """Each text is a place, a tile, or several tiles with spaces or semicolons between them."""
    tiles = []
    for text in texts:
        is_list = not re.sub(_TILE, "", text).strip(" ;")
        for each in [found[0] for found in re.finditer(_TILE, text)] if is_list else [text]:
            tiles.append(parse_tile(grid, each, option))
    return tiles


def _pair(grid: "Grid", text: str, option: str) -> tuple[Tile, Tile]:
    if text.count(":") != 1:
        raise InputError(f"{option} is {text!r}; give two tiles, as in 3,4:3,5.")
    a, b = text.split(":")
    return parse_tile(grid, a, option), parse_tile(grid, b, option)


def _setting(text: str, option: str) -> tuple[str, float]:
    name, _, value = text.rpartition("=")
    try:
        return name, float(value.replace(",", ".") if "=" in text else "")
    except ValueError:
        raise InputError(f"{option} is {text!r}; it must end in =NUMBER, as in {name or text}=3.") from None


def _settings(texts: Words, option: str) -> dict[str, float] | None:
    return dict(_setting(text, option) for text in texts) or None


def typed(tile: Tile) -> str:
    return f"{tile[0]},{tile[1]}"


def show(drawing: "MapDrawing", language: str) -> None:
    """Print the drawing: in colour on a terminal that has it, and as plain ASCII anywhere else."""
    if sys.stdout.isatty():
        from rich.console import Console
        from rich.text import Text

        console = Console()
        if (
            console.color_system in ("256", "truecolor")
            and not console.no_color
            and not console.options.ascii_only
        ):
            console.print(Text.from_ansi(drawing.text(console.width, True, language)), soft_wrap=True)
            return
    print(drawing.text(get_terminal_size().columns, False, language))


def tell_route(route: "GridRoute", language: str) -> None:
    if not route.found:
        print(route.reason.describe(language), *[PARTIAL(language)] * route.partial)
    if len(route):
        print(
            ROUTE(
                language,
                start=typed(route[0]),
                end=typed(route[-1]),
                cost=number(route.cost),
                steps=len(route) - 1,
            )
        )


def check_out(out: Path | None, *read: Path | str | None) -> None:
    if out and out.resolve() in (Path(file).resolve() for file in read if file):
        raise InputError(f"--out {out} would replace a file that is being read; choose another name.")


def tell_saved(out: Path | None, language: str) -> None:
    if out:
        print(SAVED(language, path=out))
