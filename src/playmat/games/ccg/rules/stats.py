"""A character's numbers as they are now, after its mode and every bonus."""

from collections.abc import Sequence
from typing import Final

from playmat.games.ccg.rules import vocabulary as words
from playmat.games.ccg.rules.arithmetic import Fighter
from playmat.games.ccg.rules.cards import MAX_LEADERSHIP
from playmat.games.ccg.rules.pieces import EQUIPMENT, STANDING, Piece
from playmat.games.ccg.rules.position import Table
from playmat.games.ccg.rules.setup import sways
from playmat.games.ccg.rules.targets import holds, reached, works
from playmat.games.ccg.rules.units import commanders_above

# CCG-18
LED_STRENGTH: Final = 1
LED_ENDURANCE: Final = 2

_Bonuses = dict[str, list[words.Bonus]]


def fighters(table: Table, characters: Sequence[Piece]) -> list[Fighter]:
    granted: _Bonuses = {}
    for source in table.pieces.values():
        if source.face.statics and works(table, source):
            for static in source.face.statics:
                for piece in _under(table, source, static):
                    granted.setdefault(piece.key, []).append(static.bonus)
    return [_fighter(table, piece, granted) for piece in characters]


def _under(table: Table, source: Piece, static: words.Static) -> list[Piece]:
    if static.condition and not holds(table, source.seat, static.condition):
        return []
    return reached(table, source.seat, source, static.target)


def _bonuses(piece: Piece, granted: _Bonuses) -> tuple[words.Bonus, ...]:
    return (*piece.face.keywords, *piece.boosts, *granted.get(piece.key, ()))


def _fighter(table: Table, piece: Piece, granted: _Bonuses) -> Fighter:
    """CCG-30: a mode's number stands in for Strength and Endurance, and modifiers apply on top."""
    card, number = piece.spec.card, piece.face.number
    strength, endurance = (card.strength, card.endurance) if number is None else (number, number)
    sneak_attack, leads, kills_giants = 0, False, False
    for bonus in _bonuses(piece, granted):
        if isinstance(bonus, words.Stats):
            strength, endurance = strength + bonus.strength, endurance + bonus.endurance
        elif isinstance(bonus, words.SneakAttack):
            sneak_attack += bonus.damage
        elif isinstance(bonus, words.Leadership):
            leads = True
        else:
            kills_giants = True
    if piece.key in table.leaders:
        leaders = _leaders_over(table, piece, granted)
        strength, endurance = strength + leaders * LED_STRENGTH, endurance + leaders * LED_ENDURANCE
    return Fighter(
        piece.key,
        max(strength, 0) if can_attack(piece) else 0,
        max(endurance, 0),
        piece.damage,
        bool(piece.mode),
        piece.face.runs_down,
        bool(piece.spec.parts),
        kills_giants,
        sneak_attack,
        leads,
    )


def can_attack(piece: Piece) -> bool:
    """CCG-30: a transformed character needs Rundown or a Transformed Attack."""
    return not piece.mode or piece.face.number is not None


def _leaders_over(table: Table, piece: Piece, granted: _Bonuses) -> int:
    """CCG-18: the Leadership ability reaches down through sub-units, and several add up."""
    return sum(
        words.Leadership() in _bonuses(table.pieces[key], granted)
        for key in commanders_above(table, piece.key)
        if key in table.pieces
    )


def refresh_minds(table: Table) -> None:
    """Bring Intelligence and Leadership up to date."""
    watched = [table.pieces[key] for key in table.swayed if key in table.pieces]
    before = {piece: piece.leadership for piece in watched}
    for piece in watched:
        card = piece.spec.card
        piece.intelligence, piece.leadership = card.intelligence, card.leadership
    changed = _sway(table, watched)
    for piece in changed:
        before.setdefault(piece, piece.spec.card.leadership)
        piece.intelligence = max(piece.intelligence, 0)
        piece.leadership = min(max(piece.leadership, 0), MAX_LEADERSHIP)
    for piece, leadership in before.items():
        table.unsettled |= piece.leadership != leadership
    table.swayed = tuple([piece.key for piece in before if piece.spec.sways or piece in changed])


def _sway(table: Table, sources: list[Piece]) -> list[Piece]:
    """Add these pieces' bonuses to Intelligence and Leadership, and say who got one."""
    changed: list[Piece] = []
    waiting = []
    for piece in sources:
        for bonus in piece.boosts:
            changed += _add(bonus, [piece])
        if piece.face.sways:
            waiting.append(piece)
    # CCG-38: equipment comes last, as the rest may be what lets its bearer use it.
    if len(waiting) > 1:
        waiting.sort(key=lambda piece: piece.place is EQUIPMENT)
    while working := [piece for piece in waiting if works(table, piece)]:
        source = working[0]
        waiting.remove(source)
        for static in source.face.sways:
            changed += _add(static.bonus, _under(table, source, static))
    return changed


def _add(bonus: words.Bonus, characters: list[Piece]) -> list[Piece]:
    if not (isinstance(bonus, words.Stats) and sways(bonus)):
        return []
    standing = [piece for piece in characters if piece.place is STANDING]
    for piece in standing:
        piece.intelligence += bonus.intelligence
        piece.leadership += bonus.leadership
    return standing
