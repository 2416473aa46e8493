"""Every word that is not a number changes what the referee allows, or what comes of a step.

`test_every_record.py` shows that each record brings its words into force. Here the ability `it`
says one word, and each position is played twice: with the word, and with `it` harmless.
"""

import pytest
import yaml

import chargeline
from chargeline.warmachine.abilities import conditions, standing
from chargeline.warmachine.abilities.library import STANDARD
from tests.warmachine.abilities.small_table import BOLT, CASTER, HIT, SHOT, blade, game, gun
from tests.warmachine.abilities.test_every_record import NUMERIC, modelled

ALLOWED, FORBIDDEN = (None, "refused", "legal"), (None, "legal", "refused")
CARD_KEYWORDS = ("blackclad", "colossal", "marked", "marked-soul", "pyg", "trollkin")
IT = "rules: [it]"
FAR = "at: [16, 10]"
JACK = "type: warjack, focus: 1"
GRID = "boxes: null, grid: [..., ..., ..., ..., ..., ...]"
BEAST = "type: warbeast, max-fury: 3"
WARLOCK = "type: warlock, fury: 4, max-fury: 4, ctrl: 12"
TROOPER = "type: trooper, unit: u"
TAKER = "rules: [soul-taker-collector]"
STRONG = f"{JACK}, base: 40, at: [9.8, 10], {blade('throw-power-attack')}"
POWERS = "slam-power-attack, headbutt-power-attack, trample-power-attack"
HEAVY, BARRED = f"{STRONG}, rules: [{POWERS}]", f"{STRONG}, rules: [it, {POWERS}]"
SHOOTER = f"{gun()}, {IT}"
CAST = "cast a bolt b"
NODE = {"f": f"{CASTER}, {BOLT}, at: [3, 10]", "b": FAR}
KILL = HIT + "roll 4 4"
MISS = "attack a b w; roll 1 2; "
AWAY = "advance a 6 10; attack a c w"
# A 6 hits DEF 12 and nothing higher. A damage roll is refused after a miss.
SIX = "shoot a b gun; roll 2 4"


def ground(kind, x=13, across=2, **more):
    place = {"circle": {"at": [x, 10], "diameter": across}}
    return {"terrain": [{"id": "t", "kind": kind, **place, **more}]}


def crossing(kind):
    return {"a": IT, "b": "at: [30, 30]", **ground(kind)}, "advance a 16 10", ALLOWED


def shot_past(**between):
    return {"a": SHOOTER, "b": FAR, **between}, "shoot a b gun", ALLOWED


def hits_with_a_six(**table):
    return {"a": SHOOTER, "b": FAR, **table}, f"advance a 10.1 10; {SIX}; roll 3 3", ALLOWED


def critical(rule):
    return {"a": blade(rule), "b": IT}, "attack a b w; roll 4 4; roll 1 2"


