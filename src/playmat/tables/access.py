"""Who holds what at a table. A token is known only by its hash."""

import hashlib
import secrets
from typing import NamedTuple

from playmat.storage.grants import TokenHash


class MoveLink(NamedTuple):
    """A seat's way to another device."""

    maker: TokenHash
    hashed: TokenHash


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> TokenHash:
    return TokenHash(hashlib.sha256(token.encode(errors="replace")).hexdigest())
