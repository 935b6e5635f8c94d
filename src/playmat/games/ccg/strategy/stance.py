"""Whether an army fights as robots or transformed, and in which modes."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from playmat.games.ccg.rules.arithmetic import Fighter
from playmat.games.ccg.rules.pieces import BLOCKED, STANDING, Piece
from playmat.games.ccg.strategy.combat import hurt
from playmat.games.ccg.strategy.outlook import ENERGON, Outlook
from playmat.games.ccg.strategy.worth import abilities_worth, mode_worth

_TOGETHER: Final = 3.0
"""What it is worth to a character to be in the same mode as its friends, and so in their unit."""
_REPLY: Final = 0.8
"""How much the opponents' next attacks count, against the seat's own in this turn."""
_TEXT: Final = 0.7
"""The share of a mode's abilities that one turn in it earns."""
_CLOSE: Final = 6
"""The range of margins between a battle that is surely lost and one that is surely won."""


class _Rank(NamedTuple):
    """A unit's totals."""

    attack: int
    defense: int
    rundown: int
    transformed: bool


def _rank(unit: Sequence[Fighter]) -> _Rank:
    attack = defense = rundown = 0
    for each in unit:
        attack, defense = attack + each.strength, defense + each.endurance
        rundown += each.strength * each.runs_down
    return _Rank(attack, defense, rundown, unit[0].transformed)


def _is_dodged(look: Outlook) -> bool:
    """CCG-31: whether an enemy could block Rundown with a transformed unit."""
    position = look.position
    return any(
        piece.mode
        and piece.seat != look.seat
        and piece.place is STANDING
        and key != position.location
        for key, piece in position.pieces.items()
    )


def best_mode(look: Outlook, piece: Piece, among: Sequence[int]) -> int:
    if len(among) == 1:
        return among[0]
    dodged, spec = _is_dodged(look), piece.spec
    return max(among, key=lambda mode: _worth_in(piece, mode, dodged) - spec.faces[mode].cost)


def _price(piece: Piece, mode: int) -> float:
    return 0 if mode == piece.mode else ENERGON * piece.spec.faces[mode].cost


def _worth_in(piece: Piece, mode: int, dodged: bool) -> float:
    return mode_worth(piece.spec, mode, dodged) - _price(piece, mode)


def _gain(piece: Piece, dodged: bool) -> float:
    """How much better a character is transformed than as a robot."""
    modes = range(1, len(piece.spec.faces))
    best = max([_worth_in(piece, mode, dodged) for mode in modes], default=0.0)
    return best - mode_worth(piece.spec, 0)


def in_mode(look: Outlook, piece: Piece, mode: int) -> Fighter:
    """A character as it would be in a mode, with the bonuses that it has now."""
    fighter, card = look.fighters[piece.key], piece.spec.card
    if mode == piece.mode:
        return fighter
    now, then = piece.face.number, piece.spec.faces[mode].number
    bonus = max(fighter.strength - (now or card.strength), 0)
    return Fighter(
        fighter.key,
        0 if mode and then is None else (then or card.strength) + bonus,
        fighter.endurance - (now or card.endurance) + (then or card.endurance),
        fighter.damage,
        bool(mode),
        piece.spec.faces[mode].runs_down,
        fighter.gestalt,
        fighter.kills_giants,
        fighter.sneak_attack,
        fighter.leads,
    )


def _goes_alone(piece: Piece) -> bool:
    return piece.spec.is_base or piece.spec.is_minicon


def to_transform(look: Outlook, labels: Collection[str]) -> str | None:
    """Which of these should change mode next. The army rolls out, or stands, as one."""
    dodged = _is_dodged(look)
    units = {unit[0].label: unit for unit in look.units if unit[0].seat == look.seat}
    rolling: list[Piece] = []
    standing: list[Piece] = []
    for label in labels:
        unit = units.get(label) or [look.own(label)]
        gain = sum([_gain(piece, dodged) for piece in unit])
        pull = 0 if _goes_alone(unit[0]) else _TOGETHER * len(unit)
        if abs(gain) < pull:
            (standing if unit[0].mode else rolling).extend(unit)
        elif (gain > 0) != bool(unit[0].mode):
            return label
    if not (rolling or standing):
        return None
    enemies = [
        (
            [*map(_rank, look.ready(seat, BLOCKED))],
            look.position.players[seat].hit_points,
        )
        for seat in look.position.opponents(look.seat)
    ]
    changing = max(standing, rolling, key=lambda pieces: _worth_after(look, pieces, enemies))
    return changing[0].label if changing else None


def _worth_after(
    look: Outlook, changing: Collection[Piece], enemies: Sequence[tuple[list[_Rank], int]]
) -> float:
    """What this turn and the reply should bring, once these change and like has joined like."""
    worth = 0.0
    robots: list[Fighter] = []
    transformed: list[Fighter] = []
    for piece in look.friends:
        if piece.healing or piece.key == look.position.location:
            continue
        fighter, mode = look.fighters[piece.key], piece.mode
        if piece in changing:
            mode = 0 if mode else best_mode(look, piece, range(1, len(piece.spec.faces)))
            fighter = in_mode(look, piece, mode)
            text = abilities_worth(piece.spec.faces[mode]) - abilities_worth(piece.face)
            worth += _TEXT * text - _price(piece, mode)
        (transformed if mode else robots).append(fighter)
    mine = [_rank(unit) for unit in (robots, transformed) if unit]
    gain = max([_onslaught(mine, theirs, life) for theirs, life in enemies])
    loss = max([_onslaught(theirs, mine, look.player.hit_points) for theirs, _ in enemies])
    return worth + gain - _REPLY * loss


def _onslaught(attackers: list[_Rank], blockers: list[_Rank], life: int) -> float:
    """A quick guess at what attacks gain: the strongest meets the sturdiest, and so on down."""
    gain, through = 0.0, 0
    waiting = sorted(blockers, key=lambda rank: rank.defense)
    for attacker in sorted(attackers, reverse=True):
        if not waiting:
            through += attacker.attack
            continue
        blocker = waiting.pop()
        attack = attacker.attack - attacker.rundown * blocker.transformed
        # A battle that is only just won or lost may turn on a card.
        odds = min(max(0.5 + (attack - blocker.defense - 0.5) / _CLOSE, 0.0), 1.0)
        rout = blocker.attack + blocker.defense + hurt(life, max(attack - blocker.defense, 0))
        gain += odds * min(rout, hurt(life, attacker.attack))
    return gain + hurt(life, through)
