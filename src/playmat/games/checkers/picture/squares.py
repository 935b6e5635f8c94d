"""The board itself: its squares, the shields on them, and the marks of the last move."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art.markup import classes, tag, written_attributes
from playmat.core.text import listed
from playmat.games.checkers.picture.routes import Routes, piece_pick
from playmat.games.checkers.rules.board import SQUARE_AT, SQUARES, row_and_column
from playmat.games.checkers.rules.events import MOVED
from playmat.games.checkers.rules.view import NO_MOVE, CheckersView
from playmat.sdk.picture import ANY_OTHER, Scene, refusing

_LIGHT: Final = tag("div")
_AS_PRINTED: Final = [SQUARE_AT.get((row, column)) for row in range(8) for column in range(8)]


class _Shield(NamedTuple):
    """One kind of piece, as it is drawn."""

    words: str
    address: str
    is_king: bool
    why_stuck: Markup
    """The attribute that says why it cannot move."""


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
    """Draws the 64 squares of one frame. Each dark one is a keyed part."""

    def __init__(
        self, scene: Scene[CheckersView], routes: Routes, colours: Sequence[str], near: int
    ) -> None:
        self._scene, self._routes, self._colours, self._near = scene, routes, colours, near
        self._view = scene.view
        self._last = scene.view["last_move"] or NO_MOVE
        self._moved = next(iter(MOVED.among(scene.events)), None)

    def draw(self) -> Markup:
        routes, part, due = self._routes, self._scene.part, self._due()
        shields = [[self._shield(seat, king=king) for king in (False, True)] for seat in (0, 1)]
        marked = {*self._last["path"], *self._last["captured"], *routes.halts, *routes.movers}
        why_not_here = part("why not here", due, partial(written_attributes, data_why=due))
        cells = []
        for square, piece in zip(SQUARES, self._view["board"].values(), strict=True):
            shield = shields[piece["seat"]][piece["king"]] if piece else None
            marks = self._marks(square) if square in marked else _UNMARKED
            facts = square, shield, marks, why_not_here
            cells.append(part(square, facts, partial(_cell, *facts)))
        return part("squares", (cells, self._near), partial(_grid, cells, self._near))

    def _shield(self, seat: int, *, king: bool) -> _Shield:
        """Why a piece is stuck changes every turn, so all of one kind share a part that says it."""
        scene, colour = self._scene, self._colours[seat]
        why = self._why_stuck(seat, king=king) if scene.actions else None
        return _Shield(
            f"{colour} {'King' if king else 'man'}",
            scene.art(shield_art(colour, king=king)),
            king,
            scene.part(("why stuck", seat, king), why, partial(written_attributes, data_why=why)),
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


def _grid(cells: Sequence[Markup], near: int) -> Markup:
    """Books print the first seat at the top, so its own player sees the board turned round."""
    order = _AS_PRINTED if near else _AS_PRINTED[::-1]
    return tag("div", [cells[each - 1] if each else _LIGHT for each in order], class_="squares")


@lru_cache(maxsize=4096)
def _cell(square: int, shield: _Shield | None, marks: _Marks, why: Markup) -> Markup:
    return tag(
        "div",
        tag("small", square, aria_hidden="true"),
        # CHK-4: a King may come round to the square that he left, so it is a pick beneath him.
        _ground(square, marks, why) if not shield or marks.is_landing else None,
        _piece(square, shield, marks) if shield else None,
        class_=classes("dark", is_trail=marks.is_trail, is_taken=marks.is_taken),
        data_key=square,
    )


def _ground(square: int, marks: _Marks, why: Markup) -> Markup:
    return tag(
        "div",
        tag("span", class_=marks.cross) if marks.cross else None,
        class_="ground",
        data_pick=square,
        aria_label=f"Square {square}, empty{marks.words}",
        data_then=marks.onward,
        written=why,
    )


def _refusal(shield: _Shield, marks: _Marks) -> str | None:
    who, way = ("A King", "") if shield.is_king else ("A man", " forward")
    step = "jumps" if marks.can_capture else "moves one square"
    return refusing({ANY_OTHER: f"{who} {step} diagonally{way}, to a square with a dot."})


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
        data_refuses=_refusal(shield, marks) if marks.can_move else None,
        written=None if marks.can_move else shield.why_stuck,
    )
