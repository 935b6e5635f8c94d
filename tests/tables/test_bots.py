"""Bots at a table: they think elsewhere, and one that fails does not stop the game."""

import asyncio

import pytest

import playmat
from playmat.core.match import Match
from playmat.core.record import Seat
from playmat.tables import bot_turns
from tests.web.helpers import InlineWorkers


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
