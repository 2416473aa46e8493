"""A picture proves a ruling: for any refusal, any step, one charge, and each rule's figure."""

from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest

from chargeline import service
from chargeline.service import figures
from chargeline.text import examples, languages, reference
from tests.cases import cases

GAP = examples.text("narrow-gap")


def words(svg):
    return "".join("".join(ElementTree.fromstring(svg).itertext()).split())


def squeezed(text):
    return "".join(unescape(text).split())


def test_every_refusal_in_the_casebook_is_drawn_with_its_rule_and_its_marks():
    drawn = set()
    for name, text in cases():
        if "refusal" not in text or "\nask:" in text:
            continue
        refusal = service.answer("resolve", {"scenario": text}).get("refusal")
        if refusal is None or refusal["code"] in drawn:
            continue
        drawn.add(refusal["code"])
        for lang in languages():
            answer = service.answer("draw", {"scenario": text, "lang": lang})
            assert service.status(answer) == 1, name
            told = answer["refusal"]
            labels = [mark["label"]["text"] for mark in told["marks"] if mark["label"]]
            for said in (told["text"], *labels):
                assert squeezed(said) in words(answer["svg"]), name
    assert len(drawn) > 80


def test_one_step_is_drawn_though_a_later_one_is_refused():
    steps = ["charge raider captain", "move direct", "attack raider captain sword"]
    asked = {"scenario": GAP, "steps": steps}
    answer = service.answer("draw", {**asked, "step": 2})
    assert answer["ok"] and "W4.5" in words(answer["svg"]) and "W3.5" not in words(answer["svg"])
    assert service.status(service.answer("draw", {**asked, "step": 3})) == 1
    assert service.status(service.answer("draw", {"scenario": GAP, "step": 1})) == 2


@pytest.mark.parametrize(
    ("target", "verdict"), [("captain", "raider cannot reach"), ("guard-1", "raider can charge")]
)
def test_one_charge_has_its_verdict(target, verdict):
    answer = service.answer("draw", {"scenario": GAP, "by": "raider", "target": target})
    assert squeezed(verdict) in words(answer["svg"])


@pytest.mark.parametrize("lang", languages())
def test_each_figure_is_drawn_and_is_in_the_docs(lang):
    docs = Path(__file__).parents[2] / "docs/images/rules"
    for rule, case in figures.cases().items():
        assert rule in reference.MARKS
        if rule == case["x-figure"]["rules"][0]:
            answer = service.answer("rule", {"query": rule, "svg": True, "lang": lang})
            assert answer["figures"] == [rule] and words(answer["svg"])
            assert (docs / f"{rule}.{lang}.svg").is_file()
