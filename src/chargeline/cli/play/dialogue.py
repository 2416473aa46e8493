"""The conversation: say who decides, offer the choices, read a line, and rule on it."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from chargeline import api, files
from chargeline.cli import disk
from chargeline.cli.call import Call
from chargeline.cli.entry import our_fault
from chargeline.cli.play import keyboard
from chargeline.cli.play.asides import Asides
from chargeline.cli.play.keeping import Keeper, earlier_game, same_file
from chargeline.cli.play.sitting import Sitting
from chargeline.cli.views import account, errors, pieces
from chargeline.core.errors import BadScenario, Fault, Faulty, Refusal
from chargeline.core.names import closest, fold
from chargeline.core.record import Manner
from chargeline.core.rulings import Json, plain
from chargeline.service import failure
from chargeline.text.catalogue import topic

_SHORT_FOR = {"r": "roll", "u": "undo", "q": "quit", "exit": "quit", "?": "help", "h": "help"}
_OWN_WORDS = (*Asides.WORDS, "undo", "save", "quit")
_DICE = re.compile(r"[0-9 ]+( note .*)?")
_ROLL_FOR_ME = re.compile(r"(?P<purpose>(?!note)[a-z]+)?\s*(?P<note>\bnote\s.*)?", re.IGNORECASE)
_STEPS_RECALLED = 12


def sit_down(call: Call, flags: Json) -> None:
    source = disk.read(flags["file"])
    with api.explained():
        scenario = files.read_scenario(source.content, file=source.name, folder=source.folder)
    side, seed = flags.get("as"), flags.get("seed")
    # By email, the record received must stand as it is: none of its dice are ours to roll.
    game, refusal = api.replay(scenario, (), Manner(None if side else seed, "strict" in flags))
    if refusal:
        raise refusal
    if flags.get("save") == disk.STANDARD:
        raise BadScenario(Fault("cli.play.needs-a-file"))
    piped = flags["file"] == disk.STANDARD
    opened = Path("game.yaml" if piped else flags["file"])
    sitting = Sitting(game, seed, "strict" in flags, side)
    named = Path(flags["save"]) if "save" in flags else None
    keeper = Keeper(game, opened, named, sitting.side)
    if named and not os.path.lexists(named):
        keeper.move(game, named)
    Dialogue(call, sitting, keeper, piped).hold(scenario.title)


def _command(*words: str) -> str:
    # `shlex` would quote every Japanese name, and Windows does not read its quotes.
    quoted = (word if re.fullmatch(r"[\w./-]+", word) else shlex.quote(word) for word in words)
    return f"  chargeline {' '.join(quoted)}"


class Dialogue:
    """With `--json` it speaks on standard error, and the answer is the game as it was left."""

    def __init__(self, call: Call, sitting: Sitting, keeper: Keeper, piped: bool) -> None:
        self.call, self.sitting, self.keeper = call, sitting, keeper
        self.screen = call.aside if call.as_json else call.screen
        self.asides = Asides(call, self.screen)
        self.read = keyboard.reader(self.screen, self._offers, sitting.game.record, piped)
        self.refused: list[Json] = []
        self._has_own_file = not piped and sitting.side is None
        self._noted: list[Json] = []
        self._would_replace: Path | None = None

    def hold(self, title: str | None) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            self._welcome(title)
            while not self.sitting.opponent:
                line = self.read("> ").strip()
                if self._word(line) == "quit":
                    break
                if line and not line.startswith("#"):
                    self._attempt(line)
        self._farewell()

    def _welcome(self, title: str | None) -> None:
        game, screen = self.sitting.game, self.screen
        screen.text(title or self.keeper.opened.name, "bold underline")
        screen.say("cli.play.welcome", "dim")
        if self._has_own_file and (earlier := earlier_game(self.keeper.opened)):
            screen.say("cli.play.earlier-game", "yellow", file=str(earlier))
        screen.line()
        if (skipped := len(game.record) - _STEPS_RECALLED) > 0:
            screen.say("cli.play.earlier-steps", "dim", count=skipped)
        self.sitting.roll_on()
        self._keep()
        self._recount(max(skipped, 0))
        if game.record:
            screen.line()
        pieces.pieces(screen, self.sitting.game.resolve(self.call.lang))
        self._ask()

    def _attempt(self, line: str) -> None:
        """Nothing that goes wrong with one line ends the game."""
        try:
            self._obey(line)
        except (Refusal, Faulty) as error:
            self._complain(error, line)
        except KeyboardInterrupt:
            self.screen.say("cli.usage.interrupted")
        except OSError:
            raise
        except Exception as error:
            self._complain(BadScenario(our_fault(error)), line)

    def _obey(self, line: str) -> None:
        word, rest = self._word(line), "".join(line.split(maxsplit=1)[1:])
        if word in Asides.WORDS:
            getattr(self.asides, word)(self.sitting.game, rest.split())
        elif word == "undo":
            self._undo()
        elif word == "save":
            self._save(rest.strip("\"'"))
        else:
            before = len(self.sitting.game.record)
            self.sitting.take(self._step(line, word, rest))
            self._keep()
            self._recount(before)
            self._ask()

    def _word(self, line: str) -> str:
        word = fold("".join(line.split()[:1]))
        return _SHORT_FOR.get(word, word)

    def _step(self, line: str, word: str, rest: str) -> str:
        """The step that a line means: digits are dice, or else a choice, or else hexes."""
        game, dice = self.sitting.game, self.sitting.dice()
        if word == "roll":
            if not (asked := _ROLL_FOR_ME.fullmatch(rest)):
                return f"roll {rest}"
            if not dice:
                raise BadScenario(Fault("cli.play.nothing-to-roll"))
            return f"roll {asked['purpose'] or ''} {dice} {asked['note'] or ''}"
        if dice and _DICE.fullmatch(fold(line)):
            return f"roll {line}"
        if re.fullmatch(r"[0-9]{1,2}", fold(line)):
            choices = self.sitting.choices
            if not 1 <= int(word) <= len(choices):
                raise BadScenario(Fault("cli.play.no-such-choice", {"number": int(word)}))
            return choices[int(word) - 1]
        if game.game == "bataille" and re.fullmatch(r"[0-9]{3,4}(/[0-9]+)?", word):
            return f"move {line}"
        if word not in (known := self._verbs()):
            guess = closest(word, known)
            code = "cli.play.misspelt" if guess else "cli.play.unknown"
            raise BadScenario(Fault(code, {"word": word[:80], "guess": guess}))
        return line

    def _undo(self) -> None:
        before = self.sitting.game.record
        if not self.sitting.undo():
            code = "cli.play.undo-received" if before else "cli.play.undo-nothing"
            raise BadScenario(Fault(code))
        self._keep()
        self.screen.say("cli.play.undone", steps="; ".join(before[len(self.sitting.game.record) :]))
        self._ask()

    def _save(self, name: str) -> None:
        keeper = self.keeper
        own = keeper.opened if self._has_own_file and keeper.is_draft else keeper.path
        path = Path(os.path.expanduser(name)) if name else own  # noqa: PTH111 (it never raises)
        is_ours = same_file(path, own) or same_file(path, keeper.path)
        if os.path.lexists(path) and not is_ours and path != self._would_replace:
            self._would_replace = path
            raise BadScenario(Fault("cli.play.would-replace", {"file": str(path)}))
        keeper.move(self.sitting.game, path)
        self.screen.say("cli.show.saved", "green", file=str(path))

    def _keep(self) -> None:
        try:
            self.keeper.keep(self.sitting.game)
        except Faulty as error:
            errors.errors(self.screen, failure(error, self.call.lang))
            self.screen.say("cli.play.not-kept", "red")

    def _recount(self, since: int) -> None:
        game = self.sitting.game
        rulings = [ruling for ruling in game.rulings if (ruling.step or 0) > since]
        voice = game.voice(self.call.lang)
        told = voice.with_text(plain(rulings))
        account.steps(self.screen, game.record[since:], told, since + 1)
        notes = voice.with_text(plain(game.scenario.doubts(game.moment.state.position)))
        account.notes(self.screen, {"notes": [note for note in notes if note not in self._noted]})
        self._noted = notes

    def _ask(self) -> None:
        if self.sitting.opponent:
            return
        game, screen = self.sitting.game, self.screen
        screen.line()
        if game.awaiting is None:
            screen.say("cli.play.between" if self.sitting.choices else "cli.play.over", "bold")
        else:
            account.awaited(screen, game.game, game.awaiting.to_json())
        if game.awaiting and game.awaiting.kind == "roll":
            screen.say("cli.play.how-to-roll", "dim")
        elif game.awaiting and game.awaiting.purpose in ("form", "target"):
            screen.say("cli.play.or-ride-on", "dim")
        screen.columns([f"{n:>2}) {step}" for n, step in enumerate(self.sitting.choices, 1)])

    def _complain(self, error: Refusal | Faulty, line: str) -> None:
        answer = failure(error, self.call.lang)
        self.refused.append({"line": line, **answer})
        # The step's number would only distract: it is the one just typed.
        for item in [answer["refusal"]] if "refusal" in answer else answer["errors"]:
            errors.one(self.screen, {**item, "step": None})
            if item["code"] == "step.not-yours-to-decline" and self.sitting.side:
                self.screen.say("cli.play.hand-over", "dim")

    def _farewell(self) -> None:
        game, screen, keeper = self.sitting.game, self.screen, self.keeper
        self._keep()
        screen.line()
        if self.sitting.opponent and game.awaiting:
            account.awaited(screen, game.game, game.awaiting.to_json())
        if opponent := self.sitting.opponent:
            screen.say("cli.play.their-turn", side=opponent)
        if keeper.is_behind(game):
            screen.say("cli.play.copy-these", "red")
            for step in game.record:
                screen.line(f"  - {step}")
            self.call.status = 2
        elif keeper.written:
            self._what_next(str(keeper.path))
        if self.call.as_json:
            saved = [str(keeper.path)] if keeper.written and not keeper.is_behind(game) else []
            self.call.show(
                {**game.resolve(self.call.lang), "saved": saved, "refused": self.refused}
            )

    def _what_next(self, file: str) -> None:
        sitting, screen = self.sitting, self.screen
        if not sitting.side or (sitting.game.awaiting and not sitting.opponent):
            screen.say("cli.play.kept", "green", file=file)
            screen.line(_command("play", file, *(("--as", sitting.side) if sitting.side else ())))
            return
        screen.say("cli.play.send", "green", file=file)
        if named := sitting.game.scenario.inspection.opened:
            screen.say("cli.play.send-too", "yellow", files=named)
        if sitting.opponent:
            screen.say("cli.play.check-reply")
            screen.line(_command("check", "REPLY", "--continues", file, "--from", sitting.opponent))

    def _verbs(self) -> list[str]:
        usages = [
            usage
            for name in (self.sitting.game.game, "both")
            for usage in topic(self.call.lang, f"cli.prompt-help.{name}")
        ]
        return [*dict.fromkeys(usage.split()[0] for usage in usages), *_OWN_WORDS]

    def _offers(self, before: list[str]) -> Iterator[str]:
        """The next word of each choice that fits, or else every verb or id."""
        game = self.sitting.game
        following = [
            words[len(before)]
            for words in map(str.split, self.sitting.choices)
            if len(words) > len(before) and [fold(word) for word in words[: len(before)]] == before
        ]
        yield from following
        if not before:
            yield from self._verbs()
        elif before == ["rule"]:
            yield from (rule["id"] for rule in self.call.ask("rule", {"query": game.game})["rules"])
        elif not following:
            yield from game.resolve()["pieces"]
