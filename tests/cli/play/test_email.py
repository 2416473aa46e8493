"""By email, each player takes only his own steps."""

import random

import pytest

import chargeline
from chargeline import service
from chargeline.cli.play.session import Session, Settings
from chargeline.core.routes import Route
from tests.cli.play.helpers import DUEL, TO_CONTACT, after, record, refusals
from tests.effort import scaled

SENT = ("charge horse", "move 2011", "pass")


def test_a_game_goes_back_and_forth(play, run, folder):
    first = play("duel.yaml --as French", *SENT, "square foot")
    assert "It is the turn of russian. Send duel.1-french.yaml" in first.words
    assert record("duel.1-french.yaml") == [*SENT]
    play("duel.1-french.yaml --as russian", "square foot", "11 note mail 5", "move 2012")
    assert record("duel.2-russian.yaml")[3:] == ["square foot", "roll square 11 note mail 5"]
    checked = run("check duel.2-russian.yaml --continues duel.1-french.yaml")
    assert checked.status == 0 and "It adds 2 steps." in checked.words
    assert "5. roll square 11 note mail 5" in checked.words
    assert run("check duel.1-french.yaml --continues duel.2-russian.yaml").status == 1
    assert (
        "This reply continues duel.1-french.yaml" in play("duel.2-russian.yaml --as french").words
    )
    assert (folder / "duel.yaml").read_text() == DUEL


@pytest.mark.parametrize("reply", ["duel.2-russian.yaml", "duel.2-russian (1).yaml", "reply.yaml"])
def test_a_reply_that_moves_our_cavalry_is_refused(run, reply):
    after(*SENT, file="duel.1-french.yaml")
    after(*SENT, "pass square", "move 2012", file=reply)
    for line in ("check --continues duel.1-french.yaml --json", "play --as french --json"):
        done = run(line, reply, typed="pass\n")
        assert done.status == 1
        assert [one["code"] for one in done.json["differences"]] == ["check.not-theirs"]


def test_the_names_say_who_sent_a_reply_between_charges(run):
    after("standing horse react never", file="duel.1-french.yaml")
    after("standing horse react never", "charge horse", file="reply.yaml")
    assert run("check reply.yaml --continues duel.1-french.yaml").status == 1


class TestStandingOrders:
    ORDER = "standing foot square 3"

    def test_a_whole_charge_goes_in_one_file(self, play, run):
        play("duel.yaml --as russian", self.ORDER)
        route = "charge horse; 2011 2012 2013; target foot; 2014"
        done = play("duel.1-russian.yaml --as french --json", route, "11")
        assert "square foot" in done.json["play"] and not done.json["refused"]
        assert ["2014"] in [pose["at"] for pose in done.json["charges"][0]["path"]]
        assert record("duel.2-french.yaml") == done.json["play"]
        assert run("check duel.2-french.yaml --continues duel.1-russian.yaml").status == 0

    def test_a_hint_suggests_them(self, play):
        hint = play("duel.yaml --as russian", "hint").out
        (line,) = (line for line in hint.splitlines() if line.startswith("  standing foot"))
        assert play("duel.yaml --as russian --json", line).json["play"] == [line.strip()]

    def test_the_sender_cannot_change_them(self, play, run):
        after(self.ORDER, file="sent.yaml")
        theirs = "standing foot square never"
        assert refusals(play("sent.yaml --as french --json", theirs)) == ["step.not-yours"]
        after(self.ORDER, theirs, "charge horse", "move 2011 2012")
        assert run("check after.yaml --continues sent.yaml").status == 1


@pytest.mark.parametrize(
    "name", ["reaction-charge", "opportunity-charge", "rout-and-recall", "assassination"]
)
def test_a_whole_game_by_honest_replies(name):
    """Someone can always go on, and every reply passes its receiver's check."""
    for seed in range(scaled(1)):
        rng, game = random.Random(seed), chargeline.load(f"{name}.yaml")
        game = game.undo(len(game.record) - (name == "opportunity-charge"))
        for side in game.sides * 30:
            session = Session(game, Settings(seed, side=side))
            list(session.play_automatic())
            while not session.waits_for and session.offers and len(session.game.record) < 30:
                session.take(Route((rng.choice(session.offers).step,)))
                list(session.play_automatic())
            if session.game is not game:
                reply = {"scenario": session.game.dumps(), "continues": game.dumps()}
                assert service.answer("check", {**reply, "from": side})["ok"]
                game = session.game
        assert len(game.record) >= 30 or not (game.awaiting or game.next_steps)


