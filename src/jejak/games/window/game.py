"""What a game gives the window, and what the window gives a game."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from pygame import Event

from jejak.games.window.canvas import Canvas
from jejak.games.window.synth import Sound
from jejak.games.window.widgets import Widget
from jejak.texts import Language, Text

Result = TypeVar("Result")


class Control(NamedTuple):
    """One line of the controls on screen."""

    keys: str | Text
    action: Text


class Outcome(NamedTuple):
    """How a game ended. `values` fill the fields of `detail`. The window keeps the best `score`."""

    won: bool
    title: Text
    detail: Text
    values: dict[str, object] | None = None
    score: int = 0


class Host(Protocol):
    """The window, as a game sees it. The player can change the language and both switches at any time."""

    language: Language
    ai_view: bool
    autoplay: bool
    seed: int
    mouse: tuple[float, float]

    def say(self, text: Text, /, **values: object) -> str:
        """`text` in the player's language."""

    def held(self, *keys: int) -> bool:
        """Whether any of these keys is down."""

    def mouse_held(self, button: int = 1) -> bool: ...

    def play(self, sound: Sound, volume: float = 1, pan: float = 0) -> None:
        """`pan` runs from -1 (left) to 1 (right)."""

    def toast(self, message: str) -> None:
        """Show a message for a few seconds."""

    def background(self, work: Callable[[], Result]) -> Future[Result]:
        """Do slow work on another thread. With --frames and in tests, it is done by the next frame."""

    def ask_file(self, title: str, then: Callable[[Path], object], *, save_as: str | None = None) -> None:
        """Let the player pick a file to open or, given a name to suggest, one to write."""

    def read(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Do `work` on another thread, then give its result to `then`, unless the game has been left."""

    def save(self, path: Path, write: Callable[[], object]) -> None:
        """Call `write` on another thread, and tell the player how it went."""

    def restart(self, options: Any = None) -> None:
        """Load and start this game afresh, perhaps with other options."""


class Game:
    """The base of every game. A subclass is made as `Subclass(host, options, loaded)`.

    An InputError from `handle`, `update` or a widget is shown to the player, and the game goes on.
    """

    host: Host
    outcome: Outcome | None = None  # once set, the window shows it and sends no more input
    pauses_unattended = True  # whether the game pauses when its window loses the keyboard

    @staticmethod
    def load(options: Any, seed: int, language: Language) -> Any:
        """Do the slow work, on another thread, behind the loading screen. It must not call pygame."""

    def __init__(self, host: Host, options: Any = None, loaded: Any = None) -> None:
        self.host = host

    def controls(self) -> Sequence[Control]:
        return ()

    def widgets(self) -> Sequence[Widget]:
        """The buttons to show now. The window asks on every frame, and rebuilds only what changed."""
        return ()

    def captures_mouse(self) -> bool:
        """Whether the pointer is hidden and held in the window, for mouse look."""
        return False

    def handle(self, event: Event) -> None:
        """Take a key, text, mouse or dropped-file event. `event.pos` is in stage units."""

    def inspect(self, event: Event) -> None:
        """Take the same events while the game is paused, to look round the AI view."""

    def update(self, dt: float) -> None:
        """Advance by `dt`, which is always 1/60 s."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the stage, which has been cleared."""

    def language_changed(self) -> None:
        """Only a game whose content depends on the language needs this."""

    def close(self) -> None:
        """Give back whatever the garbage collector would not."""
