"""One battle, in the order of CCG-21, from the attack to the totals."""

from collections.abc import Callable, Sequence

from playmat.core.state import PASS
from playmat.games.ccg.rules import casualties, plays, sharing
from playmat.games.ccg.rules.arithmetic import OVERKILL, Fate, Fighter, attack_of, clash
from playmat.games.ccg.rules.pieces import ATTACKED, BLOCKED, DISABLED, Piece
from playmat.games.ccg.rules.position import Battle, Choices, Step, Table
from playmat.games.ccg.rules.stats import can_attack, fighters
from playmat.games.ccg.rules.targets import with_parts
from playmat.games.ccg.rules.triggers import fire_with_equipment
from playmat.games.ccg.rules.units import unit_of, units
from playmat.games.ccg.rules.vocabulary import Trigger


def why_not_fight(table: Table, unit: Sequence[Piece], role: int) -> str | None:
    """CCG-20, CCG-28, CCG-30, CCG-34. The role is `ATTACKED` or `BLOCKED`."""
    for piece in unit:
        if piece.did & role:
            return "Each character attacks once and blocks once a turn."
        if piece.healing:
            return "A healing character cannot fight."
        if piece.key == table.location:
            return "A Base does not fight while it is the location."
    if role == ATTACKED and unit[0].mode and not any(map(can_attack, unit)):
        return "A transformed unit needs Rundown or a Transformed Attack to attack."
    return None


def _unit_choices(
    table: Table, seat: int, role: int, verb: str, step: Callable[..., None]
) -> Choices:
    return {
        f"{verb} {unit[0].label}": (step, unit[0].key)
        for unit in units(table, table.standing(seat))
        if not why_not_fight(table, unit, role)
    }


def attack_choices(table: Table) -> Choices:
    return _unit_choices(table, table.active, ATTACKED, "attack", _choose_defender)


def _choose_defender(table: Table, key: str) -> None:
    """CCG-20: each attack is against a named opponent."""
    choices: Choices = {
        f"player {seat + 1}": (_declare, key, seat) for seat in table.opponents(table.active)
    }
    table.offer(table.active, "defender", choices, piece=key)


def _send(table: Table, key: str, role: int, trigger: Trigger) -> tuple[str, ...]:
    unit = unit_of(table, table.pieces[key])
    for piece in unit:
        piece.did |= role
    fire_with_equipment(table, trigger, unit)
    return tuple([piece.key for piece in unit])


def _declare(table: Table, key: str, defender: int) -> None:
    table.then((_defend,), (_respond, True, 0), (_strike,), (_end,))
    attackers = _send(table, key, ATTACKED, Trigger.ATTACKS)
    table.battle = Battle(table.active, defender, attackers)
    table.tell("attacked", seat=table.active, defender=defender, unit=[*attackers])


def _going_on(table: Table) -> Battle | None:
    """CCG-32: the battle is over if every attacker has fallen. So too if the defender has lost."""
    battle = table.battle
    if battle and battle.attackers and not table.players[battle.defender].lost_by:
        return battle
    return None


def _defend(table: Table) -> None:
    """The defender may play events, then blocks or not."""
    if battle := _going_on(table):
        seat = battle.defender
        choices = _unit_choices(table, seat, BLOCKED, "block", _block)
        if choices or plays.might_play(table, seat):
            for action, play in plays.card_choices(table, seat).items():
                choices[action] = (_play_before_blocking, play)
            choices[PASS] = (_let_through, seat)
            table.ask(seat, "block", choices)
        else:
            _let_through(table, seat)


def _play_before_blocking(table: Table, play: Step) -> None:
    table.then(play, (_defend,))


def _let_through(table: Table, seat: int) -> None:
    table.tell("unblocked", seat=seat)


def _block(table: Table, key: str) -> None:
    if battle := table.battle:
        blockers = _send(table, key, BLOCKED, Trigger.BLOCKS)
        table.battle = Battle(battle.attacker, battle.defender, battle.attackers, blockers, True)
        table.tell("blocked", seat=battle.defender, unit=[*blockers])


