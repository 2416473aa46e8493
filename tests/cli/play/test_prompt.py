"""Playing at the prompt: choices, dice, routes and undo."""

import pytest

from chargeline.cli.play.keyboard import completions
from chargeline.core.dice import seeded_dice
from tests.cli.play.helpers import NAMED, TO_CONTACT, after, record, refusals


def test_it_says_who_decides_and_numbers_the_choices(play):
    done = play("duel.yaml", "1", "2011", "2012", "１", "４３")
    assert "[russian] Try for square? 1) square foot 2) pass" in done.words
    assert record("duel.played.yaml")[3:5] == ["square foot", "roll square 43"]
    assert done.status == 0 and done.width <= 80


def test_it_speaks_japanese(play):
    assert "【ロシア】方陣を試みますか" in play("duel.yaml --lang ja", "1", "2011 2012").out


def test_a_bad_line_changes_nothing_and_the_game_goes_on(play):
    lines = ("chrage horse", "7", "roll", "charge foot", "charge hors", "undo",
             "charge horse; move 2030", "charge horse")  # fmt: skip
    done = play("duel.yaml --json", *lines)
    assert done.json["play"] == ["charge horse"]
    assert [one["line"] for one in done.json["refused"]] == list(lines[:-1])
    assert "Did you mean “charge”?" in done.words


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("6 5", "roll stand 65"),
        ("roll stand 65 note dice server; #12", "roll stand 65 note dice server; #12"),
        ("65 note Ref 7", "roll stand 65 note Ref 7"),
    ],
)
def test_real_dice_with_a_note(play, typed, entry):
    assert play(f"{after(*TO_CONTACT)} --json", typed).json["play"][-1] == entry


@pytest.mark.parametrize("typed", ["r", "roll", "roll stand", "ROLL note by the program", "ロール"])
def test_it_rolls_for_the_player(play, monkeypatch, typed):
    faces = iter([5, 2])
    monkeypatch.setattr("secrets.randbelow", lambda _: next(faces))
    assert play(f"{after(*TO_CONTACT)} --json", typed).json["play"][-1].startswith("roll stand 63")


def test_a_seed_rolls_the_dice_of_resolve_and_undo_takes_them_back(play):
    dice = "".join(map(str, seeded_dice(7, 0, 2)))
    lines = ("charge horse", "move 2011", "square foot")
    assert play("duel.yaml --seed 7 --json", *lines).json["play"][3] == f"roll square {dice}"
    assert play("duel.yaml --seed 7 --json", *lines, "undo").json["play"] == list(lines[:2])


def test_undo_goes_back_into_the_files_record(play):
    assert play(f"{after(*TO_CONTACT)} --json", "66", "undo 3").json["play"] == [*TO_CONTACT[:3]]


class TestARoute:
    ROUTE = "charge horse; 2011 2012 2013; target foot; 2014"

    @pytest.mark.parametrize("flags", ["", "--strict"])
    def test_it_waits_at_each_decision_of_the_other_side(self, play, flags):
        for answers, hex_ in enumerate(("2011", "2012", "2013", "2014")):
            done = play(f"duel.yaml --json {flags}", self.ROUTE, *["pass"] * answers).json
            assert (done["awaiting"]["side"], done["awaiting"]["purpose"]) == ("russian", "square")
            assert done["pieces"]["horse"]["at"] == [hex_]
        assert (done["pending"], done["refused"]) == (None, [])

    def test_it_goes_on_after_the_roll(self, play):
        done = play("duel.yaml --json", self.ROUTE, "square foot", "11").json
        assert done["pieces"]["foot"]["formation"] == "square"
        assert done["play"][-1] == "move 2014"

    def test_what_has_become_illegal_is_dropped_and_named(self, play):
        done = play("duel.yaml --json", "charge horse; 2011 2012", "set foot at 2012", "pass")
        assert "The rest of the route is dropped: move 2012" in done.words
        assert (done.json["pieces"]["horse"]["at"], done.json["pending"]) == (["2011"], None)

    def test_undo_brings_it_back(self, play):
        done = play("duel.yaml --json", self.ROUTE, "pass", "undo", "pass").json
        assert done["pieces"]["horse"]["at"] == ["2012"] and done["pending"]

    def test_one_step_declines_only_a_window_that_was_shown(self, play):
        lines = ("charge horse", "2011", "2012")
        assert play("duel.yaml --json", *lines).json["pieces"]["horse"]["at"] == ["2011"]
        again = play("duel.yaml --json", *lines, "2012").json
        assert (again["pieces"]["horse"]["at"], again["pending"]) == (["2012"], None)
        strictly = play("duel.yaml --json --strict", *lines, "2012")
        assert refusals(strictly) == ["step.not-yours-to-decline"]


def test_what_a_step_declines_is_told_before_that_step(play):
    told = play(after("charge horse", "move 2011", "move 2012"), "log").out.split("> log")[1]
    assert told.index("B3.5") < told.index("3. move 2012")


def test_a_small_map_shows_the_charger_its_enemy_and_the_next_hexes(play):
    scenario = NAMED.replace("2015", "2013") + "map: {hexes: {woods: [1811]}}\n"
    words = play(after("charge horse", "pass", scenario=scenario)).words
    for shown in ("[A6]", "[b12]", "2011+", "1811*", "* woods", "[A6] 1st Cuirassiers: 2010"):
        assert shown in words


def test_a_phase_ends_with_the_counters_to_move_or_flip(play):
    file = after(*TO_CONTACT, "roll 66", "damage foot 1", scenario=NAMED)
    words = play(file, "next", "counters").words
    assert words.count("Counters to move or flip: 1st Cuirassiers 2010 → 2014") == 2
    assert "プスコフ increments 6 → 5" in words
    assert "No counter has changed" in play(file, "next", "next", "counters").words


def test_completion_finishes_the_last_word():
    def offers(before):
        return {(): ["charge", "check"], ("charge",): ["Horse", "foot"]}[tuple(before)]

    assert list(completions("cha", offers)) == [("charge", 3)]
    assert list(completions("CHARGE  h", offers)) == [("Horse", 1)]
