"""Best play once the pile is empty, when each player can work out the other's hand."""

from functools import lru_cache
from typing import Final, NamedTuple

from playmat.games.tokenz.strategy.deals import CardDeal, Cards, Stakes, without
from playmat.games.tokenz.strategy.odds import BattleOdds, Matchups

_POSITIONS_KEPT: Final = 2**16
_HANDS_KEPT: Final = 2**10


class _Pairing(NamedTuple):
    """Two cards that could fight, with the hands that they would leave."""

    attacker: int
    defender: int
    odds: BattleOdds
    treasures: int
    attackers: Cards
    """The attacker's other cards."""
    defenders: Cards


class EndgameSolver:
    """Finds the attacker's chance in the whole game by expectimax. A draw is half a win."""

    def __init__(self, matchups: Matchups) -> None:
        self._matchups, self._treasures = matchups, matchups.treasures
        self._chance = lru_cache(_POSITIONS_KEPT)(self._search)
        self._choices = lru_cache(_HANDS_KEPT)(self._likeliest_first)

    def results(self, stakes: Stakes, deal: CardDeal, row: int, column: int) -> list[float]:
        """If the cards at these places in the hands fight, and the attacker wins, loses or ties."""
        lead, pot, opened, _ = stakes
        battle = self._battle(deal.attackers, deal.defenders, row, column)
        stake = pot + battle.treasures
        return [
            self._if_decided(battle, lead + stake, opened),
            self._if_decided(battle, lead - stake, opened),
            self._if_tied(battle, lead, stake, opened),
        ]

    def _battle(self, attackers: Cards, defenders: Cards, row: int, column: int) -> _Pairing:
        pair = attackers[row], defenders[column]
        treasures = self._treasures[pair[0]] + self._treasures[pair[1]]
        rests = without(attackers, row), without(defenders, column)
        return _Pairing(*pair, self._matchups.odds(*pair), treasures, *rests)

    def _if_decided(self, battle: _Pairing, lead: int, opened: bool) -> float:
        """TZ-12: with this lead once the cards are collected."""
        if not battle.attackers:
            return _result(lead)
        if opened:
            return 1 - self._chance(battle.defenders, battle.attackers, -lead, 0, True)
        return self._chance(battle.attackers, battle.defenders, lead, 0, True)

    def _if_tied(self, battle: _Pairing, lead: int, stake: int, opened: bool) -> float:
        """TZ-9: the roles swap. TZ-10: the last two cards fight on."""
        if battle.attackers:
            return 1 - self._chance(battle.defenders, battle.attackers, -lead, stake, not opened)
        won = self._matchups.won_if_tied(battle.attacker, battle.defender)
        return won * _result(lead + stake) + (1 - won) * _result(lead - stake)

    def _search(
        self, attackers: Cards, defenders: Cards, lead: int, pot: int, opened: bool
    ) -> float:
        in_hands, attacks = self._choices(attackers, defenders)
        if abs(lead) > pot + in_hands:
            return _result(lead)
        best = 0.0
        for answers in attacks:
            worst = 1.0
            for battle in answers:
                (won, lost, tied), stake = battle.odds, pot + battle.treasures
                chance = won * self._if_decided(battle, lead + stake, opened)
                chance += lost * self._if_decided(battle, lead - stake, opened)
                # Ties are rare but lead to most of the positions, so follow only those that matter.
                if tied and best - tied < chance < worst:
                    chance += tied * self._if_tied(battle, lead, stake, opened)
                worst = min(worst, chance)
                if worst <= best:
                    break
            best = max(best, worst)
        return best

    def _likeliest_first(
        self, attackers: Cards, defenders: Cards
    ) -> tuple[int, list[list[_Pairing]]]:
        """The Treasures in two hands, and each attack's battles, ordered to cut the search."""
        attacks = [
            sorted(
                (self._battle(attackers, defenders, row, n) for n in range(len(defenders))),
                key=_gain,
            )
            for row in range(len(attackers))
        ]
        attacks.sort(key=lambda answers: -_gain(answers[0]))
        return sum(self._treasures[card] for card in attackers + defenders), attacks


@lru_cache(maxsize=2)
def solver_for(matchups: Matchups) -> EndgameSolver:
    return EndgameSolver(matchups)


def _gain(battle: _Pairing) -> float:
    return (battle.odds.won - battle.odds.lost) * battle.treasures


def _result(lead: int) -> float:
    """TZ-13."""
    return 1.0 if lead > 0 else 0.0 if lead else 0.5
