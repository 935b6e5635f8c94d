"""Each seat's chance in a position: the pawns' separate journeys, set against each other."""

from typing import NamedTuple

from playmat.games.race.rules.actions import TURN_OVERS
from playmat.games.race.rules.phases import AUTOBOT_SPIN, DRAW, MOVE_SPIN, TURN_OVER
from playmat.games.race.rules.setup import RaceSetup
from playmat.games.race.rules.state import RaceState
from playmat.games.race.strategy.journey import Course, Prospects, journey_over
from playmat.games.race.strategy.megatron import Arrival, latest, megatron_odds, winning_chances
from playmat.games.race.strategy.rivalry import Rivalry


class RaceForecast(NamedTuple):
    """For each seat, its chance of winning and how it should reach the tower."""

    chances: list[float]
    arrivals: list[Arrival]


class Forecaster:
    """Forecasts the positions of one game."""

    def __init__(self, setup: RaceSetup) -> None:
        self.setup = setup
        self.journey = journey_over(
            Course(
                setup.board, setup.battle_energon, setup.bridge_draw, setup.may_always_battle_again
            )
        )
        self.odds = megatron_odds(setup.board)

    def forecast(self, state: RaceState, seat: int) -> RaceForecast:
        """Forecast at any chance step but the enemy's spin, with the seat at its best haste."""
        rivalry = Rivalry(state)
        alone = [self._alone(state, pawn, rivalry) for pawn in rivalry.seats]
        forecasts = []
        for way in dict.fromkeys(alone[seat]):
            arrivals = rivalry.among_rivals(
                [way if pawn == seat else ways[0] for pawn, ways in enumerate(alone)]
            )
            forecasts.append(RaceForecast(self._chances(state, arrivals), arrivals))
        return max(forecasts, key=lambda forecast: forecast.chances[seat])

    def _alone(self, state: RaceState, seat: int, rivalry: Rivalry) -> list[Arrival]:
        """For each degree of haste, the usual one first."""
        held = len(state.trophies[seat])
        if state.spaces[seat] == self.setup.board.tower:
            return [Arrival(held, 0)]
        hand = self.journey.hands.number(state.hands[seat])
        return [
            Arrival(held + cards, turns, max(squared - turns**2, 0.0))
            for cards, turns, squared in self._prospects(state, seat, rivalry)[..., hand].T.tolist()
        ]

    def _prospects(self, state: RaceState, seat: int, rivalry: Rivalry) -> Prospects:
        phase = state.phase if seat == state.turn else None
        space, here, ahead = state.spaces[seat], rivalry.open_zone[seat], rivalry.ahead[seat]
        if here is None:
            stage = self.journey.stage(space, ahead)
        else:
            printed, odds = self.setup.board.locations[here].bonuses, rivalry.piles[here].odds()
            bonuses = tuple((printed[TURN_OVERS.index(card)], odds[card]) for card in odds)
            stage, battle, against = self.journey.zone(space, bonuses, ahead)
            if phase == TURN_OVER:
                return battle
            if phase == AUTOBOT_SPIN:
                return against[state.bonus()]
        return stage.draw if phase == DRAW else stage.spin if phase == MOVE_SPIN else stage.turn

    def _chances(self, state: RaceState, arrivals: list[Arrival]) -> list[float]:
        players, waits = len(arrivals), self.setup.waits_to_retry
        places = [len(rivals) for rivals in state.waiting_for]
        if state.scorer is not None:
            places[state.turn] = players if waits else 1
        # RACE-21: those whom Megatron has beaten queue behind all who have still to try.
        queue = max(map(latest, arrivals)) if waits else 0
        order = [(state.turn + step) % players for step in range(players)]
        queued = [
            Arrival(arrivals[seat].cards, queue + places[seat]) if places[seat] else arrivals[seat]
            for seat in order
        ]
        shares = winning_chances(queued, self.odds, waits)
        now = 0.0 if state.scorer is None else self.odds[state.scorer]
        return [
            (1 - now) * shares[order.index(seat)] + now * (seat == state.turn)
            for seat in range(players)
        ]
