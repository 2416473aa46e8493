"""What each command prints and writes."""

import json
import signal
from contextlib import contextmanager
from fractions import Fraction

import pytest
from rich.cells import cell_len

import chargeline
from chargeline import service
from chargeline.cli import progress
from chargeline.text import examples, languages
from tests.files.helpers import SAMPLES

JACK = "quick warmachine --mat 7 --pow 17 --pow 14 --focus 2 --def 13 --arm 19 --boxes 30"
COLUMN = (
    "quick bataille --chart austerlitz --nation russian --formation column --morale 31"
    " --distance 4 --cavalry light"
)
ORDER_OF_BATTLE = "id,side,arm,at,facing,increments\nfoot,french,infantry,0510,6,8\n"


@pytest.mark.parametrize("name", examples.names())
def test_the_account_has_every_ruling_and_piece_and_fits(run, name):
    for lang in languages():
        answer = service.answer("resolve", {"scenario": examples.text(name), "lang": lang})
        done = run(f"resolve {name}.yaml --lang {lang}")
        unspaced = "".join(done.out.split())
        for ruling in answer["rulings"]:
            said = "".join(f"{ruling['rule'] or ''}{ruling['text']}".split())
            assert said in unspaced or ruling["data"].get("folded")
        assert all(f"\n  {piece} " in done.out for piece in answer["pieces"])
        assert all(step in done.out for step in answer["next"])
        assert done.status == 0 and done.width <= 80


def test_json_is_the_services_answer(run):
    text = examples.text("unit-charge")
    assert run("resolve - --json", typed=text.encode("utf-16")).json == service.answer(
        "resolve", {"scenario": text}
    )


def test_a_table_lines_up_in_japanese(run):
    text = examples.text("out-of-range").replace("captain", "隊長")
    rows = [
        row for row in run("resolve - --lang ja", typed=text).out.splitlines() if row[2:3] != " "
    ]
    rows = [row for row in rows if "turn blue" not in row]
    sides = [(row, side) for row in rows for side in (" 陣営", " 赤", " 青") if side in row]
    assert len(sides) == 3
    assert len({cell_len(row[: row.index(side)]) for row, side in sides}) == 1


@pytest.mark.parametrize("line", ["resolve -", "options -", "resolve - --json", "play -"])
def test_a_name_is_never_markup_or_a_control_code(run, monkeypatch, line):
    monkeypatch.setenv("FORCE_COLOR", "1")
    model = {"id": "a", "side": "red", "at": [5, 5], "spd": 6, "weapons": [{"id": "axe"}]}
    other = {"id": "b", "side": "blue", "at": [5, 9], "name": "[/b]:smile:\x1b]0;x\x07\x9b2J\u202e"}
    scenario = {"game": "warmachine", "models": [model, other], "play": ["charge a b"]}
    done = run(line, typed=json.dumps(scenario))
    assert done.status == 0 and "[/b]:smile:" in done.out
    assert not any(code in done.out for code in ("\x1b]", "\x07", "\x9b", "\u202e"))


def test_a_seeded_record_is_saved_and_replays(run, folder):
    text = examples.text("boost-or-buy").replace("5.5\n", "5.5\n  - attack bruiser beast fist\n")
    done = run("resolve - --seed ７ --save out.yaml --json", typed=text)
    assert done.json["play"][3].startswith("roll attack") and done.json["saved"] == ["out.yaml"]
    assert list(chargeline.load("out.yaml").record) == done.json["play"]
    assert run("resolve - --seed 7 --save -", typed=text).out == (folder / "out.yaml").read_text()


def test_a_refused_record_is_not_saved_over_its_file(run, folder):
    text = examples.text("out-of-range").replace("move direct", "move 270")
    (folder / "bad.yaml").write_text(text, "utf-8")
    assert run("resolve bad.yaml --save bad.yaml").status == 1
    assert (folder / "bad.yaml").read_text("utf-8") == text


def test_options_say_how_and_why_not(run):
    words = run("options narrow-gap.yaml --by raider").words
    assert "+ can charge guard-1" in words and "charge raider guard-1; move" in words
    assert "- cannot reach captain" in words and "0.12" in words


