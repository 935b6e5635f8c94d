"""Small sets with known faults, or with none."""

SOLDIERS = [f"Soldier {letter}" for letter in "ABCDEFG"]


def robot(name, cost=3, strength=6, endurance=4, **more):
    numbers = {"cost": cost, "strength": strength, "endurance": endurance}
    return {"name": name, "type": "Character", "repair": 9, **numbers, **more}


CCG_CARDS = [
    *map(robot, SOLDIERS),
    robot("Titan", cost=1, strength=13, endurance=11),
    robot("Statue", cost=90),
    robot("Traitor", faction="Decepticon"),
    robot("Patriot", faction="Autobot"),
    robot("Left", text="Form Gestalt: Giant, left half."),
    robot("Right", text="Form Gestalt: Giant, right half."),
    robot("Giant", 0, 30, 30, traits="Gestalt", text='Combines: "Left" and "Right".'),
    {
        "name": "Mine",
        "type": "Resource",
        "traits": "Basic",
        "text": "Yields 2 energon. Capacity +4.",
    },
]


def deck(title, *specials):
    """Forty cards, in which each special one takes the place of a soldier."""
    names = [*specials, *SOLDIERS][: len(SOLDIERS)]
    return {"title": title, "cards": {**dict.fromkeys(names, 4), "Mine": 12}}


def ccg(*decks):
    return {"game": "ccg", "options": {"cards": CCG_CARDS, "decks": list(decks)}, "seed": 1}


def token(name, strength=6):
    blanks = dict.fromkeys(
        ["attack_specials", "attack_effect", "defense_specials", "defense_effect"], ""
    )
    return {"name": name, "attack": strength, "defense": strength, "treasures": 1, **blanks}


def tokenz(*specials):
    """Twelve cards that are all alike, but for these."""
    cards = [*specials, *(token(f"Clock {number}") for number in range(12))][:12]
    return {"game": "tokenz", "options": {"cards": cards}, "seed": 1}


def race(tower=12, mark=2):
    board = {
        "spinners": {"autobot": [2, 3, 4], "enemy": [1, 2]},
        "power_cards": {"Energon +1": 8, "Ratchet Helps": 1},
        "location": [{"name": "Gate", "space": 4, "battle_cards": [0, 0, 0]}],
        "megatron": {"space": tower, "mark": mark},
    }
    return {"game": "race", "options": {"board": board}, "seed": 1}
