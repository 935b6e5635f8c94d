"""Checks that a race can be run on a board. A part that could not be read is passed over."""

from collections.abc import Iterator
from typing import Final

from playmat.core.errors import Problem
from playmat.core.text import counted, fold
from playmat.games.race.rules.board import ALLSPARK, RaceBoard, energon_in

PUBLISHED_POWER_CARDS: Final = 32
LONGEST_ODDS: Final = 1000


def problems(board: RaceBoard) -> Iterator[Problem]:
    yield from _path(board)
    if 0 < board.mark <= len(board.locations):
        yield Problem(
            f"The mark must be above the number of locations, {len(board.locations)}. Otherwise a "
            "player with every Battle card would beat Megatron without a spin.",
            column="megatron, mark",
        )
    yield from _megatron(board)
    yield from _battles(board)


def warnings(board: RaceBoard) -> Iterator[Problem]:
    total = sum(count for _, count in board.power_cards)
    if total != PUBLISHED_POWER_CARDS:
        yield Problem(
            f"This makes {counted(total, 'Power card')}. The box has {PUBLISHED_POWER_CARDS}.",
            column="power_cards",
        )
    for place, bonus in _too_strong_for_a_spin(board):
        if _power_cards_beat(board, bonus):
            yield Problem(f"Only Power cards can beat a card that adds {bonus}.", column=place)


def _path(board: RaceBoard) -> Iterator[Problem]:
    stops = [
        (f"location {number}", location.name, location.space)
        for number, location in enumerate(board.locations, 1)
    ]
    names: set[str] = set()
    last = 0
    for place, name, space in [*stops, ("megatron", "", board.tower)]:
        if name and fold(name) in names:
            yield Problem(f"An earlier location is also called {name}.", column=f"{place}, name")
        if 0 < space <= last:
            yield Problem(
                f"Space {space} must come after the location before it, on space {last}.",
                column=f"{place}, space",
            )
        names.add(fold(name))
        last = space


def _megatron(board: RaceBoard) -> Iterator[Problem]:
    if not board.autobot_spinner or not board.enemy_spinner:
        return
    won, lost = board.duel()
    if not won:
        yield Problem(
            "The Autobot spinner never beats the enemy's, so nobody could defeat Megatron.",
            column="spinners",
        )
        return
    # The gambler's ruin: the first spin that counts must be won, and then the climb from 1.
    tries = (won + lost) / won * sum((lost / won) ** step for step in range(board.mark))
    if tries > LONGEST_ODDS:
        yield Problem(
            f"With these spinners and a mark of {board.mark}, a player with no Battle cards would "
            f"need over {LONGEST_ODDS:,} tries to defeat Megatron, so a game might never finish.",
            column="spinners",
        )


def _battles(board: RaceBoard) -> Iterator[Problem]:
    for place, bonus in _too_strong_for_a_spin(board):
        if not any(board.duel(bonus)):
            yield Problem(
                f"Every spin against a card that adds {bonus} is a tie, so it would never end.",
                column=place,
            )
        elif not _power_cards_beat(board, bonus):
            yield Problem(f"Nothing can beat a card that adds {bonus}.", column=place)


def _too_strong_for_a_spin(board: RaceBoard) -> Iterator[tuple[str, int]]:
    """Each such Battle card, unless it is the spinners themselves that are at fault."""
    if board.autobot_spinner and board.enemy_spinner and _best_lead(board) > 0:
        for number, location in enumerate(board.locations, 1):
            for bonus in sorted(set(location.bonuses)):
                if bonus >= _best_lead(board):
                    yield f"location {number}, battle_cards", bonus


def _best_lead(board: RaceBoard) -> int:
    return max(board.autobot_spinner) - min(board.enemy_spinner)


def _power_cards_beat(board: RaceBoard, bonus: int) -> bool:
    energon = sum(energon_in(card) * count for card, count in board.power_cards)
    return ALLSPARK in dict(board.power_cards) or _best_lead(board) + energon > bonus
