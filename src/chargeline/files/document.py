"""One parsed file, which can say on what line each of its values stands."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from chargeline.core.errors import BadScenario, Fault, InputError, TooLarge
from chargeline.core.rulings import Message
from chargeline.files import tree
from chargeline.files.decoding import decode, encoding_notes
from chargeline.files.spellings import may_mean
from chargeline.text.catalogue import ENGLISH

if TYPE_CHECKING:
    from chargeline.files.normalising import Normalised

Source = str | bytes | Mapping[str, Any]
Place = tuple[str | int, ...]

MOST_FAULTS = 100
# A tab stop and a full-width space, in columns. Editors differ, so each is tried.
_WIDTHS = ((2, 2), (4, 1), (8, 2))
# The usual file has none of these, and needs no normalising.
_NEEDS_NORMALISING = re.compile(
    "[\t\u3000\u00a0\u2002\u2003\u2009\u202f\u200b\ufeff?：，、［］｛｝“”„‘’＂＇＃－–]"
    "|:[^ \n]|^(?:title|note): .*:|^```|// ",
    re.MULTILINE,
)
_SAMPLE_LENGTH = 120_000
_ODD_INDENT = re.compile(r"^[ －-]*+[\t\u3000]", re.MULTILINE)


@dataclass(frozen=True)
class Document:
    """A parsed YAML or JSON file, or a mapping.

    `text` has plain line feeds and no byte order mark. It is empty for a mapping.

    `lang` is the player's language, which says what encodings his files may have. `notes` name its
    encoding, if that was detected and is not Unicode.
    """

    tree: Any
    syntax: Literal["yaml", "json", "mapping"] = "mapping"
    file: str | None = None
    text: str = ""
    newline: str = "\n"
    codec: str = "utf-8"
    lang: str = ENGLISH
    notes: list[Message] = field(default_factory=list)
    normalised: Normalised | None = None
    faults: list[Fault] = field(default_factory=list)

    def fault(self, code: str, place: Place = (), /, **data: Any) -> Fault:
        return Fault(code, data, spell_place(place), self.line(place), self.file)

    def line(self, place: Place) -> int | None:
        """The line of the value at `place`, or of the nearest one round it."""
        node, line = self._tree_with_lines, None
        for step in place:
            if isinstance(node, tree.Table):
                key = step if step in node else next((k for k in node if may_mean(k, step)), None)
                if key is None:
                    break
                node, line = node[str(key)], node.lines[str(key)]
            elif isinstance(node, tree.Items) and isinstance(step, int) and step < len(node):
                node, line = node[step], node.lines[step]
            else:
                break
        if line is None and isinstance(self._tree_with_lines, tree.Table):
            return min(self._tree_with_lines.lines.values(), default=1)
        return line

    @cached_property
    def _tree_with_lines(self) -> Any:
        if self.syntax == "json":
            # `json` tells no lines, so JSON is read again as YAML, but only to place a fault.
            with suppress(InputError):
                return _from_yaml(re.sub(r"\\u[dD]", "", self.text))[0]
        return self.tree


def spell_place(place: Place) -> str | None:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:80]}" for step in place)
    return "".join(steps).removeprefix(".") or None


def parse(
    source: Source, file: str | None = None, encoding: str | None = None, lang: str = ENGLISH
) -> Document:
    with in_file(file):
        if not isinstance(source, str | bytes):
            return Document(tree.from_object(source), file=file, lang=lang)
        text, codec = decode(source, encoding, lang)
        newline = max(("\n", "\r\n", "\r"), key=lambda end: _count_lines(text, end))
        text = plain_lines(text)
        notes = encoding_notes(codec, encoding)
        kept = Document(None, "json", file, text, newline, codec, lang, notes)
        if text.lstrip().startswith(("{", "[")) and (root := tree.from_json(text)) is not None:
            return replace(kept, tree=root)
        root, faults, normalised = _from_yaml(text)
        faults = [replace(fault, file=file) for fault in faults]
        return replace(kept, tree=root, syntax="yaml", normalised=normalised, faults=faults)


def plain_lines(text: str) -> str:
    # Old editors end a file with Ctrl-Z.
    return re.sub("\r\r?\n|[\r\x85\u2028\u2029]", "\n", text.lstrip("\ufeff").rstrip("\x1a\x00"))


def _count_lines(text: str, ending: str) -> int:
    return text.count(ending) - (text.count("\r\n") if len(ending) == 1 else 0)


def _from_yaml(text: str) -> tuple[Any, list[Fault], Normalised | None]:
    if not _NEEDS_NORMALISING.search(text):
        return *tree.from_yaml(text), None
    from chargeline.files.normalising import Normalised

    if len(text) > _SAMPLE_LENGTH:
        # Normalising is slow, and a file that is far past a limit shows that early.
        with suppress(BadScenario):
            tree.from_yaml(Normalised(text[:_SAMPLE_LENGTH], *_WIDTHS[0]).text)
    odd = _ODD_INDENT.search(text)
    readings, errors = [], []
    for widths in _WIDTHS if odd else _WIDTHS[:1]:
        normalised = Normalised(text, *widths)
        try:
            readings.append((*tree.from_yaml(normalised.text), normalised))
        except BadScenario as error:
            errors.append(error)
    if not readings:
        raise max(errors, key=lambda error: error.faults[0].line or 0)
    if odd and any(_shape(other[0]) != _shape(readings[0][0]) for other in readings[1:]):
        raise BadScenario(Fault("file.mixed-indentation", line=text.count("\n", 0, odd.end()) + 1))
    return readings[0]


def _shape(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _shape(item) for key, item in node.items()}
    if isinstance(node, list):
        return [_shape(item) for item in node]
    return "".join(node.split()) if node else node


@contextmanager
def in_file(file: str | None) -> Iterator[None]:
    """Name the file in any fault that passes."""
    try:
        yield
    except InputError as error:
        error.faults = tuple(replace(fault, file=fault.file or file) for fault in error.faults)
        raise


def raise_faults(faults: list[Fault]) -> None:
    """Raise every fault at once, in the file's order. A limit comes before all else."""
    if limits := [fault for fault in faults if fault.code == "limit.passed"]:
        raise TooLarge(*limits[:MOST_FAULTS])
    if faults:
        raise BadScenario(*in_order(faults))


def in_order(faults: list[Fault]) -> list[Fault]:
    ordered = sorted(faults, key=lambda fault: (fault.file or "", fault.line or 0))
    if len(ordered) < MOST_FAULTS:
        return ordered
    return [*ordered[:MOST_FAULTS], Fault("file.many-faults", file=ordered[0].file)]
