import pytest

from playmat.core.errors import InputError, OptionError, Problem
from playmat.core.options import spelled
from tests.core.toy import ToyOptions


def test_the_declaration_gives_each_options_values_default_and_rule():
    declared = ToyOptions.declared()
    assert (declared["players"].values, declared["players"].default) == ((2, 3, 4), 2)
    assert [spelled(value) for value in declared["sleepy"].values] == ["true", "false"]
    assert (declared["rounds"].values, declared["rounds"].about.rule) == ((), "TOY-1")


def test_every_wrong_option_is_named_at_once():
    with pytest.raises(OptionError) as refusal:
        ToyOptions.checked({"mood": "sad", "rounds": "many", "slepy": True, "zzz": 1})
    rounds, mood, typo, unknown = str(refusal.value).splitlines()
    assert rounds.startswith("The option rounds is wrong")
    assert mood == 'The option mood takes calm or Wild, not "sad".'
    assert typo == 'There is no option "slepy". Did you mean "sleepy"?'
    assert unknown.endswith("The options are players, rounds, sleepy, mood, motto and decks.")


def test_a_readers_problems_pass_through_as_a_fault_in_the_input():
    with pytest.raises(InputError) as refusal:
        ToyOptions.checked({"motto": "Why?"})
    assert not isinstance(refusal.value, OptionError)
    assert refusal.value.problems == (Problem("A motto asks nothing.", 1, "text"),)
    assert str(refusal.value) == "row 1, text: A motto asks nothing."


def test_options_load_back_from_their_json():
    options = ToyOptions.checked({"players": 3, "sleepy": True})
    assert ToyOptions.checked(options.model_dump(mode="json")) == options
