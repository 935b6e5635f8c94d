"""Checkers in the browser."""

from collections.abc import Mapping
from typing import ClassVar, Final

from markupsafe import Markup

from playmat.art.markup import stock_tag, svg, tag
from playmat.art.nameplates import nameplate
from playmat.art.pieces import shield
from playmat.art.shapes import at
from playmat.core.state import View
from playmat.core.text import listed
from playmat.games.checkers.game import Checkers
from playmat.games.checkers.picture.cover import cover
from playmat.games.checkers.picture.routes import Routes
from playmat.games.checkers.picture.squares import Squares, shield_art
from playmat.games.checkers.wording import draw_warnings
from playmat.sdk.picture import Board, Cue, Picture, Scene

_FLIP: Final = "flip"
_FACTIONS: Final = {"red": "autobot", "purple": "decepticon"}
_RULES: Final = {
    "box": ("Box rules", "captures are optional"),
    "english": ("English rules", "captures are forced"),
}
_SHIELDS: Final = {
    shield_art(colour, king=king): svg(100, 100, at(50, 50, shield(faction, 98, king=king)))
    for colour, faction in _FACTIONS.items()
    for king in (False, True)
}
_BADGES: Final = {colour: shield(faction, 100) for colour, faction in _FACTIONS.items()}


class CheckersPicture(Picture):
    switches: ClassVar[Mapping[str, str]] = {_FLIP: "Flip the board"}

    def __init__(self, game: Checkers) -> None:
        self._colours = game.colours
        self._armies = [pieces.bit_count() for pieces in game.new_state().position.pieces]

    def draw(self, scene: Scene) -> Board:
        near, routes = scene.near ^ (_FLIP in scene.switches), Routes(scene.actions)
        mat = tag(
            "div",
            tag("div", self._plate(scene, 1 - near), class_="far"),
            Squares(scene, routes, self._colours, near).draw(),
            tag("div", self._plate(scene, near), class_="near"),
            _notes(scene.view),
            class_="mat",
        )
        prompt = None
        if scene.view["capture_due"] and routes.jumpers:
            prompt = f"You must capture, from {listed(sorted(routes.jumpers), 'or')}."
        return Board(mat, list(routes.choices()), prompt)

    def cue(self, scene: Scene) -> Cue:
        for event in scene.events:
            if event.facts["crowned"]:
                return Cue("good", 0.9)
            if captured := event.facts["captured"]:
                return Cue("hit", 0.5 + 0.25 * len(captured))
        return Cue("place" if scene.events else None, 0.5)

    def cover(self) -> str:
        return cover()

    def art(self, name: str) -> str | None:
        return _SHIELDS.get(name)

    def _plate(self, scene: Scene, seat: int) -> Markup:
        rival = 1 - seat
        left = sum(piece["seat"] == rival for piece in scene.view["board"].values() if piece)
        count, booty = self._armies[rival] - left, None
        if count:
            one = stock_tag(
                "img", src=scene.art(shield_art(self._colours[rival], king=False)), alt=""
            )
            pile = stock_tag("span", *[one] * count)
            label = f"{count} captured"
            booty = stock_tag("span", pile, count, class_="booty", role="img", aria_label=label)
        colour = stock_tag("span", f"plays {self._colours[seat]}", class_="unseen")
        badge = _BADGES[self._colours[seat]]
        return nameplate(scene.names[seat], badge, colour, booty, to_act=seat == scene.to_act)


def _notes(view: View) -> Markup:
    name, meaning = _RULES[view["rules"]]
    warnings = [tag("p", warning, class_="warning") for warning in draw_warnings(view)]
    return tag("div", tag("p", tag("b", f"{name}:"), f" {meaning}"), warnings, class_="notes")
