"""A run in words, and in the details that a drawing needs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from chargeline.core.rulings import Json, Message
from chargeline.warmachine.referee.report import charge_json
from chargeline.warmachine.tactics.landings import AMPLE, TAPE
from chargeline.warmachine.tactics.legs import Leg, closed

_ABOUT_LATER = ("warmachine.odds.once-down", "warmachine.odds.depends-on-dice")


def follow(first: Leg, steps: Sequence[str]) -> list[Leg]:
    """`first`, and a leg for each activation in `steps`, played as if every attack had missed."""
    legs = [first]
    for step in steps:
        verb, *words = step.split()
        if verb in ("charge", "activate"):
            legs.append(Leg(words[0], (step,), closed(legs[-1].state).after(step)))
        elif verb in ("move", "place"):
            last = legs[-1]
            legs[-1] = Leg(last.by, (*last.play, step), last.state.after(step))
    return legs


def details(legs: Sequence[Leg]) -> Json:
    charges = (leg.state.activation.charge for leg in legs if leg.state.activation and leg.play)
    return {
        "room": legs[0].room,
        "then": [{"by": leg.by, "play": list(leg.play)} for leg in legs[1:]],
        "charges": [charge_json(charge) for charge in charges if charge],
    }


def why(legs: Sequence[Leg], target: str, notes: Sequence[Message]) -> Message:
    """`notes` are those of its odds, of which it repeats the ones about later activations."""
    parts = list(_about(legs[0], target))
    if later := [leg.by for leg in legs[1:]]:
        parts.append(Message("warmachine.plan.then", {"models": later}))
    parts += [note for note in notes if note.code in _ABOUT_LATER]
    return Message("warmachine.plan.why", {"parts": parts})


def _about(leg: Leg, target: str) -> Iterator[Message]:
    activation = leg.state.activation
    if activation is None:
        return
    charge = activation.charge
    if charge is None or not leg.play:
        yield Message("warmachine.plan.stands", {"model": leg.by, "target": target})
    else:
        data = {"model": charge.by, "declared": charge.target, "target": target}
        code = "warmachine.plan.charges" if charge.target == target else "warmachine.plan.by-way-of"
        yield Message(code, {**data, "advanced": charge.advanced})
    if leg.room is not None:
        code = "warmachine.plan.ample" if leg.room >= AMPLE else "warmachine.plan.room"
        yield Message(code if leg.room >= TAPE else "warmachine.plan.tight", {"room": leg.room})
    living = leg.members
    able = {name: stance for name, stance in zip(living, leg.stances, strict=True) if stance}
    charging = sum(stance.charge for stance in able.values())
    if len(living) > 1:
        counts = {"able": len(able), "all": len(living), "charging": charging, "target": target}
        yield Message("warmachine.plan.troopers", counts)
    elif charge and not activation.fighter:
        yield Message("warmachine.plan.charge-attack" if charging else "warmachine.plan.plain")
    if hidden := [name for name, stance in able.items() if not stance.in_the_open]:
        yield Message("warmachine.plan.cover", {"models": hidden, "target": target})
    if charge and charge.forfeits:
        yield Message("warmachine.plan.forfeits", {"models": [one for one, _ in charge.forfeits]})
    if lost := [name for name in living if leg.state.position.model(name).destroyed]:
        yield Message("warmachine.plan.lost", {"models": lost})
