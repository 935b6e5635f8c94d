"""The middle of the table: the phase bar, the location, the battle, and the latest card."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art.markup import Child, classes, stock_tag, tag
from playmat.core.events import Event, Facts
from playmat.core.state import View
from playmat.games.ccg.picture import picks, tokens
from playmat.games.ccg.picture.mat import Mat, mark, printed
from playmat.games.ccg.rules.actions import piece_of
from playmat.games.ccg.rules.arithmetic import Fate
from playmat.games.ccg.wording.names import called

_PHASES: Final = ("draw", "command", "battle", "clean-up")
_SHARING: Final = ("fate", "odd point")
_SHOWINGS: Final = {
    "played": "Played",
    "showed": "Shown",
    "found": "Found",
    "salvaged": "Taken",
    "discarded": "Discarded",
}


class _Fight(NamedTuple):
    attackers: Child = None
    verdict: Child = None
    blockers: Child = None


def phase_bar(mat: Mat) -> Markup:
    view = mat.view
    whose = f"Turn {view['turn']}: {mat.names[view['active']]}" if view["turn"] else "Who starts?"
    return stock_tag("div", stock_tag("strong", whose), _phases(view["phase"]), class_="phases")


@cache
def _phases(current: str) -> Markup:
    steps = [
        tag("li", phase.capitalize(), aria_current="step" if phase == current else None)
        for phase in _PHASES
    ]
    return tag("ol", steps, aria_label="Phases")


def field(mat: Mat, tip: Markup | None) -> Markup:
    """A tip lies on the battlefield while that is empty, and beneath a battle."""
    battle, location = mat.battle, mat.view["location"]
    fight = _battle(mat, battle) if battle else _aftermath(mat)
    place = tokens.stack(mat, location) if location else tag("p", "No location", class_="vacant")
    verdict = fight.verdict or tip or tag("p", "Battlefield", class_="vacant")
    # In a battle, the place to drop a card keeps clear of the forecast.
    spot = "middle" if not battle else "latest" if battle["blocked"] else "blockers"
    parts = {
        "location": place,
        "attackers": fight.attackers,
        "middle": verdict,
        "blockers": fight.blockers,
        "latest": _latest_card(mat),
    }
    return tag(
        "div",
        [tag("div", it, name == spot and _drop(mat), class_=name) for name, it in parts.items()],
        tip if fight.verdict else None,
        class_=classes("field", is_fighting=fight.verdict),
        role="group",
        aria_label="Battlefield",
    )


def _drop(mat: Mat) -> Markup | None:
    if picks.FIELD not in mat.offered:
        return None
    words = "Discard it" if mat.decision["kind"] == "discard" else "Put it here"
    return tag("div", words, class_="drop", data_pick=picks.FIELD, aria_label=words)


def _battle(mat: Mat, battle: View) -> _Fight:
    """The units that are fighting, and how it would end as things stand."""
    forecast, defender = battle["forecast"], mat.names[battle["defender"]]
    attackers, blockers = (
        [
            tokens.unit(mat, unit)
            for unit in mat.view["players"][battle[side]]["units"]
            if not set(battle[keys]).isdisjoint(unit["members"])
        ]
        for side, keys in (("attacker", "attackers"), ("defender", "blockers"))
    )
    if forecast is None:
        return _Fight(None, _verdict("No attacker is left"), blockers)
    if not forecast["blocked"]:
        waiting = mat.decision["kind"] == "block"
        gap = tag("p", f"Will {defender} block?" if waiting else "No blocker", class_="vacant")
        return _Fight(attackers, _verdict(f"Attack on {defender}", _blow(mat, forecast)), gap)
    seats = {"attacker": battle["attacker"], "blocker": battle["defender"]}
    winner = forecast["winner"]
    wins, ties = ("wins", "") if mat.decision["kind"] in _SHARING else ("would win", ", so far")
    outlook = f"{mat.names[seats[winner]]} {wins}" if winner else f"Stalemate{ties}"
    return _Fight(attackers, _verdict(outlook, _comparison(mat, forecast)), blockers)


def _aftermath(mat: Mat) -> _Fight:
    """A battle may begin and end within one frame, so its result stays until play moves on."""
    events = _since(mat.scene.recent, "attacked")
    if any(event.kind == "turn" for event in events):
        return _Fight()
    told = {event.kind: event.facts for event in events}
    if "hit" in told:
        hit = told["hit"]
        echoes = [_echo(mat, key) for key in told["attacked"]["unit"]]
        return _Fight(echoes, _verdict(f"{mat.names[hit['defender']]} is hit", _blow(mat, hit)))
    if "clashed" not in told:
        return _Fight()
    clash = told["clashed"]
    tolls = {event.facts["seat"]: event.facts for event in events if event.kind == "shared"}
    attackers, blockers = (
        [_echo(mat, each["piece"], each) for each in tolls[clash[side]["seat"]]["shares"]]
        for side in ("attacker", "blocker")
    )
    winner = clash["winner"]
    result = f"{mat.names[clash[winner]['seat']]} won" if winner else "Stalemate"
    return _Fight(attackers, _verdict(result, _comparison(mat, clash)), blockers)


def _since(events: Sequence[Event], kind: str) -> Sequence[Event]:
    """The latest event of a kind, and all that follow it."""
    starts = [index for index, event in enumerate(events) if event.kind == kind]
    return events[starts[-1] :] if starts else ()


def _verdict(words: str, *sums: Markup) -> Markup:
    return tag("div", tag("strong", words), sums, class_="verdict")


def _blow(mat: Mat, facts: Facts) -> Markup:
    return tag("p", mat.figure("strength", facts["attack"]), class_="blow")


def _comparison(mat: Mat, clash: Facts) -> Markup:
    """CCG-22: each side's attack against the other's defense, with the attacker's on the left.

    CCG-26: under `margin` it is the two differences that decide.
    """
    ours, theirs = clash["attacker"], clash["blocker"]
    rows = (
        ("strength", ours["attack"], "endurance", theirs["defense"]),
        ("endurance", ours["defense"], "strength", theirs["attack"]),
    )
    sums = tag(
        "p",
        [
            (mat.figure(icon, left), _sign(left, right), mat.figure(other_icon, right))
            for icon, left, other_icon, right in rows
        ],
        class_="comparison",
        role="img",
        aria_label=f"Attack {ours['attack']} against defense {theirs['defense']}, "
        f"and back, attack {theirs['attack']} against defense {ours['defense']}",
    )
    if mat.rules.battle == "even":
        return sums
    first, second = ours["attack"] - theirs["defense"], theirs["attack"] - ours["defense"]
    return sums + tag("small", f"Margins {first:+} and {second:+}")


def _sign(left: int, right: int) -> str:
    return ">" if left > right else "<" if left < right else "="


def _echo(mat: Mat, key: str, share: Facts | None = None) -> Markup:
    """A character as the battle left it. The card itself has gone back to its owner's side."""
    taken = share["taken"] if share else 0
    fate = share["fate"].capitalize() if share and share["fate"] != Fate.STANDS else ""
    return tag(
        "div",
        mat.sheet(f"token {piece_of(key).card}"),
        mark(f"\N{MINUS SIGN}{taken}", "wound") if taken else None,
        mark(fate, "stamp") if fate else None,
        class_=classes("token", "echo", is_spent=fate),
        role="img",
        aria_label=f"{called(key)} took {taken} damage. {fate}",
        data_key=f"echo {key}",
        data_from=key,
    )


def _latest_card(mat: Mat) -> Markup | None:
    """The card that was last shown to the table, since an event goes straight to the discards."""
    events = _since(mat.scene.recent, "attacked") if mat.view["battle"] else mat.scene.recent
    event = next((each for each in reversed(events) if each.kind in _SHOWINGS), None)
    if event is None:
        return None
    name, seat, deed = event.facts["card"], event.facts["seat"], _SHOWINGS[event.kind]
    return mat.card(
        "latest",
        name,
        f"{deed} by {mat.names[seat]}. {printed(mat.cards[name])}",
        mat.sheet(f"{'token' if mat.scene.narrow else 'face'} {name}"),
        mark(deed, "stamp"),
        class_="token",
        data_key=f"latest {seat} {name}",
        data_from=tokens.left_hand(mat, seat, name) if event in mat.scene.events else None,
    )
