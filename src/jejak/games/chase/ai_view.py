"""Shows the ghosts' thinking: the 0/1 map, the lettered graph, the routes, the machine and the table."""

from functools import lru_cache
from itertools import pairwise

from pygame import FRect, Vector2

from jejak import Trace, explain
from jejak.fsm import Transition
from jejak.games.chase import art
from jejak.games.chase.arena import Arena, Tile
from jejak.games.chase.ghosts import Ghost
from jejak.games.chase.rules import Rules
from jejak.games.chase.scene import centre, size_of
from jejak.games.chase.table import Excerpt, excerpt
from jejak.games.window import Canvas, Colour, Diagram, Host, style
from jejak.texts import chase as texts
from jejak.texts import number

MATRIX = FRect(700, 84, 216, 214)
MACHINE = FRect(928, 84, 336, 214)
TABLE = FRect(700, 310, 564, 314)
COLUMNS = 10
PLACES = {"scatter": (0, 0), "chase": (1, 0), "frightened": (1, 0.88), "eaten": (0, 0.88)}


class Search:
    """One ghost's latest search, replayed by the textbook algorithm so that it leaves a table."""

    def __init__(self, arena: Arena, start: Tile, goal: Tile) -> None:
        graph, problem = arena.question(start, goal)
        self.trace: Trace[str] = explain(problem, "dijkstra")
        self.table: Excerpt = excerpt(self.trace, COLUMNS)
        self.settled = {node: graph.nodes[node] for node in self.trace.expanded}


@lru_cache(maxsize=4)
def _search(arena: Arena, question: tuple[Tile, Tile]) -> Search:
    return Search(arena, *question)


def search_of(ghost: Ghost) -> Search:
    return _search(ghost.arena, ghost.question)


def draw_over_maze(canvas: Canvas, rules: Rules, watched: int) -> None:
    for place, ghost in enumerate(rules.ghosts):
        _draw_route(canvas, ghost, art.GHOST_COLOURS[place], (place - 1.5) * 3, 4 if place == watched else 2)
    canvas.stamp(canvas.sprite(size_of(rules), _paint_graph, rules.arena), (0, 0), "topleft")
    ring = canvas.sprite((22, 22), _paint_ring, art.GHOST_COLOURS[watched])
    canvas.stamp_each(ring, map(centre, search_of(rules.ghosts[watched]).settled.values()))
    hidden = [centre((x + 0.3, y - 0.3)) for x, y in rules.sparks & rules.arena.letters.keys()]
    canvas.stamp_each(canvas.sprite((16, 16), art.paint_spark, 2), hidden)


def _draw_route(canvas: Canvas, ghost: Ghost, colour: Colour, shift: float, width: float) -> None:
    """Each ghost has a lane of its own, so that shared corridors show every route."""
    if not ghost.route:
        return
    points = [Vector2(centre(at)) + Vector2(shift) for at in (ghost.position, ghost.ahead, *ghost.route)]
    for start, end in pairwise(points):
        if start.distance_to(end) < 1.5 * art.TILE:  # not across the screen, from one end of a tunnel
            corner = min(start.x, end.x) - width / 2, min(start.y, end.y) - width / 2
            canvas.rect((*corner, abs(end.x - start.x) + width, abs(end.y - start.y) + width), colour)
    canvas.circle(centre(ghost.route[-1]), 15, None, colour, width)


def _paint_ring(canvas: Canvas, colour: Colour) -> None:
    canvas.circle((11, 11), 10.5, None, style.fade(colour, 0.7), 1.5)


def _paint_graph(canvas: Canvas, arena: Arena) -> None:
    """The letters, and beside each corridor of more than one step its length."""
    nodes = arena.junctions.nodes
    for start, end, cost in arena.junctions.edges:
        if cost > 1:
            beside = Vector2(0, -11) if nodes[start][1] == nodes[end][1] else Vector2(11, 0)
            middle = Vector2(centre(nodes[start])).lerp(centre(nodes[end]), 0.5)
            canvas.text(number(cost), middle + beside, 11, style.TEAL, "center", "bold")
    for name, tile in nodes.items():
        canvas.circle(centre(tile), 10, style.fade(style.NIGHT, 0.85), style.LINE)
        canvas.text(name, centre(tile), 11, style.TEXT, "center", "bold", fit=18)


