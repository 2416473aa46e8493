"""The `odds` question: checking it, and telling its value, choices, outcomes and caveats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TypedDict

from chargeline.core.answers import Bounds, Choice, Odds, Outcome, Question
from chargeline.core.budget import Budget
from chargeline.core.data import LazyTuple
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.rulings import Message
from chargeline.warmachine.abilities.lasting import switched_on
from chargeline.warmachine.abilities.queries import unmodelled
from chargeline.warmachine.activations import activating
from chargeline.warmachine.attack import taking_damage
from chargeline.warmachine.kernel.attackers import attackers, ways
from chargeline.warmachine.kernel.endings import Endings
from chargeline.warmachine.kernel.fight import Fight, Fork, Line, followers, parts, read_goal
from chargeline.warmachine.kernel.solving import Solver
from chargeline.warmachine.odds import proof
from chargeline.warmachine.odds.reading import Reader
from chargeline.warmachine.play import charge_declaration
from chargeline.warmachine.play.activation import has_action
from chargeline.warmachine.play.assumptions import assumptions
from chargeline.warmachine.position import Model
from chargeline.warmachine.referee import State


class Details(TypedDict):
    """What Warmachine's odds add to an answer.

    It is `proven` if no play that the question allows could do better than that counted.
    """

    target: str
    proven: bool


class Ending(TypedDict):
    damage: int
    destroyed: bool


def odds(state: State, question: Question, budget: Budget) -> Odds[Details, Ending]:
    goal = read_goal(question.goal)
    if question.effects:
        state = state.with_position(switched_on(state.position, question.effects))
    target = _target(state, question)
    answer = _Answer(state, target, _attackers(state, question.by, target), goal, budget)
    return Odds(
        low=answer.worth.low,
        high=answer.worth.high,
        goal=goal,
        choices=LazyTuple(lambda: answer.choices),
        outcomes=LazyTuple(answer.outcomes),
        assumes=LazyTuple(answer.assumes),
        notes=LazyTuple(answer.notes),
        details=Details(target=target.id, proven=answer.proven),
    )


def worth_of(state: State, by: str, target: str, goal: str, budget: Budget) -> tuple[Bounds, bool]:
    """The bare value of one activation, and whether it is proven to be that of the best play.

    Unlike `odds`, it does not refuse a unit that can get at the target only by charging another.
    """
    answer = _Answer(state, state.position.model(target), (by,), goal, budget, in_full=False)
    return answer.worth, answer.proven


def outcomes(target: Model, ends: Endings | None) -> Iterator[Outcome[Ending]]:
    if ends is None:
        return
    left_after = ends.boxes_left
    boxes = max(target.boxes or 0, *left_after)
    for left, chance in sorted(left_after.items(), reverse=True):
        data = {"target": target.id, "damage": boxes - left}
        if not left:
            label = Message("warmachine.odds.destroyed", data)
        elif left == boxes:
            label = Message("warmachine.odds.unharmed", data)
        else:
            label = Message("warmachine.odds.damaged", data)
        yield Outcome(chance, label, Ending(damage=boxes - left, destroyed=not left))


def _target(state: State, question: Question) -> Model:
    for key, value in (("route", question.route), ("with", question.leader)):
        if value is not None:
            raise BadScenario(Fault("warmachine.odds.other-game", {"key": key}))
    if question.target is None:
        raise BadScenario(Fault("request.missing", {"key": "target"}))
    target = state.position.model(question.target)
    acted = (model for model in state.position.models if "activated" in model.status)
    if not (question.by or state.window or target.destroyed or state.charges or any(acted)):
        raise BadScenario(Fault("warmachine.odds.nobody"))
    return target


def _attackers(state: State, typed: Sequence[str], target: Model) -> tuple[str, ...]:
    """One model for each activation to come. Refuses one that can do nothing from the outset."""
    if not typed:
        return ()
    named = [state.position.models_named(name)[0] for name in typed]
    position, activation = state.settled, state.activation
    under_way = activation.members if activation else ()
    taken = set(under_way)
    by = []
    for model in (position.model(one.id) for one in named):
        members = activating.members(position, model)
        if model.id not in under_way or state.window == "fresh":
            refusal = charge_declaration.refusal(position, model, target)
            if refusal and (model.destroyed or not any(_can(state, m, target) for m in members)):
                raise refusal
        if model.id not in taken:
            by.append(model.id)
            taken.update(member.id for member in members)
    return tuple(by)


def _can(state: State, model: Model, target: Model) -> bool:
    position = state.settled
    if "activated" not in model.status and "must-charge" not in model.status:
        found = ways(position, model, target)
        if any(means.is_spell or has_action(model) for means, _ in found):
            return True
    return charge_declaration.refusal(position, model, target) is None


class _Answer:
    """The value is worked out at once, and all else when it is first asked for."""

    def __init__(
        self,
        state: State,
        target: Model,
        by: tuple[str, ...],
        goal: str,
        budget: Budget,
        in_full: bool = True,
    ) -> None:
        self._state, self._target, self._by = state, target, by
        self._reader = Reader(target.id, by, budget)
        self._fight, self._made_of = self._reader.read(state)
        self._solver = Solver(state.position, target.id, [self._fight], goal, budget, in_full)
        self._defending = bool(state.awaiting and state.awaiting.side == target.side)
        if in_full and self._made_of is None and not self._solver.is_within_reach(self._fight):
            # Its choices are bounded along with it, since each tightens the other.
            self._made_of = self._reader.choices(state, self._fight)
            if not self._solver.knows(*self._made_of.values()):
                self._solver = self._solver.widened([self._fight, *self._made_of.values()])
        self.worth, *self._worths = self._solver.worths(
            [self._fight, *(self._made_of or {}).values()]
        )
        # The fight whose play gives the lower bound, and so the outcomes.
        self._played = self._fight
        if self._worths and not self._solver.is_solved(self._fight):
            self._agree()

    @cached_property
    def proven(self) -> bool:
        if self._target.destroyed or self.worth.low == self._most:
            return True
        return (
            self._has_best_landings
            and not self._options_left_out
            and not self._solver.left_out.bystanders
        )

    @cached_property
    def choices(self) -> list[Choice]:
        """Best first for the side that decides. Among equals, what costs nothing comes first."""
        solver, fights, worths = self._solver, self._made_of, self._worths
        if fights is None:
            fights = self._reader.choices(self._state, self._fight)
            if not solver.knows(*fights.values()):
                solver = solver.widened(list(fights.values()))
            worths = solver.worths(list(fights.values()))
        solved = all(map(solver.is_solved, fights.values()))

        def rank(choice: Choice) -> tuple[Fraction, Fraction, bool]:
            sign = 1 if self._defending else -1
            score = solver.score(fights[choice.step]) if solved else Fraction(0)
            return (
                sign * (choice.low + choice.high),
                sign * score,
                choice.step not in ("pass", "end"),
            )

        pairs = zip(fights, worths, strict=True)
        return sorted((Choice(worth.low, worth.high, step) for step, worth in pairs), key=rank)

    def outcomes(self) -> Iterator[Outcome[Ending]]:
        return outcomes(self._target, self._endings)

    def assumes(self) -> list[str]:
        return self._steps(self._path)

    def notes(self) -> Iterator[Message]:
        yield from self._about_the_search()
        yield from self._about_the_path()
        yield from self._about_the_models()

    @property
    def _most(self) -> int | None:
        return 1 if self._solver.goal == "destroy" else self._target.boxes

    @cached_property
    def _has_best_landings(self) -> bool:
        bearing = self._solver.bearing
        if self._reader.proven is None:
            return True
        moves = any(line.arrived for line in bearing.lines)
        return self._reader.proven and (
            not moves or (bearing.harm_helps and proof.is_weighed(bearing))
        )

    @cached_property
    def _options_left_out(self) -> list[str]:
        found = self._solver.left_out.options | self._reader.moments.left_out
        return sorted(found | self._solver.bearing.unused())

    @cached_property
    def _endings(self) -> Endings | None:
        return self._solver.endings(self._played)

    @cached_property
    def _chosen(self) -> Counter[Fight]:
        return self._endings.chosen if self._endings else Counter()

    @cached_property
    def _path(self) -> list[Fight]:
        moving = isinstance(self._fight, Fork) and self._state.play.is_between_attacks
        if moving and self._made_of and self._played is self._fight:
            return self._likeliest(self._made_of[self.choices[0].step])
        return self._likeliest(self._played)

    def _likeliest(self, fight: Fight) -> list[Fight]:
        """The way that is played most often, of those that are always open."""
        path: list[Fight] = []
        while fight is not None:
            path.append(fight)
            fight = max(followers(fight), key=self._chosen.__getitem__, default=None)
        return path

    def _steps(self, path: list[Fight]) -> list[str]:
        """Nothing is assumed past spells that come before a move, which waits for their dice."""
        steps: list[str] = []
        for part in path:
            if isinstance(part, Line):
                steps += part.steps
                if part.only_spells:
                    break
            elif isinstance(part, Fork) and len(part.branches) == 1:
                steps += part.steps
        return steps

    def _agree(self) -> None:
        """Bounds made tighter by each other: no choice is better for its side than best play."""
        whole, choices, pick = self.worth, self._worths, min if self._defending else max
        low, high = pick(one.low for one in choices), pick(one.high for one in choices)
        # The choices may leave some out, such as a trooper's passing up its attacks.
        if self._defending:
            whole = Bounds(whole.low, min(whole.high, high))
            self._worths = [Bounds(max(one.low, whole.low), one.high) for one in choices]
        else:
            if low > whole.low:
                fights = zip((self._made_of or {}).values(), choices, strict=True)
                self._played = next(fight for fight, worth in fights if worth.low == low)
                whole = Bounds(low, whole.high)
            self._worths = [Bounds(one.low, min(one.high, whole.high)) for one in choices]
        self.worth = whole

    def _about_the_search(self) -> Iterator[Message]:
        left_out = self._solver.left_out
        if not self.worth.exact:
            if not self._solver.is_solved(self._fight):
                yield Message("warmachine.odds.bounds")
            if left_out.doubts:
                yield Message("warmachine.odds.doubts", {"abilities": sorted(left_out.doubts)})
            if self._endings:
                yield Message("warmachine.odds.rough-outcomes")
        elif self._endings is None:
            yield Message("warmachine.odds.no-outcomes")
        if self.proven:
            return
        if not self._has_best_landings:
            yield Message("warmachine.odds.not-proven")
        if self._options_left_out:
            yield Message("warmachine.odds.options", {"abilities": self._options_left_out})
        if left_out.bystanders:
            yield Message("warmachine.odds.bystanders", {"models": sorted(left_out.bystanders)})

    def _about_the_path(self) -> Iterator[Message]:
        path, chosen = self._path, self._chosen
        first = next((i for i, part in enumerate(path) if isinstance(part, Line)), len(path))
        forks = (part for part in path[first:] if isinstance(part, Fork))
        if any(sum(bool(chosen[one]) for one in fork.branches) > 1 for fork in forks):
            yield Message("warmachine.odds.depends-on-dice")
        for line in path:
            if isinstance(line, Line) and line.only_spells:
                yield Message("warmachine.odds.casts-first", {"models": line.play.acting.members})
        firsts = {
            status: line for line, status in reversed(self._reader.freed.items()) if chosen[line]
        }
        for status, line in firsts.items():
            steps = "; ".join(self._steps(self._likeliest(line)))
            data = {"target": self._target.id, "status": status, "steps": steps}
            yield Message("warmachine.odds.once-down", data)

    def _about_the_models(self) -> Iterator[Message]:
        state, target, position = self._state, self._target, self._state.position
        if self._reader.moments.spent_elsewhere:
            yield Message("warmachine.odds.other-target", {"target": target.id})
        lines = (one for one in (*parts(self._fight), *self._reader.freed) if isinstance(one, Line))
        able = {name for line in lines for name in attackers(line, target.id)}
        involved = list(map(position.model, state.activation.members)) if state.activation else []
        for name in self._by:
            members = activating.members(position, position.model(name))
            involved += members
            if able.isdisjoint(model.id for model in members) and not target.destroyed:
                yield Message("warmachine.odds.no-attack", {"model": name, "target": target.id})
        if not (self._by or state.window or target.destroyed):
            yield Message("warmachine.odds.over")
        if (
            able
            and taking_damage.defence(position, target) == "transfer"
            and taking_damage.is_sketch(position, target)
        ):
            yield Message("warmachine.injury.beast-assumed", {"model": target.id})
        if able and (saving := self._solver.bearing.last_chances()):
            yield Message(
                "warmachine.odds.last-chances", {"target": target.id, "abilities": saving}
            )
        models = {model.id: model for model in (*involved, target)}.values()
        yield from assumptions(models)
        for model in models:
            if abilities := unmodelled(position, model):
                data = {"model": model.id, "abilities": abilities}
                yield Message("warmachine.activation.not-counted", data)
