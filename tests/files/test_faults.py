"""Every fault is reported at once, with its line, its path and its cause."""

# One case to a line reads best.
# ruff: noqa: E501

import json

import pytest

from chargeline import BadScenario, Refusal, TooLarge, files, load, loads
from tests.files.helpers import MAP, TABLE, ask, changed, clean, faults, places


def test_every_fault_at_once():
    text = changed(TABLE, "[pathfinder]", "[pathfindr]", "mat: 6", "matt: 6", "arm: 15", "arm: x")
    text += "  - {id: GUARD, side: blue, at: [30, 30]}\n  - {id: page, side: red, at: [10, 11]}\n"
    assert places(text) == [
        ("file.misspelt-key", 8, "models[0].matt"),
        ("file.misspelt-value", 9, "models[0].rules[0]"),
        ("file.not-a-number", 11, "models[1].arm"),
        ("position.repeated-id", 12, "models[2].id"),
        ("position.overlap", 13, "models[3].at"),
    ]
    found = faults(text, file="mine.yaml")
    assert [fault.data.get("guess") for fault in found[:2]] == ["mat", "pathfinder"]
    assert found[-1].data["ids"] == ["page", "knight"]
    assert {fault.file for fault in found} == {"mine.yaml"}


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("game: warmachine\n", "", "file.no-game", 1),
        ("warmachine", "warmachin", "file.misspelt-value", 1),
        ("game:", "format: 2\ngame:", "file.format", 1),
        ("spd: 6", "spd: 6\n    spd: 7", "file.repeated-key", 8),
        ("spd: 6", "spd: 6\n    SPD: 7", "file.said-twice", 8),
        ("spd: 6", "SPD: 6,5", "file.decimal-comma", 7),
        ("spd: 6", "spd: -1", "file.out-of-range", 7),
        ("spd: 6", "spd: [6]", "file.not-single", 7),
        ("spd: 6", "spd 6", "file.no-colon", 7),
        ("spd: 6", "spd: 6\x07", "file.character", 7),
        ("spd: 6", 'name: "Sir', "file.quote", 7),
        ("    spd: 6", "   spd: 6", "file.indentation", 7),
        ("    spd: 6", "     spd: 6", "file.stray-colon", 7),
        ("mat: 6", "mat: 6.5", "file.not-whole", 8),
        ("[10, 10]", "[10, 10", "file.bracket", 5),
        ("[10, 10]", "[10,5, 10]", "file.wrong-length", 5),
        ("[10, 10]", "[0.5, 10]", "position.off-table", 5),
        ("base: 40", "base: 32", "file.bad-base", 6),
        ("base: 40", "missing: base", "position.no-base", 3),
        ("id: knight", "id: Sir Kay", "file.bad-id", 3),
        ("id: knight", "id: Direct", "file.reserved-id", 3),
        ("    side: red\n", "", "file.missing-key", 3),
        ("base: 40", "unit: guard", "position.repeated-id", 6),
        ("base: 40", "specials: [{id: cut, weapon: swrd}]", "step.misspelt", 6),
        ("base: 40", "specials: [{id: Sword, weapon: sword}]", "position.repeated-weapon", 6),
        ("boxes: 20", "grid: [x, x, l, x, x, x]", "position.grid-full", 11),
        ("boxes: 20", "boxes: 20, grid: [., ., L, ., ., .]", "position.grid-and-boxes", 11),
        ("boxes: 20", "grid: [., ., 3, ., ., .]", "file.bad-column", 11),
        ("20}\n", "20}\n---\ngame: bataille\n", "file.several-documents", 13),
        ("20}\n", "20}\nplay:\n  - charge: knight guard\n", "file.step-colon", 13),
        ("20}\n", "20}\nterrain: [{id: wood, kind: forest}]", "position.one-shape", 12),
        (
            "20}\n",
            "20}\nterrain: [{id: wood, kind: forest, polygon: [[0, 0], [2, 2], [2, 0], [0, 2]]}]",
            "position.bad-polygon",
            12,
        ),
        (
            "20}\n",
            "20}\nterrain: [{id: wall, kind: obstacle, rect: {at: [10, 16], size: [4, 1]}}]",
            "position.overlap",
            11,
        ),
    ],
)
def test_warmachine_faults(old, new, code, line):
    assert [found[:2] for found in places(changed(TABLE, old, new))] == [(code, line)]


