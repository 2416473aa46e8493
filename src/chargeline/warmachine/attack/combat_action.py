"""What a model can attack with, and what is left of its Combat Action (W7.1, W7.6, W10)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from chargeline.core.errors import need
from chargeline.core.names import fold, unknown
from chargeline.warmachine.abilities import standing
from chargeline.warmachine.abilities.held import using
from chargeline.warmachine.abilities.in_force import Situation, held_by
from chargeline.warmachine.abilities.library import library_of
from chargeline.warmachine.abilities.queries import animus_bearers, bonuses, can, cannot
from chargeline.warmachine.abilities.record import MagicAttack
from chargeline.warmachine.attack.modifiers import MIND, weapon_crippled
from chargeline.warmachine.play.activation import CombatAction
from chargeline.warmachine.play.points import Purchase, currency
from chargeline.warmachine.position import Gun, Model, Position, Special, Spell, Weapon
from chargeline.warmachine.table.grid import crippled

_VERBS = {"melee": "attack", "ranged": "shoot", "magic": "cast"}
_BANS = {"ranged": ("shoot",), "magic": ("cast", "magic-attack")}
# Among what a model has `made`: it has used this weapon, and may use no other.
_ALONE = "only "


class Means(NamedTuple):
    """One thing to attack with: a weapon, a gun, a special attack or an offensive spell.

    `name` is its word in a step, and `facts` are true of every attack with it.
    """

    name: str
    kind: str
    arms: Weapon | Gun | Spell
    facts: frozenset[str]

    @property
    def special(self) -> bool:
        return "special" in self.facts

    @property
    def is_spell(self) -> bool:
        """Whether it is a spell, which is no part of the Combat Action."""
        return self.kind == "magic" and not self.special

    @property
    def verb(self) -> str:
        return _VERBS[self.kind]


class Opening(NamedTuple):
    """What an attack costs and leaves. `rate` is a gun that rolls for its further shots."""

    after: CombatAction | None
    purchases: tuple[Purchase, ...] = ()
    initial: bool = False
    rate: Gun | None = None


class Barred(NamedTuple):
    """Why an attack is not open: a rule, and a message's code."""

    rule: str
    code: str


def forbidden(position: Position, model: Model, means: Means) -> str | None:
    """The ability that bars this attack, however the model comes by it."""
    bans = (cannot(position, model, ban) for ban in _BANS.get(means.kind, ()))
    return next(filter(None, bans), None) or _weapon_cannot(position, model, means, "use-weapon")


def _weapon_cannot(position: Position, model: Model, means: Means, what: str) -> str | None:
    if not means.arms.rules:
        return None
    held = Situation(position, model, None, means.facts, means.arms).saying(standing.Cannot, what)
    return held.ability.id if held else None


