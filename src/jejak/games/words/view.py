"""Where everything stands and how it moves: the lanterns, the word being spelt, and the board."""

from dataclasses import dataclass
from math import ceil, sin
from random import Random

from pygame import FRect, Vector2

from jejak.games.window import Canvas, Colour, Effects, Host, Point, approach, ease, style
from jejak.games.words import art
from jejak.games.words.rules import Match, Phase
from jejak.texts import words_game as texts
from jejak.words import capital

SCENE = FRect(16, 12, 820, 616)
SKY = FRect(28, 80, 796, 310)
BOARD = FRect(848, 12, 416, 436)
EXTRAS = FRect(848, 460, 416, 120)
SPELLING_Y, MESSAGE_Y, ROPE_Y = 420, 456, 462
HURRY = 10  # seconds


@dataclass
class _Light:
    """A sky lantern, on its way from the word that lit it to its place in the sky."""

    start: Vector2
    end: Vector2
    size: float
    age: float = 0


class View:
    def __init__(self, host: Host, match: Match) -> None:
        self.host, self.match = host, match
        self.effects = Effects()
        self.clock = self.shake = self._shown_share = 0.0
        self._lights: list[_Light] = []
        self._dice = Random(host.seed)
        self.begin_level()

    def begin_level(self) -> None:
        self._xs = [SCENE.centerx] * len(self.match.tiles)  # they slide out along the rope
        self._swing = [0.0] * len(self._xs)
        self._papers = [art.PAPERS[place % len(art.PAPERS)] for place in range(len(self._xs))]
        self._found_at: dict[str, float] = {}
        self.slots = _lay_out(
            self.match.stage.board, FRect(BOARD.x + 14, BOARD.y + 38, BOARD.w - 28, BOARD.h - 50)
        )

    def lantern_box(self, place: int) -> FRect:
        count = len(self.match.tiles)
        pitch = min(88, (SCENE.width - 30) / count)
        x = SCENE.centerx + pitch * (place - (count - 1) / 2)
        return FRect(x - pitch / 2, _rope(x), pitch, 92)

    def reorder(self, order: list[int]) -> None:
        self._xs, self._papers = [self._xs[old] for old in order], [self._papers[old] for old in order]

    def nudge(self, place: int) -> None:
        self._swing[place] = 1

    def celebrate(self, word: str, score: int) -> None:
        start = Vector2(SCENE.centerx, SPELLING_Y)
        end = Vector2(
            self._dice.uniform(SKY.left + 20, SKY.right - 20), self._dice.uniform(SKY.top + 14, 270)
        )
        self._lights.append(_Light(start, end, 4 + 2.6 * len(word)))
        self._found_at[word] = self.clock
        self.effects.burst(start, style.GOLD, 6 * len(word), 220)
        self.effects.float_text(f"+{score}", (start.x + 26 * len(word) + 36, start.y), size=26)

    def update(self, dt: float) -> None:
        self.clock += dt
        self.shake = max(0, self.shake - 2.5 * dt)
        stage = self.match.stage
        self._shown_share = approach(self._shown_share, min(1, stage.round.score / stage.goal), dt, 6)
        self._xs = [approach(x, self.lantern_box(place).centerx, dt, 8) for place, x in enumerate(self._xs)]
        self._swing = [approach(swing, 0, dt, 3) for swing in self._swing]
        for light in self._lights:
            light.age += dt
        self.effects.update(dt)

    def draw_scene(self, canvas: Canvas, used: list[int | None]) -> None:
        lake = canvas.sprite(SCENE.size, art.paint_lake, *SCENE.size, background=style.NIGHT)
        canvas.stamp(lake, SCENE.topleft, "topleft")
        for index, light in enumerate([] if self.host.ai_view else self._lights):
            risen = ease(light.age / 3.5)
            drift = Vector2(7 * sin(self.clock * 0.5 + index), 4 * sin(self.clock * 0.7 + 2 * index))
            art.draw_sky_lantern(canvas, light.start.lerp(light.end, risen) + drift, light.size * (2 - risen))
        self._draw_lanterns(canvas, used)
        self._draw_status(canvas)

    def _draw_lanterns(self, canvas: Canvas, used: list[int | None]) -> None:
        knots = [SCENE.x + SCENE.width * step / 24 for step in range(25)]
        canvas.line([(x, _rope(x)) for x in knots], (132, 100, 100), 1)
        small = canvas.moved((0, 0), min(1, self.lantern_box(0).width / 80))
        zoom = small.scale / canvas.scale
        dark = self.match.phase is not Phase.PLAYING and not self.match.stage.reached
        for place, (tile, x) in enumerate(zip(self.match.tiles, self._xs, strict=True)):
            lit = place not in used and not dark
            angle = 2 * sin(self.clock * 1.3 + place) + 14 * self._swing[place] * sin(self._swing[place] * 12)
            centre = Vector2(x, _rope(x)) + Vector2(0, art.LANTERN[1] * zoom / 2).rotate(angle)
            if lit:
                hovered = self.lantern_box(place).collidepoint(self.host.mouse)
                canvas.glow(centre - (0, 4), 62, (255, 160, 70, 144 if hovered else 72))
            lantern = small.sprite(art.LANTERN, art.paint_lantern, capital(tile), self._papers[place], lit)
            canvas.stamp(lantern, centre, angle=angle)
            if self.host.ai_view:
                badge = centre + Vector2(26, 28) * zoom
                canvas.circle(badge, 10, style.NIGHT, style.FRONTIER)
                canvas.text(place + 1, badge, 12, style.FRONTIER, "center", "bold")

    def _draw_status(self, canvas: Canvas) -> None:
        match, say, stage = self.match, self.host.say, self.match.stage
        canvas.stat(say(texts.LEVEL), f"{match.index + 1}/{len(match.stages)}", (36, 22))
        canvas.stat(say(texts.SCORE), match.score, (126, 22), style.GOLD)
        colour = style.GREEN if stage.reached else style.GOLD
        canvas.text(say(texts.LIGHT, points=stage.round.score, goal=stage.goal), (236, 24), 15, face="bold")
        canvas.bar((236, 52, 470, 12), round(self._shown_share * 235) / 235, colour)
        minutes, seconds = divmod(ceil(match.seconds), 60)
        late = match.timed and match.seconds <= HURRY
        canvas.stat(
            say(texts.TIME),
            f"{minutes}:{seconds:02}" if match.timed else "∞",
            (744, 22),
            style.RED if late else style.TEXT,
        )

    def draw_spelling(self, canvas: Canvas, typed: str, lacking: list[bool]) -> None:
        left = SCENE.centerx - 26 * len(typed) + 12 * self.shake * sin(self.shake * 28)
        for index, (letter, lacks) in enumerate(zip(typed, lacking, strict=True)):
            box = FRect(left + 52 * index + 3, SPELLING_Y - 23, 46, 46)
            canvas.rect(box, style.RED if lacks else (255, 240, 204), 10)
            canvas.text(capital(letter), box.center, 28, art.INK, "center", "bold")
        if self.match.phase is Phase.PLAYING and self.clock % 1 < 0.6:
            canvas.rect((left + 52 * len(typed) + 2, SPELLING_Y - 17, 3, 34), style.GOLD)

    def draw_message(self, canvas: Canvas, message: str, colour: Colour) -> None:
        canvas.text(message, (SCENE.centerx, MESSAGE_Y), 16, colour, "center", fit=SCENE.width - 120)

    def draw_board(self, canvas: Canvas) -> None:
        stage, say = self.match.stage, self.host.say
        count = len(stage.board)
        canvas.panel(BOARD, say(texts.BOARD, found=count - len(stage.missed), count=count))
        for word, slot in self.slots.items():
            self._draw_slot(canvas, word, slot)
        room = canvas.panel(EXTRAS, say(texts.EXTRAS, count=len(stage.extras)))
        listed = ", ".join(reversed(stage.extras)) or say(texts.EXTRAS_NOTE)
        for row, line in enumerate(canvas.wrap(listed, room.width, 15)[:3]):
            canvas.text(line, (room.x, room.y + 22 * row), 15, style.TEAL if stage.extras else style.MUTED)

    def _draw_slot(self, canvas: Canvas, word: str, slot: FRect) -> None:
        game, over = self.match.stage.round, self.match.phase is not Phase.PLAYING
        hovered = not over and slot.collidepoint(self.host.mouse)
        for index, letter in enumerate(word):
            fill = style.LINE if hovered else style.RAISED
            ink: Colour | None = None
            if word in game.found and (age := self.clock - self._found_at.get(word, -9) - 0.06 * index) >= 0:
                fill, ink = style.mix(style.WHITE, style.GOLD, round(age * 8) / 4), art.INK
            elif over and word not in game.found:
                ink = style.PINK
            elif index < game.revealed[word]:
                ink = style.TEAL
            side = slot.height
            cell = FRect(slot.x + index * side, slot.y, side - 2, side - 2)
            canvas.rect(cell, fill, 5)
            if ink:
                canvas.text(capital(letter), cell.center, side * 0.58, ink, "center", "bold")

    def word_at(self, point: Point) -> str | None:
        return next((word for word, slot in self.slots.items() if slot.collidepoint(point)), None)

    def lantern_at(self, point: Point) -> int | None:
        places = range(len(self.match.tiles))
        return next((place for place in places if self.lantern_box(place).collidepoint(point)), None)


def _rope(x: float) -> float:
    return ROPE_Y + 14 * (1 - ((x - SCENE.centerx) / (SCENE.width / 2)) ** 2)


def _lay_out(words: list[str], room: FRect) -> dict[str, FRect]:
    """The words in lines, with the largest cells at which they all fit."""
    slots: dict[str, FRect] = {}
    for side in range(36, 9, -1):
        x, y = room.topleft
        for word in words:
            if x > room.x and x + side * len(word) > room.right:
                x, y = room.x, y + side * 1.3
            slots[word] = FRect(x, y, side * len(word), side)
            x += side * (len(word) + 0.6)
        if all(map(room.contains, slots.values())):
            break
    return slots
