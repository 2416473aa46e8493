"""Fighting a melee: defensive fire, the roll, and what comes of it (B8.2, B8.6 to B8.9)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from chargeline.bataille import hexes, wording
from chargeline.bataille.charts.results import Blow, Result
from chargeline.bataille.facing import side_of
from chargeline.bataille.ground import Bar
from chargeline.bataille.melee import Assault, Force, assault
from chargeline.bataille.movement import pose_of
from chargeline.bataille.position import Hex
from chargeline.bataille.referee import due, harm
from chargeline.bataille.referee.charge import Attack, Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.retreat import DISORDER_HEXES, ROUT_HEXES, Retreat
from chargeline.bataille.referee.shots import Shot
from chargeline.bataille.referee.tasks import Roll, Task
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.core.rulings import Json


def attacks_of(desk: Desk, unit: str | None) -> list[Attack]:
    """The attacks due that this unit makes, or else those that it faces. With no unit, all."""
    if unit is None:
        return list(desk.melees)
    made = [attack for attack in desk.melees if unit in attack.attackers]
    return made or [one for one in desk.melees if unit in ids(desk.stack(one.defenders))]


def begin(desk: Desk, attack: Attack) -> None:
    defenders = desk.stack(attack.defenders)
    joined = [one for one in desk.melees if desk.stack(one.defenders) == defenders]
    attackers = ids(unit for one in joined for unit in desk.living(one.attackers))
    desk.rule("B3.12", "bataille.melee.begins", attackers, enemy=ids(defenders))
    if len(joined) > 1:
        desk.rule("B8.9", "bataille.melee.joint", attackers, enemy=ids(defenders))
    desk.push(Melee(tuple([one.number for one in joined])))
    if defenders[0].arm == "cavalry":
        return
    for one in joined:
        riders = desk.living(one.attackers)
        if side_of(defenders[0], hexes_of(riders)) == "front":
            desk.push(Shot("B8.2", ids(defenders), ids(riders)))
            break


def decline(desk: Desk, attack: Attack) -> None:
    if not attack.optional:
        bar = Bar(attack.rule, "bataille.melee.not-optional")
        raise wording.refusal(bar, desk.position, desk.living(attack.attackers)[0])
    due.strike_out(desk, attack)
    desk.rule(attack.rule, "bataille.melee.declined", attack.attackers, enemy=attack.defenders)


@dataclass(frozen=True, slots=True)
class Melee(Roll):
    """The attacks of these charges, against one defender."""

    purpose = "melee"

    numbers: tuple[int, ...]

    def waits(self, desk: Desk) -> bool:
        return bool(self._attacks(desk))

    def about(self, desk: Desk) -> Ids:
        attacks = self._attacks(desk)
        return ids((*_attackers(desk, attacks), *desk.stack(attacks[0].defenders)))

    def reader(self, desk: Desk) -> Callable[[int], Result]:
        return self.weigh(desk).result

    def weigh(self, desk: Desk) -> Assault:
        attacks = self._attacks(desk)
        forces = [_force(desk.living(one.attackers), one, one.bonus) for one in attacks]
        holding = _force(desk.stack(attacks[0].defenders), attacks[0], False)
        return assault(desk.position, forces, holding)

    def apply(self, desk: Desk, roll: int) -> None:
        weighed = self.weigh(desk)
        _tell(desk, self._attacks(desk), weighed, roll)
        self.apply_as_read(desk, roll, weighed.result(roll))

    def apply_as_read(self, desk: Desk, roll: int, meaning: Result) -> None:
        attacks, result = self._attacks(desk), meaning
        ours, theirs = _attackers(desk, attacks), desk.stack(attacks[0].defenders)
        desk.melees = tuple([one for one in desk.melees if one.number not in self.numbers])
        origin = attacks[0].came_from or hexes_of(desk.living(attacks[0].attackers))
        after = Aftermath(
            attacks, ids(theirs), origin, hexes_of(theirs), result.attacker, result.defender
        )
        _wear_out(desk, (*ours, *theirs))
        harm.lose(desk, ids(ours), result.attacker.loss)
        harm.lose(desk, ids(theirs), result.defender.loss)
        desk.push(after)

    def _attacks(self, desk: Desk) -> tuple[Attack, ...]:
        return tuple([attack for attack in desk.melees if attack.number in self.numbers])


@dataclass(frozen=True, slots=True)
class Aftermath(Roll):
    """Any starred checks, and then the result. `origin` and `held` are where each side fought."""

    purpose = "morale"

    attacks: tuple[Attack, ...]
    defenders: Ids
    origin: tuple[Hex, ...]
    held: tuple[Hex, ...]
    ours: Blow
    theirs: Blow

    def waits(self, desk: Desk) -> bool:
        return bool(self.about(desk))

    def about(self, desk: Desk) -> Ids:
        if self.ours.check and (attackers := _attackers(desk, self.attacks)):
            return ids(attackers)
        return ids(desk.living(self.defenders)) if self.theirs.check else ()

    def reader(self, desk: Desk) -> Callable[[int], bool]:
        return harm.check_reader(desk, self.about(desk))

    def apply(self, desk: Desk, roll: int) -> None:
        units = self.about(desk)
        blow = Blow() if harm.take_check(desk, units, roll) else Blow("disorder")
        defends = units[0] in self.defenders
        desk.push(replace(self, theirs=blow) if defends else replace(self, ours=blow))

    def run(self, desk: Desk) -> None:
        retreats: list[Task] = []
        length = _suffer(desk, _attackers(desk, self.attacks), self.ours, self.held, False)
        for attack in self.attacks:
            if length:
                leaders = due.leaders_of(desk, attack, self.attacks)
                retreats.append(
                    Retreat(attack.attackers, leaders, self.held, length, attack.came_from)
                )
            elif attack.came_from:
                _go_back(desk, attack)
        first = () if length else desk.living(self.attacks[0].attackers)
        origin = hexes_of(first) or self.origin
        defenders = desk.living(self.defenders)
        leaders = desk.leaders_with(defenders)
        if length := _suffer(desk, defenders, self.theirs, origin, True):
            retreats.append(Retreat(self.defenders, leaders, origin, length))
        headlong = [unit for attack in self.attacks if attack.headlong for unit in attack.attackers]
        desk.push(*retreats, Dust(tuple(headlong)))


@dataclass(frozen=True, slots=True)
class Dust(Task):
    """The melee is over. Cavalry that was never recalled now routs (B4.6)."""

    headlong: Ids

    def run(self, desk: Desk) -> None:
        due.scatter(desk, self.headlong)
        due.lapse(desk)


def _attackers(desk: Desk, attacks: Sequence[Attack]) -> Stack:
    return desk.living([unit for attack in attacks for unit in attack.attackers])


def _force(stack: Stack, attack: Attack, bonus: bool) -> Force:
    was = dict(attack.before)
    readiness = tuple([was.get(unit.id, unit.readiness) for unit in stack])
    return Force(stack, readiness, bonus, attack.countercharged)


def _wear_out(desk: Desk, fighters: Stack) -> None:
    """Cavalry that charged is tired by now, so all cavalry drops one step (B8.8)."""
    for unit in fighters:
        if unit.arm == "cavalry" and unit.readiness != "exhausted":
            readiness = "tired" if unit.readiness == "fresh" else "exhausted"
            desk.change(unit.id, readiness=readiness)
            desk.rule("B8.8", "bataille.melee.worn", (unit.id,), readiness=readiness)


def _suffer(desk: Desk, stack: Stack, blow: Blow, enemy: tuple[Hex, ...], defends: bool) -> int:
    """Apply a result to one side, and say how far it must retreat (B8.6, B8.7)."""
    if not stack or blow.effect is None:
        return 0
    first, units = stack[0], ids(stack)
    swept = defends and blow.effect == "rout"
    if blow.effect == "surrender" or (swept and first.order == "routed"):
        harm.surrender(desk, units)
        desk.rule("B8.6", "bataille.melee.surrenders", units)
        return 0
    if swept and first.formation == "unlimbered":
        desk.rule("B8.7", "bataille.melee.guns-taken", units)
        for unit in stack:
            if unit.arm == "artillery":
                harm.eliminate(desk, unit.id)
        if not (units := ids(desk.living(units))):
            return 0
    routs = blow.effect == "rout" or first.arm == "cavalry" or first.order != "good"
    if blow.effect == "disorder":
        desk.rule("B0.3", "bataille.check.routs" if routs else "bataille.check.disordered", units)
    if not routs and first.formation in ("square", "unlimbered"):
        harm.disorder_in_place(desk, stack, enemy)
        desk.rule("B8.7", "bataille.melee.holds-its-ground", units)
        length = 0
    else:
        harm.set_order(desk, units, "routed" if routs else "disordered")
        length = ROUT_HEXES if routs else DISORDER_HEXES
        code = "bataille.melee.routed" if routs else "bataille.melee.thrown-back"
        desk.rule("B8.7", code, units, hexes=length)
    harm.lose(desk, units, 1)
    return length


def _go_back(desk: Desk, attack: Attack) -> None:
    """Cavalry leaves the square's hex (B8.7)."""
    riders = desk.living(attack.attackers)
    if not riders:
        return
    ground, back = desk.setup.ground(desk, attack.attackers), attack.came_from
    if any(map(ground.has_enemy, back)):
        around = hexes.neighbours(riders[0].at[0])
        back = tuple([at for at in around if ground.is_clear(at) and at not in ground.held][:1])
    if not back:
        harm.surrender(desk, ids(riders))
        desk.rule("B8.7", "bataille.melee.cut-off", ids(riders))
        return
    path = desk.spell((riders[0].at[0], back[0]))
    desk.place(ids(riders), attack.leader, pose_of(riders[0])._replace(at=back))
    desk.rule("B8.7", "bataille.melee.goes-back", ids(riders), hex=desk.spell(back), path=path)


