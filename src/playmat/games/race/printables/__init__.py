"""The race on paper, drawn from its board file (RACE-5)."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from playmat.art import cards, palette
from playmat.art.pieces import emblem
from playmat.games.race.game import Race
from playmat.games.race.picture.faces import battle_card, power_back, power_face
from playmat.games.race.picture.route import route
from playmat.games.race.picture.scenery import city
from playmat.games.race.printables import pieces
from playmat.games.race.rules.board import title
from playmat.sdk.components import DeckList
from playmat.sdk.printables import Cutout, Cutouts, Part, Poster, Printables

_CITY_WIDTH, _CITY_HEIGHT = 500, 345
"""In millimetres, which four sheets of either paper can hold."""
_LEAST_SCALE = 0.42
"""A longer path takes more sheets, so that a pawn still fits on a space."""


class RacePrintables(Printables):
    kinds = ("board", "cards", "pieces")
    screen_only = ("When Playmat asks you",)
    game: Race

    def parts(self, decks: Sequence[DeckList]) -> Sequence[Part]:
        board = self.game.options.board
        path = route(board, _CITY_WIDTH / _CITY_HEIGHT)
        scale = max(_CITY_WIDTH / path.road.width, _LEAST_SCALE)
        size = path.road.width * scale, path.road.height * scale
        assembly = (
            "Glue the sheet to card first. Pin each arrow loosely to its spinner, fold and glue "
            "the pawns, and wrap the slider round the scorer."
        )
        start, page = "The race starts at Headquarters.", partial(pieces.page, board)
        return [
            Poster("board", "Board", start, size, partial(city, board, path)),
            self._cards(),
            Poster("pieces", "Spinners, pawns and scorer", assembly, pieces.SIZE, page),
        ]

    def every_card(self) -> Cutouts:
        return self._cards().one_of_each()

    def also_needed(self) -> str:
        return (
            "glue, and two split pins for the spinners (or spin a paper clip round a pencil's tip)"
        )

    def _cards(self) -> Cutouts:
        board = self.game.options.board
        items = [
            Cutout(title(card), partial(power_face, card), power_back, copies)
            for card, copies in board.power_cards
            if copies
        ]
        for enemy, _, bonuses in board.locations:
            back = partial(_battle_back, enemy)
            items += [
                Cutout(f"{enemy} +{bonus}", partial(battle_card, enemy, bonus), back, copies)
                for bonus, copies in Counter(bonuses).items()
            ]
        advice = (
            "Shuffle the Power cards into one pile. Shuffle each enemy's Battle cards into a pile "
            "of their own, face down beside the board."
        )
        return Cutouts(
            "cards", "Power and Battle cards", advice, (cards.WIDTH, cards.HEIGHT), items
        )


def _battle_back(enemy: str) -> Markup:
    """It names the enemy, so that the piles can be sorted without a look at their numbers."""
    badge = emblem("decepticon", 28, palette.PINK)
    return cards.document("Battle card", cards.card_back(palette.PURPLE, enemy, badge))
