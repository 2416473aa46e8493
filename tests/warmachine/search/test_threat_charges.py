import math
import random
from dataclasses import replace

import pytest

import chargeline
from chargeline.core.answers import Question
from chargeline.core.budget import Budget
from chargeline.text import Translator
from chargeline.warmachine.lanes import Approach
from chargeline.warmachine.odds import odds
from chargeline.warmachine.options import options
from chargeline.warmachine.play import charge_declaration, spots
from chargeline.warmachine.play.melee_targets import can_attack
from chargeline.warmachine.position import Position
from chargeline.warmachine.search.reach.grid import grid_for
from chargeline.warmachine.search.threat import threat
from chargeline.warmachine.search.threat.charge_map import ChargeMap
from chargeline.warmachine.start import start
from chargeline.warmachine.table.geometry import along
from chargeline.warmachine.table.measuring import enemies, overlap, unit_mates
from tests.effort import scaled
from tests.warmachine.skirmishes import fighter
from tests.warmachine.tables import block, crowded, model, squared

CASTER = model("caster", "red", 20, 20)
BASE = 2 * CASTER.radius


def ask(*things, piece=CASTER, effort=1):
    others = [thing for thing in things if hasattr(thing, "side")]
    terrain = tuple(thing for thing in things if thing not in others)
    state = start(Position((piece, *others), terrain))
    return state, threat(state, Question(target=piece.id), Budget(effort))


def marked(answer, layer, x, y):
    chart = answer.details["map"]
    runs = chart[layer][int(y / chart["cell"])]
    return any(first <= int(x / chart["cell"]) < last for first, last in runs)


def codes(answer):
    return [note.code.rpartition(".")[2] for note in answer.notes]


def chargers(position, piece):
    return [
        enemy.id
        for enemy in enemies(position, piece)
        if Approach(position, enemy, piece).lanes
        and not charge_declaration.refusal(position, enemy, piece)
    ]


def table(seed):
    position = crowded(random.Random(seed), models=12, terrain=9, size=26, units=True)
    return position, replace(position.models[0], spd=7)


@pytest.mark.parametrize("seed", range(scaled(5)))
def test_threats_replay_and_no_safe_spot_can_be_charged(seed):
    position, piece = table(seed)
    state = start(position := position.with_models(piece))
    answer = threat(state, Question(target=piece.id), Budget())
    direct = [o.by for o in options(state) if o.target == piece.id and o.reachable]
    assert [found.by for found in answer.threats][: len(direct)] == direct
    for found in answer.threats:
        after = state.after(*found.play)
        assert after.charges[0].result == "success"
        assert found.by in direct or after.position.model(found.by).at == found.details["to"]
    for x, y in answer.safe:
        assert math.dist((x, y), piece.at) <= 7
        there = state.after(f"shift {piece.id} {x} {y}").position
        assert chargers(there, there.model(piece.id)) == []
    for x, y in answer.safe[:2]:
        assert not placed_on(position.with_models(replace(piece, at=(x, y))), piece.id)


def placed_on(position, name):
    """Whether a sampled unit charge and placement lets a trooper attack the model."""
    piece = position.model(name)
    for mover in enemies(position, piece):
        mates = unit_mates(position, mover)
        for target in charge_declaration.legal_targets(position, mover) if mates else ():
            for heading, inches in Approach(position, mover, target).landings(10):
                moved = replace(mover, at=along(mover.at, heading, inches))
                for mate in mates if math.dist(moved.at, piece.at) < 14 else ():
                    gap = piece.radius + mate.radius + mate.weapons[0].range
                    for turn in range(0, 360, 20):
                        placed = replace(mate, at=along(piece.at, turn, gap))
                        refused = spots.refusal(position, moved, placed, {m.id for m in mates})
                        if not refused and can_attack(position, placed, piece):
                            return True
    return False


@pytest.mark.parametrize("seed", range(scaled(3)))
def test_the_map_misses_no_charge_and_invents_few(seed):
    position, piece = table(100 + seed)
    answer = threat(start(position), Question(target=piece.id), Budget())
    cell, rng, invented = answer.details["map"]["cell"], random.Random(seed), 0
    for _ in range(400):
        at = tuple((rng.randrange(int(26 / cell)) + 0.5) * cell for _ in "xy")
        moved = replace(piece, at=at)
        if not overlap(position, moved):
            real = bool(chargers(position.with_models(moved), moved))
            assert marked(answer, "charged", *at) or not real, at
            invented += marked(answer, "charged", *at) and not real
    assert invented <= 4


