"""A battle, with every sum written out so that a player can check it by hand."""

from typing import Final

from playmat.core.events import Facts
from playmat.core.text import listed
from playmat.games.ccg.rules.arithmetic import OVERKILL, Fate
from playmat.games.ccg.wording.names import Namer, Teller, all_called, called, sentences


def _attacked(namer: Namer, facts: Facts) -> str:
    defender = namer.names[facts["defender"]]
    return f"{namer.who(facts)} attacks {defender} with {all_called(facts['unit'])}."


def _sneaked(namer: Namer, facts: Facts) -> str:
    return f"{namer.owned(facts['piece'])} makes a Sneak Attack on {called(facts['target'])}."


def _hit(namer: Namer, facts: Facts) -> str:
    """An attack that was let through needs no more words than the loss that follows."""
    defender = namer.names[facts["defender"]]
    if facts["blocked"]:
        return f"No blocker is left, so the whole attack of {facts['attack']} goes to {defender}."
    return "" if facts["attack"] else "An attack of 0 does no harm."


def _ran_down(namer: Namer, facts: Facts) -> str:
    quarry = namer.owned(facts["target"])
    return f"{namer.who(facts)} runs down {quarry} with a Rundown of {facts['rundown']}."


def _clashed(namer: Namer, facts: Facts) -> str:
    attacker, blocker = facts["attacker"], facts["blocker"]
    compared = _margins if facts["rule"] == "margin" else _comparisons
    return sentences(
        _totals(namer, attacker),
        _totals(namer, blocker),
        f"{compared(attacker, blocker)}: {_verdict(namer, facts)}",
    )


def _totals(namer: Namer, side: Facts) -> str:
    members = side["members"]
    dodged = side["attack"] < sum(member["strength"] for member in members)
    attack = _sum([0 if dodged and each["rundown"] else each["strength"] for each in members])
    note = " (Rundown cannot hurt a transformed unit)" if dodged else ""
    defense = _sum([member["endurance"] for member in members])
    return f"{namer.who(side)} has attack {attack}{note} and defense {defense}."


def _sum(terms: list[int]) -> str:
    return f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(terms[0])


def _comparisons(attacker: Facts, blocker: Facts) -> str:
    """CCG-22: the attacker is compared first."""
    attack, counter = attacker["attack"], blocker["attack"]
    if attack > blocker["defense"]:
        return f"Attack {attack} beats defense {blocker['defense']}"
    failed = f"Attack {attack} does not beat defense {blocker['defense']}"
    if counter > attacker["defense"]:
        return f"{failed}, but {counter} beats {attacker['defense']}"
    return f"{failed}, nor does {counter} beat {attacker['defense']}"


def _margins(attacker: Facts, blocker: Facts) -> str:
    """CCG-26."""
    first, second = (
        f"{own['attack']} - {other['defense']} = {own['attack'] - other['defense']}"
        for own, other in ((attacker, blocker), (blocker, attacker))
    )
    return f"The margins are {first} and {second}"


def _verdict(namer: Namer, facts: Facts) -> str:
    """CCG-23."""
    attacker, blocker = facts["attacker"], facts["blocker"]
    if facts["winner"] is None:
        return (
            f"a stalemate. {namer.who(attacker)}'s unit takes {_half(blocker)}, "
            f"and {namer.who(blocker)}'s takes {_half(attacker)}."
        )
    winner, loser = (attacker, blocker) if facts["winner"] == "attacker" else (blocker, attacker)
    return (
        f"{namer.who(winner)} wins. {namer.who(loser)}'s unit takes all {loser['takes']}, "
        f"and {namer.who(winner)}'s takes {_half(loser)}."
    )


def _half(dealer: Facts) -> str:
    attack = dealer["attack"]
    return f"{attack // 2} (half of {attack})" if attack else "nothing"


def _shared(namer: Namer, facts: Facts) -> str:
    """CCG-24, CCG-25. Who falls, and the hit points that are lost, follow as their own events."""
    if not facts["takes"]:
        return ""
    shares, defense = facts["shares"], facts["defense"]
    told = f"{namer.who(facts)}'s {listed(_share(each) for each in shares if each['share'])}."
    if not facts["overflow"]:
        return told
    taken = sum(share["taken"] for share in shares)
    return f"{told} {taken} damage - {defense} defense = {facts['overflow']} gets through."


def _share(share: Facts) -> str:
    notes = [f"Endurance {share['endurance']}"]
    if share["fate"] == Fate.DESTROYED:
        notes[0] += f", destroyed at {share['endurance'] + OVERKILL}"
    if share["total"] != share["taken"]:
        notes.insert(0, f"{share['total']} this turn")
    if share["taken"] != share["share"]:
        notes.insert(0, f"a gestalt's half of {share['share']}")
    return f"{called(share['piece'])} takes {share['taken']} ({'; '.join(notes)})"


TELLERS: Final[dict[str, Teller]] = {
    "attacked": _attacked,
    "blocked": lambda namer, it: f"{namer.who(it)} blocks with {all_called(it['unit'])}.",
    "unblocked": lambda namer, it: f"{namer.who(it)} does not block.",
    "sneaked": _sneaked,
    "called_off": lambda namer, it: "The battle is over before the totals.",
    "hit": _hit,
    "ran_down": _ran_down,
    "clashed": _clashed,
    "shared": _shared,
}
