"""The guided game's tips. Each follows from the board as it stands, so none is ever out of step."""

from collections.abc import Iterator
from typing import Final

from playmat.games.ccg.picture.context import DrawContext
from playmat.games.ccg.rules import events
from playmat.games.ccg.rules.actions import meaning
from playmat.games.ccg.rules.turn import HAND_LIMIT
from playmat.games.ccg.rules.view import CcgPlayerView
from playmat.games.ccg.rules.vocabulary import CardType

_GOAL: Final = (
    "Bring your opponent from 50 hit points to none. Point at any card, or hold it, to read it."
)
_BY_DECISION: Final = {
    "mulligan": "A good first hand has a grey resource or two, and a character that costs little.",
    "resource": "Grey cards are resources. Play one each turn, free: they make the energon that "
    "pays for everything else.",
    "respond": "This is the last chance to change the battle with an orange event. The middle of "
    "the table shows how it would end now.",
    "discard": f"You keep at most {HAND_LIMIT} cards, and some cards make you discard. Let go of "
    "one that you cannot afford soon.",
    "sneak attack": "A spy strikes one enemy before the totals are compared. If the damage reaches "
    "its Endurance, it never fights.",
    "odd point": "A unit shares its damage equally, and you place what is left over. Choose "
    "somebody whom it will disable.",
    "search": "Take one of these cards into your hand. Your opponent will see which.",
}
_OTHER_DECISIONS: Final = "Whatever glows can be chosen. Point at a card, or hold it, to read it."


def tip(ctx: DrawContext) -> str:
    if ctx.scene.outcome:
        return (
            "That is the whole game. Next, try a combiner deck, or turn the tips off in Settings."
        )
    if not ctx.choices or ctx.scene.to_act is None:
        return _watching(ctx)
    player = ctx.view["players"][ctx.scene.to_act]
    match ctx.asked:
        case "command":
            return next(_command(ctx, player))
        case "battle":
            return next(_battle(ctx, player))
        case "block":
            return _block(ctx)
    return _BY_DECISION.get(ctx.asked, _OTHER_DECISIONS)


def _watching(ctx: DrawContext) -> str:
    if events.CLASHED.among(ctx.scene.events):
        return (
            "The loser takes all of the winner's attack, and the winner half of the loser's. "
            "Damage that reaches a character's Endurance disables it."
        )
    if ctx.view["turn"] <= len(ctx.names):
        return _GOAL
    return "Every turn goes Draw, Command, Battle, Clean-up. The log tells all that happens."


def _command(ctx: DrawContext, player: CcgPlayerView) -> Iterator[str]:
    """The most pressing comes first."""
    verbs, playable = _verbs(ctx), _playable(ctx)
    if CardType.CHARACTER in playable:
        yield (
            "Drag a glowing character onto the table, or pick it and press Play. It costs the "
            "energon in its corner, and can fight at once."
        )
    if "form" in verbs:
        yield "All the parts stand ready. Pick the gestalt beside your deck to combine them."
    if "repair" in verbs:
        yield "A disabled character is not lost. Pick it and pay to repair it: it heals for a turn."
    if CardType.EQUIPMENT in playable:
        yield "Green cards are equipment. Drag one onto a character with enough Intelligence."
    if player["burn"]:
        yield _burn(player["burn"])
    if "assign" in verbs and all(len(unit["members"]) == 1 for unit in player["units"]):
        yield (
            "Make a unit: drag a character onto one with higher Leadership (the number at its "
            "top). A unit adds up its Strength and its Endurance."
        )
    if "transform" in verbs and not any(unit["transformed"] for unit in player["units"]):
        yield (
            "Pick a character to transform it, if you wish: its mode's number is then both its "
            "Strength and its Endurance. When you are ready, move on."
        )
    if not player["units"]:
        yield "You cannot play a character yet. Energon is saved, so you will have more next turn."
    yield "Pick a dim card to learn why it cannot be played. When you are ready, move on."


def _battle(ctx: DrawContext, player: CcgPlayerView) -> Iterator[str]:
    if "attack" in _verbs(ctx):
        yield (
            "Pick a unit to see how it would fare, then drag it onto your opponent or press "
            "Attack. It wins if its attack is more than the blocker's defense."
        )
    if player["burn"]:
        yield _burn(player["burn"])
    if _playable(ctx) & {CardType.EVENT, CardType.LOCATION}:
        yield (
            "Orange events and black locations are played in this phase. Or save your energon: "
            "events also work when you are attacked."
        )
    yield "Each unit attacks once a turn. End your turn, and all who still stand lose their damage."


def _block(ctx: DrawContext) -> str:
    if "block" not in _verbs(ctx):
        return "You have no unit that can block, so this attack will cost you hit points."
    return (
        "Pick a unit to see how a block would go. If you do not block, you lose hit points equal "
        "to the attack, but your characters are safe."
    )


def _burn(burn: int) -> str:
    return (
        f"You have {burn} more energon than you can store. Spend it, or each one burns a hit "
        "point when your turn ends."
    )


def _verbs(ctx: DrawContext) -> set[str]:
    """From the choices, which leave out a hand that is hidden."""
    return {meaning(choice.actions[0], 0).verb for choice in ctx.choices}


def _playable(ctx: DrawContext) -> set[CardType]:
    meant = (meaning(choice.actions[0], 0) for choice in ctx.choices)
    return {ctx.cards[it.card].type for it in meant if it.verb == "play" and it.card}
