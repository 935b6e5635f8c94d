"""What each legal action would do, and what it would cost."""

from collections.abc import Callable
from typing import Final

from playmat.core.state import Action, View
from playmat.core.text import counted, listed
from playmat.games.ccg.components.card_text.phrasing import mode_phrase, sentence
from playmat.games.ccg.rules.actions import Meaning, meaning
from playmat.games.ccg.rules.arithmetic import OVERKILL
from playmat.games.ccg.rules.cards import Card, Trait
from playmat.games.ccg.rules.gestalts import UPKEEP
from playmat.games.ccg.rules.turn import HAND_LIMIT
from playmat.games.ccg.rules.vocabulary import AltMode
from playmat.games.ccg.wording import forecasts
from playmat.games.ccg.wording.names import Namer, all_called, called, paying, points, sentences

_PLAIN: Final = {
    "keep": "Start with these cards.",
    "mulligan": "Shuffle them back and draw as many again. You can do this once.",
    "alone": "It leaves its unit, with its own followers.",
}


def describe(namer: Namer, view: View, action: Action) -> str:
    meant = meaning(action, view["decision"]["seat"])
    if meant.piece:
        return _FOR_PIECES[meant.verb](namer, view, meant.piece)
    if meant.card:
        return _card(meant.verb, namer.cards[meant.card])
    if meant.seat is not None:
        return _player(namer, view, meant.seat)
    if meant.verb in _PLAIN:
        return _PLAIN[meant.verb]
    if view["decision"]["kind"] == "fate":
        return _fate(view["pieces"][view["decision"]["piece"]], meant.verb)
    return _pass(namer, view) if meant.verb == "pass" else _option(namer, view, meant)


def _card(verb: str, card: Card) -> str:
    price = f"Costs {card.cost}." if card.cost else ""
    body = f"Strength {card.strength}, Endurance {card.endurance}." if card.is_robot else ""
    if verb == "form":
        return sentences(price, body, f"Upkeep is {UPKEEP} energon a turn.")
    # A hand's cards are in sight, text and all.
    return sentences(price, body, card.text if verb == "take" or not card.is_robot else "")


def _fate(piece: View, verb: str) -> str:
    """CCG-26: how much of the damage each fate uses up. CCG-37: a gestalt's falls on one part."""
    left = piece["endurance"] - piece["damage"]
    if verb == "spare":
        return f"It takes less than {max(left, 1)}, and stands."
    least, pile = (left, "disable") if verb == "disable" else (left + OVERKILL, "discard")
    who = "a part " * bool(piece["parts"])
    return f"It takes {max(least, 1)} or more, and {who}goes to the {pile} pile."


def _player(namer: Namer, view: View, seat: int) -> str:
    decision, player, name = view["decision"], view["players"][seat], namer.names[seat]
    if decision["kind"] == "rundown":
        return f"{name} loses {points(decision['attack'])}."
    if decision["kind"] == "defender":
        forecast = forecasts.of_attack(namer, view, decision["piece"], [seat])
        return f"{name} has {points(player['hit_points'])}. {forecast}"
    cards = counted(player["hand"], "card")
    return f"{name} has {points(player['hit_points'])}, {player['energon']} energon and {cards}."


def _pass(namer: Namer, view: View) -> str:
    decision = view["decision"]
    match decision["kind"]:
        case "resource":
            return "Play no resource."
        case "command":
            return "Go on to the Battle phase."
        case "battle":
            return _end_of_turn(view["players"][decision["seat"]])
        case "block":
            return f"Do not block. {forecasts.of_battle(namer, view, [], decision['seat'])}"
        case "respond":
            return "Let the battle be settled." if decision["last"] else "Play nothing for now."
        case _:
            return "Take no card."


def _end_of_turn(player: View) -> str:
    surplus = player["hand"] - HAND_LIMIT
    steps = ["End your turn"]
    if surplus > 0:
        steps.append(f"discard {counted(surplus, 'card')}")
    if player["burn"]:
        steps.append(f"lose {points(player['burn'])} to energon burn")
    return f"{listed(steps)}."


