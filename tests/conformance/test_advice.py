"""In seeded games of every kind, a hint's marks make its move, and advice is in plain words."""

import re
from random import Random

import pytest

import playmat
from playmat.bots import coach
from playmat.core.match import Match
from playmat.core.record import Seat
from playmat.core.state import draw_outcome
from playmat.games.catalog import all_games
from playmat.games.ccg.strategy import analyst
from playmat.games.checkers.strategy import analyst as checkers_analyst
from playmat.play.log import log_lines
from tests.tables.helpers import present, screen_of, table_of

pytestmark = pytest.mark.slow

TABLES = [*((game.id, 2) for game in all_games()), ("ccg", 3)]
JARGON = re.compile(r'\bpass\b|\bassign\b|#1\b|@\d|\bplayer \d|"|\bacts on\b|energon \+')


@pytest.fixture(autouse=True)
def _quick_coach(monkeypatch):
    monkeypatch.setattr(analyst, "_HINT", analyst._REVIEW._replace(deals=1))
    monkeypatch.setattr(analyst, "_PLAYOUTS", 1)
    monkeypatch.setattr(checkers_analyst, "_HINT", 2000)
    monkeypatch.setattr(checkers_analyst, "_REVIEW", 2000)
    monkeypatch.setattr(checkers_analyst, "_QUICK", 200)
    monkeypatch.setattr(coach, "MOST_SECONDS", -1)


def decisions(game_id, players, rival="human", most_moves=60):
    """A match, again at each decision. The first seat plays at random."""
    game, rng = playmat.load(game_id, players=players), Random(players)
    bots = [Seat(name=name, player=rival) for name in ("Bo", "Cy")]
    match, bot = Match(game, [Seat(name="Ana"), *bots][:players]), playmat.make_bot("easy", game, 1)
    while not match.outcome and match.moves < most_moves:
        if match.seat_to_act is None:
            match.play(draw_outcome(match.state, rng))
            continue
        if len(legal := match.state.legal_actions()) > 1:
            yield match
        match.play(bot.choose(match.state.copy()) if match.seat_to_act else rng.choice(legal))


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_a_hint_is_one_choice_of_the_board_and_is_in_its_words(game_id, players):
    for number, match in enumerate(decisions(game_id, players)):
        seat, legal = match.seat_to_act, match.state.legal_actions()
        if number % 6 and not any(it.startswith(("attack ", "block ")) for it in legal):
            continue
        hint = coach.hint(match.game, match.state, match.names, seed=0)
        assert not JARGON.search(hint.text)
        table = table_of(match, [str(each) for each in range(players)])
        runs = {it.actions for it in present(screen_of(table, str(seat))).now.choices}
        marked = max((run for run in runs if run == hint.run[: len(run)]), key=len)
        # What the board does not take in one movement, it asks for next, and never decides itself.
        assert marked == hint.run or not any(len(it) > 1 and it[0] == hint.action for it in runs)


@pytest.mark.parametrize(("game_id", "players"), TABLES[:-1])
def test_a_review_is_in_a_players_words_and_has_the_logs_numbers(game_id, players):
    *_, match = decisions(game_id, players, "easy", most_moves=24)
    if not match.outcome:
        match.resign(0)
    lines = log_lines(match, match.entries, [0])
    assert not any(JARGON.search(line.text) for line in lines)
    numbers = {line.step: line.number.rstrip(".") for line in lines if line.number}
    for mistake in coach.review(match).mistakes:
        told = f"{mistake.text} {mistake.advice}"
        assert not JARGON.search(told)
        assert mistake.seat == 0 or not re.search(r"\byour?\b", told, re.IGNORECASE)
        steps = range(mistake.step + 1, mistake.step + 1 + len(mistake.played))
        assert next(filter(None, map(numbers.get, steps)), mistake.move) == mistake.move
