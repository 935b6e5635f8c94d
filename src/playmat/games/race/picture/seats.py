"""What the players hold: a nameplate for each, and the large cards of whoever's turn it is."""

import math
from collections import Counter
from functools import partial

from markupsafe import Markup

from playmat.art import cards, palette
from playmat.art.lettering import Style, label, measure
from playmat.art.markup import classes, fragment, tag
from playmat.art.pieces import PAWN_COLOURS
from playmat.art.shapes import at, panel
from playmat.games.race.picture.choices import helpful_cards, why_not
from playmat.games.race.picture.faces import BATTLE_BACK, battle_card_name, card_image, pawn_image
from playmat.games.race.picture.layout import Area, RaceScene, layer, piece
from playmat.games.race.rules.board import title
from playmat.games.race.rules.events import BATTLE_WON, DREW

_PLATE = 68
_NAME = 16
_SMALL_CARD = 38
_LARGE_CARD = 124
_MOST_SMALL_CARDS = 12
_SHAPE = cards.WIDTH / cards.HEIGHT


def nameplates(scene: RaceScene, area: Area) -> Markup:
    def draw() -> Markup:
        scale = area.height / _PLATE
        pitch = area.width / scale / len(holdings)
        plates = (
            at(pitch * (each + 0.5), 0, _plate(scene, each, pitch - 6, drew, won))
            for each in range(len(holdings))
        )
        ring = panel(pitch - 6, _PLATE - 3, 11, class_="turn-ring")
        turn = scene.part("turn", seat, lambda: piece("turn", pitch * (seat + 0.5), 0, ring))
        return layer(area.x, area.middle[1], scale, plates, turn, aria_hidden="true")

    holdings = [(each["power_cards"], each["battle_cards"]) for each in scene.view["seats"]]
    drew, won = bool(DREW.latest(scene.events)), bool(BATTLE_WON.latest(scene.events))
    seat = _featured_seat(scene)
    return scene.part("nameplates", (holdings, seat, drew, won), draw)


def hand(scene: RaceScene, area: Area) -> Markup:
    seat = _featured_seat(scene)
    facts = seat, scene.view["seats"][seat]["power_cards"], scene.view if scene.actions else None
    return scene.part("hand", facts, partial(_hand, scene, area, seat))


def _hand(scene: RaceScene, area: Area, seat: int) -> Markup:
    """Cards of a kind lie in one stack."""
    held = Counter(scene.view["seats"][seat]["power_cards"])
    helpful = helpful_cards(scene.view) if scene.actions else []
    margin = min(area.height, 44)
    height, spots = _grid(len(held), Area(margin, 0, area.width - margin - 4, area.height))
    stacks = [
        piece(
            f"hand {seat} {card}",
            *spot,
            scene.part((card, count, height), None, partial(_stack, scene, card, count, height)),
            data_pick=card,
            aria_label=_card_label(scene, card, count, card in helpful),
            data_why=why_not(card),
            class_=classes("power", is_helpful=card in helpful),
        )
        for (card, count), spot in zip(held.items(), spots, strict=True)
    ]
    behind = partial(_behind_hand, scene, area, margin, seat, not held)
    ground = scene.part(("behind hand", seat, not held), None, behind)
    return layer(area.x, area.y, 1, ground, tag("g", stacks))


def _behind_hand(scene: RaceScene, area: Area, margin: float, seat: int, is_empty: bool) -> Markup:
    ground = tag("rect", width=area.width, height=area.height, rx=12, class_="mat")
    owner = piece(f"hand {seat}", margin / 2 + 2, area.height / 2, pawn_image(scene, seat, margin))
    note = label("No Power cards", 15, palette.STEEL)
    empty = piece("no cards", area.width / 2 + 14, area.height / 2, note) if is_empty else None
    return tag("g", ground, owner, empty, aria_hidden="true")


def _featured_seat(scene: RaceScene) -> int:
    winners = scene.outcome.winners if scene.outcome else ()
    return winners[0] if winners else scene.view["turn"]


