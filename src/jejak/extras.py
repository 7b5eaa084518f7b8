"""Imports of the optional libraries."""

from collections.abc import Iterator
from contextlib import contextmanager

from jejak.errors import MissingExtraError


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import inside the block into a message that says how to install `extra`."""
    try:
        yield
    except MissingExtraError:
        raise
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"This needs {error.name}, which comes with Jejak's '{extra}' extra. "
            f'In a clone of Jejak, run: pip install ".[{extra}]"'
        ) from error
    except ImportError as error:
        raise MissingExtraError(f"Jejak's '{extra}' extra is installed but cannot load: {error}") from error
