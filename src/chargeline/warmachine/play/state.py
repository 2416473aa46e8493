"""The referee's working state: a position, the activation under way, and an agenda."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from chargeline.core.agenda import Decision, Window, WorkingState
from chargeline.core.copying import replace
from chargeline.core.errors import Refusal
from chargeline.core.names import fold
from chargeline.core.rulings import Mark, Ruling
from chargeline.warmachine.abilities.queries import unmodelled
from chargeline.warmachine.marks import joined, pieces
from chargeline.warmachine.play.activation import Activation, Charge, Listing, Log
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import has_no_aspects

# The keys of a ruling's data that name the pieces it is about.
_PIECES = ("model", "target", "mover", "other", "others")


class Play(WorkingState):
    """A step changes its own copy freely. If the step is refused, the copy is thrown away."""

    # Whether its rulings are read. A search sets this to False, and skips their working.
    explains = True

    def __init__(self, position: Position) -> None:
        super().__init__()
        self.position = position
        self.activation: Activation | None = None
        # The charges of the activations that are over.
        self.past: Log[Charge] | None = None
        # The side that last acted, or started a turn.
        self.turn: str | None = None
        # The side whose turn the last `turn` step started.
        self.announced: str | None = None
        # The model that last began an activation.
        self.latest: str | None = None
        # Each model whose activation a run or a failed move has ended this turn, with that rule.
        self.cut_short: Mapping[str, str] = {}
        # Each ability that has pushed a model on contact this turn, with that model.
        self.shoved: frozenset[tuple[str, str]] = frozenset()

    def side_of(self, piece: str) -> str:
        return self.model(piece).side

    def refill(self) -> None:
        if self.activation:
            self.push(Acting())

    def model(self, name: str) -> Model:
        return self.position.model(name)

    def living(self, name: str) -> Model:
        """The model that a step names, which must be in play."""
        model = self.model(name)
        if model.destroyed:
            raise refuse(None, "warmachine.activation.destroyed", model=model.id)
        return model

    def put(self, *models: Model) -> None:
        self.position = self.position.with_models(*models)

    def say(self, rule: str | None, code: str, marks: Sequence[Mark] = (), /, **data: Any) -> None:
        self.rulings += (Ruling(rule, code, _about(data), data, None, marks),)

    def mark(self, marks: Sequence[Mark]) -> None:
        """Add to the marks of the step's latest ruling."""
        for last in self.rulings[-1:]:
            self.rulings = (*self.rulings[:-1], replace(last, marks=joined(last.marks, marks)))

    @property
    def is_free(self) -> bool:
        """Whether no move, placement or attack is under way, so that a new one may start."""
        return self.top is None or isinstance(self.top, Acting)

    @property
    def is_between_attacks(self) -> bool:
        return self.top is None or isinstance(self.top, ActivationStage)

    @property
    def acting(self) -> Activation:
        assert self.activation is not None
        return self.activation

    @property
    def charge(self) -> Charge:
        """The activation's charge, or its slam."""
        charge = self.acting.charge or self.acting.slam
        assert charge is not None
        return charge

    @property
    def mover(self) -> Model:
        assert self.acting.mover is not None
        return self.model(self.acting.mover)

    @property
    def unplaced(self) -> tuple[str, ...]:
        return self.activation.unplaced if self.activation else ()

    def update(self, **changes: Any) -> None:
        """Change the activation under way."""
        self.activation = replace(self.acting, **changes)

    def update_charge(self, **changes: Any) -> None:
        self.update(**{"slam" if self.acting.slam else "charge": replace(self.charge, **changes)})

    def list_attack(self, listing: Listing) -> None:
        """Add an attack to its attacker's charge, if it has one."""
        if charge := self._charge_of(listing.by):
            self.update_charge(attacks=Log(listing, charge.attacks))

    def update_listing(self, by: str, **changes: Any) -> None:
        """Fill in the attack that `by` is making, if it belongs to a charge."""
        if (charge := self._charge_of(by)) and (attacks := charge.attacks):
            self.update_charge(attacks=Log(replace(attacks.last, **changes), attacks.before))

    def _charge_of(self, model: str) -> Charge | None:
        activation = self.activation
        return activation.charge if activation and model in activation.members else None

    def say_not_counted(self, *models: Model) -> None:
        for model in models:
            if abilities := unmodelled(self.position, model):
                self.say(
                    None, "warmachine.activation.not-counted", model=model.id, abilities=abilities
                )
            if model.grid and model.is_damaged and has_no_aspects(model):
                self.say("W12.3", "warmachine.file.no-aspects", models=[model.id])


class ActivationStage(Decision[Play]):
    """A decision of the activation itself: how to move, where to place, or what to do next."""

    __slots__ = ()

    def target(self, play: Play) -> str | None:
        return play.charge.target if play.acting.charge or play.acting.slam else None


@dataclass(frozen=True, slots=True)
class Acting(ActivationStage):
    """The activation waits for its next action, or for `end`."""

    purpose: ClassVar[str] = "attack"

    def waits(self, play: Play) -> bool:
        return play.activation is not None

    def about(self, play: Play) -> tuple[str, ...]:
        return play.acting.members


class AbilityWindow(Window[Play]):
    """A window in which a model may use an ability. The step `use` answers it.

    Subclasses are frozen dataclasses that have a `model` and an `ability`, by their ids.
    """

    __slots__ = ()
    purpose: ClassVar[str] = "use"
    model: str
    ability: str

    def options(self, play: Play) -> Iterator[tuple[str, ...]]:
        """Words that `take` accepts after `use ID ABILITY`. It may accept others too."""
        raise NotImplementedError

    def take(self, play: Play, words: tuple[str, ...]) -> None:
        """Use the ability, or raise. The window is already off the agenda."""
        raise NotImplementedError

    def waits(self, play: Play) -> bool:
        return next(self.options(play), None) is not None

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.model,)

    def decline(self, play: Play) -> None:
        play.say(None, "warmachine.activation.not-used", model=self.model, ability=self.ability)

    def answers_to(self, name: str) -> bool:
        return name in (self.purpose, fold(self.ability))


def refuse(rule: str | None, code: str, marks: Sequence[Mark] = (), /, **data: Any) -> Refusal:
    """A refusal. With no `marks` of its own, it picks out the pieces that it is about."""
    about = _about(data)
    return Refusal(
        rule,
        code,
        about,
        data,
        pieces(about, "barred") if isinstance(marks, tuple) and not marks else marks,
    )


def with_status(model: Model, *statuses: str) -> Model:
    return replace(model, status=model.status.union(statuses))


def _about(data: dict[str, Any]) -> tuple[str, ...]:
    found: tuple[str, ...] = ()
    for key in _PIECES:
        if key in data and (names := data[key]):
            found += (names,) if isinstance(names, str) else tuple(names)
    return found
