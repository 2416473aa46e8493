"""What is written under a drawing: the latest rulings, or the answer that it shows."""

from __future__ import annotations

from collections.abc import Sequence

from chargeline.core.answers import Option, Plans, Threats
from chargeline.core.record import Moment
from chargeline.core.rulings import Ruling
from chargeline.drawing.proof import Proof
from chargeline.text import Translator
from chargeline.text.summaries import worth

Shown = Sequence[Option] | Plans | Threats | Proof | None
PLANS_DRAWN = 3
_MOST = 12


def captions(moment: Moment, translator: Translator, show: Shown) -> list[tuple[str, str]]:
    say = translator.explain

    def shortened(lines: list[tuple[str, str]], keep: slice) -> list[tuple[str, str]]:
        if len(lines) <= _MOST + 1:
            return lines
        more = [("", translator.say("drawing.more", count=len(lines) - _MOST))]
        return more + lines[keep] if keep.start else lines[keep] + more

    if show is None:
        rulings = [
            ruling for past in moment.history() for ruling in past.rulings if _is_told(ruling)
        ]
        if len(rulings) > _MOST:
            # The picture shows the move, so the attacks' dice are the first to go.
            rulings = [one for one in rulings if not _is_attack(one)] or rulings
        lines = [(_short(ruling.rule), say(ruling)) for ruling in rulings]
        return shortened(lines, slice(-_MOST, None))
    if isinstance(show, Proof):
        lines = [
            (_short(ruling.rule), say(ruling))
            for ruling in show.rulings
            if not ruling.data.get("folded")
        ]
    elif isinstance(show, Plans):
        lines = [
            (f"{rank}.", f"{say(worth(plan, show.goal))} {say(plan.why)}")
            for rank, plan in enumerate(show.plans[:PLANS_DRAWN], 1)
        ]
        verdict = "drawing.proven" if show.proven else "drawing.not-proven"
        lines.append(("", translator.say(verdict if show.plans else "drawing.no-plan")))
    elif isinstance(show, Threats):
        lines = [("•", say(threat.why)) for threat in show.threats]
        lines = lines or [("", translator.say("drawing.no-threat", piece=show.piece))]
    else:
        lines = [
            (
                "○" if one.reachable else one.rule or "×",
                translator.say("drawing.option", target=one.target, why=one.why),
            )
            for one in sorted(show, key=_nearest_first)
        ]
    notes = show.notes if isinstance(show, Plans | Threats) else ()
    return shortened(lines, slice(_MOST)) + [("", say(note)) for note in notes]


def _is_told(ruling: Ruling) -> bool:
    return bool(ruling.rule) and not ruling.data.get("folded")


def _is_attack(ruling: Ruling) -> bool:
    return ruling.code.startswith(("warmachine.combat.", "warmachine.injury."))


def _nearest_first(option: Option) -> tuple[bool, float]:
    return not option.reachable, option.details.get("mp") or option.details.get("distance", 0)


def _short(rule: str | None) -> str:
    """A rule's id for the margin. An ability's id is cut short, since its ruling names it."""
    return "W8" if rule and rule.startswith("W8.") else rule or ""
