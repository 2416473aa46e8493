"""The referee as a machine: crowded random games, with the players stepping in at any moment."""

import random

import pytest

import chargeline
from chargeline import service
from chargeline.bataille import hexes
from chargeline.bataille.actions.pursue import cheapest_route
from chargeline.bataille.facing import zone
from chargeline.bataille.ground import Ground
from chargeline.bataille.pieces import FORMATIONS
from chargeline.core.steps import Step
from tests.bataille.positions import battle, unit
from tests.bataille.sketches import sketch, write
from tests.effort import scaled
from tests.playouts import attempt

DUEL = """
game: bataille
chart: austerlitz
active: french
units:
  - {id: horse, side: french, arm: cavalry, at: 2010, facing: 6, increments: 8, movement: 12,
     melee: 24, morale: 22}
  - {id: foot, side: russian, arm: infantry, at: 2015, facing: 12, increments: 6, fire: 0,
     square-fire: 0, melee: 12, morale: 31}
"""


EVERY_OPTION = {
    "least-square": 3,
    **dict.fromkeys(("square-to-front", "abandon-guns", "unrecalled-melee"), True),
    **dict.fromkeys(("leader-casualties", "stacking", "cossacks"), True),
}


def meddling(rng, game):
    """Any step at all, most of them edits, about the pieces that matter now."""
    pieces = list(game.moment.state.report()["pieces"])
    piece = rng.choice([*pieces, *(game.awaiting.about * 4 if game.awaiting else ())])
    spot, other = (write(at) for at in rng.sample(list(hexes.within((10, 11), 3)), 2))
    return rng.choice(
        [
            *(f"remove {piece}", f"damage {piece} {rng.randint(0, 4)}", f"set {piece} at {spot}"),
            f"set {piece} formation {rng.choice(FORMATIONS)}",
            f"set {piece} order {rng.choice(['good', 'disordered', 'routed'])}",
            f"set {piece} readiness {rng.choice(['fresh', 'tired', 'exhausted'])}",
            *(f"set {piece} facing {rng.randint(1, 12)}", f"set {piece} movement 1"),
            *(f"set {piece} increments {rng.randint(0, 9)}", f"set {piece} square-fire 0"),
            *(f"{verb} {piece}" for verb in ("target", "square", "react", "opportunity", "melee")),
            *(f"retire {piece} {spot}", f"retreat {piece} {spot}", f"march {piece} {spot}/3"),
            *(f"move {spot} {other}", f"move ahead {rng.randint(1, 5)}", f"pursue {spot}"),
            *("next", f"fire {piece} horse", f"rally {piece}", f"standing {piece} square 3"),
            *("halt", "wheel left", "form line 5", "no-melee", f"charge {piece} with chief"),
        ]
    )


def one_step(rng, game, meddles):
    if rng.random() < meddles:
        return attempt(game, meddling(rng, game))
    awaiting = game.awaiting
    if awaiting and awaiting.kind == "roll":
        return game.play("roll " + "".join(rng.choices("123456", k=awaiting.dice)))
    choices = game.next_steps
    assert not awaiting or set(choices) - {"pass"}, "a decision with no answer"
    keen = [step for step in choices if step != "pass" and not step.startswith("declare")]
    straight = [step for step in keen if "/" not in step and not step.startswith("form")]
    pool = (straight or keen or choices) if rng.random() < 0.75 else choices
    return game.play(rng.choice(pool)) if pool else game


@pytest.mark.parametrize("meddles", [0.05, 0.4])
@pytest.mark.parametrize("phase", ["charge", "movement"])
def test_crowded_games_never_stick_and_always_replay(phase, meddles):
    rulings = 0
    for seed in range(scaled(12)):
        rng = random.Random(f"{phase} {meddles} {seed}")
        game = chargeline.loads(sketch(rng, 5, 3, phase))
        try:
            for _ in range(40):
                game = one_step(rng, game, meddles)
            assert chargeline.loads(game.dumps()).resolve("ja") == game.resolve("ja")
            rulings += len(game.resolve()["rulings"])
        except Exception as error:
            error.add_note(f"seed {seed}\n{game.dumps()}")
            raise
    assert rulings > 100