def test_odds_show_the_value_the_choices_and_a_chart(run, folder):
    answer = run("odds boost-or-buy.yaml --target beast --json").json
    done = run("odds boost-or-buy.yaml --target beast -o chart.svg")
    assert f"Chance to destroy the target: {answer['approx']:.1%}" in done.out
    assert all(f"{c['approx']:.1%} {c['step']}" in done.words for c in answer["choices"])
    assert sum("█" in line or "▏" in line for line in done.out.splitlines()) > 3
    assert "<svg" in (folder / "chart.svg").read_text("utf-8")


def test_ctrl_c_ends_a_search_in_bounds(run, monkeypatch):
    line = JACK.replace("--focus 2", "--focus 8 --defender-focus 3")
    exact = run(f"{line} --json").json
    handler = signal.getsignal(signal.SIGINT)

    @contextmanager
    def interrupted(call):
        with progress.watching(call) as watch:
            signal.raise_signal(signal.SIGINT)
            yield watch

    monkeypatch.setattr("chargeline.cli.commands.questions.watching", interrupted)
    done = run(f"{line} --json")
    assert (done.status, exact["exact"], done.json["exact"]) == (0, True, False)
    assert Fraction(done.json["low"]) <= Fraction(exact["value"]) <= Fraction(done.json["high"])
    assert "proven bounds" in run(line).words
    assert signal.getsignal(signal.SIGINT) is handler


@pytest.mark.parametrize("lang", languages())
def test_quick_lays_the_courses_side_by_side(run, lang):
    courses, done = (
        run(f"{COLUMN} --json --lang {lang}").json["courses"],
        run(f"{COLUMN} --lang {lang}"),
    )
    assert len(courses) >= 3 and done.width <= 80
    assert all(f"{c['label']['text']} {c['approx']:.1%}" in done.words for c in courses)


def test_quick_saves_a_position_with_the_same_odds(run):
    answer = run(f"{JACK} --save quick.yaml --json").json
    game = chargeline.load("quick.yaml")
    by, target = game.resolve()["pieces"]
    assert str(game.odds(by=by, target=target).value) == answer["value"]


def test_quick_takes_profiles_by_name(run, folder):
    (folder / "mine.yaml").write_text("profiles:\n  Big Beast: {def: 13, arm: 19, boxes: 30}\n")
    line = JACK.partition(" --def")[0] + " --profiles mine.yaml --json --defender"
    assert run(line, "big beast").json["value"] == run(f"{JACK} --json").json["value"]


@pytest.mark.parametrize(
    "line",
    [
        "plan assassination.yaml --target marshal --by bruiser --by duellist",
        "plan narrow-gap.yaml --by raider",
        "plan square-or-stand.yaml --by cuirassiers --effort 0.05",
        "threat narrow-gap.yaml --for guard-1",
        "threat square-or-stand.yaml --for musketeers --effort 0.05",
    ],
)
def test_plans_and_threats_show_their_steps_and_draw(run, folder, line):
    answer, done = run(f"{line} --json").json, run(f"{line} --lang ja -o answer.svg")
    first = (answer.get("plans") or answer["threats"])[0]
    assert done.status == 0 and done.width <= 80
    assert all(step in done.words for step in first["play"])
    assert "<svg" in (folder / "answer.svg").read_text("utf-8")


def test_a_threat_never_shows_a_lower_bound_or_a_map_as_if_it_were_the_chance(run):
    line = "threat the-whole-run.yaml --for marshal"
    assert "0 at least 49.7%" in run(line).words
    only_the_map = run(f"{line} --map-only").words
    assert only_the_map.startswith("marshal is not safe") and "Chance" not in only_the_map


def test_draw_writes_svg_and_png(run, folder):
    assert run("draw narrow-gap.yaml --by raider -o lanes.svg").status == 0
    assert run("draw narrow-gap.yaml --by raider").out == (folder / "lanes.svg").read_text("utf-8")
    assert run("draw narrow-gap.yaml -o table.PNG").status == 0
    assert (folder / "table.PNG").read_bytes().startswith(b"\x89PNG")


def test_check_lists_every_fault_with_its_line(run):
    text = examples.text("rough-terrain").replace("spd: 6", "spd: x, rules: [pathfindr]", 1)
    done = run("check -", typed=text)
    assert done.status == 2 and done.words.count("line 12") == 2
    assert "“pathfinder”" in done.words and "2 faults." in done.words


