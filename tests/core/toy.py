"""A small game with all that the shared code must handle: chance, secrets, passes and decks."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, model_validator

from playmat.core.errors import InputError, Problem
from playmat.core.events import Event
from playmat.core.match import Match
from playmat.core.options import About, Options
from playmat.core.state import CHANCE, PASS, Outcome, State
from playmat.sdk.game import Game
from playmat.sdk.wording import Wording

WORDS = ("walrus", "quokka", "ibex", "narwhal")
DECKS = ("plain", "lucky", "plain", "plain")


def _read_motto(given):
    text = given.read_text() if isinstance(given, Path) else given
    if "?" in text:
        raise InputError([Problem("A motto asks nothing.", row=1, column="text")])
    return text


class ToyOptions(Options):
    rounds: Annotated[int, About("Rounds", "How many turns each seat has.", rule="TOY-1")] = 2
    sleepy: Annotated[bool, About("Sleepy", "The second seat can only pass.")] = False
    mood: Annotated[Literal["calm", "Wild"], About("Mood", "It changes nothing.")] = "calm"
    motto: Annotated[
        str,
        BeforeValidator(_read_motto),
        About("Motto", "Words.", choices={"stock": "Ours"}, file=True),
    ] = "stock"
    decks: Annotated[
        tuple[Literal["plain", "lucky"], ...], About("Decks", "Lucky wins ties.", per_seat=True)
    ] = ()

    @model_validator(mode="before")
    @classmethod
    def _deck_for_each_seat(cls, values):
        return {"decks": DECKS[: values.get("players", 2)], **values}


class ToyState(State):
    """Each seat is dealt a secret word, then takes turns. Most `show`s wins, then a lucky deck."""

    __slots__ = ("options", "shows", "turn", "words")

    def __init__(self, options):
        self.options, self.words, self.turn = options, [], 0
        self.shows = [0] * options.players
        self.to_act, self.outcome, self.events = CHANCE, None, None

    def legal_actions(self):
        if self.to_act is CHANCE:
            return [word for word in WORDS if word not in self.words]
        if self.to_act == 1 and self.options.sleepy:
            return [PASS]
        return [] if self.is_over else ["wait", "show", PASS]

    def chance_outcomes(self):
        left = self.legal_actions() if self.to_act is CHANCE else []
        return [(word, 1 / len(left)) for word in left]

    def apply(self, action):
        if action not in self.legal_actions():
            raise self.refusal(action)
        players = self.options.players
        if self.to_act is CHANCE:
            seat = len(self.words)
            self.words.append(action)
            event = Event("dealt", {"seat": seat}, {"word": action}, (seat,))
        else:
            self.shows[self.to_act] += action == "show"
            self.turn += 1
            event = Event(action, {"seat": self.to_act}, reveals=action == "show")
        if self.events is not None:
            self.events.append(event)
        self.to_act = CHANCE if len(self.words) < players else self.turn % players
        if self.turn == self.options.rounds * players and self.to_act is not CHANCE:
            self._end()

    def _end(self):
        decks = self.options.decks
        scores = [(shows, decks[seat] == "lucky") for seat, shows in enumerate(self.shows)]
        winners = (scores.index(max(scores)),) if scores.count(max(scores)) == 1 else ()
        self.to_act, self.outcome = None, Outcome(winners, "most shown" if winners else "level")

    def copy(self):
        twin = ToyState(self.options)
        twin.to_act, twin.outcome, twin.turn = self.to_act, self.outcome, self.turn
        twin.words, twin.shows = self.words.copy(), self.shows.copy()
        return twin

    def resample(self, seat, rng):
        twin = self.copy()
        twin.words = [word if owner == seat else "guess" for owner, word in enumerate(self.words)]
        return twin

    def view(self, seat):
        return {"turn": self.turn, "word": None if seat is None else self.words[seat:][:1]}


class ToyWording(Wording):
    def event(self, event):
        name = self.names[event.facts["seat"]]
        if event.kind == "dealt":
            return f"{name} is dealt {event.facts.get('word', 'a word')}."
        return f"{name} chooses to {event.kind}."

    def action(self, view, action):
        return "Score a point." if action == "show" else ""


class Toy(Game):
    id, title, summary = "toy", "Toy", "A game for tests."
    options_type = ToyOptions
    has_secret_hands = True

    def new_state(self):
        return ToyState(self.options)

    def all_actions(self):
        return ["wait", "show", PASS]

    def wording(self, names):
        return ToyWording(names)


def dealt(*actions, **options):
    """A match with its words dealt in order, and then these actions."""
    match = Match(Toy.load(options))
    for action in (*WORDS[: match.game.players], *actions):
        match.play(action)
    return match
