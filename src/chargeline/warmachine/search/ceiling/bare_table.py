"""The exact worth of a few plain attackers at their best, which is what proves a plan.

Each activation is put in base contact on a bare table, with every aura and no cover, and the
kernel takes them in their best order.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache

from chargeline.core.budget import Budget
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.held import Held
from chargeline.warmachine.abilities.in_force import held_by, reaching_others
from chargeline.warmachine.abilities.library import Library, library_of
from chargeline.warmachine.abilities.record import Ability, Clause
from chargeline.warmachine.attack.defense_bonuses import SHELTER
from chargeline.warmachine.kernel.fight import Line, Run, Start, best_of
from chargeline.warmachine.kernel.solving import Solver
from chargeline.warmachine.landing.benefits import spoils_a_charge
from chargeline.warmachine.play import paying, points
from chargeline.warmachine.play.activation import Activation
from chargeline.warmachine.play.state import Play
from chargeline.warmachine.position import Model, Mods, Position
from chargeline.warmachine.search.ceiling.in_reach import MELEE, InReach
from chargeline.warmachine.search.reach.potential import BEFORE_ATTACKS
from chargeline.warmachine.search.reach.ranges import POWER_ATTACKS, Ranges
from chargeline.warmachine.search.reach.zones import Reach, Way
from chargeline.warmachine.table.geometry import along
from chargeline.warmachine.table.measuring import HELPLESS, distance

_MOST_ACTIVATIONS = 4
_MOST_ALLOCATIONS = 9
_FOR_THE_TARGET = ("def", "arm")
_UNHINDERED = "unhindered"


def worths(
    in_reach: InReach,
    shares: Sequence[dict[str, int]],
    variants: Sequence[Model],
    goal: str,
    budget: Budget,
) -> list[Fraction] | None:
    """The bound for each variant, at the best share of the focus. None if it would be too low."""
    reach, target, ways = in_reach.reach, in_reach.target, in_reach.ways
    if len(ways) > _MOST_ACTIVATIONS or not _is_plain(reach, target, ways):
        return None
    table = _bare_table(in_reach)

    @cache
    def plays(name: str, focus: int | None) -> list[Play]:
        own = table if focus is None else table.with_models(replace(table.model(name), focus=focus))
        return list(_at_best(own, reach.units[name], target, ways[name]))

    @cache
    def best_order(left: frozenset[tuple[str, int | None]]) -> Run:
        lines = (
            Line(play, best_order(left - {one})) for one in sorted(left) for play in plays(*one)
        )
        return best_of(*lines)

    shares = [{}] if shares[_MOST_ALLOCATIONS:] else shares
    run = best_of(*(best_order(frozenset((n, one.get(n)) for n in ways)) for one in shares))
    bare = table.model(target.id)
    held = (replace(bare, focus=one.focus, fury=one.fury) for one in variants)
    starts = [Start(table.with_models(one), run) for one in held]
    solver = Solver(table, target.id, starts, goal, budget)
    return [one.high for one in solver.worths(starts)] if solver.bearing.harm_helps else None


def has_its_beasts(in_reach: InReach) -> bool:
    """Whether nothing can harm the target's warbeasts, or drive it away from them."""
    beasts = _beasts(in_reach)
    is_parted = beasts and in_reach.driven
    return not (is_parted or any(in_reach.reach.near(one.at, one.radius) for one in beasts))


def _beasts(in_reach: InReach) -> list[Model]:
    side = in_reach.target.side
    return [
        one
        for one in in_reach.reach.open_ground.friends
        if one.type == "warbeast" and one.side == side
    ]


def _is_plain(reach: Reach, target: Model, ways: dict[str, set[Way]]) -> bool:
    """Whether the bare table gives the attackers all that the real one could."""
    position = reach.position.with_models(target)
    for unit in reach.units.values():
        for one in unit:
            clauses = [it.held.clause for it in one.potential.clauses if it.source is None]
            helps = any(not set(clause.when).isdisjoint(BEFORE_ATTACKS) for clause in clauses)
            if helps and one.acts:
                return False
    for name, found in ways.items():
        unit = reach.units[name]
        if "collateral" in found or (
            unit[1:] and spoils_a_charge(position, target, [one.model for one in unit])
        ):
            return False
        if any(not _fights_plainly(one, bool(found & MELEE)) for one in unit):
            return False
    own = (
        held for held in held_by(position, target) if held.source is None and "place" in held.reads
    )
    for source, held in reaching_others(position):
        if held.clause.changes <= {"movement", "sight"} and not _gains(held):
            continue
        # The bare table can take away the field `aura`, but not the target's other abilities.
        stays = source.id == target.id or (source.side == target.side and source.type == "warbeast")
        if not _is_a_number(held) or (stays and not held.ability.cited_as):
            return False
    return all(map(_only_protects, own))


def _fights_plainly(one: Ranges, in_melee: bool) -> bool:
    if in_melee and one.can.intersection(POWER_ATTACKS):
        return False
    for possible in one.potential.clauses:
        held = possible.held
        if possible.source is None and held.clause.who is None:
            in_an_attack = (
                "attack" in held.clause.changes or "attacks" in held.clause.changes or _gains(held)
            )
            if (in_an_attack and "place" in held.reads) or not held.clause.changes.isdisjoint(
                ("points", "place")
            ):
                return False
            if held.clause.triggered and held.facts & {"destroyed", "boxed", "disabled"}:
                return False
    return True


