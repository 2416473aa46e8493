"""The abilities, weapons, guns and spells of a model or of an option."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from chargeline.core.data import Json
from chargeline.core.limits import LIMITS
from chargeline.files.spellings import make_id, slug
from chargeline.files.warmachine.schema import Gun, Spell, Weapon
from chargeline.files.warmachine.wardice.raw import as_id, keyed, name_of, readable, values
from chargeline.warmachine.abilities.library import STANDARD
from chargeline.warmachine.abilities.record import Ability

_JOINS = re.compile(r"(?:command-|weapon-)?attachment-(.+)")
# The data ends a ★Action's or a ★Attack's name so, but some other names end in "attack" too.
_STAR = re.compile(
    "-(?:action-or-attack|attack-or-action|action)$"
    "|(?<!sustained)(?<!dual)(?<!power)(?<!powered)(?<!melee)(?<!ranged)-attack$"
)
_NEVER_A_TYPE = ("cumbersome", "critical-ricochet")
_TAKERS = ("soul-taker", "body-snatcher")
_MISSPELT = {"unstopable": "unstoppable", "armour": "armor", "owar": "o-war"}
# Abilities that share a name and differ in their text. The end of the data's key tells which.
_VARIANTS = {
    "criticalKnockdown__870725a5": "critical-quake",
    "leadershipManOWar__47f8b078": "leadership-man-o-war-tough",
    "leadershipDreadRot__ea80651c": "leadership-dread-rot-ghostly",
    "darkBlessing__22b6b6cd": "dark-blessing-3",
    "seeInTheDark__715f0ffc": "see-in-the-dark-eyeless",
    "burningFlames__e1481510": "burning-flames-2",
    "alchemicalAccelerant__fc9e7197": "oil",
    "soulPhase": "soul-phase-early",
    "pathOfFlames": "path-of-flames-prayer",
    "shadowWar__75e68be9": "shadow-war-kraye",
    "inhumanResolve__285ccca6": "inhuman-resolve-friends",
    "1OrMoreCorpseTokens__fab13ce7": "1-or-more-corpse-tokens-hunt",
    "3OrMoreCorpseTokens__bb352338": "3-or-more-corpse-tokens-wounds",
    "5OrMoreCorpseTokens__d9132daa": "5-or-more-corpse-tokens-damage",
}
NO_DAMAGE = "no-damage"


@dataclass
class Equipment:
    """`mat`, `rat` and `ctrl` are the model's, which its weapons repeat or refer to."""

    known_spells: Json
    mat: int | None = None
    rat: int | None = None
    ctrl: float | None = None
    joins: str = ""
    rules: list[str] = field(default_factory=list)
    unmodelled: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    lists: dict[str, list[Json]] = field(
        default_factory=lambda: {"weapons": [], "specials": [], "guns": [], "spells": []}
    )
    _ids: set[str] = field(default_factory=set)

    def fields(self) -> Json:
        rules, unmodelled = (list(dict.fromkeys(one)) for one in (self.rules, self.unmodelled))
        return {**self.lists, "rules": rules, "unmodelled": unmodelled}

    def read(self, entry: Json) -> None:
        # A spell's id must be its ability's, so it is given before any weapon's.
        for name in dict.fromkeys(map(_id_of, values(entry, "spells", "animus"))):
            self.add_spell(name)
        listed = list(_abilities(entry, "advantages", "abilities"))
        listed += [(_as_feat(name), False) for name, _ in _abilities(entry, "feat", "feats")]
        menus = _menus(name for name, _ in listed)
        for name, is_choice in listed:
            if joins := _JOINS.fullmatch(name):
                self.joins = joins[1]
            elif ability := self._counted(name, is_choice, menus, on_weapon=False):
                self.rules.append(ability.id)
        for source in values(entry, "weapons"):
            if isinstance(source, dict):
                self._add_weapon(keyed(source), menus)

    def add_spell(self, name: str) -> None:
        ability = STANDARD.get(f"{name}-spell") or _find(name)
        source = keyed(self.known_spells.get(name))
        figures = self._ranged(Spell, source.get("range"), source.get("pow"), source.get("aoe"))
        figures["cost"] = readable(Spell, "cost", source.get("cost"))
        figures = {key: value for key, value in figures.items() if value is not None}
        attacks = {"cost", "pow"} <= figures.keys() and figures.keys() & {"range", "spray"}
        if ability and ability.is_spell:
            self.lists["spells"].append({"id": ability.id, **figures})
            self._ids.add(ability.id)
        elif attacks:
            self.lists["spells"].append({"id": make_id(name, self._ids), **figures})
        if not ability or ability.unmodelled or not (ability.is_spell or ability.harmless):
            self.unmodelled += [name] if name else []

    def _counted(
        self, name: str, is_choice: bool, menus: list[Ability], *, on_weapon: bool
    ) -> Ability | None:
        """The library's ability. One that would not be counted as its card has it is named."""
        ability, starred = find_ability(name)
        if ability and ability.harmless:
            return ability
        if ability and ability.unmodelled and ability.clauses and not is_choice:
            # What is known of it counts, and it is still named.
            self.unmodelled.append(ability.id)
            return None if ability.is_spell else ability
        if ability and not (ability.unmodelled or ability.is_spell):
            offered = [menu for menu in menus if menu.offers(ability.id)]
            # A choice is made where the library expects it, or not at all.
            sound = all(
                not one.unmodelled and (not one.chooses or one.on_weapon == on_weapon)
                for one in (*offered, ability)
            )
            if any(menu.chooses for menu in offered):
                sound = sound and (is_choice or not on_weapon)
            elif is_choice or starred:
                sound = sound and not _always_holds(ability)
            if sound:
                return ability
        self.unmodelled.append(ability.id if ability else _STAR.sub("", name))
        return None

    def _add_weapon(self, source: Json, menus: list[Ability]) -> None:
        name, statistics = name_of(source, "weapon"), keyed(source.get("statistics"))
        is_gun = as_id(source.get("type")) == "ranged"
        weapon = {"name": name, **(self._gun if is_gun else self._melee)(statistics)}
        weapon["count"] = readable(Weapon, "count", source.get("quantity", 1))
        listed = self.lists["guns" if is_gun else "weapons"]
        harmless = is_gun and "power" not in statistics and _has_only_effects(source)
        weapon["pow"] = 0 if harmless else weapon["pow"]
        needed = ("rof", "pow") if is_gun else ()
        gaps = [key for key in ("range", "count", *needed) if weapon.get(key, 0) is None]
        if weapon["pow"] is None and "power" in statistics:
            self.gaps.append(f"{name}: pow")
        self.gaps += [f"{name}: {key}" for key in gaps if key != "pow"]
        carried = sum(one.get("count", 1) for one in listed)
        if gaps or carried + weapon["count"] > LIMITS["weapons"]:
            # Left out, its figures would take their defaults.
            self.unmodelled.append(slug(name) or "weapon")
            return
        specials = self._add_rules(weapon, source, is_gun, menus)
        weapon["rules"] += [NO_DAMAGE] * harmless
        usual = {"mat": self.mat, "rat": self.rat, "count": 1}
        weapon = {k: v for k, v in weapon.items() if v not in (None, [], usual.get(k))}
        copies = _located(weapon, str(source.get("location") or "").upper())
        for one in copies:
            suffix = one["location"] if len(copies) > 1 else ""
            listed.append({"id": make_id(f"{name} {suffix}", self._ids), **one})
        for rule in specials:
            special = make_id(f"{rule} attack", self._ids)
            self.lists["specials"].append(
                {"id": special, "weapon": listed[-1]["id"], "rules": [rule]}
            )

    def _melee(self, statistics: Json) -> Json:
        sources = {"range": "range", "pow": "power", "mat": "meleeattack"}
        return {key: readable(Weapon, key, statistics.get(one)) for key, one in sources.items()}

    def _gun(self, statistics: Json) -> Json:
        figures = (statistics.get(key) for key in ("range", "power", "areaofeffect"))
        rate = statistics.get("rateoffire")
        return self._ranged(Gun, *figures) | {
            "rof": readable(Gun, "rof", re.sub("^1d", "d", rate) if type(rate) is str else rate),
            "rat": readable(Gun, "rat", statistics.get("rangedattack")),
        }

    def _ranged(self, kind: Any, reach: Any, power: Any, area: Any) -> Json:
        """A range may be `Sp 8` or `Ctrl`, and a power `15/10` with its blast."""
        reach = self.ctrl if as_id(reach) == "ctrl" else reach
        spray = re.fullmatch(r"sp ?(.+)", str(reach).strip(), re.IGNORECASE)
        length = readable(kind, "range", spray[1] if spray else reach)
        direct, _, blast = str(power).partition("/")
        return {
            "spray" if spray and length else "range": length,
            "pow": readable(kind, "pow", direct),
            "aoe": readable(kind, "aoe", area),
            "blast": readable(kind, "blast", blast),
        }

    def _add_rules(
        self, weapon: Json, source: Json, is_gun: bool, menus: list[Ability]
    ) -> list[str]:
        """Give a weapon its rules. Returns those that it has only in a special attack."""
        abilities = list(_abilities(source, "abilities"))
        if ("attack-type", False) in abilities and not any(choice for _, choice in abilities):
            # The newer files do not nest the types to choose from: they follow.
            at = abilities.index(("attack-type", False))
            abilities = [
                (name, i > at and name not in _NEVER_A_TYPE)
                for i, (name, _) in enumerate(abilities)
            ]
        menus = [*menus, *_menus(name for name, _ in abilities)]
        rules, specials = [], []
        for name, is_choice in (*abilities, *_abilities(source, "qualities")):
            ability, starred = find_ability(name)
            if ability and starred and _always_holds(ability) and not (is_gun or is_choice):
                specials.append(ability.id)
            elif ability := self._counted(name, is_choice, menus, on_weapon=True):
                rules.append(ability.id)
        weapon["rules"] = list(dict.fromkeys(rules))
        return specials


