"""YAML as people type it, made into YAML that every parser reads alike.

Tabs, full-width punctuation, curly quotes and a missing space after a colon are put right where
they are structure, and left alone where they are a player's own text. Lines keep their numbers.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cache

from chargeline.core.errors import BadScenario, Fault

_SPACES = " \t\u3000\u00a0\u2002\u2003\u2009\u202f\u200b\ufeff"
_S = f"[{_SPACES}]"
_GAP = re.compile(f"{_S}+")
_BLANK_LINES = re.compile(f"(?:{_S}*+\n)++")
_DASH = re.compile(rf"[-－–](?={_S}|\n)|－(?=[^\W\d])")
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"' r"|'(?:[^']|'')*+'", re.DOTALL)
_CLOSERS = {"“": '”“"', "”": '”"', "„": "“”", "‘": "’'", "’": "’", "＂": "＂", "＇": "＇"}
# A key, even with no space after its colon. `1:2` and `http://` are not keys.
_LOOSE_KEY = re.compile(rf"([^\W\d][\w－-]*+(?={_S}*+:(?!/))|[\w－-]++(?={_S}*+：)){_S}*+[:：]")
_BLOCK_KEY = re.compile(rf"([^\n#]{{1,200}}?)(?::(?={_S}|\n)|：(?={_S}*+[\n\[{{［｛]))")
_COLON = re.compile(rf"{_S}*+[:：]")
_BLOCK_TEXT = re.compile(rf"(?:[^\n{_SPACES}]++|{_S}++(?![#\n]))*+")
_BLOCK_WORDS = re.compile(rf"(?:[^\n{_SPACES}]++|{_S}++(?![#＃\n]))*+")
_INNER = rf":(?!{_S}|[\n,\[\]{{}}])|{_S}++(?![#\n,\]}}，、］｝])"
_FLOW_WORDS = re.compile(rf"(?:[^\n,:\[\]{{}}，、［］｛｝{_SPACES}]++|{_INNER})++")
# In a name, a Japanese comma is a separator only if a key follows it.
_FLOW_TEXT = re.compile(
    rf"(?:[^\n,:\[\]{{}}，、｝{_SPACES}]++|{_INNER}|[，、](?!{_S}*+(?:[\w-]++[:：]|\n)))++"
)
_PUNCTUATION = dict(zip("[]{},:［］｛｝，、：", "[]{},:[]{},,:", strict=True))
_PROSE = frozenset({"title", "note", "source"})
_FREE_TEXT = _PROSE | {"name", "名前", "名称", "題名", "メモ"}


class Normalised:
    """`source` normalised into `text`, with tab stops and a full-width space of these widths."""

    def __init__(self, source: str, tab: int, wide: int) -> None:
        self._source = source if source.endswith("\n") else source + "\n"
        self._tab, self._wide = tab, wide
        self._parts: list[str] = []
        self._at = self._length = self._line_start = 0
        self._shifts = [(0, 0)]
        # The column of the latest key or dash. Deeper lines may go on with its text.
        self._parent = -1
        self._unquoted_key: str | None = None
        self._literal = False
        while self._at < len(self._source):
            self._line()
        self.text = "".join(self._parts)

    def source_offset(self, offset: int) -> int:
        """Where a place in `text` is in the source."""
        start, source = self._shifts[bisect_right(self._shifts, offset, key=lambda s: s[0]) - 1]
        return source + offset - start

    def _put(self, text: str, end: int) -> None:
        """Write `text` for the source up to `end`."""
        self._parts.append(text)
        self._length += len(text)
        if len(text) != end - self._at:
            self._shifts.append((self._length, end))
        if "\n" in text:
            self._line_start = self._length - len(text) + text.rindex("\n") + 1
        self._at = end

    @property
    def _column(self) -> int:
        return self._length - self._line_start

    def _gap(self) -> None:
        if found := _GAP.match(self._source, self._at):
            column = self._column
            for space in found[0]:
                if space == "\t":
                    column += self._tab - column % self._tab
                elif space not in "\u200b\ufeff":
                    column += self._wide if space == "\u3000" else 1
            self._put(" " * (column - self._column), found.end())

    def _skip_line(self) -> None:
        self._put("\n", self._source.index("\n", self._at) + 1)

    def _end_line(self) -> None:
        self._gap()
        end = self._source.index("\n", self._at)
        rest = self._source[self._at : end]
        self._put("\n" if rest.startswith(("#", "＃")) else rest + "\n", end + 1)

    def _line(self) -> None:
        source = self._source
        if source.startswith(("```", "// "), self._at):
            # The fence round text copied from a forum, or a programmer's comment.
            self._skip_line()
            return
        if not self._literal and (blank := _BLANK_LINES.match(source, self._at)):
            self._put("\n" * blank[0].count("\n"), blank.end())
            return
        self._gap()
        deeper = self._column > self._parent
        if self._literal and deeper:
            end = source.index("\n", self._at) + 1
            self._put(source[self._at : end], end)
            return
        if source[self._at] not in "#＃\n":
            self._literal = False
            if deeper and self._goes_on():
                self._plain("note", more=True)
            else:
                self._unquoted_key = None
                self._entry()
        if self._at < len(source):
            self._end_line()

    def _goes_on(self) -> bool:
        if self._unquoted_key is None:
            return False
        return self._unquoted_key in _FREE_TEXT or not _LOOSE_KEY.match(self._source, self._at)

    def _entry(self) -> None:
        source = self._source
        while dash := _DASH.match(source, self._at):
            self._parent = self._column
            self._put("-" if source[dash.end()] in _SPACES + "\n" else "- ", dash.end())
            self._gap()
        column, key = self._column, ""
        if source[self._at] in "[{［｛":
            pass
        elif self._quoted():
            if not (colon := _COLON.match(source, self._at)):
                return
            self._parent = column
            self._put(": ", colon.end())
        elif found := _LOOSE_KEY.match(source, self._at) or _BLOCK_KEY.match(source, self._at):
            self._parent, key = column, found[1].lower()
            self._put(found[1].replace("\t", " ") + ": ", found.end())
        self._gap()
        first = source[self._at]
        if first in "[{" or (first in "［｛" and key not in _FREE_TEXT):
            self._flow()
        elif first in "|>":
            self._literal = True
            self._plain("")
        elif first not in "#\n" and not self._quoted():
            self._unquoted_key = key if self._parent >= 0 else None
            self._plain(key)

    def _quoted(self) -> bool:
        first = self._source[self._at]
        if first in "\"'" and (found := _QUOTED.match(self._source, self._at)):
            self._put(found[0], found.end())
        elif first in _CLOSERS and (found := _curly(first).match(self._source, self._at)):
            self._put(_quote(found[1]), found.end())
        else:
            return False
        return True

    def _plain(self, key: str, more: bool = False) -> None:
        found = (_BLOCK_TEXT if key in _FREE_TEXT else _BLOCK_WORDS).match(self._source, self._at)
        assert found
        text = found[0].replace("\t", " ")
        colon = key in _PROSE and not more and (": " in text or text.endswith(":"))
        self._put(_quote(text) if colon else text, found.end())

    def _flow(self) -> None:
        source = self._source
        brackets: list[str] = []
        key, wants_key, word_is_open = "", False, False
        while self._at < len(source):
            first = source[self._at]
            if first in _SPACES:
                self._gap()
            elif first in "#＃\n" or source.startswith("// ", self._at):
                self._skip_line()
            elif first in _PUNCTUATION and not (first == "［" and key in _FREE_TEXT):
                mark, word_is_open = _PUNCTUATION[first], False
                self._put(": " if mark == ":" else mark, self._at + 1)
                if mark in "[{":
                    brackets.append(mark)
                elif mark in "]}":
                    brackets.pop()
                if not brackets:
                    return
                key, wants_key = "", brackets[-1] == "{" and mark != ":"
            elif self._quoted():
                wants_key = False
            elif wants_key and (found := _LOOSE_KEY.match(source, self._at)):
                key, wants_key = found[1].lower(), False
                self._put(found[1] + ": ", found.end())
            else:
                self._flow_word(key, goes_on=word_is_open)
                key, word_is_open = "", True

    def _flow_word(self, key: str, goes_on: bool) -> None:
        source = self._source
        found = (_FLOW_TEXT if key in _FREE_TEXT else _FLOW_WORDS).match(source, self._at)
        text = found[0].replace("\t", " ") if found else source[self._at]
        # The pure parser ends a word at a question mark, and the C parser does not.
        if "?" in text and goes_on:
            raise BadScenario(Fault("file.syntax", line=source.count("\n", 0, self._at) + 1))
        asks = "?" in text and text[0] not in "\"'*&!"
        self._put(_quote(text) if asks else text, self._at + len(text))


@cache
def _curly(opener: str) -> re.Pattern[str]:
    inside = rf"[^\n{opener}]{{0,2000}}?"
    return re.compile(rf"{opener}({inside})[{_CLOSERS[opener]}](?={_S}*+[\n,，、:：\]}}］｝#])")


def _quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
