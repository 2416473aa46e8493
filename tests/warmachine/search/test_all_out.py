"""What an all-out plan or threat finds, on tables where the right answer can be worked out."""

from dataclasses import replace
from fractions import Fraction

import pytest

import chargeline
from chargeline.core.answers import Question
from chargeline.core.budget import Budget
from chargeline.core.data import plain
from chargeline.core.errors import BadScenario
from chargeline.text import Translator
from chargeline.warmachine.position import Aura, Gun, Mods, Position, Spell, Weapon
from chargeline.warmachine.search.odds import odds
from chargeline.warmachine.search.plan import plan
from chargeline.warmachine.search.plan.openings import openings
from chargeline.warmachine.search.reach.zones import WAYS
from chargeline.warmachine.search.threat import threat
from chargeline.warmachine.start import start
from tests.warmachine.skirmishes import fighter
from tests.warmachine.tables import block

AXES = (Weapon("axe", pow=17, count=2),)
JACK = fighter(
    "jack", "red", (20, 10), type="warjack", base=50, mat=7, focus=3, boxes=30, weapons=AXES
)
CASTER = fighter(
    "caster", "blue", (20, 19), type="warcaster", defense=15, arm=16, boxes=16, weapons=()
)
THRALL = fighter("thrall", "blue", (20, 14), defense=12, arm=12, weapons=())
HOUSES = [
    block("west", "obstruction", 16.5, 16, 4, 3),
    block("east", "obstruction", 23.5, 16, 4, 3),
]
GUNNER = fighter("gunner", "red", (10, 10), rat=6, weapons=(), guns=(Gun("gun", range=10, pow=12),))
WITCH = fighter(
    "witch",
    "red",
    (14, 7),
    type="warcaster",
    aat=7,
    ctrl=14,
    focus=4,
    max_focus=6,
    boxes=15,
    weapons=(),
)


def table(*things):
    models = tuple(one for one in things if hasattr(one, "side"))
    return start(Position(models, tuple(one for one in things if one not in models)))


def worded(answer):
    for lang in ("en", "ja"):
        Translator(lang).with_text(plain(answer))
    return answer


def planned(state, all_out=True, **question):
    found = worded(plan(state, Question(target="caster", all_out=all_out, **question), Budget()))
    for one in found.plans:
        state.after(*one.play)
    return found


def ways(found):
    return [(move.by, move.way) for move in found.plans[0].details["run"]]


def threatened(state, all_out=True, effort=1, **question):
    answer = worded(
        threat(state, Question(target="caster", all_out=all_out, **question), Budget(effort))
    )
    for one in answer.threats:
        state.after(*one.play)
    return answer


def layer(answer, x, y):
    chart = answer.details["map"]
    row, column = int(y / chart["cell"]), int(x / chart["cell"])
    return next((way for way in WAYS if any(a <= column < b for a, b in chart[way][row])), None)


def codes(answer):
    return [note.code.rpartition(".")[2] for note in answer.notes]


def test_a_blocker_is_destroyed_first_and_the_run_fails_with_that_attack():
    officer = fighter("officer", "red", (15, 11), weapons=(Weapon("sword", pow=11),))
    state = table(JACK, officer, THRALL, CASTER, *HOUSES)
    assert not planned(state, all_out=False).plans
    found = planned(state)
    clears = odds(state, Question(("officer",), "thrall"), Budget()).value
    kills = odds(state.after("remove thrall"), Question(("jack",), "caster"), Budget()).value
    assert ways(found) == [("officer", "clear"), ("jack", "charge")]
    assert found.plans[0].value >= clears * kills > 0
    assert found.plans[0].details["run"][0].otherwise.value == 0


def test_a_friend_steps_out_of_the_lane():
    servant = replace(THRALL, id="servant", side="red")
    assert ways(planned(table(JACK, servant, CASTER, *HOUSES))) == [
        ("servant", "aside"),
        ("jack", "charge"),
    ]


