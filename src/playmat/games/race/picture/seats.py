"""What the players hold: a plate for each, and the large cards of whoever's turn it is."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from playmat.art import cards, palette
from playmat.art.lettering import Style, label, measure
from playmat.art.markup import classes, stock_tag, tag
from playmat.art.pieces import PAWN_COLOURS
from playmat.art.shapes import at, panel
from playmat.games.race.picture.choices import helpful_cards, why_not
from playmat.games.race.picture.faces import BATTLE_BACK, battle_card_name, card_image, pawn_image
from playmat.games.race.picture.layout import Box, layer, piece, placed, source
from playmat.games.race.rules.board import title
from playmat.sdk.picture import Scene

_PLATE = 68
_NAME = 16
_SMALL_CARD = 38
_LARGE_CARD = 124
_MOST_SMALL_CARDS = 12
_SHAPE = cards.WIDTH / cards.HEIGHT


def plates(scene: Scene, box: Box) -> Markup:
    scale, players = box.height / _PLATE, len(scene.names)
    pitch = box.width / scale / players
    ring = panel(pitch - 6, _PLATE - 3, 11, class_="turn-ring")
    seat = _featured_seat(scene)
    return layer(
        box.x,
        box.middle[1],
        scale,
        (at(pitch * (each + 0.5), 0, _plate(scene, each, pitch - 6)) for each in range(players)),
        piece("turn", pitch * (seat + 0.5), 0, ring),
        aria_hidden="true",
    )


def hand(scene: Scene, box: Box) -> Markup:
    """Cards of a kind lie in one stack."""
    seat = _featured_seat(scene)
    held = Counter(scene.view["seats"][seat]["power_cards"])
    helpful = helpful_cards(scene.view) if scene.actions else []
    margin = min(box.height, 44)
    owner = piece(f"hand {seat}", margin / 2 + 2, box.height / 2, pawn_image(scene, seat, margin))
    height, spots = _grid(len(held), Box(margin, 0, box.width - margin - 4, box.height))
    stacks = [
        piece(
            f"hand {seat} {card}",
            *spot,
            *_stack(scene, card, count, height),
            data_pick=card,
            aria_label=_card_label(scene, card, count, card in helpful),
            data_why=why_not(card),
            class_=classes("power", is_helpful=card in helpful),
        )
        for (card, count), spot in zip(held.items(), spots, strict=True)
    ]
    mat = stock_tag("rect", width=box.width, height=box.height, rx=12, class_="mat")
    room = None if held else _empty_hand(box)
    return layer(
        box.x, box.y, 1, stock_tag("g", mat, owner, room, aria_hidden="true"), tag("g", stacks)
    )


def _featured_seat(scene: Scene) -> int:
    winners = scene.outcome.winners if scene.outcome else ()
    return winners[0] if winners else int(scene.view["turn"])


@lru_cache(maxsize=2)
def _empty_hand(box: Box) -> Markup:
    return piece(
        "no cards", box.width / 2 + 14, box.height / 2, label("No Power cards", 15, palette.STEEL)
    )


@lru_cache(maxsize=64)
def _grid(count: int, box: Box) -> tuple[float, list[tuple[float, float]]]:
    """The height of the largest cards that fit, and the middle of each."""

    def cell(rows: int) -> float:
        return min(box.height / rows, box.width / math.ceil(count / rows) / _SHAPE, _LARGE_CARD)

    if not count:
        return 0, []
    rows = max(range(1, count + 1), key=cell)
    size, columns, (x, y) = cell(rows), math.ceil(count / rows), box.middle
    across = min(box.width / columns, size * 0.9)
    places = (divmod(number, columns) for number in range(count))
    return size * 0.9, [
        (x + (column - (columns - 1) / 2) * across, y + (row - (rows - 1) / 2) * size)
        for row, column in places
    ]


def _stack(scene: Scene, card: str, count: int, height: float) -> Iterator[Markup]:
    yield panel(height * _SHAPE + 2, height + 2, height / 18, class_="halo")
    yield card_image(scene, card, height)
    if count > 1:
        yield at(height * 0.22, -height * 0.37, _counter(f"×{count}", height * 0.15 + 1))


@lru_cache(maxsize=256)
def _counter(text: str | int, radius: float) -> Markup:
    disc = tag("circle", r=radius, fill=palette.PAPER, stroke=palette.INK)
    return disc + label(text, radius * 1.45, palette.INK, width=radius * 1.6)


def _card_label(scene: Scene, card: str, count: int, is_helpful: bool) -> str:
    name = title(card) + (f", {count} cards" if count > 1 else "") + ", glowing" * is_helpful
    return f"{name}. {scene.wording.action(scene.view, card)}" if card in scene.actions else name


def _plate(scene: Scene, seat: int, width: float) -> Iterator[Markup]:
    holds, left = scene.view["seats"][seat], -width / 2
    yield _blank_plate(scene.names[seat], holds["pawn"], width)
    yield placed(left + 21, 10, pawn_image(scene, seat, 42))
    yield _trophies(scene, seat, left + 54)
    shown = holds["power_cards"][:_MOST_SMALL_CARDS]
    step = min(_SMALL_CARD * _SHAPE + 2, (width - 112) / max(len(shown) - 1, 1))
    for place, card in enumerate(shown):
        key = f"held {seat} {card} {shown[:place].count(card)}"
        face = card_image(scene, card, _SMALL_CARD)
        yield piece(
            key, left + 94 + place * step, 10, face, data_from=source(scene, "drew", "drawn")
        )


@lru_cache(maxsize=1024)
def _blank_plate(name: str, pawn: str, width: float) -> Markup:
    name = _shortened(name, (width - 16) / _NAME)
    plate = panel(width, _PLATE - 3, 11, fill=palette.darker(PAWN_COLOURS[pawn], 0.72))
    return plate + at(9 + (_NAME * measure(name, Style.BOLD) - width) / 2, -21, label(name, _NAME))


def _trophies(scene: Scene, seat: int, x: float) -> Markup:
    """The latest Battle card that was won, and how many there are."""
    won = scene.view["seats"][seat]["battle_cards"]
    face = card_image(scene, battle_card_name(**won[-1]) if won else BATTLE_BACK, _SMALL_CARD)
    top = stock_tag("g", face, opacity=None if won else 0.4)
    count = placed(11, 9, _counter(len(won), 11))
    return piece(
        f"won {seat} {len(won)}",
        x,
        10,
        top,
        count,
        data_from=source(scene, "battle_won", "battle card"),
    )


def _shortened(name: str, ems: float) -> str:
    while measure(name, Style.BOLD) > ems:
        name = name.removesuffix("…")[:-1].rstrip() + "…"
    return name
