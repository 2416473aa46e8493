"""The examples in the manual's pages on files are sound."""

import re
from pathlib import Path

import pytest

from tests.files.helpers import SAMPLES, ask
from tests.files.importing.vassal_files import counter, module, save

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


def test_the_players_answers():
    cards, vassal = blocks("importing.md", "yaml")
    wardice = (SAMPLES / "wardice.json").read_bytes()
    profiles = ask("import", what="profiles", content=wardice, fill=cards)["profiles"]
    assert (profiles["pikemen"]["size"], len(profiles["bog-ox"]["grid"])) == (5, 6)
    ridden = counter("5 Cuir", "0101", turns=6)
    scenario = "game: bataille\nunits: [{id: cuirassiers, side: a, arm: cavalry}]"
    request = {"content": save(ridden), "module": module(), "scenario": scenario}
    answer = ask("import", what="vassal", fill=vassal.replace("Austerlitz", "Heath"), **request)
    assert (answer["scenario"]["units"][0]["at"], answer["questions"]) == (["0101"], [])
