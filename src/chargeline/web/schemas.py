"""The shapes of the answers, for the OpenAPI document. A test holds real answers to them.

A field with a default belongs to one game, or appears only when it applies.
"""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Exact = Annotated[str, Field(pattern=r"^-?\d+(/\d+)?$", examples=["7/36"])]
Point = tuple[float, float]
Lane = Annotated[tuple[float, float], Field(description="Headings in degrees: from, to.")]
Steps = Annotated[list[str], Field(description="Steps, in the notation of a record.")]


class Shape(BaseModel):
    model_config = ConfigDict(
        extra="allow", alias_generator=lambda name: name.rstrip("_").replace("_", "-")
    )


class Message(Shape):
    """`code` and `data` are stable. `text` is not."""

    code: str
    data: dict[str, Any]
    text: str


class Ruling(Message):
    step: int | None
    rule: str | None
    about: list[str]


class Fault(Message):
    file: str | None
    line: int | None
    path: str | None


class Faults(Shape):
    """The scenario or the request is bad, or is past a limit."""

    ok: Literal[False]
    too_large: bool
    errors: list[Fault]


class Refusal(Ruling):
    file: str | None
    line: int | None


class Refused(Shape):
    """A step or the request is against the rules. `resolve` adds its answer so far."""

    ok: Literal[False]
    refusal: Refusal


class Answer(Shape):
    ok: Literal[True]


class Awaiting(Shape):
    side: str
    kind: Literal["roll", "decision"]
    purpose: str
    dice: int
    optional: bool
    choices: Steps
    about: list[str]


class Attack(Shape):
    by: str
    target: str
    charge_attack: bool
    hit: bool | None
    damage: int | None


class Melee(Shape):
    attacker: str
    defender: str
    column: str | None
    result: str | None


class Charge(Shape):
    by: list[str]
    target: str | None
    result: str | None


class WarmachineCharge(Charge):
    advanced: float
    contacts: list[str]
    forfeits: list[str]
    attacks: list[Attack]


class BatailleCharge(Charge):
    kind: str
    mp_left: int
    recalled: bool | None
    melee: Melee | None


class Model(Shape):
    """A Warmachine model, with the file's field names."""

    state: str
    at: Point
    boxes: int | None
    focus: int
    fury: int
    tokens: int
    status: list[str]
    rules: list[str]
    crippled: list[str]
    grid: list[str] | None = None


class Leader(Shape):
    state: str
    at: list[str]


class Unit(Leader):
    """A La Bataille unit, with the file's field names."""

    facing: int
    formation: str
    order: str
    readiness: str
    increments: int | None
    reacted: bool


class Resolved(Answer):
    game: str
    rulings: list[Ruling]
    awaiting: Awaiting | None
    next: Steps
    charges: list[WarmachineCharge | BatailleCharge]
    pieces: dict[str, Model | Unit | Leader]
    play: Steps
    notes: list[Message]


class Route(Shape):
    route: str
    mp: int
    side: str
    hexes: list[str]
    reactors: list[str]
    squares: list[str]
    firers: list[str]
    play: Steps


class Option(Shape):
    by: str
    target: str
    legal: bool
    reachable: bool
    rule: str | None
    play: Steps
    why: Message


class WarmachineOption(Option):
    lanes: list[Lane]
    bonus_lanes: list[Lane]
    distance: float
    sight: tuple[Point, Point] | None


class BatailleOption(Option):
    mp: int | None
    bonus: bool
    route: Route | None
    bonus_route: Route | None


class Options(Answer):
    options: list[WarmachineOption | BatailleOption]


class Worth(Shape):
    """When it is not `exact`, `value` is null, and `low` and `high` are proven bounds."""

    exact: bool
    value: Exact | None
    approx: float
    low: Exact
    high: Exact


class Choice(Worth):
    step: str


class Outcome(Shape):
    chance: Exact
    label: Message


class Searched(Answer):
    notes: list[Message]
    svg: str | None = None


class Odds(Searched, Worth):
    goal: str
    choices: list[Choice]
    outcomes: list[Outcome]
    assumes: Steps


class Course(Worth):
    label: Message
    outcomes: list[Outcome]


class Quick(Odds):
    courses: list[Course]
    advice: list[Message]
    scenario: str


class Plan(Worth):
    by: list[str]
    target: str
    play: Steps
    why: Message
    route: str | None = None


class Plans(Searched):
    goal: str
    proven: bool
    plans: list[Plan]


class Threat(Shape):
    by: str
    play: Steps
    why: Message


class Threats(Searched):
    for_: str
    threats: list[Threat]
    safe: list[Point]


class Drawing(Answer):
    svg: str


class Checked(Answer):
    notes: list[Message] = []
    expected: bool | None = None
    added: Steps = []
    schema_: dict[str, Any] | None = None


class Rule(Shape):
    id: str
    game: str
    mark: str
    title: str
    text: str
    example: str | None


class Rules(Answer):
    rules: list[Rule]


class Example(Shape):
    name: str
    game: str
    title: str


class Examples(Answer):
    examples: list[Example] = []
    text: str | None = None


class Read(Answer):
    game: str
    scenario: dict[str, Any]
    faults: list[Fault]


class Saved(Answer):
    text: str


class Imported(Saved):
    game: str
    notes: list[Message]


class Exported(Answer):
    format: str
    text: str | None = None
    base64: str | None = None


ANSWERS: dict[str, type[Answer]] = {
    "resolve": Resolved,
    "options": Options,
    "odds": Odds,
    "plan": Plans,
    "threat": Threats,
    "quick": Quick,
    "draw": Drawing,
    "check": Checked,
    "rule": Rules,
    "examples": Examples,
    "read": Read,
    "save": Saved,
    "import": Imported,
    "export": Exported,
}
