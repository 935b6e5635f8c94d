"""CCG-42: reading a card's text into typed abilities. `card_text.lark` holds the grammar."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from enum import StrEnum
from functools import cache, lru_cache
from importlib import resources
from itertools import islice
from typing import Any, Final

from lark import Lark, Tree, UnexpectedInput
from lark.lexer import PatternRE, PatternStr, TerminalDef

from playmat.core.errors import InputError, Problem
from playmat.core.text import fold, listed, quoted, tidy
from playmat.games.ccg.components.card_text.examples import most_like
from playmat.games.ccg.rules import vocabulary as words

MAX_TEXT: Final = 600

_NUMBER_WORDS: Final = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_DESCRIPTIONS: Final = {
    "NUMBER": "a number up to 99",
    "NAME": "a name",
    "QUOTED": "a name in double quotes",
    "OTHER": '"Other"',
    "_MINUS": '"-"',
    "_STOP": "a full stop",
}
_CONTEXT: Final = 30
_CLOSE: Final = 0.7
_MOST_FAULTS: Final = 3
_MOST_CHOICES: Final = 12
_QUOTE_OR_STOP: Final = re.compile(r'["“„][^"“”]*["“”]|(\.(?= |$))')


class _ParseFailure(Exception):
    """The parser's error, and the place in the whole text at which it stopped."""

    def __init__(self, at: int, error: UnexpectedInput) -> None:
        self.at, self.error = at, error


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[words.Ability, ...]:
    """A card's abilities. Raises `InputError`, saying where it went wrong and what would fit."""
    typed = tidy(text)
    if len(typed) > MAX_TEXT:
        raise InputError(f"A card's text has at most {MAX_TEXT} characters.")
    if not typed:
        return ()
    whole = typed if typed.endswith(".") else f"{typed}."
    try:
        return _parsed(whole)
    except _ParseFailure:
        raise InputError(map(Problem, islice(_faults(whole), _MOST_FAULTS))) from None


def _faults(text: str) -> Iterator[str]:
    """The first fault in each sentence."""
    stops = [0, *(each.end() for each in _QUOTE_OR_STOP.finditer(text) if each[1])]
    start = 0
    while start < len(text):
        try:
            _parsed(text, start)
        except _ParseFailure as failure:
            opening = max(stop for stop in stops if stop <= failure.at)
            end = next((stop for stop in stops if stop > failure.at), len(text))
            yield _explained(text[:end], text[opening:end], failure)
            start = end + 1
        else:
            return


def _parsed(text: str, start: int = 0) -> tuple[words.Ability, ...]:
    """Parse from `start`, adding a full stop where a sentence could end and cannot go on."""
    parser, _ = _grammar()
    abilities: list[words.Ability] = []
    fault = None
    while True:
        try:
            return (*abilities, *_built(parser.parse(text[start:])))
        except UnexpectedInput as error:
            at = start + (error.pos_in_stream or 0)
            if fault and at == start:
                break
            fault = at, error
        if text[at - 1] != " ":
            break
        try:
            abilities += _built(parser.parse(f"{text[start : at - 1]}."))
        except UnexpectedInput:
            break
        start = at
    raise _ParseFailure(*fault)


def _explained(text: str, sentence: str, failure: _ParseFailure) -> str:
    _, phrases = _grammar()
    expected = failure.error.interactive_parser.accepts()  # type: ignore[no-untyped-call]
    before, rest = tidy(text[: failure.at]), tidy(text[failure.at :]).rstrip(".")
    shown = before if len(before) <= _CONTEXT else f"...{before[-_CONTEXT:].split(' ', 1)[-1]}"
    place = f'After "{shown}"' if before else "At the start"
    fault = f"{quoted(rest)} is not understood" if rest else "the text stops too soon"
    fitting = sorted({phrases[name] for name in expected if name in phrases}, key=str.casefold)
    others = [told for name, told in _DESCRIPTIONS.items() if name in expected]
    choices = [*(f'"{phrase}"' for phrase in fitting), *others]
    nearest, second, *_ = most_like(sentence)
    if len(choices) > _MOST_CHOICES:
        advice = f'one of the game\'s phrases. The nearest are "{nearest}" and "{second}"'
    else:
        advice = f'{listed(choices, "or")}. The nearest phrase is "{nearest}"'
    return f"{place}, {fault}.{_suggestion(rest, fitting)} What can come next: {advice}"


def _suggestion(rest: str, phrases: list[str]) -> str:
    """The phrase that is most like as many of the typed words as it has, if any is close."""
    typed = re.findall(r"[\w-]+", fold(rest))

    def likeness(phrase: str) -> float:
        opening = " ".join(typed[: len(phrase.split())])
        return SequenceMatcher(None, opening, fold(phrase)).ratio()

    best = max((re.sub(r"\(\w\)", "", phrase) for phrase in phrases), key=likeness, default="")
    return f' Did you mean "{best}"?' if best and likeness(best) >= _CLOSE else ""


