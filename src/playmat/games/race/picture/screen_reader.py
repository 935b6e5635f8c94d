"""The whole board in words, for a screen reader."""

from collections.abc import Iterator, Sequence
from functools import partial

from markupsafe import Markup

from playmat.art.markup import fragment, tag
from playmat.core.text import counted, listed
from playmat.games.race.picture.layout import RaceScene
from playmat.games.race.rules.board import title
from playmat.games.race.rules.view import RaceView


def description(scene: RaceScene, contest: Markup) -> Markup:
    def items(key: str, lines: Iterator[str]) -> Markup:
        return fragment(
            scene.part((key, n), line, partial(tag, "li", line)) for n, line in enumerate(lines)
        )

    view, piles = scene.view, (scene.view["locations"], scene.view["power_pile"])
    seats = scene.part("seats", view["seats"], partial(items, "seats", _seats(view, scene.names)))
    stops = scene.part("stops", piles, partial(items, "stops", _stops(view)))
    return tag("ul", seats, stops, contest, class_="unseen")


def contest(scene: RaceScene) -> Markup:
    """The lines of the `description` that change with a spin."""
    facts = scene.view["battle"], scene.view["megatron"]
    items = (tag("li", line) for line in _contest(scene.view))
    return scene.part("contest", facts, partial(fragment, items))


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
    yield f"The Power pile has {counted(view['power_pile'], 'card')}."


def _contest(view: RaceView) -> Iterator[str]:
    battle, megatron = view["battle"], view["megatron"]
    if battle:
        yield f"The {battle['enemy']} card adds {battle['bonus']} to the enemy's spin."
        if totals := battle["totals"]:
            yield f"It is {totals['total']} against the enemy's {totals['enemy_total']}."
    if megatron["scorer"] is not None:
        yield f"The scorer is at {megatron['scorer']}. It must reach {megatron['mark']}."
