"""Odds: the value, what each choice is worth, and a bar chart of how it can end."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from rich.cells import cell_len

from chargeline.cli import streams
from chargeline.cli.layout import pad, wrap
from chargeline.cli.screen import Screen
from chargeline.cli.views.log import notes
from chargeline.core.answers import CHANCE_GOALS
from chargeline.core.data import Json
from chargeline.text import Translator
from chargeline.text.render import decimal, percent

_LONGEST_FRACTION = 41
_LONGEST_BAR = 24
_MOST_ENDINGS = 5
_EIGHTHS = " ▏▎▍▌▋▊▉"


def worth(translator: Translator, answer: Json, goal: str) -> str:
    """A value as players read it, or its bounds."""
    show = percent if goal in CHANCE_GOALS else decimal
    low, high = show(Fraction(answer["low"])), show(Fraction(answer["high"]))
    return low if answer["exact"] else translator.say("cli.odds.between", low=low, high=high)


def odds(screen: Screen, answer: Json) -> None:
    headline(screen, answer)
    choices(screen, answer)
    _outcomes(screen, answer)
    if answer["assumes"]:
        screen.heading("cli.odds.assumes")
        screen.text("; ".join(answer["assumes"]), indent=2)
    notes(screen, answer)


def quick(screen: Screen, answer: Json) -> None:
    headline(screen, answer)
    for advice in answer["advice"]:
        screen.text(advice["text"], "green")
    if answer["courses"]:
        screen.heading("cli.odds.courses")
        _courses(screen, answer["courses"])
    elif len(answer["choices"]) > 1:
        choices(screen, answer)
    _outcomes(screen, answer)
    notes(screen, answer)


def headline(screen: Screen, answer: Json) -> None:
    value = worth(screen.translator, answer, answer["goal"])
    if "/" in (answer["value"] or "") and len(answer["value"]) <= _LONGEST_FRACTION:
        value = screen.translator.say("phrase.aside", text=value, aside=answer["value"])
    screen.say(f"cli.odds.{answer['goal']}", "bold", value=value)


def choices(screen: Screen, answer: Json) -> None:
    if answer["choices"]:
        screen.heading("cli.odds.choices")
    rows = [
        (worth(screen.translator, one, answer["goal"]), one["step"]) for one in answer["choices"]
    ]
    screen.table((), rows, right=(0,))


def _courses(screen: Screen, courses: Sequence[Json]) -> None:
    """Print each course's value, with its expected losses or else the ways that it can end."""
    translator = screen.translator
    columns = {
        "": [course["label"]["text"] for course in courses],
        translator.say(f"cli.columns.{courses[0]['goal']}"): [
            worth(translator, course, course["goal"]) for course in courses
        ],
    }
    endings = [
        {one["label"]["text"]: percent(Fraction(one["chance"])) for one in course["outcomes"]}
        for course in courses
    ]
    labels = dict.fromkeys(label for ending in endings for label in ending)
    if any(_losses(course) for course in courses):
        for party in ("target", "charger"):
            heading = translator.say(f"cli.columns.{party}-loses")
            columns[heading] = [_losses(course).get(party, "-") for course in courses]
    elif len(labels) <= _MOST_ENDINGS:
        columns |= {label: [ending.get(label, "-") for ending in endings] for label in labels}
    rows = zip(*columns.values(), strict=True)
    screen.table(list(columns), rows, right=range(1, len(columns)))


def _losses(answer: Json) -> dict[str, str]:
    """La Bataille's expected losses, unless there are none."""
    losses = {party: Fraction(loss) for party, loss in (answer.get("losses") or {}).items()}
    return {party: decimal(loss) for party, loss in losses.items()} if any(losses.values()) else {}


def _outcomes(screen: Screen, answer: Json) -> None:
    if not answer["outcomes"]:
        return
    screen.heading("cli.odds.outcomes")
    labels = [streams.printable(outcome["label"]["text"]) for outcome in answer["outcomes"]]
    chances = [Fraction(outcome["chance"]) for outcome in answer["outcomes"]]
    longest = min(_LONGEST_BAR, screen.width // 4)
    width = min(max(map(cell_len, labels)), screen.width - longest - 12)
    for label, chance in zip(labels, chances, strict=True):
        first, *rest = wrap(label, width)
        bar = _bar(float(chance / max(chances)) * longest)
        screen.line("  ", pad(first, width), f" {percent(chance):>7} ", (bar, "cyan"))
        for line in rest:
            screen.line("  ", line)
    if losses := _losses(answer):
        screen.say("cli.odds.losses", **losses)


def _bar(cells: float) -> str:
    if not streams.is_unicode():
        return "#" * round(cells)
    whole, eighths = divmod(max(1, round(cells * 8)), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()
