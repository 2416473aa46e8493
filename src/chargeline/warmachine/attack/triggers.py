"""Running the clauses that a moment triggers (W13.3), in or out of an attack.

Each kind of `Event` has a `Performer`, which the module that rules on it registers.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from chargeline.core.errors import Refusal
from chargeline.core.names import fold
from chargeline.core.steps import Step
from chargeline.warmachine.abilities.effects import Aspect, Effect, Standing
from chargeline.warmachine.abilities.held import Held, gained_by
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import unmodelled
from chargeline.warmachine.abilities.record import CHOSEN
from chargeline.warmachine.abilities.traits import caught
from chargeline.warmachine.attack.state import amend, under_way
from chargeline.warmachine.play import paying, points
from chargeline.warmachine.play.state import AbilityWindow, Play, refuse
from chargeline.warmachine.position import Arms, Model, Point, Position
from chargeline.warmachine.table.measuring import enemies, in_melee_range, in_play

E = TypeVar("E", bound=Effect)
Words = tuple[str, ...]
# What a player may point at on the table in place of an option, and within how many inches.
Need = tuple[Literal["points", "point"], float]


class Use(NamedTuple):
    """One clause, triggered at a `moment` for its `holder`.

    `model` uses it and pays: the holder, or the source of a clause that reaches it. `other` is the
    model that was attacked, that attacked, that moved, or that is chosen.
    """

    held: Held
    moment: str
    model: str
    holder: str
    other: str | None = None
    facts: frozenset[str] = frozenset()
    arms: Arms | None = None
    defending: bool = False

    @property
    def ability(self) -> str:
        return self.held.ability.id

    @property
    def rule(self) -> str:
        return self.held.ability.rule

    @property
    def earns_attack(self) -> bool:
        return self.moment == "after-attack" and "attacks" in self.held.clause.changes

    def malformed(self, words: Words, usage: str) -> Exception:
        """The error for a step whose words after `use ID ABILITY` are not as `usage` says."""
        step = Step("use", (self.model, self.ability, *words))
        return step.malformed(f"use {self.model} {self.ability} {usage}".strip())

    def situation(self, position: Position) -> Situation:
        other = position.model(self.other) if self.other else None
        holder = position.model(self.holder)
        return Situation(position, holder, other, self.facts, self.arms, self.defending)

    def whom(self, position: Position, to: str) -> list[Model]:
        """The models in play that an effect's `to` names."""
        if to == "all-hit":
            blasted = (one for one in in_play(position) if caught(one.id) in self.facts)
            return [*self.whom(position, "target"), *blasted]
        if to == "leader":
            leader = self.situation(position).party(to)
            return [leader] if leader else []
        name = {"self": self.holder, "unit": self.holder, "source": self.model}.get(to, self.other)
        if name is None:
            return []
        model = position.model(name)
        whole = to.endswith("unit") and model.unit
        found = [one for one in position.models if one.unit == model.unit] if whole else [model]
        return [one for one in found if not one.destroyed]

    @property
    def begun(self) -> Use:
        """The use at its first effect. With `each`, it is handed over to each model later."""
        return self if self.held.clause.each else self.handed_over()

    def on(self, chosen: str) -> Use:
        """The use with this model chosen.

        If that model carries it out, `other` stays who it was.
        """
        handed = self._replace(other=chosen).handed_over()
        is_doer = self.held.clause.by == "target" and self.other
        return handed._replace(other=self.other) if is_doer else handed

    def handed_over(self) -> Use:
        """The use as its doer meets it, where that is `by` another model than its holder."""
        if (by := self.held.clause.by) is None:
            return self
        if by == "source":
            return Use(self.held, self.moment, self.model, self.model, self.other)
        assert self.other is not None
        return Use(self.held, self.moment, self.model, self.other, self.holder)


class Performer(Generic[E]):
    """Does one kind of effect. If it `ASKS`, the player says how, after `use ID ABILITY`."""

    ASKS: ClassVar[bool] = False

    def options(self, play: Play, use: Use, effect: E) -> Iterable[Words]:
        """Words that `perform` accepts. With none, the effect cannot happen now."""
        return [()]

    def perform(self, play: Play, use: Use, effect: E, words: Words) -> None:
        """Do the effect, or raise `Refusal`. Words beyond the options may be accepted too."""
        raise NotImplementedError

    def needs(self, play: Play, use: Use, effect: E) -> Need | None:
        return None

    def changes(self, effect: E, words: Words) -> tuple[Aspect, ...]:
        return effect.changes


_PERFORMERS: dict[type[Effect], Performer[Any]] = {}
P = TypeVar("P", bound=type[Performer[Any]])


def performs(*kinds: type[Effect]) -> Callable[[P], P]:
    def register(performer: P) -> P:
        _PERFORMERS.update(dict.fromkeys(kinds, performer()))
        return performer

    return register


def performer_of(effect: Effect) -> Performer[Any]:
    return _PERFORMERS.get(type(effect)) or _PERFORMERS[Standing]


