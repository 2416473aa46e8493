"""Profiles: statistics written once, for any number of pieces."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from chargeline.core.data import Json
from chargeline.core.errors import TooLarge
from chargeline.core.names import unknown
from chargeline.files.common import Heading, ProfileName, game_files
from chargeline.files.document import Document
from chargeline.files.inspection import Inspection, entries
from chargeline.files.spellings import plain_name, squash
from chargeline.files.validation import (
    Named,
    field_types,
    is_extension,
    validate_in,
    without_extensions,
)

# These describe the profile, and are not handed on to its pieces.
LIST_KEYS = frozenset({"size", "members", "joins", "options", "points"})
_OWN_KEYS = LIST_KEYS | {"name"}
_MOST_SPELT_OUT = 2 << 20
_HIDES = {"boxes": "grid", "grid": "boxes"}


class Profiles:
    """Profiles found by key or by `name`, however either is typed."""

    def __init__(self, profiles: Mapping[str, Json]) -> None:
        self.profiles = without_extensions(profiles)
        names: dict[str, list[str]] = {}
        for key, profile in self.profiles.items():
            names.setdefault(plain_name(profile.get("name", key)), []).append(key)
        for key in self.profiles:
            names.setdefault(plain_name(key), [key])
        self._names = names

    def named(self, name: str) -> list[str]:
        """The keys of all the profiles with this name."""
        return self._names.get(plain_name(name), [])

    def key(self, name: str) -> str | None:
        """The key of the one profile with this name."""
        if name in self.profiles:
            return name
        keys = self.named(name)
        keys = [key for key in keys if plain_name(key) == plain_name(name)] or keys
        return keys[0] if len(keys) == 1 else None

    def fields(self, name: str) -> Json:
        """What a piece takes from this profile, in a file's keys. Raises if there is none."""
        if (key := self.key(name)) is None:
            raise unknown(name, self.profiles, "profile")
        return inherited(self.profiles[key])


def inherited(profile: Json) -> Json:
    return {
        key: value for key, value in without_extensions(profile).items() if key not in _OWN_KEYS
    }


def in_document(document: Document, game: str, inspection: Inspection) -> Json:
    """The profiles of a file: under `profiles`, even in a whole scenario, or all that it holds."""
    root, rules = document.tree, game_files(game)
    if hasattr(rules, "foreign_profiles") and (foreign := rules.foreign_profiles(root)):
        return dict(foreign)
    keys = {squash(key): key for key in root} if isinstance(root, dict) else {}
    profile: Any = rules.Profile
    profiles = Named[ProfileName, profile]
    if "profiles" not in keys:
        found, faults = validate_in(document, profiles, root)
    else:
        given = {key: root[keys[key]] for key in field_types(Heading) if key in keys}
        heading, faults = validate_in(document, Heading, given)
        found, more = validate_in(document, profiles, root[keys["profiles"]] or {}, ("profiles",))
        faults += more
        if heading and heading.get("game", game) != game:
            found, faults = None, [document.fault("file.other-game", ("game",), game=game)]
    inspection.faults += faults
    return found or {}


def apply(data: Json, inspection: Inspection) -> None:
    """Bring in the profiles of named files, and give each piece its profile's fields."""
    before = len(inspection.faults)
    gathered = _gather(data.get("profiles", {}), data["game"], inspection)
    complete = len(inspection.faults) == before
    if "profiles" in data:
        data["profiles"] = gathered
    profiles = Profiles(gathered)
    weights = {key: len(repr(inherited(profile))) for key, profile in gathered.items()}
    weight = 0
    for key, piece_type in game_files(data["game"]).PIECES.items():
        for place, piece in entries(data, key):
            if "profile" not in piece:
                continue
            if found := profiles.key(piece["profile"]):
                piece["profile"] = found
                # Like an alias, a large profile on many pieces would make a small file huge.
                if (weight := weight + weights[found]) > _MOST_SPELT_OUT:
                    raise TooLarge(inspection.document.fault("file.heavy-profiles", place))
                own = {*piece, *(_HIDES[key] for key in piece if key in _HIDES)}
                for field, value in inherited(gathered[found]).items():
                    if field not in own and field in field_types(piece_type):
                        piece[field] = value
                continue
            data[key][place[1]] = None
            if complete and len(inspection.faults) < 20:
                known = list(profiles.profiles)[:1000]
                inspection.unknown(piece["profile"], known, "profile", (*place, "profile"))


def _gather(given: Json, game: str, inspection: Inspection) -> Json:
    """A profile written in the scenario takes the place of one of the same name in a file."""
    filed: Json = {}
    own: Json = {}
    for key, value in given.items():
        if isinstance(value, dict) or is_extension(key):
            own[key] = value
        elif squash(key) != "file" or len(value) > 12:
            inspection.report("file.not-a-profile", ("profiles", key))
        else:
            for name in value:
                document = inspection.open(name, ("profiles", key))
                more = (
                    without_extensions(in_document(document, game, inspection)) if document else {}
                )
                for clash in [key for key in more if filed.get(key, more[key]) != more[key]]:
                    inspection.report("file.profile-twice", ("profiles", key), name=clash)
                filed |= more
    return filed | own
