"""Expectimax through a seat's choices, as far as positions that can be forecast."""

from typing import Final, NamedTuple

from playmat.core.state import Action
from playmat.games.race.rules.actions import BATTLE
from playmat.games.race.rules.board import ALLSPARK, RATCHET
from playmat.games.race.rules.state import RaceState
from playmat.games.race.strategy.forecast import Forecaster, RaceForecast
from playmat.games.race.strategy.heuristic import retry_odds
from playmat.sdk.bot import Bot

# Too small to outweigh a real difference. They settle choices that the forecast finds level.
_IMPATIENCE: Final = 1e-4
_THRIFT: Final = 1e-6


class PlannedLine(NamedTuple):
    """A seat's actions up to the next spin or draw, and where they leave it."""

    actions: tuple[Action, ...]
    forecast: RaceForecast
    merit: float


def lines(state: RaceState) -> list[PlannedLine]:
    """The best line that starts with each legal action, the best of them first."""
    forecaster = Forecaster(state.setup)
    found = [_line(state, action, forecaster, {}) for action in state.legal]
    return sorted(found, key=lambda line: -line.merit)


def _line(
    state: RaceState, action: Action, forecaster: Forecaster, seen: dict[int, PlannedLine]
) -> PlannedLine:
    """Lines that add the same Energon in all are searched once, so a big hand stays cheap."""
    seat, after = state.turn, state.copy()
    after.apply(action)
    if after.to_act == seat and after.boost > state.boost:
        if after.boost not in seen:
            rests = (_line(after, then, forecaster, seen) for then in after.legal)
            seen[after.boost] = max(rests, key=lambda line: line.merit)
        rest = seen[after.boost]
        return rest._replace(actions=(action, *rest.actions))
    forecast = forecaster.forecast(after, seat)
    merit = forecast.chances[seat] - _IMPATIENCE * forecast.arrivals[seat].turns
    if action == BATTLE and _is_hopeless(state):
        merit = -1.0
    return PlannedLine((action,), forecast, merit + _THRIFT * len(after.hands[seat]))


def _is_hopeless(state: RaceState) -> bool:
    """Whether the battle cannot be won, and no help can be drawn as the forecast assumes."""
    piles = (state.power_pile, state.discards)
    if any(count for pile in piles for card, count in pile.items() if card != RATCHET):
        return False
    won, _ = retry_odds(state, min)
    return not won and ALLSPARK not in state.hands[state.turn]


class RaceHard(Bot[RaceState]):
    """Takes the line with the best forecast chance of beating Megatron first."""

    def choose(self, state: RaceState) -> Action:
        return lines(state)[0].actions[0]