@lru_cache(4096)
def find_ability(name: str) -> tuple[Ability | None, bool]:
    """The library's ability, and whether the data marks it as a special attack or action."""
    plain = _STAR.sub("", name)
    # Where a spell has the same name, the library's id for the ability says which kind it is.
    kinds = ("ability",) if plain == name else name[len(plain) + 1 :].split("-or-")
    for spelling in (f"{plain}-{kind}" for kind in kinds):
        if STANDARD.lists(spelling):
            return STANDARD[spelling], False
    return _find(plain), plain != name


def _find(name: str) -> Ability | None:
    name = "-".join(_MISSPELT.get(word, word) for word in name.split("-"))
    shorter = name.removeprefix("damage-type-").replace("sustained-attack", "sustain")
    return STANDARD.find(shorter if STANDARD.lists(shorter) and not STANDARD.lists(name) else name)


def _has_only_effects(gun: Json) -> bool:
    """Whether a gun with no POW is there for what its hits do, such as a net."""
    found = [find_ability(name)[0] for name, _ in _abilities(gun, "abilities")]
    clauses = [clause for one in found if one for clause in one.clauses]
    acts = any({"hit", "after-attack"} & set(clause.when) for clause in clauses)
    return acts and all(one and not one.one_of for one in found)


def _as_feat(name: str) -> str:
    """A feat may share its name with an ability or a spell that is something else."""
    marked = name if name.endswith("-feat") else f"{name}-feat"
    found = None if STANDARD.find(marked) else _find(name)
    if found is None:
        return marked if STANDARD.find(marked) else name
    return name if any(one.limit == "game" for one in found.clauses) else marked


