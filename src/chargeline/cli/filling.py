"""The short form for what an import lacks, and the file that remembers the player's answers."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from operator import getitem
from pathlib import Path
from typing import Any

import click

from chargeline.cli import disk
from chargeline.cli.call import Call
from chargeline.core.data import Json
from chargeline.core.names import fold
from chargeline.files import disk as files_disk
from chargeline.files.document import parse
from chargeline.files.importing.questions import read_fill
from chargeline.files.merging import merged_mapping
from chargeline.files.validation import validate
from chargeline.files.writing import block

_SKIP = "-"
_MOST_LISTED = 15


class FillFile:
    """The file that `--fill` names, or else the player's usual one."""

    def __init__(self, call: Call, name: str | None, usual: str, kind: Any) -> None:
        self._call, self._kind = call, kind
        self.can_ask = not call.as_json and _at_a_terminal()
        self._is_named = name is not None
        folder = os.environ.get("CHARGELINE_SETTINGS") or click.get_app_dir("chargeline")
        self.path = Path(name or Path(folder, usual))
        may_be_new = self.can_ask or name is None
        exists = self.path.exists() or not may_be_new
        self._content = disk.read(str(self.path)).content if exists else b""
        self._asked: set[tuple[str, ...]] = set()
        self.answers = self._read()

    def _read(self) -> Json:
        return read_fill(parse(self._content, str(self.path), lang=self._call.lang), self._kind)

    def ask(self, questions: list[Json]) -> bool:
        """Put the new questions to the player. Returns whether he answered any."""
        new = [one for one in questions if tuple(one["path"]) not in self._asked]
        if not (new and self.can_ask):
            return False
        self._asked |= {tuple(one["path"]) for one in new}
        self._call.tell("import.form", file=str(self.path))
        before = self._read()
        try:
            for row in _rows(new):
                self._ask_row(row)
        except EOFError:
            self.can_ask = False
        finally:
            # What he has typed is kept even if he breaks off.
            if self.answers != before:
                self._save(before)
        return self.answers != before

    def _ask_row(self, row: list[Json]) -> None:
        screen, choices = self._call.stderr, row[0]["choices"][:_MOST_LISTED]
        labels = " / ".join(one["label"]["text"] for one in row)
        screen.line((row[0]["subject"], "bold"), f": {labels}")
        for number, choice in enumerate(choices, 1):
            screen.item(f"{number:>3}", choice["label"]["text"], 5)
        usual = [one["usual"] for one in row]
        while True:
            screen.line(f"  [{' '.join('?' if one is None else str(one) for one in usual)}]")
            if not (typed := sys.stdin.readline()):
                raise EOFError
            words: list[Any] = [typed.strip()] if choices else typed.replace(",", " ").split()
            if words == [_SKIP]:
                return
            numbered = {str(i): choice["value"] for i, choice in enumerate(choices, 1)}
            given = [numbered.get(fold(word), word) for word in words] if any(words) else usual
            if len(given) != len(row) or None in given:
                screen.say("import.form-count", "red", count=len(row))
                continue
            answers, wrongs = validate(self._kind, _with(self.answers, row, given))
            if wrongs:
                screen.say(wrongs[0][1].code, "red", **wrongs[0][1].data)
            elif choices and not _is_a_choice(row[0], answers):
                screen.say("import.form-choice", "red")
            else:
                self.answers = answers
                return

    def _save(self, before: Json) -> None:
        document = parse(self._content, lang=self._call.lang)
        content = merged_mapping(document, before, self.answers).encode()
        if not self._is_named:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        files_disk.write(self.path, content, lambda found: found == self._content)
        self._content = content

    def show_open(self, questions: list[Json]) -> None:
        """The unanswered questions, as lines for the file."""
        usual = ["?" if one["usual"] is None else one["usual"] for one in questions]
        self._call.tell("import.form-open", file=str(self.path))
        for line in block(_with({}, questions, usual)).splitlines():
            self._call.stderr.line(line)


def _at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _rows(questions: list[Json]) -> Iterator[list[Json]]:
    """The questions, grouped into the form's lines.

    The numbers about one subject share a line, and a question with choices has its own.
    """
    for _, row in groupby(questions, lambda one: one["path"] if one["choices"] else one["subject"]):
        yield list(row)


def _is_a_choice(question: Json, answers: Json) -> bool:
    answer = reduce(getitem, question["path"], answers)
    return any(choice["value"] == answer for choice in question["choices"])


def _with(answers: Json, questions: list[Json], values: list[Any]) -> Json:
    answers = dict(answers)
    for question, value in zip(questions, values, strict=True):
        *outer, last = question["path"]
        holder = answers
        for key in outer:
            holder[key] = dict(holder.get(key, {}))
            holder = holder[key]
        holder[last] = value
    return answers
