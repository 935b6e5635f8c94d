"""What the players hold: a nameplate for each, and the large cards of whoever's turn it is."""

from collections import Counter
from functools import partial
from itertools import starmap
from typing import Final

from markupsafe import Markup

from playmat.art.markup import classes, fragment, stock_tag, tag
from playmat.games.race.picture.battle import BATTLE_CARD, CARD_FLIES
from playmat.games.race.picture.choices import helpful_cards, why_not
from playmat.games.race.picture.faces import BATTLE_BACK, battle_card_name
from playmat.games.race.picture.layout import RaceScene, once, pawn_of
from playmat.games.race.rules.board import title
from playmat.games.race.rules.events import BATTLE_WON, DREW
from playmat.games.race.rules.view import PawnView

_MOST_SMALL_CARDS: Final = 5
_TURN: Final = tag("i", class_="turn", data_key="turn")
_NO_CARDS: Final = tag("p", "No Power cards", data_key="no cards")
_WHY_NOT: Final = "These are the Battle cards that each player has won, and their Power cards."


def nameplates(scene: RaceScene) -> Markup:
    """A card that has just been drawn or won flies to its plate."""
    drawn, won = DREW.latest(scene.events), BATTLE_WON.latest(scene.events)

    def plate(seat: int, holds: PawnView) -> Markup:
        has_drawn = drawn is not None and drawn["seat"] == seat
        has_won = won is not None and won["seat"] == seat
        has_turn = seat == featured
        facts = holds["power_cards"], holds["battle_cards"], has_drawn, has_won, has_turn
        draw = partial(_plate, scene, seat, has_drawn, has_won, has_turn)
        return stock_tag(
            "div", scene.part(("plate", seat), facts, draw), class_=f"plate {holds['pawn']}"
        )

    featured = featured_seat(scene)
    plates = starmap(plate, enumerate(scene.view["seats"]))
    return stock_tag("div", *plates, class_="plates", aria_hidden="true", data_why=_WHY_NOT)


def hand(scene: RaceScene) -> Markup:
    """Cards of a kind lie in one stack."""

    def draw() -> Markup:
        helpful = helpful_cards(scene.view) if scene.actions else []
        stacks = [
            once(scene, _stack, seat, card, count, card in helpful, _effect(scene, card))
            for card, count in Counter(held).items()
        ]
        return fragment(stacks or _NO_CARDS)

    seat = featured_seat(scene)
    held = scene.view["seats"][seat]["power_cards"]
    contents = scene.part("hand", (seat, held, scene.view if scene.actions else None), draw)
    return stock_tag("div", contents, class_="hand")


def featured_seat(scene: RaceScene) -> int:
    """Whose turn it is, or who has won."""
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


def _plate(scene: RaceScene, seat: int, has_drawn: bool, has_won: bool, has_turn: bool) -> Markup:
    holds = scene.view["seats"][seat]
    won, held = (holds["battle_cards"], has_won), (holds["power_cards"], has_drawn)
    contents = stock_tag(
        "div",
        once(scene, _owner, seat),
        scene.part(("won", seat), won, partial(_won, scene, seat, has_won)),
        scene.part(("held", seat), held, partial(_held, scene, seat, has_drawn)),
    )
    return _TURN + contents if has_turn else contents


def _owner(scene: RaceScene, seat: int) -> Markup:
    return _face(scene, pawn_of(scene, seat)) + tag("strong", scene.names[seat])


def _won(scene: RaceScene, seat: int, is_new: bool) -> Markup:
    """The latest Battle card, on the one that it is flying to, and how many there are."""
    won = scene.view["seats"][seat]["battle_cards"]
    count = len(won)
    pile = [_face(scene, BATTLE_BACK, class_="none")]
    for place in range(max(count - 1 - is_new, 0), count):
        flies = is_new and place == count - 1
        wait, name = flies and CARD_FLIES, battle_card_name(**won[place])
        face = _face(scene, name, data_effect=flies and "shrink", data_wait=wait)
        source, key = flies and BATTLE_CARD, f"won {seat} {place}"
        pile.append(tag("i", face, data_key=key, data_from=source, data_wait=wait))
    number = _count(f"battle {seat}", count)
    return tag("span", pile, number, class_="won")


def _held(scene: RaceScene, seat: int, has_drawn: bool) -> Markup:
    """A Power card of each kind, and how many there are in all."""
    held = scene.view["seats"][seat]["power_cards"]
    kinds = [*Counter(held).items()][-_MOST_SMALL_CARDS:]
    cards = (once(scene, _small_card, seat, card, count, has_drawn) for card, count in kinds)
    number = _count(f"power {seat}", len(held)) if held else None
    return tag("span", cards, number, class_="held")


def _count(key: str, count: int) -> Markup:
    return stock_tag("b", count, data_key=f"{key} is {count}", data_counter=True)


def _small_card(scene: RaceScene, seat: int, card: str, count: int, has_drawn: bool) -> Markup:
    return _face(
        scene, card, data_key=f"held {seat} {card} {count}", data_from=has_drawn and "drawn"
    )
