"""La Bataille's steps: each is read, and handed to the rule that takes it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from chargeline.bataille import hexes, movement, wording
from chargeline.bataille.ground import Bar
from chargeline.bataille.position import Hex
from chargeline.bataille.referee import (
    contact,
    edits,
    fight,
    march,
    notation,
    opportunity,
    outset,
    procedure,
    reaction,
    ride,
    squares,
    targets,
)
from chargeline.bataille.referee.charge import Attack
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.reaction import Reactor
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.ride import Ride
from chargeline.bataille.referee.shots import Shot
from chargeline.bataille.referee.tasks import Roll
from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.names import unknown
from chargeline.core.steps import Step, whole

_MOVE = "move HEX[/FACING]… [by ID] | move ahead N"


def take(desk: Desk, step: Step) -> bool:
    """Rule on a step. False if it breaks no rule, but this is not the moment for it."""
    if step.verb not in _VERBS:
        raise unknown(step.verb, (*_VERBS, "roll", "pass"), "step")
    return _VERBS[step.verb](desk, step)


def _declare(desk: Desk, step: Step) -> bool:
    if not step.words:
        raise step.malformed("declare ID…")
    units = notation.units(desk, step.words)
    if desk.agenda and not desk.charge:
        return False
    outset.declare(desk, units)
    return True


def _charge(desk: Desk, step: Step) -> bool:
    riders, leader = notation.party(desk, step)
    if desk.charge:
        bar = Bar("B3.2", "bataille.declare.one-at-a-time")
        raise wording.not_now(bar, desk.position, riders[0], enemy=desk.charge.riders)
    if desk.agenda and desk.setup.position.phase == "charge":
        return False
    outset.charge(desk, riders, leader)
    return True


def _move(desk: Desk, step: Step) -> bool:
    words, by = step.words, None
    if len(words) > 2 and words[-2].lower() == "by":
        words, by = words[:-2], notation.unit(desk, words[-1])
    ahead = bool(words) and words[0].lower() == "ahead"
    if not words or (ahead and (len(words) != 2 or whole(words[1]) < 1)):
        raise step.malformed(_MOVE)
    places = [] if ahead else [notation.place(desk, word) for word in words]
    mover = desk.top
    if not isinstance(mover, Ride | Reactor):
        return False
    if by and by.id not in mover.about(desk):
        data = {"units": (by.id,), "mover": mover.about(desk)}
        raise Refusal(None, "bataille.move.not-its-move", (by.id,), data)
    for taken in range(whole(words[1]) if ahead else len(places)):
        if taken and (stepped := _carry_on(desk, type(mover))):
            _refuse_the_rest(stepped, desk, step, taken, None if ahead else places[taken])
        assert isinstance(desk.top, Ride | Reactor)
        to = _ahead(desk, desk.top.about(desk)[0]) if ahead else places[taken]
        desk.top.take(desk, *to)
    return True


def _carry_on(desk: Desk, mover: type[Ride | Reactor]) -> Desk | None:
    """Go on to the same cavalry's next step. If there is none: the desk after its last."""
    while desk.agenda and isinstance(desk.top, ride.Advance | Shot) and not desk.top.waits(desk):
        task = desk.agenda[0]
        desk.pop()
        task.run(desk)
    stepped = desk.copy()
    procedure.decline_windows(desk)
    return None if isinstance(desk.top, mover) else stepped


def _refuse_the_rest(
    stepped: Desk, desk: Desk, step: Step, taken: int, place: tuple[Hex, int | None] | None
) -> None:
    if stepped.charge and not desk.charge and "contact" not in desk.events:
        # It had no legal step, so the rule that bars this one is the best answer.
        ride.checked_step(stepped, *(place or _ahead(stepped, stepped.charge.riders[0])))
    code = "bataille.move.roll-between" if isinstance(desk.top, Roll) else "bataille.move.cut-short"
    raise Refusal(None, code, (), {"step": str(step), "taken": taken})


def _ahead(desk: Desk, mover: str) -> tuple[Hex, None]:
    unit = desk.unit(mover)
    if unit.formation != "column":
        raise wording.refusal(Bar("B2.4", "bataille.move.no-ahead"), desk.position, unit)
    return hexes.step(unit.at[0], unit.facing), None


def _wheel(desk: Desk, step: Step) -> bool:
    way = step.words[0].lower() if len(step.words) == 1 else None
    if way not in ("left", "right"):
        raise step.malformed("wheel left|right")
    if not _may_manoeuvre(desk):
        return False
    ride.manoeuvre(desk, "B2.5", movement.wheel(desk.ground, desk.pose, way))
    return True


def _form(desk: Desk, step: Step) -> bool:
    formation, facing, at = notation.formation(desk, step)
    if not _may_manoeuvre(desk):
        return False
    ride.manoeuvre(desk, "B2.6", movement.form(desk.ground, desk.pose, formation, facing, at))
    return True


