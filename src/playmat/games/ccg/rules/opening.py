"""Before the first turn: the hands, and who starts (CCG-6, CCG-7)."""

from typing import Final

from playmat.games.ccg.rules import hands
from playmat.games.ccg.rules.position import Choices, Table
from playmat.games.ccg.rules.turn import begin_turn

OPENING_HAND: Final = 5
MOST_TIES: Final = 5


def begin(table: Table) -> None:
    seats = tuple(range(len(table.players)))
    table.then((_show, seats, (), 0))
    if table.setup.rules.mulligan == "once":
        table.then(*[(_offer_mulligan, seat) for seat in seats])
    hands.draw_cards(table, seats, OPENING_HAND)


def _offer_mulligan(table: Table, seat: int) -> None:
    table.ask(seat, "mulligan", {"keep": (_keep, seat), "mulligan": (_mulligan, seat)})


def _keep(table: Table, seat: int) -> None:
    table.tell("kept", seat=seat)


def _mulligan(table: Table, seat: int) -> None:
    player = table.players[seat]
    player.deck, player.hand = dict(table.setup.decks[seat]), []
    table.tell("mulligan", seat=seat)
    hands.draw_cards(table, [seat], OPENING_HAND)


def _show(table: Table, seats: tuple[int, ...], costs: tuple[int, ...], ties: int) -> None:
    """Each of these seats shows a random card from their deck."""
    seat = seats[len(costs)]
    deck = table.players[seat].deck
    choices: Choices = {
        f"show {name}": (_shown, seats, costs, ties, name) for name in deck if deck[name]
    }
    table.leave_to_chance("show", choices, [*filter(None, deck.values())], seat)


def _shown(
    table: Table, seats: tuple[int, ...], costs: tuple[int, ...], ties: int, name: str
) -> None:
    seat, cost = seats[len(costs)], table.setup.specs[name].cost
    table.reveal("showed", seat=seat, card=name, cost=cost)
    hands.let_slip(table.players[seat], frozenset([name]), table.setup.decks[seat][name] - 1)
    costs += (cost,)
    if len(costs) < len(seats):
        table.then((_show, seats, costs, ties))
        return
    highest = tuple(each for each, shown in zip(seats, costs, strict=True) if shown == max(costs))
    if len(highest) == 1:
        _start(table, highest[0], False)
        return
    table.tell("tied", seats=[*highest], cost=max(costs))
    table.then((_draw_lots, highest) if ties + 1 == MOST_TIES else (_show, highest, (), ties + 1))


def _draw_lots(table: Table, seats: tuple[int, ...]) -> None:
    choices: Choices = {f"first {seat + 1}": (_start, seat, True) for seat in seats}
    table.leave_to_chance("lot", choices, [1] * len(seats), seats[0])


def _start(table: Table, seat: int, by_lot: bool) -> None:
    table.tell("first", seat=seat, by_lot=by_lot)
    table.then((begin_turn, seat))
