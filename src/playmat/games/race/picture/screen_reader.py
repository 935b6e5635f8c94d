"""The whole board in words, for a screen reader."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from playmat.art.markup import fragment, stock_tag, tag
from playmat.core.text import counted, listed
from playmat.games.race.picture.layout import RaceScene, once
from playmat.games.race.rules.board import title
from playmat.games.race.rules.view import RaceView


def description(scene: RaceScene) -> Markup:
    view = scene.view
    seats = scene.part("seats", view["seats"], lambda: _items(_seats(view, scene.names)))
    stops = scene.part("stops", view["locations"], lambda: _items(_stops(view)))
    pile = stock_tag("li", f"The Power pile has {counted(view['power_pile'], 'card')}.")
    return tag("ul", seats, stops, pile, class_="unseen")


def contest(scene: RaceScene) -> Markup:
    """What follows the `description` during a fight."""
    return once(scene, _list, (*_contest(scene.view),))


def _list(scene: RaceScene, lines: tuple[str, ...]) -> Markup:
    return tag("ul", _items(lines), class_="unseen")


def _items(lines: Iterable[str]) -> Markup:
    return fragment(stock_tag("li", line) for line in lines)


def _seats(view: RaceView, names: Sequence[str]) -> Iterator[str]:
    places = {each["space"]: f"in the {each['name']} Battle Zone" for each in view["locations"]}
    places |= {0: "at Headquarters", view["megatron"]["space"]: "at Sumdac's Tower"}
    for name, seat in zip(names, view["seats"], strict=True):
        place = places.get(seat["space"], f"on space {seat['space']}")
        won = counted(len(seat["battle_cards"]), "Battle card")
        held = listed(map(title, seat["power_cards"])) or "none"
        yield f"{name} is {place}, with {won}. Power cards: {held}."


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
