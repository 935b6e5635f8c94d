"""A match at the terminal, from its first step until it ends or is left."""

from contextlib import suppress
from random import Random

from playmat.cli.terminal.bots import Bots
from playmat.cli.terminal.company import Company
from playmat.cli.terminal.keyboard import Keyboard
from playmat.cli.terminal.leaving import Leave, Signals
from playmat.cli.terminal.pacing import Pacing
from playmat.cli.terminal.reviews import show_review
from playmat.cli.terminal.saves import Saves
from playmat.cli.terminal.screen import RECAP, Screen
from playmat.cli.terminal.turn import Turn
from playmat.core.errors import PlaymatError
from playmat.core.match import Match
from playmat.core.record import HUMAN, MAX_ACTIONS
from playmat.core.state import PASS, Action, draw_outcome
from playmat.core.text import listed
from playmat.sdk.game import Game


class Session:
    def __init__(
        self, match: Match[Game], keyboard: Keyboard, saves: Saves, seed: int, open_hands: bool
    ) -> None:
        self._match, self._keyboard, self._saves, self._seed = match, keyboard, saves, seed
        self._screen = Screen(match, keyboard, open_hands)
        self._signals = Signals()
        self._pacing = Pacing(page=max(RECAP, self._screen.console.height - 4))
        self._bots = Bots(match, self._screen, seed)
        self._company = Company(match, self._screen, keyboard, self._bots)
        self._last_seat: int | None = None
        self._saving_fails = False

    def run(self) -> int:
        """Play, and give the exit code. However it ends, an unfinished game is saved."""
        try:
            with self._signals.installed():
                try:
                    self._play()
                finally:
                    with self._signals.held():
                        self._put_away()
                self._offer_review()
        except Leave as leave:
            return leave.exit_code
        return 0

    def _play(self) -> None:
        match, screen = self._match, self._screen
        self._welcome()
        while match.outcome is None:
            if len(match.steps) >= MAX_ACTIONS:
                raise PlaymatError(f"The game is stopped: a record holds {MAX_ACTIONS:,} actions.")
            if (action := self._next_action()) is not None:
                self._take(action)
        screen.drop_curtain()
        screen.show_board()
        screen.say(match.game.wording(match.names).outcome(match.outcome), "bold green")

    def _welcome(self) -> None:
        match, screen = self._match, self._screen
        players = (
            seat.name if seat.player == HUMAN else f"{seat.name} ({seat.player} bot)"
            for seat in match.seats
        )
        screen.say(f"\n{match.game.title}: {listed(players)}", "bold")
        if match.people and not match.outcome:
            screen.say("Type a move or its number. Type help for more.", "dim")
        screen.say("")
        for sentence in screen.log()[-RECAP:]:
            screen.announce(sentence)

    def _next_action(self) -> Action | None:
        """None if a person changed the match in some other way, such as by resigning."""
        state, seat = self._match.state, self._match.state.to_act
        # Keyed to the step, so that a seeded game goes the same way if it is saved and resumed.
        rng = Random(f"{self._seed} step {len(self._match.steps)}")
        if not isinstance(seat, int):
            return draw_outcome(state, rng)
        if state.legal_actions() == [PASS]:
            return PASS
        is_person = seat in self._match.people
        if is_person or seat != self._last_seat:
            self._keep_current()
        self._last_seat = seat
        if not is_person:
            return self._bots.action(seat, rng)
        return Turn(
            self._match,
            self._screen,
            self._keyboard,
            self._saves,
            self._signals,
            self._company,
            rng,
        ).decide()

    def _take(self, action: Action) -> None:
        match, screen = self._match, self._screen
        before = match.state.copy()
        with self._signals.held():
            step = match.play(action)
        is_watched = self._keyboard.is_live and match.people
        if is_watched and self._pacing.is_due_before(step, match.people, len(screen.news)):
            self._keep_current()
            screen.pause(before)
        screen.report(step.events)

    def _offer_review(self) -> None:
        if self._keyboard.takes_up("\nReview the game with the coach?"):
            show_review(self._screen.console, self._match)

    def _keep_current(self) -> None:
        """A failed save does not stop play. It is told once, and tried again at every turn."""
        try:
            self._saves.keep_current()
            self._saving_fails = False
        except PlaymatError as error:
            if not self._saving_fails:
                self._screen.announce(f"{error} Type save and a file's name to save elsewhere.")
            self._saving_fails = True

    def _put_away(self) -> None:
        """Save first and speak after, since the terminal may be gone."""
        match, saves = self._match, self._saves
        if match.outcome and not saves.path:
            return
        try:
            notes = saves.save_somewhere()
        except PlaymatError as error:
            print(f"\n{error} Copy this record into a file:\n{match.record().to_json()}")
            raise
        if not match.outcome:
            notes.append(f"To go on with it: {saves.resume_command()}")
        with suppress(OSError):
            if not match.outcome:
                self._screen.drop_curtain()
            print("", *notes, sep="\n", flush=True)
