"""The race in short sentences, to be read aloud to a child."""

from playmat.core.events import Event, Facts
from playmat.core.state import Action, View
from playmat.core.text import counted, listed
from playmat.games.race.rules.actions import BATTLE, BEFORE_MOVE, GIVE_UP, MOVE, SPIN
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, RATCHET, energon_in, title
from playmat.sdk.wording import Wording

_HOW = {
    SPIN: "spin",
    MOVE: "move",
    BATTLE: "battle again",
    GIVE_UP: "give up this battle",
    BRIDGE: "take your Space Bridge",
    ALLSPARK: "win with your Allspark",
}


class RaceWording(Wording):
    def event(self, event: Event) -> str:
        """Each kind of event is told by the method of that name."""
        if tell := getattr(self, f"_{event.kind}", None):
            seat = event.facts.get("seat")
            return str(tell("" if seat is None else self.names[seat], event.facts))
        return super().event(event)

    def prompt(self, view: View, seat: int) -> str:
        ways = dict.fromkeys(_HOW.get(action, "add Energon") for action in view["choices"])
        return f"{_situation(view)} You can {listed(ways, 'or')}."

    def action(self, view: View, action: Action) -> str:
        if landing := view["landings"].get(action):
            return _destination(landing, action)
        if action == BATTLE:
            return "Stay, and try again for a Battle card."
        if view["phase"] == BEFORE_MOVE:
            return "See how far you move." + _cards_can_wait(view, BRIDGE)
        if action == ALLSPARK:
            return "Win this battle at once."
        if action == GIVE_UP:
            return "Lose this battle, and keep your Power cards."
        totals = view["battle"]["totals"]
        if action == SPIN:
            return "Both spin again." if totals else "Both spin." + _cards_can_wait(view, ALLSPARK)
        total, theirs = totals["total"] + energon_in(action), totals["enemy_total"]
        verdict = (
            "beats" if total > theirs else "ties with" if total == theirs else "is still under"
        )
        return f"{totals['total']} + {energon_in(action)} = {total}, which {verdict} {theirs}."

    def _spun(self, name: str, facts: Facts) -> str:
        value = facts["value"]
        if facts["spinner"] == "autobot":
            return f"{name} spins {value}."
        return f"{'Megatron' if facts['purpose'] == 'megatron' else 'The enemy'} spins {value}."

    def _energon(self, name: str, facts: Facts) -> str:
        adds, total = facts["adds"], facts["total"]
        if facts["purpose"] == "battle":
            return f"{name} plays Energon +{adds}."
        return f"{name} plays Energon +{adds}: {total - adds} + {adds} = {total}."

    def _moved(self, name: str, facts: Facts) -> str:
        place = _place(facts)
        if facts["by"] == "bridge":
            return f"{name} takes a Space Bridge to {place}.{_welcome(facts)}"
        if facts["cut_short"]:
            gone = counted(facts["to"] - facts["from"], "space")
            return f"{name} moves {gone} and must stop at {place}.{_welcome(facts)}"
        steps = counted(facts["steps"], "space")
        if others := facts["bumped"]:
            hopped = listed(self.names[seat] for seat in others)
            return f"{name} moves {steps}, then hops over {hopped} to {place}.{_welcome(facts)}"
        return f"{name} moves {steps} to {place}.{_welcome(facts)}"

    def _battles_again(self, name: str, facts: Facts) -> str:
        return f"{name} stays to battle {facts['enemy']} again."

    def _turned_over(self, name: str, facts: Facts) -> str:
        adds = facts["bonus"] or "nothing"
        return f"{name} turns over a Battle card. It adds {adds} to the enemy's spin."

    def _totals(self, name: str, facts: Facts) -> str:
        ours = _sum(facts["spin"], facts["energon"])
        theirs = _sum(facts["enemy_spin"], facts["bonus"])
        tie = " It's a tie!" if facts["total"] == facts["enemy_total"] else ""
        return f"{name} has {ours}, and the enemy has {theirs}.{tie}"

    def _battle_won(self, name: str, facts: Facts) -> str:
        how = "plays the Allspark and beats" if facts["allspark"] else "beats"
        cards = counted(facts["cards"], "Battle card")
        return f"{name} {how} {facts['enemy']}! That makes {cards}."

    def _battle_lost(self, name: str, facts: Facts) -> str:
        return f"{name} loses to {facts['enemy']} this time. The card goes back in its pile."

    def _drew(self, name: str, facts: Facts) -> str:
        if facts["card"] == RATCHET:
            return f"{name} draws Ratchet Helps and takes another turn!"
        article = "a" if facts["card"] == BRIDGE else "an"
        return f"{name} draws {article} {title(facts['card'])} card."

    def _no_draw(self, name: str, facts: Facts) -> str:
        if facts["why"] == "no cards":
            return f"There is no Power card left for {name} to draw."
        return f"A bridge to an empty place ends the turn, so {name} draws no card."

    def _reshuffled(self, _: str, facts: Facts) -> str:
        cards = counted(facts["cards"], "used card")
        return f"The Power cards have run out, so a new pile is made from {cards}."

    def _attempt(self, name: str, facts: Facts) -> str:
        cards, discarded = counted(facts["scorer"], "Battle card"), len(facts["discarded"])
        useless = (
            f" Power cards can't hurt him, so {name} discards {discarded}." if discarded else ""
        )
        return (
            f"{name} battles Megatron!{useless} With {cards}, the scorer starts at "
            f"{facts['scorer']}. It must reach {facts['mark']}."
        )

    def _scorer(self, _: str, facts: Facts) -> str:
        ours, theirs, scorer = facts["spin"], facts["enemy_spin"], facts["scorer"]
        if ours == theirs:
            return f"It's a tie, so the scorer stays at {scorer}."
        if ours > theirs:
            return f"{ours} is more than {theirs}, so the scorer goes up to {scorer}!"
        slide = "goes down to" if facts["before"] else "is already at"
        return f"{ours} is less than {theirs}, and the scorer {slide} {scorer}."

    def _attempt_failed(self, name: str, _: Facts) -> str:
        return f"Megatron wins this time. {name} stays at the tower for another try."

    def _skipped(self, name: str, facts: Facts) -> str:
        rivals = listed(self.names[seat] for seat in facts["waiting_for"])
        return f"{name} waits for {rivals} to have a try at Megatron."


def _sum(spin: int, extra: int) -> str:
    return f"{spin} + {extra} = {spin + extra}" if extra else str(spin)


def _place(move: Facts) -> str:
    if move["arrival"] == "megatron":
        return "Sumdac's Tower"
    return f"the {move['enemy']} Battle Zone" if move["enemy"] else f"space {move['to']}"


def _welcome(move: Facts) -> str:
    return " No cards are left there, so there is no battle." if move["arrival"] == "empty" else ""


def _destination(move: Facts, action: Action) -> str:
    ending = {"battle": " and battle", "empty": ", which is empty", "megatron": " and Megatron"}
    start = f"Makes {move['steps']}: go" if energon_in(action) else "Go"
    return f"{start} to {_place(move)}{ending.get(move['arrival'], '')}."


def _cards_can_wait(view: View, card: str) -> str:
    return f" You can still play the {title(card)} afterwards." if card in view["choices"] else ""


def _situation(view: View) -> str:
    battle, spin = view["battle"], view["spin"]
    if battle and (totals := battle["totals"]):
        return f"You have {totals['total']} and the enemy has {totals['enemy_total']}."
    if battle:
        return f"You are battling {battle['enemy']}."
    if spin:
        return f"You have {_sum(spin['value'], spin['energon'])} to move."
    return "It's your turn."
