"""A command's help page."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Sequence

from chargeline.cli.flags import Command, Flag
from chargeline.cli.layout import hang, wrap
from chargeline.text import Voice

_WIDEST = 100
_MOST_INDENT = 28


def help_page(path: str, command: Command, flags: Sequence[Flag], voice: Voice) -> str:
    width = min(max(shutil.get_terminal_size().columns, 40), _WIDEST)
    arguments = [flag for flag in flags if flag.positional]
    options = [flag for flag in flags if not flag.positional]
    usage = [path, *(_in_usage(flag) for flag in arguments)]
    usage += [_label(flag) for flag in options if flag.required]
    usage += ["COMMAND"] if command.commands else []
    lines = [*wrap(voice.say("cli.help.usage", usage=" ".join(usage)), width), ""]
    lines += wrap(voice.say(command.help_code), width)
    tables = {
        "cli.help.commands": [(c.name, voice.say(c.help_code)) for c in command.commands],
        "cli.help.arguments": [(flag.value, voice.say(flag.help_code)) for flag in arguments],
        "cli.help.flags": [(_label(flag), _about(flag, voice)) for flag in options],
    }
    indent = min(max(len(row[0]) for rows in tables.values() for row in rows) + 4, _MOST_INDENT)
    for heading, rows in tables.items():
        lines += ["", voice.say(heading)] if rows else []
        for label, text in rows:
            lines += hang(f"  {label}", text, indent, width)
    lines += ["", *_more(voice.say(f"{command.help_code}-more"), width)]
    return "\n".join(lines) + "\n"


def _more(text: str, width: int) -> Iterator[str]:
    """Indented lines are commands, and stay whole so that they can be copied."""
    for line in text.splitlines():
        yield from [line] if line.startswith(" ") else wrap(line, width)


def _about(flag: Flag, voice: Voice) -> str:
    """Its help, with any of its choices that the help leaves unsaid."""
    text = voice.say(flag.help_code)
    choices = flag.choices() if flag.choices else ()
    return text if all(word in text for word in choices) else f"{text} [{', '.join(choices)}]"


def _in_usage(flag: Flag) -> str:
    word = flag.value + ("..." if flag.repeated else "")
    return word if flag.required else f"[{word}]"


def _label(flag: Flag) -> str:
    return " ".join(filter(None, (flag.short and f"{flag.short},", flag.spelling, flag.value)))
