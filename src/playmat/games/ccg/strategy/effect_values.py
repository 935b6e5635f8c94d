"""What a card's effects are worth to a seat in the position as it stands."""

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
from playmat.games.ccg.strategy.card_values import CARD, abilities_value, card_value, mode_value
from playmat.games.ccg.strategy.combat import WIN_VALUE, fate_cost, life_cost
from playmat.games.ccg.strategy.context import ENERGON, DecisionContext
from playmat.games.ccg.strategy.mode_choice import in_mode

_THIN_DECK: Final = 6
"""With so few cards left, drawing one brings defeat nearer than it brings help (CCG-8)."""


def effects_value(
    ctx: DecisionContext, source: Piece | None, effects: Iterable[words.Effect]
) -> float:
    """Each effect is weighed on its own, and aimed as well as it can be."""
    return sum([_effect_value(ctx, source, effect) for effect in effects])


def _effect_value(ctx: DecisionContext, source: Piece | None, effect: words.Effect) -> float:
    position = ctx.position
    if isinstance(effect, words.CharacterEffect):
        return _character_effect(ctx, source, effect)
    if isinstance(effect, words.PlayerEffect):
        return _player_effect(ctx, effect)
    if isinstance(effect, words.RemoveLocation):
        return -location_value(ctx)
    if isinstance(effect, words.DestroyEquipment):
        equipment = on_side(position, ctx.seat, effect.side, EQUIPMENT)
        return max([aim_value(ctx, effect, [piece]) for piece in equipment], default=0.0)
    names = fitting(position.setup.by_cost[ctx.seat], effect.wanted)
    if isinstance(effect, words.Salvage):
        return 1.5 * CARD * any(name in ctx.player.discards for name in names)
    return 1.5 * _draw_value(ctx, ctx.seat, 1) * any(ctx.player.deck[name] for name in names)


def location_value(ctx: DecisionContext) -> float:
    """What the location is worth to the seat: less than nothing, if it serves an opponent."""
    if ctx.position.location is None:
        return 0.0
    piece = ctx.position.pieces[ctx.position.location]
    return _sign(ctx, piece.seat) * abilities_value(piece.face)


def _sign(ctx: DecisionContext, seat: int) -> int:
    return 1 if seat == ctx.seat else -1


def _character_effect(
    ctx: DecisionContext, source: Piece | None, effect: words.CharacterEffect
) -> float:
    found = reached(ctx.position, ctx.seat, source, effect.target)
    if isinstance(effect, words.Transform):
        found = modes.forcible(ctx.position, found)
    if not isinstance(effect.target, Characters) or effect.target.each:
        return aim_value(ctx, effect, found)
    if isinstance(effect, words.Damage | words.Disable | words.Destroy):
        found = with_parts(ctx.position, found)
    return max([aim_value(ctx, effect, [piece]) for piece in found], default=0.0)


def aim_value(
    ctx: DecisionContext,
    effect: words.CharacterEffect | words.DestroyEquipment,
    targets: Sequence[Piece],
) -> float:
    """The lasting good or harm to these targets, and the change to this turn's fighting."""
    lasting = 0.0
    changes: dict[str, Fighter | None] = {}
    for piece in targets:
        sign = _sign(ctx, piece.seat)
        if isinstance(effect, words.DestroyEquipment):
            lasting -= sign * abilities_value(piece.face)
        elif piece.place is DISABLED:
            share = 0.5 if isinstance(effect, words.Repair) else -0.5
            lasting += sign * share * mode_value(piece.spec, 0)
        elif isinstance(effect, words.Transform):
            unit = unit_of(ctx.position, piece)
            changes |= {each.key: in_mode(ctx, each, 0 if each.mode else 1) for each in unit}
        elif isinstance(effect, words.Give):
            changes[piece.key] = _given(ctx.fighters[piece.key], effect.bonus, can_attack(piece))
        else:
            lasting -= sign * _harm(ctx, effect, piece, changes)
    if not changes:
        return lasting
    # Whoever falls now cannot fall again in the fighting, and so is not counted twice.
    return lasting + ctx.fighting_gain(changes) - ctx.fighting_gain_now


def _harm(
    ctx: DecisionContext, effect: words.Effect, piece: Piece, changes: dict[str, Fighter | None]
) -> float:
    """Note how a character is left by damage or worse, and say what its owner loses."""
    fighter = ctx.fighters[piece.key]
    fate = Fate.DESTROYED if isinstance(effect, words.Destroy) else Fate.DISABLED
    if isinstance(effect, words.Damage):
        fate = fighter.fate(effect.amount)
        if fate is Fate.STANDS:
            changes[piece.key] = fighter._replace(damage=fighter.damage + effect.amount)
            return 0.0
    if piece.place is COMBINED and piece.host:  # CCG-37
        return fate_cost(fighter, fate) + fate_cost(ctx.fighters[piece.host], Fate.DISABLED)
    changes[piece.key] = None
    return fate_cost(fighter, fate)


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


def _player_effect(ctx: DecisionContext, effect: words.PlayerEffect) -> float:
    if effect.who is Players.YOU:
        return player_value(ctx, effect, ctx.seat)
    each = [player_value(ctx, effect, seat) for seat in ctx.position.opponents(ctx.seat)]
    if effect.who is Players.OPPONENT:
        return max(each)
    own = player_value(ctx, effect, ctx.seat) if effect.who is Players.EACH_PLAYER else 0.0
    return own + sum(each) / len(each)


def player_value(ctx: DecisionContext, effect: words.PlayerEffect, seat: int) -> float:
    """What it is worth to the deciding seat that this happens to `seat`."""
    player, sign = ctx.position.players[seat], _sign(ctx, seat)
    match effect:
        case words.Draw(count):
            return sign * _draw_value(ctx, seat, count)
        case words.Discard(count):
            return -sign * 0.8 * CARD * min(count, len(player.hand))
        case words.GainEnergon(amount):
            return -sign * ctx.price(-amount, seat)
        case words.DrainEnergon(amount):
            taken = min(amount, player.energon) if seat != ctx.seat else 0
            return ENERGON * taken - ctx.price(-taken)
        case words.GainHitPoints(amount):
            return sign * life_cost(player.hit_points + amount, amount)
        case words.LoseHitPoints(amount):
            return -sign * life_cost(player.hit_points, amount)


def _draw_value(ctx: DecisionContext, seat: int, count: int) -> float:
    left = sum(ctx.position.players[seat].deck.values()) - count
    if left < 1:
        return -WIN_VALUE
    return CARD * count * (1 if left >= _THIN_DECK else -1)


def hand_value(ctx: DecisionContext, name: str) -> float:
    """How much the seat wants a card in its hand, next to those that it has."""
    position, player = ctx.position, ctx.player
    spec = position.setup.specs[name]
    if spec.is_resource:
        return card_value(spec) * (2 if player.income < 8 else 0.3)
    in_play = [each for each in position.pieces.values() if each.spec.name == name]
    if spec.is_legend and in_play:
        return 0.0
    wait = max(spec.cost - player.energon - player.income, 0)
    value = card_value(spec) / (1 + 0.3 * wait) - ENERGON * spec.cost
    at_work = any(each.seat == ctx.seat and each.place in (STANDING, COMBINED) for each in in_play)
    return value + 8 * bool(spec.teams and not at_work)
