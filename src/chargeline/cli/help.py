"""A command's help page."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Mapping, Sequence

from chargeline.cli.layout import hang, wrap
from chargeline.service.flags import Argument, Parameter
from chargeline.text import Translator

_WIDEST = 100
_MOST_INDENT = 28


def help_page(
    path: str,
    code: str,
    flags: Sequence[Parameter],
    commands: Mapping[str, str],
    translator: Translator,
) -> str:
    """The text of `--help`.

    `code` is the command's summary in the catalogue. `commands` gives those of its subcommands.
    """
    width = min(max(shutil.get_terminal_size().columns, 40), _WIDEST)
    arguments = [flag for flag in flags if isinstance(flag, Argument)]
    options = [flag for flag in flags if flag not in arguments]
    usage = [path, *(_in_usage(flag) for flag in arguments)]
    usage += [_label(flag) for flag in options if flag.required]
    usage += ["COMMAND"] if commands else []
    lines = [*wrap(translator.say("cli.help.usage", usage=" ".join(usage)), width), ""]
    lines += wrap(translator.say(code), width)
    tables = {
        "cli.help.commands": [
            (name, translator.say(summary)) for name, summary in commands.items()
        ],
        "cli.help.arguments": [
            (flag.spelling, translator.say(flag.help_code)) for flag in arguments
        ],
        "cli.help.flags": [(_label(flag), _about(flag, translator)) for flag in options],
    }
    indent = min(max(len(row[0]) for rows in tables.values() for row in rows) + 4, _MOST_INDENT)
    for heading, rows in tables.items():
        lines += ["", translator.say(heading)] if rows else []
        for label, text in rows:
            lines += hang(f"  {label}", text, indent, width)
    lines += ["", *_more(translator.say(f"{code}-more"), width)]
    return "\n".join(lines) + "\n"


def _more(text: str, width: int) -> Iterator[str]:
    """The closing text of a help page. Its indented lines are commands, and are not wrapped."""
    for line in text.splitlines():
        yield from [line] if line.startswith(" ") else wrap(line, width)


def _about(flag: Parameter, translator: Translator) -> str:
    """A flag's help, with its choices if the help does not name them all."""
    text = translator.say(flag.help_code)
    is_said = all(word in text for word in flag.choices)
    return text if is_said else f"{text} [{', '.join(flag.choices)}]"


def _in_usage(flag: Parameter) -> str:
    word = flag.spelling + ("..." if flag.nargs == -1 else "")
    return word if flag.required else f"[{word}]"


def _label(flag: Parameter) -> str:
    return f"{', '.join(sorted(flag.opts, key=len))} {flag.metavar}".rstrip()
