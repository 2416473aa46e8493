"""A file whose bytes could be in two encodings says so."""

import pytest

from tests.files.helpers import TABLE, ask, changed, faults, noted


@pytest.mark.parametrize(("name", "codec"), [("騎士", "cp932"), ("胸甲騎兵", "euc-jp")])
def test_a_short_japanese_file_is_not_misread_in_silence(name, codec):
    content = changed(TABLE, "base: 40", f"name: {name}").encode(codec)
    doubts = noted(ask("resolve", scenario=content), "file.other-reading")
    assert (codec, name) in [(one["other"], one["instead"]) for one in doubts]
    assert ask("resolve", scenario=content, encoding=codec)["notes"] == []


def test_a_fault_names_the_encoding_that_may_be_its_cause():
    found = faults(changed(TABLE, "id: knight", "id: 騎士").encode("cp932"))
    assert [fault.code for fault in found] == ["file.bad-id", "file.other-reading"]


@pytest.mark.parametrize(
    ("name", "codec"), [("Légère", "cp1252"), ("胸甲騎兵", "cp932"), ("騎士", "utf-8")]
)
def test_a_file_with_one_reading_has_no_note(name, codec):
    content = changed(TABLE, "base: 40", f"name: {name}").encode(codec)
    answer = ask("resolve", scenario=content)
    assert (answer["names"]["knight"], answer["notes"]) == (name, [])
