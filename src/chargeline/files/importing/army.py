"""An army list's cards as models: in their units and battlegroups, and with their options."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import count

from chargeline.core.data import Json
from chargeline.core.limits import within_limit
from chargeline.core.names import closest, fold
from chargeline.core.rulings import Message
from chargeline.files.document import MOST_FAULTS
from chargeline.files.importing.army_list import ArmyList, Card, Line
from chargeline.files.importing.options import chosen_options, fit
from chargeline.files.importing.questions import Choice, Question, answered, named_choice
from chargeline.files.importing.sources import Sources, filled, label_of, questions_about
from chargeline.files.profiles import LIST_KEYS
from chargeline.files.spellings import make_id, one_slip_from, plain_name
from chargeline.files.validation import without_extensions
from chargeline.warmachine.abilities.library import STANDARD

_NONE = "none"
_LEADERS = ("warcaster", "warlock")
_STARTING_HUNGER = 3
_HEAVY = frozenset({"heavy", "super-heavy", "colossal", "gargantuan"})
_COHORTS = {"warjack": "warcaster", "monstrosity": "warcaster", "warbeast": "warlock"}


@dataclass
class Unit:
    """Models that stand together: a unit with its attachments, or one model alone."""

    id: str | None
    name: str
    models: list[Json] = field(default_factory=list)
    can_deploy: bool = True


class Army:
    """The models of a list, with ids and profile keys that the scenario `into` does not use."""

    def __init__(self, army: ArmyList, sources: Sources, fill: Json, into: Json, side: str) -> None:
        names = [name for card in army.cards for name in card.line.names]
        self._fill = {plain_name(name): fields for name, fields in without_extensions(fill).items()}
        answers = {name: self._fill.get(plain_name(name), {}) for name in names}
        meant = [one["profile"] for one in answers.values() if "profile" in one]
        profiles, self._profile_notes = sources.profiles(names + meant, " ".join(army.heading[:3]))
        # A card that the data lacks is the player's own, if he has given its statistics.
        own = [name for name in answers if "arm" in answers[name] and not sources.has(name)]
        profiles |= {make_id(name, set(profiles)): {"name": name} for name in own}
        self._profiles, self._given, corrections = filled(profiles, fill)
        self._profile_notes += corrections
        self._sources, self._side = sources, side
        present = [*into.get("models", ()), *into.get("terrain", ())]
        self._taken = {fold(one[key]) for one in present for key in ("id", "unit") if key in one}
        self._names = {one["name"] for one in present if "name" in one}
        self._count = len(into.get("models", ()))
        self._keys: dict[str, str] = {}
        # The player's answers that were used, by their subjects.
        self._answers: Json = {}
        self._unmodelled: dict[str, list[str]] = {}
        self._unit_above: Unit | None = None
        self._controllers: list[tuple[Json, str]] = []
        self._listed_under: Json | None = None
        self._under_a_marshal = False
        self.profiles: Json = dict(into.get("profiles", {}))
        self.units: list[Unit] = []
        self.notes = list(army.notes)
        self.questions: list[Question] = []
        for i, card in enumerate(army.cards):
            if key := self._profile_of(card, is_first=i == 0):
                self._add(card, key)
            elif card.is_certain:
                self._add_unknown(card.line)
        self.has_a_card = bool(self._keys)
        self.notes.sort(key=lambda note: note.data["line"])
        self._add_profile_notes()
        listed, used = tuple(answers)[:200], set(map(plain_name, answers))
        for name in list(fill)[:1000]:
            is_used = sources.has(name) or plain_name(name) in used
            if not is_used and (near := one_slip_from(name, listed)):
                self.notes.append(Message("import.fill-misspelt", {"word": name, "guess": near}))

    @property
    def models(self) -> list[Json]:
        return [model for unit in self.units for model in unit.models]

    def repeats(self, into: Json) -> str | None:
        """The name of this army's leader, if its side of the scenario has him already."""
        same_side = (one for one in into.get("models", ()) if one["side"] == self._side)
        names = {self.profiles.get(one.get("profile"), {}).get("name") for one in same_side}
        leaders = (self.profiles[one["profile"]].get("name") for one, _ in self._controllers[:1])
        return next((name for name in leaders if name and name in names), None)

    def _profile_of(self, card: Card, is_first: bool) -> str | None:
        """Of cards with one name, the one that fits its place in the list and its points."""
        line, profiles = card.line, self._profiles.profiles
        answer = self._fill.get(plain_name(line.names[-1]), {}).get("profile")
        keys = next(filter(None, map(self._profiles.named, line.names)), [])
        if not keys and answer:
            keys, self._answers[line.names[-1]] = self._profiles.named(answer), {"profile": answer}
        leads = is_first and not line.cost
        if leads or line.cost:
            keys = [k for k in keys if (profiles[k].get("type") in _LEADERS) == leads] or keys
        keys = [k for k in keys if profiles[k].get("points", 0) == (line.cost or 0)] or keys
        if len(keys) > 1:
            return self._ask_which(line, keys)
        if not keys:
            known = list(self._sources.names.values())[:5000]
            near = closest(line.names[-1], known) if len(self.notes) < MOST_FAULTS else None
            self.notes.append(line.note(f"import.unmatched{'-near' * bool(near)}", guess=near))
            if near and answer != _NONE:
                choices = (named_choice(near), Choice(_NONE, Message("import.no-profile")))
                self._ask_profile(line.names[-1], choices)
            self.notes += [one.note("import.unmatched") for one, _, _ in card.options]
        return keys[0] if keys else None

    def _ask_which(self, line: Line, keys: list[str]) -> str | None:
        name = self._profiles.profiles[keys[0]].get("name", keys[0])
        labels = {label_of(self._profiles, key): key for key in keys}
        if (answer := self._fill.get(plain_name(name), {}).get("profile")) in labels:
            self._answers[name] = {"profile": answer}
            return labels[answer]
        self.notes.append(line.note("import.ambiguous", profiles=list(labels)))
        self._ask_profile(name, tuple(map(named_choice, labels)))
        return None

    def _ask_profile(self, name: str, choices: tuple[Choice, ...]) -> None:
        question = Question((name, "profile"), name, Message("import.ask-profile"), None, choices)
        self.questions += [question] * (question not in self.questions)

    def _add_unknown(self, line: Line) -> None:
        """A card with no profile waits in reserve, where it is not forgotten."""
        self._count += 1
        within_limit("pieces", self._count)
        model = {"id": make_id(line.name, self._taken), "name": line.name, "side": self._side}
        unknown = {**model, "missing": ["base", "boxes"]}
        self.units.append(Unit(None, plain_name(line.name), [unknown], can_deploy=False))
        self._unit_above = None

    def _add(self, card: Card, key: str) -> None:
        profile = self._profiles.profiles[key]
        if profile.get("type") == "structure" and profile.get("keywords") == ["defense"]:
            self.notes.append(card.line.note("import.defenses"))
            return
        options = chosen_options(card, profile, self._sources.spells, self.notes)
        keys = [key]
        for name in [name for one in (profile, *options) for name in one.get("members", ())]:
            if member := self._profiles.key(name):
                keys.append(member)
            else:
                self.notes.append(card.line.note("import.unmatched", name=name))
        sizes = [self._profiles.profiles[one].get("size", 1) for one in keys]
        self._count += sum(sizes)
        within_limit("pieces", self._count)
        unit = self._unit_for(card, profile, sum(sizes))
        stem = unit.id if unit.id and "joins" not in profile else card.line.name
        members = [one for one, size in zip(keys, sizes, strict=True) for _ in range(size)]
        numbered = len(members) > 1 or stem == unit.id
        names = self._free_names(card.line.name, len(members) if numbered else None)
        for number, (member, name) in enumerate(zip(members, names, strict=True), 1):
            model_id = make_id(f"{stem} {number}" if numbered else stem, self._taken)
            model = {"id": model_id, "side": self._side, "profile": self._use(member, key, unit)}
            model["name"] = name
            if unit.id:
                model["unit"] = unit.id
            if member == key:
                fit(model, profile, options)
            unit.models.append(model)
            uncounted = (self._profiles.profiles[member] | model).get("unmodelled", ())
            self._unmodelled.setdefault(member, []).extend(uncounted)
            self._give_battlegroup(model, self._profiles.profiles[member])

    def _free_names(self, card: str, troopers: int | None) -> list[str]:
        """`Slayer`, or `Pikemen 1` and on. A second copy is `Slayer (2)`, to tell it in rulings."""
        for copy in count(1):
            title = card if copy == 1 else f"{card} ({copy})"
            names = [f"{title} {i + 1}" for i in range(troopers)] if troopers else [title]
            if self._names.isdisjoint(names):
                break
        self._names.update(names)
        return names

    def _unit_for(self, card: Card, profile: Json, size: int) -> Unit:
        """An attachment joins the unit that it is listed under, unless its card names another."""
        if "joins" in profile:
            wanted, units = plain_name(profile["joins"]), [one for one in self.units if one.id]
            fitting = [
                one for one in units if wanted and (wanted in one.name or one.name in wanted)
            ]
            if unit := fitting[-1] if fitting else self._unit_above:
                return unit
            self.notes.append(card.line.note("import.no-unit"))
        alone = "joins" in profile or (size == 1 and profile.get("type") != "trooper")
        unit_id = None if alone else make_id(card.line.name, self._taken)
        self.units.append(Unit(unit_id, plain_name(card.line.names[-1])))
        self._unit_above = self.units[-1] if unit_id else self._unit_above
        return self.units[-1]

    def _use(self, key: str, card: str, unit: Unit) -> str:
        """The profile's key in the scenario, which may have another of that name already."""
        questions = questions_about(self._profiles, key)
        if any(question.path[-1] == "size" for question in questions):
            unit.can_deploy = False
        if key not in self._keys:
            if key != card and _are_peers(*(self._profiles.profiles[one] for one in (key, card))):
                shared = {one.path[-1] for one in questions_about(self._profiles, card)}
                questions = [one for one in questions if one.path[-1] not in shared]
            self.questions += questions
            profile = {k: v for k, v in self._profiles.profiles[key].items() if k not in LIST_KEYS}
            same = (name for name, other in self.profiles.items() if other == profile)
            taken = set(map(fold, self.profiles))
            self._keys[key] = next(same, None) or (
                make_id(key, taken) if fold(key) in taken else key
            )
            self.profiles[self._keys[key]] = profile
        return self._keys[key]

    def _give_battlegroup(self, model: Json, profile: Json) -> None:
        """A warjack or warbeast is its companion's, or that of the model it is listed under."""
        abilities = [*profile.get("rules", ()), *profile.get("unmodelled", ())]
        kind = profile.get("type", "solo")
        if kind not in _COHORTS:
            if any(name.startswith("journeyman") for name in abilities):
                kind = "warcaster"
            kind = "warlock" if "lesser-warlock" in abilities else kind
            if kind in _LEADERS:
                self._controllers.append((model, kind))
                points = "focus" if kind == "warcaster" else "fury"
                # It starts the game with all its points.
                model |= {points: profile[f"max-{points}"]} if f"max-{points}" in profile else {}
            if "hunger" in abilities:
                model["tokens"] = _STARTING_HUNGER
            self._listed_under, self._under_a_marshal = model, "jack-marshal" in abilities
            return
        able = [one for one, controls in self._controllers if controls == _COHORTS[kind]]
        masters = {plain_name(a.removeprefix("companion-")) for a in abilities if "companion-" in a}
        companions = [one for one in able if plain_name(one.get("name", "")) in masters]
        above = [one for one in able if one is self._listed_under]
        if self._under_a_marshal and kind == "warjack" and not (companions or above):
            model["unmodelled"] = [*(profile | model).get("unmodelled", ()), "marshalled"]
        elif controllers := companions or above or able:
            model["battlegroup"] = controllers[0]["id"]

    def _add_profile_notes(self) -> None:
        for key in self._keys:
            profile = self._profiles.profiles[key]
            about = {"profile": key, "name": profile.get("name", key)}
            gaps = [one for one in ("spd", "def", "arm") if one not in profile]
            if gaps:
                self.notes.append(Message("import.gaps", {**about, "statistics": gaps}))
            self._answers.setdefault(label_of(self._profiles, key), {}).update(self._given[key])
            if abilities := list(dict.fromkeys(self._unmodelled[key])):
                self.notes.append(Message("import.unmodelled", {**about, "abilities": abilities}))
        listed = [self.profiles.get(one.get("profile", ""), {}) | one for one in self.models]
        if lacking := [one["name"] for one in listed if _lacks_power_attacks(one)]:
            self.notes.append(Message("import.no-power-attacks", {"names": lacking}))
        spells = (
            one["id"] for model in listed for one in model.get("spells", ()) if _lacks_cost(one)
        )
        if unpriced := list(dict.fromkeys(spells)):
            self.notes.append(Message("import.no-spell-figures", {"spells": unpriced}))
        self.notes += [
            note
            for note in self._profile_notes
            if note.data.get("profile") in self._keys
            and note.code not in ("import.gaps", "import.unmodelled")
        ]
        self.notes += answered(self._answers)


def _lacks_power_attacks(model: Json) -> bool:
    """wardice's older armies list none, although a heavy's card usually has them (W11)."""
    is_heavy = model.get("type") in _COHORTS and _HEAVY.intersection(model.get("keywords", ()))
    return bool(is_heavy) and not any("power-attack" in name for name in model.get("rules", ()))


def _lacks_cost(spell: Json) -> bool:
    """The library has the usual figures of many spells."""
    ability = STANDARD.find(spell["id"])
    usual = ability and (ability.offensive_spell or ability.spell)
    return "cost" not in spell and not (usual and usual.cost is not None)


def _are_peers(member: Json, card: Json) -> bool:
    """Named troopers with the same statistics, for whom one answer about their card will do."""
    alike = all(member.get(key) == card.get(key) for key in ("size", "spd", "mat", "def", "arm"))
    return alike and "joins" not in card
