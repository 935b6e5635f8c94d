"""Cards in play: characters with their live numbers, what is tucked under them, and their units."""

from collections.abc import Iterator
from typing import Final

from markupsafe import Markup

from playmat.art.markup import classes, fragment, tag
from playmat.core.state import View
from playmat.games.ccg.picture import picks
from playmat.games.ccg.picture.mat import Mat, mark
from playmat.games.ccg.wording.forecasts import members
from playmat.games.ccg.wording.names import all_called, called, sentences

_DEEDS: Final = {"command": "assign", "battle": "attack", "block": "block"}
"""What a player most likely wants of a character, by the kind of decision."""
_LONG_WORD: Final = 9


def unit(mat: Mat, seen: View) -> Markup:
    """CCG-17, CCG-22: followers are boxed beside their commander, under the unit's totals."""
    groups = [_group(mat, group) for group in seen["groups"]]
    if len(seen["members"]) == 1:
        return fragment(groups)
    attack, defense = seen["attack"], seen["defense"]
    totals = tag(
        "p",
        mat.figure("strength", attack),
        mat.figure("endurance", defense),
        class_="totals",
        aria_hidden="true",
    )
    label = f"Unit of {all_called(seen['members'])}: attack {attack}, defense {defense}"
    return tag("div", totals, groups, class_="unit", role="group", aria_label=label)


def _group(mat: Mat, group: View) -> Markup:
    leader = stack(mat, group["piece"])
    if not group["followers"]:
        return leader
    followers = tag(
        "div",
        [_group(mat, each) for each in group["followers"]],
        class_="followers",
        role="group",
        aria_label=f"Led by {called(group['piece'])}",
    )
    return tag("div", leader, followers, class_="command")


def stack(mat: Mat, key: str) -> Markup:
    """A card, with its equipment and a gestalt's parts showing from under it."""
    tucked = [_tucked(mat, each) for each in _beneath(mat.view, key)]
    if not tucked:
        return _token(mat, key)
    return tag("div", _token(mat, key), tag("div", tucked, class_="beneath"), class_="stack")


def _beneath(view: View, key: str) -> Iterator[str]:
    piece = view["pieces"][key]
    for each in (*piece.get("equipment", ()), *piece.get("parts", ())):
        yield each
        yield from _beneath(view, each)


def _token(mat: Mat, key: str) -> Markup:
    piece, battle = mat.view["pieces"][key], mat.battle
    facts = piece, battle is not None and key in battle["attackers"] + battle["blockers"]
    return _in_play(mat, key, *mat.still(key, facts, lambda: _token_face(mat, *facts)))


def _token_face(mat: Mat, piece: View, is_fighting: bool) -> tuple[str, Markup]:
    turned, state = piece.get("turned"), _state(piece)
    has_fought = not is_fighting and ("attacked" in piece["did"] or "blocked" in piece["did"])
    stamp = state or "Fought" * has_fought
    return classes("token", *[f"is-{turned}"] * bool(turned), is_spent=state), fragment(
        mat.sheet(f"token {piece['card']}", _foot(piece)),
        _numbers(mat, piece) if "mode" in piece else None,
        mark(f"#{piece['number']}", "copy") if piece["number"] > 1 else None,
        mark(stamp, "stamp") if stamp else None,
        _wound(piece),
    )


def _foot(piece: View) -> Markup | None:
    """A robot's mode, or what another card is. A resource is laid out only when it can be used."""
    if "mode" in piece:
        words = piece["turned"] and piece["mode"]
    elif piece["place"] == "resource":
        words = f"Pay {min(ability['cost'] for ability in piece['paid'])}"
    else:
        words = piece["type"]
    if not words:
        return None
    return mark(words, classes("foot", is_long=max(map(len, words.split())) > _LONG_WORD))


def _tucked(mat: Mat, key: str) -> Markup:
    piece = mat.view["pieces"][key]
    is_idle = piece["place"] == "equipment" and not piece["works"]
    edge = mat.sheet(f"token {piece['card']}")
    bearer_stands = mat.view["pieces"][piece["host"]]["place"] == "standing"
    idle = mark("Idle", "stamp") if is_idle and bearer_stands else None
    return _in_play(mat, key, classes("tucked", is_spent=is_idle), edge, idle, _wound(piece))


