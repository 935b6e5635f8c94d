"""The coach's analysis of TokenZ: each choice's chance of winning, and the reason for the best."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Final

import numpy as np

from playmat.bots.chances import win_shares
from playmat.core.state import Action, draw_outcome
from playmat.core.text import counted
from playmat.games.tokenz.rules.phases import CHOOSE_ROLE, DEAL, OPENING_ROLL, ROLL
from playmat.games.tokenz.rules.state import TokenZState
from playmat.games.tokenz.strategy.deals import CardDeal, fighters
from playmat.games.tokenz.strategy.odds import TO_ROLL, BattleOdds, CardDuel
from playmat.games.tokenz.strategy.search import (
    DEALS,
    action_chances,
    is_endgame,
    matchups_in,
    pairings,
    results,
)
from playmat.sdk.analyst import Analysis, Analyst
from playmat.sdk.bot import seat_to_act
from playmat.sdk.wording import Wording

_DEALS_FOR_A_HINT: Final = 8 * DEALS


class TokenZAnalyst(Analyst[TokenZState]):
    def analyse(self, state: TokenZState, rng: Random, played: Action | None = None) -> Analysis:
        chances = action_chances(state, rng, _DEALS_FOR_A_HINT if played is None else 2 * DEALS)
        ranked = dict(sorted(chances.items(), key=lambda choice: -choice[1]))
        return Analysis(ranked, exact=not state.pile_size)

    def reason(self, state: TokenZState, analysis: Analysis, wording: Wording) -> str:
        best, *others = analysis.chances
        if state.phase == CHOOSE_ROLE:
            return _role_reason(state, analysis)
        battle = _battle_reason(state, state.deck.played_by[best])
        how = "With best play your chance is" if analysis.exact else "Your chance is then about"
        game = f"{how} {analysis.chances[best]:.0%} for the game"
        if not others:
            return f"{battle} {game}."
        other, chance = state.deck.played_by[others[0]], analysis.chances[others[0]]
        game += f", against {chance:.0%} with {state.deck.cards[other].name}"
        if _wins_battle(state, other) > _wins_battle(state, state.deck.played_by[best]):
            game += ", which is likelier to win this battle but is better kept"
        return f"{battle} {game}."

    def chances(self, state: TokenZState) -> Sequence[float]:
        if state.outcome is not None:
            return [*win_shares(state.outcome, 2)]
        if state.phase in (DEAL, OPENING_ROLL, CHOOSE_ROLE):
            first = _before_roles(state)
        else:
            chance = _attackers_chance(state, state.attacker)
            first = 1 - chance if state.attacker else chance
        first = min(max(first, 0.0), 1.0)
        return [first, 1 - first]


def _face_up_deals(state: TokenZState, attacker: int) -> list[CardDeal]:
    """The true hands, with any draws that are due, and the pile in several orders."""
    rng, deals = Random(0), []
    for _ in range(1 if is_endgame(state) else 2 * DEALS):
        drawn = state.copy()
        while drawn.draws_due:
            drawn.apply(draw_outcome(drawn, rng))
        attackers, defenders = (
            (*fighters(drawn, seat), *drawn.hands[seat]) for seat in (attacker, 1 - attacker)
        )
        pile = list(Counter(drawn.pile).elements())
        rng.shuffle(pile)
        deals.append(CardDeal(attackers, defenders, tuple(pile)))
    return deals


def _attackers_chance(state: TokenZState, attacker: int) -> float:
    deals = _face_up_deals(state, attacker)
    if state.phase == ROLL:
        return float(np.dot(results(state, attacker, deals)[0, 0].mean(axis=0), _odds_now(state)))
    chances = pairings(state, attacker, deals)
    if not state.draws_due:
        chances = chances.mean(axis=2, keepdims=True)
    return float(chances.min(axis=1).max(axis=0).mean())


def _odds_now(state: TokenZState) -> BattleOdds:
    """The odds of the battle that is being rolled for."""
    first, second, cards = state.attacker, 1 - state.attacker, state.deck.cards
    totals = [TO_ROLL if seat == state.roller else state.totals[seat] for seat in (0, 1)]
    duel = CardDuel(
        cards[state.laid[first][-1]],
        cards[state.laid[second][-1]],
        state.dice.name,
        (totals[first], totals[second]),
        (state.fired[first], state.fired[second]),
    )
    if state.hands[0] or not is_endgame(state):
        return duel.odds()
    won = duel.won_in_the_end()
    return BattleOdds(won, 1 - won, 0.0)


def _before_roles(state: TokenZState) -> float:
    """TZ-3: the first seat's chance, when the higher roll takes the role that suits it."""
    if state.phase == DEAL and not state.hands[0]:
        return 0.5
    either = _attackers_chance(state, 0), 1 - _attackers_chance(state, 1)
    if state.phase == CHOOSE_ROLE:
        chooses = float(state.to_act == 0)
    elif rolled := state.rolls[0]:
        odds = state.dice.odds
        chooses = sum(odds[roll] for roll in odds if roll < rolled) + odds[rolled] / 2
    else:
        chooses = 0.5
    return chooses * max(either) + (1 - chooses) * min(either)


def _wins_battle(state: TokenZState, card: int) -> float:
    """For the seat to act: against the card that is laid, or else against any it has not seen."""
    seat, odds = seat_to_act(state), matchups_in(state).odds
    if seat == state.attacker:
        return fmean(odds(card, rival).won for rival in state.unseen(seat))
    return odds(state.laid[1 - seat][-1], card).lost


def _battle_reason(state: TokenZState, card: int) -> str:
    seat, cards = seat_to_act(state), state.deck.cards
    wins = _wins_battle(state, card)
    if seat == state.attacker:
        return (
            f"It puts {counted(cards[card].treasures, 'Treasure')} at stake, and beats the "
            f"cards that could answer it {wins:.0%} of the time on average."
        )
    stake = sum(cards[laid].treasures for laid in (card, *state.laid[0], *state.laid[1]))
    return (
        f"It beats {cards[state.laid[1 - seat][-1]].name} {wins:.0%} of the time, "
        f"with {counted(stake, 'Treasure')} at stake."
    )


def _role_reason(state: TokenZState, analysis: Analysis) -> str:
    hand = [state.deck.cards[card] for card in state.hands[seat_to_act(state)]]
    return (
        f"Your cards average {fmean(card.attack.strength for card in hand):g} in attack and "
        f"{fmean(card.defense.strength for card in hand):g} in defense, and the defender sees the "
        f"other card first. You win about {analysis.chances['attack']:.0%} of games if you attack "
        f"first, and {analysis.chances['defend']:.0%} if you defend."
    )
