"""From the arguments to an exit status, whatever goes wrong on the way."""

from __future__ import annotations

import errno
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

from chargeline.cli import streams
from chargeline.cli.call import Call
from chargeline.cli.program import COMPLETE, NAME, Program
from chargeline.core.errors import BadScenario, Fault, InputError, Refusal
from chargeline.text import language_of, locale_language

OUR_FAULT = 70
INTERRUPTED = 130
_CANNOT_PRINT = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> NoReturn:
    # Importing makes many objects and no garbage, so collecting early or at exit is time lost.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # We use no pydantic plugin, and looking for one reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    streams.prepare()
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def run(args: Sequence[str]) -> int:
    """Answer one command line, and give its exit status."""
    call = _call_for(args)
    try:
        try:
            _dispatch(call, args)
        except (Refusal, InputError) as error:
            call.fail(error)
        except OSError as error:
            if error.errno in _CANNOT_PRINT:
                raise
            call.fail(BadScenario(our_fault(error)), OUR_FAULT)
        except (KeyboardInterrupt, click.Abort):
            call.fail(BadScenario(Fault("cli.usage.interrupted")), INTERRUPTED)
        except Exception as error:
            call.fail(BadScenario(our_fault(error)), OUR_FAULT)
        sys.stdout.flush()
    except OSError as error:
        streams.abandon()
        if not isinstance(error, BrokenPipeError):
            call.tell("cli.usage.cannot-print", cause=error.strerror)
            return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    return call.status


def _dispatch(call: Call, args: Sequence[str]) -> None:
    program = Program()
    if instruction := os.environ.get(COMPLETE):
        from click.shell_completion import shell_complete

        call.status = shell_complete(program, {"obj": call}, NAME, COMPLETE, instruction)
        return
    # Not click's own `main`, which turns a closed pipe into status 1: "against the rules".
    with suppress(click.exceptions.Exit), program.make_context(NAME, [*args], obj=call) as context:
        program.invoke(context)


def _call_for(args: Sequence[str]) -> Call:
    """Read `--json` and `--lang` ahead of the parser, so that usage errors obey them too."""
    flags = list(args[: args.index("--")] if "--" in args else args)
    lang = locale_language()
    for flag, following in zip(flags, [*flags[1:], ""], strict=False):
        name, equals, value = flag.partition("=")
        if name == "--lang" and (named := language_of(value if equals else following)):
            lang = named
    return Call(lang, as_json="--json" in flags)


def our_fault(error: Exception) -> Fault:
    """A fault that names the error and its place in our source, for a bug report."""
    place, frame = "", error.__traceback__
    while frame:
        path = Path(frame.tb_frame.f_code.co_filename)
        if path.is_relative_to(package := Path(__file__).parents[1]):
            place = f"{path.relative_to(package).as_posix()}:{frame.tb_lineno}"
        frame = frame.tb_next
    return Fault("cli.usage.our-fault", {"error": repr(error)[:300], "place": place})
