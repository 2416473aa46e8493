"""What `odds` answers, beyond its value: choices, assumptions, notes, errors and bounds."""

import random
from fractions import Fraction

import icepool
import pytest

import chargeline
from chargeline.core.answers import Question
from chargeline.core.budget import Budget, Exhausted
from chargeline.warmachine.kernel.activation import Bound
from chargeline.warmachine.kernel.bearing import Bearing
from chargeline.warmachine.kernel.fight import Line
from chargeline.warmachine.kernel.search import Search
from chargeline.warmachine.odds import odds
from tests.effort import scaled
from tests.warmachine.odds.brute import Walk, rolls, state_of

GRID = ["...L", "...LL", "....MM", "....CC", "...RR", "...R"]
SWORD = [{"id": "sword", "pow": 12}]
KNIGHT = {"id": "a", "side": "red", "at": [10, 10], "spd": 6, "mat": 6, "weapons": SWORD}
FOE = {"id": "foe", "side": "blue", "at": [16, 10], "def": 13, "arm": 15, "boxes": 8}
CHARGE = ("charge a foe", "move direct")


def game_of(*models, play=(), **more):
    models = [{key: value for key, value in one.items() if value is not None} for one in models]
    return chargeline.loads({"game": "warmachine", "models": models, "play": list(play), **more})


def notes(answer):
    return [note.code.rpartition(".")[2] for note in answer.notes]


def test_icepool_agrees_on_the_whole_distribution():
    rng = random.Random(7)
    for _ in range(scaled(15)):
        mat, power, count = rng.randint(2, 12), rng.randint(6, 20), rng.randint(1, 6)
        boxes, master = rng.randint(1, 40), rng.random() < 0.3
        weapon = {"id": "w", "pow": power, "count": count, "rules": ["weapon-master"] * master}
        game = game_of(KNIGHT | {"mat": mat, "weapons": [weapon]}, FOE | {"boxes": boxes})
        hit = (2 @ icepool.d6).map(lambda roll, mat=mat: roll == 12 or roll >= max(3, 13 - mat))
        first, later = (
            hit.if_else(((dice + master) @ icepool.d6 + power - 15).clip(0, None), 0)
            for dice in (3, 2)
        )
        total = (first + (count - 1) @ later).clip(None, boxes)
        found = game.odds(by="a", target="foe", goal="damage")
        assert found.value == total.mean()
        assert {one.details["damage"]: one.chance for one in found.outcomes} == {
            damage: total.probability(damage) for damage in total.outcomes()
        }


def test_every_point_before_the_first_attack_has_the_same_value():
    mate = KNIGHT | {"id": "b", "at": [9, 12], "unit": "u"}
    game = game_of(KNIGHT | {"unit": "u"}, mate, FOE)
    whole = game.odds(by="a,b", target="foe")
    assert whole.details["proven"] and not whole.notes and not whole.choices
    assert [step.split()[0] for step in whole.assumes] == ["charge", "move", "place"]
    steps = ("activate a", *whole.assumes)
    for done in range(1, len(steps) + 1):
        now = game.play(*steps[:done])
        later = now.odds(target="foe")
        assert later.value == whole.value == later.choices[0].value
        assert now.odds(by="b", target="foe").value == whole.value
        assert now.play(*later.assumes).odds(target="foe").value == whole.value
        for choice in later.choices:
            assert now.play(choice.step).odds(target="foe").value == choice.value, choice.step


def test_a_later_attacker_chooses_after_the_earlier_dice():
    # In reach already, the warjack may pay its one focus for a charge attack, or keep it.
    axe = [{"id": "axe", "pow": 12, "range": 2}]
    jack = KNIGHT | {"id": "b", "at": [16, 13], "type": "warjack", "focus": 1, "weapons": axe}
    game = game_of(KNIGHT, jack, FOE | {"boxes": 6})
    found = game.odds(by="a,b", target="foe")
    stands = Walk(state_of(game), "destroy", then=[CHARGE, ("activate b",)])
    assert found.value >= stands.value(state_of(game))
    assert found.assumes[0] == "charge a foe"


