"""Steps that are malformed, out of turn or forbidden, and the fields that `set` changes."""

import pytest

import chargeline

FIELD = """
game: bataille
chart: austerlitz
active: french
phase: {phase}
map: {{hexes: {{impassable: [1011]}}}}
units:
  - {{id: horse, side: french, arm: cavalry, at: 2012, facing: 6, increments: 8, movement: 12,
     melee: 24, morale: 22}}
  - {{id: blown, side: french, arm: cavalry, at: 0101, facing: 6, readiness: tired}}
  - {{id: friends, side: french, arm: infantry, at: 1010, facing: 6}}
  - {{id: foot, side: russian, arm: infantry, at: 2014, facing: 12, increments: 6, full: 8, fire: 0,
     square-fire: 0, melee: 12, morale: 31}}
  - {{id: line, side: russian, arm: infantry, formation: line, at: [1111, 1210], facing: 11}}
  - {{id: riders, side: russian, arm: cavalry, at: 3030, facing: 12, movement: 12}}
leaders:
  - {{id: general, side: french, at: 2012, cavalry: 1}}
"""
START = {phase: chargeline.loads(FIELD.format(phase=phase)) for phase in ("charge", "movement")}
STAND = "charge horse, target foot, move 2013, pass square"
BROKEN = f"{STAND}, roll stand 11"


def played(steps, phase="charge"):
    return START[phase].play(*steps.split(", "))


@pytest.mark.parametrize(
    "step",
    [
        *("declare", "charge", "charge with general", "charge horse with", "target", "square a b"),
        *("move", "move ahead", "move ahead 0", "move ahead 1 2", "wheel", "wheel about"),
        *("form line", "form square 5", "form line 5 2011 2012", "retire foot", "retreat foot"),
        *("halt now", "march horse", "melee horse foot", "set foot morale", "damage foot"),
        *("damage foot -1", "remove"),
    ],
)
def test_a_malformed_step(step):
    with pytest.raises(chargeline.BadScenario) as bad:
        played(step)
    assert bad.value.faults[0].code == "step.malformed"


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ("target general", "notation.not-a-unit"),
        ("charge horse with foot", "notation.not-a-leader"),
        ("charge horse, move 2013/13", "notation.not-a-facing"),
        ("set foot full 5", "edit.below-strength"),
        ("set foot at 2012", "edit.no-room"),
        ("set foot at 1011", "edit.no-room"),
        ("set foot at 4141", "edit.off-map"),
        ("set foot at 2014 2114", "edit.one-hex"),
        ("set general at 2014 2114", "edit.one-hex"),
        ("set line at 1111 1113", "edit.wrong-facing"),
        ("set foot formation limbered", "edit.not-its-formation"),
        ("set horse order disordered", "edit.never-disordered"),
        ("remove foot, set foot at 2014", "edit.no-increments"),
        ("remove foot, damage foot 1", "edit.out-of-play"),
    ],
)
def test_a_step_that_makes_no_sense(steps, code):
    with pytest.raises(chargeline.BadScenario) as bad:
        played(steps)
    assert bad.value.faults[0].code == f"bataille.{code}"


@pytest.mark.parametrize("words", ["morale 67", "melee -1", "mods.stand 1000", "morale-level 10"])
def test_set_keeps_to_the_bounds_of_a_file(words):
    with pytest.raises(chargeline.BadScenario) as bad:
        played(f"set foot {words}")
    assert bad.value.faults[0].code == "file.out-of-range"


@pytest.mark.parametrize(
    "steps",
    [
        *("move 2013", "wheel left", "form line 5", "target foot", "retire foot 2015", "halt"),
        *("retreat foot 2015", "pursue", "melee", "melee horse", "no-melee"),
        f"{STAND}, retreat foot 2015",
        f"{BROKEN}, retreat horse 2012",
        f"{STAND}, roll stand 66, melee, charge horse",
        f"{STAND}, roll stand 66, melee, declare horse",
    ],
)
def test_a_step_that_is_only_out_of_turn(steps):
    with pytest.raises(chargeline.Refusal) as refused:
        played(steps)
    assert (refused.value.step, refused.value.rule) == (steps.count(",") + 1, None)


