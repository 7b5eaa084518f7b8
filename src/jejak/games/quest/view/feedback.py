"""The sound and the sparks of everything that happens."""

from typing import NamedTuple

from jejak.games.quest.rules.world import Happening
from jejak.games.quest.view import ink, land
from jejak.games.quest.view.scene import SHAKE_SECONDS, WATER, Scene
from jejak.games.quest.view.themes import TILE
from jejak.games.window import Colour, Host, Note, Sound, melody, sounds, style


class Cue(NamedTuple):
    sound: Sound
    colour: Colour = style.WHITE
    sparks: int = 0


_DRIP = (Note(1100, 0.06, "sine", 0.12, slide_to=1900),)
CUES = {
    "jump": Cue(sounds.JUMP),
    "land": Cue(sounds.STEP, style.TEXT, 5),
    "bounce": Cue((Note(140, 0.35, "triangle", 0.45, slide_to=760),), style.RED, 8),
    "shoot": Cue(
        (Note(240, 0.07, "triangle", 0.35, slide_to=120), Note(2400, 0.1, "noise", 0.14, slide_to=900))
    ),
    "drip": Cue(_DRIP, WATER, 6),
    "splat": Cue((Note(500, 0.1, "noise", 0.2, slide_to=150),), ink.INK, 8),
    "lob": Cue((Note(170, 0.14, "sine", 0.4, slide_to=420),)),
    "notice": Cue(melody(14, 19, step=0.05, wave="square", volume=0.08)),
    "hit": Cue((Note(420, 0.09, "sine", 0.4, slide_to=180),), ink.SHINE, 6),
    "washed": Cue((*sounds.HIT, *_DRIP), ink.INK, 22),
    "crates": Cue((Note(800, 0.18, "noise", 0.14, slide_to=200),), land.WOOD, 10),
    "plank": Cue((Note(600, 0.12, "noise", 0.16, slide_to=250),), land.DARK_WOOD, 4),
    "hurt": Cue(sounds.HURT, style.RED, 14),
    "splash": Cue((Note(2600, 0.5, "noise", 0.4, slide_to=300),), WATER, 26),
    "heart": Cue(sounds.PICKUP, style.RED, 12),
    "lantern": Cue(melody(12, 19, 24, step=0.08), style.GOLD, 20),
    "box": Cue((Note(150, 0.1, "triangle", 0.5), Note(150, 0.1, "triangle", 0.5, at=0.16))),
    "right": Cue(sounds.RIGHT),
    "wrong": Cue(sounds.WRONG),
    "cleared": Cue(tuple(note._replace(at=note.at + 0.6) for note in sounds.LEVEL), style.GOLD, 30),
}
# Each star strikes the next note of a five-note scale.
STARS = [
    Cue(melody(pitch, step=0.06, volume=0.18), style.GOLD, 5) for pitch in (19, 21, 24, 26, 28, 26, 24, 21)
]


def show(happening: Happening, scene: Scene, host: Host) -> None:
    world, (x, y) = scene.story.world, happening.place
    cue = STARS[-len(world.stars) % len(STARS)] if happening.kind == "star" else CUES[happening.kind]
    host.play(cue.sound, pan=max(-0.7, min(0.7, (x - world.hero.x) / 14)))
    scene.effects.burst(
        (x * TILE, y * TILE - 8), cue.colour, cue.sparks, 90 + 7 * cue.sparks, 3 + cue.sparks / 8
    )
    if happening.points >= 50 and happening.kind != "right":
        scene.effects.float_text(f"+{happening.points}", (x * TILE, y * TILE - 70), style.WHITE, 20)
    if happening.kind in ("hurt", "splash"):
        scene.shaking = SHAKE_SECONDS
