"""Cards in play: characters with their live numbers, what is tucked under them, and their units."""

from collections.abc import Callable, Iterator
from typing import Final, Literal

from markupsafe import Markup

from playmat.art.markup import Child, classes, fragment, tag
from playmat.games.ccg.picture.context import CardLook, DrawContext, mark
from playmat.games.ccg.rules.view import CcgView, CommandTree, PieceView, UnitView
from playmat.games.ccg.wording.names import all_called, called, sentences

_LONG_WORD: Final = 9

_Look = Callable[[DrawContext, str, PieceView, bool], CardLook]


def unit(ctx: DrawContext, seen: UnitView) -> Markup:
    """CCG-17, CCG-22: followers are boxed beside their commander, under the unit's totals."""
    facts = seen, [*map(ctx.facts_of, seen["members"])]
    return ctx.scene.part(("unit", seen["members"][0]), facts, lambda: _unit(ctx, seen))


def _unit(ctx: DrawContext, seen: UnitView) -> Markup:
    groups = [_group(ctx, group) for group in seen["groups"]]
    if len(seen["members"]) == 1:
        return groups[0]
    attack, defense = seen["attack"], seen["defense"]
    totals = tag(
        "p",
        ctx.figure("strength", attack),
        ctx.figure("endurance", defense),
        class_="totals",
        aria_hidden="true",
    )
    label = f"Unit of {all_called(seen['members'])}: attack {attack}, defense {defense}"
    return tag("div", totals, groups, class_="unit", role="group", aria_label=label)


def _group(ctx: DrawContext, group: CommandTree) -> Markup:
    leader = _stack(ctx, group["piece"])
    if not group["followers"]:
        return leader
    followers = tag(
        "div",
        [_group(ctx, each) for each in group["followers"]],
        class_="followers",
        role="group",
        aria_label=f"Led by {called(group['piece'])}",
    )
    return tag("div", leader, followers, class_="command")


def stack(ctx: DrawContext, key: str) -> Markup:
    """A card, with its equipment and a gestalt's parts showing from under it."""
    return ctx.scene.part(("stack", key), ctx.facts_of(key), lambda: _stack(ctx, key))


def _stack(ctx: DrawContext, key: str) -> Markup:
    tucked = [_tucked(ctx, each) for each in _beneath(ctx.view, key)]
    if not tucked:
        return _token(ctx, key)
    return tag("div", _token(ctx, key), tag("div", tucked, class_="beneath"), class_="stack")


def _beneath(view: CcgView, key: str) -> Iterator[str]:
    piece = view["pieces"][key]
    for each in (*piece.get("equipment", ()), *piece.get("parts", ())):
        yield each
        yield from _beneath(view, each)


def _token(ctx: DrawContext, key: str) -> Markup:
    piece = ctx.view["pieces"][key]
    turned = f" is-{piece['turned']}" if piece.get("turned") else ""
    return _in_play(ctx, key, f"token{turned}", _token_look, key in ctx.fighting)


def _token_look(ctx: DrawContext, key: str, piece: PieceView, is_fighting: bool) -> CardLook:
    has_fought = not is_fighting and ("attacked" in piece["did"] or "blocked" in piece["did"])
    stamp = _state(piece) or "Fought" * has_fought
    content = (
        ctx.printed_card(f"token {piece['card']}", _foot(piece)),
        _numbers(ctx, piece) if "mode" in piece else None,
        mark(f"#{piece['number']}", "copy") if piece["number"] > 1 else None,
        mark(stamp, "stamp") if stamp else None,
    )
    return _look(ctx, key, piece, content)


def _foot(piece: PieceView) -> Markup | None:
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


def _tucked(ctx: DrawContext, key: str) -> Markup:
    pieces = ctx.view["pieces"]
    host = pieces[key]["host"]
    host_stands = host is not None and pieces[host]["place"] == "standing"
    return _in_play(ctx, key, "tucked", _tucked_look, host_stands)


def _tucked_look(ctx: DrawContext, key: str, piece: PieceView, host_stands: bool) -> CardLook:
    idle = mark("Idle", "stamp") if _state(piece) == "Idle" and host_stands else None
    return _look(ctx, key, piece, (ctx.printed_card(f"token {piece['card']}"), idle))


def _look(ctx: DrawContext, key: str, piece: PieceView, content: Child) -> CardLook:
    label = f"{ctx.names[piece['seat']]}'s {called(key)}."
    return CardLook(piece["card"], label, (content, wound(piece.get("damage"))), _now(piece))


def _in_play(ctx: DrawContext, key: str, style: str, look: _Look, variant: bool) -> Markup:
    piece = ctx.view["pieces"][key]
    style = classes(style, is_spent=_state(piece), is_subject=key == ctx.subject)
    return ctx.card(key, look, key, piece, variant, class_=style, data_key=key)


def _numbers(ctx: DrawContext, piece: PieceView) -> Markup:
    card = ctx.cards[piece["card"]]

    def live(stat: Literal["strength", "endurance"], icon: str) -> Markup:
        change = 0 if piece["turned"] else piece[stat] - getattr(card, stat)
        look = "is-up" if change > 0 else "is-down" if change else None
        return ctx.figure(icon, piece[stat], look)

    weapon = "rundown" if piece["rundown"] else "strength"
    return fragment(
        tag("span", live("strength", weapon), live("endurance", "endurance"), class_="numbers"),
        ctx.figure("leadership", piece["leadership"], classes("rank", is_leader=piece["leads"])),
        ctx.figure("spy", piece["sneak_attack"], "spy") if piece["sneak_attack"] else None,
    )


def wound(damage: int | None) -> Markup | None:
    return mark(f"\N{MINUS SIGN}{damage}", "wound") if damage else None


def _state(piece: PieceView) -> str:
    """The word that is stamped on a card that cannot do all that it might."""
    if piece["place"] == "disabled":
        return "Disabled"
    if piece.get("healing"):
        return "Healing"
    return "Idle" if piece["place"] == "equipment" and not piece["works"] else ""


def _now(piece: PieceView) -> str:
    state, host = _state(piece), piece["host"]
    bond = "A part of" if piece["place"] == "combined" else "With"
    where = sentences(state and f"{state}.", f"{bond} {called(host)}." if host else "")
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
        *(f"It has {verb}." for verb in ("attacked", "blocked") if verb in piece["did"]),
    )