def _in_play(mat: Mat, key: str, look: str, *content: Markup | None) -> Markup:
    piece = mat.view["pieces"][key]
    return mat.card(
        key,
        piece["card"],
        f"{mat.names[piece['seat']]}'s {called(key)}.",
        *content,
        now=mat.still(("now", key), piece, lambda: _now(piece)),
        class_=f"{look} is-subject" if key == mat.decision.get("piece") else look,
        data_key=key,
        data_from=_origin(mat, key, piece),
        data_effect=_effect(mat, key),
        data_why=_why_not(mat, key, piece),
    )


def _numbers(mat: Mat, piece: View) -> Markup:
    card = mat.cards[piece["card"]]

    def live(stat: str, icon: str) -> Markup:
        change = 0 if piece["turned"] else piece[stat] - getattr(card, stat)
        look = "is-up" if change > 0 else "is-down" if change else None
        return mat.figure(icon, piece[stat], look)

    weapon = "rundown" if piece["rundown"] else "strength"
    return fragment(
        tag("span", live("strength", weapon), live("endurance", "endurance"), class_="numbers"),
        mat.figure("leadership", piece["leadership"], classes("rank", is_leader=piece["leads"])),
        mat.figure("spy", piece["sneak_attack"], "spy") if piece["sneak_attack"] else None,
    )


def _wound(piece: View) -> Markup | None:
    damage = piece.get("damage")
    return mark(f"\N{MINUS SIGN}{damage}", "wound") if damage else None


def _state(piece: View) -> str:
    """The word that is stamped on a card that cannot do all that it might."""
    if piece["place"] == "disabled":
        return "Disabled"
    if piece.get("healing"):
        return "Healing"
    return "Idle" if piece["place"] == "equipment" and not piece["works"] else ""


def _now(piece: View) -> str:
    state = _state(piece)
    bond = "A part of" if piece["place"] == "combined" else "With"
    where = sentences(state and f"{state}.", piece["host"] and f"{bond} {called(piece['host'])}.")
    if "mode" not in piece:
        return where
    return sentences(
        where,
        f"In {piece['mode']} mode." if piece["turned"] else "",
        f"Strength {piece['strength']}, Endurance {piece['endurance']},",
        f"Intelligence {piece['intelligence']}, Leadership {piece['leadership']}.",
        "Its attack is Rundown (the wheel)." * piece["rundown"],
        f"Sneak Attack {piece['sneak_attack']} (the eye)." if piece["sneak_attack"] else "",
        "It has the Leadership ability (the ringed star)." * piece["leads"],
        f"Damage {piece['damage']}." if piece["damage"] else "",
        *(f"It has {deed}." for deed in ("attacked", "blocked") if deed in piece["did"]),
    )


def _origin(mat: Mat, key: str, piece: View) -> str | None:
    for facts in mat.just("played", "formed"):
        if facts["piece"] == key:
            is_gestalt = "parts" in facts
            seat, name = piece["seat"], piece["card"]
            return picks.gestalt(seat, name) if is_gestalt else left_hand(mat, seat, name)
    return None


def left_hand(mat: Mat, seat: int, name: str) -> str:
    """The key that a card had before it left a hand."""
    if seat != mat.scene.seat:
        return picks.player(seat)
    return picks.held(name, sum(entry["card"] == name for entry in mat.view["hand"]))


def _effect(mat: Mat, key: str) -> str | None:
    if any(facts["piece"] == key for facts in mat.just("damaged")):
        return "shake"
    acted = [facts["piece"] for facts in mat.just("used", "triggered", "recovered")]
    boosted = [each for facts in mat.just("given") for each in facts["pieces"]]
    return "pulse" if key in acted + boosted else None


def _why_not(mat: Mat, key: str, piece: View) -> str | None:
    kind = mat.decision["kind"]
    if key in mat.offered or piece["seat"] != mat.scene.to_act or kind not in _DEEDS:
        return None
    if piece["place"] == "standing":
        label = mat.view["pieces"][members(mat.view, key)[0]]["label"]
        if kind != "command":
            return mat.refusal(f"{_DEEDS[kind]} {label}")
        reasons = (mat.refusal(f"assign {piece['label']}"), mat.refusal(f"transform {label}"))
        return sentences(*filter(None, reasons))
    verb = {"disabled": "repair", "equipment": "move"}.get(piece["place"])
    return mat.refusal(f"{verb or 'use'} {piece['label']}") if verb or piece["paid"] else None
