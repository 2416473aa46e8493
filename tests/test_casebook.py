"""Every case gets its answer, in both languages, and between them they cite every rule."""

import re
import shlex
from fractions import Fraction
from functools import cache

import pytest
import yaml

from chargeline import service
from chargeline.service.flags import read_flags
from chargeline.text import reference
from chargeline.warmachine.abilities.library import STANDARD
from tests.cases import cases

CASES = dict(cases())
LITERALS = {"null": None, "true": True, "false": False}
EXACT = re.compile(r"-?\d+(/[1-9]\d*)?")


@cache
def read(name):
    return yaml.load(CASES[name], getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def answer(name, lang="en"):
    command, *words = shlex.split(read(name).get("ask", "resolve"))
    request = {"scenario": CASES[name], "lang": lang}
    result = service.answer(command, request | read_flags(command, words))
    return {**result, "exit": service.status(result)}


def narrowed(got, want):
    """`got`, cut down to the shape of `want` and spelt as it is wherever the two agree.

    Written apart from `chargeline check`, so that a fault there cannot pass a wrong ruling here.
    """
    if isinstance(want, dict) and isinstance(got, dict):
        return {
            key: narrowed(got[key], value) if key in got else among(got.get(key[:-1]), key, value)
            for key, value in want.items()
        }
    if isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
        return [narrowed(*pair) for pair in zip(got, want, strict=True)]
    return want if isinstance(want, str) and agrees(got, want) else {"got": got}


def among(items, key, wanted):
    if not key.endswith("+") or not isinstance(items, list):
        return {"missing": key}
    found = all(any(narrowed(item, want) == want for item in items) for want in wanted)
    return wanted if found else {"got": items}


def agrees(got, want):
    if want in LITERALS:
        return got is LITERALS[want]
    if type(got) in (int, float):
        return bool(re.fullmatch(r"-?[\d.]+", want)) and abs(float(want) - got) <= 0.002
    if isinstance(got, str) and "/" in want and EXACT.fullmatch(want) and EXACT.fullmatch(got):
        return Fraction(want) == Fraction(got)
    return got == want


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    want = {"exit": "0", **read(name)["expect"]}
    assert narrowed(answer(name), want) == want
    if "ask" not in read(name):
        assert without_text(answer(name, "ja")) == without_text(answer(name))


def without_text(value):
    if isinstance(value, dict):
        return {key: without_text(item) for key, item in value.items() if key != "text"}
    return [without_text(item) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize(("game", "letter"), [("warmachine", "W"), ("bataille", "B")])
def test_the_cases_cite_every_rule_and_no_other(game, letter):
    cited = set()
    for name in CASES:
        if name.startswith(game) and "ask" not in read(name):
            result = answer(name)
            rulings = [*result.get("rulings", []), result.get("refusal", {})]
            cited |= {ruling.get("rule") for ruling in rulings} - {None}
    rules = {rule["id"] for rule in service.answer("rule", {})["rules"] if rule["id"][0] == letter}
    # The abilities have their own test, in which each changes an answer.
    cited = {rule for rule in cited if not STANDARD.get(rule.removeprefix("W8."))} | cited & rules
    assert sorted(cited - rules) == sorted(rules & reference.MARKS.keys() - cited) == []