def _gains(held: Held) -> bool:
    return any(isinstance(effect, standing.Gain) for effect in held.clause.effects)


def _only_protects(held: Held) -> bool:
    """Whether the target is no better off without this clause of its own."""
    return not held.clause.triggered and all(
        all(value * (1 if name in _FOR_THE_TARGET else -1) >= 0 for name, value in effect.numbers)
        if isinstance(effect, standing.Add)
        else isinstance(effect, standing.Cannot) or effect.__dict__.get("words") == ("miss",)
        for effect in held.clause.effects
    )


def _is_a_number(held: Held) -> bool:
    """Whether a clause that reaches others only adds to numbers that `mods` has too."""
    known = {"spd", "move", "def", "arm", "attack", "damage", "attack-dice", "damage-dice"}
    return not held.clause.when and all(
        isinstance(effect, standing.Add)
        and not effect.per
        and known.issuperset(dict(effect.numbers))
        for effect in held.clause.effects
    )


def _bare_table(in_reach: InReach) -> Position:
    """The target with the worst of every aura, and any warbeast of its that nothing can reach."""
    position, target = in_reach.position, in_reach.target
    worst = Mods(defense=_most(position, target, "def", -1), arm=_most(position, target, "arm", -1))
    # It engages nobody, so that they may aim, and keeps what its weapons give it.
    harmless = tuple(replace(weapon, range=-1) for weapon in target.weapons)
    target = replace(target, mods=target.mods + worst, aura=None, weapons=harmless)
    if not has_its_beasts(in_reach):
        target = replace(target, status=target.status | {"no-transfer"})
    kept = {target.id, *(one.id for one in _beasts(in_reach))}
    kept.update(one.model.id for one, _ in in_reach.models)
    models = [
        target if one.id == target.id else replace(one, aura=None)
        for one in position.models
        if one.id in kept
    ]
    avoided = [held.ability.id for held in held_by(position, target) if "place" in held.reads]
    gifts = standing.Ignore((*SHELTER, *avoided)), standing.Can(("shoot-while-engaged",))
    unhindered = Ability(_UNHINDERED, clauses=(Clause(gifts),))
    library = Library({**library_of(position).own, _UNHINDERED: unhindered})
    table = replace(position, models=(), terrain=(), abilities=library)
    return replace(table, models=tuple(_with_auras(position, one, target) for one in models))


def _with_auras(position: Position, model: Model, target: Model) -> Model:
    if model.side == target.side:
        return model
    names = ("attack", "damage", "attack-dice", "damage-dice")
    best = Mods(**{name.replace("-", "_"): _most(position, model, name, 1) for name in names})
    return replace(
        model,
        mods=model.mods + best,
        ctrl=None,
        battlegroup=None,
        rules=model.rules | {_UNHINDERED},
    )


def _most(position: Position, model: Model, number: str, sign: int) -> int:
    """The most that others' clauses could add to a number, or with a `sign` of -1 take off it."""
    found: dict[str, float] = {}
    for source, held in reaching_others(position):
        aura = source.aura if held.ability.cited_as else None
        if aura is None or (source.side == model.side) == (aura.on == "friends"):
            for effect in held.clause.effects:
                value = sign * dict(getattr(effect, "numbers", ())).get(number, 0)
                found[held.ability.id] = max(found.get(held.ability.id, 0), value)
    return int(sign * sum(found.values()))


def _at_best(
    table: Position, unit: Sequence[Ranges], target: Model, ways: set[Way]
) -> Iterator[Play]:
    """The unit in base contact: having aimed or advanced, and having charged."""
    members = [_armed(table.model(one.model.id), one, target, ways) for one in unit if one.acts]
    activation = Activation(members[0].side, tuple(one.id for one in members), "fight")
    if ways != {"charged"} or members[1:] or members[0].spells or not paying.fee(members[0]):
        yield _play(table, members, activation)
    elif spoils_a_charge(table, target, members):
        yield _play(table, [_paid(table, members[0])], activation)
    if "charged" in ways or (members[1:] and "troopers" in ways):
        paid = [_paid(table, one) for one in members] if not members[1:] else members
        yield _play(table, paid, replace(activation, charged=frozenset({target.id})))


def _armed(model: Model, ranges: Ranges, target: Model, ways: set[Way]) -> Model:
    """The model in base contact, with only the kinds of attack that can reach."""
    in_range = any(
        distance(ranges.model, target) <= shot.inches + ranges.lead for shot in ranges.shots
    )
    aims = {"aimed"} if in_range or model.unit else set()
    unused = {} if ways & MELEE else {"weapons": (), "specials": ()}
    unused |= {} if "shot" in ways else {"guns": ()}
    unused |= {} if "cast" in ways else {"spells": ()}
    at = along(target.at, 0, target.radius + model.radius)
    return replace(model, at=at, status=model.status - HELPLESS - {"must-charge"} | aims, **unused)  # type: ignore[arg-type]


def _paid(table: Position, model: Model) -> Model:
    owed = paying.fee_due(table, model, "charge")
    return points.pay(model, owed) if owed and points.own_points(table, model) else model


def _play(table: Position, members: Sequence[Model], activation: Activation) -> Play:
    play = Play(table.with_models(*members))
    play.activation = activation
    play.settle()
    return play
