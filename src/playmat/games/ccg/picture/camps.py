"""One player's part of the table: their counters, staging area and piles (CCG-5)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from markupsafe import Markup

from playmat.art.markup import classes, stock_tag, tag
from playmat.art.nameplates import nameplate
from playmat.art.pieces import shield
from playmat.core.state import View
from playmat.core.text import counted
from playmat.games.ccg.picture import picks, tokens
from playmat.games.ccg.picture.mat import Mat, mark, printed
from playmat.games.ccg.wording.names import points, sentences

_LOW_HIT_POINTS: Final = 10
_COUNTERS: Final = ("hit_points", "energon", "capacity", "income", "burn", "lost_by")


def camp(mat: Mat, seat: int, faction: str) -> Markup:
    """CCG-8: while the others play on, a player who is out has only their plate."""
    is_out = mat.view["players"][seat]["lost_by"] and not mat.scene.outcome
    cards = (
        None
        if is_out
        else (
            tag("div", _piles(mat, seat), class_="piles"),
            tag("div", _staging(mat, seat), _sidelines(mat, seat), class_="staging"),
        )
    )
    return tag(
        "div",
        _plate(mat, seat, faction),
        cards,
        class_=classes("camp", faction, is_near=seat == mat.scene.near, is_out=is_out),
        role="group",
        aria_label=f"{mat.names[seat]}'s side",
    )


def _plate(mat: Mat, seat: int, faction: str) -> Markup:
    player = {counter: mat.view["players"][seat][counter] for counter in _COUNTERS}
    change = sum(facts["amount"] for facts in mat.just("healed") if facts["seat"] == seat)
    change -= sum(facts["amount"] for facts in mat.just("hurt") if facts["seat"] == seat)
    facts = player, change, seat == mat.scene.to_act
    return mat.still(seat, facts, lambda: _drawn_plate(mat, seat, faction, *facts))


def _drawn_plate(
    mat: Mat, seat: int, faction: str, player: View, change: int, to_act: bool
) -> Markup:
    name = mat.names[seat]
    life = tag(
        "span",
        mat.figure("heart", "Out" if player["lost_by"] else player["hit_points"]),
        mark(f"{change:+}", classes("change", is_up=change > 0)) if change else None,
        class_=classes("life", is_low=player["hit_points"] <= _LOW_HIT_POINTS),
        data_effect="shake" if change < 0 else "pulse" if change else None,
    )
    summary = f"{name}: {_counters(player)}"
    return tag(
        "div",
        nameplate(name, shield(faction, 100), to_act=to_act),
        life,
        None if player["lost_by"] else _pool(mat, player),
        class_="plate glows",
        data_pick=picks.player(seat),
        data_key=picks.player(seat),
        aria_label=summary,
        data_why=summary,
    )


def _counters(player: View) -> str:
    if player["lost_by"]:
        return "out of the game."
    return sentences(
        f"{points(player['hit_points'])}, and {player['energon']} energon",
        f"with a capacity of {player['capacity']}. Resources yield {player['income']} a turn.",
        f"{player['burn']} would burn at the end of their turn." if player["burn"] else "",
    )


def _pool(mat: Mat, player: View) -> Markup:
    """CCG-10, CCG-15: energon against capacity. What would burn lies beyond the mark."""
    energon, capacity, burn = player["energon"], player["capacity"], player["burn"]
    metrics = tag(
        "svg",
        tag("rect", width=energon - burn, height=1),
        tag("rect", x=capacity, width=burn, height=1, class_="burning") if burn else None,
        viewBox=f"0 0 {max(energon, capacity)} 1",
        preserveAspectRatio="none",
    )
    outlook = (
        f"Burn {burn}!" if burn else f"+{player['income']}{' a turn' * (not mat.scene.narrow)}"
    )
    return tag(
        "span",
        mat.figure("energon", energon),
        mark(f"/{capacity}", "capacity"),
        mark(outlook, "outlook"),
        metrics,
        class_=classes("pool", is_burning=burn),
    )


def _staging(mat: Mat, seat: int) -> Iterator[Markup]:
    """The units that are neither on the battlefield nor the location."""
    view, battle = mat.view, mat.battle
    away = {view["location"], *(battle["attackers"] + battle["blockers"] if battle else ())}
    for unit in view["players"][seat]["units"]:
        if away.isdisjoint(unit["members"]):
            yield tokens.unit(mat, unit)


def _sidelines(mat: Mat, seat: int) -> Markup | None:
    """The disable pile lies spread out, with loose equipment and resources that can be used."""
    player = mat.view["players"][seat]
    usable = [key for key in player["resources"] if key in mat.offered]
    keys = [*player["disabled"], *player["unattached"], *usable]
    stacks = [tokens.stack(mat, key) for key in keys]
    return tag("div", stacks, class_="sidelines") if stacks else None


def _piles(mat: Mat, seat: int) -> Iterator[Markup]:
    player = mat.view["players"][seat]
    yield from (_gestalt(mat, seat, each) for each in player["gestalts"] if not each["formed"])
    yield _pile(mat, seat, "Deck", player["deck"], [], "back")
    if seat != mat.scene.near:
        yield _pile(mat, seat, "Hand", player["hand"], player["shown"], "back")
    resources = [mat.view["pieces"][key]["card"] for key in player["resources"]]
    for title, names in (("Resources", resources), ("Discards", player["discards"])):
        yield _pile(mat, seat, title, len(names), names, f"token {names[-1]}" if names else "")


def _gestalt(mat: Mat, seat: int, gestalt: View) -> Markup:
    """CCG-35: it waits beside the deck, and counts the parts that stand ready."""
    name, parts, pick = gestalt["card"], gestalt["parts"], picks.gestalt(seat, gestalt["card"])
    own = [piece for piece in mat.view["pieces"].values() if piece["seat"] == seat]
    ready = {it["card"] for it in own if it["place"] == "standing" and not it["healing"]}
    count = len(ready.intersection(parts))
    return mat.card(
        pick,
        name,
        printed(mat.cards[name]),
        mat.sheet(f"token {name}"),
        stock_tag("b", data_mark=f"{count}/{len(parts)}"),
        stock_tag("small", data_mark="Gestalt"),
        now=f"{count} of its {len(parts)} parts stand ready.",
        class_="pile",
        data_key=pick,
        data_why=mat.refusal(f"form {name}") if seat == mat.scene.to_act else None,
    )


def _pile(mat: Mat, seat: int, title: str, size: int, known: Sequence[str], top: str) -> Markup:
    facts = size, known, top
    return mat.still((seat, title), facts, lambda: _drawn_pile(mat, seat, title, *facts))


def _drawn_pile(
    mat: Mat, seat: int, title: str, size: int, known: Sequence[str], top: str
) -> Markup:
    """A pile with cards that everybody has seen opens out when it is pressed."""
    name, label = f"{title.lower()}-{seat}", f"{title}: {counted(size, 'card')}"
    look = (
        tag("span", mat.image(top) if size else None, class_="print"),
        tag("b", size),
        tag("small", title),
    )
    if not known:
        return tag("div", look, class_="pile", role="img", aria_label=label, data_key=name)
    opener = tag("button", look, class_="pile", popovertarget=name, data_key=name)
    heading = f"{mat.names[seat]}'s {title.lower()}{', as far as is known' * (len(known) < size)}"
    return opener + _spread(mat, name, heading, known)


def _spread(mat: Mat, name: str, heading: str, known: Sequence[str]) -> Markup:
    cards = [
        mat.card(
            f"{name} {card}",
            card,
            f"{copies} of {printed(mat.cards[card])}",
            tag("img", src=mat.scene.art(f"face {card}"), alt="", loading="lazy"),
            tag("b", f"\N{MULTIPLICATION SIGN}{copies}") if copies > 1 else None,
        )
        for card, copies in Counter(known).items()
    ]
    close = tag("button", "Close", popovertarget=name, popovertargetaction="hide")
    return tag("div", tag("h2", heading), close, cards, class_="spread", id=name, popover=True)
