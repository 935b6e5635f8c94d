"""A state on its own, away from any table: as text, or as the board that the browser shows."""

import json
import re
from base64 import b64encode
from functools import cache
from html import escape
from importlib import resources
from io import StringIO
from random import Random
from typing import Final

from rich.console import Console

from playmat.core.game import Game
from playmat.core.picture import Scene
from playmat.core.state import State

_COLUMNS: Final = 100
_IMPORT: Final = re.compile(r'@import "([^"]+)";')
_ZOOM: Final = re.compile(r' data-zoom="[^"]*"')
"""It would hold each card's art a second time, for a script that is not there."""
_MAT: Final = """
body { padding: 0.6rem; background: var(--mat); --board-height: 36rem; }
body > p { margin: 0.5rem 0 0; color: var(--soft); text-align: center; }
"""
_FIT: Final = "this.height = this.contentDocument.body.offsetHeight"


def as_text(game: Game, state: State, seat: int | None) -> str:
    view = state.view(seat)
    console = Console(file=StringIO(), width=_COLUMNS, markup=False, emoji=False, highlight=False)
    board = game.terminal_board(view, game.seat_names())
    rows = console.render_lines(json.dumps(view) if board is None else board, pad=False)
    lines = ("".join(segment.text for segment in row).rstrip() for row in rows)
    return "\n".join([*lines, _caption(game, state)])


def as_html(game: Game, state: State, seat: int | None) -> str:
    """It holds all its styles and art, in a frame that keeps them apart from a notebook's own."""
    page = (
        f'<!doctype html><html lang="en"><style>{_styles(game)}</style>'
        f'<div class="board {escape(game.id)}">{_board(game, state, seat)}</div>'
        f"<p>{escape(_caption(game, state))}</p></html>"
    )
    return (
        f'<iframe title="{escape(game.title)}" sandbox="allow-same-origin" height="660" '
        f'style="width: 100%; max-width: 56rem; border: 0; border-radius: 0.75rem" '
        f'onload="{_FIT}" srcdoc="{escape(page)}"></iframe>'
    )


def _caption(game: Game, state: State) -> str:
    names = game.seat_names()
    if state.outcome:
        return game.wording(names).outcome(state.outcome)
    return f"{names[state.to_act] if isinstance(state.to_act, int) else 'Chance'} is to act."


def _board(game: Game, state: State, seat: int | None) -> str:
    picture = game.picture()

    @cache
    def art(name: str) -> str:
        drawing = picture.art(name) or ""
        return f"data:image/svg+xml;base64,{b64encode(drawing.encode()).decode()}"

    scene = Scene(
        view=state.view(seat),
        wording=game.wording(game.seat_names()),
        seat=seat,
        near=seat or 0,
        to_act=state.to_act if isinstance(state.to_act, int) else None,
        outcome=state.outcome,
        events=(),
        recent=(),
        actions=(),
        imagine=lambda: state.resample(seat or 0, Random(0)),
        switches=frozenset(),
        narrow=False,
        art=art,
    )
    return _ZOOM.sub("", picture.draw(scene).html)


def _styles(game: Game) -> str:
    folder = resources.files("playmat") / "web" / "static" / "css"
    shared = [(folder / name).read_text(encoding="utf-8") for name in ("base.css", "board.css")]
    own = _IMPORT.sub(lambda found: game.text_beside(found[1]), game.text_beside("picture.css"))
    return " ".join("".join([*shared, own, _MAT]).split())
