"""The public API: `Game`, and loading one."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from chargeline import files, games
from chargeline.core import record, routes
from chargeline.core.budget import MOST_EFFORT, Budget, Exhausted, Progress
from chargeline.core.data import Json, plain
from chargeline.core.errors import BadScenario, Fault, InputError, Refusal, TooLarge
from chargeline.core.machine import Awaiting, Offer
from chargeline.core.names import fold, unknown
from chargeline.core.record import DEFAULT_MODE, Moment, PlayMode
from chargeline.core.resolution import Resolution, offers
from chargeline.core.routes import Route
from chargeline.core.rulings import Message, Ruling
from chargeline.files.steps import clean_step
from chargeline.text import ENGLISH, Translator, languages, locale_language
from chargeline.text.errors import explain_error

if TYPE_CHECKING:
    from chargeline.core.answers import Odds, Option, Plans, Question, Threats
    from chargeline.drawing import Subject
    from chargeline.files import Scenario
    from chargeline.opponent.player import Move
    from chargeline.opponent.review import Review
    from chargeline.text.reference import Rule
    from chargeline.text.summaries import Answer

# One id, several, or several in one string with commas between.
Ids = str | Sequence[str] | None
# What ends a replay early: an illegal step, or a saved step that is faulty.
ReplayError = Refusal | BadScenario
Found = TypeVar("Found", bound="Odds | Plans | Threats")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Game:
    """One moment of a charge. Playing returns a new game, and a refused step changes nothing.

    Get one from `load` or `loads`.
    """

    scenario: Scenario
    moment: Moment

    @property
    def game(self) -> str:
        """`warmachine` or `bataille`."""
        return self.scenario.game

    @property
    def awaiting(self) -> Awaiting | None:
        """The roll or decision that must come next, or None between charges."""
        awaiting = self.moment.state.awaiting
        return awaiting and replace(awaiting, choices=list(self.next_steps))

    @property
    def next_steps(self) -> tuple[str, ...]:
        """Steps that would be accepted now. A roll is not among them, and nor is every heading."""
        with locating_errors(self.scenario):
            return self.moment.state.next_steps()

    @property
    def offers(self) -> tuple[Offer, ...]:
        """Each of `next_steps` as data: its verb, side, pieces and label."""
        with locating_errors(self.scenario):
            return offers(self.moment.state)

    @property
    def record(self) -> tuple[str, ...]:
        """The steps so far, as they would be saved."""
        return tuple(moment.entry or "" for moment in self.moment.history())

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        return tuple(ruling for moment in self.moment.history() for ruling in moment.rulings)

    @property
    def pieces(self) -> Json:
        """Every model, unit and leader as it now stands, by id, with the file's field names."""
        pieces: Json = plain(self.moment.state.report()["pieces"])
        return pieces

    @property
    def sides(self) -> list[str]:
        """The sides, in the file's order and spelling."""
        return self.scenario.inspection.sides

    def side(self, name: str) -> str:
        """The side that `name` means, in any language, as the file spells it."""
        with locating_errors(self.scenario):
            if side := self._side_named(name):
                return side
            raise unknown(name, self.sides, "side")

    def _side_named(self, name: str) -> str | None:
        for side in self.sides:
            spellings = side, *(Translator(lang).side(side) for lang in languages())
            if fold(name) in map(fold, spellings):
                return side
        return None

    def play(
        self, *steps: str | Iterable[str], seed: int | None = None, strict: bool = False
    ) -> Game:
        """The game after `steps`. Raises `Refusal`, which carries its rule.

        `roll` alone rolls the awaited dice. A `seed` rolls all that the steps lack, and rolls on
        after the last. When `strict`, no step declines a decision of the other side.
        """
        listed = [step for one in steps for step in ([one] if isinstance(one, str) else one)]
        game, refusal = play_steps(self, listed, PlayMode(seed, strict))
        if refusal:
            raise refusal
        return game

    def follow(self, route: Route, mode: PlayMode = DEFAULT_MODE) -> tuple[Game, Route | None]:
        """Play `route` up to a roll or another side's decision, and return what is left of it."""
        with locating_errors(self.scenario):
            route = replace(
                route, steps=tuple(clean_step(one, self.scenario) for one in route.steps)
            )
            moment, pending = routes.follow(self.moment, route, mode)
        return Game(self.scenario, moment), pending

    def undo(self, steps: int = 1) -> Game:
        """The game `steps` entries earlier, or at its start."""
        moment = self.moment
        for _ in range(min(steps, moment.length)):
            moment = moment.before or moment
        return Game(self.scenario, moment)

    def resolve(self, lang: str = ENGLISH) -> Json:
        """What has happened: the JSON of `chargeline resolve`."""
        resolution = self.resolution()
        worded = self.translator(lang).with_text(plain(resolution))
        return {"ok": True, **worded, "text": self.explain(resolution, lang)}

    def resolution(self) -> Resolution:
        """What `resolve` answers, before it is put into words."""
        state, history, offered = self.moment.state, self.moment.history(), self.offers
        return Resolution(
            self.game,
            self.rulings,
            self.awaiting,
            tuple(offer.step for offer in offered),
            offered,
            self.record,
            tuple(moment.actor for moment in history),
            tuple(self.scenario.notes(state.position)),
            state.report(),
        )

    def options(
        self, by: str | None = None, *, effort: float = 1, progress: Progress | None = None
    ) -> tuple[Option, ...]:
        """Who can charge whom, how, and why not. Past its budget it raises `TooLarge`."""
        with locating_errors(self.scenario):
            budget = search_budget(effort, progress)
            try:
                return tuple(games.options(self.game)(self.moment.state, by, budget))
            except Exhausted:
                # A part of the list would read as "nobody else can charge".
                raise TooLarge(Fault("limit.options")) from None

    def odds(
        self,
        *,
        target: str,
        by: Ids = (),
        goal: str | None = None,
        route: str | None = None,
        leader: str | None = None,
        effects: Ids = (),
        all_out: bool = False,
        effort: float = 1,
        progress: Progress | None = None,
    ) -> Odds:
        """The exact value of `goal` with both sides at their best, or bounds past the budget.

        Most take milliseconds. A search that uses its whole budget takes a few seconds for each
        unit of `effort`, and tells `progress` the share that it has used.
        """
        with locating_errors(self.scenario):
            question = self._question(by, target, goal, route, leader, effects, all_out)
            return self._search(games.odds(self.game), question, effort, progress)

    def plan(
        self,
        *,
        by: Ids = (),
        target: str | None = None,
        goal: str | None = None,
        leader: str | None = None,
        effects: Ids = (),
        all_out: bool = True,
        effort: float = 1,
        progress: Progress | None = None,
    ) -> Plans:
        """The best plans, best first. It may take a few seconds for each unit of `effort`."""
        with locating_errors(self.scenario):
            question = self._question(by, target, goal, None, leader, effects, all_out)
            return self._search(games.plan(self.game), question, effort, progress)

    def threat(
        self,
        piece: str,
        *,
        effects: Ids = (),
        all_out: bool = True,
        map_only: bool = False,
        effort: float = 1,
        progress: Progress | None = None,
    ) -> Threats:
        """Who can attack `piece`, and where it would be safe. Seconds on a full table.

        With `map_only`, a Warmachine answer has only the map and the spots, and is quick. In La
        Bataille `piece` may be a side.
        """
        with locating_errors(self.scenario):
            question = self._question((), piece, None, None, None, effects, all_out)
            question = replace(question, map_only=map_only)
            if (side := self._side_named(str(piece))) and fold(piece) not in map(fold, self.pieces):
                question = replace(question, target=side)
            return self._search(games.threat(self.game), question, effort, progress)

    def decide(
        self,
        side: str,
        *,
        seed: int | None = None,
        goal: str | None = None,
        effort: float = 1,
        progress: Progress | None = None,
    ) -> Move | None:
        """The step that chargeline would take for `side` now, and why. None if it has none."""
        from chargeline.opponent.analysis import Analyst
        from chargeline.opponent.player import Opponent

        with locating_errors(self.scenario):
            budget = partial(search_budget, effort, progress)
            analyst, position = Analyst(self.game, goal), self._identity()[0]
            return Opponent(analyst, self.side(side), position, budget, seed).decide(self.moment)

    def respond(
        self,
        side: str,
        *,
        seed: int | None = None,
        goal: str | None = None,
        effort: float = 1,
        progress: Progress | None = None,
    ) -> tuple[Game, tuple[Move, ...]]:
        """Play `side` until it is another's turn: its decisions, its dice and its own charges.

        It stops before a decision that lacks a statistic, and raises only if that is its first.
        """
        game, moves = self, []
        try:
            while move := game.decide(side, seed=seed, goal=goal, effort=effort, progress=progress):
                game = game.play(move.step)
                moves.append(move)
        except InputError:
            if not moves:
                raise
        return game, tuple(moves)

    def review(
        self,
        side: str | None = None,
        *,
        goal: str | None = None,
        effort: float = 1,
        progress: Progress | None = None,
    ) -> tuple[Review, ...]:
        """Each decision of the last charge, and by how much it was worse than the best."""
        from chargeline.opponent.analysis import Analyst
        from chargeline.opponent.review import review

        with locating_errors(self.scenario):
            budget = partial(search_budget, effort, progress)
            whose = side and self.side(side)
            return tuple(review(Analyst(self.game, goal), self.moment, whose, budget))

    def draw(self, show: Subject | None = None, lang: str = ENGLISH) -> str:
        """SVG of the position and its charges, with an answer laid over it, or an outcome chart.

        One option, a refusal or some rulings are drawn with the measurements that decided them.
        """
        from chargeline.drawing import draw

        with locating_errors(self.scenario):
            return draw(self.game, self.moment, self.translator(lang), self.scenario.title, show)

    def png(self, show: Subject | None = None, lang: str = ENGLISH) -> bytes:
        """`draw`, as PNG. It needs the `png` extra."""
        from chargeline.drawing import png

        with locating_errors(self.scenario):
            return png(self.draw(show, lang))

    def explain(
        self, what: Ruling | Refusal | Message | Fault | Answer, lang: str = ENGLISH
    ) -> str:
        """A ruling, a refusal or a reason in words, or a whole answer in a sentence or two."""
        if isinstance(what, Ruling | Refusal | Message | Fault):
            return self.translator(lang).explain(what)
        from chargeline.text.summaries import summary

        return summary(what, self.translator(lang))

    def dumps(self) -> str:
        """The scenario with this record. The file's comments and layout are kept."""
        from chargeline.files.saving import dumps

        return dumps(self.scenario, self.record)

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write `dumps()` to `path`, whole or not at all.

        Unless `force`, it replaces only the file that was loaded or an earlier stage of this game.
        """
        from chargeline.files.saving import save

        with locating_errors(self.scenario):
            save(self.scenario, Path(path), self.record, force)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self.record)

    def _identity(self) -> tuple[str, tuple[str, ...]]:
        start = {key: value for key, value in self.scenario.to_json().items() if key != "play"}
        return json.dumps(start, sort_keys=True), self.record

    def __repr__(self) -> str:
        return f"<Game {self.game}, after {self.moment.length} steps>"

    def _repr_svg_(self) -> str:
        return self.draw()

    def translator(self, lang: str) -> Translator:
        return Translator.of(lang, self.scenario.all_names, self.game)

    def _search(
        self,
        search: Callable[..., Found],
        question: Question,
        effort: float,
        progress: Progress | None,
    ) -> Found:
        found = search(self.moment.state, question, search_budget(effort, progress))
        more = self.scenario.search_notes
        return replace(found, notes=(*found.notes, *more)) if more else found

    def _question(
        self,
        by: Ids,
        target: str | None,
        goal: str | None,
        route: str | None,
        leader: str | None,
        effects: Ids,
        all_out: bool,
    ) -> Question:
        # Imported here, so that `resolve` does not wait for the types of every other answer.
        from chargeline.core.answers import Question

        switched_on = tuple(map(_effect, _listed(effects)))
        if switched_on and self.game != "warmachine":
            raise BadScenario(Fault("request.other-game", {"key": "effect", "game": self.game}))
        return Question(_listed(by), target, goal, route, leader, switched_on, all_out)


def load(
    path: str | os.PathLike[str],
    *,
    seed: int | None = None,
    strict: bool = False,
    encoding: str | None = None,
) -> Game:
    """Read a scenario file and replay its record. `seed` and `strict` are as in `Game.play`."""
    with locating_errors():
        scenario = files.open_scenario(Path(path), encoding, locale_language())
    return _replayed(scenario, PlayMode(seed, strict))


def loads(
    scenario: str | bytes | Mapping[str, Any], *, seed: int | None = None, strict: bool = False
) -> Game:
    """As `load`, from YAML or JSON text or from a mapping. It reads no file that this names."""
    with locating_errors():
        read = files.read_scenario(scenario, lang=locale_language())
    return _replayed(read, PlayMode(seed, strict))


def rule(query: str, lang: str = ENGLISH) -> tuple[Rule, ...]:
    """The rules that an id, a section, an ability's name or a question means, best first."""
    from chargeline.text import reference

    with locating_errors():
        return reference.rules(query, Translator.of(lang).lang)


