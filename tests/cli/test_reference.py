"""The rule reference, its pages, and the examples."""

import re
import runpy
import shlex
from pathlib import Path

import pytest
import yaml
from rich.cells import cell_len

import chargeline
from chargeline import service
from chargeline.text import examples, languages, reference
from chargeline.text.catalogue import topic
from chargeline.warmachine.abilities.library import STANDARD

ROOT = Path(__file__).parents[2]


def ids(query):
    return [rule["id"] for rule in service.answer("rule", {"query": query})["rules"]]


@pytest.mark.parametrize("query", ["W4.6", "w4.6", "Ｗ４．６", " w4。6 "])
def test_an_id_in_any_case_or_width_is_that_rule_alone(query):
    assert ids(query) == ["W4.6"]


def test_a_section_a_game_and_everything():
    assert ids("b4") == ["B4.1", "B4.2", "B4.3", "B4.4", "B4.5", "B4.6"]
    assert ids("B2.1") == ["B2.1"]
    assert ids("warmachine") + ids("La Bataille") == ids("") == reference.ids()


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("square", "B3.5"),
        ("方陣", "B3.5"),
        ("Weapon Master", "W8.weapon-master"),
        ("ﾊﾟｽﾌｧｲﾝﾀﾞｰ", "W8.pathfinder"),
        ("bataille sight", "B0.7"),
        ("tough", "W8.tough"),
        ("チャージ方向", "W4.2"),
        ("ディスエンゲージ", "W6.7"),
        ("can I charge when engaged", "W3.4"),
        ("boost on charge", "W5.5"),
        # None of these is in the index.
        ("May an engaged model charge?", "W3.4"),
        ("does my warjack pay focus for charging", "W3.6"),
        ("what happens when a charge fails", "W5.2"),
        ("do forests block line of sight", "W2.4"),
        ("how many hexes does routed infantry retreat", "B4.1"),
        ("エンゲージしているモデルはチャージできますか", "W3.4"),
        ("騎兵は方陣を通過できますか", "B2.8"),
        ("騎兵突撃の条件", "B2.1"),
        ("騎兵突撃の手順", "B3.1"),
    ],
)
def test_words_find_the_rule_that_a_player_means(query, first):
    assert ids(query)[0] == first


@pytest.mark.parametrize("lang", languages())
def test_each_phrase_of_the_index_finds_its_rule(lang):
    for name, phrases in topic(lang, "rules.index").items():
        assert name in reference.find(phrases.split(";")[-1])[:2], name


def test_no_match_is_an_error_with_a_suggestion(run):
    assert run("rule pathfindr --json").json["errors"][0]["data"]["guess"] == "pathfinder"
    assert run("rule W4.9").status == 2


@pytest.mark.parametrize(
    ("name", "mark"),
    [("W1.3", "reading"), ("W4.6", "core"), ("W8.gang", "game"), ("B3.11", "game")],
)
def test_a_rule_is_shown_with_its_mark(run, name, mark):
    assert run(f"rule {name}").out.splitlines()[0].endswith(f"[{mark}]")


def test_every_special_rule_and_every_id_in_the_source_has_its_text():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    cited = set(re.findall(r'"([WB]\d\.[a-z\d-]+)"', source))
    assert len(cited) > 90
    assert (cited | {f"W8.{name}" for name in STANDARD.ids}) <= set(ids(""))


def test_the_languages_refer_to_the_same_rules_and_mark_the_same_paragraphs():
    def shape(name, lang):
        text, marks = reference.rule(name, lang).text, reference.marks(lang)
        begins = [re.split("[:：]", line)[0].lower() for line in text.splitlines()]
        marked = [[m for m in marks if marks[m]["title"] == begun] for begun in begins]
        return marked, set(re.findall(r"[WB]\d\.\d+", text))

    for name in reference.MARKS:
        assert all(shape(name, lang) == shape(name, "en") for lang in languages()), name
        assert shape(name, "en")[1] <= set(reference.MARKS)


@pytest.mark.parametrize("query", ["", "B3", "square", "W8", "B4.4"])
@pytest.mark.parametrize("lang", languages())
def test_rules_fit_the_terminal(run, query, lang):
    done = run(f"rule {query} --lang {lang}")
    assert done.status == 0 and done.width <= 80
    assert all(name in done.out for name in ids(query))


def test_the_pages_of_rules_are_current():
    pages = dict(runpy.run_path(str(ROOT / "docs" / "rules.py"))["pages"]())
    assert len(pages) == 2 * len(languages())
    for path, text in pages.items():
        assert path.read_text("utf-8") == text, "run: python docs/rules.py"


def test_every_example_is_listed():
    found = {path.stem for path in (ROOT / "examples").glob("*.yaml") if "." not in path.stem}
    assert found == set(examples.names()) and len(found) >= 12


@pytest.mark.parametrize("name", examples.names())
def test_an_example_gives_what_it_expects(run, name):
    assert run(f"check {name}.yaml --json").json["expected"] is True
    listed, written = (
        service.answer("examples", {"name": name}),
        yaml.safe_load(examples.text(name)),
    )
    assert (listed["title"], listed["game"]) == (written["title"], written["game"])


@pytest.mark.parametrize("name", examples.names())
def test_the_commands_that_an_example_suggests_work(run, name):
    lines = re.findall(r"^# +chargeline (.*)", examples.text(name), re.MULTILINE)
    assert lines
    for line in lines:
        done = run("", *shlex.split(line))
        # A line of steps stays whole, so that it can be pasted.
        prose = [one for one in done.out.splitlines() if not re.match(r" {6}[a-z].*; ", one)]
        assert done.status == 0 and max(map(cell_len, prose), default=0) <= 80, done.words


def test_the_first_example_leads_to_its_question():
    game = chargeline.load("square-or-stand.yaml").play("charge cuirassiers", "move 2011 2012")
    assert list(game.awaiting.choices) == ["square musketeers", "pass"]
    assert 0 < game.odds(target="musketeers", goal="break").value < 1


def test_examples_are_listed_and_printed(run):
    assert "方陣か踏み止まりか" in run("examples --lang ja").out
    assert run("examples Narrow-Gap.yaml").out == examples.text("narrow-gap")
    assert run("examples narow-gap --json").json["errors"][0]["data"]["guess"] == "narrow-gap"


def test_copying_examples_overwrites_nothing(run, folder):
    assert run("examples narrow-gap --copy mine/new").status == 0
    (folder / "mine/new/narrow-gap.yaml").write_text("my own work")
    answer = run("examples --copy mine/new --json").json
    assert answer["kept"] == [str(Path("mine/new/narrow-gap.yaml"))]
    assert len(answer["saved"]) == len(examples.names()) - 1
    assert (folder / "mine/new/narrow-gap.yaml").read_text() == "my own work"
    assert run("examples --copy narrow-gap.yaml --json").codes == ["cli.usage.no-folder"]


def test_every_command_in_the_manual_works(run):
    manual = (ROOT / "docs" / "commands.md").read_text("utf-8")
    lines = re.findall(r"^chargeline (.*)", manual, re.MULTILINE)
    assert len(lines) > 15
    suggested = "".join(map(examples.text, examples.names()))
    for line in (line for line in lines if f"chargeline {line}\n" not in suggested):
        done = run("", *shlex.split(line))
        assert done.status == 0, (line, done.words)
