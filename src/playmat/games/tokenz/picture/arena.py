"""The middle of the table: a lane for each fighter's card, dice and sum, and the verdict."""

from functools import cache
from typing import Final

from markupsafe import Markup

from playmat.art.dice import d6, d12
from playmat.art.markup import Child, classes, fragment, stock_tag, svg, tag
from playmat.art.shapes import at
from playmat.core.text import counted
from playmat.games.tokenz.components.face import instruction
from playmat.games.tokenz.picture.battle import Battle, Fighter, latest
from playmat.games.tokenz.picture.pack import Pack, hand_key, hidden_key, laid_key
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE
from playmat.games.tokenz.rules.phases import CHOOSE_ROLE, DEAL, OPENING_ROLL, OVER
from playmat.sdk.picture import Scene

TIMES: Final = "\N{MULTIPLICATION SIGN}"
BATTLE: Final = "battle"

_MOST_STACKED: Final = 4
_ROLES: Final = {ATTACK: "attacks", DEFENSE: "defends"}
_SIX: Final = 6


def dice_pick(seat: int) -> str:
    return f"dice {seat}"


def lane(scene: Scene, pack: Pack, battle: Battle, seat: int, strip: Child) -> Markup:
    fighter = battle.fighters[seat]
    role = f"{scene.names[seat]} {_ROLES[fighter.role]}" if fighter.role else scene.names[seat]
    winner = stock_tag("span", "Winner", class_="winner", data_after=True)
    is_target = scene.actions and seat == scene.to_act and scene.view["attacker"] is not None
    target = {"data_pick": BATTLE, "aria_label": "Your place in the battle"}
    return tag(
        "div",
        stock_tag("div", *_stack(scene, pack, fighter), class_="slot"),
        stock_tag("p", role, class_="role"),
        _dice(scene, fighter),
        _sum(fighter),
        _special(fighter),
        strip,
        winner if seat == battle.winner else None,
        tag("div", "Play it here", class_="target", **target) if is_target else None,
        class_=classes("lane", fighter.role or "opening"),
    )


def verdict(scene: Scene, battle: Battle) -> Markup:
    words = tag("span", _verdict(scene, battle), data_after=True)
    is_news = battle.result is not None or scene.view["phase"] == CHOOSE_ROLE
    return tag("p", tag("span", words, class_=classes(is_news=is_news)), class_="verdict")


def two_faces(roll: int, variety: int) -> tuple[int, int]:
    """TZ-2: the rules roll only the sum of two dice. These are faces that make it."""
    firsts = range(max(1, roll - _SIX), min(_SIX, roll - 1) + 1)
    first = firsts[variety % len(firsts)]
    return first, roll - first


def unanswered(scene: Scene, seat: int, strength: int, roll: int) -> tuple[tuple[str, str], ...]:
    """A lane's dice and sum once they are rolled, with the product left for the player."""
    dice = (tag("span", _die(scene, face)) for face in _faces(scene, seat, strength, roll))
    return (dice_pick(seat), fragment(*dice)), (f"sum {seat}", f"{strength} {TIMES} {roll} = ?")


def _verdict(scene: Scene, battle: Battle) -> str:
    view, names, result = scene.view, scene.names, battle.result
    if view["phase"] == DEAL:
        return "Dealing"
    if view["phase"] == OPENING_ROLL:
        is_level = latest(scene.events, "rolled level")
        return "Level! Roll again" if is_level else "The higher roll chooses a role"
    if view["phase"] == CHOOSE_ROLE:
        return f"{names[view['turn']]} rolled higher"
    if result and result.kind == "tied":
        return f"A tie at {result.facts['total']}! The roles swap"
    if result:
        won = result.facts
        why = f"{won['total']} beats {won['against']}"
        why = why if won["total"] > won["against"] else "The special wins"
        last = "Last battle. " if view["phase"] == OVER else ""
        return f"{last}{why}: {counted(won['treasures'], 'Treasure')} to {names[won['seat']]}"
    if stake := sum(card.treasures for fighter in battle.fighters for card in fighter.laid):
        return f"{counted(stake, 'Treasure')} at stake"
    if before := latest(scene.recent, "collected"):
        won = before.facts
        return f"{names[won['seat']]} won {counted(won['treasures'], 'Treasure')}. Next battle"
    return "The first battle"


