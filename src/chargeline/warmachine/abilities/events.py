"""The kinds of effect that happen once, when their clause is triggered. `performers` does them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from chargeline.warmachine.abilities.effects import STATUS, SYSTEMS, Aspect, Effect, Event
from chargeline.warmachine.abilities.shapes import (
    ABILITY,
    FLAG,
    INCHES,
    TERM,
    Amount,
    amount,
    mapping,
    number,
    or_word,
    several,
    word,
)
from chargeline.warmachine.position import TEMPLATE_KINDS

# `target` and `attacker` both mean the other model: the one attacked, chosen or reacted to.
# `all-hit` is the target with those that its blast catches.
_WHOM = word("self", "unit", "target", "target-unit", "attacker", "source", "all-hit", "leader")
_POINTS, _DISTANCE = amount(number()), amount(INCHES)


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
    SHAPE = mapping({"becomes": STATUS, "to": _WHOM}, "becomes")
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
    Focus stops at its own most if `capped`. What is taken off may `pass-to` another.
    """

    KEY, CHANGES = "points", ("points",)
    SHAPE = mapping(
        dict.fromkeys(("focus", "fury", "tokens"), number(-30, 30))
        | {"most": number(0, 30), "to": _WHOM, "past-most": FLAG, "capped": FLAG, "pass-to": _WHOM}
    )
    focus: int = 0
    fury: int = 0
    tokens: int = 0
    most: int = 30
    to: str = "self"
    past_most: bool = False
    capped: bool = False
    pass_to: str | None = None


@dataclass(eq=False, repr=False)
class AdjustFury(Event):
    """The other model gains or loses so much fury, as the player says."""

    KEY, SHAPE, CHANGES = "adjust-fury", number(1, 30), ("points",)
    points: int


@dataclass(eq=False, repr=False)
class RollDamage(Event):
    """A damage roll that is no attack. Nothing of its maker's adds to it, and none boosts it.

    Its `pow` may be that of the `gun` which has the ability.
    """

    KEY, CHANGES = "roll-damage", ("boxes",)
    SHAPE = mapping({"pow": or_word(number(), "gun"), "type": several(TERM), "to": _WHOM}, "pow")
    pow: int | Literal["gun"]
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
    GROUPS = ("spells", "enemy-spells", "enemy-upkeep", "animi", "knocked-down", "stationary")
    what: tuple[str, ...]
    to: str = "target"
    backlash: Amount | None = None

    @property
    def changes(self) -> tuple[Aspect, ...]:
        return ("status", "boxes") if self.backlash else self.CHANGES


class Survive(Event):
    """A disabled model keeps one box."""

    KEY = "survive"
    CHANGES: ClassVar[tuple[Aspect, ...]] = ("boxes",)


class Dismount(Survive):
    """A dragoon takes its `dismounted` statistics."""

    KEY, CHANGES = "dismount", ("boxes", "status", "profile")


class TakePlace(Survive):
    """A disabled model keeps as many boxes as the chosen one has."""

    KEY = "take-place"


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
class Template(Give):
    """Puts a template on the table. While it is there, its maker has the ability's `effect`.

    It is a circle so many inches `across`, or a `wall`. It is centred `on` a model, or else put
    completely `within` a range: perhaps `clear` of all bases, or `in-sight`: a circle's
    centre, or a wall's corners.
    """

    KEY = "template"
    SHAPE = mapping(
        {
            "kind": word(*TEMPLATE_KINDS),
            "across": number(1, 12, whole=False),
            "wall": FLAG,
            "on": word("self", "target"),
            "within": or_word(INCHES, "ctrl", "range"),
            "clear": FLAG,
            "in-sight": FLAG,
        },
        "kind",
    )
    to: str = "self"
    kind: str = "cloud"
    across: float = 3
    wall: bool = False
    on: str = "self"
    within: float | Literal["ctrl", "range"] | None = None
    clear: bool = False
    in_sight: bool = False

    @property
    def changes(self) -> tuple[Aspect, ...]:
        return ("status", "movement", "sight")


class Cloud(Template):
    """Short for a cloud template that is centred on a model."""

    KEY, SHAPE = "cloud", word("self", "target")

    @classmethod
    def of(cls, value: Any) -> Effect:
        return cls(on=value)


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

    With `run` it goes as far as a run, for free, if it may run. It may have to go `toward` the
    other model.
    """

    KEY, CHANGES = "advance", ("place",)
    SHAPE = mapping({"inches": or_word(INCHES, "full", "run", "slammed"), "toward": FLAG}, "inches")
    inches: float | Literal["full", "run", "slammed"]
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
class PlaceNear(Event):
    """A model is placed completely within so many inches of a second, or `partly` within."""

    KEY, CHANGES = "place-near", ("place",)
    SHAPE = mapping({"inches": INCHES, "to": _WHOM, "near": _WHOM, "partly": FLAG}, "inches")
    inches: float
    to: str = "self"
    near: str = "target"
    partly: bool = False


@dataclass(eq=False, repr=False)
class Slam(Event):
    """The other model is slammed directly away (W11.6). A `whole` distance is never halved."""

    KEY, CHANGES = "slam", ("place", "status")
    SHAPE = mapping({"inches": _DISTANCE, "whole": FLAG}, "inches")
    inches: Amount
    whole: bool = False


@dataclass(eq=False, repr=False)
class Throw(Event):
    """The other model is thrown directly away (W11.6)."""

    KEY, SHAPE, CHANGES = "throw", _DISTANCE, ("place", "status")
    inches: Amount


class Charge(Event):
    """It charges the other model (W13.4)."""

    KEY, CHANGES = "charge", ("place", "attacks")