class Panels:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._diagrams: dict[tuple[int, str], Diagram] = {}

    def draw(self, canvas: Canvas, rules: Rules, watched: int) -> None:
        self._draw_matrix(canvas, rules)
        self._draw_machine(canvas, rules, watched)
        self._draw_table(canvas, rules.ghosts[watched], art.GHOST_COLOURS[watched])

    def _draw_matrix(self, canvas: Canvas, rules: Rules) -> None:
        room, grid = canvas.panel(MATRIX, self._host.say(texts.MATRIX)), rules.arena.grid
        cell = min(room.width / grid.width, (room.height + 4) / grid.height)
        inside = canvas.moved((room.centerx - cell * grid.width / 2, room.y - 1), cell / 10)
        inside.stamp(
            inside.sprite((grid.width * 10, grid.height * 10), _paint_matrix, rules.arena), (0, 0), "topleft"
        )
        for walker, colour in zip(
            (*rules.ghosts, rules.player), (*art.GHOST_COLOURS, style.GOLD), strict=True
        ):
            inside.rect((walker.nearest[0] * 10, walker.nearest[1] * 10, 10, 10), colour, 3)

    def _draw_machine(self, canvas: Canvas, rules: Rules, watched: int) -> None:
        say, ghost = self._host.say, rules.ghosts[watched]
        if (key := (rules.level, self._host.language)) not in self._diagrams:
            arrows = [(each.source or "", each.to, self._cause(each)) for each in rules.machine.transitions]
            self._diagrams[key] = Diagram(PLACES, arrows)
        self._diagrams[key].draw(
            canvas,
            canvas.panel(MACHINE, say(texts.MACHINE, name=ghost.temper.name)),
            ghost.state,
            previous=ghost.agent.log[-1].source if ghost.agent.log else None,
            tokens=[
                (each.state, colour) for each, colour in zip(rules.ghosts, art.GHOST_COLOURS, strict=True)
            ],
            names={state: say(name) for state, name in texts.STATES.items()},
            colour=art.GHOST_COLOURS[watched],
        )

    def _cause(self, transition: Transition) -> str:
        if transition.after:
            return self._host.say(texts.AFTER, seconds=number(transition.after))
        return self._host.say(texts.CAUSES[transition.event or transition.label])

    def _draw_table(self, canvas: Canvas, ghost: Ghost, colour: Colour) -> None:
        say, search = self._host.say, search_of(ghost)
        route = search.trace.route
        room = canvas.panel(TABLE, say(texts.TABLE, name=ghost.temper.name))
        summary = say(texts.SHOWN, shown=len(search.table.rows), steps=len(search.trace))
        canvas.text(summary, (room.right, room.y - 24), 12, style.MUTED, "topright")
        sheet = canvas.sprite(
            (room.width, 226), _paint_table, search, colour, say(texts.STEP), background=style.PANEL
        )
        canvas.stamp(sheet, room.topleft, "topleft")
        way = say(texts.ROUTE, cost=number(route.cost), nodes=" ".join(route))
        canvas.text(way, (room.x, room.y + 231), 14, colour, face="bold", fit=room.width)
        canvas.text(say(texts.LEGEND), (room.x, room.y + 253), 11, style.MUTED, fit=room.width)


def _paint_matrix(canvas: Canvas, arena: Arena) -> None:
    for y, row in enumerate(arena.junctions.matrix(wall=1).tolist()):
        for x, digit in enumerate(row):
            if digit:
                canvas.rect((x * 10, y * 10, 10, 10), style.RAISED)
            canvas.text(
                digit, (x * 10 + 5, y * 10 + 5), 9.5, style.TEXT if digit else style.MUTED, "center", "mono"
            )


def _paint_table(canvas: Canvas, search: Search, colour: Colour, step_heading: str) -> None:
    left, width, height = 66, 47, 20.5
    route = set(search.trace.route)
    canvas.text(step_heading, (0, height / 2), 12, style.MUTED, "midleft")
    for place, node in enumerate(search.table.columns):
        at = left + (place + 0.5) * width, height / 2
        canvas.text(node, at, 13, colour if node in route else style.TEXT, "center", "bold")
    for line, row in enumerate(search.table.rows, start=1):
        y = (line + 0.5) * height
        canvas.text(row.step, (20, y), 12, style.MUTED, "midright")
        canvas.text(row.node, (32, y), 13, colour if row.node in route else style.TEXT, "midleft", "bold")
        for place, (node, cell) in enumerate(zip(search.table.columns, row.cells, strict=True)):
            box = FRect(left + place * width + 1, y - height / 2 + 1, width - 2, height - 2)
            if cell is None:
                canvas.text("∞", box.center, 13, style.LINE, "center")
                continue
            ink = style.FRONTIER if cell.changed else style.MUTED if cell.settled else style.TEXT
            if node == row.node:
                canvas.rect(box, colour, 4)
                ink = style.NIGHT
            elif cell.settled:
                canvas.rect(box, style.mix(style.PANEL, style.RAISED, 0.6), 4)
            canvas.text(f"{number(cell.distance)} {cell.via}".strip(), box.center, 12, ink, "center")
