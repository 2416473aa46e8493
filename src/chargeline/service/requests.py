"""What requests have in common. Their keys are the command line's flags."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, WithJsonSchema

from chargeline import api, files
from chargeline.core.budget import MOST_EFFORT
from chargeline.core.errors import BadScenario, Fault, Refusal
from chargeline.core.limits import within_limit
from chargeline.core.names import closest
from chargeline.core.record import Manner
from chargeline.core.rulings import Json, plain
from chargeline.service.caller import Caller
from chargeline.text import ENGLISH, Voice

# The command line passes a file's bytes, so that the reader can find their encoding.
Source = Annotated[
    str | bytes | dict[str, Any],
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "object"}]}),
    Field(description="A scenario, as YAML or JSON text or as an object."),
]
Ids = Annotated[str | list[str], Field(description="Ids, as a list or joined by commas.")]
Seed = Annotated[int, Field(gt=-(10**30), lt=10**30)]


class Request(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        strict=True,
        allow_inf_nan=False,
        defer_build=True,
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
    )

    lang: str = Field(ENGLISH, description="The language of every `text`: `en` or `ja`.")

    @classmethod
    def checked(cls, request: Mapping[str, Any]) -> Self:
        """The request, or every fault in it. A null is the same as a key left out."""
        given = {key: value for key, value in request.items() if value is not None}
        try:
            checked = cls.model_validate(given)
        except ValidationError as invalid:
            kinds = {str((*error["loc"], "")[0]): error["type"] for error in invalid.errors()}
            raise BadScenario(*(cls._fault(*kind) for kind in kinds.items())) from None
        checked.lang = Voice.of(checked.lang).lang
        return checked

    @classmethod
    def _fault(cls, key: str, kind: str) -> Fault:
        if kind == "missing":
            return Fault("request.missing", {"key": key})
        if kind != "extra_forbidden":
            return Fault("request.bad-value", {"key": key})
        if guess := closest(key, (field.alias or "" for field in cls.model_fields.values())):
            return Fault("request.misspelt", {"key": key, "guess": guess})
        return Fault("request.unknown", {"key": key})

    def told(self, answer: Any, game: api.Game | None = None) -> Json:
        """`answer` as JSON, with `ok` and with text in the request's language."""
        voice = game.voice(self.lang) if game else Voice(self.lang)
        return {"ok": True, **voice.with_text(plain(answer))}


class ScenarioRequest(Request):
    scenario: Source
    steps: list[str] = Field([], description="Steps to play after the scenario's own record.")
    seed: Seed | None = Field(None, description="Rolls the dice that the record lacks.")
    strict: bool = Field(False, description="No step declines a decision of the other side.")

    def replay(self, caller: Caller) -> tuple[api.Game, Refusal | None]:
        within_limit("steps", len(self.steps))
        with api.explained():
            scenario = files.read_scenario(self.scenario, file=caller.file, folder=caller.folder)
        return api.replay(scenario, self.steps, Manner(self.seed, self.strict))

    def game(self, caller: Caller) -> api.Game:
        """The game at the end of the record."""
        game, refusal = self.replay(caller)
        if refusal:
            raise refusal
        return game


class Searching(Request):
    effort: float = Field(1, gt=0, le=MOST_EFFORT, description="Multiplies the search's budget.")

    def search(self, caller: Caller) -> dict[str, Any]:
        """A search's `effort` and `progress`, within what the caller allows."""
        effort = min(self.effort, caller.most_effort or self.effort)
        return {"effort": effort, "progress": caller.progress}


class SearchRequest(ScenarioRequest, Searching):
    svg: bool = Field(False, description="Adds `svg`, a drawing of the answer.")
    effect: Ids = Field([], description="Warmachine: `ID:NAME` switches an effect on.")
    all_out: bool = Field(False, description="Warmachine: a side does all that it can.")
    charges_only: bool = Field(False, description="Warmachine: each model charges or stays.")

    def search(self, caller: Caller) -> dict[str, Any]:
        if self.all_out and self.charges_only:
            raise BadScenario(Fault("request.not-both", {"keys": ["all-out", "charges-only"]}))
        scope = {"all_out": self.all_out} if self.all_out or self.charges_only else {}
        return {**super().search(caller), "effects": self.effect, **scope}

    def drawn(self, answer: Any, game: api.Game) -> Json:
        told = self.told(answer, game)
        return {**told, "svg": game.draw(answer, self.lang)} if self.svg else told
