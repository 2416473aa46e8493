"""The prompt, fed from a pipe as a player would type."""

import os
import random
import signal

import pytest

import chargeline
from chargeline import service
from chargeline.cli.play.keyboard import completions
from chargeline.cli.play.sitting import Sitting
from chargeline.core.dice import seeded_dice
from tests.effort import scaled

DUEL = """\
# A comment to keep.
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6,
     increments: 8, movement: 12, melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12,
     increments: 6, fire: 6, square-fire: 8, melee: 14, morale: 31}
"""
TO_CONTACT = ("charge horse", "move 2011 2012 2013", "target foot", "move 2014", "pass square")


@pytest.fixture(autouse=True)
def duel(folder):
    (folder / "duel.yaml").write_text(DUEL)


@pytest.fixture
def play(run):
    return lambda line, *lines: run(f"play {line}", typed="".join(f"{one}\n" for one in lines))


def record(file):
    return list(chargeline.load(file).record)


def refusals(done):
    return [(one.get("refusal") or one["errors"][0])["code"] for one in done.json["refused"]]


def test_it_says_who_decides_and_numbers_the_choices(play):
    done = play("duel.yaml", "1", "2011 2012", "１", "４３")
    assert "[russian] Try for square? 1) square foot 2) pass" in done.words
    assert record("duel.played.yaml") == [
        "charge horse",
        "move 2011 2012",
        "square foot",
        "roll square 43",
    ]
    assert done.status == 0 and done.width <= 80


def test_it_speaks_japanese(play):
    assert "[russian] 方陣を試みますか?" in play("duel.yaml --lang ja", "1", "2011 2012").out


def test_a_bad_line_changes_nothing_and_the_game_goes_on(play):
    lines = ("chrage horse", "7", "roll", "charge foot", "charge hors", "undo", "charge horse")
    done = play("duel.yaml --json", *lines)
    assert done.json["play"] == ["charge horse"]
    assert [one["line"] for one in done.json["refused"]] == list(lines[:-1])
    assert "Did you mean “charge”?" in done.words


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("6 5", "roll stand 65"),
        ("roll stand 65 note dice server #12", "roll stand 65 note dice server #12"),
        ("65 note Ref 7", "roll stand 65 note Ref 7"),
    ],
)
def test_real_dice_with_a_note(play, typed, entry):
    play("duel.yaml", *TO_CONTACT, typed)
    assert record("duel.played.yaml")[-1] == entry


@pytest.mark.parametrize("typed", ["r", "roll", "roll stand", "ROLL note by the program"])
def test_it_rolls_for_the_player(play, monkeypatch, typed):
    faces = iter([5, 2])
    monkeypatch.setattr("secrets.randbelow", lambda _: next(faces))
    assert play("duel.yaml --json", *TO_CONTACT, typed).json["play"][-1].startswith("roll stand 63")


def test_a_seed_rolls_the_dice_of_resolve_and_undo_takes_them_back(play):
    dice = "".join(map(str, seeded_dice(7, 0, 2)))
    lines = ("charge horse", "move 2011", "square foot")
    assert play("duel.yaml --seed 7 --json", *lines).json["play"][3] == f"roll square {dice}"
    assert play("duel.yaml --seed 7 --json", *lines, "undo").json["play"] == list(lines[:2])


def test_undo_goes_back_into_the_files_record(play):
    play("out-of-range.yaml", "undo")
    assert record("out-of-range.played.yaml") == ["charge bruiser captain"]


def test_strict_lets_no_step_skip_the_other_side(play):
    done = play("duel.yaml --strict --json", "charge horse", "move 2011 2012")
    assert refusals(done) == ["step.not-yours-to-decline"]