def test_a_warjack_walks_when_that_saves_its_focus():
    state = table(JACK, replace(CASTER, at=(20, 17)))
    walking, charging = planned(state), planned(state, all_out=False)
    assert ways(walking) == [("jack", "advance")] and walking.proven
    assert walking.plans[0].value > charging.plans[0].value


def test_a_gunner_aims_in_range_and_advances_out_of_it():
    near, far = (replace(CASTER, at=(x, 10), boxes=3) for x in (20, 25))
    assert ways(planned(table(GUNNER, near))) == [("gunner", "aim")]
    assert ways(planned(table(GUNNER, far))) == [("gunner", "advance")]
    assert not planned(table(GUNNER, far), all_out=False).plans


def test_a_buff_comes_before_the_charge_and_is_worth_what_the_effect_is():
    state = table(JACK, replace(WITCH, spells=(Spell("fury", cost=2, range=6),)), CASTER)
    found = planned(state)
    assert ways(found) == [("witch", "support"), ("jack", "charge")]
    switched = planned(table(JACK, CASTER), effects=(("jack", "fury"),)).plans[0]
    assert found.plans[0].value == switched.value and switched.play[0] == "set jack effects fury"


def test_an_arc_node_moves_up_for_a_spell():
    node = fighter(
        "node", "red", (14, 12), type="warjack", boxes=20, weapons=(), rules=["arc-node"]
    )
    witch = replace(WITCH, at=(14, 5), spells=(Spell("bolt", cost=2, range=6, pow=14),))
    found = planned(table(witch, node, replace(CASTER, at=(14, 24), boxes=5)))
    assert ways(found)[0] == ("node", "support") and found.plans[0].value > 0


def test_a_headbutt_puts_an_elusive_target_down_for_the_gun():
    jack = replace(
        JACK,
        mat=9,
        focus=2,
        weapons=(Weapon("fist", pow=8),),
        rules=frozenset({"headbutt-power-attack"}),
    )
    gunner = replace(GUNNER, at=(14, 16), guns=(Gun("gun", range=10, pow=18, rof=2),))
    found = planned(table(jack, gunner, replace(CASTER, at=(20, 16), defense=18, boxes=12)))
    assert ways(found)[0] == ("jack", "headbutt")


def test_a_countercharge_lowers_the_chance_and_the_answer_says_how_it_was_tried():
    knight = fighter("knight", "red", (20, 11))
    guard = fighter("guard", "blue", (25, 19), rules=["countercharge"])
    caster = replace(CASTER, boxes=3)
    alone, guarded = planned(table(knight, caster)), planned(table(knight, caster, guard))
    assert 0 < guarded.plans[0].value < alone.plans[0].value
    assert "sampled" in codes(guarded) and not guarded.proven


def test_a_lone_model_charges_a_bystander_to_get_round_set_defense():
    weapons = Weapon("lance", pow=14, range=2), Weapon("dagger", pow=6, range=0.5)
    knight = fighter("knight", "red", (10, 10), mat=4, weapons=weapons)
    pike = fighter(
        "caster", "blue", (10, 20.9), defense=12, arm=13, rules=["set-defense"], weapons=()
    )
    state = table(knight, pike, replace(pike, id="bystander", at=(11.4, 19.5), rules=frozenset()))
    for all_out in (True, False):
        assert planned(state, all_out).plans[0].value == Fraction(5, 12)
    assert not odds(state, Question(("knight",), "caster"), Budget()).details["proven"]


def test_all_out_odds_value_each_choice_as_the_plan_does():
    state = table(JACK, replace(CASTER, at=(20, 17), focus=2))
    question = Question(target="caster", all_out=True)
    answer = worded(odds(state, question, Budget()))
    assert answer.value == planned(state).plans[0].value
    assert sum(one.chance for one in answer.outcomes if one.details["destroyed"]) == answer.value
    state = state.after(*answer.assumes)
    assert odds(state, question, Budget()).choices[0].value == answer.value
    state = state.after("attack jack caster axe", "roll 6 5", "roll 6 5")
    assert [one.step for one in odds(state, question, Budget()).choices] == ["field", "pass"]


