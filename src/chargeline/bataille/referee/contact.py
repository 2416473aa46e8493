"""What happens when the charger reaches its target (B3.4 to B3.12, B7.5, B7.8)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chargeline.bataille import hexes, movement, reach, wording
from chargeline.bataille.facing import side_of
from chargeline.bataille.ground import Bar
from chargeline.bataille.modifiers import stand_modifiers
from chargeline.bataille.position import Hex, Unit
from chargeline.bataille.referee import due, harm, outset, rout, targets
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.shots import Shot, drawn_by_step
from chargeline.bataille.referee.tasks import Roll, Task, Window
from chargeline.bataille.sight import SCREENS
from chargeline.bataille.stacks import Stack, hexes_of, ids, is_square

MP_FOR_AN_INCREMENT = 3


@dataclass(frozen=True, slots=True)
class Contact(Task):
    """The last thing tested in each hex."""

    def run(self, desk: Desk) -> None:
        targets.keep_or_lapse(desk)
        charge, target = desk.charging, desk.target
        if not target and charge.kind == "opportunity":
            outset.end(desk, "failed")
        if not target or not _in_contact(desk):
            return
        first, units = target[0], ids(target)
        rule = "B3.3" if charge.kind == "charge" else "B7.4"
        desk.rule(rule, "bataille.contact.made", charge.riders, enemy=units, mp=desk.mp_left)
        # Cavalry's sides depend on its weight, which no answer needs before the melee.
        known = first.arm != "cavalry" or first.movement is not None
        if known and (side := side_of(first, desk.pose.at)) in ("flank", "rear"):
            desk.rule("B0.5", "bataille.contact.side", units, side=side)
        if charge.kind == "opportunity":
            if first.arm == "cavalry" and first.formation != "skirmish":
                desk.rule("B7.8", "bataille.contact.no-check", units)
                _turn_on_the_charger(desk, "B7.8")
            else:
                desk.push(Stand())
        elif first.arm == "cavalry":
            desk.rule("B3.9", "bataille.contact.no-check", units)
            _close(desk, "B3.9", target, _bonus(desk))
        elif is_square(first):
            desk.push(*drawn_by_step(desk, first.at), IntoSquare())
        elif first.order == "disordered" and not charge.tried.isdisjoint(units):
            _ride_into_disorder(desk, target)
        elif first.arm == "infantry" and first.formation == "skirmish" and first.order != "routed":
            desk.push(Retire())
        else:
            desk.push(Stand())


@dataclass(frozen=True, slots=True)
class Stand(Roll):
    purpose = "stand"

    def waits(self, desk: Desk) -> bool:
        return True

    def about(self, desk: Desk) -> Ids:
        return ids(desk.target)

    def reader(self, desk: Desk) -> Callable[[int], bool]:
        return self._check(desk).passes

    def apply(self, desk: Desk, roll: int) -> None:
        check, target, ordinary = self._check(desk), desk.target, desk.charging.kind == "charge"
        passed = check.passes(roll)
        if not desk.quiet:
            code = "bataille.contact.stands" if passed else "bataille.contact.gives-way"
            numbers = {**check.numbers(desk, roll), **wording.basis(desk.position, "stand")}
            rule = "B3.4" if ordinary else "B7.5" if passed else "B7.6"
            desk.rule(rule, code, ids(target), **numbers)
        if passed and ordinary:
            _close(desk, "B3.4", target, _bonus(desk))
        elif passed:
            _turn_on_the_charger(desk, "B7.5")
        elif ordinary and _are_guns_alone(target):
            _overrun_guns(desk, target)
        else:
            desk.rule("B3.4" if ordinary else "B7.6", "bataille.contact.routs", ids(target))
            rout.break_stack(desk, target)

    def _check(self, desk: Desk) -> harm.Check:
        first = desk.target[0]
        return harm.Check(first, stand_modifiers(desk.position, first, desk.riders[0]))


@dataclass(frozen=True, slots=True)
class IntoSquare(Task):
    """The free step into the square that is the target, after any other square's fire (B3.6)."""

    def run(self, desk: Desk) -> None:
        square, pose, riders = desk.target, desk.pose, desk.charging.riders
        if not (square and is_square(square[0]) and _in_contact(desk)):
            # The players have stepped in since contact was made.
            desk.go_to("contact")
            return
        bonus, units = _bonus(desk), ids(square)
        desk.amend(came_from=pose.at)
        desk.ride_to(pose._replace(at=square[0].at), 0)
        labels = desk.spell(square[0].at)
        desk.rule("B3.6", "bataille.contact.into-square", riders, enemy=units, hex=labels)
        desk.push(Shot("B3.6", units, riders), InSquare(units, bonus))


