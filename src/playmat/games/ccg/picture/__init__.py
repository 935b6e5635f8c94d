"""The card game in the browser."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Final

from markupsafe import Markup

from playmat.art.markup import classes, tag
from playmat.core.state import View
from playmat.games.ccg.game import Ccg
from playmat.games.ccg.picture import cues, gallery
from playmat.games.ccg.picture.camps import camp
from playmat.games.ccg.picture.field import field, phase_bar
from playmat.games.ccg.picture.guide import tip
from playmat.games.ccg.picture.hand import finds, hand
from playmat.games.ccg.picture.mat import Mat
from playmat.games.ccg.rules.cards import Card
from playmat.games.ccg.rules.vocabulary import Faction
from playmat.games.ccg.wording.names import Namer
from playmat.sdk.picture import Board, Cue, Guide, Picture, Scene

_GUIDE: Final = "guide"
_ROW: Final = 6
_FROM_THE_HAND: Final = ("mulligan", "resource", "command", "discard", "search")
"""The decisions that cannot be made from the open board."""
_PROMPTS: Final = {
    "resource": "Play a resource.",
    "command": "Play cards and arrange units.",
    "battle": "Attack, or play a card.",
    "respond": "Play a card in this battle?",
}
"""The wording's own would speak of passing, or repeat what the board shows."""


class CcgPicture(Picture):
    switches: ClassVar[Mapping[str, str]] = {_GUIDE: "Tips for a first game"}
    guide = Guide("Learn to play", {"decks": ["autobots", "decepticons"]})

    def __init__(self, game: Ccg) -> None:
        cards, setup = game.options.card_set(), game.setup
        self._cards, self._rules = cards, setup.rules
        self._factions = [_faction(cards[name] for name in deck) for deck in setup.decks]

    def draw(self, scene: Scene) -> Board:
        mat = Mat(scene, Namer(scene.names, self._cards, self._rules))
        return Board(self._table(mat), mat.choices, _prompt(mat))

    def cue(self, scene: Scene) -> Cue:
        return cues.cue(scene)

    def needs_curtain(self, view: View, seat: int) -> bool:
        return view["decision"]["kind"] in _FROM_THE_HAND

    def cover(self) -> str:
        return gallery.cover()

    def art(self, name: str) -> str | None:
        return gallery.art(name, self._cards)

    def _table(self, mat: Mat) -> Markup:
        players = len(self._factions)
        seats = [(mat.scene.near + offset) % players for offset in range(players)]
        own, *rivals = (camp(mat, seat, self._factions[seat]) for seat in seats)
        advice = tag("p", tip(mat), class_="tip") if _GUIDE in mat.scene.switches else None
        look = classes(
            "mat", is_crowded=players > 2, is_busy=_is_busy(mat.view), is_narrow=mat.scene.narrow
        )
        cloth = tag("div", rivals, class_="rivals"), phase_bar(mat), field(mat, advice), own
        return tag(
            "div",
            tag("div", cloth, class_="cloth"),
            tag("div", finds(mat), hand(mat), class_="dock", data_cancels_drop=True),
            class_=look,
        )


def _is_busy(view: View) -> bool:
    """Whether some side has too many cards out to fit in a row at their full size."""
    rows = (
        len(player["disabled"]) + sum(len(unit["members"]) for unit in player["units"])
        for player in view["players"]
    )
    return max(rows) > _ROW


def _faction(deck: Iterable[Card]) -> str:
    """CCG-4: a deck holds Autobots or Decepticons, but not both."""
    sides = (card.faction for card in deck if card.faction is not Faction.OTHER)
    return next(sides, Faction.OTHER).lower()


def _prompt(mat: Mat) -> str | None:
    if mat.decision["kind"] != "block":
        return _PROMPTS.get(mat.decision["kind"])
    attacker = mat.names[mat.view["battle"]["attacker"]]
    can_block = any(action.startswith("block ") for action in mat.scene.actions)
    advice = "Pick a blocker?" if can_block else "You cannot block."
    return f"{attacker} attacks you. {advice}"
