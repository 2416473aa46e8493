"""Every command, with its flags. A flag's name is its key in the service's request."""

from __future__ import annotations

from functools import partial

from chargeline.cli import flags
from chargeline.cli.flags import Command, Flag
from chargeline.text import languages

SHELLS = ("bash", "zsh", "fish")
GOALS = ("destroy", "damage", "break", "trade", "disorder")


def _examples() -> tuple[str, ...]:
    from chargeline.text.examples import names

    return names()


def _rule_ids() -> tuple[str, ...]:
    from chargeline.text.reference import MARKS

    return tuple(MARKS)


def _quick_flags(game: str) -> tuple[Flag, ...]:
    from chargeline.boardless import form_of

    values = {"whole": "N", "number": "N", "text": "TEXT", "switch": "", "profiles": "FILE"}
    return tuple(
        Flag(
            field.name,
            values[field.kind],
            f"{game}.quick-help.{field.name}",
            repeated=field.repeated,
            choices=partial(tuple, field.choices) if field.choices else None,
        )
        for field in form_of(game).FIELDS
    )


def _file(help: str = "cli.flags.file", *, required: bool = True) -> Flag:
    return Flag("file", "FILE", help, positional=True, required=required)


def _output(help: str) -> Flag:
    return Flag("output", "OUT", help, short="-o")


COMMON = (
    Flag("json"),
    Flag("lang", "LANG", read=str.lower, choices=languages),
    Flag("help", short="-h"),
)
_SEED = Flag("seed", "N", read=flags.seed)
_STRICT = Flag("strict")
_RECORD = (_file(), _SEED, _STRICT)
_EFFORT = Flag("effort", "N", read=flags.effort)
_GOAL = Flag("goal", "GOAL", choices=lambda: GOALS)
_WITH = Flag("with", "LEADER")
_CHART = _output("cli.flags.output-chart")
_DRAWING = _output("cli.flags.output-drawing")
_DOCUMENT = _output("cli.flags.output-document")
_QUICK = (Flag("save", "OUT", "cli.flags.save-quick"), _EFFORT, _CHART)
_IMPORT = (_file("cli.flags.file-import"), _DOCUMENT)
_JOIN = (Flag("side", "SIDE"), Flag("scenario", "FILE"))

_IMPORTS = (
    Command("profiles", "transfer.import_profiles", _IMPORT, topic="import-profiles"),
    Command(
        "list",
        "transfer.import_list",
        (
            Flag("profiles", "FILE", required=True),
            *_IMPORT,
            *_JOIN,
            Flag("edge", "EDGE", choices=lambda: ("bottom", "top")),
        ),
        topic="import-list",
    ),
    Command(
        "units",
        "transfer.import_units",
        (*_IMPORT, *_JOIN, Flag("sheet", "NAME")),
        topic="import-units",
    ),
)

_EXPORTS = (
    Command(
        "units",
        "transfer.export_units",
        (_output("cli.flags.output-table"), *_RECORD),
        topic="export-units",
    ),
    Command("position", "transfer.export_position", (_DOCUMENT, *_RECORD), topic="export-position"),
)

_COMMANDS = (
    Command("resolve", "referee.resolve", (*_RECORD, Flag("save", "OUT"))),
    Command(
        "play",
        "referee.play",
        (
            _file("cli.flags.file-play"),
            Flag("as", "SIDE"),
            Flag("save", "OUT", "cli.flags.save-play"),
            _SEED,
            _STRICT,
        ),
    ),
    Command("options", "questions.options", (Flag("by", "ID"), *_RECORD)),
    Command(
        "odds",
        "questions.odds",
        (
            Flag("target", "ID", required=True),
            Flag("by", "ID,...", "cli.flags.by-odds", repeated=True),
            _GOAL,
            Flag("route", "HEXES"),
            _WITH,
            _EFFORT,
            _CHART,
            *_RECORD,
        ),
    ),
    Command(
        "quick",
        commands=tuple(
            Command(game, f"questions.quick_{game}", _QUICK, (), f"quick-{game}", _quick_flags)
            for game in ("warmachine", "bataille")
        ),
    ),
    Command(
        "plan",
        "questions.plan",
        (
            Flag("by", "ID,...", "cli.flags.by-plan", repeated=True),
            Flag("target", "ID", "cli.flags.target-plan"),
            _GOAL,
            _WITH,
            _EFFORT,
            _DRAWING,
            *_RECORD,
        ),
    ),
    Command(
        "threat",
        "questions.threat",
        (Flag("for", "ID", required=True), _EFFORT, _DRAWING, *_RECORD),
    ),
    Command(
        "draw",
        "questions.draw",
        (_output("cli.flags.output-draw"), Flag("by", "ID", "cli.flags.by-draw"), *_RECORD),
    ),
    Command(
        "check",
        "referee.check",
        (_file(required=False), Flag("continues", "OLD"), Flag("from", "SIDE"), Flag("schema")),
    ),
    Command(
        "rule",
        "reference.rule",
        (Flag("query", "QUERY", positional=True, repeated=True, choices=_rule_ids),),
    ),
    Command(
        "examples",
        "reference.examples",
        (Flag("name", "NAME", positional=True, choices=_examples), Flag("copy", "DIR")),
    ),
    Command("import", commands=_IMPORTS),
    Command("export", commands=_EXPORTS),
    Command(
        "serve",
        "web.serve",
        (
            _file("cli.flags.file-serve", required=False),
            Flag("port", "N", read=flags.port),
            Flag("no-browser"),
            Flag("lan"),
            Flag("cors", "ORIGIN", repeated=True),
        ),
    ),
    Command(
        "site",
        "web.site",
        (Flag("folder", "DIR", positional=True, required=True), Flag("pyodide", "DIR")),
    ),
    Command(
        "completion",
        "reference.completion",
        (Flag("shell", "SHELL", positional=True, required=True, choices=lambda: SHELLS),),
    ),
)

PROGRAM = Command("chargeline", flags=(Flag("version"),), commands=_COMMANDS)
