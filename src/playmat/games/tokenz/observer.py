"""Turns a view of TokenZ into numbers, for learning agents."""

from collections import Counter
from collections.abc import Iterable

from playmat.games.tokenz.game import TokenZ
from playmat.games.tokenz.rules.phases import PHASES
from playmat.games.tokenz.rules.position import HAND
from playmat.games.tokenz.rules.view import TokenZView
from playmat.sdk.observer import Observer, Parts, one_hot, share


class TokenZObserver(Observer[TokenZView]):
    def __init__(self, game: TokenZ) -> None:
        super().__init__(game)
        self._deck, self._rolls = game.deck, list(game.dice.odds)
        cards = game.deck.cards
        self._treasures = sum(card.treasures * card.copies for card in cards)
        strongest = max(side.strength for card in cards for side in (card.attack, card.defense))
        self._highest_total = 2 * strongest * max(self._rolls)

    def observe(self, view: TokenZView, seat: int) -> Parts:
        parts = {
            "phase": one_hot(view["phase"], PHASES),
            "turn": one_hot(view["turn"], self.seats_from(seat)),
            "opener": one_hot(view["opener"], self.seats_from(seat)),
            "attacker": one_hot(view["attacker"], self.seats_from(seat)),
            "pile": [share(view["pile"], self._deck.size)],
            "hand": self._cards(face["name"] for face in view["hand"] or ()),
        }
        for side, each in zip(("own", "enemy"), self.seats_from(seat), strict=True):
            player = view["players"][each]
            laid = [face["name"] for face in player["laid"]]
            parts |= {
                f"{side}_fighter": self._cards(laid[-1:]),
                f"{side}_laid": self._cards(laid),
                f"{side}_won": self._cards(player["won"]),
                f"{side}_roll": one_hot(player["roll"], self._rolls),
                f"{side}_total": [share(player["total"] or 0, self._highest_total)],
                f"{side}_fired": [float(player["fired"])],
                f"{side}_hand_size": [share(player["hand_size"], HAND)],
                f"{side}_treasures": [share(player["treasures"], self._treasures)],
            }
        return parts

    def _cards(self, names: Iterable[str]) -> list[float]:
        """One number for each card of the deck, in its order."""
        counts = Counter(names)
        return [counts.get(card.name, 0) / card.copies for card in self._deck.cards]
