"""Questions at the prompt."""

import pytest

import chargeline
from tests.cli.play.helpers import after


def test_a_hint_gives_the_odds_of_each_choice(play, run):
    file = after("charge horse", "move 2011 2012")
    odds = run(f"odds {file} --target foot --json").json
    words = play(file, "hint").words
    assert len(odds["choices"]) == 2
    for choice in odds["choices"]:
        assert f"{choice['approx']:.1%} {choice['step']}" in words


@pytest.mark.parametrize("steps", [["charge horse"], ["charge horse", "move 2011 2012 2013"]])
def test_a_hint_leaves_out_no_choice(play, steps):
    hint = play(after(*steps), "hint --effort 0.2").out.split("> ")[1]
    valued = [line.split("  ")[-1] for line in hint.splitlines() if line.startswith("  ")]
    assert set(chargeline.load("after.yaml").next_steps) <= set(valued)


def test_a_hint_after_a_rout_weighs_the_harm_of_pursuing(play):
    hint = play("rout-and-recall.yaml", "hint").out.split("> ")[1]
    assert "Expected harm" in hint and "pursue" in hint


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        ("odds raider guard-1", "odds --by raider --target guard-1"),
        ("確率 guard-1 損害 --by raider", "odds --by raider --target guard-1 --goal damage"),
        ("plan raider --charges-only", "plan --by raider --charges-only"),
        ("threat guard-1 --charges-only", "threat --for guard-1 --charges-only"),
        ("options raider", "options --by raider"),
    ],
)
def test_a_question_has_the_answer_of_its_command(play, run, typed, command):
    assert run(command, "narrow-gap.yaml").words in play("narrow-gap.yaml", typed).words


def test_asking_changes_nothing(play, folder):
    lines = ("help", "help standing", "rule", "rule square", "show", "show horse", "log", "log 1",
             "options", "map", "map foot", "counters", "review", "draw board.svg")  # fmt: skip
    done = play(f"{after('charge horse', 'move 2011')} --json", *lines)
    assert (done.json["refused"], done.json["saved"]) == ([], [])
    assert "Trying for square" in done.err and "Take back the last step" in done.err
    assert (folder / "board.svg").read_text("utf-8").startswith("<svg")
