"""The AI view: the search for the last guess, growing one step at a time."""

from pygame import FRect, Vector2

from jejak import explain
from jejak.games.window import Box, Canvas, Colour, Host, ease, style
from jejak.games.words.layout import columns
from jejak.search import Node
from jejak.texts import words_game as texts
from jejak.words import Spelling, letter_problem, level_sizes

WIDEST = 24  # nodes in a row that can still be read
SECONDS = 3.5  # for the longest search
_ROOT = "Ø"  # the font has no sign for the empty set
_DROPPED = style.mix(style.PANEL, style.RED, 0.5)


class GrowingTree:
    def __init__(self, tiles: str, guess: str) -> None:
        self.guess = guess
        self.trace = explain(letter_problem(tiles, guess, merge=True), "bfs")
        if not (problem := letter_problem(tiles, guess)).notes:
            apart = explain(problem, "bfs")
            self.trace = apart if max(level_sizes(apart), default=0) <= WIDEST else self.trace
        steps = self.trace.steps
        self._queues = list(self.trace.frontiers())
        self._taken_at = {step.node: index for index, step in enumerate(steps)}
        self._queued = {child.node for step in steps for child in step.children if child.fate.enters}
        self._route = set(steps[-1].node.path()) if self.trace else set()
        self._rows = self._arrange()
        self._width = min(WIDEST, 2 * max(map(len, self._rows)))
        self._columns = columns(self._rows, self._width)
        self._pace = max(2.5, len(steps) / SECONDS)
        self.progress = 0.0  # in steps

    def _arrange(self) -> list[list[Node[Spelling]]]:
        """The nodes to draw on each level. Short of room, only the first parent shows what it dropped."""
        children = {step.node: [child.node for child in step.children] for step in self.trace.steps}
        rows = [[self.trace.steps[0].node]]
        while every := [child for node in rows[-1] for child in children.get(node, [])]:
            shown = self._queued.intersection(every)
            first = next(children[node] for node in rows[-1] if children.get(node))
            shown = next(each for each in (set(every), shown.union(first), shown) if len(each) <= WIDEST)
            if not shown:
                break
            rows.append(sorted(shown, key=lambda node: node.state.positions))
        return rows

    @property
    def grown(self) -> bool:
        return self.progress >= len(self.trace)

    def update(self, dt: float) -> None:
        self.progress = min(len(self.trace), self.progress + dt * self._pace)

    def draw(self, canvas: Canvas, box: Box, host: Host) -> None:
        room = canvas.panel(box, host.say(texts.TREE, guess=self.guess))
        step = min(int(self.progress), len(self.trace) - 1)
        _draw_legend(canvas, room, host)
        self._draw_nodes(canvas, FRect(room.x, room.y, room.width, room.height - 46), step)
        self._draw_queue(canvas, FRect(room.x, room.bottom - 42, room.width, 22), step, host)
        sentence = self.trace.sentence(step, host.language).replace("∅", _ROOT)
        canvas.text(sentence, (room.x, room.bottom - 6), 14, style.TEXT, "midleft", fit=room.width)

    def _draw_nodes(self, canvas: Canvas, room: FRect, step: int) -> None:
        pitch = min(52, room.height / len(self._rows))
        middle, gap = room.centerx + 12, min(48, (room.width - 24) / self._width)
        places: dict[Node[Spelling], Vector2] = {}
        for depth, row in enumerate(self._rows):
            y = room.y + pitch * (depth + 0.5)
            if depth:
                canvas.text(depth, (room.x, y), 12, style.MUTED, "midleft")
            for node in row:
                place = Vector2(middle + gap * self._columns[node], y)
                if node.parent is None:
                    places[node] = place
                elif (age := self.progress - self._taken_at[node.parent]) > 0:
                    places[node] = places[node.parent].lerp(place, ease(age * 1.6))
        for node, place in places.items():
            if node.parent:
                on_route = self.grown and node in self._route
                colour = style.ROUTE if on_route else style.MUTED if node in self._queued else style.RAISED
                canvas.line([places[node.parent], place], colour, 3 if on_route else 1)
        for node, place in reversed(places.items()):
            kept = node.parent is None or node in self._queued
            _chip(
                canvas,
                node.action or _ROOT,
                place,
                self._colour(node, step) if kept else None,
                min(20, pitch - 4),
            )

    def _colour(self, node: Node[Spelling], step: int) -> Colour:
        if self.grown and node in self._route:
            return style.ROUTE
        taken = self._taken_at.get(node, step + 1)
        return style.FRONTIER if taken > step else style.VISITED if taken < step else style.CURRENT

    def _draw_queue(self, canvas: Canvas, room: FRect, step: int, host: Host) -> None:
        x = canvas.text(host.say(texts.QUEUE).upper(), room.midleft, 12, style.MUTED, "midleft", "bold").right
        for index, node in enumerate(queue := self._queues[step]):
            label = self.trace.problem.label(node.state)
            width = canvas.text_width(label, 12, "bold") + 10
            if x + width > room.right - 44:
                canvas.text(f"+{len(queue) - index}", (x + 8, room.centery), 13, style.FRONTIER, "midleft")
                break
            _chip(canvas, label, Vector2(x + 6 + width / 2, room.centery), style.FRONTIER, 20, width)
            x += width + 6


def _chip(
    canvas: Canvas, label: str, at: Vector2, fill: Colour | None, height: float, width: float = 28
) -> None:
    """A node; one with no `fill` was dropped."""
    box = (round(at.x - width / 2), round(at.y - height / 2), width, height)
    canvas.rect(box, fill or style.PANEL, 6, None if fill else _DROPPED)
    canvas.text(
        label,
        at,
        12,
        style.NIGHT if fill else style.mix(_DROPPED, style.TEXT, 0.3),
        "center",
        "bold",
        width - 2,
    )


def _draw_legend(canvas: Canvas, room: FRect, host: Host) -> None:
    x, y = room.right, room.y - 16
    for kind, colour in (("dropped", _DROPPED), ("visited", style.VISITED), ("queued", style.FRONTIER)):
        x = canvas.text(host.say(texts.LEGEND[kind]), (x, y), 12, style.MUTED, "midright").left - 10
        canvas.circle((x, y), 5, colour)
        x -= 18


def draw_no_tree(canvas: Canvas, box: Box, host: Host) -> None:
    room = canvas.panel(box, host.say(texts.NO_TREE))
    canvas.paragraph(
        host.say(texts.TREE_NOTE), (room.centerx, room.centery - 50), 520, 17, style.MUTED, "midtop"
    )