def _tell(desk: Desk, attacks: Sequence[Attack], weighed: Assault, roll: int) -> None:
    ours, theirs = ids(_attackers(desk, attacks)), ids(desk.stack(attacks[0].defenders))
    result = weighed.result(roll).text
    for attack in attacks:
        fought = {"attacker": desk.living(attack.attackers)[0].id, "defender": theirs[0]}
        desk.note(attack.number, {"melee": {**fought, "column": weighed.column, "result": result}})
    for value in (*weighed.attackers, *weighed.defenders):
        unit = desk.unit(value.unit)
        if unit.increments != unit.full:
            data: Json = {"left": unit.increments, "full": unit.full, "printed": unit.melee}
            desk.rule("B0.9", "bataille.melee.shrunk", (unit.id,), value=value.base, **data)
        data = {"working": value.message(), "value": value.total, "factors": value.factors}
        desk.rule("B8.3", "bataille.melee.value", (unit.id,), **data)
        if value.lance:
            desk.rule("B8.4", "bataille.melee.lances", (unit.id,), lance=value.lance)
    ratio = {"attack": weighed.attack, "defence": weighed.defence, "column": weighed.column}
    desk.rule("B8.5", "bataille.melee.ratio", ours, enemy=theirs, **ratio)
    numbers = {**harm.rolled(desk, roll, weighed.mods), **wording.basis(desk.position, "melee")}
    code = "bataille.melee.no-effect" if result == "-" else "bataille.melee.result"
    desk.rule("B8.6", code, ours, enemy=theirs, column=weighed.column, result=result, **numbers)
