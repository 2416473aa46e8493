"""Fitting a model with the options that its list chose, such as a warjack's head and arms."""

from __future__ import annotations

from chargeline.core.data import Json
from chargeline.core.names import fold
from chargeline.core.rulings import Message
from chargeline.files.importing.army_list import Card
from chargeline.files.spellings import make_id, plain_name, slug
from chargeline.files.warmachine.wardice.equipment import Equipment

_OWN_FIGURE = {"mat": "weapons", "rat": "guns"}


def chosen_options(card: Card, profile: Json, spells: Json, notes: list[Message]) -> list[Json]:
    """An option that the profile lacks, or a slot left empty, becomes one that is `unmodelled`."""
    offered = profile.get("options", ())
    slots: dict[str, list[Json]] = {}
    for one in offered:
        slots.setdefault(plain_name(one.get("slot", "")), []).append(one)
    chosen = []
    for line, slot, name in card.options:
        alike = [one for one in offered if plain_name(one["name"]) == plain_name(name)]
        fitting = [one for one in alike if plain_name(one.get("slot", slot)) == plain_name(slot)]
        if fitting or len(alike) == 1:
            option = (fitting or alike)[0]
        elif "spell" in fold(slot):
            rack = Equipment(spells)
            rack.add_spell(slug(name))
            option = rack.fields()
        else:
            notes.append(line.note("import.unmatched-option", name=name, card=card.line.name))
            option = {"unmodelled": [name]}
        chosen.append(option)
        slots.pop(plain_name(option.get("slot", slot)), None)
    slots.pop("", None)
    if profile.get("type") in ("warjack", "warbeast", "monstrosity"):
        # A slot's only option, if it is free, is no choice, and a list need not mention it.
        fixed = [slot for slot, some in slots.items() if [one.get("points") for one in some] == [0]]
        chosen += [slots.pop(slot)[0] for slot in fixed]
        chosen += [{"unmodelled": [options[0]["slot"]]} for options in slots.values()]
    if empty := [options[0]["slot"] for options in slots.values()]:
        notes.append(card.line.note("import.empty-slots", slots=empty))
    return chosen


def fit(model: Json, profile: Json, options: list[Json]) -> None:
    """A model's own field replaces its profile's, so each starts as a copy of the profile's."""

    def extend(key: str, more: list[Json] | list[str]) -> None:
        if more:
            model[key] = [*(profile | model).get(key, ()), *more]

    lists = ("weapons", "specials", "guns", "spells")
    taken = {fold(one["id"]) for key in lists for one in profile.get(key, ())}
    for option in options:
        # Two arms may have one weapon, but a spell is known only once.
        extend("spells", [one for one in option.get("spells", ()) if fold(one["id"]) not in taken])
        taken |= {fold(one["id"]) for one in option.get("spells", ())}
        ids = {one["id"]: make_id(one["id"], taken) for k in lists[:3] for one in option.get(k, ())}
        for key in lists[:3]:
            renamed = [{**one, "id": ids[one["id"]]} for one in option.get(key, ())]
            for special in renamed if key == "specials" else ():
                special["weapon"] = ids.get(special["weapon"], special["weapon"])
            extend(key, renamed)
        for key in ("rules", "unmodelled"):
            has = (profile | model).get(key, ())
            extend(key, [one for one in option.get(key, ()) if one not in has])
    for option in options:
        for statistic, added in option.get("adds", {}).items():
            if statistic in profile:
                _add(model, profile, statistic, added)
    if options and "options" in profile and not any("name" not in one for one in options):
        model.setdefault("weapons", profile.get("weapons", []))


def _add(model: Json, profile: Json, statistic: str, added: int) -> None:
    model[statistic] = max(0, (profile | model)[statistic] + added)
    key = _OWN_FIGURE.get(statistic, "")
    carried = (profile | model).get(key, ())
    if any(statistic in one for one in carried):
        model[key] = [
            {**one, statistic: max(0, one[statistic] + added)} if statistic in one else one
            for one in carried
        ]
