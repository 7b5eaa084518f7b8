"""`jejak maze`: a maze, its 0/1 matrix, its lettered graph, and Dijkstra's table for a ghost's chase."""

import random
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from cyclopts import Parameter

from jejak.cli.common import ANSWERED, NO_ANSWER, AsJson, LanguageOption, print_json
from jejak.cli.map_options import Movement, Tile, check_out, parse_tile, show, tell_route, tell_saved, typed
from jejak.errors import InputError
from jejak.search import explain
from jejak.texts import number
from jejak.texts.maps import GRAPH, MATRIX, MAZE, STANDS_ON

if TYPE_CHECKING:
    from jejak.grid import Grid
    from jejak.grid.junctions import Junctions

Stage = Literal["maze", "matrix", "graph", "table", "all"]


def maze(
    *,
    size: str = "25x25",
    seed: int | None = None,
    loops: float = 0.0,
    heights: int = 0,
    resistance: int = 1,
    map: Path | None = None,
    wall: Annotated[int | None, Parameter(show_default=False)] = None,
    solve: bool = False,
    ghost: Annotated[str | None, Parameter(alias="--from", allow_leading_hyphen=True)] = None,
    player: Annotated[str | None, Parameter(alias="--to", allow_leading_hyphen=True)] = None,
    stages: Annotated[tuple[Stage, ...], Parameter(name="--show", consume_multiple=True)] = ("maze",),
    out: Path | None = None,
    as_json: AsJson = False,
    language: LanguageOption = "en",
    movement: Movement | None = None,
) -> int:
    """Make a maze, and follow it from tiles to Dijkstra's table.

    Args:
        size: WIDTHxHEIGHT in tiles, the outer wall included.
        seed: The same seed gives the same maze. By default, a new one.
        loops: The share of dead ends to open, from 0 to 1.
        heights: The highest level of the ground.
        resistance: The cost of the slowest ground.
        map: Read this maze instead of making one.
        wall: Which of 0 and 1 is the wall, in the matrix and in a file of 0 and 1.
        solve: Draw the route.
        ghost: X,Y, where the route begins. By default, the entrance.
        player: X,Y, where it ends. By default, the exit.
        stages: The stages to print.
        out: Save the maze (.jejak, .txt) or its picture (.png, .svg).
    """
    from jejak.draw.map import PICTURE_SUFFIXES, MapDrawing
    from jejak.grid import Grid

    check_out(out, map)
    movement = movement or Movement()
    stages = get_args(Stage) if "all" in stages else stages
    if map is None:
        seed = random.randrange(100_000) if seed is None else seed
        grid = Grid.maze(
            *_sides(size), seed=seed, loops=loops, heights=heights, resistance=resistance, **movement.rules()
        )
    else:
        grid, seed = Grid.load(map, wall=wall, **movement.rules()), None
    avoid, ends = movement.avoided(movement.with_links(grid)), _ends(grid, ghost, player)
    route = grid.path(ends["ghost"], ends["player"], avoid=avoid)
    solve = solve or bool(ghost or player or avoid)
    drawing = MapDrawing(
        grid, route if solve else None, start=ends["ghost"], goals=[ends["player"]], avoid=avoid
    )
    graph = grid.junctions(places=ends, avoid=avoid) if {"graph", "table"} & set(stages) else None

    if out and out.suffix.lower() in PICTURE_SUFFIXES:
        (MapDrawing.of(graph, route=drawing.route) if graph else drawing).save(out)
    elif out:
        grid.save(out)
    wall = 1 if wall is None else wall
    if as_json:
        print_json(route.to_dict() | {"seed": seed} | _stages_as_json(grid, graph, stages, wall, language))
    else:
        if "maze" in stages:
            show(drawing, language)
        if seed is not None:
            print(MAZE(language, width=grid.width, height=grid.height, seed=seed))
        _print_stages(grid, graph, stages, wall, language)
        if solve or not route.found or "table" in stages:
            tell_route(route, language)
        tell_saved(out, language)
    return ANSWERED if route.found else NO_ANSWER


def _sides(size: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"\s*(\d{1,18})\s*(?:[xX×,*]\s*(\d{1,18})\s*)?", size)):
        raise InputError(f"--size is {size!r}; give the width and height in tiles, as in 25x25.")
    return int(sides[1]), int(sides[2] or sides[1])


def _ends(grid: "Grid", ghost: str | None, player: str | None) -> dict[str, Tile]:
    """A layout has its own ghost and player. Elsewhere they stand at the start and the goal."""
    marked = ("ghost1", "player") if {"ghost1", "player"} <= grid.places.keys() else ("start", "goal")
    return {
        "ghost": parse_tile(grid, ghost, "--ghost", marked[0]),
        "player": parse_tile(grid, player, "--player", marked[1]),
    }


def _stages_as_json(
    grid: "Grid", graph: "Junctions | None", stages: tuple[Stage, ...], wall: int, language: str
) -> dict[str, Any]:
    from jejak.grid.junctions import matrix

    answer: dict[str, Any] = {"width": grid.width, "height": grid.height, "rows": str(grid).split("\n")}
    if (heights := grid.height_array).any():
        answer["heights"] = heights.tolist()
    if "matrix" in stages:
        answer["matrix"] = matrix(grid, wall).tolist()
    if graph:
        places = {name: graph.node(name) for name in graph.places}
        answer["graph"] = {"nodes": graph.nodes, "edges": graph.edges, "directed": graph.directed} | places
    if graph and "table" in stages:
        table = explain(graph.problem("ghost", "player"), "dijkstra").table(language)
        answer["table"] = {"columns": table.columns, "rows": list(table.rows)}
    return answer


def _print_stages(
    grid: "Grid", graph: "Junctions | None", stages: tuple[Stage, ...], wall: int, language: str
) -> None:
    from jejak.grid.junctions import matrix

    if "matrix" in stages:
        rows = [" ".join(map(str, row)) for row in matrix(grid, wall).tolist()]
        print("", MATRIX(language, wall=wall), *rows, sep="\n")
    if graph and "graph" in stages:
        _print_graph(graph, language)
    if graph and "table" in stages:
        print("", explain(graph.problem("ghost", "player"), "dijkstra").table(language), sep="\n")


def _print_graph(graph: "Junctions", language: str) -> None:
    from jejak.draw.map import MapDrawing

    print("", GRAPH(language, nodes=len(graph.nodes), edges=len(graph.edges)), sep="\n")
    show(MapDrawing.of(graph), language)
    for name, tile in graph.places.items():
        print(STANDS_ON(language, name=name, node=graph.node(name), tile=typed(tile)))
    for node in graph.nodes:
        print(
            f"{node}:", ", ".join(f"{other} {number(cost)}" for other, cost in graph.graph.neighbours(node))
        )
