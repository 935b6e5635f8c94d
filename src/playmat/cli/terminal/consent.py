"""Asks the other seats at the terminal for their consent: to a draw, or to hints."""

from playmat.cli.terminal.bots import TerminalBots
from playmat.cli.terminal.keyboard import Keyboard
from playmat.cli.terminal.screen import TerminalScreen
from playmat.play.bot_turn import BotTurn
from playmat.play.consent import Proposal
from playmat.play.runner import Runner


class ConsentPrompts:
    def __init__(
        self, runner: Runner, screen: TerminalScreen, keyboard: Keyboard, bots: TerminalBots
    ) -> None:
        self._runner, self._screen, self._keyboard, self._bots = runner, screen, keyboard, bots
        self._hints = Proposal(runner.match, "hints", ())

    def accepts_draw(self, offer: Proposal) -> bool:
        question = f"{self._runner.match.names[offer.seats[0]]} offers a draw. Accept?"
        return self._all_agree(offer, question, "declines the draw")

    def allows_hints(self, asker: int) -> bool:
        """Each person agrees once, for everybody. To ask for a hint is to agree."""
        self._hints.agreed.add(asker)
        question = f"{self._runner.match.names[asker]} wants a hint. Allow hints for everybody?"
        return self._all_agree(self._hints, question, "does not allow hints")

    def _all_agree(self, proposal: Proposal, question: str, refusal: str) -> bool:
        if (seat := self._objector(proposal, question)) is not None:
            self._screen.announce(f"{self._runner.match.names[seat]} {refusal}.")
        return seat is None

    def _objector(self, proposal: Proposal, question: str) -> int | None:
        match = self._runner.match
        for seat in proposal.awaited(match):
            if self._screen.has_curtain:
                self._screen.hand_to(seat)
            if not self._keyboard.agrees(f"{match.names[seat]}, {question}"):
                return seat
            proposal.agreed.add(seat)
        turns = self._runner.bots_to_ask(proposal)
        return next((t.seat for t in turns if not self._bots.ask(t, BotTurn.accepts_draw)), None)
