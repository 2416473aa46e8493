"""click's parser and completion, over our grammar, with usage errors in the player's language."""

from __future__ import annotations

import os
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any

import click

from chargeline.cli.call import Call
from chargeline.cli.flags import Command, Flag
from chargeline.cli.grammar import COMMON, PROGRAM
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import closest, fold, unknown
from chargeline.text import Voice

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

COMPLETE = "_CHARGELINE_COMPLETE"
_SETTINGS = {"allow_extra_args": True}


class Node(click.Command):
    """A command whose flags are built only if it is the one called."""

    def __init__(self, command: Command, call: Call) -> None:
        super().__init__(command.name, context_settings=_SETTINGS, add_help_option=False)
        self.grammar, self.call = command, call
        self.flags: tuple[Flag, ...] = ()

    def get_short_help_str(self, limit: int = 45) -> str:
        return self.call.voice.say(self.grammar.help_code)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        command = self.grammar
        more = command.more_flags(command.name) if command.more_flags else ()
        self.flags = (*more, *command.flags, *COMMON)
        self.params = [_parameter(flag, self.call.voice) for flag in self.flags]
        self.call.command = ctx.command_path
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        if ctx.params["help"]:
            self.show_help(ctx)
            return
        module, function = self.grammar.handler.split(".")
        values = self.values(ctx)
        getattr(import_module(f"chargeline.cli.commands.{module}"), function)(self.call, values)

    def values(self, ctx: click.Context) -> dict[str, Any]:
        """The flags that were given, by name, or every fault in them."""
        faults = [Fault("cli.usage.extra", {"words": ctx.args})] if ctx.args else []
        values = {}
        for flag in self.flags:
            given = ctx.params[flag.key]
            try:
                if given not in (None, False, ()):
                    values[flag.name] = _read(flag, given)
                elif flag.required:
                    faults.append(Fault("cli.usage.missing", {"flag": flag.spelling}))
            except BadScenario as bad:
                faults += [replace(fault, path=flag.spelling) for fault in bad.faults]
        if faults:
            raise BadScenario(*faults)
        Voice.of(values.pop("lang", self.call.lang))
        values.pop("json", None)
        return values

    def show_help(self, ctx: click.Context) -> None:
        from chargeline.cli.help import help_page

        page = help_page(ctx.command_path, self.grammar, self.flags, self.call.voice)
        self.call.document({"ok": True, "help": page}, page, for_reading=True)

    def complete_if_asked(self) -> None:
        if instruction := os.environ.get(COMPLETE):
            from click.shell_completion import shell_complete

            self.call.status = shell_complete(self, {}, PROGRAM.name, COMPLETE, instruction)
            raise click.exceptions.Exit


class Branch(Node, click.Group):
    """A command that has commands of its own."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [command.name for command in self.grammar.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for command in self.grammar.commands:
            if command.name == fold(cmd_name):
                return node_for(command, self.call)
        if ctx.resilient_parsing:
            return None
        raise unknown(cmd_name, self.list_commands(ctx), "command")

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        self.no_args_is_help, self.invoke_without_command = False, True
        self.callback = lambda **_: self._before_command(ctx)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        click.Group.invoke(self, ctx)

    def _before_command(self, ctx: click.Context) -> None:
        values = self.values(ctx)
        if "version" in values:
            from importlib.metadata import version

            number = version(PROGRAM.name)
            self.call.document({"ok": True, "version": number}, f"{PROGRAM.name} {number}\n")
        elif "help" in values or not (ctx.invoked_subcommand or ctx.parent or self.call.as_json):
            self.show_help(ctx)
        elif ctx.invoked_subcommand:
            return
        else:
            raise BadScenario(Fault("cli.usage.no-command", {"commands": self.list_commands(ctx)}))
        raise click.exceptions.Exit


def node_for(command: Command, call: Call) -> Node:
    return (Branch if command.commands else Node)(command, call)


def _parameter(flag: Flag, voice: Voice) -> click.Parameter:
    def complete(ctx: click.Context, _: click.Parameter, begun: str) -> list[CompletionItem[str]]:
        from chargeline.cli.completion import completions

        return completions(flag, begun, ctx.params.get("file") or next(iter(ctx.args), None))

    if flag.positional:
        nargs = -1 if flag.repeated else 1
        return click.Argument([flag.key], required=False, nargs=nargs, shell_complete=complete)
    names = [flag.spelling, *filter(None, [flag.short]), flag.key]
    # Help is needed here only by the shells that show it beside a completion.
    help = voice.say(flag.help_code) if COMPLETE in os.environ else None
    if not flag.value:
        return click.Option(names, is_flag=True, help=help)
    return click.Option(names, multiple=True, help=help, shell_complete=complete)


def _read(flag: Flag, given: Any) -> Any:
    if given is True:
        return True
    words = [given] if isinstance(given, str) else given
    if flag.repeated:
        return [flag.read(word) for word in words]
    # Letting the last one win would answer another question than the one that was meant.
    if len(set(words)) > 1 and flag not in COMMON:
        raise BadScenario(Fault("cli.usage.twice"))
    return flag.read(words[-1])


def usage_fault(error: click.UsageError) -> Fault:
    """click's complaint as one of our faults."""
    node = error.ctx.command if error.ctx else None
    flags = node.flags if isinstance(node, Node) else ()
    if isinstance(error, click.NoSuchOption):
        names = [flag.name for flag in flags if not flag.positional]
        if guess := closest(error.option_name.lstrip("-"), names):
            data = {"flag": error.option_name, "guess": f"--{guess}"}
            return Fault("cli.usage.misspelt-flag", data)
        return Fault("cli.usage.unknown-flag", {"flag": error.option_name})
    if isinstance(error, click.BadOptionUsage):
        code = "cli.usage.takes-no-value" if "take" in error.message else "cli.usage.needs-value"
        return Fault(code, {"flag": error.option_name})
    return Fault("cli.usage.other", {"cause": error.message})