CASES = {
    "can: charge-free": ({"a": f"{JACK}, {IT}", "b": FAR}, "charge a b", ("a.focus", 0, 1)),
    "can: run-free": ({"a": f"{JACK}, {IT}", "b": FAR}, "run a 10 20", ("a.focus", 0, 1)),
    "can: slam-free": ({"a": BARRED, "b": FAR}, "slam a b", ("a.focus", 0, 1)),
    "can: trample-free": ({"a": BARRED, "b": FAR}, "trample a 90 4", ("a.focus", 0, 1)),
    "can: power-attack-free": ({"a": BARRED}, "attack a b headbutt", ("a.focus", 0, 1)),
    "can: disengage": ({"a": IT, "c": "at: [4.5, 10]"}, AWAY, ALLOWED),
    "can: slam": ({"a": f"{JACK}, {IT}", "b": FAR}, "slam a b", ALLOWED),
    "can: headbutt": ({"a": f"{JACK}, {IT}"}, "attack a b headbutt", ALLOWED),
    "can: throw": ({"a": f"{JACK}, {blade('it')}"}, "attack a b throw", ALLOWED),
    "can: trample": ({"a": f"{JACK}, {IT}", "b": FAR}, "trample a 90 4", ALLOWED),
    "can: channel": ({"a": f"{JACK}, {IT}", **NODE}, "cast f bolt b via a", ALLOWED),
    "can: attack-and-shoot": ({"a": SHOOTER}, MISS + "shoot a b gun", ALLOWED),
    "can: shoot-while-engaged": ({"a": SHOOTER, "c": "at: [10, 16]"}, "shoot a c gun", ALLOWED),
    "can: combine-melee": (
        {"a": f"{TROOPER}, {IT}", "f": f"{TROOPER}, {IT}, at: [11.5, 11.5]"},
        "attack a b w with f",
        ALLOWED,
    ),
    "can: combine-ranged": (
        {"a": f"{TROOPER}, {SHOOTER}", "g": f"{TROOPER}, {SHOOTER}, at: [10, 12]", "b": FAR},
        "shoot a b gun with g",
        ALLOWED,
    ),
    "can: attack-all-in-range": (
        {"a": blade("it"), "c": "at: [10, 11.5]"},
        MISS + "roll 1 2",
        ALLOWED,
    ),
    "can: choose-column": ({"a": IT, "b": f"{JACK}, {GRID}"}, KILL + "; use a it 2", ALLOWED),
    "can: choose-own-column": ({"b": f"{JACK}, {GRID}, {IT}"}, KILL + "; use b it 2", ALLOWED),
    "can: remove-boxed": ({"a": IT, "b": "boxes: 1", "f": TAKER}, KILL, ("f.tokens", 1, 0)),
    "can: remove-destroyed": ({"a": IT, "b": "boxes: 1", "f": TAKER}, KILL, ("f.tokens", 1, 0)),
    "can: be-removed": ({"b": f"boxes: 1, {IT}", "f": TAKER}, KILL, ("f.tokens", 1, 0)),
    "can: deny-soul": ({"a": IT, "b": "boxes: 1", "f": TAKER}, KILL, ("f.tokens", 1, 0)),
    "can: take-soul": (
        {"a": f"{TAKER}, {blade('it')}", "b": "boxes: 1", "f": f"{TAKER}, at: [12.7, 10]"},
        KILL,
        ("a.tokens", 0, 1),
    ),
    "can: give-cover": (
        {"a": gun(), "b": FAR, "c": f"{IT}, at: [14.7, 10.5]"},
        f"{SIX}; roll 3 3",
        FORBIDDEN,
    ),
    "can: control-all": (
        {"a": BEAST, "f": f"{WARLOCK}, {IT}, at: [40, 40]"},
        "attack a b w boost",
        ALLOWED,
    ),
    "can: use-field": ({"b": f"{JACK}, {IT}"}, KILL + "; field", ALLOWED),
    "rough-within: 5": ({"a": IT, "b": FAR}, "advance a 13 15", FORBIDDEN),
    "tokens-buy: ability": ({"a": f"{IT}, tokens: 1"}, "attack a b w boost", FORBIDDEN),
    "can: be-forced": (
        {"a": f"{BEAST}, {IT}", "f": f"{WARLOCK}, at: [40, 40]"},
        "attack a b w boost",
        ALLOWED,
    ),
    "cannot: charge": ({"a": IT, "b": FAR}, "charge a b", FORBIDDEN),
    "cannot: run": ({"a": IT, "b": FAR}, "run a 10 20", FORBIDDEN),
    "cannot: slam": ({"a": BARRED, "b": FAR}, "slam a b", FORBIDDEN),
    "cannot: trample": ({"a": BARRED, "b": FAR}, "trample a 90 4", FORBIDDEN),
    "cannot: headbutt": ({"a": BARRED}, "attack a b headbutt", FORBIDDEN),
    "cannot: throw": ({"a": BARRED}, "attack a b throw", FORBIDDEN),
    "cannot: advance": ({"a": IT, "b": FAR}, "advance a 10 12", FORBIDDEN),
    "cannot: aim": ({"a": SHOOTER, "b": FAR}, "aim a", FORBIDDEN),
    "cannot: hold-engaged": ({"b": IT, "c": "at: [4.5, 10]"}, AWAY, ALLOWED),
    "cannot: block-friends": (
        {"b": "at: [18, 10]", "f": f"{IT}, at: [13, 10.8]"},
        "charge a b; move 0 6.5; attack a b w",
        ALLOWED,
    ),
    "cannot: be-pushed": (
        {"a": blade("beat-back"), "b": IT},
        KILL + "; use a beat-back",
        FORBIDDEN,
    ),
    "cannot: be-placed": (
        {"a": f"{CASTER}, spells: [{{id: telekinesis}}]", "f": IT},
        "cast a telekinesis f 7 11",
        FORBIDDEN,
    ),
    "cannot: be-slammed": (
        {"a": blade("critical-smite"), "b": IT},
        "attack a b w; roll 4 4; use a critical-smite; roll 3",
        FORBIDDEN,
    ),
    "cannot: be-thrown": (
        {"a": HEAVY, "b": IT},
        "attack a b throw; roll 4 5; roll distance 3",
        FORBIDDEN,
    ),
    "cannot: be-charged": ({"b": f"{FAR}, {IT}"}, "charge a b", FORBIDDEN),
    "cannot: be-knocked-down": (*critical("knockdown"), ("b.status", {"knocked-down"}, set())),
    "cannot: be-stationary": (*critical("critical-freeze"), ("b.status", {"stationary"}, set())),
    "cannot: be-targeted": ({"b": IT}, "attack a b w", FORBIDDEN),
    "cannot: suffer-damage": ({"b": IT}, KILL, ("b.boxes", 6, "refused")),
    "cannot: shoot": ({"a": SHOOTER, "b": FAR}, "shoot a b gun", FORBIDDEN),
    "cannot: cast": ({"a": f"{CASTER}, {BOLT}, {IT}"}, CAST, FORBIDDEN),
    "cannot: magic-attack": ({"a": f"{CASTER}, {BOLT}, {IT}"}, CAST, FORBIDDEN),
    "cannot: cast-free": (
        {"a": f"{CASTER}, {IT}, spells: [{{id: bolt, cost: 0, range: 8, pow: 12}}]"},
        CAST,
        ("a.focus", 4, 3),
    ),
    "cannot: channel": (
        {"a": f"{JACK}, rules: [arc-node, it]", **NODE},
        "cast f bolt b via a",
        FORBIDDEN,
    ),
    "cannot: special-attack": (
        {"a": f"{blade('thresher')}, {IT}"},
        "attack a b thresher",
        FORBIDDEN,
    ),
    "cannot: special-action": ({"a": "rules: [dig-in, it]", "b": FAR}, "use a dig-in", FORBIDDEN),
    "cannot: initial-attack": ({"a": IT}, "attack a b w", FORBIDDEN),
    "cannot: spend": ({"a": f"{CASTER}, {IT}"}, "attack a b w boost", FORBIDDEN),
    "cannot: transfer": (
        {"b": f"{WARLOCK}, {IT}", "c": BEAST},
        KILL + "; transfer c",
        FORBIDDEN,
    ),
    "cannot: heal": (
        {"a": f"{blade('life-drinker')}, {IT}, boxes: 2, max-boxes: 9", "b": "boxes: 1"},
        KILL + "; roll 3",
        FORBIDDEN,
    ),
    "cannot: gain-focus": (
        {"b": f"type: warcaster, focus: 0, max-focus: 4, {IT}"},
        "turn blue",
        ("b.focus", 4, 0),
    ),
    "cannot: yield-soul": ({"b": f"boxes: 1, {IT}", "f": TAKER}, KILL, ("f.tokens", 1, 0)),
    "cannot: use-weapon": ({"a": blade("it")}, "attack a b w", FORBIDDEN),
    "cannot: mix-weapons": (
        {"a": "weapons: [{id: w, pow: 10}, {id: maul, pow: 14, rules: [it]}]"},
        MISS + "attack a b maul",
        FORBIDDEN,
    ),
    "cannot: lend-animus": (
        {"a": WARLOCK, "f": f"{BEAST}, {BOLT}, {IT}"},
        CAST,
        FORBIDDEN,
    ),
    "cannot: block-sight": shot_past(c=f"{IT}, base: 50, at: [13.5, 10]"),
    **{f"moves-through: {one}": crossing(one) for one in ("rough", "rubble", "water", "forest")},
    "moves-through: obstruction": crossing("obstruction"),
    "moves-through: obstacle": (
        {"a": IT, "b": "at: [18, 10]", **ground("obstacle", across=1)},
        "charge a b; move 0 6.5; attack a b w",
        ALLOWED,
    ),
    "moves-through: model": ({"a": IT, "b": "at: [13, 10]"}, "advance a 16 10", ALLOWED),
    "moves-through: friend": ({"a": IT, "b": FAR, "f": ""}, "advance a 5 10", ALLOWED),
    "sees-through: cloud": shot_past(**ground("cloud")),
    "sees-through: forest": shot_past(**ground("forest", across=4)),
    "sees-through: model": shot_past(c="base: 50, at: [13.5, 10]"),
    "sees-through: friend": shot_past(f="base: 50, at: [13.5, 10]"),
    "ignore: line-of-sight": shot_past(**ground("obstruction")),
    "ignore: range": (
        {"a": SHOOTER, "b": "at: [30, 10]"},
        SHOT + "roll 3 3",
        ALLOWED,
    ),
    "ignore: cover": hits_with_a_six(**ground("rubble", 16, 3)),
    "ignore: concealment": hits_with_a_six(**ground("forest", 16, 3)),
    "ignore: elevation": hits_with_a_six(**ground("hill", 16, 3, height=1.5)),
    "ignore: target-in-melee": hits_with_a_six(f="at: [16, 11.5]"),
    "ignore: stealth": hits_with_a_six(b="at: [18, 10], rules: [stealth]"),
    "ignore: flying-high": hits_with_a_six(b="at: [20, 10], rules: [flight, flying-high]"),
    "ignore: warping-winds": hits_with_a_six(b="at: [20, 10], effects: [warping-winds]"),
    "ignore: spells": ({"a": IT, "b": "effects: [arcane-shield]"}, KILL, ("b.boxes", 9, 6)),
    "ignore: shield": ({"a": IT, "b": blade("shield")}, KILL, ("b.boxes", 8, 6)),
    "ignore: buckler": ({"a": IT, "b": blade("buckler")}, KILL, ("b.boxes", 7, 6)),
    "ignore: shield-wall": (
        {
            "a": IT,
            "b": f"{TROOPER}, rules: [shield-wall]",
            "c": f"{TROOPER}, rules: [shield-wall], at: [{11.5 + 30 / 25.4}, 10]",
        },
        KILL,
        ("b.boxes", 8, 6),
    ),
    "ignore: tough": ({"a": IT, "b": "boxes: 1, rules: [tough]"}, KILL + "; roll 6", FORBIDDEN),
    "double: def": ({"b": IT}, KILL, FORBIDDEN),
    "double: arm": ({"b": IT}, KILL, ("b.boxes", 6, 10)),
    "double: damage": ({"a": IT}, KILL, ("b.boxes", 6, 2)),
    "double: spell-cost": ({"a": f"{CASTER}, {BOLT}, {IT}"}, CAST, ("a.focus", 2, 0)),
    "double: control-range": (
        {"a": f"{BEAST}, {IT}", "f": f"{WARLOCK}, at: [10, 30]"},
        "attack a b w boost",
        ALLOWED,
    ),
    "tokens-buy: boost": ({"a": f"{TAKER[:-1]}, it], tokens: 1"}, "attack a b w boost", ALLOWED),
    "tokens-buy: attack": ({"a": f"{TAKER[:-1]}, it], tokens: 1"}, MISS + "buy a b w", ALLOWED),
    "tokens-buy: shot": (
        {"a": f"{TAKER[:-1]}, it], tokens: 1, {gun('reload-1')}", "b": FAR},
        "shoot a b gun; roll 1 1; buy a b gun",
        ALLOWED,
    ),
    "reload: 1": (
        {"a": f"{JACK}, {gun('it')}", "b": FAR},
        "shoot a b gun; roll 1 1; buy a b gun",
        ALLOWED,
    ),
    "extra-attacks: 1": ({"a": IT}, MISS + "attack a b w", ALLOWED),
    "extra-shots: 1": ({"a": SHOOTER, "b": FAR}, "shoot a b gun; roll 1 1; shoot a b gun", ALLOWED),
    "save: {roll: 5}": ({"b": f"boxes: 1, {IT}"}, KILL + "; roll 5", ("b.boxes", "refused", 1)),
    "gain: weapon-master": ({"a": IT}, HIT + "roll 3 3 3", ALLOWED),
    "lose: tough": ({"b": "boxes: 1, rules: [tough, it]"}, KILL + "; roll 6", FORBIDDEN),
    "counts-as: magical": (
        {"a": blade("it"), "b": "rules: [incorporeal]"},
        KILL,
        ("b.boxes", "refused", 6),
    ),
    "counts-as: concealed": ({"a": gun(), "b": f"{FAR}, {IT}"}, f"{SIX}; roll 3 3", FORBIDDEN),
    "counts-as: in-cover": ({"a": gun(), "b": f"{FAR}, {IT}"}, f"{SIX}; roll 3 3", FORBIDDEN),
    **{
        f"counts-as: {one}": ({"b": f"boxes: 1, {IT}", "f": TAKER}, KILL, ("f.tokens", 1, 0))
        for one in ("construct", "undead", "not-living", "soulless")
    },
    "counts-as: soul-vessel": (
        {"b": f"boxes: 1, keywords: [undead], {IT}", "f": TAKER},
        KILL,
        ("f.tokens", 0, 1),
    ),
    "counts-as: warcaster": ({"b": f"max-focus: 4, {IT}"}, "turn blue", ("b.focus", 0, 4)),
    "counts-as: warlock": (
        {"b": f"fury: 2, max-fury: 4, {IT}", "c": f"{BEAST}, battlegroup: b"},
        KILL + "; transfer c",
        ALLOWED,
    ),
    "counts-as: independent": (
        {"a": f"{JACK}, {IT}", "f": f"{CASTER}, rules: [field-marshal-weapon-master]"},
        HIT + "roll 3 3 3",
        FORBIDDEN,
    ),
    "counts-as: attached": (
        {"a": IT, "f": f"{CASTER}, spells: [{{id: mobility}}]", "b": FAR},
        "cast f mobility; end; advance a 10 18",
        ALLOWED,
    ),
}  # fmt: skip


