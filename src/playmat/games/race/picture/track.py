"""The city, with the piles, the pawns, and the places where a pawn could land."""

import math
from collections.abc import Iterator

from markupsafe import Markup

from playmat.art.markup import Child, stock_tag, tag
from playmat.art.shapes import at
from playmat.core.events import Facts
from playmat.games.race.picture.choices import LANDING
from playmat.games.race.picture.faces import BATTLE_BACK, card_image, city_name, pawn_image
from playmat.games.race.picture.layout import Layout, layer, piece, source
from playmat.games.race.picture.route import Point, Route, route
from playmat.games.race.rules.actions import MOVE
from playmat.games.race.rules.board import RaceBoard
from playmat.sdk.picture import Scene

_PAWN = 74
_MOST_HOPS = 12
_WAYPOINT = tag("circle", r=1, fill="none")


def track(scene: Scene, board: RaceBoard, layout: Layout) -> Markup:
    path = route(board, layout.city)
    size = {"width": path.road.width, "height": path.road.height}
    city = stock_tag("image", href=scene.art(city_name(layout)), class_="city", **size)
    standing = _piles(scene, path), _pawns(scene, path)
    return _on_the_city(layout, path, city, standing, aria_hidden="true")


def landings(scene: Scene, board: RaceBoard, layout: Layout) -> Markup:
    path = route(board, layout.city)
    return _on_the_city(layout, path, _landings(scene, path) if scene.actions else None)


def _on_the_city(layout: Layout, path: Route, *parts: Child, **attributes: object) -> Markup:
    box = layout.city
    return layer(box.x, box.y, box.width / path.road.width, *parts, **attributes)


def pile_key(enemy: str, card: int) -> str:
    return f"pile {enemy} {card}"


def _piles(scene: Scene, path: Route) -> Iterator[Markup]:
    returned = source(scene, "battle_lost", "battle card")
    back = card_image(scene, BATTLE_BACK, 44)
    for location in scene.view["locations"]:
        x, y = path.plots[location["space"]]
        for card in range(location["pile"]):
            key = pile_key(location["name"], card)
            yield piece(key, x - 112 + 21 * card, y + 27, back, data_from=returned)


def _standing(path: Route, spaces: list[int], seat: int) -> Point:
    """RACE-9: at a stop, pawns step off the road and stand side by side."""
    space = spaces[seat]
    if space not in path.plots:
        return _on_road(path, space)
    (x, y), place, crowd = path.plots[space], spaces[:seat].count(space), spaces.count(space)
    return Point(x + (place - (crowd - 1) / 2) * min(44, 132 / crowd), y + 6 + place % 2 * 4)


def _on_road(path: Route, space: int) -> Point:
    x, y = path.spaces[space]
    return Point(x, y - 20)


def _pawns(scene: Scene, path: Route) -> Iterator[Markup]:
    spaces = [seat["space"] for seat in scene.view["seats"]]
    move = next((event.facts for event in scene.events if event.kind == "moved"), None)
    hops = _hops(move, path) if move else []
    for space in hops:
        yield piece(f"hop-{space}", *_on_road(path, space), _WAYPOINT)
    spots = [_standing(path, spaces, seat) for seat in range(len(spaces))]
    for seat in sorted(range(len(spaces)), key=lambda seat: spots[seat].y):
        via = " ".join(f"hop-{space}" for space in hops) if move and move["seat"] == seat else None
        figure = pawn_image(scene, seat, _PAWN)
        yield piece(f"pawn {seat}", *spots[seat], figure, data_via=via, class_="pawn")


def _hops(move: Facts, path: Route) -> list[int]:
    """The spaces on the way. A bridge flies, and a very long move takes longer strides."""
    if move["by"] == "bridge":
        return []
    spaces = range(move["from"] + 1, move["to"] + (move["to"] in path.plots))
    return list(spaces[:: math.ceil(len(spaces) / _MOST_HOPS) or 1])


def _landings(scene: Scene, path: Route) -> Iterator[Markup]:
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
