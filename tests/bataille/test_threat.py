"""Who can charge a unit, and the orders that serve it best."""

from fractions import Fraction

import pytest

import chargeline
from tests.bataille.positions import battle, unit

HORSE = unit("horse", "2010", 6, "cavalry")


def test_threat_names_the_cavalry_its_sides_and_its_odds():
    far = unit("far", "0101", 12, "cavalry")
    tired = unit("tired", "2410", 6, "cavalry", readiness="tired")
    game = chargeline.loads(battle(HORSE, far, tired, unit("foot", "2025", 12)))
    (threat,) = game.threat("foot", effort=0.2).threats
    assert (threat.by, threat.details["sides"]) == ("horse", ["front", "flank"])
    odds = game.odds(by="horse", target="foot", route=threat.details["route"])
    assert Fraction(threat.details["value"]) == odds.value
    assert game.play(*threat.play).awaiting.purpose == "square"


def test_threat_looks_ahead_to_the_enemys_own_phase():
    game = chargeline.loads(battle(HORSE, unit("foot", "2014", 12), active="russian"))
    (threat,) = game.threat("foot", effort=0.2).threats
    assert threat.details["now"] is False


def test_opportunity_hexes_are_those_where_the_referee_opens_the_window():
    tired = {**HORSE, "readiness": "tired"}
    woods = {"hexes": {"woods": ["2011", "2211"]}}
    setting = {"active": "russian", "phase": "movement", "map": woods}
    game = chargeline.loads(battle(tired, unit("foot", "2012", 12), **setting))
    listed = {entry["hex"] for entry in game.threat("foot", effort=0.1).details["opportunity"]}
    opened = set()
    for column in range(17, 24):
        for row in range(8, 14):
            if (column, row) != (20, 10) and (column, row + 1) != (20, 10):
                walker = unit("foot", f"{column}{row + 1:02d}", 12)
                marched = chargeline.loads(battle(tired, walker, **setting))
                if marched.play(f"march foot {column}{row:02d}").awaiting:
                    opened.add(f"{column}{row:02d}")
    assert listed == opened != set()


def test_threat_names_the_cavalry_that_it_had_no_time_for():
    second = unit("second", "1008", 6, "cavalry")
    game = chargeline.loads(battle(HORSE, second, unit("foot", "2014", 12)))
    answer = game.threat("foot", effort=0.0001)
    assert [threat.by for threat in answer.threats] == ["horse"]
    assert answer.details["unexamined"] == ["second"]


@pytest.mark.parametrize(("melee", "morale", "answer"), [(2, 45, "always"), (90, 11, "never")])
def test_an_order_for_opportunity_charges_follows_their_odds(melee, morale, answer):
    foot = unit("foot", "1015", 12, melee=melee, morale=morale, movement=6)
    horse = unit("horse", "1010", 6, "cavalry")
    (order,) = chargeline.loads(battle(horse, foot)).threat("french").details["opportunity-orders"]
    assert order.step == f"standing horse opportunity {answer}"
    marching = battle(horse, foot, phase="movement", active="russian")
    game = chargeline.loads(marching).play("march foot 1014 1013 1012")
    assert order.charges[0].value == game.odds(by="horse", target="foot", goal="trade").value


def test_a_threat_in_the_next_game_turn_meets_a_reaction_that_has_come_back():
    def chance(reacted):
        theirs = unit("uhlans", "0108", 12, "cavalry", side="russian", reacted=reacted)
        scenario = battle(unit("horse", "0101", 6, "cavalry"), theirs, map={"size": [1, 30]})
        game = chargeline.loads({**scenario, "active": "russian"})
        return game.threat("uhlans").threats[0].details["value"]

    assert chance(True) == chance(False)


def test_a_threat_counts_the_cavalry_together_and_ranks_the_orders():
    horse = unit("a", "0101", 6, "cavalry"), unit("b", "0102", 6, "cavalry")
    game = chargeline.loads(battle(*horse, unit("foot", "0108", 12), map={"size": [1, 30]}))
    answer = game.threat("foot")
    assert answer.details["together"].low >= answer.threats[0].details["low"]
    best, *others = answer.details["orders"]
    assert len(others) == 4
    assert game.play(best.step).threat("foot").threats[0].details["value"] == best.value
    assert best.value < others[-1].value


@pytest.mark.parametrize(("hexes", "recovers"), [(0, True), (6, True), (7, False)])
def test_tired_cavalry_is_a_threat_if_it_will_have_recovered(hexes, recovers):
    tired = {**HORSE, "readiness": "tired"}
    game = chargeline.loads(battle(tired, unit("foot", "2022", 12), phase="movement"))
    game = game.play(*(f"march horse 20{11 + row}" for row in range(hexes)))
    assert bool(game.threat("foot", effort=0.1).threats) == recovers
    assert (game.play(*["next"] * 4).pieces["horse"]["readiness"] == "fresh") == recovers


@pytest.mark.parametrize("effort", [0.05, 0.2, 0.4])
def test_an_order_is_called_the_best_only_if_no_other_can_be_better(effort):
    hussars = unit("hussars", "1410", 6, "cavalry", movement=14, melee=12)
    foot = unit("foot", "2015", 12, fire=6, square_fire=8), unit("other", "1414", 12)
    answer = chargeline.loads(battle(HORSE, hussars, *foot)).threat("foot", effort=effort)
    best, *others = answer.details["orders"]
    is_called_best = "bataille.threat.order" in [note.code for note in answer.notes]
    assert is_called_best == all(best.high <= other.low for other in others)
    assert best.step == "standing foot square 4"


def test_an_order_cut_short_does_not_lead_by_its_lower_bound():
    def piece(name, at, facing, arm="infantry", **fields):
        return {"id": name, "side": "russian", "arm": arm, "at": at, "facing": facing, **fields}

    def strength(increments, melee, morale, fire=0, square_fire=0):
        shots = {"fire": fire, "square-fire": square_fire}
        return {"increments": increments, "melee": melee, "morale": morale, **shots}

    units = [
        piece("horse", "1206", 6, "cavalry", side="french", movement=13, **strength(7, 28, 26)),
        piece("foot", "1211", 1, formation="line", **strength(9, 15, 24, 12, 7)),
        piece("reactor", "1209", 10, "cavalry", movement=14, **strength(9, 18, 33)),
        piece("column", "1312", 10, **strength(6, 18, 24, 9, 8)),
        piece("square", "1408", 12, formation="square", **strength(2, 13, 31, 8, 10)),
    ]
    ground = {"size": [30, 17], "hexes": {"impassable": ["1510", "1212", "1114"]}}
    orders = chargeline.loads(battle(*units, map=ground)).threat("foot").details["orders"]
    # A square at 1 hex has the lowest lower bound here, and is in truth far worse: 65% to 46%.
    assert min(orders, key=lambda order: order.low).step == "standing foot square 1"
    assert orders[0].step == "standing foot square 4"
