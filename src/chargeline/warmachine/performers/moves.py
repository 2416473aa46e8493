"""The effects that move a model along a path: advances, pushes, slams, throws and charges."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from chargeline.core.errors import OutOfTurn, Refusal
from chargeline.core.names import fold
from chargeline.core.steps import number
from chargeline.warmachine.abilities import events
from chargeline.warmachine.abilities.queries import cannot
from chargeline.warmachine.abilities.shapes import Amount
from chargeline.warmachine.activations import advancing, charge_move, hazards
from chargeline.warmachine.activations.placement import Reactions
from chargeline.warmachine.activations.power_attacks import DistanceRoll, immovable, slammed_by
from chargeline.warmachine.attack.triggers import Need, Performer, Use, Words, fire, performs
from chargeline.warmachine.moving.advance import Surroundings
from chargeline.warmachine.moving.displacement import How
from chargeline.warmachine.moving.speed import PAST_SPD, speed
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.state import Play, refuse
from chargeline.warmachine.position import FURTHEST, Model, Point
from chargeline.warmachine.table.geometry import EPS, along, heading_to
from chargeline.warmachine.table.measuring import HELPLESS, distance, enemies


def _other(play: Play, use: Use) -> Model | None:
    return next(iter(use.whom(play.position, "target")), None)


def _after_the_other(play: Play, use: Use, words: Words) -> Words:
    """The words that follow the other model's id, which a player may give or leave out."""
    if words and any(fold(words[0]) == fold(model.id) for model in play.position.models):
        if fold(words[0]) == fold(use.other or ""):
            return words[1:]
        if not words[0][0].isdigit():
            # A later window may be about that model.
            data = {"model": use.model, "ability": use.ability, "other": use.other}
            raise OutOfTurn(use.rule, "warmachine.advance.another-model", (use.model,), data)
    return words


def headings(play: Play, use: Use, model: Model) -> list[float]:
    """Toward the nearest enemy, and away from the other model or that enemy."""
    nearest = min(enemies(play.position, model), key=lambda e: distance(model, e), default=None)
    feared = _other(play, use) or nearest
    toward = [heading_to(model.at, nearest.at)] if nearest else []
    return toward + ([heading_to(feared.at, model.at)] if feared else [])


