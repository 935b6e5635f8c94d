"""The card game in the browser."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Final

from markupsafe import Markup

from playmat.art.markup import classes, tag
from playmat.games.ccg.game import Ccg
from playmat.games.ccg.picture import art, cues, figures
from playmat.games.ccg.picture.battlefield import battlefield, phase_bar
from playmat.games.ccg.picture.context import DrawContext
from playmat.games.ccg.picture.hand import finds, hand
from playmat.games.ccg.picture.sides import side
from playmat.games.ccg.picture.tips import tip
from playmat.games.ccg.rules.cards import Card
from playmat.games.ccg.rules.view import CcgView, battle_in, decision_in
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


class CcgPicture(Picture[CcgView]):
    switches: ClassVar[Mapping[str, str]] = {_GUIDE: "Tips for a first game"}
    guide = Guide("Learn to play", {"decks": ["autobots", "decepticons"]})

    def __init__(self, game: Ccg) -> None:
        cards, setup = game.options.cards, game.setup
        self._cards, self._rules = cards, setup.rules
        self._factions = [_faction(cards[name] for name in deck) for deck in setup.decks]

    def draw(self, scene: Scene[CcgView]) -> Board:
        ctx = DrawContext(scene, Namer(scene.names, self._cards, self._rules))
        return Board(self._board(ctx), ctx.choices, _prompt(ctx))

    def cue(self, scene: Scene[CcgView]) -> Cue:
        return cues.cue(scene)

    def needs_curtain(self, view: CcgView, seat: int) -> bool:
        return decision_in(view)["kind"] in _FROM_THE_HAND

    def cover(self) -> str:
        return art.cover()

    def art(self, name: str) -> str | None:
        return art.art(name, self._cards) or figures.figure(name, self._cards)

    def _board(self, ctx: DrawContext) -> Markup:
        players = len(self._factions)
        seats = [(ctx.scene.near + offset) % players for offset in range(players)]
        own, *opponents = (side(ctx, seat, self._factions[seat]) for seat in seats)
        advice = tip(ctx) if _GUIDE in ctx.scene.switches else None
        look = classes(
            "mat", is_crowded=players > 2, is_busy=_is_busy(ctx.view), is_narrow=ctx.scene.narrow
        )
        sides = ctx.div("opponents", opponents, class_="rivals")
        middle = phase_bar(ctx), battlefield(ctx, advice)
        board = ctx.div("board", sides, middle, own, class_="cloth")
        held = ctx.div("hand", finds(ctx), hand(ctx), class_="dock", data_cancels_drop=True)
        return tag("div", board, held, class_=look)


def _is_busy(view: CcgView) -> bool:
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


def _prompt(ctx: DrawContext) -> str | None:
    if ctx.asked != "block":
        return _PROMPTS.get(ctx.asked)
    attacker = ctx.names[battle_in(ctx.view)["attacker"]]
    can_block = any(action.startswith("block ") for action in ctx.scene.actions)
    advice = "Pick a blocker?" if can_block else "You cannot block."
    return f"{attacker} attacks you. {advice}"
