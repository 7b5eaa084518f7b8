"""`jejak reach`: the tiles that a movement budget pays for."""

from math import isfinite
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from jejak.cli.common import ANSWERED, NO_ANSWER, AsJson, LanguageOption, print_json
from jejak.cli.map_options import (
    MapOptions,
    Out,
    SavedAs,
    Start,
    Words,
    check_out,
    parse_tile,
    parse_tiles,
    show,
    tell_saved,
    typed,
)
from jejak.search import Reason
from jejak.texts import number
from jejak.texts.maps import AREA


def reach(
    map: Path,
    /,
    *,
    start: Start = None,
    budget: float,
    no_stop: Annotated[Words, Parameter(consume_multiple=True, show_default=False)] = (),
    out: Out = None,
    as_json: AsJson = False,
    language: LanguageOption = "en",
    options: MapOptions | None = None,
    saved: SavedAs | None = None,
) -> int:
    """Show the tiles that a movement budget pays for, and what each costs to reach.

    Args:
        map: Text, .jejak, Moving AI, Tiled, CSV, xlsx, PNG, .npy or .lay.
        budget: The most that the trip may cost.
        no_stop: Tiles X,Y to pass through but not to stop on.
    """
    from jejak.draw.map import MapDrawing

    options = options or MapOptions()
    check_out(out, map, options.heights)
    grid = options.load(map, saved, language)
    source, avoid = parse_tile(grid, start, "--from", "start"), options.avoided(grid)
    area = grid.reach(source, budget=budget, avoid=avoid, no_stop=parse_tiles(grid, no_stop, "--no-stop"))
    drawing = MapDrawing.of(area, avoid=avoid)
    if out:
        drawing.save(out)
    if as_json:
        asked = {"start": source, "budget": budget if isfinite(budget) else None}
        print_json(asked | {"tiles": area.points.tolist(), "costs": area.costs.tolist()})
    else:
        show(drawing, language)
        told = AREA(language, start=typed(source), budget=number(budget), count=len(area))
        print(told if grid.is_open(source) else Reason.START_BLOCKED.describe(language))
        tell_saved(out, language)
    return ANSWERED if grid.is_open(source) else NO_ANSWER
