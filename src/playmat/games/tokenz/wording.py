from collections.abc import Callable

from playmat.core.events import Event, Facts
from playmat.core.state import Action, View
from playmat.core.text import counted, listed
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE
from playmat.games.tokenz.rules.state import CHOOSE_ROLE, DRAW, LAY, ROLL
from playmat.sdk.wording import Wording

_VERBS = {ATTACK: "attack", DEFENSE: "defend"}
_ROLE_HELP = {
    "attack": "You lay your card first.",
    "defend": "You see the attacker's card before you pick yours.",
}
_AFTER_A_TIE = {
    LAY: "each lays another card",
    DRAW: "the hands are empty, so each draws a card to lay",
    ROLL: "no cards are left, so the same two fight again",
}


class TokenZWording(Wording):
    def event(self, event: Event) -> str:
        sentences: dict[str, Callable[[Facts], str]] = {
            "drew": self._drew,
            "dealt": lambda facts: f"Each player is dealt {facts['each']} cards.",
            "set aside": lambda _: "The pile's odd last card is set aside, and scores for nobody.",
            "rolled for role": lambda facts: f"{self._who(facts)} rolls {facts['roll']}.",
            "rolled level": lambda facts: f"Both rolled {facts['roll']}, so they roll again.",
            "chose role": self._chose_role,
            "laid": self._laid,
            "rolled": self._rolled,
            "special": self._special,
            "tied": self._tied,
            "collected": self._collected,
            "counted": self._counted,
        }
        sentence = sentences.get(event.kind)
        return sentence(event.facts) if sentence else super().event(event)

    def prompt(self, view: View, seat: int) -> str:
        if view["phase"] == CHOOSE_ROLE:
            return "You rolled higher. Will you attack or defend first?"
        if view["attacker"] == seat:
            return "Play a card to attack with."
        card = view["players"][1 - seat]["laid"][-1]
        return f"Play a card to defend against {card['name']}, which attacks at {card[ATTACK]}x."

    def action(self, view: View, action: Action) -> str:
        if action in _ROLE_HELP:
            return _ROLE_HELP[action]
        role = ATTACK if view["attacker"] == view["seat"] else DEFENSE
        for card in view["hand"] or ():
            if action == f"play {card['name']}":
                return f"{role.capitalize()} {card[role]}x, {_treasures(card['treasures'])}."
        return ""

    def _who(self, facts: Facts) -> str:
        seat: int = facts["seat"]
        return self.names[seat]

    def _drew(self, facts: Facts) -> str:
        return "" if facts["dealt"] else f"{self._who(facts)} draws {facts.get('card', 'a card')}."

    def _chose_role(self, facts: Facts) -> str:
        return f"{self._who(facts)} rolled higher, and chooses to {_VERBS[facts['role']]} first."

    def _laid(self, facts: Facts) -> str:
        card, role = facts["card"], facts["role"]
        worth = f"{card[role]}x, {_treasures(card['treasures'])}"
        return f"{self._who(facts)} {_VERBS[role]}s with {card['name']} ({worth})."

    def _rolled(self, facts: Facts) -> str:
        return f"{self._who(facts)} rolls {facts['roll']}: {_product(facts)}."

    def _special(self, facts: Facts) -> str:
        total, new_total = facts["total"], facts["new_total"]
        result = f", which makes {new_total}" if new_total != total else ""
        return (
            f"{self._who(facts)}'s {_product(facts)} loses to {facts['against']}, "
            f"but {total} is a special: {facts['effect']}{result}."
        )

    def _tied(self, facts: Facts) -> str:
        return (
            f"Both have {facts['total']}: a tie. The roles swap and "
            f"{self.names[facts['attacker']]} attacks; {_AFTER_A_TIE[facts['then']]}."
        )

    def _collected(self, facts: Facts) -> str:
        total, against = facts["total"], facts["against"]
        why = f"{total} beats {against}" if total > against else "The special wins the battle"
        return (
            f"{why}. {self._who(facts)} collects {listed(facts['cards'])}: "
            f"{_treasures(facts['treasures'])}, making {facts['score']}."
        )

    def _counted(self, facts: Facts) -> str:
        scores = zip(self.names, facts["treasures"], strict=True)
        return f"All cards are played. {listed(f'{who} has {_treasures(n)}' for who, n in scores)}."


def _product(facts: Facts) -> str:
    return f"{facts['strength']} x {facts['roll']} = {facts['total']}"


def _treasures(number: int) -> str:
    return counted(number, "Treasure")
