"""Finding the entry that answers a question in English or Japanese, by BM25."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from math import log
from typing import NamedTuple

from chargeline.core.names import fold

_HEADING_WEIGHT = 4
_SATURATION = 2
_LENGTH_PENALTY = 0.5
# An entry must hold this share of the question, by weight, and score this share of the best.
_LEAST_COVERED = 0.45
_LEAST_SCORE = 0.5
_MOST_FOUND = 8
_ENDING = re.compile(r"(?<=[a-z]{3})(ing|ed|es|e|(?<!s)s)$")
_RUNS = re.compile(r"[a-z]+|[0-9]+|[ァ-ー]+|[一-鿿]+")
_FILLERS = frozenset(
    "a an and are at be can could do does for happen how i if in is it may me my of on or should "  # noqa: SIM905
    "that the to what when where which while who why will with you".split()
)


class Entry(NamedTuple):
    """A text to search. `headings` are its titles and the phrases that players use for it."""

    headings: tuple[str, ...]
    body: str


def search(question: str, entries: Mapping[str, Entry]) -> list[str]:
    """The keys of the entries that fit, best first. One that has it as a heading leads."""
    asked = _terms(question)
    counts = {key: _counted(entry) for key, entry in entries.items()}
    weights = {term: _rarity(term, counts) for term in asked}
    usual = sum(count.total() for count in counts.values()) / len(counts)
    scores = {key: _score(weights, count, usual) for key, count in counts.items()}
    least = _LEAST_SCORE * max(scores.values())
    named = {key for key, entry in entries.items() if asked and asked in _heading_terms(entry)}
    found = [key for key, score in scores.items() if key in named or score > least]
    return sorted(found, key=lambda key: (key not in named, -scores[key]))[:_MOST_FOUND]


@cache
def _counted(entry: Entry) -> Counter[str]:
    return Counter(_terms(" ".join(entry.headings)) * _HEADING_WEIGHT + _terms(entry.body))


@cache
def _heading_terms(entry: Entry) -> list[list[str]]:
    return list(map(_terms, entry.headings))


def _terms(text: str) -> list[str]:
    """English words without their endings. Japanese has no spaces, so pairs of characters.

    Hiragana is left out, since it is mostly grammar.
    """
    terms = []
    for run in _RUNS.findall(fold(text)):
        if not run.isascii():
            terms += [run[i : i + 2] for i in range(max(1, len(run) - 1))]
        elif run not in _FILLERS:
            terms.append(_ENDING.sub("", run))
    return terms


def _rarity(term: str, counts: Mapping[str, Counter[str]]) -> float:
    holders = sum(term in count for count in counts.values())
    return log(1 + (len(counts) - holders + 0.5) / (holders + 0.5))


def _score(weights: Mapping[str, float], count: Counter[str], usual_length: float) -> float:
    held = {term: weight for term, weight in weights.items() if term in count}
    if sum(held.values()) < _LEAST_COVERED * sum(weights.values()):
        return 0
    half = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * count.total() / usual_length)
    return sum(weight * count[term] / (count[term] + half) for term, weight in held.items())
