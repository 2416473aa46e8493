"""Saving a record into a scenario. Nothing is written that does not read back the same."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, InputError
from chargeline.core.limits import within_limit
from chargeline.core.names import fold
from chargeline.core.steps import Step, read_roll
from chargeline.files import disk
from chargeline.files.common import Play
from chargeline.files.decoding import decode
from chargeline.files.document import Document, parse
from chargeline.files.editing import Editor, same_step, same_verb
from chargeline.files.reading import read_scenario
from chargeline.files.scenario import Scenario
from chargeline.files.spellings import meaning
from chargeline.files.steps import clean_step
from chargeline.files.validation import validate
from chargeline.files.writing import quoted, scalar, to_json_text, to_yaml

Rename = Callable[[str], str]

# `expect` describes the end of the record that it came with. After any other it is set aside.
_SET_ASIDE = "x-expect"
_PLACEHOLDER = "an-added-step"
_COMMENT = re.compile(r"(?:^|\s)(#[^\x00-\x1f\x7f-\x9f\ufffe\uffff]*)")


def dumps(scenario: Scenario, record: Sequence[str], home: str | None = None) -> str:
    """The scenario's text with `record`.

    With a `home`, its file names are made relative to that.
    """
    document, text = scenario.inspection.document, None
    if document.syntax != "mapping":
        text = _extended(scenario, record, home) or _edited(scenario, record, home)
    if text is None:
        text = _rewritten(scenario, record)
    text = text.replace("\n", document.newline)
    within_limit("file-bytes", len(text.encode()))
    return text


def save(scenario: Scenario, path: Path, record: Sequence[str], force: bool = False) -> None:
    """Replace only the file that was read, as it was read or last saved, or an earlier stage."""
    content, saved = file_content(scenario, path, record), scenario.inspection.saved
    real = os.path.realpath(path)
    is_own = False

    def replaces(found: bytes) -> bool:
        nonlocal is_own
        is_own = found == saved.get(real) or is_source(scenario, found)
        return force or is_own or continues(content, found, disk.folder_of(path))

    disk.write(path, content, replaces)
    if is_own:
        saved[real] = content


def file_content(scenario: Scenario, path: Path, record: Sequence[str]) -> bytes:
    """The bytes of `scenario` with `record`, for a file at `path`."""
    document = scenario.inspection.document
    if path.suffix.lower() == ".json" and document.syntax != "json":
        content = to_json_text(_with_record(scenario, record)).encode()
    else:
        home = os.path.realpath(disk.folder_of(path))
        content = _encoded(dumps(scenario, record, home), document)
    within_limit("file-bytes", len(content))
    return content


def is_source(scenario: Scenario, content: bytes) -> bool:
    """Whether `scenario` was read from this very text."""
    with suppress(InputError):
        document = scenario.inspection.document
        return parse(content, encoding=document.codec).text == document.text
    return False


def continues(new: bytes, old: bytes, folder: Path) -> bool:
    """Whether `new` holds all of the scenario `old`: its position, its steps and its comments."""
    try:
        later, earlier = (read_scenario(content, folder=folder) for content in (new, old))
        steps = _canonical(earlier, earlier.play)
        if steps != _canonical(later, later.play[: len(steps)]):
            return False
    except InputError:
        return False
    data = [_set_aside({**one.to_json(), "play": None}) for one in (earlier, later)]
    notes = [
        {*_COMMENT.findall(one.inspection.document.text), *(Step.read(s).note for s in one.play)}
        for one in (earlier, later)
    ]
    return data[0] == data[1] and notes[0] - {""} <= notes[1]


def plays_on(later: Scenario, earlier: Scenario) -> bool:
    """Whether the record of `later` is that of `earlier`, and more."""
    steps, more = _canonical(earlier, earlier.play), later.play[len(earlier.play) :]
    return bool(more) and steps == _canonical(later, later.play[: len(steps)])


def _renamer(folder: Path | None, home: str | None) -> Rename | None:
    """How the files that a scenario names are to be named from the folder `home`."""
    if folder is None or home in (None, os.path.realpath(folder)):
        return None

    def rename(name: str) -> str:
        named = os.path.realpath(folder / name.replace("\\", "/"))
        # Windows has no relative path from one drive to another.
        with suppress(ValueError):
            named = name if Path(name).is_absolute() else os.path.relpath(named, home)
        return Path(named).as_posix()

    return rename


def _encoded(text: str, document: Document) -> bytes:
    """Encode `text` as its file was if that is possible, and otherwise as UTF-8 with a BOM."""
    with suppress(UnicodeError, BadScenario):
        content = text.encode(document.codec)
        if decode(content, lang=document.lang)[0] == text:
            return content
    return text.encode("utf-8-sig")


def _extended(scenario: Scenario, record: Sequence[str], home: str | None) -> str | None:
    """The text, if `record` only adds to the file's.

    It is quick, as the prompt saves every step.
    """
    known, added = tuple(record[: len(scenario.play)]), record[len(scenario.play) :]
    if not added or not all(map(same_verb, scenario.play, known)):
        return None
    if len(parts := _text_around_added_steps(scenario, known, home)) != 3:
        return None
    before, between, after = parts
    spell = quoted if scenario.inspection.document.syntax == "json" else scalar
    return before + between.join(map(spell, added)) + after


@lru_cache(maxsize=2)
def _text_around_added_steps(
    scenario: Scenario, known: tuple[str, ...], home: str | None
) -> list[str]:
    """The file's text before, between and after two steps that are added to `known`."""
    text = _edited(scenario, (*known, _PLACEHOLDER, _PLACEHOLDER), home)
    return re.split(f'"?{_PLACEHOLDER}"?', text or "")


