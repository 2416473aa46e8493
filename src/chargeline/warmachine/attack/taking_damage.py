"""Damage from its roll to the boxes: W7.7, transfers (W12.2), the column (W7.8) and saves."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from chargeline.core.agenda import Roll, Task, Window
from chargeline.core.errors import BadScenario, Refusal, need
from chargeline.core.names import fold
from chargeline.warmachine.abilities import events, standing
from chargeline.warmachine.abilities.conditions import Has
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.abilities.in_force import Situation
from chargeline.warmachine.abilities.lasting import without_upkeep_of
from chargeline.warmachine.abilities.queries import can, cannot, controller, controls, counts_as
from chargeline.warmachine.attack import triggers
from chargeline.warmachine.attack.modifiers import Numbers
from chargeline.warmachine.attack.state import Attack, amend, under_way
from chargeline.warmachine.attack.triggers import Triggered
from chargeline.warmachine.play import damage_boxes, points
from chargeline.warmachine.play.state import AbilityWindow, Play, refuse, with_status
from chargeline.warmachine.position import Model, Position
from chargeline.warmachine.table.grid import COLUMNS, crippled, has_two_grids, last_column
from chargeline.warmachine.table.measuring import distance, in_play

Defence = Literal["field", "transfer"]
FIELD = 5
# The ability under which a player names one of two grids.
TWO_GRIDS = "colossal"
_GRIDS = ("left", "right")
_IMMUNITIES = {"knocked-down": "be-knocked-down", "stationary": "be-stationary"}


class Wound(NamedTuple):
    """Damage on its way to a model. None of it is marked until its last stage is over.

    That `of_attack` is the damage of the attack under way. W7.7 answers only what was `rolled`.
    With a `column`, none is rolled or chosen. `grid` is the one of a colossal's that takes it.
    """

    target: str
    points: int
    of_attack: bool = False
    rolled: bool = False
    column: int = 0
    grid: str | None = None


@dataclass(frozen=True, repr=False)
class Injury(Task[Play]):
    wound: Wound

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.wound.target,)

    def target(self, play: Play) -> str:
        return self.wound.target

    def dice_count(self, play: Play) -> int:
        return 1

    def attack(self, play: Play) -> Attack | None:
        stage = under_way(play) if self.wound.of_attack else None
        return stage.attack if stage else None


class Suffer(Injury):
    """The first stage of all damage."""

    def run(self, play: Play) -> None:
        wound = self.wound
        if play.model(wound.target).destroyed:
            return
        if wound.rolled and wound.points and defence(play.position, play.model(wound.target)):
            play.push(DefendWindow(wound))
        else:
            Mark(wound).run(play)


class DefendWindow(Injury, Window[Play]):
    purpose: ClassVar[str] = "defend"

    def decline(self, play: Play) -> None:
        code = "warmachine.injury.no-defence"
        play.say("W7.7", code, model=self.wound.target, damage=self.wound.points)
        play.push(Mark(self.wound))

    def answers_to(self, name: str) -> bool:
        return name in ("defend", "field", "transfer")

    def options(self, play: Play) -> Iterator[tuple[Defence, str | None]]:
        """Each answer to offer, with the warbeast that it names."""
        model = play.model(self.wound.target)
        how = defence(play.position, model)
        if how == "field" or (how and is_sketch(play.position, model)):
            yield how, None
        elif how:
            for beast in play.position.models:
                # Only a step that names a beast needs its statistics.
                with suppress(BadScenario):
                    if not _cannot_take(play.position, model, beast) and beast.boxes:
                        yield how, beast.id

    def take(self, play: Play, asked: str, beast: str | None) -> None:
        """The steps `field` and `transfer`. The window is already off the agenda."""
        wound, model = self.wound, play.model(self.wound.target)
        how = defence(play.position, model)
        if how != asked:
            raise refuse("W7.7", "warmachine.injury.wrong-defence", model=model.id, step=how)
        if beast and (refusal := _cannot_take(play.position, model, play.model(beast))):
            raise refusal
        model = points.pay(model, "focus" if how == "field" else "fury")
        play.put(model)
        room = damage_boxes.boxes_left(play.model(beast)) if beast else wound.points
        left = max(0, wound.points - (FIELD if how == "field" else room))
        data = {"model": model.id, "rolled": wound.points, "damage": left}
        play.push(Mark(wound._replace(points=left)))
        if how == "field":
            play.say("W7.7", "warmachine.injury.field", **data, left=model.focus)
        elif beast:
            code = "warmachine.injury.overflows" if left else "warmachine.injury.transfer-to"
            play.say("W12.2", code, **data, other=beast, left=model.fury)
            play.push(Mark(Wound(beast, wound.points - left)))
        else:
            play.say("W7.7", "warmachine.injury.transfer", **data, left=model.fury)
            sketch = is_sketch(play.position, model)
            code = (
                "warmachine.injury.beast-assumed" if sketch else "warmachine.injury.beast-by-word"
            )
            play.say("W12.2" if sketch else None, code, model=model.id)


class Mark(Injury):
    """Mark damage that is past W7.7, or await the die that it needs."""

    def run(self, play: Play) -> None:
        wound, model, attack = self.wound, play.model(self.wound.target), self.attack(play)
        if attack:
            report(play, attack, wound.points)
        needs_column = damage_boxes.needs_column(model, wound.points)
        if needs_column and wound.column:
            ColumnRoll(wound).rolled(play, (wound.column,))
        elif needs_column and has_two_grids(model) and not wound.grid:
            play.push(GridChoice(wound, attack.by if attack else model.id))
        elif needs_column:
            chooser = column_chooser(play.position, model, attack)
            play.push(ColumnChoice(wound, *chooser) if chooser else ColumnRoll(wound))
        elif damage_boxes.disables(model, wound.points):
            self._disable(play, model, attack)
        elif wound.points:
            mark_boxes(play, model, damage_boxes.wound(model, wound.points))

    def _disable(self, play: Play, model: Model, attack: Attack | None) -> None:
        if model.dismounted:
            play.push(*last_chances(play.position, model, attack), Fall(self.wound))
            return
        code = "warmachine.injury.disabled"
        play.say("W7.4", code, model=model.id, damage=self.wound.points, boxes=model.boxes)
        if attack:
            amend(play, "disabled")
        if save_of(play.position, model, attack):
            play.push(SaveRoll(self.wound))
            return
        for why, rule in _no_save(play.position, model, attack):
            play.say(rule, "warmachine.injury.no-tough", model=model.id, why=why)
        _fall(play, self.wound, attack)


class Fall(Injury):
    """A disabled model is destroyed, since no ability has taken this off the agenda."""

    def run(self, play: Play) -> None:
        if not (model := play.model(self.wound.target)).destroyed:
            destroy(play, model, self.attack(play))


class ColumnRoll(Injury, Roll[Play]):
    purpose: ClassVar[str] = "column"

    def side(self, play: Play) -> str:
        attack = self.attack(play)
        return play.side_of(attack.by if attack else self.wound.target)

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        model, damage = play.model(self.wound.target), self.wound.points
        code = (
            "warmachine.injury.branch" if model.type == "warbeast" else "warmachine.injury.column"
        )
        play.say("W7.8", code, model=model.id, column=dice[0], damage=damage)
        column = dice[0] + COLUMNS * (self.wound.grid == "right")
        if self.attack(play) and model.grid:
            amend(play, ended_in(last_column(model.grid, column, damage)))
        mark_boxes(play, model, damage_boxes.wound(model, damage, column))


@dataclass(frozen=True, repr=False)
class ColumnChoice(Injury, AbilityWindow):
    """The window in which a model may name the column in place of the roll."""

    model: str
    ability: str

    def options(self, play: Play) -> Iterator[tuple[str, ...]]:
        return ((str(column + 1),) for column in range(COLUMNS))

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.model,)

    def take(self, play: Play, words: tuple[str, ...]) -> None:
        rule, data = f"W8.{self.ability}", {"model": self.model, "ability": self.ability}
        if words not in self.options(play):
            raise refuse(rule, "warmachine.injury.which-column", **data)
        play.say(rule, "warmachine.ability.uses", **data)
        ColumnRoll(self.wound).rolled(play, (int(words[0]),))

    def decline(self, play: Play) -> None:
        super().decline(play)
        play.push(ColumnRoll(self.wound))


@dataclass(frozen=True, repr=False)
class GridChoice(Injury, AbilityWindow):
    """The attacker names one of a colossal's grids. If he does not, it is the left."""

    model: str
    ability: str = TWO_GRIDS

    def options(self, play: Play) -> Iterator[tuple[str, ...]]:
        return ((grid,) for grid in _GRIDS)

    def about(self, play: Play) -> tuple[str, ...]:
        return (self.model,)

    def take(self, play: Play, words: tuple[str, ...]) -> None:
        if (grid := fold(" ".join(words))) not in _GRIDS:
            data = {"model": self.model, "ability": self.ability, "known": _GRIDS}
            raise refuse("W7.8", "warmachine.ability.which-way", **data)
        play.say("W7.8", f"warmachine.injury.{grid}-grid", model=self.wound.target)
        play.push(Mark(self.wound._replace(grid=grid)))

    def decline(self, play: Play) -> None:
        self.take(play, _GRIDS[:1])


