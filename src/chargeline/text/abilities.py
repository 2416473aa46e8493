"""An ability's name and wording, from its record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chargeline.text.catalogue import template

if TYPE_CHECKING:
    from chargeline.warmachine.abilities.library import Library
    from chargeline.warmachine.abilities.record import Ability


def library() -> Library:
    # Imported when first needed, so that La Bataille's commands never wait for it.
    from chargeline.warmachine.abilities.library import STANDARD

    return STANDARD


def describe(ability: Ability, lang: str) -> str:
    """What it does, and whether that is counted. A paragraph to a line."""
    lines = [ability.text.get(lang) or ability.text.get("")]
    if ability.harmless:
        reason = ability.harmless.get(lang) or ability.harmless.get("", "")
        lines.append(template(lang, "warmachine.ability.is-harmless").format(reason=reason))
    if ability.unmodelled:
        lines.append(template(lang, "warmachine.ability.is-unmodelled"))
    return "\n".join(filter(None, lines))
