"""Designs as the values of options: what a form offers, and what its choice stands for."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from playmat.core.errors import OptionError
from playmat.core.options import Option
from playmat.core.text import quoted
from playmat.sdk.game import Game
from playmat.storage.designs import Design
from playmat.workshop.builtin import is_ours
from playmat.workshop.designs import Studio
from playmat.workshop.sets import OpenSet

MOST_DECKS: Final = 16


class Offer(NamedTuple):
    """An option that takes a design, for which a page gives `{"saved": ID}`."""

    option: Option
    designs: list[Design]
    """Ours come first."""
    chosen: list[str]


class Offers(NamedTuple):
    sets: Offer | None = None
    decks: Offer | None = None

    @property
    def option_names(self) -> list[str]:
        return [offer.option.name for offer in self if offer]


async def offers(studio: Studio, game: Game, wanted: str = "") -> Offers:
    """`wanted` is a design to choose at first. A deck brings its set, and a set its decks."""
    if (components := game.components()) is None:
        return Offers()
    designs = [each for each in await studio.designs() if each.game == game.id]
    designs.sort(key=lambda each: not is_ours(each.id))
    set_id = next((each.set_id or each.id for each in designs if each.id == wanted), None)
    sets = [each for each in designs if not each.is_deck]
    declared, deck_kit = game.options.declared(), components.decks()
    set_offer = Offer(declared[components.option], sets, [set_id or sets[0].id])
    if deck_kit is None:
        return Offers(set_offer)
    decks = [each for each in designs if each.is_deck]
    return Offers(set_offer, Offer(declared[deck_kit.option], decks, _likely(decks, wanted)))


async def resolved(
    studio: Studio, game: Game, options: Mapping[str, Any], *, for_paper: bool = False
) -> dict[str, Any]:
    """The options with a copy of each design that they name. Paper takes faulty ones too."""
    values = dict(options)
    if not values or (components := game.components()) is None:
        return values
    cards: OpenSet | None = None
    if design := await named(studio, game, values.get(components.option)):
        cards = await studio.set(design.id)
        values[components.option] = cards.value() if for_paper else cards.playable()
    if (decks := components.decks()) and isinstance(entries := values.get(decks.option), list):
        if len(entries) > MOST_DECKS:
            raise OptionError(f"Choose at most {MOST_DECKS} decks.")
        values[decks.option] = entries = list(entries)
        for seat, entry in enumerate(entries):
            if design := await named(studio, game, entry):
                deck = await studio.deck(design.id, cards)
                entries[seat] = deck.text if for_paper else deck.playable()
    return values


async def named(studio: Studio, game: Game, value: object) -> Design | None:
    if not (isinstance(value, dict) and len(value) == 1 and isinstance(value.get("saved"), str)):
        return None
    design = await studio.design(value["saved"])
    if design.game != game.id:
        raise OptionError(f"{quoted(design.name)} is not for {game.title}.")
    return design


def _likely(decks: Sequence[Design], wanted: str) -> list[str]:
    own = [
        each.id
        for each in decks
        if each.id == wanted
        or (each.set_id == wanted and not is_ours(wanted) and not each.problems)
    ]
    return list(dict.fromkeys([*own, *(each.id for each in decks if is_ours(each.id))]))
