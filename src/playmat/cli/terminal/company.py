"""Asking the other seats for their consent: to a draw, or to hints."""

from random import Random

from playmat.cli.terminal.bots import Bots
from playmat.cli.terminal.keyboard import Keyboard
from playmat.cli.terminal.screen import Screen
from playmat.core.match import Match
from playmat.sdk.game import Game


class Company:
    def __init__(self, match: Match[Game], screen: Screen, keyboard: Keyboard, bots: Bots) -> None:
        self._match, self._screen, self._keyboard, self._bots = match, screen, keyboard, bots
        self._allowing_hints: set[int] = set()

    def accepts_draw(self, offerer: int, rng: Random) -> bool:
        match = self._match
        for seat in range(match.game.players):
            if seat == offerer:
                continue
            if seat in match.people:
                accepts = self._agrees(seat, f"{match.names[offerer]} offers a draw. Accept?")
            else:
                accepts = self._bots.accepts_draw(seat, rng)
            if not accepts:
                self._screen.announce(f"{match.names[seat]} declines the draw.")
                return False
        return True

    def allows_hints(self, asker: int) -> bool:
        """Each person agrees once, for everybody. To ask for a hint is to agree."""
        match = self._match
        self._allowing_hints.add(asker)
        question = f"{match.names[asker]} wants a hint. Allow hints for everybody?"
        for seat in match.people:
            if seat not in self._allowing_hints and not self._agrees(seat, question):
                self._screen.announce(f"{match.names[seat]} does not allow hints.")
                return False
            self._allowing_hints.add(seat)
        return True

    def _agrees(self, seat: int, question: str) -> bool:
        if self._screen.has_curtain:
            self._screen.hand_to(seat)
        return self._keyboard.agrees(f"{self._match.names[seat]}, {question}")