def _stack(scene: Scene, pack: Pack, fighter: Fighter) -> list[Markup]:
    """TZ-9: the cards of a tie stay where they are, under the one that fights."""
    name, cards = scene.names[fighter.seat], []
    just_laid = latest(scene.events, "laid")
    for depth, card in list(enumerate(fighter.laid, 1))[-_MOST_STACKED:]:
        fights = fighter.side is not None and depth == len(fighter.laid)
        is_new = fights and just_laid and just_laid.facts["seat"] == fighter.seat
        cards.append(
            pack.face_up(
                scene,
                card,
                f"laid by {name}" if fights else f"left by {name} from a tie",
                class_=classes("card", is_spent=not fights),
                data_pick=laid_key(fighter.seat, depth),
                data_key=laid_key(fighter.seat, depth),
                data_from=_came_from(scene, fighter) if is_new else None,
            )
        )
    return cards


def _came_from(scene: Scene, fighter: Fighter) -> str:
    if fighter.seat != scene.seat:
        return hidden_key(fighter.seat, scene.view["players"][fighter.seat]["hand_size"])
    name = fighter.laid[-1].name
    return hand_key(name, sum(card["name"] == name for card in scene.view["hand"]))


def _dice(scene: Scene, fighter: Fighter) -> Markup:
    roll, name, pick = fighter.roll, scene.names[fighter.seat], dice_pick(fighter.seat)
    strength = fighter.side.strength if fighter.side else 0
    effect = "roll" if fighter.is_news else None
    dice = [
        stock_tag("span", _die(scene, 0), _die(scene, face, fighter.is_news), data_effect=effect)
        for face in _faces(scene, fighter.seat, strength, roll or 0)
    ]
    label = f"{name} rolled {roll}" if roll else f"{name}'s dice, not yet rolled"
    return stock_tag("div", *dice, class_="dice", data_pick=pick, data_part=pick, aria_label=label)


def _faces(scene: Scene, seat: int, strength: int, roll: int) -> tuple[int, ...]:
    if scene.view["dice"] == "d12":
        return (roll,)
    return two_faces(roll, strength + seat) if roll else (0, 0)


def _die(scene: Scene, face: int, is_news: bool = False) -> Markup:
    address = scene.art(f"{scene.view['dice']}-{face}")
    return stock_tag("img", src=address, alt="", data_after=is_news)


@cache
def dice_art() -> dict[str, Markup]:
    """Every face of both kinds of dice. Face 0 is a die that has not been rolled."""
    dice = {f"d12-{face}": d12(face or "?", 100) for face in range(13)}
    dice |= {f"2d6-{face}": d6(face, 92) for face in range(_SIX + 1)}
    return {name: svg(100, 100, at(50, 50, die)) for name, die in dice.items()}


def _sum(fighter: Fighter) -> Markup:
    """TZ-5: strength times roll."""
    if not fighter.side:
        rolled = tag("b", fighter.roll, data_after=fighter.is_news) if fighter.roll else None
        return stock_tag("p", rolled, class_="sum")
    rest: Child = "?"
    if fighter.product:
        worked = fragment(fighter.roll, " = ", tag("b", fighter.product))
        rest = tag("span", worked, data_after=fighter.is_news)
    strength = fighter.side.strength
    look = classes("sum", is_long=strength > 99)
    return tag("p", f"{strength} {TIMES} ", rest, class_=look, data_part=f"sum {fighter.seat}")


def _special(fighter: Fighter) -> Markup | None:
    if not fighter.special or not fighter.side:
        return None
    words = f"Special {fighter.special['total']}! {instruction(fighter.side.effect)}"
    if fighter.total != fighter.product:
        words += f" \N{RIGHTWARDS ARROW} {fighter.total}"
    return tag("strong", words, class_="special", data_after=True)
