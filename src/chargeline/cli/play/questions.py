"""What can be asked at the prompt without changing the game."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from chargeline.api import Game, locating_errors, search_budget
from chargeline.cli import disk
from chargeline.cli.call import Call, Source
from chargeline.cli.play import counters, hexmap
from chargeline.cli.play.notation import Notation, usages
from chargeline.cli.play.session import Session
from chargeline.cli.progress import watching
from chargeline.cli.screen import Screen
from chargeline.cli.views import chances, charges, errors, log, pieces, reference
from chargeline.core.data import Json, plain
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold, unknown
from chargeline.core.steps import whole
from chargeline.files.steps import clean_verb, spellings
from chargeline.opponent.analysis import Analyst
from chargeline.opponent.player import Move, active_side
from chargeline.service.flags import read_flags
from chargeline.service.requests import GOALS
from chargeline.text import ENGLISH

_HELP_INDENT = 32


class Questions:
    """Each public method is a word at the prompt, and takes the rest of its line."""

    def __init__(
        self, call: Call, screen: Screen, session: Session, notation: Notation, source: Source
    ) -> None:
        self._call, self._screen, self._session = call, screen, session
        self._notation, self._source = notation, source
        self.last_move: Move | None = None

    @property
    def _game(self) -> Game:
        return self._session.game

    def help(self, line: str) -> None:
        game, lang = self._game.game, self._call.lang
        asked = [fold(word) for word in at_most(1, line)]
        asked = [spellings("prompt").get(word) or clean_verb(word, game) for word in asked]
        known = [*self._notation.verbs, *self._notation.commands]
        if asked and asked[0] not in known:
            raise unknown(asked[0], known, "step")
        for section in (game, "both", "prompt"):
            # The first spelling of each word that is not in the English alphabet.
            others = reversed(spellings(section).items()) if lang != ENGLISH else ()
            local = {word: f"［{other}］" for other, word in others if not other.isascii()}
            rows = [
                (usage, local.get(word, "") + meaning)
                for word, entries in usages(section, lang).items()
                for usage, meaning in entries
                if word in (asked or [word])
            ]
            if rows:
                self._screen.heading(f"cli.play.help-{section}")
            for usage, meaning in rows:
                self._screen.item(f"  {usage}", meaning, _HELP_INDENT)

    def hint(self, line: str) -> None:
        """The value of each choice or, between charges, the best plans."""
        game, screen = self._game, self._screen
        flags = self._flags("plan", line, "target")
        if extra := [f"--{key}" for key in flags if key not in ("target", "goal", "effort")]:
            raise BadScenario(Fault("cli.usage.extra", {"words": extra}))
        settings, target = self._session.settings, flags.get("target")
        target = target and next(self._pieces([target]))
        is_defending = self._own_side() != active_side(game.moment) and not game.awaiting
        if game.game == "bataille" and is_defending and not flags.keys() - {"effort"}:
            self._suggest_orders(flags.get("effort", settings.effort))
            return
        with watching(self._call) as progress, locating_errors(game.scenario):
            analyst = Analyst(game.game, flags.get("goal", settings.goal))
            if "goal" in flags:
                analyst.goals = analyst.goals[:1]
            budget = search_budget(flags.get("effort", settings.effort), progress)
            if not game.awaiting:
                if plans := analyst.plans(game.moment, self._own_side(), budget, target):
                    charges.plan(screen, self._json(plans))
                else:
                    screen.say("cli.play.no-charge")
                return
            hints = list(analyst.hints(game.moment, target, budget))
        if not hints:
            raise BadScenario(Fault("cli.play.which-target"))
        for hint in hints:
            odds = self._json(hint.odds)
            screen.say("cli.play.against", target=hint.target)
            chances.headline(screen, odds)
            chances.choices(screen, odds)
            log.notes(screen, odds)

    def options(self, line: str) -> None:
        flags = self._flags("options", line, "by")
        if answer := self._ask_service("options", flags):
            charges.options(self._screen, answer, "by" not in flags)

    def odds(self, line: str) -> None:
        if answer := self._ask_service("odds", self._flags("odds", line, "by", "target")):
            chances.odds(self._screen, answer)

    def plan(self, line: str) -> None:
        if answer := self._ask_service("plan", self._flags("plan", line, "by", "target")):
            charges.plan(self._screen, answer)

    def threat(self, line: str) -> None:
        if answer := self._ask_service("threat", self._flags("threat", line, "for")):
            charges.threat(self._screen, answer)

    def review(self, line: str) -> None:
        """The decisions of the last charge that were worse than the best."""
        at_most(0, line)
        settings, screen = self._session.settings, self._screen
        side = self._own_side() if settings.side or settings.against else None
        with watching(self._call) as progress:
            reviews = self._game.review(
                side, goal=settings.goal, effort=settings.effort, progress=progress
            )
        screen.say(
            "opponent.reviewed", count=len(reviews), best=sum(not r.loss.high for r in reviews)
        )
        for one in reviews:
            if one.loss.high:
                screen.text(f"{one.number}. {one.played.step}", "bold")
                screen.text(self._game.explain(one.why, self._call.lang), "yellow", 3)

    def why(self, line: str) -> None:
        """Every choice that the opponent weighed at its last decision."""
        at_most(0, line)
        if not ((move := self.last_move) and move.why):
            raise BadScenario(Fault("cli.play.no-why"))
        self._screen.text(f"{move.number}. {move.step}", "bold")
        self._screen.text(self._game.explain(move.why, self._call.lang))
        chances.choices(self._screen, self._json(move))

    def rule(self, line: str) -> None:
        """Show a rule: with no words, the one that was cited last."""
        game = self._game
        cited = [ruling.rule for ruling in game.rulings if ruling.rule]
        answer = self._call.ask("rule", {"query": line or (cited[-1] if cited else game.game)})
        if not answer["ok"]:
            errors.errors(self._screen, answer)
            return
        ours = [rule for rule in answer["rules"] if rule["game"] == game.game]
        reference.rules(self._screen, {**answer, "rules": ours or answer["rules"]})

    def show(self, line: str) -> None:
        everyone = self._game.pieces
        named = {piece: everyone[piece] for piece in self._pieces(line.split())}
        pieces.pieces(self._screen, {"game": self._game.game, "pieces": named or everyone})

    def map(self, line: str) -> None:
        if self._game.game != "bataille":
            raise BadScenario(Fault("cli.play.no-map"))
        around = at_most(1, " ".join(self._notation.with_ids(line.split())))
        hexmap.show(self._screen, self._game, self._session.offers, *around)

    def counters(self, line: str) -> None:
        at_most(0, line)
        if not counters.show(self._screen, self._game.moment):
            self._screen.say("cli.play.no-counters")

    def log(self, line: str) -> None:
        moment = self._game.moment
        last = positive(line, moment.length)
        if not moment.length:
            self._screen.say("cli.show.no-record")
        self.show_log(max(0, moment.length - last))

    def draw(self, line: str) -> None:
        file = line.strip("\"'")
        if file in ("", disk.STANDARD):
            raise BadScenario(Fault("cli.usage.not-a-picture"))
        disk.check_picture(file)
        disk.write_picture(file, self._game.draw(lang=self._call.lang), [self._source.name])
        self._screen.say("cli.show.saved", file=file)

    def show_log(self, since: int) -> None:
        """The steps after the first `since`, with their rulings."""
        moments = self._game.moment.history(since)
        rulings = self._json([ruling for moment in moments for ruling in moment.rulings])
        log.steps(self._screen, [one.entry or "" for one in moments], rulings, since + 1)

    def _suggest_orders(self, effort: float) -> None:
        with watching(self._call) as progress:
            threats = self._game.threat(self._own_side(), effort=effort, progress=progress)
        log.notes(self._screen, self._json({"notes": threats.notes}))
        orders = *threats.details["orders"], *threats.details["opportunity-orders"]
        if steps := [order.step for order in orders]:
            self._screen.say("cli.play.orders", "bold")
            self._screen.line("  ", ("; ".join(steps), "cyan"))
        else:
            self._screen.say("cli.play.no-orders")

    def _flags(self, command: str, line: str, *keys: str) -> Json:
        """Read a command's flags. Bare words before them are a goal, or the pieces for `keys`."""
        try:
            words = self._notation.with_ids(
                shlex.split(line.replace("\u3000", " ").replace("'", "\\'"))
            )
        except ValueError:
            raise BadScenario(Fault("cli.play.open-quote")) from None
        if refused := [word for word in words if word.partition("=")[0] in ("--json", "--lang")]:
            raise BadScenario(Fault("cli.usage.extra", {"words": refused}))
        cut = next((i for i, word in enumerate(words) if word.startswith("-")), len(words))
        flags, named = words[cut:], []
        goals = {**dict(zip(GOALS, GOALS, strict=True)), **spellings(f"{self._game.game}-goals")}
        for word in words[:cut]:
            if (goal := goals.get(fold(word))) and not self._is_piece(word):
                flags += ["--goal", goal]
            elif self._is_piece(word):
                named.append(word)
            else:
                raise unknown(word, [*self._game.pieces, *goals])
        if len(named) > 1 and len(keys) == 1:
            raise BadScenario(Fault("cli.usage.extra", {"words": named[1:]}))
        for place, word in enumerate(named, 1):
            is_charger = place < len(named) or (command == "plan" and self._charges(word, named))
            flags += [f"--{keys[0] if is_charger else keys[-1]}", word]
        if command == "odds" and "--target" not in flags and (awaiting := self._game.awaiting):
            flags += ["--target", awaiting.target] if awaiting.target else []
        return read_flags(command, flags)

    def _charges(self, piece: str, named: Sequence[str]) -> bool:
        """Whether the last piece named is one more charger, and not the target."""
        sides = {fold(name): one["side"] for name, one in self._game.pieces.items()}
        own = sides.get(fold(named[0])) if named[1:] else self._own_side()
        return sides.get(fold(piece), own) == own

    def _is_piece(self, word: str) -> bool:
        return fold(word) in self._game.scenario.inspection.places

    def _pieces(self, words: Sequence[str]) -> Iterator[str]:
        known = {fold(piece): piece for piece in self._game.pieces}
        for word in self._notation.with_ids(words):
            if fold(word) not in known:
                raise unknown(word, known.values())
            yield known[fold(word)]

    def _own_side(self) -> str:
        settings, active = self._session.settings, active_side(self._game.moment)
        others = (side for side in (active, *self._game.sides) if side != settings.against)
        return settings.side or next(others, active)

    def _ask_service(self, command: str, flags: Json) -> Json | None:
        """The service's answer about the game as it stands, or None once its error is shown."""
        with watching(self._call) as progress:
            request = {**flags, "scenario": self._game.dumps()}
            answer = self._call.ask(command, request, self._source, progress)
        if not answer["ok"]:
            errors.errors(self._screen, answer)
        return answer if answer["ok"] else None

    def _json(self, answer: object) -> Any:
        return self._screen.translator.with_text(plain(answer))


def at_most(count: int, line: str) -> list[str]:
    """The words of `line`. More than `count` is an error."""
    words = line.split()
    if words[count:]:
        raise BadScenario(Fault("cli.usage.extra", {"words": words[count:]}))
    return words


def positive(line: str, default: int) -> int:
    for word in at_most(1, line):
        if (number := whole(fold(word))) < 1:
            raise BadScenario(Fault("cli.play.not-positive", {"word": word}))
        return number
    return default
