"""W11: a power attack, and the slam or throw that it or an ability makes of a hit."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist
from typing import ClassVar

from chargeline.core.agenda import Roll, Task
from chargeline.core.errors import Refusal
from chargeline.warmachine import marks
from chargeline.warmachine.abilities.queries import bonuses, cannot
from chargeline.warmachine.abilities.shapes import Amount
from chargeline.warmachine.activations import hazards
from chargeline.warmachine.attack import declaring, sequence, targeting
from chargeline.warmachine.attack.state import Attack, amend, under_way
from chargeline.warmachine.attack.taking_damage import inflict
from chargeline.warmachine.attack.triggers import fire
from chargeline.warmachine.moving.displacement import How
from chargeline.warmachine.moving.move_area import earns_charge_attack
from chargeline.warmachine.play import paying
from chargeline.warmachine.play.activation import Activation
from chargeline.warmachine.play.charge_declaration import no_power_attack, throwing_weapons
from chargeline.warmachine.play.involuntary_movement import move_directly
from chargeline.warmachine.play.state import ActivationStage, Play, refuse
from chargeline.warmachine.position import Model, Position, Weapon
from chargeline.warmachine.table.measuring import HELPLESS, enemies_near

KINDS = ("headbutt", "throw", "slam", "trample")
_RULES = {"headbutt": "W11.2", "slam": "W11.3", "throw": "W11.4", "trample": "W11.5"}
_HUGE = 120
_HUGE_BONUS = 2
_ONE_DIE = Amount(0, 6)
# With a number of inches, a fact of an attack.
_SLAMMED = "slammed "


def reach_of(model: Model) -> float:
    """W11.2: how far its headbutt or its slam reaches."""
    return 2 if model.base == _HUGE else 1


def pow_against(model: Model, target: Model) -> int:
    return 14 if model.base > target.base else 12


def attack_of(
    position: Position, model: Model, target: Model, kind: str, far: bool = True
) -> Attack:
    """A power attack, legal or not. A slam moves its target only if it has come `far` enough."""
    on_hit: list[Task[Play]] = []
    if kind == "headbutt":
        on_hit.append(_KnockDown())
    elif kind == "throw" or (kind == "slam" and far):
        on_hit.append(_SendFlying("slammed" if kind == "slam" else "thrown"))
    inches = _throwing_range(position, model) if kind == "throw" else reach_of(model)
    arms = Weapon(kind, range=inches, pow=pow_against(model, target))
    facts = frozenset({"melee", "power-attack", *["slam"] * (kind == "slam")})
    return Attack(model.id, target.id, arms, facts, on_hit=tuple(on_hit))


def refusal(
    position: Position, activation: Activation, model: Model, target: Model, kind: str
) -> Refusal | None:
    """Why it cannot headbutt or throw this target as its Combat Action."""
    if refused := declaring.no_action(activation, model) or no_power_attack(position, model, kind):
        return refused
    if activation.charge or activation.has_attacked(model.id):
        code = "after-charge" if activation.charge else "late"
        return refuse("W11.1", f"warmachine.power.{code}", model=model.id, doing=kind)
    return (
        _wrong_target(position, model, target, kind)
        or paying.cannot_afford_fee(position, model, kind)
        or paying.cannot_spend_fee(position, model, kind)
    )


def open_strikes(
    position: Position, activation: Activation, model: Model
) -> Iterator[tuple[Model, str]]:
    """Each headbutt and throw that it could make now, as its target and its kind."""
    for kind in ("headbutt", "throw"):
        if not no_power_attack(position, model, kind):
            inches = max(reach_of(model), _throwing_range(position, model))
            for target in enemies_near(position, model, inches):
                if not refusal(position, activation, model, target, kind):
                    yield target, kind


def strike(play: Play, attack: Attack, boost: bool) -> None:
    """Start a power attack that is legal, and paid for but for its boost."""
    attack, kind = attack.with_facts("own-activation"), attack.arms.id
    if not play.acting.has_attacked(attack.by):
        attack = attack.with_facts("first-attack")
        declaring.use_action(play, play.model(attack.by), "power")
    data = {"model": attack.by, "target": attack.target, "doing": kind}
    power = pow_against(play.model(attack.by), play.model(attack.target))
    play.say(_RULES[kind], "warmachine.power.attacks", **data)
    play.say(
        "W11.1",
        "warmachine.power.pow" if power == 12 else "warmachine.power.pow-larger",
        **data,
        pow=power,
    )
    play.say_not_counted(play.model(attack.target))
    if boost:
        if refused := sequence.boost_refusal(play.position, attack, "attack"):
            raise refused
        paying.pay(play, attack.by, "boost", "boosted-attack")
        attack = attack._replace(boosted=frozenset({"attack"}))
    sequence.begin(play, attack)


def may_boost(position: Position, attack: Attack) -> bool:
    return not sequence.boost_refusal(position, attack.with_facts("own-activation"), "attack")


def _wrong_target(position: Position, model: Model, target: Model, kind: str) -> Refusal | None:
    pair = {"model": model.id, "target": target.id}
    if target.destroyed:
        return refuse("W7.1", "warmachine.activation.destroyed", model=target.id)
    if target.side == model.side:
        return refuse("W7.1", "warmachine.attack.friend", **pair)
    if kind != "slam" and target.base > model.base:
        proof = marks.pieces([target.id], "barred")
        bases = {"base": model.base, "larger": target.base}
        return refuse(
            _RULES[kind], "warmachine.power.too-large", proof, **pair, **bases, doing=kind
        )
    return targeting.unreachable(position, attack_of(position, model, target, kind), kind)


def _throwing_range(position: Position, model: Model) -> float:
    """The range of a model's longest weapon that can throw or, with none, of a headbutt."""
    return max((one.range for one in throwing_weapons(position, model)), default=reach_of(model))


