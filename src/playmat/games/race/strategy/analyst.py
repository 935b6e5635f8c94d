"""The coach's analysis of a race: each choice's chance of winning, and the reason for the best."""

from collections.abc import Sequence
from random import Random

from playmat.bots.chances import win_shares
from playmat.core.state import CHANCE, Action
from playmat.core.text import listed
from playmat.games.race.rules.actions import BATTLE, GIVE_UP, MOVE
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, energon_in, title
from playmat.games.race.rules.phases import AFTER_BATTLE_SPINS, AFTER_MOVE_SPIN, ENEMY_SPIN
from playmat.games.race.rules.state import RaceState
from playmat.games.race.rules.view import describe_move
from playmat.games.race.strategy.forecast import Forecaster
from playmat.games.race.strategy.search import PlannedLine, lines
from playmat.sdk.analyst import Analysis, Analyst
from playmat.sdk.wording import Wording


class RaceAnalyst(Analyst[RaceState]):
    def analyse(self, state: RaceState, rng: Random, played: Action | None = None) -> Analysis:
        chances, ceiling = {}, 1.0
        for line in lines(state):
            # A line that is passed over for being slow is never shown as the better one.
            ceiling = chances[line.actions[0]] = min(line.forecast.chances[state.turn], ceiling)
        return Analysis(chances)

    def reason(self, state: RaceState, analysis: Analysis, wording: Wording) -> str:
        by_action = {line.actions[0]: line for line in lines(state)}
        best = by_action.pop(analysis.best)
        # Other cards that come to the same thing are no alternative worth naming.
        other = min(by_action.values(), key=lambda line: line.forecast == best.forecast)
        other = by_action.get(analysis.played or "", other)
        instead = wording.move_name(state.view(state.turn), other.actions)
        return f"{_plan(state, best)}. {_comparison(state.turn, best, other, instead)}"

    def chances(self, state: RaceState) -> Sequence[float]:
        seats = range(state.setup.players)
        if state.outcome is not None:
            return [*win_shares(state.outcome, len(seats))]
        if state.to_act is not CHANCE:
            return lines(state)[0].forecast.chances
        if state.phase != ENEMY_SPIN:
            return Forecaster(state.setup).forecast(state, state.turn).chances
        chances = [0.0 for _ in seats]
        for spin, odds in state.chance_outcomes():
            after = state.copy()
            after.apply(spin)
            for seat, chance in enumerate(self.chances(after)):
                chances[seat] += odds * chance
        return chances


def _plan(state: RaceState, line: PlannedLine) -> str:
    """What a line does, such as `Play Energon +2 to beat Lugnut by 6 to 5`."""
    first, energon = line.actions[0], sum(map(energon_in, line.actions))
    play = f"Play {listed(title(card) for card in line.actions if card in state.setup.energon)}"
    if BRIDGE in line.actions:
        return f"{play} to {_destination(state, None)}"
    if state.phase == AFTER_MOVE_SPIN:
        destination = _destination(state, state.spin + state.boost + energon)
        return (
            f"Keep your cards, and {destination}" if first == MOVE else f"{play} to {destination}"
        )
    if ALLSPARK in line.actions:
        return f"{play} to win the card from {state.enemy_name()}"
    if energon:
        ours, theirs = state.spin + state.boost + energon, state.enemy_spin + state.bonus()
        verb = "beat" if ours > theirs else "tie with" if ours == theirs else "close in on"
        return f"{play} to {verb} {state.enemy_name()}, {ours} to {theirs}"
    if first == GIVE_UP:
        return f"You are {-state.lead()} short, so let this card go and keep your Power cards"
    if first == BATTLE:
        return f"Stay, and try again for a card from {state.enemy_name()}"
    if BATTLE in state.legal:
        return f"Leave {state.enemy_name()} behind, and spin to move on"
    if state.phase == AFTER_BATTLE_SPINS:
        return f"You are level with {state.enemy_name()}, so spin again and keep your Power cards"
    return "Spin, since you can still play a card once you see the result"


def _destination(state: RaceState, steps: int | None) -> str:
    move = describe_move(state, steps)
    if move["arrival"] == "battle":
        return f"battle {move['enemy']} now"
    return "face Megatron now" if move["arrival"] == "megatron" else f"go to space {move['to']}"


def _comparison(seat: int, best: PlannedLine, other: PlannedLine, instead: str) -> str:
    ours, theirs = (line.forecast.arrivals[seat] for line in (best, other))
    chance, rival = (line.forecast.chances[seat] for line in (best, other))
    when = f"in about {ours.turns:.1f} more turns with" if ours.turns else "this turn with"
    return (
        f"You should reach Megatron {when} {_cards(ours.cards)} Battle cards, for about a "
        f"{chance:.0%} chance to win. If you {instead}, it is {theirs.turns:.1f} turns, "
        f"{_cards(theirs.cards)} cards and {rival:.0%}."
    )


def _cards(expected: float) -> str:
    return f"{round(expected, 1):g}"
