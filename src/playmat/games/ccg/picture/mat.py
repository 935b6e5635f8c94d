"""What every part of one frame is drawn from."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Final, TypeVar

from markupsafe import Markup

from playmat.art.markup import stock_tag, tag
from playmat.core.events import Facts
from playmat.core.state import Action, View
from playmat.games.ccg.picture.offers import Offers
from playmat.games.ccg.rules.cards import Card
from playmat.games.ccg.wording.glossary import explain
from playmat.games.ccg.wording.names import Namer, sentences
from playmat.sdk.picture import Choice, Scene

T = TypeVar("T")

_MILESTONES: Final = frozenset({"attacked", "shared", "hit", "ran_down"})


class Mat:
    def __init__(self, scene: Scene, namer: Namer) -> None:
        self.scene, self.view, self.cards, self.names = scene, scene.view, namer.cards, scene.names
        self.rules = namer.rules
        self.decision = scene.view["decision"] or {"kind": None}
        self.battle: View | None = None if _is_settled(scene) else scene.view["battle"]
        """The battle whose damage is still to be dealt."""
        seat = scene.to_act
        self._offers = Offers(scene, namer, seat) if scene.actions and seat is not None else None
        self.choices: Sequence[Choice] = self._offers.choices if self._offers else ()
        self.offered = {pick for choice in self.choices for pick in choice.picks}
        self._carried = {choice.picks[0] for choice in self.choices if len(choice.picks) > 1}

    def still(self, place: Hashable, facts: object, draw: Callable[[], T]) -> T:
        """As in the last frame, unless the facts, the names or the screen have changed."""
        return draw()

    def just(self, *kinds: str) -> list[Facts]:
        """The events of these kinds that this frame brings."""
        return [event.facts for event in self.scene.events if event.kind in kinds]

    def refusal(self, action: Action) -> str | None:
        """Why this device cannot take an action. None if it can, or if it is not to act."""
        if self._offers is None or action in self.scene.actions:
            return None
        return str(self._offers.state.refusal(action))

    def image(self, name: str) -> Markup:
        return stock_tag("img", src=self.scene.art(name), alt="")

    def sheet(self, art: str, *overlay: Markup | None) -> Markup:
        """The printed card itself, which turns and glows."""
        return stock_tag("span", self.image(art), *overlay, class_="print")

    def figure(self, icon: str, amount: str | int, look: str | None = None) -> Markup:
        return stock_tag("b", self.image(f"icon {icon}"), data_mark=amount, class_=look)

    def card(
        self,
        pick: str,
        name: str,
        label: str,
        *content: Markup | None,
        now: str = "",
        **more: object,
    ) -> Markup:
        """A card that can be picked and enlarged. `now` says how it differs from its print."""
        is_carried = pick in self._carried
        then = self._offers.next_steps.get(pick) if self._offers else None

        def draw() -> Markup:
            card = self.cards[name]
            return tag(
                "div",
                content,
                data_pick=pick,
                aria_label=sentences(label, now, card.text),
                data_zoom=self.scene.art(f"face {name}"),
                data_explain=(f"Now: {now}\n" if now else "") + _keywords(card) or None,
                data_carry=is_carried,
                data_then=then,
                **more,
            )

        return self.still(("card", pick), (name, label, content, now, is_carried, then, more), draw)


def _is_settled(scene: Scene) -> bool:
    """The rules keep a battle open for the choices that follow it, and if it ends the game."""
    kinds = (event.kind for event in reversed(scene.recent) if event.kind in _MILESTONES)
    return not scene.view["battle"] or next(kinds, "attacked") != "attacked"


def mark(text: str | int, look: str) -> Markup:
    """Writing that is part of a pick's picture. The pick's label says the same in a sentence."""
    return stock_tag("span", data_mark=text, class_=look)


def printed(card: Card) -> str:
    """What a card's face shows besides its text, for a screen reader."""
    kind = f"{card.name}: {card.type}, cost {card.cost}."
    if not card.is_robot:
        return sentences(kind, f"Needs Intelligence {card.intelligence}." * bool(card.intelligence))
    return (
        f"{kind} Strength {card.strength}, Endurance {card.endurance}, "
        f"Intelligence {card.intelligence}, Leadership {card.leadership}."
    )


@lru_cache(1024)
def _keywords(card: Card) -> str:
    return "\n".join(f"{term.removesuffix(':')}: {sense}" for term, sense in explain(card))
