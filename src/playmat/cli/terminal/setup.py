"""From what was asked for on the command line to a match, new or resumed, and its file."""

from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

import typer

from playmat.bots import LEVELS
from playmat.cli.flags import split
from playmat.cli.game_files import notation_for, read_games, written
from playmat.cli.settings import load_game, read_seats
from playmat.cli.terminal.keyboard import Keyboard
from playmat.cli.terminal.menus import pick_game, pick_seats
from playmat.cli.terminal.saves import Saves, may_replace
from playmat.cli.terminal.signals import Leave
from playmat.core.errors import InputError, OptionError
from playmat.core.files import read_text
from playmat.core.match import Match
from playmat.core.record import HUMAN, MAX_BYTES, Seat
from playmat.core.text import fold, quoted, tidy
from playmat.games.saved_games import is_record
from playmat.sdk.game import Game

_PLAYERS = (HUMAN, *LEVELS)


class PlayFlags(NamedTuple):
    game: str | None
    seats: str | None
    names: str | None
    settings: list[str] | None
    save: Path | None
    resume: Path | None


def set_up(flags: PlayFlags, keyboard: Keyboard) -> tuple[Match[Game], Saves]:
    players = None if flags.seats is None else read_seats(flags.seats, _PLAYERS)
    try:
        if flags.resume:
            match = _resumed(flags.resume, flags)
            home = flags.save or _own_file(flags.resume, match)
        else:
            match, home = _new(flags, players, keyboard), flags.save
        match.seats = _seated(match, players, split(flags.names or ""))
        saves = Saves(match)
        if home:
            if not may_replace(home, flags.resume, keyboard):
                raise Leave
            saves.save_as(home)  # A path that cannot be written is found out before play.
    except Leave:
        print()
        raise typer.Exit from None
    return match, saves


def _new(flags: PlayFlags, players: list[str] | None, keyboard: Keyboard) -> Match[Game]:
    game_id = flags.game
    if game_id is None:
        kind = pick_game(keyboard)
        game_id, players = kind.id, players or pick_seats(keyboard, kind)
    game = load_game(game_id, flags.settings, len(players) if players else None)
    players = players or [HUMAN, *["normal"] * (game.players - 1)]
    seats = zip(game.seat_names(), players, strict=True)
    return Match(game, [Seat(name=name, player=player) for name, player in seats])


def _resumed(path: Path, flags: PlayFlags) -> Match[Game]:
    if flags.settings:
        raise OptionError("A saved game keeps its options, so --set cannot go with --resume.")
    (match, error), *others = islice(read_games(path), 2)
    if others:
        raise InputError(
            "This file has several games. Take one out with `replay --game N --to FILE`.", str(path)
        )
    if match is None or error:
        raise InputError(str(error), str(path))
    if flags.game and fold(flags.game) != match.game.id:
        raise OptionError(f"That file is a game of {match.game.id}, not {quoted(flags.game)}.")
    return match


def _own_file(path: Path, match: Match[Game]) -> Path | None:
    """The resumed file, unless saving to it would lose something, such as a person's comments."""
    if match.outcome:
        return None
    text, notation = read_text(path, MAX_BYTES), notation_for(path, match.game)
    ours = text.split() == written(match, notation).split() if notation else is_record(text)
    return path if ours else None


def _seated(match: Match[Game], players: list[str] | None, names: list[str]) -> list[Seat]:
    """The match's seats, with whatever --seats and --names change."""
    count = match.game.players
    if players and len(players) != count:
        raise OptionError(f"The game has {count} players, but --seats names {len(players)}.")
    if len(names) > count:
        raise OptionError(f"The game has {count} players, but --names gives {len(names)}.")
    seats = [
        Seat(name=tidy(name or "") or seat.name, player=player or seat.player)
        for seat, name, player in zip_longest(match.seats, names, players or ())
    ]
    for seat in seats:
        if not players and seat.player not in _PLAYERS:  # A file never names code to run.
            raise InputError(
                f"The saved game has a bot {quoted(seat.player)} that is not one of Playmat's. "
                "Say who plays with --seats."
            )
    return seats
