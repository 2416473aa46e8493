"""`Game`: a scenario, its record and its state, behind one immutable face."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chargeline import files
from chargeline.core import record
from chargeline.core.budget import Budget, Progress
from chargeline.core.errors import Fault, Faulty, Refusal
from chargeline.core.machine import Awaiting
from chargeline.core.record import PLAINLY, Manner, Moment
from chargeline.core.rulings import Json, Message, Ruling, plain
from chargeline.text import ENGLISH, Voice
from chargeline.text.errors import explain_error

if TYPE_CHECKING:
    from chargeline.core.answers import Odds, Option, Plans, Question, Threats
    from chargeline.files import Scenario


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Game:
    """One moment of a charge. Playing returns a new game, and a refused step changes nothing.

    Get one from `load` or `loads`.
    """

    _scenario: Scenario
    _moment: Moment

    @property
    def game(self) -> str:
        """`warmachine` or `bataille`."""
        return self._scenario.game

    @property
    def awaiting(self) -> Awaiting | None:
        """The roll or decision that must come next, or None between charges."""
        awaiting = self._moment.state.awaiting
        return awaiting and replace(awaiting, choices=list(awaiting.choices))

    @property
    def next_steps(self) -> tuple[str, ...]:
        """Steps that would be accepted now. A roll is not among them, and nor is every heading."""
        with self._explained():
            state = self._moment.state
            return tuple(state.awaiting.choices) if state.awaiting else state.next_steps()

    @property
    def record(self) -> tuple[str, ...]:
        """The steps so far, as they would be saved."""
        return tuple(moment.entry or "" for moment in self._moment.history())

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return tuple(ruling for moment in self._moment.history() for ruling in moment.rulings)

    def play(self, *steps: str, seed: int | None = None, strict: bool = False) -> Game:
        """The game after `steps`. Raises `Refusal`, which carries its rule.

        A `seed` rolls the dice that the steps lack, and rolls on after the last. When `strict`,
        no step declines a decision of the other side.
        """
        game, refusal = carry_on(self, steps, Manner(seed, strict))
        if refusal:
            raise refusal
        return game

    def undo(self, steps: int = 1) -> Game:
        """The game `steps` entries earlier, or at its start."""
        moment = self._moment
        for _ in range(min(steps, moment.length)):
            moment = moment.before or moment
        return Game(self._scenario, moment)

    def resolve(self, lang: str = ENGLISH) -> Json:
        """What has happened: the JSON of `chargeline resolve`."""
        answer = {
            "ok": True,
            "game": self.game,
            "rulings": self.rulings,
            "awaiting": self.awaiting,
            "next": self.next_steps,
            **self._moment.state.report(),
            "play": self.record,
            "notes": self._scenario.doubts(self._moment.state.position),
        }
        told: Json = self._voice(lang).with_text(plain(answer))
        return told

    def options(self, by: str | None = None) -> tuple[Option, ...]:
        """Who can charge whom, how, and why not."""
        with self._explained():
            return tuple(self._rules("options").options(self._moment.state, by))

    def odds(
        self,
        *,
        target: str,
        by: str | Sequence[str] = (),
        goal: str | None = None,
        route: str | None = None,
        leader: str | None = None,
        effort: float = 1,
        progress: Progress | None = None,
    ) -> Odds:
        """The exact value of `goal` with both sides at their best, or bounds past the budget.

        Most take milliseconds. A search that uses its whole budget takes a few seconds for each
        unit of `effort`, and tells `progress` the share that it has used.
        """
        question = _question(by, target, goal, route, leader)
        with self._explained():
            odds: Odds = self._rules("odds").odds(
                self._moment.state, question, Budget(effort, progress)
            )
        return odds

    def plan(
        self,
        *,
        by: str | Sequence[str] = (),
        target: str | None = None,
        goal: str | None = None,
        leader: str | None = None,
        effort: float = 1,
        progress: Progress | None = None,
    ) -> Plans:
        """The best charges, best first. It may take a few seconds for each unit of `effort`."""
        question = _question(by, target, goal, None, leader)
        with self._explained():
            plans: Plans = self._rules("planner").plan(
                self._moment.state, question, Budget(effort, progress)
            )
        return plans

    def threat(self, piece: str, *, effort: float = 1, progress: Progress | None = None) -> Threats:
        """Who can charge `piece`, and where it would be safe. About a second on a full table."""
        with self._explained():
            threats: Threats = self._rules("threat").threat(
                self._moment.state, piece, Budget(effort, progress)
            )
        return threats

    def draw(
        self, show: Sequence[Option] | Odds | Plans | Threats | None = None, lang: str = ENGLISH
    ) -> str:
        """SVG of the position and its charges, with an answer laid over it, or an outcome chart."""
        from chargeline.drawing import draw

        with self._explained():
            return draw(self.game, self._moment, self._voice(lang), self._scenario.title, show)

    def explain(self, what: Ruling | Refusal | Message | Fault, lang: str = ENGLISH) -> str:
        """A ruling, a refusal or a reason, in words."""
        return self._voice(lang).say(what.code, what.data)

    def dumps(self) -> str:
        """The scenario with this record. The file's comments and layout are kept."""
        return self._scenario.dumps(self.record)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `dumps()` to `path`, whole or not at all."""
        with self._explained():
            self._scenario.save(Path(path), self.record)

    def __repr__(self) -> str:
        return f"<Game {self.game}, after {self._moment.length} steps>"

    def _repr_svg_(self) -> str:
        return self.draw()

    def _rules(self, module: str) -> Any:
        # By name, so that a command loads one game, and only the searches that it uses.
        return import_module(f"chargeline.{self.game}.{module}")

    def _voice(self, lang: str) -> Voice:
        return Voice.of(lang, self._scenario.names)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        with explained(self._scenario):
            yield


def load(path: str | os.PathLike[str], *, seed: int | None = None, strict: bool = False) -> Game:
    """Read a scenario file and replay its record. `seed` and `strict` are as in `Game.play`."""
    with explained():
        scenario = files.open_scenario(Path(path))
    return _replayed(scenario, Manner(seed, strict))


def loads(
    scenario: str | bytes | Mapping[str, Any], *, seed: int | None = None, strict: bool = False
) -> Game:
    """As `load`, from YAML or JSON text or from a mapping. It reads no file that this names."""
    with explained():
        read = files.read_scenario(scenario)
    return _replayed(read, Manner(seed, strict))


def _replayed(scenario: Scenario, manner: Manner) -> Game:
    game, refusal = replay(scenario, (), manner)
    if refusal:
        raise refusal
    return game


def replay(
    scenario: Scenario, steps: Iterable[str] = (), manner: Manner = PLAINLY
) -> tuple[Game, Refusal | None]:
    """The scenario's record and then `steps`, as far as they go, with what stopped them."""
    with explained(scenario):
        state = import_module(f"chargeline.{scenario.game}.referee").start(scenario.position)
    start = Game(scenario, Moment(state))
    return carry_on(start, (*scenario.play, *steps), manner, from_file=len(scenario.play))