def _option(namer: Namer, view: View, meant: Meaning) -> str:
    """One of a piece's abilities, or one of its modes."""
    piece = view["pieces"][view["decision"]["piece"]]
    if meant.ability is not None:
        return sentence(namer.paid(piece["card"], piece.get("mode"))[meant.ability])
    mode = next(mode for mode in namer.cards[piece["card"]].modes if mode.name == meant.mode)
    return f"{_mode(mode)}."


def _mode(mode: AltMode) -> str:
    powers = "; ".join(map(mode_phrase, mode.abilities))
    return f"{mode.name}{paying(mode.cost)}{f' ({powers})' if powers else ''}"


def _attack(namer: Namer, view: View, key: str) -> str:
    players = enumerate(view["players"])
    defenders = [seat for seat, it in players if seat != view["active"] and not it["lost_by"]]
    return forecasts.of_attack(namer, view, key, defenders)


def _block(namer: Namer, view: View, key: str) -> str:
    return forecasts.of_battle(namer, view, forecasts.members(view, key), view["decision"]["seat"])


def _transform(namer: Namer, view: View, key: str) -> str:
    """Into or out of robot mode."""
    unit = forecasts.members(view, key)
    cards = {each: namer.cards[view["pieces"][each]["card"]] for each in unit}
    if view["pieces"][key]["turned"]:
        return f"{all_called(unit)} {'returns' if len(unit) == 1 else 'return'} to robot mode."
    changes = [f"{called(it)} to {listed(map(_mode, cards[it].modes), 'or')}." for it in unit]
    return sentences(*changes, "It becomes the location." * (Trait.BASE in cards[key].traits))


def _switch(namer: Namer, view: View, key: str) -> str:
    return sentences(
        *(
            f"{called(each)} to {_mode(mode)}."
            for each in forecasts.members(view, key)
            for mode in namer.cards[view["pieces"][each]["card"]].modes
            if mode.name != view["pieces"][each]["mode"]
        )
    )


def _assign(namer: Namer, view: View, key: str) -> str:
    is_follower = forecasts.members(view, key)[0] != key
    return "Give it another commander, or none." if is_follower else "Put it under a commander."


def _under(namer: Namer, view: View, key: str) -> str:
    """CCG-18."""
    piece = view["pieces"][key]
    bonus = "Those it leads get +1 Strength and +2 Endurance." if piece["leads"] else ""
    return sentences(f"Leadership {piece['leadership']}.", bonus)


def _move(namer: Namer, view: View, key: str) -> str:
    host = view["pieces"][key]["host"]
    return f"Take it from {called(host)}, for another character." if host else "Put it to use."


def _repair(namer: Namer, view: View, key: str) -> str:
    cost = namer.cards[view["pieces"][key]["card"]].repair
    return f"Costs {cost}. It heals until your next turn."


def _use(namer: Namer, view: View, key: str) -> str:
    piece = view["pieces"][key]
    abilities = zip(namer.paid(piece["card"], piece.get("mode")), piece["paid"], strict=True)
    return sentences(*(sentence(ability) for ability, state in abilities if not state["used"]))


def _split(namer: Namer, view: View, key: str) -> str:
    return f"Back to {all_called(view['pieces'][key]['parts'])}. It cannot form again this turn."


def _stats(namer: Namer, view: View, key: str) -> str:
    piece = view["pieces"][key]
    damage = f", damage {piece['damage']}" if piece["damage"] else ""
    return f"Strength {piece['strength']}, Endurance {piece['endurance']}{damage}."


def _target(namer: Namer, view: View, key: str) -> str:
    piece = view["pieces"][key]
    if piece["place"] == "equipment":
        holder = f", with {called(piece['host'])}" if piece["host"] else ""
        return f"{namer.owned(key)}{holder}."
    if piece["place"] == "disabled":
        return f"{namer.owned(key)}, in the disable pile."
    part = f", a part of {called(piece['host'])}" if piece["host"] else ""
    return f"{namer.owned(key)}{part}. {_stats(namer, view, key)}"


_FOR_PIECES: Final[dict[str, Callable[[Namer, View, str], str]]] = {
    "attack": _attack,
    "block": _block,
    "transform": _transform,
    "switch": _switch,
    "assign": _assign,
    "under": _under,
    "move": _move,
    "onto": _stats,
    "combine": _stats,
    "repair": _repair,
    "use": _use,
    "split": _split,
    "target": _target,
}
