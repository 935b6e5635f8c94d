"""Each seat's chance in a position: the pawns' separate journeys, set against each other."""

from typing import NamedTuple

from playmat.games.race.rules.actions import AUTOBOT_SPIN, DRAW, MOVE_SPIN, TURN_OVER, TURNED_OVER
from playmat.games.race.rules.setup import RaceSetup
from playmat.games.race.rules.state import RaceState
from playmat.games.race.strategy.journey import Course, Table, journey_over
from playmat.games.race.strategy.rivalry import Rivalry
from playmat.games.race.strategy.tower import Outlook, latest, megatron_odds, showdown


class Forecast(NamedTuple):
    chances: list[float]
    outlooks: list[Outlook]


class Forecaster:
    def __init__(self, setup: RaceSetup) -> None:
        self.setup = setup
        self.journey = journey_over(
            Course(
                setup.board, setup.battle_energon, setup.bridge_draw, setup.may_always_battle_again
            )
        )
        self.odds = megatron_odds(setup.board)

    def forecast(self, state: RaceState, seat: int) -> Forecast:
        """Where chance is to act, but for the enemy's spin. The seat hurries as suits it best."""
        rivalry = Rivalry(state)
        alone = [self._alone(state, pawn, rivalry) for pawn in rivalry.seats]
        forecasts = []
        for way in dict.fromkeys(alone[seat]):
            outlooks = rivalry.among_rivals(
                [way if pawn == seat else ways[0] for pawn, ways in enumerate(alone)]
            )
            forecasts.append(Forecast(self._chances(state, outlooks), outlooks))
        return max(forecasts, key=lambda forecast: forecast.chances[seat])

    def _alone(self, state: RaceState, seat: int, rivalry: Rivalry) -> list[Outlook]:
        """For each degree of haste, the usual one first."""
        held = len(state.trophies[seat])
        if state.spaces[seat] == self.setup.board.tower:
            return [Outlook(held, 0)]
        hand = self.journey.hands.number(state.hands[seat])
        return [
            Outlook(held + cards, turns, max(squared - turns**2, 0.0))
            for cards, turns, squared in self._table(state, seat, rivalry)[..., hand].T.tolist()
        ]

    def _table(self, state: RaceState, seat: int, rivalry: Rivalry) -> Table:
        phase = state.phase if seat == state.turn else None
        space, here, ahead = state.spaces[seat], rivalry.besieged[seat], rivalry.ahead[seat]
        if here is None:
            stage = self.journey.stage(space, ahead)
        else:
            printed, odds = self.setup.board.locations[here].bonuses, rivalry.piles[here].odds()
            bonuses = tuple((printed[TURNED_OVER.index(card)], odds[card]) for card in odds)
            stage, battle, against = self.journey.siege(space, bonuses, ahead)
            if phase == TURN_OVER:
                return battle
            if phase == AUTOBOT_SPIN:
                return against[state.bonus()]
        return stage.draw if phase == DRAW else stage.spin if phase == MOVE_SPIN else stage.turn

    def _chances(self, state: RaceState, outlooks: list[Outlook]) -> list[float]:
        players, waits = len(outlooks), self.setup.waits_to_retry
        places = [len(rivals) for rivals in state.waiting_for]
        if state.scorer is not None:
            places[state.turn] = players if waits else 1
        # RACE-21: those whom Megatron has beaten queue behind all who have still to try.
        queue = max(map(latest, outlooks)) if waits else 0
        order = [(state.turn + step) % players for step in range(players)]
        arrivals = [
            Outlook(outlooks[seat].cards, queue + places[seat]) if places[seat] else outlooks[seat]
            for seat in order
        ]
        shares = showdown(arrivals, self.odds, waits)
        now = 0.0 if state.scorer is None else self.odds[state.scorer]
        return [
            (1 - now) * shares[order.index(seat)] + now * (seat == state.turn)
            for seat in range(players)
        ]