def outcome(says, table, steps, watched):
    models = {name: one for name, one in table.items() if name != "terrain"}
    ready = game(models, terrain=table.get("terrain", []), abilities={"it": says})
    try:
        position = ready.play(*steps.split("; ")).moment.state.position
    except (chargeline.Refusal, chargeline.BadScenario):
        return "refused"
    return getattr(position.model(watched[0]), watched[2:]) if watched else "legal"


@pytest.mark.parametrize("word", CASES)
def test_a_word_changes_the_answer(word):
    table, steps, (watched, without, with_it) = CASES[word]
    assert without != with_it
    assert outcome({"harmless": "It does nothing."}, table, steps, watched) == without
    assert outcome(yaml.safe_load(word), table, steps, watched) == with_it


def clauses():
    return [clause for one in modelled() for clause in (*one.clauses, *one.effect)]


def said(kind):
    effects = (one for clause in clauses() for one in clause.effects if type(one) is kind)
    return {word for one in effects for word in one.words}


def shown(kind):
    return {word.split(": ")[1] for word in CASES if word.startswith(f"{kind.KEY}: ")}


def test_every_kind_of_word_has_a_position():
    effects = {type(one) for clause in clauses() for one in clause.effects}
    wordy = {one for one in effects if issubclass(one, standing.Standing)} - {*NUMERIC}
    assert {one.KEY for one in wordy if not shown(one)} == {standing.Uncounted.KEY}