@pytest.mark.parametrize(
    ("phase", "steps", "rule", "code"),
    [
        ("charge", "charge friends", "B2.1", "declare.not-cavalry"),
        ("charge", "declare horse blown", "B2.1", "declare.tired"),
        ("charge", "remove horse, charge horse", "B2.1", "declare.out-of-play"),
        ("charge", "opportunity riders", "B1.2", "opportunity.charge-phase"),
        ("charge", "charge horse, target friends", "B3.3", "target.no-enemy"),
        ("charge", "charge horse, target foot, target foot", "B3.3", "target.has-one"),
        ("charge", "charge horse, square friends", "B3.5", "square.no-charge"),
        ("charge", "charge horse, square riders", "B3.5", "square.not-infantry"),
        ("charge", "charge horse, move 2013, react blown", "B6.1", "reaction.not-entered"),
        ("charge", "charge horse, move 2013, react foot", "B6.2", "declare.not-cavalry"),
        ("charge", "charge horse, move 2013 2014", "B2.4", "move.enemy-there"),
        ("charge", "charge horse, pursue", "B4.3", "pursuit.not-now"),
        ("charge", f"{STAND}, retire foot 2015", "B3.11", "contact.cannot-retire"),
        ("charge", f"{BROKEN}, retreat foot 2016", "B4.1", "rout.not-adjacent"),
        ("charge", f"{BROKEN}, retreat foot 2114", "B4.1", "rout.not-further"),
        ("charge", f"{BROKEN}, roll recall 6, pursue 2015", "B4.4", "rout.not-adjacent"),
        ("movement", "opportunity riders", "B7.1", "opportunity.no-chance"),
        ("movement", "opportunity horse", "B1.1", "opportunity.active"),
        ("movement", "march foot 2015", "B1.1", "opportunity.inactive"),
        ("movement", "remove horse, march horse 2013", "B1.1", "declare.out-of-play"),
        ("movement", "march horse 2010", "B1.1", "opportunity.not-adjacent"),
        ("movement", "march horse 2013 2014", "B1.1", "opportunity.blocked"),
        ("movement", "march friends 1011", "B1.1", "opportunity.blocked"),
        ("movement", "march blown 0100", "B1.1", "opportunity.blocked"),
        ("movement", "march horse 2013/5", "B0.5", "opportunity.wrong-facing"),
    ],
)
def test_a_step_that_a_rule_forbids(phase, steps, rule, code):
    with pytest.raises(chargeline.Refusal) as refused:
        played(steps, phase)
    assert (refused.value.rule, refused.value.code) == (rule, f"bataille.{code}")


@pytest.mark.parametrize(
    ("steps", "piece", "fields"),
    [
        ("set foot increments 3", "foot", {"increments": 3, "full": 8}),
        ("set foot increments 9", "foot", {"increments": 9, "full": 9}),
        ("set foot increments 0", "foot", {"increments": 0, "at": [], "state": "eliminated"}),
        ("set foot full 6", "foot", {"increments": 6, "full": 6}),
        ("set line full 4", "line", {"increments": 4, "full": 4}),
        ("set foot melee 7.5, set foot fire 3/2", "foot", {"melee": 7.5, "fire": 1.5}),
        (
            "set foot morale 66, set foot mods.stand -3",
            "foot",
            {"morale": 66, "mods": {"stand": -3}},
        ),
        ("set horse reacted true", "horse", {"reacted": True}),
        ("set horse reacted true, set horse reacted false", "horse", {"reacted": False}),
        (
            "set foot nation Saxon, set foot tags guard",
            "foot",
            {"nation": "saxon", "tags": ["guard"]},
        ),
        (
            "set line order disordered",
            "line",
            {"at": ["1111"], "facing": 12, "formation": "column"},
        ),
        ("set line order routed", "line", {"at": ["1111", "1210"], "formation": "line"}),
        ("set line at 1111 1112", "line", {"at": ["1111", "1112"], "facing": 9}),
        ("set foot formation square, set foot facing 5", "foot", {"facing": 5}),
        ("set general morale -2, set general cavalry 0", "general", {"morale": -2, "cavalry": 0}),
        ("set general cavalry none", "general", {"cavalry": None}),
        ("remove foot, set foot facing 2", "foot", {"state": "eliminated"}),
        ("remove foot, set foot increments 2, set foot at 2015", "foot", {"state": "in-play"}),
        ("damage foot 0", "foot", {"increments": 6}),
    ],
)
def test_the_players_word(steps, piece, fields):
    told = played(steps).resolve()
    assert {key: told["pieces"][piece].get(key) for key in fields} == fields
    assert told["rulings"][0]["data"]["players-word"]


def test_every_march_that_is_offered_is_onto_open_ground():
    marches = [step for step in START["movement"].next_steps if "horse" not in step]
    assert marches == [
        *("march blown 0201", "march blown 0102"),
        *(f"march friends {at}" for at in ("1009", "1110", "0911", "0910")),
        "next",
    ]
