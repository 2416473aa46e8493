"""Each importer's time and memory, at the usual size and at ten times that."""

import io
import json

import openpyxl

from benchmarks.harness import FOLDER, Row, peak_megabytes, timed
from chargeline import service
from tests.files.importing import vassal_files

CARDS = json.loads((FOLDER.parent / "tests/files/samples/wardice-newer.json").read_text("utf-8"))
HEADER = ["name", "side", "arm", "at", "facing", "increments", "movement", "melee", "morale"]
# Linear growth is 10×. The margin is for the noise of a short run.
MOST_GROWTH = 13


def cards(count):
    listed = [one for one in CARDS.values() if one["type"] in ("unit", "warjack")]
    return {f"card{i}": {**listed[i % len(listed)], "name": f"Card {i}x"} for i in range(count)}


def profiles(scale):
    return {"what": "profiles", "content": json.dumps(cards(100 * scale))}, 100 * scale


def army_list(scale):
    """Twelve cards and about 30 models, from an army of 100 cards."""
    names = [f"Card {i}x" for i in range(12 * scale)]
    known = cards(100 * scale)
    answers = {"base": 30, "boxes": 1}
    fill = {
        name: {**answers, "size": 3} if known[f"card{i}"]["type"] == "unit" else answers
        for i, name in enumerate(names)
    }
    request = {"what": "list", "content": "\n".join(f"5 {name}" for name in names), "fill": fill}
    return {**request, "profiles": json.dumps(known)}, 12 * scale


def hex_of(number):
    return f"{number // 20 + 1:02}{number % 20 + 1:02}"


def unit_rows(scale):
    rest = (6, 6, 12, 14, 31)
    return [HEADER, *([f"U{i}", "a", "cavalry", hex_of(i), *rest] for i in range(50 * scale))]


def csv(scale):
    text = "\n".join(",".join(map(str, row)) for row in unit_rows(scale))
    return {"what": "units", "content": text.encode()}, 50 * scale


def xlsx(scale):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in unit_rows(scale):
        book.active.append(row)
    book.save(out)
    return {"what": "units", "content": out.getvalue()}, 50 * scale


def vassal(scale):
    """One counter in eight is a unit of the scenario, and each of those has moved."""
    counters = [vassal_files.counter(f"U{i}", hex_of(i % 400), turns=4) for i in range(400 * scale)]
    units = [f"  - {{id: u{i}, side: a, arm: cavalry}}\n" for i in range(50 * scale)]
    request = {"what": "vassal", "content": vassal_files.save(*counters)}
    scenario = "game: bataille\nactive: a\nunits:\n" + "".join(units)
    return {**request, "module": vassal_files.module(), "scenario": scenario}, 50 * scale


def measure(case, scale):
    request, least = case(scale)

    def work():
        return service.answer("import", request)

    seconds, answer = timed(work, runs=3)
    scenario = answer["scenario"] or {}
    pieces = [one for key in ("models", "units") for one in scenario.get(key, ()) if "at" in one]
    assert len(answer["profiles"] or pieces) >= least
    return seconds, peak_megabytes(work)


def rows():
    cases = {
        "`import profiles`, 1,000 cards": profiles,
        "`import list`, 120 cards of 1,000": army_list,
        "`import units`, CSV of 500 rows": csv,
        "`import units`, xlsx of 500 rows": xlsx,
        "`import vassal`, 4,000 counters and 500 units": vassal,
    }
    for work, case in cases.items():
        (usual, small), (seconds, large) = measure(case, 1), measure(case, 10)
        yield Row(
            work,
            seconds,
            f"time and memory within {MOST_GROWTH}× those of a tenth",
            max(seconds / usual, large / small) <= MOST_GROWTH,
            note=f"{seconds / usual:.1f}× the time ({usual * 1000:.0f} ms), "
            f"{large / small:.1f}× the memory ({small:.1f} to {large:.1f} MB)",
        )