@dataclass(frozen=True, slots=True)
class InSquare(Task):
    """The charger has come through the fire of its target."""

    square: Ids
    bonus: bool

    def run(self, desk: Desk) -> None:
        if square := desk.stack(self.square):
            _close(desk, "B3.6", square, self.bonus, desk.charging.came_from)
        else:
            outset.end(desk, "broke")


@dataclass(frozen=True, slots=True)
class Retire(Window):
    """Skirmishers slip away, or rout (B3.11)."""

    purpose = "retire"
    rule = "B3.11"
    declined = "bataille.contact.do-not-retire"

    def waits(self, desk: Desk) -> bool:
        return bool(_refuges(desk))

    def about(self, desk: Desk) -> Ids:
        return ids(desk.target)

    def choices(self, desk: Desk) -> Iterator[str]:
        unit, labels = desk.target[0].id, desk.setup.labels
        return (f"retire {unit} {labels.write(at)}" for at in _refuges(desk))

    def run(self, desk: Desk) -> None:
        desk.rule("B3.11", "bataille.contact.skirmishers-rout", ids(desk.target))
        rout.break_stack(desk, desk.target, rolls_recall=False)


def retire(desk: Desk, unit: Unit, to: Hex) -> None:
    label = desk.setup.labels.write(to)
    if not isinstance(desk.top, Retire) or unit not in desk.target:
        raise wording.not_now(Bar("B3.11", "bataille.contact.cannot-retire"), desk.position, unit)
    if to not in _refuges(desk):
        bar = Bar("B3.11", "bataille.contact.no-refuge")
        raise wording.refusal(bar, desk.position, unit, hex=label)
    stack = desk.target
    for leader in desk.leaders_with(stack):
        desk.change_leader(leader, at=to)
    for member in stack:
        desk.change(member.id, at=(to,))
    path = [*desk.spell(stack[0].at[:1]), label]
    desk.rule("B3.11", "bataille.contact.retire", ids(stack), hex=label, path=path)
    desk.events |= {"retired"}
    outset.end(desk, "broke")
    due.lapse(desk)


def _refuges(desk: Desk) -> list[Hex]:
    stack, ground = desk.target, desk.ground
    own, found = hexes_of(stack), []
    for to in dict.fromkeys(to for at in own for to in hexes.neighbours(at) if to not in own):
        there = ground.held.get(to, ())
        if to in desk.pose.at or any(unit.side != stack[0].side for unit in there):
            continue
        firsts = [ground.stack(unit)[0] for unit in there]
        if ground.terrain.get(to) in SCREENS or any(
            first.arm == "infantry" and first.order == "good" and first.formation != "line"
            for first in firsts
        ):
            found.append(to)
    return found


def _in_contact(desk: Desk) -> bool:
    return reach.in_contact(desk.ground, desk.pose, hexes_of(desk.target))


def _bonus(desk: Desk) -> bool:
    charge, target = desk.charging, desk.target
    if not movement.earns_bonus(desk.pose, charge.run, hexes_of(target)):
        return False
    if charge.reactors.isdisjoint(ids(target)):
        return True
    desk.rule("B6.9", "bataille.reaction.no-bonus", charge.riders, enemy=ids(target))
    return False


def _close(
    desk: Desk, rule: str, target: Stack, bonus: bool, came_from: tuple[Hex, ...] = ()
) -> None:
    due.put_down(desk, rule, desk.riders, target, bonus=bonus, came_from=came_from)
    outset.end(desk, "contact")


def _turn_on_the_charger(desk: Desk, rule: str) -> None:
    due.put_down(desk, rule, desk.target, desk.riders)
    outset.end(desk, "contact")


def _ride_into_disorder(desk: Desk, target: Stack) -> None:
    mp, units, bonus = desk.mp_left, ids(target), _bonus(desk)
    loss = mp // MP_FOR_AN_INCREMENT
    desk.rule("B3.7", "bataille.contact.caught-in-disorder", units, mp=mp, loss=loss)
    harm.lose(desk, units, loss)
    if left := desk.living(units):
        _close(desk, "B3.7", left, bonus)
    else:
        outset.end(desk, "broke")


def _are_guns_alone(stack: Stack) -> bool:
    return stack[0].formation == "unlimbered" and all(unit.arm == "artillery" for unit in stack)


def _overrun_guns(desk: Desk, guns: Stack) -> None:
    units = ids(guns)
    if desk.setup.position.guns == "eliminated":
        desk.rule("B3.10", "bataille.contact.guns-eliminated", units)
        for unit in units:
            harm.eliminate(desk, unit)
        outset.end(desk, "broke")
        due.lapse(desk)
    elif guns[0].order == "good":
        desk.rule("B3.10", "bataille.contact.guns-disordered", units)
        harm.set_order(desk, units, "disordered")
        _close(desk, "B3.10", desk.target, _bonus(desk))
    else:
        desk.rule("B3.10", "bataille.contact.guns-rout", units)
        rout.break_stack(desk, guns)
