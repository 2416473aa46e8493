"""Tables of La Bataille units, in and out, and a position written as a fresh scenario."""

import io
import zipfile
from base64 import b64decode

import openpyxl
import pytest

from chargeline import files, load, service
from tests.files.helpers import FORMAT_1, MAP, SAMPLES, TABLE, ask, changed, clean, noted

CSV = """\
name,side,arm,at,facing,formation,increments,melee,cavalry
Hussars,french,cavalry,0510,6,,4,7.5,
Line Foot,russian,infantry,1915 2014,11,line,6,14,
Marshal,french,leader,0510,,,,4,2
"""
ROWS = [line.split(",") for line in CSV.splitlines()]


def imported(content, **more):
    return ask("import", what="units", content=content, **more)


def workbook(*sheets, merge=None):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([float(c) if c.replace(".", "").isdigit() else c or None for c in row])
    if merge:
        sheet.merge_cells(merge)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def errors(answer):
    return [(error["code"], error["line"], error["path"]) for error in answer["errors"]]


def test_a_table_becomes_a_scenario():
    position = files.read_scenario(imported(CSV)["text"]).position
    assert [(u.id, u.at, u.melee) for u in position.units] == [
        ("hussars", ((5, 10),), 7.5),
        ("line-foot", ((19, 15), (20, 14)), 14),
    ]
    assert [(leader.name, leader.melee, leader.cavalry) for leader in position.leaders] == [
        ("Marshal", 4, 2)
    ]


@pytest.mark.parametrize(
    "content",
    [
        changed(CSV, ",", ";", "7.5", "7,5"),
        changed(CSV, "7.5", '"7,5"', "0510", "510", ",,4,", ",-,4.0,"),
        changed(CSV, ",", "\t", "\n", "\r\n").encode("utf-16"),
        changed(CSV, ",", " | ", "\nHussars", "\n--- | ---\nHussars"),
        "Order of battle, 1805\n\n"
        + changed(CSV, "\nLine", "\n,,,\nRussians\nLine")
        + "Total,,,,,,10,,",
        changed(
            CSV, "Marshal", CSV.split("\n")[0] + "\nMarshal", "name,", "Unit,", "arm,", "Type,"
        ),
        changed(CSV, "1915 2014", "1915/2014", "Hussars", '"Hussars" ', "0510,6", '="0510",６'),
        changed(
            CSV,
            *(CSV.split("\n")[0], "部隊,陣営,兵科,ＨＥＸ,向き,隊形,戦力,白兵戦力,騎兵ボーナス"),
            *("cavalry", "軽騎兵", "infantry", "歩兵", "line", "横隊", "leader", "指揮官"),
        ).encode("cp932"),
        workbook([["Notes"]], [["Order of battle"], [], *ROWS]),
    ],
    ids=range(9),
)
def test_tables_as_people_save_them(content):
    assert imported(content)["scenario"] == imported(CSV)["scenario"]


def test_a_merged_cell_holds_for_each_of_its_rows():
    rows = [
        ["name", "side", "arm", "order"],
        ["a", "x", "infantry", "routed"],
        ["b", "x", "infantry"],
    ]
    units = imported(workbook(rows, merge="D2:D3"))["scenario"]["units"]
    assert [unit["order"] for unit in units] == ["routed", "routed"]


def test_other_columns_are_kept_and_named():
    answer = imported("name,arm,Moral value,Corps\na,infantry,31,IV", side="french")
    assert answer["scenario"]["units"][0]["x-corps"] == "IV"
    assert noted(answer, "import.column-near")[0]["guess"] == "morale"


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("7.5,", "7,5,0", ("import.long-row", 2, None)),
        ("7.5", "12/8", ("import.slash", 2, "melee")),
        ("line,6", "lien,6", ("file.misspelt-value", 3, "formation")),
        ("11,line", "12,line", ("position.needs-vertex", 3, "facing")),
        ("Line Foot", '"Line Foot', ("file.quote", 3, None)),
        ("melee", "戦力", ("import.column-twice", 1, None)),
        ("name,side,arm", "a,b,c", ("import.no-header", None, None)),
    ],
)
def test_faults_name_their_row_and_column(old, new, error):
    assert errors(imported(changed(CSV, old, new))) == [error]


def test_several_sheets_are_not_guessed_between():
    content = workbook(ROWS, ROWS[:2])
    assert errors(imported(content))[0][0] == "import.which-sheet"
    assert len(imported(content, sheet="sheet2")["scenario"]["units"]) == 1


def test_a_formula_with_no_value_is_not_read_as_blank():
    content = workbook([ROWS[0], [*ROWS[1][:6], "=2+2"]])
    assert errors(imported(content))[0][0] == "import.uncalculated"