@pytest.mark.parametrize("seed", range(scaled(6)))
def test_no_cell_just_outside_one_enemys_charges_can_be_charged(seed):
    rng = random.Random(seed)
    position = squared(rng) if seed % 3 == 0 else crowded(rng, terrain=9, size=26, units=True)
    piece, grid = position.models[0], grid_for(position)
    away = position.with_models(replace(piece, destroyed=True))
    for enemy in enemies(position, piece)[:3]:
        if not charge_declaration.charger_refusal(away, enemy):
            found = ChargeMap(away, piece, [enemy], grid, Budget())
            found.settle()
            outside = grid.cells(grid.grown(found.charged(), grid.cell) & ~found.charged())
            for cell in rng.sample(outside, min(len(outside), 100)):
                moved = piece.moved_to(grid.centre(cell))
                if not overlap(there := position.with_models(moved), moved):
                    has_lane = Approach(there, enemy, moved).lanes
                    assert not has_lane or charge_declaration.refusal(there, enemy, moved), moved.at


def test_the_map_counts_walls_sight_and_rough_ground():
    _, answer = ask(
        model("knight", "blue", 10, 20),
        block("wall", "obstacle", 10, 23, 5, 0.5),
        block("smoke", "cloud", 7, 20, 1, 5),
        block("mud", "rough", 10, 17, 5, 1),
    )
    assert marked(answer, "charged", 21, 20)
    assert not marked(answer, "charged", 21.4, 20)
    assert not marked(answer, "charged", 10, 27)
    assert not marked(answer, "charged", 3, 20)
    assert marked(answer, "charged", 10, 11)
    assert not marked(answer, "charged", 10, 10.4)


@pytest.mark.parametrize(
    "spent",
    [
        {"type": "warjack", "status": ["activated"]},
        {"type": "warbeast", "fury": 3, "max_fury": 3, "status": ["out-of-control"]},
        {"type": "warbeast"},
    ],
)
def test_the_enemy_starts_fresh_and_its_play_still_replays(spent):
    state, answer = ask(model("brute", "blue", 12, 20, **spent))
    (found,) = answer.threats
    assert state.after(*found.play).charges[0].result == "success"
    assert codes(answer) == ["assumes"]
    assert CASTER.at not in answer.safe


def test_an_enemy_in_the_middle_of_its_activation_is_a_threat_next_turn():
    squire = model("squire", "red", 12, 22, weapons=(), defense=12)
    state = start(Position((CASTER, model("brute", "blue", 12, 20, mat=5), squire)))
    state = state.after("attack brute squire blade", "roll attack 1 1")
    (found,) = threat(state, Question(target="caster"), Budget()).threats
    assert state.after(*found.play).charges[0].result == "success"


def test_a_threat_has_the_odds_of_its_activation_unless_a_statistic_is_missing():
    caster = fighter("caster", "red", (20, 20), boxes=6)
    pikes = [fighter(f"pike-{i}", "blue", (13, 20 + 2 * i), unit="pikes") for i in (0, 1)]
    state, answer = ask(*pikes, model("brute", "blue", 27, 20), piece=caster)
    worth = odds(state, Question(("pikes",), "caster"), Budget()).value
    assert [one.details.get("value") for one in answer.threats] == [str(worth), str(worth), None]
    why = answer.threats[0].why
    assert f"{float(worth):.1%}" in Translator().say(why.code, why.data)


def test_steps_that_must_wait_for_an_attack_under_way_say_so():
    squire = model("squire", "red", 12, 30, mat=5)
    guard, brute = model("guard", "blue", 18, 30), model("brute", "blue", 12, 20)
    state = start(Position((CASTER, squire, guard, brute)))
    state = state.after("charge squire guard", "move direct")
    assert "busy" in codes(threat(state, Question(target="caster"), Budget()))
    why = options(state, "brute")[0].why
    assert "only once" in Translator().say(why.code, why.data)


def test_an_enemy_that_only_the_piece_holds_is_free_once_it_leaves():
    _, answer = ask(model("knight", "blue", 18.5, 20))
    assert (answer.threats, answer.safe) == ((), ())
    assert codes(answer) == ["assumes", "held", "nowhere"]


def test_a_unit_charges_a_near_model_to_place_a_trooper_on_a_far_one():
    pikes = [model(f"pike-{i}", "blue", 6, 20 + 2 * i, unit="pikes") for i in (0, 1)]
    state, answer = ask(*pikes, model("squire", "red", 15.5, 21.5, weapons=()))
    (found,) = answer.threats
    state.after(*found.play, f"attack {found.by} caster blade")
    assert (found.by, found.details["mover"]) == ("pike-1", "pike-0")
    assert marked(answer, "troopers", 20, 20)
    assert all(x > 20 or abs(y - 20) > 1 for x, y in answer.safe)
    assert "pike-1" in Translator("ja").say(found.why.code, found.why.data)
    assert ask(*pikes)[1].safe[0] == CASTER.at


