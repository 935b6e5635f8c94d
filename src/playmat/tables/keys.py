"""Who holds what at a table. A token is known only by its hash."""

import hashlib
import secrets
from typing import Final, NamedTuple, NewType

Holder = NewType("Holder", str)

HOST: Final = -1
"""In place of a seat: the key of whoever made the table."""


class Key(NamedTuple):
    seat: int
    holder: Holder
    passes_alone: bool = False
    """The table passes for this seat when it can do nothing else."""


class MoveLink(NamedTuple):
    """A seat's way to another device."""

    maker: Holder
    hashed: Holder


def new_token() -> str:
    return secrets.token_urlsafe(24)


def holder_of(token: str) -> Holder:
    return Holder(hashlib.sha256(token.encode(errors="replace")).hexdigest())