@pytest.mark.parametrize("options", [{}, EVERY_OPTION])
def test_five_turns_replay_and_export_between_any_two_charges(options):
    verbs = set()
    for seed in range(scaled(3)):
        rng = random.Random(f"turns {seed} {len(options)}")
        scenario = sketch(rng, 5, 3)
        game = chargeline.loads({**scenario, "options": scenario["options"] | options})
        try:
            while game.moment.state.position.turn <= 5:
                game = step_of_a_battle(rng, game)
                if not game.awaiting and rng.random() < 0.15:
                    check_the_export(rng, game)
            assert chargeline.loads(game.dumps()).resolve() == game.resolve()
        except Exception as error:
            error.add_note(f"seed {seed}\n{game.dumps()}")
            raise
        verbs.update(step.split()[0] for step in game.record)
    assert verbs >= {"charge", "march", "fire", "melee", "rally", "next", "standing"}


def step_of_a_battle(rng, game):
    state = game.moment.state
    if game.awaiting:
        return one_step(rng, game, 0)
    if rng.random() < 0.1 and (offers := state.offers(rng.choice(state.position.units).id)):
        return game.play(rng.choice(offers).step)
    for offer in game.offers[:3]:
        assert game.explain(offer.label, "ja") != game.explain(offer.label)
    ends = "next" in game.next_steps and rng.random() < 0.3
    return game.play("next" if ends else rng.choice(game.next_steps))


def check_the_export(rng, game):
    """The fresh scenario offers the same steps, and they lead to the same pieces."""
    answer = service.answer("export", {"scenario": game.dumps(), "what": "position"})
    fresh = chargeline.loads(answer["text"])
    for _ in range(8):
        assert (fresh.next_steps, fresh.awaiting) == (game.next_steps, game.awaiting)
        assert fresh.pieces == {id: game.pieces[id] for id in fresh.pieces}
        before = game
        game = one_step(rng, game, 0)
        fresh = fresh.play(game.record[len(before.record)])


def plain_retreat(position, units, enemy):
    """B4.1 as it is written: every whole path is listed, and the best is taken, step by step."""
    foes = [unit for unit in position.units if unit.side != units[0].side]
    closed = {at for unit in foes for at in unit.at} | position.map.impassable
    zones = {at for unit in foes for at in zone(unit)}

    def paths(at, left):
        if not left or not position.map.labels.on_map(at, position.map.size):
            return [()]
        further = [
            to
            for to in hexes.neighbours(at)
            if to not in closed and hexes.distance(to, enemy) > hexes.distance(at, enemy)
        ]
        return [(to, *rest) for to in further for rest in paths(to, left - 1)]

    def merit(path):
        steps = zip((units[0].at[0], *path), path, strict=False)
        return [
            (to in zones, -hexes.span(to, enemy), hexes.direction(at, to) % 12) for at, to in steps
        ]

    return min(paths(units[0].at[0], 10), key=merit, default=None)


def test_the_default_retreat_is_what_a_plain_search_finds():
    surrendered = set()
    for seed in range(scaled(40)):
        rng = random.Random(seed)
        spots = [at for at in hexes.within((20, 19), 5) if at[1] > 15]
        rng.shuffle(spots)
        foes = [
            unit(f"f{i}", write(spots.pop()), rng.randrange(2, 13, 2), side="french")
            for i in range(8)
        ]
        closed = [write(at) for at in spots[: rng.randint(5, 45)]]
        pair = unit("horse", "2014", 6, "cavalry"), unit("foot", "2015", 12)
        game = chargeline.loads(battle(*pair, *foes, map={"hexes": {"impassable": closed}}))
        position = game.moment.state.position
        path = plain_retreat(position, position.units[1:2], (20, 14))
        game = game.play("charge horse", "target foot", "roll stand 11")
        surrendered.add(path is None)
        if path is None:
            assert game.pieces["foot"]["state"] == "surrendered", seed
        else:
            assert game.next_steps[0].split()[2:] == [write(at) for at in path], seed
    assert surrendered == {True, False}


def test_a_straight_ride_is_told_in_one_line():
    game = chargeline.loads(DUEL).play("charge horse", "move 2011 2012 2013")
    told = [
        game.explain(one) for one in game.rulings if one.step == 2 and not one.data.get("folded")
    ]
    assert told == [
        "horse: 3 hexes to 2013, for 3 MP, leaving 14.",
        "horse: no wheel or change of formation.",
        "For now, no square is tried by foot.",
    ]


