"""Rules and examples."""

from __future__ import annotations

import re
from itertools import groupby

from chargeline.cli.screen import Screen
from chargeline.core.data import Json

_MOST_IN_FULL = 3

_LONG_ID = 30


def rules(screen: Screen, answer: Json) -> None:
    """Print a few rules, or one section, in full. Any more are only listed."""
    found, sections = answer["rules"], {one["id"]: one for one in answer["sections"]}
    if len(found) <= _MOST_IN_FULL or _is_whole_section(found):
        if len(found) > _MOST_IN_FULL:
            (section,) = sections.values()
            screen.text(f"{section['id']} {section['title']}", "bold underline")
            for paragraph in (section["text"] or "").splitlines():
                screen.text(paragraph)
            screen.line()
        _in_full(screen, found, answer["marks"])
        if found[0]["id"] in answer["figures"] and "saved" not in answer:
            screen.say("cli.show.figure", "dim", rule=found[0]["id"])
    elif _in_book_order(found):
        for name, members in groupby(found, lambda rule: rule["section"]):
            screen.text(f"{name} {sections[name]['title']}", "bold")
            _listed(screen, list(members), answer["marks"])
        screen.line()
        screen.say("cli.show.read-rule", "dim", rule=found[0]["id"])
    else:
        _in_full(screen, found[:1], answer["marks"])
        screen.heading("cli.show.more-rules")
        _listed(screen, found[1:], answer["marks"])


def _is_whole_section(found: list[Json]) -> bool:
    from chargeline.text.reference import find

    return [rule["id"] for rule in found] == find(found[0]["section"])


def _in_book_order(found: list[Json]) -> bool:
    from chargeline.text.reference import find

    return [rule["id"] for rule in found] in (find(""), find(found[0]["game"]))


def _in_full(screen: Screen, found: list[Json], marks: Json) -> None:
    for rule in found:
        screen.text(f"{rule['id']} {rule['title']} [{marks[rule['mark']]['title']}]", "bold")
        for paragraph in rule["text"].splitlines():
            screen.text(paragraph, indent=2)
        if rule["example"]:
            screen.text(
                screen.translator.say("rules.page.example", text=rule["example"]), "green", 2
            )
        screen.line()
    for name, mark in marks.items():
        begins_a_paragraph = re.compile(rf"\n{mark['title']}[:：]", re.IGNORECASE).search
        if any(rule["mark"] == name or begins_a_paragraph(rule["text"]) for rule in found):
            screen.text(f"[{mark['title']}] {mark['text']}", "dim")


def _listed(screen: Screen, found: list[Json], marks: Json) -> None:
    """Print a table of the rules. Those with long ids come last, in a table of their own."""
    rows = [(rule["id"], marks[rule["mark"]]["title"], rule["title"]) for rule in found]
    screen.table((), [row for row in rows if len(row[0]) <= _LONG_ID])
    if long := [row[:2] for row in rows if len(row[0]) > _LONG_ID]:
        screen.table((), long)


def examples(screen: Screen, answer: Json) -> None:
    for game, members in groupby(answer["examples"], lambda example: example["game"]):
        screen.say(f"rules.page.{game}", "bold")
        screen.table((), [(example["name"], example["title"]) for example in members])
        screen.line()
    screen.say("cli.show.copy-examples", "dim")


def kept(screen: Screen, answer: Json) -> None:
    for file in answer["kept"]:
        screen.say("cli.show.kept", file=file)
