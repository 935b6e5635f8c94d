"""CCG-42: what each effect of the vocabulary does to characters, equipment and the location."""

from playmat.games.ccg.rules import casualties, modes, supplies
from playmat.games.ccg.rules import vocabulary as words
from playmat.games.ccg.rules.arithmetic import Fate
from playmat.games.ccg.rules.events import as_data
from playmat.games.ccg.rules.pieces import DISABLED, EQUIPMENT, STANDING, Piece
from playmat.games.ccg.rules.position import Choices, Firing, Table
from playmat.games.ccg.rules.setup import sways
from playmat.games.ccg.rules.targets import holds, on_side, reached, with_parts
from playmat.games.ccg.rules.units import units
from playmat.games.ccg.rules.vocabulary import Characters, Effect

_Aimed = words.CharacterEffect | words.DestroyEquipment


def resolve(table: Table, firing: Firing) -> None:
    if table.players[firing.seat].lost_by or not holds(table, firing.seat, firing.condition):
        return
    if firing.trigger:
        table.tell("triggered", seat=firing.seat, piece=firing.piece, trigger=firing.trigger.value)
    table.then(*[(_begin, firing, effect) for effect in firing.effects])


def has_aim(table: Table, seat: int, source: Piece | None, effect: Effect) -> bool:
    """Whether there is any character, equipment or location for an effect that needs one."""
    if isinstance(effect, _Aimed):
        return bool(_aims(table, seat, source, effect))
    return table.location is not None or not isinstance(effect, words.RemoveLocation)


def _begin(table: Table, firing: Firing, effect: Effect) -> None:
    if table.players[firing.seat].lost_by:
        return
    if isinstance(effect, _Aimed):
        _aim(table, firing, effect)
    elif isinstance(effect, words.Search | words.Salvage):
        supplies.choose_card(table, firing, effect)
    elif isinstance(effect, words.RemoveLocation):
        casualties.remove_location(table)
    else:
        supplies.choose_players(table, firing, effect)


def _is_chosen(effect: _Aimed) -> bool:
    if isinstance(effect, words.DestroyEquipment):
        return True
    return isinstance(effect.target, Characters) and not effect.target.each


def _aims(table: Table, seat: int, source: Piece | None, effect: _Aimed) -> list[Piece]:
    """All that the effect could act on."""
    if isinstance(effect, words.DestroyEquipment):
        return on_side(table, seat, effect.side, EQUIPMENT)
    found = reached(table, seat, source, effect.target)
    if isinstance(effect, words.Repair):
        return [piece for piece in found if piece.place is DISABLED]
    if not isinstance(effect, words.Destroy):
        found = [piece for piece in found if piece.place is STANDING]
    if isinstance(effect, words.Transform):
        return modes.forcible(table, found)
    harms = not isinstance(effect, words.Give)
    return with_parts(table, found) if harms and _is_chosen(effect) else found


def _aim(table: Table, firing: Firing, effect: _Aimed) -> None:
    source = table.pieces.get(firing.piece) if firing.piece else None
    keys = tuple([piece.key for piece in _aims(table, firing.seat, source, effect)])
    if not keys:
        table.tell("no_target", seat=firing.seat, card=firing.card)
    elif _is_chosen(effect):
        choices: Choices = {f"target {key}": (_strike, firing, effect, (key,)) for key in keys}
        table.offer(
            firing.seat, "target", choices, card=firing.card, piece=firing.piece, effect=effect
        )
    else:
        _strike(table, firing, effect, keys)


def _strike(table: Table, firing: Firing, effect: _Aimed, keys: tuple[str, ...]) -> None:
    pieces = [table.pieces[key] for key in keys]
    match effect:
        case words.Damage(amount):
            casualties.deal_damage(table, firing.seat, firing.card, amount, pieces)
        case words.Disable():
            casualties.topple(table, [(piece, Fate.DISABLED, firing.seat) for piece in pieces])
        case words.Destroy() | words.DestroyEquipment():
            casualties.topple(table, [(piece, Fate.DESTROYED, firing.seat) for piece in pieces])
        case words.Repair():
            for key in keys:
                repair(table, key, 0)
        case words.Transform():
            # CCG-34: a Base stands up before another replaces it, or it would change twice.
            in_order = sorted(units(table, pieces), key=lambda unit: unit[0].key != table.location)
            table.then(*[(modes.transform, unit[0].key, True) for unit in in_order])
        case words.Give(_, bonus):
            _give(table, firing, bonus, pieces)


def _give(table: Table, firing: Firing, bonus: words.Bonus, pieces: list[Piece]) -> None:
    for piece in pieces:
        piece.boosts += (bonus,)
        if sways(bonus):
            table.watch_mind(piece)
    if table.events is not None:
        keys = [piece.key for piece in pieces]
        table.tell("given", seat=firing.seat, card=firing.card, pieces=keys, bonus=as_data(bonus))


def repair(table: Table, key: str, cost: int) -> None:
    """CCG-28: it returns to the staging area, and heals until its owner's following turn."""
    piece = table.pieces[key]
    table.players[piece.seat].energon -= cost
    piece.place, piece.healing = STANDING, True
    table.tell("repaired", seat=piece.seat, piece=key, cost=cost)
