"""The AI view's panels: the search's counts, and the two state machines with their states lit."""

import math

from pygame import FRect

from jejak.fsm import Agent
from jejak.games.maze.rules.hints import Wave
from jejak.games.maze.rules.sentry import machine
from jejak.games.maze.rules.world import World
from jejak.games.maze.view.cast import mood_ink
from jejak.games.maze.view.hud import GLASS
from jejak.games.window import Canvas, Diagram, Host, style
from jejak.texts import maze_game as texts

MOST_TOKENS = 6
PLACES = {
    "patrol": (0, 0),
    "search": (1, 0),
    "chase": (0.5, 0.36),
    "retreat": (0, 0.68),
    "attack": (1, 0.68),
    "fire": (0.5, 1),
}
SENTRY = Diagram(
    PLACES, [(each.source, each.to, "") for each in machine().transitions if each.source], (74, 24)
)


def draw_search(canvas: Canvas, host: Host, wave: Wave, box: FRect) -> None:
    room = canvas.panel(box, host.say(texts.SEARCH_DONE if wave.arrived else texts.SEARCH), GLASS)
    counts = (
        (texts.DEPTH, wave.depth, style.TEXT),
        (texts.FRONTIER, len(wave.levels[wave.depth]), style.FRONTIER),
        (texts.VISITED, len(wave.depths), style.VISITED),
    )
    for column, (label, count, colour) in enumerate(counts):
        canvas.stat(host.say(label), count, (room.x + column * room.width * 0.31, room.y - 2), colour, 22)


def draw_machines(canvas: Canvas, host: Host, world: World, flow: Agent) -> None:
    room = canvas.panel(FRect(16, 84, 270, 252), host.say(texts.SENTRY_MACHINE), GLASS)
    nearest = sorted(world.sentries, key=lambda sentry: math.dist(sentry.tile, world.runner.tile))
    tokens = [(sentry.agent.state, mood_ink(sentry)) for sentry in nearest[:MOST_TOKENS]]
    names = {state: host.say(name) for state, name in texts.STATES.items()}
    SENTRY.draw(canvas, room, tokens=tokens, names=names)
    room = canvas.panel(FRect(16, 346, 270, 106), host.say(texts.FLOW_MACHINE), GLASS)
    for index, (state, name) in enumerate(texts.FLOW.items()):
        pill, lit = FRect(room.x + index % 3 * 82, room.y + index // 3 * 32, 78, 26), state == flow.state
        canvas.rect(pill, style.GOLD if lit else style.RAISED, 13)
        canvas.text(host.say(name), pill.center, 13, style.NIGHT if lit else style.TEXT, "center", "bold", 70)
