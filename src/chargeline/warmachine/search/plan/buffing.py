"""Spells, special actions and feats that add to the attacks on the target.

Each is tried on the referee, and judged by the rough damage of the attackers before and after.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import dist
from typing import NamedTuple

from chargeline.core.budget import Budget
from chargeline.core.errors import InputError, Refusal
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.conditions import Within
from chargeline.warmachine.abilities.held import Held, gained_by
from chargeline.warmachine.abilities.in_force import held_by, reaching_others
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.activations import activating, buffs, special_actions
from chargeline.warmachine.attack import targeting
from chargeline.warmachine.attack.triggers import Triggered, Use, Words
from chargeline.warmachine.landing.positioning import triggers_declined
from chargeline.warmachine.landing.stopping import Corridor, intrusion
from chargeline.warmachine.moving.speed import move_distance
from chargeline.warmachine.position import Model, Point, Position, Spell
from chargeline.warmachine.referee import State
from chargeline.warmachine.search.plan import estimates
from chargeline.warmachine.search.plan.moves import (
    PER_STEP,
    Move,
    advance_step,
    advances_near,
    advances_toward,
    may_move,
)
from chargeline.warmachine.search.plan.steps import answers, free_moves, moving_ability
from chargeline.warmachine.search.plan.support import Support
from chargeline.warmachine.table.geometry import along, heading_to
from chargeline.warmachine.table.measuring import distance

_SPOTS_TRIED = 4
_PER_LOOK = 30
# The share that an effect is taken to add if the estimates cannot weigh it, as with a reroll.
_UNWEIGHED = 0.1
# A model walks up to use an ability only if that gains so many times as much.
_WORTH_A_WALK = 1.2


class Buff(NamedTuple):
    """One use of an ability, on any `recipient`, or after its user `walks` toward the target.

    `gain` is what it adds to the attacks on the target, and `loss` what it costs its user's.
    """

    use: Use
    spell: Spell | None
    recipient: Model | None
    gain: float = 0
    loss: float = 0
    walks: bool = False
    # Where the ability moves its user.
    words: Words = ()

    @property
    def step(self) -> str:
        verb, name = ("cast", self.spell.id) if self.spell else ("use", self.use.ability)
        words = (self.recipient.id,) if self.recipient else self.words
        return " ".join((verb, self.use.model, name, *words))


def usable(position: Position, user: Model) -> list[tuple[Spell | None, Use]]:
    """A model's spells that are no attack, and its unspent abilities that are used by choice."""
    if not (user.spells or user.rules or user.fury or user.effects):
        return []
    chosen = special_actions.abilities(position, user)
    found = [*buffs.buffs(position, user).values(), *((None, use) for use in chosen)]
    return [one for one in found if one[1].ability not in user.used]


