"""What can be typed: all that the prompt prints, names, Japanese, and no word too many."""

import random
import re

import pytest

import chargeline
from chargeline.cli.call import Call
from chargeline.cli.play.notation import usages
from chargeline.cli.play.opening import open_prompt
from chargeline.files.steps import spellings
from tests.cli.play.helpers import DUEL, NAMED, TO_CONTACT, after, refusals
from tests.effort import scaled


def test_a_side_can_be_typed_as_it_is_shown(play):
    done = play(f"{after(scenario=NAMED)} --json --lang ja", "standing ロシア square 3")
    assert done.json["play"] == ["standing russian square 3"]
    assert chargeline.loads(DUEL).side("フランス") == "french"


def test_japanese_verbs_and_names(play):
    lines = (
        "突撃　1st Cuirassiers",
        "移動 直進 1",
        "パス",
        "方陣 プスコフ",
        "賽 11",
        "ヘルプ",
        "戻す",
    )
    done = play(f"{after(scenario=NAMED)} --json --lang ja", *lines)
    assert done.json["play"] == ["charge horse", "move ahead 1", "pass", "square foot"]
    assert not refusals(done) and "反応突撃" in done.err


def test_a_name_that_two_pieces_share_is_not_guessed(play):
    file = after(scenario=NAMED.replace("プスコフ", "1st Cuirassiers"))
    assert refusals(play(f"{file} --json", "charge 1st cuirassiers")) == ["cli.play.same-name"]


@pytest.mark.parametrize("section", ["warmachine", "bataille", "both", "prompt"])
def test_every_word_of_the_help_has_a_japanese_spelling(section):
    spelt = {word for other, word in spellings(section).items() if not other.isascii()}
    assert spelt == {word for word in usages(section) if word.isascii() and word.islower()}


@pytest.mark.parametrize("file", ["narrow-gap.yaml", "duel.yaml"])
def test_the_referee_knows_every_verb_of_the_help(file):
    game = chargeline.load(file)
    for verb in (*usages(game.game), *usages("both")):
        try:
            game.play(verb)
        except chargeline.ChargelineError as error:
            faults = getattr(error, "faults", ())
            assert all(fault.data.get("kind") != "step" for fault in faults), verb


@pytest.mark.parametrize(
    "line",
    ["undo 1 2", "undo all", "undo 0", "hint foot tarde", "hint foot horse", "hint --with x",
     "hint --effort 0", "odds foot --json", "show nobody", "log 1 2", "quit now", "options a b",
     "help me", "map 2010 2011", "counters x", "review all", "go on", "threat foot horse", "1 2"],
)  # fmt: skip
def test_no_word_is_ignored(play, line):
    file = after("charge horse", "move 2011 2012")
    done = play(f"{file} --json", line, "log")
    assert [one["line"] for one in done.json["refused"]] == [line]
    assert len(done.json["play"]) == 2


@pytest.mark.parametrize(
    "line", ["hint foot trade", "hint foot 損害", "ヒント --goal trade --effort 2"]
)
def test_a_hint_obeys_its_goal(play, line):
    assert "Expected harm" in play(after(*TO_CONTACT[:4]), line).out


def test_a_route_with_a_change_of_formation(play):
    lines = ("charge horse", "2011 form line 7 2112 2012")
    done = play(f"{after(scenario=DUEL.replace('2015', '2030'))} --json", *lines)
    assert (refusals(done), done.json["pieces"]["horse"]["formation"]) == ([], "line")


def test_a_pasted_plan_rides_to_contact_and_its_route_goes_to_odds(play):
    lines = [line.strip() for line in play("duel.yaml", "plan --effort 0.05").out.splitlines()]
    steps = next(line for line in lines if line.startswith("charge horse"))
    route = next(line for line in lines if "--route" in line).partition(": ")[2]
    done = play("duel.yaml --json", f"odds horse foot {route}", steps, *["pass square"] * 9)
    assert done.json["charges"][0]["target"] == "foot" and "Chance to break" in done.words


def test_an_illegal_step_is_refused_before_it_waits_for_the_other_side(play):
    file = after("charge horse", "move 2011")
    done = play(f"{file} --json", "target foot")
    assert [one["refusal"]["rule"] for one in done.json["refused"]] == ["B3.3"]
    assert len(done.json["play"]) == 2 and not done.json["pending"]


def printed_steps(prompt, capsys, question):
    """Each line that answers `question` and ends in steps, as a player would copy it."""
    capsys.readouterr()
    prompt.run_line(question)
    verbs = "|".join(prompt.notation.verbs)
    lines = capsys.readouterr().out.splitlines()
    is_steps = re.compile(rf" +([-<>\d.% to]+  )?({verbs})( [\w./ ;-]*[^.])?")
    # What follows "Then:" is for a later activation.
    pairs = zip(["", *lines], lines, strict=False)
    return [line for last, line in pairs if is_steps.fullmatch(line) and "Then" not in last]


@pytest.mark.parametrize(
    "name", ["choice-of-direction", "unit-charge", "boost-or-buy", "duel", "reaction-charge"]
)
def test_all_that_options_plan_and_hint_print_can_be_pasted_back(name, capsys):
    game = chargeline.load(f"{name}.yaml")
    game.undo(99).save("start.yaml")
    pasted = 0
    for seed in range(scaled(1)):
        rng = random.Random(seed)
        flags = {"file": "start.yaml", "seed": seed, "effort": 0.02}
        prompt = open_prompt(Call("en", as_json=False), flags)
        for _ in range(6):
            if not prompt.session.offers:
                break
            charger = next((one.by[0] for one in prompt.session.offers if one.by), "")
            between = ("options", f"plan --by {charger} --effort 0.02")
            for question in ("hint", *(() if prompt.session.game.awaiting else between)):
                lines = printed_steps(prompt, capsys, question)
                prompt.refused.clear()
                for line in lines:
                    before = prompt.session.game
                    prompt.run_line(line.strip())
                    assert not prompt.refused and prompt.session.game != before, line
                    prompt.run_line("undo")
                pasted += len(lines)
            prompt.run_line(str(rng.randrange(min(3, len(prompt.session.offers))) + 1))
    assert pasted >= 3
