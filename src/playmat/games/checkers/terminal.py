"""The board as books print it, square 1 at the top, with the players and the rules beside it."""

from collections.abc import Sequence
from typing import Final

from rich.columns import Columns
from rich.text import Text

from playmat.core.text import counted
from playmat.games.checkers.game import Checkers
from playmat.games.checkers.rules.board import FILES, SQUARE_AT
from playmat.games.checkers.rules.view import NO_MOVE, CheckersView
from playmat.games.checkers.wording import RULE_SETS, draw_warnings

_WIDTH: Final = 6
_LIGHT, _DARK, _TRAIL = "on grey62", "on grey15", "on dark_green"
_SHIELD: Final = {"red": "bold bright_white on red3", "purple": "bold bright_white on purple4"}
_CROWN: Final = "bold gold1"
# Round or square, and a letter or a crown: neither side nor rank shows by colour alone.
_OUTLINE: Final = {"red": ("(", ")"), "purple": ("[", "]")}


def draw(game: Checkers, view: CheckersView, names: Sequence[str]) -> Columns:
    colours = game.colours
    letters = Text("  " + "".join(letter.center(_WIDTH) for letter in FILES), "dim")
    rows = [line for row in range(8) for line in _row(view, row, colours)]
    players = [_player(view, seat, names[seat], colours[seat]) for seat in (0, 1)]
    panel = Text("\n\n").join([players[0], Text("\n".join(_notes(view))), players[1]])
    return Columns([Text("\n").join([*rows, letters]), panel], padding=(0, 2))


def _row(view: CheckersView, row: int, colours: Sequence[str]) -> tuple[Text, Text]:
    cells = [_cell(view, SQUARE_AT.get((row, column)), colours) for column in range(8)]
    upper, lower = zip(*cells, strict=True)
    return Text.assemble("  ", *upper), Text.assemble((f"{8 - row} ", "dim"), *lower)


def _cell(view: CheckersView, square: int | None, colours: Sequence[str]) -> tuple[Text, Text]:
    """A square's two lines: its number, and what is on it."""
    if square is None:
        return Text(" " * _WIDTH, _LIGHT), Text(" " * _WIDTH, _LIGHT)
    last = view["last_move"] or NO_MOVE
    ground = _TRAIL if square in last["path"] else _DARK
    if piece := view["board"][str(square)]:
        content = _shield(colours[piece["seat"]], piece["king"])
    elif square in last["captured"]:
        content = Text(" ><", "bright_yellow")
    else:
        content = Text(" .." if square in last["path"] else "", "grey85")
    lower = Text.assemble(" ", content, style=ground)
    lower.pad_right(_WIDTH - len(lower))
    return Text(f"{square:<{_WIDTH}}", f"grey78 {ground}"), lower


def _shield(colour: str, king: bool) -> Text:
    left, right = _OUTLINE[colour]
    face = ("K" + colour[0].upper(), _CROWN) if king else colour[0] * 2
    return Text.assemble(left, face, right, style=_SHIELD[colour])


def _player(view: CheckersView, seat: int, name: str, colour: str) -> Text:
    ranks = [piece["king"] for piece in view["board"].values() if piece and piece["seat"] == seat]
    return Text.assemble(
        (name, "bold"),
        f", moving {'up' if seat else 'down'}\n",
        _shield(colour, king=False),
        f" {counted(ranks.count(False), 'man', 'men')}  ",
        _shield(colour, king=True),
        f" {counted(ranks.count(True), 'King')}",
    )


def _notes(view: CheckersView) -> list[str]:
    notes = [":\n".join(RULE_SETS[view["rules"]])]
    if view["last_move"]:
        notes.append(f"Last move: {view['last_move']['name']}")
    if view["capture_due"]:
        notes.append("A capture is due")
    return notes + draw_warnings(view)
