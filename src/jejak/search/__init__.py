"""The textbook searches, in plain Python, for any hashable state."""

from jejak.search.route import Reason, Route

__all__ = ["Reason", "Route"]
