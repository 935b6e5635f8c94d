"""The coach for tic-tac-toe: each move's exact result, and the reason in a player's terms."""

from collections.abc import Sequence
from random import Random

from playmat.bots.chances import both_chances, win_shares
from playmat.core.state import Action
from playmat.core.text import listed
from playmat.games.tictactoe.rules import BIT, LINE_WITHIN, TicTacToeState
from playmat.games.tictactoe.strategy.search import empty, forks, ranked, scores, sides, traps, wins
from playmat.sdk.analyst import Analysis, Analyst
from playmat.sdk.bot import seat_to_act
from playmat.sdk.wording import Wording


class TicTacToeAnalyst(Analyst[TicTacToeState]):
    def analyse(self, state: TicTacToeState, rng: Random, played: Action | None = None) -> Analysis:
        merits = ranked(*sides(state))
        order = sorted(merits, key=merits.__getitem__, reverse=True)
        return Analysis({square: _chance(merits[square][0]) for square in order}, exact=True)

    def chances(self, state: TicTacToeState) -> Sequence[float]:
        if state.outcome:
            return win_shares(state.outcome, 2)
        return both_chances(seat_to_act(state), _chance(max(scores(*sides(state)).values())))

    def reason(self, state: TicTacToeState, analysis: Analysis, wording: Wording) -> str:
        (mine, theirs), square = sides(state), analysis.best
        rival, chance = wording.names[1 - seat_to_act(state)], analysis.chances[square]
        if square in wins(mine, theirs):
            return f"It completes {_line(mine, square)}."
        if chance == 1:
            said = _how_it_wins(mine | BIT[square], theirs, rival)
        elif chance == 0:
            danger = _refutation(mine | BIT[square], theirs)
            said = f"Nothing holds out longer, but {rival} can still {danger}."
        else:
            said = _how_it_holds(mine, theirs, analysis, rival)
        if square in wins(theirs, mine):
            return f"It blocks {rival}'s line {_line(theirs, square)}. {said}".strip()
        return said


def _chance(score: int) -> float:
    return 0.5 if score == 0 else float(score > 0)


def _line(held: int, square: Action) -> str:
    line = LINE_WITHIN[held | BIT[square]]
    return "-".join(name for name, bit in BIT.items() if bit & line)


def _how_it_wins(mine: int, theirs: int, rival: str) -> str:
    threats = wins(mine, theirs)
    if len(threats) > 1:
        return f"It makes a fork: you threaten {listed(threats)}, and {rival} can block only one."
    if threats:
        theirs |= BIT[threats[0]]
        follow_ups = scores(mine, theirs)
        fork = max(forks(mine, theirs), key=follow_ups.__getitem__)
        return f"{rival} has to block at {threats[0]}, and then {fork} gives you a fork."
    return f"It prepares a fork at {listed(forks(mine, theirs), 'or')}, which {rival} cannot stop."


def _how_it_holds(mine: int, theirs: int, analysis: Analysis, rival: str) -> str:
    square = analysis.best
    if square in wins(theirs, mine):
        return ""
    if losing := [other for other, chance in analysis.chances.items() if not chance]:
        danger = _refutation(mine | BIT[losing[-1]], theirs)
        return f"It holds the draw, whereas {losing[-1]} would let {rival} {danger}."
    if losing_replies := traps(mine, theirs, square):
        replies = len(empty(mine, theirs)) - 1
        return f"It is safe, and {rival} loses with {losing_replies} of the {replies} replies."
    return "Nobody can force a win from here, and this keeps the draw."


def _refutation(mine: int, theirs: int) -> str:
    """What the other seat, whose move it is, does to win."""
    replies = scores(theirs, mine)
    reply = max(replies, key=replies.__getitem__)
    if reply in wins(theirs, mine):
        return f"win at {reply}"
    return f"fork at {reply}" if reply in forks(theirs, mine) else f"force a win with {reply}"
