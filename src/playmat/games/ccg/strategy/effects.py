"""What a card's effects would do for a seat on the table as it stands."""

from collections.abc import Iterable, Sequence
from typing import Final

from playmat.games.ccg.rules import modes
from playmat.games.ccg.rules import vocabulary as words
from playmat.games.ccg.rules.arithmetic import Fate, Fighter
from playmat.games.ccg.rules.pieces import COMBINED, DISABLED, EQUIPMENT, STANDING, Piece
from playmat.games.ccg.rules.player_effects import fitting
from playmat.games.ccg.rules.stats import can_attack
from playmat.games.ccg.rules.targets import on_side, reached, with_parts
from playmat.games.ccg.rules.units import unit_of
from playmat.games.ccg.rules.vocabulary import Characters, Players
from playmat.games.ccg.strategy.combat import GAME, fall, hurt
from playmat.games.ccg.strategy.outlook import ENERGON, Outlook
from playmat.games.ccg.strategy.stance import in_mode
from playmat.games.ccg.strategy.worth import CARD, abilities_worth, card_worth, mode_worth

_THIN_DECK: Final = 6
"""With so few cards left, drawing one brings defeat nearer than it brings help (CCG-8)."""


def effects_worth(look: Outlook, source: Piece | None, effects: Iterable[words.Effect]) -> float:
    """Each effect is weighed on its own, and aimed as well as it can be."""
    return sum([_effect_worth(look, source, effect) for effect in effects])


def _effect_worth(look: Outlook, source: Piece | None, effect: words.Effect) -> float:
    position = look.position
    if isinstance(effect, words.CharacterEffect):
        return _character_effect(look, source, effect)
    if isinstance(effect, words.PlayerEffect):
        return _player_effect(look, effect)
    if isinstance(effect, words.RemoveLocation):
        return -location_worth(look)
    if isinstance(effect, words.DestroyEquipment):
        equipment = on_side(position, look.seat, effect.side, EQUIPMENT)
        return max([aim_worth(look, effect, [piece]) for piece in equipment], default=0.0)
    names = fitting(position.setup.by_cost[look.seat], effect.wanted)
    if isinstance(effect, words.Salvage):
        return 1.5 * CARD * any(name in look.player.discards for name in names)
    return 1.5 * _draw_worth(look, look.seat, 1) * any(look.player.deck[name] for name in names)


def location_worth(look: Outlook) -> float:
    """What the location is worth to the seat: less than nothing, if it serves an opponent."""
    if look.position.location is None:
        return 0.0
    piece = look.position.pieces[look.position.location]
    return _sign(look, piece.seat) * abilities_worth(piece.face)


def _sign(look: Outlook, seat: int) -> int:
    return 1 if seat == look.seat else -1


def _character_effect(look: Outlook, source: Piece | None, effect: words.CharacterEffect) -> float:
    found = reached(look.position, look.seat, source, effect.target)
    if isinstance(effect, words.Transform):
        found = modes.forcible(look.position, found)
    if not isinstance(effect.target, Characters) or effect.target.each:
        return aim_worth(look, effect, found)
    if isinstance(effect, words.Damage | words.Disable | words.Destroy):
        found = with_parts(look.position, found)
    return max([aim_worth(look, effect, [piece]) for piece in found], default=0.0)


def aim_worth(
    look: Outlook, effect: words.CharacterEffect | words.DestroyEquipment, targets: Sequence[Piece]
) -> float:
    """The lasting good or harm to these targets, and the change to this turn's fighting."""
    lasting = 0.0
    changes: dict[str, Fighter | None] = {}
    for piece in targets:
        sign = _sign(look, piece.seat)
        if isinstance(effect, words.DestroyEquipment):
            lasting -= sign * abilities_worth(piece.face)
        elif piece.place is DISABLED:
            share = 0.5 if isinstance(effect, words.Repair) else -0.5
            lasting += sign * share * mode_worth(piece.spec, 0)
        elif isinstance(effect, words.Transform):
            unit = unit_of(look.position, piece)
            changes |= {each.key: in_mode(look, each, 0 if each.mode else 1) for each in unit}
        elif isinstance(effect, words.Give):
            changes[piece.key] = _given(look.fighters[piece.key], effect.bonus, can_attack(piece))
        else:
            lasting -= sign * _harm(look, effect, piece, changes)
    if not changes:
        return lasting
    # Whoever falls now cannot fall again in the fighting, and so is not counted twice.
    return lasting + look.prospect(changes) - look.prospect_now


