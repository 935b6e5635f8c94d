"""The board itself: its squares, the shields on them, and the marks of the last move."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art.markup import classes, tag
from playmat.core.state import View
from playmat.core.text import listed
from playmat.games.checkers.picture.routes import Routes, piece_pick
from playmat.games.checkers.rules.board import SQUARE_AT, row_and_column
from playmat.sdk.picture import Scene

_LIGHT: Final = tag("div")
_NO_MOVE: Final[View] = {"path": (), "captured": ()}
_AS_PRINTED: Final = [SQUARE_AT.get((row, column)) for row in range(8) for column in range(8)]


class _Shield(NamedTuple):
    words: str
    address: str
    why_stuck: str | None


class _Marks(NamedTuple):
    """What the last move, and the moves on offer, do to a square."""

    is_trail: bool = False
    is_taken: bool = False
    is_landing: bool = False
    onward: str | None = None
    cross: str | None = None
    can_move: bool = False
    can_capture: bool = False
    came_by: tuple[int, ...] = ()
    is_crowned: bool = False

    @property
    def words(self) -> str:
        if self.is_taken:
            return ", where a piece was just captured"
        return ", on the path of the last move" if self.is_trail else ""


_UNMARKED: Final = _Marks()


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
        routes, due = self._routes, self._due()
        shields = [[self._shield(seat, king=king) for king in (False, True)] for seat in (0, 1)]
        marked = {*self._last["path"], *self._last["captured"]}
        marked.update(routes.landings, routes.halts, routes.movers)

        def cell(square: int) -> Markup:
            piece = self._view["board"][str(square)]
            marks = self._marks(square) if square in marked else _UNMARKED
            return _cell(square, piece and shields[piece["seat"]][piece["king"]], marks, due)

        order = _AS_PRINTED if self._near else _AS_PRINTED[::-1]
        return tag("div", [cell(each) if each else _LIGHT for each in order], class_="squares")

    def _shield(self, seat: int, *, king: bool) -> _Shield:
        colour = self._colours[seat]
        return _Shield(
            f"{colour} {'King' if king else 'man'}",
            self._scene.art(shield_art(colour, king=king)),
            self._why_stuck(seat, king=king) if self._scene.actions else None,
        )

    def _marks(self, square: int) -> _Marks:
        routes, moved = self._routes, self._moved
        arrival = moved if moved and moved["path"][-1] == square else None
        return _Marks(
            is_trail=square in self._last["path"],
            is_taken=square in self._last["captured"],
            is_landing=square in routes.landings,
            onward=self._onward() if square in routes.halts else None,
            cross=self._cross(square),
            can_move=square in routes.movers,
            can_capture=square in routes.jumpers,
            came_by=tuple(arrival["path"]) if arrival else (),
            is_crowned=bool(arrival and arrival["crowned"]),
        )

    def _onward(self) -> str:
        if self._view["capture_due"]:
            return "Jump again: the capture must be finished."
        return "Jump again, or stop here."

    def _cross(self, landing: int) -> str | None:
        """Marks the piece that was jumped to get here, unless that depends on the route."""
        starts = self._routes.halts.get(landing, ())
        if len(starts) != 1:
            return None
        (row, column), (to_row, to_column) = row_and_column(*starts), row_and_column(landing)
        above, left = (row < to_row) == bool(self._near), (column < to_column) == bool(self._near)
        return classes("cross", is_above=above, is_left=left)

    def _why_stuck(self, seat: int, *, king: bool) -> str:
        if seat != self._scene.to_act:
            return f"That piece is {self._scene.names[seat]}'s."
        if due := self._due():
            return due
        if king:
            return "This King is blocked on every side."
        return "This man is blocked, and only a King can go back."

    def _due(self) -> str | None:
        if not self._view["capture_due"] or not self._routes.jumpers:
            return None
        return f"You must capture, with the piece on {listed(sorted(self._routes.jumpers), 'or')}."


@lru_cache(maxsize=4096)
def _cell(square: int, shield: _Shield | None, marks: _Marks, due: str | None) -> Markup:
    return tag(
        "div",
        tag("small", square, aria_hidden="true"),
        # CHK-4: a King may come round to the square that he left, so it is a pick beneath him.
        _ground(square, marks, due) if not shield or marks.is_landing else None,
        _piece(square, shield, marks) if shield else None,
        class_=classes("dark", is_trail=marks.is_trail, is_taken=marks.is_taken),
        data_key=square,
    )


def _ground(square: int, marks: _Marks, due: str | None) -> Markup:
    return tag(
        "div",
        tag("span", class_=marks.cross) if marks.cross else None,
        class_="ground",
        data_pick=square,
        aria_label=f"Square {square}, empty{marks.words}",
        data_then=marks.onward,
        data_why=due,
    )


def _piece(square: int, shield: _Shield, marks: _Marks) -> Markup:
    path, label = marks.came_by, f"Square {square}, {shield.words}{marks.words}"
    return tag(
        "div",
        tag("img", src=shield.address, alt="", data_effect="flip" if marks.is_crowned else None),
        class_=classes("piece", can_capture=marks.can_capture, has_moved=path),
        data_pick=piece_pick(square),
        aria_label=f"{label}, can capture" if marks.can_capture else label,
        data_key=piece_pick(square),
        data_from=piece_pick(path[0]) if path else None,
        data_via=" ".join(map(str, path[1:-1])) or None,
        data_carry="hop" if marks.can_move else None,
        data_then=f"Where does it go from {square}?" if marks.can_move else None,
        data_why=None if marks.can_move else shield.why_stuck,
    )
