import pytest

import playmat
from playmat.core.match import Match
from playmat.core.record import Seat
from tests.games.checkers.helpers import PDN, only_game, random_match


def test_a_written_game():
    game = playmat.load("checkers", fen="W:W18,22,32:B10", auto_draw=False)
    match = Match(game, [Seat(name='Ana "A\\B"'), Seat(name="Ben")])
    for move in ("18-14", "10x17x26", "32-27"):
        match.play(move)
    match.resign(1)
    assert PDN.write(match).splitlines() == [
        '[Event "Playmat game"]',
        r'[Black "Ana \"A\\B\""]',
        '[White "Ben"]',
        '[Result "1-0"]',
        '[GameType "21"]',
        '[FEN "W:W18,22,32:B10"]',
        '[PlaymatRules "box"]',
        "",
        "1... 18-14 2. 10x26 32-27 *",
    ]
    assert only_game(PDN.write(match)).match.record() == match.record()


def test_an_ambiguous_capture_is_written_in_full():
    match = Match(playmat.load("checkers", fen="B:W14,15,22,23:B10"))
    match.play("10x19x26")
    assert "1. 10x19x26 *" in PDN.write(match)


@pytest.mark.parametrize("name", ['x"] [FEN "B:W18:B1', "Zoë “Z” – 1", "{(%", "\\"])
def test_any_name_reads_back(name):
    match = Match(playmat.load("checkers"), [Seat(name=name), Seat(name="Ben")])
    assert only_game(PDN.write(match)).match.record() == match.record()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rules": "english", "auto_draw": False},
        {"rules": "english", "first": "purple"},
        {"fen": "W:WK10,K11,K18,K19,26,27:BK7,K22,23,3"},
    ],
)
def test_games_read_back_finished_or_not(options):
    matches = [random_match(seed, **options) for seed in range(6)]
    matches += [random_match(0, moves, **options) for moves in (0, 1, 6, 7)]
    matches[-1].agree_draw()
    matches[-2].resign(0)
    text = "\n".join(map(PDN.write, matches))
    assert max(map(len, text.splitlines())) < 80
    assert [(match.record(), error) for match, error in PDN.read(text)] == [
        (match.record(), None) for match in matches
    ]
