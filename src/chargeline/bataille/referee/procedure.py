"""The order in which things happen in each hex of a charge (B3)."""

from __future__ import annotations

from chargeline.bataille.actions.contact import Contact
from chargeline.bataille.actions.manoeuvre import FormWindow
from chargeline.bataille.actions.move import Ride
from chargeline.bataille.actions.react import Meeting, Reactions, Reactor, ReactorsTurn
from chargeline.bataille.actions.square import Squares
from chargeline.bataille.actions.target import Targets
from chargeline.bataille.battle.tasks import Task
from chargeline.bataille.battle.working_state import Battle

_ORDER: dict[str, tuple[Task, ...]] = {
    "entered": (FormWindow(), Reactions(), Targets(), Squares(), Contact()),
    "resume": (Reactions(), Targets(), Squares(), Contact()),
    "start": (Targets(), Squares(), Contact()),
    "recalled": (Targets(),),
    "contact": (Contact(),),
    "ride": (Ride(),),
    "stood-still": (Reactor(),),
}
_IN_AN_EXCHANGE = (Meeting(), FormWindow(), ReactorsTurn())


def next_tasks(battle: Battle) -> tuple[Task, ...]:
    charge = battle.charging
    if battle.stage == "entered" and charge.kind == "opportunity":
        return _ORDER["contact"]
    if battle.stage == "entered" and charge.exchange:
        return _IN_AN_EXCHANGE
    return _ORDER[battle.stage]
