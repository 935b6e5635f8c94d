"""How a game ends: the winner's richest cards, over a heap of Treasures."""

from collections.abc import Sequence
from typing import Final

from markupsafe import Markup

from playmat.art import cards, palette
from playmat.art.markup import svg, tag
from playmat.art.pieces import icon
from playmat.art.shapes import at, outline, polar, sized
from playmat.games.tokenz.components.face import drawing
from playmat.games.tokenz.picture.battle import TokenZScene
from playmat.games.tokenz.picture.cards import CardImages
from playmat.games.tokenz.rules.cards import TokenZCard
from playmat.sdk.picture import Finale

_HOARD: Final = "hoard"
_PLACES: Final = ((0, -22, 0), (-92, -6, -15), (92, -6, 15))
"""Where each card lies, and how it is turned, from the richest on."""
_TREASURES: Final = ((-128, 112, 54), (128, 112, 54), (-72, 112, 68), (72, 112, 68), (0, 106, 92))


def finale(scene: TokenZScene, images: CardImages) -> Finale:
    if not scene.outcome:
        return Finale()
    players, pictures = scene.view["players"], []
    for seat in scene.outcome.winners:
        won = sorted(players[seat]["won"], key=lambda name: -images.named[name].treasures)
        richest = (images.art_of[name] for name in won[: len(_PLACES)])
        pictures.append(scene.art(".".join([_HOARD, *richest])))
    scores = zip(scene.names, players, strict=True)
    score = ", ".join(f"{name} {player['treasures']}" for name, player in scores)
    return Finale(pictures, f"Treasures: {score}")


def hoard_art(name: str, images: CardImages) -> Markup | None:
    """The picture that `finale` has named."""
    kind, *arts = name.split(".")
    if kind != _HOARD or len(arts) > len(_PLACES) or not images.by_art.keys() >= {*arts}:
        return None
    return _hoard([images.by_art[art] for art in arts])


def _hoard(richest: Sequence[TokenZCard]) -> Markup:
    turns = range(0, 360, 20)
    rays = "".join(outline([(0, 0), polar(158, turn), polar(158, turn + 10)]) for turn in turns)
    fan = [
        at(x, y, sized(100 * 180 / cards.HEIGHT, drawing(card)), turn=turn)
        for (x, y, turn), card in zip(_PLACES, richest, strict=False)
    ]
    heap = (at(x, y, icon("treasure", size)) for x, y, size in _TREASURES)
    glory = tag("path", d=rays, fill=palette.GOLD, fill_opacity=0.3)
    return svg(360, 320, at(180, 160, glory, fan[::-1], heap))
