"""`melee [ID]` and `no-melee [ID]`: defensive fire, the roll and its result (B8.2 to B8.9)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from chargeline.bataille import hexes
from chargeline.bataille.actions.casualties import hit_leaders
from chargeline.bataille.actions.fire import Shot
from chargeline.bataille.actions.retreat import DISORDER_HEXES, ROUT_HEXES, Retreat
from chargeline.bataille.battle import effects, melees, notation
from chargeline.bataille.battle.morale import MoraleCheck
from chargeline.bataille.battle.tasks import Action, Roll, Task, shown_roll
from chargeline.bataille.battle.working_state import Battle
from chargeline.bataille.charts.results import Effect, Result
from chargeline.bataille.facing import side_of
from chargeline.bataille.ground import Barred
from chargeline.bataille.hexes import Hex
from chargeline.bataille.melee import Assault, Force, assault
from chargeline.bataille.movement import pose_of
from chargeline.bataille.stacks import Stack, hexes_of, ids
from chargeline.bataille.turn import Attack, Ids
from chargeline.core.data import Json
from chargeline.core.errors import OutOfTurn
from chargeline.core.machine import Offer
from chargeline.core.steps import Step

# The unmodified rolls that hit an attacking leader, and a defending one (B10.5).
_HITS_ATTACKER, _HITS_DEFENDER = 12, 64


@dataclass(frozen=True, slots=True)
class Fight(Action):
    """Fight the first melee due in which this unit attacks, or else defends.

    With no unit, it is the first melee of all.
    """

    verb = "melee"

    unit: str | None = None

    @classmethod
    def parse(cls, battle: Battle, step: Step) -> Self:
        if len(step.words) > 1:
            raise step.malformed(f"{cls.verb} [ID]")
        return cls(*ids(notation.units(battle, step.words)))

    def words(self, battle: Battle) -> Ids:
        return (self.unit,) if self.unit else ()

    def by(self, battle: Battle) -> Ids:
        return ids(battle.in_play(self.attack(battle).attackers))

    def describe(self, battle: Battle) -> Offer:
        return self.offer(battle, target=battle.stack(self.attack(battle).defenders)[0].id)

    def attack(self, battle: Battle) -> Attack:
        return self._attacks(battle)[0]

    def _attacks(self, battle: Battle) -> Sequence[Attack]:
        unit, due = self.unit, battle.melees
        made = [attack for attack in due if unit is None or unit in attack.attackers]
        if found := made or [one for one in due if unit in ids(battle.stack(one.defenders))]:
            return found
        if unit:
            raise OutOfTurn(None, "bataille.melee.none-for", (unit,), {"units": (unit,)})
        raise OutOfTurn(None, "bataille.melee.none")

    def take(self, battle: Battle) -> bool:
        if battle.agenda:
            return False
        defenders = battle.stack(self.attack(battle).defenders)
        joined = [one for one in battle.melees if battle.stack(one.defenders) == defenders]
        attackers = ids(unit for one in joined for unit in battle.in_play(one.attackers))
        battle.rule("B3.12", "bataille.melee.begins", attackers, enemy=ids(defenders))
        if len(joined) > 1:
            battle.rule("B8.9", "bataille.melee.joint", attackers, enemy=ids(defenders))
        battle.push(Melee(tuple([one.number for one in joined])))
        if not battle.so_far.fired.isdisjoint(product(ids(defenders), attackers)):
            battle.rule("B9.3", "bataille.fire.has-fired", ids(defenders))
        elif defenders[0].arm != "cavalry":
            for riders in (battle.in_play(one.attackers) for one in joined):
                if side_of(defenders[0], hexes_of(riders)) == "front":
                    battle.push(Shot("B8.2", ids(defenders), ids(riders)))
                    break
        return True


class NoMelee(Fight):
    __slots__ = ()
    verb = "no-melee"

    def attack(self, battle: Battle) -> Attack:
        return min(self._attacks(battle), key=lambda attack: not attack.optional)

    def take(self, battle: Battle) -> bool:
        if battle.agenda:
            return False
        if not (attack := self.attack(battle)).optional:
            barred = Barred(attack.rule, "bataille.melee.not-optional")
            raise battle.refusal(barred, battle.in_play(attack.attackers)[0])
        melees.decline(battle, attack)
        return True


@dataclass(frozen=True, slots=True)
class Melee(Roll):
    """The roll of a melee, for the attacks with these `numbers`, all on one defender."""

    purpose = "melee"

    numbers: tuple[int, ...]

    def waits(self, battle: Battle) -> bool:
        return bool(self._attacks(battle))

    def about(self, battle: Battle) -> Ids:
        ours, theirs = self._sides(battle)
        return ids((*ours, *theirs))

    def reader(self, battle: Battle) -> Callable[[int], Result]:
        return self.weigh(battle).result

    def target(self, battle: Battle) -> str:
        return self._sides(battle)[1][0].id

    def leaders_hit(self, battle: Battle, roll: int) -> Ids:
        if _HITS_ATTACKER < roll < _HITS_DEFENDER:
            return ()
        return battle.leaders_with(self._sides(battle)[roll >= _HITS_DEFENDER])

    def _sides(self, battle: Battle) -> tuple[Stack, Stack]:
        attacks = self._attacks(battle)
        return _attackers(battle, attacks), battle.stack(attacks[0].defenders)

    def weigh(self, battle: Battle) -> Assault:
        attacks = self._attacks(battle)
        forces = [_force(battle.in_play(one.attackers), one, True) for one in attacks]
        holding = _force(battle.stack(attacks[0].defenders), attacks[0], False)
        return assault(battle.position, forces, holding)

    def announce(self, battle: Battle, roll: int) -> None:
        _tell(battle, self._attacks(battle), self.weigh(battle), roll)

    def apply(self, battle: Battle, roll: int, result: Result) -> None:
        attacks = self._attacks(battle)
        (ours, theirs), hit = self._sides(battle), self.leaders_hit(battle, roll)
        battle.melees = tuple([one for one in battle.melees if one.number not in self.numbers])
        origin = attacks[0].came_from or hexes_of(battle.in_play(attacks[0].attackers))
        after = Aftermath(
            attacks, ids(theirs), origin, hexes_of(theirs), result.attacker, result.defender
        )
        _wear_out(battle, (*ours, *theirs))
        effects.lose(battle, ids(ours), result.attacker.loss)
        effects.lose(battle, ids(theirs), result.defender.loss)
        battle.push(after)
        own, enemy = (theirs, ours) if roll >= _HITS_DEFENDER else (ours, theirs)
        for leader in reversed(hit):
            his = ids(unit for unit in own if battle.leader(leader).at in unit.at)
            hit_leaders(battle, (leader,), his, enemy, by_fire=False)

    def _attacks(self, battle: Battle) -> tuple[Attack, ...]:
        return tuple([attack for attack in battle.melees if attack.number in self.numbers])


@dataclass(frozen=True, slots=True)
class Aftermath(MoraleCheck):
    """A melee's starred morale checks, and then its result.

    `origin` is where the attackers fought from, and `held` is where the defenders stood.
    """

    attacks: tuple[Attack, ...]
    defenders: Ids
    origin: tuple[Hex, ...]
    held: tuple[Hex, ...]
    ours: Effect
    theirs: Effect

    def waits(self, battle: Battle) -> bool:
        return bool(self.about(battle))

    def about(self, battle: Battle) -> Ids:
        if self.ours.check and (attackers := _attackers(battle, self.attacks)):
            return ids(attackers)
        return ids(battle.in_play(self.defenders)) if self.theirs.check else ()

    def target(self, battle: Battle) -> str:
        return self.defenders[0]

    def apply(self, battle: Battle, roll: int, passed: bool) -> None:
        effect = Effect() if passed else Effect("disorder")
        defends = self.about(battle)[0] in self.defenders
        battle.push(replace(self, theirs=effect) if defends else replace(self, ours=effect))

    def run(self, battle: Battle) -> None:
        retreats: list[Task] = []
        length = _suffer(battle, _attackers(battle, self.attacks), self.ours, self.held, False)
        for attack in self.attacks:
            if length:
                leaders = melees.leaders_of(battle, attack, self.attacks)
                retreats.append(
                    Retreat(attack.attackers, leaders, self.held, length, attack.came_from)
                )
            elif attack.came_from:
                _go_back(battle, attack)
        first = () if length else battle.in_play(self.attacks[0].attackers)
        origin = hexes_of(first) or self.origin
        defenders = battle.in_play(self.defenders)
        leaders = battle.leaders_with(defenders)
        if length := _suffer(battle, defenders, self.theirs, origin, True):
            retreats.append(Retreat(self.defenders, leaders, origin, length))
        unrecalled = [
            unit for attack in self.attacks if attack.unrecalled for unit in attack.attackers
        ]
        battle.push(*retreats, MeleeEnds(tuple(unrecalled)))


@dataclass(frozen=True, slots=True)
class MeleeEnds(Task):
    """The melee is over. Cavalry that was never recalled now routs (B4.6)."""

    unrecalled: Ids

    def run(self, battle: Battle) -> None:
        melees.rout_unrecalled(battle, self.unrecalled)
        melees.lapse(battle)


def _attackers(battle: Battle, attacks: Sequence[Attack]) -> Stack:
    return battle.in_play([unit for attack in attacks for unit in attack.attackers])


def _force(stack: Stack, attack: Attack, attacks: bool) -> Force:
    was = dict(attack.before)
    readiness = tuple([was.get(unit.id, unit.readiness) for unit in stack])
    bonus, unrecalled = attacks and attack.bonus, attacks and attack.unrecalled
    return Force(stack, readiness, bonus, attack.countercharged, unrecalled)


def _wear_out(battle: Battle, fighters: Stack) -> None:
    """Drop all cavalry one step of readiness. Any that charged is tired already (B8.8)."""
    battle.exert(ids(fighters))
    for unit in fighters:
        if unit.arm == "cavalry" and unit.readiness != "exhausted":
            readiness = "tired" if unit.readiness == "fresh" else "exhausted"
            battle.change(unit.id, readiness=readiness)
            battle.rule("B8.8", "bataille.melee.worn", (unit.id,), readiness=readiness)


def _suffer(
    battle: Battle, stack: Stack, effect: Effect, enemy: tuple[Hex, ...], defends: bool
) -> int:
    """Apply a result to one side, and say how far it must retreat (B8.6, B8.7)."""
    if not stack or effect.effect is None:
        return 0
    first, units = stack[0], ids(stack)
    swept = defends and effect.effect == "rout"
    if effect.effect == "surrender" or (swept and first.order == "routed"):
        effects.surrender(battle, units)
        battle.rule("B8.6", "bataille.melee.surrenders", units)
        return 0
    if swept and first.formation == "unlimbered":
        battle.rule("B8.7", "bataille.melee.guns-taken", units)
        for unit in stack:
            if unit.arm == "artillery":
                effects.eliminate(battle, unit.id)
        if not (units := ids(battle.in_play(units))):
            return 0
    routs = effect.effect == "rout" or first.arm == "cavalry" or first.order != "good"
    if effect.effect == "disorder":
        battle.rule("B0.3", "bataille.check.routs" if routs else "bataille.check.disordered", units)
    if not routs and first.formation in ("square", "unlimbered"):
        effects.disorder_in_place(battle, stack, enemy)
        battle.rule("B8.7", "bataille.melee.holds-its-ground", units)
        length = 0
    else:
        effects.set_order(battle, units, "routed" if routs else "disordered")
        length = ROUT_HEXES if routs else DISORDER_HEXES
        code = "bataille.melee.routed" if routs else "bataille.melee.thrown-back"
        battle.rule("B8.7", code, units, hexes=length)
    effects.lose(battle, units, 1)
    return length


def _go_back(battle: Battle, attack: Attack) -> None:
    """Cavalry leaves the square's hex (B8.7)."""
    riders = battle.in_play(attack.attackers)
    if not riders:
        return
    ground, back = battle.setup.ground(battle, attack.attackers), attack.came_from
    if any(map(ground.has_enemy, back)):
        around = hexes.neighbours(riders[0].at[0])
        back = tuple([at for at in around if ground.is_clear(at) and at not in ground.held][:1])
    if not back:
        effects.surrender(battle, ids(riders))
        battle.rule("B8.7", "bataille.melee.cut-off", ids(riders))
        return
    path = battle.spell((riders[0].at[0], back[0]))
    battle.place(ids(riders), attack.leader, pose_of(riders[0])._replace(at=back))
    battle.rule("B8.7", "bataille.melee.goes-back", ids(riders), hex=battle.spell(back), path=path)