def walk_up():
    jack = replace(JACK, at=(10, 10), focus=0, rules=frozenset({"unstoppable"}))
    jam = fighter("jam", "blue", (8.2, 10))
    return replace(WITCH, at=(10, 4)), jack, jam, replace(CASTER, at=(10, 17), focus=2, max_focus=3)


def test_a_jammed_warjack_walks_up_with_all_its_focus_and_camping_helps():
    state = table(*walk_up())
    assert not threatened(state, all_out=False).threats
    answer = threatened(state)
    [found] = answer.threats
    assert state.after(*found.play).position.model("jack").focus == 3
    camp = answer.details["camp"]
    assert [row.points for row in camp] == [0, 1, 2, 3]
    assert camp[0].value > camp[1].value > camp[2].value > camp[3].value
    assert str(camp[2].value) == found.details["value"] and (10, 17) not in answer.safe


def test_chances_are_left_out_for_a_missing_statistic_which_is_named():
    witch, *others = walk_up()
    answer = threatened(table(replace(witch, max_focus=None), *others))
    assert answer.threats and answer.details["camp"] is None
    assert {"model": "witch", "key": "max-focus"} in [note.data for note in answer.notes]


@pytest.mark.parametrize("all_out", [True, False])
def test_the_weapons_of_a_warjack_in_reach_are_needed(all_out):
    jack = replace(JACK, weapons=(), unstated=frozenset({"weapons"}))
    with pytest.raises(BadScenario) as caught:
        threatened(table(jack, CASTER), all_out)
    assert caught.value.faults[0].data["statistic"] == "weapons"
    assert "no-weapons" in codes(threatened(table(replace(jack, at=(45, 45)), CASTER), all_out))


@pytest.mark.parametrize("all_out", [True, False])
@pytest.mark.parametrize(
    ("spd", "y", "safe"), [(-2, 20.125, True), (0, 20.125, False), (2, 22.125, False)]
)
def test_her_own_aura_counts_where_it_reaches(all_out, spd, y, safe):
    caster = replace(CASTER, at=(10, 15), aura=Aura("mire", 12, "enemies", Mods(spd=spd)))
    answer = threatened(table(fighter("knight", "red", (10, 10)), caster), all_out)
    assert (layer(answer, 10.125, y) is None) == safe


def test_a_gun_reaches_past_an_advance_but_not_behind_a_house():
    answer = threatened(table(GUNNER, CASTER, block("house", "obstruction", 23, 10, 2, 9)))
    assert layer(answer, 10.1, 27.1) == "shot" and layer(answer, 10.1, 27.4) is None
    assert layer(answer, 25.1, 10.1) is None and layer(answer, 21.1, 10.1) == "shot"


def test_an_advance_goes_round_a_house_that_stops_the_charge():
    answer = threatened(
        table(
            fighter("knight", "red", (10, 10)),
            CASTER,
            block("house", "obstruction", 12.5, 10, 2, 3),
        )
    )
    assert layer(answer, 14.6, 10.1) == "advanced" and layer(answer, 18.6, 10.1) is None


def test_a_blast_on_a_friend_reaches_beyond_the_gun():
    mortar = replace(GUNNER, guns=(Gun("gun", range=10, pow=12, aoe=3, blast=8),))
    friend = replace(THRALL, at=(26, 10))
    assert layer(threatened(table(mortar, friend, CASTER)), 29.1, 10.1) == "collateral"
    assert layer(threatened(table(GUNNER, friend, CASTER)), 29.1, 10.1) is None