def test_a_workbook_that_unpacks_large_or_is_damaged_is_refused():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * (5 << 20))
    assert service.status(imported(out.getvalue())) == 3
    assert errors(imported(workbook(ROWS)[:-200]))[0][0] == "import.bad-zip"


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_the_state_is_carried_into_the_next_turn(kind):
    name = '=HYPERLINK("a")'
    text = changed(MAP, "id: foot", f"id: foot, name: '{name}', mods: {{fire: -2}}")
    answer = ask(
        "export", what="units", scenario=text, format=kind, steps=["damage foot 2", "remove horse"]
    )
    content = b64decode(answer["base64"]) if kind == "xlsx" else answer["text"]
    if kind == "xlsx":
        cell = openpyxl.load_workbook(io.BytesIO(content)).active["B3"]
        assert (cell.value, cell.data_type) == (name, "s")
    else:
        assert "'=HYPERLINK" in content
    [foot] = files.read_scenario(imported(content, scenario=text)["text"]).position.units
    assert (foot.name, foot.increments, foot.full, foot.mods.fire) == (name, 4, 6, -2)


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        (
            "warmachine",
            [
                "end",
                "set jack rules none",
                "set jack weapons.axe.pow 20",
                "set guard-2 mods.def 2",
                "damage jack 3",
                "roll 2",
            ],
        ),
        ("bataille", ["set guns melee 2.5", "damage uhlans 1"]),
    ],
)
def test_a_fresh_scenario_starts_where_the_record_ends(name, steps):
    path = FORMAT_1 / f"{name}.yaml"
    request = {"what": "position", "scenario": path.read_bytes(), "steps": steps}
    answer = service.answer("export", request, service.Caller(None, FORMAT_1))
    assert (
        ask("resolve", scenario=answer["text"])["pieces"]
        == load(path).play(*steps).resolve()["pieces"]
    )
    assert not {"play", "expect"} & answer["scenario"].keys()
    assert len(noted(answer, "export.unfinished")) == (name == "bataille")


def test_the_fallen_are_left_out_and_named():
    answer = ask("export", what="position", scenario=TABLE, steps=["remove guard"])
    assert [model["id"] for model in clean(answer["text"])["models"]] == ["knight"]
    assert noted(answer, "export.left-out") == [{"ids": ["guard"]}]


def test_a_scenario_is_saved_with_another_record_and_its_comments():
    text = f"# Mine\n{TABLE}play:\n  - activate knight\n  - end\n"
    answer = ask("export", what="scenario", scenario=text, record=["activate knight"])
    assert answer["text"] == text.removesuffix("  - end\n")


def test_a_dotted_hex_that_became_a_number_is_not_guessed():
    ground = {"game": "bataille", "active": "x", "map": {"labels": {"separator": "."}}}
    content = workbook([["name", "side", "arm", "at"], ["a", "x", "leader", "5.10"]])
    assert errors(imported(content, scenario=ground)) == [("file.hex-as-number", 2, "at")]
    answer = ask("read", scenario={**ground, "leaders": [{"id": "a", "side": "x", "at": 5.10}]})
    assert errors(answer) == [("file.hex-as-number", None, "leaders[0].at[0]")]


def test_a_table_as_a_japanese_club_keeps_it():
    table = """部隊,陣営,兵科,HEX,向き,移動力,状態
甲,フランス,重騎兵,101,6,14,疲労
乙,〃,槍騎兵,102,同上,14,潰走"""
    answer = ask("import", what="units", content=table)
    first, second = answer["scenario"]["units"]
    assert (first["readiness"], "order" in first, second["order"]) == ("tired", False, "routed")
    assert (second["side"], second["arm"], second["facing"]) == ("フランス", "cavalry", 6)
    codes = [note["code"] for note in answer["notes"]]
    assert codes[0] == "import.other-weight"
    assert errors(imported(changed(table, "移動力", "白兵戦力"))) == [
        ("import.no-lance", 3, "lance")
    ]


def test_a_blank_side_does_not_make_an_ally_an_enemy():
    table = "name,side,nation,arm\nA,coalition,russian,infantry\nB,,austrian,infantry"
    [error] = ask("import", what="units", content=table)["errors"]
    assert (error["line"], error["path"]) == (3, "side")


def sample(name, **more):
    return imported((SAMPLES / "tables" / name).read_bytes(), **more)