def test_check_says_how_an_answer_differs_from_expect(run):
    done = run(
        "check -", typed=examples.text("rough-terrain").replace("advanced: 7", "advanced: 9")
    )
    assert done.status == 1 and "advanced" in done.err


def test_check_prints_the_schema(run):
    assert run("check --schema").json == run("check --schema --json").json["schema"]


@pytest.mark.parametrize("table", ["units.csv", "units.tsv", "units.xlsx"])
def test_units_go_out_and_come_back(run, table):
    assert run(f"export units through-the-square.yaml -o {table}").status == 0
    assert run(f"import units {table} -o next.yaml").status == 0
    assert chargeline.load("next.yaml").resolve()["pieces"]["carabiniers"]["increments"] == 7


def test_pasted_cells_become_a_scenario_on_standard_output(run):
    text = run("import units -", typed=ORDER_OF_BATTLE).out
    assert chargeline.loads(text).resolve()["pieces"]["foot"]["at"] == ["0510"]


def test_wardice_and_a_list_become_a_game(run):
    done = run("import profiles -o army.yaml", str(SAMPLES / "wardice.json"))
    assert (done.status, done.out) == (0, "") and "grey-will" in done.err
    army = str(SAMPLES / "army.txt")
    assert run("import list --profiles army.yaml -o red.yaml", army).status == 0
    both = run("import list --profiles army.yaml --scenario red.yaml --lang ja", army)
    pieces = chargeline.loads(both.out).resolve()["pieces"].values()
    sides = [piece["side"] for piece in pieces]
    assert sides.count("red") == sides.count("blue") > 5 and "行目" in both.err


def test_an_import_names_the_file_that_is_at_fault(run, folder):
    (folder / "army.yaml").write_text("profiles:\n  mauler: {spd: fast}")
    [error] = run("import list - --profiles army.yaml --json", typed="Mauler").json["errors"]
    assert (error["file"], error["line"]) == ("army.yaml", 2)
    assert run("import profiles - --json", typed="Mauler").codes == ["import.not-profiles"]


def test_the_end_of_a_record_becomes_a_fresh_scenario(run, folder):
    assert run("export position out-of-range.yaml -o next.json").status == 0
    assert json.loads((folder / "next.json").read_text("utf-8"))["models"][0]["at"] == [12, 13]


def test_serve_and_site_get_their_flags(run, monkeypatch):
    calls = []
    monkeypatch.setattr("chargeline.web.server.serve", lambda *a, **k: calls.append((a, k)))
    monkeypatch.setattr(
        "chargeline.web.site.build", lambda *a: calls.append(tuple(map(str, a[:2])))
    )
    run("serve --port 0 --no-browser --cors http://localhost:1 --lang ja")
    assert run("site public --pyodide here --json").json == {"ok": True, "saved": ["public"]}
    flags = {
        "encoding": None,
        "port": 0,
        "browser": False,
        "lan": False,
        "cors": ["http://localhost:1"],
    }
    assert calls == [((None,), {**flags, "lang": "ja", "as_json": False}), ("public", "here")]


def test_a_threat_to_a_side_takes_its_japanese_name(run):
    line = "threat square-or-stand.yaml --for 連合軍 --effort 0.05 --lang ja"
    assert run(line).out.startswith("突撃されうる連合軍の部隊")


def test_a_straight_ride_of_many_steps_is_one_line_of_the_log(run, folder):
    steps = ["charge horse", "move 2011", "move 2012 2013", "move ahead 1", "move ahead 1"]
    horse = {"id": "horse", "side": "french", "arm": "cavalry", "at": "2010", "facing": 6}
    scenario = {"game": "bataille", "units": [{**horse, "movement": 12}], "play": steps}
    (folder / "ride.json").write_text(json.dumps(scenario))
    lines = [" ".join(line.split()) for line in run("resolve ride.json").out.splitlines()]
    ride = lines.index("3-5. move 2012 2013; move ahead 1 ×2")
    assert lines[ride + 1] == "B2.4 horse: 4 hexes to 2015, for 4 MP, leaving 12."
