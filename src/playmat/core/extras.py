"""The optional parts of an installation."""

from collections.abc import Iterator
from contextlib import contextmanager

from playmat.core.errors import PlaymatError


class MissingExtra(PlaymatError, ImportError):
    """A package that only some users need is not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Goes around the imports of an extra's packages, so that their absence says what to do."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs the package {error.name}, which comes with Playmat's {extra} extra. "
            f'To install it, run this in a clone of Playmat: pip install ".[{extra}]"'
        ) from None
