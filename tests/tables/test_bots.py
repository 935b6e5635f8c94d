"""A bot that fails does not stop the game."""

import pytest

import playmat
from playmat.play import bot_turn
from tests.web.helpers import Site, eventually


@pytest.mark.parametrize("choose", [lambda state: 1 / 0, lambda state: "z9"])
@pytest.mark.parametrize("failing", [["hard"], ["hard", "normal"]])
def test_a_bot_that_fails_is_logged_and_replaced_for_that_move(
    tmp_path, monkeypatch, caplog, choose, failing
):
    made = []

    def make_bot(level, game, seed):
        made.append(level)
        bot = playmat.make_bot("random", game, seed)
        bot.choose = choose if level in failing else bot.choose
        return bot

    monkeypatch.setattr(bot_turn, "make_bot", make_bot)
    with Site(tmp_path) as site:
        table = site.table(site.visitor().start(seats=["hard", "human"]))
        eventually(lambda: table.match.steps)
    assert made == ["hard", "normal", "random"][: len(failing) + 1]
    assert all(f"The {level} bot failed" in caplog.text for level in failing)
