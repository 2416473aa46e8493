"""What requests have in common. Their keys are the command line's flags."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, WithJsonSchema

from chargeline import api, files
from chargeline.core.budget import MOST_EFFORT
from chargeline.core.data import Json, plain
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.limits import within_limit
from chargeline.core.names import unknown_key
from chargeline.core.record import PlayMode
from chargeline.files.decoding import USUAL_ENCODINGS
from chargeline.files.reading import Origin
from chargeline.service.caller import Caller
from chargeline.text import ENGLISH, Translator
from chargeline.text.catalogue import topic

if TYPE_CHECKING:
    from chargeline.core.answers import Odds, Plans, Threats
    from chargeline.drawing import Subject

T = TypeVar("T")
Answer = TypeVar("Answer", bound="Odds | Plans | Threats")
GOALS = ("destroy", "damage", "break", "trade", "disorder")


@dataclass(frozen=True, slots=True)
class Flag:
    """Marks a request's key as a flag of the command line too. With no `metavar` it is a switch.

    Its help is in `flags.toml`, under `KEY-COMMAND` or else `KEY`. `choices` are offered by help
    and by the shell. `only` names the variants that have it, such as `list` of `import`.
    """

    metavar: str = ""
    repeated: bool = False
    argument: bool = False
    required: bool = False
    choices: Sequence[str] = ()
    only: Sequence[str] = ()
    help_code: str = ""


class JsonOf(Json, Generic[T]):
    """The JSON of a `T`, with `ok`, and with a `text` in each message."""


# The command line passes a file's bytes, so that the reader can find their encoding.
Source = Annotated[
    str | bytes | dict[str, Any],
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "object"}]}),
    Field(description="A scenario, as YAML or JSON text or as an object."),
]
Ids = Annotated[str | list[str], Flag("ID,...", repeated=True)]
Goal = Annotated[str | None, Flag("GOAL", choices=GOALS)]
Leader = Annotated[str | None, Flag("LEADER")]
Switch = Annotated[bool, Flag()]
InPlace = Annotated[
    bool, Field(description="The text is to replace the scenario, so it keeps its `file` names.")
]


class Request(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        strict=True,
        allow_inf_nan=False,
        defer_build=True,
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
    )

    # The server answers a slow request in a process of its own, and stops it if its caller leaves.
    IS_SLOW: ClassVar[bool] = False

    lang: str = Field(ENGLISH, description="The language of every `text`: `en` or `ja`.")

    @classmethod
    def flags(cls, command: str, variant: str = "") -> dict[str, Flag]:
        """The keys that are flags. With no `variant`, those of every variant."""
        found = {}
        for field in cls.model_fields.values():
            key = field.alias or ""
            for flag in field.metadata:
                if isinstance(flag, Flag) and (not variant or variant in (flag.only or [variant])):
                    own = f"{key}-{command}"
                    code = f"flags.{own if own in topic(ENGLISH, 'flags') else key}"
                    required = flag.required or field.is_required()
                    found[key] = replace(flag, required=required, help_code=flag.help_code or code)
        return found

    @classmethod
    def json_schema(cls, command: str) -> Json:
        schema = cls.model_json_schema()
        for key, flag in cls.flags(command).items():
            schema["properties"][key].setdefault("description", Translator().say(flag.help_code))
        return schema

    @classmethod
    def checked(cls, request: Mapping[str, Any]) -> Self:
        """The request, or every fault in it. A null is the same as a key left out."""
        given = {key: value for key, value in request.items() if value is not None}
        try:
            checked = cls.model_validate(given)
        except ValidationError as invalid:
            kinds = {str((*error["loc"], "")[0]): error["type"] for error in invalid.errors()}
            raise BadScenario(*(cls._fault(*kind) for kind in kinds.items())) from None
        checked.lang = Translator.of(checked.lang).lang
        return checked

    @classmethod
    def _fault(cls, key: str, kind: str) -> Fault:
        if kind == "missing":
            return Fault("request.missing", {"key": key})
        if kind != "extra_forbidden":
            return Fault("request.bad-value", {"key": key})
        return unknown_key(key, (field.alias or "" for field in cls.model_fields.values()))

    def json_of(self, answer: T, game: api.Game | None = None) -> JsonOf[T]:
        """`answer` as JSON, with `ok` and with text in the request's language."""
        translator = game.translator(self.lang) if game else Translator(self.lang)
        names = {"names": dict(game.scenario.names)} if game and game.scenario.names else {}
        return JsonOf({"ok": True, **translator.with_text(plain(answer)), **names})


