"""The machine at work: its diagram, the facts that it reads and its latest moves."""

from collections.abc import Sequence

from pygame import FRect

from jejak.games.quest.rules.story import Story
from jejak.games.quest.rules.terrain import Tile
from jejak.games.quest.rules.world import World
from jejak.games.quest.view.themes import TILE
from jejak.games.window import Canvas, Diagram, Host, style
from jejak.texts import LANGUAGES
from jejak.texts import quest as texts

LEFT = 780
DIAGRAM = FRect(LEFT + 8, 8, style.WIDTH - LEFT - 16, 424)
FACTS = FRect(DIAGRAM.x, 438, DIAGRAM.width, 92)
MOVES = FRect(DIAGRAM.x, 536, DIAGRAM.width, 98)
PLACES = {
    "LevelAwal": (1, 0),
    "Diam": (0.36, 0),
    "Jalan": (0.42, 0.41),
    "Kotak": (0.78, 0.23),
    "Soal": (0.8, 0.57),
    "Menembak": (0, 0.23),
    "Lari": (0.36, 0.82),
    "Musuh": (0, 0.6),
    "NextLevel": (1, 0.82),
    "GameOver": (0.68, 1),
    "any": (0.05, 1),
}


class Panels:
    def __init__(self, host: Host, story: Story) -> None:
        self._host = host
        moves = story.agent.machine.transitions
        self._diagrams = {
            language: Diagram(
                PLACES, [(each.source or "any", each.to, each.caption(language)) for each in moves], (86, 28)
            )
            for language in LANGUAGES
        }
        self._moves = {(each.source, each.to, each.label): each for each in moves}

    def draw(self, canvas: Canvas, story: Story) -> None:
        say, agent, log = self._host.say, story.agent, story.agent.log
        room = canvas.panel(DIAGRAM, say(texts.MACHINE))
        name = canvas.text(agent.state, room.topleft, 18, style.GOLD, face="bold")
        canvas.text(say(texts.STATES[agent.state]), (name.right + 10, name.centery + 1), 15, anchor="midleft")
        canvas.text(
            f"{agent.clock:.1f} s", (room.right, name.centery + 1), 14, style.MUTED, "midright", "mono"
        )
        moves = [self._moves.get(key) or self._moves[None, *key[1:]] for key in (move[1:] for move in log)]
        self._diagrams[self._host.language].draw(
            canvas,
            (room.x - 4, room.y + 30, room.width + 8, room.height - 26),
            agent.state,
            previous=(moves[-1].source or "any") if moves else None,
            names={"any": say(texts.ANY_STATE)},
        )
        self._draw_facts(canvas, story)
        room = canvas.panel(MOVES, say(texts.MOVES))
        for row, (move, transition) in enumerate(list(zip(log, moves, strict=True))[:-4:-1]):
            y, colour = room.y + 7 + row * 19, style.MUTED if row else style.TEXT
            canvas.text(f"{move.time:.1f}", (room.x + 40, y), 12, style.MUTED, "midright", "mono")
            canvas.text(f"{move.source} → {move.target}", (room.x + 52, y), 13, colour, "midleft", "bold")
            trigger = transition.caption(self._host.language)
            canvas.text(trigger, (room.x + 226, y), 13, style.TEAL, "midleft", fit=room.width - 226)

    def _draw_facts(self, canvas: Canvas, story: Story) -> None:
        room = canvas.panel(FACTS, self._host.say(texts.FACTS))
        for place, fact in enumerate(story.agent.machine.facts):
            value = getattr(story, fact)
            chip = FRect(room.x + place % 5 * 92, room.y - 2 + place // 5 * 27, 88, 23)
            canvas.rect(chip, style.TEAL if value is True else style.RAISED, 11)
            ink = style.NIGHT if value is True else style.MUTED if value is False else style.TEXT
            canvas.text(
                fact if isinstance(value, bool) else f"{fact} {value}", chip.center, 13, ink, "center", "bold"
            )


def draw_over_level(canvas: Canvas, host: Host, world: World, route: Sequence[Tile]) -> None:
    """Each enemy's own state, the sling's target, and the route that the computer plays by."""
    for x, y in route:
        canvas.circle(((x + 0.5) * TILE, y * TILE + 5), 5, style.ROUTE, style.NIGHT, 1.5)
    for foe in world.awake:
        state = host.say(texts.FOE_STATES[foe.agent.state])
        tag = FRect(0, 0, canvas.text_width(state, 12, "bold") + 14, 19).move_to(
            midtop=(foe.x * TILE, foe.y * TILE + 14)
        )
        canvas.rect(tag, style.CURRENT if foe.hunting else style.RAISED, 9)
        canvas.text(state, tag.center, 12, style.NIGHT if foe.hunting else style.TEXT, "center", "bold")
    if target := world.target:
        canvas.circle(
            [part * TILE for part in target.centre], target.width * TILE * 0.8, None, style.FRONTIER, 2.5
        )
