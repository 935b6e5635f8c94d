"""The coach at a table. It works in the bots' processes, and is asked each question once."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from random import Random
from typing import TypeVar, cast

from playmat.bots import coach
from playmat.core.errors import Conflict, NotAllowed, PlaymatError
from playmat.storage.grants import TokenHash
from playmat.tables.proposals import hints_allowed
from playmat.tables.table import Table

T = TypeVar("T")


async def hint(table: Table, holder: TokenHash) -> coach.Hint:
    match, seat = table.match, table.match.seat_to_act
    if seat is None or not table.snapshot.is_turn_of(holder):
        raise Conflict("A hint is for whoever is to play.")
    if not hints_allowed(table, holder):
        raise NotAllowed("Hints need the consent of everybody at the table.")
    imagined = match.state.resample(seat, Random(0))
    question = partial(coach.hint, match.game, imagined, match.names, seed=0)
    return await _answer(table, "hint", question)


async def review(table: Table) -> coach.Review:
    if table.match.outcome is None:
        raise Conflict("A game is reviewed once it is over.")
    return await _answer(table, "review", partial(coach.review, table.match))


async def _answer(table: Table, kind: str, question: Callable[[], T]) -> T:
    asked: Hashable = (kind, table.number, *table.match.names)
    answers = table.presence.coach_answer
    if asked not in answers:
        table.services.background.require_room()
        answers.clear()
        answers[asked] = asyncio.ensure_future(table.services.background.run(question))
    try:
        return cast(T, await asyncio.shield(answers[asked]))
    except Exception as error:
        answers.pop(asked, None)
        raise PlaymatError("The coach could not finish. Try again.") from error
