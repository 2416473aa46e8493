"""Fuzz the readers of scenarios, charts, steps and imports. It needs `pip install atheris`.

    python -m benchmarks.fuzz_parsers TARGET [-max_total_time=60]

Each target takes bytes, and fails on anything but an answer or a clear error. The test suite runs
the same targets on a few seeded mutations.
"""

from __future__ import annotations

import json
import sys
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

import yaml

_FILES = Path(__file__).parent.parent / "tests" / "files"
_WARDICE = (_FILES / "samples" / "wardice.json").read_text("utf-8")
_RECORD = ["end", "roll 3 4 note #7: “a”, [b]"]


def _ask(command: str, **request: Any) -> dict[str, Any]:
    from chargeline import service

    answer = service.answer(command, {**request, "lang": "ja" if len(str(request)) % 2 else "en"})
    json.dumps(answer, ensure_ascii=False, allow_nan=False).encode()
    return answer


def scenario(content: bytes) -> None:
    """It reads alike with both YAML parsers, and whatever is saved reads back the same."""
    from chargeline.files import tree

    answer = _ask("read", scenario=content)
    with patch.object(tree, "LOADER", yaml.BaseLoader):
        assert _ask("read", scenario=content).get("scenario") == answer.get("scenario")
    if answer["ok"]:
        for source in (content, answer["scenario"]):
            saved = _ask("export", what="scenario", scenario=source, record=_RECORD)["text"]
            assert _ask("read", scenario=saved)["scenario"] == {
                **answer["scenario"],
                "play": _RECORD,
            }


def chart(content: bytes) -> None:
    indented = b"".join(b"  " + line for line in content.splitlines(keepends=True))
    _ask("check", scenario=b"game: bataille\nchart:\n" + indented)


def profiles(content: bytes) -> None:
    answer = _ask("import", what="profiles", content=content)
    if answer["ok"] and answer["profiles"]:
        again = _ask("import", what="profiles", content=answer["text"])
        assert again["profiles"] == answer["profiles"]


def army(content: bytes) -> None:
    answer = _ask("import", what="list", content=content, profiles=_WARDICE)
    assert not answer["ok"] or _ask("check", scenario=answer["text"])["ok"]


def units(content: bytes) -> None:
    answer = _ask("import", what="units", content=content)
    if answer["ok"]:
        assert _ask("export", what="units", scenario=answer["text"])["ok"]


def _steps(game: str) -> Callable[[bytes], None]:
    def target(content: bytes) -> None:
        """Each line is a step. Those that are refused are left out, so that play goes on."""
        from chargeline import ChargelineError, load

        game_now = load(_FILES / "format-1" / f"{game}.yaml").undo(100)
        for step in content.decode(errors="replace").split("\n")[:30]:
            try:
                game_now = game_now.play(step)
            except ChargelineError as error:
                assert str(error)
        json.dumps(game_now.resolve("ja"), allow_nan=False)
        assert game_now.undo(1000).play(*game_now.record).record == game_now.record

    return target


def _sample(*names: str) -> list[bytes]:
    return [(_FILES / name).read_bytes() for name in names]


def _scenarios() -> list[bytes]:
    warmachine, bataille = _sample("format-1/warmachine.yaml", "format-1/bataille.yaml")
    return [
        warmachine.replace(b"file: profiles.yaml", b"guard: {def: 13}\n  hulk: {}"),
        bataille.replace(b"{file: chart.yaml}", b"wagram"),
        b'{"game": "warmachine", "models": [{"id": "a", "side": "b", "at": [1, 2]}], "play": []}',
        "game：bataille\r\nnote: |\n\ta\nx-a:\n- ｛b：“c”、d: [e?]｝\nplay: [end] # g".encode(),
    ]


_WARMACHINE_STEPS = b"""set jack mods.damage 3\nshift guard-2 12 17\npush scout away jack 2
activate jack\ncharge jack guard-1\nmove 90 2 pushed 10 15\nmove direct 5\nplace auto
place jack 1 2\nattack jack guard-1 smite boost\nroll attack 3 4 4\nboost\nroll 2 5 6\nfield
buy jack guard-1 axe\npass\nend
damage jack 5\nroll column 3\nset jack grid a b c D e f\nremove beast"""
_BATAILLE_STEPS = b"""set uhlans at 0306\nset guns facing 2\ndamage guns 1\ndeclare cuirassiers
charge cuirassiers with marshal\nmove 2011/6 by cuirassiers\nform line 5 2111\nwheel left
move ahead 1\ntarget musketeers\nsquare musketeers\nroll square 66\nretreat musketeers 2015
roll recall 5\npursue 2013\nhalt\nmelee\nroll 43\nno-melee
march guns 0829/12\nremove uhlans"""

TARGETS: dict[str, tuple[Callable[[bytes], None], list[bytes]]] = {
    "scenario": (scenario, _scenarios()),
    "chart": (chart, _sample("format-1/chart.yaml")),
    "profiles": (profiles, _sample("samples/wardice.json", "format-1/profiles.yaml")),
    "army": (army, _sample("samples/army.txt")),
    "units": (units, _sample("format-1/units.csv")),
    "warmachine-steps": (_steps("warmachine"), [_WARMACHINE_STEPS]),
    "bataille-steps": (_steps("bataille"), [_BATAILLE_STEPS]),
}


def main(name: str, *options: str) -> None:
    atheris = import_module("atheris")
    target, seeds = TARGETS[name]
    # Commands import what they use, so the seeds load all that is to be watched.
    with atheris.instrument_imports(include=["chargeline"]):
        for seed in seeds:
            target(seed)
    with tempfile.TemporaryDirectory() as corpus:
        for i, seed in enumerate(seeds):
            Path(corpus, str(i)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=5", "-rss_limit_mb=1024", *options], target)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