@pytest.mark.parametrize(
    ("old", "new", "code", "path"),
    [
        ("active: french", "active: frensh", "step.misspelt", "active"),
        ("austerlitz", "austerlits", "file.misspelt-value", "chart"),
        ("austerlitz", "{file: mine.yaml}", "file.no-folder", "chart.file"),
        ("austerlitz", "{recall: {row: {}}}", "file.misspelt-key", "chart.recall.row"),
        ("austerlitz", "{fire: {columns: {'1:1': [17]}}}", "file.bad-roll", "chart.fire.columns.1:1[0]"),
        ("austerlitz", "{melee: {rows: {11: AR}}}", "bataille.charts.row-length", "chart.melee.rows.11"),
        ("austerlitz", "{recall: {rows: {a: b}}}", "bataille.charts.no-entry", "chart.recall.rows.a"),
        ("0514", "4114", "position.off-map", "units[1].at[0]"),
        ("0514", "E14", "bataille.labels.not-a-hex", "units[1].at[0]"),
        ("0514", "0510", "position.enemy-hex", "units[1].at"),
        ("0514", "[0514, 0515]", "position.one-hex", "units[1].at"),
        ("facing: 12", "facing: 11", "position.needs-hexside", "units[1].facing"),
        ("facing: 12", "facing: 12, formation: line", "position.needs-vertex", "units[1].facing"),
        ("facing: 12, ", "", "file.missing-key", "units[1].facing"),
        ("0514, facing: 12", "[0514, 0515], facing: 11, formation: line", "position.bent-line", "units[1].at"),
        ("0514", "[0514, 0516], formation: skirmish", "position.scattered", "units[1].at"),
        ("facing: 6", "facing: 6, formation: square", "position.bad-formation", "units[0].formation"),
        ("facing: 6", "facing: 6, full: 7", "position.over-strength", "units[0].increments"),
        ("units:", "map: {hexes: {woods: [101], impassable: [101]}}\nunits:", "position.two-kinds", "map.hexes.impassable[0]"),
        ("units:", "map: {hexsides: {slope: [[101, 103]]}}\nunits:", "position.not-a-hexside", "map.hexsides.slope[0]"),
        ("units:", "leaders: [{id: horse, side: french}]\nunits:", "position.repeated-id", "leaders[0].id"),
    ],
)  # fmt: skip
def test_bataille_faults(old, new, code, path):
    assert [found[::2] for found in places(changed(MAP, old, new))] == [(code, path)]


@pytest.mark.parametrize(
    ("changes", "active"),
    [
        ((), "french"),
        (("units:", "phase: movement\nunits:"), "russian"),
        (("infantry", "cavalry", "units:", "play: [set horse morale 11, CHARGE Foot]\nunits:"), "russian"),
    ],
)  # fmt: skip
def test_the_active_side_may_be_evident(changes, active):
    assert clean(changed(MAP, "active: french\n", "", *changes))["active"] == active


def test_the_active_side_is_not_guessed():
    text = changed(MAP, "active: french\n", "", "infantry", "cavalry")
    assert places(text) == [("position.no-active", 1, "active")]


@pytest.mark.parametrize(
    ("old", "new", "notes"),
    [
        ("facing: 12", "order: routed", []),
        ("units:", "map: {hexes: {woods: [101], village: [101]}}\nunits:", []),
        ("units:", "map: {hexes: {impassable: [510]}}\nunits:", ["check.impassable"]),
        ("facing: 6", "facing: 6, order: disordered", ["check.disordered-cavalry"]),
        ("fire: 0", "nation: prussian, mods: {stand: 100}", []),
    ],
)
def test_what_misleads_no_ruling_is_read(old, new, notes):
    for command in ("check", "resolve"):
        assert [
            note["code"] for note in ask(command, scenario=changed(MAP, old, new))["notes"]
        ] == notes


def test_disordered_cavalry_is_refused_its_charge(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        changed(MAP, "facing: 6", "facing: 6, order: disordered") + "play: [charge horse]"
    )
    with pytest.raises(Refusal, match=r"mine\.yaml, line 7, step 1: B2\.1"):
        load(path)


def test_json_faults_have_lines():
    text = json.dumps(clean(TABLE), indent="\t").replace('"mat": 6', '"MAT": NaN')
    line = text[: text.index("MAT")].count("\n") + 1
    assert places(text) == [("file.not-a-number", line, "models[0].mat")]
    assert places('{"game": "bataille",\n"game": "warmachine"}') == [("file.repeated-key", 2, None)]


@pytest.mark.parametrize(
    ("content", "code"),
    [(b"", "file.empty"), (b"hello", "file.not-a-scenario"), (b"PK\x03\x04", "file.not-text")],
)
def test_what_is_no_scenario(content, code):
    assert [fault.code for fault in faults(content)] == [code]


def test_a_flood_of_faults_is_cut_short():
    found = faults(changed(TABLE, "[pathfinder]", "[" + "a, " * 5000 + "]"))
    assert (len(found), found[-1].code) == (101, "file.many-faults")


