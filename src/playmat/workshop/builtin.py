"""The sets, boards and decks that come with Playmat, which stand in the library beside a user's."""

from functools import cache
from typing import Final, NamedTuple

from playmat.core.errors import Checked
from playmat.games.catalog import default_games
from playmat.sdk.components import CheckedSections
from playmat.storage.designs import Design
from playmat.workshop.decks import OpenDeck
from playmat.workshop.sets import OpenSet, components_of, is_cards

PREFIX: Final = "our-"


class Ours(NamedTuple):
    sets: dict[str, OpenSet]
    decks: dict[str, OpenDeck]


@cache
def ours() -> Ours:
    found = Ours({}, {})
    for game in default_games().values():
        if (components := game.components()) is None:
            continue
        versions = {
            f"{PREFIX}{game.id}-{name}": (
                words.partition(",")[0],
                game.load({components.option: name}),
            )
            for name, words in (
                game.options.declared()[components.option].about.choices or {}
            ).items()
        } or {f"{PREFIX}{game.id}": ("Our cards" if is_cards(components) else "Our board", game)}
        for set_id, (name, version) in versions.items():
            draft: CheckedSections = Checked(components_of(version).loaded(), [], [])
            found.sets[set_id] = OpenSet(Design(set_id, game.id, name), draft)
        if decks := components.decks():
            cards = found.sets[next(iter(versions))]
            for name in decks.shipped:
                deck = decks.read(name).value
                design = Design(f"{PREFIX}{game.id}-deck-{name}", game.id, deck.title)
                found.decks[design.id] = OpenDeck(design, cards, decks.write(deck))
    return found


def is_ours(design_id: str) -> bool:
    return design_id.startswith(PREFIX)
