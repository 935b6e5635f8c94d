"""Which token holds which seat. A token is stored only as its hash."""

from typing import Final, NamedTuple, NewType

TokenHash = NewType("TokenHash", str)

HOST: Final = -1
"""In place of a seat: the grant of whoever made the table."""


class Grant(NamedTuple):
    """A token's right to one seat, or to be the host."""

    seat: int
    holder: TokenHash
    passes_alone: bool = False
    """The table passes for this seat when it can do nothing else."""