def test_the_players_file_changes_only_on_save(play, folder):
    play("duel.yaml")
    assert not list(folder.glob("*.played*"))
    play("duel.yaml", "charge horse")
    assert (folder / "duel.yaml").read_text() == DUEL
    done = play("duel.yaml", "declare horse", "save", "charge horse")
    assert "An earlier game from this file is in duel.played.yaml" in done.words
    assert record("duel.yaml") == ["declare horse", "charge horse"]
    assert (folder / "duel.yaml").read_text().startswith("# A comment to keep.")
    assert [path.name for path in folder.glob("*.played*")] == ["duel.played.yaml"]
    play("duel.played.yaml", "move 2011")
    assert record("duel.played.yaml") == ["charge horse", "move 2011"]


def test_saving_over_another_file_must_be_asked_twice(play):
    play("duel.yaml", "charge horse", "save narrow-gap.yaml")
    assert chargeline.load("narrow-gap.yaml").game == "warmachine"
    play("duel.yaml", "charge horse", "save narrow-gap.yaml", "save narrow-gap.yaml")
    assert record("narrow-gap.yaml") == ["charge horse"]


def test_a_game_that_cannot_be_kept_is_printed(play, folder, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    done = play("duel.yaml", "charge horse", "move 2011")
    assert done.status == 2
    assert done.out.endswith("  - charge horse\n  - move 2011\n")


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_no_way_of_leaving_loses_a_step(start, name):
    process = start("play duel.yaml")
    process.stdin.write(b"charge horse\nmove 2011\n# waiting\n")
    process.stdin.flush()
    next(line for line in process.stdout if b"# waiting" in line)
    process.send_signal(getattr(signal, name))
    assert process.stderr.read() == b""
    assert record("duel.played.yaml") == ["charge horse", "move 2011"]


def test_a_hint_gives_the_odds_of_each_choice(play, run):
    play("duel.yaml", "charge horse", "move 2011 2012")
    odds = run("odds duel.played.yaml --target foot --json").json
    words = play("duel.played.yaml", "hint").words
    assert len(odds["choices"]) == 2
    for choice in odds["choices"]:
        assert f"{choice['approx']:.1%} {choice['step']}" in words
    assert (
        "attack bruiser beast hammer boost" in play("boost-or-buy.yaml", "hint").out.split("> ")[1]
    )


def test_a_hint_after_a_rout_weighs_the_harm_of_pursuing(play):
    hint = play("rout-and-recall.yaml", "hint").out.split("> ")[1]
    assert "Against recruits" in hint and "Expected harm" in hint and "pursue" in hint


def test_asking_changes_nothing(play, folder):
    lines = ("help", "rule", "rule square", "show", "log", "options", "hint", "draw board.svg")
    done = play("square-or-stand.yaml --json", *lines)
    assert (done.json["refused"], done.json["saved"]) == ([], [])
    assert "Trying for square" in done.err and "Take back the last step" in done.err
    assert (folder / "board.svg").read_text("utf-8").startswith("<svg")


def test_completion_finishes_the_last_word():
    def offers(before):
        return {(): ["charge", "check"], ("charge",): ["Horse", "foot"]}[tuple(before)]

    assert list(completions("cha", offers)) == [("charge", 3)]
    assert list(completions("CHARGE  h", offers)) == [("Horse", 1)]


class TestByEmail:
    def test_a_game_goes_back_and_forth(self, play, run, folder):
        first = play("duel.yaml --as French", "charge horse", "move 2011", "pass", "square foot")
        assert "It is the turn of russian. Send duel.1-french.yaml" in first.words
        assert record("duel.1-french.yaml") == ["charge horse", "move 2011", "pass"]
        play("duel.1-french.yaml --as russian", "square foot", "11 note mail 5", "move 2012")
        assert record("duel.2-russian.yaml")[3:] == ["square foot", "roll square 11 note mail 5"]
        checked = run("check duel.2-russian.yaml --continues duel.1-french.yaml")
        assert checked.status == 0 and "It adds 2 steps. 4. square foot" in checked.words
        assert "5. roll square 11 note mail 5" in checked.words
        assert run("check duel.1-french.yaml --continues duel.2-russian.yaml").status == 1
        assert (folder / "duel.yaml").read_text() == DUEL

    @pytest.mark.parametrize(
        "name", ["reaction-charge", "opportunity-charge", "rout-and-recall", "assassination"]
    )
    def test_a_whole_game_by_honest_replies(self, name):
        """Someone can always go on, and every reply passes its receiver's check."""
        for seed in range(scaled(1)):
            rng, game = random.Random(seed), chargeline.load(f"{name}.yaml")
            game = game.undo(len(game.record) - (name == "opportunity-charge"))
            sides = sorted({piece["side"] for piece in game.resolve()["pieces"].values()})
            for side in sides * 12:
                sitting = Sitting(game, seed, False, side)
                sitting.roll_on()
                while not sitting.opponent and sitting.choices and len(sitting.game.record) < 40:
                    sitting.take(rng.choice(sitting.choices))
                if sitting.game is not game:
                    reply = {"scenario": sitting.game.dumps(), "continues": game.dumps()}
                    assert service.answer("check", {**reply, "from": side})["ok"]
                    game = sitting.game
            assert len(game.record) >= 40 or not (game.awaiting or game.next_steps)

    def test_a_turn_left_half_done_is_not_for_sending(self, play):
        words = play("duel.yaml --as french", "charge horse").words
        assert "play duel.1-french.yaml --as french" in words and "Send" not in words

    def test_a_chart_changed_in_the_post_is_found(self, play, run, folder):
        (folder / "inbox").mkdir()
        for place, bonus in ((folder, 5), (folder / "inbox", 9)):
            (place / "ours.yaml").write_text(f"extends: austerlitz\ncharge-mp: {bonus}")
            (place / "duel.yaml").write_text(DUEL.replace("austerlitz", "{file: ours.yaml}"))
        sent = play("duel.yaml --as french", "charge horse", "move 2011", "pass")
        assert "needs too: ours.yaml" in sent.words
        done = run("check inbox/duel.yaml --continues duel.yaml")
        assert done.status == 1 and "“chart.charge-mp” was 5, and is now 9" in done.words

    def test_no_step_rides_past_the_opponents_decision(self, play):
        done = play("duel.yaml --as french --json", "charge horse", "move 2011 2012")
        assert refusals(done) == ["step.not-yours-to-decline"]

    @pytest.mark.parametrize("theirs", ["square foot", "pass square"])
    def test_the_opponents_answer_is_not_ours_to_give(self, play, theirs):
        play("duel.yaml --save near.yaml", "charge horse", "move 2011 2012 2013")
        done = play("near.yaml --as french --json", theirs)
        assert refusals(done) == ["step.not-yours"]

    def test_the_opponents_model_is_not_ours_to_move(self, play):
        done = play("assassination.yaml --as blue --json", "charge duellist marshal")
        assert refusals(done) == ["step.not-yours"]
        assert ") charge duellist" not in done.err and ") charge marshal" in done.err

    def test_the_melee_is_the_attackers_to_begin(self, play):
        play("duel.yaml --save due.yaml", *TO_CONTACT, "66")
        assert play("due.yaml --as russian --json", "melee").json["saved"] == []
        assert play("due.yaml --as french --json", "melee").json["play"][-1] == "melee"

    def test_a_seed_stops_at_the_opponents_roll(self, play):
        play("duel.yaml --save due.yaml", *TO_CONTACT, "66")
        awaiting = play("due.yaml --as french --seed 1 --json", "melee").json["awaiting"]
        assert (awaiting["side"], awaiting["purpose"]) == ("russian", "fire")

    def test_undo_stops_at_the_record_received(self, play):
        done = play("boost-or-buy.yaml --as red --json", "1", "undo", "undo")
        assert refusals(done) == ["cli.play.undo-received"]
        assert len(done.json["play"]) == 2

    def test_an_unknown_side(self, play):
        assert play("duel.yaml --as frnech --json").json["errors"][0]["data"]["guess"] == "french"
