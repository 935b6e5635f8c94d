"""Why an action cannot be taken, in a player's words."""

from playmat.core.state import CHANCE
from playmat.core.text import did_you_mean, fold
from playmat.games.tokenz.rules.phases import CHOOSE_ROLE
from playmat.games.tokenz.rules.position import ROLE_CHOICES, TokenZPosition


def why_not(state: TokenZPosition, name: str) -> str:
    if state.draws_due:
        return "A card must be drawn first, and it can only be one from the pile."
    if state.to_act is CHANCE:
        return f"It is time to roll, from {min(state.dice.odds)} to {max(state.dice.odds)}."
    if state.phase == CHOOSE_ROLE:
        return 'First choose your opening role: "attack" or "defend".'
    if name in ROLE_CHOICES:
        return 'The roles are settled. Lay a card with "play" and its name.'
    typed, legal = name.removeprefix("play "), state.legal_actions()
    for card, play in zip(state.deck.cards, state.deck.plays, strict=True):
        if fold(card.name) == typed and play not in legal:
            return f"{card.name} is not in your hand."
    hint = did_you_mean(f"play {typed}", legal)
    return f'Lay a card from your hand with "play" and its name.{hint}'
