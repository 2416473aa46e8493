"""The files of profiles that an import is given, and the player's own additions to them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any

from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.fields import bad
from chargeline.core.rulings import Message
from chargeline.files.common import ProfileName
from chargeline.files.document import Document, raise_faults
from chargeline.files.importing.questions import Choice, Question
from chargeline.files.profiles import Profiles
from chargeline.files.reading import profiles_in
from chargeline.files.spellings import plain_name
from chargeline.files.validation import Named, Read, entry, field_types, without_extensions
from chargeline.files.values import Text
from chargeline.files.warmachine.schema import Profile
from chargeline.files.warmachine.wardice import is_wardice
from chargeline.files.warmachine.wardice.cards import Cards
from chargeline.files.warmachine.wardice.raw import as_id, keyed, values

_USUAL_ASPECTS = "MMBBSS"


def _read_aspects(value: Any) -> str:
    letters = str(value).replace(" ", "").upper()
    if not re.fullmatch("[MBS]{6}", letters):
        raise bad("import.bad-aspects", word=str(value)[:80])
    return letters


# A card's own fields, which `profile` a name that is used twice means, or its spiral's `aspects`.
_Aspects = Annotated[str, Read(_read_aspects, {"type": "string"})]
_Answers: Any = entry("Answers", {**field_types(Profile), "profile": Text, "aspects": _Aspects})
Fill = Named[ProfileName, _Answers]
_USUAL_BASES = {
    "colossal": 120, "gargantuan": 120, "battle-engine": 120, "super-heavy": 80, "heavy": 50,
    "light": 40, "lesser": 30, "warjack": 50, "warbeast": 50, "monstrosity": 50, "cavalry": 50,
}  # fmt: skip


class Sources:
    """Files of ours and of wardice's. Its files of spells are used, and its others passed over."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.spells: Json = {}
        self._wardice: list[Json] = []
        self._own: Json = {}
        for document in documents:
            raise_faults(document.faults)
            tree = document.tree if isinstance(document.tree, dict) else {}
            texts = sum(bool(keyed(one).keys() & {"description", "icon"}) for one in tree.values())
            if "$schema" in tree or texts * 2 > len(tree):
                self.spells |= {as_id(k): v for k, v in tree.items() if "cost" in keyed(v)}
            elif is_wardice(tree):
                self._wardice.append(tree)
            else:
                self._add_own(without_extensions(profiles_in(document, "warmachine")), document)
        if not (self._wardice or self._own):
            raise BadScenario(Fault("import.not-profiles", file=documents[0].file))

    def _add_own(self, profiles: Json, document: Document) -> None:
        for key in profiles:
            if self._own.get(key, profiles[key]) != profiles[key]:
                raise BadScenario(document.fault("file.profile-twice", (key,), name=key))
        self._own |= profiles

    def _cards(self) -> Iterator[tuple[str, Json]]:
        for tree in self._wardice:
            yield from ((key, card) for key, card in tree.items() if isinstance(card, dict))

    @cached_property
    def names(self) -> dict[str, str]:
        """Every card's name, by the plain form of its name and of its key."""
        cards = [*self._cards(), *self._own.items()]
        return {word: str(one.get("name", key)) for key, one in cards for word in _called(key, one)}

    def has(self, name: str) -> bool:
        return plain_name(name) in self.names

    def profiles(
        self, names: Collection[str] | None = None, heading: str = ""
    ) -> tuple[Json, list[Message]]:
        """The profiles with these names, or all.

        Where names clash, the army named in `heading` wins.
        """
        wanted = set(map(plain_name, names or ()))
        words = plain_name(heading)

        def is_of_the_army(card: Json) -> bool:
            armies = (plain_name(str(army)) for army in values(card, "armies"))
            return any(army and army in words for army in armies)

        own_army = {_called(key, one)[0] for key, one in self._cards() if is_of_the_army(one)}

        def is_wanted(key: str, card: Json) -> bool:
            called = _called(key, card)
            fits = called[0] not in own_army or is_of_the_army(card)
            return fits and not wanted.isdisjoint(called)

        cards = Cards(self.spells)
        for tree in self._wardice:
            cards.read(tree, None if names is None else is_wanted)
        return cards.profiles | self._own, cards.notes


def _called(key: str, card: Json) -> tuple[str, str]:
    return plain_name(str(card.get("name") or key)[:200]), plain_name(key.split("__")[0][:200])


def label_of(profiles: Profiles, key: str) -> str:
    """The name under which the player's answers are kept, which tells namesakes apart."""
    profile = profiles.profiles[key]
    name = str(profile.get("name", key))
    namesakes = [profiles.profiles[other] for other in profiles.named(name)]
    if len(namesakes) < 2:
        return name
    for fields in (("type",), ("type", "points"), ("type", "points", "spd", "def", "arm")):
        marks = [[one.get(field) for field in fields] for one in (profile, *namesakes)]
        if marks.count(marks[0]) == 2:
            said = (f"{field} {profile[field]}" for field in fields[1:] if field in profile)
            return f"{name} ({', '.join((profile.get('type', 'solo'), *said))})"
    return f"{name} ({key})"


