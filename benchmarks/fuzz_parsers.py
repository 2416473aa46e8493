"""Fuzz the readers of scenarios, charts, steps and imports. It needs `pip install atheris`.

    python -m benchmarks.fuzz_parsers TARGET [-max_total_time=60]

Each target takes bytes, and fails on anything but an answer or a clear error. The test suite runs
the same targets on a few seeded mutations.
"""

from __future__ import annotations

import json
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

import yaml

_FILES = Path(__file__).parent.parent / "tests" / "files"
_WARDICE = (_FILES / "samples" / "wardice.json").read_text("utf-8")
_RECORD = ["end", "roll 3 4 note #7: “a”, [b]"]
_STEPS = {
    "warmachine": """set jack mods.damage 3; shift guard-2 12 17; push scout away jack 2
    activate jack; charge jack guard-1; move direct 5; attack jack guard-1 smite boost
    roll attack 3 4 4; roll 2 5 6 1 note a; buy jack guard-2 axe; roll 6 6; boost; pass; roll 1 1
    end; damage jack 5; roll column 3; set jack grid .. L C x .. .; set jack rules Tough, 飛行
    remove beast; move 90 2 pushed 10 15; place auto; place jack 1 2; field; transfer
    set jack weapons.axe.range 2"; set jack at [5, 5]; set jack aura.mods.arm -1""",
    "bataille": """set uhlans at 0306; set guns facing 2; damage guns 1; declare cuirassiers
    charge cuirassiers with marshal; move 2011/6 by cuirassiers; move ahead 1; target musketeers
    square musketeers; roll square 66; retreat musketeers 2015; pass; roll recall 5; pursue; melee
    roll 43; form line 5 2111; wheel left; pursue 2013; halt; no-melee; march guns 0829/12
    react uhlans; opportunity uhlans; retire guns 0831; remove uhlans; set guns tags 擲弾兵, guard
    set guns melee 7/3; set marshal cavalry none; set guns 状態 混乱""",
}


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
            again, expected = _ask("read", scenario=saved)["scenario"], dict(answer["scenario"])
            # With another record, `expect` is set aside.
            if "expect" in expected and "expect" not in again:
                expected["x-expect"] = expected.pop("expect")
            assert again == {**expected, "play": _RECORD}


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


def _sample_steps(game: str) -> list[str]:
    return re.split(r"[;\n] +", _STEPS[game])


@cache
def _moments(game: str) -> list[Any]:
    """The sample game at each point of a record that passes through most kinds of decision."""
    from chargeline import ChargelineError, load

    moments = [load(_FILES / "format-1" / f"{game}.yaml").undo(100)]
    for step in _sample_steps(game):
        with suppress(ChargelineError):
            moments.append(moments[-1].play(step))
    return moments


def _steps(game: str) -> tuple[Callable[[bytes], None], list[bytes]]:
    def target(content: bytes) -> None:
        """The first byte picks a moment, and each line is a step. What is accepted must replay."""
        from chargeline import ChargelineError

        moments = _moments(game)
        start = now = moments[sum(content[:1]) % len(moments)]
        for step in content[1:].decode(errors="replace").split("\n")[:3]:
            try:
                now = now.play(step)
            except ChargelineError as error:
                assert str(error)
        if added := now.record[len(start.record) :]:
            assert start.play(*added).record == now.record
            assert all(now.explain(ruling, "ja") for ruling in now.rulings[len(start.rulings) :])
            json.dumps(now.moment.state.report(), allow_nan=False, default=str)

    return target, [f"{chr(i)}{step}".encode() for i, step in enumerate(_sample_steps(game))]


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


TARGETS: dict[str, tuple[Callable[[bytes], None], list[bytes]]] = {
    "scenario": (scenario, _scenarios()),
    "chart": (chart, _sample("format-1/chart.yaml")),
    "profiles": (profiles, _sample("samples/wardice.json", "format-1/profiles.yaml")),
    "army": (army, _sample("samples/army.txt")),
    "units": (units, _sample("format-1/units.csv")),
    "warmachine-steps": _steps("warmachine"),
    "bataille-steps": _steps("bataille"),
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
