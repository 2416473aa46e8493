"""For the web table: each game's terms, and the fields that its forms are built from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import MISSING
from fractions import Fraction
from typing import Literal, TypedDict

from chargeline.bataille import charts, pieces, terrain, turn
from chargeline.bataille.actions import standing
from chargeline.bataille.charts.dice import ROLLS
from chargeline.bataille.position import Options
from chargeline.calculator import form_of
from chargeline.core.fields import Field, Number, Record, Several, Word, declared
from chargeline.service import requests
from chargeline.service.caller import Caller
from chargeline.text import Translator
from chargeline.text.catalogue import topic
from chargeline.warmachine import position as warmachine

# The values that a quick field steps through, where they are not every whole number.
_SCALES = {"morale": ROLLS, "cavalry-morale": ROLLS}


class Request(requests.Request):
    pass


class FieldChoice(TypedDict):
    value: str | int
    label: str


class FormField(TypedDict):
    """A `record` has `fields` of its own, and so has each of `records`."""

    key: str
    kind: Literal["number", "text", "switch", "several", "record", "records"]
    choices: list[FieldChoice]
    default: str | float | None
    required: bool
    signed: bool
    fields: list[FormField]


class QuickField(TypedDict):
    name: str
    kind: str
    default: object
    repeated: bool
    choices: Sequence[str]
    part: str
    help: str
    scale: Sequence[int] | None


class Vocabulary(TypedDict):
    """One game's terms and form fields.

    `fields` are by the scenario's key for what has them, such as `models`.
    """

    words: Mapping[str, str]
    goals: Sequence[str]
    quick: list[QuickField]
    fields: dict[str, list[FormField]]


class TableVocabulary(Vocabulary):
    types: Sequence[str]
    terrain: Sequence[str]


class MapVocabulary(Vocabulary):
    """La Bataille's vocabulary.

    `formations` are by arm. By window, `orders` has a standing order's answers, and `arms` the arm
    that can be given it.
    """

    formations: Mapping[str, Sequence[str]]
    phases: Sequence[str]
    orders: Mapping[str, Sequence[str]]
    arms: Mapping[str, str]
    hexes: Sequence[str]
    hexsides: Sequence[str]
    charts: Sequence[str]
    conditions: Sequence[str]
    confidences: Sequence[str]


class Vocabularies(TypedDict):
    warmachine: TableVocabulary
    bataille: MapVocabulary


def run(request: Request, caller: Caller) -> requests.JsonOf[Vocabularies]:
    translator = Translator(request.lang)
    on_table = TableVocabulary(
        **_vocabulary("warmachine", translator, models=warmachine.Model),
        types=warmachine.TYPES,
        terrain=warmachine.TERRAIN_KINDS,
    )
    on_map = MapVocabulary(
        **_vocabulary(
            "bataille", translator, units=pieces.Unit, leaders=pieces.Leader, options=Options
        ),
        formations=pieces.FORMATIONS_OF,
        phases=turn.PHASES,
        orders=turn.ANSWERS,
        arms=standing.ARMS,
        hexes=terrain.HEX_KINDS,
        hexsides=terrain.HEXSIDE_KINDS,
        charts=charts.names(),
        conditions=charts.CONDITIONS,
        confidences=charts.CONFIDENCES,
    )
    return request.json_of(Vocabularies(warmachine=on_table, bataille=on_map))


def _vocabulary(game: str, translator: Translator, **kinds: type) -> Vocabulary:
    words = topic(translator.lang, "words") | topic(translator.lang, f"{game}.words")
    quick = [
        QuickField(
            name=one.name,
            kind=one.kind,
            part=one.part,
            default=one.default,
            repeated=one.repeated,
            choices=one.choices,
            help=translator.say(f"{game}.quick-help.{one.name}"),
            scale=_SCALES.get(one.name),
        )
        for one in form_of(game).FIELDS
    ]
    words |= {one["name"]: translator.word(one["name"], f"{game}.words") for one in quick}
    return Vocabulary(
        words=words,
        goals=next(one["choices"] for one in quick if one["name"] == "goal"),
        quick=quick,
        fields={key: [_field(one, words) for one in declared(of)] for key, of in kinds.items()},
    )


def _field(field: Field, words: Mapping[str, str]) -> FormField:
    item = field.kind.item if isinstance(field.kind, Several) else field.kind
    choices = []
    if isinstance(item, Word):
        labels = ((word, words.get(word, word)) for word in item.words)
        choices = [
            FieldChoice(value=word, label=text[:1].upper() + text[1:]) for word, text in labels
        ]
    elif isinstance(item, Number):
        choices = [FieldChoice(value=number, label=f"{number} mm") for number in item.among]
    default = float(field.default) if isinstance(field.default, Fraction) else field.default
    return FormField(
        key=field.key,
        kind=_kind(field),
        choices=choices,
        default=default if type(default) in (str, int, float) else None,
        required=default is MISSING,
        signed=isinstance(item, Number) and item.least < 0,
        fields=[_field(one, words) for one in item.fields] if isinstance(item, Record) else [],
    )


def _kind(field: Field) -> Literal["number", "text", "switch", "several", "record", "records"]:
    if isinstance(field.kind, Several):
        return "records" if isinstance(field.kind.item, Record) else "several"
    if isinstance(field.kind, Record):
        return "record"
    if isinstance(field.default, bool):
        return "switch"
    return "number" if isinstance(field.kind, Number) or field.kind is pieces.EXACT else "text"