def filled(profiles: Json, fill: Json) -> tuple[Profiles, dict[str, Json], list[Message]]:
    """The profiles with the player's answers, each one's answers, and notes of corrections."""
    found = Profiles({key: dict(profile) for key, profile in profiles.items()})
    answers = {
        plain_name(name): without_extensions(fields)
        for name, fields in without_extensions(fill).items()
    }
    labels = {key: label_of(found, key) for key in found.profiles}
    given: dict[str, Json] = {key: {} for key in found.profiles}
    for key, profile in found.profiles.items():
        for spelling in (profile.get("name", key), key, labels[key]):
            given[key] |= answers.get(plain_name(spelling), {})
        given[key].pop("profile", None)
    for key in found.profiles:
        _share_with_members(found, key, given)
    notes = []
    for key, profile in found.profiles.items():
        fields = given[key]
        if corrected := [one for one in fields if profile.get(one, fields[one]) != fields[one]]:
            about = {"profile": key, "name": labels[key], "fields": corrected}
            notes.append(Message("import.corrected", about))
        if fields.keys() & {"boxes", "grid"}:
            profile.pop("grid" if "boxes" in fields else "boxes", None)
        profile |= fields
        if (aspects := profile.pop("aspects", None)) and _has_no_aspects(profile):
            branches = zip(aspects, profile["grid"], strict=False)
            profile["grid"] = [
                branch.replace("x", letter.lower()).replace(".", letter)
                for letter, branch in branches
            ]
        if _has_no_aspects(profile):
            notes.append(Message("import.no-aspects", {"profile": key, "name": labels[key]}))
        if missing := [one for one in profile.pop("missing", ()) if one in _lacks(profile)]:
            profile["missing"] = missing
    return found, given, notes


def _share_with_members(profiles: Profiles, key: str, given: dict[str, Json]) -> None:
    """What is said of a card holds for its models that lack it. Its size counts them all."""
    card, answers = profiles.profiles[key], given[key]
    members = [one for one in map(profiles.key, card.get("members", ())) if one]
    of_options = [one for option in card.get("options", ()) for one in option.get("members", ())]
    for member in (*members, *filter(None, map(profiles.key, of_options))):
        lacking = _lacks(profiles.profiles[member]) & answers.keys() - {"size"}
        given[member] = {field: answers[field] for field in lacking} | given[member]
    if members and "size" in answers and "size" in card:
        sizes = {one: given[one].get("size", profiles.profiles[one].get("size")) for one in members}
        left = answers.pop("size") - card["size"] - sum(filter(None, sizes.values()))
        unknown = [one for one in members if sizes[one] is None]
        if len(unknown) == 1 and left > 0:
            given[unknown[0]]["size"] = left
        elif left or unknown:
            names = [label_of(profiles, one) for one in members]
            data = {"name": label_of(profiles, key), "members": names}
            raise BadScenario(Fault("import.size-of-members", data, file="--fill"))


def _has_no_aspects(profile: Json) -> bool:
    boxes = set("".join(profile.get("grid") or "?"))
    return profile.get("type") == "warbeast" and boxes <= {".", "x"}


def _lacks(profile: Json) -> set[str]:
    lacks = {"base", "boxes", "size"} - profile.keys()
    return lacks - {"boxes"} if "grid" in profile else lacks


def questions_about(profiles: Profiles, key: str) -> list[Question]:
    """What a profile lacks that its models cannot be played without, and its spiral's aspects."""
    profile, label = profiles.profiles[key], label_of(profiles, key)
    kind = profile.get("type", "solo")
    words = " ".join((*profile.get("keywords", ()), *profile.get("rules", ()), kind))
    base = profile.get("base") or next(
        (mm for w, mm in _USUAL_BASES.items() if f" {w}" in f" {words}"), 30
    )
    usual: Json = {}
    if "base" in profile.get("missing", ()):
        usual["base"] = base
    if kind == "trooper" and "size" not in profile and "joins" not in profile:
        usual["size"] = 5 if base == 30 else 3
    if "boxes" in profile.get("missing", ()):
        usual["boxes"] = (1 if base == 30 else 5) if kind in ("solo", "trooper") else None
    points = {"warcaster": "max-focus", "warlock": "max-fury"}.get(kind)
    if points and points not in profile and "ctrl" in profile:
        usual[points] = int(profile["ctrl"] // 2)
    questions = [
        Question((label, field), label, Message(f"import.ask-{field}"), value)
        for field, value in usual.items()
    ]
    if _has_no_aspects(profile):
        asked, layout = Message("import.ask-aspects"), Message("import.usual-aspects")
        choices = (Choice(_USUAL_ASPECTS, layout),)
        questions.append(Question((label, "aspects"), label, asked, _USUAL_ASPECTS, choices))
    return questions
