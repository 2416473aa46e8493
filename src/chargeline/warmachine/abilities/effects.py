"""The kinds of effect that a clause can have. Each declares how it is written and what it changes.

A `Standing` effect holds while its clause's condition does. An `Event` happens once, when its
clause is triggered. The searches know an ability only by these declarations.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from chargeline.warmachine.abilities.shapes import (
    ABILITY,
    FLAG,
    INCHES,
    TERM,
    Amount,
    Shape,
    amount,
    mapping,
    number,
    or_word,
    several,
    word,
)

# What a condition can read and an effect can change. `attack` is the attack under way, with its
# rolls. `attacks` are those still to come. `status` includes the effects that are on a model.
# `grid` is which of its boxes are marked, where `boxes` is how many.
Aspect = Literal[
    "attack", "attacks", "status", "boxes", "grid", "points", "place", "movement", "sight"
]

KINDS: dict[str, type[Effect]] = {}

SYSTEMS = "abcdefghijklmnopqrstuvwyz"
ROLL_NUMBERS = ("attack", "damage", "attack-dice", "damage-dice", "range", "rof")
_MOVE_NUMBERS = ("spd", "move", "slam-distance", "placement")
_ROLLS = several(word("attack", "damage"))
_STATUS = word("knocked-down", "stationary", "forfeit-action", "forfeit-movement")
# `target` and `attacker` both mean the other model: the one attacked, chosen or reacted to.
# `all-hit` is the target with those that its blast catches.
_WHOM = word("self", "unit", "target", "target-unit", "attacker", "source", "all-hit", "leader")
_POINTS, _DISTANCE = amount(number()), amount(INCHES)


class Effect:
    """Defining a subclass with a `KEY` adds that key to the format."""

    KEY: ClassVar[str]
    SHAPE: ClassVar[Shape] = FLAG
    CHANGES: ClassVar[tuple[Aspect, ...]]

    def __init_subclass__(cls) -> None:
        if "KEY" in vars(cls):
            KINDS[cls.KEY] = cls

    @classmethod
    def of(cls, value: Any) -> Effect:
        """The effect that a value of its `SHAPE` describes."""
        make: Any = cls
        if isinstance(value, dict):
            return make(**{key.replace("-", "_"): item for key, item in value.items()})  # type: ignore[no-any-return]
        return make() if value is True else make(value)  # type: ignore[no-any-return]

    @property
    def reads(self) -> tuple[Aspect, ...]:
        return ()

    @property
    def changes(self) -> tuple[Aspect, ...]:
        return self.CHANGES


class Standing(Effect):
    """In a clause that an attack triggers, it holds for the rest of that attack."""

    CHANGES: ClassVar[tuple[Aspect, ...]] = ("attack",)


class Event(Effect):
    pass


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
        | _about("attack", "give-cover control-all")
    )
    KEY, SHAPE = "can", several(word(*ASPECTS))


class Cannot(_Permission):
    """It beats `can` (W13.1). `hold-engaged`: leaving its melee range forfeits nothing."""

    ASPECTS: ClassVar = (
        _about("movement", "charge run slam trample advance aim hold-engaged block-friends")
        | _about("movement", "be-pushed be-placed be-slammed be-thrown be-charged")
        | _about("attack", "be-knocked-down be-stationary be-targeted suffer-damage")
        | _about("attack", "shoot cast channel special-attack spend transfer heal gain-focus")
        | _about("attack", "magic-attack initial-attack special-action headbutt throw yield-soul")
        | _about("attack", "mix-weapons")
        | _about("sight", "block-sight")
    )
    KEY, SHAPE = "cannot", several(word(*ASPECTS))


class MovesThrough(Words):
    KEY, CHANGES = "moves-through", ("movement",)
    SHAPE = several(
        word("rough", "rubble", "water", "forest", "obstacle", "obstruction", "model", "friend")
    )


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

    KEY, SHAPE = "save", mapping({"roll": number(1, 6), "status": _STATUS}, "roll")
    CHANGES = ("attack", "status")
    roll: int
    status: str | None = None


class Reroll(Event):
    """The roll that triggered it is rolled again (W13.2)."""

    KEY, CHANGES = "reroll", ("attack",)


@dataclass(eq=False, repr=False)
class Redirect(Event):
    """The hit goes to another model."""

    KEY, SHAPE, CHANGES = "redirect", word("source", "target"), ("attack",)
    to: str


class Sustain(Event):
    """Later attacks with that weapon at that model, this activation, hit with no roll."""

    KEY, CHANGES = "sustain", ("status",)


class SustainLast(Sustain):
    """The same, until that weapon hits another model."""

    KEY = "sustain-last"


@dataclass(eq=False, repr=False)
class Status(Event):
    KEY, CHANGES = "status", ("status",)
    SHAPE = mapping({"becomes": _STATUS, "to": _WHOM}, "becomes")
    becomes: str
    to: str = "target"


@dataclass(eq=False, repr=False)
class Give(Event):
    """Puts the ability's own `effect`, or another's, on a model, for as long as that `lasts`."""

    KEY, CHANGES = "give", ("status",)
    SHAPE = mapping({"to": _WHOM, "effect": ABILITY}, "to")
    to: str
    effect: str | None = None


class End(Event):
    """The model no longer has the ability, nor the effect that gave it."""

    KEY, CHANGES = "end", ("status",)


class StandUp(Event):
    KEY, CHANGES = "stand-up", ("status",)


@dataclass(eq=False, repr=False)
class Damage(Event):
    """Damage `points`, with no roll against ARM."""

    KEY, CHANGES = "damage", ("boxes",)
    SHAPE = mapping({"points": _POINTS, "to": _WHOM}, "points")
    points: Amount
    to: str = "target"


@dataclass(eq=False, repr=False)
class MarkBoxes(Event):
    """On the other model's grid: the rest of the `column` last damaged, or a box of a system."""

    KEY, SHAPE, CHANGES = "mark", word("column", *SYSTEMS), ("boxes", "grid")
    what: str


