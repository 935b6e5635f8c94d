"""The TokenZ table in a terminal: the scores, the cards laid, the hand and the times table."""

from collections.abc import Sequence

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from playmat.core.state import View
from playmat.core.text import counted
from playmat.games.tokenz.game import TokenZ
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE, OPPONENT_REROLLS
from playmat.games.tokenz.rules.dice import DICE
from playmat.games.tokenz.rules.state import LAY, ROLL

_COLOURS = {ATTACK: "red", DEFENSE: "blue"}
_DOING = {ATTACK: "attacks", DEFENSE: "defends"}
_GOLD = "bold yellow"
_CARD_WIDTH = 13
"""Inside the frame. Five cards then fit across 80 columns."""


def draw(game: TokenZ, view: View, names: Sequence[str]) -> RenderableType:
    parts: list[RenderableType] = [_scores(view, names), _pile(view)]
    if laid := _laid_cards(view, names):
        parts += [Text(), Text("On the table", "bold"), Columns(laid)]
    if view["hand"]:
        seat = view["seat"]
        hand = [_card(card, _role(view, seat)) for card in view["hand"]]
        parts += [Text(), Text(f"{names[seat]}'s hand", "bold"), Columns(hand)]
    if contenders := _contenders(view):
        parts += [Text(), _times_table(view, contenders)]
    return Group(*parts)


def _role(view: View, seat: int) -> str | None:
    if view["attacker"] is None:
        return None
    return ATTACK if view["attacker"] == seat else DEFENSE


def _scores(view: View, names: Sequence[str]) -> Table:
    scores = Table.grid(padding=(0, 2))
    for seat, player in enumerate(view["players"]):
        role = _role(view, seat)
        scores.add_row(
            Text(names[seat], "bold"),
            Text(_DOING[role], f"bold bright_{_COLOURS[role]}") if role else Text(),
            Text(f"◆ {counted(player['treasures'], 'Treasure')}", _GOLD),
            Text(f"{counted(len(player['won']), 'card')} won, {player['hand_size']} in hand"),
        )
    return scores


def _pile(view: View) -> Text:
    aside = ", 1 set aside" if view["set_aside"] else ""
    return Text(f"Draw pile: {counted(view['pile'], 'card')}{aside}. Dice: {view['dice']}.", "dim")


def _fighting(view: View, seat: int) -> View | None:
    """The card that a seat has in the present pair. Earlier ones, which tied, are only stakes."""
    laid, rival = view["players"][seat]["laid"], view["players"][1 - seat]["laid"]
    in_pair = view["phase"] == ROLL or len(laid) > len(rival)
    return laid[-1] if in_pair else None


def _laid_cards(view: View, names: Sequence[str]) -> list[RenderableType]:
    shown: list[RenderableType] = []
    stakes = []
    for seat, player in enumerate(view["players"]):
        card = _fighting(view, seat)
        stakes += player["laid"][:-1] if card else player["laid"]
        if card:
            frame = _card(card, _role(view, seat))
            total = f": {player['total']}" if player["total"] else ""
            frame.caption = Text(f"{names[seat]}{total}")
            shown.append(frame)
    if stakes:
        lines = [Text.assemble((f"◆ {card['treasures']} ", _GOLD), card["name"]) for card in stakes]
        shown.append(Text("\n").join([Text("Tied, and still at stake:"), *lines]))
    return shown


def _card(card: View, role: str | None) -> Table:
    """A card, with the side that does not count now dimmed."""
    frame = Table(box=box.ROUNDED, show_header=False, padding=0, border_style="bright_black")
    frame.add_column(width=_CARD_WIDTH, justify="center", overflow="fold")
    # A name of one line is given two, so that the bars of neighbouring cards line up.
    frame.add_row(Text(card["name"] + "\n" * (len(card["name"]) <= _CARD_WIDTH), "bold"))
    for side, colour in _COLOURS.items():
        counts = role in (side, None)
        bar = f"bold bright_white on {colour}" if counts else f"dim {colour}"
        ink = f"bright_{colour}" if counts else "dim"
        effect = card[f"{side}_effect"].replace(OPPONENT_REROLLS, "opp. rerolls")
        frame.add_row(Text(f"{side.upper() if counts else side} {card[side]}x"), style=bar)
        frame.add_row(Text(" ".join(map(str, card[f"{side}_specials"])) or "-", ink))
        frame.add_row(Text(effect, ink))
    frame.add_row(Text(f"◆ {card['treasures']}", _GOLD))
    return frame


def _contenders(view: View) -> list[tuple[View, str]]:
    """The cards that are fighting or could be laid now, each with its role."""
    cards = [(_fighting(view, seat), _role(view, seat)) for seat in (0, 1)]
    if view["phase"] == LAY and view["turn"] == view["seat"]:
        distinct = {card["name"]: card for card in view["hand"]}
        cards += [(card, _role(view, view["seat"])) for card in distinct.values()]
    return [(card, role) for card, role in cards if card and role]


def _times_table(view: View, contenders: list[tuple[View, str]]) -> Table:
    """TZ-14: the rows of the multiplier card that matter now, with the specials marked."""
    rows = DICE[view["dice"]].times_table(card[role] for card, role in contenders)
    widths = {roll: max(3, len(str(total)) + 1) for roll, total in rows[max(rows)].items()}
    table = Table(box=None, padding=0, header_style="dim", caption_justify="left")
    table.caption = Text("* a special: lose with it, and it fires", "dim")
    table.add_column("Times table")
    table.add_column(" roll:", justify="right", no_wrap=True)
    for roll, width in widths.items():
        table.add_column(f"{roll:{width}} ", no_wrap=True)
    for card, role in contenders:
        lit = f"bold bright_{_COLOURS[role]}"
        totals = [
            Text(f"{total:{widths[roll]}}*", lit)
            if total in card[f"{role}_specials"]
            else Text(f"{total:{widths[roll]}} ")
            for roll, total in rows[card[role]].items()
        ]
        table.add_row(Text(card["name"]), Text(f"{card[role]}x", lit), *totals)
    return table
