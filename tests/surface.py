"""What the user docs show, and so programs may rely on, one line for each.

`python -m tests.surface` pins it.
"""

import inspect
import re
from functools import cache
from pathlib import Path

import chargeline
from chargeline import service
from chargeline.cli.program import Program
from chargeline.text import reference
from tests.web.test_openapi import REQUESTS

ROOT = Path(__file__).parents[1]
PINNED = ROOT / "tests/surface.txt"
NOT_FOR_USERS = ("architecture", "speed")
# An error's fields are on its instances.
ERRORS = {
    "Refusal": chargeline.Refusal(None, ""),
    "BadScenario": chargeline.BadScenario(),
    "TooLarge": chargeline.TooLarge(),
}


def surface():
    rules = (f"rule {name}" for name in reference.ids())
    return {*python(), *command_line(), *requests(), *answers(), *rules}


@cache
def shown():
    """Every name that the user docs show as code."""
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "".join(page.read_text("utf-8") for page in pages if page.stem not in NOT_FOR_USERS)
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", text))
    return {*re.findall(r"[\w-]+", code), *re.findall(r"(?<=--)[\w-]+", code), "ID"}


def is_documented(line):
    kind, _, name = line.partition(" ")
    if kind == "rule":
        return name in reference.MARKS
    # A parameter's line also has its place and its default.
    return set(re.findall(r"[\w-]+", re.sub(r"\(\w+:|=.*", " ", name))) <= shown()


def python():
    for name in chargeline.__all__:
        thing = getattr(chargeline, name)
        yield from function(name, thing)
        if inspect.isclass(thing):
            for member in {*dir(ERRORS.get(name, thing))} - {*dir(Exception), "names"}:
                if not member.startswith("_"):
                    yield from function(f"{name}.{member}", getattr(thing, member, None))


def function(name, thing):
    yield f"python {name}"
    if inspect.isfunction(thing):
        for place, one in enumerate(inspect.signature(thing).parameters.values()):
            where = "keyword" if one.kind in (one.KEYWORD_ONLY, one.VAR_KEYWORD) else place
            default = "" if one.default is one.empty else f"={one.default!r}"
            if one.name != "self":
                yield f"python {name}({where}: {one.name}{default})"


def commands(command=None, path=""):
    command = command or Program()
    yield path, command
    for name in command.list_commands(None):
        yield from commands(command.find(name), f"{path} {name}")


def command_line():
    for path, command in commands():
        yield f"cli{path}"
        for flag in command.parameters:
            yield from (f"cli{path} {name}" for name in flag.opts if name.startswith("-"))


def requests():
    for command in service.COMMANDS:
        for key in service.request_model(command).model_json_schema()["properties"]:
            yield f"request {command} {key}"


def answers():
    for command, request in REQUESTS:
        yield from keys(service.answer(command, request), f"answer {command} ")


def keys(value, path):
    if isinstance(value, list):
        for item in value:
            yield from keys(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            # These are keyed by the player's own ids.
            named = path + ("ID" if path.endswith(("pieces.", "placed.")) else key)
            yield named
            if key not in ("data", "scenario"):
                yield from keys(item, f"{named}.")


if __name__ == "__main__":
    lines = {*PINNED.read_text("utf-8").splitlines(), *filter(is_documented, surface())}
    PINNED.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
