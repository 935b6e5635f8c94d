"""The events that the rules tell, with their facts.

A `card` is a name, and a `piece` is a key such as `Bumblebee #1 @2`, which `actions.piece_of` takes
apart. A `seat` is the one that acts, or that owns the piece. `!` marks a card being revealed.

The opening and the turn
    drew           seat, opening, and for that seat alone: card
    kept, mulligan seat
    showed !       seat, card, cost
    tied           seats, cost
    first          seat, by_lot
    turn           seat, number
    phase          seat, phase (command, battle, clean-up)
    no_resource    seat
    collected      seat, amount, total, capacity
    discarded !    seat, card
    hurt           seat, amount, left, cause: attack, overflow, card (with card), or
                   burn (with energon and capacity)
    lost           seat, cause (hit points, empty deck)

Cards and commands
    played !       seat, card, type, cost, piece (None for an event)
    used           seat, piece, cost
    triggered      seat, piece, trigger (its words on the card)
    assigned       seat, piece, commander (None: it stands alone)
    regrouped      seat, commander, followers, cause (gone, limit)
    attached       seat, piece, host, operated
    released       seat, piece, minicon (it returns to robot mode; other equipment lies idle)
    transformed    seat, modes (each piece's new mode, or "robot"), cost, forced
    base_deployed  seat, piece
    location_left  seat, piece, base
    formed         seat, piece, parts, cost
    upkeep         seat, piece, cost, left
    came_apart     seat, piece, parts, cause (choice, upkeep, part lost)
    repaired       seat, piece, cost
    recovered      seat, piece

Effects, where `card` is the one that has the effect
    damaged        seat, piece, card, amount, total, endurance
    disabled, destroyed   seat, piece
    given          seat, card, pieces, bonus (a word of the vocabulary, as data)
    healed, gained seat, card, amount, total (hit points, and energon)
    drained        seat, card, amount, victim
    found !, salvaged     seat, card (the one that is taken)
    no_target, found_nothing   seat, card

A battle
    attacked       seat, defender, unit
    blocked        seat, unit
    unblocked      seat
    sneaked        seat, piece, target, amount; then `damaged`
    called_off     seat: every attacker has fallen, or a player has lost
    hit            seat, defender, attack, blocked (every blocker has fallen); then `hurt`
    ran_down       seat, target, rundown
    clashed        rule, winner (attacker, blocker, None), and attacker and blocker, each with
                   seat, attack, defense, takes, members (piece, strength, endurance, rundown)
    shared         seat, takes, defense, overflow, shares (piece, share, taken after any halving,
                   total this turn, endurance, fate); once for each side
"""

from dataclasses import fields, is_dataclass
from enum import Enum


def as_data(value: object) -> object:
    """JSON data. A word of the vocabulary becomes its fields, with its class's name as `word`."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, list | tuple):
        return [as_data(each) for each in value]
    if is_dataclass(value):
        facts = {field.name: as_data(getattr(value, field.name)) for field in fields(value)}
        return {"word": type(value).__name__, **facts}
    return value
