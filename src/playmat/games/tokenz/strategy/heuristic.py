"""The easy and normal bots, which follow fixed rules and look no further than this battle."""

from functools import lru_cache
from statistics import fmean

from playmat.core.state import Action
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE, Role, TokenZCard
from playmat.games.tokenz.rules.dice import DICE, DiceName
from playmat.games.tokenz.rules.phases import CHOOSE_ROLE
from playmat.games.tokenz.rules.state import TokenZState
from playmat.sdk.bot import Bot, seat_to_act

_OTHER_ROLE: dict[Role, Role] = {ATTACK: DEFENSE, DEFENSE: ATTACK}


class TokenZEasy(Bot[TokenZState]):
    """Attacks with its strongest card, and defends with the one it would miss least.

    It never looks at the card that it is up against, and so leaves its richest cards to the end.
    """

    def choose(self, state: TokenZState) -> Action:
        if state.phase == CHOOSE_ROLE:
            return "attack"
        seat, cards, plays = seat_to_act(state), state.deck.cards, state.deck.plays
        if seat == state.attacker:
            return plays[max(state.hands[seat], key=lambda card: cards[card].attack.strength)]
        return plays[min(state.hands[seat], key=lambda card: cards[card].treasures)]


class TokenZNormal(Bot[TokenZState]):
    """Lays the card that does best now, compared with how it would do in a later battle.

    Every card has to be played some time, so the best card is seldom simply the strongest.
    It weighs strengths and Treasures, and overlooks specials.
    """

    def choose(self, state: TokenZState) -> Action:
        seat, cards = seat_to_act(state), state.deck.cards
        if state.phase == CHOOSE_ROLE:
            return "defend"  # The defender picks second, knowing what it has to beat.
        if len(state.hands[seat]) == 1:
            return state.legal_actions()[0]
        role, dice = state.role(seat), state.dice.name
        unseen = [cards[card] for card in state.unseen(seat)]
        rivals = unseen if role == ATTACK else [cards[state.laid[1 - seat][-1]]]
        tied = state.laid[0] + state.laid[1]
        if role == DEFENSE:
            tied.remove(state.laid[1 - seat][-1])
        pot = sum(cards[card].treasures for card in tied)

        def merit(card: int) -> float:
            later = fmean(_gain(cards[card], either, unseen, dice) for either in _OTHER_ROLE)
            return _gain(cards[card], role, rivals, dice, pot) - later

        return state.deck.plays[max(state.hands[seat], key=merit)]


def _gain(
    card: TokenZCard, role: Role, rivals: list[TokenZCard], dice: DiceName, pot: int = 0
) -> float:
    """The lead in Treasures that a card can expect from a battle against one of the rivals."""
    return fmean(
        _edge(card.side(role).strength, rival.side(_OTHER_ROLE[role]).strength, dice)
        * (card.treasures + rival.treasures + pot)
        for rival in rivals
    )


@lru_cache(maxsize=4096)
def _edge(strength: int, against: int, dice: DiceName) -> float:
    """The chance of the higher total, less the chance of the lower."""
    odds = DICE[dice].odds
    return sum(
        odds[mine] * odds[theirs] * (1 if strength * mine > against * theirs else -1)
        for mine in odds
        for theirs in odds
        if strength * mine != against * theirs
    )
