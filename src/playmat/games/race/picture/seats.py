"""What the players hold: a nameplate for each, and the large cards of whoever's turn it is."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Final

from markupsafe import Markup

from playmat.art.markup import classes, stock_tag, tag
from playmat.games.race.picture.battle import BATTLE_CARD, CARD_FLIES
from playmat.games.race.picture.choices import helpful_cards, why_not
from playmat.games.race.picture.faces import BATTLE_BACK, battle_card_name
from playmat.games.race.picture.layout import RaceScene, once, pawn_of
from playmat.games.race.rules.board import title
from playmat.games.race.rules.events import BATTLE_WON, DREW

_MOST_SMALL_CARDS: Final = 5
_WHY_NOT_WON: Final = "Each Battle card that is won is a step's head start against Megatron."
_WHY_NOT_HELD: Final = "These Power cards are shown large, to be played, on their owner's turn."


def nameplates(scene: RaceScene) -> Markup:
    """A card that has just been drawn or won flies to its plate."""
    drawn, won = DREW.latest(scene.events), BATTLE_WON.latest(scene.events)
    featured = _featured_seat(scene)

    def plates() -> Iterator[Markup]:
        for seat, holds in enumerate(scene.view["seats"]):
            has_drawn, has_won = (bool(each and each["seat"] == seat) for each in (drawn, won))
            facts = holds["power_cards"], holds["battle_cards"], has_drawn, has_won
            draw = partial(_plate, scene, seat, has_drawn, has_won)
            contents = scene.part(("plate", seat), facts, draw)
            look = classes("plate", holds["pawn"], is_to_act=seat == featured)
            yield tag("div", contents, class_=look)

    return tag("div", plates(), class_="plates", aria_hidden="true")


def hand(scene: RaceScene) -> Markup:
    """Cards of a kind lie in one stack."""
    seat = _featured_seat(scene)
    helpful = helpful_cards(scene.view) if scene.actions else []
    stacks = [
        once(scene, _stack, seat, card, count, card in helpful, _effect(scene, card))
        for card, count in Counter(scene.view["seats"][seat]["power_cards"]).items()
    ]
    contents = stacks or stock_tag("p", "No Power cards")
    return tag("div", contents, class_=f"hand {pawn_of(scene, seat)}")


def _featured_seat(scene: RaceScene) -> int:
    winners = scene.outcome.winners if scene.outcome else ()
    return winners[0] if winners else scene.view["turn"]


def _effect(scene: RaceScene, card: str) -> str | None:
    return scene.wording.action(scene.view, card) if card in scene.actions else None


def _stack(
    scene: RaceScene, seat: int, card: str, count: int, is_helpful: bool, effect: str | None
) -> Markup:
    name = title(card) + (f", {count} cards" if count > 1 else "") + ", glowing" * is_helpful
    return tag(
        "div",
        _face(scene, card),
        stock_tag("b", f"×{count}") if count > 1 else None,
        data_key=f"hand {seat} {card}",
        data_pick=card,
        aria_label=f"{name}. {effect}" if effect else name,
        data_why=why_not(card),
        class_=classes("power", is_helpful=is_helpful),
    )


def _face(scene: RaceScene, name: str, **attributes: object) -> Markup:
    return stock_tag("img", src=scene.art(name), alt="", **attributes)


def _plate(scene: RaceScene, seat: int, has_drawn: bool, has_won: bool) -> Markup:
    holds = scene.view["seats"][seat]
    won = tuple(battle_card_name(**card) for card in holds["battle_cards"][-2:])
    return tag(
        "div",
        once(scene, _owner, seat),
        once(scene, _won, seat, won, len(holds["battle_cards"]), has_won),
        _held(scene, seat, has_drawn),
    )


def _owner(scene: RaceScene, seat: int) -> Markup:
    return _face(scene, pawn_of(scene, seat)) + tag("strong", scene.names[seat])


def _won(
    scene: RaceScene, seat: int, last_two: tuple[str, ...], count: int, is_new: bool
) -> Markup:
    """The latest Battle card, on the one before it, and how many there are."""
    pile = [_face(scene, BATTLE_BACK, class_="none")] if count < 2 else []
    for place, name in enumerate(last_two, count + 1 - len(last_two)):
        flies = is_new and place == count
        flight = {"data_from": flies and BATTLE_CARD, "data_wait": flies and CARD_FLIES}
        pile.append(_face(scene, name, data_key=f"won {seat} {place}", **flight))
    number = tag("b", count, data_key=f"count {seat} {count}", data_counter=True)
    return tag("span", pile, number, class_="won", data_why=_WHY_NOT_WON)


def _held(scene: RaceScene, seat: int, has_drawn: bool) -> Markup:
    """A Power card of each kind, and how many there are in all."""
    held, source = scene.view["seats"][seat]["power_cards"], has_drawn and "drawn"
    cards = (
        _face(scene, card, data_key=f"held {seat} {card}", data_from=source)
        for card in [*dict.fromkeys(held)][-_MOST_SMALL_CARDS:]
    )
    number = stock_tag("b", len(held), data_counter=True) if held else None
    return tag("span", cards, number, class_="held", data_why=_WHY_NOT_HELD)
