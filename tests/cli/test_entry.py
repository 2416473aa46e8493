"""Help, usage errors, exit statuses, and the streams that answers go to."""

import json
import os
import subprocess
import sys

import pytest

from chargeline import loads, service
from chargeline.cli.layout import wrap
from tests.surface import commands


@pytest.mark.parametrize("path", [path for path, _ in commands()])
def test_every_command_has_help_in_both_languages(run, path):
    english, japanese = run(f"{path} --help"), run(f"{path} -h --lang ja")
    assert (english.status, japanese.status) == (0, 0)
    assert english.out.startswith(f"Usage: chargeline{path}")
    assert japanese.out.startswith(f"使い方：chargeline{path}")
    assert "--json" in english.out and "--lang" in japanese.out
    assert max(english.width, japanese.width) <= 80


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("", ["cli.usage.no-command"]),
        ("resolv", ["step.misspelt"]),
        ("quick", ["cli.usage.no-command"]),
        ("resolve", ["cli.usage.missing"]),
        ("check", ["cli.usage.missing"]),
        ("resolve unit-charge.yaml --sed 1", ["cli.usage.misspelt-flag"]),
        ("resolve unit-charge.yaml --xyzzy", ["cli.usage.unknown-flag"]),
        ("resolve unit-charge.yaml --seed", ["cli.usage.needs-value"]),
        ("resolve unit-charge.yaml --strict=yes", ["cli.usage.takes-no-value"]),
        ("resolve unit-charge.yaml --seed 1 --seed 2", ["cli.usage.twice"]),
        ("resolve unit-charge.yaml --lang fr", ["step.unknown"]),
        ("odds a b --seed x", ["cli.usage.extra", "step.not-a-number", "cli.usage.missing"]),
        ("odds unit-charge.yaml --target x --effort nan", ["step.not-a-number"]),
        ("odds unit-charge.yaml --target x --effort 0", ["request.bad-value"]),
        ("serve --port 70000", ["cli.usage.bad-port"]),
        ("draw unit-charge.yaml -o unit-charge.yaml", ["cli.usage.not-a-picture"]),
        ("export units unit-charge.yaml -o units.doc", ["cli.usage.not-a-table"]),
        ("resolve absent.yaml", ["file.not-found"]),
        ("resolve absent/unit-charge.yaml", ["cli.usage.is-example"]),
        ("resolve .", ["file.cannot-read"]),
    ],
)
def test_a_bad_call_is_status_2_in_json_and_in_words(run, line, codes):
    done = run(f"--json {line}")
    assert (done.status, done.codes, done.err) == (2, codes, "")
    if line:
        told = run(f"--lang=ja {line}")
        assert (told.status, told.out) == (2, "")
        assert not told.err.isascii()


def test_the_locale_picks_the_language_unless_a_flag_does(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert "ラフテレイン" in run("rule W4.6").out
    assert "Rough terrain" in run("rule W4.6 --lang EN").out


def test_a_refused_step_is_status_1_after_the_account_so_far(run, folder):
    text = (folder / "out-of-range.yaml").read_text("utf-8").replace("move direct", "move 270")
    done = run("resolve -", typed=text)
    assert done.status == 1
    assert "1. charge bruiser captain" in done.out
    assert "line 17, step 2: W4.2" in done.err


def test_endless_input_is_status_3(run):
    assert run("resolve - --json", typed=b"#" * (2 << 20)).status == 3


def test_our_own_fault_is_status_70_with_no_traceback(run, monkeypatch):
    monkeypatch.setattr(service, "answer", lambda *_: 1 / 0)
    done = run("rule W4.6 --json")
    assert (done.status, done.codes) == (70, ["cli.usage.our-fault"])
    assert done.json["errors"][0]["data"]["place"].startswith("cli/call.py:")
    assert "Traceback" not in run("rule W4.6").words


@pytest.mark.parametrize("line", ["rule", "rule --json", "examples unit-charge", "--help"])
def test_a_closed_pipe_is_no_error(start, line):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(line, stdout=writing)
    os.close(writing)
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_full_disk_is_named(start):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        process = start("rule", stdout=full)
    assert b"No space left" in process.stderr.read()
    assert process.wait() == 2


def test_ask_reads_flags_as_the_command_line_does(run, folder):
    asked = "odds --by bruiser --by duellist --target marshal"
    value = run(f"{asked} assassination.yaml --json").json["value"]
    text = loads((folder / "assassination.yaml").read_text("utf-8")).scenario.to_json()
    case = json.dumps({**text, "ask": asked, "expect": {"value": value}})
    assert run("check - --json", typed=case).json["expected"]


def test_a_terminal_that_is_not_utf_8(start):
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    assert b'Unknown rule "pathfindr"' in start("rule pathfindr", ascii_only).stderr.read()
    answer = json.loads(start("rule W4.6 --json --lang ja", ascii_only).stdout.read())
    assert answer["rules"][0]["title"] == "ラフテレイン"
    windows = start("rule W4.6 --lang ja", {"PYTHONIOENCODING": "cp932"})
    assert "ラフテレイン" in windows.stdout.read().decode("cp932")


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("--help", {"pydantic", "yaml", "rich.console", "prompt_toolkit", "fastapi"}),
        (
            "resolve unit-charge.yaml --json",
            {"rich", "prompt_toolkit", "fastapi", "openpyxl", "chargeline.bataille.referee"},
        ),
    ],
)
def test_a_command_imports_only_what_it_uses(line, unwanted):
    script = "import sys, chargeline.cli as c; c.run(sys.argv[1:]); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script, *line.split()], text=True)
    modules = set(printed.splitlines()[-1].split())
    assert "click" in modules
    assert modules & unwanted == set()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("res", ["resolve"]),
        ("quick b", ["bataille"]),
        ("quick warmachine --weapon", ["--weapon-master"]),
        ("rule B5", ["B5.1"]),
        ("examples narr", ["narrow-gap"]),
        ("odds narrow-gap.yaml --target cap", ["captain"]),
        ("plan narrow-gap.yaml --by raider,guard", ["raider,guard-1", "raider,guard-2"]),
    ],
)
def test_shell_completion(run, monkeypatch, typed, offered):
    monkeypatch.setenv("_CHARGELINE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"chargeline {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert run("").out.split() == [f"plain,{word}" for word in offered]


def test_the_completion_script_calls_back(run):
    assert "_CHARGELINE_COMPLETE=zsh_complete" in run("completion zsh").out
    assert run("completion cmd").status == 2


def test_japanese_wraps_by_cells_and_never_before_punctuation():
    assert wrap("方陣を試み、混乱した。W4.6 を参照", 10) == [
        "方陣を試",
        "み、混乱し",
        "た。W4.6",
        "を参照",
    ]
    assert wrap("x" * 25, 10) == ["x" * 10, "x" * 10, "x" * 5]
    assert wrap("ベース1.18インチ", 14) == ["ベース", "1.18インチ"]
    assert wrap("to 胸甲騎兵, at 2", 11) == ["to 胸甲騎", "兵, at 2"]


def test_a_missing_flag_is_named_as_it_is_typed(run):
    result = run("draw narrow-gap.yaml --target captain")
    assert (result.status, result.err.splitlines()[0]) == (2, "This command needs --by.")


@pytest.mark.parametrize(("typed", "meant"), [("--fury", "--focus"), ("--hp", "--boxes")])
def test_another_word_for_a_flag_gets_that_flag_as_its_suggestion(run, typed, meant):
    [error] = run(f"quick warmachine {typed} 3 --json").json["errors"]
    assert error["data"] == {"flag": typed, "guess": meant}
