"""The conversation: say who decides, offer the choices, read a line, and rule on it."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from chargeline.cli.call import Call, Source
from chargeline.cli.entry import our_fault
from chargeline.cli.play import counters, hexmap, keyboard
from chargeline.cli.play.autosave import Autosave
from chargeline.cli.play.notation import LABEL_MARK, Command, Notation, RollForMe
from chargeline.cli.play.questions import Questions, at_most, positive
from chargeline.cli.play.session import Dropped, Session
from chargeline.cli.progress import watching
from chargeline.cli.screen import Screen
from chargeline.cli.views import errors, log
from chargeline.core.budget import Progress
from chargeline.core.data import Json, plain
from chargeline.core.errors import BadScenario, Fault, InputError, Refusal
from chargeline.core.machine import Offer
from chargeline.core.names import fold
from chargeline.files.disk import Occupied
from chargeline.files.steps import clean_verb, spellings
from chargeline.opponent.player import active_side
from chargeline.service import failure
from chargeline.text import ENGLISH

_STEPS_RECALLED = 12
_MOST_SHOWN = 30


class Prompt:
    """The loop of `play`.

    With `--json` it talks on standard error, and prints the game at the end.
    """

    def __init__(self, call: Call, session: Session, autosave: Autosave, source: Source) -> None:
        self.call, self.session, self.autosave = call, session, autosave
        self.screen = Screen(
            session.game.translator(call.lang),
            (call.stderr if call.as_json else call.screen).stream,
        )
        self.notation = Notation(session.game)
        self.questions = Questions(call, self.screen, session, self.notation, source)
        self.refused: list[Json] = []
        self.is_over = False
        self._opening = session.game
        self._shown = session.game.moment.length
        self._noted: list[Json] = []
        # A `save` that was refused for what it would replace. Typed again at once, it is obeyed.
        self._refused_save: str | None = None

    def run(self, stdin_is_used: bool) -> None:
        read = keyboard.reader(
            self.screen, self._completions, self.session.game.record, stdin_is_used
        )
        with suppress(EOFError, KeyboardInterrupt):
            self._welcome()
            while not self.is_over:
                self.run_line(read("> ").strip())
        self.leave()

    def run_line(self, line: str) -> None:
        """Obey one typed line. An error in it is shown, and the game goes on."""
        if not line or line.startswith("#"):
            return
        try:
            self._dispatch(line)
        except (Refusal, InputError) as error:
            self.refused.append({"line": line, **self._show_error(error)})
        except KeyboardInterrupt:
            self.screen.say("cli.usage.interrupted")
        except OSError:
            raise
        except Exception as error:
            self.refused.append({"line": line, **self._show_error(BadScenario(our_fault(error)))})

    def leave(self) -> None:
        session, screen, autosave = self.session, self.screen, self.autosave
        game = session.game
        self._keep()
        is_unlisted = game is not self._opening and not counters.ends_a_phase(game.moment)
        if game.game == "bataille" and is_unlisted:
            counters.show(screen, game.moment)
        screen.line()
        if session.waits_for and game.awaiting:
            log.awaited(screen, game.game, game.awaiting.to_json(), lambda: game.pieces)
        if session.pending:
            screen.say("cli.play.not-played", "yellow")
            self._steps(session.pending.steps)
        if session.waits_for:
            screen.say("cli.play.their-turn", side=session.waits_for)
        is_saved = autosave.has_written and not autosave.is_behind(game)
        if autosave.is_behind(game):
            screen.say("cli.play.copy-these", "red")
            for step in game.record:
                screen.line(f"  - {step}")
            self.call.status = 2
        elif is_saved:
            self._show_what_next(str(autosave.path))
        if self.call.as_json:
            self.call.show(
                {
                    **game.resolve(self.call.lang),
                    "pending": plain(session.pending),
                    "saved": [str(autosave.path)] * is_saved,
                    "refused": self.refused,
                }
            )

    def _welcome(self) -> None:
        game, screen = self.session.game, self.screen
        screen.text(game.scenario.title or self.autosave.opened.name, "bold underline")
        screen.say("cli.play.welcome", "dim")
        if against := self.session.settings.against:
            screen.say("cli.play.opponent", "dim", side=against)
        if earlier := self.autosave.earlier_game():
            screen.say("cli.play.earlier-game", "yellow", file=str(earlier))
        screen.line()
        self._shown = max(0, game.moment.length - _STEPS_RECALLED)
        if self._shown:
            screen.say("cli.play.earlier-steps", "dim", count=self._shown)
        self._show_log()
        if game.moment.length:
            screen.line()
        self.questions.show("")
        self._continue(had_the_turn=False)

    def _dispatch(self, line: str) -> None:
        session = self.session
        refused_save, self._refused_save = self._refused_save, None
        typed = self.notation.read(line, session.game, session.offers)
        had_the_turn = not session.waits_for
        match typed:
            case Command("undo", rest):
                self._undo(positive(rest, 1))
            case Command("save", rest):
                self._save(rest.strip("\"'"), refused_save)
            case Command("quit", rest):
                self.is_over = not at_most(0, rest)
            case Command("go", rest):
                at_most(0, rest)
                self._continue(had_the_turn)
            case Command("choices", rest):
                named = at_most(1, " ".join(self.notation.with_ids(rest.split())))
                session.list_offers(named[0] if named else None)
                self._list(len(session.offers))
            case Command(word, rest):
                getattr(self.questions, word)(rest)
            case RollForMe(step):
                session.roll(step)
                self._continue(had_the_turn)
            case route:
                session.take(route)
                self._continue(had_the_turn)

    def _continue(self, had_the_turn: bool) -> None:
        """Save and tell what was played, and all that follows it. Then ask for the next step."""
        session = self.session
        self._keep()
        self._show_log()
        try:
            for event in session.play_automatic(self._watching):
                self._keep()
                self._show_log()
                if isinstance(event, Dropped):
                    self.screen.say("cli.play.dropped", "yellow")
                    self._steps(event.route.steps)
                    self._show_error(event.error)
                elif event and event.why:
                    self.questions.last_move = event
                    self.screen.text(self.screen.translator.explain(event.why), "magenta", 3)
        except KeyboardInterrupt:
            self.screen.say("cli.play.opponent-stopped", "yellow")
        except InputError as error:
            self._show_error(error)
            self.screen.say("cli.play.opponent-stuck", "yellow")
        # Between charges a player may give standing orders, even when it is not his turn.
        self.is_over = bool(session.waits_for and (had_the_turn or session.game.awaiting))
        if not self.is_over:
            self._ask()

    @contextmanager
    def _watching(self) -> Iterator[Progress]:
        """Watch one of the opponent's searches.

        Ctrl-C stops the opponent altogether, so that it does not play what half a search has found.
        """
        with watching(self.call) as watch:
            yield watch
            if watch.interrupted:
                raise KeyboardInterrupt

    def _undo(self, lines: int) -> None:
        before = self.session.game.record
        self.session.undo(lines)
        self._shown = self.session.game.moment.length
        self._keep()
        self.screen.say("cli.play.undone", steps="; ".join(before[self._shown :]))
        self._ask()

    def _save(self, name: str, refused: str | None) -> None:
        autosave, game = self.autosave, self.session.game
        path = Path(os.path.expanduser(name)) if name else autosave.home  # noqa: PTH111 (never raises)
        try:
            if path:
                autosave.move(game, path, force=name == refused)
            else:
                autosave.claim(game)
        except Occupied:
            self._refused_save = name or None
            code = "cli.play.would-replace" if name else "cli.play.changed-on-disk"
            raise BadScenario(Fault(code, {"file": str(path)})) from None
        self.screen.say("cli.show.saved", "green", file=str(autosave.path))

    def _keep(self) -> None:
        try:
            if left := self.autosave.keep(self.session.game):
                self.screen.say(
                    "cli.play.moved", "yellow", old=str(left), new=str(self.autosave.path)
                )
        except InputError as error:
            errors.errors(self.screen, failure(error, self.call.lang))
            self.screen.say("cli.play.not-kept", "red")

    def _show_log(self) -> None:
        game, screen = self.session.game, self.screen
        since, self._shown = self._shown, game.moment.length
        self.questions.show_log(since)
        for moment in game.moment.history(max(since, self._opening.moment.length)):
            if game.game == "bataille" and counters.ends_a_phase(moment):
                counters.show(screen, moment)
        notes = screen.translator.with_text(plain(game.scenario.notes(game.moment.state.position)))
        log.notes(screen, {"notes": [note for note in notes if note not in self._noted]})
        self._noted = notes

    def _ask(self) -> None:
        session, screen = self.session, self.screen
        game, awaiting = session.game, session.game.awaiting
        try:
            offers = session.offers
        except InputError as error:
            self._show_error(error)
            return
        screen.line()
        if game.game == "bataille" and awaiting and awaiting.purpose == "move":
            hexmap.show(screen, game, offers)
            screen.line()
        if session.pending:
            screen.say("cli.play.pending", "dim", steps=log.in_one_line(session.pending.steps))
        if awaiting:
            log.awaited(screen, game.game, awaiting.to_json(), lambda: game.pieces)
        elif session.waits_for:
            screen.say("cli.play.orders-only", "bold", side=session.waits_for)
        else:
            self._show_turn()
            code = "crowded" if session.is_crowded else "between" if offers else "over"
            screen.say(f"cli.play.{code}", "bold")
        if awaiting and awaiting.kind == "roll":
            screen.say("cli.play.how-to-roll", "dim")
        elif awaiting and awaiting.purpose in ("form", "target"):
            screen.say("cli.play.or-ride-on", "dim")
        self._list(_MOST_SHOWN)

    def _show_turn(self) -> None:
        game = self.session.game
        side = active_side(game.moment)
        if phase := game.moment.state.report().get("phase"):
            word = self.screen.translator.word(phase, f"{game.game}.words")
            self.screen.say("cli.play.phase", "dim", side=side, phase=word)
        if side == self.session.settings.against and self.session.opponent_is_done:
            self.screen.say(f"cli.play.done-{game.game}", "magenta", side=side)

    def _list(self, most: int) -> None:
        screen, offers = self.screen, self.session.offers
        shown = enumerate(offers[:most], 1)
        screen.columns([f"{number:>2}) {self._described(offer)}" for number, offer in shown])
        if offers[most:]:
            screen.say("cli.play.more-choices", "dim", count=len(offers) - most)

    def _described(self, offer: Offer) -> str:
        """An offer's step, followed by its label if the step has the id of a named piece."""
        translator = self.screen.translator
        if offer.hexes or translator.names.keys().isdisjoint(offer.step.split()):
            return offer.step
        return f"{offer.step}  {LABEL_MARK} {translator.explain(offer.label)}"

    def _steps(self, steps: tuple[str, ...]) -> None:
        self.screen.line("  ", ("; ".join(steps), "cyan"))

    def _show_error(self, error: Refusal | InputError) -> Json:
        answer = failure(error, self.call.lang)
        # The step's number would only distract: it is the one just typed.
        for item in [answer["refusal"]] if "refusal" in answer else answer["errors"]:
            errors.one(self.screen, {**item, "step": None})
        return answer

    def _show_what_next(self, file: str) -> None:
        session, screen = self.session, self.screen
        side, against = session.settings.side, session.settings.against
        if not side or (session.game.awaiting and not session.waits_for):
            screen.say("cli.play.kept", "green", file=file)
            flags = ("--as", side) if side else ("--against", against) if against else ()
            screen.line(_command("play", file, *flags))
            return
        screen.say("cli.play.send", "green", file=file)
        if named := session.game.scenario.inspection.opened:
            screen.say("cli.play.send-too", "yellow", files=named)
        screen.say("cli.play.check-reply")
        screen.line(_command("play", "REPLY", "--as", side))

    def _completions(self, before: list[str]) -> Iterator[str]:
        """The next word of each choice that fits, or else every verb or id."""
        game = self.session.game
        if before:
            before[0] = spellings("prompt").get(before[0]) or clean_verb(before[0], game.game)
        following = [
            words[len(before)]
            for words in (offer.step.split() for offer in self.session.offers)
            if len(words) > len(before) and [fold(word) for word in words[: len(before)]] == before
        ]
        yield from following
        if before in ([], ["help"]):
            yield from (*self.notation.verbs, *self.notation.commands)
            for section in (game.game, "both", "prompt") if self.call.lang != ENGLISH else ():
                yield from spellings(section)
        elif before == ["rule"]:
            yield from (rule["id"] for rule in self.call.ask("rule", {"query": game.game})["rules"])
        elif not following:
            yield from (*game.pieces, *self.notation.keywords(before[0]))


def _command(*words: str) -> str:
    # `shlex` would quote every Japanese name, and Windows does not read its quotes.
    quoted = (word if re.fullmatch(r"[\w./-]+", word) else shlex.quote(word) for word in words)
    return f"  chargeline {' '.join(quoted)}"