def test_a_window_declined_at_every_hex_is_told_once():
    game = chargeline.loads(DUEL).play("charge horse", "move 2011", "move 2012", "move 2013")
    declined = [one for one in game.rulings if one.code == "bataille.square.declined"]
    assert [bool(one.data.get("folded")) for one in declined] == [False, True]


def test_a_route_as_plans_print_it_splits_into_steps():
    state = chargeline.loads(DUEL).play("charge horse").moment.state
    parts = state.split(Step.read("move 2011 form line 5 2111 2012 wheel left"))
    assert list(map(str, parts)) == [
        *("move 2011 by horse", "form line 5 2111", "move 2012 by horse", "wheel left")
    ]
    assert [state.split(part) for part in parts] == [(part,) for part in parts]


def cheapest_by_flooding(ground, start, quarry):
    """B4.4 as it is written: every hex's cost to go, and then the first cheapest step each time."""
    free = {at for at in hexes.within(start, 20) if ground.is_clear(at) and at not in ground.held}
    to_go = {at: 0 for at in hexes.neighbours(quarry) if at in free}
    stale = list(to_go)
    for at in stale:
        for before in hexes.neighbours(at):
            cost = to_go[at] + 1 + ground.crossing(before, at)
            if before in free and cost < to_go.get(before, 999):
                to_go[before] = cost
                stale.append(before)
    route = [start]
    while to_go.get(at := route[-1]):
        costs = {to: to_go.get(to, 999) + ground.crossing(at, to) for to in hexes.neighbours(at)}
        route.append(min(costs, key=costs.get))
    return route[1:] if start in to_go else None


def test_pursuit_takes_the_first_of_the_cheapest_routes():
    for seed in range(scaled(30)):
        rng = random.Random(seed)
        position = chargeline.loads(sketch(rng, 8, 0)).moment.state.position
        ground = Ground.under(position, position.units[:1])
        quarry = rng.randint(7, 13), rng.randint(14, 17)
        ground.held.setdefault(quarry, [])
        route = cheapest_route(ground, (10, 8), (quarry,))
        assert route == cheapest_by_flooding(ground, (10, 8), quarry), seed


def test_states_are_equal_whatever_their_past():
    game = chargeline.loads(DUEL).play("charge horse")
    one = game.play("move 1911 2011", "pass square").moment.state
    other = game.play("move 2111 2011", "pass square").moment.state
    assert one != other, "they came from different hexes"
    one, other = (game.play(f"move {by} 2011 2012").moment.state for by in ("1911", "2111"))
    assert one == other
    assert hash(one) == hash(other)


def test_a_refused_step_changes_nothing():
    game = chargeline.loads(DUEL).play("charge horse")
    before = game.resolve()
    with pytest.raises(chargeline.Refusal):
        game.play("move 2011 2012 1010")
    assert game.resolve() == before


def test_strict_play_rides_past_no_window_of_the_other_side():
    game = chargeline.loads(DUEL).play("charge horse", strict=True)
    assert game.play("move 2011", "pass form", strict=True).awaiting.purpose == "square"
    with pytest.raises(chargeline.Refusal) as refused:
        game.play("move 2011 2012", strict=True)
    assert refused.value.code == "step.not-yours-to-decline"


def test_a_charge_and_a_retreat_carry_their_paths():
    steps = ["charge horse", "move 2011 2012 2013", "target foot", "move 2014", "roll stand 11"]
    told = chargeline.loads(DUEL).play(*steps, "roll recall 1").resolve()
    ridden = [pose["at"] for pose in told["charges"][0]["path"]]
    assert ridden == [[f"20{row}"] for row in range(10, 25)]
    paths = {ruling["code"]: ruling["data"].get("path") for ruling in told["rulings"]}
    assert paths["bataille.rout.retreats"] == [f"20{row}" for row in range(15, 26)]
    assert paths["bataille.pursuit.catches"] == [f"20{row}" for row in range(14, 25)]


def test_a_roll_shows_its_numbers_and_its_chart():
    game = chargeline.loads(DUEL.replace("movement: 12", "movement: 13"))
    game = game.play("charge horse", "move 2011 2012", "square foot", "roll square 43")
    ruling = next(ruling for ruling in game.rulings if "roll" in ruling.data)
    assert ruling.data["confidence"] == "transcription"
    assert game.explain(ruling) == (
        "Square attempt by foot at 3 hexes: 43, +3 for light cavalry, is 46. Disordered: "
        "a square needs 42 or less, and over 56 routs. (Chart figures transcribed.)"
    )