@pytest.mark.parametrize(
    ("weapon", "foe"),
    [
        ({"on-hit": ["knockdown"]}, {}),
        ({"on-crit": ["stationary"]}, {}),
        ({}, {"rules": ["tough"], "boxes": 4, "arm": 18}),
    ],
)
def test_an_engaged_model_charges_once_the_target_is_put_down(weapon, foe):
    ogre = KNIGHT | {"at": [22, 10], "weapons": [{"id": "maul", "pow": 10, **weapon}]}
    held = KNIGHT | {"id": "b", "at": [14.2, 10]}
    game = game_of(ogre, held, FOE | {"boxes": 6, "weapons": SWORD} | foe)
    known = {}

    def rolled_out(state):
        """Through the referee's dice, and only then asking how the second should go in."""
        awaiting, foe = state.awaiting, state.position.model("foe")
        if awaiting.kind == "roll":
            each = rolls(awaiting.dice, awaiting.purpose != "attack")
            return sum(chance * rolled_out(state.roll(roll).state) for roll, chance in each)
        if foe not in known:
            known[foe] = (
                1 if foe.destroyed else odds(state, Question(("b",), "foe"), Budget()).value
            )
        return known[foe]

    found = game.odds(by="a,b", target="foe")
    swinging = game.play(*found.assumes[:2], "attack a foe maul")
    assert found.value == swinging.odds(by="b", target="foe").value
    assert found.value == rolled_out(state_of(swinging))
    stands = Walk(state_of(game), "destroy", then=[found.assumes[:2], ("activate b",)])
    assert found.value > stands.value(state_of(game))
    assert list(found.assumes[2:]) == ["activate b"]
    assert "charge b foe; move" in game.explain(found.notes[-1])


def test_a_unit_is_named_by_its_id_or_by_any_trooper():
    game = game_of(KNIGHT | {"unit": "u"}, KNIGHT | {"id": "b", "at": [9, 12], "unit": "u"}, FOE)
    assert game.odds(by="U", target="foe") == game.odds(by="a", target="foe")


def test_any_trooper_may_go_first():
    mate = KNIGHT | {"id": "b", "at": [9, 12], "unit": "u"}
    game = game_of(KNIGHT | {"unit": "u"}, mate, FOE, play=[*CHARGE, "place b 15.5 11.5"])
    assert [one.step for one in game.odds(target="foe").choices] == [
        "attack a foe sword",
        "attack b foe sword",
    ]
    out_of_order = game.play("attack b foe sword", "roll 1 1").odds(target="foe")
    assert out_of_order.value == game_of(KNIGHT, FOE).odds(by="a", target="foe").value


def test_a_hopeless_attacker_is_still_shown_doing_its_best():
    game = game_of(KNIGHT | {"tokens": 1}, FOE | {"boxes": 60}, play=CHARGE)
    destroy, damage = (game.odds(target="foe", goal=goal) for goal in ("destroy", "damage"))
    assert destroy.value == 0
    assert destroy.outcomes == damage.outcomes
    assert [one.step for one in destroy.choices] == [one.step for one in damage.choices]


def test_it_may_be_best_to_stop_attacking():
    # A knocked-down target is hit with no roll, so the second model could never get its critical.
    trip = [{"id": "trip", "pow": 0, "count": 2, "on-hit": ["knockdown"]}]
    pick = [{"id": "pick", "pow": 4, "on-crit": ["armor-piercing"]}]
    near = {"status": ["cannot-charge"]}
    game = game_of(
        KNIGHT | near | {"at": [14.5, 10], "weapons": trip},
        KNIGHT | near | {"id": "b", "at": [17.5, 10], "weapons": pick},
        FOE | {"arm": 20, "boxes": 1},
        play=["attack a foe trip", "roll 1 1"],
    )
    found = game.odds(by="b", target="foe")
    assert found.choices[0].step == "end"
    assert found.value == Fraction(3, 36) * Fraction(21, 36) > found.choices[1].value


def test_a_charger_owes_its_first_attack_to_the_model_that_it_charged():
    weapons = [{"id": "sword", "pow": 12}, {"id": "dirk", "pow": 8}]
    other = FOE | {"id": "other", "at": [15, 11.5]}
    game = game_of(KNIGHT | {"weapons": weapons}, FOE, other, play=CHARGE)
    found = game.odds(target="other")
    assert found.value == Fraction(21, 36) * Fraction(3, 36)
    assert found.choices[0].step == "attack a foe dirk"
    assert notes(found) == ["other-target"]


def test_damage_from_outside_is_finished_first():
    jack = KNIGHT | {"grid": ["R", ".", ".", ".", ".", "."]}
    jack["weapons"] = [{"id": "sword", "pow": 12, "location": "R"}]
    game = game_of(jack, FOE, play=["damage a 1"])
    faces = [game.play(f"roll {die}").odds(by="a", target="foe").value for die in range(1, 7)]
    assert faces[0] < faces[1]
    assert game.odds(by="a", target="foe").value == sum(faces) / 6


def test_when_it_is_all_over():
    dead = game_of(KNIGHT, FOE, play=[*CHARGE, "attack a foe sword", "roll 6 6", "roll 6 6 6"])
    assert dead.odds(target="foe").value == 1
    assert dead.odds(target="foe", goal="damage").value == 0
    failed = game_of(KNIGHT, FOE | {"at": [30, 10]}, play=CHARGE).odds(target="foe")
    assert (failed.value, notes(failed)) == (0, ["over"])


