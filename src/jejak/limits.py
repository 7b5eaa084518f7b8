"""The largest inputs that Jejak accepts. docs/limits.md lists them, with those of each system."""

from jejak.errors import InputError

MAP_SIDE = 8192
GRAPH_EDGES = 50_000_000
FILE_BYTES = 2 << 30


def check_limit(what: str, size: float, limit: float) -> None:
    """Refuse a `size` past its `limit`. Call it before taking the memory."""
    if size > limit:
        raise InputError(f"{what} is {size:,}, past the limit of {limit:,}.")


def check_map_size(width: int, height: int, where: str = "The map") -> None:
    if width < 1 or height < 1:
        raise InputError(f"{where} is {width}x{height} tiles; it needs at least one tile.")
    if max(width, height) > MAP_SIDE:
        raise InputError(f"{where} is {width}x{height} tiles, past the limit of {MAP_SIDE}x{MAP_SIDE}.")