@performs(Standing)
class ForThisAttack(Performer[Effect]):
    """A standing effect that an attack triggers holds for the rest of that attack."""

    def options(self, play: Play, use: Use, effect: Effect) -> Iterable[Words]:
        return [()] if isinstance(effect, Standing) and under_way(play) else []

    def perform(self, play: Play, use: Use, effect: Effect, words: Words) -> None:
        stage = under_way(play)
        assert stage is not None
        side = "target_added" if use.defending else "attacker_added"
        added = getattr(stage.attack, side)
        if use.held not in added:
            gained = gained_by(library_of(play.position), use.held)
            amend(play, **{side: (*added, use.held, *gained)})


@dataclass(frozen=True, repr=False)
class Triggered(AbilityWindow):
    """A clause's turn has come, or that of its effect number `step`.

    It waits if it is optional, or if there is more than one way to do it.
    """

    use: Use
    step: int = 0

    @property
    def model(self) -> str:  # type: ignore[override]
        return self.use.model

    @property
    def ability(self) -> str:  # type: ignore[override]
        return self.use.ability

    @property
    def effect(self) -> Effect:
        return self.use.held.clause.effects[self.step]

    @property
    def optional(self) -> bool:
        return self.use.held.clause.optional and (not self.step or performer_of(self.effect).ASKS)

    def side(self, play: Play) -> str:
        own = play.side_of(self.model)
        if not self.use.held.clause.enemy_decides:
            return own
        return next((one.side for one in play.position.models if one.side != own), own)

    def target(self, play: Play) -> str | None:
        stage = under_way(play)
        return (
            stage.attack.target
            if stage
            else self.use.holder
            if self.use.defending
            else self.use.other
        )

    def options(self, play: Play) -> Iterator[Words]:
        if not self._is_open(play):
            return
        for chosen, use in self._choices(play):
            found = iter(performer_of(self.effect).options(play, use, self.effect))
            if (first := next(found, None)) is not None:
                yield from ((*chosen, *words) for words in (first, *found))

    def needs(self, play: Play) -> Iterator[tuple[Words, Need]]:
        """Where the player may point at the table: the words that come first, and what follows."""
        performer = performer_of(self.effect)
        for chosen, use in self._choices(play) if self._is_open(play) else ():
            if (need := performer.needs(play, use, self.effect)) and any(
                True for _ in performer.options(play, use, self.effect)
            ):
                yield chosen, need

    def waits(self, play: Play) -> bool:
        options = self.options(play)
        if next(options, None) is None:
            return False
        return self.optional or next(options, None) is not None

    def run(self, play: Play) -> None:
        if (words := next(self.options(play), None)) is not None:
            self.take(play, words)
        elif self.step:
            self._go_on(play, self.use)

    def decline(self, play: Play) -> None:
        if not self.optional:
            play.say(
                self.use.rule, "warmachine.ability.must", model=self.model, ability=self.ability
            )
            self.run(play)
            return
        super().decline(play)
        if self.step:
            self._go_on(play, self.use)

    def take(self, play: Play, words: Words) -> None:
        use, performer, chosen = self.use, performer_of(self.effect), None
        if use.held.clause.target and not self.step:
            use, chosen, words = self._chosen(play, words), play.model(words[0]).id, words[1:]
        elif not self.step:
            use = use.begun
        if words and not performer.ASKS:
            raise refuse(
                use.rule, "warmachine.ability.no-words", model=use.model, ability=use.ability
            )
        if not self.step:
            _spend(play, use)
            play.push(*_after_use(self.use, chosen), *[self] * use.held.clause.repeats)
        self._go_on(play, use)
        performer.perform(play, use, self.effect, words)

    def _go_on(self, play: Play, use: Use) -> None:
        if self.step + 1 < len(use.held.clause.effects):
            play.push(Triggered(use, self.step + 1))

    def _is_open(self, play: Play) -> bool:
        use = self.use
        users = (use.holder,) if use.held.clause.of_template else (use.model, use.holder)
        if any(play.model(name).destroyed for name in users) and use.moment != "is-destroyed":
            return False
        return bool(self.step) or (
            use.situation(play.position).applies(use.held) and not unaffordable(play.position, use)
        )

    def _choices(self, play: Play) -> Iterator[tuple[Words, Use]]:
        use, test = self.use, self.use.held.clause.target
        if test is None or self.step:
            by_other = use.held.clause.by == "target" and not (self.step or use.held.clause.each)
            if not by_other or use.whom(play.position, "target"):
                yield (), use if self.step else use.begun
            return
        situation = use.situation(play.position)
        for model in in_play(play.position):
            if situation.passes(use.held, test, subject=model):
                yield (model.id,), use.on(model.id)

    def _chosen(self, play: Play, words: Words) -> Use:
        choices = {chosen[0]: use for chosen, use in self._choices(play)}
        if words and (name := play.model(words[0]).id) in choices:
            return choices[name]
        data = {"model": self.model, "ability": self.ability}
        others = list(choices)
        code = "warmachine.ability.choose" if others else "warmachine.ability.nobody"
        raise refuse(self.use.rule, code, **data, others=others)


