"""The examples in the manual's pages on files are sound."""

import re
from pathlib import Path

import pytest

from tests.files.helpers import SAMPLES, ask

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


SCENARIOS = [text for page in sorted(DOCS.glob("files*.md")) for text in blocks(page, "yaml")]


@pytest.mark.parametrize("text", SCENARIOS, ids=lambda text: str(len(text)))
def test_scenarios(text):
    answer = ask("check", scenario=text)
    assert answer["ok"], answer


def test_the_army_list():
    [text] = blocks("importing.md", "text")
    profiles = (SAMPLES / "wardice.json").read_bytes()
    assert (
        len(ask("import", what="list", content=text, profiles=profiles)["scenario"]["models"]) == 7
    )


def test_the_order_of_battle():
    [text] = blocks("importing.md", "csv")
    assert ask("check", scenario=ask("import", what="units", content=text)["text"])["pieces"] == 3