def _harm(
    look: Outlook, effect: words.Effect, piece: Piece, changes: dict[str, Fighter | None]
) -> float:
    """Note how a character is left by damage or worse, and say what its owner loses."""
    fighter = look.fighters[piece.key]
    fate = Fate.DESTROYED if isinstance(effect, words.Destroy) else Fate.DISABLED
    if isinstance(effect, words.Damage):
        fate = fighter.fate(effect.amount)
        if fate is Fate.STANDS:
            changes[piece.key] = fighter._replace(damage=fighter.damage + effect.amount)
            return 0.0
    if piece.place is COMBINED and piece.host:  # CCG-37
        return fall(fighter, fate) + fall(look.fighters[piece.host], Fate.DISABLED)
    changes[piece.key] = None
    return fall(fighter, fate)


def _given(fighter: Fighter, bonus: words.Bonus, armed: bool) -> Fighter:
    match bonus:
        case words.Stats(strength, endurance):
            return fighter._replace(
                strength=max(fighter.strength + strength, 0) if armed else 0,
                endurance=max(fighter.endurance + endurance, 0),
            )
        case words.SneakAttack(damage):
            return fighter._replace(sneak_attack=fighter.sneak_attack + damage)
        case words.GiantKiller():
            return fighter._replace(kills_giants=True)
        case words.Leadership():
            return fighter


def _player_effect(look: Outlook, effect: words.PlayerEffect) -> float:
    if effect.who is Players.YOU:
        return player_worth(look, effect, look.seat)
    each = [player_worth(look, effect, seat) for seat in look.position.opponents(look.seat)]
    if effect.who is Players.OPPONENT:
        return max(each)
    own = player_worth(look, effect, look.seat) if effect.who is Players.EACH_PLAYER else 0.0
    return own + sum(each) / len(each)


def player_worth(look: Outlook, effect: words.PlayerEffect, seat: int) -> float:
    """What it is worth to the one who looks that this happens to `seat`."""
    player, sign = look.position.players[seat], _sign(look, seat)
    match effect:
        case words.Draw(count):
            return sign * _draw_worth(look, seat, count)
        case words.Discard(count):
            return -sign * 0.8 * CARD * min(count, len(player.hand))
        case words.GainEnergon(amount):
            return -sign * look.price(-amount, seat)
        case words.DrainEnergon(amount):
            taken = min(amount, player.energon) if seat != look.seat else 0
            return ENERGON * taken - look.price(-taken)
        case words.GainHitPoints(amount):
            return sign * hurt(player.hit_points + amount, amount)
        case words.LoseHitPoints(amount):
            return -sign * hurt(player.hit_points, amount)


def _draw_worth(look: Outlook, seat: int, count: int) -> float:
    left = sum(look.position.players[seat].deck.values()) - count
    if left < 1:
        return -GAME
    return CARD * count * (1 if left >= _THIN_DECK else -1)


def want(look: Outlook, name: str) -> float:
    """How much the seat wants a card in its hand, next to those that it has."""
    position, player = look.position, look.player
    spec = position.setup.specs[name]
    if spec.is_resource:
        return card_worth(spec) * (2 if player.income < 8 else 0.3)
    in_play = [each for each in position.pieces.values() if each.spec.name == name]
    if spec.is_legend and in_play:
        return 0.0
    wait = max(spec.cost - player.energon - player.income, 0)
    worth = card_worth(spec) / (1 + 0.3 * wait) - ENERGON * spec.cost
    at_work = any(each.seat == look.seat and each.place in (STANDING, COMBINED) for each in in_play)
    return worth + 8 * bool(spec.teams and not at_work)
