"""Draws the sheets of an order, and has Typst bind them with a first page and the rules."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

import typst

from playmat.core.text import counted
from playmat.printing.order import Order, Paper, Printout
from playmat.printing.pages import Sheet, batches, lay_out, page
from playmat.printing.prepress import Press, legal
from playmat.printing.rulebook import rulebook
from playmat.printing.selection import Selection, select
from playmat.printing.tiles import tile, tiling
from playmat.printing.typefaces import FAMILY, fonts_for
from playmat.sdk.game import Game
from playmat.sdk.printables import Cutouts, Part

_TEMPLATE = Path(__file__).with_name("document.typ")
_COVER = Paper("Lid", 80, 48)
_PAGE = re.compile(rb"/Type\s*/Page\b")


def make_pdf(order: Order, progress: Callable[[int, int], object] | None = None) -> Printout:
    """`progress` hears the steps done and the steps in all. To stop, it raises an exception."""
    press, selection = Press(order), select(order)
    report = progress or (lambda done, steps: None)
    steps, done = sum(_sheet_count(part, press) for part in selection.parts) + 1, count(1)
    report(0, steps)
    drawn: list[list[Sheet]] = []
    for part in selection.parts:
        drawn.append([])
        for sheet in _sheets(part, press):
            drawn[-1].append(sheet)
            report(next(done), steps)
    job = json.dumps(_job(selection, drawn, press), ensure_ascii=False)
    fonts, warnings = fonts_for(job)
    compiler = typst.Compiler(_TEMPLATE, font_paths=fonts, sys_inputs={"job": legal(job)})
    pdf = compiler.compile(format="pdf", pdf_tags=False)
    assert isinstance(pdf, bytes)
    report(steps, steps)
    return Printout(pdf, len(_PAGE.findall(pdf)), [*selection.warnings, *warnings])


def _sheet_count(part: Part, press: Press) -> int:
    if isinstance(part, Cutouts):
        return len(batches(part, press))
    return tiling(part.size, press.paper).sheets


def _sheets(part: Part, press: Press) -> Iterator[Sheet]:
    if not isinstance(part, Cutouts):
        yield from tile(part, press)
        return
    every_batch = batches(part, press)
    for number, batch in enumerate(every_batch, 1):
        yield lay_out(part, batch, press, f"{part.title}: sheet {number} of {len(every_batch)}")


def _job(selection: Selection, drawn: list[list[Sheet]], press: Press) -> dict[str, Any]:
    """All that `document.typ` is told. As data, a user's text cannot turn into markup."""
    game, box, has_rules, parts, _ = selection
    return {
        "title": game.title,
        "summary": game.summary,
        "cover": _cover(game, press),
        "font": FAMILY,
        "paper": press.paper._asdict(),
        "also_needed": box.also_needed() if has_rules else "",
        "has_bleed": bool(press.bleed),
        "has_cutouts": any(isinstance(part, Cutouts) for part in parts),
        "is_two_sided": any(sheet.back for sheets in drawn for sheet in sheets),
        "rules": rulebook(game.rules_page(), box.screen_only) if has_rules else None,
        "parts": [
            {
                "title": part.title,
                "advice": _advice(part, press),
                "sheets": [sheet._asdict() for sheet in sheets],
            }
            for part, sheets in zip(parts, drawn, strict=True)
        ],
    }


def _cover(game: Game, press: Press) -> str | None:
    """From the game as shipped, since cards that are fit only for paper have no table."""
    lid = None if press.save_ink else game.load({}).picture().cover()
    return page(_COVER, press.plate(lambda: lid, _COVER[1:])) if lid else None


def _advice(part: Part, press: Press) -> str:
    if not isinstance(part, Cutouts):
        sheets = tiling(part.size, press.paper).sheets
        joining = f"Join its {sheets} sheets as the key on each shows. " if sheets > 1 else ""
        return joining + part.advice
    total = sum(item.copies for item in part.items)
    cutting = f"Cut out {counted(total, 'card')}. " if part.kind == "cards" else ""
    gluing = "Glue each to its other side. " if part.needs_backs and not press.backs else ""
    return cutting + gluing + part.advice
