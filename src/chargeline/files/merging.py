"""Writing a changed position into a player's own text. Comments and untouched lines stay."""

from __future__ import annotations

import re
from contextlib import suppress
from textwrap import indent
from typing import Any

from chargeline.core.data import Json
from chargeline.core.errors import BadScenario
from chargeline.files.document import Document
from chargeline.files.reading import read_draft
from chargeline.files.scenario import Scenario
from chargeline.files.spellings import meaning
from chargeline.files.tree import Items, Table
from chargeline.files.writing import PIECE_LISTS, block, shortened, to_json_text, to_yaml

EARLIER_STEPS = "x-earlier-steps"
_QUOTED_OR_COMMENT = re.compile(r"""(?<!\w)(?:"(?:[^"\\]|\\.)*"|'[^']*')|(?<!\S)([#＃].*)""")


def without_record(data: Json) -> Json:
    """The scenario with its steps moved to `x-earlier-steps`, for when they no longer apply."""
    rest = {key: value for key, value in data.items() if key not in ("play", "ask", "expect")}
    if steps := data.get("play"):
        earlier = rest.get(EARLIER_STEPS, [])
        rest[EARLIER_STEPS] = [*(earlier if isinstance(earlier, list) else [earlier]), *steps]
    return rest


def merged(scenario: Scenario, data: Json, *, same_folder: bool = False) -> str:
    """The text of `scenario`, changed to say `data`.

    The charts and profiles of files that it names are written in, unless it stays in its folder.
    """
    document = scenario.inspection.document
    if document.syntax == "mapping":
        return to_yaml(data)
    if document.syntax == "json":
        return to_json_text(shortened(data))
    text = _edited(scenario, data, same_folder)
    with suppress(BadScenario):
        folder = scenario.inspection.folder if same_folder else None
        if read_draft(text, folder=folder)[0].to_json() == data:
            return text.replace("\n", document.newline)
    # A layout too odd to edit is written afresh, with its comments at the top.
    return _at_the_top(document.text) + to_yaml(data)


def merged_mapping(document: Document, before: Json, after: Json) -> str:
    """The text of a file whose keys were read as `before`, changed to say `after`."""
    if document.syntax == "json":
        return to_json_text(after)
    lines = _Lines(document.text)
    if not before or document.text.lstrip().startswith("{"):
        return _at_the_top(document.text) + block(after)
    whole = range(len(lines.original))
    _edit_entries(lines, list(document.tree.lines.values()), whole, _by_key(before), _by_key(after))
    return lines.text()


def _at_the_top(text: str) -> str:
    return "".join(f"{comment}\n" for comment in _comments(text.split("\n")))


def _edited(scenario: Scenario, data: Json, same_folder: bool) -> str:
    document = scenario.inspection.document
    lines = _Lines(document.text)
    old, new = shortened(scenario.to_json()), shortened(data)
    root: Table = document.tree
    spans = lines.spans(list(root.lines.values()), len(lines.original))
    for (written, node), span in zip(root.items(), spans, strict=True):
        key = meaning(written, tuple(old)) or meaning(written, tuple(new)) or written
        before: Any = old.get(key)
        after = new.pop(key, None)
        named = node.get("file") if isinstance(node, Table) else None
        if named and same_folder and key == "profiles":
            own = {name: after[name] for name in after if before.get(name) != after[name]}
            kept = {name: after[name] for name in node if name in after}
            if own:
                lines.replace(span, block({written: {"file": named, **kept, **own}}))
        elif before == after and (same_folder or not named):
            continue
        elif after is None:
            lines.replace(span, "")
        elif named or not lines.is_block(node, span):
            lines.replace(span, block({written: after}))
        elif key in PIECE_LISTS:
            _edit_entries(lines, node.lines, span, _by_id(before), _by_id(after))
        elif key == "profiles":
            _edit_entries(lines, list(node.lines.values()), span, _by_key(before), _by_key(after))
        else:
            lines.replace(span, block({written: after}))
    return lines.text() + (block(new) if new else "")


def _by_key(mapping: Json) -> Json:
    return {key: {key: value} for key, value in mapping.items()}


def _by_id(pieces: list[Json]) -> dict[str, Any]:
    return {piece["id"]: [piece] for piece in pieces}


def _edit_entries(
    lines: _Lines, starts: list[int], within: range, before: Json, after: Json
) -> None:
    first = lines.original[starts[0] - 1]
    margin = first[: len(first) - len(first.lstrip())]
    for name, span in zip(before, lines.spans(starts, within.stop), strict=False):
        if after.get(name) != before[name]:
            lines.replace(span, indent(block(after[name]), margin) if name in after else "")
    for name in after:
        if name not in before:
            lines.edited[within.stop - 1] += indent(block(after[name]), margin)


class _Lines:
    """A text in which whole lines are replaced, while every line keeps its number."""

    def __init__(self, text: str) -> None:
        self.original = text.removesuffix("\n").split("\n")
        self.edited = [f"{line}\n" for line in self.original]

    def text(self) -> str:
        return "".join(self.edited)

    def spans(self, starts: list[int], stop: int) -> list[range]:
        """The lines of entries that start on these, less the comments before the next entry."""
        spans = []
        for start, end in zip(starts, [*(line - 1 for line in starts[1:]), stop], strict=True):
            while end > start and self.original[end - 1].lstrip()[:1] in ("", "#", "＃"):
                end -= 1
            spans.append(range(start - 1, end))
        return spans

    def is_block(self, node: Any, span: range) -> bool:
        """Whether each of the node's entries starts a line below its key."""
        if not node or not isinstance(node, Items | Table):
            return False
        starts = node.lines if isinstance(node, Items) else list(node.lines.values())
        return len({span.start + 1, *starts}) == len(starts) + 1

    def replace(self, span: range, text: str) -> None:
        comments = _comments(self.original[span.start : span.stop])
        if len(comments) == 1 and text:
            text = text.replace("\n", f"  {comments.pop()}\n", 1)
        margin = text[: len(text) - len(text.lstrip())]
        for number in span:
            self.edited[number] = ""
        self.edited[span.start] = "".join(f"{margin}{one}\n" for one in comments) + text


def _comments(lines: list[str]) -> list[str]:
    return [one for line in lines for one in _QUOTED_OR_COMMENT.findall(line) if one]