class Buffing(Support):
    """The buffs that could help the activations that are `hopeful` of reaching the target."""

    def __init__(self, state: State, target: str, hopeful: Sequence[Model], budget: Budget) -> None:
        super().__init__(state, target, budget)
        self._hopeful = hopeful

    def buffs(self, user: Model, attacks: bool) -> Iterator[Buff]:
        """One model's buffs that gain anything. If it `attacks` too, they may cost it damage."""
        for spell, use in usable(self.position, user):
            if use.held.clause.target is None and (moves := self._moves(user, use)):
                judged = (
                    self._judged(Buff(use, spell, None, words=one), user.at, attacks)
                    for one in moves
                )
                yield from islice((one for one in judged if one.gain > estimates.TRIFLE), 1)
                continue
            for recipient in self._recipients(user, use):
                buff = Buff(use, spell, recipient)
                found = self._judged(buff, self._beside(user, recipient), attacks)
                if not (recipient or attacks) and _reaches_around(use) and self._may_walk(user):
                    nearer = self._judged(buff._replace(walks=True), self._walked(user), attacks)
                    found = nearer if nearer.gain > _WORTH_A_WALK * found.gain else found
                if found.gain > estimates.TRIFLE:
                    yield found

    def giving(self, buff: Buff, keep_clear: Sequence[Corridor]) -> Iterator[Move]:
        """The move for a buff: from where its user stands, by an arc node, or after an advance."""
        user = self.position.model(buff.use.model)
        for steps in self._ways_to_give(buff, user, keep_clear):
            if self.after(*steps):
                helped = (buff.recipient or user).id
                yield Move(user.id, "support", helped, steps, buff.gain - buff.loss)
                return

    def _ways_to_give(
        self, buff: Buff, user: Model, keep_clear: Sequence[Corridor]
    ) -> Iterator[tuple[str, ...]]:
        if not buff.walks:
            yield (buff.step,)
        for node in targeting.nodes(self.position, user) if buff.recipient and buff.spell else ():
            yield (f"{buff.step} via {node.id}",)
        ranges = [one.inches for one in buff.use.held.clause.tests if isinstance(one, Within)]
        ranges += [buff.spell.range] if buff.spell and buff.spell.range is not None else []
        inches = min((one for one in ranges if not isinstance(one, str)), default=None)
        found = []
        if buff.walks:
            most = dist(self._walked(user), self.target.at) + 1
            found = advances_toward(self.position, user, self.target, [], most, self.budget)
        elif buff.recipient and inches is not None and self._may_walk(user):
            found = advances_near(self.state, user, buff.recipient, [inches], self.budget)
        found.sort(key=lambda made: intrusion(keep_clear, made.points[-1], user.radius))
        yield from ((advance_step(user, made), buff.step) for made in found[:_SPOTS_TRIED])

    def _moves(self, user: Model, use: Use) -> list[Words]:
        """The words for a few moves toward the target, if the ability asks for a spot."""
        toward = heading_to(user.at, self.target.at)
        headings = toward, toward + 45, toward - 45
        with suppress(InputError):
            return list(free_moves(Triggered(use), self.state.play, headings))
        return []

    def _using(self, step: str, state: State) -> State | None:
        """The state after a step, with each move that it offers made at its best."""
        with suppress(Refusal, InputError):
            self.budget.spend(PER_STEP)
            state = state.after(step)
            while moving_ability(state.play) and state.awaiting:
                if state.awaiting.side == self.target.side:
                    break
                state = state.after(answers(state, self.target.id, self.budget)[0])
            return triggers_declined(state)
        return None

    def _may_walk(self, user: Model) -> bool:
        return not user.unit and may_move(self.state, user, "advance")

    def _walked(self, user: Model) -> Point:
        inches = min(move_distance(self.position, user, "advancing"), distance(user, self.target))
        return along(user.at, heading_to(user.at, self.target.at), inches)

    def _beside(self, user: Model, recipient: Model | None) -> Point:
        """A spot from which it is surely in range and sight."""
        if recipient is None or recipient.id == user.id:
            return user.at
        return along(
            recipient.at, heading_to(recipient.at, user.at), recipient.radius + user.radius
        )

    def _recipients(self, user: Model, use: Use) -> list[Model | None]:
        if (test := use.held.clause.target) is None:
            return [None]
        units = (activating.members(self.position, one) for one in self._hopeful)
        nearest = [min(unit, key=lambda one: distance(one, user)) for unit in units]
        situation = use.situation(self.position)
        return [
            one
            for one in (*nearest, self.target)
            if situation.passes(use.held, test, subject=replace(one, at=user.at))
        ]

    def _judged(self, buff: Buff, at: Point, attacks: bool) -> Buff:
        """The buff with its gain and loss, if it were used from there."""
        position, user = self.position, self.position.model(buff.use.model)
        there = self.state.with_position(position.with_models(replace(user, at=at)))
        if (after := self._using(buff.step, there)) is None:
            return buff
        spent, loss = after.position.model(user.id), 0.0
        if attacks:
            status = user.status | ({"forfeit-action"} if buff.use.moment == "action" else set())
            points = (
                min(getattr(one, key) for one in (user, spent)) for key in ("focus", "tokens")
            )
            focus, tokens = points
            poorer = replace(user, focus=focus, fury=spent.fury, tokens=tokens, status=status)
            loss = self.hope(position, user) - self.hope(position.with_models(poorer), user)
        unspent = replace(
            spent,
            at=spent.at if buff.walks or spent.at != at else user.at,
            focus=max(user.focus, spent.focus),
            fury=user.fury,
            tokens=max(user.tokens, spent.tokens),
        )
        return buff._replace(gain=self._gain(after.position.with_models(unspent)), loss=loss)

    def _gain(self, after: Position) -> float:
        """What the hopeful activations gain, if the table becomes `after`."""
        before = self.position
        changed = [
            new
            for old, new in zip(before.models, after.models, strict=True)
            if old is not new and replace(new, used=old.used, memory=old.memory) != old
        ]
        clauses = [held.clause for held in _new_clauses(before, after, changed)]
        aura = any(clause.who for clause in clauses)
        everyone = aura or any(one.side == self.target.side for one in changed)
        names = {one.unit or one.id for one in changed}
        opens_a_way = any(clause.changes & {"movement", "sight"} for clause in clauses)
        opens_a_way |= any(one.at != before.model(one.id).at for one in changed)
        unweighed = any(
            clause.triggered and clause.changes & {"attack", "attacks"} for clause in clauses
        )
        gain = 0.0
        for one in (one for one in self._hopeful if everyone or (one.unit or one.id) in names):
            self.budget.spend(_PER_LOOK * aura)
            old, new = (self.hope(table, one, aura) for table in (before, after))
            if opens_a_way and new and not one.unit:
                direct = self.direct(one, after).damage - self.direct(one).damage
                new = max(new, old + direct) if aura else old + direct
            gain += new * (1 + _UNWEIGHED * unweighed) - old
        return gain


def _reaches_around(use: Use) -> bool:
    """Whether it acts on the models around its user, as most feats do."""
    return bool(use.held.clause.each) or any(clause.who for clause in use.held.ability.effect)


def _new_clauses(before: Position, after: Position, changed: Sequence[Model]) -> Iterator[Held]:
    """The clauses that these models have come by, for themselves or for those around them."""
    names = {one.id for one in changed}
    outward = [
        {held for source, held in reaching_others(table) if source.id in names}
        for table in (before, after)
    ]
    for held in outward[1] - outward[0]:
        yield held
        if any(isinstance(effect, standing.Gain) for effect in held.clause.effects):
            yield from gained_by(library_of(after), held)
    for model in changed:
        yield from set(held_by(after, model)) - set(held_by(before, before.model(model.id)))
