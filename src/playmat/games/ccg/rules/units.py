"""Who leads whom, and within what limits (CCG-16 to CCG-19)."""

from collections.abc import Iterator, Sequence
from typing import Final

from playmat.games.ccg.rules.pieces import REASSIGNED, STANDING, Piece
from playmat.games.ccg.rules.position import Choices, Table

_FALLEN: Final = "@"
"""Marks the gap that a fallen commander leaves. No card's name can begin so."""


def commanders_above(table: Table, key: str) -> Iterator[str]:
    """Nearest first. During a battle one of them may have fallen, and is then no piece's key."""
    leaders = table.leaders
    while key in leaders:
        key = leaders[key]
        yield key


def units(table: Table, characters: Sequence[Piece]) -> list[list[Piece]]:
    """Standing characters, as units. Each is named by its first, the commander."""
    leaders = table.leaders
    if not leaders:
        return [[piece] for piece in characters]
    by_top: dict[str, list[Piece]] = {}
    for piece in characters:
        top = piece.key
        while top in leaders:
            top = leaders[top]
        if top not in by_top:
            by_top[top] = [piece]
        elif top == piece.key:
            by_top[top].insert(0, piece)
        else:
            by_top[top].append(piece)
    return list(by_top.values())


def unit_of(table: Table, piece: Piece) -> list[Piece]:
    """Empty unless the piece is a standing character."""
    if piece.place is not STANDING:
        return []
    if piece.key not in table.leaders and piece.key not in table.leaders.values():
        return [piece]
    return next(unit for unit in units(table, table.standing(piece.seat)) if piece in unit)


def withdraw(table: Table, piece: Piece) -> None:
    """A character leaves its unit and the battle. CCG-19: the rest hold together until it ends."""
    key, leaders, battle = piece.key, table.leaders, table.battle
    gap = _FALLEN + key
    if key in leaders:
        leaders[gap] = leaders.pop(key)
        table.unsettled = True
    for follower, leader in leaders.items():
        if leader == key:
            leaders[follower] = gap
            table.unsettled = True
    if battle and (key in battle.attackers or key in battle.blockers):
        table.battle = battle._replace(
            attackers=tuple(each for each in battle.attackers if each != key),
            blockers=tuple(each for each in battle.blockers if each != key),
        )


class Ranks:
    """How much of each commander's Leadership is taken up, once every unit has regrouped."""

    __slots__ = ("by_sum", "direct", "table", "under")

    def __init__(self, table: Table) -> None:
        self.table = table
        self.by_sum = table.setup.rules.command_span == "sum"
        self.direct: dict[str, int] = {}
        self.under: dict[str, int] = {}
        leaders, direct, under = table.leaders, self.direct, self.under
        for key, leader in leaders.items():
            weight = table.pieces[key].leadership if self.by_sum else 1
            direct[leader] = direct.get(leader, 0) + weight
            above: str | None = leader
            while above:
                under[above] = under.get(above, 0) + 1
                above = leaders.get(above)

    def with_room(self, characters: Sequence[Piece]) -> list[Piece]:
        """A quick first sifting of who might take another follower."""
        spare = 0 if self.by_sum else 1
        direct = self.direct
        return [it for it in characters if direct.get(it.key, 0) + spare <= it.leadership // 2]

    def why_not_under(self, piece: Piece, leader: Piece) -> str | None:
        """CCG-16, CCG-17, CCG-19: what keeps a character and its followers from this commander."""
        table = self.table
        if piece.leadership >= leader.leadership:
            return "A commander leads only characters of lower Leadership."
        if bool(piece.mode) != bool(leader.mode):
            return "A unit's members are all in robot mode or all transformed."
        if leader.healing or leader.key == table.location:
            return "A character that is healing, or is the location, cannot lead."
        if table.leaders.get(piece.key) == leader.key:
            return "It already follows that commander."
        weight = piece.leadership if self.by_sum else 1
        if self.direct.get(leader.key, 0) + weight > leader.leadership // 2:
            return "A commander directly leads only up to half its own Leadership."
        size = 1 + self.under.get(piece.key, 0)
        counted_already = tuple(commanders_above(table, piece.key))
        above: str | None = leader.key
        while above and above not in counted_already:
            if self.under.get(above, 0) + size > table.pieces[above].leadership:
                return "All the characters under a commander number at most its Leadership."
            above = table.leaders.get(above)
        return None

    def why_not_assign(self, piece: Piece, friends: Sequence[Piece]) -> str | None:
        """CCG-12, CCG-28, CCG-34."""
        if piece.did & REASSIGNED:
            return "A character is reassigned at most once a turn."
        if piece.healing:
            return "A healing character cannot join a unit."
        if piece.key == self.table.location:
            return "A Base stays a unit of one while it is the location."
        if piece.key in self.table.leaders:
            return None
        for friend in friends:
            if friend.leadership > piece.leadership and not self.why_not_under(piece, friend):
                return None
        return "No character of yours can lead it."

    def overstretched(self) -> list[str]:
        """The commanders for whom a limit no longer holds."""
        pieces = self.table.pieces
        return [
            leader
            for follower, leader in self.table.leaders.items()
            if pieces[follower].leadership >= (limit := pieces[leader].leadership)
            or self.direct[leader] > limit // 2
            or self.under[leader] > limit
        ]


def choose_commander(table: Table, key: str) -> None:
    piece, ranks = table.pieces[key], Ranks(table)
    choices: Choices = {
        f"under {leader.label}": (_assign, key, leader.key)
        for leader in table.standing(piece.seat)
        if not ranks.why_not_under(piece, leader)
    }
    if key in table.leaders:
        choices["alone"] = (_assign, key, None)
    table.ask(piece.seat, "commander", choices, piece=key)


def _assign(table: Table, key: str, leader: str | None) -> None:
    piece = table.pieces[key]
    piece.did |= REASSIGNED
    table.leaders.pop(key, None)
    if leader:
        table.leaders[key] = leader
    table.tell("assigned", seat=piece.seat, piece=key, commander=leader)


def regroup(table: Table) -> None:
    """CCG-19: when a commander falls or a limit no longer holds, its direct followers leave."""
    pieces = table.pieces
    table.leaders = {key: leader for key, leader in table.leaders.items() if key in pieces}
    for leader in dict.fromkeys(table.leaders.values()):
        if leader not in pieces:
            _dismiss(table, leader, "gone")
    # The lowest goes first, since that may bring those above it back within their limits.
    while overstretched := Ranks(table).overstretched():
        lowest = max(overstretched, key=lambda key: len([*commanders_above(table, key)]))
        _dismiss(table, lowest, "limit")
    table.unsettled = False


def _dismiss(table: Table, leader: str, cause: str) -> None:
    followers = [key for key, each in table.leaders.items() if each == leader]
    for key in followers:
        del table.leaders[key]
    table.tell(
        "regrouped",
        seat=table.pieces[followers[0]].seat,
        commander=leader.removeprefix(_FALLEN),
        followers=followers,
        cause=cause,
    )