@dataclass(frozen=True, eq=False, repr=False)
class Arsenal:
    position: Position
    model: Model
    means: dict[str, Means]
    initials: tuple[str, ...]

    def named(self, typed: str) -> Means:
        for name, means in self.means.items():
            if fold(name) == fold(typed):
                return means
        raise unknown(typed, self.means, "weapon")

    def opening(
        self, combat_action: CombatAction | None, means: Means, bought: bool
    ) -> Opening | Barred:
        """What an attack would cost, or why it is barred. `combat_action` is None until begun."""
        position, model = self.position, self.model
        if why := forbidden(position, model, means):
            return Barred(f"W8.{why}", "warmachine.attack.forbidden")
        if bought and (means.special or means.is_spell):
            return Barred("W7.6", "warmachine.attack.special-bought")
        if means.is_spell:
            assert isinstance(means.arms, Spell)
            return spell_opening(position, model, means.arms, combat_action)
        if combat_action is None:
            if bought:
                return Barred("W7.6", "warmachine.attack.bought-first")
            return self._special(means) if means.special else self._initial(self.fresh, means)
        if means.special:
            return Barred("W7.1", "warmachine.attack.special-late")
        return self._mixed(combat_action, means) or (self._bought if bought else self._initial)(
            combat_action, means
        )

    @property
    def fresh(self) -> CombatAction:
        return CombatAction(self.model.id, self.initials)

    @property
    def may_begin_melee(self) -> bool:
        """Whether a Combat Action can begin with any melee attack, or abilities bar them all."""
        melee = (means for means in self.means.values() if means.kind == "melee")
        return any(isinstance(self.opening(None, means, False), Opening) for means in melee)

    @property
    def extra_attacks(self) -> int:
        return max(self._extra("melee"), self._extra("ranged"))

    def _extra(self, kind: str) -> int:
        effect = standing.ExtraAttacks if kind == "melee" else standing.ExtraShots
        return sum(extra.attacks for _, extra in Situation(self.position, self.model).find(effect))

    def _special(self, means: Means) -> Opening | Barred:
        if weapon_crippled(self.model, means.arms):
            return Barred("W7.9", "warmachine.attack.special-crippled")
        if self.model.type == "warbeast" and MIND in crippled(self.model):
            return Barred("W12.3", "warmachine.attack.special-mindless")
        if why := cannot(self.position, self.model, "special-attack"):
            return Barred(f"W8.{why}", "warmachine.attack.forbidden")
        return Opening(CombatAction(self.model.id, (), frozenset({means.kind})))

    def _mixed(self, combat_action: CombatAction, means: Means) -> Barred | None:
        if "action" in combat_action.made:
            return Barred("W7.1", "warmachine.attack.action-used")
        if means.kind == "ranged" and "power" in combat_action.made:
            return Barred("W10.1", "warmachine.attack.shot-after-power")
        other = "melee" if means.kind == "ranged" else "ranged"
        if other in combat_action.made and not can(self.position, self.model, "attack-and-shoot"):
            return Barred("W10.1", "warmachine.attack.not-both")
        used = {name for name in combat_action.made if name.startswith(_ALONE)}
        if used - {_ALONE + means.name} or (combat_action.made and not used and self._alone(means)):
            return Barred("W8.cumbersome", "warmachine.attack.alone")
        return None

    def _alone(self, means: Means) -> bool:
        """Whether no other weapon may be used in the same activation."""
        return bool(_weapon_cannot(self.position, self.model, means, "mix-weapons"))

    def _initial(self, combat_action: CombatAction, means: Means) -> Opening | Barred:
        name, alone = means.name, self._alone(means)
        made = combat_action.made | {means.kind, *[_ALONE + name] * alone}
        if why := cannot(self.position, self.model, "initial-attack", means.kind):
            if combat_action.extra < self._extra(means.kind):
                return Opening(combat_action._replace(made=made, extra=combat_action.extra + 1))
            return Barred(f"W8.{why}", "warmachine.attack.forbidden")
        if name in combat_action.shots:
            return Opening(
                combat_action._replace(shots=_less(combat_action.shots, name)), initial=True
            )
        if name in combat_action.initials:
            rate = means.arms if isinstance(means.arms, Gun) and means.arms.rof_dice else None
            left = _less(combat_action.initials, name)
            if not can(self.position, self.model, "attack-and-shoot"):
                left = tuple(one for one in left if self.means[one].kind == means.kind)
            left = tuple(
                one for one in left if one == name or not (alone or self._alone(self.means[one]))
            )
            after = CombatAction(combat_action.id, left, made, *combat_action[3:])
            return Opening(after, (), True, rate)
        if combat_action.extra < self._extra(means.kind):
            return Opening(combat_action._replace(made=made, extra=combat_action.extra + 1))
        return Barred("W7.1" if means.kind == "melee" else "W10.1", "warmachine.attack.no-initial")

    def _bought(self, combat_action: CombatAction, means: Means) -> Opening | Barred:
        after = combat_action._replace(
            initials=(), shots=(), made=combat_action.made | {means.kind}
        )
        if means.kind == "melee":
            return Opening(after, ("attack",))
        situation = Situation(self.position, self.model, None, means.facts, means.arms)
        most = max((reload.shots for _, reload in situation.find(standing.Reload)), default=0)
        if combat_action.reloads.count(means.name) >= most * getattr(means.arms, "count", 1):
            return Barred("W10.1", "warmachine.attack.no-reload")
        reloads = tuple(sorted((*combat_action.reloads, means.name)))
        return Opening(after._replace(reloads=reloads), ("shot",))


def arsenal(position: Position, model: Model) -> Arsenal:
    known: Arsenal | None = position.memo.get(("arsenal", model.id))
    if known is None or known.model is not model:
        means: dict[str, Means] = {}
        for one in _all_means(position, model):
            means.setdefault(f"{one.name}/{one.arms.id}" if one.name in means else one.name, one)
        means = {
            name: one if one.name == name else one._replace(name=name)
            for name, one in means.items()
        }
        initials = [weapon.id for weapon in model.weapons for _ in range(weapon.count)]
        for gun in model.guns:
            initials += [gun.id] * gun.count * _rate_of_fire(position, model, gun)
        known = Arsenal(position, model, means, tuple(initials))
        position.memo["arsenal", model.id] = known
    return known


