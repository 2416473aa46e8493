"""An answer in a sentence or two, fit for a chat message."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from chargeline.core.answers import CHANCE_GOALS, Bounds, Odds, Option, Plans, Threats
from chargeline.core.machine import Awaiting
from chargeline.core.resolution import Resolution
from chargeline.core.rulings import Message, Ruling
from chargeline.text.render import Translator

Answer = Resolution | Odds | Plans | Threats | Option | Sequence[Option]
_MOST_LISTED = 4


def summary(answer: Answer, translator: Translator) -> str:
    """An answer in a sentence or two, followed by all of its notes."""
    if isinstance(answer, Option):
        return _option(answer, translator)
    if isinstance(answer, Sequence):
        return translator.sentences(_options(answer, translator))
    if isinstance(answer, Resolution):
        sentences = _latest(answer, translator)
    elif isinstance(answer, Odds):
        sentences = _odds(answer, translator)
    elif isinstance(answer, Plans):
        sentences = _plans(answer, translator)
    else:
        sentences = _threats(answer, translator)
    return translator.sentences([*sentences, *map(translator.explain, answer.notes)])


def worth(value: Bounds, goal: str) -> Message:
    """A goal's value, which says so when it is only bounds."""
    kind = "chance" if goal in CHANCE_GOALS else "amount"
    code = f"summary.{kind}" if value.exact else f"summary.{kind}-between"
    return Message(code, {"goal": goal, "low": value.low, "high": value.high})


def cited(ruling: Ruling, translator: Translator) -> str:
    text = translator.explain(ruling)
    return translator.say("summary.cited", text=text, rule=ruling.rule) if ruling.rule else text


def _latest(resolution: Resolution, translator: Translator) -> list[str]:
    last = max((ruling.step or 0 for ruling in resolution.rulings), default=0)
    rulings = [
        ruling
        for ruling in resolution.rulings
        if (ruling.step or 0) == last and not ruling.data.get("folded")
    ]
    sentences = [cited(ruling, translator) for ruling in rulings[-_MOST_LISTED:]]
    return [*sentences, _awaited(resolution.awaiting, resolution.game, translator)]


def _awaited(awaiting: Awaiting | None, game: str, translator: Translator) -> str:
    if awaiting is None:
        return translator.say("summary.nothing-awaited")
    purpose = translator.word(awaiting.purpose, f"{game}.words")
    data = {"side": awaiting.side, "purpose": purpose, "dice": awaiting.dice}
    return translator.say(f"summary.{awaiting.kind}", data)


def _options(options: Sequence[Option], translator: Translator) -> list[str]:
    if len(options) == 1:
        return [_option(options[0], translator)]
    targets: dict[str, list[str]] = {}
    for option in options:
        if option.reachable:
            targets.setdefault(option.by, []).append(option.target)
    can = (translator.say("summary.can", by=by, targets=found) for by, found in targets.items())
    return _shortened(can, translator) or [translator.say("summary.no-charge")]


def _option(option: Option, translator: Translator) -> str:
    code = "summary.can" if option.reachable else "summary.cannot"
    verdict = translator.say(code, by=option.by, targets=[option.target])
    return translator.sentences([verdict, cited(option.ruling, translator)])


def _odds(odds: Odds, translator: Translator) -> list[str]:
    sentences = [translator.explain(worth(odds, odds.goal))]
    if len(odds.choices) > 1:
        code = "summary.best" if all(one.exact for one in odds.choices) else "summary.best-found"
        sentences.append(translator.say(code, step=odds.choices[0].step))
    return sentences


def _plans(plans: Plans, translator: Translator) -> list[str]:
    if not plans.plans:
        return [translator.say("summary.no-plan")]
    best = plans.plans[0]
    code = "summary.plan" if plans.proven else "summary.plan-found"
    return [
        translator.say(code, by=best.by, target=best.target),
        translator.explain(worth(best, plans.goal)),
    ]


def _threats(threats: Threats, translator: Translator) -> list[str]:
    enemies = list(dict.fromkeys(threat.by for threat in threats.threats))
    code = "summary.threats" if enemies else "summary.no-threat"
    sentences = [translator.say(code, piece=threats.piece, enemies=enemies)]
    camp = threats.details.get("camp") or ()
    if camp and camp[0].high and (enemies or camp[0].low):
        # The fewest points that do as well as any.
        most = next(row for row in camp if row.low == camp[-1].low)
        for row in dict.fromkeys((camp[0], most)):
            code = "summary.camp" if camp[1:] else "summary.dies"
            data = {"points": row.points, "low": row.low, "high": row.high}
            is_open = row.high == 1 and row.low <= 0.999
            bounds = "" if row.exact else "-at-least" if is_open else "-between"
            sentences.append(translator.say(code + bounds, data))
    return sentences


def _shortened(sentences: Iterable[str], translator: Translator) -> list[str]:
    listed = list(sentences)
    more = len(listed) - _MOST_LISTED
    return (
        [*listed[:_MOST_LISTED], translator.say("summary.more", count=more)] if more > 0 else listed
    )
