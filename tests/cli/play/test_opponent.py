"""`play --against`."""

from chargeline.cli.progress import Watch
from tests.cli.play.helpers import DUEL, after, refusals

SKIRMISH = """
game: warmachine
profiles:
  man: {spd: 6, mat: 6, def: 12, arm: 14, weapons: [{id: axe, pow: 10}]}
models:
  - {id: a, side: red, at: [10, 10], profile: man}
  - {id: b, side: blue, at: [10, 16], profile: man}
"""
ROUTE = "charge horse; 2011 2012 2013; target foot; 2014"


def test_it_defends_says_why_and_the_route_goes_on(play):
    done = play("duel.yaml --against russian --seed 2 --json", ROUTE, "why")
    assert "square foot" in done.json["play"] and not refusals(done)
    assert "the chance to break foot is" in done.words and "Choices, best first" in done.words
    assert "play duel.played.yaml --against russian" in done.words


def test_it_charges_and_leaves_the_player_his_decisions_and_dice(play):
    done = play("duel.yaml --against french --effort 0.1 --json").json
    assert done["charges"][0]["by"] == ["horse"] and done["awaiting"]["side"] == "russian"
    done = play("duel.yaml --against french --effort 0.1 --json", "square foot").json
    assert (done["awaiting"]["side"], done["awaiting"]["kind"]) == ("russian", "roll")


def test_in_warmachine_it_waits_for_its_turn(play):
    file = after(scenario=SKIRMISH)
    assert play(f"{file} --against blue --json").json["play"] == []
    done = play(f"{file} --against blue --json", "turn blue").json
    assert done["charges"][0]["by"] == ["b"] and done["awaiting"] is None


def test_it_guesses_no_statistic(play):
    file = after("charge horse", "move 2011 2012", scenario=DUEL.replace(", morale: 31", ""))
    done = play(f"{file} --against russian --json")
    assert "morale" in done.words and "cannot decide" in done.words
    assert len(done.json["play"]) == 2
    done = play(f"{file} --against russian --json", "set foot morale 31")
    assert "russian" in done.json["actors"]


def test_ctrl_c_stops_it_before_it_plays_a_half_searched_step(play, monkeypatch):
    monkeypatch.setattr(Watch, "__call__", lambda watch, _: watch.interrupt(0, None))
    done = play("duel.yaml --against french --effort 0.9 --json", "quit")
    assert "Stopped. Type go" in done.words and done.json["saved"] == []


def test_a_review_names_the_worse_choice(play):
    file = after("charge horse", "move 2011 2012")
    words = play(file, "pass", "2013", "pass", "target foot", "2014", "pass", "review").words
    assert "Worse than “square foot” by" in words


def test_it_says_when_it_has_finished_and_whose_phase_it_is(play):
    done = play(f"{after(scenario=SKIRMISH)} --against red --seed 1")
    assert "red has no more attacks to make. Type turn" in done.words
    words = play("duel.yaml --against russian", *["next"] * 6).words
    assert "The charge phase of french. What next?" in words
    assert "The movement phase of russian. russian has no charge or melee" in words


def test_it_attacks_with_a_model_that_has_only_a_spell(play):
    caster = "type: warcaster, aat: 7, focus: 2, boxes: 9, weapons: [], profile: man"
    spell = "spells: [{id: bolt, cost: 2, range: 10, pow: 12}]"
    file = after(scenario=SKIRMISH.replace("10], profile: man", f"10], {caster}, {spell}"))
    assert "cast a bolt b" in play(f"{file} --against red --seed 1 --json").json["play"]