@dataclass(eq=False, repr=False)
class Heal(Event):
    KEY, CHANGES = "heal", ("boxes",)
    SHAPE = mapping({"points": _POINTS, "to": _WHOM}, "points")
    points: Amount
    to: str = "self"


@dataclass(eq=False, repr=False)
class Points(Event):
    """Adds focus, fury or tokens, up to `most`, or takes them off.

    Fury stops at a model's own most, unless `past-most`, and tokens at the most that it can claim.
    What is taken off may `pass-to` another.
    """

    KEY, CHANGES = "points", ("points",)
    SHAPE = mapping(
        dict.fromkeys(("focus", "fury", "tokens"), number(-30, 30))
        | {"most": number(0, 30), "to": _WHOM, "past-most": FLAG, "pass-to": _WHOM}
    )
    focus: int = 0
    fury: int = 0
    tokens: int = 0
    most: int = 30
    to: str = "self"
    past_most: bool = False
    pass_to: str | None = None


@dataclass(eq=False, repr=False)
class AdjustFury(Event):
    """The other model gains or loses so much fury, as the player says."""

    KEY, SHAPE, CHANGES = "adjust-fury", number(1, 30), ("points",)
    points: int


@dataclass(eq=False, repr=False)
class RollDamage(Event):
    """A damage roll that is no attack. Nothing of its maker's adds to it, and none boosts it."""

    KEY, CHANGES = "roll-damage", ("boxes",)
    SHAPE = mapping({"pow": number(), "type": several(TERM), "to": _WHOM}, "pow")
    pow: int
    type: tuple[str, ...] = ()
    to: str = "target"


@dataclass(eq=False, repr=False)
class Lapse(Event):
    """A die is rolled. On this or less the effect ends, and the rest of the clause is void."""

    KEY, SHAPE, CHANGES = "lapse", number(1, 6), ("status",)
    roll: int


@dataclass(eq=False, repr=False)
class Expire(Event):
    """Statuses and effects end: those named, and the upkeep spells or animi of `GROUPS`.

    Each upkeep spell that ends may do `backlash` damage to its caster.
    """

    KEY, CHANGES = "expire", ("status",)
    SHAPE = mapping({"what": several(ABILITY), "to": _WHOM, "backlash": _POINTS}, "what")
    GROUPS = ("spells", "enemy-spells", "animi", "knocked-down", "stationary")
    what: tuple[str, ...]
    to: str = "target"
    backlash: Amount | None = None

    @property
    def changes(self) -> tuple[Aspect, ...]:
        return ("status", "boxes") if self.backlash else self.CHANGES


class Survive(Event):
    """A disabled model keeps one box."""

    KEY, CHANGES = "survive", ("boxes",)


@dataclass(eq=False, repr=False)
class Destroy(Event):
    KEY, SHAPE, CHANGES = "destroy", _WHOM, ("boxes",)
    to: str


class Remove(Destroy):
    """It leaves play, and nothing that waits for a model to be destroyed is triggered."""

    KEY = "remove"


class Negate(Event):
    """The attack is paid for, and does not happen."""

    KEY, CHANGES = "negate", ("attack",)


class Choose(Event):
    """The player picks from the record's `one-of`: on a weapon for the attack, or as an effect."""

    KEY, CHANGES = "choose", ("attack",)


