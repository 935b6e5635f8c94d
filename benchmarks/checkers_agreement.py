"""Plays random games of English checkers in Playmat, OpenSpiel and pydraughts at once.

    python -m benchmarks.checkers_agreement [--games 1000]

After every move they must have the same pieces and the same legal moves, and at the end the same
winner. Draw rules differ, so ours end a game, and OpenSpiel leaves one that its own have drawn.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

import draughts
import pyspiel

import playmat
from benchmarks.checkers_peers import spiel_hops
from playmat.core.state import Action, State
from playmat.games.checkers.rules.board import SQUARE_AT
from playmat.games.checkers.rules.moves import MOVES
from playmat.sdk.game import Game

Pieces = dict[int, tuple[int, bool]]
"""By square, each piece's seat and whether it is a King."""

_SPIEL_PIECES = {"o": (0, False), "8": (0, True), "+": (1, False), "*": (1, True)}


class OpenSpiel:
    def __init__(self) -> None:
        self._state = pyspiel.load_game("checkers").new_initial_state()

    def has_left(self) -> bool:
        return self._state.is_terminal() and not any(self._state.returns())

    def pieces(self) -> Pieces:
        rows = str(self._state).splitlines()[:8]
        marks = {at: rows[7 - row][8 - column] for (row, column), at in SQUARE_AT.items()}
        return {at: _SPIEL_PIECES[mark] for at, mark in marks.items() if mark != "."}

    def moves(self) -> list[object]:
        return sorted(self._turns(self._state))

    def name(self, action: Action) -> object:
        return spiel_hops(action)

    def play(self, action: Action) -> None:
        for hop in spiel_hops(action):
            self._state.apply_action(self._state.string_to_action(hop))

    def winner(self) -> int | None:
        return self._state.returns().index(1) if self._state.is_terminal() else None

    def _turns(self, state: Any) -> Iterator[list[str]]:
        """Each jump is an action of its own there, and the same player goes on."""
        for action in state.legal_actions():
            hop, after = state.action_to_string(action), state.child(action)
            goes_on = after.current_player() == state.current_player()
            yield from ([hop, *rest] for rest in (self._turns(after) if goes_on else [[]]))


class Pydraughts:
    def __init__(self) -> None:
        self._board = draughts.Board("english")
        self._moves = self._board.legal_moves()

    def has_left(self) -> bool:
        return False

    def pieces(self) -> Pieces:
        return {
            int(piece.lstrip("K")): ("BW".index(side[0]), piece[0] == "K")
            for side in self._board.fen.split(":")[1:]
            for piece in filter(None, side[1:].split(","))
        }

    def moves(self) -> list[object]:
        return sorted(move.steps_move for move in self._moves)

    def name(self, action: Action) -> object:
        return list(MOVES[action].path)

    def play(self, action: Action) -> None:
        self._board.push(next(m for m in self._moves if m.steps_move == self.name(action)))
        self._moves = self._board.legal_moves()

    def winner(self) -> int | None:
        return {draughts.BLACK: 0, draughts.WHITE: 1}.get(self._board.winner())


def compare(game: Game, peer: OpenSpiel | Pydraughts, seed: int) -> Counter[str]:
    """One game. Raises `AssertionError` at the first difference."""
    state, rng, played = game.new_state(), Random(seed), []
    while not peer.has_left():
        place = f"{type(peer).__name__}, game {seed}, after {' '.join(played)}"
        assert peer.pieces() == _pieces(state), f"The pieces differ: {place}"
        if state.outcome and not state.outcome.winners:
            return Counter(moves=len(played), drawn_by_our_rules=1)
        legal = state.legal_actions()
        assert peer.moves() == sorted(map(peer.name, legal)), f"The moves differ: {place}"
        if state.outcome:
            assert (peer.winner(),) == state.outcome.winners, f"The winners differ: {place}"
            return Counter(moves=len(played), same_winner=1)
        played.append(rng.choice(legal))
        state.apply(played[-1])
        peer.play(played[-1])
    return Counter(moves=len(played), drawn_by_its_rules=1)


def _pieces(state: State) -> Pieces:
    board = state.view(None)["board"]
    return {int(at): (piece["seat"], piece["king"]) for at, piece in board.items() if piece}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games, game = parser.parse_args().games, playmat.load("checkers", rules="english")
    for peer in (OpenSpiel, Pydraughts):
        tally = sum((compare(game, peer(), seed) for seed in range(games)), Counter[str]())
        print(f"{peer.__name__} agrees over {games:,} games: {dict(tally)}", flush=True)


if __name__ == "__main__":
    main()
