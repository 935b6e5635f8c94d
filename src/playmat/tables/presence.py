"""The company round a table: who is there, and what is being said. None of it is stored."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from cachetools import TTLCache

from playmat.storage.grants import TokenHash
from playmat.tables import limits

ProposalKind = Literal["undo", "draw", "rematch", "hints"]

REACTIONS: Final = {
    "hello": "👋 Hello!",
    "luck": "🍀 Good luck!",
    "nice": "👍 Nice move!",
    "wow": "😮 Wow!",
    "oops": "🙈 Oops!",
    "thanks": "🤝 Good game!",
}
"""All that can be said. Children play here, so there is no free chat."""


@dataclass
class Proposal:
    wish: ProposalKind
    seats: list[int]
    """Those at the device that asked."""
    agreed: set[TokenHash] = field(default_factory=set)


class Presence:
    def __init__(self) -> None:
        self.present: Counter[TokenHash | None] = Counter()
        """How many connections each holder has. None is for those who have no token."""
        self.proposal: Proposal | None = None
        self.deciding = asyncio.Lock()
        """Held while a wish is weighed and granted, so that none is granted twice."""
        self.waiting_since = time.monotonic()
        self.hints_agreed = False
        self.coached: dict[Hashable, asyncio.Future[Any]] = {}
        """The coach's latest answer, which may still be on its way, under its question."""
        self.rematch: str | None = None
        """The id of the table that everybody has moved on to."""
        self.remarks: deque[str] = deque(maxlen=8)
        self.remarks_made = 0
        self.just_reacted: TTLCache[TokenHash, bool] = TTLCache(16, limits.REACTION_SECONDS)

    def remark(self, text: str) -> None:
        self.remarks.append(text)
        self.remarks_made += 1

    def remarks_since(self, made: int) -> list[str]:
        return list(self.remarks)[made - self.remarks_made :] if made < self.remarks_made else []
