"""The fuzzer's targets, on a few seeded mutations of their samples."""

import random
import re

import pytest

from benchmarks.fuzz_parsers import TARGETS
from tests.effort import scaled

ODDITIES = [
    *" \t\n\r,:-[]{}\"'#?&*!|>%@\\/.\0\x85\ufeff　：、｛｝［］“”’１½²",
    *[
        "",
        "",
        ": ",
        "\n- ",
        "\n  ",
        "null",
        "~",
        "[]",
        "{}",
        "x-",
        "file",
        "0",
        "-1",
        "0.5",
        "1e99",
    ],
    *["nan", "9" * 40, "true", "---\n", "...", '"\\ud800"', "騎兵", "auto", "0101", "9999", "1/0"],
]


def mutated(seed, rng):
    words = re.findall(r"[\w.-]+|.", seed.decode(), re.DOTALL)
    for _ in range(rng.choice((1, 1, 2, 4))):
        at = rng.randrange(len(words))
        new = rng.choice(ODDITIES if rng.random() < 0.7 else words)
        words[at : at + rng.choice((0, 1, 1, 1, 3))] = [new]
    return "".join(words).encode()


@pytest.mark.parametrize("name", TARGETS)
def test_mutations_get_an_answer_or_a_clear_error(name):
    target, seeds = TARGETS[name]
    rng = random.Random(name)
    for content in [*seeds, *(mutated(rng.choice(seeds), rng) for _ in range(scaled(40)))]:
        target(content)


@pytest.mark.parametrize(
    "text",
    [
        "game: bataille\nx-a: [e\n  ?]",
        "game: bataille\nx-a: [\"e?, 'f']",
        "game: bataille\nx-a:\n- # b\nplay: end",
        '{"game"\n: "bataille"}',
    ],
)
def test_what_fuzzing_has_found(text):
    TARGETS["scenario"][0](text.encode())
