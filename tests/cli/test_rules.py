import pytest

from playmat.games.catalog import all_games


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_rules_end_with_every_option(run, game):
    code, out, _ = run(f"rules {game.id}")
    page, _, options = out.rpartition("Set one with --set")
    assert code == 0
    assert "Ruling:" in page
    assert all(f"\n{name} " in options for name in game.options_type.declared())


@pytest.mark.usefixtures("toy")
def test_an_option_shows_its_rule_values_and_default(run):
    out = run("rules toy").out
    for words in ("(TOY-1)", "The default is 2.", "false (default)", "stock (default): Ours"):
        assert words in out