def test_abilities_that_are_not_modelled_are_repeated():
    game = game_of(KNIGHT | {"unmodelled": ["Overtake"]}, FOE | {"unmodelled": ["Riposte"]})
    said = [game.explain(note) for note in game.odds(by="a", target="foe").notes]
    assert "Overtake" in said[0] and "Riposte" in said[1]


@pytest.mark.parametrize(
    ("attacker", "foe", "missing"),
    [
        ({"mat": None}, {}, "mat"),
        ({}, {"def": None}, "def"),
        ({}, {"arm": None}, "arm"),
        ({"weapons": [{"id": "w"}]}, {}, "pow"),
        ({}, {"boxes": None, "missing": ["boxes"]}, "boxes"),
        ({"mat": None}, {"def": None, "status": ["knocked-down"]}, None),
        ({}, {"arm": None, "rules": ["incorporeal"]}, None),
        ({}, {"at": [40, 10], "arm": None, "boxes": None, "missing": ["boxes"]}, None),
    ],
)
def test_a_statistic_is_missed_only_when_it_is_needed(attacker, foe, missing):
    game = game_of(KNIGHT | attacker, FOE | foe)
    if missing is None:
        assert game.odds(by="a", target="foe").exact
        return
    with pytest.raises(chargeline.BadScenario) as error:
        game.odds(by="a", target="foe")
    assert error.value.faults[0].data["statistic"] == missing


@pytest.mark.parametrize(
    "question", [{}, {"by": "a", "goal": "break"}, {"by": "a", "route": "0101"}, {"by": "nobody"}]
)
def test_a_bad_question_is_an_error(question):
    with pytest.raises(chargeline.BadScenario):
        game_of(KNIGHT, FOE).odds(target="foe", **question)


@pytest.mark.parametrize(
    ("attacker", "rule"),
    [
        ({"side": "blue"}, "W3.3"),
        ({"type": "warjack"}, "W3.6"),
        ({"at": [14.5, 10], "status": ["activated"]}, "W3.2"),
        ({"at": [14.5, 10], "status": ["knocked-down"]}, "W3.7"),
    ],
)
def test_one_that_can_neither_charge_nor_attack_is_refused(attacker, rule):
    with pytest.raises(chargeline.Refusal) as refusal:
        game_of(KNIGHT | attacker, FOE).odds(by="a", target="foe")
    assert refusal.value.rule == rule


def test_a_long_fight_does_not_run_out_of_stack():
    weapons = [{"id": "w", "pow": 4, "count": 12}]
    mates = [
        KNIGHT | {"id": f"m{i}", "unit": "u", "at": at, "weapons": weapons, "tokens": 30}
        for i, at in enumerate(([14.5, 10], [17.5, 10], [16, 11.5], [16, 8.5]))
    ]
    foe = FOE | {"boxes": 1, "weapons": SWORD}
    found = game_of(*mates, foe).odds(by="m0", target="foe")
    assert found.exact and Fraction(99, 100) < found.value < 1


def test_twelve_weapons_and_thirty_focus_end_in_useful_bounds_within_the_budget():
    weapons = [{"id": f"w{power}", "pow": power} for power in range(8, 20)]
    caster = KNIGHT | {"type": "warcaster", "base": 30, "focus": 30, "weapons": weapons}
    state = state_of(game_of(caster, FOE | {"arm": 22, "boxes": 30}, play=CHARGE))
    budget = Budget(0.3)
    found = odds(state, Question(target="foe"), budget)
    assert Fraction(99, 100) < found.low < found.high <= 1
    assert found.value is None and notes(found) == ["bounds", "rough-outcomes"]
    assert sum(one.chance for one in found.outcomes) == 1
    assert found.outcomes[-1].chance == pytest.approx(found.low, abs=1e-7)
    assert budget.used < 1.01 * budget.states
    assert all(one.low <= found.low and one.high <= found.high for one in found.choices)


@pytest.mark.parametrize("goal", ["destroy", "damage"])
def test_bounds_hold_the_exact_value_at_every_effort(goal):
    jack = KNIGHT | {"weapons": [{"id": "axe", "pow": 19, "count": 2}], "tokens": 3}
    game = game_of(jack, FOE | {"boxes": None, "grid": GRID, "arm": 19}, play=CHARGE)
    exact = game.odds(target="foe", goal=goal)
    widths = []
    for effort in (1e-9, 0.001, 0.005, 0.01):
        found = game.odds(target="foe", goal=goal, effort=effort)
        assert not found.exact and found.low <= exact.value <= found.high
        values = {one.step: one.value for one in exact.choices}
        assert all(one.low <= values[one.step] <= one.high for one in found.choices)
        if found.outcomes:
            key = "destroyed" if goal == "destroy" else "damage"
            mean = sum(one.chance * one.details[key] for one in found.outcomes)
            assert mean == pytest.approx(found.low, abs=1e-7)
        widths.append(found.high - found.low)
    assert widths[-1] < widths[0] / 2


