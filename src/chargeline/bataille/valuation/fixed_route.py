"""Riding a route with nobody answering, to hold it to the rules before it is valued."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from chargeline.bataille import legality
from chargeline.bataille.actions.casualties import LeaderLost, Repulsed
from chargeline.bataille.actions.fire import AfterFire
from chargeline.bataille.actions.manoeuvre import FormWindow, Manoeuvring, read_route
from chargeline.bataille.actions.move import Advance, MoveTo, Ride, checked_step
from chargeline.bataille.actions.opportunity import OpportunityCheck
from chargeline.bataille.actions.retreat import Retreat
from chargeline.bataille.actions.rout import FreeRecall, Recall, RideDown
from chargeline.bataille.actions.target import Target, Targets, target_barred
from chargeline.bataille.battle.tasks import PASS, Action, Decision, Wait
from chargeline.bataille.battle.working_state import Battle, Waypoint
from chargeline.bataille.ground import Barred
from chargeline.bataille.stacks import hexes_of
from chargeline.core.errors import Refusal
from chargeline.core.steps import Step


class FixedRoute(NamedTuple):
    """The route as a search holds the charger to it, the steps that ride it, and its MP."""

    waypoints: tuple[Waypoint, ...]
    steps: tuple[str, ...]
    mp: int


def unanswered(battle: Battle) -> Decision | None:
    """Go on to the charger's next decision, as if the enemy did nothing and recall were certain.

    None if it has no more to decide: it is in contact, or its ride is over.
    """
    if isinstance(check := battle.top, OpportunityCheck):
        check.go_ahead(battle)
    if not battle.charge or any(isinstance(task, Repulsed | RideDown) for task in battle.agenda):
        return None
    if battle.charge.exchange:
        battle.amend(exchange=None, passed=frozenset())
        stepping = tuple([task for task in battle.agenda if isinstance(task, Advance)])
        battle.go_to("entered" if isinstance(battle.top, FormWindow) else "resume")
        battle.push(*stepping)
    while not has_arrived(battle) and (task := battle.next_task()):
        if isinstance(task, Ride) or (
            isinstance(task, FormWindow | Targets) and task.waits(battle)
        ):
            return task
        battle.pop()
        if isinstance(task, Recall | FreeRecall):
            if battle.charging.kind == "opportunity":
                return None
            battle.amend(recalled=True, passed=frozenset())
        elif isinstance(task, Retreat) or not isinstance(task, Wait | AfterFire | LeaderLost):
            task.run(battle)
    return None


def has_arrived(battle: Battle) -> bool:
    if not battle.charge or not (target := hexes_of(battle.target) if battle.target else ()):
        return False
    return battle.pose.at[0] in target or legality.in_contact(battle.ground, battle.pose, target)


def fix_route(start: Battle, route: str, target: str, to_contact: bool = True) -> FixedRoute:
    """Read and check a route.

    Raises `Refusal` if it is illegal, or misses a contact it must make.
    """
    battle, words = start.copy(), Step.read(f"route {route.replace(',', ' ')}").words
    task = unanswered(battle)
    at = battle.pose.at if battle.charge and battle.pose.at else ((0, 0),)
    left = deque(read_route(battle, at, words))
    waypoints: list[Waypoint] = []
    paid = battle.charge.spent if battle.charge and not battle.charge.entered else 0
    taken: list[Action] = []
    while task:
        if (
            isinstance(task, Targets)
            and to_contact
            and not target_barred(battle, battle.unit(target))
        ):
            taken.append(Target(target))
            taken[-1].take(battle)
        elif left and isinstance(turning := left[0], Manoeuvring):
            taken.append(left.popleft())
            before = battle.charge.spent if battle.charge else 0
            turning.take(battle)
            paid += battle.charging.spent - before
            waypoints.append(Waypoint(turning.manoeuvre, battle.pose))
        elif isinstance(task, FormWindow | Targets):
            PASS.take(battle)
        elif left:
            step = left.popleft()
            assert isinstance(step, MoveTo)
            move = checked_step(battle, *step.places[0])
            waypoints.append(Waypoint(None, move.pose))
            paid += move.cost
            taken.append(MoveTo.of(battle.pose, move))
            step.take(battle)
        elif to_contact:
            barred = Barred("B3.3", "bataille.odds.no-contact")
            raise battle.refusal(barred, battle.riders[0], enemy=(target,))
        else:
            break
        task = unanswered(battle)
    if left:
        data = {"rest": " ".join(action.spell(battle).removeprefix("move ") for action in left)}
        raise Refusal("B3.3", "bataille.odds.route-goes-on", (target,), data)
    return FixedRoute(tuple(waypoints), tuple([action.spell(battle) for action in taken]), paid)
