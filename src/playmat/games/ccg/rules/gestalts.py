"""Forming gestalts, and keeping them fed (CCG-35, CCG-37)."""

from collections.abc import Sequence
from typing import Final

from playmat.games.ccg.rules.casualties import come_apart
from playmat.games.ccg.rules.pieces import COMBINED, STANDING, Piece
from playmat.games.ccg.rules.plays import why_not_enter
from playmat.games.ccg.rules.position import Choices, Table
from playmat.games.ccg.rules.setup import Spec
from playmat.games.ccg.rules.triggers import fire
from playmat.games.ccg.rules.units import withdraw
from playmat.games.ccg.rules.vocabulary import Trigger

UPKEEP: Final = 10


def _fit_parts(table: Table, friends: Sequence[Piece]) -> list[Piece]:
    return [each for each in friends if not each.healing and each.key != table.location]


def why_not_form(table: Table, seat: int, gestalt: Spec, friends: Sequence[Piece]) -> str | None:
    names = {piece.spec.name for piece in _fit_parts(table, friends)}
    if any(piece.spec.name == gestalt.name for piece in friends):
        return "That gestalt is already formed, and you have one card for it."
    if not names.issuperset(gestalt.parts):
        return "All its parts have to be in play, and none disabled, healing or the location."
    if ("form", seat, gestalt.name) in table.done:
        return "A gestalt cannot form in a turn when it came apart."
    return why_not_enter(table, seat, gestalt)


def form(table: Table, name: str, chosen: tuple[str, ...] = ()) -> None:
    """Its owner says which copy combines, for each part that has several."""
    seat, gestalt = table.active, table.setup.specs[name]
    if len(chosen) == len(gestalt.parts):
        _combine(table, seat, gestalt, chosen)
        return
    choices: Choices = {
        f"combine {piece.label}": (form, name, (*chosen, piece.key))
        for piece in _fit_parts(table, table.standing(seat))
        if piece.spec.name == gestalt.parts[len(chosen)]
    }
    table.offer(seat, "part", choices, card=name)


def _combine(table: Table, seat: int, spec: Spec, parts: tuple[str, ...]) -> None:
    table.players[seat].energon -= spec.cost
    gestalt = table.enter(spec, seat, STANDING)
    for key in parts:
        part = table.pieces[key]
        withdraw(table, part)
        part.place, part.host = COMBINED, gestalt.key
        part.set_mode(0)
    table.tell("formed", seat=seat, piece=gestalt.key, parts=[*parts], cost=spec.cost)
    fire(table, Trigger.PLAYED, [gestalt])


def split(table: Table, key: str) -> None:
    come_apart(table, table.pieces[key], "choice")


def pay_upkeep(table: Table) -> None:
    """CCG-37: each gestalt, the oldest first, costs 10 energon or falls apart."""
    player = table.players[table.active]
    for piece in table.standing(table.active):
        if not piece.spec.parts:
            continue
        if player.energon < UPKEEP:
            come_apart(table, piece, "upkeep")
        else:
            player.energon -= UPKEEP
            table.tell("upkeep", seat=piece.seat, piece=piece.key, cost=UPKEEP, left=player.energon)