def test_a_buff_that_a_friend_could_give_or_that_is_switched_on_lengthens_the_threat():
    beast = fighter("beast", "red", (10, 10), type="warbeast", boxes=20, max_fury=3)
    spot = 22.1, 10.1
    assert layer(threatened(table(beast, CASTER)), *spot) is None
    assert layer(threatened(table(beast, CASTER), effects=(("beast", "rush"),)), *spot) == "charged"
    rushing = replace(beast, spells=(Spell("rush", cost=1, range=6),))
    assert layer(threatened(table(rushing, CASTER)), *spot) == "charged"


def test_with_nowhere_safe_the_spot_out_of_the_warjacks_reach_comes_first():
    gunner = replace(GUNNER, at=(20, 14), guns=(Gun("gun", range=14, pow=10),))
    answer = threatened(table(JACK, replace(gunner, at=(14, 14)), replace(CASTER, max_focus=1)))
    assert not answer.safe and answer.details["safest"][0].by == ("gunner",)
    assert answer.details["safest"][0].high < answer.details["camp"][0].low


def test_past_its_budget_the_map_only_shows_more_danger():
    state = table(JACK, GUNNER, THRALL, CASTER, *HOUSES)
    whole, part = threatened(state), threatened(state, effort=0.0001)
    assert not part.details["map"]["exact"] and "unsettled" in codes(part)
    spots = [(x + 0.1, y + 0.1) for x in range(48) for y in range(48)]
    assert all(layer(part, *at) for at in spots if layer(whole, *at))


def test_the_example_is_answered_on_every_surface():
    game = chargeline.load("examples/the-whole-run.yaml")
    for answer in (game.plan(target="marshal"), game.threat("marshal", effort=0.3)):
        for lang in ("en", "ja"):
            assert "%" in game.explain(answer, lang) and "<svg" in game.draw(answer, lang)


@pytest.mark.parametrize("spell", [Spell("bolt", pow=12), Spell("unheard-of", cost=2)])
def test_a_spell_with_no_range_leaves_no_spot_in_sight_safe(spell):
    state = table(JACK, replace(WITCH, spells=(spell,)), replace(CASTER, max_focus=1))
    answer = threatened(state)
    assert not answer.safe and layer(answer, 47, 47) == "cast"
    assert answer.details["camp"][0].low > 0 and answer.details["camp"][0].high == 1
    for notes in (codes(answer), codes(planned(state))):
        assert "incomplete" in notes or "not-counted" in notes


def test_the_ceiling_counts_a_gun_that_a_slam_brings_into_range():
    jack = replace(
        JACK, focus=1, weapons=(Weapon("fist", pow=5),), rules=frozenset({"slam-power-attack"})
    )
    cannon = replace(GUNNER, at=(20, 38), guns=(Gun("gun", range=10, pow=40),))
    state = table(jack, cannon, replace(CASTER, defense=5, arm=20, boxes=17))
    assert not planned(state, by=("gunner",)).plans
    found = planned(state)
    # A slam of 3" or more brings it into range, and then any hit destroys it.
    assert found.plans[0].details["ceiling"] > Fraction(1, 2)


def test_the_ceiling_counts_combined_attacks():
    squad = [
        fighter(f"t{i}", "red", (17 + 1.5 * i, 16), unit="squad", rules=["combined-melee-attack"])
        for i in range(5)
    ]
    state = table(*squad, replace(CASTER, arm=30, boxes=1))
    best = planned(state).plans[0]
    assert 1 > best.details["ceiling"] >= best.low > 0


def test_a_run_whose_blast_may_destroy_another_model_has_only_bounds():
    mortar = replace(GUNNER, at=(14, 15), guns=(Gun("gun", range=10, pow=14, aoe=2, blast=10),))
    jack = replace(JACK, rules=frozenset({"headbutt-power-attack"}))
    found = planned(table(jack, mortar, replace(THRALL, at=(20, 17.5)), CASTER))
    assert "spread" in codes(found) and not any(one.exact for one in found.plans)
    alone = planned(table(mortar, replace(THRALL, at=(20, 17.5)), replace(CASTER, boxes=3)))
    assert "spread" not in codes(alone) and alone.plans[0].exact


