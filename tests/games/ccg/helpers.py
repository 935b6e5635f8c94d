"""Cards made for a test, and a position laid out with them."""

from collections import Counter

import pytest

from playmat.core.errors import IllegalAction
from playmat.core.state import CHANCE, draw_outcome
from playmat.games.ccg.components.card_text.grammar import parse
from playmat.games.ccg.rules.cards import Card, Trait
from playmat.games.ccg.rules.pieces import STANDING
from playmat.games.ccg.rules.setup import HouseRules, Setup
from playmat.games.ccg.rules.state import CcgState
from playmat.games.ccg.rules.turn import begin_turn
from playmat.games.ccg.rules.vocabulary import CardType


def card(name, card_type, text="", traits=(), **numbers):
    traits = frozenset(map(Trait, traits))
    return Card(name, card_type, traits=traits, text=text, abilities=parse(text), **numbers)


def robot(name, strength=3, endurance=3, text="", leadership=1, intelligence=5, **more):
    stats = {"strength": strength, "endurance": endurance, "leadership": leadership}
    card_type = more.pop("card_type", CardType.CHARACTER)
    return card(name, card_type, text, intelligence=intelligence, **stats, **more)


def minicon(name, text, **more):
    return robot(name, 1, 2, text, card_type=CardType.EQUIPMENT, traits=["Minicon"], **more)


def event(name, text, **more):
    return card(name, CardType.EVENT, text, **more)


def gear(name, text="", **more):
    return card(name, CardType.EQUIPMENT, text, **more)


def location(name, text="", **more):
    return card(name, CardType.LOCATION, text, **more)


def resource(name, text, **more):
    return card(name, CardType.RESOURCE, text, **more)


FILLER = robot("Filler", cost=99)
LEFT = robot("Left", 2, 4, "T: Car, Rundown 2. Form Gestalt: Giant, left half.")
RIGHT = robot("Right", 2, 6, "Form Gestalt: Giant, right half.")
GIANT = robot("Giant", 25, 30, 'Combines: "Left" and "Right".', traits=["Gestalt"], cost=2)


def new_state(decks, beside=(), **rules):
    """A game from its very start. Each deck is a list of cards."""
    cards = {each.name: each for deck in (*decks, beside) for each in deck}
    lists = [Counter(each.name for each in deck) for deck in decks]
    return CcgState(Setup(cards, lists, HouseRules(**rules)))


def random_states(state, rng):
    """The same state again after each action of a random game."""
    yield state
    while not state.is_over:
        is_chance = state.to_act is CHANCE
        state.apply(draw_outcome(state, rng) if is_chance else rng.choice(state.legal_actions()))
        yield state


class Scene:
    """The first seat's first turn, with each seat's characters already standing.

    Every draw is a Filler, which nobody can afford, while the deck has one. Pieces are named as a
    player would type them, so `Tank` or `Tank #2 @1`.
    """

    def __init__(self, *sides, hands=(), decks=(), beside=(), fillers=20, energon=5, **rules):
        sides = [*sides, [], []][: max(len(sides), 2)]
        hands, decks = ([*piles, *[[]] * 4][: len(sides)] for piles in (hands, decks))
        piles = zip(sides, hands, decks, strict=True)
        lists = [[*side, *hand, *deck, *[FILLER] * fillers] for side, hand, deck in piles]
        self.state = state = new_state(lists, beside, **rules)
        for seat, player in enumerate(state.players):
            player.energon, player.hand = energon, sorted(each.name for each in hands[seat])
            for each in (*sides[seat], *hands[seat]):
                player.deck[each.name] -= 1
            for each in sides[seat]:
                state.enter(state.setup.specs[each.name], seat, STANDING)
        self.events = []
        state.stack.clear()
        state.run((begin_turn, 0))
        self._draw_fillers()

    def do(self, *actions):
        for action in actions:
            self.events += self.state.narrate(self.state.parse_action(action))
            self._draw_fillers()
        return self

    def _draw_fillers(self):
        while self.state.to_act is CHANCE and "draw Filler" in self.state.legal_actions():
            self.events += self.state.narrate("draw Filler")

    def lead(self, commander, *followers):
        for follower in followers:
            self.do(f"assign {follower}", f"under {commander}")
        return self

    def fight(self, attacker, blocker):
        """From the Command phase, or the Battle phase, to a block."""
        if self.state.phase == "command":
            self.do("pass")
        return self.do(f"attack {attacker}", f"block {blocker}")

    def next_turn(self, turns=1):
        """Pass until the Command phase of a later turn, or the end."""
        state, goal = self.state, self.state.turn + turns
        while not state.is_over and (state.turn < goal or state.phase != "command"):
            self.do("pass")
        return self

    def refusal(self, action):
        before = self.state.view(0)
        with pytest.raises(IllegalAction) as refused:
            self.do(action)
        assert self.state.view(0) == before
        return str(refused.value)

    @property
    def view(self):
        return self.state.view(None)

    @property
    def legal(self):
        return self.state.legal_actions()

    @property
    def asked(self):
        decision = self.view["decision"]
        return decision["seat"], decision["kind"]

    @property
    def hit_points(self):
        return [player["hit_points"] for player in self.view["players"]]

    @property
    def energon(self):
        return [player["energon"] for player in self.view["players"]]

    def player(self, seat=0):
        return self.view["players"][seat]

    def hand(self, seat=0):
        return [each["card"] for each in self.state.view(seat)["hand"]]

    def __getitem__(self, name):
        pieces = self.view["pieces"]
        (found,) = (seen for key, seen in pieces.items() if name in (key, seen["card"]))
        return found

    def stats(self, name):
        return self[name]["strength"], self[name]["endurance"]

    def place(self, name):
        in_play = any(seen["card"] == name for seen in self.view["pieces"].values())
        return self[name]["place"] if in_play else "gone"

    def units(self, seat=0):
        view = self.view
        units = view["players"][seat]["units"]
        return [[view["pieces"][key]["card"] for key in unit["members"]] for unit in units]

    def told(self, kind):
        return [each.facts for each in self.events if each.kind == kind]
