"""A request's keys as click's options, for the command line and for a file's `ask` alike."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, ChargelineError, Fault
from chargeline.core.names import closest, fold
from chargeline.core.steps import number
from chargeline.service.dispatch import request_model
from chargeline.text import Translator

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_PATHS = {"FILE": "file", "OUT": "file", "OLD": "file", "DIR": "dir"}


class Parameter(click.Parameter):
    """A flag or argument that collects its fault, so that a player is told every fault at once."""

    help_code: str
    choices: Sequence[str]

    @property
    def key(self) -> str:
        return self.name.replace("_", "-")

    @property
    def spelling(self) -> str:
        return f"--{self.key}" if isinstance(self, click.Option) else self.metavar or ""

    def process_value(self, ctx: click.Context, value: Any) -> Any:
        try:
            return super().process_value(ctx, value)
        except click.MissingParameter:
            _faults(ctx).append(Fault("cli.usage.missing", {"flag": self.spelling}))
        except BadScenario as bad:
            _faults(ctx).extend(replace(fault, path=self.spelling) for fault in bad.faults)
        return None

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem[str]]:
        from click.shell_completion import CompletionItem

        if self.metavar in _PATHS:
            return [CompletionItem(incomplete, type=_PATHS[self.metavar])]
        words = self.choices
        if self.metavar in ("ID", "ID,...", "LEADER"):
            words = _ids(ctx.params.get("file") or next(iter(ctx.args), ""))
        earlier, comma, last = incomplete.rpartition(",")
        fitting = (word for word in words if fold(word).startswith(fold(last)))
        return [CompletionItem(earlier + comma + word) for word in fitting]


class Option(Parameter, click.Option):
    """A switch if it has no `metavar`, and a number if that is `N`."""

    def __init__(
        self,
        name: str,
        metavar: str = "",
        help_code: str = "",
        *,
        short: str = "",
        repeated: bool = False,
        choices: Sequence[str] = (),
        **attrs: Any,
    ) -> None:
        if metavar:
            attrs |= {"multiple": True, "type": _number if metavar == "N" else str}
            attrs.setdefault("callback", None if repeated else _only_one)
        names = [f"--{name}", *filter(None, [short])]
        super().__init__(names, metavar=metavar, is_flag=None if metavar else True, **attrs)
        self.help_code, self.choices = help_code or f"flags.{name}", choices


class Argument(Parameter, click.Argument):
    def __init__(
        self,
        name: str,
        metavar: str,
        help_code: str = "",
        *,
        choices: Sequence[str] = (),
        **attrs: Any,
    ) -> None:
        super().__init__([name], metavar=metavar, **attrs)
        self.help_code, self.choices = help_code or f"flags.{name}", choices


class Command(click.Command):
    """A command that raises `BadScenario` for a bad call, which can be told in any language."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            rest = super().parse_args(ctx, args)
        except click.UsageError as error:
            raise BadScenario(_usage_fault(error, self.get_params(ctx))) from None
        is_extra = rest and not isinstance(self, click.Group)
        faults = [Fault("cli.usage.extra", {"words": rest})] if is_extra else []
        if (faults := faults + _faults(ctx)) and not ctx.resilient_parsing:
            raise BadScenario(*faults)
        return rest


def parameters(command: str, variant: str = "") -> Iterator[Parameter]:
    """The flags of a command's request. `variant` is the second word, as in `import list`."""
    for name, flag in request_model(command).flags(command, variant).items():
        said = (name, flag.metavar, flag.help_code)
        shared: Json = {"choices": flag.choices, "required": flag.required}
        if flag.argument:
            yield Argument(*said, nargs=-1 if flag.repeated else 1, **shared)
        else:
            yield Option(*said, repeated=flag.repeated, **shared)


def given(ctx: click.Context) -> Json:
    """The flags that were given, as a request's keys."""
    return {
        name.replace("_", "-"): list(value) if isinstance(value, tuple) else value
        for name, value in ctx.params.items()
        if value is not False and value not in (None, ())
    }


def read_flags(command: str, words: Sequence[str]) -> Json:
    """The request that `words` ask for, as they would follow a command and its file."""
    options = [*parameters(command), Option("json", expose_value=False), Option("lang", "LANG")]
    parser = Command(command, params=[*options], add_help_option=False)
    return given(parser.make_context(command, list(words)))


def _faults(ctx: click.Context) -> list[Fault]:
    faults: list[Fault] = ctx.meta.setdefault(__name__, [])
    return faults


def _ids(file: str) -> list[str]:
    from chargeline.api import load

    try:
        return list(load(file).pieces) if Path(file).is_file() else []
    except ChargelineError:
        return []


def _number(word: str) -> int | float:
    return int(word) if re.fullmatch(r"[+-]?[0-9]{1,30}", word := fold(word)) else number(word)


def _only_one(_ctx: click.Context, _parameter: click.Parameter, values: Sequence[Any]) -> Any:
    # Letting the last one win would answer another question than the one that was meant.
    if len(set(values)) > 1:
        raise BadScenario(Fault("cli.usage.twice"))
    return values[0] if values else None


def _meant(word: str, known: Sequence[click.Parameter]) -> str | None:
    """The flag that `word` is another name for, or misspells, or else one whose help has it."""
    from chargeline.files.spellings import meaning

    helps = {one.key: Translator().say(one.help_code) for one in known if isinstance(one, Option)}
    mentioning = (key for key, text in helps.items() if word in re.findall(r"\w{4,}", text))
    return meaning(word, tuple(helps)) or closest(word, helps) or next(mentioning, None)


def _usage_fault(error: click.UsageError, known: Sequence[click.Parameter]) -> Fault:
    if isinstance(error, click.NoSuchOption):
        if guess := _meant(error.option_name.lstrip("-"), known):
            data = {"flag": error.option_name, "guess": f"--{guess}"}
            return Fault("cli.usage.misspelt-flag", data)
        return Fault("cli.usage.unknown-flag", {"flag": error.option_name})
    if isinstance(error, click.BadOptionUsage):
        code = "cli.usage.takes-no-value" if "take" in error.message else "cli.usage.needs-value"
        return Fault(code, {"flag": error.option_name})
    return Fault("cli.usage.other", {"cause": error.message})
