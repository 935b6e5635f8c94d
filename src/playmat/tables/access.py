"""Tokens, and what each may do at a table."""

import hashlib
import secrets
from collections.abc import Iterable

from playmat.core.errors import NotAllowed
from playmat.storage.grants import HOST, Grant, TokenHash


class Access:
    """A table's grants, and the questions that they answer. It is never changed."""

    def __init__(self, grants: Iterable[Grant]) -> None:
        self.grants = sorted(grants)
        self.holders = {grant.seat: grant.holder for grant in self.grants}
        """By seat, with the host's under `HOST`."""
        self.passing = {grant.seat for grant in self.grants if grant.passes_alone}

    def seats_of(self, holder: TokenHash | None) -> list[int]:
        return [seat for seat, each in self.holders.items() if each == holder and seat != HOST]

    def is_host(self, holder: TokenHash | None) -> bool:
        return holder is not None and self.holders.get(HOST) == holder

    def require_seats(self, holder: TokenHash | None) -> list[int]:
        if seats := self.seats_of(holder):
            return seats
        raise NotAllowed("You have no seat at this table.")

    def require_own(self, holder: TokenHash, seat: int) -> None:
        if seat not in self.seats_of(holder):
            raise NotAllowed("That seat is not yours.")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> TokenHash:
    return TokenHash(hashlib.sha256(token.encode(errors="replace")).hexdigest())
