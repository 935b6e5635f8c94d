"""What lies at the edges of the table: the hands, the draw pile and the Treasures collected."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from markupsafe import Markup

from playmat.art.icons import icon
from playmat.art.markup import classes, stock_tag, svg
from playmat.art.nameplates import nameplate
from playmat.art.pictograms import pictogram
from playmat.art.shapes import at
from playmat.core.text import counted
from playmat.games.tokenz.picture.battle import Battle, latest
from playmat.games.tokenz.picture.pack import Pack, face_down, hand_key, hidden_key, laid_key
from playmat.sdk.picture import Scene

TREASURE: Final = "treasure"

_PILE: Final = "pile"
_BADGES: Final = (pictogram("hour", 80), pictogram("clock", 80))


def treasure_art() -> Markup:
    return svg(100, 100, at(50, 50, icon("treasure", 100)))


def held(scene: Scene) -> Iterator[tuple[str, str]]:
    """The name of each card in the reader's hand, and its pick."""
    copies: Counter[str] = Counter()
    for card in scene.view["hand"] or ():
        yield card["name"], hand_key(card["name"], copies[card["name"]])
        copies[card["name"]] += 1


def plate(scene: Scene, battle: Battle, seat: int) -> Markup:
    score = stock_tag(
        "span",
        stock_tag("img", src=scene.art(TREASURE), alt="Treasures:"),
        stock_tag(
            "b", scene.view["players"][seat]["treasures"], data_after=battle.winner is not None
        ),
        class_="score-of",
    )
    return nameplate(scene.names[seat], _BADGES[seat], score, to_act=seat == scene.to_act)


def hand(scene: Scene, pack: Pack, seat: int) -> Markup:
    if seat != scene.seat:
        size = scene.view["players"][seat]["hand_size"]
        backs = [
            face_down(scene, data_key=hidden_key(seat, n), data_from=_PILE) for n in range(size)
        ]
        label = f"{scene.names[seat]} holds {counted(size, 'card')}"
        return stock_tag("div", *backs, class_="hand", role="img", aria_label=label)
    cards = [
        pack.face_up(
            scene,
            pack.named[name],
            "in your hand",
            class_="card glows",
            data_pick=pick,
            data_key=pick,
            data_from=_PILE,
            data_carry=True,
            data_then=f"Play {name}?",
        )
        for name, pick in held(scene)
    ]
    return stock_tag("div", *cards, class_="hand")


def pile(scene: Scene) -> Markup:
    size = scene.view["pile"]
    label = f"The draw pile has {counted(size, 'card')}"
    return stock_tag(
        "div",
        face_down(scene) if size else None,
        stock_tag("span", f"{size} left"),
        class_=classes("heap pile", is_empty=not size),
        role="img",
        aria_label=f"{label}. An odd card is set aside" if scene.view["set_aside"] else label,
        data_key=_PILE,
    )


def spoils(scene: Scene, pack: Pack, battle: Battle, seat: int) -> Markup:
    """The cards that a seat has collected. Those of a battle that is still on show come later."""
    won = scene.view["players"][seat]["won"]
    if seat == battle.winner:
        won = won[: -sum(len(fighter.laid) for fighter in battle.fighters)]
    last = latest(scene.recent, "collected")
    top = None
    if won:
        top = pack.face_up(
            scene,
            pack.named[won[-1]],
            f"on top of the {len(won)} cards that {scene.names[seat]} has won",
            class_="card",
            data_pick=f"won {seat}",
            data_key=f"won-{seat}-{len(won)}",
            data_from=laid_key(1, len(last.facts["cards"]) // 2) if last else None,
        )
    count = stock_tag("span", f"{len(won)} won")
    return stock_tag("div", top, count, class_=classes("heap spoils", is_empty=not won))