def test_a_turn_left_half_done_is_not_for_sending(play):
    words = play("duel.yaml --as french", "charge horse").words
    assert "play duel.1-french.yaml --as french" in words and "Send" not in words


def test_a_chart_changed_in_the_post_is_found(play, run, folder):
    (folder / "inbox").mkdir()
    for place, bonus in ((folder, 5), (folder / "inbox", 9)):
        (place / "ours.yaml").write_text(f"extends: austerlitz\ncharge-mp: {bonus}")
        (place / "duel.yaml").write_text(DUEL.replace("austerlitz", "{file: ours.yaml}"))
    assert "needs too: ours.yaml" in play("duel.yaml --as french", *SENT).words
    done = run("check inbox/duel.yaml --continues duel.yaml")
    assert done.status == 1 and "“chart.charge-mp” was 5, and is now 9" in done.words


def test_a_route_stops_at_the_opponents_decision(play):
    done = play("duel.yaml --as french --json", "charge horse", "move 2011 2012")
    assert done.json["pieces"]["horse"]["at"] == ["2011"]
    assert "is not in the file: move 2012" in done.words


@pytest.mark.parametrize("theirs", ["square foot", "pass square"])
def test_the_opponents_answer_is_not_ours_to_give(play, theirs):
    done = play(f"{after(*TO_CONTACT[:2])} --as french --json", theirs)
    assert refusals(done) == ["step.not-yours"]


def test_the_opponents_model_is_not_ours_to_move(play):
    done = play("assassination.yaml --as blue --json", "charge duellist marshal")
    assert refusals(done) == ["step.not-yours"]
    assert ") charge duellist" not in done.err and ") charge marshal" in done.err


def test_the_melee_is_the_attackers_to_begin_and_a_seed_stops_at_the_defenders_roll(play):
    file = after(*TO_CONTACT, "roll 66")
    assert play(f"{file} --as russian --json", "melee").json["saved"] == []
    awaiting = play(f"{file} --as french --seed 1 --json", "melee").json["awaiting"]
    assert (awaiting["side"], awaiting["purpose"]) == ("russian", "fire")


def test_undo_stops_at_the_record_received(play):
    done = play("boost-or-buy.yaml --as red --json", "1", "undo", "undo")
    assert refusals(done) == ["cli.play.undo-received"]
    assert len(done.json["play"]) == 2


@pytest.mark.parametrize(("flags", "roll"), [("", ["r"]), ("--seed 3", [])])
def test_dice_that_we_rolled_stand(play, flags, roll):
    done = play(f"boost-or-buy.yaml --as red --json {flags}", "1", *roll, "undo")
    assert refusals(done) == ["cli.play.undo-rolled"]
    assert done.json["play"][3].startswith("roll attack")


def test_dice_that_were_mistyped_can_be_put_right(play):
    done = play("boost-or-buy.yaml --as red --json", "attack bruiser beast hammer", "66", "undo")
    assert (refusals(done), done.json["awaiting"]["kind"]) == ([], "roll")


def test_an_unknown_side(play):
    assert play("duel.yaml --as frnech --json").json["errors"][0]["data"]["guess"] == "french"


def test_reopening_the_file_received_gives_no_second_roll(play):
    line, attack = "boost-or-buy.yaml --as red --json", "attack bruiser beast hammer"
    assert not refusals(play(line, attack))
    (reply,) = play(line, attack, "r").json["saved"]
    again = play(line, attack, "r")
    assert refusals(again) == ["cli.play.rolled-already"] and reply in again.words
    assert not refusals(play(line, attack, "66"))
