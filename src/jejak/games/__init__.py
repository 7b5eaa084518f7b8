"""The games. Every folder here but `window` is one game, which describes itself in an `ENTRY`.

Nothing is imported from pygame until a window opens, so a game's rules run without a screen.
"""

from jejak.games.catalogue import Entry, Settings, entries

__all__ = ["Entry", "Settings", "entries"]
