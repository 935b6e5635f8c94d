"""The plate that shows a player beside a board. Its styles are in the page's `board.css`."""

from markupsafe import Markup

from playmat.art.markup import classes, tag
from playmat.sdk.picture import Scene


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


def seat_plate(scene: Scene, seat: int, art: str, *details: Markup) -> Markup:
    """A seat's plate with this art as its badge. Each of its two looks is a part, sent once."""
    to_act = seat == scene.to_act

    def draw() -> Markup:
        badge = tag("image", href=scene.art(art), x=-51, y=-51, width=102, height=102)
        return nameplate(scene.names[seat], badge, *details, to_act=to_act)

    return scene.part(("plate", seat, to_act), details, draw)
