"""Plays many random games, over every player count and house rule, and reports what happened.

    python -m benchmarks.soak [GAME ...] [--games 10000] [--seed 0] [--first 0]

Game number n is fixed by the seed and n, so `--first n --games 1` plays a failure again. Half of
the CCG's games use decks dealt from the whole set, and its report names what never happened.
"""

import argparse
import statistics
import time
import traceback
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, lru_cache
from random import Random

from playmat import CHANCE
from playmat.core.state import draw_outcome
from playmat.games.catalog import all_games
from playmat.games.ccg.components.card_set import shipped_cards
from playmat.games.ccg.game import Ccg
from playmat.games.ccg.rules.actions import piece_of
from playmat.games.ccg.rules.vocabulary import CardType, Faction, Trigger
from playmat.games.ccg.wording import battles, events
from playmat.lab.simulation import STEP_LIMIT
from playmat.sdk.game import Game

FAILURES_SHOWN = 3
DEALT_DECKS = 60

Settings = tuple[tuple[str, object], ...]


@dataclass
class Soak:
    lengths: list[int] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)
    games_with_event: Counter[str] = field(default_factory=Counter)
    actions_taken: set[str] = field(default_factory=set)
    seen: set[object] = field(default_factory=set)
    """The cards that were played, the gestalts that formed, and the triggers that fired."""
    failures: list[str] = field(default_factory=list)

    def play(self, game: Game, rng: Random) -> None:
        state, wording = game.new_state(), game.wording(game.seat_names())
        events: Counter[str] = Counter()
        steps = 0
        while state.outcome is None:
            if (steps := steps + 1) > STEP_LIMIT:
                raise RuntimeError(f"The game is not over after {STEP_LIMIT:,} steps.")
            if state.to_act is CHANCE:
                action = draw_outcome(state, rng)
            else:
                action = rng.choice(state.legal_actions())
                self.actions_taken.add(action)
            for event in state.narrate(action):
                wording.event(event.seen_by(0))
                events[event.kind] += 1
                if event.kind in ("played", "triggered"):
                    self.seen.add(event.facts.get("card") or event.facts.get("trigger"))
                elif event.kind == "formed":
                    self.seen.add(piece_of(event.facts["piece"]).card)
        self.lengths.append(steps)
        self.endings[state.outcome.reason] += 1
        self.events.update(events)
        self.games_with_event.update(events.keys())

    def report(self) -> None:
        for failure in self.failures[:FAILURES_SHOWN]:
            print(failure)
        if not self.lengths:
            return
        shortest, longest = min(self.lengths), max(self.lengths)
        print(f"  steps: {shortest} to {longest:,}, median {statistics.median(self.lengths):g}")
        print(f"  different actions taken by seats: {len(self.actions_taken):,}")
        print(f"  {'ending':<32}{'games':>12}")
        for reason, count in self.endings.most_common():
            print(f"  {reason:<32}{count:>12,}")
        print(f"  {'event':<32}{'games':>12}{'times':>12}")
        for kind, count in self.events.most_common():
            print(f"  {kind:<32}{self.games_with_event[kind]:>12,}{count:>12,}")

    def report_gaps(self) -> None:
        """For the CCG."""
        wanted = {
            "cards played": [*shipped_cards()],
            "triggers fired": [*Trigger],
            "kinds of event told": [*events.TELLERS, *battles.TELLERS],
        }
        for what, every in wanted.items():
            missing = [each for each in every if each not in self.seen and not self.events[each]]
            but = f", all but {', '.join(missing)}" if missing else ""
            print(f"  {what}: {len(every) - len(missing)} of {len(every)}{but}")


@cache
def dealt_deck(number: int) -> str:
    """The parts of one gestalt, and other cards of its side at random."""
    rng, cards = Random(number), shipped_cards().values()
    gestalts = [card for card in cards if card.parts]
    gestalt = gestalts[number % len(gestalts)]
    fitting = [
        card
        for card in cards
        if card.faction in (gestalt.faction, Faction.OTHER)
        and not card.parts
        and card.name not in gestalt.parts
    ]
    resources = [card.name for card in fitting if card.type is CardType.RESOURCE]
    others = [card.name for card in fitting if card.type is not CardType.RESOURCE]
    names = [*gestalt.parts * 2, *rng.sample(resources * 4, 14), *rng.sample(others, 22)]
    return "".join(f"1 {name}\n" for name in names)


def random_settings(game_type: type[Game], rng: Random) -> Settings:
    """A value for each option whose values can be listed."""
    options = game_type.options_type.declared()
    players = rng.choice(options.pop("players").values)
    assert isinstance(players, int)
    settings: dict[str, object] = {"players": players}
    for name, option in options.items():
        if choices := option.values or tuple(option.about.choices or ()):
            shuffled = rng.sample(choices, len(choices))
            each = tuple((shuffled * players)[:players])
            settings[name] = each if option.about.per_seat else each[0]
    if game_type is Ccg and rng.random() < 0.5:
        settings["decks"] = tuple(dealt_deck(rng.randrange(DEALT_DECKS)) for _ in range(players))
    return tuple(settings.items())


@lru_cache(maxsize=256)
def loaded(game_type: type[Game], settings: Settings) -> Game:
    return game_type.load(dict(settings))


def soak(game_type: type[Game], numbers: range, seed: int) -> Soak:
    result = Soak()
    for number in numbers:
        rng = Random(f"{seed} {number}")
        settings = random_settings(game_type, rng)
        try:
            result.play(loaded(game_type, settings), rng)
        except Exception:
            result.failures.append(f"game {number}, {dict(settings)}\n{traceback.format_exc()}")
    return result


def main() -> int:
    shelf = {game_type.id: game_type for game_type in all_games()}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("ids", nargs="*", metavar="GAME", help="by default, all")
    parser.add_argument("--games", type=int, default=10_000, help="how many of each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    call = parser.parse_args()
    if unknown := set(call.ids) - set(shelf):
        parser.error(f"there is no game {min(unknown)}; the games are {', '.join(shelf)}")
    failed = False
    for game_id in call.ids or shelf:
        start = time.process_time()
        result = soak(shelf[game_id], range(call.first, call.first + call.games), call.seed)
        seconds = time.process_time() - start
        print(f"{game_id}: {call.games:,} games, {len(result.failures):,} errors, {seconds:.0f} s")
        result.report()
        if shelf[game_id] is Ccg:
            result.report_gaps()
        failed |= bool(result.failures)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