class SaveRoll(Injury, Roll[Play]):
    purpose: ClassVar[str] = "tough"

    def rolled(self, play: Play, dice: tuple[int, ...]) -> None:
        model, attack = play.model(self.wound.target), self.attack(play)
        found = save_of(play.position, model, attack)
        assert found is not None
        held, save = found
        data = {"model": model.id, "die": dice[0], "ability": held.ability.id, "needed": save.roll}
        if dice[0] < save.roll:
            play.say(held.ability.rule, "warmachine.injury.tough-failed", **data)
            _fall(play, self.wound, attack)
            return
        falls = save.status and not is_immune(play.position, model, save.status)
        code = "warmachine.injury.tough" if falls else "warmachine.injury.tough-standing"
        play.say(held.ability.rule, code, **data, status=save.status)
        leave_boxes(play, model)
        if save.status:
            inflict(play, model.id, save.status)


def report(play: Play, attack: Attack, damage: int) -> None:
    """Tell the attack under way how much of its damage got through."""
    if not ("blast" in attack.facts or attack.is_only_damage):
        play.update_listing(attack.by, damage=damage)
    if damage:
        amend(play, "did-damage")


def ended_in(column: int) -> str:
    """The fact that an attack's damage marked its last box in this column."""
    return f"column {column}"


