"""The whole board in words, for a screen reader."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from playmat.art.markup import fragment, stock_tag, tag
from playmat.core.text import counted, listed
from playmat.games.race.picture.layout import RaceScene
from playmat.games.race.rules.board import title
from playmat.games.race.rules.view import PawnView, RaceView


def description(scene: RaceScene) -> Markup:
    view, left = scene.view, scene.view["power_pile"]
    seats = (
        scene.part(("seat", seat), holds, partial(_seat, view, scene.names[seat], holds))
        for seat, holds in enumerate(view["seats"])
    )
    stops = scene.part("stops", view["locations"], lambda: _items(_stops(view)))
    line = f"The Power pile has {counted(left, 'card')}."
    pile = scene.part("left", left, partial(stock_tag, "li", line))
    return stock_tag("ul", *seats, stops, pile, class_="unseen")


def contest(scene: RaceScene) -> Markup:
    """What follows the `description` during a fight."""
    facts = scene.view["battle"], scene.view["megatron"]["scorer"]
    lines = scene.part("contest", facts, lambda: _items(_contest(scene.view)))
    return stock_tag("ul", lines, class_="unseen")


def _items(lines: Iterator[str]) -> Markup:
    return fragment(stock_tag("li", line) for line in lines)


def _seat(view: RaceView, name: str, seat: PawnView) -> Markup:
    places = {each["space"]: f"in the {each['name']} Battle Zone" for each in view["locations"]}
    places |= {0: "at Headquarters", view["megatron"]["space"]: "at Sumdac's Tower"}
    place = places.get(seat["space"], f"on space {seat['space']}")
    won = counted(len(seat["battle_cards"]), "Battle card")
    held = listed(map(title, seat["power_cards"])) or "none"
    return tag("li", f"{name} is {place}, with {won}. Power cards: {held}.")


def _stops(view: RaceView) -> Iterator[str]:
    for each in view["locations"]:
        yield f"{each['name']}, space {each['space']}: {counted(each['pile'], 'card')} left."
    yield f"Megatron is on space {view['megatron']['space']}."


def _contest(view: RaceView) -> Iterator[str]:
    battle, megatron = view["battle"], view["megatron"]
    if battle:
        yield f"The {battle['enemy']} card adds {battle['bonus']} to the enemy's spin."
        if totals := battle["totals"]:
            yield f"It is {totals['total']} against the enemy's {totals['enemy_total']}."
    if megatron["scorer"] is not None:
        yield f"The scorer is at {megatron['scorer']}. It must reach {megatron['mark']}."
