"""The commands `check` and `read`."""

from base64 import b64encode

import pytest
import yaml
from jsonschema import Draft202012Validator

from chargeline import service
from tests.cases import cases
from tests.files.helpers import MAP, TABLE, ask, changed, clean, noted

SENT = MAP + "play:\n  - charge horse\n  - square foot\n  - roll 1 1 note server 17\n"


def codes(answer):
    return [difference["code"] for difference in answer["differences"]]


def test_a_sound_file():
    answer = ask("check", scenario=SENT)
    assert (answer["ok"], answer["pieces"], answer["steps"], answer["expected"]) == (
        True,
        2,
        3,
        None,
    )


def test_a_record_against_the_rules():
    answer = ask("check", scenario=MAP + "play:\n  - charge foot\n")
    assert (service.status(answer), answer["refusal"]["line"]) == (1, 8)


def test_cases_meet_their_expectations():
    for name, text in [case for case in cases() if "exit: 2" not in case[1]][::12]:
        assert ask("check", scenario=text).get("expected"), name


@pytest.mark.parametrize(
    ("expect", "found"),
    [
        ("{pieces: {knight: {at: [10.001, 10]}}, awaiting: null, x-why: a}", None),
        ("{pieces: {knight: {at: [10.01, 10]}}}", ["check.differs"]),
        ("{pieces: {knight: {rules: []}, page: {}}}", ["check.differs", "check.absent"]),
        ("{pieces: {knight: {rules+: [pathfinder, tough]}}}", ["check.nothing-like"]),
        ("{ok: 1, exit: 1}", ["check.differs", "check.differs"]),
    ],
)
def test_expect(expect, found):
    answer = ask("check", scenario=f"{TABLE}expect: {expect}")
    assert answer.get("differences", None) is None if found is None else codes(answer) == found
    assert service.status(answer) == (1 if found else 0)


@pytest.mark.parametrize(
    "text", ["serve", "odds knight", "odds --targt guard", "resolve --seed x", "odds --by 'a"]
)
def test_a_bad_ask_has_its_line(text):
    answer = ask("check", scenario=f"{TABLE}ask: {text}")
    assert {(error["line"], error["path"]) for error in answer["errors"]} == {(12, "ask")}


def test_what_may_be_a_slip_is_noted():
    text = changed(MAP, "fire: 0", "tags: [guard, sapper]") + "leaders: [{id: a, side: frensh}]"
    answer = ask("check", scenario=text)
    assert noted(answer, "bataille.file.idle-tags")[0]["tags"] == ["guard", "sapper"]
    assert noted(answer, "check.many-sides") == [{"sides": ["french", "russian", "frensh"]}]
    assert answer["reserves"] == ["a"]


def test_a_reply_lists_what_was_added():
    reply = changed(SENT, "roll 1 1", "roll square 11", "0510", "510") + "  - move 0511  # yours\n"
    answer = ask("check", scenario="title: Re\n" + reply, continues=SENT)
    assert answer["added"] == ["move 0511"]
    assert {ruling["step"] for ruling in answer["rulings"]} == {4}


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("morale: 31", "morale: 21", ["check.changed"]),
        ("fire: 0", "fire: 0, tags: [guard]", ["check.added"]),
        ("fire: 0, ", "", ["check.removed"]),
        ("austerlitz", "{extends: austerlitz, charge-mp: 9}", ["check.changed"]),
        ("roll 1 1", "roll 1 2", ["check.step-changed"]),
        ("server 17", "server 18", ["check.step-changed"]),
        ("  - roll 1 1 note server 17\n", "", ["check.step-removed"]),
    ],
)
def test_a_reply_that_changes_the_past(old, new, found):
    answer = ask("check", scenario=changed(SENT, old, new), continues=SENT)
    assert (service.status(answer), codes(answer)) == (1, found)


@pytest.mark.parametrize(
    ("added", "found"),
    [
        ("move 0511, square foot, roll 66", ["check.not-theirs"] * 2),
        ("move 0511 0512", ["check.skips"]),
        ("move 0511, pass, pass", ["check.not-theirs"]),
        ("move 0511, pass", []),
    ],
)
def test_a_reply_that_plays_for_the_opponent(added, found):
    sent = MAP + "play: [charge horse, pass square]"
    reply = changed(sent, "square]", f"square, {added}]")
    for sender in (None, "French"):
        held = ask("check", scenario=reply, continues=sent, **{"from": sender})
        assert [one["code"] for one in held.get("differences", ())] == found
        assert service.status(held) == bool(found)


def test_a_reply_that_says_what_happened_elsewhere():
    answer = ask("check", scenario=MAP + "play: [damage foot 3]", continues=MAP)
    assert noted(answer, "check.own-word") == [{"step": 1, "entry": "damage foot 3"}]


def test_a_file_of_another_game_is_said_to_be_that():
    assert codes(ask("check", scenario=TABLE, continues=MAP)) == ["check.other-game"]


def test_a_reply_that_reorders_the_units():
    data = clean(MAP)
    answer = ask("check", scenario={**data, "units": data["units"][::-1]}, continues=MAP)
    assert codes(answer) == ["check.reordered"]


def test_the_schema_has_both_games():
    schema = ask("check", schema=True)["schema"]
    editor = Draft202012Validator(schema)
    for text in (TABLE, MAP):
        assert editor.is_valid(clean(text) | {"x-mine": 1})
        assert not editor.is_valid(clean(text) | {"mine": 1})
    assert not editor.is_valid(yaml.safe_load(changed(TABLE, "base: 40", "base: 45")))
    assert not editor.is_valid(yaml.safe_load(changed(MAP, "facing: 12", "facing: 13")))


def test_read_gives_the_scenario_even_with_pieces_overlapping():
    text = "# 配置\n" + changed(TABLE, "[10, 16]", "[10, 11]") + "x-a: {code: a, data: {}}"
    answer = ask("read", base64=b64encode(text.encode("cp932")).decode(), lang="ja")
    assert (answer["text"], answer["scenario"]["models"][1]["at"]) == (text, [10, 11])
    assert [fault["data"]["ids"] for fault in answer["faults"]] == [["guard", "knight"]]


def test_grid_lays_out_the_players_map():
    labels = {"letters": "columns", "lower": "odd"}
    (a, _, lower), (b, _, higher) = ask("grid", size=[2, 1], labels=labels)["hexes"]
    assert (a, b, lower - higher) == ("A1", "B1", 0.5)


@pytest.mark.parametrize("given", [{}, {"base64": "!"}, {"base64": "", "scenario": TABLE}])
def test_read_needs_one_file(given):
    assert service.status(ask("read", **given)) == 2


def test_a_charge_on_a_pointy_topped_map():
    text = changed(MAP, "0510, facing: 6", "J5, facing: 3", "0514, facing: 12", "J8, facing: 9")
    text += "map: {labels: {top: pointy, letters: rows, order: row-column, shifted: odd}}"
    answer = ask(
        "resolve", scenario=text, steps=["charge horse", "move j6", "target foot", "move J7/5"]
    )
    assert [answer["pieces"]["horse"][key] for key in ("at", "facing")] == [["J7"], 5]
    assert answer["ok"]
