"""Bots at a table: they think elsewhere, and one that fails does not stop the game."""

import asyncio
import os
import time
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest

import playmat
from playmat.core.match import Match
from playmat.core.record import Seat
from playmat.tables import bot_turns
from playmat.workers.pool import Workers
from tests.web.helpers import InlineWorkers


def test_work_runs_in_another_process_and_goes_on_after_an_overrun():
    async def story():
        workers = Workers(1, overrun=0.5)
        assert await workers.run(os.getpid) != os.getpid()
        with pytest.raises(BrokenExecutor):
            await workers.run(partial(time.sleep, 60))
        assert await workers.run(partial(pow, 2, 5)) == 32
        workers.close()

    asyncio.run(story())


def test_a_second_process_is_used_only_while_work_overlaps():
    async def story():
        workers = Workers(2)
        assert len({await workers.run(os.getpid) for _ in range(4)}) == 1
        assert len(set(await asyncio.gather(*(workers.run(os.getpid) for _ in range(5))))) == 2
        workers.close()

    asyncio.run(story())


@pytest.mark.parametrize("choose", [lambda state: 1 / 0, lambda state: "z9"])
def test_a_bot_that_fails_is_logged_and_replaced_for_that_move(monkeypatch, caplog, choose):
    def make_bot(level, game, seed):
        bot = playmat.make_bot("random", game, seed)
        bot.choose = bot.choose if level == "random" else choose
        return bot

    monkeypatch.setattr(bot_turns, "make_bot", make_bot)
    match = Match(playmat.load("tictactoe"), [Seat(name="Bot", player="hard"), Seat(name="Ana")])
    action = asyncio.run(bot_turns.Bots(InlineWorkers(), seed=1).action(match, 0))
    assert action in match.state.legal_actions()
    assert "The hard bot failed" in caplog.text
