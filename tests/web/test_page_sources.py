"""The page's sources, with no browser."""

import json
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import chargeline
from chargeline import service
from chargeline.calculator.bataille import BEFORE_THE_MELEE
from chargeline.service.dispatch import COMMANDS, PAGE_COMMANDS, request_model
from chargeline.text import languages
from chargeline.web.schema import page_schema

STATIC = Path(chargeline.__file__).parent / "web" / "static"
SCRIPTS = {path: path.read_text("utf-8") for path in STATIC.rglob("*.js")}
LABEL = re.compile(r"(quick\.(\w+\.)?)?field\.|bataille\.|leader\.")
NOT_CONTROLS = re.search(r"NOT_CONTROLS = \[(.*?)\]", SCRIPTS[STATIC / "quick/screen.js"], re.S)[1]
STRINGS = {path.stem: json.loads(path.read_text("utf-8")) for path in STATIC.glob("lang/*.json")}


def test_every_language_has_the_same_keys_and_placeholders():
    def shape(strings):
        return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in strings.items()}

    assert sorted(STRINGS) == list(languages())
    for strings in STRINGS.values():
        assert shape(strings) == shape(STRINGS["en"])


def test_every_string_that_a_script_names_exists():
    named = {key for text in SCRIPTS.values() for key in re.findall(r'\bt\(\s*"([^"]+)"', text)}
    assert len(named) > 200
    assert named - set(STRINGS["en"]) == set()


@pytest.mark.parametrize("game", ["warmachine", "bataille"])
def test_every_declared_field_and_goal_has_a_japanese_label(game):
    known = service.answer("vocabulary", {"lang": "ja"})[game]
    strings = {key.rpartition(".")[2] for key in STRINGS["ja"] if LABEL.match(key)}
    words = {name for name, text in known["words"].items() if text != name}
    labelled = {*words, *strings, "id", "side", "at", "unmodelled"}

    def keys(fields):
        return {key for one in fields for key in (one["key"], *keys(one["fields"]))}

    assert keys([one for fields in known["fields"].values() for one in fields]) <= labelled
    quick = {field["name"] for field in known["quick"]} - set(
        re.findall(r'"([\w-]+)"', NOT_CONTROLS)
    )
    assert {name for name in quick if not {name, name.removeprefix("cavalry-")} & labelled} == set()
    for goal in [*known["goals"], BEFORE_THE_MELEE]:
        assert {f"goal.{goal}", f"worth.{goal}"} <= set(STRINGS["ja"])


def imports(path):
    named = re.findall(r'^(?:import .*|\}) from "(.+)";', SCRIPTS[path], re.MULTILINE)
    return {(path.parent / name).resolve() for name in named}


def test_no_script_imports_in_a_circle():
    order = TopologicalSorter({path.resolve(): imports(path) for path in SCRIPTS}).static_order()
    assert list(order)[-1].name == "main.js"


def test_only_the_start_and_the_quick_form_name_a_game():
    """Everything else reaches a game through its board adapter."""
    games = {STATIC / "warmachine", STATIC / "bataille"}
    for path in SCRIPTS:
        reached = {one.parent for one in imports(path)} & games - {path.parent}
        assert not reached or path.name == "main.js" or path.parent.name == "quick", path


def test_the_page_and_the_server_agree_on_which_commands_are_slow():
    listed = re.search(r"SEARCHES = new Set\(\[(.*?)\]", SCRIPTS[STATIC / "engine/engine.js"], re.S)
    slow = {name for name in (*COMMANDS, *PAGE_COMMANDS) if request_model(name).IS_SLOW}
    assert slow - {"options", "check", "import", "draw"} == set(re.findall(r"\w+", listed[1]))


def test_no_style_needs_a_recent_safari():
    styles = "".join(path.read_text("utf-8") for path in STATIC.glob("css/*.css"))
    assert re.findall("light-dark|context-stroke", styles) == []


def test_no_script_turns_text_into_markup():
    parsing = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser")
    assert [path.name for path, text in SCRIPTS.items() if parsing.search(text)] == []


def test_each_games_answers_have_types_of_their_own():
    named = page_schema()["$defs"]
    assert {"WarmachineOdds", "BatailleOdds", "WarmachineScenario"} <= named.keys()
    assert "Any" not in named
