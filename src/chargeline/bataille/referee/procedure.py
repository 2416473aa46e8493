"""The order in which things happen in each hex of a charge (B3), and the turning of the agenda."""

from __future__ import annotations

from chargeline.bataille.referee.contact import Contact
from chargeline.bataille.referee.desk import Desk
from chargeline.bataille.referee.reaction import Answer, Meeting, Reactions, Reactor
from chargeline.bataille.referee.ride import Form, Ride
from chargeline.bataille.referee.squares import Squares
from chargeline.bataille.referee.targets import Word
from chargeline.bataille.referee.tasks import Task, Window

_ORDER: dict[str, tuple[Task, ...]] = {
    "entered": (Form(), Reactions(), Word(), Squares(), Contact()),
    "resume": (Reactions(), Word(), Squares(), Contact()),
    "start": (Word(), Squares(), Contact()),
    "recalled": (Word(),),
    "contact": (Contact(),),
    "ride": (Ride(),),
    "stood-still": (Reactor(),),
}
_IN_AN_EXCHANGE = (Meeting(), Form(), Answer())


def settle(desk: Desk) -> None:
    """Do all that needs no player, until a roll or a decision is awaited, or nothing is."""
    while (task := next_task(desk)) and not task.waits(desk):
        desk.pop()
        task.run(desk)


def next_task(desk: Desk) -> Task | None:
    """The head of the agenda, which a charge under way refills when it is empty."""
    if not desk.agenda and desk.charge:
        desk.agenda, desk.stage = _next_tasks(desk), "ride"
    return desk.top


def decline(desk: Desk) -> None:
    window = desk.top
    assert isinstance(window, Window)
    desk.pop()
    window.decline(desk)
    settle(desk)


def decline_windows(desk: Desk) -> None:
    """Between the hexes of one step. Whose windows they were is kept, for strict play."""
    settle(desk)
    while isinstance(window := desk.top, Window):
        desk.declined += (desk.unit(window.about(desk)[0]).side,)
        decline(desk)


def _next_tasks(desk: Desk) -> tuple[Task, ...]:
    charge = desk.charging
    if desk.stage == "entered" and charge.kind == "opportunity":
        return _ORDER["contact"]
    if desk.stage == "entered" and charge.exchange:
        return _IN_AN_EXCHANGE
    return _ORDER[desk.stage]
