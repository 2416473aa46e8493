"""What the casebook cannot say: the choices on offer, bad steps, and long records."""

import pytest

from chargeline.core.errors import BadScenario, Refusal
from chargeline.warmachine.position import Position, Special, Weapon
from chargeline.warmachine.start import start
from tests.warmachine.skirmishes import fighter

KNIGHT = fighter("knight", "red", (10, 10))
GUARD = fighter("guard", "blue", (16, 10), boxes=20)


def table(*models):
    return start(Position(models))


def test_an_open_lane_is_offered_when_the_direct_way_is_blocked():
    state = table(KNIGHT, GUARD, fighter("squire", "red", (12.5, 10.6))).after(
        "charge knight guard"
    )
    results = [state.after(step).charges[0].result for step in state.awaiting.choices]
    assert results == ["success", "failed"]


def test_the_choices_are_exactly_the_attacks_that_are_accepted():
    weapons = (Weapon("spear", range=2, pow=10), Weapon("dirk", range=0.5, pow=9))
    arms = {"weapons": weapons, "specials": (Special("smite", "spear"),), "tokens": 2}
    scout = fighter("scout", "blue", (15, 12.5), status=["knocked-down"])
    state = table(fighter("knight", "red", (10, 10), **arms), GUARD, scout)
    steps = ["end"] + [
        f"{verb} knight {target} {weapon}{boost}"
        for verb in ("attack", "buy")
        for target in ("guard", "scout")
        for weapon in ("spear", "dirk", "smite")
        for boost in ("", " boost")
    ]

    def is_accepted(step):
        try:
            return bool(state.after(step))
        except Refusal:
            return False

    for played in (
        ("charge knight guard", "move direct"),
        ("attack knight guard dirk", "roll 1 2"),
        ("buy knight guard spear", "roll 1 2"),
        ("buy knight guard spear", "roll 1 2"),
    ):
        state = state.after(*played)
        assert sorted(state.awaiting.choices) == sorted(filter(is_accepted, steps))
    assert state.awaiting.choices == ("end",)


@pytest.mark.parametrize(
    "step",
    [
        "chrage knight guard", "charge knight", "charge knight nobody", "move", "move north",
        "move 0 -1", "move 0 1 pushed 3", "move 0 1 kicked 3 3", "push guard up knight 1",
        "push guard away knight -1", "shift guard 1", "shift guard nan 1", "damage guard -1",
        "damage guard 1.5", "set guard boxes 0", "set guard base 35", "set guard rules tuogh",
        "set guard at 1", "set guard grid ..", "set guard grid x x x x x x", "set guard arm",
    ],
)  # fmt: skip
def test_a_malformed_step_is_a_bad_call_and_not_a_refusal(step):
    with pytest.raises(BadScenario):
        table(KNIGHT, GUARD).after("charge knight guard", step)


def test_a_model_is_offered_all_that_it_can_start_however_many_stand_nearer():
    crowd = [
        fighter(f"m{i}", ["red", "blue"][i % 2], (20 + 1.5 * (i % 16), 20 + 1.5 * (i // 16)))
        for i in range(130)
    ]
    offers = table(KNIGHT, GUARD, *crowd).offers("knight")
    assert [(offer.step, offer.needs, offer.inches) for offer in offers] == [
        ("charge knight guard", None, None),
        ("advance knight", "points", 6),
        ("run knight", "points", 11),
    ]


def test_a_step_that_needs_a_missing_statistic_is_not_offered():
    caster = fighter("witch", "blue", (30, 30), type="warcaster")
    state = table(KNIGHT, caster).after("advance knight 10 12", "end")
    assert not any(step.startswith("turn") for step in state.next_steps())
    assert "turn blue" in state.after("set witch max-focus 6").next_steps()


def test_both_sides_are_offered_steps_until_a_turn_is_started():
    state = table(KNIGHT, GUARD)
    assert state.next_steps() == ("charge knight guard", "charge guard knight")
    assert state.after("turn blue").next_steps() == ("charge guard knight",)


def test_ids_are_taken_in_any_case_and_width():
    state = table(KNIGHT, GUARD).after("CHARGE Ｋｎｉｇｈｔ Guard", "move DIRECT")
    assert state.after("attack KNIGHT guard BLADE").play.top.attack.arms.id == "blade"


def test_a_long_record_compares_and_reports_without_recursion():
    steps = ("charge knight guard", "move direct 0 placed 10 10", "set knight status none") * 1200
    state = table(KNIGHT, GUARD).after(*steps)
    assert len(state.report()["charges"]) == 1200
    assert state == state.after("shift guard 16 10")