def _respond(table: Table, attacking: bool, passes: int) -> None:
    """The two alternate, a card or an ability at a time, until both pass in a row."""
    battle = _going_on(table)
    if battle is None or passes == 2:
        return
    seat = battle.attacker if attacking else battle.defender
    abilities = plays.ability_choices(table) if attacking else {}
    passing = (_respond, not attacking, passes + 1)
    if abilities or plays.might_play(table, seat):
        choices = {**plays.card_choices(table, seat), **abilities, PASS: passing}
        table.ask(seat, "respond", choices, (_respond, not attacking, 0), last=passes == 1)
    else:
        table.then(passing)


def sides(table: Table, battle: Battle) -> tuple[list[Fighter], list[Fighter]]:
    both = fighters(table, [table.pieces[key] for key in battle.attackers + battle.blockers])
    return both[: len(battle.attackers)], both[len(battle.attackers) :]


def _strike(table: Table) -> None:
    """CCG-32: both sides' spies strike, the attacker's first. Unblocked, they do nothing."""
    if battle := _going_on(table):
        attackers, blockers = sides(table, battle)
        spies = [each.key for each in attackers + blockers if each.sneak_attack and blockers]
        if spies:
            table.then(*[(_choose_victim, key) for key in spies], (_total,))
        else:
            _settle(table, battle, attackers, blockers)
    else:
        table.tell("called_off", seat=table.active)


def _choose_victim(table: Table, key: str) -> None:
    battle = _going_on(table)
    if battle is None or key not in battle.attackers + battle.blockers:
        return
    spy = table.pieces[key]
    enemies = battle.blockers if key in battle.attackers else battle.attackers
    if damage := fighters(table, [spy])[0].sneak_attack:
        choices: Choices = {
            f"target {victim.key}": (_sneak, key, victim.key, damage)
            for victim in with_parts(table, [table.pieces[each] for each in enemies])
        }
        table.offer(spy.seat, "sneak attack", choices, piece=key, amount=damage)


def _sneak(table: Table, key: str, victim: str, damage: int) -> None:
    spy = table.pieces[key]
    table.tell("sneaked", seat=spy.seat, piece=key, target=victim, amount=damage)
    casualties.deal_damage(table, spy.seat, spy.spec.name, damage, [table.pieces[victim]])


def _total(table: Table) -> None:
    if battle := _going_on(table):
        _settle(table, battle, *sides(table, battle))
    else:
        table.tell("called_off", seat=table.active)


def _settle(
    table: Table, battle: Battle, attackers: list[Fighter], blockers: list[Fighter]
) -> None:
    """CCG-20, CCG-32: with no blocker standing, the whole attack goes to the player."""
    if blockers:
        sharing.begin(table, battle, clash(attackers, blockers, table.setup.rules.battle))
    else:
        rundown = 0 if battle.blocked else sum(one.strength for one in attackers if one.runs_down)
        table.then((_choose_quarry, battle, attack_of(attackers), rundown))


def _choose_quarry(table: Table, battle: Battle, attack: int, rundown: int) -> None:
    """CCG-31: unblocked Rundown of 20 may destroy a disabled character instead."""
    choices: Choices = {f"player {battle.defender + 1}": (_hit_player, battle, attack)}
    if rundown >= OVERKILL:
        for key, piece in table.pieces.items():
            if piece.place is DISABLED and piece.seat == battle.defender:
                choices[f"target {key}"] = (_run_down, battle, key, rundown)
    table.offer(battle.attacker, "rundown", choices, attack=attack, rundown=rundown)


def _hit_player(table: Table, battle: Battle, attack: int) -> None:
    table.tell(
        "hit", seat=battle.attacker, defender=battle.defender, attack=attack, blocked=battle.blocked
    )
    casualties.lose_hit_points(table, {battle.defender: attack}, "attack")


def _run_down(table: Table, battle: Battle, key: str, rundown: int) -> None:
    table.tell("ran_down", seat=battle.attacker, target=key, rundown=rundown)
    casualties.topple(table, [(table.pieces[key], Fate.DESTROYED, battle.attacker)])


def _end(table: Table) -> None:
    table.battle = None
