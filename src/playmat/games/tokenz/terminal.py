"""TokenZ in a terminal: the scores, the cards laid, the hand and the times table."""

from collections.abc import Sequence
from typing import TypeAlias

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from playmat.core.text import counted
from playmat.games.tokenz.game import TokenZ
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE, OPPONENT_REROLLS, Role, TokenZCard
from playmat.games.tokenz.rules.dice import DICE
from playmat.games.tokenz.rules.phases import LAY, ROLL
from playmat.games.tokenz.rules.view import TokenZView, role_in

Cards: TypeAlias = list[TokenZCard]
Contender: TypeAlias = tuple[TokenZCard, Role]

_COLOURS: dict[Role, str] = {ATTACK: "red", DEFENSE: "blue"}
_DOING = {ATTACK: "attacks", DEFENSE: "defends"}
_GOLD = "bold yellow"
_CARD_WIDTH = 13
"""Inside the frame. Five cards then fit across 80 columns."""


def draw(game: TokenZ, view: TokenZView, names: Sequence[str]) -> RenderableType:
    cards, seat = game.deck.named, view["seat"]
    hand = [cards[face["name"]] for face in view["hand"] or ()]
    laid = [[cards[face["name"]] for face in player["laid"]] for player in view["players"]]
    parts: list[RenderableType] = [_scores(view, names), _pile(view)]
    if shown := _laid_cards(view, laid, names):
        parts += [Text(), Text("On the table", "bold"), Columns(shown)]
    if hand and seat is not None:
        held = [_card(card, role_in(view, seat)) for card in hand]
        parts += [Text(), Text(f"{names[seat]}'s hand", "bold"), Columns(held)]
    if contenders := _contenders(view, laid, hand):
        parts += [Text(), _times_table(view, contenders)]
    return Group(*parts)


def _scores(view: TokenZView, names: Sequence[str]) -> Table:
    scores = Table.grid(padding=(0, 2))
    for seat, player in enumerate(view["players"]):
        role = role_in(view, seat)
        scores.add_row(
            Text(names[seat], "bold"),
            Text(_DOING[role], f"bold bright_{_COLOURS[role]}") if role else Text(),
            Text(f"◆ {counted(player['treasures'], 'Treasure')}", _GOLD),
            Text(f"{counted(len(player['won']), 'card')} won, {player['hand_size']} in hand"),
        )
    return scores


def _pile(view: TokenZView) -> Text:
    aside = ", 1 set aside" if view["set_aside"] else ""
    return Text(f"Draw pile: {counted(view['pile'], 'card')}{aside}. Dice: {view['dice']}.", "dim")


def _fighting(view: TokenZView, laid: Sequence[Cards], seat: int) -> TokenZCard | None:
    """The card that a seat has in the present pair. Earlier ones, which tied, are only stakes."""
    in_pair = view["phase"] == ROLL or len(laid[seat]) > len(laid[1 - seat])
    return laid[seat][-1] if in_pair else None


def _laid_cards(
    view: TokenZView, laid: Sequence[Cards], names: Sequence[str]
) -> list[RenderableType]:
    shown: list[RenderableType] = []
    stakes = []
    for seat, player in enumerate(view["players"]):
        card = _fighting(view, laid, seat)
        stakes += laid[seat][:-1] if card else laid[seat]
        if card:
            frame = _card(card, role_in(view, seat))
            total = f": {player['total']}" if player["total"] else ""
            frame.caption = Text(f"{names[seat]}{total}")
            shown.append(frame)
    if stakes:
        lines = [Text.assemble((f"◆ {card.treasures} ", _GOLD), card.name) for card in stakes]
        shown.append(Text("\n").join([Text("Tied, and still at stake:"), *lines]))
    return shown


def _card(card: TokenZCard, role: Role | None) -> Table:
    """A card, with the side that does not count now dimmed."""
    frame = Table(box=box.ROUNDED, show_header=False, padding=0, border_style="bright_black")
    frame.add_column(width=_CARD_WIDTH, justify="center", overflow="fold")
    # A name of one line is given two, so that the bars of neighbouring cards line up.
    frame.add_row(Text(card.name + "\n" * (len(card.name) <= _CARD_WIDTH), "bold"))
    for side, colour in _COLOURS.items():
        counts, (strength, specials, instruction) = role in (side, None), card.side(side)
        bar = f"bold bright_white on {colour}" if counts else f"dim {colour}"
        ink = f"bright_{colour}" if counts else "dim"
        effect = str(instruction).replace(OPPONENT_REROLLS, "opp. rerolls")
        frame.add_row(Text(f"{side.upper() if counts else side} {strength}x"), style=bar)
        frame.add_row(Text(" ".join(map(str, specials)) or "-", ink))
        frame.add_row(Text(effect, ink))
    frame.add_row(Text(f"◆ {card.treasures}", _GOLD))
    return frame


def _contenders(view: TokenZView, laid: Sequence[Cards], hand: Cards) -> list[Contender]:
    """The cards that are fighting or could be laid now, each with its role."""
    cards = [(_fighting(view, laid, seat), role_in(view, seat)) for seat in (0, 1)]
    if view["phase"] == LAY and view["turn"] == view["seat"]:
        cards += [(card, role_in(view, view["seat"])) for card in dict.fromkeys(hand)]
    return [(card, role) for card, role in cards if card and role]


def _times_table(view: TokenZView, contenders: list[Contender]) -> Table:
    """TZ-14: the rows of the multiplier card that matter now, with the specials marked."""
    rows = DICE[view["dice"]].times_table(card.side(role).strength for card, role in contenders)
    widths = {roll: max(3, len(str(total)) + 1) for roll, total in rows[max(rows)].items()}
    table = Table(box=None, padding=0, header_style="dim", caption_justify="left")
    table.caption = Text("* a special: lose with it, and it fires", "dim")
    table.add_column("Times table")
    table.add_column(" roll:", justify="right", no_wrap=True)
    for roll, width in widths.items():
        table.add_column(f"{roll:{width}} ", no_wrap=True)
    for card, role in contenders:
        lit, side = f"bold bright_{_COLOURS[role]}", card.side(role)
        totals = [
            Text(f"{total:{widths[roll]}}*", lit)
            if total in side.specials
            else Text(f"{total:{widths[roll]}} ")
            for roll, total in rows[side.strength].items()
        ]
        table.add_row(Text(card.name), Text(f"{side.strength}x", lit), *totals)
    return table
