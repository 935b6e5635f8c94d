"""The whole table in words, for a screen reader."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from playmat.art.markup import tag
from playmat.core.text import counted, listed
from playmat.games.race.rules.board import title
from playmat.sdk.picture import Scene


def account(scene: Scene) -> Markup:
    lines = [*_seats(scene), *_stops(scene), *_contest(scene)]
    return tag("ul", map(_item, lines), class_="unseen")


@lru_cache(maxsize=2048)
def _item(line: str) -> Markup:
    return tag("li", line)


def _seats(scene: Scene) -> Iterator[str]:
    view = scene.view
    places = {each["space"]: f"in the {each['name']} Battle Zone" for each in view["locations"]}
    places |= {0: "at Headquarters", view["megatron"]["space"]: "at Sumdac's Tower"}
    for name, seat in zip(scene.names, view["seats"], strict=True):
        place = places.get(seat["space"], f"on space {seat['space']}")
        won = counted(len(seat["battle_cards"]), "Battle card")
        held = listed(map(title, seat["power_cards"])) or "none"
        yield f"{name} is {place}, with {won}. Power cards: {held}."


def _stops(scene: Scene) -> Iterator[str]:
    for each in scene.view["locations"]:
        yield f"{each['name']}, space {each['space']}: {counted(each['pile'], 'card')} left."
    yield f"Megatron is on space {scene.view['megatron']['space']}."
    yield f"The Power pile has {counted(scene.view['power_pile'], 'card')}."


def _contest(scene: Scene) -> Iterator[str]:
    battle, megatron = scene.view["battle"], scene.view["megatron"]
    if battle:
        yield f"The {battle['enemy']} card adds {battle['bonus']} to the enemy's spin."
        if totals := battle["totals"]:
            yield f"It is {totals['total']} against the enemy's {totals['enemy_total']}."
    if megatron["scorer"] is not None:
        yield f"The scorer is at {megatron['scorer']}. It must reach {megatron['mark']}."
