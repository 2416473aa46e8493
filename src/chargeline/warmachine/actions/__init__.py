"""The steps of a Warmachine record, each an `Action`. A new one is listed in `ACTIONS`."""

from __future__ import annotations

from chargeline.core.names import unknown
from chargeline.core.steps import Step
from chargeline.warmachine import performers
from chargeline.warmachine.actions.activate import Activate, End
from chargeline.warmachine.actions.advance import Advance, Run
from chargeline.warmachine.actions.aim import Aim
from chargeline.warmachine.actions.attack import Buy, Melee, Shoot
from chargeline.warmachine.actions.base import Action
from chargeline.warmachine.actions.boost import Boost
from chargeline.warmachine.actions.cast import Cast
from chargeline.warmachine.actions.charge import DeclareCharge
from chargeline.warmachine.actions.damage import Damage
from chargeline.warmachine.actions.defend import Field, Transfer
from chargeline.warmachine.actions.move import Move
from chargeline.warmachine.actions.outside import Push, Remove, RemoveTemplate, Shift
from chargeline.warmachine.actions.place import Place
from chargeline.warmachine.actions.power_attack import PowerAttack
from chargeline.warmachine.actions.set import Set
from chargeline.warmachine.actions.slam import DeclareSlam
from chargeline.warmachine.actions.stand import Shake, Stand
from chargeline.warmachine.actions.trample import Trample
from chargeline.warmachine.actions.turn import NewTurn
from chargeline.warmachine.actions.use import Use
from chargeline.warmachine.position import Position

# Importing `performers` registers what each kind of effect does.
__all__ = ["ACTIONS", "Action", "performers", "read"]

# In the order in which they are offered.
ACTIONS: tuple[type[Action], ...] = (
    DeclareCharge,
    DeclareSlam,
    Trample,
    Move,
    Advance,
    Run,
    Aim,
    Stand,
    Shake,
    Place,
    Melee,
    PowerAttack,
    Shoot,
    Cast,
    Buy,
    Boost,
    Field,
    Transfer,
    Use,
    Activate,
    End,
    NewTurn,
    Push,
    Shift,
    Set,
    Damage,
    Remove,
    RemoveTemplate,
)
_BY_VERB = {
    one.verb(): [action for action in ACTIONS if action.verb() == one.verb()] for one in ACTIONS
}


def read(step: Step, position: Position) -> Action:
    if step.verb not in _BY_VERB:
        raise unknown(step.verb, (*_BY_VERB, "roll", "pass"), "step")
    usual, *others = _BY_VERB[step.verb]
    action = next((other for other in others if other.claims(step, position)), usual)
    if len(step.words) not in action.WORD_COUNTS:
        raise step.malformed(action.USAGE)
    return action.read(step, position)
