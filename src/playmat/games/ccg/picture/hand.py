"""The cards within the reader's reach: the hand, and what a search has turned up."""

from markupsafe import Markup

from playmat.art.markup import classes, tag
from playmat.core.state import View
from playmat.core.text import counted
from playmat.games.ccg.picture import picks
from playmat.games.ccg.picture.mat import Mat, mark, printed
from playmat.games.ccg.rules.actions import meaning


def hand(mat: Mat) -> Markup:
    near = mat.scene.near
    size = mat.view["players"][near]["hand"]
    label = f"{mat.names[near]}'s hand: {counted(size, 'card')}"
    if mat.view["hand"] is None:
        backs = [tag("div", mat.sheet("back"), class_="held")] * size
        return tag("div", backs, class_="hand", role="img", aria_label=label)
    cards = [_held(mat, pick, entry) for pick, entry in picks.in_hand(mat.view)]
    return tag("div", cards, class_="hand", role="group", aria_label=label)


def _held(mat: Mat, pick: str, entry: View) -> Markup:
    name, is_offered = entry["card"], pick in mat.offered
    return mat.card(
        pick,
        name,
        printed(mat.cards[name]),
        _print(mat, name),
        class_=classes("held", is_spent=mat.choices and not is_offered),
        data_key=pick,
        data_from=_origin(mat, name),
        data_why=None if is_offered else entry["why_not"],
    )


def _print(mat: Mat, name: str) -> Markup:
    """A face is too fine for a phone's hand, which shows a card's name, cost and numbers."""
    if not mat.scene.narrow:
        return mat.sheet(f"face {name}")
    card = mat.cards[name]
    numbers = mat.figure("strength", card.strength), mat.figure("endurance", card.endurance)
    return mat.sheet(
        f"token {name}",
        tag("span", numbers, class_="numbers") if card.is_robot else mark(card.type, "foot"),
        mark(card.cost, "cost") if card.cost else None,
    )


def _origin(mat: Mat, name: str) -> str | None:
    seat = mat.scene.seat
    if any(facts["seat"] == seat and facts["card"] == name for facts in mat.just("found")):
        return picks.found(name)
    return f"deck-{seat}" if any(facts["seat"] == seat for facts in mat.just("drew")) else None


def finds(mat: Mat) -> Markup | None:
    """Only the searcher's device has these choices, so nobody else sees into the deck."""
    taken = [choice.actions[0] for choice in mat.choices]
    names = [it.card for action in taken if (it := meaning(action, 0)).verb == "take" and it.card]
    cards = [
        mat.card(
            picks.found(name),
            name,
            printed(mat.cards[name]),
            _print(mat, name),
            class_="held",
            data_key=picks.found(name),
        )
        for name in names
    ]
    if not cards:
        return None
    title = "From your deck" if mat.decision["kind"] == "search" else "From your discards"
    return tag("div", tag("p", title), cards, class_="finds", role="group", aria_label=title)
