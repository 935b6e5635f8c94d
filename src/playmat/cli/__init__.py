"""The `playmat` command. Each command imports what it needs as it runs, so `--help` is quick."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import typer

from playmat.cli import cards, deck, play, printing, replay, rules, serve, simulate, streams, tune
from playmat.core.errors import OptionError, PlaymatError

INPUT_FAULT, WRONG_CALL, OWN_FAULT, INTERRUPTED = 1, 2, 70, 130
_HELP = ["-h", "--help"]

app = typer.Typer(
    help="Five tabletop games, brought back from their rulebooks.",
    add_completion=False,
    rich_markup_mode=None,  # Drawing the help with rich would double the time that it takes.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": _HELP},
)
for command in (serve.serve, play.play, rules.rules, replay.replay, simulate.simulate, tune.tune):
    app.command()(command)
app.command("print")(printing.print_game)
app.add_typer(cards.app, name="cards")
app.add_typer(deck.app, name="deck")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. Whatever goes wrong ends in a message and an exit code."""
    streams.prepare()
    try:
        app(
            args=_with_command(sys.argv[1:] if arguments is None else arguments),
            prog_name="playmat",
        )
    except PlaymatError as error:
        _fail(str(error), WRONG_CALL if isinstance(error, OptionError) else INPUT_FAULT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        _fail(f"The system refused: {error}.", INPUT_FAULT)
    except Exception as error:
        if os.environ.get("PLAYMAT_DEBUG"):
            raise
        _fail(f"Playmat has a fault: {error!r}. Set PLAYMAT_DEBUG=1 to see where.", OWN_FAULT)
    finally:
        streams.finish()


def _with_command(arguments: Sequence[str]) -> list[str]:
    """`serve` need not be typed, even before its own flags."""
    is_bare = not arguments or (arguments[0].startswith("-") and arguments[0] not in _HELP)
    return ["serve", *arguments] if is_bare else list(arguments)


def _fail(message: str, code: int) -> None:
    with suppress(OSError):
        print(message, file=sys.stderr)
    sys.exit(code)