def test_a_unit_that_charges_another_model_to_get_at_the_piece_has_odds():
    caster = fighter("caster", "red", (20, 20), boxes=1)
    pikes = [fighter(f"pike-{i}", "blue", (6, 20 + 2 * i), unit="pikes") for i in (0, 1)]
    _, answer = ask(*pikes, fighter("squire", "red", (15.5, 21.5), weapons=()), piece=caster)
    (found,) = answer.threats
    assert found.details["mover"] != found.by
    assert 0 < found.details["approx"] < 1


def test_a_spot_beyond_a_wall_is_offered_only_with_a_warning():
    _, answer = ask(model("knight", "blue", 10, 20), block("wall", "obstacle", 21, 20, 0.5, 40))
    assert all(x < 21 for x, _ in answer.safe)
    pen = [block(f"fence-{i}", "obstacle", 20, 20 + i, 8, 0.5) for i in (1, -1)]
    _, answer = ask(
        model("knight", "blue", 10, 20), block("wall", "obstacle", 21, 20, 0.5, 2), *pen
    )
    assert answer.safe
    assert "detour" in codes(answer)


@pytest.mark.parametrize("effort", [0.0001, 0.001, 0.003])
def test_past_its_budget_the_map_errs_towards_danger(effort):
    position, piece = table(3)
    whole, part = (
        threat(start(position), Question(target=piece.id), Budget(e)) for e in (0.15, effort)
    )
    assert whole.details["map"]["exact"]
    assert not part.details["map"]["exact"]
    assert "cut-short" in codes(part)
    for at in ((x + 0.25, y + 0.25) for x in range(26) for y in range(26)):
        if not overlap(position, moved := replace(piece, at=at)):
            real = chargers(position.with_models(moved), moved)
            assert marked(part, "charged", *at) or not real


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"keywords": frozenset({"living"})}, {"rules": ["bloodthirst"]}),
        ({"effects": frozenset({"hunters-mark"})}, {}),
    ],
)
def test_a_charge_that_is_longer_at_this_very_piece_leaves_it_no_safe_spot_there(ours, theirs):
    # SPD 6, 3" for the charge, 2" for the ability and 1" of melee range.
    enemy = model("enemy", "blue", 20 + BASE + 11.5, 20, **theirs)
    _, answer = ask(enemy, piece=replace(CASTER, **ours))
    assert [found.by for found in answer.threats] == ["enemy"]
    assert marked(answer, "charged", 20, 20) and not marked(answer, "charged", 19.2, 20)
    assert answer.safe and all(math.dist(at, enemy.at) > BASE + 12 for at in answer.safe)


def test_a_charge_that_is_longer_at_a_target_on_some_ground_is_on_the_map():
    hunts = {"hunts": {"if": ["charging", {"target": "in-water"}], "add": {"spd": 2}}}
    enemy = {"id": "enemy", "side": "blue", "at": [10, 20], "spd": 6, "rules": ["hunts"]}
    game = chargeline.loads({
        "game": "warmachine",
        "abilities": hunts,
        "terrain": [{"id": "pond", "kind": "water", "circle": {"at": [23.2, 20], "diameter": 3}}],
        "models": [
            enemy | {"weapons": [{"id": "blade"}]},
            {"id": "piece", "side": "red", "at": [27, 20], "spd": 6},
        ],
    })  # fmt: skip
    assert game.play("shift piece 22.9 20").options("enemy")[0].reachable
    assert marked(game.threat("piece", all_out=False), "charged", 22.9, 20)


def test_dog_pile_opens_a_forest_to_the_charges_at_its_victim_alone():
    beast = model("beast", "blue", 10, 20, type="warbeast", max_fury=3, rules=["slam-power-attack"])
    piece = replace(CASTER, at=(22.5, 20), effects=frozenset({"dog-pile"}))
    friends = [model(name, "red", 20, y) for name, y in (("north", 23), ("south", 17))]
    state, answer = ask(beast, *friends, block("wood", "forest", 15, 20, 4, 12), piece=piece)
    found = {one.target: one for one in options(state, "beast")}
    assert found["caster"].reachable and found["north"].rule == found["south"].rule == "W3.5"
    assert state.after(*found["caster"].play).charges[0].result == "success"
    assert state.after("slam beast caster").window == "move"
    assert marked(answer, "charged", 22.5, 20) and piece.at not in answer.safe


def test_a_ward_that_slows_charges_at_those_near_it_shelters_no_cell_outside_it():
    ward = model("ward", "red", 14, 20, ctrl=4, effects=frozenset({"the-dark-silence"}))
    _, answer = ask(model("enemy", "blue", 10, 20), ward)
    assert marked(answer, "charged", 10, 30.5)