class FileRequest(Request):
    encoding: Annotated[str | None, Flag("NAME", choices=USUAL_ENCODINGS)] = None

    def origin(self, caller: Caller) -> Origin:
        return Origin(
            file=caller.file, folder=caller.folder, encoding=self.encoding, lang=self.lang
        )


class Upload(FileRequest):
    """JSON has no bytes, so over HTTP a file that is not yet text comes as `base64`."""

    base64: str | None = Field(None, description="The file's bytes, in place of its text.")

    def file(self, key: str, given: T | None) -> T | bytes:
        """What the request has under `key`, or else in `base64`."""
        if self.base64 is None:
            if given is None:
                raise BadScenario(Fault("request.missing", {"key": key}))
            return given
        if given is not None:
            raise BadScenario(Fault("request.not-both", {"keys": [key, "base64"]}))
        return from_base64("base64", self.base64)


def from_base64(key: str, text: str) -> bytes:
    try:
        return b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise BadScenario(Fault("request.bad-value", {"key": key})) from None


class ScenarioRequest(FileRequest):
    scenario: Source
    steps: list[str] = Field([], description="Steps to play after the scenario's own record.")
    seed: Annotated[int | None, Flag("N")] = Field(None, gt=-(10**30), lt=10**30)
    strict: Switch = False
    as_: str | None = Field(None, description="The side that `steps` must belong to, as by email.")

    @property
    def rolling_seed(self) -> int | None:
        """The seed of the dice that the record lacks."""
        return self.seed

    def mode(self, game: api.Game) -> PlayMode:
        return PlayMode(self.rolling_seed, self.strict, self.as_ and game.side(self.as_))

    def replay(self, caller: Caller) -> tuple[api.Game, api.ReplayError | None]:
        within_limit("steps", len(self.steps))
        with api.locating_errors():
            scenario = files.read_scenario(self.scenario, **self.origin(caller))
        if self.as_ is None:
            return api.replay(scenario, self.steps, PlayMode(self.rolling_seed, self.strict))
        # The record that was received stands as it is: none of its dice are this side's to roll.
        game, refusal = api.replay(scenario, (), PlayMode(strict=self.strict))
        return (game, refusal) if refusal else api.play_steps(game, self.steps, self.mode(game))

    def game(self, caller: Caller) -> api.Game:
        """The game at the end of the record."""
        game, refusal = self.replay(caller)
        if refusal:
            raise refusal
        return game


class BudgetedRequest(Request):
    IS_SLOW = True

    effort: Annotated[float, Flag("N")] = Field(1, gt=0, le=MOST_EFFORT)

    def search(self, caller: Caller) -> dict[str, Any]:
        """A search's `effort` and `progress`, within what the caller allows."""
        effort = min(self.effort, caller.most_effort or self.effort)
        return {"effort": effort, "progress": caller.progress}


class PictureRequest(Request):
    svg: bool = Field(False, description="Adds `svg`, a drawing of the answer.")
    png: bool = Field(False, description="Adds `png`, the same drawing, in base64.")

    def pictures(self, game: api.Game, show: Subject | None) -> Json:
        pictures = {"svg": game.draw(show, self.lang)} if self.svg else {}
        if self.png:
            pictures["png"] = b64encode(game.png(show, self.lang)).decode()
        return pictures


class SearchRequest(ScenarioRequest, BudgetedRequest, PictureRequest):
    effect: Annotated[str | list[str], Flag("ID:NAME", repeated=True)] = Field([])
    all_out: Switch = False
    charges_only: Switch = False

    def search(self, caller: Caller) -> dict[str, Any]:
        if self.all_out and self.charges_only:
            raise BadScenario(Fault("request.not-both", {"keys": ["all-out", "charges-only"]}))
        scope = {"all_out": self.all_out} if self.all_out or self.charges_only else {}
        return {**super().search(caller), "effects": self.effect, **scope}

    def drawn(self, answer: Answer, game: api.Game) -> JsonOf[Answer]:
        result = self.json_of(answer, game)
        result.update(self.pictures(game, answer), text=game.explain(answer, self.lang))
        return result
