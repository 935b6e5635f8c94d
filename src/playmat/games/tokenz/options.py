"""TokenZ's dice and cards."""

from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator

from playmat.core.options import About, TwoPlayerOptions
from playmat.games.tokenz.components.sheet import SHIPPED, load_cards
from playmat.games.tokenz.rules.cards import TokenZCard
from playmat.games.tokenz.rules.dice import DiceName


class TokenZOptions(TwoPlayerOptions):
    dice: Annotated[
        DiceName,
        About(
            "Dice",
            "What the players roll. Two dice give middling rolls more often, and never a 1.",
            rule="TZ-2",
            choices={"d12": "One twelve-sided die", "2d6": "Two six-sided dice"},
        ),
    ] = "d12"
    cards: Annotated[
        tuple[TokenZCard, ...],
        Field(default="starter"),
        PlainValidator(load_cards),
        PlainSerializer(lambda cards: [card.row() for card in cards]),
        About(
            "Cards",
            "The deck that both players share: one of ours, or a sheet of your own.",
            rule="TZ-15",
            choices=SHIPPED,
            file=True,
        ),
    ]
