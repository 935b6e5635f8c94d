"""The sets, boards and decks that come with Playmat, which stand in the library beside a user's."""

from functools import cache
from typing import Final, NamedTuple

from playmat.core.kit import Draft
from playmat.tables.library import Design
from playmat.web.pictures import shelf
from playmat.web.workshop.decks import OpenDeck
from playmat.web.workshop.sets import OpenSet, is_cards, kit_of

PREFIX: Final = "our-"


class Ours(NamedTuple):
    sets: dict[str, OpenSet]
    decks: dict[str, OpenDeck]


@cache
def ours() -> Ours:
    found = Ours({}, {})
    for game in shelf().values():
        if (kit := game.kit()) is None:
            continue
        versions = {
            f"{PREFIX}{game.id}-{name}": (words.partition(",")[0], game.load({kit.option: name}))
            for name, words in (game.options.declared()[kit.option].about.choices or {}).items()
        } or {f"{PREFIX}{game.id}": ("Our cards" if is_cards(kit) else "Our board", game)}
        for set_id, (name, version) in versions.items():
            draft = Draft(kit_of(version).components())
            found.sets[set_id] = OpenSet(Design(set_id, game.id, name), draft)
        if decks := kit.decks():
            cards = found.sets[next(iter(versions))]
            for name in decks.shipped:
                deck = decks.read(name)
                design = Design(f"{PREFIX}{game.id}-deck-{name}", game.id, deck.title)
                found.decks[design.id] = OpenDeck(design, cards, decks.write(deck))
    return found


def is_ours(design_id: str) -> bool:
    return design_id.startswith(PREFIX)
