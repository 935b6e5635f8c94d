"""Each seat's chance of winning, in which a draw counts as an equal share of a win."""

from playmat.core.state import Outcome


def win_shares(outcome: Outcome | None, players: int) -> tuple[float, ...]:
    """Each seat's part of the win. A draw, or a game cut short, is shared by all."""
    winners = outcome.winners if outcome and outcome.winners else range(players)
    return tuple((seat in winners) / len(winners) for seat in range(players))


def both_chances(seat: int, chance: float) -> tuple[float, float]:
    """In a game for two, both seats' chances, from one seat's."""
    return (1 - chance, chance) if seat else (chance, 1 - chance)
