"""A state machine drawn over a game, with its current state lit."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from jejak.games.window import style
from jejak.games.window.canvas import Canvas
from jejak.games.window.style import Box, Colour, Point

NODE = (92, 28)
LOOP = 10
CURVE_POINTS = 32
BENDS = (0, 16, -16, 34, -34, 56, -56, 84, -84, 120, -120)


class _Layout(NamedTuple):
    nodes: dict[str, FRect]
    curves: dict[tuple[str, str], list[Vector2]]


class Diagram:
    """`places` puts each state between (0, 0) and (1, 1). `arrows` are (source, target, label).

    Arrows bend round the states in their way. A label shows while its source is the current state.
    """

    def __init__(
        self, places: Mapping[str, Point], arrows: Iterable[tuple[str, str, str]], node: Point = NODE
    ) -> None:
        self.places = dict(places)
        self.labels: dict[tuple[str, str], str] = {}
        for source, target, label in arrows:
            known = self.labels.get((source, target))
            self.labels[source, target] = f"{known} | {label}" if known else label
        self._node = node
        self._layout = lru_cache(maxsize=4)(self._lay_out)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        current: str | None = None,
        *,
        previous: str | None = None,
        tokens: Sequence[tuple[str, Colour]] = (),
        names: Mapping[str, str] | None = None,
        colour: Colour = style.GOLD,
        labels: bool = True,
    ) -> None:
        """Light `current`, and the arrow from `previous`. Each token is a dot on a state, for one agent."""
        size = box[2], box[3]
        layout, inside = self._layout(size), canvas.moved((box[0], box[1]))
        inside.stamp(inside.sprite(size, self._paint_arrows, size), (0, 0), "topleft")
        for (source, target), curve in layout.curves.items():
            if (source, target) == (previous, current):
                inside.arrow(curve, colour, 2.5)
            elif source == current:
                inside.arrow(curve, style.TEAL, 1.5, 8)
        for state, node in layout.nodes.items():
            lit = state == current
            if lit:
                inside.rect(node.inflate(10, 10), style.fade(colour, 0.25), node.height)
            inside.rect(node, colour if lit else style.RAISED, node.height, None if lit else style.LINE)
            name, ink = (names or {}).get(state, state), style.NIGHT if lit else style.TEXT
            inside.text(name, node.center, 13, ink, "center", "bold", node.width - 12)
            here = [shade for place, shade in tokens if place == state]
            for place, shade in enumerate(here):
                at = node.centerx + 13 * (place - (len(here) - 1) / 2), node.top - 1
                inside.circle(at, 6, shade, style.NIGHT, 1.5)
        if labels:
            self._draw_labels(inside, layout, current, FRect((0, 0), size))

    def _draw_labels(self, canvas: Canvas, layout: _Layout, current: str | None, room: FRect) -> None:
        taken = list(layout.nodes.values())
        for (source, target), curve in layout.curves.items():
            if source == current and (label := self.labels[source, target]):
                size = min(canvas.text_width(label, 11) + 8, room.width), 16
                spots = sorted(range(len(curve)), key=lambda place: abs(place - len(curve) / 2))
                tags = [FRect((0, 0), size).move_to(center=curve[place]).clamp(room) for place in spots]
                tags += [tag.move(0, shift).clamp(room) for shift in (-22, 22) for tag in tags]
                if source == target:
                    tags = [tags[0].move_to(midright=(min(at.x for at in curve) - 4, curve[4].y)).clamp(room)]
                tag = min(tags, key=lambda tag: len(tag.collidelistall(taken)))
                taken.append(tag)
                canvas.rect(tag, style.fade(style.NIGHT, 0.9), 5)
                canvas.text(label, tag.center, 11, style.TEAL, "center", fit=tag.width - 4)

    def _paint_arrows(self, canvas: Canvas, size: tuple[float, float]) -> None:
        for curve in self._layout(size).curves.values():
            canvas.arrow(curve, style.mix(style.LINE, style.MUTED, 0.3), 1.5, 8)

    def _lay_out(self, size: tuple[float, float]) -> _Layout:
        width, height = self._node[0], self._node[1]
        nodes = {
            state: FRect(
                6 + at[0] * (size[0] - width - 12), 8 + at[1] * (size[1] - height - 16), width, height
            )
            for state, at in self.places.items()
        }
        room = FRect((0, 0), size)
        return _Layout(nodes, {ends: self._route(nodes, *ends, room) for ends in self.labels})

    def _route(self, nodes: dict[str, FRect], source: str, target: str, room: FRect) -> list[Vector2]:
        start, end = nodes[source], nodes[target]
        if source == target:
            return _loop(start, below=start.bottom + 2 * LOOP < room.bottom)
        others = [node.inflate(12, 12) for state, node in nodes.items() if state not in (source, target)]
        # Two arrows between one pair each bend to their own left, which keeps them apart.
        bends = [bend for bend in BENDS if bend > 0] if (target, source) in self.labels else BENDS

        def clashes(curve: list[Vector2]) -> int:
            return sum(
                not room.collidepoint(at) or any(node.collidepoint(at) for node in others) for at in curve
            )

        return min((_curve(start, end, bend) for bend in bends), key=clashes)


def _loop(node: FRect, *, below: bool) -> list[Vector2]:
    side = 1 if below else -1
    centre = Vector2(node.right - 22, node.centery + side * (node.height / 2 + LOOP - 2))
    return [centre + Vector2(LOOP, 0).rotate(side * (-45 + 18 * step)) for step in range(16)]


def _curve(start: FRect, end: FRect, bend: float) -> list[Vector2]:
    """The part of an arc between two nodes that lies outside both."""
    first, last = Vector2(start.center), Vector2(end.center)
    pull = first.lerp(last, 0.5) + (last - first).normalize().rotate(-90) * bend * 1.5
    shares = [step / (4 * CURVE_POINTS) for step in range(4 * CURVE_POINTS + 1)]
    points = [first.lerp(pull, share).lerp(pull.lerp(last, share), share) for share in shares]
    ends = start.inflate(4, 5), end.inflate(4, 5)
    outside = [point for point in points if not any(node.collidepoint(point) for node in ends)]
    return [*outside[:-1:8], outside[-1]] if len(outside) > 1 else [first, last]
