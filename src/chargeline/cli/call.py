"""One run of the command line: its language, how it answers, and its exit status."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from chargeline.cli import streams
from chargeline.core.data import Json
from chargeline.core.errors import InputError, Refusal
from chargeline.text import Translator

if TYPE_CHECKING:
    from chargeline.cli.screen import Screen
    from chargeline.core.budget import Progress


class Source(NamedTuple):
    """A file's bytes, its name for errors, and the folder of any file that it names."""

    content: bytes
    name: str
    folder: Path


class Call:
    def __init__(self, lang: str, *, as_json: bool) -> None:
        self.lang = lang
        self.as_json = as_json
        self.translator = Translator(lang)
        self.command = "chargeline"
        self.status = 0

    @cached_property
    def screen(self) -> Screen:
        from chargeline.cli.screen import Screen

        return Screen(self.translator, sys.stdout)

    @cached_property
    def stderr(self) -> Screen:
        """Standard error: for what is said about an answer, and is not part of it."""
        from chargeline.cli.screen import Screen

        return Screen(self.translator, sys.stderr)

    def ask(
        self,
        command: str,
        request: Mapping[str, Any],
        source: Source | None = None,
        progress: Progress | None = None,
        others: Mapping[str, Source] | None = None,
    ) -> Json:
        """The service's answer. `source` is the main file; `others` go under their keys."""
        from chargeline import service

        file, folder = (source.name, source.folder) if source else (None, None)
        caller = service.Caller(file=file, folder=folder, progress=progress)
        others = others or {}
        contents = {key: other.content for key, other in others.items()}
        answer = service.answer(command, {**request, **contents, "lang": self.lang}, caller)
        # The service knows those files only by their flags.
        names = {f"--{key}": other.name for key, other in others.items()}
        for error in answer.get("errors", ()):
            error["file"] = names.get(error["file"], error["file"])
        return answer

    def show(self, answer: Json, view: str | None = None, **more: Any) -> None:
        """Print `answer` as JSON, or else by `view`, a `module.function` under `views`."""
        from chargeline.service import status

        self.status = self.status or status(answer)
        if self.as_json:
            streams.print_json(answer)
            return
        if view and (answer["ok"] or "rulings" in answer):
            module, function = view.split(".")
            views = import_module(f"chargeline.cli.views.{module}")
            self.screen.translator = Translator(self.lang, answer.get("names", {}))
            getattr(views, function)(self.screen, answer, **more)
        if not answer["ok"]:
            from chargeline.cli.views.errors import errors

            sys.stdout.flush()
            errors(self.stderr, answer, self.command)
        for file in answer.get("saved", ()):
            self.tell("cli.show.saved", file=file)

    def document(self, answer: Json, content: str | bytes, *, for_reading: bool = False) -> None:
        """Print `answer` as JSON, or else `content` as it is."""
        if self.as_json:
            streams.print_json(answer)
        elif for_reading:
            print(content, end="")
        else:
            streams.print_document(content)

    def fail(self, error: Refusal | InputError, status: int = 0) -> None:
        from chargeline.service import failure

        self.status = status
        self.show(failure(error, self.lang))

    def tell(self, code: str, /, **data: Any) -> None:
        self.stderr.say(code, **data)
