"""Odds: the value, what each choice is worth, and a bar chart of how it can end."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from rich.cells import cell_len

from chargeline.cli import streams
from chargeline.cli.layout import pad, wrap
from chargeline.cli.screen import Screen
from chargeline.cli.views.account import notes
from chargeline.core.rulings import Json
from chargeline.text import Voice
from chargeline.text.render import decimal, percent

_CHANCES = ("destroy", "break")
_LONGEST_FRACTION = 41
_LONGEST_BAR = 24
_EIGHTHS = " ▏▎▍▌▋▊▉"


def worth(voice: Voice, answer: Json, goal: str) -> str:
    """A value as players read it, or its bounds."""
    show = percent if goal in _CHANCES else decimal
    low, high = show(Fraction(answer["low"])), show(Fraction(answer["high"]))
    return low if answer["exact"] else voice.say("cli.odds.between", low=low, high=high)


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
    else:
        choices(screen, answer)
    _outcomes(screen, answer)
    notes(screen, answer)


def headline(screen: Screen, answer: Json) -> None:
    value = worth(screen.voice, answer, answer["goal"])
    if "/" in (answer["value"] or "") and len(answer["value"]) <= _LONGEST_FRACTION:
        value += f" ({answer['value']})"
    screen.say(f"cli.odds.{answer['goal']}", "bold", value=value)
    if not answer["exact"]:
        screen.say("cli.odds.bounds", "yellow")


def choices(screen: Screen, answer: Json) -> None:
    if answer["choices"]:
        screen.heading("cli.odds.choices")
    rows = [(worth(screen.voice, one, answer["goal"]), one["step"]) for one in answer["choices"]]
    screen.table((), rows, right=(0,))


def _courses(screen: Screen, courses: Sequence[Json]) -> None:
    voice = screen.voice
    headings = ["", voice.say(f"cli.columns.{courses[0]['goal']}")]
    headings += [voice.say("cli.columns.target-loses"), voice.say("cli.columns.charger-loses")]
    rows = [
        (course["label"]["text"], worth(voice, course, course["goal"]), *_losses(course))
        for course in courses
    ]
    screen.table(headings, rows, right=(1, 2, 3))


def _losses(answer: Json) -> tuple[str, str]:
    if not (losses := answer.get("losses")):
        return "", ""
    return decimal(Fraction(losses["target"])), decimal(Fraction(losses["charger"]))


def _outcomes(screen: Screen, answer: Json) -> None:
    if not answer["outcomes"]:
        return
    screen.heading("cli.odds.outcomes")
    labels = [streams.harmless(outcome["label"]["text"]) for outcome in answer["outcomes"]]
    chances = [Fraction(outcome["chance"]) for outcome in answer["outcomes"]]
    longest = min(_LONGEST_BAR, screen.width // 4)
    width = min(max(map(cell_len, labels)), screen.width - longest - 12)
    for label, chance in zip(labels, chances, strict=True):
        first, *rest = wrap(label, width)
        bar = _bar(float(chance / max(chances)) * longest)
        screen.line("  ", pad(first, width), f" {percent(chance):>7} ", (bar, "cyan"))
        for line in rest:
            screen.line("  ", line)
    target, charger = _losses(answer)
    if target:
        screen.say("cli.odds.losses", target=target, charger=charger)


def _bar(cells: float) -> str:
    if not streams.is_unicode():
        return "#" * round(cells)
    whole, eighths = divmod(max(1, round(cells * 8)), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()
