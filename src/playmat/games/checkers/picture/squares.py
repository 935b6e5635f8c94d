"""The board itself: its squares, the shields on them, and the marks of the last move."""

from collections.abc import Sequence
from typing import Final

from markupsafe import Markup

from playmat.art.markup import classes, stock_tag, tag
from playmat.core.picture import Scene
from playmat.core.state import View
from playmat.core.text import listed
from playmat.games.checkers.board import SQUARE_AT, row_and_column
from playmat.games.checkers.picture.routes import Routes, piece_pick

_LIGHT: Final = tag("div")
_NO_MOVE: Final[View] = {"path": (), "captured": ()}


def shield_art(colour: str, *, king: bool) -> str:
    return f"{colour}-{'king' if king else 'man'}"


class Squares:
    def __init__(self, scene: Scene, routes: Routes, colours: Sequence[str], near: int) -> None:
        self._scene, self._routes, self._colours, self._near = scene, routes, colours, near
        self._view = scene.view
        self._last = scene.view["last_move"] or _NO_MOVE
        self._moved = next((event.facts for event in scene.events if event.kind == "moved"), None)

    def draw(self) -> Markup:
        """Books print the first seat at the top, so its own player sees the board turned round."""
        order = range(8) if self._near else range(7, -1, -1)
        squares = (SQUARE_AT.get((row, column)) for row in order for column in order)
        cells = (self._cell(square) if square else _LIGHT for square in squares)
        return tag("div", cells, class_="squares")

    def _cell(self, square: int) -> Markup:
        piece = self._view["board"][str(square)]
        # CHK-4: a King may come round to the square that he left, so it is a pick beneath him.
        is_open = not piece or square in self._routes.landings
        return stock_tag(
            "div",
            stock_tag("small", square, aria_hidden="true"),
            self._ground(square) if is_open else None,
            self._piece(square, piece) if piece else None,
            class_=classes(
                "dark",
                is_trail=square in self._last["path"],
                is_taken=square in self._last["captured"],
            ),
            data_key=square,
        )

    def _ground(self, square: int) -> Markup:
        is_halt, is_due = square in self._routes.halts, self._view["capture_due"]
        onward = (
            "Jump again: the capture must be finished." if is_due else "Jump again, or stop here."
        )
        return stock_tag(
            "div",
            self._cross(square),
            class_="ground",
            data_pick=square,
            aria_label=f"Square {square}, empty{self._trail(square)}",
            data_then=onward if is_halt else None,
            data_why=self._due() if is_due and self._routes.jumpers else None,
        )

    def _cross(self, landing: int) -> Markup | None:
        """Marks the piece that was jumped to get here, unless that depends on the route."""
        starts = self._routes.halts.get(landing, ())
        if len(starts) != 1:
            return None
        (row, column), (to_row, to_column) = row_and_column(*starts), row_and_column(landing)
        above, left = (row < to_row) == bool(self._near), (column < to_column) == bool(self._near)
        return tag("span", class_=classes("cross", is_above=above, is_left=left))

    def _piece(self, square: int, piece: View) -> Markup:
        colour, rank = self._colours[piece["seat"]], "King" if piece["king"] else "man"
        can_capture = square in self._routes.jumpers
        label = f"Square {square}, {colour} {rank}{self._trail(square)}"
        path = self._moved["path"] if self._moved and self._moved["path"][-1] == square else ()
        return stock_tag(
            "div",
            stock_tag(
                "img",
                src=self._scene.art(shield_art(colour, king=piece["king"])),
                alt="",
                data_effect="flip" if path and self._moved and self._moved["crowned"] else None,
            ),
            class_=classes("piece", can_capture=can_capture, has_moved=path),
            data_pick=piece_pick(square),
            aria_label=f"{label}, can capture" if can_capture else label,
            data_key=piece_pick(square),
            data_from=piece_pick(path[0]) if path else None,
            data_via=" ".join(map(str, path[1:-1])) or None,
            **self._handling(square, piece),
        )

    def _handling(self, square: int, piece: View) -> dict[str, str]:
        if square in self._routes.movers:
            return {"data_carry": "hop", "data_then": f"Where does it go from {square}?"}
        return {"data_why": self._why_stuck(piece)} if self._scene.actions else {}

    def _why_stuck(self, piece: View) -> str:
        if piece["seat"] != self._scene.to_act:
            return f"That piece is {self._scene.names[piece['seat']]}'s."
        if self._view["capture_due"]:
            return self._due()
        if piece["king"]:
            return "This King is blocked on every side."
        return "This man is blocked, and only a King can go back."

    def _due(self) -> str:
        return f"You must capture, with the piece on {listed(sorted(self._routes.jumpers), 'or')}."

    def _trail(self, square: int) -> str:
        if square in self._last["captured"]:
            return ", where a piece was just captured"
        return ", on the path of the last move" if square in self._last["path"] else ""
