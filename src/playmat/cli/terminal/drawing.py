"""What the terminal shows of any game: its board, its actions and its rules."""

from collections.abc import Iterable, Iterator, Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.pretty import Pretty
from rich.table import Table
from rich.text import Text

from playmat.core.match import Match
from playmat.core.options import Option, spelled
from playmat.core.state import Action, View
from playmat.sdk.game import Game
from playmat.sdk.wording import WARNING

LONG_LIST = 12
"""More actions than this are set in columns, without their wording."""


def board(match: Match[Game], view: View) -> RenderableType:
    drawn = match.game.terminal_board(view, match.names)
    return Pretty(view) if drawn is None else drawn


def numbered(names: Sequence[str]) -> list[Text]:
    width = len(str(len(names))) + 2
    return [
        Text.assemble((f"{number:>{width}} ", "bold cyan"), name)
        for number, name in enumerate(names, 1)
    ]


def picked(typed: str, names: Sequence[str]) -> str | None:
    """The entry of a numbered list whose number was typed."""
    return {str(number): name for number, name in enumerate(names, 1)}.get(typed.rstrip("."))


def action_list(
    actions: Sequence[Action], meanings: Sequence[str], in_full: bool = False
) -> RenderableType:
    names = numbered(actions)
    if not any(meanings):
        return Columns(names)
    if len(actions) > LONG_LIST and not in_full:
        warned = [it for it in zip(actions, meanings, strict=True) if it[1].startswith(WARNING)]
        return Group(
            Columns(names, column_first=True),
            *(Text(f"{action}: {meaning}", "yellow") for action, meaning in warned),
            Text("`moves` explains each one.", "dim"),
        )
    return menu(actions, meanings)


def menu(names: Sequence[str], meanings: Iterable[str]) -> Table:
    """Numbered names, each beside its meaning."""
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    for name, meaning in zip(numbered(names), meanings, strict=True):
        table.add_row(name, Text(meaning, "yellow" if meaning.startswith(WARNING) else "dim"))
    return table


def rules(game: type[Game]) -> RenderableType:
    """The rules page, and then the options."""
    from rich.markdown import Markdown  # noqa: PLC0415 - slow, and most games are played without it

    table = Table.grid(padding=(1, 2))
    table.add_column(style="bold cyan", no_wrap=True)
    for option in game.options_type.declared().values():
        table.add_row(option.name, _explained(option))
    heading = Markdown("## Options\n\nSet one with `--set OPTION=VALUE`.")
    return Group(Markdown(game.rules_page()), "", heading, "", table)


def _explained(option: Option) -> RenderableType:
    about = option.about
    rule = f" ({about.rule})" if about.rule else ""
    values = Padding(Group(*_values(option)), (0, 0, 0, 2))
    return Group(Text.assemble(about.description, (rule, "dim")), values)


def _values(option: Option) -> Iterator[Text]:
    about = option.about
    meanings = about.choices or {}
    named = option.values or meanings
    for value in named:
        yield Text.assemble(
            (spelled(value), "bold"),
            (" (default)" if value == option.default else "", "green"),
            f": {meanings[value]}" if value in meanings else "",
        )
    if about.file:
        yield Text.assemble(("FILE", "bold"), ": a file of your own")
    elif not named and option.default not in (None, "", ()):
        yield Text(f"The default is {spelled(option.default)}.")
    if about.per_seat:
        yield Text("Give one for each seat, with commas between.")