def spells(position: Position, model: Model) -> list[Spell]:
    """W10.4: its own, and for a warlock the animi of its warbeasts in control range."""
    found = {fold(spell.id): spell for spell in model.spells}
    if currency(position, model) == "fury":
        for beast, is_known in animus_bearers(position, model):
            if is_known:
                found = {fold(spell.id): spell for spell in beast.spells} | found
    return list(found.values())


def spell_opening(
    position: Position, model: Model, spell: Spell, combat_action: CombatAction | None
) -> Opening | Barred:
    if ("animus",) in model.memory:
        return Barred("W10.4", "warmachine.attack.one-animus")
    change = sum(value for _, value in bonuses(position, model, "spell-cost"))
    times = 2 if Situation(position, model).saying(standing.Double, "spell-cost") else 1
    least = 1 if cannot(position, model, "cast-free") else 0
    cost = max(least, times * need(spell.cost, model.id, "cost") + int(change))
    point: Purchase = "spell"
    return Opening(combat_action, (point,) * cost)


def _all_means(position: Position, model: Model) -> Iterator[Means]:
    carried: tuple[Weapon | Gun, ...] = model.weapons + model.guns
    for arms in carried:
        yield _means(arms.id, arms, "basic")
    for special in model.specials:
        weapon = next(one for one in model.weapons if fold(one.id) == fold(special.weapon))
        yield _means(special.id, _with_special(weapon, special), "special")
    for arms in carried:
        abilities = (held.ability for held in held_by(position, model, arms))
        for ability in dict.fromkeys(one for one in abilities if one.special_attack is True):
            yield _means(ability.id, arms, "special", using(ability.id))
    for ability in dict.fromkeys(held.ability for held in held_by(position, model)):
        if isinstance(ability.special_attack, MagicAttack):
            arcane = Spell(ability.id, **asdict(ability.special_attack))
            yield _means(ability.id, arcane, "special", using(ability.id))
    for spell in spells(position, model):
        if means := offensive(position, spell):
            yield means


def offensive(position: Position, spell: Spell) -> Means | None:
    """A spell as something to attack with, if it is one."""
    record = library_of(position).get(spell.id)
    if record and record.offensive_spell:
        spell = replace(as_usual(spell, record.offensive_spell), rules=spell.rules | {record.id})
        return _means(spell.id, spell, using(record.id))
    return None if spell.pow is None else _means(spell.id, spell)


def as_usual(spell: Spell, usual: MagicAttack | None) -> Spell:
    """The spell, with its record's statistics in place of any that the file leaves out."""
    figures = asdict(usual) if usual else {}
    return replace(spell, **{key: figures[key] for key in figures if getattr(spell, key) is None})


def _means(name: str, arms: Weapon | Gun | Spell, *facts: str) -> Means:
    kind = "melee" if isinstance(arms, Weapon) else "ranged" if isinstance(arms, Gun) else "magic"
    spray = ["spray"] if getattr(arms, "spray", None) is not None else []
    return Means(name, kind, arms, frozenset((kind, *facts, *spray)))


def _with_special(weapon: Weapon, special: Special) -> Weapon:
    """W7.1: a special attack has its weapon's rules, and its own. It keeps the weapon's id."""
    return replace(
        weapon,
        rules=weapon.rules | special.rules,
        on_hit=weapon.on_hit + tuple(one for one in special.on_hit if one not in weapon.on_hit),
        on_crit=weapon.on_crit + tuple(one for one in special.on_crit if one not in weapon.on_crit),
        mods=weapon.mods + special.mods,
    )


def _rate_of_fire(position: Position, model: Model, gun: Gun) -> int:
    """A gun's initial shots. One that rolls for them has one until it has rolled."""
    if isinstance(gun.rof, str):
        return 1
    found = Situation(position, model, None, frozenset({"ranged"}), gun).find(standing.Add)
    return max(0, gun.rof + sum(int(dict(add.numbers).get("rof", 0)) for _, add in found))


def _less(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    at = names.index(name)
    return names[:at] + names[at + 1 :]
