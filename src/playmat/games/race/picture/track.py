"""The city, with the piles, the pawns, and the places where a pawn could land."""

import math
from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from playmat.art.markup import fragment, svg, tag
from playmat.art.shapes import at
from playmat.games.race.picture.choices import LANDING
from playmat.games.race.picture.faces import BATTLE_BACK, CITY, card_image, pawn_image
from playmat.games.race.picture.layout import RaceScene, once, piece
from playmat.games.race.picture.route import CityPoint, Road, Route
from playmat.games.race.picture.spinners import finger, halo
from playmat.games.race.rules.actions import MOVE
from playmat.games.race.rules.events import MOVED, PawnMove

_PAWN = 74
_MOST_HOPS = 12
_WAYPOINT = tag("circle", r=1, fill="none")
_FINGERTIP = tag("circle", r=56, fill="none", pointer_events="all")
_WHY_NOT_CITY = "The red spinner says how far a pawn moves."
_WHY_NOT_PILE = "A pawn that stops here battles for one of these cards."
_WHY_NOT_REACH = "To come this far, tap the same card under the city."


def track(scene: RaceScene, path: Route) -> Markup:
    def piles() -> Markup:
        plots = ((path.plots[each["space"]], each["pile"]) for each in view["locations"])
        return fragment(_pile(plot, once(scene, _backs, size)) for plot, size in plots)

    def landings() -> Markup:
        return fragment(_landings(scene, path) if has_landings else None)

    view, move = scene.view, MOVED.latest(scene.events)
    spaces = [seat["space"] for seat in view["seats"]]
    has_landings = bool(scene.actions and view["landings"])
    return _city(
        path.road,
        scene.art(CITY),
        scene.part("piles", view["locations"], piles),
        scene.part("pawns", (spaces, move), lambda: fragment(_pawns(scene, path, spaces, move))),
        scene.part("landings", has_landings and view, landings),
    )


@lru_cache(maxsize=64)
def _city(road: Road, address: str, piles: Markup, pawns: Markup, landings: Markup) -> Markup:
    city = tag("image", href=address, width=road.width, height=road.height, data_why=_WHY_NOT_CITY)
    drawing = tag("g", city, piles, pawns, aria_hidden="true"), landings
    return svg(road.width, road.height, drawing, class_="city", role="group", aria_label="The city")


@lru_cache(maxsize=256)
def _pile(plot: CityPoint, backs: Markup) -> Markup:
    return at(round(plot.x) - 112, round(plot.y) + 27, backs)


def _backs(scene: RaceScene, size: int) -> Markup:
    back = card_image(scene, BATTLE_BACK, 44)
    return tag("g", (at(21 * card, 0, back) for card in range(size)), data_why=_WHY_NOT_PILE)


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

    hops = _hops(move, path) if move else []
    for space in hops:
        yield once(scene, _waypoint, space, _on_road(path, space))
    spots = [_standing(path, spaces, seat) for seat in range(len(spaces))]
    for seat, spot in sorted(enumerate(spots), key=lambda each: each[1].y):
        via = " ".join(f"hop-{space}" for space in hops) if move and move["seat"] == seat else None
        yield _pawn(scene, seat, spot, via) if via else once(scene, _pawn, seat, spot, None)


def _waypoint(scene: RaceScene, space: int, spot: CityPoint) -> Markup:
    return piece(f"hop-{space}", *spot, _WAYPOINT)


def _pawn(scene: RaceScene, seat: int, spot: CityPoint, via: str | None) -> Markup:
    figure = pawn_image(scene, seat, _PAWN)
    return piece(f"pawn {seat}", *spot, figure, data_via=via, class_="pawn")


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
        spot = path.spaces[landing["to"]]
        if action == MOVE:
            yield once(scene, _landing, seat, spot, scene.wording.action(view, MOVE))
        else:
            yield at(
                *spot, tag("g", once(scene, _ghost, seat), data_preview=action, aria_hidden="true")
            )
    for space, card in reached.items():
        if card != MOVE:
            yield once(scene, _reach, card, path.spaces[space])


def _landing(scene: RaceScene, seat: int, spot: CityPoint, words: str) -> Markup:
    mark = _FINGERTIP, once(scene, _ghost, seat), once(scene, finger, 18, 44, 64)
    return piece(LANDING, *spot, *mark, data_pick=LANDING, aria_label=words, data_why=_WHY_NOT_CITY)


def _ghost(scene: RaceScene, seat: int) -> Markup:
    return halo(34) + at(0, -20, tag("g", pawn_image(scene, seat, _PAWN), class_="ghost"))


def _reach(scene: RaceScene, card: str, spot: CityPoint) -> Markup:
    marker = card_image(scene, card, 58)
    return piece(f"reach {card}", *spot, marker, aria_hidden="true", data_why=_WHY_NOT_REACH)
