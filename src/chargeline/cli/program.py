"""The tree of commands. A command's code is imported only when that command is called."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

import click

import chargeline
from chargeline.cli.call import Call
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold, unknown
from chargeline.service import flags
from chargeline.service.flags import Argument, Option, Parameter
from chargeline.text import Translator, languages

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

NAME = "chargeline"
COMPLETE = "_CHARGELINE_COMPLETE"
# Each command's module under `commands`, in the order of the help page.
_MODULES = {
    "resolve": "referee", "play": "referee", "options": "questions", "odds": "questions",
    "quick": "questions", "plan": "questions", "threat": "questions", "draw": "questions",
    "check": "referee", "rule": "reference", "examples": "reference", "import": "import_export",
    "export": "import_export", "serve": "web", "site": "web", "completion": "reference",
}  # fmt: skip

Handler = Callable[[Call, Json], None]


class Command(flags.Command):
    """One command of the program.

    Its flags are those of the service's `request`, then `own`, then those of every command.

    `path` is its words, such as `import list`. Its help is under that name in `cli/help.toml`.
    """

    def __init__(
        self,
        path: str,
        own: Sequence[Parameter] = (),
        request: str | None = None,
        handler: Handler | None = None,
    ) -> None:
        super().__init__(path.split()[-1], add_help_option=False)
        self.help_code = "cli.help." + path.replace(" ", "-")
        self._variant = path.partition(" ")[2]
        self._own, self._request, self._handler = own, request, handler

    @cached_property
    def parameters(self) -> list[Parameter]:
        asked = flags.parameters(self._request, self._variant) if self._request else ()
        found = [*asked, *self._own, *_common_options()]
        return sorted(found, key=lambda one: (isinstance(one, Option), not one.required))

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self.parameters]

    def make_context(self, *args: Any, **extra: Any) -> click.Context:
        if not extra.get("resilient_parsing") and (parent := extra.get("parent")):
            parent.obj.command = f"{parent.command_path} {self.name}"
        return super().make_context(*args, **extra)

    def invoke(self, ctx: click.Context) -> None:
        assert self._handler
        self._handler(ctx.obj, flags.given(ctx))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem[str]]:
        translator: Translator = ctx.obj.translator
        for one in self.parameters:
            one.help = translator.say(one.help_code)
        for name in self.list_commands(ctx):
            if name.startswith(incomplete) and (inner := self.get_command(ctx, name)):
                inner.short_help = translator.say(self.help_code_of(name))
        return super().shell_complete(ctx, incomplete)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return []

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return None

    def help_code_of(self, inner: str) -> str:
        return f"cli.help.{inner}" if self.name == NAME else f"{self.help_code}-{inner}"


class Group(Command, click.Group):
    """A command whose next word names one of its own."""

    def __init__(self, path: str, *commands: Command, own: Sequence[Parameter] = ()) -> None:
        super().__init__(path, own)
        self.commands = {command.name or "": command for command in commands}
        self.no_args_is_help, self.invoke_without_command = False, True
        self.callback = click.pass_context(self._need_a_command)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (name := fold(cmd_name)) in self.list_commands(ctx):
            return self.find(name)
        if ctx.resilient_parsing:
            return None
        raise unknown(cmd_name, self.list_commands(ctx), "command")

    def find(self, name: str) -> click.Command:
        return self.commands[name]

    def invoke(self, ctx: click.Context) -> None:
        click.Group.invoke(self, ctx)

    def _need_a_command(self, ctx: click.Context, /) -> None:
        if ctx.invoked_subcommand:
            return
        if ctx.parent or ctx.obj.as_json:
            raise BadScenario(Fault("cli.usage.no-command", {"commands": self.list_commands(ctx)}))
        _show_help(ctx, None, True)


class Program(Group):
    def __init__(self) -> None:
        version = Option("version", callback=_show_version, is_eager=True, expose_value=False)
        super().__init__(NAME, own=[version])

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def find(self, name: str) -> click.Command:
        module = import_module(f"chargeline.cli.commands.{_MODULES[name]}")
        found = (one for one in vars(module).values() if isinstance(one, Command))
        return next(one for one in found if one.help_code == self.help_code_of(name))


def command(path: str, *own: Parameter, request: str | None = None) -> Callable[[Handler], Command]:
    """Make a function the command `path`. `own` are its flags that the request does not have."""
    return lambda handler: Command(path, own, request, handler)


def file(help_code: str = "flags.file", *, required: bool = True) -> Argument:
    return Argument("file", "FILE", help_code, required=required)


def output(help_code: str) -> Option:
    return Option("output", "OUT", help_code, short="-o")


def _common_options() -> list[Option]:
    # `--json` and `--lang` are obeyed before parsing, so that usage errors follow them too.
    lang = Option("lang", "LANG", choices=languages(), callback=_check_language, expose_value=False)
    help = Option("help", short="-h", callback=_show_help, is_eager=True, expose_value=False)
    return [Option("json", expose_value=False), lang, help]


def _check_language(_ctx: click.Context, _: click.Parameter, tags: Sequence[str]) -> None:
    for tag in tags:
        Translator.of(tag)


def _show_help(ctx: click.Context, _: click.Parameter | None, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        from chargeline.cli.help import help_page

        asked_of = ctx.command
        assert isinstance(asked_of, Command)
        inner = {name: asked_of.help_code_of(name) for name in asked_of.list_commands(ctx)}
        page = help_page(
            ctx.command_path, asked_of.help_code, asked_of.parameters, inner, ctx.obj.translator
        )
        ctx.obj.document({"ok": True, "help": page}, page, for_reading=True)
        ctx.exit()


def _show_version(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        version = chargeline.__version__
        ctx.obj.document({"ok": True, "version": version}, f"{NAME} {version}\n")
        ctx.exit()
