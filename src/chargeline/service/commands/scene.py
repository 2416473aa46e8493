"""For the web table: the record's log, and the state at one point of it, after any new steps."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Any, TypedDict

from pydantic import Field

from chargeline import api
from chargeline.core.data import plain
from chargeline.core.errors import InputError, Refusal
from chargeline.core.limits import within_limit
from chargeline.core.machine import Machine, Offer
from chargeline.core.record import Moment, PlayMode
from chargeline.core.resolution import Dropped, Resolution, offers
from chargeline.core.routes import Route
from chargeline.core.rulings import Message, Ruling
from chargeline.core.steps import Step
from chargeline.service.caller import Caller
from chargeline.service.commands.resolve import GivenRoute
from chargeline.service.dispatch import Faults, Refused, failure
from chargeline.service.requests import JsonOf
from chargeline.service.rolls import needs
from chargeline.service.tabletop import TableRequest, Trail, offer_of, trails
from chargeline.text import Translator

# La Bataille's windows that a charger declines by riding on.
_RIDERS_OWN = ("form", "target")
# The board shows what has moved since the last of these steps, within so many entries.
_OPENINGS = ("activate", "charge", "slam", "advance", "run", "trample", "turn")
_RECENT = 80


class Request(TableRequest):
    shown: int | None = Field(None, ge=0, description="How many steps in. Default: the end.")
    route: list[str] = Field([], description="Steps to play after the record. They may wait.")
    waiting: GivenRoute | None = Field(None, description="An earlier route's `pending`.")
    as_: str | None = Field(None, description="By email: the only side that may act.")


class LoggedRuling(TypedDict):
    """A ruling in words: number `index` of entry `step`. It is `drawn` if it has marks."""

    rule: str | None
    text: str
    step: int
    index: int
    drawn: bool
    declined: bool


class LogEntry(TypedDict):
    step: str
    label: str
    rulings: list[LoggedRuling]


class Scene(TypedDict):
    """All that the page shows of one moment of a record.

    `now` has only the rulings of the step shown. `stopped` is why the record goes no further.

    `ahead` are the hexes that a charger may enter if it declines its own windows, and `turns` the
    other facings with which it could have entered the last. `prompts` are the answers to the
    awaited decision that taps on the board complete. `needs` are what the awaited roll needs.
    `slamming` says that the awaited move is a slam's, which has a line in place of lanes.
    """

    now: Resolution
    log: list[LogEntry]
    stopped: Refused | Faults | None
    trails: list[Trail]
    ahead: list[Offer]
    turns: list[Offer]
    prompts: list[Offer]
    needs: list[Message]
    slamming: bool


def run(request: Request, caller: Caller) -> JsonOf[Scene]:
    within_limit("steps", len(request.route))
    game, error = request.replayed()
    pending = dropped = None
    if request.route:
        if error:
            raise error
        game, pending, dropped = _play(game, request)
    shown = game if request.shown is None else game.undo(game.moment.length - request.shown)
    now = replace(
        shown.resolution(), rulings=shown.moment.rulings, pending=pending, dropped=dropped
    )
    scene = Scene(
        now=now,
        log=[],
        stopped=None,
        trails=trails(_recent(shown.moment)),
        ahead=_ahead(shown.moment.state),
        turns=_turns(shown.moment),
        prompts=_prompts(shown.moment.state),
        needs=needs(shown),
        slamming=_is_slamming(shown),
    )
    result = request.json_of(scene, game)
    result.update(log=_log(game, request.lang), stopped=error and failure(error, request.lang))
    return result


def _play(game: api.Game, request: Request) -> tuple[api.Game, Route | None, Dropped | None]:
    """The new steps, and then the route that was waiting for them."""
    mode = PlayMode(side=request.as_ and game.side(request.as_))
    steps = tuple(step for line in request.route for step in _steps_in(line))
    game, pending = game.follow(Route(steps), mode)
    if pending or not request.waiting:
        return game, pending, None
    waiting = Route(tuple(request.waiting.steps), request.waiting.side)
    try:
        return *game.follow(waiting, mode), None
    except Refusal as refusal:
        return game, None, Dropped.at(refusal, waiting)


def _steps_in(line: str) -> tuple[str, ...]:
    """A roll's note is free text, so it may have a semicolon of its own."""
    return (line,) if Step.read(line).note else Route.read(line).steps


def _log(game: api.Game, lang: str) -> list[LogEntry]:
    """A window's ruling stands under the step that opened it, even if a later step declined it."""
    entries: list[LogEntry] = []
    speaker = _Speaker(game.translator(lang))
    for moment in game.moment.history():
        label, rulings = _worded(moment, speaker)
        entries.append(LogEntry(step=moment.entry or "", label=label, rulings=[]))
        for ruling, logged in zip(moment.rulings, rulings, strict=True):
            if not ruling.data.get("folded"):
                entries[max(0, len(entries) - 1 - ruling.earlier)]["rulings"].append(logged)
    return entries


class _Speaker:
    """A translator as a cache key. A moment has only one scenario, so the language is enough."""

    def __init__(self, translator: Translator) -> None:
        self.translator = translator

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Speaker) and self.translator.lang == other.translator.lang

    def __hash__(self) -> int:
        return hash(self.translator.lang)

    def say(self, message: Message | Ruling) -> str:
        return self.translator.say(message.code, plain(message.data))


@lru_cache(maxsize=4096)
def _worded(moment: Moment, speaker: _Speaker) -> tuple[str, list[LoggedRuling]]:
    assert moment.before and moment.entry
    passed = Step.read(moment.entry).verb == "pass" and len(moment.rulings) == 1
    rulings = [
        LoggedRuling(
            rule=one.rule,
            text=speaker.say(one),
            step=moment.length,
            index=i,
            drawn=bool(one.marks),
            declined=passed or one.earlier,
        )
        for i, one in enumerate(moment.rulings)
    ]
    return speaker.say(offer_of(moment.before, moment.entry).label), rulings


def _recent(moment: Moment) -> list[Moment]:
    moments = [moment]
    while moment.before and len(moments) < _RECENT:
        opening = Step.read(moment.entry or "").verb in _OPENINGS
        moments.append(moment := moment.before)
        if opening or not moment.state.awaiting:
            break
    return moments[::-1]


def _is_slamming(game: api.Game) -> bool:
    state: Any = game.moment.state
    moving = game.game == "warmachine" and game.awaiting and game.awaiting.purpose == "move"
    return bool(moving and state.activation.slam)


def _prompts(state: Machine) -> list[Offer]:
    deciding = state.awaiting and state.awaiting.kind == "decision" and state.awaiting.about
    return [offer for offer in state.offers(deciding[0]) if offer.needs] if deciding else []


def _ahead(state: Machine) -> list[Offer]:
    if not (state.awaiting and state.awaiting.purpose in _RIDERS_OWN):
        return []
    try:
        while state.awaiting and state.awaiting.optional:
            state = state.decline().state
        return [offer for offer in offers(state) if state.awaiting and offer.kind == "move"]
    except InputError:
        # A missing statistic is reported when the players get that far.
        return []


def _turns(moment: Moment) -> list[Offer]:
    taken = moment.before and moment.entry and offer_of(moment.before, moment.entry)
    if not (moment.before and taken and taken.kind == "move" and taken.hexes):
        return []
    before = moment.before.state
    return [
        offer
        for offer in _ahead(before) or offers(before)
        if (offer.kind, offer.hexes) == ("move", taken.hexes) and offer.facing != taken.facing
    ]
