"""A file that is not Unicode says which encoding it was read in."""

import pytest

from tests.files.helpers import TABLE, ask, changed, faults, noted


@pytest.mark.parametrize("command", ["resolve", "options", "check"])
@pytest.mark.parametrize(("name", "codec"), [("Légère", "cp1252"), ("胸甲騎兵", "cp932")])
def test_every_answer_names_a_detected_encoding(command, name, codec):
    content = changed(TABLE, "base: 40", f"name: {name}").encode(codec)
    assert noted(ask(command, scenario=content), "file.detected-encoding") == [{"encoding": codec}]
    assert ask("resolve", scenario=content)["names"]["knight"] == name


@pytest.mark.parametrize(
    ("name", "codec", "named"),
    [("騎士", "cp932", "cp932"), ("胸甲騎兵", "euc-jp", "euc-jp"), ("騎士", "utf-8", None)],
)
def test_unicode_and_a_named_encoding_have_no_note(name, codec, named):
    content = changed(TABLE, "base: 40", f"name: {name}").encode(codec)
    answer = ask("resolve", scenario=content, encoding=named)
    assert (answer["names"]["knight"], answer["notes"]) == (name, [])


def test_a_fault_names_the_encoding_that_may_be_its_cause():
    found = faults(changed(TABLE, "id: knight", "id: 騎士").encode("cp932"))
    assert [fault.code for fault in found] == ["file.bad-id", "file.detected-encoding"]


def test_a_search_names_a_detected_encoding():
    content = changed(TABLE, "base: 40", "name: Légère").encode("cp1252")
    answer = ask("threat", scenario=content, **{"for": "knight", "map-only": True})
    assert noted(answer, "file.detected-encoding") == [{"encoding": "cp1252"}]