@performs(events.Advance)
class _Advance(Performer[events.Advance]):
    """Advances by the points of a path or, directly toward a model, by any inches."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.Advance) -> Iterator[Words]:
        model, other = play.model(use.holder), _other(play, use)
        stuck = model.status & HELPLESS or cannot(play.position, model, "advance")
        if (
            stuck
            or model.type == "structure"
            or (effect.inches == "slammed" and not slammed_by(use.facts))
        ):
            return
        around = self._around(play, use, effect)
        if not effect.toward:
            for made in advancing.straight_advances(around, headings(play, use, model)):
                yield advancing.spell_points(made.points[1:])
        elif other and self._toward(around, other) > 0:
            yield ()

    def needs(self, play: Play, use: Use, effect: events.Advance) -> Need | None:
        return None if effect.toward else ("points", self._around(play, use, effect).allowance)

    def perform(self, play: Play, use: Use, effect: events.Advance, words: Words) -> None:
        model, other = play.model(use.holder), _other(play, use)
        around = self._around(play, use, effect)
        if effect.toward:
            assert other is not None
            if (
                words[1:]
                or (inches := number(words[0]) if words else self._toward(around, other)) < 0
            ):
                raise use.malformed(words, "[INCHES]")
            points: tuple[Point, ...] = (along(model.at, heading_to(model.at, other.at), inches),)
        elif not words or len(words) % 2:
            raise use.malformed(words, "X Y [X Y…]")
        else:
            points = advancing.read_points(words)
        made = around.advance(points)
        advancing.make(play, model, made, use.rule, "warmachine.advance.advances")
        entered = hazards.on_path(play.position, play.model(model.id), made.points)
        play.push(*entered, Reactions(model.id, made.points))
        fire(play, "is-moved", play.model(model.id))

    def _around(self, play: Play, use: Use, effect: events.Advance) -> Surroundings:
        model, inches = play.model(use.holder), effect.inches
        if inches == "slammed":
            inches = slammed_by(use.facts)
        elif inches == "run" and charge_declaration.may_run_free(play.position, model):
            inches = speed(play.position, model, "running") + PAST_SPD["running"]
        allowance = speed(play.position, model, "advancing") if isinstance(inches, str) else inches
        return advancing.surroundings(play, model, allowance, "advancing")

    def _toward(self, around: Surroundings, other: Model) -> float:
        """How far it can go directly toward the other model."""
        model = around.model
        gap = distance(model, other)
        for inches in around.straight(heading_to(model.at, other.at), gap):
            with suppress(Refusal):
                around.advance([along(model.at, heading_to(model.at, other.at), inches)])
                return inches if inches > EPS else 0
        return 0


@performs(events.Push)
class _Push(Performer[events.Push]):
    """Pushes a model. The player may name it and, for a push `up-to` a distance, the inches."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.Push) -> Iterable[Words]:
        other = _other(play, use)
        if other is None or other.id == use.holder or immovable(play.position, other, "pushed"):
            return []
        if use.moment != "contact":
            return [()]
        return [] if (use.ability, other.id) in play.shoved else [(other.id,)]

    def perform(self, play: Play, use: Use, effect: events.Push, words: Words) -> None:
        assert use.other is not None
        inches = Amount(FURTHEST) if effect.inches == "contact" else effect.inches
        assert isinstance(inches, Amount)
        if rest := _after_the_other(play, use, words):
            if rest[1:] or not effect.up_to or inches.die or number(rest[0]) < 0:
                raise use.malformed(words, "[INCHES]" * effect.up_to)
            if number(rest[0]) > inches.plus + EPS:
                data = {"model": use.other, "ability": use.ability, "limit": inches.plus}
                raise refuse(use.rule, "warmachine.advance.push-too-far", **data)
            inches = Amount(number(rest[0]))
        if effect.inches == "contact":
            inches = Amount(
                distance(play.model(use.holder), play.model(use.other))
                if effect.toward
                else FURTHEST
            )
        if use.moment == "contact":
            play.shoved |= {(use.ability, use.other)}
        play.push(DistanceRoll(use.holder, use.other, "pushed", inches, effect.toward))


@performs(events.Slam, events.Throw)
class _SlamOrThrow(Performer[events.Slam | events.Throw]):
    def options(self, play: Play, use: Use, effect: events.Slam | events.Throw) -> Iterable[Words]:
        other = _other(play, use)
        movable = (
            other and other.id != use.holder and not immovable(play.position, other, _how(effect))
        )
        return [()] if movable else []

    def perform(
        self, play: Play, use: Use, effect: events.Slam | events.Throw, words: Words
    ) -> None:
        assert use.other is not None
        power = None if use.defending else getattr(use.arms, "pow", None)
        roll = DistanceRoll(use.holder, use.other, _how(effect), effect.inches, power=power)
        play.push(replace(roll, whole=isinstance(effect, events.Slam) and effect.whole))


def _how(effect: events.Slam | events.Throw) -> How:
    return "slammed" if isinstance(effect, events.Slam) else "thrown"


@performs(events.Charge)
class _Charge(Performer[events.Charge]):
    """The player may name the model charged."""

    ASKS = True

    def options(self, play: Play, use: Use, effect: events.Charge) -> Iterable[Words]:
        model, other = play.model(use.holder), _other(play, use)
        return (
            [()] if other and charge_declaration.may_interrupt(play.position, model, other) else []
        )

    def perform(self, play: Play, use: Use, effect: events.Charge, words: Words) -> None:
        assert use.other is not None
        if _after_the_other(play, use, words):
            raise use.malformed(words, "[TARGET]")
        charge_move.interrupt(play, play.model(use.holder), play.model(use.other), use.ability)