def carry_on(
    game: Game, steps: Iterable[str], manner: Manner = PLAINLY, from_file: int = 0
) -> tuple[Game, Refusal | None]:
    """`steps`, as far as they go. The first `from_file` of them have lines in the file."""
    scenario, moment = game._scenario, game._moment
    try:
        for i, step in enumerate(steps):
            with explained(scenario, i if i < from_file else None, moment.length + 1):
                moment = record.play(moment, scenario.clean_step(step), manner)
        if manner.seed is not None:
            with explained(scenario, None, moment.length + 1):
                moment = record.roll_on(moment, manner.seed)
    except Refusal as refusal:
        return Game(scenario, moment), refusal
    return Game(scenario, moment), None


@contextmanager
def explained(
    scenario: Scenario | None = None, entry: int | None = None, step: int | None = None
) -> Iterator[None]:
    """Give any error that passes its place in the file, and its English text."""
    try:
        yield
    except (Refusal, Faulty) as error:
        if isinstance(error, Refusal):
            error.step = step
            if scenario and entry is not None:
                place = scenario.locate(Fault(error.code), entry)
                error.file, error.line = place.file, place.line
        elif scenario:
            error.faults = tuple(
                scenario.locate(replace(fault, step=fault.step or step), entry)
                for fault in error.faults
            )
        error.names = scenario.names if scenario else error.names
        error.args = (explain_error(error, Voice(ENGLISH, error.names)),)
        raise


def _question(by: str | Sequence[str], *terms: str | None) -> Question:
    # Imported here, so that `resolve` does not wait for the types of every other answer.
    from chargeline.core.answers import Question

    ids = re.sub("[,，、]", " ", by).split() if isinstance(by, str) else by
    return Question(tuple(ids), *terms)