def test_an_interrupted_search_ends_in_bounds():
    def interrupt(share):
        if share > 0.06:
            raise Exhausted

    jack = KNIGHT | {"weapons": [{"id": "axe", "pow": 17, "count": 2}], "tokens": 6}
    game = game_of(jack, FOE | {"boxes": None, "grid": GRID, "arm": 17})
    found = game.odds(by="a", target="foe", progress=interrupt)
    assert Fraction(1, 4) < found.low < found.high


def test_a_warjack_has_its_focus_once_the_turns_first_abilities_are_answered():
    game = chargeline.loads("""
game: warmachine
models:
  - {id: a, side: red, at: [10, 10], type: warjack, spd: 5, mat: 7, weapons: [{id: w, pow: 17}]}
  - {id: boss, side: red, at: [7, 10], type: warcaster, ctrl: 12, max-focus: 6, rules: [apparition]}
  - {id: foe, side: blue, at: [10, 17], def: 13, arm: 15}
play: [turn red]
""")
    assert game.awaiting.purpose == "use"
    now, later = (one.odds(by="a", target="foe").value for one in (game, game.play("pass")))
    assert now >= later > 0


def test_a_targets_own_weapons_cost_the_search_nothing_unless_it_can_strike():
    claws = [
        {"id": name, "pow": 16, "location": name.upper(), "rules": ["critical-shred", "magical"]}
        for name in "lr"
    ]
    attacker = KNIGHT | {"tokens": 2, "weapons": [{"id": "axe", "pow": 17, "count": 2}]}
    jack = FOE | {"type": "warjack", "boxes": None, "grid": GRID}
    found = []
    for foe in (jack, jack | {"weapons": claws}):
        budget = Budget()
        value = odds(state_of(game_of(attacker, foe, play=CHARGE)), Question(target="foe"), budget)
        found.append((value.value, budget.used))
    assert found[0] == found[1]


def test_a_warlock_with_many_transfers_gets_useful_bounds_that_hold_the_value():
    caster = KNIGHT | {"type": "warcaster", "focus": 5, "weapons": [{"id": "axe", "pow": 18}]}
    warlock = FOE | {"type": "warlock", "fury": 4, "boxes": 12}
    beast = {"side": "blue", "type": "warbeast", "max-fury": 3}
    beasts = [beast | {"id": f"b{n}", "at": [n, 20], "boxes": n} for n in (12, 18, 24)]
    game = game_of(caster, warlock, *beasts, play=CHARGE)
    rough, value = game.odds(target="foe", effort=0.03), game.odds(target="foe").value
    assert rough.low < value < rough.high < rough.low + Fraction(1, 3)


def assert_rounding_bounds_the_value(game):
    play = state_of(game).play
    line, value = Line(play), game.odds(target="foe").value
    bearing = Bearing(play.position, play.model("foe"), [line])
    for grain in (64, 8, 2):
        low, high = (
            Search(bearing, "destroy", Budget(), bound=Bound(upper, grain=grain)).value(line)
            for upper in (False, True)
        )
        assert low <= value <= high


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_rounding_the_beasts_boxes_bounds_the_value(seed):
    rng = random.Random(seed)
    sword = {"id": "w", "pow": rng.randint(13, 18), "on-crit": ["knockdown"] * (seed % 2)}
    warlock = FOE | {"type": "warlock", "fury": 3, "rules": ["tough"] * (seed % 3 == 0)}
    beast = {"side": "blue", "type": "warbeast", "max-fury": 3}
    beasts = [beast | {"id": f"b{x}", "at": [x, 20], "boxes": rng.randint(3, 20)} for x in (12, 18)]
    attacker = KNIGHT | {"tokens": 3, "weapons": [sword]}
    game = game_of(attacker, warlock, *beasts, play=CHARGE)
    assert_rounding_bounds_the_value(game)


def test_rounding_the_beasts_boxes_bounds_the_value_where_overflow_helps_the_warlock():
    # Damage that gets through hardens it, so a beast with little room is its best transfer.
    warlock = FOE | {"type": "warlock", "fury": 2, "boxes": 6, "rules": ["hardening"]}
    beast = {"id": "pet", "side": "blue", "type": "warbeast", "max-fury": 3, "at": [16, 20]}
    attacker = KNIGHT | {"weapons": [{"id": "w", "pow": 16, "count": 4}]}
    hardening = {"hardening": {"if": "damaged", "add": {"arm": 12}}}
    game = game_of(attacker, warlock, beast | {"boxes": 9}, play=CHARGE, abilities=hardening)
    assert_rounding_bounds_the_value(game)