@pytest.mark.parametrize(
    "kind",
    [
        standing.Can, standing.Cannot, standing.MovesThrough, standing.SeesThrough,
        standing.Ignore, standing.Double, standing.TokensBuy,
    ],
)  # fmt: skip
def test_every_word_has_a_position(kind):
    offered = {*getattr(kind, "ASPECTS", ()), *getattr(kind, "IGNORABLE", ())}
    assert (said(kind) | offered) - shown(kind) == set()


def test_what_is_gained_or_lost_is_counted_or_named():
    named = said(standing.Gain) | said(standing.Lose)
    assert [one for one in named if STANDARD[one].coverage == "harmless"] == []


def conditions_of(ability):
    every = (*ability.clauses, *ability.effect)
    roots = [test for one in every for test in (one.who, one.condition, one.target, one.each)]
    return [test for root in filter(None, (*roots, ability.immune)) for test in root.walk()]


def test_every_keyword_that_is_given_is_asked_for():
    tests = [test for one in modelled() for test in conditions_of(one)]
    asked = {one.word for one in tests if type(one) in (conditions.Keyword, conditions.WeaponIs)}
    asked |= shown(standing.CountsAs) | set(CARD_KEYWORDS)
    looked_for = {one.ability for one in tests if type(one) is conditions.Has}

    def is_a_marker(ability):
        """Its `effect` matters by being on a model, whatever the keyword."""
        traits = (one.trait for one in conditions_of(ability) if type(one) is conditions.Is)
        follows = any("after-use" in one.when for one in ability.clauses)
        return ability.id in looked_for or "unaffected" in traits or follows

    given = {
        word
        for one in modelled()
        for clause in (*one.clauses, *(() if is_a_marker(one) else one.effect))
        for effect in clause.effects
        # A clause with a limit may be there only to be `used`.
        if type(effect) is standing.CountsAs and not clause.limit
        for word in effect.words
    }
    assert given - asked == set()


@pytest.mark.parametrize("keyword", CARD_KEYWORDS)
def test_a_keyword_on_a_card_brings_an_aura_to_bear(keyword):
    def after_a_five(rules):
        table = {"a": f"rules: [{rules}]", "f": f"rules: [veteran-leader-{keyword}]"}
        return outcome({"harmless": "Unused."}, table, "attack a b w; roll 2 3; roll 3 3", None)

    assert (after_a_five(""), after_a_five(keyword)) == ("refused", "legal")
