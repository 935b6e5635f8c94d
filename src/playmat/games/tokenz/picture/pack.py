"""A deck's cards as they lie on the table: each has a face, a name to be read out and a gloss."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from markupsafe import Markup

from playmat.art.markup import stock_tag, tag
from playmat.core.text import counted, listed
from playmat.games.tokenz.rules.cards import (
    ADD,
    ATTACK,
    DEFENSE,
    DOUBLE,
    OPPONENT_REROLLS,
    REROLL,
    WIN,
    RoleStats,
    TokenZCard,
)
from playmat.sdk.picture import Scene

BACK: Final = "back"

_MEANINGS: Final = {
    REROLL: "roll again, and use your new total",
    OPPONENT_REROLLS: "your rival rolls again, and uses their new total",
    ADD: "add {} to your total",
    DOUBLE: "double your total",
    WIN: "you win the battle at once",
}


class Pack:
    def __init__(self, cards: Sequence[TokenZCard]) -> None:
        self.named = {card.name: card for card in cards}
        self.by_art = {f"card-{number}": card for number, card in enumerate(cards)}
        self._art_of = {card.name: art for art, card in self.by_art.items()}

    def face_up(self, scene: Scene, card: TokenZCard, place: str, **attributes: object) -> Markup:
        return _face_up(scene.art(self._art_of[card.name]), card, place, **attributes)


def hand_key(name: str, copy: int) -> str:
    """Copies of a card in one hand count from 0."""
    return f"hand {copy} {name}"


def hidden_key(seat: int, place: int) -> str:
    return f"hidden {seat} {place}"


def laid_key(seat: int, depth: int) -> str:
    return f"laid {seat} {depth}"


def face_down(scene: Scene, **attributes: object) -> Markup:
    return stock_tag("img", src=scene.art(BACK), alt="", class_="card", **attributes)


@lru_cache(4096)
def _face_up(address: str, card: TokenZCard, place: str, **attributes: object) -> Markup:
    worth = counted(card.treasures, "Treasure")
    strengths = f"attack {card.attack.strength}, defense {card.defense.strength}"
    return tag(
        "div",
        tag("img", src=address, alt=""),
        aria_label=f"{card.name}, {place}: {strengths}, {worth}",
        data_zoom=address,
        data_explain=_glosses(card),
        **attributes,
    )


@lru_cache(512)
def _glosses(card: TokenZCard) -> str:
    return "\n".join(_gloss(role, card.side(role)) for role in (ATTACK, DEFENSE))


def _gloss(role: str, side: RoleStats) -> str:
    gloss = f"{role.capitalize()}: Multiply your roll by {side.strength}."
    if not side.specials:
        return gloss
    meaning = _MEANINGS[side.effect.verb].format(side.effect.amount)
    return f"{gloss} If you are losing with a total of {listed(side.specials, 'or')}, {meaning}."