def _edited(scenario: Scenario, record: Sequence[str], home: str | None) -> str | None:
    document, rename = scenario.inspection.document, _renamer(scenario.inspection.folder, home)
    unchanged = _same_record(scenario.play, record)
    if unchanged and not rename:
        return document.text
    outdated = _outdates_expect(scenario, record)
    try:
        editor = Editor(document)
        if not unchanged:
            editor.set_record(scenario.play, record)
        if rename:
            editor.rename_files(rename)
        if outdated:
            editor.rename_key("expect", _SET_ASIDE)
        text = editor.result()
        again = parse(text)
    except (yaml.YAMLError, BadScenario):
        return None
    if again.faults or again.syntax != document.syntax or not isinstance(again.tree, dict):
        return None
    position, play = _position_and_record(again.tree)
    was, _ = _position_and_record(document.tree)
    steps = [step for step in validate(Play, play or [])[0] or () if step is not None]
    moved = {key: _renamed(key, value, rename) for key, value in was.items()} if rename else was
    moved = _set_aside(moved) if outdated else moved
    return text if position == moved and _same_record(steps, record) else None


def _same_record(play: Sequence[str], record: Sequence[str]) -> bool:
    return len(play) == len(record) and all(map(same_step, play, record))


def _outdates_expect(scenario: Scenario, record: Sequence[str]) -> bool:
    return scenario.expect is not None and _canonical(scenario, scenario.play) != _canonical(
        scenario, record
    )


def _canonical(scenario: Scenario, record: Sequence[str]) -> list[object]:
    """A record's steps, however each is spelt."""
    steps = (Step.read(clean_step(text, scenario)) for text in record)
    return [read_roll(step)[1] if step.verb == "roll" else fold(str(step)) for step in steps]


def _set_aside(root: Json) -> Json:
    return {_SET_ASIDE if meaning(key, ("expect",)) else key: item for key, item in root.items()}


def _position_and_record(root: Json) -> tuple[Json, Any]:
    """A tree's position, and its record."""
    position = dict(root)
    return position, position.pop(next((k for k in root if meaning(k, ("play",))), "play"), None)


def _renamed(key: str, value: Any, rename: Rename) -> Any:
    if not (isinstance(value, dict) and meaning(key, ("chart", "profiles"))):
        return value
    renamed = dict(value)
    for inner, names in value.items():
        if meaning(inner, ("file",)) and isinstance(names, str | list):
            renamed[inner] = rename(names) if isinstance(names, str) else list(map(rename, names))
    return renamed


def _with_record(scenario: Scenario, record: Sequence[str]) -> Json:
    data = {**scenario.to_json(), "play": list(record)}
    data = _set_aside(data) if _outdates_expect(scenario, record) else data
    return {key: value for key, value in data.items() if key != "play" or value}


def _rewritten(scenario: Scenario, record: Sequence[str]) -> str:
    """Write the scenario anew, with its comments at the top.

    This is for a mapping, or a layout too odd to edit.
    """
    document = scenario.inspection.document
    if document.syntax == "json":
        return to_json_text(_with_record(scenario, record))
    comments = _COMMENT.findall(document.text)
    return "".join(f"{line}\n" for line in comments) + to_yaml(_with_record(scenario, record))