def _grid(count: int, area: Area) -> tuple[float, list[tuple[float, float]]]:
    """The height of the largest cards that fit, and the middle of each."""

    def cell(rows: int) -> float:
        return min(area.height / rows, area.width / math.ceil(count / rows) / _SHAPE, _LARGE_CARD)

    if not count:
        return 0, []
    rows = max(range(1, count + 1), key=cell)
    size, columns, (x, y) = cell(rows), math.ceil(count / rows), area.middle
    across = min(area.width / columns, size * 0.9)
    places = (divmod(number, columns) for number in range(count))
    return size * 0.9, [
        (x + (column - (columns - 1) / 2) * across, y + (row - (rows - 1) / 2) * size)
        for row, column in places
    ]


def _stack(scene: RaceScene, card: str, count: int, height: float) -> Markup:
    counter = at(height * 0.22, -height * 0.37, _counter(f"×{count}", height * 0.15 + 1))
    halo = panel(height * _SHAPE + 2, height + 2, height / 18, class_="halo")
    return fragment(halo, card_image(scene, card, height), counter if count > 1 else None)


def _counter(text: str | int, radius: float) -> Markup:
    disc = tag("circle", r=radius, fill=palette.PAPER, stroke=palette.INK)
    return disc + label(text, radius * 1.45, palette.INK, width=radius * 1.6)


def _card_label(scene: RaceScene, card: str, count: int, is_helpful: bool) -> str:
    name = title(card) + (f", {count} cards" if count > 1 else "") + ", glowing" * is_helpful
    return f"{name}. {scene.wording.action(scene.view, card)}" if card in scene.actions else name


def _plate(scene: RaceScene, seat: int, width: float, drew: bool, won: bool) -> list[Markup]:
    """A card that has just been drawn or won flies in from the arena."""
    holds = scene.view["seats"][seat]
    power, battle = holds["power_cards"], holds["battle_cards"]
    return [
        scene.part(("plate", seat), None, partial(_blank_plate, scene, seat, width)),
        scene.part(("won", seat), (battle, won), partial(_trophies, scene, seat, width, won)),
        scene.part(("held", seat), (power, drew), partial(_small_cards, scene, seat, width, drew)),
    ]


def _small_cards(scene: RaceScene, seat: int, width: float, drew: bool) -> Markup:
    shown = scene.view["seats"][seat]["power_cards"][:_MOST_SMALL_CARDS]
    step = min(_SMALL_CARD * _SHAPE + 2, (width - 112) / max(len(shown) - 1, 1))
    return fragment(
        piece(
            f"held {seat} {card} {shown[:place].count(card)}",
            -width / 2 + 94 + place * step,
            10,
            card_image(scene, card, _SMALL_CARD),
            data_from="drawn" if drew else None,
        )
        for place, card in enumerate(shown)
    )


def _blank_plate(scene: RaceScene, seat: int, width: float) -> Markup:
    name = _shortened(scene.names[seat], (width - 16) / _NAME)
    colour = PAWN_COLOURS[scene.view["seats"][seat]["pawn"]]
    return fragment(
        panel(width, _PLATE - 3, 11, fill=palette.darker(colour, 0.72)),
        at(9 + (_NAME * measure(name, Style.BOLD) - width) / 2, -21, label(name, _NAME)),
        at(-width / 2 + 21, 10, pawn_image(scene, seat, 42)),
    )


def _trophies(scene: RaceScene, seat: int, width: float, is_new: bool) -> Markup:
    """The latest Battle card that was won, and how many there are."""
    won = scene.view["seats"][seat]["battle_cards"]
    face = card_image(scene, battle_card_name(**won[-1]) if won else BATTLE_BACK, _SMALL_CARD)
    top = tag("g", face, opacity=None if won else 0.4)
    count = at(11, 9, _counter(len(won), 11))
    source = "battle card" if is_new else None
    return piece(f"won {seat} {len(won)}", -width / 2 + 54, 10, top, count, data_from=source)


def _shortened(name: str, ems: float) -> str:
    while measure(name, Style.BOLD) > ems:
        name = name.removesuffix("…")[:-1].rstrip() + "…"
    return name
