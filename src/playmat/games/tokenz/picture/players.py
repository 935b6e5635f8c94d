"""What lies at the edges of the board: the hands, the draw pile and the Treasures collected."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Final

from markupsafe import Markup

from playmat.art.markup import classes, svg, tag
from playmat.art.nameplates import nameplate
from playmat.art.pictograms import pictogram
from playmat.art.pieces import icon
from playmat.art.shapes import at
from playmat.core.text import counted
from playmat.games.tokenz.picture.battle import ShownBattle, TokenZScene
from playmat.games.tokenz.picture.cards import CardImages, face_down, hand_key, hidden_key, laid_key
from playmat.games.tokenz.rules.events import COLLECTED

TREASURE: Final = "treasure"

_PILE: Final = "pile"
_BADGES: Final = (pictogram("hour", 80), pictogram("clock", 80))


def treasure_art() -> Markup:
    return svg(100, 100, at(50, 50, icon("treasure", 100)))


def held(scene: TokenZScene) -> Iterator[tuple[str, str]]:
    """The name of each card in the reader's hand, and its pick."""
    copies: Counter[str] = Counter()
    for card in scene.view["hand"] or ():
        yield card["name"], hand_key(card["name"], copies[card["name"]])
        copies[card["name"]] += 1


def edge(scene: TokenZScene, images: CardImages, battle: ShownBattle, seat: int) -> list[Markup]:
    """A seat's nameplate, hand and won cards. Those of a battle that is on show come later."""
    player, last = scene.view["players"][seat], COLLECTED.latest(scene.recent)
    in_hand = scene.view["hand"] if seat == scene.seat else player["hand_size"]
    won = player["won"][: -len(last["cards"])] if last and seat == battle.winner else player["won"]
    heap = won, laid_key(1, len(last["cards"]) // 2) if last else None
    return [
        _plate(scene, seat, player["treasures"], battle.winner is not None),
        scene.part(("hand", seat), in_hand, partial(_hand, scene, images, seat)),
        scene.part(("won", seat), heap, partial(_won, scene, images, seat, *heap)),
    ]


def _plate(scene: TokenZScene, seat: int, treasures: int, is_new: bool) -> Markup:
    def draw() -> Markup:
        badge = scene.part(("badge", seat), None, lambda: _BADGES[seat])
        picture = tag("img", src=scene.art(TREASURE), alt="Treasures:")
        score = tag("span", picture, number, class_="score-of")
        return nameplate(scene.names[seat], badge, score, to_act=to_act)

    figure = partial(tag, "b", treasures, data_after=is_new)
    number, to_act = scene.part(("score", seat), (treasures, is_new), figure), seat == scene.to_act
    # Each of its two looks is sent once.
    look = partial(scene.part, ("plate", seat, to_act), number, draw)
    return scene.part(("plate", seat), (number, to_act), look)


def _hand(scene: TokenZScene, images: CardImages, seat: int) -> Markup:
    def back(place: int) -> Markup:
        return face_down(scene, data_key=hidden_key(seat, place), data_from=_PILE)

    def face(name: str, pick: str) -> Markup:
        return images.face_up(
            scene,
            images.named[name],
            "in your hand",
            class_="card glows",
            data_pick=pick,
            data_key=pick,
            data_from=_PILE,
            data_carry=True,
            data_then=f"Play {name}?",
        )

    if seat == scene.seat:
        cards = [scene.part(pick, None, partial(face, name, pick)) for name, pick in held(scene)]
        return tag("div", cards, class_="hand")
    size = scene.view["players"][seat]["hand_size"]
    cards = [scene.part(hidden_key(seat, n), None, partial(back, n)) for n in range(size)]
    label = f"{scene.names[seat]} holds {counted(size, 'card')}"
    return tag("div", cards, class_="hand", role="img", aria_label=label)


def pile(scene: TokenZScene, size: int, set_aside: int) -> Markup:
    label = f"The draw pile has {counted(size, 'card')}"
    return tag(
        "div",
        face_down(scene) if size else None,
        tag("span", f"{size} left"),
        class_=classes("heap pile", is_empty=not size),
        role="img",
        aria_label=f"{label}. An odd card is set aside" if set_aside else label,
        data_key=_PILE,
    )


def _won(
    scene: TokenZScene, images: CardImages, seat: int, won: list[str], source: str | None
) -> Markup:
    top = None
    if won:
        top = images.face_up(
            scene,
            images.named[won[-1]],
            f"on top of the {len(won)} cards that {scene.names[seat]} has won",
            class_="card",
            data_pick=f"won {seat}",
            data_key=f"won-{seat}-{len(won)}",
            data_from=source,
        )
    look = classes("heap spoils", is_empty=not won)
    return tag("div", top, tag("span", f"{len(won)} won"), class_=look)
