"""TokenZ as a `Game`: its rules under some options, and what it provides."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator

from playmat.core.options import About, TwoPlayerOptions
from playmat.core.state import Action
from playmat.games.tokenz.components.sheet import SHIPPED, check_cards, load_cards
from playmat.games.tokenz.rules.cards import Card
from playmat.games.tokenz.rules.dice import DICE, DiceName
from playmat.games.tokenz.rules.state import ROLE_CHOICES, Deck, TokenZState
from playmat.games.tokenz.wording import TokenZWording
from playmat.sdk.game import Check, Game, Provides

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
    list_order = 4
    has_secret_hands = True
    first_seat_starts = False
    options_type = TokenZOptions
    options: TokenZOptions
    provides = Provides(
        __package__,
        terminal="terminal:draw",
        picture="picture:TokenZPicture",
        levels="strategy.levels:LEVELS",
        analyst="strategy.analyst:TokenZAnalyst",
        components="components.editing:TokenZComponents",
        metrics="metrics:TokenZMetrics",
        printables="printables:TokenZPrintables",
        observer="observer:TokenZObserver",
    )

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

    def cards(self) -> Mapping[str, Card]:
        return {card.name: card for card in self.options.cards}


GAME = TokenZ
