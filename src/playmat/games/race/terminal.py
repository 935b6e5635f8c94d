"""The race for a terminal of 80 columns: a winding path, and what each player holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from rich.console import Group
from rich.table import Table
from rich.text import Text

from playmat.core.text import counted
from playmat.games.race.game import Race
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, title
from playmat.games.race.rules.view import PawnView, RaceView

_PAWNS: Final = {
    "optimus": ("O", "bold bright_white on dodger_blue2"),
    "bumblebee": ("B", "bold black on gold1"),
    "bulkhead": ("K", "bold black on green3"),
    "prowl": ("P", "bold black on grey85"),
}
_CARD_STYLES: Final = {BRIDGE: "medium_purple1", ALLSPARK: "bold gold1"}
_ROAD, _ENEMY, _MEGATRON = "grey50", "indian_red1", "medium_purple1"

_SPACES_IN_A_ROW: Final = 12
_CELL: Final = 6
_WIDTH: Final = (_SPACES_IN_A_ROW + 1) * _CELL + 1


def draw(game: Race, view: RaceView, names: Sequence[str]) -> Group:
    rows = range(view["megatron"]["space"] // _SPACES_IN_A_ROW + 1)
    path = [line for row in rows for line in _row(view, row)]
    return Group(*path, Text(), _players(view, names), *_status(view, names))


def _row(view: RaceView, row: int) -> Iterator[Text]:
    """One stretch of the path: its signs above, and the pawns in its Battle Zones below."""
    tower, first = view["megatron"]["space"], row * _SPACES_IN_A_ROW
    spaces = range(first, min(first + _SPACES_IN_A_ROW, tower + 1))
    signs = {space: sign for space, sign in _signs(view).items() if space in spaces}
    leftwards = row % 2 == 1
    entry = ("│" if row else " ", " ")
    way_out = (" ", " " if tower in spaces else "│")
    corners = (("╯" if leftwards else "╰") if row else " ", "╭" if leftwards else "╮")
    yield _line(_fitted(signs), entry, leftwards)
    road = {space: _space(view, space) for space in spaces}
    yield _road(road, corners, leftwards, ends=tower in spaces)
    yield _line({space: _pawns_on(view, space) for space in signs}, way_out, leftwards)


def _column(space: int) -> int:
    row, place = divmod(space, _SPACES_IN_A_ROW)
    return _CELL * (_SPACES_IN_A_ROW - place if row % 2 else place + 1)


def _line(labels: dict[int, Text], edges: tuple[str, str], leftwards: bool) -> Text:
    """Labels centred on their spaces, between the edge that the row starts at and the other."""
    left, right = reversed(edges) if leftwards else edges
    line = Text.assemble((left, _ROAD))
    for space in sorted(labels, key=_column):
        width = labels[space].cell_len
        start = min(_column(space) - width // 2, _WIDTH - 2 - width)
        line.append(" " * max(start - line.cell_len, 1))
        line.append(labels[space])
    line.truncate(_WIDTH - 1, pad=True)
    line.append(right, _ROAD)
    line.rstrip()
    return line


def _road(cells: dict[int, Text], corners: tuple[str, str], leftwards: bool, ends: bool) -> Text:
    start = Text(corners[0] + "────" if corners[0].strip() else " " * 5, _ROAD)
    finish = Text("" if ends else corners[1] + "────", _ROAD)
    middle = Text("───", _ROAD).join(cells[space] for space in sorted(cells, key=_column))
    if not leftwards:
        return Text.assemble(start, middle, (finish.plain[::-1], _ROAD))
    line = Text.assemble(finish, middle, (start.plain[::-1], _ROAD))
    line.pad_left(_WIDTH - line.cell_len)
    return line


def _signs(view: RaceView) -> dict[int, Text]:
    signs = {0: Text("Headquarters", "bold")}
    for location in view["locations"]:
        style = f"bold {_ENEMY}" if location["pile"] else _ROAD
        label = f"{'■' * location['pile']} {location['name']}".strip()
        signs[location["space"]] = Text(label, style)
    signs[view["megatron"]["space"]] = Text("MEGATRON", f"bold {_MEGATRON}")
    return signs


def _fitted(signs: dict[int, Text]) -> dict[int, Text]:
    """The signs of one row, cut down where they would run into each other."""
    for space, sign in signs.items():
        gap = min((abs(space - other) for other in signs if other != space), default=_WIDTH)
        sign.truncate(min(gap, 4) * _CELL - 1, overflow="ellipsis")
    return signs


def _space(view: RaceView, space: int) -> Text:
    """Three columns: the space's number, or the pawn that stands on it."""
    if space == 0:
        return Text("HQ ", "bold")
    number = f"{space:^3}"
    if space == view["megatron"]["space"]:
        return Text(number, f"bold reverse {_MEGATRON}")
    for location in view["locations"]:
        if location["space"] == space:
            return Text(number, f"bold reverse {_ENEMY if location['pile'] else _ROAD}")
    return _pawns_on(view, space) or Text(number, "default")


def _pawns_on(view: RaceView, space: int) -> Text:
    return Text().join(_pawn(seat) for seat in view["seats"] if seat["space"] == space)


def _pawn(seat: PawnView) -> Text:
    letter, style = _PAWNS[seat["pawn"]]
    return Text(f" {letter} ", style)


def _players(view: RaceView, names: Sequence[str]) -> Table:
    table = Table(box=None, header_style=_ROAD, padding=(0, 1))
    table.add_column(no_wrap=True, min_width=5)
    table.add_column(max_width=20, no_wrap=True)
    table.add_column("Space", justify="right", min_width=5)
    table.add_column("Battle cards", min_width=12)
    table.add_column("Power cards")
    for index, (seat, name) in enumerate(zip(view["seats"], names, strict=True)):
        playing = index == view["turn"]
        cards = len(seat["battle_cards"])
        table.add_row(
            Text.assemble("▶ " if playing else "  ", _pawn(seat)),
            Text(name, "bold" if playing else ""),
            Text(str(seat["space"])),
            Text.assemble(f"{cards} ", ("★" * cards, "gold1")),
            _hand(seat["power_cards"]),
        )
    return table


def _hand(cards: list[str]) -> Text:
    # A no-break space keeps each card's name on one line.
    return Text(", ").join(
        Text(
            f"{title(card)}{f' ×{count}' if count > 1 else ''}".replace(" ", "\u00a0"),
            _CARD_STYLES.get(card, "turquoise2"),
        )
        for card, count in Counter(cards).items()
    )


def _status(view: RaceView, names: Sequence[str]) -> Iterator[Text]:
    pile, used = counted(view["power_pile"], "Power card"), sum(view["discards"].values())
    yield Text(f"\n ■ is a Battle card to win. {pile} to draw, {used} used.", _ROAD)
    name = names[view["turn"]]
    if battle := view["battle"]:
        totals = battle["totals"]
        score = f": {totals['total']} against {totals['enemy_total']}" if totals else ""
        enemy = f"{battle['enemy']} +{battle['bonus']}"
        yield Text.assemble(f" {name} battles ", (enemy, f"bold {_ENEMY}"), score)
    if view["megatron"]["scorer"] is not None:
        yield _scorer(view["megatron"]["scorer"], view["megatron"]["mark"])


def _scorer(scorer: int, mark: int) -> Text:
    steps = (
        Text(f"[{step}]", "bold reverse gold1") if step == scorer else Text(str(step), _ROAD)
        for step in range(mark + 1)
    )
    return Text.assemble(" Scorer  ", Text(" ").join(steps), (" MEGATRON", f"bold {_MEGATRON}"))