def test_a_caster_that_stays_is_activated_once_and_its_spell_is_named():
    witch = replace(WITCH, at=(16, 12), spells=(Spell("bolt", cost=2, range=10, pow=12),))
    run = threatened(table(witch, JACK, replace(CASTER, max_focus=1))).details["run"]
    assert [step for move in run for step in move.play].count("activate witch") <= 1
    assert any("bolt" in str(plain(move.why)) for move in run)


def test_every_camp_row_against_transfers_has_a_chance_on_a_small_budget():
    warlock = replace(CASTER, type="warlock", defense=10, max_fury=7, ctrl=12)
    beast = fighter("beast", "blue", (26, 24), type="warbeast", boxes=25, max_fury=4, weapons=())
    jacks = [replace(JACK, id=f"jack-{x}", at=(x, 11)) for x in (17, 20, 23)]
    camp = threatened(table(WITCH, *jacks, warlock, beast), effort=0.3).details["camp"]
    lows = [row.low for row in camp]
    assert lows == sorted(lows, reverse=True) and lows[0] > lows[7] > 0


def test_the_run_goes_on_past_a_blocker_that_fails_its_tough_roll():
    officer = fighter("officer", "red", (15, 11), weapons=(Weapon("sword", pow=11),))
    thrall = replace(THRALL, rules=frozenset({"tough"}))
    found = planned(table(JACK, officer, thrall, CASTER, *HOUSES))
    assert ways(found) == [("officer", "clear"), ("jack", "charge")]
    assert found.plans[0].details["run"][0].otherwise.low < found.plans[0].low


def test_a_warjack_with_no_weapons_slams():
    jack = replace(JACK, weapons=(), rules=frozenset({"slam-power-attack"}))
    found = planned(table(jack, replace(CASTER, boxes=4)))
    assert ways(found) == [("jack", "slam")] and found.plans[0].value > 0


def test_a_feat_is_used_and_is_worth_what_its_effect_is():
    witch = replace(WITCH, rules=frozenset({"scorpions-sting"}), at=(18, 9))
    found = planned(table(JACK, witch, CASTER))
    assert found.plans[0].play[0] == "use witch scorpions-sting"
    switched = planned(table(JACK, witch, CASTER), effects=(("witch", "scorpions-sting"),))
    spent = planned(table(JACK, replace(witch, used=witch.rules), CASTER))
    assert found.plans[0].value == switched.plans[0].value > spent.plans[0].value


def test_a_caster_walks_up_to_bring_its_feat_to_bear():
    witch = replace(WITCH, rules=frozenset({"scorpions-sting"}), at=(15, 4), ctrl=10)
    play = planned(table(JACK, witch, CASTER)).plans[0].play
    assert play[0].startswith("advance witch") and play[1] == "use witch scorpions-sting"


@pytest.mark.parametrize("kind", ["slam", "throw"])
def test_a_friend_is_sent_into_the_target_to_put_it_down_for_the_gun(kind):
    fist = Weapon("fist", pow=8, rules=frozenset({"throw-power-attack"}))
    jack = replace(JACK, at=(20, 7 if kind == "slam" else 10), mat=9, weapons=(fist,))
    jack = replace(jack, rules=frozenset({"slam-power-attack"})) if kind == "slam" else jack
    friend = replace(THRALL, at=(20, 16.5), base=40, boxes=8)
    gunner = replace(GUNNER, at=(11, 21), guns=(Gun("gun", range=10, pow=18, rof=2),))
    caster = replace(CASTER, at=(20, 21.5), defense=19, boxes=12)
    found = planned(table(jack, gunner, friend, caster))
    first = found.plans[0].details["run"][0]
    assert (first.way, first.target) == (kind, "thrall")
    assert found.plans[0].low > 2 * planned(table(gunner, friend, caster)).plans[0].low