def picked(use: Use, options: Iterable[Words], words: Words) -> Words:
    """The option that the player has typed."""
    known = list(options)
    for option in known:
        if list(map(fold, option)) == list(map(fold, words)):
            return option
    code = "warmachine.ability.which-way" if known else "warmachine.ability.no-way"
    shown = [" ".join(option) for option in known]
    raise refuse(use.rule, code, model=use.model, ability=use.ability, known=shown)


def rest_of_clause(play: Play, use: Use) -> Triggered | None:
    """Take off the agenda what follows the effect that is being performed."""
    top = play.top
    if not (isinstance(top, Triggered) and top.step and top.use == use):
        return None
    play.pop()
    return top


def uses(situation: Situation, moment: str) -> list[Triggered]:
    """A task for each of a model's clauses that this moment triggers."""
    if not (situation.held or situation.added):
        return []
    model, other = situation.model, situation.other.id if situation.other else None
    facts, arms, defending = situation.facts, situation.arms, situation.defending
    return [
        Triggered(
            Use(held, moment, held.source or model.id, model.id, other, facts, arms, defending)
        )
        for held in situation.triggered(moment)
    ]


def fire(
    play: Play, moment: str, model: Model, other: Model | None = None, facts: Iterable[str] = ()
) -> None:
    """Push what this moment triggers for one model, outside an attack."""
    play.push(*uses(Situation(play.position, model, other, frozenset(facts)), moment))


def reactions(position: Position, mover: Model, path: Sequence[Point] = ()) -> list[Triggered]:
    """What its enemies may do now that a model has come by `path` or, with none, been placed."""
    found, stops = [], [replace(mover, at=at) for at in path]
    for enemy in enemies(position, mover):
        stayed = stops and all(in_melee_range(enemy, stop) for stop in stops)
        facts = frozenset({"stayed-in-range"} if stayed else ())
        found += uses(Situation(position, enemy, mover, facts), "enemy-ends-move")
    return found


def unaffordable(position: Position, use: Use) -> Refusal | None:
    cost, model = use.held.clause.cost, position.model(use.model)
    if cost.tokens > model.tokens:
        code = "warmachine.attack.cannot-pay"
        return refuse(use.rule, code, model=model.id, cost=cost.tokens, left=model.tokens)
    purchases: list[points.Purchase] = ["ability"] * cost.points
    return paying.cannot_pay(position, model, *purchases) if purchases else None


def without(model: Model, held: Held) -> Model:
    """The model without the ability or effect that a clause comes from."""
    if held.root.id in model.effects:
        return replace(model, effects=model.effects - {held.root.id})
    return replace(model, rules=model.rules - {held.root.id})


def _after_use(use: Use, chosen: str | None) -> list[Triggered]:
    """The rest of an ability that the player has used, about any model that he chose for it."""
    rest = use._replace(moment="after-use", other=chosen)
    return [
        Triggered(rest._replace(held=use.held._replace(clause=clause, number=number)))
        for number, clause in enumerate(use.held.ability.clauses if use.moment in CHOSEN else ())
        if "after-use" in clause.when
    ]


def _rivals(play: Play, model: Model, use: Use) -> set[str]:
    """A model's other abilities of the same choice, such as the rest of its battle plans."""
    own = list(map(library_of(play.position).__getitem__, model.rules))
    menus = [one for one in own if one.offers(use.ability) and not one.chooses]
    return {one.id for one in own for menu in menus if menu.offers(one.id) and one.clauses}


def _spend(play: Play, use: Use) -> None:
    """Pay for a clause, and count it against its limit."""
    clause = use.held.clause
    # A spell's ruling has said that it is cast.
    if clause.optional and use.moment != "spell":
        play.say(use.rule, "warmachine.ability.uses", model=use.model, ability=use.ability)
    # An attack has said what it does not count.
    doubtful = use.held.ability.may_fall_short and not under_way(play)
    if doubtful and use.ability in unmodelled(play.position, play.model(use.holder)):
        code = "warmachine.activation.not-counted"
        play.say(None, code, model=use.holder, abilities=(use.ability,))
    if clause.cost.tokens:
        paying.spend(play, use.model, "tokens", use.ability, clause.cost.tokens, use.rule)
    if clause.cost.points:
        paying.pay(play, use.model, "ability", use.ability, clause.cost.points)
    model = play.model(use.model)
    if clause.limit == "once" and use.held.root.id in model.effects:
        # An effect on a whole unit is used once between them.
        sharing = use._replace(holder=model.id).whom(play.position, "unit")
        play.put(*(without(one, use.held) for one in sharing if use.held.root.id in one.effects))
    elif clause.limit:
        play.put(replace(model, used=model.used | {use.ability} | _rivals(play, model, use)))
    while use.earns_attack and isinstance(play.top, Triggered) and play.top.use.earns_attack:
        lost = play.top.use
        play.say("W13.3", "warmachine.combat.one-further", model=lost.model, ability=lost.ability)
        play.pop()
