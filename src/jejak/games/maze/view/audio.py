"""What each event of the rules sounds like, and from which side."""

import math

from jejak.games.maze.rules.level import MUD, STONE, WATER, bearing
from jejak.games.maze.rules.world import Happening, World
from jejak.games.window import Host, Note, Sound, sounds

FOOTSTEPS: dict[float, Sound] = {
    STONE: sounds.STEP,
    WATER: (Note(2600, 0.2, "noise", 0.22, slide_to=900), Note(500, 0.08, "sine", 0.15, 0.03, 900)),
    MUD: (Note(240, 0.2, "noise", 0.35, slide_to=90), Note(110, 0.12, "sine", 0.3, 0.06, 210)),
}
SOUNDS: dict[Happening, Sound] = {
    "jump": sounds.JUMP,
    "shot": sounds.SHOOT,
    "empty": sounds.CLICK,
    "hit": sounds.HIT,
    "destroyed": (Note(900, 0.7, "noise", 0.55, slide_to=60), Note(110, 0.6, "bell", 0.6, slide_to=55)),
    "alarm": sounds.ALERT,
    "bolt": (Note(240, 0.3, "triangle", 0.4, slide_to=620), Note(1200, 0.2, "noise", 0.15)),
    "spark": (Note(2200, 0.1, "noise", 0.2, slide_to=500),),
    "hurt": sounds.HURT,
    "ammo": sounds.PICKUP,
    "health": sounds.PICKUP,
    "gem": sounds.RIGHT,
}


def play_events(host: Host, world: World, side: float | None = None) -> None:
    """Sound the last tick. `side` puts everything on the left (-1) or the right (1)."""
    runner = world.runner
    for kind, at in world.events:
        sound = FOOTSTEPS[world.level.resistance[runner.tile]] if kind == "step" else SOUNDS[kind]
        distance = 0 if kind == "shot" else math.dist(at, runner.position)  # a shot's place is where it lands
        pan = math.sin(bearing(runner.position, at) - runner.heading) * min(0.8, distance)
        volume = 0.5 if kind == "step" and not runner.running else 1 / (1 + distance / 4)
        host.play(sound, volume, pan if side is None else side)
