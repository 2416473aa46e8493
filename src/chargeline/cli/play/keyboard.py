"""Where the player's lines come from: a prompt with completion and history, or a pipe."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from chargeline.cli.screen import Screen
from chargeline.core.names import fold

Reader = Callable[[str], str]
Offers = Callable[[list[str]], Iterable[str]]


def reader(screen: Screen, offers: Offers, history: Sequence[str], stdin_is_used: bool) -> Reader:
    """A function that prompts for a line, and ends with `EOFError` or `KeyboardInterrupt`."""
    has_keyboard = stdin_is_used or (sys.stdin is not None and sys.stdin.isatty())
    if has_keyboard and screen.stream.isatty():
        return _at_terminal(screen, offers, history)

    def piped(prompt: str) -> str:
        screen.stream.flush()
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise EOFError
        line = line.strip().removeprefix("\ufeff")
        screen.line(prompt, line)
        return line

    return piped


def completions(typed: str, offers: Offers) -> Iterator[tuple[str, int]]:
    """Words that could finish the last one typed, each with the length that it replaces."""
    *before, begun = typed.replace("\u3000", " ").lstrip().split(" ")
    for word in dict.fromkeys(offers([fold(word) for word in before if word])):
        if fold(word).startswith(fold(begun)):
            yield word, len(begun)


def _at_terminal(screen: Screen, offers: Offers, history: Sequence[str]) -> Reader:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import CompleteEvent, Completer, Completion
    from prompt_toolkit.document import Document
    from prompt_toolkit.history import InMemoryHistory
    from prompt_toolkit.input import create_input
    from prompt_toolkit.output import create_output
    from prompt_toolkit.shortcuts import CompleteStyle

    class Steps(Completer):
        def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
            for word, length in completions(document.text_before_cursor, offers):
                yield Completion(word, -length)

    session: PromptSession[str] = PromptSession(
        history=InMemoryHistory(history),
        completer=Steps(),
        complete_style=CompleteStyle.READLINE_LIKE,
        input=create_input(always_prefer_tty=True),
        output=create_output(screen.stream),
    )
    pasted: list[str] = []

    def typed(prompt: str) -> str:
        if pasted:
            screen.line(prompt, pasted[0])
            return pasted.pop(0)
        screen.stream.flush()
        try:
            pasted.extend(session.prompt(prompt).splitlines())
        except KeyboardInterrupt:
            # As in a shell, Ctrl-C first throws away a line that is half typed.
            if not session.default_buffer.text:
                raise
        return pasted.pop(0) if pasted else ""

    return typed
