"""What the menu and the command line know about the games before any of them is loaded."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from jejak.texts import Language, Text


@dataclass(frozen=True)
class Entry:
    """One game. Its folder also holds `game.py`, with the class named here, and `cover.py`, with `paint`."""

    name: str
    game_class: str
    title: Text
    goal: Text
    technique: Text
    options: type[Any]  # a frozen dataclass with defaults; its fields become the command's options
    place: int  # in the menu


@dataclass(frozen=True)
class Settings:
    """What every game is played with."""

    seed: int | None = None
    autoplay: bool = False
    ai_view: bool = False
    mute: bool = False
    language: Language = "en"


@cache
def entries() -> dict[str, Entry]:
    """The games by name, in the menu's order."""
    folders = [each.name for each in iter_modules(import_module("jejak.games").__path__) if each.ispkg]
    modules = [import_module(f"jejak.games.{name}") for name in folders if name != "window"]
    found: list[Entry] = [module.ENTRY for module in modules if hasattr(module, "ENTRY")]
    return {entry.name: entry for entry in sorted(found, key=lambda entry: entry.place)}