def leave_boxes(play: Play, model: Model, boxes: int = 1) -> None:
    change = boxes - damage_boxes.boxes_left(model)
    after = damage_boxes.healed(model, change) if change > 0 else damage_boxes.wound(model, -change)
    _cripple(play, model, after)


def last_chances(position: Position, model: Model, attack: Attack | None) -> list[Triggered]:
    """What its being disabled triggers, once any save has failed."""
    found = triggers.uses(_fallen(position, model, attack), "is-disabled")
    if model.dismounted:
        # A dragoon is dismounted instead, which triggers nothing else.
        return [one for one in found if isinstance(one.effect, events.Dismount)]
    return found


def destroy(play: Play, model: Model, attack: Attack | None, removed: bool = False) -> None:
    """Take a model out of play, and push what that triggers.

    One that is `removed` from play leaves no soul or corpse, and triggers only the clauses that ask
    for `boxed`, and those of an attack that takes its soul.
    """
    own = _fallen(play.position, model, attack)
    own.facts |= {"boxed"}
    ours = attack.situations(play.position)[0] if attack else None

    def attack_can(word: str) -> Held | None:
        return ours.saying(standing.Can, word) if ours else None

    boxed = attack_can("remove-boxed") or own.saying(standing.Can, "be-removed")
    cause = boxed or attack_can("remove-destroyed")
    takes = "by-enemy" in own.facts and not boxed and attack_can("take-soul")
    taker = attack.by if attack and takes else None
    play.put(destroyed := damage_boxes.destroy(model))
    play.position = without_upkeep_of(play.position, model.id)
    play.say("W7.4", "warmachine.injury.destroyed", model=model.id)
    if attack:
        amend(play, "boxed", *["destroyed"] * (not boxed))
    if cause:
        data = {"model": model.id, "ability": cause.ability.id}
        play.say(cause.ability.rule, "warmachine.ability.removed", **data)
    found = triggers.uses(own, "is-destroyed") + _onlookers(play, destroyed, own.facts, attack)
    if cause or removed:
        found = [
            task
            for task in found
            if "boxed" in task.use.held.facts
            or (task.model == taker and task.use.held.clause.claims == "soul")
        ]
    hidden = bool(found) and own.saying(standing.Cannot, "yield-soul")

    def may_take_soul(name: str) -> bool:
        if hidden and play.side_of(name) != model.side:
            return False
        return not attack_can("deny-soul") and taker in (None, name)

    play.push(*_claimed(play, model, found, may_take_soul))