def given(position: Position, model: Model, target: Model, kind: str) -> Attack | None:
    """A headbutt or a throw that an ability gives needs no advantage, and costs nothing."""
    if cannot(position, model, kind) or _wrong_target(position, model, target, kind):
        return None
    return attack_of(position, model, target, kind)


@dataclass(frozen=True, slots=True)
class SlamAttack(ActivationStage):
    """The wait for a slam's attack, which is all that the model may do once it has arrived."""

    purpose: ClassVar[str] = "attack"

    def waits(self, play: Play) -> bool:
        model, target = play.mover, play.model(play.charge.target)
        able = not declaring.no_action(play.acting, model)
        return able and not _wrong_target(play.position, model, target, "slam")

    def run(self, play: Play) -> None:
        model = play.mover
        play.say("W11.3", "warmachine.power.slam-lost", model=model.id, target=play.charge.target)
        play.update(finished=play.acting.finished | {model.id})

    def about(self, play: Play) -> tuple[str, ...]:
        return play.charge.by, play.charge.target

    def attack(self, play: Play) -> Attack:
        target, far = play.model(play.charge.target), earns_charge_attack(play.charge.advanced)
        return attack_of(play.position, play.mover, target, "slam", far)


@dataclass(frozen=True, slots=True)
class TrampleAttack(Task[Play]):
    """The attack at one trampled model. No step declares it, so a window asks about its boost."""

    model: str
    victim: str

    def run(self, play: Play) -> None:
        model, victim = play.model(self.model), play.model(self.victim)
        if model.destroyed or victim.destroyed or model.status & HELPLESS:
            return
        strike(play, attack_of(play.position, model, victim, "trample"), boost=False)
        first, window = under_way(play), sequence.BoostWindow(_attack(play), "attack")
        play.agenda = tuple(window if task is first else task for task in play.agenda)


def _attack(play: Play) -> Attack:
    stage = under_way(play)
    assert stage is not None
    return stage.attack


def _knock_down(play: Play, name: str, rule: str) -> None:
    if "knocked-down" not in play.model(name).status and inflict(play, name, "knocked-down"):
        play.say(rule, "warmachine.power.knocked-down", model=name)


@dataclass(frozen=True, slots=True)
class _KnockDown(Task[Play]):
    def run(self, play: Play) -> None:
        _knock_down(play, _attack(play).target, "W11.2")


@dataclass(frozen=True, slots=True)
class _SendFlying(Task[Play]):
    how: How

    def run(self, play: Play) -> None:
        attack = _attack(play)
        by, target = play.model(attack.by), play.model(attack.target)
        bonus = _HUGE_BONUS * (by.base == _HUGE and target.base < _HUGE)
        if why := immovable(play.position, target, self.how):
            rule = "W3.7" if why == "structure" else f"W8.{why}"
            play.say(rule, "warmachine.power.immovable", model=target.id, how=self.how, why=why)
        elif not target.destroyed:
            play.push(DistanceRoll(by.id, target.id, self.how, _ONE_DIE, bonus=bonus))