@pytest.mark.parametrize(
    ("name", "options", "names"),
    [
        ("windows-1252.csv", {}, ["Cœur de Lion", "1er Léger"]),
        ("euc-jp.csv", {"lang": "ja"}, ["胸甲騎兵", "近衛猟兵"]),
        ("mac-roman.csv", {"encoding": "mac-roman"}, ["1er Léger", "Jäger zu Fuß"]),
        ("merged-rows.xlsx", {}, ["A", "B"]),
        ("merged-columns.xlsx", {}, ["A", "B"]),
        ("line-break.xlsx", {}, ["1er Ligne", "B"]),
        ("far-empty-cell.xlsx", {}, ["A", "B"]),
        ("quoted-name.tsv", {}, ['"Die Hards" 57th']),
    ],
)
def test_awkward_files_give_their_names(name, options, names):
    assert [unit["name"] for unit in sample(name, **options)["scenario"]["units"]] == names


@pytest.mark.parametrize(
    ("name", "code", "cells"),
    [
        ("uncalculated.xlsx", "uncalculated", ["D2", "E3"]),
        ("name-as-date.xlsx", "date-cell", ["A3"]),
    ],
)
def test_a_cell_that_a_spreadsheet_spoilt_is_named(name, code, cells):
    found = [(error["code"], error["data"]["cell"]) for error in sample(name)["errors"]]
    assert found == [(f"import.{code}", cell) for cell in cells]


def test_the_japanese_terms_that_players_use():
    ground = (SAMPLES / "tables" / "japanese-terms-map.yaml").read_bytes()
    table = (SAMPLES / "tables" / "japanese-terms.csv").read_text("utf-8-sig")
    assert errors(imported(table, scenario=ground, lang="ja")) == [
        ("position.bent-line", 6, "at"),
        ("import.unrefereed-formation", 20, "formation"),
    ]
    answer = imported(changed(table, "2108", "2109", "行軍隊形", "縦隊"), scenario=ground)
    units = {unit["name"]: unit for unit in answer["scenario"]["units"]}
    assert (units["騎馬砲兵"]["arm"], units["騎馬砲兵"]["formation"]) == ("artillery", "limbered")
    assert units["軽砲兵中隊"]["formation"] == "unlimbered"
    [error] = imported("名前,兵科,陣営,隊形\n甲,歩兵,仏,散開隊型")["errors"]
    assert error["data"]["guess"] == "散開隊形"


@pytest.mark.parametrize("heading", ["Readines", "raediness", "Moral", "ｆａｓｉｎｇ", "白兵戦カ"])
def test_a_column_one_slip_from_a_known_one_is_an_error(heading):
    assert errors(imported(f"name,arm,side,{heading}\na,cavalry,b,6")) == [
        ("import.column-misspelt", 1, None)
    ]


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_a_table_comes_back_as_the_same_game(kind):
    names = [
        "-",
        "n/a",
        "〃",
        "a\u2028b",
        "a\nb",
        " a",
        "'-",
        "9-Jan",
        "#N/A",
        "=1",
        'a "b"',
        "Total",
    ]
    scenario = clean((SAMPLES / "tables" / "thirds.yaml").read_text("utf-8"))
    reserve = {"side": "french", "arm": "infantry", "fire": "2/3"}
    scenario["units"] += [{"id": f"u{i}", "name": name, **reserve} for i, name in enumerate(names)]
    answer = ask("export", what="units", scenario=scenario, format=kind)
    content = b64decode(answer["base64"]) if kind == "xlsx" else answer["text"]
    again = files.read_scenario(imported(content, scenario=scenario)["text"])
    assert again.position.units == files.read_scenario(scenario).position.units
    assert [(one["name"], one["fire"]) for one in again.data["units"][2:]] == [
        (name, "2/3") for name in names
    ]


def test_a_column_that_the_table_lacks_changes_nothing():
    text = changed(MAP, "facing: 6", "facing: 6, readiness: exhausted")
    [horse, _] = imported("id,arm,at\nhorse,cavalry,0611", scenario=text)["scenario"]["units"]
    assert (horse["at"], horse["readiness"], horse["melee"]) == (["0611"], "exhausted", 24)


def test_added_units_leave_the_record_and_comments_as_they_are():
    text = f"# Turn 3\n{MAP}play:\n  - damage foot 1  # a volley\n"
    answer = imported("id,side,arm\nguns,french,artillery", scenario=text)
    added = "  - {id: guns, side: french, arm: artillery}\nplay:"
    assert answer["text"] == changed(text, "play:", added)


def test_allies_are_not_made_sides_of_their_own():
    table = "name,nation,arm\nA,french,cavalry\nB,russian,infantry\nC,austrian,infantry"
    assert {path for _, _, path in errors(imported(table))} == {"side"}


def test_a_hex_on_a_row_of_its_own_is_not_passed_over():
    assert errors(imported(CSV + ",,,2015"))[0][:2] == ("file.missing-key", 5)


def test_a_row_with_no_name_is_told_of_its_name_and_not_of_an_id():
    [error] = ask("import", what="units", content="name,side,arm\n,french,cavalry")["errors"]
    assert (error["line"], error["data"]) == (2, {"key": "name"})