def inflict(play: Play, name: str, status: str) -> bool:
    """Give a model a status, unless an ability keeps it off. Says whether it has it now."""
    model = play.model(name)
    if why := is_immune(play.position, model, status):
        play.say(f"W8.{why}", "warmachine.injury.steady", model=name, why=why, status=status)
    elif status not in model.status:
        play.put(with_status(model, status))
    return not why


def is_immune(position: Position, model: Model, status: str) -> str | None:
    return cannot(position, model, _IMMUNITIES[status]) if status in _IMMUNITIES else None


def defence(position: Position, model: Model) -> Defence | None:
    """W7.7: the step that it could take now against a damage roll that would mark a box."""
    holds_points = (model.focus or model.fury) and model.type != "warbeast"
    if not (holds_points and points.own_points(position, model)):
        return None
    if points.currency(position, model) == "focus":
        has_field = counts_as(position, model, "warcaster") or can(position, model, "use-field")
        return "field" if has_field else None
    barred = "no-transfer" in model.status or cannot(position, model, "transfer")
    return "transfer" if counts_as(position, model, "warlock") and not barred else None


def defence_with_a_point(position: Position, model: Model) -> Defence | None:
    """The step that a model could take against a damage roll, if it had a point left."""
    if points.currency(position, model) not in ("focus", "fury"):
        return None
    return defence(
        position, model if model.focus or model.fury else replace(model, focus=1, fury=1)
    )


def is_sketch(position: Position, warlock: Model) -> bool:
    """W12.2: with none of its side's warbeasts in the file, one off the table takes everything."""
    return all(one.type != "warbeast" for one in position.models if one.side == warlock.side)


def beasts(position: Position, warlock: Model) -> list[Model]:
    """W12.2: those that can take a transfer."""
    found = (one for one in position.models if one.type == "warbeast" and one.side == warlock.side)
    return [beast for beast in found if not _cannot_take(position, warlock, beast)]


def save_of(
    position: Position, model: Model, attack: Attack | None
) -> tuple[Held, standing.Save] | None:
    """A model's best roll to survive being disabled, if it gets one."""
    situation, numbers = _against(position, model, attack)
    found = [] if model.dismounted else situation.find(standing.Save)
    if numbers:
        found = [(held, save) for held, save in found if not numbers.ignoring(*_rests_on(held))]
    return min(found, key=lambda pair: pair[1].roll, default=None)


def _rests_on(held: Held) -> list[str]:
    """A save's own ability, and any that it asks the model to have, such as Tough."""
    return [held.ability.id, *(test.ability for test in held.tests if isinstance(test, Has))]


def column_chooser(
    position: Position, model: Model, attack: Attack | None
) -> tuple[str, str] | None:
    """The model that may choose the column, and its ability. The damaged one comes first."""
    situation, numbers = _against(position, model, attack)
    if held := situation.saying(standing.Can, "choose-own-column"):
        return model.id, held.ability.id
    if numbers and (held := numbers.ours.saying(standing.Can, "choose-column")):
        return numbers.attacker.id, held.ability.id
    return None


def _against(
    position: Position, model: Model, attack: Attack | None
) -> tuple[Situation, Numbers | None]:
    numbers = Numbers(position, attack) if attack else None
    return numbers.theirs if numbers else Situation(position, model), numbers


