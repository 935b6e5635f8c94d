"""The guided game's tips. Each follows from the board as it stands, so none is ever out of step."""

from collections.abc import Iterator
from typing import Final

from playmat.games.ccg.picture.mat import Mat
from playmat.games.ccg.rules.actions import meaning
from playmat.games.ccg.rules.turn import HAND_LIMIT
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


def tip(mat: Mat) -> str:
    if mat.scene.outcome:
        return (
            "That is the whole game. Next, try a combiner deck, or turn the tips off in Settings."
        )
    if not mat.choices:
        return _watching(mat)
    match mat.decision["kind"]:
        case "command":
            return next(_command(mat))
        case "battle":
            return next(_battle(mat))
        case "block":
            return _block(mat)
    return _BY_DECISION.get(mat.decision["kind"], _OTHER_DECISIONS)


def _watching(mat: Mat) -> str:
    if any(mat.just("clashed")):
        return (
            "The loser takes all of the winner's attack, and the winner half of the loser's. "
            "Damage that reaches a character's Endurance disables it."
        )
    if mat.view["turn"] <= len(mat.names):
        return _GOAL
    return "Every turn goes Draw, Command, Battle, Clean-up. The log tells all that happens."


def _command(mat: Mat) -> Iterator[str]:
    """The most pressing comes first."""
    player, verbs, playable = mat.view["players"][mat.decision["seat"]], _verbs(mat), _playable(mat)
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


def _battle(mat: Mat) -> Iterator[str]:
    player = mat.view["players"][mat.decision["seat"]]
    if "attack" in _verbs(mat):
        yield (
            "Pick a unit to see how it would fare, then drag it onto your opponent or press "
            "Attack. It wins if its attack is more than the blocker's defense."
        )
    if player["burn"]:
        yield _burn(player["burn"])
    if _playable(mat) & {CardType.EVENT, CardType.LOCATION}:
        yield (
            "Orange events and black locations are played in this phase. Or save your energon: "
            "events also work when you are attacked."
        )
    yield "Each unit attacks once a turn. End your turn, and all who still stand lose their damage."


def _block(mat: Mat) -> str:
    if "block" not in _verbs(mat):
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


def _verbs(mat: Mat) -> set[str]:
    """From the choices, which leave out a hand that is hidden."""
    return {meaning(choice.actions[0], 0).verb for choice in mat.choices}


def _playable(mat: Mat) -> set[CardType]:
    meant = (meaning(choice.actions[0], 0) for choice in mat.choices)
    return {mat.cards[it.card].type for it in meant if it.verb == "play" and it.card}
