"""What the offline site's worker calls, under Pyodide."""

from collections.abc import Iterator

from chargeline import games
from chargeline.service.caller import Caller
from chargeline.service.dispatch import answer
from chargeline.service.wire import exchange
from chargeline.text import examples

# A search in a worker cannot be interrupted, so it must not be long.
_CALLER = Caller(most_effort=4)


def reply(command: str, body: str) -> str:
    return exchange(command, body, _CALLER)[1].decode()


def warm_up() -> Iterator[None]:
    """Do the imports that a first question would wait for. A call may come between the steps."""
    for game, example in {game: name for name, game in examples.games().items()}.items():
        answer("resolve", {"scenario": examples.text(example)})
        yield
        for search in (games.options, games.odds, games.plan):
            search(game)
            yield