def _menus(names: Iterable[str]) -> list[Ability]:
    """Those of these abilities that are a choice among others."""
    found = (find_ability(name)[0] for name in names)
    return [ability for ability in found if ability and ability.one_of]


def _always_holds(ability: Ability) -> bool:
    """Whether it would count without the player's choosing to use it."""
    return not ability.special_attack and any(not one.optional for one in ability.clauses)


def _id_of(key: Any) -> str:
    return _VARIANTS.get(str(key)) or as_id(key)


def _abilities(entry: Json, *keys: str) -> Iterator[tuple[str, bool]]:
    """Each ability, and whether it is one of a choice: the rest of a list inside the list."""
    for item in values(entry, *keys):
        listed = (item or [""]) if isinstance(item, list) else [item]
        first, *rest = map(_id_of, listed)
        yield from [(first, False)] if first else ()
        # What a taker spends its souls or corpses on is limited by those alone.
        yield from ((name, not first.startswith(_TAKERS)) for name in rest if name)


def _located(weapon: Json, location: str) -> list[Json]:
    """A pair at `LR` is two weapons, since each is crippled by itself."""
    if re.fullmatch("[A-Z]", location):
        return [{**weapon, "location": location}]
    if not re.fullmatch("[A-Z]+", location) or weapon.get("count") != len(location):
        return [weapon]
    single = {key: value for key, value in weapon.items() if key != "count"}
    return [{**single, "location": letter} for letter in location]
