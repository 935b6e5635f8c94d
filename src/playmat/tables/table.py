"""One live match. Changes queue on its lock, and each is saved before anyone can see it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from typing import Final, NamedTuple

from playmat.bots import STAND_IN, make_bot
from playmat.core.errors import IllegalAction, PlaymatError
from playmat.core.game import Game
from playmat.core.match import Match
from playmat.core.records import HUMAN, MAX_ACTIONS, Seat
from playmat.core.state import PASS, Action, State, draw_outcome
from playmat.games.files import open_record
from playmat.tables.errors import Conflict, NotAllowed, NotFound, StorageError
from playmat.tables.keys import HOST, Holder, Key
from playmat.tables.store import Saved, Score, Store
from playmat.tables.workers import Workers

_RETRY_SECONDS: Final = 2.0
_log = logging.getLogger(__name__)


class Services(NamedTuple):
    store: Store
    workers: Workers
    rng: Random


class Table:
    match: Match
    """As it was last saved. It is replaced, never changed, so a reader needs no lock."""
    number: int
    keys: list[Key]

    def __init__(self, table_id: str, saved: Saved, services: Services) -> None:
        self.id = table_id
        self.setup = saved.setup
        self.closed = False
        self._services = services
        self._lock = asyncio.Lock()
        self._change = asyncio.Event()
        self._bots: asyncio.Task[None] | None = None
        self._restore(saved)

    @property
    def to_act(self) -> int | None:
        return _seat_to_act(self.match)

    @property
    def score(self) -> Score:
        """The running score of a series of rematches, with this game once it is over."""
        before, outcome = self.setup.score, self.match.outcome
        if outcome is None:
            return before
        wins = tuple(won + (seat in outcome.winners) for seat, won in enumerate(before.wins))
        return Score(wins=wins, draws=before.draws + (not outcome.winners))

    @property
    def record_is_public(self) -> bool:
        """A record holds every draw, so it would give away the hands of an unfinished game."""
        return self.match.outcome is not None or not self.match.game.has_secret_hands

    def seats_of(self, holder: Holder | None) -> list[int]:
        return sorted(key.seat for key in self.keys if key.holder == holder and key.seat != HOST)

    def is_host(self, holder: Holder | None) -> bool:
        return any(key.holder == holder and key.seat == HOST for key in self.keys)

    def people(self) -> list[int]:
        """The seats that people still play."""
        return [seat for seat in range(self.match.game.players) if not _bot_at(self.match, seat)]

    def is_turn_of(self, holder: Holder | None) -> bool:
        return self.to_act in self.seats_of(holder) and self.to_act in self.people()

    def is_shared_by(self, holder: Holder | None) -> bool:
        """Whether several people with secret hands take turns at this holder's device."""
        return len(self.seats_of(holder)) > 1 and self.match.game.has_secret_hands

    def speaks_for_all(self, holder: Holder | None) -> bool:
        """Whether everybody who would have to agree to something is at this holder's device."""
        held = self.seats_of(holder)
        return bool(held) and set(self.people()) <= set(held)

    def next_change(self) -> asyncio.Event:
        """An event that is set when the table is next changed or closed."""
        return self._change

    async def claim(self, seat: int, name: str, holder: Holder) -> None:
        async with self._lock:
            if seat not in range(self.match.game.players):
                raise NotFound(f"This table has seats 0 to {self.match.game.players - 1}.")
            if _bot_at(self.match, seat) or any(key.seat == seat for key in self.keys):
                raise Conflict("That seat is taken.")
            draft, sitter = self.match.copy(), Seat(name=name)
            draft.seats[seat] = sitter if sitter.name else draft.seats[seat]
            await self._save(draft, self.number, [Key(seat, holder)])

    async def act(self, holder: Holder, number: int, actions: Sequence[str]) -> None:
        """Take the first action, and each of the others if the same seat is still to act."""
        async with self._changing(holder, number) as draft:
            seat = self.to_act
            if not self.is_turn_of(holder):
                raise Conflict("The game is over." if seat is None else "It is not your turn.")
            for action in actions:
                if _seat_to_act(draft) == seat:
                    draft.play(draft.state.parse_action(action))

    async def undo(self, holder: Holder, number: int) -> None:
        async with self._changing(holder, number) as draft:
            self._require_all(holder, "take a move back")
            draft.undo(self.people())

    async def resign(self, holder: Holder, seat: int) -> None:
        async with self._changing(holder) as draft:
            if seat not in self.seats_of(holder):
                raise NotAllowed("That seat is not yours.")
            draft.resign(seat)

    async def offer_draw(self, holder: Holder, number: int) -> bool:
        """Whether it was accepted. The people at one device have agreed by asking."""
        self._require_all(holder, "agree a draw")
        match = self.match
        match.copy().agree_draw()  # Refuses now, if it is going to, before any bot is asked.
        for seat in range(match.game.players):
            if level := _bot_at(match, seat):
                question = partial(_accepts_draw, *self._briefing(match, level, seat), seat)
                if not await self._services.workers.run(question):
                    return False
        async with self._changing(holder, number) as draft:
            draft.agree_draw()
        return True

    def wake_bots(self) -> None:
        if not self.closed and self._level_to_act() and (not self._bots or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    def close(self) -> None:
        self.closed = True
        if self._bots:
            self._bots.cancel()
        self._change.set()

    def _require_all(self, holder: Holder, purpose: str) -> None:
        if not self.speaks_for_all(holder):
            raise NotAllowed(f"To {purpose}, everybody who is playing must be at this device.")

    @asynccontextmanager
    async def _changing(
        self, holder: Holder | None, number: int | None = None
    ) -> AsyncIterator[Match]:
        """A draft of the match, which becomes the match once it is saved. Bots have no holder."""
        if holder is not None and not self.seats_of(holder):
            raise NotAllowed("You have no seat at this table.")
        async with self._lock:
            if number is not None and number != self.number:
                raise Conflict(f"The game has moved on: its number is now {self.number}.")
            draft = self.match.copy()
            yield draft
            settle(draft, self.keys, self._services.rng)
            await self._save(draft, self.number + 1)

    async def _save(self, draft: Match, number: int, keys: Sequence[Key] = ()) -> None:
        store, kept = self._services.store, min(len(draft.steps), len(self.match.steps))
        try:
            await store.save(self.id, draft, kept=kept, was=self.number, number=number, keys=keys)
            self.match, self.number, self.keys = draft, number, [*self.keys, *keys]
        except Conflict:
            self._restore(await store.load(self.id))
            raise
        finally:
            told, self._change = self._change, asyncio.Event()
            told.set()
            self.wake_bots()

    def _restore(self, saved: Saved) -> None:
        match, error = open_record(saved.record)
        if match is None or error:
            raise StorageError(f"This table is damaged, and cannot be opened. {error}")
        self.match, self.number, self.keys = match, saved.number, saved.keys

    def _level_to_act(self) -> str | None:
        return None if self.to_act is None else _bot_at(self.match, self.to_act)

    async def _play_bots(self) -> None:
        while (seat := self.to_act) is not None and (level := self._level_to_act()):
            number = self.number
            action = await self._bots_action(self.match, level, seat)
            try:
                async with self._changing(None, number) as draft:
                    draft.play(action)
            except Conflict:
                continue
            except StorageError as error:
                _log.error("A bot's move could not be saved, and will be tried again: %s", error)
                await asyncio.sleep(_RETRY_SECONDS)
            except PlaymatError as error:
                _log.error("The bots at a table of %s have stopped: %s", self.match.game.id, error)
                return

    async def _bots_action(self, match: Match, level: str, seat: int) -> Action:
        briefing = self._briefing(match, level, seat)
        try:
            action = await self._services.workers.run(partial(_choose, *briefing))
            return match.state.parse_action(action)
        except Exception:
            _log.exception(
                "The %s bot failed at %s; it is replaced for a move.", level, match.game.id
            )
            return _choose("random", *briefing[1:])

    def _briefing(self, match: Match, level: str, seat: int) -> tuple[str, Game, int, State]:
        seed = self.setup.bot_seed + seat
        return level, match.game, seed, match.state.resample(seat, Random(seed + len(match.steps)))


def settle(match: Match, keys: Sequence[Key], rng: Random) -> None:
    """Play chance, and whatever is no decision, until somebody has a choice to make."""
    hands_off = {key.seat for key in keys if key.passes_alone}
    while match.outcome is None:
        if len(match.steps) >= MAX_ACTIONS:
            raise IllegalAction(f"A game is limited to {MAX_ACTIONS:,} steps.")
        if (seat := _seat_to_act(match)) is None:
            match.play(draw_outcome(match.state, rng))
            continue
        first, *others = match.state.legal_actions()
        if others or not (_bot_at(match, seat) or (first == PASS and seat in hands_off)):
            return
        match.play(first)


def _seat_to_act(match: Match) -> int | None:
    seat = match.state.to_act
    return seat if isinstance(seat, int) and match.outcome is None else None


def _bot_at(match: Match, seat: int) -> str | None:
    level = match.seats[seat].player
    if level != HUMAN:
        return level
    return STAND_IN if seat in match.resigned else None


def _choose(level: str, game: Game, seed: int, state: State) -> Action:
    return make_bot(level, game, seed).choose(state)


def _accepts_draw(level: str, game: Game, seed: int, state: State, seat: int) -> bool:
    return make_bot(level, game, seed).accepts_draw(state, seat)
