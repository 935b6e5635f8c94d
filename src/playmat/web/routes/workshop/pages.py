"""The workshop's pages, and what all their templates may call."""

from fastapi import Request, Response

from playmat.core.text import counted, fold
from playmat.storage import limits
from playmat.web.routes import pages
from playmat.workshop.builtin import is_ours
from playmat.workshop.sets import address_of, is_cards


def page(request: Request, template: str, **values: object) -> Response:
    return pages.page(
        request,
        f"workshop/{template}",
        address_of=address_of,
        ago=pages.ago,
        as_typed=_as_typed,
        counted=counted,
        fold=fold,
        is_cards=is_cards,
        is_ours=is_ours,
        longest_title=limits.DESIGN_NAME,
        **values,
    )


def _as_typed(cell: object) -> str:
    if isinstance(cell, list | tuple):
        return " ".join(map(str, cell))
    return "" if cell is None else str(cell)
