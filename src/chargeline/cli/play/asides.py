"""What can be asked at the prompt without changing the game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from chargeline.api import Game
from chargeline.cli import disk
from chargeline.cli.call import Call
from chargeline.cli.progress import watching
from chargeline.cli.screen import Screen
from chargeline.cli.views import account, chances, charges, errors, pieces, reference
from chargeline.core.errors import BadScenario, Fault
from chargeline.core.names import fold
from chargeline.core.rulings import Json, plain
from chargeline.service.requests import GOALS
from chargeline.text.catalogue import topic


class Asides:
    """Each public method is a word at the prompt."""

    WORDS = ("help", "hint", "options", "rule", "show", "log", "draw")

    def __init__(self, call: Call, screen: Screen) -> None:
        self._call, self._screen = call, screen

    def help(self, game: Game, words: Sequence[str]) -> None:
        for name in (game.game, "both", "prompt"):
            entries = topic(self._call.lang, f"cli.prompt-help.{name}")
            self._screen.heading(f"cli.play.help-{name}")
            self._screen.table((), entries.items())

    def hint(self, game: Game, words: Sequence[str]) -> None:
        """The odds of each choice; between charges, the best plans, or else who can charge."""
        goal = next((fold(word) for word in words if fold(word) in GOALS), None)
        target = next((word for word in words if fold(word) not in GOALS), None)
        if game.awaiting is None and target is None:
            self.options(game, ())
        elif game.awaiting is None:
            with watching(self._call) as progress:
                plans = game.plan(target=target, goal=goal, progress=progress)
            charges.plan(self._screen, self._told(game, plans))
        else:
            target = target or _target(game)
            goal = goal or ("trade" if _is_routed(game, target) else None)
            with watching(self._call) as progress:
                odds = self._told(game, game.odds(target=target, goal=goal, progress=progress))
            self._screen.say("cli.play.against", target=target)
            chances.headline(self._screen, odds)
            chances.choices(self._screen, odds)
            account.notes(self._screen, odds)

    def options(self, game: Game, words: Sequence[str]) -> None:
        found = game.options(words[0] if words else None)
        charges.options(self._screen, self._told(game, {"options": found}), not words)

    def rule(self, game: Game, words: Sequence[str]) -> None:
        """With no words, the rule that was cited last."""
        cited = [ruling.rule for ruling in game.rulings if ruling.rule]
        query = " ".join(words) or (cited[-1] if cited else game.game)
        answer = self._call.ask("rule", {"query": query})
        if not answer["ok"]:
            errors.errors(self._screen, answer)
            return
        ours = [rule for rule in answer["rules"] if rule["game"] == game.game]
        reference.rules(self._screen, {**answer, "rules": ours or answer["rules"]})

    def show(self, game: Game, words: Sequence[str]) -> None:
        pieces.pieces(self._screen, game.resolve(self._call.lang))

    def log(self, game: Game, words: Sequence[str]) -> None:
        if not game.record:
            self._screen.say("cli.show.no-record")
        account.steps(self._screen, game.record, self._told(game, game.rulings))

    def draw(self, game: Game, words: Sequence[str]) -> None:
        file = " ".join(words)
        if file in ("", disk.STANDARD):
            raise BadScenario(Fault("cli.usage.not-a-picture"))
        disk.check_picture(file)
        disk.write_picture(file, game.draw(lang=self._call.lang), ())
        self._screen.say("cli.show.saved", file=file)

    def _told(self, game: Game, answer: object) -> Any:
        return game.voice(self._call.lang).with_text(plain(answer))


def _is_routed(game: Game, target: str) -> bool:
    """Then it is broken whatever is chosen, and only the harm done can tell choices apart."""
    pieces = game.resolve()["pieces"].items()
    return any(fold(name) == fold(target) and one.get("order") == "routed" for name, one in pieces)


def _target(game: Game) -> str:
    """The piece that a hint is about, when only one can be meant."""
    answer = game.resolve()
    clues = _model_clues if game.game == "warmachine" else _unit_clues
    charge = answer["charges"][-1] if answer["charges"] else {}
    for clue in clues(answer["awaiting"], charge, answer["pieces"]):
        if len(clue) == 1:
            return clue.pop()
    raise BadScenario(Fault("cli.play.which-target"))


def _model_clues(awaiting: Json, charge: Json, pieces: Json) -> Iterator[set[str]]:
    if awaiting["purpose"] == "place":
        yield {charge["target"]}
    elif awaiting["purpose"] != "attack" or awaiting["kind"] == "roll":
        yield set(awaiting["about"][-1:])
    offered = {step.split()[2] for step in awaiting["choices"] if step.count(" ") > 1}
    yield offered
    yield offered & {charge.get("target")}


def _unit_clues(awaiting: Json, charge: Json, pieces: Json) -> Iterator[set[str]]:
    charging = pieces[charge["by"][0]]["side"] if charge else awaiting["side"]
    enemies = {
        name
        for name, piece in pieces.items()
        if piece["side"] != charging and piece["state"] == "in-play" and "order" in piece
    }
    yield enemies & {charge.get("target")}
    yield enemies & {*awaiting["about"], *" ".join(awaiting["choices"]).split()}
    routed = {name for name in enemies if pieces[name]["order"] == "routed"}
    if "pursue" in awaiting["choices"] or awaiting["purpose"] == "recall":
        yield routed
    yield enemies - routed
    yield enemies
