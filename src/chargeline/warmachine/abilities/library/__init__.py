"""The abilities that a scenario can name: the players' own, and those in this folder's files.

A record is parsed when it is first used, so the library's size does not slow a command's start.
One whose id ends in `-X` is a pattern: `granted-X` is `granted-tough`, with `tough` for each `X`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from chargeline.core.names import fold, unknown
from chargeline.warmachine.abilities.reading import read_ability, references
from chargeline.warmachine.abilities.record import Ability, Wording
from chargeline.warmachine.abilities.shapes import Misread
from chargeline.warmachine.abilities.standing import Gain
from chargeline.warmachine.position import Position

FOLDER = Path(__file__).parent
_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PATTERN = "-X"


class Library:
    """The players' `own` abilities take the place of any of ours with the same id."""

    def __init__(self, own: Mapping[str, Ability] | None = None) -> None:
        self.own = own or {}
        self._found: dict[str, Ability | None] = dict(self.own)

    def get(self, name: str) -> Ability | None:
        """The ability with exactly this id."""
        if name in self._found:
            return self._found[name]
        found = _listed(str(name)) if name in _records() else self._from_pattern(name)
        if found:
            self._found[name] = found
        return found

    def lists(self, name: str) -> bool:
        """Whether a record has exactly this id, with no pattern's help."""
        return name in self.own or name in _records()

    def pattern(self, typed: str) -> str | None:
        """The pattern that this is the start of, with nothing for its blank."""
        return name if (name := _as_id(typed) + _PATTERN) in _records() else None

    def __getitem__(self, name: str) -> Ability:
        if found := self.find(name):
            return found
        raise unknown(name, self.ids, "ability")

    @property
    def ids(self) -> list[str]:
        """Every id, without the patterns."""
        return [name for name in {**_records(), **self.own} if not name.endswith(_PATTERN)]

    def __iter__(self) -> Iterator[Ability]:
        return (self[name] for name in self.ids)

    def carried(self, on_weapon: bool) -> list[str]:
        """The modelled abilities that usually stand in a weapon's `rules`, or else a model's."""
        return [
            one.id
            for one in self
            if one.coverage == "modelled" and one.on_weapon == on_weapon and not one.is_spell
        ]

    def find(self, typed: str) -> Ability | None:
        """The ability with this id or name, in any language and however it is spaced."""
        if found := self.get(typed) or self.get(_as_id(typed)):
            return found
        wanted = _squashed(typed)
        own = (name for name in self.own if _squashed(name) == wanted)
        if name := next(own, None) or _by_squashed_id().get(wanted):
            return self.get(name)
        # Our English names are their ids, so they need not all be parsed to be compared.
        named = self.own.values() if typed.isascii() else self
        return next((one for one in named if wanted in map(_squashed, one.name.values())), None)

    def _from_pattern(self, name: str) -> Ability | None:
        cuts = [i for i, letter in enumerate(name[:100]) if letter == "-"]
        cut = next((i for i in reversed(cuts) if name[:i] + _PATTERN in _records()), None)
        if cut is None:
            return None
        blank = name[cut + 1 :]
        try:
            ability = read_ability(name, _filled(_parsed(name[:cut] + _PATTERN), blank))
        except Misread:
            return None
        if not all(map(self.get, references(ability))):
            return None
        about = self.get(blank)
        ability = replace(
            ability,
            name=_worded(ability.name, blank, about),
            text=_worded(ability.text, blank, about),
        )
        gains = (one for clause in ability.clauses for one in clause.effects if type(one) is Gain)
        if about and any(blank in gain.words for gain in gains):
            return replace(ability, harmless=about.harmless, unmodelled=about.unmodelled)
        return ability


STANDARD = Library()


def library_of(position: Position) -> Library:
    library: Library = position.abilities or STANDARD
    return library


@cache
def _records() -> dict[str, bytes]:
    """Each record's text, not yet decoded, by id. It starts at a line that is not indented."""
    found: dict[str, bytes] = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        parts = re.split(rb"\n([a-z0-9][\w-]*):", b"\n" + path.read_bytes())
        found.update(zip(map(bytes.decode, parts[1::2]), parts[2::2], strict=True))
    return found


@cache
def _by_squashed_id() -> dict[str, str]:
    return {_squashed_id(name): name for name in _records() if not name.endswith(_PATTERN)}


def _parsed(name: str) -> Any:
    return yaml.load(_records()[name], _LOADER)


@cache
def _listed(name: str) -> Ability | None:
    return None if name.endswith(_PATTERN) else read_ability(name, _parsed(name))


def _filled(value: Any, blank: str) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, blank) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, blank) for item in value]
    # An id spells `d3+1` as `d3-1`.
    return re.sub(r"^(d[36])-(\d+)$", r"\1+\2", blank) if value == "X" else value


def _worded(wording: Wording, blank: str, about: Ability | None) -> Wording:
    plain = _filled("X", blank) if blank[0].isdigit() or blank[1:2].isdigit() else None
    return {
        lang: text.replace(
            "{X}", about.title(lang) if about else plain or blank.replace("-", " ").title()
        )
        for lang, text in wording.items()
    }


def _as_id(name: str) -> str:
    """`Granted: Tough` is `granted-tough`, and `Thresher (★ Attack)` is `thresher`."""
    plain = re.sub(r"\(★[^)]*\)|['’]", "", fold(name))
    american = plain.replace("armour", "armor").replace("defence", "defense")
    return "-".join(re.findall(r"[^\W_]+", american))


def _squashed(name: str) -> str:
    return _squashed_id(_as_id(name))


def _squashed_id(name: str) -> str:
    """Cards write `and` as `&` too, which an id leaves out."""
    return name.replace("-and-", "").replace("-", "")
