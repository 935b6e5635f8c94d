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
from playmat.games.tokenz.picture.arena import STAKE
from playmat.games.tokenz.picture.battle import ShownBattle, TokenZScene
from playmat.games.tokenz.picture.cards import (
    CardImages,
    face_down,
    hand_key,
    hidden_key,
    laid_key,
    picture,
    refusal,
)
from playmat.games.tokenz.rules.events import COLLECTED
from playmat.games.tokenz.rules.phases import CHOOSE_ROLE, DEAL, DRAW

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
    gain = battle.spoils["treasures"] if battle.spoils and seat == battle.winner else 0
    why = refusal(scene, "hand", _why_not_played(scene))
    return [
        _plate(scene, seat, player["treasures"], gain),
        scene.part(("hand", seat), (in_hand, why), partial(_hand, scene, images, seat, why)),
        scene.part(("won", seat), heap, partial(_won, scene, images, seat, *heap)),
    ]


def _why_not_played(scene: TokenZScene) -> str | None:
    phase, turn = scene.view["phase"], scene.to_act
    if turn is None:
        return (
            "Wait for the cards to be drawn." if phase in (DEAL, DRAW) else "The dice come first."
        )
    if turn != scene.seat:
        return f"It is {scene.names[turn]}'s turn."
    return "First choose whether to attack or defend." if phase == CHOOSE_ROLE else None


def _plate(scene: TokenZScene, seat: int, treasures: int, gain: int) -> Markup:
    def figure() -> Markup:
        if not gain:
            return tag("b", treasures)
        number = tag("span", tag("b", treasures, data_after=True), data_was=treasures - gain)
        prize = picture(scene.art(TREASURE)), f"+{gain}"
        return number + tag("span", prize, class_="gain", data_key=f"gain {seat}", data_from=STAKE)

    def draw() -> Markup:
        badge = scene.part(("badge", seat), None, lambda: _BADGES[seat])
        chest = tag("img", src=scene.art(TREASURE), alt="Treasures:")
        score = tag("span", chest, number, class_="score-of", data_counter=True)
        return nameplate(scene.names[seat], badge, score, to_act=to_act)

    number = scene.part(("score", seat), (treasures, gain), figure)
    to_act = seat == scene.to_act
    # Each of its two looks is sent once.
    look = partial(scene.part, ("plate", seat, to_act), number, draw)
    return scene.part(("plate", seat), (number, to_act), look)


def _hand(scene: TokenZScene, images: CardImages, seat: int, why: Markup) -> Markup:
    def back(place: int) -> Markup:
        return face_down(scene, data_key=hidden_key(seat, place), data_from=_PILE)

    def face(name: str, pick: str) -> Markup:
        return images.face_up(
            scene,
            images.named[name],
            "in your hand",
            why,
            class_="card glows",
            data_pick=pick,
            data_key=pick,
            data_from=_PILE,
            data_carry=True,
            data_then=f"Play {name}?",
        )

    if seat == scene.seat:
        cards = [scene.part(pick, why, partial(face, name, pick)) for name, pick in held(scene)]
        return tag("div", cards, class_="hand")
    size = scene.view["players"][seat]["hand_size"]
    cards = [scene.part(hidden_key(seat, n), None, partial(back, n)) for n in range(size)]
    label = f"{scene.names[seat]} holds {counted(size, 'card')}"
    secret = refusal(scene, f"hand {seat}", f"Only {scene.names[seat]} may see these cards.")
    pick = f"hidden {seat}"
    return tag("div", cards, class_="hand", data_pick=pick, aria_label=label, written=secret)


def pile(scene: TokenZScene, size: int, set_aside: int) -> Markup:
    label = f"The draw pile has {counted(size, 'card')}"
    return tag(
        "div",
        face_down(scene) if size else None,
        tag("span", f"{size} left"),
        class_=classes("heap pile", is_empty=not size),
        data_pick=_PILE,
        written=refusal(scene, _PILE, "Cards are drawn for you after each battle."),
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
            refusal(scene, "won", "A card that has been won is not played again."),
            class_="card",
            data_pick=f"won {seat}",
            data_key=f"won-{seat}-{len(won)}",
            data_from=source,
        )
    look = classes("heap spoils", is_empty=not won)
    return tag("div", top, tag("span", f"{len(won)} won"), class_=look)
