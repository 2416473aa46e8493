"""A typo is an error where it matters, and a default that decides an answer is named in it."""

import pytest

import chargeline
from chargeline import service
from tests.bataille.positions import battle, unit

HORSE = unit("horse", "2010", 6, "cavalry")
ROUTE = {"by": "horse", "target": "foot", "route": "2011"}


def duel(chart="leipzig", more=None, **fields):
    foot = unit("foot", "2012", 12, **{"nation": "french", **fields})
    return battle(HORSE, foot, chart=chart, **more or {})


def notes(scenario):
    game = chargeline.loads(scenario)
    return " ".join(game.explain(note) for note in game.odds(**ROUTE).notes)


@pytest.mark.parametrize(
    ("scenario", "guess"),
    [
        (duel(tags=["old-gaurd"]), "old-guard"),
        (duel(nation="rusian"), "russian"),
        (duel(nation="saxon", more={"allies": ["saxn"]}), "saxon"),
    ],
)
def test_a_slip_opens_is_named_and_stops_the_answers_that_need_it(scenario, guess):
    game = chargeline.loads(scenario)
    assert game.resolve()["notes"][0]["data"]["guess"] == guess
    assert service.answer("check", {"scenario": scenario})["errors"][0]["data"]["guess"] == guess
    with pytest.raises(chargeline.BadScenario, match=guess):
        game.odds(**ROUTE)
    with pytest.raises(chargeline.BadScenario, match=guess):
        game.play("charge horse", "square foot", "roll 11")


def test_a_set_step_mends_a_slip_and_cannot_make_one():
    game = chargeline.loads(duel(tags=["old-gaurd"]))
    right = chargeline.loads(duel(tags=["old-guard"])).odds(**ROUTE).value
    assert game.play("set foot tags old-guard").odds(**ROUTE).value == right
    with pytest.raises(chargeline.BadScenario, match="young-guard"):
        game.play("set foot tags young-gard")


def test_a_reversed_cell_is_named_by_its_path():
    chart = {"extends": "leipzig", "square": {"rows": {"french": {"column": {"2": [65, 62]}}}}}
    errors = service.answer("check", {"scenario": duel(chart)})["errors"]
    assert [error["path"] for error in errors] == ["chart.square.rows.french.column.2"]
    with pytest.raises(chargeline.BadScenario, match="65 and then 62"):
        notes(duel(chart))


@pytest.mark.parametrize(
    ("scenario", "said"),
    [
        (duel(tags=["guard"]), "nothing with: guard. These tags would count: marine, old-guard"),
        (duel(morale=29), "no roll of two dice reads 29. It passes on 31"),
        (duel("series", order="disordered"), "has no modifiers for standing"),
        (duel(more={"map": {"hexsides": {"stream": [["2010", "2011"]]}}}), "assumed to add 2 MP"),
        (duel(more={"leaders": [{"id": "ney", "side": "russian", "at": "2012"}]}), "for ney, so"),
        (duel("quatre-bras", nation="british"), "its row for other nations serves foot"),
    ],
)
def test_the_answer_says_it(scenario, said):
    assert said in notes(scenario)


def test_a_plain_file_has_no_notes():
    assert notes(duel()) == ""


def test_typed_figures_are_not_called_transcribed_and_none_takes_a_cell_out():
    rows = {"french": {"column": {"2": [41, 62], "1": "none"}}}
    game = chargeline.loads(duel({"extends": "leipzig", "square": {"rows": rows}}))
    tried = game.play("charge horse", "square foot", "roll 11").rulings
    assert [one.data["confidence"] for one in tried if "forms" in one.data] == [None]
    with pytest.raises(chargeline.BadScenario, match="French infantry in column at 1 hex"):
        game.odds(**ROUTE)
