"""The three kinds of error: a bad file or call, an illegal step, and a limit passed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, TypeVar

from chargeline.core.data import Data, Json, plain
from chargeline.core.rulings import Mark

T = TypeVar("T")


class ChargelineError(Exception):
    """The base of every error that chargeline raises on purpose."""

    # The scenario's display names, so that the error can be told in any language.
    names: Mapping[str, str] = MappingProxyType({})
    # From `load` and `loads`, when a step of the record is the cause: the game before that step.
    game: Any = None

    def __reduce__(self) -> tuple[Any, ...]:
        # An exception is unpickled by calling it with its `args`, which here are only its text.
        state = {**vars(self), "names": dict(self.names), "args": self.args, "game": None}
        return Exception.__new__, (type(self),), state


class Refusal(ChargelineError):
    """A step or request that is against the rules. `rule` is None when it is only out of turn."""

    rule: str | None
    code: str
    about: tuple[str, ...]
    data: Mapping[str, Any]
    marks: Sequence[Mark]
    # The step that was refused: its number in the record, and its text.
    step: int | None = None
    entry: str | None = None
    file: str | None = None
    line: int | None = None

    def __init__(
        self,
        rule: str | None,
        code: str,
        about: Iterable[str] = (),
        data: Mapping[str, Any] | None = None,
        marks: Sequence[Mark] = (),
    ) -> None:
        super().__init__(code)
        self.rule = rule
        self.code = code
        self.about = tuple(about)
        self.data = data or {}
        self.marks = marks

    def to_json(self) -> Json:
        return {
            "step": self.step,
            "file": self.file,
            "line": self.line,
            "rule": self.rule,
            "code": self.code,
            "about": list(self.about),
            "data": plain(self.data),
            "marks": plain(self.marks),
        }


class OutOfTurn(Refusal):
    """Refused for now: a later window, or the state after a roll, may yet accept the step."""


@dataclass(frozen=True, slots=True)
class Fault(Data):
    """One thing wrong with a file or a call.

    The games know no lines. They name the `piece`, and the file's reader adds the place.
    """

    code: str
    data: Mapping[str, Any] = field(default_factory=dict)
    path: str | None = None
    line: int | None = None
    file: str | None = None
    piece: str | None = field(default=None, metadata={"key": None})
    step: int | None = None


class InputError(ChargelineError):
    """An error that lists every fault found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(", ".join(fault.code for fault in faults))
        self.faults = faults


class BadScenario(InputError):
    """The file or the call is bad: an unknown id, a malformed step, a missing statistic."""


class TooLarge(InputError):
    """The file or the call is past one of the limits."""


def need(value: T | None, piece: str, statistic: str) -> T:
    """Return a statistic, or raise the error that says it is missing. It is never guessed."""
    if value is None:
        data = {"piece": piece, "statistic": statistic}
        raise BadScenario(Fault("step.missing-statistic", data, piece=piece))
    return value
