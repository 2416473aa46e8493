"""Changing the record, or the name of a file, in a player's own text and nothing else in it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Any

import yaml

from chargeline.core.steps import Step
from chargeline.files.document import Document
from chargeline.files.normalising import Normalised
from chargeline.files.spellings import meaning
from chargeline.files.tree import LOADER, NULLS
from chargeline.files.writing import quoted, scalar

_DASH = re.compile(r"\s*[-－–]\s+")


def same_step(written: str, recorded: str) -> bool:
    return written == recorded or (bool(written) and str(Step.read(written)) == recorded)


def same_verb(written: str, recorded: str) -> bool:
    return written == recorded or (
        bool(written) and Step.read(written).verb == Step.read(recorded).verb
    )


class Editor:
    """Collects changes to a document's text. Every offset is one in the text as it was."""

    def __init__(self, document: Document) -> None:
        self._text = text = document.text
        self._is_json = document.syntax == "json"
        self._spell: Callable[[str], str] = quoted if self._is_json else scalar
        # YAML's parser refuses the halves of a pair, which JSON escapes one at a time.
        legible = re.sub(r"\\u[dD]", r"\\u0", text)
        self._normalised = Normalised(legible, 2, 2) if self._is_json else document.normalised
        parsed = self._normalised.text if self._normalised else text
        self._starts = [0, *accumulate(len(line) + 1 for line in parsed.split("\n"))]
        roots = yaml.compose_all(parsed, LOADER)
        self._root: Any = next(root for root in roots if isinstance(root, yaml.MappingNode))
        self._changes: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, at = [], 0
        for start, end, text in sorted(self._changes, key=lambda change: change[:2]):
            parts += [self._text[at:start], text]
            at = max(at, end)
        return "".join(parts) + self._text[at:]

    def rename_files(self, rename: Callable[[str], str]) -> None:
        for key in ("chart", "profiles"):
            named = _find(_find(self._root, key)[1], "file")[1]
            for node in named.value if isinstance(named, yaml.SequenceNode) else [named]:
                if isinstance(node, yaml.ScalarNode) and not _is_blank(node):
                    self._changes.append((*self._span(node), self._spell(rename(node.value))))

    def rename_key(self, word: str, name: str) -> None:
        self._changes.append((*self._span(_find(self._root, word)[0]), self._spell(name)))

    def set_record(self, play: Sequence[str], record: Sequence[str]) -> None:
        key, value = _find(self._root, "play")
        listed = value.value if isinstance(value, yaml.SequenceNode) else []
        nodes = [node for node in listed if not _is_blank(node)]
        if key is None:
            self._add_play(record)
        elif not nodes:
            self._fill_play(key, value, record)
        else:
            self._edit_steps(value, nodes, play, record)

    def _offset(self, mark: Any) -> int:
        offset: int = self._starts[min(mark.line, len(self._starts) - 1)] + mark.column
        offset = self._normalised.source_offset(offset) if self._normalised else offset
        return min(offset, len(self._text))

    def _span(self, node: Any) -> tuple[int, int]:
        start = self._offset(node.start_mark)
        while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
            # A block ends only where the next thing starts, past any comments.
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        end = self._offset(node.end_mark)
        return start, start + len(self._text[start:end].rstrip("\n"))

    def _before(self, offset: int) -> str:
        return self._text[self._text.rfind("\n", 0, offset) + 1 : offset]

    def _line_end(self, offset: int) -> int:
        end = self._text.find("\n", offset)
        return len(self._text) if end < 0 else end

    def _insert(self, offset: int, text: str) -> None:
        self._changes.append((offset, offset, text))

    def _dash(self, key: Any) -> str:
        """How this file starts an item of a list under a top-level key."""
        for _, value in self._root.value:
            if isinstance(value, yaml.SequenceNode) and not value.flow_style:
                before = self._before(self._offset(value.value[0].start_mark))
                if _DASH.fullmatch(before):
                    return before
        return self._before(self._offset(key.start_mark)) + "  - "

    def _block(self, dash: str, steps: Sequence[str]) -> str:
        return "".join(f"\n{dash}{self._spell(step)}" for step in steps)

    def _bracketed(self, key: Any, steps: Sequence[str]) -> str:
        indent = self._before(self._offset(key.start_mark))
        if indent.strip() or not indent:
            return f"[{', '.join(map(self._spell, steps))}]"
        return (
            "[" + ",".join(f"\n{indent * 2}{self._spell(step)}" for step in steps) + f"\n{indent}]"
        )

    def _add_play(self, record: Sequence[str]) -> None:
        key, last = self._root.value[-1]
        indent = self._before(self._offset(key.start_mark))
        if self._root.flow_style:
            gap = " " if indent.strip() else f"\n{indent}"
            play = f",{gap}{self._spell('play')}: {self._bracketed(key, record)}"
            self._insert(self._span(last)[1], play)
            return
        # After the last line that is not blank, so that a closing comment stays with its subject.
        body = self._text[: self._offset(self._root.end_mark)].rstrip("\n")
        end = len(body.removesuffix("\n```"))
        self._insert(end, f"\n{indent}play:{self._block(self._dash(key), record)}")

    def _fill_play(self, key: Any, value: Any, record: Sequence[str]) -> None:
        start, end = self._span(value)
        if self._root.flow_style:
            self._changes.append((start, end, " " * (start == end) + self._bracketed(key, record)))
            return
        comments = re.findall(r"\s+#.*", self._text[start:end])
        start = len(self._text[:start].rstrip(" "))
        self._changes.append((start, end, "".join(comments)))
        self._insert(self._line_end(end), self._block(self._dash(key), record))

    def _edit_steps(
        self, value: Any, nodes: list[Any], play: Sequence[str], record: Sequence[str]
    ) -> None:
        spans = [self._span(node) for node in nodes]
        before = self._before(spans[0][0])
        dash = (
            before
            if _DASH.fullmatch(before)
            else self._before(self._offset(value.start_mark)) + "- "
        )
        last = self._before(spans[-1][0]) if value.flow_style else ""
        comma = f",\n{last}" if last.isspace() else ", "
        used = 0
        for slot, step in _aligned(play, record):
            text = self._spell(step)
            if slot is not None:
                used += 1
                if not same_step(play[slot], step):
                    self._changes.append((*spans[slot], text))
            elif not used:
                self._insert(spans[0][0], text + (comma if value.flow_style else f"\n{dash}"))
            elif value.flow_style:
                self._insert(spans[used - 1][1], comma + text)
            else:
                self._insert(self._line_end(spans[used - 1][1]), f"\n{dash}{text}")
        if used < len(spans) and value.flow_style:
            start = spans[used - 1][1] if used else self._span(value)[0] + 1
            self._changes.append((start, spans[-1][1] if used else self._span(value)[1] - 1, ""))
        elif not value.flow_style:
            for start, end in spans[used:]:
                self._remove_line(start, end)

    def _remove_line(self, start: int, end: int) -> None:
        """Take out a step, and keep any comment on it."""
        before, line_end = self._before(start), self._line_end(end)
        if comment := self._text[end:line_end].strip():
            indent = before[: len(before) - len(before.lstrip())]
            self._changes.append((start - len(before), line_end, indent + comment))
        else:
            self._changes.append((start - len(before) - 1, line_end, ""))


def _is_blank(node: Any) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in NULLS


def _find(node: Any, word: str) -> tuple[Any, Any]:
    for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
        if meaning(key.value, (word,)):
            return key, value
    return None, None


def _aligned(play: Sequence[str], record: Sequence[str]) -> Iterator[tuple[int | None, str]]:
    """Each step of the record, with the entry of the file that it stands for, if any.

    A record differs from its file by seeded rolls and spelt-out steps put in, and by its end.
    """
    slot = 0
    for i, step in enumerate(record):
        spare = len(record) - i > len(play) - slot
        if slot < len(play) and (not spare or same_verb(play[slot], step)):
            yield slot, step
            slot += 1
        else:
            yield None, step
