"""The plate that shows a player beside a board. Its styles are in the page's `board.css`."""

from functools import lru_cache

from markupsafe import Markup

from playmat.art.markup import classes, tag


@lru_cache(maxsize=2048)
def nameplate(name: str, badge: Markup, *details: Markup | None, to_act: bool = False) -> Markup:
    """`badge` is a drawing 100 wide, centred on the origin."""
    return tag(
        "div",
        tag("svg", badge, viewBox="-52 -52 104 104", aria_hidden="true"),
        tag("strong", name),
        tag("span", "to play", class_="turn") if to_act else None,
        tag("span", details, class_="details"),
        class_=classes("nameplate", is_to_act=to_act),
    )
