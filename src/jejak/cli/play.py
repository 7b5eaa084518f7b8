"""`jejak play`: the menu, and a subcommand for each game with that game's own options."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from cyclopts import App, Parameter

from jejak.cli.common import ANSWERED, LanguageOption
from jejak.games import Entry, Settings, entries

play = App(name="play", help="Play the games.")


@Parameter(name="*", group="Every game")
@dataclass(frozen=True, kw_only=True)
class Common:
    seed: int | None = None
    """Play the same game each time."""
    autoplay: bool = False
    """Let the computer play."""
    ai_view: bool = False
    """Start with the AI view on."""
    mute: bool = False
    """Start with the sound off."""
    language: LanguageOption = "en"
    frames: int | None = None
    """Run this many frames of 1/60 s without waiting, then quit."""
    screenshot: Path | None = None
    """Save the last frame as a picture."""


def _open(game: str | None, options: Any, common: Common) -> int:
    from jejak.games import window

    settings = Settings(common.seed, common.autoplay, common.ai_view, common.mute, common.language)
    window.play(game, options, settings, frames=common.frames, screenshot=common.screenshot)
    return ANSWERED


@play.default
def _menu(
    game: Annotated[str | None, Parameter(show=False)] = None, /, *, common: Common | None = None
) -> int:
    return _open(game, None, common or Common())


def _command(entry: Entry) -> Callable[..., int]:
    def command(*, options: Any = None, common: Common | None = None) -> int:
        return _open(entry.name, options, common or Common())

    command.__annotations__["options"] = Annotated[
        entry.options | None, Parameter(name="*", group="This game")
    ]
    return command


for _entry in entries().values():
    play.command(_command(_entry), name=_entry.name, help=_entry.goal.en, sort_key=_entry.place)
