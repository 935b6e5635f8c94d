from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, PlainSerializer, PlainValidator

from playmat.core.game import Check, Game
from playmat.core.options import About, TwoPlayerOptions
from playmat.core.state import Action, View
from playmat.games.tokenz.cards import Card
from playmat.games.tokenz.dice import DICE, DiceName
from playmat.games.tokenz.rules import ROLE_CHOICES, Deck, TokenZState
from playmat.games.tokenz.sheet import SHIPPED, check_cards, load_cards
from playmat.games.tokenz.wording import TokenZWording

if TYPE_CHECKING:
    from rich.console import RenderableType

    from playmat.core.analyst import Analyst
    from playmat.core.bot import Bot
    from playmat.core.box import Box
    from playmat.core.gauge import Gauge
    from playmat.core.kit import Kit
    from playmat.core.observer import Observer
    from playmat.core.picture import Picture

_PRINTED_STRENGTHS = range(1, 13)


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
        tuple[Card, ...],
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


class TokenZ(Game):
    id = "tokenz"
    title = "TokenZ"
    summary = "Roll, multiply and battle through time for Treasures."
    shelf = 4
    has_secret_hands = True
    first_seat_starts = False
    options_type = TokenZOptions
    options: TokenZOptions

    def __init__(self, options: TokenZOptions) -> None:
        super().__init__(options)
        self.deck, self.dice = Deck(options.cards), DICE[options.dice]

    def new_state(self) -> TokenZState:
        state = TokenZState(self.deck, self.dice)
        state.game = self
        return state

    def all_actions(self) -> Sequence[Action]:
        return (*ROLE_CHOICES, *self.deck.plays)

    def all_chance_outcomes(self) -> Sequence[Action]:
        return (*self.dice.rolls, *self.deck.draws)

    def times_table(self) -> dict[int, dict[int, int]]:
        """TZ-14: the multiplier card for these dice, with any greater strengths in the deck."""
        sides = [side for card in self.deck.cards for side in (card.attack, card.defense)]
        strengths = {*_PRINTED_STRENGTHS, *(side.strength for side in sides)}
        return self.dice.times_table(sorted(strengths))

    @classmethod
    def rules_page(cls) -> str:
        table = DICE["d12"].times_table(_PRINTED_STRENGTHS)
        rows: list[Sequence[object]] = [
            ["x", *table[1]],
            ["--:"] * (len(table[1]) + 1),
            *([f"**{strength}**", *totals.values()] for strength, totals in table.items()),
        ]
        lines = "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows)
        return f"{super().rules_page()}\n{lines}"

    def check_cards(self, file: Path) -> Check:
        return check_cards(file, self.dice)

    def wording(self, names: Sequence[str]) -> TokenZWording:
        return TokenZWording(names)

    def terminal_board(self, view: View, names: Sequence[str]) -> RenderableType:
        from playmat.games.tokenz.terminal import draw

        return draw(view, names)

    def picture(self) -> Picture:
        from playmat.games.tokenz.picture import TokenZPicture

        return TokenZPicture(self.deck.cards, self.times_table())

    def strategy(self, level: str) -> type[Bot] | None:
        from playmat.games.tokenz.strategy import LEVELS

        return LEVELS.get(level)

    def analyst(self) -> Analyst:
        from playmat.games.tokenz.strategy.analyst import TokenZAnalyst

        return TokenZAnalyst()

    def cards(self) -> Mapping[str, Card]:
        return {card.name: card for card in self.options.cards}

    def kit(self) -> Kit:
        from playmat.games.tokenz.kit import TokenZKit

        return TokenZKit(self)

    def gauge(self) -> Gauge:
        from playmat.games.tokenz.gauge import TokenZGauge

        return TokenZGauge(self)

    def box(self) -> Box:
        from playmat.games.tokenz.box import TokenZBox

        return TokenZBox(self)

    def observer(self) -> Observer:
        from playmat.games.tokenz.observer import TokenZObserver

        return TokenZObserver(self)


GAME = TokenZ