def slammed_by(facts: frozenset[str]) -> float:
    """How far the attack with these facts has slammed its target."""
    return sum(float(one.removeprefix(_SLAMMED)) for one in facts if one.startswith(_SLAMMED))


def immovable(position: Position, model: Model, how: str) -> str | None:
    """The ability or type that keeps it from being pushed, placed, slammed or thrown."""
    return "structure" if model.type == "structure" else cannot(position, model, f"be-{how}")


@dataclass(frozen=True, slots=True)
class DistanceRoll(Roll[Play]):
    """How far `by` pushes, slams or throws `model`. It waits only if the distance has a die.

    `power` is the POW of collateral damage, where it is not that of a power attack.
    A slam's `whole` distance is not halved for a larger base.
    """

    purpose: ClassVar[str] = "distance"

    by: str
    model: str
    how: How
    inches: Amount
    toward: bool = False
    bonus: float = 0
    power: int | None = None
    whole: bool = False

    def waits(self, play: Play) -> bool:
        return bool(self.inches.die)

    def about(self, play: Play) -> tuple[str, ...]:
        return self.by, self.model

    def target(self, play: Play) -> str:
        return self.model

    def dice_count(self, play: Play) -> int:
        return 1

    def run(self, play: Play) -> None:
        self.rolled(play, (0,))

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        by, model = play.model(self.by), play.model(self.model)
        inches = self._distance(play, by, model, self.inches.rolled(dice[0]))
        if self.inches.die:
            rule = {"slammed": "W11.3", "thrown": "W11.4"}.get(self.how, "W1.7")
            data = {"model": model.id, "how": self.how, "die": dice[0], "inches": inches}
            play.say(rule, "warmachine.power.distance", **data)
        made = move_directly(play, model, by, inches, self.how, self.toward)
        moved = play.model(model.id)
        if self.how == "thrown":
            play.push(*hazards.on_landing(play.position, moved, model.at))
        else:
            play.push(*hazards.on_path(play.position, moved, (model.at, moved.at)))
        if moved.at != model.at:
            fire(play, "is-moved", moved)
        if self.how == "pushed":
            return
        stage = under_way(play)
        if self.how == "slammed" and stage and stage.attack.target == model.id:
            amend(play, f"{_SLAMMED}{dist(model.at, play.model(model.id).at)}")
        if made.stopped_by and stage and stage.attack.target == model.id:
            sequence.add_damage_die(play)
        for name in (model.id, *made.collateral):
            _knock_down(play, name, "W11.6")
        # Their damage follows the target's.
        at = next((i + 1 for i, task in enumerate(play.agenda) if task is under_way(play)), 0)
        rolls = (Collateral(by.id, name, model.id, self.power) for name in made.collateral)
        play.agenda = (*play.agenda[:at], *rolls, *play.agenda[at:])

    def _distance(self, play: Play, by: Model, model: Model, rolled: float) -> float:
        if self.how == "slammed":
            if model.base > by.base and not self.whole:
                rolled /= 2
                play.say("W11.3", "warmachine.power.halved", model=model.id)
            # The slammer's abilities lengthen it, and those of the model slammed shorten it.
            added = [one for one in bonuses(play.position, by, "slam-distance") if one[1] > 0]
            added += [one for one in bonuses(play.position, model, "slam-distance") if one[1] < 0]
            for ability, value in added:
                play.say(f"W8.{ability}", "warmachine.power.further", why=ability, value=value)
                rolled += value
        if self.bonus:
            play.say("W11.3", "warmachine.power.huge", model=by.id, value=self.bonus)
        return max(0, rolled + self.bonus)


@dataclass(frozen=True, slots=True)
class Collateral(Task[Play]):
    by: str
    model: str
    missile: str
    power: int | None

    def run(self, play: Play) -> None:
        if not (model := play.model(self.model)).destroyed:
            power = pow_against(play.model(self.by), model) if self.power is None else self.power
            data = {"model": model.id, "other": self.missile, "pow": power}
            play.say(
                "W11.6", "warmachine.power.collateral", marks.pieces([model.id], "barred"), **data
            )
            facts = ["power-collateral"] * (self.power is None)
            sequence.damage_roll(play, self.by, model.id, power, *facts)