@cache
def _grammar() -> tuple[Lark, dict[str, str]]:
    """The parser, and the phrase that each of its quoted terminals stands for."""
    phrases: dict[str, str] = {}

    def loosen(terminal: TerminalDef) -> None:
        if isinstance(terminal.pattern, PatternStr):
            phrase = phrases[terminal.name] = terminal.pattern.value
            if phrase[0].isalpha():
                pattern = re.sub(r"\((\w)\)", r"\1?", re.sub("[ -]", "[ -]", phrase))
                terminal.pattern = PatternRE(rf"{pattern}(?![^\W\d])", flags=("i",))

    source = (resources.files(__package__) / "card_text.lark").read_text(encoding="utf-8")
    return Lark(source, start="text", parser="lalr", edit_terminals=loosen), phrases


def _built(node: object) -> Any:
    return _BUILDERS[node.data](*map(_built, node.children)) if isinstance(node, Tree) else node


def _term(kind: type[StrEnum]) -> Callable[[str], StrEnum]:
    def spelling(text: str) -> str:
        return re.sub(r"[\s-]|s$", "", fold(text))

    by_spelling = {spelling(term): term for term in kind}
    return lambda typed: by_spelling[spelling(typed)]


def _number(typed: str) -> int:
    return int(typed) if typed.isdecimal() else _NUMBER_WORDS.split().index(fold(typed))


def _name(typed: str) -> str:
    return tidy(typed[1:-1].replace('""', '"') if typed[0] in '"“„' else typed)


def _characters(each: bool, *adjectives: StrEnum | None) -> words.Characters:
    named: dict[str, Any] = {type(word).__name__.lower(): word for word in adjectives if word}
    return words.Characters(each, **named)


def _stats(*changes: tuple[str, int]) -> words.Stats:
    totals: Counter[str] = Counter()
    for stat, change in changes:
        totals[stat] += change
    return words.Stats(**totals)


def _for_players(effect: Callable[[int, words.Players], words.Effect]) -> Callable[..., object]:
    return lambda who, amount: effect(amount, who or words.Players.YOU)


_BUILDERS: Final[dict[str, Callable[..., object]]] = {
    "text": lambda *abilities: abilities,
    # Abilities
    "instant": lambda outcome: words.Instant(*outcome),
    "triggered": lambda trigger, outcome: words.Triggered(trigger, *outcome),
    "paid": words.Paid,
    "static": lambda condition, target, bonus: words.Static(target, bonus, condition),
    "alt_mode": lambda cost, name, *abilities: words.AltMode(name, abilities, cost or 0),
    "rundown": words.Rundown,
    "transformed_attack": lambda damage, effects: words.TransformedAttack(damage, effects or ()),
    "yields": words.Yield,
    "capacity": words.Capacity,
    "needs_no_operator": words.NeedsNoOperator,
    "form_gestalt": words.FormGestalt,
    "combines": lambda *parts: words.Combines(tuple(map(_name, parts))),
    "trigger": _term(words.Trigger),
    "outcome": lambda condition, effects: (effects, condition),
    # Effects
    "effects": lambda *effects: effects,
    "damage": words.Damage,
    "disable": words.Disable,
    "destroy": words.Destroy,
    "repair": words.Repair,
    "transform": words.Transform,
    "give": words.Give,
    "draw": _for_players(words.Draw),
    "discard": _for_players(words.Discard),
    "gain_energon": _for_players(words.GainEnergon),
    "gain_hit_points": _for_players(words.GainHitPoints),
    "lose_hit_points": _for_players(words.LoseHitPoints),
    "drain_energon": words.DrainEnergon,
    "search": words.Search,
    "salvage": words.Salvage,
    "remove_location": words.RemoveLocation,
    "destroy_equipment": words.DestroyEquipment,
    # Conditions
    "controls": lambda count, status, faction: words.Controls(count, faction, status),
    "hit_points_at_most": words.HitPointsAtMost,
    "energon_at_least": words.EnergonAtLeast,
    "holds_location": words.HoldsLocation,
    "resources_matched": words.ResourcesMatched,
    # Targets
    "own": _term(words.Own),
    "characters": _characters,
    "chosen": lambda: False,
    "each": lambda: True,
    "faction_characters": lambda faction=None: faction,
    "status": _term(words.Status),
    "side": _term(words.Side),
    "faction": _term(words.Faction),
    "players": _term(words.Players),
    "named": lambda typed: words.Named(_name(typed)),
    "part_of": words.PartOf,
    "card_type": _term(words.CardType),
    # Bonuses
    "stats": _stats,
    "plus": lambda amount, stat: (stat, amount),
    "minus": lambda amount, stat: (stat, -amount),
    "stat": fold,
    "leadership": words.Leadership,
    "sneak_attack": words.SneakAttack,
    "giant_killer": words.GiantKiller,
    # Numbers and names
    "one": lambda: 1,
    "number": _number,
    "name": _name,
}
