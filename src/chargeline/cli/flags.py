"""What a command and its flags are made of, and the readers of flags' values."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold


class Flag(NamedTuple):
    """An option, or an argument if `positional`. An option with no `value` is a switch.

    Its help is the message `help`, or else its name in `cli/flags.toml`.
    """

    name: str
    value: str = ""
    help: str = ""
    short: str = ""
    positional: bool = False
    required: bool = False
    repeated: bool = False
    read: Callable[[str], Any] = str
    choices: Callable[[], Sequence[str]] | None = None

    @property
    def key(self) -> str:
        return self.name.replace("-", "_")

    @property
    def spelling(self) -> str:
        return self.value if self.positional else f"--{self.name}"

    @property
    def help_code(self) -> str:
        return self.help or f"cli.flags.{self.name}"


class Command(NamedTuple):
    """`handler` is `module.function` under `commands`. Its help is `topic` in `cli/help.toml`.

    `more_flags` are those that are slow to find, and are not needed to list the command.
    """

    name: str
    handler: str = ""
    flags: tuple[Flag, ...] = ()
    commands: tuple[Command, ...] = ()
    topic: str = ""
    more_flags: Callable[[str], tuple[Flag, ...]] | None = None

    @property
    def help_code(self) -> str:
        return f"cli.help.{self.topic or self.name}"


def seed(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,30}", fold(text)):
        raise BadScenario(Fault("step.not-whole", {"word": text}))
    return int(fold(text))


def effort(text: str) -> float:
    from chargeline.core.steps import number

    return number(fold(text))


def port(text: str) -> int:
    if not 0 <= (value := seed(text)) <= 65535:
        raise BadScenario(Fault("cli.usage.bad-port", {"word": text}))
    return value
