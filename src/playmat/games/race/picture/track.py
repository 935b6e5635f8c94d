"""The city, with the piles, the pawns, and the places where a pawn could land."""

import math
from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from playmat.art.markup import Child, fragment, tag
from playmat.art.shapes import at
from playmat.games.race.picture.choices import LANDING
from playmat.games.race.picture.faces import BATTLE_BACK, card_image, city_name, pawn_image
from playmat.games.race.picture.layout import BoardLayout, RaceScene, layer, piece
from playmat.games.race.picture.route import CityPoint, Route
from playmat.games.race.rules.actions import MOVE
from playmat.games.race.rules.events import BATTLE_LOST, MOVED, PawnMove

_PAWN = 74
_MOST_HOPS = 12
_WAYPOINT = tag("circle", r=1, fill="none")


def track(scene: RaceScene, path: Route, layout: BoardLayout) -> Markup:
    def draw() -> Markup:
        size = {"width": path.road.width, "height": path.road.height}
        city = tag("image", href=scene.art(city_name(layout)), class_="city", **size)
        piles = scene.part("piles", (locations, is_lost), partial(_piles, scene, path, is_lost))
        pawns = _pawns(scene, path, spaces, move)
        return _on_the_city(layout, path, city, piles, pawns, aria_hidden="true")

    locations, spaces = scene.view["locations"], [seat["space"] for seat in scene.view["seats"]]
    move, is_lost = MOVED.latest(scene.events), bool(BATTLE_LOST.latest(scene.events))
    return scene.part("track", (locations, spaces, move, is_lost), draw)


def landings(scene: RaceScene, path: Route, layout: BoardLayout) -> Markup:
    def draw() -> Markup:
        return _on_the_city(layout, path, _landings(scene, path) if scene.actions else None)

    return scene.part("landings", scene.view if scene.actions else None, draw)


def _on_the_city(layout: BoardLayout, path: Route, *parts: Child, **attributes: object) -> Markup:
    area = layout.city
    return layer(area.x, area.y, area.width / path.road.width, *parts, **attributes)


def pile_key(enemy: str, card: int) -> str:
    return f"pile {enemy} {card}"


def _piles(scene: RaceScene, path: Route, is_lost: bool) -> Markup:
    """If a battle has just been lost, a card that is new in a pile comes back from it."""

    def pile(enemy: str, space: int, size: int) -> Markup:
        (x, y), back = path.plots[space], card_image(scene, BATTLE_BACK, 44)
        source = "battle card" if is_lost else None
        return fragment(
            piece(pile_key(enemy, card), x - 112 + 21 * card, y + 27, back, data_from=source)
            for card in range(size)
        )

    piles = ((each["name"], each["space"], each["pile"]) for each in scene.view["locations"])
    return fragment(scene.part((each, is_lost), None, partial(pile, *each)) for each in piles)


def _standing(path: Route, spaces: list[int], seat: int) -> CityPoint:
    """RACE-9: at a stop, pawns step off the road and stand side by side."""
    space = spaces[seat]
    if space not in path.plots:
        return _on_road(path, space)
    (x, y), place, crowd = path.plots[space], spaces[:seat].count(space), spaces.count(space)
    return CityPoint(x + (place - (crowd - 1) / 2) * min(44, 132 / crowd), y + 6 + place % 2 * 4)


def _on_road(path: Route, space: int) -> CityPoint:
    x, y = path.spaces[space]
    return CityPoint(x, y - 20)


def _pawns(
    scene: RaceScene, path: Route, spaces: list[int], move: PawnMove | None
) -> Iterator[Markup]:
    """The waypoints of a move, and then the pawns, the farthest first."""

    def pawn(seat: int, spot: CityPoint, via: str | None) -> Markup:
        figure = pawn_image(scene, seat, _PAWN)
        return piece(f"pawn {seat}", *spot, figure, data_via=via, class_="pawn")

    hops = _hops(move, path) if move else []
    waypoints = (piece(f"hop-{space}", *_on_road(path, space), _WAYPOINT) for space in hops)
    yield scene.part("hops", hops, partial(fragment, waypoints))
    spots = [_standing(path, spaces, seat) for seat in range(len(spaces))]
    for seat, spot in sorted(enumerate(spots), key=lambda each: each[1].y):
        via = " ".join(f"hop-{space}" for space in hops) if move and move["seat"] == seat else None
        yield scene.part(("pawn", seat), (spot, via), partial(pawn, seat, spot, via))


def _hops(move: PawnMove, path: Route) -> list[int]:
    """The spaces on the way. A bridge flies, and a very long move takes longer strides."""
    if move["by"] == "bridge":
        return []
    spaces = range(move["from"] + 1, move["to"] + (move["to"] in path.plots))
    return list(spaces[:: math.ceil(len(spaces) / _MOST_HOPS) or 1])


def _landings(scene: RaceScene, path: Route) -> Iterator[Markup]:
    """A ghost where the plain move ends, and each card on the space that it reaches."""
    view, seat = scene.view, scene.view["turn"]
    reached: dict[int, str] = {}
    for action, landing in view["landings"].items():
        reached.setdefault(landing["to"], action)
    for space, card in reached.items():
        if card != MOVE:
            marker = card_image(scene, card, 58)
            yield piece(f"reach {card}", *path.spaces[space], marker, aria_hidden="true")
    for action, landing in view["landings"].items():
        ghost = at(0, -20, tag("g", pawn_image(scene, seat, _PAWN), class_="ghost"))
        mark, spot = [tag("circle", r=31, class_="halo"), ghost], path.spaces[landing["to"]]
        if action == MOVE:
            words = scene.wording.action(view, MOVE)
            yield piece(LANDING, *spot, *mark, data_pick=LANDING, aria_label=words)
        else:
            yield at(*spot, tag("g", mark, data_preview=action, aria_hidden="true"))
