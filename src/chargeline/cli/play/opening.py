"""Opening a file for `play`: its flags, the check of a reply, and where the game is kept."""

from __future__ import annotations

from pathlib import Path

from chargeline import api
from chargeline.cli import disk, mail
from chargeline.cli.call import Call, Source
from chargeline.cli.play.autosave import Autosave
from chargeline.cli.play.prompt import Prompt
from chargeline.cli.play.session import Session, Settings
from chargeline.cli.views import errors
from chargeline.core.budget import MOST_EFFORT
from chargeline.core.data import Json
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.record import PlayMode
from chargeline.opponent.analysis import Analyst
from chargeline.service import failure, status


def open_prompt(call: Call, flags: Json) -> Prompt | None:
    """Open the file for play. Returns None for an email reply that fails its check."""
    _check(flags)
    source, is_piped = disk.read(flags["file"]), flags["file"] == disk.STANDARD
    with api.locating_errors():
        scenario = disk.scenario_in(source, call, flags)
    seed, strict = flags.get("seed"), "strict" in flags
    # Against another player, the record must stand as it is: none of its dice are ours to roll.
    is_alone = not ("as" in flags or "against" in flags)
    game, stop = api.replay(scenario, (), PlayMode(seed if is_alone else None, strict))
    side, against = (game.side(flags[key]) if key in flags else None for key in ("as", "against"))
    goal = Analyst(game.game, flags.get("goal")).goals[0]
    opened = Path("game.yaml" if is_piped else flags["file"])
    if side and not is_piped and not _is_valid_reply(call, source, game, side):
        return None
    rolled_in = mail.rolled_in(opened, game, side) if side and not is_piped else None
    if stop:
        _report(call, stop)
    # A file whose later steps were not played is other work, which no save replaces unasked.
    autosave = Autosave(game, opened, None if is_piped or stop else source.content, side)
    if name := flags.get("save"):
        disk.write_or_ask(
            call, name, lambda force: autosave.move(game, Path(name), force), "force" in flags
        )
    settings = Settings(seed, strict, side, against, goal, flags.get("effort", 1), rolled_in)
    return Prompt(call, Session(game, settings), autosave, source)


def _report(call: Call, stop: api.ReplayError) -> None:
    answer = failure(stop, call.lang)
    call.status = status(answer)
    errors.errors(call.stderr, answer)
    call.stderr.say("cli.play.stopped-early", "yellow")


def _check(flags: Json) -> None:
    if flags.get("save") == disk.STANDARD:
        raise BadScenario(Fault("cli.play.needs-a-file"))
    if "as" in flags and "against" in flags:
        raise BadScenario(Fault("request.not-both", {"keys": ["as", "against"]}))
    if not 0 < flags.get("effort", 1) <= MOST_EFFORT:
        raise BadScenario(Fault("request.bad-value", {"key": "effort"}))


def _is_valid_reply(call: Call, reply: Source, game: api.Game, side: str) -> bool:
    """Check a reply against the file that it answers, if that is in the same folder."""
    screen = call.stderr if call.as_json else call.screen
    if not (sent := mail.last_sent(Path(reply.name), game, side)):
        if mail.Name.of(Path(reply.name)).number > 1:
            screen.say("cli.play.not-checked", "yellow")
        return True
    others = [other for other in game.sides if other != side]
    request = {
        "scenario": reply.content,
        "encoding": game.scenario.inspection.document.codec,
        "continues": disk.scenario_in(disk.read(str(sent)), call, {}).to_json(),
        "from": others[0] if len(others) == 1 else None,
    }
    answer = call.ask("check", request, reply)
    if not answer["ok"]:
        call.tell("cli.play.bad-reply", file=str(sent))
        call.show(answer)
        return False
    screen.say("cli.play.checked", "green", file=str(sent))
    for note in answer["notes"]:
        if note["code"] == "check.own-word":
            screen.item("*", note["text"], 2, "yellow")
    return True
