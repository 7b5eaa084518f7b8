"""How the player's figure runs and jumps."""

from typing import NamedTuple

from jejak.games.quest.rules.terrain import LEDGES, MUSHROOM, Body, Place, Terrain

WALK, RUN = 5.0, 8.2  # tiles a second
GRIP, AIR_GRIP = 62.0, 46.0
JUMP, SHORT_JUMP, BOUNCE = 15.2, 7.0, 21.5
# A jump still counts this long after leaving a ledge, or this long before landing.
LATE_JUMP, EARLY_JUMP = 0.1, 0.12


class Input(NamedTuple):
    """What the player does in one frame."""

    direction: int = 0
    run: bool = False
    jump: bool = False
    drop: bool = False
    shoot: bool = False
    answer: int | None = None
    go_on: bool = False


class Hero(Body):
    def __init__(self, start: Place) -> None:
        super().__init__(*start, width=0.6, height=1.4, floor=(int(start[0]), int(start[1])))
        self.stride = 0.0  # the distance covered on foot
        self._airborne = self._wish = 0.0
        self._held = self._jumping = False

    def step(self, keys: Input, pace: float, terrain: Terrain, dt: float) -> str | None:
        """Move at up to `pace`. Returns "jump", "bounce" or "land" if that happened."""
        change = (GRIP if self.floor else AIR_GRIP) * dt
        self.vx += max(-change, min(change, keys.direction * pace - self.vx))
        self.facing = keys.direction or self.facing
        jumped = self._jump(keys.jump, dt)
        if (
            keys.drop
            and self.floor
            and terrain.at(*self.floor) in LEDGES
            and not self._beside_ground(terrain)
        ):
            self.y += 0.01
        falling = self.vy
        self.move(terrain, dt)
        if not self.floor:
            return "jump" if jumped else None
        self.stride += abs(self.vx) * dt
        if terrain.at(*self.floor) == MUSHROOM:
            self.launch(BOUNCE)
            return "bounce"
        return "land" if falling > 8 else None

    def launch(self, speed: float) -> None:
        """Throw the hero upward. Unlike a jump, it cannot be cut short."""
        self.vy, self.floor, self._jumping, self._airborne = -speed, None, False, LATE_JUMP

    def _beside_ground(self, terrain: Terrain) -> bool:
        under = (terrain.at(self.x + side * self.width / 2, self.y) for side in (-1, 1))
        return any(kind and kind not in LEDGES for kind in under)

    def _jump(self, held: bool, dt: float) -> bool:
        self._airborne = 0 if self.floor else self._airborne + dt
        self._wish = EARLY_JUMP if held and not self._held else self._wish - dt
        self._held = held
        if self._wish > 0 and self._airborne < LATE_JUMP:
            self.launch(JUMP)
            self._wish, self._jumping = 0, True
            return True
        if self._jumping and not held:
            self.vy, self._jumping = max(self.vy, -SHORT_JUMP), False
        return False
