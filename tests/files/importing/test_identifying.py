"""Telling what kind of file was dropped."""

from base64 import b64encode

import pytest

from tests.files.helpers import MAP, SAMPLES, TABLE, ask
from tests.files.importing.vassal_files import module, save, zipped


def identified(content, **more):
    data = content.encode() if isinstance(content, str) else content
    return ask("identify", base64=b64encode(data).decode(), **more)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (TABLE, "scenario"),
        (MAP.replace("}\n", "\n"), "scenario"),
        ("game: warmachine\nprofiles: {a: {spd: 6}}", "profiles"),
        ((SAMPLES / "wardice.json").read_bytes(), "profiles"),
        ((SAMPLES / "army.txt").read_bytes(), "list"),
        ("Mine || 7 Pikemen || 3 Scout", "list"),
        ("name\tarm\na\tcavalry", "units"),
        ((SAMPLES / "tables/merged-rows.xlsx").read_bytes(), "units"),
        ("extends: leipzig\ncharge-mp: 3", "chart"),
        (save(), "vassal-save"),
        (module(), "vassal-module"),
        (module(pictures=False), "vassal-module"),
        (zipped({"a": ""}), "unknown"),
        ("Dear Sam", "unknown"),
    ],
    ids=lambda value: "",
)
def test_kinds(content, kind):
    assert identified(content)["kind"] == kind


def test_the_preview_shows_what_an_encoding_changes():
    content = (SAMPLES / "tables/mac-roman.csv").read_bytes()
    assert identified(content)["encoding"] == "cp1252"
    assert identified(content, encoding="mac-roman")["preview"].startswith("1er Léger;")
