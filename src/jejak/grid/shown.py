"""How a map and its results show themselves in a notebook."""

from typing import Any, cast


class Shown:
    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        from jejak.draw.map import notebook_svg

        # A route that came from another process has no map to be drawn on.
        return notebook_svg(cast(Any, self)) if getattr(self, "grid", self) is not None else None
