"""The `playmat` command. Each command imports what it needs as it runs, so `--help` is quick."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import typer

from playmat.cli import cards, deck, play, replay, rules, simulate, streams
from playmat.core.errors import OptionError, PlaymatError

INPUT_FAULT, WRONG_CALL, OWN_FAULT, INTERRUPTED = 1, 2, 70, 130

app = typer.Typer(
    help="Five tabletop games, brought back from their rulebooks. With no command, pick and play.",
    add_completion=False,
    rich_markup_mode=None,  # Drawing the help with rich would double the time that it takes.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play.play, rules.rules, replay.replay, simulate.simulate):
    app.command()(command)
app.add_typer(cards.app, name="cards")
app.add_typer(deck.app, name="deck")


@app.callback(invoke_without_command=True)
def _without_command(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        play.play()


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. Whatever goes wrong ends in a message and an exit code."""
    streams.prepare()
    try:
        app(args=arguments, prog_name="playmat")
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


def _fail(message: str, code: int) -> None:
    with suppress(OSError):
        print(message, file=sys.stderr)
    sys.exit(code)
