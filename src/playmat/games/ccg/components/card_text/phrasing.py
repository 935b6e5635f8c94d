"""CCG-42: typed abilities, written back as the card text that `grammar.parse` reads."""

import re
from collections.abc import Iterable
from dataclasses import asdict
from typing import assert_never

from playmat.core.text import counted, listed
from playmat.games.ccg.rules import vocabulary as words

_BARE_NAME = re.compile(r"\w[\w' -]*")
_NAME_ENDERS = re.compile(
    r"\b(at|combines|each|form|from|giant killer|its|leadership|pay|rundown|sneak attack|t|then"
    r"|this|transformed attack|when|while)(?![\w'-])",
    re.IGNORECASE,
)


def phrase(abilities: Iterable[words.Ability]) -> str:
    """A card's whole text."""
    return " ".join(map(sentence, abilities))


def sentence(ability: words.Ability) -> str:
    text = _ability(ability)
    return f"{text[0].upper()}{text[1:]}."


def _ability(ability: words.Ability) -> str:
    match ability:
        case words.Instant(effects, condition):
            return _outcome(effects, condition)
        case words.AltMode(name, abilities, cost):
            heading = f"T ({cost} energon): {_name(name)}" if cost else f"T: {_name(name)}"
            return ", ".join(filter(None, [heading, "; ".join(map(mode_phrase, abilities))]))
        case words.Yield(energon):
            return f"yields {energon} energon"
        case words.Capacity(energon):
            return f"capacity +{energon}"
        case words.NeedsNoOperator():
            return "needs no operator"
        case words.FormGestalt(gestalt, part):
            return f"Form Gestalt: {_name(gestalt)}, {_name(part)}"
        case words.Combines(parts):
            return f"combines: {listed(map(_in_quotes, parts))}"
        case _:
            return mode_phrase(ability)


def mode_phrase(ability: words.ModeAbility) -> str:
    """An ability as it reads within an alternate mode: no capital, and no full stop."""
    match ability:
        case words.Triggered(trigger, effects, condition):
            return f"{trigger.lower()}: {_outcome(effects, condition)}"
        case words.Paid(cost, effects):
            return f"pay {cost} energon: {effects_phrase(effects)}"
        case words.Static(target, bonus, condition):
            opening = f"while {_condition(condition)}, " if condition else ""
            return f"{opening}{_target(target)} has {bonus_phrase(bonus)}"
        case words.Rundown(damage):
            return f"Rundown {damage}"
        case words.TransformedAttack(damage, effects):
            aside = f" ({effects_phrase(effects)})" if effects else ""
            return f"Transformed Attack {damage}{aside}"
        case _:
            return bonus_phrase(ability)


def bonus_phrase(bonus: words.Bonus) -> str:
    match bonus:
        case words.Stats():
            changes = [f"{by:+} {stat.title()}" for stat, by in asdict(bonus).items() if by]
            return listed(changes) or "+0 Strength"
        case words.Leadership():
            return "Leadership"
        case words.SneakAttack(damage):
            return f"Sneak Attack {damage}"
        case words.GiantKiller():
            return "Giant Killer"
        case _:
            assert_never(bonus)


def _outcome(effects: Iterable[words.Effect], condition: words.Condition | None) -> str:
    opening = f"if {_condition(condition)}, " if condition else ""
    return opening + effects_phrase(effects)


def _condition(condition: words.Condition) -> str:
    match condition:
        case words.Controls(1, faction, status):
            return f"you have {_a(_joined(status, faction, 'character'))}"
        case words.Controls(count, faction, status):
            return f"you have {count} or more {_joined(status, faction, 'characters')}"
        case words.HitPointsAtMost(amount):
            return f"you have {amount} or fewer hit points"
        case words.EnergonAtLeast(amount):
            return f"you have {amount} or more energon"
        case words.HoldsLocation():
            return "the location is yours"
        case words.ResourcesMatched():
            return "an opponent has at least as many resources"
        case _:
            assert_never(condition)


def effects_phrase(effects: Iterable[words.Effect]) -> str:
    return ", then ".join(map(_effect, effects))


def _effect(effect: words.Effect) -> str:
    match effect:
        case words.Search(wanted):
            return f"search your deck for {_wanted(wanted)}"
        case words.Salvage(wanted):
            return f"return {_wanted(wanted)} from your discard pile to your hand"
        case words.RemoveLocation():
            return "remove the location"
        case words.DestroyEquipment(side):
            return f"destroy a piece of {_joined(side, 'equipment')}"
    if isinstance(effect, words.CharacterEffect):
        return _character_effect(effect)
    return _player_effect(effect)


def _character_effect(effect: words.CharacterEffect) -> str:
    target = _target(effect.target)
    match effect:
        case words.Damage(amount):
            return f"deal {amount} damage to {target}"
        case words.Disable():
            return f"disable {target}"
        case words.Destroy():
            return f"destroy {target}"
        case words.Repair():
            return f"repair {target}"
        case words.Transform():
            return f"transform {target}"
        case words.Give(_, bonus):
            return f"give {target} {bonus_phrase(bonus)} until end of turn"
        case _:
            assert_never(effect)


def _player_effect(effect: words.PlayerEffect) -> str:
    match effect:
        case words.Draw(count, who):
            return f"{_does(who, 'draw')} {_cards(count)}"
        case words.Discard(count, who):
            return f"{_does(who, 'discard')} {_cards(count)}"
        case words.GainEnergon(amount, who):
            return f"{_does(who, 'gain')} {amount} energon"
        case words.DrainEnergon(amount, who):
            return f"drain {amount} energon from {who}"
        case words.GainHitPoints(amount, who):
            return f"{_does(who, 'gain')} {counted(amount, 'hit point')}"
        case words.LoseHitPoints(amount, who):
            return f"{_does(who, 'lose')} {counted(amount, 'hit point')}"
        case _:
            assert_never(effect)


def _does(who: words.Players, verb: str) -> str:
    return verb if who is words.Players.YOU else f"{who} {verb}s"


def _cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"


def _target(target: words.Target) -> str:
    if isinstance(target, words.Own):
        return str(target)
    kind = _joined(target.status, target.side, target.faction, "character")
    return f"each {kind}" if target.each else _a(kind)


def _wanted(wanted: words.Wanted) -> str:
    match wanted:
        case words.Named(name):
            return _in_quotes(name)
        case words.PartOf(gestalt):
            return f"a part of {_name(gestalt)}"
        case _:
            return _a(f"{wanted} card")


def _joined(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def _a(noun: str) -> str:
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def _name(name: str) -> str:
    is_bare = _BARE_NAME.fullmatch(name) and not _NAME_ENDERS.search(name)
    return name if is_bare else _in_quotes(name)


def _in_quotes(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))
