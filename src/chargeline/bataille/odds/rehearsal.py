"""Riding a route with nobody answering, to hold it to the rules before it is valued."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from chargeline.bataille import movement, reach, wording
from chargeline.bataille.ground import Bar
from chargeline.bataille.referee import notation, procedure, ride, steps, targets
from chargeline.bataille.referee.charge import Leg
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.opportunity import OpportunityCheck
from chargeline.bataille.referee.retreat import Retreat
from chargeline.bataille.referee.ride import Advance, Form, Ride
from chargeline.bataille.referee.rout import Rally, Recall, RideDown
from chargeline.bataille.referee.shots import Repulsed
from chargeline.bataille.referee.targets import Word
from chargeline.bataille.referee.tasks import Decision, Wait
from chargeline.bataille.stacks import hexes_of
from chargeline.core.errors import Refusal
from chargeline.core.steps import Step


class Rehearsal(NamedTuple):
    """The route as a search holds the charger to it, and the steps that ride it unanswered."""

    legs: tuple[Leg, ...]
    steps: tuple[str, ...]


def unanswered(desk: Desk) -> Decision | None:
    """Go on to the charger's next decision, as if the enemy did nothing and recall were certain.

    None if it has no more to decide: it is in contact, or its ride is over.
    """
    if isinstance(check := desk.top, OpportunityCheck):
        check.go_ahead(desk)
    if not desk.charge or any(isinstance(task, Repulsed | RideDown) for task in desk.agenda):
        return None
    if desk.charge.exchange:
        desk.amend(exchange=None, passed=frozenset())
        stepping = tuple([task for task in desk.agenda if isinstance(task, Advance)])
        desk.go_to("entered" if isinstance(desk.top, Form) else "resume")
        desk.push(*stepping)
    while not has_arrived(desk) and (task := procedure.next_task(desk)):
        if isinstance(task, Ride) or (isinstance(task, Form | Word) and task.waits(desk)):
            return task
        desk.pop()
        if isinstance(task, Recall | Rally):
            if desk.charging.kind == "opportunity":
                return None
            desk.amend(recalled=True, passed=frozenset())
        elif isinstance(task, Retreat) or not isinstance(task, Wait):
            task.run(desk)
    return None


def has_arrived(desk: Desk) -> bool:
    if not desk.charge or not (target := hexes_of(desk.target) if desk.target else ()):
        return False
    return desk.pose.at[0] in target or reach.in_contact(desk.ground, desk.pose, target)


def rehearse(start: Desk, route: str, target: str, to_contact: bool = True) -> Rehearsal:
    """Raises `Refusal` unless the route is legal and, if it must, ends at contact."""
    desk, words = start.copy(), deque(Step.read(f"route {route.replace(',', ' ')}").words)
    legs: list[Leg] = []
    taken: list[str] = []
    while task := unanswered(desk):
        manoeuvre = bool(words) and words[0].lower() in ("wheel", "form")
        if (
            isinstance(task, Word)
            and to_contact
            and not targets.target_bar(desk, desk.unit(target))
        ):
            taken.append(f"target {target}")
            targets.declare(desk, desk.unit(target))
        elif manoeuvre:
            step = _manoeuvre(desk, words)
            steps.take(desk, step)
            legs.append(Leg(str(step), desk.pose))
            taken.append(legs[-1].step)
        elif isinstance(task, Form | Word):
            desk.pop()
            task.decline(desk)
        elif words:
            assert isinstance(task, Ride)
            place = notation.place(desk, words.popleft())
            pose = ride.checked_step(desk, *place).pose
            legs.append(Leg(f"move {movement.spell(desk.position, desk.pose, pose)}", pose))
            taken.append(legs[-1].step)
            task.take(desk, *place)
        elif to_contact:
            bar = Bar("B3.3", "bataille.odds.no-contact")
            raise wording.refusal(bar, desk.position, desk.riders[0], enemy=(target,))
        else:
            break
    if words:
        data = {"rest": " ".join(words)}
        raise Refusal("B3.3", "bataille.odds.route-goes-on", (target,), data)
    return Rehearsal(tuple(legs), tuple(taken))


def _manoeuvre(desk: Desk, words: deque[str]) -> Step:
    """`wheel left`, or `form line 5` with the next word if that is a hex that it could form in."""
    verb = words.popleft().lower()
    count = min(len(words), 1 if verb == "wheel" else 2)
    step = Step(verb, tuple([words.popleft().lower() for _ in range(count)]))
    if verb == "form" and words and words[0].lower() not in ("wheel", "form"):
        formation, facing, _ = notation.formation(desk, step)
        at, turn = notation.place(desk, words[0])
        line = formation == "line" and facing % 2
        if not turn and at in (movement.flanks(desk.pose.at[0], facing) if line else desk.pose.at):
            return Step(verb, (*step.words, words.popleft()))
    return step