@dataclass(eq=False, repr=False)
class Becomes(Event):
    """The gun has these statistics for this attack."""

    KEY, CHANGES = "becomes", ("attack",)
    SHAPE = mapping(
        dict.fromkeys(("pow", "aoe", "blast"), number()) | dict.fromkeys(("range", "spray"), INCHES)
    )
    pow: int | None = None
    aoe: int | None = None
    blast: int | None = None
    range: float | None = None
    spray: float | None = None


class ForfeitEither(Event):
    """It forfeits its Normal Movement or its Combat Action, as the player says."""

    KEY, CHANGES = "forfeit-either", ("status", "movement")


class EndActivation(Event):
    KEY, CHANGES = "end-activation", ("status", "movement")


@dataclass(eq=False, repr=False)
class Cast(Event):
    """It casts a spell `of` some model's that costs at `most` so much: free, unless it `pays`.

    `magic-ability` is one of its own arcane attacks or special actions.
    """

    KEY, CHANGES = "cast", ("attacks", "status", "place")
    SHAPE = mapping(
        {"of": word("self", "leader", "target", "magic-ability"), "most": number(), "pays": FLAG},
        "of",
    )
    whose: str
    most: int = 99
    pays: bool = False

    @classmethod
    def of(cls, value: Any) -> Effect:
        return cls(value["of"], value.get("most", 99), value.get("pays", False))


@dataclass(eq=False, repr=False)
class Return(Event):
    """A destroyed friend is placed completely within so many inches of a model: at 0, on it.

    It is one of that model's unit, with one box, or else any with the `keyword`, undamaged.
    With `partly`, any of its base will do. It forfeits its Combat Action unless it `acts`,
    and its Normal Movement unless it `moves`.
    """

    KEY, CHANGES = "return", ("place",)
    SHAPE = mapping(
        {
            "inches": INCHES,
            "keyword": TERM,
            "to": _WHOM,
            "acts": FLAG,
            "partly": FLAG,
            "moves": FLAG,
        },
        "inches",
    )
    inches: float
    keyword: str | None = None
    to: str = "target"
    acts: bool = False
    partly: bool = False
    moves: bool = True


@dataclass(eq=False, repr=False)
class Cloud(Event):
    """A cloud 3" across is centred on a model, for a round."""

    KEY, SHAPE, CHANGES = "cloud", _WHOM, ("sight",)
    to: str


@dataclass(eq=False, repr=False)
class MakeAttack(Event):
    """One more attack: with the `same` weapon or any of a kind, at the `same` model or another."""

    KEY, CHANGES = "attack", ("attacks",)
    SHAPE = mapping(
        {
            "weapon": several(word("same", "melee", "ranged", "headbutt", "throw")),
            "target": word("same", "enemy", "anyone"),
        },
        "weapon",
    )
    weapon: tuple[str, ...]
    target: str = "enemy"


@dataclass(eq=False, repr=False)
class Advance(Event):
    """Up to so many inches, its SPD if `full`, or as far as it has just `slammed` a model.

    It may have to go `toward` the other model.
    """

    KEY, CHANGES = "advance", ("place",)
    SHAPE = mapping({"inches": or_word(INCHES, "full", "slammed"), "toward": FLAG}, "inches")
    inches: float | Literal["full", "slammed"]
    toward: bool = False


@dataclass(eq=False, repr=False)
class Push(Event):
    """The other model goes directly away or `toward`: so many inches, or until it makes contact."""

    KEY, CHANGES = "push", ("place",)
    SHAPE = mapping(
        {"inches": or_word(_DISTANCE, "contact"), "toward": FLAG, "up-to": FLAG}, "inches"
    )
    inches: Amount | Literal["contact"]
    toward: bool = False
    up_to: bool = False


@dataclass(eq=False, repr=False)
class Place(Event):
    """A model is placed completely within so many inches of where it is."""

    KEY, CHANGES = "place", ("place",)
    SHAPE = mapping({"inches": INCHES, "to": _WHOM}, "inches")
    inches: float
    to: str = "self"


@dataclass(eq=False, repr=False)
class Slam(Event):
    """The other model is slammed directly away (W11.6)."""

    KEY, SHAPE, CHANGES = "slam", _DISTANCE, ("place", "status")
    inches: Amount


@dataclass(eq=False, repr=False)
class Throw(Event):
    """The other model is thrown directly away (W11.6)."""

    KEY, SHAPE, CHANGES = "throw", _DISTANCE, ("place", "status")
    inches: Amount


class Charge(Event):
    """It charges the other model (W13.4)."""

    KEY, CHANGES = "charge", ("place", "attacks")
