"""Files as people type and save them read the same as a clean one, with either YAML parser."""

import json

import pytest
import yaml

from chargeline import files
from chargeline.files import tree
from tests.files.helpers import MAP, TABLE, changed, clean, places

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


@pytest.fixture(autouse=True, params=[tree.LOADER, yaml.BaseLoader])
def _parser(request, monkeypatch):
    monkeypatch.setattr(tree, "LOADER", request.param)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "euc_jp"]
)
def test_encodings(codec, newline):
    text = "title: 騎士のチャージ表\n" + TABLE
    assert clean(text.replace("\n", newline).encode(codec)) == clean(text)


@pytest.mark.parametrize(
    ("title", "codec"),
    [
        ("1er Légère", "cp1252"),
        ("Jäger’s day", "cp1252"),
        ("赤", "cp932"),
        ("配置", "cp932"),
        ("Ney’s", "cp1252"),
    ],
)
def test_each_language_has_its_encodings(title, codec):
    lang = "ja" if codec == "cp932" else "en"
    assert clean(f"title: {title}\n{TABLE}".encode(codec), lang=lang)["title"] == title


@pytest.mark.parametrize(
    "text",
    [
        changed(TABLE, "spd", "SPD", "warmachine", "Warmachine", "models", "Models"),
        changed(TABLE, "weapon-master", "Weapon Master", "[pathfinder]", "PATHFINDER"),
        changed(TABLE, "weapon-master", "weapon_master", "models", "モデル"),
        changed(TABLE, "40", "40mm", "spd: 6", 'spd: 6"', "damage: 2", "damage: +2"),
        changed(TABLE, "40", "４０ ㎜", "spd: 6", "spd: 6”", "[10, 16]", '[10", 16.0 in]'),
        changed(TABLE, "red", "“red”", "guard", "‘guard’", "sword", "＂sword＂"),
        changed(TABLE, "  ", "\t"),
        changed(TABLE, "    ", "\t", "  - ", "  -\t"),
        changed(TABLE, ": ", ":\t", ", ", ",\t", "\n", "\t\n"),
        changed(TABLE, "  ", "　"),
        changed(TABLE, " ", "\u00a0"),
        changed(TABLE, ": ", ":", ", ", ","),
        changed(TABLE, ": ", "：", ", ", "、"),
        changed(TABLE, "at: [10, 10]", "at: 10, 10", "mat: 6", "mat: 06\n    def:"),
        changed(TABLE, "[10, 10]", "(10, 10)", "[10, 16]", "[10 16]", "spd: 6", "spd: ６。０"),
        TABLE.translate(WIDE),
        f"```yaml\n{TABLE}```\n",
        f"---\n{TABLE}...\n---\n",
        TABLE + "＃ メモ\n\x1a",
        json.dumps(clean(TABLE), indent="\t"),
        "// Sent by a bot\n" + json.dumps(clean(TABLE), indent=1).replace("20", "20,"),
    ],
)
def test_warmachine_spellings(text):
    assert clean(text) == clean(TABLE)


@pytest.mark.parametrize(
    "text",
    [
        changed(MAP, "0510", "510", "0514", "[０５１４]"),
        changed(MAP, "cavalry", "騎兵", "infantry", "歩兵", "increments", "戦力", "facing", "向き"),
        changed(
            MAP, "bataille", "La Bataille", "austerlitz", "Austerlitz", "e: french", "e: French"
        ).replace("side: French", "side: french"),
        MAP.translate(WIDE),
    ],
)
def test_bataille_spellings(text):
    assert clean(text) == clean(MAP)


def test_nations_and_tags_reach_the_chart_in_its_spelling():
    text = changed(MAP, "russian", "ロシア, tags: [Old Guard, 擲弾兵, Légère]")
    foot = files.read_scenario(text).position.units[1]
    assert (foot.side, foot.nation) == ("ロシア", "russian")
    assert foot.tags == ("old-guard", "grenadier", "legere")


@pytest.mark.parametrize(
    "text", ["［例］騎兵：突撃、その１", "Charge: a test", "“Go” he said", "Who? Me", "007", "NO"]
)
def test_free_text_is_left_alone(text):
    assert clean(f"title: {text}\n{TABLE}")["title"] == text


@pytest.mark.parametrize("name", ["第１、第２連隊", "Who?", "［近衛］猟兵", "A　B"])
def test_a_name_in_braces_is_left_alone(name):
    text = changed(TABLE, "{id: guard, ", f"{{id: guard、name：{name}、")
    assert files.read_scenario(text).names == {"guard": name}


def test_a_block_of_text_is_left_alone():
    assert clean(f"note: |\n  a：b、“c”\n  # d:e\n{TABLE}")["note"] == "a：b、“c”\n# d:e\n"


def test_a_grid_survives_autocorrection():
    text = changed(TABLE, "boxes: 20", "grid: [x..L, …LL, ….MM, ．．Ｃ, .R, R]")
    assert clean(text)["models"][1]["grid"] == ["x..L", "...LL", "....MM", "..C", ".R", "R"]


@pytest.mark.parametrize(("typed", "read"), [("1½", 1.5), ('½"', 0.5), (".5", 0.5), ("1e1", 10)])
def test_numbers(typed, read):
    assert clean(changed(TABLE, "spd: 6", f"spd: {typed}"))["models"][0]["spd"] == read


@pytest.mark.parametrize("typed", ["nan", ".inf", "1_0", "0x10", "6²", "6cm", "6mm", "1:30", "٦"])
def test_what_only_looks_like_a_number_is_refused(typed):
    text = changed(TABLE, "spd: 6", f"spd: {typed}")
    assert places(text) == [("file.not-a-number", 7, "models[0].spd")]


def test_indentation_with_two_readings_is_refused():
    text = "game: warmachine\nx-a:\n  b:\n\tc: 1\n"
    assert places(text) == [("file.mixed-indentation", 4, None)]


def test_damaged_utf8_is_not_read_as_another_encoding():
    content = f"title: 騎士のチャージ\n{TABLE}".encode().replace(b"red", b"r\x81 d")
    assert places(content) == [("file.not-text", None, None)]
    assert places(content, encoding="utf-8") == [("file.encoding", 5, None)]
    assert places(content, encoding="utf-9") == [("file.unknown-encoding", None, None)]
