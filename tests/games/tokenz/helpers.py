import playmat
from playmat.core.state import draw_outcome


def card(name, attack=1, defense=1, treasures=1, count=1, **specials):
    blank = dict.fromkeys(
        ["attack_specials", "attack_effect", "defense_specials", "defense_effect"]
    )
    numbers = {"attack": attack, "defense": defense, "treasures": treasures, "count": count}
    return {"name": name, **numbers, **blank, **specials}


def play(state, *actions):
    """The events of some actions. A number is a roll."""
    names = [f"roll {action}" if isinstance(action, int) else action for action in actions]
    return [event for name in names for event in state.narrate(name)]


def dealt(first=None, second=None, size=20, **options):
    """Seat 0 holds the first card, seat 1 the second, and every other card is a Pawn."""
    cards = [first or card("A"), second or card("B"), card("Pawn", count=size - 2)]
    state = playmat.load("tokenz", cards=cards, **options).new_state()
    play(state, f"draw {cards[0]['name']}", f"draw {cards[1]['name']}", *["draw Pawn"] * 8)
    return state


def started(first=None, second=None, size=20):
    """As dealt, and seat 0 is to attack."""
    state = dealt(first, second, size)
    play(state, 9, 2, "attack")
    return state


def battle(first=None, second=None):
    """A attacks B, and it is time to roll."""
    state = started(first, second)
    play(state, "play A", "play B")
    return state


PAWNS = ("play Pawn", "play Pawn")
PAWNS_TIE = (*PAWNS, 3, 3)


def public(state, fact):
    return [player[fact] for player in state.view(None)["players"]]


def random_action(state, rng):
    if state.to_act is playmat.CHANCE:
        return draw_outcome(state, rng)
    return rng.choice(state.legal_actions())


def random_game(game, rng):
    """The one state after each step of a game, with the events of that step."""
    state = game.new_state()
    while not state.is_over:
        yield state, state.narrate(random_action(state, rng))