def _replayed(scenario: Scenario, mode: PlayMode) -> Game:
    game, stop = replay(scenario, (), mode)
    if stop:
        stop.game = game
        raise stop
    return game


def replay(
    scenario: Scenario, steps: Iterable[str] = (), mode: PlayMode = DEFAULT_MODE
) -> tuple[Game, ReplayError | None]:
    """The scenario's record and then `steps`, as far as they go, with what stopped them."""
    with locating_errors(scenario):
        state = games.start(scenario.game)(scenario.position)
    start = Game(scenario, Moment(state))
    return play_steps(start, (*scenario.play, *steps), mode, from_file=len(scenario.play))


def play_steps(
    game: Game, steps: Iterable[str], mode: PlayMode = DEFAULT_MODE, from_file: int = 0
) -> tuple[Game, ReplayError | None]:
    """Play `steps` as far as they go, and return the game with the error that stopped them, if any.

    The first `from_file` of them come from the file, so their errors have lines.
    """
    scenario, moment, step, i = game.scenario, game.moment, None, from_file
    try:
        for i, step in enumerate(steps):
            with locating_errors(scenario, i if i < from_file else None, moment.length + 1):
                text = clean_step(step, scenario)
                # A file's rolls must give their dice, or it would replay differently each time.
                text = text if i < from_file else record.with_dice(moment, text, mode.seed)
                moment = record.play(moment, text, mode)
        if mode.seed is not None:
            with locating_errors(scenario, None, moment.length + 1):
                moment = record.roll_on(moment, mode.seed, mode.side)
    except Refusal as refusal:
        refusal.entry = step
        return Game(scenario, moment), refusal
    except BadScenario as faulty:
        # A saved step may need a statistic that an earlier release assumed. The file still opens.
        if i >= from_file:
            raise
        return Game(scenario, moment), faulty
    return Game(scenario, moment), None


@contextmanager
def locating_errors(
    scenario: Scenario | None = None, entry: int | None = None, step: int | None = None
) -> Iterator[None]:
    """Give any error that passes its place in the file, and its English text."""
    try:
        yield
    except (Refusal, InputError) as error:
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
        error.names = scenario.all_names if scenario else error.names
        error.args = (explain_error(error, Translator(ENGLISH, error.names)),)
        raise


def _listed(ids: Ids) -> tuple[str, ...]:
    text = ids if isinstance(ids, str) else " ".join(ids or ())
    return tuple(re.sub("[,，、]", " ", text).split())


def _effect(text: str) -> tuple[str, str]:
    piece, _, name = text.replace("：", ":").partition(":")
    if not (piece and name):
        raise BadScenario(Fault("request.bad-effect", {"word": text}))
    return piece, name


def search_budget(effort: float, progress: Progress | None) -> Budget:
    if not (isinstance(effort, int | float) and 0 < effort <= MOST_EFFORT):
        raise BadScenario(Fault("request.bad-value", {"key": "effort"}))
    return Budget(effort, progress)
