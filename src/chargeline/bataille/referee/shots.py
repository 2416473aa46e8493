"""Fire at cavalry, in a charge or before a melee, and the checks that it forces (B8.1, B8.2)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from chargeline.bataille import movement, wording
from chargeline.bataille.fire import Volley, fire_value, volley
from chargeline.bataille.position import Hex
from chargeline.bataille.referee import due, harm, outset
from chargeline.bataille.referee.charge import Ids
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.tasks import Roll, Task
from chargeline.bataille.stacks import hexes_of, ids


@dataclass(frozen=True, slots=True)
class Shot(Roll):
    """One stack fires at the cavalry, as `rule` says it does."""

    purpose = "fire"

    rule: str
    firers: Ids
    targets: Ids

    def waits(self, desk: Desk) -> bool:
        return bool(desk.living(self.targets) and fire_value(desk.stack(self.firers)))

    def about(self, desk: Desk) -> Ids:
        return ids((*desk.stack(self.firers), *desk.living(self.targets)))

    def reader(self, desk: Desk) -> Callable[[int], int]:
        return self._volley(desk).losses

    def apply(self, desk: Desk, roll: int) -> None:
        aimed, firers = self._volley(desk), desk.stack(self.firers)
        targets, loss = ids(desk.living(self.targets)), aimed.losses(roll)
        if not desk.quiet:
            desk.rule(self.rule, _WHY[self.rule], ids(firers), enemy=targets)
            desk.rule(
                "B8.1",
                "bataille.melee.fire-hits" if loss else "bataille.melee.fire-misses",
                ids(firers),
                enemy=targets,
                loss=loss,
                value=aimed.value,
                defence=aimed.defence,
                column=aimed.column,
                **harm.rolled(desk, roll, aimed.mods),
                **wording.basis(desk.position, "fire"),
            )
        lost = harm.lose(desk, targets, loss)
        if left := ids(desk.living(targets)):
            if desk.charge and left != targets:
                desk.set_charge(desk.charge._replace(riders=left))
            if lost:
                desk.push(Nerve(left, hexes_of(firers), lost))
        else:
            _repulse(desk, targets, hexes_of(firers))

    def _volley(self, desk: Desk) -> Volley:
        return volley(desk.position, desk.stack(self.firers), desk.living(self.targets))


def drawn_by_step(desk: Desk, to: tuple[Hex, ...]) -> list[Shot]:
    """The shots of the squares that the charger enters or leaves. Its target holds them (B2.8)."""
    firing, riders = movement.squares_firing(desk.ground, desk.pose.at, to), desk.charging.riders
    return [Shot("B2.8", ids(square), riders) for square in firing if square != desk.target]


_WHY = {
    "B2.8": "bataille.melee.square-fires",
    "B3.6": "bataille.melee.target-fires",
    "B8.2": "bataille.melee.defensive-fire",
}


@dataclass(frozen=True, slots=True)
class Nerve(Roll):
    """One of the `checks` for increments lost to fire."""

    purpose = "morale"

    units: Ids
    firers: tuple[Hex, ...]
    checks: int

    def waits(self, desk: Desk) -> bool:
        return bool(desk.living(self.units))

    def about(self, desk: Desk) -> Ids:
        return ids(desk.living(self.units))

    def reader(self, desk: Desk) -> Callable[[int], bool]:
        return harm.check_reader(desk, self.units)

    def apply(self, desk: Desk, roll: int) -> None:
        if not harm.take_check(desk, self.units, roll):
            harm.set_order(desk, self.units, "routed")
            desk.rule("B8.1", "bataille.melee.driven-off", self.about(desk))
            _repulse(desk, self.units, self.firers)
        elif self.checks > 1:
            desk.push(replace(self, checks=self.checks - 1))


@dataclass(frozen=True, slots=True)
class Repulsed(Task):
    def run(self, desk: Desk) -> None:
        outset.end(desk, "repulsed")


def _repulse(desk: Desk, units: Ids, firers: tuple[Hex, ...]) -> None:
    """The cavalry's charge is over, or its part in the melee."""
    desk.events |= {"repulsed"}
    left = desk.living(units)
    if charge := desk.charge:
        in_square = desk.ground.has_square(hexes_of(left)) if left else False
        leaders: Ids = (charge.leader,) if charge.leader else ()
        back = charge.came_from if in_square else ()
        desk.go_to("ride")
        desk.push(Retreat(units, leaders, firers, back=back), Repulsed())
        return
    for attack in desk.melees:
        if units[0] in attack.attackers:
            leaders = due.leaders_of(desk, attack, desk.melees)
            due.strike_out(desk, attack)
            desk.rule("B8.2", "bataille.melee.stopped", units, enemy=attack.defenders)
            desk.push(Retreat(units, leaders, firers, back=attack.came_from))
