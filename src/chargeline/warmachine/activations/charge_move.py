"""The straight move of a charge or a slam, and its result (W4.8, W5, W11.3, W13.4)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from chargeline.core.agenda import Task
from chargeline.core.copying import replace
from chargeline.core.names import fold
from chargeline.warmachine import marks
from chargeline.warmachine.activations import placement, power_attacks
from chargeline.warmachine.attack import sequence, targeting
from chargeline.warmachine.attack.combat_action import arsenal
from chargeline.warmachine.attack.state import Attack
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.moving.move_area import charge_area, earns_charge_attack
from chargeline.warmachine.moving.movement import charge_move, longest_weapon, run_up
from chargeline.warmachine.moving.speed import Doing
from chargeline.warmachine.play.activation import Activation, Charge, Log, is_trooper
from chargeline.warmachine.play.assumptions import short_by_default
from chargeline.warmachine.play.line_of_sight import explain_sight
from chargeline.warmachine.play.spots import set_down
from chargeline.warmachine.play.state import AbilityWindow, ActivationStage, Play, refuse
from chargeline.warmachine.position import Model, Point, Position, Weapon
from chargeline.warmachine.table.geometry import heading_to
from chargeline.warmachine.table.measuring import distance, in_melee_range, melee_range

# A typed heading that is this near to the direct one is taken for it.
_DEGREES_OF_ROUNDING = 0.01


def declared(play: Play, charger: Model, target: Model) -> None:
    """The rulings on a charge or a slam that is legal. Its move is awaited next."""
    pair, slams = {"model": charger.id, "target": target.id}, play.acting.movement == "slam"
    if slams:
        play.say("W11.3", "warmachine.power.slam-declared", **pair)
    else:
        play.say("W3.5", "warmachine.charge.declared", **pair)
    if len(play.acting.members) > 1:
        play.say("W6.1", "warmachine.units.leads", model=charger.id, unit=charger.unit)
    gap = distance(charger, target)
    play.say("W1.2", "warmachine.charge.gap", marks.gap(charger, target), **pair, gap=gap)
    if len({weapon.range for weapon in charger.weapons}) > 1 and not slams:
        play.say("W1.4", "warmachine.charge.longest", model=charger.id, range=melee_range(charger))
    explain_sight(play, charger, target, "slamming" if slams else "charging")
    record = Charge(charger.id, target.id, charger.at)
    play.update(phase="move", **{"slam" if slams else "charge": record})
    play.push(ChargeMove())


def as_slammer(model: Model) -> Model:
    """A copy whose melee range is the reach of its slam."""
    return replace(model, weapons=(Weapon("slam", range=power_attacks.reach_of(model)),))


def slam_approach(position: Position, model: Model, target: Model) -> Approach:
    area = charge_area(position, model, doing="slamming", target=target)
    return Approach(position, as_slammer(model), target, area)


@dataclass(frozen=True, slots=True)
class ChargeMove(ActivationStage):
    purpose: ClassVar[str] = "move"

    def waits(self, play: Play) -> bool:
        # W4.2: otherwise no heading is left that would bring the target into melee range.
        charger, target = _pair(play)
        return not target.destroyed and melee_range(charger) is not None

    def run(self, play: Play) -> None:
        charger, target = _pair(play)
        play.update_charge(start=charger.at, end=charger.at, result="failed")
        play.update(failed=True)
        play.say("W5.2", "warmachine.charge.void", model=charger.id, target=target.id)
        placement.after_move(play)

    def about(self, play: Play) -> tuple[str, ...]:
        return play.charge.by, play.charge.target


def move(
    play: Play, heading: float | None, inches: float | None, how: str | None, landing: Point | None
) -> None:
    """The step `move`. A move that is interrupted ends at `landing`, and `how` says by what."""
    (charger, target), slams = _pair(play), play.acting.slam is not None
    direct = heading_to(charger.at, target.at)
    if (
        slams
        and heading is not None
        and abs((heading - direct + 180) % 360 - 180) > _DEGREES_OF_ROUNDING
    ):
        proof = marks.line_of_centres(charger, target, charger.at)
        data = {"model": charger.id, "target": target.id, "direct": direct}
        raise refuse("W11.3", "warmachine.power.not-direct", proof, **data)
    heading = direct if heading is None or slams else heading
    doing: Doing = "slamming" if slams else "charging"
    area = charge_area(play.position, play.mover, doing=doing, target=target)
    made = charge_move(play.position, charger, target, heading, inches, bool(landing), area)
    play.rulings += made.rulings
    play.update_charge(
        start=charger.at, end=made.end, advanced=made.advanced, contacts=made.contacts
    )
    play.put(replace(play.mover, at=made.end))
    if landing:
        path = {"from": made.end, "to": landing, "advanced": made.advanced}
        proof = marks.moved(charger, (made.end, landing))
        play.say("W4.8", "warmachine.charge.interrupted", proof, model=charger.id, how=how, **path)
        set_down(play, replace(play.mover, at=landing))
    if _judge(play):
        _judge_run_up(play)
        play.push(*[power_attacks.SlamAttack()] * slams)
    placement.after_move(play, (charger.at, made.end))
    placement.after_contact(play, doing)


def _pair(play: Play) -> tuple[Model, Model]:
    charger = as_slammer(play.mover) if play.acting.slam else play.mover
    return charger, play.model(play.charge.target)


def _judge(play: Play) -> bool:
    (charger, target), activation = _pair(play), play.acting
    gap, reach = distance(charger, target), longest_weapon(charger)
    data = {"model": charger.id, "target": target.id, "gap": gap, "range": reach}
    success = in_melee_range(charger, target)
    play.update_charge(result="success" if success else "failed")
    play.update(failed=not success)
    if success:
        rule, code = (
            ("W11.3", "power.slam-reaches") if activation.slam else ("W5.1", "charge.succeeded")
        )
        play.say(rule, f"warmachine.{code}", marks.in_range(charger, target, reach), **data)
        return True
    rule, code = "W5.2", "warmachine.charge.failed"
    if activation.slam:
        rule, code = "W11.3", "warmachine.power.slam-failed"
    elif activation.interrupts:
        rule, code = "W13.4", "warmachine.charge.failed-out-of-turn"
    play.say(rule, code, marks.out_of_range(charger, target, reach), **data, short=gap - reach)
    if not activation.slam and (note := short_by_default(charger, gap - reach)):
        play.say("W1.4", note.code, **note.data)
    return False


def _judge_run_up(play: Play) -> None:
    charge, charger = play.charge, play.mover
    earned = earns_charge_attack(charge.advanced)
    trooper = is_trooper(charger) and not play.acting.interrupts
    proof = run_up(charge.start, charge.end or charger.at, earned)
    data = {"model": charger.id, "advanced": charge.advanced}
    if play.acting.slam:
        code = "warmachine.power.slam-earned" if earned else "warmachine.power.slam-too-short"
        play.say("W11.3", code, proof, **data)
    elif not earned:
        play.say("W6.5" if trooper else "W5.5", "warmachine.charge.too-short", proof, **data)
    elif trooper:
        charged = placement.charged(play.position, charger)
        play.update(charged=frozenset(charged))
        play.say("W6.5", "warmachine.units.earned", proof, advanced=charge.advanced, others=charged)
    else:
        play.update(charged=frozenset({charge.target}))
        play.say("W5.5", "warmachine.charge.earned", proof, **data, target=charge.target)


def interrupt(play: Play, charger: Model, target: Model, ability: str) -> None:
    """W13.4: a charge outside its own activation. The activation under way waits for it."""
    play.push(_OneAttack(charger.id, ability), Resume(play.activation))
    play.activation = Activation(
        charger.side, (charger.id,), movement="charge", mover=charger.id, interrupts=True
    )
    declared(play, charger, target)
    play.say_not_counted(charger, target)


@dataclass(frozen=True)
class _OneAttack(AbilityWindow):
    """The attack of such a charge. If the player names no weapon, it is the first that reaches."""

    model: str
    ability: str

    def target(self, play: Play) -> str:
        return play.charge.target

    def options(self, play: Play) -> Iterator[tuple[str, ...]]:
        return ((attack.target, attack.arms.id) for attack in self._attacks(play))

    def take(self, play: Play, words: tuple[str, ...]) -> None:
        typed = set(map(fold, words))
        for attack in self._attacks(play):
            if typed <= {fold(attack.target), fold(attack.arms.id)}:
                data = {"model": self.model, "target": attack.target, "weapon": attack.arms.id}
                play.say("W13.4", "warmachine.ability.attacks", **data, ability=self.ability)
                sequence.begin(play, attack)
                return
        known = [" ".join(option) for option in self.options(play)]
        code = "warmachine.ability.which-attack"
        raise refuse("W13.4", code, model=self.model, ability=self.ability, known=known)

    def decline(self, play: Play) -> None:
        self.take(play, ())

    def _attacks(self, play: Play) -> Iterator[Attack]:
        model, target = play.model(self.model), play.model(play.charge.target)
        if play.acting.failed or model.destroyed or target.destroyed:
            return
        facts = ["first-attack", *["charge-attack"] * (target.id in play.acting.charged)]
        for means in arsenal(play.position, model).means.values():
            attack = Attack(model.id, target.id, means.arms, means.facts.union(facts))
            basic = means.kind == "melee" and "basic" in means.facts
            if basic and targeting.is_worth_aiming(play.position, attack, means.name):
                yield attack


@dataclass(frozen=True, slots=True)
class Resume(Task[Play]):
    """An interrupting charge is over, and the `activation` that waited for it goes on."""

    activation: Activation | None

    def run(self, play: Play) -> None:
        charges, play.activation = play.acting.charges, self.activation
        if self.activation:
            play.update(interruptions=(*self.activation.interruptions, *charges))
        for charge in () if self.activation else charges:
            play.past = Log(charge, play.past)
