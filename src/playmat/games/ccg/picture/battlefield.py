"""The middle of the board: the phase bar, the location, the battle, and the latest card."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art.markup import Child, classes, stock_tag, tag
from playmat.core.events import Event
from playmat.games.ccg.picture import picks, tokens
from playmat.games.ccg.picture.context import CardLook, DrawContext, mark, summary
from playmat.games.ccg.rules import events
from playmat.games.ccg.rules.actions import piece_of
from playmat.games.ccg.rules.arithmetic import Fate
from playmat.games.ccg.rules.position import PHASES, Phase
from playmat.games.ccg.rules.view import CcgBattleView
from playmat.games.ccg.wording.names import called

_SHARING: Final = ("fate", "odd point")
_VERBS: Final = (
    (events.PLAYED, "Played"),
    (events.SHOWED, "Shown"),
    (events.FOUND, "Found"),
    (events.SALVAGED, "Taken"),
    (events.DISCARDED, "Discarded"),
)
_SHOWINGS: Final = {kind.name: (kind, verb) for kind, verb in _VERBS}

_Sums = int | tuple[events.UnitTotals, events.UnitTotals] | None
"""An unblocked attack, or the totals of the attackers and the blockers."""


class _BattleRow(NamedTuple):
    """What the three middle places of the battlefield hold."""

    attackers: Child = None
    verdict: Child = None
    blockers: Child = None


def phase_bar(ctx: DrawContext) -> Markup:
    active = ctx.view["active"]
    whose = "Who starts?" if active is None else f"Turn {ctx.view['turn']}: {ctx.names[active]}"
    return ctx.part("phases", _phase_bar, whose, ctx.view["phase"])


def _phase_bar(ctx: DrawContext, whose: str, current: Phase) -> Markup:
    steps = [
        tag("li", phase.capitalize(), aria_current="step" if phase == current else None)
        for phase in PHASES[1:]
    ]
    return tag("div", tag("strong", whose), tag("ol", steps, aria_label="Phases"), class_="phases")


def battlefield(ctx: DrawContext, tip: str | None) -> Markup:
    """A tip lies on the battlefield while that is empty, and beneath a battle."""
    battle, location = ctx.battle, ctx.view["location"]
    row = _battle(ctx, battle) if battle else _aftermath(ctx)
    advice = tag("p", tip, class_="tip") if tip else None
    # In a battle, the place to drop a card keeps clear of the forecast.
    spot = "middle" if not battle else "latest" if battle["blocked"] else "blockers"
    places = {
        "location": tokens.stack(ctx, location) if location else _vacant("No location"),
        "attackers": row.attackers,
        "middle": row.verdict or advice or _vacant("Battlefield"),
        "blockers": row.blockers,
        "latest": _latest_card(ctx),
    }
    return ctx.div(
        "field",
        [
            ctx.div(("field", name), it, name == spot and _drop(ctx), class_=name)
            for name, it in places.items()
        ],
        advice if row.verdict else None,
        class_=classes("field", is_fighting=row.verdict),
        role="group",
        aria_label="Battlefield",
    )


def _vacant(words: str) -> Markup:
    return stock_tag("p", words, class_="vacant")


def _drop(ctx: DrawContext) -> Markup | None:
    if picks.FIELD not in ctx.offered:
        return None
    words = "Discard it" if ctx.asked == "discard" else "Put it here"
    return tag("div", words, class_="drop", data_pick=picks.FIELD, aria_label=words)


def _battle(ctx: DrawContext, battle: CcgBattleView) -> _BattleRow:
    """The units that are fighting, and how it would end as things stand."""
    forecast, defender = battle["forecast"], ctx.names[battle["defender"]]
    seats = {"attacker": battle["attacker"], "blocker": battle["defender"]}
    attackers, blockers = (
        [tokens.unit(ctx, unit) for unit in units if not ctx.fighting.isdisjoint(unit["members"])]
        for units in (ctx.view["players"][seat]["units"] for seat in seats.values())
    )
    if forecast is None:
        return _BattleRow(None, _verdict(ctx, "No attacker is left"), blockers)
    if not forecast["blocked"]:
        gap = _vacant(f"Will {defender} block?" if ctx.asked == "block" else "No blocker")
        verdict = _verdict(ctx, f"Attack on {defender}", forecast["attack"])
        return _BattleRow(attackers, verdict, gap)
    winner = forecast["winner"]
    wins, ties = ("wins", "") if ctx.asked in _SHARING else ("would win", ", so far")
    outlook = f"{ctx.names[seats[winner]]} {wins}" if winner else f"Stalemate{ties}"
    totals = forecast["attacker"], forecast["blocker"]
    return _BattleRow(attackers, _verdict(ctx, outlook, totals), blockers)


def _aftermath(ctx: DrawContext) -> _BattleRow:
    """A battle may begin and end within one frame, so its result stays until play moves on."""
    told = _since_attack(ctx.scene.recent)
    if events.TURN.among(told):
        return _BattleRow()
    for hit in events.HIT.among(told):
        unit = events.ATTACKED.among(told)[0]["unit"]
        result = f"{ctx.names[hit['defender']]} is hit"
        copies = [ctx.part(("copy", key), _fighter_copy, key, 0, Fate.STANDS) for key in unit]
        return _BattleRow(copies, _verdict(ctx, result, hit["attack"]))
    for clash in events.CLASHED.among(told):
        shares = {side["seat"]: side["shares"] for side in events.SHARED.among(told)}
        totals, winner = (clash["attacker"], clash["blocker"]), clash["winner"]
        attackers, blockers = (
            [
                ctx.part(("copy", it["piece"]), _fighter_copy, it["piece"], it["taken"], it["fate"])
                for it in shares[side["seat"]]
            ]
            for side in totals
        )
        result = f"{ctx.names[clash[winner]['seat']]} won" if winner else "Stalemate"
        return _BattleRow(attackers, _verdict(ctx, result, totals), blockers)
    return _BattleRow()


def _since_attack(recent: Sequence[Event]) -> Sequence[Event]:
    """The latest attack, and all that follows it."""
    attack = events.ATTACKED.name
    starts = (at for at in reversed(range(len(recent))) if recent[at].kind == attack)
    return recent[next(starts, len(recent)) :]


def _verdict(ctx: DrawContext, words: str, sums: _Sums = None) -> Markup:
    return ctx.part("verdict", _drawn_verdict, words, sums)


def _drawn_verdict(ctx: DrawContext, words: str, sums: _Sums) -> Markup:
    if isinstance(sums, int):
        figures: Child = tag("p", ctx.figure("strength", sums), class_="blow")
    else:
        figures = _comparison(ctx, *sums) if sums else None
    return tag("div", tag("strong", words), figures, class_="verdict")


def _comparison(ctx: DrawContext, ours: events.UnitTotals, theirs: events.UnitTotals) -> Markup:
    """CCG-22: each side's attack against the other's defense, with the attacker's on the left.

    CCG-26: under `margin` it is the two differences that decide.
    """
    rows = (
        ("strength", ours["attack"], "endurance", theirs["defense"]),
        ("endurance", ours["defense"], "strength", theirs["attack"]),
    )
    sums = tag(
        "p",
        [
            (ctx.figure(icon, left), _sign(left, right), ctx.figure(other_icon, right))
            for icon, left, other_icon, right in rows
        ],
        class_="comparison",
        role="img",
        aria_label=f"Attack {ours['attack']} against defense {theirs['defense']}, "
        f"and back, attack {theirs['attack']} against defense {ours['defense']}",
    )
    if ctx.rules.battle == "even":
        return sums
    first, second = ours["attack"] - theirs["defense"], theirs["attack"] - ours["defense"]
    return sums + tag("small", f"Margins {first:+} and {second:+}")


def _sign(left: int, right: int) -> str:
    return ">" if left > right else "<" if left < right else "="


def _fighter_copy(ctx: DrawContext, key: str, taken: int, fate: str) -> Markup:
    """A character as the battle left it. The card itself has gone back to its owner's side."""
    fate = "" if fate == Fate.STANDS else fate.capitalize()
    return tag(
        "div",
        ctx.printed_card(f"token {piece_of(key).card}"),
        tokens.wound(taken),
        mark(fate, "stamp") if fate else None,
        class_=classes("token", "echo", is_spent=fate),
        role="img",
        aria_label=f"{called(key)} took {taken} damage. {fate}",
        data_key=f"echo {key}",
        data_from=key,
    )


def _latest_card(ctx: DrawContext) -> Markup | None:
    """The card that was last shown to all, since an event goes straight to the discards."""
    told = _since_attack(ctx.scene.recent) if ctx.view["battle"] else ctx.scene.recent
    for event in (each for each in reversed(told) if each.kind in _SHOWINGS):
        kind, verb = _SHOWINGS[event.kind]
        if shown := kind.of(event):
            name, seat = shown["card"], shown["seat"]
            origin = picks.before_play(ctx.scene, seat, name) if event in ctx.scene.events else None
            live = {"class_": "token", "data_key": f"latest {seat} {name}", "data_from": origin}
            return ctx.card("latest", _latest_look, name, seat, verb, **live)
    return None


def _latest_look(ctx: DrawContext, name: str, seat: int, verb: str) -> CardLook:
    label = f"{verb} by {ctx.names[seat]}. {summary(ctx.cards[name])}"
    card = ctx.printed_card(f"{'token' if ctx.scene.narrow else 'face'} {name}")
    return CardLook(name, label, (card, mark(verb, "stamp")))