def _no_save(position: Position, model: Model, attack: Attack | None) -> Iterator[tuple[str, str]]:
    """Why a model that has a save gets no roll, and the rule to cite."""
    situation, numbers = _against(position, model, attack)
    for held in situation.held:
        if any(isinstance(effect, standing.Save) for effect in held.clause.effects):
            if not situation.passes(held, *held.gates, held.clause.condition):
                if "knocked-down" in model.status:
                    yield "knocked-down", held.ability.rule
            elif cause := situation.lost(held) or (numbers and numbers.ignoring(*_rests_on(held))):
                yield cause.ability.id, cause.ability.rule
            return


def _cannot_take(position: Position, warlock: Model, beast: Model) -> Refusal | None:
    data = {"model": warlock.id, "other": beast.id}
    ours = beast.type == "warbeast" and beast.side == warlock.side and not beast.destroyed
    if not ours or (owner := controller(position, beast)) is None or owner.id != warlock.id:
        return refuse("W12.2", "warmachine.injury.not-its-beast", **data)
    if "out-of-control" in beast.status or not controls(position, warlock, beast):
        return refuse("W12.2", "warmachine.injury.beast-too-far", **data)
    most = need(None, beast.id, "max-fury") if "max-fury" in beast.unstated else beast.max_fury
    if beast.fury >= most:
        return refuse("W12.2", "warmachine.injury.beast-full", **data, fury=beast.fury)
    return None


def _fall(play: Play, wound: Wound, attack: Attack | None) -> None:
    model = play.model(wound.target)
    found = last_chances(play.position, model, attack)
    if attack:
        found += triggers.uses(attack.situations(play.position)[0], "boxes")
    if found:
        play.push(*found, Fall(wound))
    else:
        destroy(play, model, attack)


def _fallen(position: Position, model: Model, attack: Attack | None) -> Situation:
    if attack is None:
        return Situation(position, model)
    hostile = position.model(attack.by).side != model.side
    return attack.situations(position, *["by-enemy"] * hostile)[1]


def _onlookers(
    play: Play, fallen: Model, facts: frozenset[str], attack: Attack | None
) -> list[Triggered]:
    """What its fall triggers for the models in play. Its attacker still has the weapon in hand."""
    found, shared = [], facts & {"boxed", "by-enemy", "melee", "ranged", "magic"}
    for one in in_play(play.position):
        onlooker = Situation(play.position, one, fallen, shared)
        if attack and attack.by == one.id:
            onlooker = Situation(play.position, one, fallen, facts | {"by-self"}, attack.arms)
        found += triggers.uses(onlooker, "model-destroyed")
    return found


def _claimed(
    play: Play, model: Model, found: list[Triggered], may_take_soul: Callable[[str], bool]
) -> list[Triggered]:
    """The triggers that stand, once the nearest takers with room have the soul and the corpse."""
    takers: dict[str, Triggered] = {}

    def nearness(task: Triggered) -> tuple[bool, float]:
        # A template's maker takes a soul from inside it, however far away he is.
        return not task.use.held.clause.of_template, distance(play.model(task.use.holder), model)

    for task in sorted(found, key=nearness):
        claim = task.use.held.clause.claims
        barred = claim == "soul" and not may_take_soul(task.model)
        if claim and not barred and next(task.options(play), None) is not None:
            takers.setdefault(claim, task)
    return [task for task in found if not task.use.held.clause.claims or task in takers.values()]


def mark_boxes(play: Play, before: Model, after: Model) -> None:
    marked = damage_boxes.boxes_left(before) - damage_boxes.boxes_left(after)
    play.say("W7.4", "warmachine.injury.marked", model=after.id, marked=marked, left=after.boxes)
    _cripple(play, before, after)


def _cripple(play: Play, before: Model, after: Model) -> None:
    play.put(after)
    if systems := sorted(crippled(after) - crippled(before)):
        rule = "W12.3" if after.type == "warbeast" else "W7.8"
        play.say(rule, "warmachine.injury.crippled", model=after.id, systems=systems)
