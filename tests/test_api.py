"""What a bot relies on: errors that pickle, games that compare, and answers in a sentence."""

import base64
import pickle

import pytest

import chargeline
from chargeline import service
from chargeline.text import examples, languages

GAP = examples.text("narrow-gap")
SQUARE = examples.text("square-or-stand")


def raised(call):
    with pytest.raises(chargeline.ChargelineError) as caught:
        call()
    return caught.value


@pytest.mark.parametrize("step", ["charge guard-1 guard-2", "charge nobody guard-1"])
def test_an_error_survives_pickling(step):
    error = raised(lambda: chargeline.loads(GAP).undo(99).play(step))
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy)) == (type(error), str(error))
    assert service.failure(copy, "ja") == service.failure(error, "ja")


def test_a_saved_step_that_has_become_a_fault_stops_the_replay_and_the_file_opens():
    steps = ["set raider mat 8", "set raider mat 5000", "set raider mat 9"]
    text = GAP.replace("play: []", f"play: [{', '.join(steps)}]")
    answer = service.answer("resolve", {"scenario": text})
    assert (service.status(answer), answer["errors"][0]["step"]) == (2, 2)
    assert (answer["play"], answer["pieces"]["raider"]["mat"]) == (steps[:1], 8)
    assert raised(lambda: chargeline.loads(text)).game.record == (steps[0],)
    assert "<svg" in service.answer("draw", {"scenario": text})["svg"]


def test_a_piece_named_after_a_term_does_not_rename_the_term():
    text = GAP.replace("{id: raider,", "{id: pushed, name: Ulric,")
    game = chargeline.loads(text).play("push pushed toward captain 1")
    assert "Ulric is pushed 1" in game.explain(game.rulings[-1])


def test_equal_games_are_equal():
    one, other = chargeline.loads(SQUARE).undo(99), chargeline.loads(SQUARE).undo(99)
    assert len({one, other}) == 1
    assert one.play(["charge cuirassiers"]) == other.play("charge cuirassiers") != one
    assert one != chargeline.loads(GAP).undo(99)


def test_a_language_tag_with_a_region_is_that_language():
    game = chargeline.loads(GAP)
    assert game.resolve("en-US") == game.resolve("en") != game.resolve("ja_JP")


@pytest.mark.parametrize("effort", [float("nan"), float("inf"), 0, -1, "2"])
def test_a_bad_effort_is_a_bad_call(effort):
    game = chargeline.loads(GAP)
    error = raised(lambda: game.odds(by="raider", target="guard-1", effort=effort))
    assert [fault.code for fault in error.faults] == ["request.bad-value"]


def test_options_past_the_budget_are_refused_and_never_cut_short():
    error = raised(lambda: chargeline.loads(GAP).options(effort=1e-9))
    assert isinstance(error, chargeline.TooLarge)


def test_an_answer_is_explained_in_a_sentence():
    game = chargeline.loads(GAP).undo(99)
    odds = game.odds(by="raider", target="guard-1")
    assert game.explain(odds).startswith(f"Chance to destroy: {odds.approx:.1%}.")
    blocked = next(option for option in game.options("raider") if option.target == "captain")
    assert " cannot charge " in game.explain(blocked)


def test_japanese_uses_each_games_own_word_for_a_charge():
    table, battle = chargeline.loads(GAP), chargeline.loads(SQUARE)
    assert "チャージできます" in table.explain(table.options("raider"), "ja")
    assert "突撃できます" in battle.explain(battle.options("cuirassiers"), "ja")


def test_rule_finds_a_rule():
    assert [rule.title for rule in chargeline.rule("w4.6", "ja")] == ["ラフテレイン"]
    assert isinstance(raised(lambda: chargeline.rule("xyzzy")), chargeline.BadScenario)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize(
    ("command", "asked"),
    [
        ("resolve", {}),
        ("resolve", {"steps": ["charge guard-1 guard-2"]}),
        ("resolve", {"steps": ["nonsense"]}),
        ("options", {}),
        ("odds", {"by": "raider", "target": "guard-1"}),
        ("plan", {"by": "raider"}),
        ("threat", {"for": "raider", "effort": 0.1}),
        ("draw", {"by": "raider", "target": "captain"}),
    ],
)
def test_every_answer_has_a_text_that_fits_a_chat_message(command, asked, lang):
    text = service.answer(command, {"scenario": GAP, "lang": lang, **asked})["text"]
    assert 10 < len(text) < 1000
    assert lang == "en" or not text.isascii()


def test_png_comes_from_the_library_and_the_service():
    answer = service.answer("draw", {"scenario": GAP, "png": True, "svg": False})
    assert "svg" not in answer
    assert base64.b64decode(answer["png"]) == chargeline.loads(GAP).png()
    assert base64.b64decode(answer["png"]).startswith(b"\x89PNG")


def test_a_roll_with_no_dice_is_rolled_but_not_in_a_file():
    text = examples.text("boost-or-buy")
    game = chargeline.loads(text).play("attack bruiser beast hammer")
    assert game.play("roll").record[-1].startswith("roll attack ")
    hit = game.play("roll 1 1", "buy bruiser beast hammer", "roll 6 5")
    assert hit.play("roll", seed=3).record[6] == hit.play("pass", seed=3).record[7]
    with pytest.raises(chargeline.Refusal):
        game.play("roll damage")
    with pytest.raises(chargeline.BadScenario):
        chargeline.loads(hit.dumps().replace("roll attack 6 5", "roll"))


def test_a_shortfall_cites_its_rule_when_a_note_follows_it():
    knight = {"id": "a", "side": "red", "at": [10, 10], "spd": 5, "weapons": [{"id": "axe"}]}
    models = [knight, {"id": "b", "side": "blue", "at": [10, 20.5]}]
    game = chargeline.loads({"game": "warmachine", "models": models})
    (option,) = game.options("a")
    assert option.ruling.rule == "W4.1" and '1" is assumed' in game.explain(option)


def test_rulings_and_offers_call_a_weapon_by_its_name():
    weapons = [
        {"id": "a", "name": "Long Axe", "pow": 9},
        *({"id": name, "name": "Claw", "pow": 9} for name in "bc"),
        {"id": "d", "pow": 9},
    ]
    models = [
        {"id": "x", "side": "red", "at": [10, 10], "spd": 5, "mat": 6, "weapons": weapons},
        {"id": "y", "side": "blue", "at": [10, 11.5], "def": 12, "arm": 12},
    ]
    game = chargeline.loads({"game": "warmachine", "models": models}).play("activate x")
    labels = [game.explain(one.label) for one in game.offers if one.kind == "attack"]
    called = ("Long Axe", "Claw (b)", "Claw (c)", "d")
    assert labels == [f"x attacks y with {name}" for name in called]
    assert "Long Axe" in game.explain(game.play("attack x y a").moment.rulings[0], "ja")
