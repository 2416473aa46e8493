import pytest

import chargeline
from tests.bataille.positions import battle, harmless, skirmish, unit
from tests.effort import scaled

HORSE = unit("horse", "2010", 6, "cavalry")


def only(*units, play=(), **more):
    """The game, and what `horse` can do to `foot`."""
    game = chargeline.loads(battle(*units, **more)).play(*play)
    return game, next(one for one in game.options("horse") if one.target == "foot")


def unanswered(game, steps):
    game = game.play(*steps)
    while game.awaiting and game.awaiting.purpose in ("form", "react", "square"):
        game = game.play("pass")
    return game


def test_every_play_replays_to_contact_at_its_cost():
    played = 0
    for seed in range(scaled(40)):
        scenario = harmless(skirmish(seed, movement=(5, 12)))
        game = chargeline.loads(scenario)
        for option in game.options("horse"):
            assert game.explain(option.why, "ja") != game.explain(option.why)
            for route in filter(None, (option.details["route"], option.details["bonus-route"])):
                after = unanswered(game, route["play"])
                charge = after.resolve()["charges"][0]
                assert charge["target"] == option.target
                assert charge["mp-left"] == scenario["units"][0]["movement"] - route["mp"]
                assert charge["result"] or after.awaiting.purpose in ("stand", "retire", "retreat")
                for attack in after.moment.state.position.melees:
                    assert attack.bonus == route["bonus"]
                played += 1
    assert played


def test_a_play_that_draws_fire_replays_when_its_dice_are_rolled():
    square = unit("square", "0112", 12, formation="square", square_fire=1)
    horse = {**HORSE, "at": "0110", "morale": 0}
    game, option = only(horse, square, unit("foot", "0117", 12), map={"size": [1, 40]})
    assert option.play[1:3] == ("move 0111 0112", "move 0113 0114")
    assert option.details["route"]["firers"] == ["square"]
    assert game.play(*option.play, seed=1).resolve()["pieces"]["horse"]["at"] == ["0116"]


def test_of_equal_routes_it_takes_the_one_that_draws_no_fire():
    square = unit("square", "1913", 12, formation="square", square_fire=8)
    _, option = only(HORSE, square, unit("foot", "2218", 12))
    assert (option.details["mp"], option.details["route"]["firers"]) == (8, [])


def test_it_names_who_could_answer():
    riders = unit("riders", "2314", 10, "cavalry", side="russian")
    hidden = unit("hidden", "1713", 12)
    woods = {"hexes": {"woods": ["1811", "1812", "1813", "1814"]}}
    _, option = only(HORSE, riders, hidden, unit("foot", "2015", 12), map=woods)
    route = option.details["route"]
    assert route["hexes"] == ["2010", "2011", "2012", "2013", "2014"]
    assert (route["reactors"], route["squares"]) == (["riders"], ["foot"])


@pytest.mark.parametrize(
    ("at", "text"),
    [
        ("2030", "2 MP short: the cheapest route takes 19, and the charge has 17."),
        ("2040", "At least 12 MP short: it is 30 hexes away, and the charge has 17 MP."),
    ],
)
def test_it_says_how_far_short(at, text):
    game, option = only(HORSE, unit("foot", at, 12))
    assert game.explain(option.why) == text


def test_a_ring_of_woods_is_no_matter_of_mp():
    ring = ["2013", "2114", "2115", "2015", "1915", "1914"]
    _, option = only(HORSE, unit("foot", "2014", 12), map={"hexes": {"woods": ring}})
    assert option.why.code == "bataille.routes.no-way"


def test_a_charge_under_way_goes_on_from_where_it_is():
    _, option = only(HORSE, unit("foot", "2014", 12), play=["charge horse", "move 2011"])
    assert option.play == ("move 2012", "target foot", "move 2013")
    assert (option.details["mp"], option.details["bonus"]) == (2, True)


def test_an_enemy_passed_over_is_out_of_reach():
    steps = ["charge horse", "move 2011 2012", "pass target"]
    _, option = only(HORSE, unit("foot", "2014", 12), play=steps)
    assert (option.reachable, option.why.code) == (False, "bataille.routes.passed")


def test_a_unit_that_was_not_named_has_no_route():
    second = unit("second", "1010", 6, "cavalry")
    _, option = only(HORSE, second, unit("foot", "2014", 12), play=["declare second"])
    assert (option.legal, option.reachable) == (True, False)
    assert option.why.code == "bataille.declare.not-named"


def test_routes_are_written_in_the_maps_own_labels():
    labels = {"labels": {"top": "pointy", "letters": "rows", "order": "row-column"}}
    horse = {**HORSE, "at": "J10", "facing": 3}
    game, option = only(horse, unit("foot", "F12", 9), map=labels)
    assert unanswered(game, option.play).awaiting.purpose == "stand"


def test_another_square_fires_at_the_last_step_into_the_target_square():
    squares = [
        unit(id, at, 12, formation="square", square_fire=9)
        for id, at in (("foot", "2014"), ("other", "2113"))
    ]
    game = chargeline.loads(battle(unit("horse", "2010", 6, "cavalry"), *squares))
    option = game.options("horse")[0]
    assert option.details["route"]["firers"] == ["other"]
    assert game.play(*option.play).awaiting.about[0] == "other"