def _may_manoeuvre(desk: Desk) -> bool:
    charge = desk.charge
    if charge and charge.exchange and not isinstance(desk.top, ride.Form):
        bar = Bar("B6.8", "bataille.reaction.keeps-formation")
        raise wording.refusal(bar, desk.position, desk.unit(charge.exchange.reactors[0]))
    # A step that has drawn fire is not made until the dice are rolled.
    waiting = any(isinstance(task, ride.Advance) for task in desk.agenda)
    return charge is not None and not waiting and bool(desk.pose.at)


def _target(desk: Desk, step: Step) -> bool:
    unit = notation.unit(desk, notation.only_word(step, "target ID"))
    return desk.charge is not None and targets.declare(desk, unit)


def _square(desk: Desk, step: Step) -> bool:
    return squares.attempt(desk, notation.unit(desk, notation.only_word(step, "square ID")))


def _react(desk: Desk, step: Step) -> bool:
    return reaction.react(desk, *notation.party(desk, step))


def _opportunity(desk: Desk, step: Step) -> bool:
    return opportunity.seize(desk, *notation.party(desk, step))


def _retire(desk: Desk, step: Step) -> bool:
    if len(step.words) != 2:
        raise step.malformed("retire ID HEX")
    unit, to = notation.unit(desk, step.words[0]), desk.setup.labels.read(step.words[1])
    if desk.charge and desk.charge.kind == "opportunity":
        raise wording.not_now(Bar("B7.4", "bataille.opportunity.only-stand"), desk.position, unit)
    if not desk.charge:
        return False
    contact.retire(desk, unit, to)
    return True


def _retreat(desk: Desk, step: Step) -> bool:
    if len(step.words) < 2:
        raise step.malformed("retreat ID HEX…")
    unit, path = notation.unit(desk, step.words[0]), _hexes(desk, step.words[1:])
    if unit.state == "surrendered":
        raise wording.not_now(Bar("B4.1", "bataille.declare.out-of-play"), desk.position, unit)
    if not isinstance(desk.top, Retreat) or unit.id not in desk.top.units:
        return False
    desk.top.take(desk, path)
    return True


def _halt(desk: Desk, step: Step) -> bool:
    if step.words:
        raise step.malformed("halt")
    if isinstance(desk.top, Reactor):
        first = desk.unit(desk.top.about(desk)[0])
        raise wording.refusal(Bar("B6.4", "bataille.reaction.must-step"), desk.position, first)
    if not isinstance(desk.top, Ride):
        return False
    ride.halt(desk)
    return True


def _pursue(desk: Desk, step: Step) -> bool:
    route = _hexes(desk, step.words)
    if not isinstance(desk.top, Ride):
        return False
    ride.pursue(desk, route)
    return True


def _march(desk: Desk, step: Step) -> bool:
    if len(step.words) < 2:
        raise step.malformed("march ID HEX[/FACING]…")
    unit = notation.unit(desk, step.words[0])
    places = [notation.place(desk, word) for word in step.words[1:]]
    if bar := march.marcher_bar(desk, unit):
        raise wording.refusal(bar, desk.position, unit)
    if desk.agenda:
        return False
    for place in places:
        procedure.decline_windows(desk)
        march.step(desk, unit.id, *place)
    return True


def _melee(desk: Desk, step: Step) -> bool:
    if len(step.words) > 1:
        raise step.malformed(f"{step.verb} [ID]")
    notation.units(desk, step.words)
    if desk.agenda:
        return False
    rule_on = fight.begin if step.verb == "melee" else fight.decline
    rule_on(desk, attack_named(desk, step))
    return True


def attack_named(desk: Desk, step: Step) -> Attack:
    """The attack that `melee` or `no-melee` means: the first that fits."""
    unit = notation.unit(desk, step.words[0]).id if step.words else None
    if not (attacks := fight.attacks_of(desk, unit)):
        if unit:
            raise OutOfTurn(None, "bataille.melee.none-for", (unit,), {"units": (unit,)})
        raise OutOfTurn(None, "bataille.melee.none")
    optional = [attack for attack in attacks if attack.optional]
    return optional[0] if optional and step.verb == "no-melee" else attacks[0]


def _hexes(desk: Desk, words: Sequence[str]) -> list[Hex]:
    return [desk.setup.labels.read(word) for word in words]


_VERBS: dict[str, Callable[[Desk, Step], bool]] = {
    "declare": _declare,
    "charge": _charge,
    "move": _move,
    "wheel": _wheel,
    "form": _form,
    "target": _target,
    "square": _square,
    "react": _react,
    "opportunity": _opportunity,
    "retire": _retire,
    "retreat": _retreat,
    "halt": _halt,
    "pursue": _pursue,
    "march": _march,
    "melee": _melee,
    "no-melee": _melee,
    "set": edits.set_field,
    "damage": edits.damage,
    "remove": edits.remove,
}