def test_extensions_are_kept_anywhere():
    text = changed(MAP, "austerlitz", "{recall: {x-page: 14, rows: {x-seen: true, french: 3}}}")
    data = clean(changed(text, "fire: 0", "mods: {x-why: [0510, 1.5, '2']}") + "x-club: Ōsaka")
    assert data["chart"]["recall"] == {"x-page": 14, "rows": {"x-seen": True, "french": 3}}
    assert data["units"][1]["mods"] == {"x-why": ["0510", 1.5, "2"]}
    assert data["x-club"] == "Ōsaka"


def test_a_missing_statistic_is_placed_when_it_is_needed():
    text = changed(TABLE, "    spd: 6\n", "")
    assert files.read_scenario(text).position.models[0].spd is None
    [error] = ask("resolve", scenario=text, steps=["charge knight guard", "move direct"])["errors"]
    assert (error["line"], error["path"]) == (3, "models[0].spd")


def test_a_bad_step_has_its_line():
    with pytest.raises(BadScenario) as raised:
        loads(TABLE + "play:\n  -\n  - charge knight guard\n  - move sideways\n")
    assert [(fault.line, fault.path) for fault in raised.value.faults] == [(15, "play[2]")]


def polygons(count, corners):
    outline = [[i, i * i] for i in range(corners)]
    return [{"id": f"t{i}", "kind": "rough", "polygon": outline[:]} for i in range(count)]


def one_model(**fields):
    return {"models": [{"id": "a", "side": "red", "at": [9, 9], **fields}]}


@pytest.mark.parametrize(
    ("limit", "most", "make"),
    [
        ("pieces", 500, lambda n: {"models": [{"id": i, "side": "a"} for i in range(n)]}),
        ("terrain", 200, lambda n: {"terrain": polygons(n, 3)}),
        ("vertices", 200, lambda n: {"terrain": [{"id": "t", "kind": "rough", "polygon": [[i, i * i / 10] for i in range(n)]}]}),
        ("all-vertices", 100, lambda n: {"terrain": polygons(n, 50)}),
        ("table", 240, lambda n: {"table": [48, n]}),
        ("points", 30, lambda n: one_model(tokens=n)),
        ("weapons", 12, lambda n: one_model(weapons=[{"id": "a"}, {"id": "b", "count": n - 1}])),
        ("boxes", 300, lambda n: one_model(boxes=n)),
        ("boxes", 300, lambda n: one_model(grid=[*"....." , "." * (n - 5)])),
        ("spd", 30, lambda n: one_model(spd=n)),
        ("steps", 10_000, lambda n: {"play": ["end"] * n}),
        ("step-length", 1000, lambda n: {"play": ["a" * n]}),
        ("depth", 32, lambda n: {"x-a": json.loads("[" * (n - 1) + "]" * (n - 1))}),
        ("map", 99, lambda n: {"game": "bataille", "map": {"size": [n, 9]}}),
        ("movement", 60, lambda n: {"game": "bataille", "profiles": {"a": {"movement": n}}}),
    ],
)  # fmt: skip
def test_limits(limit, most, make):
    assert clean({"game": "warmachine", **make(most)})
    past = {"game": "warmachine", **make(most + 1)}
    for source in (past, json.dumps(past), "# As YAML\n" + json.dumps(past)):
        with pytest.raises(TooLarge) as raised:
            files.read_scenario(source)
        assert raised.value.faults[0].data["limit"] == limit


@pytest.mark.parametrize(
    "source",
    [
        TABLE + "x-a: &a [1]\nx-b: *a",
        TABLE + "x-a: !!python/name:os.getcwd",
        TABLE + "#" * (1 << 20),
        "[" * 100_000,
        {"game": "warmachine", "x-a": [[["a" * 100] * 100] * 100] * 100},
        {
            "game": "warmachine",
            "profiles": {"p": {"unmodelled": ["a" * 100] * 100}},
            "models": [{"id": i, "side": "a", "profile": "p"} for i in range(500)],
        },
    ],
    ids=["alias", "tag", "bytes", "depth", "shared lists", "shared profile"],
)
def test_what_could_explode_is_past_a_limit(source):
    with pytest.raises(TooLarge):
        files.read_scenario(source)


def test_a_third_side_that_misspells_another_is_an_error():
    more = TABLE + "  - {id: b, side: blue}\n  - {id: c, side: bleu}\n"
    [fault] = faults(more)
    assert (fault.line, fault.data["guess"]) == (13, "blue")
    assert len(clean(changed(more, "bleu", "green"))["models"]) == 4
