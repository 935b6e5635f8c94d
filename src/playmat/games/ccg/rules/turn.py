"""A turn: Draw, Command, Battle and Clean-up (CCG-9 to CCG-15)."""

from collections.abc import Sequence
from typing import Final

from playmat.core.state import PASS
from playmat.games.ccg.rules import battle, equipment, gestalts, hands, modes, plays
from playmat.games.ccg.rules.casualties import lose_hit_points
from playmat.games.ccg.rules.effects import repair
from playmat.games.ccg.rules.pieces import DISABLED, EQUIPMENT, FELL, Piece
from playmat.games.ccg.rules.position import Choices, Table
from playmat.games.ccg.rules.triggers import fire
from playmat.games.ccg.rules.units import Ranks, choose_commander, units
from playmat.games.ccg.rules.vocabulary import Trigger

HAND_LIMIT: Final = 7


def begin_turn(table: Table, seat: int) -> None:
    table.turn, table.active, table.phase = table.turn + 1, seat, "draw"
    table.tell("turn", seat=seat, number=table.turn)
    own = [piece for piece in table.pieces.values() if piece.seat == seat]
    for piece in own:
        if piece.healing:  # CCG-28
            piece.healing = False
            table.tell("recovered", seat=seat, piece=piece.key)
    table.then((_draw,), (_choose_resource,), (_collect,), (_command,), (_fight,), (_clean_up,))
    fire(table, Trigger.TURN_STARTS, own)


def _is_out(table: Table) -> bool:
    """CCG-8: a player who loses in their own turn gets no more of it."""
    return table.players[table.active].lost_by is not None


def _draw(table: Table) -> None:
    if not _is_out(table):
        hands.draw_cards(table, [table.active], 1)


def _choose_resource(table: Table) -> None:
    """CCG-9: play one resource card, if the hand has one."""
    seat = table.active
    if not _is_out(table) and plays.might_play(table, seat):
        choices = plays.card_choices(table, seat)
        if not choices or table.setup.rules.resource_play == "may":
            choices[PASS] = (_play_no_resource,)
        table.ask(seat, "resource", choices)


def _play_no_resource(table: Table) -> None:
    seat = table.active
    table.tell("no_resource", seat=seat)
    if table.setup.rules.resource_play == "must":
        # A Legend might have been held back by its twin.
        specs = table.setup.in_phase["draw"][seat]
        names = frozenset([spec.name for spec in specs if not spec.is_legend])
        hands.let_slip(table.players[seat], names, 0)


def _collect(table: Table) -> None:
    """CCG-10: every resource adds its energon to the pool. Then the Command phase opens."""
    if _is_out(table):
        return
    player = table.players[table.active]
    player.energon += player.income
    table.tell(
        "collected",
        seat=table.active,
        amount=player.income,
        total=player.energon,
        capacity=player.capacity,
    )
    _open(table, "command")
    gestalts.pay_upkeep(table)


def _open(table: Table, phase: str) -> None:
    table.phase = phase
    table.tell("phase", seat=table.active, phase=phase)


def _command(table: Table) -> None:
    """CCG-11: in any order, until the player passes."""
    if _is_out(table):
        return
    seat = table.active
    friends = table.standing(seat)
    choices = plays.card_choices(table, seat)
    if friends:
        _add_unit_choices(table, friends, choices)
    _add_workshop_choices(table, friends, choices)
    choices |= plays.ability_choices(table)
    choices[PASS] = (_open, "battle")
    table.ask(seat, "command", choices, (_command,))


def _add_unit_choices(table: Table, friends: Sequence[Piece], choices: Choices) -> None:
    seat, ranks = table.active, Ranks(table)
    leaders = ranks.with_room(friends)
    for piece in friends:
        if not ranks.why_not_assign(piece, leaders):
            choices[f"assign {piece.label}"] = (choose_commander, piece.key)
        if piece.spec.parts:
            choices[f"split {piece.label}"] = (gestalts.split, piece.key)
    for unit in units(table, friends):
        first = unit[0]
        if not modes.why_not_transform(table, unit):
            choices[f"transform {first.label}"] = (modes.transform, first.key)
        if len(first.spec.faces) == 3 and not modes.why_not_switch(table, unit):
            choices[f"switch {first.label}"] = (modes.switch, first.key)
    names = {piece.spec.name for piece in friends}
    for name in table.setup.gestalts[seat]:
        spec = table.setup.specs[name]
        if names.issuperset(spec.parts) and not gestalts.why_not_form(table, seat, spec, friends):
            choices[f"form {name}"] = (gestalts.form, name)


def _add_workshop_choices(table: Table, friends: Sequence[Piece], choices: Choices) -> None:
    """Repairs, and moving equipment."""
    seat = table.active
    for key, piece in table.pieces.items():
        if piece.seat != seat:
            continue
        if piece.place is DISABLED and not why_not_repair(table, piece):
            choices[f"repair {piece.label}"] = (repair, key, piece.spec.card.repair)
        elif piece.place is EQUIPMENT:
            if not equipment.why_not_move(piece, friends):
                choices[f"move {piece.label}"] = (equipment.move, key)
            if piece.mode and not modes.why_not_transform(table, [piece]):
                choices[f"transform {piece.label}"] = (modes.transform, key)


def why_not_repair(table: Table, piece: Piece) -> str | None:
    """CCG-28."""
    if piece.did & FELL:
        return "A character can be repaired from its owner's next turn."
    if piece.spec.card.repair > table.players[piece.seat].energon:
        return "You have too little energon to pay for the repair."
    return None


def _fight(table: Table) -> None:
    """CCG-13: attacks, cards and abilities, until the player passes."""
    if not _is_out(table):
        choices = battle.attack_choices(table)
        choices |= plays.card_choices(table, table.active)
        choices |= plays.ability_choices(table)
        choices[PASS] = (_open, "clean-up")
        table.ask(table.active, "battle", choices, (_fight,))


def _clean_up(table: Table) -> None:
    """CCG-14: effects end, damage is cleared, and the player discards down to seven."""
    seat = table.active
    for piece in table.pieces.values():
        piece.damage = piece.did = piece.used = 0
        piece.boosts = ()
    table.done = frozenset()
    surplus = len(table.players[seat].hand) - HAND_LIMIT
    table.then((hands.choose_discard, seat, surplus, None), (_end_turn,))


def _end_turn(table: Table) -> None:
    """CCG-15: each energon above capacity burns one hit point, and is lost."""
    seat = table.active
    player = table.players[seat]
    energon, capacity = player.energon, player.capacity
    if energon > capacity and not _is_out(table):
        player.energon = capacity
        lose_hit_points(
            table, {seat: energon - capacity}, "burn", energon=energon, capacity=capacity
        )
    if table.outcome is None:
        table.then((begin_turn, table.opponents(seat)[0]))