def test_a_blocker_is_slammed_out_of_the_lane():
    bruiser = replace(JACK, id="bruiser", at=(13, 13), rules=frozenset({"slam-power-attack"}))
    bruiser = replace(bruiser, weapons=(), spd=4)
    wall = replace(THRALL, at=(20, 13.2), base=50, arm=30, boxes=30)
    found = planned(table(JACK, bruiser, wall, CASTER, *HOUSES))
    assert ways(found) == [("bruiser", "slam"), ("jack", "charge")] and found.plans[0].low > 0


def test_a_large_blocker_is_destroyed_first_and_the_plan_leads_the_way():
    bruiser = replace(JACK, id="bruiser", at=(17.5, 13))
    state = table(JACK, bruiser, replace(THRALL, base=50, arm=18, boxes=24), CASTER, *HOUSES)
    best = planned(state).plans[0]
    clears = odds(state, Question(("bruiser",), "thrall"), Budget()).value
    kills = odds(state.after("remove thrall"), Question(("jack",), "caster"), Budget()).value
    assert best.low == pytest.approx(clears * kills, abs=0.001) and "spread" in codes(
        planned(state)
    )
    while not state.position.model("thrall").destroyed:
        state = state.after(*planned(state).plans[0].play)
        state = state.roll((6,) * state.awaiting.dice).state
    assert planned(state).plans[0].low >= kills


def test_no_later_move_relies_on_a_model_that_a_blast_may_destroy():
    """The knight can reach the caster only by a charge at the bystander."""
    knight = fighter("knight", "red", (20, 11), weapons=(Weapon("lance", pow=20, range=2),))
    mortar = replace(GUNNER, at=(20, 26), guns=(Gun("gun", range=10, pow=14, aoe=2, blast=20),))
    cloud = block("smoke", "cloud", 19.6, 15, 2.4, 1)
    state = table(knight, mortar, replace(THRALL, at=(22, 18)), replace(CASTER, boxes=12), cloud)
    assert "thrall" in planned(state, by=("knight",)).plans[0].play[0]
    for one in planned(state).plans:
        run = [move.by for move in one.details["run"]]
        assert run[0] == "knight" or "knight" not in run


def test_admonition_is_tried_in_directions_that_the_referee_does_not_offer():
    caster = replace(CASTER, at=(20, 17), boxes=3, effects=frozenset({"admonition"}))
    walls = block("back", "obstruction", 20, 18.2, 12, 1), block("x", "obstruction", 40, 40, 1, 1)
    found = planned(table(fighter("knight", "red", (20, 11)), caster, *walls))
    assert all(one.low == 0 for one in found.plans)


def test_a_feat_places_a_warjack_in_reach_of_its_charge():
    witch = replace(WITCH, rules=frozenset({"shadowfall"}), at=(18, 7))
    best = planned(table(JACK, witch, replace(CASTER, at=(20, 23)))).plans[0]
    assert best.play[0] == "use witch shadowfall" and best.low > 0
    assert best.details["run"][0].play == best.play[:2]


def test_a_caster_spends_a_point_on_a_spell_that_places_it_in_reach():
    witch = replace(WITCH, at=(20, 7), weapons=AXES, spells=(Spell("vanish"),))
    best = planned(table(witch, CASTER)).plans[0]
    assert best.play[0].startswith("cast witch vanish 20") and best.low > 0


def test_focus_goes_to_a_warjack_that_only_a_feat_brings_into_reach():
    witch = replace(
        WITCH, rules=frozenset({"shadowfall"}), spells=(Spell("jab", cost=2, range=14, pow=8),)
    )
    state = table(witch, JACK, replace(CASTER, at=(20, 23.5), max_focus=0)).after("turn red")
    assert (
        "set jack focus 3" in openings(state, state.position.model("caster"), ["witch", "jack"])[0]
    )
