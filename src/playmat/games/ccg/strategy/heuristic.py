"""A whole player by rule of thumb: one rule for each kind of decision."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, TypeAlias

from playmat.core.state import PASS, Action
from playmat.games.ccg.rules import vocabulary as words
from playmat.games.ccg.rules.pieces import Piece
from playmat.games.ccg.rules.plays import why_not_use
from playmat.games.ccg.rules.position import Decision, Position
from playmat.games.ccg.rules.setup import Spec
from playmat.games.ccg.rules.targets import holds
from playmat.games.ccg.strategy import command, effects
from playmat.games.ccg.strategy.combat import best_block, fall, hurt, stake
from playmat.games.ccg.strategy.command import Menu
from playmat.games.ccg.strategy.outlook import Outlook
from playmat.games.ccg.strategy.stance import best_mode
from playmat.games.ccg.strategy.worth import CARD, card_worth, mode_worth, usual_worth
from playmat.sdk.bot import seat_to_act

About: TypeAlias = Mapping[str, Any]


def decision_at(position: Position) -> tuple[int, Decision]:
    """The seat to act, and what it is asked."""
    seat = seat_to_act(position)
    assert position.decision is not None
    return seat, position.decision


def by_thumb(position: Position, among: Iterable[Action] | None = None) -> Action:
    """The choice of the seat to act, from what it can see, `among` some actions or all."""
    seat, decision = decision_at(position)
    actions = [*(decision.choices if among is None else among)]
    if len(actions) == 1:
        return actions[0]
    menu: dict[str, list[str]] = {}
    for action in actions:
        verb, _, thing = action.partition(" ")
        menu.setdefault(verb, []).append(thing)
    return _RULES[decision.kind](Outlook(position, seat), menu, decision.about)


def _best(menu: Menu, verb: str, worth: Callable[[str], Any]) -> Action:
    return f"{verb} {max(menu[verb], key=worth)}"


def _mulligan(look: Outlook, menu: Menu, about: About) -> Action:
    hand = [look.position.setup.specs[name] for name in look.player.hand]
    is_fit = any(spec.is_resource for spec in hand) and any(spec.is_robot for spec in hand)
    return "keep" if is_fit else "mulligan"


def _resource(look: Outlook, menu: Menu, about: About) -> Action:
    """The richest, unless the house rule lets it stay in a hand that is already burning energon."""
    player, specs = look.player, look.position.setup.specs
    best = specs[max(menu["play"], key=lambda name: _resource_worth(look, specs[name]))]
    is_glutted = player.energon >= player.capacity and best.income > best.capacity
    return PASS if PASS in menu and is_glutted else f"play {best.name}"


def _resource_worth(look: Outlook, spec: Spec) -> float:
    """One with a condition is best played while that holds."""
    worth = card_worth(spec)
    for _, ability in spec.faces[0].triggered:
        if ability.condition:
            is_due = holds(look.position, look.seat, ability.condition)
            worth += usual_worth(ability.effects) * (2 if is_due else -1)
    return worth


def _command(look: Outlook, menu: Menu, about: About) -> Action:
    return command.command(look, menu)


def _card_gain(look: Outlook, spec: Spec) -> float:
    """What playing a card in the Battle phase gains over keeping it."""
    if spec.is_event:
        due = [each for each in spec.instants if holds(look.position, look.seat, each.condition)]
        worth = sum([effects.effects_worth(look, None, each.effects) for each in due])
    else:
        worth = card_worth(spec) - (effects.location_worth(look) if spec.is_location else 0)
    return worth - look.price(spec.cost) - (CARD if spec.is_event else 0)


def _ability_gain(look: Outlook, piece: Piece, ability: words.Paid) -> float:
    return effects.effects_worth(look, piece, ability.effects) - look.price(ability.cost)


def _spend(look: Outlook, menu: Menu) -> Action | None:
    """The card or ability that gains the most, if any gains."""
    position = look.position
    offers = [
        (_card_gain(look, position.setup.specs[name]), f"play {name}")
        for name in menu.get("play", ())
    ]
    for piece in map(look.own, menu.get("use", ())):
        offers += [
            (_ability_gain(look, piece, ability), f"use {piece.label}")
            for number, ability in piece.face.paid
            if not why_not_use(position, piece, number, ability)
        ]
    gain, action = max(offers, default=(0.0, PASS))
    return action if gain > 0 else None


def _battle(look: Outlook, menu: Menu, about: About) -> Action:
    if action := _spend(look, menu):
        return action
    if "attack" in menu and (first := look.raid(look.seat).first):
        return f"attack {look.position.pieces[first[0].key].label}"
    return PASS


def _respond(look: Outlook, menu: Menu, about: About) -> Action:
    return _spend(look, menu) or PASS


def _block(look: Outlook, menu: Menu, about: About) -> Action:
    """Events can wait, since the defender is asked again once the block is made."""
    battle = look.position.battle
    if battle is None or "block" not in menu:
        return PASS
    blocker = best_block(look.front(battle.attacker, look.seat), look.unit(battle.attackers))
    return f"block {look.position.pieces[blocker[0].key].label}" if blocker else PASS


def _defender(look: Outlook, menu: Menu, about: About) -> Action:
    def gain(number: str) -> float:
        front = look.front(look.seat, int(number) - 1)
        attacker = next(unit for unit in front.attackers if unit[0].key == about["piece"])
        return stake(front, attacker, best_block(front, attacker))

    return _best(menu, "player", gain)


def _discard(look: Outlook, menu: Menu, about: About) -> Action:
    hand = look.player.hand
    return _best(menu, "discard", lambda name: -effects.want(look, name) / hand.count(name))


def _take(look: Outlook, menu: Menu, about: About) -> Action:
    hand = look.player.hand
    return _best(menu, "take", lambda name: effects.want(look, name) / (1 + 2 * hand.count(name)))


def _commander(look: Outlook, menu: Menu, about: About) -> Action:
    if "alone" in menu and command.wins_by_scattering(look):
        return "alone"
    return _best(menu, "under", lambda label: command.commander_worth(look, look.own(label)))


def _host(look: Outlook, menu: Menu, about: About) -> Action:
    return _best(menu, "onto", lambda label: command.host_worth(look, look.own(label)))


def _mode(look: Outlook, menu: Menu, about: About) -> Action:
    piece = look.position.pieces[about["piece"]]
    faces = piece.spec.faces
    among = [mode for mode in range(1, len(faces)) if faces[mode].name in menu["become"]]
    return f"become {faces[best_mode(look, piece, among)].name}"


def _part(look: Outlook, menu: Menu, about: About) -> Action:
    """The copy that is doing the least where it is."""
    return _best(menu, "combine", lambda label: -look.fighters[look.own(label).key].strength)


def _ability(look: Outlook, menu: Menu, about: About) -> Action:
    piece, abilities = look.position.pieces[about["piece"]], about["abilities"]
    return _best(menu, "ability", lambda it: _ability_gain(look, piece, abilities[int(it) - 1]))


def _player(look: Outlook, menu: Menu, about: About) -> Action:
    effect = about["effect"]
    return _best(menu, "player", lambda it: effects.player_worth(look, effect, int(it) - 1))


def _target(look: Outlook, menu: Menu, about: About) -> Action:
    pieces, effect = look.position.pieces, about["effect"]
    return _best(menu, "target", lambda key: effects.aim_worth(look, effect, [pieces[key]]))


def _sneak_attack(look: Outlook, menu: Menu, about: About) -> Action:
    return _target(look, menu, {"effect": words.Damage(about["amount"], words.Characters())})


def _odd_point(look: Outlook, menu: Menu, about: About) -> Action:
    """It goes where it fells an enemy, or where a friend can bear it."""

    def gain(key: str) -> float:
        fighter, each = look.fighters[key], about["each"]
        loss = fall(fighter, fighter.fate(each + 1)) - fall(fighter, fighter.fate(each))
        return -loss if look.position.pieces[key].seat == look.seat else loss

    return _best(menu, "target", gain)


def _fallen_part(look: Outlook, menu: Menu, about: About) -> Action:
    """A part with no spare in play, so that the gestalt stays apart."""
    pieces = look.position.pieces

    def gain(key: str) -> tuple[int, float]:
        part = pieces[key]
        copies = sum(each.spec is part.spec and each.seat == part.seat for each in pieces.values())
        return -copies, mode_worth(part.spec, 0)

    return _best(menu, "target", gain)


def _fate(look: Outlook, menu: Menu, about: About) -> Action:
    """CCG-26: friends are spared. Enemies are disabled, which leaves damage for the next."""
    is_friend = look.position.pieces[about["piece"]].seat == look.seat
    order = ("spare", "disable", "destroy") if is_friend else ("disable", "destroy", "spare")
    return next(action for action in order if action in menu)


def _rundown(look: Outlook, menu: Menu, about: About) -> Action:
    """CCG-31: the player, unless a disabled character is worth more than the hit points."""
    pieces, number = look.position.pieces, menu["player"][0]
    quarry = max(menu["target"], key=lambda key: mode_worth(pieces[key].spec, 0))
    hit = hurt(look.position.players[int(number) - 1].hit_points, about["attack"])
    return (
        f"target {quarry}" if mode_worth(pieces[quarry].spec, 0) / 2 > hit else f"player {number}"
    )


_RULES: Final[Mapping[str, Callable[[Outlook, Menu, About], Action]]] = {
    "mulligan": _mulligan,
    "resource": _resource,
    "command": _command,
    "battle": _battle,
    "block": _block,
    "respond": _respond,
    "discard": _discard,
    "commander": _commander,
    "bearer": _host,
    "operator": _host,
    "mode": _mode,
    "part": _part,
    "ability": _ability,
    "defender": _defender,
    "player": _player,
    "target": _target,
    "sneak attack": _sneak_attack,
    "odd point": _odd_point,
    "fallen part": _fallen_part,
    "fate": _fate,
    "rundown": _rundown,
    "search": _take,
    "salvage": _take,
}