def _tell(battle: Battle, attacks: Sequence[Attack], weighed: Assault, roll: int) -> None:
    ours, theirs = ids(_attackers(battle, attacks)), ids(battle.stack(attacks[0].defenders))
    result = weighed.result(roll).text
    for attack in attacks:
        fought = {"attacker": battle.in_play(attack.attackers)[0].id, "defender": theirs[0]}
        battle.report_charge(
            attack.number, {"melee": {**fought, "column": weighed.column, "result": result}}
        )
    for value in (*weighed.attackers, *weighed.defenders):
        unit = battle.unit(value.unit)
        if unit.increments != unit.full:
            data: Json = {"left": unit.increments, "full": unit.full, "printed": unit.melee}
            battle.rule("B0.9", "bataille.melee.shrunk", (unit.id,), value=value.base, **data)
        data = {"working": value.message(), "value": value.total, "factors": [*value.factors]}
        battle.rule("B8.3", "bataille.melee.value", (unit.id,), **data)
        if "unrecalled" in value.factors:
            battle.rule("B10.4", "bataille.melee.unrecalled", (unit.id,))
        if value.lance:
            battle.rule("B8.4", "bataille.melee.lances", (unit.id,), lance=value.lance)
    ratio = {"attack": weighed.attack, "defence": weighed.defence, "column": weighed.column}
    battle.rule("B8.5", "bataille.melee.ratio", ours, enemy=theirs, **ratio)
    numbers = {**shown_roll(battle, roll, weighed.mods), **battle.basis("melee")}
    code = "bataille.melee.no-effect" if result == "-" else "bataille.melee.result"
    battle.rule("B8.6", code, ours, enemy=theirs, column=weighed.column, result=result, **numbers)
