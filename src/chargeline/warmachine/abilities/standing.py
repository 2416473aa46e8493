"""The kinds of effect that hold for as long as their clause's condition does."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from chargeline.warmachine.abilities.effects import STATUS, Aspect, Effect, Standing
from chargeline.warmachine.abilities.shapes import (
    ABILITY,
    INCHES,
    TERM,
    mapping,
    number,
    or_word,
    several,
    word,
)

ROLL_NUMBERS = ("attack", "damage", "attack-dice", "damage-dice", "range", "rof")
_MOVE_NUMBERS = ("spd", "move", "slam-distance", "placement")
_ROLLS = several(word("attack", "damage"))


@dataclass(eq=False, repr=False)
class _Numbers(Standing):
    numbers: tuple[tuple[str, float], ...]
    per: str | None = None

    @classmethod
    def of(cls, value: Any) -> Effect:
        return cls(tuple(item for item in value.items() if item[0] != "per"), value.get("per"))

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ("points",) if self.per else ()

    @property
    def changes(self) -> tuple[Aspect, ...]:
        return tuple("movement" if to in _MOVE_NUMBERS else "attack" for to, _ in self.numbers)


@dataclass(eq=False, repr=False)
class Words(Standing):
    words: tuple[str, ...]


class Add(_Numbers):
    """Adds to statistics, rolls or their dice, once or `per` token on the model."""

    KEY = "add"
    SHAPE = mapping(
        dict.fromkeys(("def", "arm", *ROLL_NUMBERS, "spell-cost"), number(-99))
        | dict.fromkeys(_MOVE_NUMBERS, number(-99, whole=False))
        | {"per": word("token")}
    )


class Set(_Numbers):
    """Sets a base statistic. The lowest wins (W13.1)."""

    KEY, SHAPE = "set", mapping(dict.fromkeys(("def", "arm", "pow"), number()))


class Halve(Words):
    """Halves a base statistic, rounding up."""

    KEY, SHAPE = "halve", several(word("def", "arm"))


class Double(Words):
    """Doubles a base statistic, the damage past ARM, its spells' cost, or its leader's reach."""

    KEY, SHAPE = "double", several(word("def", "arm", "damage", "spell-cost", "control-range"))


class Boost(Words):
    """Boosts these rolls. Triggered by a roll, it adds the die to that roll."""

    KEY, SHAPE = "boost", _ROLLS


class DiscardLowest(Words):
    KEY, SHAPE = "discard-lowest", _ROLLS


class DiscardHighest(Words):
    KEY, SHAPE = "discard-highest", _ROLLS


@dataclass(eq=False, repr=False)
class LeastDamage(Standing):
    """A damage roll does at least this much."""

    KEY, SHAPE = "least-damage", number()
    points: int


@dataclass(eq=False, repr=False)
class MostDamage(Standing):
    """A damage roll against it does at most this much."""

    KEY, SHAPE = "most-damage", number(1)
    points: int


@dataclass(eq=False, repr=False)
class FixedDamage(Standing):
    """This much damage takes the place of the damage roll."""

    KEY, SHAPE = "fixed-damage", number()
    points: int


class Automatic(Words):
    """The attack hits, or misses, with no roll. A miss wins."""

    KEY, SHAPE = "automatic", several(word("hit", "miss"))


class Ignore(Words):
    """Its attacks ignore these abilities of their target, or what `IGNORABLE` names."""

    KEY, SHAPE = "ignore", several(ABILITY)
    IGNORABLE = ("elevation", "target-in-melee", "line-of-sight", "range", "spells")


class Uncounted(Standing):
    """While this holds, part of the ability is left out, and answers name it."""

    KEY, CHANGES = "uncounted", ()


class Gain(Words):
    KEY, SHAPE, CHANGES = "gain", several(ABILITY), ()


class Lose(Words):
    KEY, SHAPE, CHANGES = "lose", several(ABILITY), ("attack", "movement", "sight")


class CountsAs(Words):
    """Keywords for the model, or on a weapon for its attacks, such as `undead` or `fire`."""

    KEY, SHAPE = "counts-as", several(TERM)


class _Permission(Words):
    ASPECTS: ClassVar[dict[str, Aspect]]

    @property
    def changes(self) -> tuple[Aspect, ...]:
        return tuple(self.ASPECTS[one] for one in self.words)


def _about(aspect: Aspect, words: str) -> dict[str, Aspect]:
    return dict.fromkeys(words.split(), aspect)


class Can(_Permission):
    ASPECTS: ClassVar = (
        _about("movement", "charge-free run-free slam-free trample-free disengage")
        | _about("attack", "slam headbutt throw trample power-attack-free channel")
        | _about("attack", "attack-and-shoot shoot-while-engaged combine-melee combine-ranged")
        | _about("attack", "attack-all-in-range choose-column choose-own-column")
        | _about("attack", "remove-boxed remove-destroyed be-removed take-soul deny-soul")
        | _about("attack", "give-cover control-all use-field be-forced")
    )
    KEY, SHAPE = "can", several(word(*ASPECTS))


class Cannot(_Permission):
    """Forbids something, and beats `can` (W13.1).

    Without `hold-engaged`, enemies leave it freely. `use-weapon` is about the weapon, gun or
    offensive spell that has the clause.
    """

    ASPECTS: ClassVar = (
        _about("movement", "charge run slam trample advance aim hold-engaged block-friends")
        | _about("movement", "be-pushed be-placed be-slammed be-thrown be-charged")
        | _about("attack", "be-knocked-down be-stationary be-targeted suffer-damage")
        | _about("attack", "shoot cast channel special-attack spend transfer heal gain-focus")
        | _about("attack", "magic-attack initial-attack special-action headbutt throw yield-soul")
        | _about("attack", "mix-weapons use-weapon lend-animus cast-free")
        | _about("sight", "block-sight")
    )
    KEY, SHAPE = "cannot", several(word(*ASPECTS))


class MovesThrough(Words):
    KEY, CHANGES = "moves-through", ("movement",)
    SHAPE = several(
        word("rough", "rubble", "water", "forest", "obstacle", "obstruction", "model", "friend")
    )


@dataclass(eq=False, repr=False)
class RoughWithin(Standing):
    """Open ground within so many inches of the clause's source is rough terrain for the model.

    `template` is the ground under the templates that the source has put down by this ability.
    """

    KEY, SHAPE, CHANGES = "rough-within", or_word(INCHES, "ctrl", "template"), ("movement",)
    inches: float | Literal["ctrl", "template"]


class SeesThrough(Words):
    KEY, CHANGES = "sees-through", ("sight",)
    SHAPE = several(word("cloud", "forest", "model", "friend"))


class TokensBuy(Words):
    """What its tokens may pay for. With this they pay for nothing else (W7.6)."""

    KEY, SHAPE = "tokens-buy", several(word("boost", "attack", "shot", "ability"))


@dataclass(eq=False, repr=False)
class Reload(Standing):
    """So many further shots with the gun may be bought."""

    KEY, SHAPE = "reload", number(1)
    shots: int


@dataclass(eq=False, repr=False)
class ExtraAttacks(Standing):
    """So many further melee attacks in each Combat Action cost nothing."""

    KEY, SHAPE = "extra-attacks", number(1, 12)
    attacks: int


class ExtraShots(ExtraAttacks):
    """So many further shots in each Combat Action cost nothing."""

    KEY = "extra-shots"


@dataclass(eq=False, repr=False)
class Save(Standing):
    """When disabled it rolls a die. On `roll` or more it keeps one box, and gains `status`."""

    KEY, SHAPE = "save", mapping({"roll": number(1, 6), "status": STATUS}, "roll")
    CHANGES = ("attack", "status")
    roll: int
    status: str | None = None
